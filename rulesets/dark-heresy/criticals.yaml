# Critical damage. The effects are our own; only the totals that kill follow the published game.

words:
  body_part: [head, arm, body, leg]

conditions:
  bleeding:
    label: Bleeding
    note: A Toughness test at the end of each round, or a level of fatigue. First aid or rest stops it.
  useless_arm:
    label: Useless arm
    note: Attacks as with the off hand, and with one weapon only, until the critical damage has healed.
  useless_leg:
    label: Useless leg
    note: Moves at half pace, and cannot run, charge or jump, until the critical damage has healed.

tables:
  body_part_of:
    inputs: {location: location}
    rows: {head: head, right_arm: arm, left_arm: arm, body: body, right_leg: leg, left_leg: leg}

  criticals:
    label: Critical effects
    shown: yes
    note: The row is picked by all the critical damage taken so far, and by the type and place of the last hit.
    inputs: {damage_type: damage_type, part: body_part, total: number}
    columns:
      text: text
      fatigue: number
      stun: {type: number, label: Rounds stunned}
      falls: flag
      bleeds: flag
      maims: {type: flag, label: Limb useless}
      kills: flag
    rows:
      impact:
        head:
          1-2: {fatigue: 1, text: A knock that sets the ears ringing.}
          3-4: {stun: 1, text: Everything goes white for a moment.}
          5-7: {stun: 2, fatigue: 2, falls: yes, text: The skull cracks and the knees give.}
          8+: {kills: yes, text: The skull caves in.}
        arm:
          1-2: {fatigue: 1, text: The arm is numb to the fingertips.}
          3-5: {stun: 1, fatigue: 1, text: The shoulder is wrenched half out.}
          6-8: {stun: 1, fatigue: 2, maims: yes, text: The arm breaks and hangs loose.}
          9+: {kills: yes, text: The shoulder is driven into the chest.}
        body:
          1-2: {fatigue: 1, text: The blow leaves no breath behind.}
          3-5: {stun: 1, falls: yes, text: A rib snaps.}
          6-8: {stun: 2, fatigue: 2, falls: yes, text: Something gives way deep inside.}
          9+: {kills: yes, text: The chest is crushed.}
        leg:
          1-2: {fatigue: 1, text: The thigh goes dead.}
          3-5: {fatigue: 1, falls: yes, text: The knee folds sideways.}
          6-8: {fatigue: 2, falls: yes, maims: yes, text: The shin breaks clean through.}
          9+: {kills: yes, text: The hip shatters and the shock does the rest.}
      rending:
        head:
          1-2: {fatigue: 1, text: A cut opens above the eye.}
          3-4: {stun: 1, bleeds: yes, text: The scalp is laid open.}
          5-7: {stun: 2, fatigue: 1, bleeds: yes, text: The edge bites into the jaw.}
          8+: {kills: yes, text: The throat is cut.}
        arm:
          1-2: {fatigue: 1, text: A long gash runs down the forearm.}
          3-5: {fatigue: 1, bleeds: yes, text: The cut reaches the bone.}
          6-8: {stun: 1, bleeds: yes, maims: yes, text: The tendons of the arm part.}
          9+: {kills: yes, text: The arm comes away at the shoulder.}
        body:
          1-2: {fatigue: 1, text: The edge skids along the ribs.}
          3-5: {stun: 1, bleeds: yes, text: A deep wound opens in the flank.}
          6-8: {stun: 1, fatigue: 2, falls: yes, bleeds: yes, text: A lung is pierced.}
          9+: {kills: yes, text: The wound reaches the heart.}
        leg:
          1-2: {fatigue: 1, text: The calf is slashed.}
          3-5: {falls: yes, bleeds: yes, text: The thigh is torn open.}
          6-8: {fatigue: 1, falls: yes, bleeds: yes, maims: yes, text: The hamstring is severed.}
          9+: {kills: yes, text: The great artery of the leg empties in seconds.}
      energy:
        head:
          1-2: {fatigue: 1, text: Heat blisters one cheek.}
          3-4: {stun: 1, fatigue: 1, text: The flash leaves nothing but spots.}
          5-7: {stun: 2, fatigue: 2, text: Half the face is seared.}
          8+: {kills: yes, text: The heat bores through the skull.}
        arm:
          1-3: {fatigue: 1, text: The sleeve burns into the skin.}
          4-6: {stun: 1, fatigue: 1, text: The hand cramps around a deep burn.}
          7-9: {stun: 1, fatigue: 2, maims: yes, text: The arm is charred stiff.}
          10+: {kills: yes, text: The burn runs up the arm and stops the heart.}
        body:
          1-2: {fatigue: 1, text: A scorch spreads across the ribs.}
          3-5: {fatigue: 2, falls: yes, text: A smoking hole opens in the side.}
          6-8: {stun: 2, fatigue: 2, falls: yes, text: The heat reaches the lungs.}
          9+: {kills: yes, text: The chest is burnt through.}
        leg:
          1-3: {fatigue: 1, text: A burn streaks the thigh.}
          4-6: {fatigue: 1, falls: yes, text: The scorched knee will take no weight.}
          7-9: {fatigue: 2, falls: yes, maims: yes, text: The leg is burnt to the bone.}
          10+: {kills: yes, text: The leg burns away and the shock is fatal.}
      explosive:
        head:
          1: {fatigue: 1, text: The bang drowns every other sound.}
          2-3: {stun: 1, falls: yes, text: The blast snaps the head back.}
          4-5: {stun: 2, fatigue: 2, falls: yes, bleeds: yes, text: Splinters rake the face.}
          6+: {kills: yes, text: Nothing is left above the collar.}
        arm:
          1-2: {fatigue: 1, text: The blast flings the arm wide.}
          3-4: {stun: 1, bleeds: yes, text: Fragments riddle the forearm.}
          5-7: {stun: 1, fatigue: 2, bleeds: yes, maims: yes, text: The elbow is blown apart.}
          8+: {kills: yes, text: The blast takes the arm and the shoulder with it.}
        body:
          1-2: {fatigue: 1, falls: yes, text: The blast hits like a swinging door.}
          3-4: {stun: 1, falls: yes, bleeds: yes, text: Fragments lodge between the ribs.}
          5-7: {stun: 2, fatigue: 2, falls: yes, bleeds: yes, text: The belly is torn open.}
          8+: {kills: yes, text: The blast hollows out the chest.}
        leg:
          1-2: {falls: yes, text: The blast sweeps both feet away.}
          3-4: {fatigue: 1, falls: yes, bleeds: yes, text: Fragments shred the calf.}
          5-7: {stun: 1, fatigue: 2, falls: yes, bleeds: yes, maims: yes, text: The knee is blown apart.}
          8+: {kills: yes, text: The leg is gone at the hip.}

procedures:
  suffer_critical:
    inputs: {target: character, total: number, location: location, damage_type: damage_type}
    steps:
      - already_dead:
          when: target is dead
          stop: procedure
      - part: body_part_of(location)
      - effect:
          value: criticals(damage_type, part, total)
          say: Critical damage {total}. {effect.text}
      - death:
          when: effect.kills
          give: dead
          to: target
      - stun:
          when: effect.stun > 0
          give: stunned
          to: target
          for: turn_ends_to_lose(target, effect.stun)
          timer: turn_end
      - knocked_down:
          when: effect.falls
          do: fall(target)
      - blood:
          when: use_blood_loss and effect.bleeds
          give: bleeding
          to: target
      - arm_lost:
          when: effect.maims and part = arm
          give: useless_arm
          to: target
      - leg_lost:
          when: effect.maims and part = leg
          give: useless_leg
          to: target
      - fatigue:
          when: effect.fatigue > 0
          do: gain_fatigue(target, effect.fatigue)
      - states:
          do: check_states(target)

  bleed:
    inputs: {target: character}
    steps:
      - test:
          do: test(target, toughness)
          say: "{target} is losing blood."
      - weaken:
          when: not test.passed
          do: gain_fatigue(target)

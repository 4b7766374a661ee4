# An attack from the roll to the hits that land. What each hit does is in damage.yaml.

settings:
  single_shot_jams_on: {value: 96, label: Lowest roll that jams a single shot, shown: yes}
  burst_jams_on: {value: 94, label: Lowest roll that jams a burst, shown: yes}
  semi_auto_degrees_per_hit: {value: 2, label: Degrees for each extra hit on semi-auto}
  full_auto_degrees_per_hit: {value: 1, label: Degrees for each extra hit on full auto}
  suppressing_degrees_per_hit: {value: 2, label: Degrees for each extra hit of suppressing fire}
  burst_spread: {value: 2, label: Metres from the target within which extra hits may go}

words:
  attack_kind:
    - standard
    - all_out
    - guarded
    - multiple
    - charging
    - stunning
    - grabbing
    - parting  # the free attack on somebody who leaves a melee
    - semi_auto
    - full_auto
    - suppressing
  location:
    head: {label: head}
    right_arm: {label: right arm, also: [arms, bras]}
    left_arm: {label: left arm, also: [arms, bras]}
    body: {label: body}
    right_leg: {label: right leg, also: [legs, jambes]}
    left_leg: {label: left leg, also: [legs, jambes]}

tables:
  locations:
    label: Hit locations
    shown: yes
    inputs: {reversed_roll: number}
    rows:
      1-10: head
      11-20: right_arm
      21-30: left_arm
      31-70: body
      71-85: right_leg
      86-100: left_leg

  later_hits:
    label: Where the hits of a burst land
    note: A limb is on the same side as the first hit, else on the right.
    inputs: {first_hit: location, nth: number}
    rows:
      head: {1-2: head, 3: right_arm, 4: body, 5: right_arm, 6+: body}
      right_arm: {1-2: right_arm, 3: body, 4: head, 5: body, 6+: right_arm}
      left_arm: {1-2: left_arm, 3: body, 4: head, 5: body, 6+: left_arm}
      body: {1-2: body, 3: right_arm, 4: head, 5: right_arm, 6+: body}
      right_leg: {1-2: right_leg, 3: body, 4: right_arm, 5: head, 6+: body}
      left_leg: {1-2: left_leg, 3: body, 4: left_arm, 5: head, 6+: body}

formulas:
  hit_location:
    note: The digits of the attack roll are swapped. 31 reads 13, 05 reads 50, 10 reads 01, and 100 stays 100.
    inputs: {attack_roll: number}
    value: locations(if attack_roll = 100 then 100 else (attack_roll mod 10) * 10 + tens(attack_roll))

  is_burst:
    inputs: {kind: attack_kind}
    value: kind in [semi_auto, full_auto, suppressing]

  jams_on:
    inputs: {kind: attack_kind}
    value: if is_burst(kind) then burst_jams_on else single_shot_jams_on

  rate_of_fire:
    inputs: {weapon: weapon, kind: attack_kind}
    value: if kind = semi_auto then weapon.semi_auto else if is_burst(kind) then weapon.full_auto else 1

  degrees_per_hit:
    inputs: {kind: attack_kind}
    value: >-
      if kind = semi_auto then semi_auto_degrees_per_hit
      else if kind = full_auto then full_auto_degrees_per_hit
      else suppressing_degrees_per_hit

procedures:
  attack:
    inputs:
      attacker: character
      target: character
      kind: {type: attack_kind, default: standard}
      called_shot: {type: location, default: none}
      off_hand: {type: flag, default: no}
      two_weapons: {type: flag, default: no}
      weapon: {type: weapon, default: attacker.wielded}
    steps:
      - test:
          do: roll_to_hit(attacker, target, kind, weapon, called_shot, off_hand, two_weapons)
      - hits: test.hits
      - spread:
          note: The extra hits of a burst may go to anybody near the target. On automatic they stay on the target.
          when: hits > 1
          for_each: other in (c for c in near(target, burst_spread) where c != attacker)
          steps:
            - share:
                when: hits > 1
                ask: How many of the extra hits go to {other}?
                who: attacker
                between: [0, hits - 1]
                default: 0
            - moved:
                when: share > 0
                subtract: share
                from: hits
            - on_other:
                when: share > 0
                do: land_hits(attacker, other, kind, weapon, share, test.roll, test.needed)
      - on_target:
          when: hits > 0
          do: land_hits(attacker, target, kind, weapon, hits, test.roll, test.needed, called_shot)
      - finish:
          do: finish_attack(attacker)

  roll_to_hit:
    inputs:
      attacker: character
      target: character
      kind: attack_kind
      weapon: weapon
      called_shot: {type: location, default: none}
      off_hand: {type: flag, default: no}
      two_weapons: {type: flag, default: no}
    steps:
      - shooting: weapon is not melee
      - skill: if shooting then attacker.ballistic_skill else attacker.weapon_skill
      - modifier: to_hit(attacker, target, kind, weapon, called_shot, off_hand, two_weapons)
      - needed: skill + modifier
      - roll: {value: 1d100, label: Roll to hit, needs_at_most: needed}
      - jammed:
          note: A jam is a miss, however good the shot.
          value: use_jams and shooting and roll >= jams_on(kind)
      - passed: roll <= needed and not jammed
      - degrees: degrees(needed, roll)
      - shots: if shooting then min(rate_of_fire(weapon, kind), weapon.ammo) else 1
      - extra_hits: if is_burst(kind) then floor(degrees / degrees_per_hit(kind)) else 0
      - hits:
          note: Never more than the weapon's rate of fire, nor than the rounds left in it.
          value: if passed then min(shots, 1 + extra_hits) else 0
          say: >-
            {attacker} rolls {roll} against {needed}
            and {if hits = 0 then "misses" else if hits = 1 then "hits" else "hits several times"}.
      - spend_ammo:
          when: use_ammunition and shooting
          subtract: shots
          from: weapon.ammo
      - jam:
          when: jammed
          set: weapon.jammed
          to: yes
          say: The weapon jams.
      - keep_pinned:
          when: shooting and target is pinned
          give: under_fire
          to: target
          for: 1
          timer: turn_end

  land_hits:
    inputs:
      attacker: character
      target: character
      kind: attack_kind
      weapon: weapon
      hits: number
      attack_roll: number
      needed: number
      called_shot: {type: location, default: none}
    steps:
      - reaction:
          when: can_avoid(target, attacker, kind)
          do: react(target, weapon, attacker)
      - landed:
          note: The hits that are dodged are the last ones of the burst.
          value: max(0, hits - reaction.avoided)
      - tally:
          when: hits > 1
          value: landed
          otherwise: 0
          say: "Hits on {target}: {landed} of {hits}."
      - first_hit: if called_shot is not none then called_shot else if use_hit_locations then hit_location(attack_roll) else body
      - each_hit:
          for_each: nth in range(1, landed)
          steps:
            - hit:
                do: >-
                  take_hit(attacker, target, weapon, if use_hit_locations then later_hits(first_hit, nth) else first_hit,
                  attack_roll, needed, kind)
            - killed: {when: target is dead, stop: loop}
      - states:
          when: landed > 0
          do: check_states(target)

  finish_attack:
    note: Any attack uses up an aim and a feint, and gives away a hiding place.
    inputs: {attacker: character}
    steps:
      - aim_spent:
          when: attacker.aim > 0
          set: attacker.aim
          to: 0
      - feint_spent:
          when: attacker.feinted is not none
          set: attacker.feinted
          to: none
      - seen:
          when: attacker is hidden
          clear: hidden
          from: attacker

actions:
  standard_attack:
    label: Standard attack
    note: One blow or one shot, with the weapon in hand.
    inputs:
      target:
        type: character
        options: if actor.wielded is melee then targets_in_reach(actor) else targets_in_range(actor)
      called_shot: {type: location, default: none}
      off_hand: {type: flag, default: no}
      two_weapons: {type: flag, default: no}
    requires:
      loaded: {value: actor.wielded is melee or can_fire(actor.wielded), label: a loaded weapon that is not jammed}
      able:
        label: freedom to act
        value: can_take(actor, half_action)
      two_arms: {value: not two_weapons or actor is not useless_arm, label: two good arms for two weapons}
    cost: {half_actions: in_a_fight(half_action), attacks: in_a_fight(1)}
    preference: if only_the_senseless(actor) then 0 else 50
    steps:
      - attack:
          do: attack(actor, target, standard, called_shot, off_hand, two_weapons)

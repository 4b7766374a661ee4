# Damage, dying and healing.

settings:
  death_save_difficulty:
    label: Roll needed on a death save
    shown: yes
    value: 10
  successes_to_stabilise:
    label: Death saves made to become stable
    shown: yes
    value: 3
  failures_to_die:
    label: Death saves failed to die
    shown: yes
    value: 3
  first_aid_difficulty:
    label: Difficulty of first aid
    value: 10
  potion_healing:
    label: Hit points in a potion of healing
    shown: yes
    value: 2d4 + 2

words:
  damage_type:
    acid: {label: acid}
    bludgeoning: {label: bludgeoning}
    cold: {label: cold}
    fire: {label: fire}
    force: {label: force}
    lightning: {label: lightning}
    necrotic: {label: necrotic}
    piercing: {label: piercing}
    poison: {label: poison}
    psychic: {label: psychic}
    radiant: {label: radiant}
    slashing: {label: slashing}
    thunder: {label: thunder}

procedures:
  take_damage:
    label: Take damage
    inputs:
      target: character
      amount: number
      damage_type: damage_type
      critical: {type: flag, default: no}
    steps:
      - corrected:
          when: target.unsettled
          do: settle(target)
      - after_resistance: >-
          floor(if damage_type in target.resistances or target is petrified then amount / 2 else amount)
      - after_vulnerability: >-
          if damage_type in target.vulnerabilities then after_resistance * 2 else after_resistance
      - taken: >-
          if damage_type in target.immunities or (target is petrified and damage_type = poison) then 0
          else after_vulnerability
      - unhurt:
          when: taken <= 0 or target is dead
          say: "{target} takes no damage."
          stop: procedure
      - cushioned: min(taken, target.temporary_hit_points)
      - use_cushion: {subtract: cushioned, from: target.temporary_hit_points}
      - was_down: target.out
      - excess: taken - cushioned - target.hit_points
      - hurt:
          subtract: taken - cushioned
          from: target.hit_points
          say: >-
            {target} takes {taken} {damage_type} damage, and has {target.hit_points} hit points
            left.
      - still_up:
          when: not target.out
          stop: procedure
      - outright:
          note: A hero dies at once if the damage left over at 0 reaches the hit point maximum.
          value: >-
            target is not hero or not use_death_saves
            or (use_massive_damage and excess >= target.max_hit_points)
      - massive:
          when: outright and target is hero and use_death_saves
          say: "The damage is so great that {target} dies outright."
      - killed:
          when: outright
          do: die(target)
      - drops:
          when: not outright and not was_down
          steps:
            - faint: {give: unconscious, to: target}
            - fall: {give: prone, to: target}
            - down: {set: target.downed, to: yes}
            - guard_drops: {clear: dodging, from: target}
      - slips_away:
          when: not outright and was_down
          do: fail_death_saves(target, if critical then 2 else 1)

  death_save:
    label: Death save
    note: A 20 brings the hero back with 1 hit point, and a 1 counts as two failures.
    inputs: {dying: character}
    steps:
      - no_need:
          when: not dying.is_dying
          say: "{dying} is not dying, and makes no death save."
          stop: procedure
      - natural:
          label: Death save
          value: 1d20
          needs_at_least: death_save_difficulty
          say: "{dying} rolls {natural} on a death save."
      - rallies:
          when: natural = 20
          do: regain(dying, 1)
      - failure:
          when: natural < death_save_difficulty
          do: fail_death_saves(dying, if natural = 1 then 2 else 1)
      - success:
          when: not rallies.ran and not failure.ran
          add: 1
          to: dying.death_successes
      - pulls_through:
          when: dying.death_successes >= successes_to_stabilise
          do: become_stable(dying)

  fail_death_saves:
    label: Fail death saves
    inputs: {dying: character, failures: number}
    steps:
      - no_need:
          when: dying is dead or not dying.out
          stop: procedure
      - unsettle: {clear: stable, from: dying}
      - tally:
          add: min(failures, failures_to_die - dying.death_failures)
          to: dying.death_failures
          say: "{dying} has failed {dying.death_failures} of {failures_to_die} death saves."
      - dies:
          when: dying.death_failures >= failures_to_die
          do: die(dying)

  die:
    label: Die
    inputs: {creature: character}
    steps:
      - drain: {set: creature.hit_points, to: 0}
      - death: {give: dead, to: creature}
      - past_help: {clear: stable, from: creature}
      - guard_drops: {clear: dodging, from: creature}

  become_stable:
    label: Become stable
    inputs: {dying: character}
    steps:
      - no_need:
          when: not dying.is_dying
          stop: procedure
      - settle: {give: stable, to: dying}
      - new_wait: {set: dying.minutes_to_wake, to: 0}
      - wipe_successes: {set: dying.death_successes, to: 0}
      - wipe_failures: {set: dying.death_failures, to: 0}

  regain:
    label: Regain hit points
    inputs: {patient: character, amount: number}
    steps:
      - no_use:
          when: patient is dead or amount < 1
          stop: procedure
      - was_down: patient.out or patient.downed
      - heal:
          add: >-
            if patient.weariness >= 4 then min(floor(amount), half_health(patient) - patient.hit_points)
            else floor(amount)
          to: patient.hit_points
          say: "{patient} is back at {patient.hit_points} of {patient.max_hit_points} hit points."
      - wake:
          when: was_down
          clear: unconscious
          from: patient
      - up: {set: patient.downed, to: no}
      - recover: {clear: stable, from: patient}
      - wipe_successes: {set: patient.death_successes, to: 0}
      - wipe_failures: {set: patient.death_failures, to: 0}

actions:
  use_potion:
    label: Drink or give a potion
    note: Spends a potion to give hit points back to oneself or to somebody in reach.
    inputs:
      patient:
        label: For
        type: character
        options: c for c in characters where c is not dead and side_by_side(actor, c)
    requires:
      able:
        label: being able to act
        value: actor.can_act
    cost:
      potions:
        label: a potion
        value: 1
      actions:
        label: an action
        value: action_cost
    preference: if patient.side = actor.side and patient.out then 2500 else 0
    steps:
      - drink:
          do: regain(patient, roll(potion_healing))

  first_aid:
    label: First aid
    note: A Wisdom check that leaves a dying creature stable.
    inputs:
      patient:
        label: For
        type: character
        options: c for c in others(actor) where c.is_dying and side_by_side(actor, c)
    requires:
      able:
        label: being able to act
        value: actor.can_act
    cost:
      actions:
        label: an action
        value: action_cost
    preference: if patient.side = actor.side and patient.death_failures > 1 then 2400 else 0
    steps:
      - natural:
          label: Medicine check
          value: d20_roll(0, check_disadvantages(actor))
          needs_at_least: first_aid_difficulty - ability_modifier(actor.wisdom)
      - total:
          value: natural + ability_modifier(actor.wisdom)
          say: "{actor} rolls {total} against {first_aid_difficulty}."
      - saved:
          when: total >= first_aid_difficulty
          do: become_stable(patient)

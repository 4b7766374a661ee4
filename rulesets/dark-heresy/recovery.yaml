# After the fight. The game master runs these: wait(10), rest(ana, 8), heal(ana, 14).

settings:
  light_wound_factor: {value: 2, label: Damage is light up to this many times the Toughness bonus}
  fatigue_an_hour: {value: 1, label: Levels of fatigue that an hour of rest removes}
  full_rest_hours: {value: 8, label: Hours of rest that remove all fatigue}

words:
  injury: [unhurt, lightly_wounded, heavily_wounded, critically_wounded]

sheets:
  character:
    injury:
      note: Lightly wounded means damage of at most twice the Toughness bonus, none of it critical.
      value: >-
        if damage = 0 then unhurt
        else if critical_damage > 0 then critically_wounded
        else if damage <= light_wound_factor * toughness_bonus then lightly_wounded
        else heavily_wounded
    mending_days: {type: number, label: Days toward the next healing}
    mending_at_rest: {type: flag, default: yes, label: Those days were spent resting}

tables:
  healing:
    label: Rates of healing
    shown: yes
    note: It takes this many days to heal this much damage. Rest never heals less than activity.
    inputs: {injury: injury, toughness_bonus: number}
    columns: {days: number, resting: number, active: number}
    rows:
      unhurt:
        0+: {days: 1}
      lightly_wounded:
        0+: {days: 1, resting: toughness_bonus, active: 1}
      heavily_wounded:
        0+: {days: 7, resting: toughness_bonus, active: 1}
      critically_wounded:
        0+: {days: 7, resting: 1, active: 0}

procedures:
  wait:
    label: Wait
    note: >-
      Time passes for everybody, with all that rounds would bring. Stuns wear off, the bleeding go on weakening, and
      the unconscious come round. A wait as long as a night is a night's rest.
    inputs: {minutes: number}
    steps:
      - rounds: floor(minutes * rounds_a_minute)
      - overnight: minutes >= full_rest_hours * 60
      - played: 0
      - blood_loss:
          while: played < rounds and not overnight and any(c is bleeding and c is not dead for c in characters)
          steps:
            - awake: any(c is bleeding and not c.out for c in characters)
            - round_ends:
                when: awake
                do: end_round
            - span: if awake then 1 else min(rounds_a_minute, rounds - played)
            - lull: {when: not awake, tick: minute, by: span / rounds_a_minute}
            - one_more: {add: span, to: played}
      - slept: if overnight then full_rest_hours * 60 else 0
      - clock: {tick: minute, by: minutes - slept - played / rounds_a_minute}
      - everyone:
          when: rounds > 0
          for_each: fighter in characters
          steps:
            - turns:
                do: pass_turns(fighter, if fighter is dead then rounds else rounds - slept * rounds_a_minute)
            - night:
                when: overnight and fighter is not dead
                do: rest(fighter, full_rest_hours)

  pass_turns:
    note: Turns in which nothing happens. What they count runs out, and surprise, pinning, an aim and a feint end.
    inputs: {fighter: character, turns: number}
    steps:
      - starts: {tick: turn_start, of: fighter, by: turns}
      - ends: {tick: turn_end, of: fighter, by: turns}
      - states:
          do: check_states(fighter)
      - surprise_ends: {clear: surprised, from: fighter}
      - rally: {clear: pinned, from: fighter}
      - aim_lost: {set: fighter.aim, to: 0}
      - feint_lost: {set: fighter.feinted, to: none}
      - half_actions: {set: fighter.half_actions, to: half_actions_a_turn}
      - attacks: {set: fighter.attacks, to: attacks_a_turn}
      - reaction: {set: fighter.reactions, to: reactions_a_round}

  rest:
    label: Rest
    note: Only whole hours remove fatigue. Any rest also ends the passing states of a fight, and bleeding.
    inputs:
      fighter: character
      hours: {type: number, default: full_rest_hours}
    steps:
      - too_late:
          when: fighter is dead
          say: "{fighter} is past resting."
          stop: procedure
      - clock: {tick: minute, of: fighter, by: floor(hours * 60)}
      - turns:
          do: pass_turns(fighter, floor(hours * 60 * rounds_a_minute))
      - calm_down:
          for_each: >-
            state in [stunned, prone, pinned, under_fire, bleeding, exposed, on_guard, defending, running,
            on_overwatch, delaying, busy]
          steps:
            - ends: {clear: state, from: fighter}
      - let_go:
          when: fighter.grappling_with is not none
          do: end_grapple(fighter)
      - levels: if hours >= full_rest_hours then fighter.fatigue else max(0, floor(hours)) * fatigue_an_hour
      - recover:
          subtract: levels
          from: fighter.fatigue
          say: "{fighter} rests. Fatigue: {fighter.fatigue}."

  heal:
    label: Heal
    note: Goes day by day, so the rate picks up as the injury eases. Days left over count toward the next time.
    inputs:
      patient: character
      days: {type: number, default: 1}
      resting: {type: flag, default: yes}
    steps:
      - too_late:
          when: patient is dead
          say: "{patient} is past healing."
          stop: procedure
      - sleep:
          when: days > 0
          do: rest(patient, days * 24)
      - start_over:
          note: A week counts only if all of it is spent in the same way.
          when: resting != patient.mending_at_rest
          set: patient.mending_days
          to: 0
      - regime: {set: patient.mending_at_rest, to: resting}
      - each_day:
          repeat: days
          steps:
            - rate: healing(patient.injury, patient.toughness_bonus)
            - count_day: {add: 1, to: patient.mending_days}
            - due: patient.mending_days >= rate.days
            - mend:
                when: due
                subtract: if resting then max(rate.resting, rate.active) else rate.active
                from: patient.damage
            - count_again: {when: due, set: patient.mending_days, to: 0}
      - limbs:
          when: patient.critical_damage = 0
          steps:
            - arm_heals: {clear: useless_arm, from: patient}
            - leg_heals: {clear: useless_leg, from: patient}
      - state:
          value: patient.injury
          say: "{patient} is now {state}. Damage: {patient.damage}."

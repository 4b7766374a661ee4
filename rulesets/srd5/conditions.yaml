# Conditions, and how they come and go. Their effects are rows in attacks.yaml and rolls.yaml.

timers:
  turn_start: {label: start of a turn}
  turn_end: {label: end of a turn}

conditions:
  prone: {label: Prone}
  poisoned: {label: Poisoned}
  blinded: {label: Blinded}
  paralysed: {label: Paralysed}
  unconscious: {label: Unconscious}
  stable: {label: Stable}
  dead: {label: Dead}
  dodging: {label: Dodging, quiet: yes}
  disengaged: {label: Disengaged, quiet: yes}

sheets:
  affliction:
    inflicts: {label: Condition, type: condition}
    save: {label: Saving throw, type: ability, default: con}
    difficulty: {label: Difficulty class, type: number, default: 10}
    turns: {label: Turns that it lasts, type: number, default: 10}
    repeats_save: {label: A save at the end of each turn ends it, type: flag}

catalog:
  affliction:
    ghoul_touch:
      label: Ghoul's touch
      inflicts: paralysed
      difficulty: 10
      turns: 10
      repeats_save: yes
    weak_venom: {label: Weak venom, inflicts: poisoned, difficulty: 11, turns: 2}
    blinding_dust: {label: Blinding dust, inflicts: blinded, save: dex, difficulty: 12, turns: 1}

formulas:
  incapacitated:
    inputs: {creature: character}
    value: creature.out or creature is paralysed or creature is unconscious

procedures:
  afflict:
    label: Save, or suffer a condition
    inputs: {victim: character, affliction: affliction}
    steps:
      - save:
          do: saving_throw(victim, affliction.save, affliction.difficulty)
      - resisted:
          when: save.passed
          stop: procedure
      - suffer:
          give: affliction.inflicts
          to: victim
          for: affliction.turns
          timer: turn_end
      - remember:
          when: affliction.repeats_save and affliction not in victim.afflictions
          add: affliction
          to: victim.afflictions

  shake_off:
    label: Save again at the end of a turn
    inputs: {victim: character}
    steps:
      - each:
          for_each: affliction in victim.afflictions
          steps:
            - save:
                when: victim is affliction.inflicts
                do: saving_throw(victim, affliction.save, affliction.difficulty)
            - recover:
                when: save.passed
                clear: affliction.inflicts
                from: victim
            - forget:
                when: victim is not affliction.inflicts
                subtract: affliction
                from: victim.afflictions

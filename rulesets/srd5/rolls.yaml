# The d20, and saving throws.

formulas:
  d20_roll:
    note: >-
      Advantage keeps the higher of two dice, and disadvantage the lower. Any amount of one cancels
      any amount of the other.
    inputs: {advantages: number, disadvantages: number}
    value: >-
      if advantages > 0 and disadvantages = 0 then 2d20kh1
      else if disadvantages > 0 and advantages = 0 then 2d20kl1
      else 1d20

modifiers:
  save_bonus:
    label: Saving throw bonus
    inputs: {creature: character, ability: ability}
    rows:
      ability:
        label: Ability
        value: ability_bonus(creature, ability)
      proficiency:
        label: Proficiency
        when: ability in creature.proficient_saves
        value: creature.proficiency
      cover:
        label: Cover
        when: ability = dex and creature.cover != in_the_open
        value: cover_bonus(creature.cover)

  save_advantages:
    label: Advantage on a save
    inputs: {creature: character, ability: ability}
    rows:
      dodging:
        label: Dodging
        when: ability = dex and dodges(creature)
        value: 1

  save_disadvantages:
    label: Disadvantage on a save
    inputs: {creature: character, ability: ability}
    rows:
      restrained:
        label: Restrained
        when: ability = dex and creature is restrained
        value: 1
      exhausted:
        label: Exhausted
        when: creature.weariness >= 3
        value: 1

  check_disadvantages:
    label: Disadvantage on an ability check
    inputs: {creature: character}
    rows:
      poisoned:
        label: Poisoned
        when: creature is poisoned
        value: 1
      frightened:
        label: Frightened
        when: afraid(creature)
        value: 1
      exhausted:
        label: Exhausted
        when: creature.weariness >= 1
        value: 1

procedures:
  saving_throw:
    label: Saving throw
    inputs: {creature: character, ability: ability, difficulty: number}
    steps:
      - too_late:
          when: creature is dead
          stop: procedure
      - hopeless:
          when: defenceless(creature) and (ability = str or ability = dex)
          say: "{creature} can't move, and fails the save."
          stop: procedure
      - natural:
          label: Saving throw
          value: d20_roll(save_advantages(creature, ability), save_disadvantages(creature, ability))
          needs_at_least: difficulty - save_bonus(creature, ability)
      - total: natural + save_bonus(creature, ability)
      - passed: total >= difficulty
      - success:
          when: passed
          say: "{creature} makes the {ability} save, {total} against {difficulty}."
      - failure:
          when: not passed
          say: "{creature} fails the {ability} save, {total} against {difficulty}."

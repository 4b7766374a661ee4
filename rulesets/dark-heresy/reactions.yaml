# Dodging and parrying.

settings:
  untrained_dodge_divisor: {value: 2, label: What Agility is divided by to dodge untrained}
  guard_modifier: {value: +10, label: Dodge and parry after a guarded attack}

words:
  defence:
    dodge: {label: dodge}
    parry: {label: parry}
    no_reaction: {label: no reaction}

formulas:
  can_react:
    inputs: {fighter: character}
    value: >-
      use_reactions and fighter.reactions > 0 and alert(fighter) and fighter is not exposed
      and not in_a_grapple(fighter)

  can_avoid:
    note: A feint stops a parry as well as a dodge.
    inputs: {defender: character, attacker: character, kind: attack_kind}
    value: can_react(defender) and attacker.feinted != defender

  dodge_skill:
    note: Agility, halved and rounded down for the untrained.
    inputs: {defender: character}
    value: if defender.trained_dodge then defender.agility else floor(defender.agility / untrained_dodge_divisor)

  defence_chance:
    inputs: {defender: character, how: defence}
    value: >-
      if how = parry then defender.weapon_skill + to_parry(defender) else dodge_skill(defender) +
      to_dodge(defender)

modifiers:
  to_dodge:
    label: Modifiers to dodge
    inputs: {defender: character}
    rows:
      on_guard: {when: defender is on_guard, value: guard_modifier, label: On guard}
      mud_or_downpour:
        label: Mud or downpour
        when: scene.ground = mud or scene.weather = downpour
        value: mud_modifier
      deep_snow: {when: scene.ground = deep_snow, value: snow_modifier, label: Deep snow}

  to_parry:
    label: Modifiers to parry
    inputs: {defender: character}
    rows:
      on_guard: {when: defender is on_guard, value: guard_modifier, label: On guard}

procedures:
  react:
    note: On automatic, whoever is hit reacts, in the way that has the better chance.
    inputs:
      defender: character
      weapon: weapon
      attacker: character
      allowed:
        type: list of defence
        default: [dodge, parry]
    steps:
      - can_parry:
          note: Only a blow can be parried, and only with a melee weapon. Bare hands will not do.
          value: weapon is melee and defender.wielded is melee and defender.wielded is not unarmed
      - choices: how for how in allowed where how != parry or can_parry
      - choice:
          when: count(choices) > 0
          ask: How does {defender} react?
          who: defender
          options: (how for how in choices order by defence_chance(defender, how) desc) + [no_reaction]
      - dodged:
          when: choice = dodge
          do: dodge(defender)
      - parried:
          when: choice = parry
          do: parry(defender)
      - avoided: dodged.avoided + parried.avoided

  dodge:
    note: A pass avoids one hit, and one more for each degree.
    inputs: {defender: character}
    steps:
      - spend:
          subtract: 1
          from: defender.reactions
          say: "{defender} tries to dodge."
      - test:
          do: test(defender, agility, to_dodge(defender), dodge_skill(defender))
      - avoided: if test.passed then 1 + test.degrees else 0

  parry:
    inputs: {defender: character}
    steps:
      - spend:
          subtract: 1
          from: defender.reactions
          say: "{defender} tries to parry."
      - test:
          do: test(defender, weapon_skill, to_parry(defender))
      - avoided: if test.passed then 1 else 0

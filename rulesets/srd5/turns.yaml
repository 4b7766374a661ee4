# Initiative, the round and the turn.

fight:
  start: roll_initiative
  round: play_round

modifiers:
  initiative_bonus:
    label: Initiative bonus
    inputs: {creature: character}
    rows:
      dexterity:
        label: Dexterity
        value: ability_modifier(creature.dexterity)

procedures:
  roll_initiative:
    label: Roll initiative
    steps:
      - everybody:
          for_each: creature in characters
          steps:
            - place:
                label: Initiative
                set: creature.initiative
                to: d20_roll(0, if creature is poisoned then 1 else 0) + initiative_bonus(creature)
                say: "{creature} has initiative {creature.initiative}."

  play_round:
    label: Round
    steps:
      - in_order:
          note: Ties go to the higher Dexterity, then to whoever is listed first.
          value: c for c in characters order by c.initiative desc, c.dexterity desc
      - turns:
          for_each: creature in in_order
          steps:
            - turn:
                when: creature is not dead
                do: take_turn(creature)

  take_turn:
    label: Turn
    inputs: {creature: character}
    steps:
      - begin: {tick: turn_start, of: creature}
      - new_action: {set: creature.actions, to: 1}
      - new_reaction: {set: creature.reactions, to: 1}
      - new_movement: {set: creature.movement, to: creature.speed}
      - dying:
          when: creature.out and creature is hero and creature is not stable
          do: death_save(creature)
      - choose:
          when: not incapacitated(creature)
          act: creature
      - no_more_attacks: {set: creature.extra_attacks, to: 0}
      - recover:
          when: count(creature.afflictions) > 0
          do: shake_off(creature)
      - finish: {tick: turn_end, of: creature}

actions:
  dodge:
    label: Dodge
    note: >-
      Until the next turn, attacks on the dodger have disadvantage and Dexterity saves have
      advantage.
    cost:
      actions:
        label: an action
        value: 1
    steps:
      - guard: {give: dodging, to: actor, for: 1, timer: turn_start}

# Initiative, the round and the turn.

fight:
  start: roll_initiative
  round: play_round
  corrected: settle_all
  lost: slain
  map: {label: ft, square: 5, grid: yes}

formulas:
  action_cost:
    note: Once the fight is over, nobody counts actions.
    value: if fight_is_over then 0 else 1
  same_group:
    note: Identical monsters that start on one spot, as count makes them, share an initiative roll.
    inputs: {one: character, other: character}
    value: >-
      one.x = other.x and one.y = other.y and one.side = other.side
      and one is not hero and other is not hero
      and one.max_hit_points = other.max_hit_points and one.armour_class = other.armour_class
      and all(ability_bonus(one, a) = ability_bonus(other, a) for a in ability)
      and initiative_bonus(one) = initiative_bonus(other)
      and check_disadvantages(one) = check_disadvantages(other)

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
            - as_written:
                when: creature.unsettled
                do: settle(creature)
            - written: creature.initiative != 0 and creature.initiative_roller is none
            - kept:
                when: written
                say: "{creature} has initiative {creature.initiative}."
            - rolls: not written and creature is not dead
            - leader: >-
                first(c for c in characters
                where c.initiative_roller = c and c != creature and same_group(c, creature))
            - roller:
                when: rolls
                set: creature.initiative_roller
                to: if leader is none then creature else leader
            - share:
                when: rolls and leader is not none
                set: creature.initiative
                to: leader.initiative
                say: "{creature} has initiative {creature.initiative}, with {leader}."
            - place:
                label: Initiative
                when: rolls and leader is none
                set: creature.initiative
                to: d20_roll(0, check_disadvantages(creature)) + initiative_bonus(creature)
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
            - empty_turn:
                note: Durations that are counted on the turns of the dead still run out.
                when: creature is dead and not turn.ran
                steps:
                  - begin: {tick: turn_start, of: creature}
                  - finish: {tick: turn_end, of: creature}

  take_turn:
    label: Turn
    inputs: {creature: character}
    steps:
      - corrected:
          when: creature.unsettled
          do: settle(creature)
      - begin: {tick: turn_start, of: creature}
      - under_way: {set: creature.in_turn, to: yes}
      - new_action: {set: creature.actions, to: 1}
      - new_reaction: {set: creature.reactions, to: 1}
      - new_movement: {set: creature.movement, to: creature.pace}
      - dying:
          when: creature.is_dying and creature is hero
          do: death_save(creature)
      - choose:
          when: not defenceless(creature)
          act: creature
      - no_more_attacks: {set: creature.extra_attacks, to: 0}
      - recover:
          when: count(creature.afflictions) > 0
          do: shake_off(creature)
      - over: {set: creature.in_turn, to: no}
      - finish: {tick: turn_end, of: creature}
      - corrections:
          do: settle_all

  settle_all:
    label: Bring everybody up to date
    steps:
      - everybody:
          for_each: creature in characters where creature.unsettled
          steps:
            - update:
                do: settle(creature)

actions:
  dodge:
    label: Dodge
    note: >-
      Until the next turn, attacks on the dodger have disadvantage and Dexterity saves have
      advantage.
    requires:
      able:
        label: being able to act
        value: actor.can_act
    cost:
      actions:
        label: an action
        value: action_cost
    steps:
      - guard: {give: dodging, to: actor, for: 1, timer: turn_start}

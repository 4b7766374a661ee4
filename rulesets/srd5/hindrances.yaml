# Exhaustion, and the conditions that tie one creature to another: charm, fear and holds.

sheets:
  character:
    exhaustion:
      label: Levels of exhaustion
      note: >-
        They add up. 1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks and saves.
        4: half the hit point maximum. 5: no speed. 6: death.
      type: number
      min: 0
      max: 6
    weariness:
      label: Exhaustion that counts
      value: >-
        if exhaustion = 0 and self is not exhausted then 0
        else if exhausted in condition_immunities then 0
        else max(1, exhaustion)
    pace:
      label: Present speed, in feet
      value: >-
        if self is grappled or self is restrained or weariness >= 5 then 0
        else if weariness >= 2 then floor(speed / 2)
        else speed
    charmer: {label: Charmed by, type: character}
    feared: {label: Frightened of, type: character}
    grappler: {label: Grappled by, type: character, lasts: fight}
    escape_difficulty: {label: Difficulty of escaping, type: number, default: 10, lasts: fight}

formulas:
  half_health:
    inputs: {creature: character}
    value: max(1, floor(creature.max_hit_points / 2))
  sees:
    inputs: {watcher: character, other: character}
    value: watcher is not blinded and other is not invisible
  charmed_by:
    inputs: {creature: character, other: character}
    value: creature is charmed and creature.charmer = other
  afraid:
    note: Fear hinders while its source is in sight and in the fight, or if no source is named.
    inputs: {creature: character}
    value: >-
      creature is frightened
      and (creature.feared is none or (sees(creature, creature.feared) and not creature.feared.out))
  nears_its_fear:
    inputs: {creature: character, x: number, y: number}
    value: >-
      creature is frightened and creature.feared is not none and not creature.feared.out
      and distance_to(creature.feared, x, y) < distance(creature.feared, creature)
  hold_is_broken:
    note: A grappler lets go when it can't act, or when it is out of reach.
    inputs: {held: character}
    value: >-
      held.grappler is not none and (incapacitated(held.grappler)
      or distance(held, held.grappler) > max(close_distance, held.grappler.wielded.usual_range))

procedures:
  exhaust:
    label: Gain exhaustion
    inputs:
      creature: character
      levels: {type: number, default: 1}
    steps:
      - unaffected:
          when: immune(creature, exhausted)
          stop: procedure
      - tire:
          set: creature.exhaustion
          to: creature.weariness + levels
          say: "{creature} is at level {creature.exhaustion} of exhaustion."
      - consequences:
          do: settle(creature)

  bind_to_source:
    label: Remember who inflicted a condition
    note: The first one counts, for as long as the condition lasts.
    inputs: {victim: character, state: condition, source: character}
    steps:
      - charm: {when: state = charmed and victim.charmer is none, set: victim.charmer, to: source}
      - fear: {when: state = frightened and victim.feared is none, set: victim.feared, to: source}
      - hold: {when: state = grappled and victim.grappler is none, set: victim.grappler, to: source}

  forget_charmer:
    label: A charm ends
    inputs: {creature: character}
    steps:
      - forget: {set: creature.charmer, to: none}
  forget_fear:
    label: A fear ends
    inputs: {creature: character}
    steps:
      - forget: {set: creature.feared, to: none}
  forget_grappler:
    label: A hold ends
    inputs: {creature: character}
    steps:
      - forget: {set: creature.grappler, to: none}

actions:
  escape:
    label: Break free
    note: A check of Strength or Dexterity, whichever is better, ends being grappled or restrained.
    requires:
      held:
        label: being grappled or restrained
        value: actor is grappled or actor is restrained
      able:
        label: being able to act
        value: actor.can_act
    cost:
      actions:
        label: an action
        value: action_cost
    preference: if none_in_reach(actor) then 28 else 0  # an attack within reach comes first
    steps:
      - natural:
          label: Check to break free
          value: d20_roll(0, check_disadvantages(actor))
          needs_at_least: actor.escape_difficulty - ability_modifier(max(actor.strength, actor.dexterity))
      - total:
          value: natural + ability_modifier(max(actor.strength, actor.dexterity))
          say: "{actor} rolls {total} against {actor.escape_difficulty}."
      - free:
          when: total >= actor.escape_difficulty
          steps:
            - slip: {clear: grappled, from: actor}
            - untangle: {clear: restrained, from: actor}
            - get_going: {set: actor.movement, to: actor.pace}

# Positions are in feet. As on a grid, a diagonal costs no more than a straight line.

settings:
  close_distance:
    label: Feet within which two creatures are side by side
    value: 5
  crawl_cost:
    label: Movement that a foot costs when prone
    value: 2

formulas:
  distance_to:
    inputs: {creature: character, x: number, y: number}
    value: max(abs(creature.x - x), abs(creature.y - y))
  distance:
    inputs: {one: character, other: character}
    value: max(abs(one.x - other.x), abs(one.y - other.y))
  feet_left:
    inputs: {creature: character}
    value: if creature is prone then floor(creature.movement / crawl_cost) else creature.movement
  nearest_enemy:
    inputs: {creature: character}
    value: first(c for c in enemies(creature) order by distance(creature, c))
  none_in_reach:
    inputs: {creature: character}
    value: all(distance(creature, c) > creature.wielded.reach for c in enemies(creature))

procedures:
  walk:
    label: Walk
    note: Only the two ends of a move count, and creatures don't block one another.
    inputs: {mover: character, x: number, y: number}
    steps:
      - left_behind: >-
          c for c in enemies(mover)
          where distance(c, mover) <= c.wielded.reach and distance_to(c, x, y) > c.wielded.reach
      - provoke:
          when: mover is not disengaged
          for_each: enemy in left_behind
          steps:
            - chance:
                do: opportunity_attack(enemy, mover)
      - stopped:
          when: incapacitated(mover)
          stop: procedure
      - feet: distance_to(mover, x, y)
      - pay:
          subtract: if mover is prone then feet * crawl_cost else feet
          from: mover.movement
      - east: {set: mover.x, to: x}
      - north:
          set: mover.y
          to: y
          say: "{mover} moves {feet} feet."

  opportunity_attack:
    label: Opportunity attack
    inputs: {attacker: character, mover: character}
    steps:
      - able: >-
          attacker.reactions > 0 and attacker.wielded is not ranged and not mover.out
          and attacker is not blinded and not incapacitated(attacker)
      - takes_it:
          when: able
          ask: Does {attacker} use a reaction to strike at {mover}?
          who: attacker
          default: yes
      - react:
          when: takes_it
          subtract: 1
          from: attacker.reactions
          say: "{attacker} strikes as {mover} moves away."
      - swing:
          when: takes_it
          do: weapon_attack(attacker, mover)

actions:
  advance:
    label: Close in
    note: Moves straight toward an enemy, and stops within the weapon's reach.
    inputs:
      target:
        label: Toward
        type: character
        options: c for c in enemies(actor) where distance(actor, c) > actor.wielded.reach
    requires:
      can_move:
        label: some movement left
        value: feet_left(actor) > 0
    preference: if target = nearest_enemy(actor) then 20 else 0
    steps:
      - feet: min(feet_left(actor), distance(actor, target) - actor.wielded.reach)
      - x: actor.x + clamp(target.x - actor.x, -feet, feet)
      - y: actor.y + clamp(target.y - actor.y, -feet, feet)
      - go:
          do: walk(actor, x, y)

  move:
    label: Move
    inputs:
      x:
        label: Feet to the east
        type: number
        between:
          - actor.x - feet_left(actor)
          - actor.x + feet_left(actor)
      y:
        label: Feet to the north
        type: number
        between:
          - actor.y - feet_left(actor)
          - actor.y + feet_left(actor)
    requires:
      can_move:
        label: some movement left
        value: feet_left(actor) > 0
    steps:
      - go:
          do: walk(actor, x, y)

  dash:
    label: Dash
    cost:
      actions:
        label: an action
        value: 1
    preference: if actor.speed > 0 and none_in_reach(actor) then 10 else 0
    steps:
      - hurry:
          add: actor.speed
          to: actor.movement
          say: "{actor} has {actor.movement} feet to go."

  disengage:
    label: Disengage
    cost:
      actions:
        label: an action
        value: 1
    steps:
      - careful: {give: disengaged, to: actor, for: 1, timer: turn_end}

  stand_up:
    label: Stand up
    requires:
      lying_down:
        label: being prone
        value: actor is prone
    cost:
      movement:
        label: half a turn's movement
        value: floor(actor.speed / 2)
    preference: 3000
    steps:
      - rise: {clear: prone, from: actor}

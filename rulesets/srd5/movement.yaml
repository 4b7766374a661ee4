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
    value: >-
      if creature.pace = 0 then 0
      else if creature is prone then floor(movement_left(creature) / crawl_cost)
      else movement_left(creature)
  movement_left:
    note: Once the fight is over, every move may be a whole one.
    inputs: {creature: character}
    value: if fight_is_over then creature.pace else creature.movement
  nearest_enemy:
    inputs: {creature: character}
    value: first(c for c in enemies(creature) order by distance(creature, c))
  none_in_reach:
    inputs: {creature: character}
    value: >-
      all(distance(creature, c) > creature.wielded.usual_range or charmed_by(creature, c)
      for c in enemies(creature))

procedures:
  walk:
    label: Walk
    note: Only the two ends of a move count, and a creature may pass through the others.
    inputs: {mover: character, x: number, y: number}
    steps:
      - rooted:
          when: mover.pace = 0 or not mover.mobile
          say: "{mover} can't move."
          stop: procedure
      - too_afraid:
          when: nears_its_fear(mover, x, y)
          say: "{mover} dares not go nearer to {mover.feared}."
          stop: procedure
      - left_behind: >-
          c for c in enemies(mover)
          where distance(c, mover) <= c.wielded.usual_range and distance_to(c, x, y) > c.wielded.usual_range
      - provoke:
          when: use_opportunity_attacks and mover is not disengaged
          for_each: enemy in left_behind
          steps:
            - chance:
                do: opportunity_attack(enemy, mover)
      - stopped:
          when: defenceless(mover) or mover.pace = 0
          stop: procedure
      - feet: distance_to(mover, x, y)
      - pay:
          subtract: if mover is prone then feet * crawl_cost else feet
          from: mover.movement
      - east: {set: mover.x, to: x}
      - north:
          set: mover.y
          to: y
          say: "{mover} moves {feet} feet, to ({x}, {y})."
      - in_view:
          when: feet > 0 and mover.cover != in_the_open
          set: mover.cover
          to: in_the_open
          say: "{mover} has left cover."

  opportunity_attack:
    label: Opportunity attack
    inputs: {attacker: character, mover: character}
    steps:
      - able: >-
          attacker.reactions > 0 and attacker.wielded is not ranged and not mover.out
          and sees(attacker, mover) and not incapacitated(attacker) and not charmed_by(attacker, mover)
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
    note: Moves straight toward an enemy, and stops on a free spot within the weapon's reach.
    inputs:
      target:
        label: Toward
        type: character
        options: >-
          c for c in enemies(actor) where distance(actor, c) > actor.wielded.usual_range
          and not charmed_by(actor, c) order by distance(actor, c)
    requires:
      able:
        label: being able to move
        value: actor.mobile
      can_move:
        label: some movement left
        value: feet_left(actor) > 0
      room:
        label: a free spot that is closer
        value: count(spot_toward(actor, target)) > 0
      daring:
        label: a way that leads no nearer to what is feared
        value: >-
          actor is not frightened
          or not any(nears_its_fear(actor, spot[1], spot[2])
          for spot in [spot_toward(actor, target)] where count(spot) > 0)
    preference: if none_in_reach(actor) and worth_closing_in(actor) then 20 else 0
    steps:
      - feet: min(feet_left(actor), distance(actor, target) - actor.wielded.usual_range)
      - x: actor.x + clamp(target.x - actor.x, -feet, feet)
      - y: actor.y + clamp(target.y - actor.y, -feet, feet)
      - taken:
          when: not is_free(actor, x, y)
          steps:
            - spot: spot_toward(actor, target)
            - east: {set: x, to: "spot[1]"}
            - north: {set: y, to: "spot[2]"}
      - go:
          do: walk(actor, x, y)

  move:
    label: Move
    note: Walks to a spot, using up movement. x and y are the place to reach, not how far to go.
    inputs:
      x:
        label: Destination x
        type: number
        between:
          - actor.x - feet_left(actor)
          - actor.x + feet_left(actor)
      y:
        label: Destination y
        type: number
        between:
          - actor.y - feet_left(actor)
          - actor.y + feet_left(actor)
    requires:
      able:
        label: being able to move
        value: actor.mobile
      can_move:
        label: some movement left
        value: feet_left(actor) > 0
      room:
        label: a spot where nobody else is
        value: is_free(actor, x, y)
      daring:
        label: a way that leads no nearer to what is feared
        value: not nears_its_fear(actor, x, y)
    steps:
      - go:
          do: walk(actor, x, y)

  dash:
    label: Dash
    note: Adds the creature's speed to its movement for this turn.
    requires:
      able:
        label: being able to act
        value: actor.can_act
    cost:
      actions:
        label: an action
        value: action_cost
    preference: >-
      if actor.pace > 0 and all(
      distance(actor, c) > actor.wielded.usual_range + feet_left(actor) for c in enemies(actor))
      then 10 else 0
    steps:
      - hurry:
          add: actor.pace
          to: actor.movement
          say: "{actor} has {actor.movement} feet to go."

  disengage:
    label: Disengage
    note: Moving draws no opportunity attack for the rest of the turn.
    requires:
      able:
        label: being able to act
        value: actor.can_act
    cost:
      actions:
        label: an action
        value: action_cost
    steps:
      - careful: {give: disengaged, to: actor, for: 1, timer: turn_end}

  stand_up:
    label: Stand up
    note: Gets up from the ground, for half the creature's speed.
    requires:
      able:
        label: being able to move
        value: actor.mobile
      lying_down:
        label: being prone
        value: actor is prone
      has_speed:
        label: a speed above 0
        value: actor.pace > 0
    cost:
      movement:
        label: half a turn's movement
        value: if fight_is_over then 0 else floor(actor.pace / 2)
    preference: 3000
    steps:
      - rise: {clear: prone, from: actor}

# The scene, and who stands where. Positions are in metres.

settings:
  melee_reach: {value: 2, label: Metres within which melee is fought}

words:
  weather: [fair, downpour, mist, fog]
  ground: [firm, mud, deep_snow]
  light: [bright, shadow, darkness]

sheets:
  scene:
    weather: {type: weather, default: fair}
    ground: {type: ground, default: firm}
    light: {type: light, default: bright}
    covers:
      type: list of cover
      label: Cover on the field
      note: Whoever ends a move within melee reach of one of these is behind it.

formulas:
  squared_distance:
    note: Enough to tell who is nearer, and quicker than a square root.
    inputs: {one: character, other: character}
    value: (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y)

  distance:
    inputs: {one: character, other: character}
    value: sqrt(squared_distance(one, other))

  within:
    inputs: {one: character, other: character, metres: number}
    value: squared_distance(one, other) <= metres * metres

  spot_within:
    inputs: {fighter: character, x: number, y: number, metres: number}
    value: (fighter.x - x) * (fighter.x - x) + (fighter.y - y) * (fighter.y - y) <= metres * metres

  near:
    inputs: {fighter: character, metres: number}
    value: c for c in characters where c != fighter and within(fighter, c, metres) and not c.out

  enemies:
    inputs: {fighter: character}
    value: c for c in characters where c.side != fighter.side and not c.out

  allies:
    note: The others on the fighter's side who are not out.
    inputs: {fighter: character}
    value: c for c in characters where c.side = fighter.side and c != fighter and not c.out

  nearest_enemy:
    inputs: {fighter: character}
    value: first(c for c in enemies(fighter) order by squared_distance(fighter, c))

  enemies_within:
    note: The nearest comes first, and is the one picked on automatic.
    inputs: {fighter: character, metres: number}
    value: >-
      c for c in characters
      where c.side != fighter.side and within(fighter, c, metres) and not c.out
      order by squared_distance(fighter, c)

  enemies_in_reach:
    inputs: {fighter: character}
    value: enemies_within(fighter, melee_reach)

  engaged:
    inputs: {fighter: character}
    value: count(enemies_in_reach(fighter)) > 0

  side_in_reach:
    note: How many of the fighter's side, the fighter included, are in melee with the foe.
    inputs: {fighter: character, foe: character}
    value: 1 + count(c for c in allies(fighter) where within(c, foe, melee_reach))

  cover_beside:
    inputs: {fighter: character}
    value: first(c for c in scene.covers where c.points > 0 and spot_within(fighter, c.x, c.y, melee_reach))

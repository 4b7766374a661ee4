examples:
  damage_is_margin_and_weapon_and_force:
    given:
      ana: {force: 2, weapon: {damage: 1}}
      bo: {resistance: 3}
    run: strike(ana, bo, 4, 2)
    dice: [6, 5, 4, 3, 4, 2, 6, 1, 1]  # attack 4, defence 1, resistance 2
    expect:
      - result.hit.damage = 6
      - bo.life = 7

  a_tie_misses:
    given:
      ana: {force: 6}
      bo: {}
    run: strike(ana, bo, 2, 1)
    dice: [4, 5, 6]
    expect:
      - not result.hits
      - bo.life = bo.max_life

  an_empty_pool_scores_nothing:
    given:
      ana: {force: 6}
      bo: {}
    run: strike(ana, bo, 0, -2)
    expect:
      - bo.life = bo.max_life

  pieces_of_armour_join_the_resistance_roll:
    given:
      ana: {force: 3}
      bo: {resistance: 1, armour: {dice: 2}}
    run: strike(ana, bo, 1, 0)
    dice: [4, 4, 5, 1]
    expect:
      - bo.max_life - bo.life = 2

  full_armour_absorbs_its_level:
    given:
      ana: {force: 3}
      bo: {resistance: 1, armour: {level: 2}}
    run: strike(ana, bo, 1, 0)
    dice: [4, 4]
    expect:
      - bo.max_life - bo.life = 1

  a_blow_never_heals:
    given:
      ana: {}
      bo: {resistance: 1, armour: {level: 2}}
    run: strike(ana, bo, 1, 0)
    dice: [4, 6]
    expect:
      - count(bo.wounds) = 0

  pain_weakens_resistance:
    given:
      ana: {force: 1}
      bo: {resistance: 3, wounds: [{points: 3}]}
    run: strike(ana, bo, 1, 0)
    dice: [4, 4, 1]  # only two dice resist
    expect:
      - bo.life = 7

  no_weapon_and_no_armour_count_for_nothing:
    given:
      ana: {force: 2, hargne: 3, agresser: 1, arts_martiaux: 6, weapon: none}
      bo: {resistance: 1, armour: none}
    run: strike(ana, bo, 1, 0)
    dice: [6, 4]  # attack 2, resistance 1
    expect:
      - bo.max_life - bo.life = 2 + 2 - 1
      - ana.potential = 3 + 1

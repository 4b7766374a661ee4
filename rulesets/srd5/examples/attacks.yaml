examples:
  meeting_the_armour_class_hits:
    given:
      ana: {strength: 16, weapon: longsword}
      bo: {armour_class: 15}
    run: attack(ana, bo)
    dice: [10, 4]
    expect:
      - bo.hit_points = 3

  cover_raises_the_armour_class:
    given:
      ana: {strength: 16, weapon: longsword}
      bo: {armour_class: 15, cover: half_cover}
    run: attack(ana, bo)
    dice: [11]
    expect:
      - not result.swing.hits

  a_one_always_misses:
    given:
      ana: {strength: 30}
      bo: {armour_class: 5}
    run: attack(ana, bo)
    dice: [1]
    expect:
      - bo.hit_points = 10

  a_twenty_always_hits_and_doubles_only_the_dice:
    given:
      ana: {strength: 14, weapon: {like: greatsword, bonus: 1}}
      bo: {armour_class: 30, max_hit_points: 30}
    run: attack(ana, bo)
    dice: [20, 1, 2, 3, 4]
    expect:
      - bo.hit_points = 17  # 10 on the dice, 2 for Strength, 1 for magic

  finesse_takes_the_better_ability:
    given:
      ana: {strength: 8, dexterity: 16, weapon: dagger}
      bo: {strength: 18, dexterity: 12, weapon: longbow}
    expect:
      - attack_bonus(ana, bo) = 5
      - attack_bonus(bo, ana) = 3

  advantage_keeps_the_higher_die:
    given:
      ana: {}
      bo: {conditions: [prone]}
    run: attack(ana, bo)
    dice: [3, 15]
    expect:
      - result.swing.natural = 15
      - bo.hit_points = 9

  disadvantage_keeps_the_lower_die:
    given:
      ana: {}
      bo: {conditions: [dodging]}
    run: attack(ana, bo)
    dice: [3, 15]
    expect:
      - result.swing.natural = 3

  one_advantage_cancels_three_disadvantages:
    given:
      ana: {conditions: [prone, poisoned, blinded]}
      bo: {conditions: [blinded]}
    run: attack(ana, bo)
    dice: [4]
    expect:
      - advantages(ana, bo) = 1
      - disadvantages(ana, bo) = 3

  a_hard_shot:
    given:
      ana: {weapon: shortbow}
      bo: {x: 100, conditions: [prone]}
      cy: {x: 5}
    run: attack(ana, bo)
    dice: [18, 2]
    expect:
      - disadvantages(ana, bo) = 3  # long range, a prone target, an enemy close by

  a_target_must_be_within_reach:
    given:
      ana: {weapon: longsword}
      bo: {x: 10}
    run: attack(ana, bo)
    fails: in_range

  a_close_hit_on_the_paralysed_is_critical:
    given:
      ana: {weapon: mace}
      bo: {conditions: [paralysed]}
    run: attack(ana, bo)
    dice: [2, 12, 3, 4]
    expect:
      - bo.hit_points = 3

  with_no_weapon_an_attack_is_an_unarmed_strike:
    given:
      ana: {strength: 14, max_hit_points: 10, weapon: none}
      bo: {armour_class: 10, max_hit_points: 10}
    run: attack(ana, bo)
    dice: [15]
    expect: [bo.hit_points = 10 - (1 + 2)]

examples:
  the_reversed_roll_gives_the_location:
    expect:
      - hit_location(31) = right_arm
      - hit_location(5) = body
      - hit_location(16) = body
      - hit_location(10) = head
      - hit_location(1) = head
      - hit_location(3) = left_arm
      - hit_location(17) = right_leg
      - hit_location(68) = left_leg
      - hit_location(100) = left_leg

  later_hits_stay_on_the_side_of_the_first:
    expect:
      - (later_hits(head, n) for n in range(2, 7)) = [head, right_arm, body, right_arm, body, body]
      - (later_hits(left_arm, n) for n in range(2, 6)) = [left_arm, body, head, body, left_arm]
      - (later_hits(body, n) for n in range(2, 6)) = [body, right_arm, head, right_arm, body]
      - (later_hits(left_leg, n) for n in range(2, 6)) = [left_leg, body, left_arm, head, body]

  a_blow_adds_the_strength_bonus_once:
    given:
      ana: {weapon_skill: 40, strength: 45, weapon: sword}
      bo: {toughness: 30, wounds: 20, reactions: 0, x: 2}
    run: standard_attack(ana, bo)
    dice: [40, 6]
    expect:
      - bo.damage = 6 + 4 - 3
      - ana.half_actions = 1 and ana.attacks = 0

  a_shot_adds_no_strength_bonus:
    given:
      ana: {ballistic_skill: 40, strength: 45, weapon: {damage: 1d10, range: 30}}
      bo: {toughness: 30, wounds: 20, reactions: 0, x: 20}
    run: standard_attack(ana, bo)
    dice: [40, 6]
    expect:
      - bo.damage = 6 - 3
      - ana.weapon.ammo = ana.weapon.clip - 1

  melee_reaches_two_metres:
    given:
      ana: {weapon: sword}
      bo: {x: 3}
    run: standard_attack(ana, bo)
    fails: target

  a_called_shot_lands_where_it_was_called:
    given:
      ana: {ballistic_skill: 50, weapon: laspistol}
      bo: {wounds: 20, armour: flak_vest, reactions: 0, x: 20}
    run: standard_attack(ana, bo, head)
    dice: [25, 4]  # 25 would be the body, under the vest
    expect:
      - result.attack.test.needed = 30
      - bo.damage = 4 + 2

  attacking_uses_up_the_aim_and_gives_the_attacker_away:
    given:
      ana: {ballistic_skill: 30, weapon: laspistol, aim: 2, conditions: [hidden]}
      bo: {x: 20}
    run: standard_attack(ana, bo)
    dice: [51]
    expect: [result.attack.test.needed = 50, ana.aim = 0, ana is not hidden, bo.reactions = 1]

  an_untrained_dodge_is_half_agility_rounded_down:
    given:
      ana: {ballistic_skill: 50, weapon: laspistol}
      bo: {agility: 35, weapon_skill: 80, weapon: sword, wounds: 20, x: 20}
    run: standard_attack(ana, bo)
    dice: [50, 18, 4]  # a shot cannot be parried, and the dodge needs 17
    expect: [bo.damage = 6, bo.reactions = 0]

  a_dodge_avoids_the_blow:
    given:
      ana: {weapon_skill: 50, weapon: sword}
      bo: {agility: 40, trained_dodge: yes, weapon_skill: 30, weapon: sword}
    run: standard_attack(ana, bo)
    dice: [50, 40]
    expect: [result.attack.on_target.reaction.choice = dodge, bo.damage = 0]

  a_parry_is_chosen_when_it_has_the_better_chance:
    given:
      ana: {weapon_skill: 50, weapon: sword}
      bo: {agility: 40, weapon_skill: 30, weapon: knife}
    run: standard_attack(ana, bo)
    dice: [50, 30]
    expect: [result.attack.on_target.reaction.choice = parry, bo.damage = 0, bo.reactions = 0]

  bare_hands_cannot_parry:
    given:
      ana: {weapon_skill: 50, weapon: sword}
      bo: {agility: 20, weapon_skill: 80, wounds: 20}
    run: standard_attack(ana, bo)
    dice: [50, 11, 3]
    expect: [bo.damage = 3]

  the_reaction_may_be_kept:
    given:
      ana: {weapon_skill: 50, weapon: sword}
      bo: {agility: 40, wounds: 20}
    run: standard_attack(ana, bo)
    dice: [50, 3]
    answers: [no_reaction]
    expect: [bo.damage = 3, bo.reactions = 1]

  who_has_no_reaction:
    given:
      ana: {conditions: [stunned]}
      bo: {conditions: [surprised]}
      cy: {conditions: [exposed]}
      eve: {conditions: [pinned]}
    expect: [not can_react(ana), not can_react(bo), not can_react(cy), can_react(eve)]

  somebody_with_no_weapon_uses_bare_hands:
    given:
      ana: {weapon_skill: 40, strength: 40, weapon: none}
      bo: {wounds: 10, weapon: none, armour: none, cover: none}
    run: standard_attack(ana, bo)
    dice: [40, 90, 4]  # a hit, a failed dodge, then 1d5 - 3 and the Strength bonus
    expect: [bo.damage = 4 - 3 + 4]

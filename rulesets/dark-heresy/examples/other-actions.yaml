examples:
  aiming_for_a_full_action:
    given:
      ana: {}
      bo: {}
    run: aim(ana, 2)
    expect:
      - to_hit(ana, bo) = 20
      - ana.half_actions = 0

  drawing_one_weapon_stows_the_other:
    given:
      ana: {weapon: lasgun, carried: [knife]}
    run: ready(ana, first(ana.carried))
    expect: [ana.weapon is melee, count(ana.carried) = 1, first(ana.carried) is las, ana.half_actions = 1]

  stowing_a_weapon:
    given:
      ana: {weapon: lasgun}
    run: ready(ana, ana.bare_hands)
    expect: [ana.weapon is unarmed, count(ana.carried) = 1]

  delaying_costs_a_half_action:
    given:
      ana: {}
    run: delay(ana)
    expect: [ana is delaying, ana.half_actions = 1]

  two_who_delay_test_agility_for_who_goes_first:
    given:
      ana: {agility: 40, initiative: 9, weapon: laspistol, conditions: [delaying]}
      bo: {agility: 30, initiative: 5, ballistic_skill: 40, weapon: laspistol, x: 20, conditions: [delaying]}
    run: take_delayed_actions(none)
    dice: [41, 30, 10, 90, 9]  # bo wins, and hits the head; ana fails to dodge, and dies before her shot
    expect: [ana is dead, ana.weapon.ammo = 30, bo.half_actions = 0]

  the_delayed_half_action_comes_after_another_turn:
    given:
      ana: {initiative: 9, conditions: [stunned]}
      bo: {initiative: 5, weapon: laspistol, x: 20, conditions: [{give: delaying, for: 1, timer: turn_start}]}
    run: play_round
    dice: [90, 90]  # the delayed shot, then the one of bo's own turn
    expect: [bo.weapon.ammo = 28]

  using_a_skill:
    given:
      ana: {perception: 40}
    run: use_skill(ana, 20, perception, 1)
    dice: [60]
    expect: [result.test.passed, ana.half_actions = 1]

  an_extended_action_takes_the_whole_turn_and_goes_on:
    given:
      ana: {}
    run: psychic_power(ana, 0, 5)
    expect: [not result.test.ran, ana is busy, ana.time_left = 3, ana.half_actions = 0]

  an_extended_action_ends_with_its_test:
    given:
      ana: {willpower: 40, task: using_a_power, time_left: 1, conditions: [busy]}
    run: psychic_power(ana, -10, 5)
    dice: [31]
    expect: [result.test.ran, not result.test.passed, ana is not busy, ana.half_actions = 1]

  another_task_starts_from_nothing:
    given:
      ana: {weapon: {like: boltgun, ammo: 0, reload_time: 4}, task: using_a_skill, time_left: 1, conditions: [busy]}
    run: reload(ana)
    expect: [ana.weapon.ammo = 0, ana.time_left = 2]

  hiding_behind_cover:
    given:
      ana: {agility: 40, cover: sandbags}
    run: hide(ana)
    dice: [40]
    expect: [ana is hidden]

  first_aid_stops_bleeding:
    given:
      ana: {intelligence: 30}
      bo: {conditions: [bleeding, unconscious]}
    run: first_aid(ana, bo)
    dice: [30]
    expect: [bo is not bleeding]

  speaking_is_free:
    given:
      ana: {half_actions: 0}
    run: speak(ana, "Get down!")
    expect:
      - result.said = "Get down!"

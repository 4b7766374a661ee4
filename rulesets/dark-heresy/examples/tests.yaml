examples:
  degrees_are_the_full_tens_of_the_margin:
    expect:
      - degrees(65, 61) = 0
      - degrees(40, 45) = 0
      - degrees(22, 19) = 0
      - degrees(42, 30) = 1
      - degrees(40, 75) = 3

  a_roll_equal_to_the_score_passes:
    given:
      ana: {willpower: 40}
    run: test(ana, willpower)
    dice: [40]
    expect: [result.passed, result.degrees = 0]

  a_hundred_does_not_fail_by_itself:
    given:
      ana: {strength: 70}
    run: test(ana, strength, 30)
    dice: [100]
    expect: [result.passed]

  a_one_does_not_pass_by_itself:
    given:
      ana: {perception: 20}
    run: test(ana, perception, -20)
    dice: [1]
    expect: [not result.passed]

  fatigue_is_a_flat_penalty:
    given:
      ana: {fellowship: 40, toughness: 40, fatigue: 3}
    run: test(ana, fellowship)
    dice: [31]
    expect: [result.needed = 30, not result.passed]

  a_pass_beats_a_failure:
    given:
      ana: {strength: 30}
      bo: {strength: 60}
    run: opposed_test(ana, bo, strength)
    dice: [30, 95]
    expect: [result.won, not result.lost]

  more_degrees_beat_a_higher_bonus:
    given:
      ana: {strength: 60}
      bo: {strength: 30}
    run: opposed_test(ana, bo, strength)
    dice: [55, 15]
    expect: [result.lost, not result.won]

  equal_degrees_go_to_the_higher_bonus:
    given:
      ana: {strength: 40}
      bo: {strength: 39}
    run: opposed_test(ana, bo, strength)
    dice: [30, 21]
    expect: [result.won]

  equal_degrees_and_bonuses_settle_nothing:
    given:
      ana: {strength: 38}
      bo: {strength: 31}
    run: opposed_test(ana, bo, strength)
    dice: [20, 20]
    expect: [not result.won, not result.lost]

  two_failures_settle_nothing:
    given:
      ana: {strength: 50}
      bo: {strength: 30}
    run: opposed_test(ana, bo, strength)
    dice: [51, 99]
    expect: [not result.won, not result.lost]

# Tests of a characteristic, alone or against somebody else's.

settings:
  modifier_limit: {value: 60, label: Most that modifiers add or take away, shown: yes}
  degree_size: {value: 10, label: Margin that makes one degree, shown: yes}
  fatigue_modifier: {value: -10, label: Modifier to every test when fatigued, shown: yes}

formulas:
  degrees:
    note: The full tens of the margin, of success or of failure. A narrow pass or miss has 0.
    inputs: {target: number, roll: number}
    value: floor(abs(target - roll) / degree_size)

modifiers:
  to_test:
    label: Modifiers to a test
    inputs: {fighter: character, difficulty: number}
    total: clamp(sum(values), -modifier_limit, modifier_limit)
    rows:
      difficulty:
        label: Difficulty
        when: difficulty != 0
        value: difficulty
      fatigued:
        label: Fatigued
        note: The same for one level as for five.
        when: fighter.fatigue > 0
        value: fatigue_modifier

procedures:
  test:
    note: A d100 at or under the number needed passes. No roll passes or fails by itself.
    inputs:
      fighter: character
      which: characteristic
      difficulty: {type: number, default: 0}
      score:
        type: number
        default: score_of(fighter, which)
    steps:
      - needed: score + to_test(fighter, difficulty)
      - roll: {value: 1d100, label: Test, needs_at_most: needed}
      - passed:
          value: roll <= needed
          say: >-
            {fighter} tests {which}: {roll} against {needed}, {if passed then "a pass" else "a failure"}.
      - degrees: degrees(needed, roll)

  opposed_test:
    note: >-
      A pass beats a failure. Of two passes, more degrees win, then the higher bonus.
      If both fail or all is equal, nobody wins and nothing happens.
    inputs:
      fighter: character
      rival: character
      which: characteristic
      difficulty: {type: number, default: 0}
    steps:
      - ours:
          do: test(fighter, which, difficulty)
      - theirs:
          do: test(rival, which)
      - lead: >-
          if ours.degrees != theirs.degrees then ours.degrees - theirs.degrees
          else tens(score_of(fighter, which)) - tens(score_of(rival, which))
      - won: ours.passed and (not theirs.passed or lead > 0)
      - lost: theirs.passed and (not ours.passed or lead < 0)

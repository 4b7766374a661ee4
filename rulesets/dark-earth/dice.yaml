# Every roll is a pool of six-sided dice whose successes are counted.

dice:
  pool_die:
    note: >-
      A 4 or a 5 is one success and a 6 is two. Bonuses and penalties are all summed first; a pool
      that comes to 0 or less then scores nothing.
    sides: 6
    tallies:
      successes: [0, 0, 0, 1, 1, 2]

formulas:
  is_fumble:
    note: All ones is a fumble; no dice at all is not. It only matters when stabilising a wound.
    inputs: {faces: list of number}
    value: max(faces) = 1

procedures:
  contest:
    label: Opposed roll
    inputs: {one: character, one_dice: number, other: character, other_dice: number}
    steps:
      - one_score:
          label: Opposed roll
          value: roll(one_dice, pool_die).successes
          who: one
      - other_score:
          label: Opposing roll
          value: roll(other_dice, pool_die).successes
          who: other
          say: "{one} scores {one_score}, {other} scores {other_score}."
      - margin: abs(one_score - other_score)
      - winner: if one_score > other_score then one else other
      - loser: if one_score > other_score then other else one

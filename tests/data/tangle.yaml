ruleset: Tangle
about: Computed fields that read other records, conditions and the round, for the lean compiler.

timers: [turn]
conditions:
  shaken: {on_end: rally}

dice:
  pool: {sides: 6, tallies: {hits: [0, 0, 0, 1, 1, 2]}}

sheets:
  wound: {points: number}
  banner: {height: {type: number, default: 3, min: 0}}
  scene: {noise: number}
  character:
    wounds: list of wound
    moves: number
    banner: banner
    life:
      value: 14 - sum(w.points for w in wounds)
    nerve:
      value: (if self is shaken then 0 else 2) + banner.height + friends(self) - scene.noise mod 2
    tiredness:
      value: floor(round_number / 3)
    out:
      value: life <= 0 or (nerve <= 0 and life < 5)

formulas:
  friends:
    inputs: {one: character}
    value: count(c for c in characters where c.side = one.side and c != one and c.life > 0)
  foes:
    inputs: {one: character}
    value: c for c in characters where c.side != one.side and not c.out

procedures:
  rally:
    inputs: {one: character}
    steps:
      - raise: {add: 1, to: one.banner.height}
  shout:
    steps:
      - louder: {add: 1, to: scene.noise}
  play:
    steps:
      - turns:
          for_each: one in characters order by sum(w.points for w in one.wounds) desc
          steps:
            - ready: {set: one.moves, to: 2}
            - go: {act: one, at_most: 1 + one.nerve / 3}
            - bleed:
                for_each: w in one.wounds where w.points > 2
                steps:
                  - worse: {when: 1d3 = 1, add: 1, to: w.points}
            - time: {tick: turn, of: one}

actions:
  strike:
    tags: [blow]
    inputs:
      target: {type: character, options: foes(actor)}
    cost: {moves: 1}
    preference: 30 - target.nerve
    steps:
      - thrown:
          who: first(c for c in characters where c in foes(target))
          value: roll(actor.nerve - actor.tiredness + 1, pool)
      - result:
          when: thrown.hits > 1
          steps:
            - then_also: rally(actor)
            - hurt: {add: {points: thrown.hits}, to: target.wounds}
            - shake: {give: shaken, to: target, for: 1d2, timer: turn}
            - lower: {subtract: 2, from: target.banner.height}
          otherwise:
            - then_also: shout
      - defect: {when: result.then_also.ran and 1d20 = 1, set: target.side, to: actor.side}
      - answer: {when: not result.ran, act: target, among: blow, at_most: 1}

fight:
  round: play

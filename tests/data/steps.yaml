ruleset: Every kind of step

words:
  location: [head, body]
timers: [turn, minute]
conditions:
  dazed: {on_end: wake}
  prone: {}

sheets:
  cover:
    points: number
  character:
    life: {type: number, default: most, min: 0, max: most}
    most: {type: number, default: 10}
    moves: {type: number, default: 2}
    wakings: number
    padding: number by location
    marks: list of number
    cover: cover
    rival: character
    out:
      value: life = 0

catalog:
  cover:
    wall: {points: 8}

procedures:
  wake:
    inputs: {sleeper: character}
    steps:
      - count_it: {add: 1, to: sleeper.wakings}

  rerolls:
    steps:
      - kept: 2d6
      - lowered: {subtract: 1, from: kept}
      - late: 0
      - replaced: {set: late, to: 1d8}
      - spot: head
      - moved: {set: spot, to: body}
      - found: []
      - noted: {add: late, to: found}

  search:
    steps:
      - tries:
          repeat: 5
          steps:
            - face: 1d6
            - six:
                when: face = 6
                steps:
                  - enough: {stop: loop}
            - one: {when: face = 1, stop: procedure}
            - score: face * 10
      - total: sum(tries.score)

  branch:
    inputs: {test: flag, base: {type: number, default: 5}, extra: {type: number, default: base}}
    steps:
      - either:
          when: test
          steps:
            - gain: base + extra
            - only_then: 1
          otherwise:
            - gain: -1
      - never: {when: no, do: search}

  call_and_amend:
    steps:
      - called:
          do: branch(yes)
          with: {extra: 2}
      - amended: {add: 100, to: called.either.gain}

  changes:
    inputs: {who: character}
    steps:
      - healed: {add: 50, to: who.life}
      - padded: {add: 2, to: "who.padding[head]"}
      - marked:
          for_each: mark in who.marks
          steps:
            - again: {add: mark, to: who.marks}
      - unmarked: {subtract: 1, from: who.marks}
      - chipped: {subtract: 1, from: who.cover.points}

  timing:
    inputs: {who: character, other: character}
    steps:
      - not_at_all: {give: prone, to: who, for: 0, timer: turn}
      - short: {give: dazed, to: who, for: 1, timer: turn}
      - long: {give: dazed, to: who, for: 2, timer: turn, of: other}
      - own_turns: {tick: turn, of: who, by: 5}
      - minutes: {tick: minute, by: 5}
      - other_turn: {tick: turn, of: other}
      - still: who is dazed
      - all_turns: {tick: turn}
      - again: {clear: dazed, from: who}

  questions:
    steps:
      - sure: {ask: "Sure?"}
      - spot: {ask: "Where?", options: location}
      - bid: {ask: "How many?", between: [2, 5]}
      - bold: {ask: "Bold?", default: bid > 1}

  play:
    steps:
      - turns:
          for_each: fighter in characters
          steps:
            - acted: {act: fighter}

actions:
  jab:
    inputs:
      target: {type: character, options: c for c in characters where c != actor}
      force: {type: number, between: [1, 3]}
    requires:
      standing: actor is not prone
    cost: {moves: 1}
    preference: min(force, 2)
    steps:
      - hurt: {subtract: force, from: target.life}

fight:
  round: play

examples:
  set_takes_the_new_faces_and_subtract_leaves_them:
    run: rerolls
    dice: [6, 2, 7]
    expect:
      - result.kept = 7 and result.kept.faces = [6, 2] and result.kept.maxed = 1
      - result.late.faces = [7] and result.spot = body and result.found = [7]

  stopping_a_loop_keeps_the_pass_so_far:
    run: search
    dice: [2, 3, 6]
    expect:
      - result.tries.face = [2, 3, 6] and result.tries.score = [20, 30, 0]
      - result.tries.six.ran = [no, no, yes] and result.total = 50

  stopping_the_procedure_leaves_the_rest_blank:
    run: search
    dice: [4, 1]
    expect:
      - result.tries.score = [40, 0] and result.total = 0

  otherwise_fills_the_same_names:
    run: branch(no)
    expect:
      - result.either.gain = -1 and result.either.only_then = 0 and not result.either.ran
      - not result.never.ran and count(result.never.tries.face) = 0

  a_step_inside_a_call_can_be_changed:
    run: call_and_amend
    expect:
      - result.called.either.gain = 107

  changes_stop_at_bounds_and_reach_shared_things:
    things:
      cover: {barrier: wall}
    given:
      ana: {most: 12, life: 3, marks: [1, 2], cover: barrier, rival: bo}
      bo: {most: 7, cover: barrier, rival: ana}
      cy: {cover: wall}
    run: changes(ana)
    expect:
      - ana.life = 12 and bo.life = 7 and ana.rival.rival = ana
      - ana.padding[head] = 2 and ana.padding[body] = 0 and bo.padding[head] = 0
      - ana.marks = [2, 1, 2]
      - bo.cover.points = 7 and cy.cover.points = 8 and cy.cover != bo.cover

  a_condition_given_twice_ends_once_when_both_have:
    given: {ana: {}, bo: {conditions: [prone]}}
    run: timing(ana, bo)
    expect:
      - result.still and ana is not dazed and ana is not prone
      - ana.wakings = 1 and bo.conditions = [prone]

  unanswered_questions_take_their_defaults:
    run: questions
    expect:
      - not result.sure and result.spot = head and result.bid = 2 and result.bold

  answers_are_read_by_type:
    run: questions
    answers: [oui, Body, 05, no]
    expect:
      - result.sure and result.spot = body and result.bid = 5 and not result.bold

  automatic_takes_the_first_best_until_the_moves_are_spent:
    given: {ana: {}, bo: {moves: 0}, cy: {conditions: [prone]}}
    run: play
    expect:
      - result.turns.acted = [yes, no, no] and bo.life = 6 and cy.life = 10

  a_turn_ends_with_the_fight:
    given: {ana: {}, bo: {life: 2}}
    run: play
    expect:
      - ana.moves = 1 and ana.life = 10

  a_called_action_is_checked:
    given: {ana: {conditions: [prone]}, bo: {}}
    run: jab(ana, bo, 1)
    fails: standing

  a_called_action_needs_a_possible_input:
    given: {ana: {}, bo: {}}
    run: jab(ana, bo, 4)
    fails: force
    expect:
      - ana.moves = 2

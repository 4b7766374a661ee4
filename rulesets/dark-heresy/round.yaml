# Surprise, initiative, and the round.

settings:
  half_action: {value: 1, label: Cost of a half action}
  full_action: {value: 2, label: Cost of a full action}
  half_actions_a_turn: {value: 2, label: Half actions in a turn}
  attacks_a_turn: {value: 1, label: Attack actions in a turn}
  reactions_a_round: {value: 1, label: Reactions in a round, shown: yes}
  rounds_a_minute: {value: 12, label: Rounds in a minute}
  initiative_die: {value: 1d10, label: Initiative die, shown: yes}
  tie_break_die: {value: 1d100, label: Die that settles a tie in initiative}
  most_roll_offs: {value: 5, label: Times that a tie in initiative is rolled for}

timers:
  turn_start: {label: start of turn}
  turn_end: {label: end of turn}
  minute: {label: minute}

sheets:
  character:
    unaware: {type: flag, lasts: fight, note: Starts the fight surprised.}
    initiative: {type: number, lasts: fight, shown: yes, note: "It is rolled, unless the encounter gives one."}
    tie_break: {type: number, lasts: fight}
    taking_turn: {type: flag, lasts: fight, label: In the middle of a turn}
    half_actions: {type: number, lasts: fight, min: 0, default: half_actions_a_turn, shown: yes}
    attacks: {type: number, lasts: fight, min: 0, default: attacks_a_turn, label: Attack actions}
    reactions: {type: number, lasts: fight, min: 0, default: reactions_a_round, shown: yes}

formulas:
  alert:
    inputs: {fighter: character}
    value: not (fighter is stunned or fighter is surprised or fighter.out)

  can_take:
    note: Whether the fighter is free for an action of this cost. The pinned take half actions only.
    inputs: {fighter: character, time: number}
    value: >-
      alert(fighter) and not in_a_grapple(fighter)
      and (time < full_action or fighter is not pinned or fight_is_over)

  in_a_fight:
    note: What an action costs of a turn. Once the fight is over there are no turns, and it costs nothing.
    inputs: {cost: number}
    value: if fight_is_over then 0 else cost

  turn_ends_to_lose:
    note: How many ends of turn it takes to lose so many turns. The end of a turn already begun is one more.
    inputs: {fighter: character, turns: number}
    value: if fighter.taking_turn then turns + 1 else turns

  turn_order:
    note: Highest initiative first. A tie goes to the higher Agility, then to a die.
    value: c for c in characters order by c.initiative desc, c.agility desc, c.tie_break desc

  level_with:
    inputs: {one: character, other: character}
    value: one.initiative = other.initiative and one.agility = other.agility and one.tie_break = other.tie_break

  tied_in:
    inputs: {order: list of character}
    value: >-
      order[n] for n in range(1, count(order))
      where n > 1 and level_with(order[n], order[n - 1]) or n < count(order) and level_with(order[n], order[n + 1])

  tied_for_initiative:
    value: tied_in(turn_order)

procedures:
  start_fight:
    steps:
      - everyone:
          for_each: fighter in characters
          steps:
            - surprise:
                when: fighter.unaware
                give: surprised
                to: fighter
            - initiative:
                when: fighter.initiative = 0
                do: roll_initiative(fighter)
            - states:
                do: check_states(fighter)
            - shelter:
                when: fighter.cover is none and not fighter.out
                do: take_cover(fighter)
      - roll_offs: 0
      - ties:
          note: A tie that outlasts the dice, as in a great crowd, goes by the order of the encounter.
          while: roll_offs < most_roll_offs and count(tied_for_initiative) > 0
          steps:
            - one_more: {add: 1, to: roll_offs}
            - roll_off:
                for_each: fighter in tied_for_initiative
                steps:
                  - roll:
                      label: Tie in initiative
                      set: fighter.tie_break
                      to: roll(tie_break_die)
      - order:
          value: turn_order
          say: "Order of play: {order}."

  roll_initiative:
    inputs: {fighter: character}
    steps:
      - total:
          label: Initiative
          value: roll(initiative_die) + fighter.agility_bonus
      - record:
          set: fighter.initiative
          to: total

  play_round:
    note: Initiative is rolled once. The turns and the end of the round are what repeats.
    steps:
      - start:
          for_each: fighter in characters
          steps:
            - latecomer:
                when: fighter.initiative = 0
                do: roll_initiative(fighter)
            - revived:
                note: Whoever collapsed comes round as soon as the fatigue is taken away, by whatever means.
                when: fighter.collapsed and fighter.fatigue <= fighter.toughness_bonus and fighter is not dead
                clear: unconscious
                from: fighter
            - reaction:
                note: The reaction comes back at the start of each round.
                set: fighter.reactions
                to: reactions_a_round
      - turns:
          for_each: fighter in turn_order
          steps:
            - missed_turn:
                note: Those who are out take no turn, but whatever is counted on their turns still runs out.
                when: fighter.out
                steps:
                  - states:
                      do: check_states(fighter)
                  - starts: {tick: turn_start, of: fighter}
                  - ends: {tick: turn_end, of: fighter}
            - turn:
                when: not fighter.out
                do: take_turn(fighter)
            - delayed:
                when: any(c is delaying for c in characters)
                do: take_delayed_actions(fighter)
      - end:
          do: end_round

  take_turn:
    inputs: {fighter: character}
    steps:
      - begun: {set: fighter.taking_turn, to: yes}
      - start: {tick: turn_start, of: fighter}
      - grapple_ends:
          when: fighter.grappling_with is not none and not grapple_holds(fighter)
          do: end_grapple(fighter)
      - half_actions:
          set: fighter.half_actions
          to: half_actions_a_turn
      - attacks:
          set: fighter.attacks
          to: attacks_a_turn
      - actions:
          when: alert(fighter)
          act: fighter
      - nerve:
          when: fighter is pinned and not fighter.out
          do: shake_off_pinning(fighter)
      - done: {set: fighter.taking_turn, to: no}
      - end: {tick: turn_end, of: fighter}

  end_round:
    steps:
      - everyone:
          for_each: fighter in characters
          steps:
            - surprise_ends:
                when: fighter is surprised
                clear: surprised
                from: fighter
            - blood_loss:
                when: fighter is bleeding and not fighter.out
                do: bleed(fighter)
      - clock:
          when: rounds_a_minute > 0
          tick: minute
          by: 1 / rounds_a_minute

  check_states:
    note: Ends at once whatever the fighter can no longer keep up. Call it after a house rule stuns, fells or kills.
    inputs: {fighter: character}
    steps:
      - hold_lost:
          when: fighter.grappling_with is not none and not grapple_holds(fighter)
          do: end_grapple(fighter)
      - watch_lost:
          when: fighter is on_overwatch and not can_take(fighter, full_action)
          clear: on_overwatch
          from: fighter
      - unseated:
          when: fighter is mounted and (fighter is prone or fighter is unconscious or fighter is dead)
          do: fall(fighter)
      - tripped: {when: fighter is running and fighter is prone, clear: running, from: fighter}
      - interrupted:
          note: Being stunned, grappled or put out ends a stance, a run, a delay, a long task, an aim and a feint.
          when: fighter is stunned or fighter.out or in_a_grapple(fighter)
          steps:
            - efforts:
                for_each: state in [defending, on_guard, running, delaying, busy] where fighter is state
                steps:
                  - ends: {clear: state, from: fighter}
            - aim_lost: {set: fighter.aim, to: 0}
            - feint_lost: {set: fighter.feinted, to: none}
      - past_fear: {when: fighter is pinned and fighter.out, clear: pinned, from: fighter}
      - past_caring:
          when: fighter is dead
          for_each: state in [stunned, unconscious, bleeding, exposed, hidden] where fighter is state
          steps:
            - ends: {clear: state, from: fighter}

  after_a_correction:
    steps:
      - everyone:
          for_each: fighter in characters
          steps:
            - spent: fighter.fatigue > fighter.toughness_bonus
            - collapse:
                when: spent and not fighter.out
                do: gain_fatigue(fighter, 0)
            - revived:
                when: fighter.collapsed and not spent and fighter is not dead
                clear: unconscious
                from: fighter
            - states:
                do: check_states(fighter)

fight:
  start: start_fight
  round: play_round
  corrected: after_a_correction
  lost: dead
  map: {label: m}

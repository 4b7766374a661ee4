# Surprise, initiative, and the round.

settings:
  half_action: {value: 1, label: Cost of a half action}
  full_action: {value: 2, label: Cost of a full action}
  half_actions_a_turn: {value: 2, label: Half actions in a turn}
  attacks_a_turn: {value: 1, label: Attack actions in a turn}
  reactions_a_round: {value: 1, label: Reactions in a round}
  rounds_a_minute: {value: 12, label: Rounds in a minute}
  initiative_die: {value: 1d10, label: Initiative die}
  tie_break_die: {value: 1d100, label: Die that settles a tie in initiative}

timers:
  turn_start: {label: start of turn}
  turn_end: {label: end of turn}
  minute: {label: minute}

sheets:
  character:
    unaware: {type: flag, note: Starts the fight surprised.}
    initiative: {type: number, shown: yes}
    tie_break: number
    half_actions: {type: number, min: 0, default: half_actions_a_turn, shown: yes}
    attacks: {type: number, min: 0, default: attacks_a_turn, label: Attack actions}
    reactions: {type: number, min: 0, default: reactions_a_round, shown: yes}

formulas:
  alert:
    inputs: {fighter: character}
    value: not (fighter is stunned or fighter is surprised or fighter.out)

  can_take:
    note: Whether the fighter is free for an action of this cost. The pinned take half actions only.
    inputs: {fighter: character, time: number}
    value: >-
      alert(fighter) and fighter.grappling_with is none
      and (time < full_action or fighter is not pinned)

  turn_order:
    note: Highest initiative first. A tie goes to the higher Agility, then to a die.
    value: c for c in characters order by c.initiative desc, c.agility desc, c.tie_break desc

  tied_for_initiative:
    value: >-
      c for c in characters
      where any(o != c and o.initiative = c.initiative and o.agility = c.agility and o.tie_break = c.tie_break
      for o in characters)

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
                do: roll_initiative(fighter)
      - ties:
          while: count(tied_for_initiative) > 0
          steps:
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
            - reaction:
                note: The reaction comes back at the start of each round.
                set: fighter.reactions
                to: reactions_a_round
      - turns:
          for_each: fighter in turn_order
          steps:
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
          when: round_number mod rounds_a_minute = 0
          tick: minute

fight:
  start: start_fight
  round: play_round

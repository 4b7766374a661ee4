# The actions that move a character. Each goes toward the nearest enemy, unless given somebody else or an x and a y.

actions:
  move:
    label: Move
    note: A half action for up to the half move, and a full action for up to the full move.
    inputs:
      toward: {type: character, default: nearest_enemy(actor)}
      x:
        type: number
        default: x_toward(actor, toward, longest_move(actor))
      y:
        type: number
        default: y_toward(actor, toward, longest_move(actor))
    requires:
      standing: {value: actor is not prone, label: to be standing}
      near_enough:
        label: a spot within a full move
        value: spot_within(actor, x, y, movement(actor.pace).full)
      able:
        label: freedom to act
        value: can_take(actor, time_to_move(actor, x, y))
    cost:
      half_actions: time_to_move(actor, x, y)
    preference: urge_to_close_in(actor)
    steps:
      - go:
          do: go_to(actor, x, y)

  run:
    label: Run
    inputs:
      toward: {type: character, default: nearest_enemy(actor)}
      x:
        type: number
        default: x_toward(actor, toward, movement(actor.pace).run)
      y:
        type: number
        default: y_toward(actor, toward, movement(actor.pace).run)
    requires:
      legs: {value: can_sprint(actor), label: to be standing on two good legs}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
      near_enough:
        label: a spot within a run
        value: spot_within(actor, x, y, movement(actor.pace).run)
    cost: {half_actions: full_action}
    preference: urge_to_run(actor)
    steps:
      - sprint: {give: running, to: actor, for: 1, timer: turn_start}
      - go:
          do: go_to(actor, x, y)

  tactical_advance:
    label: Tactical advance
    note: A full move from cover to another of the scene's covers. The new one protects all the way there.
    inputs:
      shelter:
        type: cover
        options: >-
          c for c in scene.covers where c != actor.cover and spot_within(actor, c.x, c.y,
          movement(actor.pace).full)
    requires:
      in_cover: {value: actor.cover is not none, label: cover to start from}
      standing: {value: actor is not prone, label: to be standing}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
    cost: {half_actions: full_action}
    steps:
      - go:
          do: go_to(actor, shelter.x, shelter.y)
          with: {shelter: shelter}

  disengage:
    label: Disengage
    note: A full action for a half move that draws no free attack. Unless told, it leads away from the nearest enemy.
    inputs:
      away_from: {type: character, default: nearest_enemy(actor)}
      x:
        type: number
        default: >-
          if away_from is not none and within(actor, away_from, 0) then actor.x - movement(actor.pace).half
          else x_toward(actor, away_from, -movement(actor.pace).half)
      y:
        type: number
        default: y_toward(actor, away_from, -movement(actor.pace).half)
    requires:
      in_melee: {value: engaged(actor), label: a foe in melee}
      standing: {value: actor is not prone, label: to be standing}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
      near_enough:
        label: a spot within a half move
        value: spot_within(actor, x, y, movement(actor.pace).half)
    cost: {half_actions: full_action}
    preference: if losing_heart(actor) then 85 else 0
    steps:
      - go:
          do: go_to(actor, x, y)
          with: {disengaging: yes}

  flee:
    label: Flee
    note: Leaves the fight for good. Somebody in melee must get clear of it first.
    requires:
      legs: {value: can_sprint(actor), label: to be standing on two good legs}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
      clear_of_melee: {value: not engaged(actor), label: no foe in melee}
    cost: {half_actions: full_action}
    preference: if losing_heart(actor) then 86 else 0
    steps:
      - gone: {give: fled, to: actor}

  jump:
    label: Jump
    note: An Agility test, at the game master's difficulty. A pass lands on the spot, and a failure goes nowhere.
    inputs:
      difficulty:
        type: number
        between: [-modifier_limit, modifier_limit]
        default: 0
      x: {type: number, default: actor.x}
      y: {type: number, default: actor.y}
    requires:
      legs: {value: can_sprint(actor), label: to be standing on two good legs}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
      near_enough:
        label: a spot within a full move
        value: spot_within(actor, x, y, movement(actor.pace).full)
    cost: {half_actions: full_action}
    steps:
      - test:
          do: test(actor, agility, difficulty)
      - land:
          when: test.passed
          do: go_to(actor, x, y)

  stand_up:
    label: Stand up
    requires:
      down: {value: actor is prone, label: to be prone}
      able:
        label: freedom to act
        value: can_take(actor, half_action)
    cost: {half_actions: half_action}
    preference: 88
    steps:
      - rise: {clear: prone, from: actor}

  mount:
    label: Mount or dismount
    note: A rider moves at the steed's pace.
    requires:
      steed: {value: actor.steed is not none, label: a steed}
      standing: {value: actor is not prone, label: to be standing}
      able:
        label: freedom to act
        value: can_take(actor, half_action)
    cost: {half_actions: half_action}
    preference: if actor.steed is not none and actor is not mounted then 79 else 0
    steps:
      - saddle:
          when: actor is mounted
          steps:
            - get_down: {clear: mounted, from: actor}
          otherwise:
            - get_up: {give: mounted, to: actor}

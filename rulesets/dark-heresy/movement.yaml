# How far characters go, and what happens on the way. The actions are in movement-actions.yaml.

conditions:
  running: {label: Running, note: Harder to shoot and easier to strike until the character's next turn.}
  mounted: {label: Mounted}

sheets:
  character:
    pace:
      note: The row of the movement table. It is the Agility bonus, or the steed's, and is halved by a useless leg.
      value: >-
        if self is mounted and steed is not none then steed.agility_bonus
        else if self is useless_leg then ceil(agility_bonus / 2)
        else agility_bonus

tables:
  movement:
    label: Metres in a round
    note: Past an Agility bonus of 10, the table goes on in the same proportions.
    inputs:
      ab: {type: number, label: Agility bonus}
    columns: {half: number, full: number, charge: number, run: number}
    rows:
      0: {half: 0.5, full: 1, charge: 2, run: 3}
      1: {half: 1, full: 2, charge: 3, run: 6}
      2: {half: 2, full: 4, charge: 6, run: 12}
      3: {half: 3, full: 6, charge: 9, run: 18}
      4: {half: 4, full: 8, charge: 12, run: 24}
      5: {half: 5, full: 10, charge: 15, run: 30}
      6: {half: 6, full: 12, charge: 18, run: 36}
      7: {half: 7, full: 14, charge: 21, run: 42}
      8: {half: 8, full: 16, charge: 24, run: 48}
      9: {half: 9, full: 18, charge: 27, run: 54}
      10: {half: 10, full: 20, charge: 30, run: 60}
      11+: {half: ab, full: 2 * ab, charge: 3 * ab, run: 6 * ab}

  narrative_movement:
    label: Travel outside a fight
    note: A day is ten hours of walking.
    inputs:
      ab: {type: number, label: Agility bonus}
    columns: {metres_a_minute: number, km_an_hour: number, km_a_day: number}
    rows:
      0: {metres_a_minute: 12, km_an_hour: 0.75, km_a_day: 7}
      1: {metres_a_minute: 24, km_an_hour: 1.5, km_a_day: 15}
      2: {metres_a_minute: 48, km_an_hour: 3, km_a_day: 30}
      3: {metres_a_minute: 72, km_an_hour: 4, km_a_day: 40}
      4: {metres_a_minute: 96, km_an_hour: 6, km_a_day: 60}
      5: {metres_a_minute: 120, km_an_hour: 7, km_a_day: 70}
      6: {metres_a_minute: 144, km_an_hour: 9, km_a_day: 90}
      7: {metres_a_minute: 168, km_an_hour: 10, km_a_day: 100}
      8: {metres_a_minute: 192, km_an_hour: 12, km_a_day: 120}
      9: {metres_a_minute: 216, km_an_hour: 13, km_a_day: 130}
      10: {metres_a_minute: 240, km_an_hour: 14, km_a_day: 140}

formulas:
  stride:
    note: >-
      The change along one axis on the way to a goal, stopping a metre short of it. It is rounded to a whole metre,
      and rounded down if the move would otherwise be too long.
    inputs:
      along: number
      across: number
      limit: number
      gap:
        type: number
        default: max(1, ceil(sqrt(along * along + across * across)))
      metres:
        type: number
        default: min(limit, gap - 1)
      ahead: {type: number, default: round(along * metres / gap)}
      aside: {type: number, default: round(across * metres / gap)}
    value: >-
      if ahead * ahead + aside * aside <= metres * metres then ahead
      else if along * metres < 0 then ceil(along * metres / gap)
      else floor(along * metres / gap)

  x_toward:
    note: Negative metres lead away from the goal.
    inputs: {mover: character, goal: character, metres: number}
    value: if goal is none then mover.x else mover.x + stride(goal.x - mover.x, goal.y - mover.y, metres)

  y_toward:
    inputs: {mover: character, goal: character, metres: number}
    value: if goal is none then mover.y else mover.y + stride(goal.y - mover.y, goal.x - mover.x, metres)

  longest_move:
    inputs: {mover: character}
    value: >-
      if mover.half_actions >= full_action and can_take(mover, full_action) then movement(mover.pace).full
      else movement(mover.pace).half

  time_to_move:
    inputs: {mover: character, x: number, y: number}
    value: if spot_within(mover, x, y, movement(mover.pace).half) then half_action else full_action

  can_sprint:
    inputs: {mover: character}
    value: mover is not prone and (mover is not useless_leg or mover is mounted)

procedures:
  go_to:
    inputs:
      mover: character
      x: number
      y: number
      disengaging: {type: flag, default: no}
      shelter: {type: cover, default: none}
    steps:
      - going_nowhere:
          when: x = mover.x and y = mover.y
          stop: procedure
      - free_attacks:
          note: Each foe left behind in melee strikes once for free, unless the mover disengages.
          when: not disengaging
          for_each: foe in enemies_in_reach(mover)
          steps:
            - attack:
                when: not spot_within(foe, x, y, melee_reach) and can_take(foe, half_action) and not mover.out
                do: attack(foe, mover, parting)
                with: {weapon: foe.melee_weapon}
                say: "{foe} strikes as {mover} turns away."
      - cut_down:
          when: not alert(mover) or mover is prone
          stop: procedure
      - watchers: >-
          c for c in characters where c is on_overwatch and c.side != mover.side and watches_the_way(c, mover,
          x, y)
      - arrive:
          do: place(mover, x, y)
          say: "{mover} moves to ({x}, {y})."
      - take_shelter:
          when: shelter is not none
          set: mover.cover
          to: shelter
      - overwatch:
          for_each: watcher in watchers
          steps:
            - fire:
                when: can_take(watcher, half_action) and can_fire(watcher.wielded) and not mover.out
                do: fire_overwatch(watcher, mover)
      - settle:
          note: Cover at the end of a move is reached only after overwatch has fired, except in a tactical advance.
          when: shelter is none
          do: take_cover(mover)

  close_with:
    inputs: {mover: character, target: character}
    steps:
      - metres: ceil(distance(mover, target))
      - go:
          when: metres > melee_reach
          do: go_to(mover, x_toward(mover, target, metres), y_toward(mover, target, metres))
      - arrived: within(mover, target, melee_reach) and alert(mover) and mover is not prone and not target.out

  place:
    note: Changing place loses cover, a hiding place and any aim.
    inputs: {mover: character, x: number, y: number}
    steps:
      - set_x: {set: mover.x, to: x}
      - set_y: {set: mover.y, to: y}
      - leave_cover: {when: mover.cover is not none, set: mover.cover, to: none}
      - aim_lost: {when: mover.aim > 0, set: mover.aim, to: 0}
      - seen: {when: mover is hidden, clear: hidden, from: mover}

  take_cover:
    inputs: {mover: character}
    steps:
      - found: cover_beside(mover)
      - duck:
          when: found is not none
          set: mover.cover
          to: found
          say: "{mover} is behind cover: {found}."

  fall:
    inputs: {target: character}
    steps:
      - unseated: {when: target is mounted, clear: mounted, from: target}
      - down: {give: prone, to: target}

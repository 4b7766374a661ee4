# How far characters go, and what happens on the way. The actions are in movement-actions.yaml.

conditions:
  running:
    label: Running
    lasts: fight
    note: Harder to shoot and easier to strike until the character's next turn.
  mounted: {label: Mounted}

sheets:
  character:
    pace:
      note: The row of the movement table. It is the Agility bonus, or the steed's, and is halved by a useless leg.
      value: >-
        if self is mounted and steed is not none then steed.agility_bonus
        else if self is useless_leg then ceil(agility_bonus / 2)
        else agility_bonus
    advancing_to: {type: cover, lasts: fight, label: Cover that a tactical advance is heading for}

tables:
  movement:
    label: Metres in a round
    shown: yes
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

  place_to_reach:
    inputs: {mover: character, goal: character, metres: number}
    value: >-
      if goal is not none and metres > 0 and within(mover, goal, metres + 2) then place_beside(mover, goal, metres)
      else 0

  metres_to_go:
    note: With no room beside the goal, the mover stops short of its reach.
    inputs: {mover: character, goal: character, metres: number}
    value: >-
      if metres > 0 and within(mover, goal, metres + melee_reach + 1) and no_room_beside(mover, goal)
      then clamp(floor(distance(mover, goal)) - melee_reach - 1, 0, metres)
      else metres

  x_toward:
    note: A free place beside the goal if the move is long enough, else straight at it. Negative metres lead away.
    inputs:
      mover: character
      goal: character
      metres: number
      place: {type: number, default: "place_to_reach(mover, goal, metres)"}
    value: >-
      if goal is none then mover.x
      else if place > 0 then goal.x + around(place).x
      else mover.x + stride(goal.x - mover.x, goal.y - mover.y, metres_to_go(mover, goal, metres))

  y_toward:
    inputs:
      mover: character
      goal: character
      metres: number
      place: {type: number, default: "place_to_reach(mover, goal, metres)"}
    value: >-
      if goal is none then mover.y
      else if place > 0 then goal.y + around(place).y
      else mover.y + stride(goal.y - mover.y, goal.x - mover.x, metres_to_go(mover, goal, metres))

  paces_to:
    inputs: {mover: character, x: number, y: number}
    value: ceil(max(abs(x - mover.x), abs(y - mover.y)))

  part_way:
    note: Where a straight move has got to on one axis, after so many of its paces.
    inputs: {start: number, end: number, pace: number, paces: number}
    value: if pace >= paces then end else start + round((end - start) * pace / paces)

  leads_toward:
    inputs: {mover: character, step_x: number, step_y: number, x: number, y: number}
    value: (step_x - mover.x) * (x - mover.x) + (step_y - mover.y) * (y - mover.y) > 0

  longest_move:
    inputs: {mover: character}
    value: >-
      if mover.half_actions >= in_a_fight(full_action) and can_take(mover, full_action) then movement(mover.pace).full
      else movement(mover.pace).half

  time_to_move:
    inputs: {mover: character, x: number, y: number}
    value: if spot_within(mover, x, y, movement(mover.pace).half) then half_action else full_action

  can_sprint:
    inputs: {mover: character}
    value: mover is not prone and (mover is not useless_leg or mover is mounted)

  # Getting behind cover

  place_at:
    inputs: {mover: character, piece: cover}
    value: >-
      if spot_within(mover, piece.x, piece.y, longest_move(mover) + 2)
      then first(free_places(mover, piece.x, piece.y, longest_move(mover), 12)) else 0

  covers_to_reach:
    note: The pieces that one move would get the mover to. Those with no foe at them come first, then the nearest.
    inputs: {mover: character}
    value: >-
      c for c in scene.covers where c.points > 0 and not stands_at(mover, c) and place_at(mover, c) > 0
      order by count(foe for foe in enemies(mover) where stands_at(foe, c)), squared_gap(mover, c.x, c.y)

  time_to_reach:
    inputs:
      mover: character
      piece: cover
      place: {type: number, default: "place_at(mover, piece)"}
    value: time_to_move(mover, piece.x + around(place).x, piece.y + around(place).y)

  # Getting out of a melee

  is_clear:
    note: A free spot that no foe can reach.
    inputs: {mover: character, x: number, y: number}
    value: >-
      is_free(mover, x, y) and not any(c.side != mover.side for c in others_near(mover, x, y, melee_reach))

  metres_to_break_off:
    note: A half move, or just past the foe's reach if that is further.
    inputs: {mover: character, foe: character}
    value: >-
      if foe is none then movement(mover.pace).half
      else max(movement(mover.pace).half, floor(melee_reach - distance(mover, foe)) + 1)

  way_x:
    note: Ways 1 to 8 are one pace in each direction, 9 to 16 are two paces, and so on.
    inputs: {mover: character, way: number}
    value: mover.x + ceil(way / 8) * around((way - 1) mod 8 + 1).x

  way_y:
    inputs: {mover: character, way: number}
    value: mover.y + ceil(way / 8) * around((way - 1) mod 8 + 1).y

  way_out:
    note: The shortest way to a spot that no foe can reach, or 0 if there is none.
    inputs: {mover: character}
    value: >-
      first(way for way in range(1, 8 * (2 * ceil(melee_reach) + 1))
      where is_clear(mover, way_x(mover, way), way_y(mover, way))
      order by squared_gap(mover, way_x(mover, way), way_y(mover, way)))

  way_to_break_off:
    note: It is 0 when backing straight away from the foe leaves the melee.
    inputs:
      mover: character
      foe: character
      metres: {type: number, default: "-metres_to_break_off(mover, foe)"}
    value: if is_clear(mover, x_toward(mover, foe, metres), y_toward(mover, foe, metres)) then 0 else way_out(mover)

  can_break_off_to:
    inputs:
      mover: character
      foe: character
      x: number
      y: number
      way: {type: number, default: way_out(mover)}
    value: >-
      spot_within(mover, x, y, movement(mover.pace).half)
      or is_clear(mover, x, y) and (spot_within(mover, x, y, metres_to_break_off(mover, foe))
      or squared_gap(mover, x, y) <= squared_gap(mover, way_x(mover, way), way_y(mover, way)))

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
      - crowded:
          when: not is_free(mover, x, y)
          do: stop_short(mover, x, y)
      - end_x: if crowded.ran then crowded.spot_x else x
      - end_y: if crowded.ran then crowded.spot_y else y
      - no_room:
          when: end_x = mover.x and end_y = mover.y
          say: "{mover} finds no room to move."
          stop: procedure
      - free_attacks:
          note: Each foe left behind in melee strikes once for free, unless the mover disengages.
          when: use_free_attacks and not disengaging
          for_each: foe in enemies_in_reach(mover)
          steps:
            - attack:
                when: not spot_within(foe, end_x, end_y, melee_reach) and can_take(foe, half_action) and not mover.out
                do: attack(foe, mover, parting)
                with: {weapon: foe.melee_weapon}
                say: "{foe} strikes as {mover} turns away."
      - cut_down:
          when: not alert(mover) or mover is prone
          stop: procedure
      - from_x: mover.x
      - from_y: mover.y
      - paces: paces_to(mover, end_x, end_y)
      - watchers: >-
          c for c in characters where keeps_watch(c) and c.side != mover.side and watches_the_way(c, mover, end_x, end_y)
          order by first_metre_watched(c, mover, from_x, from_y, end_x, end_y, paces)
      - was_pinned: mover is pinned
      - halted: no
      - covered: 0
      - advancing: {when: shelter is not none, set: mover.advancing_to, to: shelter}
      - overwatch:
          note: Each watcher fires where the mover first moves within the arc. Pinned, stunned or felled, the mover stops.
          for_each: watcher in watchers
          steps:
            - seen_at: first_metre_watched(watcher, mover, from_x, from_y, end_x, end_y, paces)
            - never_seen: {when: halted and seen_at > covered, stop: loop}
            - step_in:
                when: seen_at > covered
                do: place(mover, part_way(from_x, end_x, seen_at, paces), part_way(from_y, end_y, seen_at, paces))
            - so_far:
                when: seen_at > covered
                set: covered
                to: seen_at
                say: "{mover} gets as far as ({mover.x}, {mover.y})."
            - fire:
                when: keeps_watch(watcher) and not mover.out
                do: fire_overwatch(watcher, mover)
            - halt:
                when: not alert(mover) or mover is prone or mover is pinned and not was_pinned
                set: halted
                to: yes
      - advanced: {when: shelter is not none, set: mover.advancing_to, to: none}
      - arrive:
          when: not halted
          do: place(mover, end_x, end_y)
          say: "{mover} moves to ({end_x}, {end_y})."
      - take_shelter:
          when: shelter is not none and not halted
          set: mover.cover
          to: shelter
      - settle:
          note: A piece on the field protects without this step, which only notes it on the sheet and tells of it.
          when: (shelter is none or halted) and not mover.out
          do: take_cover(mover)

  stop_short:
    note: The free spot nearest to one that is taken, along the way there and no further off.
    inputs: {mover: character, x: number, y: number}
    steps:
      - spot_x: mover.x
      - spot_y: mover.y
      - paces: paces_to(mover, x, y)
      - look_back:
          for_each: back in range(0, paces - 1)
          steps:
            - near_x: part_way(mover.x, x, paces - back, paces)
            - near_y: part_way(mover.y, y, paces - back, paces)
            - others: others_near(mover, near_x, near_y, 3)
            - places: >-
                n for n in range(0, 8)
                where squared_gap(mover, near_x + around(n).x, near_y + around(n).y) <= squared_gap(mover, x, y)
                and leads_toward(mover, near_x + around(n).x, near_y + around(n).y, x, y)
                and is_free(mover, near_x + around(n).x, near_y + around(n).y, others)
            - found:
                when: count(places) > 0
                steps:
                  - take_x: {set: spot_x, to: near_x + around(first(places)).x}
                  - take_y: {set: spot_y, to: near_y + around(first(places)).y}
                  - enough: {stop: loop}

  close_with:
    inputs:
      mover: character
      target: character
      limit: {type: number, default: "ceil(distance(mover, target)) + 2"}
    steps:
      - metres: ceil(distance(mover, target))
      - was_out: target.out
      - go:
          when: metres > melee_reach
          do: go_to(mover, x_toward(mover, target, limit), y_toward(mover, target, limit))
      - arrived: >-
          within(mover, target, melee_reach) and alert(mover) and mover is not prone and not go.halted
          and (was_out or not target.out)

  place:
    note: Changing place loses a hiding place, any aim, and cover that has no place on the field.
    inputs: {mover: character, x: number, y: number}
    steps:
      - set_x: {set: mover.x, to: x}
      - set_y: {set: mover.y, to: y}
      - leave_cover: {when: mover.cover is not none, set: mover.cover, to: none}
      - aim_lost: {when: mover.aim > 0, set: mover.aim, to: 0}
      - seen: {when: mover is hidden, clear: hidden, from: mover}
      - torn_apart:
          when: mover.grappling_with is not none and not grapple_holds(mover)
          do: end_grapple(mover)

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

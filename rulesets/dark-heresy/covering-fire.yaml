# Suppressing fire, overwatch, and the pinning that both cause.

settings:
  suppressing_arc: {value: 45, label: Angle that suppressing fire covers}
  suppressing_range: {value: 0.5, label: Suppressing fire carries this many times the weapon's range}
  overwatch_arc: {value: 45, label: Angle that overwatch covers}
  pinning_modifier: {value: -20, label: Willpower against pinning while under fire}
  unpinning_modifier: {value: +30, label: Willpower against pinning once the fire has stopped}

conditions:
  pinned:
    label: Pinned
    lasts: fight
    note: Half actions only, no overwatch, and a penalty to shoot. A new test comes at the end of each turn.
  under_fire: {label: Under fire, lasts: fight, quiet: yes, note: Shot at since the end of the character's last turn.}
  on_overwatch: {label: On overwatch, lasts: fight}

sheets:
  character:
    facing: {type: number, lasts: fight, label: Bearing watched, note: "In degrees. East is 0, and north is 90."}

formulas:
  bearing_to:
    inputs: {fighter: character, x: number, y: number}
    value: if x = fighter.x and y = fighter.y then 0 else angle(x - fighter.x, y - fighter.y)

  in_arc:
    inputs: {shooter: character, bearing: number, arc: number, metres: number, x: number, y: number}
    value: >-
      spot_within(shooter, x, y, metres)
      and 2 * abs((bearing_to(shooter, x, y) - bearing + 180) mod 360 - 180) <= arc

  watches:
    inputs: {watcher: character, x: number, y: number}
    value: in_arc(watcher, watcher.facing, overwatch_arc, watcher.wielded.range * maximum_range, x, y)

  keeps_watch:
    inputs: {watcher: character}
    value: >-
      watcher is on_overwatch and can_take(watcher, full_action)
      and watcher.wielded.full_auto > 0 and can_fire(watcher.wielded)

  first_metre_watched:
    note: The first metre of a straight move that is in the watcher's arc and has room to stand, or else 0.
    inputs:
      watcher: character
      mover: character
      from_x: number
      from_y: number
      x: number
      y: number
      metres: number
    value: >-
      first(n for n in range(1, metres)
      where watches(watcher, part_way(from_x, x, n, metres), part_way(from_y, y, n, metres))
      and is_free(mover, part_way(from_x, x, n, metres), part_way(from_y, y, n, metres)))

  watches_the_way:
    note: Whether any metre of a straight move to this spot is in the watcher's arc.
    inputs:
      watcher: character
      mover: character
      x: number
      y: number
      metres:
        type: number
        default: paces_to(mover, x, y)
    value: first_metre_watched(watcher, mover, mover.x, mover.y, x, y, metres) > 0

procedures:
  test_pinning:
    inputs: {target: character}
    steps:
      - past_fear: {when: target.out, stop: procedure}
      - shot_at: {give: under_fire, to: target, for: 1, timer: turn_end}
      - test:
          when: use_pinning and target is not pinned
          do: test(target, willpower, pinning_modifier)
      - pin:
          when: test.ran and not test.passed
          give: pinned
          to: target
      - states:
          when: pin
          do: check_states(target)

  shake_off_pinning:
    inputs: {target: character}
    steps:
      - test:
          do: test(target, willpower, if target is under_fire then pinning_modifier else unpinning_modifier)
          say: "{target} tries to rally."
      - rally:
          when: test.passed
          clear: pinned
          from: target

  fire_overwatch:
    inputs: {watcher: character, target: character}
    steps:
      - spent: {clear: on_overwatch, from: watcher}
      - attack:
          do: attack(watcher, target, full_auto)
          say: "{watcher} was waiting for this, and opens fire on {target}."
      - pinning:
          when: not target.out
          do: test_pinning(target)

actions:
  suppressing_fire:
    label: Suppressing fire
    note: >-
      Sprays an area with fire, to pin down those in it. Sweeps an arc centred on the target, out to half range.
      Everybody in it, friend or foe, tests against pinning whatever the roll. A pass hits one of them at random,
      and each extra hit takes a new one while there is one.
    inputs:
      target:
        type: character
        options: enemies_within(actor, actor.wielded.range * suppressing_range)
    requires:
      full_auto: {value: actor.wielded.full_auto > 0, label: a weapon that fires on full auto}
      loaded: {value: can_fire(actor.wielded), label: a loaded weapon that is not jammed}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
    cost: {half_actions: in_a_fight(full_action), attacks: in_a_fight(1)}
    preference: >-
      if actor.tactics = covering and target is not pinned and worth_pinning(actor) and spares_friends(actor, target)
      then 65 else 0
    steps:
      - bearing: bearing_to(actor, target.x, target.y)
      - metres: actor.wielded.range * suppressing_range
      - caught:
          value: >-
            c for c in near(actor, metres) where c = target
            or (not within(actor, c, 0) and in_arc(actor, bearing, suppressing_arc, metres, c.x, c.y))
          say: The fire sweeps over {caught}.
      - test:
          do: roll_to_hit(actor, target, suppressing, actor.wielded)
      - unhit: caught
      - draws:
          repeat: test.hits
          steps:
            - victim:
                label: Who is hit
                value: if count(unhit) = 1 then first(unhit) else unhit[(1)d(count(unhit))]
            - drawn: {subtract: victim, from: unhit}
            - all_hit: {when: count(unhit) = 0, set: unhit, to: caught}
      - each_victim:
          for_each: victim in caught
          steps:
            - hits: count(c for c in draws.victim where c = victim)
            - strike:
                when: hits > 0
                do: land_hits(actor, victim, suppressing, actor.wielded, hits, test.roll, test.needed)
            - pinning:
                when: not victim.out
                do: test_pinning(victim)
      - finish:
          do: finish_attack(actor)

  overwatch:
    label: Overwatch
    note: >-
      Watches an arc, ready to fire on the first foe who moves there. A full action, and the turn's attack. The
      first foe to move in the arc draws a full-auto burst on the spot, tests against pinning, and stops there if
      pinned. It lasts until it fires, or until the watcher's next turn.
    inputs:
      toward: {type: character, default: nearest_enemy(actor)}
      bearing:
        type: number
        default: if toward is none then actor.facing else bearing_to(actor, toward.x, toward.y)
    requires:
      full_auto: {value: actor.wielded.full_auto > 0, label: a weapon that fires on full auto}
      loaded: {value: can_fire(actor.wielded), label: a loaded weapon that is not jammed}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
    cost: {half_actions: in_a_fight(full_action), attacks: in_a_fight(1)}
    preference: if actor.tactics = watchful and expects_a_rush(actor) then 65 else 0
    steps:
      - face:
          set: actor.facing
          to: bearing
          say: "{actor} watches the ground at a bearing of {bearing}°."
      - watch: {give: on_overwatch, to: actor, for: 1, timer: turn_start}

# How characters choose on automatic. Nothing here binds a player.
#
# Of the actions allowed, the one with the highest `preference` is taken, against the nearest enemy:
#   90     fight on in a grapple
#   79-88  get ready: stand up, flee, draw, clear a jam, reload, mount
#   72     get behind cover that is one move away, if the foe has a gun
#   70-71  close in, if an attack from here is hopeless
#   66     stun or grapple a foe that no weapon can hurt
#   65     the favourite move of the character's tactics
#   60-62  bursts and multiple attacks
#   50-55  aim, then a standard attack
#   45     charge
#   20-21  walk or run toward a melee

settings:
  hopeless_shot: {value: 10, label: "On automatic, close in rather than shoot at a chance below this"}
  feeble_bite: {value: 3, label: "On automatic, look for a better weapon when the best hit deals no more than this"}

words:
  tactics:
    plain: {note: Uses the best ordinary attack.}
    reckless: {note: Attacks all out.}
    careful: {note: Makes guarded attacks.}
    tricky: {note: "Feints, then strikes."}
    subduing: {note: Tries to stun.}
    wrestling: {note: Grapples.}
    covering:
      note: Lays down suppressing fire while the nearest foe is unhurt and free to move, if no friend is in the way.
    watchful: {note: Stays on overwatch while the nearest foe has yet to close in.}
    cowardly: {note: Flees once heavily wounded.}

sheets:
  character:
    tactics: {type: tactics, default: plain, label: Tactics on automatic}

formulas:
  quarry:
    note: The nearest enemy, or the next nearest if there is no room left around that one.
    inputs:
      fighter: character
      foe: {type: character, default: nearest_enemy(fighter)}
    value: if foe is not none and hemmed_in(fighter, foe) then next_quarry(fighter) else foe

  next_quarry:
    inputs:
      fighter: character
      foes: {type: list of character, default: "(c for c in enemies(fighter) order by squared_distance(fighter, c))"}
    value: first((foes[n] for n in range(2, min(count(foes), 4)) where not hemmed_in(fighter, foes[n])) + [foes[1]])

  hemmed_in:
    inputs: {fighter: character, foe: character}
    value: >-
      fighter.wielded is melee and count(characters) > most_around_a_foe + 1 and not within(fighter, foe, melee_reach)
      and no_room_beside(fighter, foe)

  only_the_senseless:
    note: The only foes that the fighter could attack from here are unconscious.
    inputs: {fighter: character}
    value: >-
      any(c is unconscious for c in characters)
      and count(if fighter.wielded is melee then enemies_in_reach(fighter) else enemies_in_range(fighter)) = 0

  bite:
    note: About the most that one hit deals, without Fury, through the thinner of the foe's body and arm armour.
    inputs:
      fighter: character
      weapon: weapon
      foe: character
      usual: {type: number, default: floor(average(weapon.damage))}
    value: >-
      usual + (if usual < 5 then 2 else 5) + (if weapon is melee then fighter.strength_bonus else 0)
      - max(0, min(armour_against(foe, body, weapon), armour_against(foe, right_arm, weapon)) - weapon.penetration)
      - foe.toughness_bonus

  punch:
    note: A rough measure of the harm that a weapon does in a round, to compare it with another.
    inputs:
      fighter: character
      weapon: weapon
      foe: character
      most: {type: number, default: "max(0, bite(fighter, weapon, foe))"}
    value: >-
      most * (most + 1) * (if weapon is melee
      then fighter.weapon_skill * (if fighter is swift_attack or fighter is lightning_attack then 2 else 1)
      else fighter.ballistic_skill * (if weapon.full_auto > 0 then 4 else if weapon.semi_auto > 0 then 2 else 1))

  outclasses:
    inputs: {fighter: character, weapon: weapon, other: weapon, foe: character}
    value: punch(fighter, weapon, foe) > 2 * punch(fighter, other, foe)

  harmless:
    note: Only Righteous Fury would get the weapon in hand through this foe's armour and Toughness.
    inputs: {fighter: character, foe: character}
    value: foe is not none and bite(fighter, fighter.wielded, foe) <= 0

  walled_off:
    note: The foe's cover is worth going round. A shooter stays to wear it down, unless that would take too long.
    inputs:
      fighter: character
      foe: character
      points: {type: number, default: "cover_at(foe, body, fighter)"}
    value: points > 0 and (fighter.wielded is melee or points >= bite(fighter, fighter.wielded, foe) + 3)

  expects_a_rush:
    inputs:
      watcher: character
      foe: {type: character, default: nearest_enemy(watcher)}
    value: foe is not none and foe.wielded is melee and not engaged(foe)

  worth_pinning:
    inputs:
      shooter: character
      foe: {type: character, default: nearest_enemy(shooter)}
    value: use_pinning and foe is not none and foe is not pinned and foe.damage = 0 and not engaged(foe)

  spares_friends:
    inputs: {shooter: character, target: character}
    value: >-
      not any(in_arc(shooter, bearing_to(shooter, target.x, target.y), suppressing_arc,
      shooter.wielded.range * suppressing_range, c.x, c.y) and not within(shooter, c, 0) for c in allies(shooter))

  poor_shot:
    inputs:
      shooter: character
      foe: {type: character, default: nearest_enemy(shooter)}
    value: >-
      foe is not none and not within(shooter, foe, min(point_blank_metres, shooter.wielded.range))
      and (not within(shooter, foe, shooter.wielded.range * long_range)
      or shooter.ballistic_skill + to_hit(shooter, foe) < hopeless_shot and shooter is not pinned)

  wants_cover:
    note: A shooter in the open makes for near cover that no foe holds, if the shot from there is still a fair one.
    inputs: {shooter: character}
    value: >-
      shooter.half_actions > 0 and shooter.wielded is not melee and not in_cover(shooter) and not engaged(shooter)
      and any(c.wielded is not melee for c in enemies(shooter))
      and worth_reaching(shooter, first(covers_to_reach(shooter)), nearest_enemy(shooter))

  worth_reaching:
    inputs: {shooter: character, piece: cover, foe: character}
    value: >-
      piece is not none and not any(stands_at(c, piece) for c in enemies(shooter))
      and spot_within(foe, piece.x, piece.y, shooter.wielded.range * long_range - melee_reach)
      and not harmless(shooter, foe) and not walled_off(shooter, foe)
      and (shooter is pinned or shooter.ballistic_skill + to_hit(shooter, foe) >= hopeless_shot + 10)

  can_get_closer:
    inputs:
      fighter: character
      foe: character
      metres: {type: number, default: longest_move(fighter)}
    value: >-
      not within(fighter, foe, melee_reach + 2)
      or x_toward(fighter, foe, metres) != fighter.x or y_toward(fighter, foe, metres) != fighter.y

  may_close_in:
    inputs: {fighter: character}
    value: fighter.half_actions > 0 and (fighter.attacks > 0 or fighter.wielded is melee)

  urge_to_close_in:
    inputs:
      fighter: character
      foe: {type: character, default: if may_close_in(fighter) then quarry(fighter) else none}
    value: >-
      if foe is none then 0
      else if within(fighter, foe, melee_reach)
      then (if fighter.attacks > 0 and walled_off(fighter, foe) and can_get_closer(fighter, foe) then 70 else 0)
      else if fighter.wielded is melee then (if engaged(fighter) or not can_get_closer(fighter, foe) then 0 else 20)
      else if (poor_shot(fighter, foe) or walled_off(fighter, foe) or harmless(fighter, foe))
      and can_get_closer(fighter, foe) then 70
      else 0

  worth_charging:
    inputs:
      fighter: character
      foe: {type: character, default: quarry(fighter)}
    value: >-
      foe is not none and within(fighter, foe, charge_reach(fighter))
      and (within(fighter, foe, melee_reach) or place_beside(fighter, foe, charge_reach(fighter)) > 0)

  stun_edge:
    note: What a stunning blow adds to its die, less what the foe adds to theirs.
    inputs: {fighter: character, foe: character}
    value: fighter.strength_bonus - foe.toughness_bonus - armour_at(foe, head)

  urge_to_stun:
    inputs:
      fighter: character
      foe: {type: character, default: first(enemies_in_reach(fighter))}
    value: >-
      if foe is none then 0
      else if fighter.tactics = subduing and stun_edge(fighter, foe) >= -5 then 65
      else if harmless(fighter, foe)
      and (in_a_grapple(foe) or stun_edge(fighter, foe) >= (if fighter is takedown then -2 else 2)) then 66
      else 0

  urge_to_grapple:
    note: A hold tires a foe whatever the armour, so it is the last resort of those whose blows do nothing.
    inputs: {fighter: character}
    value: >-
      if harmless(fighter, first(enemies_in_reach(fighter))) then 66
      else if fighter.tactics = wrestling then 65
      else 0

  urge_to_run:
    note: Running beats walking when a walk would not bring the nearest enemy within a charge.
    inputs:
      fighter: character
      urge: {type: number, default: if fighter.half_actions < full_action then 0 else urge_to_close_in(fighter)}
    value: >-
      if urge > 0 and count(enemies_within(fighter, movement(fighter.pace).full + movement(fighter.pace).charge)) = 0
      then urge + 1 else 0

  worth_aiming:
    inputs: {fighter: character}
    value: >-
      fighter.half_actions >= full_action and fighter.attacks > 0 and fighter.aim = 0
      and (if fighter.wielded is melee then engaged(fighter) else can_fire(fighter.wielded))

  worth_drawing:
    note: >-
      Anything beats bare hands, and a blade beats a gun that is empty or jammed once a foe is in reach. A far
      better weapon is drawn when the one in hand barely hurts, or when it is a gun and no foe is close.
    inputs: {fighter: character, weapon: weapon}
    value: >-
      weapon is not unarmed and fighter.half_actions > 0
      and (fighter.wielded is unarmed and (weapon is melee or can_fire(weapon))
      or better_against(fighter, weapon, nearest_enemy(fighter)))

  better_against:
    inputs: {fighter: character, weapon: weapon, foe: character}
    value: >-
      if foe is none then no
      else if weapon is melee and fighter.wielded is not melee and not can_fire(fighter.wielded)
      and within(fighter, foe, melee_reach)
      then bite(fighter, weapon, foe) > feeble_bite or not outclasses(fighter, fighter.wielded, weapon, foe)
      else (bite(fighter, fighter.wielded, foe) <= feeble_bite
      or weapon is not melee and fighter.wielded is melee and fighter.tactics = plain
      and not within(fighter, foe, charge_reach(fighter)))
      and outclasses(fighter, weapon, fighter.wielded, foe)

  losing_heart:
    inputs: {fighter: character}
    value: fighter.tactics = cowardly and (fighter.injury = heavily_wounded or fighter.injury = critically_wounded)

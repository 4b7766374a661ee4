house_rule: Armoury
about: Weapon classes and qualities, guns with no single shot, grenades, flamers and catching fire.
extends: dark-heresy

# The rules come under add, insert and change, each in the same order of topics:
#   classes, qualities, blasts and throwing, flames, tactics.
# The examples and the French follow them.

add:
  # ---- Classes, and weapons as the books print them

  settings.longest_throw: {value: 20, label: "With no class given, a blast weapon of at most this range is thrown"}

  words.weapon_class: [melee, thrown, pistol, basic, heavy]

  sheets.weapon.class:
    type: weapon_class
    default: >-
      if melee in tags then melee
      else if strength_range > 0 or blast > 0 and range <= longest_throw then thrown
      else basic
    notations:  # the game knows a melee weapon by its quality, which in turn gives the class
      melee: {as: melee, sets: {tags: [melee]}}
      in_french: {as: corps à corps, sets: {tags: [melee]}}
  sheets.weapon.single_shot: {type: flag, default: yes, label: Fires single shots}
  sheets.weapon.blast: {type: number, min: 0, label: Blast in metres, units: {m: 1}}
  sheets.weapon.strength_range: {type: number, min: 0, label: Range in Strength bonuses}

  sheets.weapon.semi_auto.notations.bursts_only: {as: "-/{semi_auto}/{full_auto}", sets: {single_shot: no}}
  sheets.weapon.semi_auto.notations.in_french: "C/{semi_auto}/{full_auto}"
  sheets.weapon.range.notations: {by_strength: "SBx{strength_range}", in_french: "BFx{strength_range}"}
  sheets.weapon.tags.notations: {blast: "Blast({blast})", in_french: "Explosion({blast})"}

  checks.weapon.class_fits:
    value: (class = melee) = (self is melee)
    say: "{self} is of the class {class}, and its qualities say otherwise"
    note: The class melee and the quality melee go together. Give the weapon both, or neither.
  checks.weapon.fires_somehow:
    when: self is not melee
    value: single_shot or semi_auto > 0 or full_auto > 0
    say: "{self} has no single shot and no burst, so it can't fire"
    note: "Write its rate of fire, as in rof: S/-/-."

  catalog.weapon.laspistol.class: pistol
  catalog.weapon.autopistol.class: pistol
  catalog.weapon.revolver:
    {class: pistol, damage: 1d10+3 I, range: 30m, clip: 6, reload: 2Full, tags: [solid_shot, reliable]}
  catalog.weapon.dart_pistol: {class: pistol, damage: 1d10 R, range: 30m, clip: 6, tags: [accurate, toxic]}
  catalog.weapon.shotgun: {damage: 1d10+4 I, range: 30m, clip: 8, reload: 2Full, tags: [solid_shot, scatter]}
  catalog.weapon.hunting_rifle: {damage: 1d10+3 I, range: 150m, clip: 5, tags: [solid_shot, accurate]}
  catalog.weapon.musket:
    {damage: 1d10+2 I, range: 30m, clip: 1, reload: 5Full, tags: [primitive, inaccurate, unreliable]}
  catalog.weapon.heavy_stubber:
    {class: heavy, damage: 1d10+4 I, pen: 3, range: 120m, rof: -/-/10, clip: 200, reload: 2Full, tags: [solid_shot]}
  catalog.weapon.flamer: {damage: 1d10+4 E, pen: 3, range: 20m, clip: 3, reload: 2Full, tags: [flame]}
  catalog.weapon.frag_grenade: {class: thrown, damage: 2d10 X, range: SBx3, blast: 4}
  catalog.weapon.krak_grenade: {class: thrown, damage: 2d10+4 X, pen: 6, range: SBx3}
  catalog.weapon.sabre: {damage: 1d10 R, tags: [melee, primitive, balanced]}
  catalog.weapon.axe: {damage: 1d10+1 R, tags: [melee, primitive, unbalanced]}
  catalog.weapon.flail: {damage: 1d10+2 I, tags: [melee, primitive, flexible, unwieldy]}
  catalog.weapon.shield: {damage: 1d5 I, tags: [melee, primitive, defensive]}
  catalog.weapon.chain_axe: {damage: 1d10+4 R, pen: 2, tags: [melee, chain_blade, tearing]}
  catalog.weapon.shock_baton: {damage: 1d10 I, tags: [melee, shocking]}

  # ---- Qualities

  settings.accurate_modifier: {value: +10, label: Aimed attack with an accurate weapon}
  settings.accurate_damage: {value: 1d10, label: Extra damage of an accurate shot}
  settings.accurate_degrees: {value: 2, label: Degrees for each extra roll of an accurate shot}
  settings.accurate_most_rolls: {value: 2, label: Most extra rolls of an accurate shot}
  settings.balanced_modifier: {value: +10, label: Parrying with a balanced weapon}
  settings.unbalanced_modifier: {value: -10, label: Parrying with an unbalanced weapon}
  settings.defensive_parry_modifier: {value: +15, label: Parrying with a defensive weapon}
  settings.defensive_attack_modifier: {value: -10, label: Attacking with a defensive weapon}
  settings.tearing_dice: {value: 1, label: Dice that a tearing weapon adds and drops}
  settings.reliable_die: {value: 1d10, label: Die rolled when a reliable weapon would jam}
  settings.reliable_jams_on: {value: 10, label: Lowest roll of that die on which the jam stands}
  settings.unreliable_jams_on: {value: 91, label: Lowest roll that jams an unreliable weapon}
  settings.scatter_degrees_per_hit: {value: 2, label: Degrees for each extra hit of scatter at point blank}
  settings.scatter_armour_factor: {value: 2, label: What armour is multiplied by against scatter from afar}
  settings.shocking_modifier: {value: +10, label: "Toughness against a shock, for each point of armour"}
  settings.shocking_rounds: {value: 0.5, label: "Rounds that a shock stuns, for each point of damage"}
  settings.toxic_modifier: {value: -5, label: "Toughness against a toxin, for each point of damage"}
  settings.toxic_damage: {value: 1d10, label: Damage of a toxin}

  words.quality:
    accurate: {note: "Better when aimed. An aimed single shot from a basic weapon also deals more, by its degrees."}
    inaccurate: {note: Aiming gives nothing.}
    balanced: {note: Parries better.}
    unbalanced: {note: Parries worse.}
    defensive: {note: "Parries much better, and hits less often."}
    unwieldy: {note: Can't parry.}
    flexible: {note: Can't be parried.}
    tearing: {note: "Rolls one more damage die, and drops the lowest."}
    reliable: {note: Most of its jams are plain misses.}
    unreliable: {note: Jams more often.}
    scatter: {note: "More hits at point blank. At long range and beyond, armour counts for more."}
    shocking: {note: Whoever it wounds tests Toughness or is stunned.}
    toxic: {note: Whoever it wounds tests Toughness or takes damage that nothing soaks.}
    flame: {note: "Fills a cone with no roll to hit, ignores cover, and sets people on fire."}

  formulas.aimed:
    inputs: {attacker: character, weapon: weapon, kind: attack_kind}
    value: kind = standard and attacker.aim > 0 and weapon is not inaccurate
  formulas.jams_early:
    inputs: {weapon: weapon, roll: number}
    value: use_jams and weapon is unreliable and roll >= unreliable_jams_on
  formulas.band_of:
    inputs: {shooter: character, target: character, weapon: weapon}
    value: if weapon is melee then none else range_band(distance(shooter, target), range_of(shooter, weapon))

  modifiers.to_hit.rows.accurate:
    label: Accurate weapon
    when: weapon is accurate and aimed(attacker, weapon, kind)
    value: accurate_modifier
  modifiers.to_hit.rows.defensive:
    {when: weapon is defensive, value: defensive_attack_modifier, label: Defensive weapon}
  modifiers.to_parry.rows.balanced:
    {when: defender.wielded is balanced, value: balanced_modifier, label: Balanced weapon}
  modifiers.to_parry.rows.unbalanced:
    {when: defender.wielded is unbalanced, value: unbalanced_modifier, label: Unbalanced weapon}
  modifiers.to_parry.rows.defensive:
    {when: defender.wielded is defensive, value: defensive_parry_modifier, label: Defensive weapon}

  procedures.suffer_shock:
    note: The damage is what got through. The rounds are rounded up.
    inputs: {target: character, amount: number, location: location}
    steps:
      - test:
          do: test(target, toughness, shocking_modifier * armour_at(target, location))
          say: A shock runs through {target}.
      - daze:
          when: not test.passed
          give: stunned
          to: target
          for: turn_ends_to_lose(target, ceil(amount * shocking_rounds))
          timer: turn_end
      - states: check_states(target)

  procedures.suffer_toxin:
    inputs: {target: character, amount: number, location: location}
    steps:
      - test:
          do: test(target, toughness, toxic_modifier * amount)
          say: "{target} is poisoned."
      - injury:
          when: not test.passed
          do: take_damage(target, roll(toxic_damage), location)

  # ---- Blasts and throwing

  settings.throw_range: {value: 3, label: A thrown weapon with no range goes this many times the Strength bonus}
  settings.stray_metres: {value: 1d5, label: Metres by which a thrown miss lands off}

  sheets.character.grenades:
    label: Weapons left to throw
    value: sum(w.ammo for w in [wielded] + carried where w.class = thrown)

  tables.stray:
    label: Where a thrown miss lands
    note: The ten faces of the die go round the compass, from east by way of north. Each row is one metre.
    inputs: {face: number}
    columns: {x: number, y: number}
    rows:
      1: {x: 1, y: 0}
      2: {x: 0.8, y: 0.6}
      3: {x: 0.28, y: 0.96}
      4: {x: -0.28, y: 0.96}
      5: {x: -0.8, y: 0.6}
      6: {x: -1, y: 0}
      7: {x: -0.8, y: -0.6}
      8: {x: -0.28, y: -0.96}
      9: {x: 0.28, y: -0.96}
      10: {x: 0.8, y: -0.6}

  formulas.no_roll:
    note: It stands for the attack roll of a hit that had none. Such a hit has no degrees and no Righteous Fury.
    value: -1
  formulas.beyond_harm:
    inputs: {fighter: character}
    value: fighter is dead or fighter is fled
  formulas.range_of:
    inputs: {shooter: character, weapon: weapon}
    value: >-
      if weapon.class != thrown or weapon.range > 0 and weapon.strength_range = 0 then weapon.range
      else shooter.strength_bonus * (if weapon.strength_range > 0 then weapon.strength_range else throw_range)
  formulas.reach_of:
    note: The furthest that the weapon can attack. A flame stops at its range.
    inputs: {attacker: character, weapon: weapon}
    value: >-
      if weapon is melee then melee_reach
      else if weapon is flame then weapon.range
      else range_of(attacker, weapon) * maximum_range
  formulas.within_blast:
    inputs: {x: number, y: number, metres: number}
    value: c for c in characters where spot_within(c, x, y, metres) and not beyond_harm(c)
  formulas.time_to_draw:
    inputs: {fighter: character, weapon: weapon}
    value: if weapon = fighter.wielded then 0 else half_action

  procedures.explode:
    note: >-
      Friends are hit too, each on a location and for damage of their own. Only those within their Agility bonus
      of the edge, in metres, may dodge.
    inputs:
      attacker: character
      weapon: weapon
      x: number
      y: number
      already_hit: {type: character, default: none}
    steps:
      - caught: c for c in within_blast(x, y, weapon.blast) where c != already_hit
      - boom: {when: count(caught) > 0, say: "The blast catches {caught}."}
      - each_victim:
          for_each: victim in caught
          steps:
            - near_the_edge: weapon.blast - sqrt(squared_gap(victim, x, y)) <= victim.agility_bonus
            - reaction:
                when: near_the_edge and can_react(victim)
                do: react(victim, weapon, attacker, [dodge])
            - hit:
                when: reaction.avoided = 0
                do: take_hit(attacker, victim, weapon, if use_hit_locations then locations(1d100) else body, no_roll, no_roll)
            - states: check_states(victim)

  procedures.go_astray:
    inputs: {thrower: character, target: character, weapon: weapon}
    steps:
      - metres: {value: roll(stray_metres), label: Metres off}
      - way: {value: stray(1d10), label: Direction}
      - x: target.x + way.x * metres
      - y: target.y + way.y * metres
      - blast:
          do: explode(thrower, weapon, x, y)
          say: "{weapon} lands {metres} m off, at ({x}, {y})."

  procedures.use_up:
    inputs: {thrower: character, weapon: weapon}
    steps:
      - from_the_belt: {when: weapon.ammo = 0 and weapon in thrower.carried, subtract: weapon, from: thrower.carried}
      - from_the_hand: {when: weapon.ammo = 0 and weapon = thrower.weapon, set: thrower.weapon, to: thrower.bare_hands}
      - left: {say: "{thrower} has {thrower.grenades} left to throw."}

  actions.throw:
    label: Throw
    note: >-
      Throws a weapon or a grenade. It takes a half action, and another to draw what is not in hand. The weapon in
      hand stays there.
    inputs:
      target:
        type: character
        options: enemies_within(actor, longest_reach(actor)) + senseless_within(actor, longest_reach(actor))
      missile:
        type: weapon
        options: missiles_of(actor)
        default: first(missiles_of(actor))
    requires:
      something: {value: actor.grenades > 0, label: something to throw}
      near_enough: {value: "within(actor, target, reach_of(actor, missile))", label: a target within a throw}
      able:
        label: freedom to act
        value: can_take(actor, half_action)
    cost:
      half_actions: in_a_fight(half_action + time_to_draw(actor, missile))
      attacks: in_a_fight(1)
    preference: urge_to_throw(actor, missile, target)
    steps:
      - aim_lost: {when: missile != actor.wielded, set: actor.aim, to: 0}
      - attack:
          do: attack(actor, target)
          with: {weapon: missile}

  formulas.missiles_of:
    inputs: {thrower: character}
    value: w for w in [thrower.wielded] + thrower.carried where w.class = thrown and can_fire(w)
  formulas.longest_reach:
    inputs: {thrower: character}
    value: max(reach_of(thrower, w) for w in missiles_of(thrower))

  actions.standard_attack.requires.single_shot:
    label: a weapon that fires single shots
    value: actor.wielded.single_shot or actor.wielded is melee
  actions.reload.requires.not_thrown: {value: actor.wielded.class != thrown, label: a weapon that is not thrown}

  # ---- Flames

  settings.flame_arc: {value: 30, label: Angle of a flame's cone}
  settings.untrained_flame_modifier: {value: +20, label: Agility against a flame in untrained hands}
  settings.burning_damage: {value: 1d10, label: Damage of a round on fire}
  settings.burning_fatigue: {value: 1, label: Fatigue from a round on fire}
  settings.put_out_modifier: {value: -20, label: Agility to put out a fire}

  conditions.burning:
    label: Burning
    lasts: fight
    note: At the end of each round, damage that ignores armour, and fatigue. It goes on until it is put out.

  formulas.sprays:
    inputs: {weapon: weapon}
    value: weapon is flame and weapon is not melee
  formulas.within_cone:
    inputs:
      shooter: character
      weapon: weapon
      target: character
      bearing: {type: number, default: "bearing_to(shooter, target.x, target.y)"}
    value: >-
      c for c in characters where not beyond_harm(c) and (c = target
      or not within(shooter, c, 0) and in_arc(shooter, bearing, flame_arc, weapon.range, c.x, c.y))

  procedures.spray_flames:
    note: The Agility test stands in for a dodge, and costs no reaction. The unconscious get none. A flame never jams.
    inputs: {attacker: character, target: character, weapon: weapon, kind: attack_kind}
    steps:
      - fuel: {when: use_ammunition, subtract: "rate_of_fire(weapon, kind)", from: weapon.ammo}
      - caught:
          value: within_cone(attacker, weapon, target)
          say: The flames sweep over {caught}.
      - clumsy: any(q in weapon.tags for q in attacker.untrained_with)
      - each_victim:
          for_each: victim in caught
          steps:
            - test:
                when: not victim.out
                do: test(victim, agility, if clumsy then untrained_flame_modifier else 0)
            - hit:
                when: not test.passed
                do: take_hit(attacker, victim, weapon, body, no_roll, no_roll, kind)
            - keep_pinned: {when: victim is pinned, give: under_fire, to: victim, for: 1, timer: turn_end}
            - states: check_states(victim)
      - finish: finish_attack(attacker)

  procedures.catch_fire:
    note: Any hit by a flame can set fire, even one that does no damage.
    inputs: {target: character}
    steps:
      - test:
          when: not target.out
          do: test(target, agility)
          say: "{target} may catch fire."
      - alight: {when: not test.passed, give: burning, to: target}

  procedures.burn:
    note: It is a hit to the body that goes through any armour. Toughness still soaks it.
    inputs: {target: character}
    steps:
      - hit:
          do: take_hit(target, target)
          with:
            weapon: {damage: burning_damage, damage_type: energy, penetration: "armour_at(target, body)"}
            location: body
            attack_roll: no_roll
            needed: no_roll
          say: "{target} burns."
      - tire: {when: not beyond_harm(target), do: "gain_fatigue(target, burning_fatigue)"}
      - states: check_states(target)

  actions.put_out_fire:
    label: Put out a fire
    note: An Agility test, to put out oneself or somebody in reach.
    inputs:
      victim:
        type: character
        options: c for c in characters where c is burning and within(actor, c, melee_reach)
        default: actor
    requires:
      fire: {value: victim is burning, label: somebody on fire}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
    cost: {half_actions: in_a_fight(full_action)}
    preference: urge_to_put_out(actor, victim)
    steps:
      - test: test(actor, agility, put_out_modifier)
      - smother: {when: test.passed, clear: burning, from: victim}

  # ---- Tactics on automatic. The scale of preferences is in the game's tactics.yaml.

  settings.crowd_size: {value: 2, label: "On automatic, this many foes are worth a grenade or a flamer"}
  settings.friend_margin: {value: 5, label: "On automatic, metres kept between a thrown blast and any friend"}
  settings.own_margin: {value: 2, label: "On automatic, metres kept between a thrown blast and the thrower"}
  settings.worth_helping: {value: 15, label: "On automatic, put out a friend's fire with at least this chance"}

  formulas.hits_an_area:
    inputs: {weapon: weapon}
    value: (weapon.blast > 0 or weapon is flame) and weapon is not melee
  formulas.struck_by:
    inputs: {attacker: character, weapon: weapon, target: character}
    value: >-
      if sprays(weapon) then within_cone(attacker, weapon, target) else within_blast(target.x, target.y, weapon.blast)
  formulas.risks_a_friend:
    inputs: {attacker: character, weapon: weapon, target: character}
    value: >-
      if weapon.class = thrown and weapon.blast > 0
      then within(attacker, target, weapon.blast + own_margin)
      or any(c.side = attacker.side and c != attacker for c in within_blast(target.x, target.y, weapon.blast + friend_margin))
      else hits_an_area(weapon) and any(c.side = attacker.side for c in struck_by(attacker, weapon, target))
  formulas.haul:
    note: How many foes an attack on this target would catch. It is 0 if a friend could be caught too.
    inputs: {attacker: character, weapon: weapon, target: character}
    value: >-
      if risks_a_friend(attacker, weapon, target) then 0
      else count(c for c in struck_by(attacker, weapon, target) where not c.out)
  formulas.best_haul:
    inputs: {attacker: character, weapon: weapon}
    value: max(haul(attacker, weapon, c) for c in enemies_within(attacker, reach_of(attacker, weapon)))
  formulas.urge_for_area:
    note: The usual urge to attack, a little higher for each foe caught, and none where a friend is at risk.
    inputs:
      attacker: character
      target: character
      urge: number
      foes: {type: number, default: "haul(attacker, attacker.wielded, target)"}
    value: if foes = 0 or target.out then 0 else urge + foes / count(characters)
  formulas.urge_to_throw:
    note: A grenade goes at a crowd. One foe will do when the weapon in hand is no use against them.
    inputs:
      thrower: character
      missile: weapon
      target: character
      foes: {type: number, default: "haul(thrower, missile, target)"}
    value: >-
      if foes = 0 or target.out or engaged(thrower) or bite(thrower, missile, target) <= 0
      or not within(thrower, target, range_of(thrower, missile) * extreme_range) then 0
      else if foes >= crowd_size or thrower.wielded is unarmed or harmless(thrower, target)
      then 73 + foes / count(characters)
      else 0
  formulas.urge_to_put_out:
    note: Whoever is on fire tries at any odds. A friend helps with a fair chance, and no foe in reach.
    inputs:
      fighter: character
      victim: character
      chance: {type: number, default: "fighter.agility + to_test(fighter, put_out_modifier)"}
    value: >-
      if victim = fighter and chance > 0 then 89
      else if victim.side = fighter.side and chance >= worth_helping and not engaged(fighter) then 75
      else 0
  formulas.no_use_now:
    note: The flame or blast weapon in hand is empty, or has foes in range and a friend in the way of each.
    inputs: {fighter: character}
    value: >-
      not can_fire(fighter.wielded)
      or count(enemies_in_range(fighter)) > 0 and best_haul(fighter, fighter.wielded) = 0

insert:
  # ---- Qualities

  - after: procedures.roll_to_hit.steps.passed
    steps:
      - jam_avoided:
          note: The shot still misses.
          when: jammed and weapon is reliable and roll(reliable_die) < reliable_jams_on
          set: jammed
          to: no

  - before: procedures.roll_to_hit.steps.hits
    steps:
      - scattered_hits:
          note: They use no more rounds, and may go past the rate of fire.
          value: >-
            if passed and weapon is scatter and kind != suppressing and band_of(attacker, target, weapon) = point_blank
            then floor(degrees / scatter_degrees_per_hit) else 0

  - before: procedures.take_hit.steps.rolled
    steps:
      - well_placed:
          label: Damage of an accurate shot
          note: These dice bring no Righteous Fury.
          when: weapon is accurate and weapon.class = basic and aimed(attacker, weapon, kind)
          value: >-
            sum(roll(accurate_damage)
            for n in range(1, min(accurate_most_rolls, floor(degrees(needed, attack_roll) / accurate_degrees))))
          otherwise: 0

  - after: procedures.take_hit.steps.injury
    steps:
      - shock:
          when: weapon is shocking and injury.taken > 0 and not target.out
          do: suffer_shock(target, injury.taken, location)
      - toxin:
          when: weapon is toxic and injury.taken > 0 and not beyond_harm(target)
          do: suffer_toxin(target, injury.taken, location)
      - ignition:
          when: weapon is flame and target is not burning and not beyond_harm(target)
          do: catch_fire(target)

  # ---- Blasts and throwing

  - after: procedures.land_hits.steps.each_hit
    steps:
      - blasts:
          note: A hit that the target dodges still goes off.
          when: weapon.blast > 0
          repeat: hits
          steps:
            - blast: explode(attacker, weapon, target.x, target.y, target)

  - after: procedures.take_hit.steps.furious
    steps:
      - no_fury: {when: attack_roll = no_roll, set: furious, to: no}

  - before: procedures.attack.steps.finish
    steps:
      - astray:
          when: weapon.class = thrown and weapon.blast > 0 and not test.passed
          do: go_astray(attacker, target, weapon)
      - used_up:
          when: weapon.class = thrown
          do: use_up(attacker, weapon)

  # ---- Flames

  - before: procedures.attack.steps.test
    steps:
      - flames:
          when: sprays(weapon)
          do: spray_flames(attacker, target, weapon, kind)
      - no_roll_to_hit: {when: flames.ran, stop: procedure}

  - after: procedures.end_round.steps.everyone.steps.blood_loss
    steps:
      - on_fire:
          when: fighter is burning and not beyond_harm(fighter)
          do: burn(fighter)

  - after: procedures.check_states.steps.past_caring
    steps:
      - burnt_out: {when: fighter is burning and beyond_harm(fighter), clear: burning, from: fighter}

  - before: procedures.wait.steps.blood_loss
    steps:
      - fires_out:
          note: With time to spare, every fire is put out before it does more harm.
          when: rounds > 0
          for_each: fighter in characters
          steps:
            - smother: {clear: burning, from: fighter}

  - after: procedures.rest.steps.calm_down
    steps:
      - fire_out: {clear: burning, from: fighter}

change:
  # ---- Classes

  sheets.weapon.clip: if class = thrown then 1 else previous
  checks.weapon.range_or_melee: previous or class = thrown

  # ---- Qualities

  modifiers.to_hit.rows.half_aim.when: previous and weapon is not inaccurate
  modifiers.to_hit.rows.full_aim.when: previous and weapon is not inaccurate
  procedures.react.steps.can_parry: previous and weapon is not flexible and defender.wielded is not unwieldy
  formulas.damage_dice: if weapon is tearing then previous with +(tearing_dice)D dl(tearing_dice) else previous
  procedures.roll_to_hit.steps.spend_ammo.when: previous or shooting and weapon.class = thrown
  procedures.roll_to_hit.steps.jammed: (previous or shooting and jams_early(weapon, roll)) and weapon.class != thrown
  procedures.roll_to_hit.steps.hits: previous + scattered_hits
  procedures.attack.steps.spread.when: previous and (weapon is not scatter or is_burst(kind))
  formulas.armour_against: >-
    if weapon is scatter and attacker is not none and band_of(attacker, target, weapon) in [long, extreme]
    then previous * scatter_armour_factor else previous
  procedures.take_hit.steps.rolled: previous + well_placed

  # ---- Blasts and throwing

  modifiers.to_hit.inputs.band.default: if weapon.class = thrown then band_of(attacker, target, weapon) else previous
  formulas.enemies_in_range: >-
    if shooter.wielded.class = thrown or sprays(shooter.wielded)
    then enemies_within(shooter, reach_of(shooter, shooter.wielded)) else previous
  formulas.targets_in_range: >-
    if shooter.wielded.class = thrown or sprays(shooter.wielded)
    then enemies_in_range(shooter) + senseless_within(shooter, reach_of(shooter, shooter.wielded)) else previous
  procedures.land_hits.steps.reaction.when: previous and weapon.blast <= target.agility_bonus

  # ---- Flames

  procedures.take_hit.steps.piece: if sprays(weapon) then none else previous

  # ---- Tactics on automatic

  actions.standard_attack.preference: >-
    if hits_an_area(actor.wielded) then urge_for_area(actor, target, previous) else previous
  actions.semi_auto_burst.preference: >-
    if hits_an_area(actor.wielded) then urge_for_area(actor, target, previous) else previous
  actions.full_auto_burst.preference: >-
    if hits_an_area(actor.wielded) then urge_for_area(actor, target, previous) else previous
  formulas.worth_aiming: >-
    previous and fighter.wielded.single_shot and fighter.wielded is not inaccurate and not sprays(fighter.wielded)
  formulas.walled_off: previous and not sprays(fighter.wielded)
  formulas.wants_cover: previous and not sprays(shooter.wielded) and shooter.wielded.class != thrown
  formulas.poor_shot: >-
    if foe is none then no
    else if sprays(shooter.wielded) then best_haul(shooter, shooter.wielded) = 0
    else if shooter.wielded.class = thrown
    then not within(shooter, foe, range_of(shooter, shooter.wielded) * long_range) or no_use_now(shooter)
    else previous or hits_an_area(shooter.wielded) and no_use_now(shooter)
  formulas.worth_drawing: >-
    if weapon.class = thrown or fighter.half_actions = 0 then no
    else if hits_an_area(weapon)
    then can_fire(weapon) and (not hits_an_area(fighter.wielded) or no_use_now(fighter))
    and best_haul(fighter, weapon) >= (if fighter.wielded is unarmed then 1 else crowd_size)
    else if hits_an_area(fighter.wielded)
    then no_use_now(fighter) and (if weapon is melee then engaged(fighter) else can_fire(weapon))
    and (weapon is not unarmed or can_fire(fighter.wielded))
    else previous

examples:
  # ---- Classes

  weapons_are_written_as_printed:
    given:
      ana:
        strength: 42
        weapon: {class: heavy, damage: 1d10+4 I, range: 120m, rof: -/-/8}
        carried:
          - {class: melee, damage: 1d10+10 R, range: "-", rof: "-", qualities: Tearing Unwieldy}
          - {damage: 2d10 X, range: SBx3, qualities: Blast(4)}
          - {damage: 2d10 X, range: 9, blast: 4}
          - {damage: 2d10 X, range: 60, blast: 4}
    expect:
      - not ana.weapon.single_shot and ana.weapon.full_auto = 8
      - ana.carried[1] is melee and ana.carried[1] is tearing
      - (w.class for w in ana.carried) = [melee, thrown, thrown, basic]
      - range_of(ana, ana.carried[2]) = 12 and ana.carried[2].blast = 4
      - ana.grenades = 2

  a_gun_may_have_no_single_shot:
    given:
      ana: {weapon: heavy_stubber}
      bo: {x: 60}
    run: standard_attack(ana, bo)
    fails: single_shot

  # ---- Qualities

  an_aimed_accurate_shot_adds_two_dice_at_most:
    given:
      ana: {ballistic_skill: 40, weapon: hunting_rifle, aim: 2}
      bo: {wounds: 40, reactions: 0, x: 100}
    run: standard_attack(ana, bo)
    dice: [5, 4, 10, 7]  # six degrees; the 10 brings no Fury
    expect: [result.attack.test.needed = 40 + 20 + 10, bo.damage = 4 + 3 + 10 + 7]

  accurate_needs_an_aim_and_inaccurate_wastes_it:
    given:
      ana: {weapon: hunting_rifle, x: 100}
      cy: {weapon: musket, aim: 2, x: 20}
      bo: {}
    expect: ["to_hit(ana, bo) = 0", "to_hit(cy, bo) = 0"]

  an_accurate_pistol_adds_no_dice:
    given:
      ana: {ballistic_skill: 40, weapon: {like: laspistol, tags: [accurate]}, aim: 1}
      bo: {wounds: 40, reactions: 0, x: 20}
    run: standard_attack(ana, bo)
    dice: [5, 4]
    expect: [result.attack.test.needed = 60, bo.damage = 6]

  the_weapon_in_hand_changes_a_parry:
    given:
      ana: {weapon: sabre}
      bo: {weapon: axe, x: 10}
      cy: {weapon: shield, x: 11}
    expect: [to_parry(ana) = 10, to_parry(bo) = -10, to_parry(cy) = 15, "to_hit(cy, bo) = -10"]

  a_flail_is_not_parried:
    given:
      ana: {weapon: flail}
      bo: {weapon_skill: 60, weapon: sword, x: 1}
    run: react(bo, ana.weapon, ana)
    dice: [50]
    expect: ["result.choices = [dodge]"]

  a_flail_does_not_parry:
    given:
      ana: {weapon_skill: 60, weapon: flail}
      bo: {weapon: sword, x: 1}
    run: react(ana, bo.weapon, bo)
    dice: [50]
    expect: ["result.choices = [dodge]"]

  tearing_keeps_the_better_die_and_fury_reads_it:
    given:
      ana: {weapon: chain_axe}
      bo: {wounds: 40}
    run: take_hit(ana, bo, ana.weapon, body, 5, 40)
    dice: [2, 10, 40, 3]
    expect: [bo.damage = 10 + 4 + 3]

  a_reliable_weapon_only_misses:
    given:
      ana: {ballistic_skill: 99, weapon: revolver}
      bo: {x: 20}
    run: standard_attack(ana, bo)
    dice: [97, 9]
    expect: [not ana.weapon.jammed, bo.damage = 0, ana.ammo = 5]

  except_on_a_10:
    given:
      ana: {weapon: revolver}
      bo: {x: 20}
    run: standard_attack(ana, bo)
    dice: [97, 10]
    expect: [ana.weapon.jammed]

  an_unreliable_weapon_jams_on_91:
    given:
      ana: {ballistic_skill: 95, weapon: musket}
      bo: {x: 20}
    run: standard_attack(ana, bo)
    dice: [91]
    expect: [ana.weapon.jammed, bo.damage = 0]

  scatter_hits_more_at_point_blank:
    given:
      ana: {ballistic_skill: 30, weapon: shotgun}
      bo: {wounds: 40, reactions: 0, x: 3}
    run: standard_attack(ana, bo)
    dice: [15, 1, 2, 3]  # four degrees
    expect: [bo.damage = 5 + 6 + 7, ana.ammo = 7]

  scatter_doubles_armour_at_long_range:
    given:
      ana: {weapon: shotgun}
      at_60: {armour: guard_flak, x: 60}
      at_61: {armour: guard_flak, wounds: 40, x: 61}
    run: take_hit(ana, at_61, ana.weapon, body, 5, 40)
    dice: [6]
    expect: [at_61.damage = 10 - 8, "armour_against(at_60, body, ana.weapon, ana) = 4"]

  a_shock_stuns_for_half_the_damage:
    given:
      ana: {strength: 30, weapon: shock_baton}
      bo: {toughness: 30, wounds: 20, armour: flak_vest}
    run: take_hit(ana, bo, ana.weapon, body, 5, 40)
    dice: [8, 61]
    expect: [bo.damage = 5, result.shock.test.needed = 60, bo is stunned]

  a_toxin_gets_past_everything:
    given:
      ana: {weapon: dart_pistol}
      bo: {toughness: 30, wounds: 20, armour: flak_vest}
    run: take_hit(ana, bo, ana.weapon, body, 5, 40)
    dice: [8, 21, 7]
    expect: [result.toxin.test.needed = 20, bo.damage = 2 + 7]

  # ---- Blasts and throwing

  a_grenade_hits_everybody_within_its_blast:
    given:
      ana: {side: us, ballistic_skill: 40, strength: 40, weapon: lasgun, carried: [{like: frag_grenade, count: 2}]}
      bo: {wounds: 30, x: 10}
      friend: {side: us, wounds: 30, reactions: 0, x: 14}
      beyond: {x: 15}
    run: throw(ana, bo)
    dice: [40, 3, 4, 50, 10, 1]  # bo is too far in to dodge; then the friend's location and damage, with no Fury
    expect:
      - bo.damage = 7 and friend.damage = 11 and beyond.damage = 0
      - ana.grenades = 1 and ana.ammo = 60 and ana.half_actions = 0

  a_thrown_miss_lands_off_and_those_near_the_edge_may_dodge:
    given:
      ana: {ballistic_skill: 40, strength: 40, weapon: frag_grenade}
      bo: {x: 10}
      nimble: {agility: 30, trained_dodge: yes, x: 17}
      slow: {wounds: 30, x: 15}
    run: standard_attack(ana, bo)
    dice: [98, 5, 1, 30, 50, 2, 2]  # no jam; five metres east; a dodge; a location and damage
    expect:
      - bo.damage = 0 and nimble.damage = 0 and slow.damage = 4
      - ana.weapon is unarmed and ana.grenades = 0 and ana.half_actions = 1

  a_throw_goes_by_strength:
    given:
      ana: {strength: 30, weapon: frag_grenade}
      at_18: {x: 18}
      at_36: {x: 36}
      at_37: {y: 37}
    run: throw(ana, at_37)
    fails: target
    expect: ["to_hit(ana, at_18) = 0", "to_hit(ana, at_36) = -30"]

  # ---- Flames

  a_flame_fills_its_cone_whatever_the_cover:
    given:
      ana: {weapon: flamer}
      bo: {agility: 30, toughness: 30, wounds: 20, cover: stone_wall, x: 10}
      nimble: {agility: 30, x: 19, y: 5, conditions: [pinned]}
      aside: {x: 10, y: 3}
      beyond: {x: 21}
    run: standard_attack(ana, bo)
    dice: [31, 5, 31, 30]  # bo is hit, takes damage and catches fire; nimble passes
    expect:
      - result.attack.flames.caught = [bo, nimble]
      - bo.damage = 5 + 4 - 3 and bo is burning
      - nimble.damage = 0 and nimble.reactions = 1 and ana.ammo = 2

  fire_goes_through_armour_and_tires:
    given:
      bo: {toughness: 30, wounds: 20, armour: power, cover: planks, conditions: [burning]}
    run: end_round
    dice: [10]
    expect: [bo.damage = 7, bo.fatigue = 1, bo is burning]

  the_dead_stop_burning:
    given:
      bo: {wounds: 1, conditions: [burning]}
    run: end_round
    dice: [10]
    expect: [bo is dead, bo is not burning]

  a_fire_is_put_out_at_minus_20:
    given:
      bo: {agility: 45, conditions: [burning]}
    run: put_out_fire(bo)
    dice: [25]
    expect: [result.test.needed = 25, bo is not burning, bo.half_actions = 0]

  only_a_fire_can_be_put_out:
    given:
      bo: {}
    run: put_out_fire(bo)
    fails: fire

  waiting_puts_fires_out:
    given:
      bo: {conditions: [burning]}
    run: wait(1)
    expect: [bo is not burning, bo.damage = 0]

  so_does_resting:
    given:
      bo: {conditions: [burning]}
    run: rest(bo, 1)
    expect: [bo is not burning]

  # ---- Tactics on automatic

  a_grenade_is_for_a_crowd_with_no_friend_near:
    given:
      ana: {side: us, strength: 40, weapon: lasgun, carried: [frag_grenade]}
      alone: {side: them, x: 12}
      crowd: {side: them, y: 15, count: 2}
      scrum: {side: them, x: -15, count: 3}
      friend: {side: us, x: -23}
    expect:
      - urge_to_throw(ana, ana.carried[1], crowd_1) > 70
      - urge_to_throw(ana, ana.carried[1], alone) = 0
      - urge_to_throw(ana, ana.carried[1], scrum_1) = 0

  a_flamer_is_drawn_for_a_crowd_and_put_away_for_a_friend:
    given:
      ana: {side: us, weapon: lasgun, carried: [flamer]}
      crowd: {side: them, x: 15, count: 2}
      cy: {side: us, weapon: flamer, carried: [lasgun], x: 30}
      in_the_way: {side: us, x: 25}
    expect: ["worth_drawing(ana, ana.carried[1])", "worth_drawing(cy, cy.carried[1])"]

translations:
  fr:
    title: Arsenal
    about: Classes et attributs des armes, armes sans coup par coup, grenades, lance-flammes et personnages en feu.
    texts:
      # ---- Classes
      settings.longest_throw: Sans classe précisée, une arme à explosion d'au plus cette portée se lance
      words.weapon_class: Classe d'arme
      words.weapon_class.melee: corps à corps
      words.weapon_class.thrown: jet
      words.weapon_class.pistol: pistolet
      words.weapon_class.basic: base
      words.weapon_class.heavy: lourde
      sheets.weapon.class: Classe
      sheets.weapon.single_shot: Tire au coup par coup
      sheets.weapon.blast: Explosion en mètres
      sheets.weapon.strength_range: Portée en bonus de Force
      checks.weapon.class_fits:
        label: Classe et attributs accordés
        say: "{self} est de la classe {class}, et ses attributs disent autre chose"
        note: La classe melee et l'attribut melee vont ensemble. Donnez les deux à l'arme, ou aucun.
      checks.weapon.fires_somehow:
        label: Au moins un mode de tir
        say: "{self} n'a ni coup par coup ni rafale, et ne peut donc pas tirer"
        note: "Écrivez sa cadence de tir : rof: C/-/-."
      catalog.weapon.revolver: revolver
      catalog.weapon.dart_pistol: pistolet à fléchettes
      catalog.weapon.shotgun: fusil à pompe
      catalog.weapon.hunting_rifle: fusil de chasse
      catalog.weapon.musket: mousquet
      catalog.weapon.heavy_stubber: mitrailleuse
      catalog.weapon.flamer: lance-flammes
      catalog.weapon.frag_grenade: grenade à fragmentation
      catalog.weapon.krak_grenade: grenade antichar
      catalog.weapon.sabre: sabre
      catalog.weapon.axe: hache
      catalog.weapon.flail: fléau
      catalog.weapon.shield: bouclier
      catalog.weapon.chain_axe: hache tronçonneuse
      catalog.weapon.shock_baton: matraque électrique

      # ---- Attributs
      settings.accurate_modifier: Attaque visée avec une arme précise
      settings.accurate_damage: Dégâts en plus d'un tir précis
      settings.accurate_degrees: Degrés pour chaque jet en plus d'un tir précis
      settings.accurate_most_rolls: Maximum de jets en plus d'un tir précis
      settings.balanced_modifier: Parer avec une arme équilibrée
      settings.unbalanced_modifier: Parer avec une arme déséquilibrée
      settings.defensive_parry_modifier: Parer avec une arme défensive
      settings.defensive_attack_modifier: Attaquer avec une arme défensive
      settings.tearing_dice: Dés qu'une arme déchirante ajoute et écarte
      settings.reliable_die: Dé lancé quand une arme fiable devrait s'enrayer
      settings.reliable_jams_on: Plus petit résultat de ce dé qui confirme l'enrayement
      settings.unreliable_jams_on: Plus petit jet qui enraye une arme peu fiable
      settings.scatter_degrees_per_hit: Degrés pour chaque touche en plus de la dispersion à bout portant
      settings.scatter_armour_factor: Ce qui multiplie l'armure contre la dispersion, de loin
      settings.shocking_modifier: Endurance contre une décharge, par point d'armure
      settings.shocking_rounds: Rounds où une décharge assomme, par point de dégâts
      settings.toxic_modifier: Endurance contre une toxine, par point de dégâts
      settings.toxic_damage: Dégâts d'une toxine
      words.quality.accurate:
        label: précise
        note: Meilleure quand on vise. Un coup visé d'une arme de base fait aussi plus de dégâts, selon ses degrés.
      words.quality.inaccurate: {label: imprécise, note: Viser n'apporte rien.}
      words.quality.balanced: {label: équilibrée, note: Pare mieux.}
      words.quality.unbalanced: {label: déséquilibrée, note: Pare moins bien.}
      words.quality.defensive: {label: défensive, note: "Pare bien mieux, et touche moins souvent."}
      words.quality.unwieldy: {label: encombrante, note: Ne peut pas parer.}
      words.quality.flexible: {label: flexible, note: Ne peut pas être parée.}
      words.quality.tearing: {label: déchirante, note: "Lance un dé de dégâts de plus, et écarte le plus faible."}
      words.quality.reliable: {label: fiable, note: La plupart de ses enrayements sont de simples échecs.}
      words.quality.unreliable: {label: peu fiable, note: S'enraye plus souvent.}
      words.quality.scatter:
        label: dispersion
        note: Plus de touches à bout portant. À longue portée et au-delà, l'armure compte davantage.
      words.quality.shocking: {label: électrique, note: Qui est blessé réussit un test d'Endurance ou est assommé.}
      words.quality.toxic:
        label: toxique
        note: Qui est blessé réussit un test d'Endurance ou subit des dégâts que rien n'absorbe.
      words.quality.flame: {label: flammes, note: "Emplit un cône sans jet d'attaque, ignore le couvert et met le feu."}
      formulas.aimed: Attaque visée
      formulas.jams_early: S'enraye plus tôt
      formulas.band_of: Tranche de portée d'un tir
      modifiers.to_hit.rows.accurate: Arme précise
      modifiers.to_hit.rows.defensive: Arme défensive
      modifiers.to_parry.rows.balanced: Arme équilibrée
      modifiers.to_parry.rows.unbalanced: Arme déséquilibrée
      modifiers.to_parry.rows.defensive: Arme défensive
      procedures.suffer_shock:
        label: Subir une décharge
        note: Les dégâts sont ceux qui sont passés. Les rounds s'arrondissent au-dessus.
      procedures.attack.steps.flames: Flammes
      procedures.suffer_shock.steps.test: {say: "Une décharge traverse {target}."}
      procedures.suffer_toxin: Subir une toxine
      procedures.suffer_toxin.steps.test: {say: "Le poison gagne {target}."}
      procedures.roll_to_hit.steps.jam_avoided: {label: Enrayement évité, note: Le tir reste manqué.}
      procedures.roll_to_hit.steps.scattered_hits:
        label: Touches de la dispersion
        note: Elles ne coûtent pas de munitions, et peuvent dépasser la cadence.
      procedures.take_hit.steps.well_placed:
        label: Dégâts d'un tir précis
        note: Ces dés ne donnent pas de Fureur du juste.

      # ---- Explosions et lancers
      settings.throw_range: Une arme de jet sans portée va à tant de fois le bonus de Force
      settings.stray_metres: Mètres d'écart d'un lancer manqué
      sheets.character.grenades: Armes restant à lancer
      tables.stray:
        label: Où tombe un lancer manqué
        note: >-
          Les dix faces du dé font le tour de la boussole, depuis l'est en passant par le nord. Chaque ligne fait un
          mètre.
      tables.stray.inputs.face: Face
      tables.stray.columns.x: Vers l'est
      tables.stray.columns.y: Vers le nord
      formulas.no_roll:
        label: Sans jet
        note: Tient lieu de jet d'attaque à une touche qui n'en a pas eu. Elle n'a ni degrés ni Fureur du juste.
      formulas.beyond_harm: Hors d'atteinte
      formulas.range_of: Portée d'une arme
      formulas.reach_of:
        {label: Allonge d'une arme, note: Le plus loin que l'arme attaque. Une flamme s'arrête à sa portée.}
      formulas.within_blast: Pris dans l'explosion
      formulas.time_to_draw: Temps pour dégainer
      formulas.missiles_of: Armes à lancer
      formulas.longest_reach: Plus long lancer
      procedures.explode:
        label: Explosion
        note: >-
          Les amis aussi sont touchés, chacun avec sa localisation et ses dégâts. Ne peuvent esquiver que ceux qui sont
          à leur bonus d'Agilité du bord, en mètres, ou moins.
      procedures.explode.inputs.already_hit: Déjà touché
      procedures.explode.steps.boom: {say: "L'explosion atteint {caught}."}
      procedures.go_astray: Lancer manqué
      procedures.go_astray.inputs.thrower: Lanceur
      procedures.go_astray.steps.metres: Mètres d'écart
      procedures.go_astray.steps.y: Position nord
      procedures.go_astray.steps.x: Position est
      procedures.go_astray.steps.way: Direction
      procedures.go_astray.steps.blast: {say: "{weapon} tombe à {metres} m de là, en ({x} ; {y})."}
      procedures.use_up: Arme lancée
      procedures.use_up.steps.left: {say: "Il en reste {thrower.grenades} à lancer à {thrower}."}
      procedures.land_hits.steps.blasts: {note: Une touche que la cible esquive explose quand même.}
      actions.throw:
        label: Lancer
        note: >-
          Lance une arme ou une grenade. Il faut une demi-action, et une autre pour saisir ce qu'on n'a pas en main.
          L'arme en main y reste.
      actions.throw.inputs.target: Cible
      actions.throw.inputs.missile: Projectile
      actions.throw.requires.something: quelque chose à lancer
      actions.throw.requires.near_enough: une cible à portée de lancer
      actions.throw.requires.able: être libre d'agir
      actions.standard_attack.requires.single_shot: une arme qui tire au coup par coup
      actions.reload.requires.not_thrown: une arme qui n'est pas de jet

      # ---- Flammes
      settings.flame_arc: Angle du cône d'une flamme
      settings.untrained_flame_modifier: Agilité contre une flamme maniée sans le talent
      settings.burning_damage: Dégâts d'un round en feu
      settings.burning_fatigue: Fatigue d'un round en feu
      settings.put_out_modifier: Agilité pour éteindre un feu
      conditions.burning:
        label: En feu
        note: >-
          À la fin de chaque round, des dégâts qui ignorent l'armure, et de la fatigue. Cela dure tant qu'on ne
          l'éteint pas.
      formulas.sprays: Projette des flammes
      formulas.within_cone: Pris dans le cône
      procedures.spray_flames:
        label: Jet de flammes
        note: >-
          Le test d'Agilité tient lieu d'esquive, et ne coûte pas de réaction. Les inconscients n'y ont pas droit.
          Une flamme ne s'enraye jamais.
      procedures.spray_flames.steps.caught: {say: "Les flammes balaient {caught}."}
      procedures.catch_fire:
        {label: Prendre feu, note: "Toute touche d'une flamme peut mettre le feu, même sans dégâts."}
      procedures.catch_fire.steps.test: {say: "{target} risque de prendre feu."}
      procedures.burn:
        label: Brûler
        note: C'est une touche au corps qui traverse toute armure. L'Endurance l'absorbe toujours.
      procedures.burn.steps.hit: {say: "{target} brûle."}
      procedures.wait.steps.fires_out: {note: "Quand on a le temps, tout feu est éteint avant de faire plus de mal."}
      actions.put_out_fire:
        {label: Éteindre un feu, note: "Un test d'Agilité, pour soi ou pour quelqu'un à portée de main."}
      actions.put_out_fire.inputs.victim: Victime
      actions.put_out_fire.requires.fire: quelqu'un en feu
      actions.put_out_fire.requires.able: être libre de faire une action complète

      # ---- Tactiques en automatique
      settings.crowd_size: En automatique, tant d'ennemis valent une grenade ou un lance-flammes
      settings.friend_margin: En automatique, mètres gardés entre l'explosion d'un lancer et tout ami
      settings.own_margin: En automatique, mètres gardés entre l'explosion d'un lancer et le lanceur
      settings.worth_helping: En automatique, on éteint un ami avec au moins cette chance
      formulas.hits_an_area: Frappe une zone
      formulas.struck_by: Pris dans la zone
      formulas.risks_a_friend: Met un ami en danger
      formulas.haul:
        label: Ennemis pris
        note: Combien d'ennemis une attaque sur cette cible prendrait. C'est 0 si un ami risque d'être pris aussi.
      formulas.best_haul: Le plus d'ennemis pris
      formulas.urge_for_area:
        label: Envie de frapper une zone
        note: >-
          L'envie d'attaquer habituelle, un peu plus forte pour chaque ennemi pris, et nulle si un ami est en danger.
      formulas.urge_to_throw:
        label: Envie de lancer
        note: Une grenade vise un groupe. Un seul ennemi suffit quand l'arme en main ne peut rien contre lui.
      formulas.urge_to_put_out:
        label: Envie d'éteindre
        note: Qui brûle essaie à la moindre chance. Un ami aide s'il a une bonne chance, et aucun ennemi au contact.
      formulas.no_use_now:
        label: Inutilisable pour l'instant
        note: L'arme de zone en main est vide, ou un ami gêne pour chacun des ennemis à portée.
    names:
      alight: en flammes
      astray: déviation
      blast: explosion
      blasts: explosions
      boom: déflagration
      burnt_out: feu éteint de lui-même
      chance: chance
      clumsy: maladresse
      fire_out: feu éteint
      fires_out: feux éteints
      from_the_belt: retiré de la ceinture
      from_the_hand: retiré de la main
      fuel: carburant
      ignition: embrasement
      missile: projectile
      near_the_edge: près du bord
      no_fury: pas de Fureur
      no_roll_to_hit: pas de jet d'attaque
      on_fire: brûlure
      shock: choc
      smother: flammes étouffées
      thrower: lanceur
      toxin: toxine
      used_up: projectile consommé

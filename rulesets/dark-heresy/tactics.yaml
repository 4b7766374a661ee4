# How characters choose on automatic. Nothing here binds a player.
#
# Of the actions allowed, the one with the highest `preference` is taken, against the nearest enemy:
#   90     fight on in a grapple
#   79-88  get ready: stand up, flee, draw, clear a jam, reload, mount
#   70-71  close in, if a shot from here is hopeless
#   65     the favourite move of the character's tactics
#   60-62  bursts and multiple attacks
#   50-55  aim, then a standard attack
#   45     charge
#   20-21  walk or run toward a melee

settings:
  hopeless_shot: {value: 10, label: "On automatic, close in rather than shoot at a chance below this"}

words:
  tactics:
    plain: {note: Uses the best ordinary attack.}
    reckless: {note: Attacks all out.}
    careful: {note: Makes guarded attacks.}
    tricky: {note: "Feints, then strikes."}
    subduing: {note: Tries to stun.}
    wrestling: {note: Grapples.}
    covering: {note: Lays down suppressing fire while the nearest foe is unhurt and free to move.}
    watchful: {note: Stays on overwatch while the nearest foe has yet to close in.}
    cowardly: {note: Flees once heavily wounded.}

sheets:
  character:
    tactics: {type: tactics, default: plain, label: Tactics on automatic}

formulas:
  expects_a_rush:
    inputs:
      watcher: character
      foe: {type: character, default: nearest_enemy(watcher)}
    value: foe is not none and foe.wielded is melee and not engaged(foe)

  worth_pinning:
    inputs:
      shooter: character
      foe: {type: character, default: nearest_enemy(shooter)}
    value: foe is not none and foe is not pinned and foe.damage = 0 and not engaged(foe)

  poor_shot:
    inputs:
      shooter: character
      foe: {type: character, default: nearest_enemy(shooter)}
    value: >-
      foe is not none and not within(shooter, foe, min(point_blank_metres, shooter.wielded.range))
      and (not within(shooter, foe, shooter.wielded.range * long_range)
      or shooter.ballistic_skill + to_hit(shooter, foe) < hopeless_shot and shooter is not pinned)

  urge_to_close_in:
    inputs: {fighter: character}
    value: >-
      if fighter.wielded is melee then (if engaged(fighter) then 0 else 20)
      else if fighter.attacks > 0 and poor_shot(fighter) then 70
      else 0

  urge_to_run:
    note: Running beats walking when a walk would not bring the nearest enemy within a charge.
    inputs:
      fighter: character
      urge: {type: number, default: urge_to_close_in(fighter)}
    value: >-
      if urge > 0 and count(enemies_within(fighter, movement(fighter.pace).full + movement(fighter.pace).charge)) = 0
      then urge + 1 else 0

  worth_aiming:
    inputs: {fighter: character}
    value: >-
      fighter.half_actions >= full_action and fighter.attacks > 0 and fighter.aim = 0
      and (if fighter.wielded is melee then engaged(fighter) else can_fire(fighter.wielded))

  worth_drawing:
    note: Anything beats bare hands, and a blade beats a gun that is empty or jammed once a foe is in reach.
    inputs: {fighter: character, weapon: weapon}
    value: >-
      weapon is not unarmed and (weapon is melee or can_fire(weapon))
      and (fighter.wielded is unarmed
      or weapon is melee and fighter.wielded is not melee and not can_fire(fighter.wielded) and engaged(fighter))

  losing_heart:
    inputs: {fighter: character}
    value: fighter.tactics = cowardly and (fighter.injury = heavily_wounded or fighter.injury = critically_wounded)

# What one hit does: the damage roll, Righteous Fury, what soaks it, and fatigue.

settings:
  primitive_armour_factor: {value: 2, label: What armour is multiplied by against a primitive weapon}
  fury_damage: {value: 1d10!, label: Damage that Righteous Fury adds, shown: yes}
  cover_wear: {value: 1, label: Points that cover loses to a hit that beats it}
  collapse_minutes: {value: 10, label: "Minutes of a collapse, before the Toughness bonus comes off"}

sheets:
  character:
    collapsed: {type: flag, label: Unconscious from fatigue}

formulas:
  damage_dice:
    inputs: {weapon: weapon}
    value: weapon.damage

  armour_at:
    inputs: {target: character, location: location}
    value: if target.armour is none then 0 else target.armour.points[location]

  armour_against:
    note: Armour is doubled first, if the weapon is primitive and the armour is not. Penetration comes off after.
    inputs:
      target: character
      location: location
      weapon: weapon
      attacker: {type: character, default: none}
    value: >-
      if weapon is primitive and target.armour is not none and target.armour is not primitive
      then armour_at(target, location) * primitive_armour_factor
      else armour_at(target, location)

  cover_at:
    inputs:
      target: character
      location: location
      attacker: {type: character, default: none}
      piece: {type: cover, default: "cover_against(target, location, attacker)"}
    value: if piece is none then 0 else piece.points

procedures:
  take_hit:
    inputs:
      attacker: character
      target: character
      weapon: weapon
      location: location
      attack_roll: number
      needed: number
      kind: {type: attack_kind, default: standard}
    steps:
      - already_dead: {when: target is dead, stop: procedure}
      - damage_roll: {value: roll(damage_dice(weapon)), label: Damage}
      - furious:
          note: A damage die shows its top face. A 5 on a d5 counts.
          value: use_fury and damage_roll.maxed > 0 and (fury_for_everybody or attacker is player_character)
      - fury:
          when: furious
          do: righteous_fury(attacker, needed)
      - strength_bonus: if weapon is melee then attacker.strength_bonus else 0
      - rolled: damage_roll + fury.extra + strength_bonus
      - armour:
          note: Penetration takes armour down to 0 at most, and leaves Toughness and cover alone.
          value: max(0, armour_against(target, location, weapon, attacker) - weapon.penetration)
      - toughness: target.toughness_bonus
      - piece: cover_against(target, location, attacker)
      - behind_it:
          when: piece is not none and (target.cover is none or target.cover in scene.covers)
          set: target.cover
          to: piece
      - cover: cover_at(target, location, attacker, piece)
      - soak: armour + toughness + cover
      - harm:
          value: max(0, rolled - soak)
          say: "{target} is hit in the {location}: {max(0, rolled)} damage against {soak} of protection."
      - wear:
          note: Cover that is beaten by the damage rolled still soaks this hit in full, then wears away.
          when: piece is not none and cover > 0 and rolled > cover
          subtract: cover_wear
          from: piece.points
          say: The cover is chipped down to {piece.points}.
      - laid_bare:
          when: wear and piece.points = 0
          for_each: lurker in characters where lurker is hidden and stands_at(lurker, piece) and not in_cover(lurker)
          steps:
            - seen: {clear: hidden, from: lurker}
      - injury:
          when: harm > 0
          do: take_damage(target, harm, location, weapon.damage_type)

  righteous_fury:
    label: Righteous Fury
    note: A second test at the number that the attack needed. It comes once a hit, and can neither jam nor be dodged.
    inputs: {attacker: character, needed: number}
    steps:
      - roll: {value: 1d100, label: Test for Righteous Fury, needs_at_most: needed}
      - extra:
          label: Damage of Righteous Fury
          when: roll <= needed
          value: roll(fury_damage)
          otherwise: 0
          say: Righteous Fury! {attacker} adds {extra} damage.

  take_damage:
    note: Damage that has already got past armour, Toughness and cover. It is rounded down.
    inputs:
      target: character
      amount: number
      location: {type: location, default: body}
      damage_type: {type: damage_type, default: impact}
    steps:
      - already_dead:
          when: target is dead
          say: "{target} is already dead."
          stop: procedure
      - taken: floor(amount)
      - wound:
          add: max(0, taken)
          to: target.damage
          say: "{target} takes {max(0, taken)} damage. Wounds left: {target.wounds_left}."
      - setback:
          note: A fresh wound starts the count of days toward healing again.
          when: taken > 0
          set: target.mending_days
          to: 0
      - critical:
          when: taken > 0 and target.critical_damage > 0
          do: suffer_critical(target, if use_criticals then target.critical_damage else 10, location, damage_type)
      - states:
          when: target.out
          do: check_states(target)

  gain_fatigue:
    note: A character bears as many levels as the Toughness bonus, and collapses with one more.
    inputs:
      target: character
      levels: {type: number, default: 1}
    steps:
      - already_dead: {when: target is dead, stop: procedure}
      - tire:
          when: use_fatigue
          add: floor(levels)
          to: target.fatigue
          say: "{target} tires. Fatigue: {target.fatigue}."
      - still_up:
          when: target.fatigue <= target.toughness_bonus or target.out
          stop: procedure
      - minutes: collapse_minutes - target.toughness_bonus
      - collapse:
          give: unconscious
          to: target
          for: minutes
          timer: minute
      - spent: {set: target.collapsed, to: yes}
      - states:
          do: check_states(target)
      - too_tough:
          note: Somebody so tough that the collapse takes no time comes round at once.
          when: minutes <= 0
          do: wake_up(target)

  wake_up:
    inputs: {sleeper: character}
    steps:
      - rested: {set: sleeper.collapsed, to: no}
      - too_late: {when: sleeper is dead, stop: procedure}
      - come_round:
          note: The sleeper wakes with no more levels of fatigue than the Toughness bonus.
          set: sleeper.fatigue
          to: min(sleeper.fatigue, sleeper.toughness_bonus)

# Attack rolls against armour class.

settings:
  critical_face:
    label: Lowest face that is a critical hit
    shown: yes
    value: 20
  miss_face:
    label: Highest face that always misses
    shown: yes
    value: 1

words:
  cover:
    in_the_open: {label: No cover}
    half_cover: {label: Half cover}
    three_quarters_cover: {label: Three-quarters cover}

tables:
  cover_bonus:
    label: Bonus from cover
    inputs: {cover: cover}
    rows:
      in_the_open: 0
      half_cover: 2
      three_quarters_cover: 5

formulas:
  weapon_ability_bonus:
    note: Strength in melee, Dexterity at range, and the better of the two with finesse.
    inputs: {attacker: character}
    value: >-
      ability_modifier(
      if attacker.wielded is finesse then max(attacker.strength, attacker.dexterity)
      else if attacker.wielded is ranged then attacker.dexterity
      else attacker.strength)
  side_by_side:
    inputs: {one: character, other: character}
    value: distance(one, other) <= close_distance

modifiers:
  attack_bonus:
    label: Attack bonus
    inputs: {attacker: character, target: character}
    rows:
      ability:
        label: Ability
        when: not attacker.wielded.from_stat_block
        value: weapon_ability_bonus(attacker)
      proficiency:
        label: Proficiency
        when: not attacker.wielded.from_stat_block
        value: attacker.proficiency
      magic:
        label: Magic weapon
        when: attacker.wielded.bonus != 0 and not attacker.wielded.from_stat_block
        value: attacker.wielded.bonus
      printed:
        label: As printed
        when: attacker.wielded.from_stat_block
        value: attacker.wielded.to_hit

  damage_bonus:
    label: Damage bonus
    inputs: {attacker: character, target: character}
    rows:
      ability:
        label: Ability
        when: not attacker.wielded.from_stat_block
        value: weapon_ability_bonus(attacker)
      magic:
        label: Magic weapon
        when: attacker.wielded.bonus != 0 and not attacker.wielded.from_stat_block
        value: attacker.wielded.bonus

  armour_class_of:
    label: Armour class to beat
    inputs: {target: character, attacker: character}
    rows:
      armour:
        label: Armour class
        value: target.armour_class
      cover:
        label: Cover
        when: target.cover != in_the_open
        value: cover_bonus(target.cover)

  advantages:
    label: Advantage on an attack
    inputs: {attacker: character, target: character}
    rows:
      target_prone:
        label: The target is prone and close
        when: target is prone and side_by_side(attacker, target)
        value: 1
      target_blinded:
        label: The target is blinded
        when: target is blinded
        value: 1
      target_helpless:
        label: The target is paralysed, petrified, stunned or unconscious
        when: defenceless(target)
        value: 1
      target_restrained:
        label: The target is restrained
        when: target is restrained
        value: 1
      invisible:
        label: Invisible
        when: attacker is invisible
        value: 1

  disadvantages:
    label: Disadvantage on an attack
    inputs: {attacker: character, target: character}
    rows:
      prone:
        label: Prone
        when: attacker is prone
        value: 1
      poisoned:
        label: Poisoned
        when: attacker is poisoned
        value: 1
      blinded:
        label: Blinded
        when: attacker is blinded
        value: 1
      target_prone:
        label: The target is prone and far
        when: target is prone and not side_by_side(attacker, target)
        value: 1
      target_dodging:
        label: The target is dodging
        when: dodges(target) and sees(target, attacker)
        value: 1
      long_range:
        label: Long range
        when: attacker.wielded is ranged and distance(attacker, target) > attacker.wielded.usual_range
        value: 1
      crowded:
        label: Shooting with an enemy close by
        when: >-
          attacker.wielded is ranged and any(
          side_by_side(attacker, c) and sees(c, attacker) and not incapacitated(c)
          for c in enemies(attacker))
        value: 1
      restrained:
        label: Restrained
        when: attacker is restrained
        value: 1
      frightened:
        label: Frightened
        when: afraid(attacker)
        value: 1
      exhausted:
        label: Exhausted
        when: attacker.weariness >= 3
        value: 1
      target_invisible:
        label: The target is invisible
        when: target is invisible
        value: 1

procedures:
  weapon_attack:
    label: One attack with a weapon
    inputs: {attacker: character, target: character}
    steps:
      - unable:
          when: not attacker.can_act
          say: "{attacker} can't act."
          stop: procedure
      - too_late:
          when: target is dead
          say: "{target} is already dead."
          stop: procedure
      - natural:
          label: Roll to hit
          value: d20_roll(advantages(attacker, target), disadvantages(attacker, target))
          needs_at_least: >-
            clamp(armour_class_of(target, attacker) - attack_bonus(attacker, target), miss_face + 1, critical_face)
      - total: natural + attack_bonus(attacker, target)
      - needed: armour_class_of(target, attacker)
      - hits: natural >= critical_face or (natural > miss_face and total >= needed)
      - miss:
          when: not hits
          say: "{attacker} misses {target}, {total} against {needed}."
          stop: procedure
      - hit:
          say: "{attacker} hits {target}, {total} against {needed}."
      - critical:
          note: Any hit from close by on a paralysed or unconscious target is critical too.
          value: use_critical_hits and (natural >= critical_face or (at_mercy(target) and side_by_side(attacker, target)))
      - rolled:
          label: Damage
          value: roll(attacker.wielded.damage)
      - critical_dice:
          label: Critical damage
          note: A critical hit rolls the dice twice. Fixed bonuses count once.
          when: critical
          value: sum(roll(attacker.wielded.damage).faces)
          otherwise: 0
          say: A critical hit!
      - damage: max(0, rolled + critical_dice + damage_bonus(attacker, target))
      - harm:
          do: take_damage(target, damage, attacker.wielded.damage_type, critical)
      - after_effect:
          when: attacker.wielded.affliction != none and not target.out
          do: afflict(target, attacker.wielded.affliction)
      - source:
          when: after_effect.ran and target is attacker.wielded.affliction.inflicts
          do: bind_to_source(target, attacker.wielded.affliction.inflicts, attacker)

actions:
  attack:
    label: Attack
    note: >-
      Strikes or shoots with the weapon in hand. The first attack takes the action. Any others that it gives may
      follow a move.
    inputs:
      target:
        label: Target
        type: character
        options: others(actor)
    requires:
      able:
        label: being able to act
        value: actor.can_act
      has_attack:
        label: an action, or an extra attack
        value: actor.actions > 0 or actor.extra_attacks > 0 or fight_is_over
      in_range:
        label: a target within reach
        value: distance(actor, target) <= actor.wielded.long_range
      not_charmed:
        label: a target other than the charmer
        value: not charmed_by(actor, target)
    # The weakest enemy first. A long shot waits until the shooter has closed in, or keeps its cover.
    preference: >-
      if target.side = actor.side or target.out then 0
      else if actor.wielded.damage_type in target.immunities then 1
      else if distance(actor, target) <= actor.wielded.usual_range then max(30, 1000 - target.hit_points)
      else if actor.cover = in_the_open then 15 else 25
    steps:
      - take_action:
          when: actor.extra_attacks = 0
          steps:
            - pay: {subtract: action_cost, from: actor.actions}
            - gain: {set: actor.extra_attacks, to: actor.attacks}
      - use_attack: {subtract: 1, from: actor.extra_attacks}
      - swing:
          do: weapon_attack(actor, target)

# The character sheet, for heroes and monsters alike.

words:
  ability:
    str: {label: Strength}
    dex: {label: Dexterity}
    con: {label: Constitution}
    int: {label: Intelligence}
    wis: {label: Wisdom}
    cha: {label: Charisma}
  kind:
    hero:
      label: Hero
      note: A hero at 0 hit points makes death saves. Anybody else dies.
  creature_size:
    tiny: {label: Tiny, also: TP}
    small: {label: Small, also: P}
    medium: {label: Medium, also: M}
    large: {label: Large}
    huge: {label: Huge, also: TG}
    gargantuan: {label: Gargantuan, also: Gig}

sheets:
  character:
    strength: {label: Strength, type: number, default: 10, min: 1, max: 30, also: [STR, FOR]}
    dexterity: {label: Dexterity, type: number, default: 10, min: 1, max: 30, also: DEX}
    constitution: {label: Constitution, type: number, default: 10, min: 1, max: 30, also: CON}
    intelligence: {label: Intelligence, type: number, default: 10, min: 1, max: 30, also: INT}
    wisdom: {label: Wisdom, type: number, default: 10, min: 1, max: 30, also: [WIS, SAG]}
    charisma: {label: Charisma, type: number, default: 10, min: 1, max: 30, also: CHA}
    proficiency: {label: Proficiency bonus, type: number, default: 2}
    proficient_saves: {label: Proficient saving throws, type: list of ability}
    tags: {label: Kind, type: list of kind}
    size: {label: Size, type: creature_size, default: medium}

    max_hit_points:
      label: Hit point maximum
      type: number
      default: 10
      min: 1
      also: [HP, PV]
      notations: {with_dice: "{max_hit_points} ({hit_dice})"}  # 45 (6d10 + 12)
    hit_dice: {label: Hit dice, type: dice}
    hit_points:
      label: Hit points
      type: number
      default: max_hit_points
      min: 0
      max: max_hit_points
      shown: yes
    temporary_hit_points: {label: Temporary hit points, type: number, min: 0, shown: when set}
    armour_class:
      label: Armour class
      type: number
      default: 10 + ability_modifier(dexterity)
      shown: yes
      also: [AC, CA, armor class]
      notations: {with_armour: "{armour_class} ({armour_worn})"}  # 15 (natural armour)
    armour_worn: {label: Armour worn, type: text}
    resistances: {label: Resistances, type: list of damage_type, also: damage resistances}
    vulnerabilities:
      label: Vulnerabilities
      type: list of damage_type
      also: damage vulnerabilities
    immunities: {label: Immunities, type: list of damage_type, also: damage immunities}
    condition_immunities: {label: Condition immunities, type: list of condition}
    death_successes: {label: Death saves made, type: number, min: 0, shown: when set}
    death_failures: {label: Death saves failed, type: number, min: 0, shown: when set}
    afflictions: {label: Effects that a save can end, type: list of affliction}
    out:
      label: Out of the fight
      value: hit_points = 0 or self is dead
    can_act:
      label: Able to act
      value: not incapacitated(self)
    mobile:
      label: Able to move
      value: can_act or (self is incapacitated and not defenceless(self))
    felled:
      label: Out for lack of hit points
      value: hit_points <= 0 and out
    is_dying:
      label: Dying
      value: felled and self is not stable and self is not dead
    downed:
      label: Unconscious from wounds
      type: flag
      note: The rules fill this in. Healing ends this kind of unconsciousness, and no other.
    slain:
      label: Slain
      note: Dead, or a monster at 0 hit points that nobody has spared.
      value: self is dead or (is_dying and self is not hero and self is not unconscious)

    weapon:
      label: Weapon
      type: weapon
      default: if count(weapons) > 0 then first(weapons) else unarmed_strike
    weapons: {label: Weapons to choose from, type: list of weapon, also: [armes, other weapons]}
    wielded:
      label: Weapon in hand
      type: weapon
      value: if weapon = none then unarmed_strike else weapon
    attacks: {label: Attacks in one action, type: number, default: 1, min: 1, also: multiattack}
    spells: {label: Spells, type: list of spell}
    spell_slots:
      label: Spell slots left
      type: list of number
      note: One entry a slot, giving its level.
    casting_ability: {label: Spellcasting ability, type: ability, default: int}
    potions: {label: Potions of healing, type: number, min: 0}

    speed:
      label: Speed, in feet
      type: number
      default: 30
      min: 0
      also: vitesse
      units: {ft: 1, feet: 1, pieds: 1, m: 10/3}
      notations: {with_others: "{speed} ft., {other_speeds}"}  # 30 ft., swim 30 ft.
    other_speeds: {label: Other speeds, type: text}
    x: {label: Position x (feet east), type: number, axis: x}
    y: {label: Position y (feet north), type: number, axis: y}
    cover: {label: Cover, type: cover, default: in_the_open, lasts: fight, shown: when set}
    initiative:
      label: Initiative
      type: number
      lasts: fight
      note: Left at 0, it is rolled. Any other number is kept.

    # The fight under way. The rules fill these in.
    initiative_roller: {label: Whose initiative roll counts, type: character, lasts: fight}
    in_turn: {label: Taking a turn, type: flag, lasts: fight}
    actions: {label: Actions left, type: number, default: 1, min: 0, lasts: fight}
    extra_attacks: {label: Attacks left in this action, type: number, min: 0, lasts: fight}
    reactions: {label: Reactions left, type: number, default: 1, min: 0, lasts: fight}
    movement: {label: Movement left, type: number, default: speed, min: 0, lasts: fight}

formulas:
  ability_modifier:
    inputs: {score: number}
    value: floor((score - 10) / 2)
  ability_bonus:
    inputs: {creature: character, ability: ability}
    value: >-
      ability_modifier(
      if ability = str then creature.strength
      else if ability = dex then creature.dexterity
      else if ability = con then creature.constitution
      else if ability = int then creature.intelligence
      else if ability = wis then creature.wisdom
      else creature.charisma)
  enemies:
    inputs: {creature: character}
    value: c for c in characters where c.side != creature.side and not c.out
  others:
    note: Everybody else who is alive, friend or foe.
    inputs: {creature: character}
    value: c for c in characters where c != creature and c is not dead

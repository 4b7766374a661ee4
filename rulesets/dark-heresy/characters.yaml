# The character sheet, and the states that a character can be in.

words:
  characteristic:
    weapon_skill: {label: Weapon Skill}
    ballistic_skill: {label: Ballistic Skill}
    strength: {label: Strength}
    toughness: {label: Toughness}
    agility: {label: Agility}
    intelligence: {label: Intelligence}
    perception: {label: Perception}
    willpower: {label: Willpower}
    fellowship: {label: Fellowship}
  trait:
    player_character: {label: player character}
    swift_attack: {label: Swift Attack, note: A talent. Multiple attacks are two blows.}
    lightning_attack: {label: Lightning Attack, note: A talent. Multiple attacks are three blows.}
    takedown: {label: Takedown, note: A talent. No penalty to stun.}
  size: [tiny, very_small, small, average, large, very_large, huge]

conditions:
  surprised: {label: Surprised, lasts: fight, note: No action and no reaction during the first round.}
  stunned: {label: Stunned, lasts: fight, note: No action and no reaction.}
  prone: {label: Prone, lasts: fight, note: Must stand up before moving.}
  unconscious: {label: Unconscious, on_end: wake_up}
  dead: {label: Dead}
  fled: {label: Fled, lasts: fight}

sheets:
  character:  # also gives a field other names, so a sheet can say WS: 35
    weapon_skill: {type: number, min: 0, also: [WS, CC], label: Weapon Skill}
    ballistic_skill: {type: number, min: 0, also: [BS, CT], label: Ballistic Skill}
    strength: {type: number, min: 0, also: [S, F]}
    toughness: {type: number, min: 0, also: [T, E]}
    agility: {type: number, min: 0, also: Ag}
    intelligence: {type: number, min: 0, also: Int}
    perception: {type: number, min: 0, also: Per}
    willpower: {type: number, min: 0, also: [WP, FM]}
    fellowship: {type: number, min: 0, also: [Fel, Soc]}
    strength_bonus:
      value: tens(strength)
    toughness_bonus:
      value: tens(toughness)
    agility_bonus:
      value: tens(agility)

    tags: {type: list of trait, also: [talents, traits], label: Talents and traits}
    size: {type: size, default: average}
    trained_dodge: {type: flag, label: Trained to dodge}
    untrained_with:
      type: list of quality
      note: The kinds of weapon that the character lacks the talent for, such as bolt.

    wounds:
      type: number
      min: 0
      also: [W, PB, blessures]
      note: The most damage that can be taken before it turns critical.
    damage: {type: number, min: 0, label: Damage taken}
    wounds_left:
      value: max(0, wounds - damage)
      shown: yes
    critical_damage:
      label: critical
      note: Damage beyond the character's wounds. It adds up from hit to hit.
      value: max(0, damage - wounds)
      shown: yes
    fatigue: {type: number, min: 0, shown: yes}
    out:
      note: Dead, unconscious or fled. Having no wounds left does not take anybody out of the fight.
      value: self is dead or self is unconscious or (self is fled and not fight_is_over)

    bare_hands: {type: weapon, default: fists, note: Give a beast its claws here.}
    weapon: {type: weapon, default: bare_hands, shown: yes}
    wielded:
      label: Weapon in hand
      note: The weapon, or bare hands for somebody who has none.
      value: if weapon is none then bare_hands else weapon
    ammo:
      value: wielded.ammo
      shown: yes
    gun_jammed: {label: Jammed, value: wielded.jammed, shown: when set}
    melee_weapon:
      note: Somebody who holds a gun strikes with bare hands.
      value: if weapon is melee then weapon else bare_hands
    carried: {type: list of weapon, label: Other weapons}
    armour: armour
    cover:
      type: cover
      lasts: fight
      note: Cover with no place on the field stands where the character does, and is left behind by any move.
    sheltered_by: {label: In cover, value: first(covers_of(self)), shown: when set}
    steed: steed

    x: {type: number, axis: x, label: "Position, metres east"}
    y: {type: number, axis: y, label: "Position, metres north"}
    elevation: {type: number, lasts: fight, note: Only compared with the target's. It adds nothing to distances.}

checks:
  character:
    has_wounds:
      label: some wounds
      when: toughness > 0
      value: wounds > 0
      say: "{self} has 0 wounds, so the first damage is already critical"
      note: "Write the most damage that the character can take, as in wounds: 10. What is already taken goes in damage."

formulas:
  tens:
    note: The bonus of a characteristic is its tens digit.
    inputs: {score: number}
    value: floor(score / 10)

  score_of:
    inputs: {fighter: character, which: characteristic}
    value: >-
      if which = agility then fighter.agility
      else if which = weapon_skill then fighter.weapon_skill
      else if which = ballistic_skill then fighter.ballistic_skill
      else if which = strength then fighter.strength
      else if which = toughness then fighter.toughness
      else if which = willpower then fighter.willpower
      else if which = intelligence then fighter.intelligence
      else if which = perception then fighter.perception
      else fighter.fellowship

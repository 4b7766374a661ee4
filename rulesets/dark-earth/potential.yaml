# The combat potential: the dice that a fighter has to spend in an exchange.

settings:
  fine_weapon_dice:
    label: Dice gained with a fine weapon
    value: 1
  high_ground_dice:
    label: Dice gained from higher up
    value: 1
  prone_dice:
    label: Dice lost on the ground
    value: 2
  extra_opponent_dice:
    label: Dice lost for each opponent after the first
    shown: yes
    value: 2
  encumbrance_limit:
    label: Most dice lost to armour and baggage
    value: 3
  dice_per_energy:
    label: Dice bought by a point of energy
    shown: yes
    value: 1

words:
  hazard:
    hunger: {label: Hunger}
    darkness: {label: Darkness}
    storms: {label: Storms}

tables:
  hostility:
    label: Dice lost to a hazard
    shown: yes
    note: The Obscur has all three. Survival gear cancels the hazards it is made for.
    inputs: {hazard: hazard}
    rows:
      hunger: 1
      darkness: 1
      storms: 1

formulas:
  energy_allowed:
    note: In one exchange a fighter may spend as much as the higher of Hargne and Survie.
    inputs: {fighter: character}
    value: if use_energy then min(fighter.energy, max(fighter.hargne, fighter.survie)) else 0
  helpless:
    note: No potential is left, even with all the energy that may be spent.
    inputs: {fighter: character}
    value: fighter.potential + dice_per_energy * energy_allowed(fighter) <= 0

modifiers:
  combat_potential:
    label: Combat potential
    unit: dice
    inputs: {fighter: character}
    rows:
      brawling:
        label: Hargne + Agresser
        when: fighter.wielded is improvised
        value: fighter.hargne + fighter.agresser
      armed:
        label: Arts martiaux + weapon skill
        note: An unknown weapon leaves Arts martiaux alone.
        when: fighter.wielded is not improvised
        value: fighter.arts_martiaux + fighter.weapon_skill
      fine_weapon:
        label: Fine weapon
        when: fighter.wielded is fine
        value: fine_weapon_dice
      circumstances:
        label: Circumstances
        value: circumstances(fighter)

  dodge_potential:
    label: Dodge potential
    note: A dodge is a potential too, so the same circumstances weigh on it.
    unit: dice
    inputs: {fighter: character}
    rows:
      agility:
        label: Agilité + Esquiver
        value: fighter.agilite + fighter.esquiver
      circumstances:
        label: Circumstances
        value: circumstances(fighter)
      bid:
        label: Dice bid for initiative
        when: fighter.bid > 0
        value: -fighter.bid

  circumstances:
    label: Circumstances
    unit: dice
    inputs: {fighter: character}
    rows:
      energy:
        label: Energy spent
        when: fighter.energy_spent > 0
        value: dice_per_energy * fighter.energy_spent
      hostile_place:
        label: Hostile place
        note: The dice of each hazard of the place, unless the fighter's gear offsets it, are lost.
        when: count(scene.hazards) > 0
        value: -sum(hostility(h) for h in scene.hazards where h not in fighter.survival_gear)
      high_ground:
        label: Higher up
        when: fighter.high_ground
        value: high_ground_dice
      prone:
        label: On the ground
        when: fighter is prone
        value: -prone_dice
      encumbrance:
        label: Encumbrance
        note: The dice of the armour's weight and of the baggage are lost, up to a limit.
        when: fighter.worn.encumbrance + fighter.load > 0
        value: -min(fighter.worn.encumbrance + fighter.load, encumbrance_limit)
      pain:
        label: Pain
        when: fighter.pain_penalty > 0
        value: -fighter.pain_penalty
      outnumbered:
        label: Several opponents
        when: count(fighter.opponents) > 1
        value: -extra_opponent_dice * (count(fighter.opponents) - 1)
      impressed:
        label: Impressed
        when: fighter.shaken > 0
        value: -fighter.shaken

# Ready-made records. Name one (weapon: lasgun), or start from one (weapon: {like: lasgun, ammo: 4}).

catalog:
  weapon:
    laspistol: {damage: 1d10 + 2, damage_type: energy, range: 30, clip: 30, tags: [las]}
    lasgun: {damage: 1d10 + 3, damage_type: energy, range: 100, semi_auto: 3, clip: 60, tags: [las]}
    autopistol: {damage: 1d10 + 2, range: 30, full_auto: 6, clip: 18, tags: [solid_shot]}
    autogun: {damage: 1d10 + 3, range: 90, semi_auto: 3, full_auto: 10, clip: 30, tags: [solid_shot]}
    boltgun:
      damage: 1d10 + 5
      damage_type: explosive
      penetration: 4
      range: 90
      semi_auto: 2
      clip: 24
      tags: [bolt]
    knife: {damage: 1d5, damage_type: rending, tags: [melee, primitive]}
    club: {damage: 1d10, tags: [melee, primitive]}
    sword: {damage: 1d10, damage_type: rending, tags: [melee, primitive]}
    chainsword: {damage: 1d10 + 2, damage_type: rending, penetration: 2, tags: [melee, chain_blade]}
    fists: {damage: 1d5 - 3, tags: [melee, primitive, unarmed]}
    grip:
      note: What the holder deals in a grapple.
      damage: 1d5 - 3
      tags: [melee, primitive, unarmed]

  armour:
    leathers: {points: 2, tags: [primitive]}
    chain: {label: chain mail, points: 3, tags: [primitive]}
    flak_vest: {label: flak vest, points: {body: 3}}
    guard_flak: {label: guard flak, points: 4}
    carapace: {points: 6}
    power: {label: power armour, points: 8}

  cover:
    planks: {points: 4, note: Also armoured glass and sheet metal.}
    sandbags: {points: 8, note: "Also heavy timber, bulletproof panels and ice."}
    stone_wall: {label: stone wall, points: 16, note: Also rockcrete and thick iron.}
    bulkhead: {points: 32, note: Plasteel or armaplas.}

  steed:
    riding_beast: {label: riding beast, agility_bonus: 6}

  character:
    trooper:
      weapon_skill: 33
      ballistic_skill: 41
      strength: 35
      toughness: 36
      agility: 33
      intelligence: 28
      perception: 32
      willpower: 30
      fellowship: 27
      wounds: 12
      trained_dodge: yes
      weapon: lasgun
      carried: [knife]
      armour: guard_flak
    enforcer:
      weapon_skill: 39
      ballistic_skill: 35
      strength: 40
      toughness: 38
      agility: 30
      intelligence: 31
      perception: 35
      willpower: 34
      fellowship: 29
      wounds: 12
      tags: [takedown]
      weapon: club
      carried: [autopistol]
      armour: carapace
    duellist:
      weapon_skill: 46
      ballistic_skill: 28
      strength: 36
      toughness: 31
      agility: 42
      intelligence: 33
      perception: 36
      willpower: 35
      fellowship: 38
      wounds: 10
      trained_dodge: yes
      tags: [swift_attack]
      weapon: chainsword
      carried: [laspistol]
      armour: flak_vest
    ganger:
      weapon_skill: 30
      ballistic_skill: 36
      strength: 31
      toughness: 32
      agility: 35
      intelligence: 25
      perception: 31
      willpower: 26
      fellowship: 30
      wounds: 10
      weapon: autogun
      carried: [knife]
      armour: flak_vest
    cultist:
      weapon_skill: 33
      ballistic_skill: 25
      strength: 32
      toughness: 30
      agility: 31
      intelligence: 24
      perception: 27
      willpower: 36
      fellowship: 22
      wounds: 8
      weapon: sword
      armour: leathers
      tactics: reckless
    brute:
      weapon_skill: 38
      ballistic_skill: 15
      strength: 54
      toughness: 45
      agility: 24
      intelligence: 14
      perception: 22
      willpower: 28
      fellowship: 9
      wounds: 15
      size: large
      weapon: club
      tactics: wrestling

# Ready-made characters, all invented. In an encounter, write "like: caravan_guard".

catalog:
  character:
    caravan_guard:
      label: Caravan guard
      force: 3
      agilite: 3
      resistance: 3
      hargne: 2
      trempe: 3
      prestance: 2
      arts_martiaux: 4
      survie: 2
      agresser: 2
      esquiver: 2
      surmonter: 2
      supporter: 2
      regenerer: 1
      premiers_soins: 1
      weapon_skills: {polearms: 3, swords: 2}
      weapon: spear
      armour: leather_suit

    raider:
      label: Raider
      force: 3
      agilite: 2
      resistance: 3
      hargne: 4
      trempe: 2
      prestance: 2
      arts_martiaux: 3
      survie: 3
      agresser: 3
      esquiver: 1
      impressionner: 2
      surmonter: 1
      supporter: 2
      weapon_skills: {axes: 3}
      weapon: hatchet
      armour: hide_coat
      tactic: fierce

    duellist:
      label: Duellist
      force: 2
      agilite: 4
      resistance: 2
      hargne: 2
      trempe: 3
      prestance: 3
      arts_martiaux: 5
      survie: 1
      agresser: 1
      esquiver: 3
      impressionner: 2
      surmonter: 2
      supporter: 1
      weapon_skills: {swords: 4, knives: 2}
      weapon: heirloom_sabre
      tactic: cautious

    bonesetter:
      label: Bonesetter
      force: 2
      agilite: 3
      resistance: 3
      hargne: 2
      trempe: 4
      prestance: 2
      arts_martiaux: 3
      survie: 3
      technique: 4
      esquiver: 3
      surmonter: 3
      supporter: 2
      regenerer: 2
      premiers_soins: 3
      corps: 4
      weapon_skills: {polearms: 3}
      weapon: staff
      armour: hide_coat
      care_kit: yes

    scavenger:
      label: Scavenger
      force: 2
      agilite: 4
      resistance: 2
      hargne: 3
      trempe: 2
      prestance: 1
      arts_martiaux: 1
      survie: 4
      agresser: 3
      esquiver: 3
      supporter: 1
      weapon: iron_pipe
      survival_gear: [hunger, darkness]

    warlord:
      label: Warlord
      force: 4
      agilite: 2
      resistance: 4
      hargne: 4
      trempe: 4
      prestance: 4
      arts_martiaux: 4
      survie: 3
      agresser: 3
      impressionner: 3
      surmonter: 3
      supporter: 3
      weapon_skills: {axes: 4}
      weapon: sledgehammer
      armour: mail_suit
      survival_gear: [hunger, darkness, storms]
      tactic: fierce

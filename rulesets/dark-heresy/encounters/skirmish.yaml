encounter: Skirmish at the pump house
about: Two against two, with a gun and a blade on each side.
rules: [dark-heresy]

sides:
  acolytes:
    sabeth: {like: trooper, label: Sabeth}
    orlan: {like: duellist, label: Orlan, x: 2, y: 4}
  cult:
    krull: {like: ganger, label: Krull, cover: planks, x: 22}
    zealot: {like: cultist, label: Zealot, weapon: chainsword, x: 16, y: 4}

translations:
  fr:
    title: Escarmouche à la station de pompage
    about: Deux contre deux, avec une arme à feu et une lame dans chaque camp.
    texts:
      sides.acolytes: acolytes
      sides.cult: secte
      sides.acolytes.sabeth: Sabeth
      sides.acolytes.orlan: Orlan
      sides.cult.krull: Krull
      sides.cult.zealot: Zélote

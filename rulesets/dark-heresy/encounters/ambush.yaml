encounter: Ambush on the causeway
about: >-
  A cult springs on a patrol in the rain. It shows surprise, shared cover, high ground, suppressing fire,
  overwatch, a rider, feints, stuns, a grapple and a coward.
rules: [dark-heresy]

things:
  cover:
    barricade: {like: planks, label: the barricade, x: 28, locations: [body, right_leg, left_leg]}
    cart: {like: planks, label: the cart, x: 1, y: -6}
    parapet: {like: stone_wall, label: the parapet, x: 5, y: -9, locations: [right_leg, left_leg]}

scene:
  weather: downpour
  covers: [barricade, cart, parapet]

sides:
  patrol:
    sabeth: {like: trooper, label: Sabeth, weapon: autogun, tactics: watchful, cover: cart, y: -6}
    orlan: {like: duellist, label: Orlan, tactics: tricky, armour: guard_flak, unaware: yes, x: 4, y: 6}
    marshal: {like: enforcer, label: Marshal Ide, tactics: subduing, armour: flak_vest, steed: riding_beast, y: 8}
    vey: {like: trooper, label: Vey, weapon: boltgun, unaware: yes, x: 2, y: -1}
  cult:
    krull: {like: ganger, label: Krull, tactics: covering, cover: barricade, x: 28}
    lookout: {like: ganger, label: Lookout, weapon: autopistol, tactics: cowardly, elevation: 4, x: 24, y: -12}
    ox: {like: brute, label: Ox, x: 10, y: 13}
    zealot: {like: cultist, label: Zealot, weapon: chainsword, x: 22, y: -8}
    penitent: {like: cultist, label: Penitent, weapon: chainsword, tactics: careful, x: 12, y: 7}

translations:
  fr:
    title: Embuscade sur la chaussée
    about: >-
      Une secte fond sur une patrouille sous la pluie. On y voit la surprise, un couvert partagé, une position
      surélevée, le tir de couverture, le qui-vive, une cavalière, des feintes, des assommements,
      une saisie et un lâche.
    texts:
      sides.patrol: patrouille
      sides.cult: secte
      things.cover.barricade: la barricade
      things.cover.cart: la charrette
      things.cover.parapet: le parapet
      sides.patrol.sabeth: Sabeth
      sides.patrol.orlan: Orlan
      sides.patrol.marshal: Prévôte Ide
      sides.patrol.vey: Vey
      sides.cult.krull: Krull
      sides.cult.lookout: Guetteur
      sides.cult.ox: Le Bœuf
      sides.cult.zealot: Zélote
      sides.cult.penitent: Pénitent

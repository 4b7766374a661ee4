encounter: Ambush on the causeway
about: >-
  A cult springs on a patrol in the rain. It shows surprise, shared cover, high ground, suppressing fire,
  overwatch, a rider, feints, stuns, a grapple and a coward.
rules: [dark-heresy]

things:
  cover:
    barricade: {like: sandbags, label: the barricade, x: 26, locations: [body, right_leg, left_leg]}
    cart: {like: planks, label: the cart, x: 1, y: -2}
    parapet: {like: stone_wall, label: the parapet, x: 4, y: -5, locations: [body, right_leg, left_leg]}

scene:
  weather: downpour
  covers: [barricade, cart, parapet]

sides:
  patrol:
    sabeth: {like: trooper, label: Sabeth, weapon: autogun, tactics: watchful, cover: cart, y: -2}
    orlan: {like: duellist, label: Orlan, tactics: tricky, unaware: yes, x: 4, y: 2}
    marshal: {like: enforcer, label: Marshal Ide, tactics: subduing, steed: riding_beast, unaware: yes, y: 5}
  cult:
    krull: {like: ganger, label: Krull, tactics: covering, cover: barricade, x: 26}
    lookout: {like: ganger, label: Lookout, weapon: autopistol, tactics: cowardly, elevation: 4, x: 20, y: 9}
    ox: {like: brute, label: Ox, x: 12, y: 3}
    cultist: {like: cultist, count: 2, x: 24, y: -4}

translations:
  fr:
    title: Embuscade sur la chaussée
    about: >-
      Une secte fond sur une patrouille sous la pluie. On y voit la surprise, un couvert partagé, une position
      surélevée, le tir de couverture, le qui-vive, une cavalière, des feintes, des assommements, une saisie et un lâche.
    texts:
      things.cover.barricade: la barricade
      things.cover.cart: la charrette
      things.cover.parapet: le parapet
      sides.patrol.sabeth: Sabeth
      sides.patrol.orlan: Orlan
      sides.patrol.marshal: Prévôte Ide
      sides.cult.krull: Krull
      sides.cult.lookout: Guetteur
      sides.cult.ox: Le Bœuf

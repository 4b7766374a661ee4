encounter: Duel in the hab stacks
about: A trooper and a ganger meet at the two ends of a gallery.
rules: [dark-heresy]

sides:
  acolytes:
    sabeth: {like: trooper, label: Sabeth}
  gang:
    krull: {like: ganger, label: Krull, x: 24}

translations:
  fr:
    title: Duel dans les blocs d'habitation
    about: Une soldate et un ganger se croisent aux deux bouts d'une galerie.
    texts:
      sides.acolytes: acolytes
      sides.gang: gang
      sides.acolytes.sabeth: Sabeth
      sides.gang.krull: Krull

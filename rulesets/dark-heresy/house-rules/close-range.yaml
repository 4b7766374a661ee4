house_rule: Close range
about: A new band between point blank and short range. Under a quarter of the weapon's range is +20.
extends: dark-heresy

add:
  words.band: [close]
  modifiers.to_hit.rows.close_range: {when: band = close, value: +20, label: Close range}

change:
  formulas.range_band: if previous = short and metres < range / 4 then close else previous

examples:
  the_bands_do_not_add_up:
    given:
      gun: {weapon: lasgun}  # range 100
      at_3: {x: 3}
      at_24: {x: 24}
      at_25: {y: 25}
    expect:
      - to_hit(gun, at_3) = 30
      - to_hit(gun, at_24) = 20
      - to_hit(gun, at_25) = 10

translations:
  fr:
    title: Portée rapprochée
    about: >-
      Une nouvelle tranche entre le bout portant et la courte portée. Sous le quart de la portée de
      l'arme, on a +20.
    texts:
      words.band.close: rapprochée
      modifiers.to_hit.rows.close_range: Portée rapprochée

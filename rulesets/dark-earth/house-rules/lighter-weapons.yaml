house_rule: Lighter weapons
about: Every weapon in the catalog deals 2 less, and never less than 0.
extends: dark-earth

change:
  catalog.weapon.*.damage: max(0, previous - 2)

examples:
  weapons_deal_two_less:
    given:
      ana: {weapon: sledgehammer}
      bo: {like: raider}
      cy: {weapon: knife}
    expect:
      - ana.weapon.damage = 1
      - bo.weapon.damage = 0
      - cy.weapon.damage = 0

translations:
  fr:
    title: Armes plus légères
    about: Chaque arme du catalogue inflige 2 de moins, sans descendre sous 0.

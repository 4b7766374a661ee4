house_rule: Tough criticals
about: Toughness no longer soaks damage. It comes off the critical damage of each hit instead.
extends: dark-heresy

change:
  procedures.take_hit.steps.toughness: 0
  procedures.take_damage.steps.taken: previous - clamp(previous - target.wounds_left, 0, target.toughness_bonus)

examples:
  toughness_does_not_save_wounds:
    given:
      ana: {weapon: autogun}
      bo: {toughness: 30, wounds: 10}
    run: take_hit(ana, bo, ana.weapon, body, 5, 40)
    dice: [5]
    expect: [bo.damage = 8]

  toughness_comes_off_what_is_critical:
    given:
      bo: {toughness: 30, wounds: 10, damage: 8}
    run: take_damage(bo, 7)
    expect: [bo.critical_damage = 5 - 3]

  toughness_may_stop_a_critical_altogether:
    given:
      bo: {toughness: 30, wounds: 10, damage: 8}
    run: take_damage(bo, 4)
    expect: [bo.damage = 10, not result.critical.ran]

translations:
  fr:
    title: Critiques encaissés
    about: L'Endurance n'absorbe plus les dégâts. Elle se retranche des dégâts critiques de chaque touche.

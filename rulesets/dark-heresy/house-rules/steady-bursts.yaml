house_rule: Steady bursts
about: Full auto gains a hit for two degrees. Semi-auto is +0, and gains a hit for each degree.
extends: dark-heresy

change:
  settings.full_auto_degrees_per_hit: 2
  settings.semi_auto_degrees_per_hit: 1
  modifiers.to_hit.rows.semi_auto: 0

examples:
  two_degrees_on_semi_auto_are_three_hits:
    given:
      ana: {ballistic_skill: 40, weapon: autogun}
      bo: {wounds: 50, reactions: 0, x: 60}
    run: semi_auto_burst(ana, bo)
    dice: [20, 1, 1, 1]
    expect: [result.attack.test.needed = 40, bo.damage = 12]

  three_degrees_on_full_auto_are_two_hits:
    given:
      ana: {ballistic_skill: 40, weapon: autogun}
      bo: {wounds: 50, reactions: 0, x: 60}
    run: full_auto_burst(ana, bo)
    dice: [30, 1, 1]
    expect: [bo.damage = 8]

translations:
  fr:
    title: Rafales maîtrisées
    about: L'automatique gagne une touche pour deux degrés. Le semi-automatique est à +0 et en gagne une par degré.

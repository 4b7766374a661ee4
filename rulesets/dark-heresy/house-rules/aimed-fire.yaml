house_rule: Aimed fire
about: Single shots get +10, semi-auto +0 and full auto -10, and a burst is a half action.
extends: dark-heresy

add:
  modifiers.to_hit.rows.single_shot: {when: shooting and kind = standard, value: +10, label: Single shot}

change:
  modifiers.to_hit.rows.semi_auto: 0
  modifiers.to_hit.rows.full_auto: -10
  settings.burst_time: half_action

examples:
  single_shots_are_the_most_accurate:
    given:
      ana: {weapon: autogun}
      bo: {x: 60}
    expect:
      - to_hit(ana, bo) = 10
      - to_hit(ana, bo, semi_auto) = 0
      - to_hit(ana, bo, full_auto) = -10

  a_burst_leaves_a_half_action:
    given:
      ana: {weapon: autogun}
      bo: {x: 60}
    run: full_auto_burst(ana, bo)
    dice: [50]
    expect: [ana.half_actions = 1]

translations:
  fr:
    title: Tir ajusté
    about: Le coup par coup a +10, le semi-automatique +0 et l'automatique -10, et une rafale est une demi-action.
    texts:
      modifiers.to_hit.rows.single_shot: Coup par coup

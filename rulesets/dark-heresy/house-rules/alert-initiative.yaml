house_rule: Alert initiative
about: Initiative adds the Perception bonus too.
extends: dark-heresy

change:
  procedures.roll_initiative.steps.total: previous + tens(fighter.perception)

examples:
  perception_counts:
    given:
      ana: {agility: 35, perception: 42}
    run: roll_initiative(ana)
    dice: [6]
    expect: [ana.initiative = 6 + 3 + 4]

translations:
  fr:
    title: Initiative vigilante
    about: L'initiative ajoute aussi le bonus de Perception.

house_rule: Damage dice
about: The weapon's damage and Force are rolled as dice, not added as points.
extends: dark-earth

change:
  procedures.deal_damage.steps.might: roll(previous, pool_die).successes
  procedures.deal_damage.steps.might.note: The weapon and Force are rolled, and their successes are added.

examples:
  weapon_and_force_are_rolled:
    given:
      ana: {force: 2, weapon: machete}
      bo: {resistance: 2}
    run: strike(ana, bo, 2, 1)
    dice: [4, 5, 1, 6, 3, 2, 1, 4, 1]  # attack 2, defence 0, four damage dice 2, resistance 1
    expect:
      - bo.max_life - bo.life = 3

translations:
  fr:
    title: Dés de dégâts
    about: Les dégâts de l'arme et la Force se lancent en dés au lieu de s'ajouter en points.
    texts:
      procedures.deal_damage.steps.might:
        note: On lance l'arme et la Force, et on ajoute leurs réussites.

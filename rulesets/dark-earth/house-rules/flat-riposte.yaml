house_rule: Flat riposte
about: A defence that beats the attack gives one die on the blow back, whoever is more skilled.
extends: dark-earth

change:
  formulas.riposte_dice: if margin > 0 then 1 else 0
  formulas.riposte_dice.note: One die, whatever the margin.

examples:
  the_less_skilled_riposte_too:
    given:
      ana: {arts_martiaux: 4, bid: 1, split: {attack: 1}}
      bo: {arts_martiaux: 1, split: {attack: 2, defence: 2}}
    run: attack(ana, bo)
    dice: [1, 6, 6]  # attack 0, defence 4
    expect:
      - attack_pool(bo, ana) = 3

  a_master_gets_no_more:
    given:
      ana: {arts_martiaux: 1}
      bo: {arts_martiaux: 5}
    expect:
      - riposte_dice(bo, ana, 4) = 1

translations:
  fr:
    title: Riposte fixe
    about: >-
      Une défense qui bat l'attaque donne un dé pour le coup en retour, quel que soit le plus
      habile.
    texts:
      formulas.riposte_dice:
        note: Un dé, quelle que soit la marge.

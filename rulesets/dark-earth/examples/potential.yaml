examples:
  life_and_energy_come_from_traits:
    given:
      ana: {resistance: 3, trempe: 2, hargne: 4, survie: 1}
    expect:
      - ana.max_life = 13
      - ana.life = 13
      - ana.energy = 7

  brawling_uses_hargne_and_agresser:
    given:
      ana: {hargne: 3, agresser: 2, arts_martiaux: 6}
      bo: {hargne: 1, agresser: 2, arts_martiaux: 6, weapon: iron_pipe}
    expect:
      - ana.potential = 5
      - bo.potential = 3

  only_a_known_weapon_adds_its_skill:
    given:
      ana: {arts_martiaux: 3, weapon_skills: {swords: 2}, weapon: machete}
      bo: {arts_martiaux: 3, weapon_skills: {swords: 2}, weapon: spear}
    expect:
      - ana.potential = 5
      - bo.potential = 3

  a_fine_weapon_and_height_add_a_die_each:
    given:
      ana: {arts_martiaux: 3, weapon: heirloom_sabre}
      bo: {arts_martiaux: 3, weapon: heirloom_sabre, high_ground: yes}
    expect:
      - ana.potential = 4
      - bo.potential = 5

  gear_offsets_a_hostile_place:
    scene:
      hazards: [hunger, darkness, storms]
    given:
      ana: {hargne: 5}
      bo: {hargne: 5, survival_gear: [darkness]}
    expect:
      - ana.potential = 2
      - bo.potential = 3

  encumbrance_costs_three_dice_at_most:
    given:
      ana: {hargne: 5, armour: mail_suit}
      bo: {hargne: 5, armour: mail_suit, load: 2}
    expect:
      - ana.potential = 3
      - bo.potential = 2

  penalties_are_summed_before_the_pool_stops_at_zero:
    given:
      ana: {hargne: 1, high_ground: yes, conditions: [prone], resistance: 3, wounds: [{points: 3}]}
    expect:
      - ana.potential = -1  # 1 + 1 - 2 - 1

  each_opponent_after_the_first_costs_two_dice:
    given:
      ana: {hargne: 6, foe: bo}
      bo: {hargne: 3, foe: ana}
      cy: {foe: ana}
      di: {foe: ana}
    expect:
      - ana.potential = 2
      - bo.potential = 3

  energy_buys_dice:
    given:
      ana: {hargne: 2, survie: 3, trempe: 2}
    run: spend_energy(ana)
    answers: [3]
    expect:
      - ana.potential = 5
      - ana.energy = 4

  energy_is_limited_by_hargne_or_survie:
    given:
      ana: {hargne: 2, survie: 3, trempe: 2}
      bo: {hargne: 4, survie: 1}
      cy: {hargne: 4, energy: 1}
    expect:
      - energy_allowed(ana) = 3
      - energy_allowed(bo) = 4
      - energy_allowed(cy) = 1

  a_dodge_loses_the_dice_bid:
    given:
      ana: {agilite: 3, esquiver: 3, bid: 2, armour: leather_suit}
    expect:
      - dodge_potential(ana) = 3

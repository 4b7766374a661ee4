examples:
  each_creature_in_a_fireball_saves_for_half:
    given:
      quill: {like: wizard}  # 8 + 3 + 3 makes a difficulty of 14
      ana: {max_hit_points: 40, x: 60}
      bo: {max_hit_points: 40, x: 80}
      cy: {max_hit_points: 40, x: 75, y: 15}  # just over 21 feet away
    run: cast(quill, first(quill.spells), ana)
    dice: [1, 2, 3, 4, 5, 6, 3, 3, 13, 14]  # 27 damage, then the two saves
    expect:
      - ana.hit_points = 13
      - bo.hit_points = 27
      - cy.hit_points = 40
      - quill.spell_slots = [2, 2, 2, 3]

  a_higher_slot_adds_a_die:
    given:
      quill: {like: wizard}
      ana: {x: 30}
    run: cast(quill, quill.spells[2], ana)
    answers: [3]
    dice: [1, 2, 2, 3, 5]  # 3d8, one more, then the save
    expect:
      - ana.hit_points = 2

  a_spell_needs_a_slot_of_its_level:
    given:
      quill: {like: wizard, spell_slots: [2]}
      ana: {x: 30}
    run: cast(quill, first(quill.spells), ana)
    fails: high_enough

  dodging_and_cover_help_a_dexterity_save:
    given:
      ana: {conditions: [dodging], cover: three_quarters_cover}
    run: saving_throw(ana, dex, 14)
    dice: [2, 9]
    expect:
      - result.passed

  the_paralysed_fail_dexterity_saves:
    given:
      ana: {dexterity: 30, conditions: [paralysed]}
    run: saving_throw(ana, dex, 5)
    expect:
      - not result.passed

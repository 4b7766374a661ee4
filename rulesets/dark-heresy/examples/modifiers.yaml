examples:
  each_action_has_its_modifier:
    given:
      ana: {weapon: sword}
      bo: {x: 1}
      cy: {weapon: autogun, x: 61}
      eve: {x: 121}
      fay: {tags: [takedown]}
    expect:
      - to_hit(ana, bo) = 0
      - to_hit(ana, bo, all_out) = 20
      - to_hit(ana, bo, guarded) = -10
      - to_hit(ana, bo, charging) = 10
      - to_hit(ana, bo, stunning) = -20
      - to_hit(fay, bo, stunning) = 0
      - to_hit(cy, eve, semi_auto) = 10
      - to_hit(cy, eve, full_auto) = 20
      - to_hit(cy, eve, suppressing) = -20

  aim_helps_only_a_standard_attack:
    given:
      ana: {weapon: autogun, aim: 1}
      bo: {weapon: autogun, aim: 2}
      mark: {x: 60}
    expect:
      - to_hit(ana, mark) = 10
      - to_hit(bo, mark) = 20
      - to_hit(bo, mark, semi_auto) = 10

  called_shots_and_awkward_hands:
    given:
      ana: {weapon: sword}
      bo: {weapon: sword, conditions: [useless_arm]}
      mark: {}
    expect:
      - to_hit(ana, mark, standard, ana.weapon, head) = -20
      - to_hit(ana, mark, standard, ana.weapon, none, yes) = -20
      - to_hit(ana, mark, standard, ana.weapon, none, no, yes) = -20
      - to_hit(bo, mark) = -20

  the_state_of_the_attacker:
    given:
      novice: {weapon: boltgun, untrained_with: [bolt]}
      weary: {weapon: boltgun, fatigue: 2}
      lying: {weapon: boltgun, conditions: [prone]}
      cowering: {weapon: boltgun, conditions: [pinned]}
      perched: {weapon: boltgun, elevation: 3}
      rider: {weapon: sword, steed: riding_beast, conditions: [mounted]}
      mark: {x: 60}
    expect:
      - to_hit(novice, mark) = -20
      - to_hit(weary, mark) = -10
      - to_hit(lying, mark) = -10
      - to_hit(cowering, mark) = -20
      - to_hit(perched, mark) = 10
      - to_hit(rider, novice) = 10

  the_state_of_the_target:
    given:
      gun: {weapon: autogun}
      blade: {weapon: sword}
      startled: {x: 50, conditions: [surprised]}
      reeling: {x: 55, conditions: [stunned]}
      lying: {x: 60, conditions: [prone]}
      lurking: {x: 65, conditions: [hidden]}
      braced: {x: 70, conditions: [defending]}
      runner: {x: 75, conditions: [running]}
      sheltered: {x: 80, cover: sandbags}
    expect:
      - to_hit(gun, startled) = 30
      - to_hit(gun, reeling) = 20
      - to_hit(gun, lying) = 10 and to_hit(blade, lying) = 10
      - to_hit(gun, lurking) = -30
      - to_hit(gun, braced) = 0 and to_hit(blade, braced) = -20
      - to_hit(gun, runner) = -20 and to_hit(blade, runner) = 20
      - to_hit(gun, sheltered) = 0
      - to_outfence(braced) = -20 and to_outfence(runner) = 20

  two_against_one:
    given:
      ana: {side: us, x: 1}
      bo: {side: us, x: -2}
      far: {side: us, x: 3}
      mark: {}
    expect:
      - to_hit(ana, mark) = 10

  three_against_one:
    given:
      ana: {side: us, x: 1}
      bo: {side: us, x: -1}
      cy: {side: us, y: 1}
      mark: {}
    expect:
      - to_hit(ana, mark) = 20
      - to_hit(mark, ana) = 0

  two_against_two_is_even:
    given:
      ana: {side: us}
      bo: {side: us}
      cy: {side: them, x: 1}
      eve: {side: them, x: 1}
    expect:
      - to_hit(ana, cy) = 0

  firing_into_a_melee:
    given:
      ana: {side: us, weapon: autogun}
      bo: {side: us, x: 59}
      mark: {x: 60}
    expect:
      - to_hit(ana, mark) = -20

  size_counts_for_shots:
    given:
      gun: {weapon: autogun}
      blade: {weapon: sword}
      tank: {x: 50, size: huge}
      truck: {x: 55, size: very_large}
      ox: {x: 60, size: large}
      child: {x: 65, size: small}
      rat: {x: 70, size: very_small}
      moth: {x: 75, size: tiny}
    expect:
      - to_hit(gun, tank) = 30
      - to_hit(gun, truck) = 20
      - to_hit(gun, ox) = 10
      - to_hit(gun, child) = -10
      - to_hit(gun, rat) = -20
      - to_hit(gun, moth) = -30
      - to_hit(blade, tank) = 0

  one_range_band_applies:
    given:
      gun: {weapon: laspistol}  # range 30
      at_3: {x: 3}
      at_14: {x: 14}
      at_15: {y: 15}
      at_60: {x: 60}
      at_61: {y: 61}
      at_90: {x: 90}
      at_91: {y: 91}
    expect:
      - to_hit(gun, at_3) = 30
      - to_hit(gun, at_14) = 10
      - to_hit(gun, at_15) = 0
      - to_hit(gun, at_60) = 0
      - to_hit(gun, at_61) = -10
      - to_hit(gun, at_90) = -10
      - to_hit(gun, at_91) = -30

  mud_and_shadow:
    given:
      gun: {weapon: autogun}
      mark: {x: 60}
    scene: {ground: mud, light: shadow}
    expect:
      - to_hit(gun, mark) = -10 - 20
      - to_hit(mark, gun) = -10
      - to_dodge(mark) = -10

  a_downpour_in_darkness:
    given:
      gun: {weapon: autogun}
      mark: {x: 60}
    scene: {weather: downpour, light: darkness}
    expect:
      - to_hit(gun, mark) = -10 - 30
      - to_hit(mark, gun) = -10 - 20
      - to_dodge(mark) = -10

  deep_snow_and_mist:
    given:
      gun: {weapon: autogun}
      mark: {x: 60}
    scene: {ground: deep_snow, weather: mist}
    expect:
      - to_hit(gun, mark) = -30 - 20
      - to_hit(mark, gun) = -30
      - to_dodge(mark) = -30

  penalties_stop_at_sixty:
    given:
      gun: {weapon: autogun}
      moth: {x: 60, size: tiny}
    scene: {weather: fog, light: darkness}
    expect:
      - to_hit(gun, moth) = -60

  bonuses_stop_at_sixty:
    given:
      gun: {weapon: autogun}
      mark: {x: 1, conditions: [surprised]}
    expect:
      - to_hit(gun, mark, full_auto) = 60

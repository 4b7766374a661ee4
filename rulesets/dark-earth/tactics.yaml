# What a fighter chooses on automatic, and what is suggested at the table. None of this is a rule.

settings:
  desperate_dice:
    label: A fighter is desperate with this many dice or fewer
    value: 3

words:
  tactic:
    cautious: {label: Cautious}
    balanced: {label: Balanced}
    fierce: {label: Fierce}

tables:
  habits:
    label: Habits of each tactic
    inputs: {tactic: tactic}
    columns:
      energy: number
      bid_percent: number
      attack_percent: number
    rows:
      cautious: {energy: 1, bid_percent: 0, attack_percent: 45}
      balanced: {energy: 2, bid_percent: 15, attack_percent: 55}
      fierce: {energy: 3, bid_percent: 20, attack_percent: 65}

formulas:
  usual_foe:
    inputs: {fighter: character}
    value: >-
      if count(fighter.opponents) > 0 then first(fighter.opponents)
      else first(c for c in enemies(fighter) order by count(c.opponents), c.life)
  usual_energy:
    inputs: {fighter: character}
    value: >-
      if fighter.potential <= desperate_dice then energy_allowed(fighter)
      else min(habits(fighter.tactic).energy, energy_allowed(fighter))
  usual_bid:
    inputs: {fighter: character, dice: number}
    value: floor(dice * habits(fighter.tactic).bid_percent / 100)
  usual_attack:
    inputs: {fighter: character, dice: number}
    value: max(0, ceil(dice * habits(fighter.tactic).attack_percent / 100))
  usually_dodges:
    inputs: {fighter: character, dice: number}
    value: >-
      dice <= desperate_dice and (dice <= 0 or disabled(fighter))
      and dodge_potential(fighter) > max(0, dice)
  dodges_well:
    inputs: {fighter: character}
    value: dodge_potential(fighter) > 0
  edge:
    note: How many more dice the attack has than the defence.
    inputs: {attacker: character, defender: character}
    value: attack_pool(attacker, defender) - defence_pool(defender, attacker)
  worth_trying:
    inputs: {attacker: character, defender: character, move: move}
    value: >-
      (special_move(move).damage > 0
      or (special_move(move).ignores_armour and defender.worn.dice + 2 * defender.worn.level > 1)
      or (special_move(move).knocks_down and defender is not prone)
      or (special_move(move).disarms and defender.wielded is not improvised))
      and edge(attacker, defender) > special_move(move).penalty
  worth_doubling:
    inputs: {attacker: character, one: character, other: character}
    value: >-
      attacker.attack_dice > max(desperate_dice, one.defence_dice + 1)
      and edge(attacker, one) > (if one = other then 2 else defence_pool(other, attacker) + 1)
  worth_tending:
    inputs: {healer: character, patient: character}
    value: >-
      healer.care_kit and patient.side = healer.side and patient.life <= 0
      and count(bleeding_wounds(patient)) > 0
      and not any(c.foe = healer for c in healer.opponents)

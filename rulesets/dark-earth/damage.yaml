# From two pools of dice to a wound.

sheets:
  delayed_hit:
    points: {label: Points, type: number}
    move: {label: Move, type: move, default: plain}

modifiers:
  resistance_pool:
    label: Dice to resist a blow
    note: Résistance and pieces of armour make one roll.
    unit: dice
    inputs: {defender: character, armour_counts: flag}
    rows:
      resistance:
        label: Résistance
        value: defender.resistance
      piece_armour:
        label: Pieces of armour
        when: armour_counts and defender.worn.dice > 0
        value: defender.worn.dice
      pain:
        label: Pain
        when: defender.pain_penalty > 0
        value: -defender.pain_penalty

procedures:
  strike:
    label: Strike
    note: Rolls the two pools just as they are given, and applies the wound. A tie misses.
    inputs:
      attacker: character
      defender: character
      attack_dice: number
      defence_dice: number
      move: {type: move, default: plain}
    steps:
      - attack:
          label: Attack
          value: roll(attack_dice, pool_die)
          who: attacker
      - defence:
          label: Defence
          value: roll(defence_dice, pool_die)
          needs_at_least: attack.successes
          who: defender
      - margin: attack.successes - defence.successes
      - hits: margin > 0
      - miss:
          when: not hits
          say: "{attacker} misses {defender}, {attack.successes} to {defence.successes}."
          stop: procedure
      - hit:
          say: "{attacker} hits {defender}, {attack.successes} to {defence.successes}."
          do: deal_damage(attacker, defender, margin, move)

  deal_damage:
    label: Deal damage
    inputs:
      attacker: character
      defender: character
      margin: number
      move: {type: move, default: plain}
    steps:
      - might:
          label: Force of the blow
          note: The weapon and Force are added as points, not rolled as dice.
          value: attacker.wielded.damage + attacker.force
      - damage: margin + might + special_move(move).damage
      - armour_counts: not special_move(move).ignores_armour
      - absorbed: if armour_counts then defender.worn.level else 0
      - resisted:
          label: Resistance to damage
          value: roll(resistance_pool(defender, armour_counts), pool_die).successes
      - points: max(0, floor(damage - absorbed - resisted))
      - equal_bids:
          when: defender in scene.striking_now
          add: {points: points, move: move}
          to: defender.delayed_hits
      - at_once:
          when: not equal_bids
          do: take_hit(defender, points, move)

  take_hit:
    label: Take a hit
    inputs:
      victim: character
      points: number
      move: {type: move, default: plain}
    steps:
      - wound:
          do: take_wound(victim, points)
      - knocked_down:
          when: special_move(move).knocks_down and victim.conscious
          do: fall(victim)
      - disarmed:
          when: special_move(move).disarms and victim.wielded is not natural
          steps:
            - armed: victim.potential
            - drop:
                set: victim.dropped_weapon
                to: victim.weapon
                say: "{victim} is disarmed."
            - empty_hands: {set: victim.weapon, to: bare_hands}
            - setback:
                when: victim.split != none
                set: victim.split.lost_with_weapon
                to: max(0, armed - victim.potential)

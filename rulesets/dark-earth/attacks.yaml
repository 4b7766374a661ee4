# Simple, special and doubled attacks, against a parry or a dodge.

settings:
  special_move_skill:
    label: Weapon skill needed for a special move
    value: 3

words:
  move:
    plain: {label: plain blow}
    crush: {label: crushing blow}
    find_the_gap: {label: thrust at a gap}
    trip: {label: trip}
    disarm: {label: disarm}

sheets:
  riposte:
    against: {label: Against, type: character}
    dice: {label: Extra dice, type: number}

tables:
  special_move:
    label: Special moves
    shown: yes
    note: >-
      These moves are invented. Each weapon lists those it allows. The penalty comes off the attack
      dice, and the rest applies if the blow hits.
    inputs: {move: move}
    columns:
      penalty: number
      damage: number
      ignores_armour: flag
      knocks_down: flag
      disarms: flag
    rows:
      plain: {penalty: 0}
      crush: {penalty: 2, damage: 3}
      find_the_gap: {penalty: 1, ignores_armour: yes}
      trip: {penalty: 1, damage: -1, knocks_down: yes}
      disarm: {penalty: 2, damage: -3, disarms: yes}

formulas:
  riposte_dice:
    note: The defence's margin, at most the defender's lead in Arts martiaux, and never below 0.
    inputs: {defender: character, attacker: character, margin: number}
    value: max(0, min(margin, defender.arts_martiaux - attacker.arts_martiaux))

modifiers:
  setbacks:
    label: Setbacks since the split
    note: A wound, a fall or the loss of a weapon counts at once, against dice that are already split.
    unit: dice
    inputs: {fighter: character}
    rows:
      new_pain:
        label: New pain
        note: A die is lost for each point of pain gained since the split.
        when: fighter.pain_penalty > fighter.split.pain
        value: fighter.split.pain - fighter.pain_penalty
      new_fall:
        label: Just fell
        when: fighter is prone and not fighter.split.on_the_ground
        value: -prone_dice
      disarmed:
        label: Just disarmed
        note: The dice that came with the weapon are lost, unless the fighter is dodging.
        when: fighter.split.lost_with_weapon > 0 and not fighter.dodging
        value: -fighter.split.lost_with_weapon

  attack_pool:
    label: Attack dice
    unit: dice
    inputs:
      attacker: character
      defender: character
      dice: {type: number, default: attacker.attack_dice}
      move: {type: move, default: plain}
    rows:
      committed:
        label: Dice put in the attack
        value: dice
      riposte:
        label: Riposte
        note: The extra dice earned by beating this opponent's attack.
        when: any(r.against = defender for r in attacker.ripostes)
        value: max(r.dice for r in attacker.ripostes where r.against = defender)
      special_move:
        label: Special move
        when: move != plain
        value: -special_move(move).penalty
      setbacks:
        label: Setbacks since the split
        when: attacker.split != none and setbacks(attacker) != 0
        value: setbacks(attacker)

  defence_pool:
    label: Defence dice
    note: The whole defence is rolled afresh against each opponent. The unconscious have none.
    unit: dice
    inputs: {defender: character, attacker: character}
    rows:
      committed:
        label: Dice put in the defence or dodge
        when: defender.conscious
        value: defender.defence_dice
      parry:
        label: Weapon's defence
        note: It counts even with no dice put in defence, but never in a dodge.
        when: defender.wielded.defence != 0 and not defender.dodging and defender.conscious
        value: defender.wielded.defence
      setbacks:
        label: Setbacks since the split
        when: defender.split != none and setbacks(defender) != 0
        value: setbacks(defender)

procedures:
  blow:
    label: One blow of an attack
    inputs:
      attacker: character
      defender: character
      dice: number
      defence_dice: number
      move: {type: move, default: plain}
    steps:
      - attack_dice: attack_pool(attacker, defender, dice, move)
      - use_riposte:
          set: attacker.ripostes
          to: r for r in attacker.ripostes where r.against != defender
      - clash:
          do: strike(attacker, defender, attack_dice, defence_dice, move)
      - touch:
          when: clash.hits and defender.split != none
          set: defender.split.touched
          to: yes
      - may_riposte:
          note: Only a defender who parried, and has yet to strike in this exchange, can riposte.
          value: clash.margin < 0 and defender.bid < attacker.bid and not defender.dodging
      - bonus: if may_riposte then riposte_dice(defender, attacker, -clash.margin) else 0
      - earn_riposte:
          when: bonus > 0
          add: {against: attacker, dice: bonus}
          to: defender.ripostes
          say: "{defender} sees an opening, and has +{bonus}D to riposte."

actions:
  attack:
    label: Attack
    note: Strikes one blow with all the attack dice, against the target's defence.
    tags: [turn]
    inputs:
      target:
        label: Target
        type: character
        options: victims(actor)
    requires:
      able:
        label: being in the fight
        value: not actor.out and actor is not leaving
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
      dice_to_roll:
        label: at least one attack die
        value: attack_pool(actor, target) > 0
    preference: if target.out then 0 else 100 + edge(actor, target)
    steps:
      - swing:
          do: blow(actor, target, actor.attack_dice, defence_pool(target, actor))

  special_attack:
    label: Special move
    note: Strikes with one of the weapon's special moves, which costs dice and brings an effect of its own.
    tags: [turn]
    inputs:
      target:
        label: Target
        type: character
        options: victims(actor)
      move:
        label: Move
        type: move
        options: actor.wielded.moves
    requires:
      in_play:
        label: the optional rule for special moves
        value: use_special_moves
      able:
        label: being in the fight
        value: not actor.out and actor is not leaving
      mastery:
        label: mastery of the weapon
        value: actor.weapon_skill >= special_move_skill
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
      dice_to_roll:
        label: at least one attack die
        value: attack_pool(actor, target, actor.attack_dice, move) > 0
    preference: if not target.out and worth_trying(actor, target, move) then 130 else 0
    steps:
      - swing:
          do: blow(actor, target, actor.attack_dice, defence_pool(target, actor), move)

  double_attack:
    label: Doubled attack
    note: >-
      Strikes twice, at one target or two. The attack dice are shared between two plain blows. One target shares
      the defence between them; two targets each defend in full. A riposte goes to the first blow at that foe.
    tags: [turn]
    inputs:
      target:
        label: First target
        type: character
        options: targets(actor)
      second_target:
        label: Second target
        type: character
        options: targets(actor)
    requires:
      able:
        label: being in the fight
        value: not actor.out and actor is not leaving
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
      two_dice:
        label: at least two attack dice
        value: actor.attack_dice >= 2
      dice_to_roll:
        label: at least one die left for a blow
        value: >-
          attack_pool(actor, target, actor.attack_dice - 1) > 0
          or attack_pool(actor, second_target, actor.attack_dice - 1) > 0
    preference: if worth_doubling(actor, target, second_target) then 120 else 0
    steps:
      - dice: actor.attack_dice
      - first_dice:
          ask: How many of {dice}D does {actor} put in the first blow?
          who: actor
          between: [1, dice - 1]
          default: ceil(dice / 2)
      - defence: defence_pool(target, actor)
      - shared: target = second_target and defence > 0
      - held_back:
          when: shared
          ask: How many of {defence}D does {target} keep for the second blow?
          who: target
          between: [0, defence]
          default: floor(defence / 2)
      - first_blow:
          do: blow(actor, target, first_dice, defence - held_back)
      - used: if shared then defence - held_back else 0
      - second_blow:
          when: not second_target.out
          do: blow(actor, second_target, dice - first_dice, defence_pool(second_target, actor) - used)

  pick_up_weapon:
    label: Pick up the weapon
    note: Takes back a dropped weapon, in place of an attack.
    tags: [turn]
    requires:
      able:
        label: being conscious, and on the field
        value: free_to_act(actor) and actor is not leaving
      disarmed:
        label: a dropped weapon
        value: actor.dropped_weapon != none
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
    preference: if wants_weapon(actor) then 150 else 0
    steps:
      - take:
          set: actor.weapon
          to: actor.dropped_weapon
          say: "{actor} is armed again."
      - taken: {set: actor.dropped_weapon, to: none}
      - dice_back:
          when: actor.split != none
          set: actor.split.lost_with_weapon
          to: 0

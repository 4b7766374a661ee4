# Cowing an opponent before the blows fall.

formulas:
  may_impress:
    note: One try an exchange, and never at the same foe twice running, even after a failure.
    inputs: {fighter: character, target: character}
    value: fighter.impressing = none and fighter.impressed_last != target
  cowed:
    note: The fighter is impressed, and has a potential of 0 or less.
    inputs: {fighter: character}
    value: fighter.shaken > 0 and not fighter.out and fighter.potential <= 0

modifiers:
  impress_pool:
    label: Dice to impress
    unit: dice
    inputs: {fighter: character}
    rows:
      presence:
        label: Prestance + Impressionner
        value: fighter.prestance + fighter.impressionner
      pain:
        label: Pain
        when: fighter.pain_penalty > 0
        value: -fighter.pain_penalty

  nerve_pool:
    label: Dice against fear and shock
    unit: dice
    inputs: {fighter: character}
    rows:
      mettle:
        label: Trempe + Surmonter
        value: fighter.trempe + fighter.surmonter
      pain:
        label: Pain
        when: fighter.pain_penalty > 0
        value: -fighter.pain_penalty

actions:
  impress:
    label: Impress
    note: >-
      Tries to cow an opponent before the blows fall. The target loses the difference in successes, as dice, for
      this exchange. If both try at once, the loser does. Of several such penalties only the worst counts.
    tags: [preparation]
    inputs:
      target:
        label: Target
        type: character
        options: targets(actor)
    requires:
      in_play:
        label: the optional rule for impressing
        value: use_impressing
      able:
        label: being in the fight
        value: not actor.out
      first_try:
        label: no other try in this exchange
        value: actor.impressing = none
      staying:
        label: staying in the fight
        value: actor is not leaving
      fresh_target:
        label: another target than in the last exchange
        value: may_impress(actor, target)
    preference: >-
      if actor.impressionner > 0 and impress_pool(actor) > 0 and target is not leaving then 1 else 0
    steps:
      - try:
          set: actor.impressing
          to: target
          say: "{actor} tries to stare {target} down."
      - both_try:
          when: may_impress(target, actor) and target is not leaving
          ask: Does {target} try to impress {actor} at the same time?
          who: target
          default: target.impressionner > 0 and impress_pool(target) >= nerve_pool(target)
      - try_back:
          when: both_try
          set: target.impressing
          to: actor
          say: "{target} glares back."
      - opposition: if both_try then impress_pool(target) else nerve_pool(target)
      - stare:
          do: contest(actor, impress_pool(actor), target, opposition)
      - loser: stare.loser
      - no_effect:
          when: stare.margin = 0 or (loser = actor and not both_try)
          say: Nobody gives ground.
          stop: procedure
      - shake:
          set: loser.shaken
          to: max(loser.shaken, stare.margin)
          say: "{loser} is shaken, and fights this exchange at -{loser.shaken}D."

procedures:
  check_panic:
    label: Panic
    note: >-
      An impressed fighter with no potential left gets away by any means, breaking off if there is
      an opening and fleeing if not. Energy holds off panic only if it is really spent.
    inputs:
      fighter: character
      may_spend: {label: Energy may still be spent, type: flag, default: yes}
    steps:
      - holds:
          when: >-
            fighter.out or fighter is leaving
            or not (if may_spend then helpless(fighter) else fighter.potential <= 0)
          stop: procedure
      - panic:
          say: "{fighter} panics."
      - opening: has_opening(fighter)
      - backs_away:
          when: opening
          do: break_off(fighter)
      - runs:
          when: not opening
          do: flee(fighter)

  rout:
    label: Panic once energy is spent
    note: Those who run leave their friends with more opponents, which may break them in turn.
    steps:
      - waves:
          repeat: count(c for c in characters where c.shaken > 0)
          steps:
            - broken: c for c in engaged where cowed(c)
            - steady:
                when: count(broken) = 0
                stop: loop
            - panics:
                for_each: fighter in broken
                steps:
                  - check: {do: "check_panic(fighter, no)"}
            - departures: {do: let_them_go}

# What a wound does: pain, shock and bleeding.

settings:
  critical_divisor:
    label: A wound is critical above full life divided by this
    value: 2
  points_per_bleed:
    label: Points that a wound gains each time it bleeds
    value: 1

words:
  wound_severity:
    light: {label: light}
    serious: {label: serious}
    grave: {label: grave}
    critical: {label: critical}

conditions:
  prone: {label: On the ground, lasts: fight}
  rising: {label: Getting up, quiet: yes, lasts: fight}

sheets:
  wound:
    points: {label: Points, type: number, min: 0}
    stabilised: {label: Stabilised, type: flag}
    minutes_open: {label: Minutes since it last bled, type: number}

tables:
  severity_by_points:
    label: Severity of a wound that isn't critical
    shown: yes
    inputs: {points: number}
    rows:
      up to 2: light
      3-4: serious
      5+: grave

  wound_effects:
    label: Effects of a wound
    shown: yes
    note: >-
      A critical wound costs as many dice as it has points, with no upper limit. A wound whose
      minutes to bleed are 0 doesn't bleed.
    inputs: {level: wound_severity}
    columns:
      rank: number
      pain: number
      pain_per_point: number
      minutes_to_bleed: number
      shocks: flag
      disables: flag
    rows:
      light: {rank: 1, pain: 0, minutes_to_bleed: 0}
      serious: {rank: 2, pain: 1, minutes_to_bleed: 60}
      grave: {rank: 3, pain: 3, minutes_to_bleed: 10, shocks: yes, disables: yes}
      critical: {rank: 4, pain_per_point: 1, minutes_to_bleed: 1, shocks: yes, disables: yes}

formulas:
  severity:
    note: Critical is tested first, so that the severities don't overlap for a frail character.
    inputs: {points: number, max_life: number}
    value: if points * critical_divisor > max_life then critical else severity_by_points(points)
  pain:
    note: The dice that a wound costs, as a positive number.
    inputs: {points: number, max_life: number}
    value: pain_at(severity(points, max_life), points)
  pain_at:
    inputs: {level: wound_severity, points: number}
    value: wound_effects(level).pain + wound_effects(level).pain_per_point * points
  minutes_to_bleed:
    inputs: {patient: character, wound: wound}
    value: wound_effects(severity(wound.points, patient.max_life)).minutes_to_bleed
  bleeding_wounds:
    inputs: {patient: character}
    value: w for w in patient.wounds where use_bleeding and not w.stabilised and minutes_to_bleed(patient, w) > 0

procedures:
  take_wound:
    label: Take a wound
    note: A wound is a whole number of points, rounded down. The dead take no more.
    inputs: {victim: character, points: number}
    steps:
      - already_dead:
          when: victim.dead
          stop: procedure
      - whole_points: floor(points)
      - unhurt:
          when: whole_points <= 0
          say: "{victim} shrugs it off."
          stop: procedure
      - was_conscious: victim.conscious
      - level: severity(whole_points, victim.max_life)
      - wound:
          add: {points: whole_points}
          to: victim.wounds
          say: "{victim} takes a {level} wound of {whole_points}, and has {victim.life} life left."
      - pain_returns: {set: victim.pain_overcome, to: 0}
      - may_fight_pain: {set: victim.has_fought_pain, to: no}
      - senseless:
          when: not victim.conscious
          do: lie_still(victim)
      - killed:
          when: victim.dead
          say: "{victim} dies."
          stop: procedure
      - collapse:
          when: was_conscious and not victim.conscious
          say: "{victim} collapses."
          stop: procedure
      - shock:
          when: use_shock and wound_effects(level).shocks and victim.conscious
          do: withstand_shock(victim, wound_effects(level).rank)

  withstand_shock:
    label: Withstand shock
    note: >-
      Trempe + Surmonter, less the pain of the new wound, must reach the wound's rank, or the
      fighter falls.
    inputs: {victim: character, rank: number}
    steps:
      - nerve:
          label: Withstanding shock
          value: roll(nerve_pool(victim), pool_die).successes
          needs_at_least: rank
      - stands:
          when: nerve >= rank
          say: "{victim} withstands the shock."
          stop: procedure
      - falls:
          say: The shock is too much for {victim}.
          do: fall(victim)

  fall:
    label: Fall
    inputs: {victim: character}
    steps:
      - down: {give: prone, to: victim}
      - stays_down: {clear: rising, from: victim}

  lie_still:
    label: Lose consciousness
    inputs: {victim: character}
    steps:
      - stays_down: {clear: rising, from: victim}
      - no_escape: {clear: out_of_reach, from: victim}

  pass_time:
    label: Let minutes pass for everybody
    note: Open wounds bleed, and what lasts for some exchanges runs out.
    inputs:
      minutes: {label: Minutes, type: number}
      exchanges:
        label: Exchanges that go by
        type: number
        default: minutes * exchanges_per_minute
    steps:
      - everybody:
          for_each: patient in characters
          steps:
            - bleeds:
                do: bleed(patient, minutes)
            - waits:
                when: exchanges >= 1
                do: sit_out(patient)
      - time:
          when: exchanges >= 1
          tick: exchange_end
          by: floor(exchanges)

  sit_out:
    label: Let exchanges go by
    inputs: {fighter: character}
    steps:
      - finish:
          note: An exchange whose dice are already split is fought to its end.
          when: fighter.split = none
          do: end_exchange(fighter)
      - forget_threat: {set: fighter.impressed_last, to: none}

  bleed:
    label: Bleed
    note: >-
      An open wound grows point by point, so it can become a worse one, which bleeds faster. Minutes
      counted at the slower pace are not spent at the faster one.
    inputs: {patient: character, minutes: number}
    steps:
      - already_dead:
          when: patient.dead
          stop: procedure
      - life_before: patient.life
      - each_wound:
          for_each: wound in bleeding_wounds(patient)
          steps:
            - new_pace:
                when: wound.minutes_open >= minutes_to_bleed(patient, wound)
                set: wound.minutes_open
                to: 0
            - wait:
                add: max(0, minutes)
                to: wound.minutes_open
            - drip:
                while: >-
                  not patient.dead and wound in bleeding_wounds(patient)
                  and wound.minutes_open >= minutes_to_bleed(patient, wound)
                steps:
                  - use_time:
                      subtract: minutes_to_bleed(patient, wound)
                      from: wound.minutes_open
                  - worsen: {add: points_per_bleed, to: wound.points}
      - lost: life_before - patient.life
      - senseless:
          when: lost > 0 and not patient.conscious
          do: lie_still(patient)
      - bled_out:
          when: lost > 0 and patient.dead
          say: "{patient} bleeds to death."
          stop: procedure
      - weaker:
          when: lost > 0
          say: "{patient} bleeds for {lost}, and has {patient.life} life left."
      - collapse:
          when: life_before > 0 and not patient.conscious
          say: "{patient} collapses."

actions:
  overcome_pain:
    label: Overcome the pain
    note: >-
      Fights down the pain of wounds. Each success on Hargne + Supporter cancels a die of pain until the next
      wound. Pain weighs on this roll too, and there is one try after each wound.
    tags: [preparation]
    requires:
      conscious:
        label: being conscious
        value: actor.conscious
      first_try:
        label: a new wound since the last try
        value: not actor.has_fought_pain
      in_pain:
        label: some pain
        value: actor.pain_penalty > 0
    preference: if actor.hargne + actor.supporter > actor.pain_penalty then 5 else 0
    steps:
      - try: {set: actor.has_fought_pain, to: yes}
      - pool: actor.hargne + actor.supporter - actor.pain_penalty
      - grit:
          label: Overcome the pain
          value: roll(pool, pool_die).successes
      - relief:
          add: grit
          to: actor.pain_overcome
          say: "{actor} scores {grit}, and pain now costs {actor.pain_penalty}D."

  get_up:
    label: Get up
    note: >-
      Rises from the ground. It takes the whole exchange, which is still fought from the ground. After the fight
      it takes no time.
    tags: [preparation]
    requires:
      able:
        label: being conscious, and on the field
        value: free_to_act(actor)
      on_the_ground:
        label: being on the ground, and not yet getting up
        value: actor is prone and actor is not rising
      staying:
        label: staying in the fight
        value: actor is not leaving
    preference: 2
    steps:
      - rise:
          when: count(enemies(actor)) > 0 and not fight_is_over
          give: rising
          to: actor
      - at_leisure:
          when: not rise
          clear: prone
          from: actor

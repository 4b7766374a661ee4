# First aid, treatment, healing and rest. Time passes with pass_time, in wounds.yaml.

settings:
  points_per_six:
    label: Points that each 6 takes off a wound being stabilised
    shown: yes
    value: 1
  critical_fumble_points:
    label: Points that a fumble adds to a critical wound
    value: 1
  dice_per_treatment_success:
    label: Healing dice for each success beyond the threshold
    value: 1
  minutes_in_a_night:
    label: Minutes in a night's rest
    value: 8 * 60

formulas:
  together:
    note: Until the fight is over, those who got away and those who stayed can't reach each other.
    inputs: {one: character, other: character}
    value: fight_is_over or (one is gone) = (other is gone)
  open_wounds:
    inputs: {patient: character}
    value: w for w in patient.wounds where not w.stabilised order by w.points desc
  patients:
    value: c for c in characters where count(c.wounds) > 0 and not c.dead
  botched_points:
    note: >-
      A fumble raises a wound to the lowest points of the next severity. A critical one just grows.
    inputs: {points: number, max_life: number}
    value: >-
      if severity(points, max_life) = critical then points + critical_fumble_points
      else first(p for p in range(points + 1, max_life + 1)
      where severity(p, max_life) != severity(points, max_life))

modifiers:
  first_aid_pool:
    label: Dice to stabilise
    unit: dice
    inputs: {healer: character}
    rows:
      skill:
        label: Survie + Premiers soins, or Technique + Corps
        value: max(healer.survie + healer.premiers_soins, healer.technique + healer.corps)
      pain:
        label: Pain
        when: healer.pain_penalty > 0
        value: -healer.pain_penalty

  treatment_pool:
    label: Dice to treat
    unit: dice
    inputs: {healer: character}
    rows:
      with_kit:
        label: Technique + Corps
        when: healer.care_kit
        value: healer.technique + healer.corps
      without_kit:
        label: Premiers soins or Corps alone, for want of a kit
        when: not healer.care_kit
        value: max(healer.premiers_soins, healer.corps)
      pain:
        label: Pain
        when: healer.pain_penalty > 0
        value: -healer.pain_penalty

  healing_pool:
    label: Dice to heal
    note: At rest nothing is rolled. Each die is a success, and pain takes none away.
    unit: dice
    inputs: {patient: character, resting: flag}
    rows:
      constitution:
        label: Résistance + Régénérer
        value: patient.resistance + patient.regenerer
      treatment:
        label: Treatment
        when: patient.treatment_dice > 0
        value: patient.treatment_dice
      pain:
        label: Pain
        when: patient.pain_penalty > 0 and not resting
        value: -patient.pain_penalty

procedures:
  mend:
    label: Take points off a wound
    inputs: {patient: character, wound: wound, points: number}
    steps:
      - too_late:
          when: patient.dead
          stop: procedure
      - was_conscious: patient.conscious
      - shrink: {subtract: floor(points), from: wound.points}
      - close:
          when: wound.points = 0
          subtract: wound
          from: patient.wounds
      - comes_to:
          when: patient.conscious and not was_conscious
          say: "{patient} comes to."
          do: fall(patient)

  rest:
    label: Rest
    note: What a night and a week have in common. Open wounds go on bleeding.
    inputs: {sleeper: character, minutes: number}
    steps:
      - bleeds: {do: "bleed(sleeper, minutes)"}
      - waits: {do: sit_out(sleeper)}
      - time: {tick: exchange_end, by: minutes * exchanges_per_minute}
      - stands:
          when: sleeper.conscious
          clear: prone
          from: sleeper

actions:
  stabilise:
    label: Stabilise a wound
    note: >-
      Stops a wound from bleeding. The successes must reach the wound's rank, 1 to 4. It may be tried again after
      a failure. In a fight it takes the place of an attack.
    tags: [turn, care]
    inputs:
      patient:
        label: Patient
        type: character
        options: patients
    requires:
      conscious:
        label: a healer who is conscious
        value: actor.conscious
      open_wound:
        label: a wound that isn't stabilised
        value: count(open_wounds(patient)) > 0
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
      within_reach:
        label: a patient within reach
        value: together(actor, patient) and actor is not leaving
    preference: if worth_tending(actor, patient) then 200 else 0
    steps:
      - sizes: w.points for w in open_wounds(patient)
      - chosen:
          when: min(sizes) != max(sizes)
          ask: Which wound does {actor} tend, by its points?
          who: actor
          options: sizes
      - wound: first(w for w in open_wounds(patient) where chosen = 0 or w.points = chosen)
      - threshold: wound_effects(severity(wound.points, patient.max_life)).rank
      - aid:
          label: First aid
          value: roll(first_aid_pool(actor), pool_die)
          needs_at_least: threshold
      - was_conscious: patient.conscious
      - fumble:
          when: is_fumble(aid.faces)
          set: wound.points
          to: botched_points(wound.points, patient.max_life)
          say: "{actor} fumbles, and the wound grows to {wound.points}."
      - worse:
          when: fumble
          steps:
            - new_pace: {set: wound.minutes_open, to: 0}
            - senseless:
                when: not patient.conscious
                do: lie_still(patient)
            - killed:
                when: patient.dead
                say: "{patient} dies."
                stop: procedure
            - collapse:
                when: was_conscious and not patient.conscious
                say: "{patient} collapses."
      - failure:
          when: aid.successes < threshold
          say: The wound stays open, with {aid.successes} of the {threshold} needed.
          stop: procedure
      - success:
          set: wound.stabilised
          to: yes
          say: "{actor} stabilises a wound of {wound.points} on {patient}."
      - sixes: count(face for face in aid.faces where face = 6)
      - relief:
          when: sixes > 0
          say: "{patient} gets {min(wound.points, sixes * points_per_six)} life back."
          do: mend(patient, wound, sixes * points_per_six)

  treat:
    label: Treat
    note: >-
      Tends a patient, to help the next healing. The threshold is the pain of the worst wound, overcome or not.
      Each success beyond it is a die at the next healing. A patient is treated once between two healings.
    tags: [care]
    inputs:
      patient:
        label: Patient
        type: character
        options: patients
    requires:
      conscious:
        label: a healer who is conscious
        value: actor.conscious
      untreated:
        label: a patient not yet treated this week
        value: not patient.treated
      not_dodging:
        label: no dodge in this exchange
        value: not actor.dodging
      within_reach:
        label: a patient within reach
        value: together(actor, patient) and actor is not leaving
    steps:
      - threshold: patient.worst_pain
      - care:
          label: Treatment
          value: roll(treatment_pool(actor), pool_die).successes
      - done: {set: patient.treated, to: yes}
      - bonus:
          set: patient.treatment_dice
          to: dice_per_treatment_success * max(0, care - threshold)
          say: >-
            {actor} scores {care} against {threshold}, so {patient} has +{patient.treatment_dice}D
            at the next healing.

  heal:
    label: Heal for a week
    note: >-
      Lets a week go by, for wounds to mend. Each success takes a point off a wound of the patient's choice.
      Nobody lives through a week of bleeding, so that must be stopped first. The week's nights bring energy back.
    tags: [care]
    inputs:
      resting: {label: At rest, type: flag, default: yes}
    requires:
      alive:
        label: being alive
        value: not actor.dead
      not_bleeding:
        label: no wound that still bleeds
        value: count(bleeding_wounds(actor)) = 0
      up_and_about:
        label: being conscious, for an active week
        value: resting or actor.conscious
    steps:
      - pool: healing_pool(actor, resting)
      - successes:
          label: Healing
          value: if resting then max(0, pool) else roll(pool, pool_die).successes
      - left: successes
      - sharing:
          for_each: wound in (w for w in actor.wounds order by w.points desc)
          steps:
            - most: min(left, wound.points)
            - share:
                when: most > 0
                ask: With {left} to share out, how much goes to the wound of {wound.points}?
                who: actor
                between: [0, most]
                default: most
            - spend: {subtract: share, from: left}
            - apply:
                do: mend(actor, wound, share)
      - week: {do: "rest(actor, 7 * 24 * 60)"}
      - refresh: {set: actor.energy, to: actor.max_energy}
      - use_treatment: {set: actor.treatment_dice, to: 0}
      - new_week:
          set: actor.treated
          to: no
          say: "{actor} heals {successes - left}, and has {actor.life} life."

  sleep:
    label: Rest for a night
    note: >-
      Energy comes back whole after a night's rest. A wound that is still open bleeds all night, and
      the dead don't wake.
    tags: [care]
    steps:
      - night:
          when: not actor.dead
          do: rest(actor, minutes_in_a_night)
      - never_wakes:
          when: actor.dead
          stop: procedure
      - unconscious:
          when: not actor.conscious
          set: actor.energy
          to: actor.max_energy
          say: "{actor} is still unconscious in the morning."
      - refresh:
          when: actor.conscious
          set: actor.energy
          to: actor.max_energy
          say: "{actor} wakes with {actor.energy} energy."

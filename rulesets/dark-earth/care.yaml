# First aid, treatment, healing and rest. Time passes with pass_time, in wounds.yaml.

settings:
  points_per_six:
    label: Points that each 6 takes off a wound being stabilised
    value: 1
  critical_fumble_points:
    label: Points that a fumble adds to a critical wound
    value: 1
  dice_per_treatment_success:
    label: Healing dice for each success beyond the threshold
    value: 1

formulas:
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
      - shrink: {subtract: points, from: wound.points}
      - close:
          when: wound.points = 0
          subtract: wound
          from: patient.wounds

actions:
  stabilise:
    label: Stabilise a wound
    note: >-
      The successes must reach the wound's rank, 1 to 4. It may be tried again after a failure. In a
      fight it takes the place of an attack.
    tags: [turn, care]
    inputs:
      patient:
        label: Patient
        type: character
        options: patients
    requires:
      conscious:
        label: a healer who is conscious
        value: actor.life > 0
      open_wound:
        label: a wound that isn't stabilised
        value: count(open_wounds(patient)) > 0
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
      - fumble:
          when: is_fumble(aid.faces)
          set: wound.points
          to: botched_points(wound.points, patient.max_life)
          say: "{actor} fumbles, and the wound grows to {wound.points}."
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
      The threshold is the pain of the worst wound, overcome or not. Each success beyond it is a die
      at the next healing. A patient is treated once between two healings.
    tags: [care]
    inputs:
      patient:
        label: Patient
        type: character
        options: patients
    requires:
      conscious:
        label: a healer who is conscious
        value: actor.life > 0
      untreated:
        label: a patient not yet treated this week
        value: not patient.treated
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
      Each success takes a point off a wound of the patient's choice. Nobody lives through a week of
      bleeding, so that must be stopped first.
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
      - use_treatment: {set: actor.treatment_dice, to: 0}
      - new_week:
          set: actor.treated
          to: no
          say: "{actor} heals {successes - left}, and has {actor.life} life."

  sleep:
    label: Rest for a night
    note: Energy comes back whole after a night's rest.
    tags: [care]
    steps:
      - refresh:
          set: actor.energy
          to: actor.max_energy
          say: "{actor} wakes with {actor.energy} energy."

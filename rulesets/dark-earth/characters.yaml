# The character sheet.

settings:
  highest_trait:
    label: Highest score in a trait
    value: 6
  base_life:
    label: Life before traits are added
    shown: yes
    value: 5
  life_per_resistance:
    label: Life for each point of Résistance
    shown: yes
    value: 2
  death_depth:
    label: Death comes this many times full life below 0
    shown: yes
    value: 1

sheets:
  character:
    # Characteristics
    force: {label: Strength, type: number, min: 0, max: highest_trait}
    agilite: {label: Agility, type: number, min: 0, max: highest_trait}
    resistance: {label: Resistance, type: number, min: 0, max: highest_trait}
    hargne: {label: Ferocity, type: number, min: 0, max: highest_trait}
    trempe: {label: Mettle, type: number, min: 0, max: highest_trait}
    prestance: {label: Presence, type: number, min: 0, max: highest_trait}

    # Fields of knowledge
    arts_martiaux: {label: Martial arts, type: number, min: 0, max: highest_trait}
    survie: {label: Survival, type: number, min: 0, max: highest_trait}
    technique: {label: Technique, type: number, min: 0, max: highest_trait}

    # Skills
    agresser: {label: Brawl, type: number, min: 0, max: highest_trait}
    esquiver: {label: Dodge, type: number, min: 0, max: highest_trait}
    impressionner: {label: Impress, type: number, min: 0, max: highest_trait}
    surmonter: {label: Overcome, type: number, min: 0, max: highest_trait}
    supporter: {label: Endure, type: number, min: 0, max: highest_trait}
    regenerer: {label: Recover, type: number, min: 0, max: highest_trait}
    premiers_soins: {label: First aid, type: number, min: 0, max: highest_trait}
    corps: {label: Anatomy, type: number, min: 0, max: highest_trait}
    weapon_skills:
      label: Weapon skills
      type: number by weapon_family
      min: 0
      max: highest_trait
      note: One skill for each family of weapons. With none, the weapon is unknown.

    # Equipment and situation
    weapon: {label: Weapon, type: weapon, default: bare_hands}
    armour: {label: Armour, type: armour, default: no_armour}
    wielded:
      label: Weapon in hand
      type: weapon
      value: if weapon = none then bare_hands else weapon
    worn:
      label: Armour worn
      type: armour
      value: if armour = none then no_armour else armour
    load: {label: Dice lost to baggage, type: number, min: 0}
    survival_gear: {label: Hazards that the gear offsets, type: list of hazard}
    care_kit: {label: Carries a care kit, type: flag}
    high_ground: {label: Fights from higher up, type: flag, lasts: fight}
    tactic: {label: Usual tactic, type: tactic, default: balanced}

    # Health
    wounds: {label: Wounds, type: list of wound}
    wound_levels:
      label: Wounds
      value: severity(w.points, max_life) for w in wounds order by w.points desc
      shown: when set
    max_life:
      label: Full life
      value: life_per_resistance * resistance + trempe + base_life
    life:
      label: Life
      note: Full life less the points of all wounds. It may go below 0.
      value: max_life - sum(w.points for w in wounds)
      shown: yes
    out:
      label: Out of the fight
      note: A fighter is out at 0 life, or on getting away.
      value: life <= 0 or self is gone
    conscious:
      label: Conscious
      value: life > 0
    dead:
      label: Dead
      note: Someone who is out can be saved until life is as far below 0 as full life is above.
      value: life <= -death_depth * max_life
    worst_pain:
      label: Pain of the worst wound
      note: Pains don't add up. Only the worst one counts.
      value: max(pain(w.points, max_life) for w in wounds)
    pain_overcome: {label: Pain overcome, type: number, min: 0}
    has_fought_pain: {label: Has tried to overcome the pain, type: flag}
    pain_penalty:
      label: Pain
      note: Pain costs dice on every roll, Résistance included.
      value: if use_pain then max(0, worst_pain - pain_overcome) else 0
      shown: yes
    treated: {label: Treated this week, type: flag}
    treatment_dice: {label: Dice earned by treatment, type: number, min: 0}
    max_energy:
      label: Full energy
      value: hargne + trempe + survie
    energy: {label: Energy, type: number, default: max_energy, min: 0, max: max_energy, shown: yes}

    # Fighting
    weapon_skill:
      label: Skill with the weapon in hand
      value: if wielded.family = none then 0 else weapon_skills[wielded.family]
    potential:
      label: Potential
      value: combat_potential(self)
      shown: yes
    foe: {label: Chosen foe, type: character, lasts: fight}
    opponents:
      label: Opponents
      note: The fighter's chosen foe, and everybody who chose the fighter.
      value: c for c in characters where (c = foe or c.foe = self) and not c.out
    crowded_by:
      label: Opponents at the last choice of foes
      note: Kept while foes are chosen, so that a crowd isn't counted again for every choice.
      type: number
      lasts: fight
    dropped_weapon: {label: Weapon on the ground, type: weapon, lasts: fight}

    # The exchange under way. The rules fill these in and wipe them.
    impressing: {label: Tried to impress in this exchange, type: character, lasts: fight}
    impressed_last: {label: Tried to impress in the last exchange, type: character, lasts: fight}
    shaken: {label: Dice lost by being impressed, type: number, min: 0, lasts: fight}
    energy_spent: {label: Energy spent on this exchange, type: number, min: 0, lasts: fight}
    bid: {label: Dice bid for initiative, type: number, min: 0, lasts: fight}
    split: {label: Split of the dice, type: split, lasts: fight}
    ripostes: {label: Ripostes earned, type: list of riposte, lasts: fight}
    delayed_hits: {label: Hits that don't count yet, type: list of delayed_hit, lasts: fight}
    dodging:
      label: Dodging
      value: split != none and split.dodges
    attack_dice:
      label: Dice in attack
      note: Outside an exchange, a fighter is taken to bid nothing and split as usual.
      value: if split = none then usual_attack(self, potential) else split.attack
    defence_dice:
      label: Dice in defence
      value: if split = none then potential - attack_dice else split.defence

  scene:
    hazards: {label: Hazards of the place, type: list of hazard}
    exchanges: {label: Exchanges fought, type: number}
    striking_now: {label: Fighters whose bid has come up, type: list of character}

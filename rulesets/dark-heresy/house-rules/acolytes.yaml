house_rule: Acolytes
about: Skills, fate points, talents and traits, on top of the Armoury.
extends: dark-heresy/armoury

# The rules come under add, insert and change, each in the same order of topics:
#   skills, fate, talents, traits, Fear.
# The examples and the French follow them.

add:
  # ---- Skills

  settings.untrained_skill_divisor: {value: 2, label: What a characteristic is divided by for an untrained skill}
  settings.skill_levels: {value: [0, 10, 20], label: The levels of a trained skill}
  settings.serious_wound_healing: {value: 1, label: Damage that Medicae heals of the heavily or critically wounded}

  # A new skill needs a word here, and a row in the table below.
  words.skill:
    [acrobatics, awareness, barter, blather, carouse, charm, chem_use, ciphers, climb, command, common_lore,
     concealment, contortionist, deceive, demolition, disguise, dodge, drive, evaluate, forbidden_lore, gamble,
     inquiry, interrogation, intimidate, invocation, lip_reading, literacy, logic, medicae, navigation, performer,
     pilot, psyniscience, scholastic_lore, scrutiny, search, secret_tongue, security, shadowing, silent_move,
     sleight_of_hand, speak_language, survival, swim, tech_use, tracking, trade, wrangling]

  tables.characteristic_of:
    label: The characteristic of each skill
    inputs: {skill: skill}
    rows:
      {carouse: toughness, climb: strength, intimidate: strength, swim: strength,
       acrobatics: agility, concealment: agility, contortionist: agility, dodge: agility, drive: agility,
       pilot: agility, security: agility, shadowing: agility, silent_move: agility, sleight_of_hand: agility,
       chem_use: intelligence, ciphers: intelligence, common_lore: intelligence, demolition: intelligence,
       evaluate: intelligence, forbidden_lore: intelligence, gamble: intelligence, literacy: intelligence,
       logic: intelligence, medicae: intelligence, navigation: intelligence, scholastic_lore: intelligence,
       secret_tongue: intelligence, speak_language: intelligence, survival: intelligence, tech_use: intelligence,
       tracking: intelligence, trade: intelligence, wrangling: intelligence,
       awareness: perception, lip_reading: perception, psyniscience: perception, scrutiny: perception,
       search: perception, interrogation: willpower, invocation: willpower,
       barter: fellowship, blather: fellowship, charm: fellowship, command: fellowship, deceive: fellowship,
       disguise: fellowship, inquiry: fellowship, performer: fellowship}

  formulas.untrained:
    note: The level of a skill that the sheet leaves out. It is not the same as +0.
    value: -1

  sheets.character.skills:
    type: number by skill
    unlisted: untrained
    note: Each trained skill, at +0, +10 or +20.
  sheets.character.treated: {type: flag, label: Wounds already treated}

  checks.character.skill_levels:
    value: all(skills[s] = untrained or skills[s] in skill_levels for s in skill)
    say: "{self} has a skill at a level that is not one of {skill_levels}"
    note: "Write only the skill's bonus, as in skills: {dodge: +10}. Leave an untrained skill out."

  formulas.skill_score:
    inputs:
      fighter: character
      skill: skill
      score: {type: number, default: "score_of(fighter, characteristic_of(skill))"}
    value: >-
      if fighter.skills[skill] != untrained then score + fighter.skills[skill]
      else if skill = dodge then dodge_skill(fighter)
      else floor(score / untrained_skill_divisor)

  procedures.test_skill:
    inputs:
      fighter: character
      skill: skill
      difficulty: {type: number, default: 0}
    steps:
      - test:
          do: test(fighter, characteristic_of(skill), difficulty, skill_score(fighter, skill))
          say: "{fighter} uses a skill: {skill}."

  actions.use_skill.inputs.skill: {type: skill, default: none, note: It is tested in place of the characteristic.}

  actions.treat_wounds:
    label: Treat wounds
    note: >-
      A Medicae test on somebody in reach, or on oneself. A pass heals the Intelligence bonus of the lightly wounded,
      and less of the others. Pass or fail, the next try must wait for a fresh wound.
    inputs:
      patient:
        type: character
        options: >-
          c for c in characters where c.damage > 0 and not c.treated and c is not dead and c is not fled
          and within(actor, c, melee_reach)
    requires:
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
    cost: {half_actions: in_a_fight(full_action)}
    steps:
      - medicae: test_skill(actor, medicae)
      - tried: {set: patient.treated, to: yes}
      - mend:
          when: medicae.test.passed
          subtract: if patient.injury = lightly_wounded then tens(actor.intelligence) else serious_wound_healing
          from: patient.damage
          say: "{patient} is patched up. Damage: {patient.damage}."

  # ---- Fate

  settings.fate_healing: {value: 1d5, label: Wounds that a fate point gives back}
  settings.left_for_dead_minutes: {value: 60, label: Minutes unconscious after burning a fate point}
  settings.left_for_dead_critical: {value: 7, label: Most critical damage kept after burning a fate point}
  settings.worth_a_reroll: {value: 40, label: "On automatic, spend fate on a reroll with at least this chance"}
  settings.worth_healing: {value: 3, label: "On automatic, spend fate on wounds with no more than this many left"}

  sheets.character.fate_points: {type: number, min: 0, also: [fate, FP], shown: yes}
  sheets.character.fate_spent: {type: number, min: 0, note: "They come back with new_session, and can still be burnt."}

  conditions.left_for_dead:
    label: Left for dead
    lasts: fight
    note: Saved by a burnt fate point. Nothing more can harm the character before they come round.

  procedures.spend_fate:
    inputs: {fighter: character}
    steps:
      - spend:
          subtract: 1
          from: fighter.fate_points
          say: "{fighter} spends a fate point, and has {fighter.fate_points} left."
      - tally: {add: 1, to: fighter.fate_spent}

  procedures.tempt_fate:
    note: A failed roll may be made again, and the second one stands.
    inputs: {fighter: character, roll: number, needed: number}
    steps:
      - wanted:
          ask: Does {fighter} spend a fate point to reroll {roll} against {needed}?
          who: fighter
          default: needed >= worth_a_reroll
      - pay: {when: wanted, do: spend_fate(fighter)}
      - kept: {when: wanted, value: 1d100, otherwise: roll, label: Reroll}

  procedures.burn_fate:
    note: The point is lost for good. One that is already spent goes first.
    inputs: {fighter: character}
    steps:
      - unspent_point: {when: fighter.fate_spent = 0, subtract: 1, from: fighter.fate_points}
      - spent_point: {subtract: 1, from: fighter.fate_spent, say: "{fighter} burns a fate point, and survives."}
      - spared: {set: fighter.damage, to: "min(fighter.damage, fighter.wounds + left_for_dead_critical)"}
      - staunched: {clear: bleeding, from: fighter}
      - not_from_fatigue: {set: fighter.collapsed, to: no}
      - senseless: {give: unconscious, to: fighter, for: left_for_dead_minutes, timer: minute}
      - overlooked: {give: left_for_dead, to: fighter}
      - states: check_states(fighter)

  procedures.new_session:
    label: New session
    note: Everybody gets back the fate points that they spent.
    steps:
      - everyone:
          for_each: fighter in characters where fighter.fate_spent > 0
          steps:
            - back: {add: fighter.fate_spent, to: fighter.fate_points, say: "{fighter} has {fighter.fate_points} fate again."}
            - tally: {set: fighter.fate_spent, to: 0}

  actions.regain_wounds:
    label: Regain wounds
    note: Heals some damage, as a free action, for a fate point. Critical damage goes first, and its effects stay.
    requires:
      fate: {value: actor.fate_points > 0, label: a fate point}
      hurt: {value: actor.damage > 0, label: some damage}
      able: {value: alert(actor), label: freedom to act}
    preference: if actor.wounds_left <= worth_healing and actor.damage >= worth_healing then 95 else 0
    steps:
      - pay: spend_fate(actor)
      - mend:
          subtract: roll(fate_healing)
          from: actor.damage
          say: "{actor} finds new strength. Damage: {actor.damage}."

  actions.shake_off_stun:
    label: Shake off a stun
    note: Ends a stun, as a free action, for a fate point. It is offered at the start of a stunned character's turn.
    requires:
      fate: {value: actor.fate_points > 0, label: a fate point}
      dazed: {value: actor is stunned and not actor.out, label: to be stunned and conscious}
    steps:
      - pay: spend_fate(actor)
      - recover: {clear: stunned, from: actor}

  # ---- Talents

  settings.mighty_shot_damage: {value: +2, label: Damage of Mighty Shot}
  settings.crushing_blow_damage: {value: +2, label: Damage of Crushing Blow}
  settings.true_grit_divisor: {value: 2, label: What True Grit divides critical damage by}
  settings.rapid_reload_divisor: {value: 2, label: What Rapid Reload divides the time to reload by}
  settings.step_aside_dodges: {value: 1, label: Extra dodges a round with Step Aside}
  settings.wall_of_steel_parries: {value: 1, label: Extra parries a round with Wall of Steel}
  settings.deadeye_modifier: {value: +10, label: Called shot with Deadeye Shot}
  settings.ambidextrous_modifier: {value: +10, label: Two weapons with Ambidextrous and Two-Weapon Wielder}

  words.trait:
    mighty_shot: {label: Mighty Shot, note: A talent. More damage with a ranged hit that was rolled for.}
    crushing_blow: {label: Crushing Blow, note: A talent. More damage in melee.}
    true_grit: {label: True Grit, note: "A talent. The critical damage of each hit is halved, rounded up."}
    quick_draw: {label: Quick Draw, note: A talent. Drawing any weapon but a heavy one is free.}
    rapid_reload: {label: Rapid Reload, note: "A talent. Reloading takes half the time, rounded down."}
    step_aside: {label: Step Aside, note: "A talent. One more reaction a round, only to dodge."}
    wall_of_steel: {label: Wall of Steel, note: "A talent. One more reaction a round, only to parry."}
    ambidextrous: {label: Ambidextrous, note: A talent. No penalty for the off hand.}
    two_weapon_wielder: {label: Two-Weapon Wielder, note: A talent. One full action attacks with a weapon in each hand.}
    marksman: {label: Marksman, note: A talent. No penalty at long or extreme range.}
    deadeye_shot: {label: Deadeye Shot, note: A talent. Called shots at range are easier.}
    nerves_of_steel: {label: Nerves of Steel, note: A talent. Rerolls a failed test against pinning.}
    die_hard: {label: Die Hard, note: A talent. Rerolls a failed test against blood loss.}
    unnatural_strength: {label: Unnatural Strength, note: A trait. The Strength bonus is multiplied.}
    unnatural_toughness: {label: Unnatural Toughness, note: A trait. The Toughness bonus is multiplied.}

  sheets.character.extra_dodges:
    value: if self is step_aside then step_aside_dodges else 0
  sheets.character.extra_parries:
    value: if self is wall_of_steel then wall_of_steel_parries else 0
  sheets.character.dodges_made: {type: number, lasts: fight, label: Dodges this round}
  sheets.character.parries_made: {type: number, lasts: fight, label: Parries this round}

  formulas.has_reaction_for:
    note: A talent's reaction is spent first, and can't be spent on the other defence.
    inputs:
      defender: character
      how: defence
      dodges: {type: number, default: "max(0, defender.extra_dodges - defender.dodges_made)"}
      parries: {type: number, default: "max(0, defender.extra_parries - defender.parries_made)"}
    value: >-
      if how = dodge then dodges > 0 or parries = 0 or defender.reactions > parries
      else parries > 0 or dodges = 0 or defender.reactions > dodges

  procedures.fresh_reactions:
    inputs: {fighter: character}
    steps:
      - extra: {add: fighter.extra_dodges + fighter.extra_parries, to: fighter.reactions}
      - dodges: {set: fighter.dodges_made, to: 0}
      - parries: {set: fighter.parries_made, to: 0}

  modifiers.talent_damage:
    label: Damage from talents
    inputs: {attacker: character, weapon: weapon, attack_roll: number}
    rows:
      mighty_shot:
        label: Mighty Shot
        when: attacker is mighty_shot and weapon is not melee and attack_roll != no_roll
        value: mighty_shot_damage
      crushing_blow:
        {when: attacker is crushing_blow and weapon is melee, value: crushing_blow_damage, label: Crushing Blow}

  modifiers.to_hit.rows.deadeye_shot:
    label: Deadeye Shot
    when: attacker is deadeye_shot and shooting and called_shot is not none
    value: deadeye_modifier
  modifiers.to_hit.rows.ambidextrous:
    label: Ambidextrous
    when: two_weapons and attacker is ambidextrous and attacker is two_weapon_wielder
    value: ambidextrous_modifier

  procedures.test.inputs.free_reroll: {type: flag, default: no}
  procedures.test_pinning.steps.test.with: {free_reroll: target is nerves_of_steel}
  procedures.shake_off_pinning.steps.test.with: {free_reroll: target is nerves_of_steel}
  procedures.bleed.steps.test.with: {free_reroll: target is die_hard}

  formulas.one_handed_attack:
    note: Whether the weapon, in one hand, can strike or fire a single shot at the target now.
    inputs: {attacker: character, weapon: weapon, target: character}
    value: >-
      (weapon is melee and weapon is not unwieldy or weapon.class = pistol and weapon.single_shot and can_fire(weapon))
      and within(attacker, target, reach_of(attacker, weapon))
  formulas.urge_for_two_weapons:
    note: Two attacks are made when they should hit more often than one aimed attack.
    inputs:
      attacker: character
      target: character
      second: weapon
      score:
        {type: number, default: "if attacker.wielded is melee then attacker.weapon_skill else attacker.ballistic_skill"}
    value: >-
      if not target.out and not hits_an_area(attacker.wielded) and not hits_an_area(second)
      and 2 * (score + to_hit(attacker, target, multiple, attacker.wielded, none, no, yes))
      > score + to_hit(attacker, target) + 10
      then 58 else 0

  actions.two_weapon_attack:
    label: Attack with two weapons
    note: One blow or single shot with the weapon in hand, then one with a pistol or melee weapon that is carried.
    inputs:
      target:
        type: character
        options: if actor.wielded is melee then targets_in_reach(actor) else targets_in_range(actor)
      second:
        type: weapon
        options: w for w in actor.carried where one_handed_attack(actor, w, target)
        default: first(w for w in actor.carried where one_handed_attack(actor, w, target))
    requires:
      talent: {value: actor is two_weapon_wielder, label: Two-Weapon Wielder}
      one_hand:
        label: a loaded pistol or a one-handed melee weapon in hand
        value: one_handed_attack(actor, actor.wielded, target)
      other_hand: {value: second is not none, label: a second such weapon that reaches the target}
      able:
        label: freedom to take a full action
        value: can_take(actor, full_action)
      two_arms: {value: actor is not useless_arm, label: two good arms for two weapons}
    cost: {half_actions: in_a_fight(full_action), attacks: in_a_fight(1)}
    preference: urge_for_two_weapons(actor, target, second)
    steps:
      - finishing_off: target.out
      - main_hand: attack(actor, target, multiple, none, no, yes)
      - other_hand:
          when: alert(actor) and target is not dead and (finishing_off or not target.out)
          do: attack(actor, target, multiple, none, yes, yes, second)

  # ---- Traits

  settings.unnatural_factor: {value: 2, label: "What an unnatural bonus is multiplied by, unless the sheet says"}

  sheets.character.strength_factor: {type: number, min: 1, default: 1, also: unnatural_strength}
  sheets.character.toughness_factor: {type: number, min: 1, default: 1, also: unnatural_toughness}
  sheets.character.natural_armour:
    type: number
    min: 0
    also: natural_armor
    note: It adds to the armour of every location, and counts as part of what is worn.

  sheets.character.tags.notations:
    strength: Unnatural Strength (x{strength_factor})
    toughness: Unnatural Toughness (x{toughness_factor})
    armour: Natural Armour ({natural_armour})
    bare_armour: Natural Armour {natural_armour}
    fear: Fear ({fear})
    bare_fear: Fear {fear}
    strength_in_french: Force surnaturelle (x{strength_factor})
    toughness_in_french: Endurance surnaturelle (x{toughness_factor})
    armour_in_french: Armure naturelle ({natural_armour})
    fear_in_french: Peur ({fear})

  # ---- Fear

  settings.fear_modifier: {value: -10, label: "Willpower against Fear, for each level past the first"}
  settings.shock_die: {value: 1d100, label: Die rolled on the table of shock}
  settings.shock_per_degree: {value: 10, label: Added to that die for each degree of failure}
  settings.shaken_modifier: {value: -10, label: Modifier to every test when shaken}

  sheets.character.fear: {type: number, min: 0, note: "How frightening the character is to foes, from 1 to 4."}
  sheets.character.fear_faced: {type: number, lasts: fight, label: Worst Fear already tested against}

  conditions.shaken: {label: Shaken, lasts: fight, note: A penalty to every test for the rest of the fight.}
  conditions.frozen: {label: Frozen, lasts: fight, note: No action. A Willpower test at the start of each turn ends it.}
  conditions.panicked:
    label: Panicked
    lasts: fight
    note: No attack, and flees on automatic. A Willpower test at the start of each turn ends it.

  tables.shock:
    label: Shock
    inputs: {total: number}
    columns:
      text: text
      half_actions_lost: number
      shakes: flag
      freezes: flag
      panics: flag
      faints: {type: number, label: Rounds unconscious}
    rows:
      up to 20: {half_actions_lost: 1, text: "A flinch, and a moment is lost."}
      21-60: {shakes: yes, text: The hands will not keep still.}
      61-80: {shakes: yes, freezes: yes, text: The legs refuse every order.}
      81-100: {shakes: yes, panics: yes, text: Nothing matters but getting away.}
      101+: {shakes: yes, faints: 1d5, text: The mind shuts it all out.}

  modifiers.to_test.rows.shaken: {when: fighter is shaken, value: shaken_modifier, label: Shaken}
  modifiers.to_hit.rows.shaken: {when: attacker is shaken, value: shaken_modifier, label: Shaken}

  formulas.worst_fear:
    inputs: {fighter: character}
    value: max(c.fear for c in enemies(fighter))

  procedures.face_fear:
    note: One test a fight, and another only for a worse Fear. Nobody tests against a Fear no greater than their own.
    inputs: {fighter: character, level: number}
    steps:
      - faced: {set: fighter.fear_faced, to: "max(fighter.fear_faced, level)"}
      - test:
          do: test(fighter, willpower, fear_modifier * (level - 1))
          say: "{fighter} faces Fear {level}."
      - steady: {when: test.passed, stop: procedure}
      - effect:
          label: Shock
          value: shock(roll(shock_die) + shock_per_degree * test.degrees)
          say: "{effect.text}"
      - flinch: {subtract: effect.half_actions_lost, from: fighter.half_actions}
      - shake: {when: effect.shakes, give: shaken, to: fighter}
      - freeze: {when: effect.freezes, give: frozen, to: fighter}
      - panic: {when: effect.panics, give: panicked, to: fighter}
      - faint:
          when: effect.faints > 0
          give: unconscious
          to: fighter
          for: turn_ends_to_lose(fighter, effect.faints)
          timer: turn_end
      - states: check_states(fighter)

  procedures.snap_out:
    inputs: {fighter: character}
    steps:
      - test:
          do: test(fighter, willpower)
          say: "{fighter} fights the terror."
      - thaw: {when: test.passed, clear: frozen, from: fighter}
      - calm: {when: test.passed, clear: panicked, from: fighter}

  # ---- Ready-made characters

  catalog.weapon.talons: {damage: 1d10 R, tags: [melee, primitive]}
  catalog.character.acolyte:
    like: trooper
    fate_points: 2
    skills: {awareness: +0, dodge: +10, medicae: +0}
    talents: [quick_draw, nerves_of_steel]
    carried: [knife, {like: frag_grenade, count: 2}]
  catalog.character.horror:
    like: brute
    traits: [Fear (2), Natural Armour (2), unnatural_strength]
    bare_hands: talons
    weapon: "-"
    tactics: reckless

insert:
  # ---- Skills

  - after: actions.use_skill.steps.test
    steps:
      - skill_test:
          when: work.done and skill is not none
          do: test_skill(actor, skill, difficulty)

  - after: procedures.take_damage.steps.setback
    steps:
      - fresh_wound: {when: taken > 0 and target.treated, set: target.treated, to: no}

  # ---- Fate, and the talents that reroll

  - before: procedures.test.steps.passed
    steps:
      - second_try:
          label: Reroll
          when: free_reroll and roll > needed
          set: roll
          to: 1d100
          say: A talent gives {fighter} a second try.
      - fate:
          note: No roll is made a third time, and fate is not offered where no roll could pass.
          when: fighter.fate_points > 0 and roll > needed and needed > 0 and not second_try
          do: tempt_fate(fighter, roll, needed)
      - fated_roll: {when: fate.wanted, set: roll, to: fate.kept}

  - before: procedures.roll_to_hit.steps.jammed
    steps:
      - fate:
          when: >-
            attacker.fate_points > 0 and needed > 0
            and (roll > needed or use_jams and shooting and weapon.class != thrown
            and (roll >= jams_on(kind) or jams_early(weapon, roll)))
          do: tempt_fate(attacker, roll, needed)
      - fated_roll: {when: fate.wanted, set: roll, to: fate.kept}

  - before: procedures.suffer_critical.steps.death
    steps:
      - burns_fate:
          when: effect.kills and target.fate_points + target.fate_spent > 0
          ask: Does {target} burn a fate point to survive?
          who: target
          default: yes
      - survive: {when: burns_fate, do: burn_fate(target)}
      - survived: {when: burns_fate, stop: procedure}

  - after: procedures.take_hit.steps.already_dead
    steps:
      - overlooked: {when: target is left_for_dead, stop: procedure}

  - after: procedures.take_damage.steps.already_dead
    steps:
      - overlooked: {when: target is left_for_dead, say: "Fate keeps {target} from further harm.", stop: procedure}

  - before: procedures.wake_up.steps.too_late
    steps:
      - back_among_the_living: {clear: left_for_dead, from: sleeper}

  - before: procedures.take_turn.steps.actions
    steps:
      - shakes_it_off:
          when: fighter.fate_points > 0 and fighter is stunned and not fighter.out
          ask: Does {fighter} spend a fate point to shake off the stun?
          who: fighter
          default: fighter is not surprised
      - clear_head: {when: shakes_it_off, do: shake_off_stun(fighter)}

  # ---- Talents

  - before: procedures.take_damage.steps.wound
    steps:
      - grit:
          when: target is true_grit and taken > target.wounds_left
          set: taken
          to: target.wounds_left + ceil((taken - target.wounds_left) / true_grit_divisor)

  - after: procedures.play_round.steps.start.steps.reaction
    steps:
      - talents: fresh_reactions(fighter)

  - after: procedures.pass_turns.steps.reaction
    steps:
      - talents: fresh_reactions(fighter)

  - after: procedures.dodge.steps.spend
    steps:
      - one_more: {when: defender.extra_dodges > 0, add: 1, to: defender.dodges_made}

  - after: procedures.parry.steps.spend
    steps:
      - one_more: {when: defender.extra_parries > 0, add: 1, to: defender.parries_made}

  - after: actions.grapple.steps.spend
    steps:
      - as_a_dodge: {when: reacts and target.extra_dodges > 0, add: 1, to: target.dodges_made}

  # ---- Fear

  - before: procedures.take_turn.steps.actions
    steps:
      - snap_out:
          when: (fighter is frozen or fighter is panicked) and alert(fighter)
          do: snap_out(fighter)
      - fear:
          when: alert(fighter) and worst_fear(fighter) > max(fighter.fear, fighter.fear_faced)
          do: face_fear(fighter, worst_fear(fighter))
      - no_fight_left: {when: fighter is panicked, set: fighter.attacks, to: 0}

  - after: procedures.pass_turns.steps.rally
    steps:
      - fear_passes:
          for_each: state in [shaken, frozen, panicked] where fighter is state
          steps:
            - over: {clear: state, from: fighter}

change:
  # ---- Skills

  formulas.dodge_skill: if defender.skills[dodge] = untrained then previous else defender.agility + defender.skills[dodge]
  actions.use_skill.steps.test.when: previous and skill is none
  actions.first_aid.steps.test.with: {score: "actor.intelligence + max(0, actor.skills[medicae])"}

  # ---- Fate

  formulas.beyond_harm: previous or fighter is left_for_dead

  # ---- Talents

  procedures.take_hit.steps.rolled: previous + talent_damage(attacker, weapon, attack_roll)
  formulas.time_to_draw: if fighter is quick_draw and weapon.class != heavy then 0 else previous
  actions.ready.cost.half_actions: if time_to_draw(actor, weapon) = 0 then 0 else previous
  formulas.time_to_finish: >-
    if task = reloading and worker is rapid_reload and not (worker is busy and worker.task = task)
    then floor(previous / rapid_reload_divisor) else previous
  sheets.character.reactions: previous + extra_dodges + extra_parries
  procedures.react.steps.choices: how for how in previous where has_reaction_for(defender, how)
  actions.grapple.steps.reacts.when: previous and has_reaction_for(target, dodge)
  modifiers.to_hit.rows.off_hand.when: >-
    previous and attacker is not ambidextrous and not (two_weapons and attacker is two_weapon_wielder)
  modifiers.to_hit.rows.long_range.when: previous and attacker is not marksman
  modifiers.to_hit.rows.extreme_range.when: previous and attacker is not marksman

  # ---- Traits

  sheets.character.strength_bonus: >-
    previous * (if strength_factor = 1 and self is unnatural_strength then unnatural_factor else strength_factor)
  sheets.character.toughness_bonus: >-
    previous * (if toughness_factor = 1 and self is unnatural_toughness then unnatural_factor else toughness_factor)
  formulas.armour_at: previous + target.natural_armour

  # ---- Fear

  formulas.can_take: previous and (fighter is not frozen or fight_is_over)
  procedures.take_turn.steps.actions.when: previous and fighter is not frozen
  formulas.losing_heart: previous or fighter is panicked

examples:
  # ---- Skills

  a_skill_at_0_is_not_untrained:
    given:
      ana: {agility: 35, perception: 41, strength: 33, skills: {dodge: +10, awareness: 0}}
      bo: {agility: 35, trained_dodge: yes}
    expect:
      - skill_score(ana, awareness) = 41
      - skill_score(ana, search) = 20
      - skill_score(ana, climb) = 16
      - dodge_skill(ana) = 45
      - skill_score(bo, dodge) = 35

  any_skill_can_be_used:
    given:
      ana: {intelligence: 20, perception: 41, skills: {awareness: +20}}
    run: use_skill(ana, -10, intelligence, full_action, awareness)
    dice: [51]
    expect: [result.skill_test.test.needed = 51, not result.test.ran]

  medicae_helps_first_aid:
    given:
      ana: {intelligence: 35, skills: {medicae: +10}, conditions: [bleeding]}
    run: first_aid(ana, ana)
    dice: [45]
    expect: [ana is not bleeding]

  medicae_heals_light_wounds_once:
    given:
      ana: {intelligence: 42, skills: {medicae: +10}}
      bo: {toughness: 30, wounds: 12, damage: 6, x: 1}
    run: treat_wounds(ana, bo)
    dice: [52]
    expect: [bo.damage = 2, bo.treated]

  a_fresh_wound_can_be_treated_again:
    given:
      bo: {wounds: 12, damage: 2, treated: yes}
    run: take_damage(bo, 1)
    expect: [not bo.treated]

  # ---- Fate

  fate_rerolls_a_failed_test:
    given:
      ana: {willpower: 40, fate_points: 2}
    run: test(ana, willpower)
    dice: [41, 15]
    expect: [result.passed, result.degrees = 2, ana.fate_points = 1]

  fate_rerolls_a_jam_and_the_second_roll_stands:
    given:
      ana: {ballistic_skill: 40, weapon: autogun, fate_points: 2}
      bo: {x: 60}
    run: standard_attack(ana, bo)
    dice: [97, 60]
    expect: [not ana.weapon.jammed, bo.damage = 0, ana.fate_points = 1]

  fate_gives_wounds_back:
    given:
      ana: {wounds: 12, damage: 10, fate_points: 1}
    run: regain_wounds(ana)
    dice: [4]
    expect: [ana.damage = 6, ana.fate_points = 0, ana.half_actions = 2]

  fate_shakes_off_a_stun:
    given:
      ana: {fate_points: 1, conditions: [stunned]}
    run: take_turn(ana)
    expect: [ana is not stunned, ana.fate_points = 0]

  one_burnt_point_saves_from_a_whole_burst:
    given:
      ana: {weapon: autogun}
      bo: {wounds: 1, fate_points: 2, reactions: 0, x: 60}
    run: land_hits(ana, bo, full_auto, ana.weapon, 3, 5, 40)
    dice: [9]
    expect: [bo is not dead, bo is unconscious, bo.critical_damage = 7, bo.fate_points = 1, bo.fate_spent = 0]

  a_spent_point_can_be_burnt:
    given:
      bo: {wounds: 1, fate_spent: 1}
    run: take_damage(bo, 20)
    expect: [bo is left_for_dead, bo.fate_spent = 0]

  nothing_harms_those_left_for_dead:
    given:
      bo: {conditions: [unconscious, left_for_dead]}
    run: take_damage(bo, 20)
    expect: [bo.damage = 0]

  until_they_come_round:
    given:
      bo: {conditions: [left_for_dead, {give: unconscious, for: 60, timer: minute}]}
    run: wait(60)
    expect: [not bo.out, bo is not left_for_dead]

  spent_points_come_back_next_session:
    given:
      ana: {fate_points: 1, fate_spent: 2}
    run: new_session
    expect: [ana.fate_points = 3, ana.fate_spent = 0]

  # ---- Talents

  talents_add_damage:
    given:
      ana: {weapon: autogun, talents: [mighty_shot]}
      cy: {weapon: club, talents: [crushing_blow]}
      bo: {wounds: 20}
    run: take_hit(ana, bo, ana.weapon, body, 5, 40)
    dice: [4]
    expect:
      - bo.damage = 4 + 3 + 2
      - talent_damage(cy, cy.weapon, 5) = 2
      - talent_damage(ana, cy.weapon, 5) = 0
      - talent_damage(ana, flamer, no_roll) = 0

  true_grit_halves_only_what_is_critical:
    given:
      bo: {toughness: 30, wounds: 10, damage: 6, talents: [true_grit]}
    run: take_damage(bo, 7)
    expect: [bo.critical_damage = 2]

  quick_draw_is_free:
    given:
      ana: {weapon: lasgun, carried: [knife], talents: [quick_draw]}
    run: ready(ana, ana.carried[1])
    expect: [ana.weapon is melee, ana.half_actions = 2]

  rapid_reload_does_two_turns_in_one:
    given:
      ana: {weapon: {like: shotgun, ammo: 0}, talents: [rapid_reload]}
    run: reload(ana)
    expect: [ana.ammo = 8, ana.half_actions = 0]

  step_aside_leaves_the_usual_reaction:
    given:
      ana: {talents: [step_aside]}
    run: dodge(ana)
    dice: [50]
    expect: [ana.reactions = 1, "has_reaction_for(ana, dodge)", "has_reaction_for(ana, parry)"]

  wall_of_steel_is_only_a_parry:
    given:
      ana: {talents: [wall_of_steel]}
    run: dodge(ana)
    dice: [50]
    expect: [ana.reactions = 1, "not has_reaction_for(ana, dodge)", "has_reaction_for(ana, parry)"]

  a_parry_spends_wall_of_steel_first:
    given:
      ana: {talents: [wall_of_steel]}
    run: parry(ana)
    dice: [50]
    expect: [ana.reactions = 1, "has_reaction_for(ana, dodge)"]

  slipping_out_of_a_grab_is_a_dodge:
    given:
      ana: {weapon_skill: 40}
      bo: {agility: 40, talents: [step_aside], x: 1}
    run: grapple(ana, bo)
    dice: [10, 10]
    expect: [bo.reactions = 1, "has_reaction_for(bo, parry)"]

  the_extra_reactions_come_back_each_round:
    given:
      ana: {talents: [step_aside, wall_of_steel], initiative: 5, reactions: 0, dodges_made: 2}
    run: play_round
    expect: [ana.reactions = 3, ana.dodges_made = 0]

  talents_ease_a_shot:
    given:
      ana: {weapon: laspistol, talents: [marksman, deadeye_shot, ambidextrous]}
      bo: {x: 100}
    expect:
      - to_hit(ana, bo) = 0
      - to_hit(ana, bo, standard, ana.weapon, head) = -10
      - to_hit(ana, bo, standard, ana.weapon, none, yes) = 0

  two_weapons_attack_at_minus_20_each:
    given:
      ana: {ballistic_skill: 50, weapon: laspistol, carried: [revolver], talents: [two_weapon_wielder]}
      bo: {wounds: 20, reactions: 0, x: 20}
    run: two_weapon_attack(ana, bo)
    dice: [31, 30, 4]
    expect: [result.main_hand.test.needed = 30, result.other_hand.test.needed = 30, bo.damage = 7]

  and_at_minus_10_for_the_ambidextrous:
    given:
      ana: {weapon_skill: 50, weapon: sword, carried: [knife], talents: [two_weapon_wielder, ambidextrous]}
      bo: {x: 1}
    run: two_weapon_attack(ana, bo)
    dice: [41, 41]
    expect: [result.main_hand.test.needed = 40, result.other_hand.test.needed = 40]

  a_rifle_is_no_second_weapon:
    given:
      ana: {weapon: laspistol, carried: [lasgun], talents: [two_weapon_wielder]}
      bo: {x: 20}
    run: two_weapon_attack(ana, bo)
    fails: other_hand

  nerves_of_steel_reroll_pinning:
    given:
      ana: {willpower: 40, talents: [nerves_of_steel]}
    run: test_pinning(ana)
    dice: [21, 20]
    expect: [ana is not pinned]

  die_hard_rerolls_blood_loss_and_fate_adds_no_third_roll:
    given:
      ana: {toughness: 40, fate_points: 1, talents: [die_hard]}
    run: bleed(ana)
    dice: [41, 41]
    expect: [ana.fatigue = 1, ana.fate_points = 1]

  # ---- Traits

  traits_are_written_as_printed:
    given:
      ana: {S: 42, T: 35, armour: flak_vest, traits: [Unnatural Strength, Unnatural Toughness (x3), Natural Armour 2]}
    expect:
      - ana.strength_bonus = 8 and ana.toughness_bonus = 9
      - armour_at(ana, body) = 5 and armour_at(ana, head) = 2

  # ---- Fear

  fear_can_freeze:
    given:
      ana: {willpower: 40, weapon: lasgun}
      it: {like: horror, x: 60}
    run: take_turn(ana)
    dice: [55, 45]  # two degrees short of 30, so the shock is 65
    expect: [ana is frozen, ana.ammo = 60, "to_hit(ana, it) = 10 - 10", "to_test(ana, 0) = -10"]

  a_fear_is_faced_once:
    given:
      ana: {willpower: 40, fear_faced: 2, conditions: [frozen, shaken]}
      it: {like: horror, x: 60}
    run: take_turn(ana)
    dice: [31]
    expect: [ana is frozen]

  the_panicked_flee:
    given:
      ana: {willpower: 40, weapon: lasgun}
      it: {like: horror, x: 60}
    run: take_turn(ana)
    dice: [31, 81]
    expect: [ana is fled, ana.ammo = 60]

  the_worst_shock_is_a_faint:
    given:
      ana: {willpower: 40}
    run: face_fear(ana, 4)
    dice: [60, 51, 3]
    expect: [result.test.needed = 10, ana is unconscious]

  a_pass_leaves_no_mark:
    given:
      ana: {willpower: 40}
    run: face_fear(ana, 1)
    dice: [40]
    expect: [ana is not shaken]

  willpower_ends_a_panic:
    given:
      ana: {willpower: 40, conditions: [frozen, panicked, shaken]}
    run: snap_out(ana)
    dice: [30]
    expect: [ana is not frozen, ana is not panicked, ana is shaken]

  time_ends_all_fear:
    given:
      ana: {conditions: [frozen, shaken]}
    run: wait(1)
    expect: [ana is not frozen, ana is not shaken]

translations:
  fr:
    title: Acolytes
    about: Compétences, points de destin, talents et traits, en plus de l'Arsenal.
    texts:
      # ---- Compétences
      settings.untrained_skill_divisor: Ce qui divise la caractéristique d'une compétence non acquise
      settings.skill_levels: Les niveaux d'une compétence acquise
      settings.serious_wound_healing: Dégâts que Medicae soigne d'un blessé grave ou critique
      words.skill: Compétences
      words.skill.acrobatics: acrobatie
      words.skill.awareness: vigilance
      words.skill.barter: marchandage
      words.skill.blather: baratin
      words.skill.carouse: résistance à l'intoxication
      words.skill.charm: charisme
      words.skill.chem_use: chimie
      words.skill.ciphers: codes
      words.skill.climb: escalade
      words.skill.command: commandement
      words.skill.common_lore: connaissances générales
      words.skill.concealment: dissimulation
      words.skill.contortionist: contorsionnisme
      words.skill.deceive: duperie
      words.skill.demolition: explosifs
      words.skill.disguise: déguisement
      words.skill.dodge: esquive
      words.skill.drive: conduite
      words.skill.evaluate: évaluation
      words.skill.forbidden_lore: connaissances interdites
      words.skill.gamble: jeu
      words.skill.inquiry: enquête
      words.skill.interrogation: interrogatoire
      words.skill.intimidate: intimidation
      words.skill.invocation: invocation
      words.skill.lip_reading: lecture sur les lèvres
      words.skill.literacy: alphabétisation
      words.skill.logic: logique
      words.skill.medicae: medicae
      words.skill.navigation: navigation
      words.skill.performer: représentation
      words.skill.pilot: pilotage
      words.skill.psyniscience: psyniscience
      words.skill.scholastic_lore: connaissances scolastiques
      words.skill.scrutiny: observation
      words.skill.search: fouille
      words.skill.secret_tongue: langage secret
      words.skill.security: sécurité
      words.skill.shadowing: filature
      words.skill.silent_move: déplacement silencieux
      words.skill.sleight_of_hand: escamotage
      words.skill.speak_language: langue
      words.skill.survival: survie
      words.skill.swim: natation
      words.skill.tech_use: technomaîtrise
      words.skill.tracking: pistage
      words.skill.trade: métier
      words.skill.wrangling: dressage
      tables.characteristic_of: La caractéristique de chaque compétence
      tables.characteristic_of.inputs.skill: Compétence
      formulas.untrained: {label: Non acquise, note: Le niveau d'une compétence absente de la fiche. Ce n'est pas +0.}
      sheets.character.skills:
        label: Compétences
        note: Chaque compétence acquise, à +0, +10 ou +20.
      sheets.character.treated: Blessures déjà soignées
      checks.character.skill_levels:
        label: Niveaux de compétence
        say: "{self} a une compétence à un niveau qui n'est pas parmi {skill_levels}"
        note: "N'écrivez que le bonus : skills: {dodge: +10}. Omettez une compétence non acquise."
      formulas.skill_score: Valeur d'une compétence
      procedures.test_skill: Test de compétence
      procedures.roll_to_hit.steps.fate: Destin
      procedures.test_skill.steps.test: {say: "{fighter} utilise une compétence : {skill}."}
      actions.use_skill.inputs.skill: {label: Compétence, note: Elle est testée à la place de la caractéristique.}
      actions.treat_wounds:
        label: Soigner des blessures
        note: >-
          Un test de Medicae sur quelqu'un à portée de main, ou sur soi. Une réussite soigne le bonus d'Intelligence à
          un blessé léger, et moins aux autres. Réussi ou non, l'essai suivant attend une nouvelle blessure.
      actions.treat_wounds.inputs.patient: Blessé
      actions.treat_wounds.requires.able: être libre de faire une action complète
      actions.treat_wounds.steps.mend: {say: "{patient} reçoit des soins. Dégâts : {patient.damage}."}
      actions.treat_wounds.steps.medicae: Test de Medicae

      # ---- Destin
      settings.fate_healing: Points de blessure que rend un point de destin
      settings.left_for_dead_minutes: Minutes d'inconscience après avoir brûlé un point de destin
      settings.left_for_dead_critical: Maximum de dégâts critiques gardés après avoir brûlé un point de destin
      settings.worth_a_reroll: En automatique, le destin paie une relance qui a au moins cette chance
      settings.worth_healing: En automatique, le destin soigne s'il ne reste pas plus de points de blessure
      sheets.character.fate_points: Points de destin
      sheets.character.fate_spent:
        label: Points de destin dépensés
        note: Ils reviennent avec new_session, et peuvent encore être brûlés.
      conditions.left_for_dead:
        label: Laissé pour mort
        note: Sauvé par un point de destin brûlé. Plus rien ne peut blesser le personnage avant son réveil.
      procedures.spend_fate: Dépenser un point de destin
      procedures.spend_fate.steps.spend:
        {say: "{fighter} dépense un point de destin. Il lui en reste {fighter.fate_points}."}
      procedures.tempt_fate: {label: Tenter le destin, note: "Un jet raté peut être refait, et le second compte."}
      procedures.tempt_fate.steps.wanted:
        label: Sollicité
        ask: Est-ce que {fighter} dépense un point de destin pour relancer {roll} contre {needed} ?
      procedures.tempt_fate.steps.kept: Relance
      procedures.burn_fate:
        label: Brûler un point de destin
        note: Le point est perdu pour de bon. Un point déjà dépensé part le premier.
      procedures.burn_fate.steps.spent_point: {say: "{fighter} brûle un point de destin, et survit."}
      procedures.new_session: {label: Nouvelle séance, note: Chacun retrouve les points de destin qu'il a dépensés.}
      procedures.new_session.steps.everyone.steps.back: {say: "Le destin de {fighter} remonte à {fighter.fate_points}."}
      actions.regain_wounds:
        label: Reprendre des forces
        note: >-
          Soigne des dégâts, par une action gratuite, pour un point de destin. Les dégâts critiques partent d'abord,
          et leurs effets restent.
      actions.regain_wounds.requires.fate: un point de destin
      actions.regain_wounds.requires.hurt: des dégâts subis
      actions.regain_wounds.requires.able: être libre d'agir
      actions.regain_wounds.steps.mend: {say: "{actor} reprend des forces. Dégâts : {actor.damage}."}
      actions.shake_off_stun:
        label: Reprendre ses esprits
        note: >-
          Dissipe un assommement, par une action gratuite, pour un point de destin. Elle est proposée au début du tour
          d'un personnage assommé.
      actions.shake_off_stun.requires.fate: un point de destin
      actions.shake_off_stun.requires.dazed: être assommé et conscient
      procedures.test.steps.second_try: {label: Relance, say: "Un talent donne à {fighter} un second essai."}
      procedures.test.steps.fate:
        label: Destin
        note: Aucun jet n'est fait une troisième fois, et le destin n'est pas proposé si aucun jet ne peut réussir.
      procedures.suffer_critical.steps.burns_fate: {ask: "Est-ce que {target} brûle un point de destin pour survivre ?"}
      procedures.take_damage.steps.overlooked: {say: "Le destin préserve {target}."}
      procedures.take_turn.steps.shakes_it_off:
        ask: Est-ce que {fighter} dépense un point de destin pour reprendre ses esprits ?
      procedures.take_turn.steps.clear_head: Reprise des esprits

      # ---- Talents
      settings.mighty_shot_damage: Dégâts de Tir puissant
      settings.crushing_blow_damage: Dégâts de Coup écrasant
      settings.true_grit_divisor: Ce par quoi Dur à cuire divise les dégâts critiques
      settings.rapid_reload_divisor: Ce par quoi Rechargement rapide divise le temps de rechargement
      settings.step_aside_dodges: Esquives en plus par round avec Pas de côté
      settings.wall_of_steel_parries: Parades en plus par round avec Mur d'acier
      settings.deadeye_modifier: Tir localisé avec Œil de lynx
      settings.ambidextrous_modifier: Deux armes avec Ambidextre et Combat à deux armes
      words.trait.mighty_shot:
        {label: Tir puissant, note: Un talent. Plus de dégâts pour une touche à distance obtenue par un jet.}
      words.trait.crushing_blow: {label: Coup écrasant, note: Un talent. Plus de dégâts au corps à corps.}
      words.trait.true_grit:
        label: Dur à cuire
        note: Un talent. Les dégâts critiques de chaque touche sont divisés par deux, arrondis au-dessus.
      words.trait.quick_draw: {label: Dégainage rapide, note: "Un talent. Dégainer est gratuit, sauf une arme lourde."}
      words.trait.rapid_reload:
        label: Rechargement rapide
        note: Un talent. Recharger prend la moitié du temps, arrondie en dessous.
      words.trait.step_aside: {label: Pas de côté, note: "Un talent. Une réaction de plus par round, pour esquiver."}
      words.trait.wall_of_steel: {label: Mur d'acier, note: "Un talent. Une réaction de plus par round, pour parer."}
      words.trait.ambidextrous: {label: Ambidextre, note: Un talent. Pas de malus pour la main non directrice.}
      words.trait.two_weapon_wielder:
        label: Combat à deux armes
        note: Un talent. Une action complète attaque avec une arme dans chaque main.
      words.trait.marksman: {label: Tireur d'élite, note: Un talent. Pas de malus à portée longue ou extrême.}
      words.trait.deadeye_shot: {label: Œil de lynx, note: Un talent. Les tirs localisés sont plus faciles.}
      words.trait.nerves_of_steel:
        {label: Nerfs d'acier, note: Un talent. Relance un test raté pour ne pas être cloué sur place.}
      words.trait.die_hard: {label: Increvable, note: Un talent. Relance un test raté contre l'hémorragie.}
      words.trait.unnatural_strength: {label: Force surnaturelle, note: Un trait. Le bonus de Force est multiplié.}
      words.trait.unnatural_toughness:
        {label: Endurance surnaturelle, note: Un trait. Le bonus d'Endurance est multiplié.}
      sheets.character.extra_dodges: Esquives en plus
      sheets.character.extra_parries: Parades en plus
      sheets.character.dodges_made: Esquives de ce round
      sheets.character.parries_made: Parades de ce round
      formulas.has_reaction_for:
        label: A une réaction pour
        note: La réaction d'un talent part la première, et ne peut pas servir à l'autre défense.
      formulas.has_reaction_for.inputs.how: Défense
      procedures.fresh_reactions: Réactions des talents
      procedures.test.inputs.free_reroll: Relance gratuite
      modifiers.talent_damage: Dégâts des talents
      modifiers.talent_damage.rows.mighty_shot: Tir puissant
      modifiers.talent_damage.rows.crushing_blow: Coup écrasant
      modifiers.to_hit.rows.deadeye_shot: Œil de lynx
      modifiers.to_hit.rows.ambidextrous: Ambidextre
      formulas.one_handed_attack:
        label: Attaque à une main
        note: Si l'arme, tenue d'une main, peut frapper la cible ou lui tirer dessus au coup par coup.
      formulas.urge_for_two_weapons:
        label: Envie d'attaquer à deux armes
        note: On fait deux attaques quand elles devraient toucher plus souvent qu'une seule attaque visée.
      actions.two_weapon_attack:
        label: Attaque à deux armes
        note: >-
          Un coup ou un tir avec l'arme en main, puis un autre avec un pistolet ou une arme de corps à corps que l'on
          porte.
      actions.two_weapon_attack.steps.finishing_off: Coup de grâce
      actions.two_weapon_attack.inputs.target: Cible
      actions.two_weapon_attack.inputs.second: Seconde arme
      actions.two_weapon_attack.requires.talent: Combat à deux armes
      actions.two_weapon_attack.requires.one_hand: un pistolet chargé ou une arme de corps à corps à une main
      actions.two_weapon_attack.requires.other_hand: une seconde arme de ce genre qui atteint la cible
      actions.two_weapon_attack.requires.able: être libre de faire une action complète
      actions.two_weapon_attack.requires.two_arms: deux bras valides pour deux armes

      # ---- Traits
      settings.unnatural_factor: Ce qui multiplie un bonus surnaturel, sauf si la fiche le précise
      sheets.character.strength_factor: Multiplicateur de Force
      sheets.character.toughness_factor: Multiplicateur d'Endurance
      sheets.character.natural_armour:
        label: Armure naturelle
        note: Elle s'ajoute à l'armure de chaque localisation, et compte comme une partie de celle qu'on porte.

      # ---- Peur
      settings.fear_modifier: Force Mentale contre la Peur, par niveau après le premier
      settings.shock_die: Dé lancé sur la table des chocs
      settings.shock_per_degree: Ajouté à ce dé par degré d'échec
      settings.shaken_modifier: Modificateur à tous les tests quand on est ébranlé
      sheets.character.fear: {label: Peur, note: "À quel point le personnage effraie ses ennemis, de 1 à 4."}
      sheets.character.fear_faced: Pire Peur déjà affrontée
      conditions.shaken: {label: Ébranlé, note: Un malus à tous les tests jusqu'à la fin du combat.}
      conditions.frozen:
        {label: Pétrifié, note: Aucune action. Un test de Force Mentale au début de chaque tour y met fin.}
      conditions.panicked:
        label: Paniqué
        note: Aucune attaque, et la fuite en automatique. Un test de Force Mentale au début de chaque tour y met fin.
      tables.shock: Chocs
      tables.shock.inputs.total: Total
      tables.shock.columns.text: Effet
      tables.shock.columns.half_actions_lost: Demi-actions perdues
      tables.shock.columns.shakes: Ébranle
      tables.shock.columns.freezes: Pétrifie
      tables.shock.columns.panics: Panique
      tables.shock.columns.faints: Rounds d'inconscience
      tables.shock.rows.up to 20.text: Un sursaut, et un instant est perdu.
      tables.shock.rows.21-60.text: Les mains ne cessent de trembler.
      tables.shock.rows.61-80.text: Les jambes refusent d'obéir.
      tables.shock.rows.81-100.text: Plus rien ne compte que fuir.
      tables.shock.rows.101+.text: L'esprit se ferme à tout cela.
      modifiers.to_test.rows.shaken: Ébranlé
      modifiers.to_hit.rows.shaken: Ébranlé
      formulas.worst_fear: Pire Peur en face
      procedures.face_fear:
        label: Affronter la Peur
        note: >-
          Un test par combat, et un autre seulement pour une Peur pire. Nul ne teste contre une Peur qui ne dépasse
          pas la sienne.
      procedures.face_fear.inputs.level: Niveau
      procedures.face_fear.steps.test: {say: "{fighter} affronte une Peur {level}."}
      procedures.face_fear.steps.effect: {label: Choc, say: "{effect.text}"}
      procedures.snap_out: Se ressaisir
      procedures.snap_out.steps.test: {say: "{fighter} lutte contre la terreur."}
      catalog.weapon.talons: serres
      catalog.character.acolyte: acolyte
      catalog.character.horror: horreur
    names:
      as_a_dodge: compté comme une esquive
      back_among_the_living: retour parmi les vivants
      burns_fate: sacrifice d'un point de Destin
      calm: retour au calme
      dodges: esquives
      extra: supplément
      faced: peur affrontée
      faint: évanouissement
      fated_roll: jet du Destin
      fear: peur
      fear_passes: fin de la peur
      flinch: mouvement de recul
      freeze: paralysie
      fresh_wound: nouvelle blessure
      grit: cran
      main_hand: bonne main
      no_fight_left: plus envie de combattre
      not_from_fatigue: sans épuisement
      other_hand: autre main
      overlooked: laissé pour mort
      panic: panique
      parries: parades
      pay: paiement
      second: seconde arme
      senseless: sans connaissance
      shake: ébranlement
      shakes_it_off: sursaut
      skill_test: test de compétence
      snap_out: ressaisissement
      spared: épargné
      spend: dépense
      spent_point: point déjà dépensé
      staunched: hémorragie arrêtée
      survive: survie
      survived: vie sauve
      talents: talents
      tally: décompte
      thaw: fin de la paralysie
      tried: soins tentés
      unspent_point: point encore disponible

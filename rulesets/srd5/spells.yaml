# Spells that fill a sphere. The damage is rolled once, and each creature inside saves for half.

settings:
  base_spell_difficulty:
    label: Spell save DC before bonuses
    value: 8

sheets:
  spell:
    level: {label: Level, type: number, default: 1, min: 1, max: 9}
    range:
      label: Range, in feet
      type: number
      also: portée
      units: {ft: 1, feet: 1, pieds: 1, m: 10/3}
    radius:
      label: Radius, in feet
      type: number
      also: rayon
      units: {ft: 1, feet: 1, pieds: 1, m: 10/3}
    save: {label: Saving throw, type: ability, default: dex}
    damage: {label: Damage, type: dice}
    damage_per_level: {label: Extra damage for each higher slot level, type: dice}
    damage_type: {label: Damage type, type: damage_type, default: fire}

catalog:
  spell:
    fireball:
      label: Fireball
      level: 3
      range: 150
      radius: 20
      save: dex
      damage: 8d6
      damage_per_level: 1d6
      damage_type: fire
    shatter:
      label: Shatter
      level: 2
      range: 60
      radius: 10
      save: con
      damage: 3d8
      damage_per_level: 1d8
      damage_type: thunder

formulas:
  spell_difficulty:
    inputs: {caster: character}
    value: base_spell_difficulty + caster.proficiency + ability_bonus(caster, caster.casting_ability)
  slots_for:
    inputs: {caster: character, spell: spell}
    value: slot for slot in caster.spell_slots where slot >= spell.level order by slot
  caught_in:
    note: Everybody alive in the sphere, friends and the caster included.
    inputs: {spell: spell, x: number, y: number}
    value: >-
      c for c in characters where c is not dead
      and (c.x - x) * (c.x - x) + (c.y - y) * (c.y - y) <= spell.radius * spell.radius

procedures:
  blast:
    label: A spell bursts at a point
    inputs:
      caster: character
      spell: spell
      x: number
      y: number
      slot: {type: number, default: spell.level}
    steps:
      - unable:
          when: not caster.can_act
          say: "{caster} can't act."
          stop: procedure
      - rolled:
          label: Damage
          value: roll(spell.damage)
      - higher_levels:
          repeat: slot - spell.level
          steps:
            - extra: roll(spell.damage_per_level)
      - damage:
          value: rolled + sum(higher_levels.extra)
          say: "{spell} bursts for {damage} damage."
      - victims:
          for_each: victim in caught_in(spell, x, y)
          steps:
            - save:
                do: saving_throw(victim, spell.save, spell_difficulty(caster))
            - share: if save.passed then floor(damage / 2) else damage
            - harm:
                do: take_damage(victim, share, spell.damage_type)

actions:
  cast:
    label: Cast a spell
    note: >-
      Spends a slot on a spell that harms everybody in a sphere. The sphere is centred on a creature. For any
      other point, run the procedure "A spell bursts at a point".
    inputs:
      spell:
        label: Spell
        type: spell
        options: actor.spells
      target:
        label: Centred on
        type: character
        options: others(actor)
    requires:
      able:
        label: being able to act
        value: actor.can_act
      caster:
        label: a spell slot
        value: count(actor.spell_slots) > 0
      high_enough:
        label: a slot of the spell's level or higher
        value: count(slots_for(actor, spell)) > 0
      in_range:
        label: a target within range
        value: distance(actor, target) <= spell.range
      not_charmed:
        label: a sphere that spares the charmer
        value: actor is not charmed or actor.charmer not in caught_in(spell, target.x, target.y)
    cost:
      actions:
        label: an action
        value: action_cost
    preference: >-
      if target.out or target.side = actor.side or spell.damage_type in target.immunities
      or any(c.side = actor.side for c in caught_in(spell, target.x, target.y)) then 0
      else 1000 + spell.level * count(
      c for c in caught_in(spell, target.x, target.y)
      where not c.out and spell.damage_type not in c.immunities)
    steps:
      - slots: slots_for(actor, spell)
      - chosen:
          when: min(slots) != max(slots)
          ask: Which level of slot does {actor} use?
          who: actor
          options: slots
      - slot: max(chosen, first(slots))
      - spend: {subtract: slot, from: actor.spell_slots}
      - burst:
          do: blast(actor, spell, target.x, target.y, slot)

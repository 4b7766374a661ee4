"""A small game with a map, and a fight of thirteen in it."""

RULES = """
ruleset: Arena
conditions: {winded: Out of breath}
words:
  shelter: {open: In the open, wall: Behind a wall}
sheets:
  character:
    life: {label: Life, type: number, default: 20, shown: yes}
    speed: {label: Speed, type: number, shown: yes}
    shelter: {label: Shelter, type: shelter, default: open, shown: when set}
    jammed: {label: Jammed, type: flag, shown: when set}
    scars: {label: Scars, type: number, shown: when set}
    x: {type: number, axis: x}
    y: {type: number, axis: y}
    out: {value: life <= 0}
formulas:
  gap:
    inputs: {one: character, x: number, y: number}
    value: max(abs(one.x - x), abs(one.y - y))
procedures:
  take_damage:
    label: Take damage
    inputs: {victim: character, points: number}
    steps:
      - hurt: {subtract: points, from: victim.life}
  oath:
    steps:
      - oaths:
          secret: yes
          for_each: one in characters where one.speed in [9, 10]
          steps:
            - swears: {ask: "Does {one} swear?", who: one}
  play:
    steps:
      - turns:
          for_each: one in characters order by one.speed desc
          steps:
            - turn: {act: one, at_most: 1}
actions:
  shoot:
    inputs:
      target: {label: Target, type: character, options: c for c in characters where c != actor}
    requires:
      near: {label: a target in range, value: "gap(actor, target.x, target.y) <= 40"}
    steps:
      - shot: {label: Shot, value: 4d6, needs_at_least: 10 + target.speed}
      - hit: {when: shot >= 10 + target.speed, do: "take_damage(target, 3)"}
  walk:
    inputs: {to_x: {type: number, default: actor.x}, to_y: {type: number, default: actor.y}}
    requires:
      near: {label: a spot within 15, value: "gap(actor, to_x, to_y) <= 15"}
    steps:
      - east: {set: actor.x, to: to_x}
      - north: {set: actor.y, to: to_y}
fight:
  round: play
  map: {label: ft, square: 5, grid: yes}
translations:
  fr:
    texts:
      sheets.character.life: Vie
      procedures.take_damage: Subir des dégâts
      procedures.take_damage.inputs.points: Dégâts
"""
THIRTEEN = """
encounter: Thirteen
rules: [arena.yaml]
sides:
  heroes:
    bo: {label: Bo, speed: 1, y: 5}
    old_vex: {label: Old Vex, speed: 10}
    cy: {label: Cy, speed: 9, y: -5, shelter: wall, jammed: yes, scars: 2}
  rats:
    queen: {label: Queen, speed: 2, x: 60}
    rat: {label: Rat, count: 9, speed: 3, x: 30, y: 20}
"""


def furnish(folder):
    (folder / "arena.yaml").write_text(RULES, encoding="utf-8")
    (folder / "thirteen.yaml").write_text(THIRTEEN, encoding="utf-8")
    return folder

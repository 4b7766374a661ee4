"""Encounters written from a plan, with no workbench."""

import pytest

from rulewright.authoring.encounters import Entrant, Plan, Seat, Side, written
from rulewright.authoring.revisions import revised
from rulewright.authoring.splicing import CannotEdit
from rulewright.game.load import load


def test_a_plan_is_written_one_line_to_a_character():
    troopers = [Entrant("trooper", count=2), Entrant("trooper", fields={"x": "4", "y": " "})]
    sides = [Side(troopers, "Guard"), Side([]), Side([Entrant(name="Zoé, 1st")], "no")]
    plan = Plan(sides, "Row: late", [Entrant("sandbags", "cover")])
    assert written(plan, ["dark-heresy"], load("dark-heresy").rules) == (
        'encounter: "Row: late"\nrules: [dark-heresy]\nscene: {covers: [sandbags]}\n\n'
        "things:\n  cover:\n    sandbags: {label: Sandbags, like: sandbags}\n\n"
        "sides:\n  Guard:\n"
        "    trooper: {label: Trooper, like: trooper, count: 2}\n"
        "    trooper_b: {label: Trooper B, like: trooper, x: 4}\n"
        '  _no:\n    zoe_1st: {label: "Zoé, 1st"}\n'
    )


def test_a_plan_needs_somebody():
    with pytest.raises(CannotEdit, match="Add a character"):
        written(Plan([Side([])]), ["srd5"], load("srd5").rules)


def test_a_side_with_nobody_in_it_yet_is_filled(write):
    old = "encounter: E\nrules: [srd5]\nsides:\n  us:  # to come\n  them: {bo: {}}\n"
    plan = Plan([Side([Entrant(name="Ana")], key="us")])
    text = revised(load(write("e.yaml", old)), plan)
    assert text == old.replace("come\n", "come\n    ana: {label: Ana}\n")


RULES = """\
ruleset: Yard
sheets:
  crate: {x: {type: number, axis: x}}
  scene: {crates: list of crate}
  character: {grit: {type: number, also: G}, x: {type: number, axis: x}, out: flag}
catalog: {character: {thug: {grit: 2}, boss: {grit: 5}}}
"""
BAND = "party: Band\nrules: [rules.yaml]\ncharacters:\n  kit: {G: 3}  # ours\n  sam: thug\n"
YARD = """\
encounter: Yard  # week 3
rules: [rules.yaml]
scene: {crates: [box, tub]}
things: {crate: {box: {x: 1}, tub: {x: 2}}}
sides:
  us: band.yaml
  them:
    # The one to watch
    ox: {like: boss, G: 6}
    pup: thug
    mook: {like: thug, count: 3}
  late: {cop: thug}
translations:
  fr:
    title: Cour
    texts: {sides.them: eux, sides.them.ox: Bœuf, sides.them.pup: Chiot, sides.late.cop: Flic}
"""


def test_an_encounter_is_changed_in_place(write):
    write("rules.yaml", RULES)
    write("band.yaml", BAND)
    band = Seat("band.yaml", [Entrant(key="kit", fields={"x": "4"})], key="band.yaml")
    them = [
        Entrant(key="ox", fields={"grit": "7"}),
        Entrant(key="pup", name="Rex", count=2),
        Entrant("boss", key="mook", count=1),
        Entrant(key="dead_since", gone=True),
    ]
    sides = [Side([], key="us", parties=[band]), Side(them, "Gang", "them")]
    things = [Entrant(sheet="crate", key="box", gone=True), Entrant(sheet="crate", name="Bin")]
    plan = Plan([*sides, Side([], key="late", gone=True)], "Back yard", things)
    text = revised(load(write("yard.yaml", YARD)), plan)
    assert text == (
        "encounter: Back yard  # week 3\nrules: [rules.yaml]\nscene: {crates: [tub, bin]}\n"
        "things: {crate: {tub: {x: 2}, bin: {label: Bin}}}\n"
        "sides:\n  us: {band.yaml: {kit: {x: 4}}}\n  Gang:\n    # The one to watch\n"
        "    ox: {like: boss, G: 7}\n    pup: {like: thug, count: 2, label: Rex}\n"
        "    mook: {like: boss}\n"
        "translations:\n  fr:\n    texts: {sides.gang.ox: Bœuf}\n"
    )
    assert [one for one in load(write("yard.yaml", text)).warnings if one.code != "unused"] == []


def test_whoever_leaves_a_party_stays_in_its_file(write):
    write("rules.yaml", RULES)
    members = [Entrant(key="kit", gone=True), Entrant("thug", name="Sam")]
    text = revised(load(write("band.yaml", BAND)), Plan([Side(members)]))
    assert text.endswith(
        "  # Left the party\n  # kit: {G: 3}  # ours\n"
        "  sam: thug\n  sam_b:\n    label: Sam B\n    like: thug\n"
    )

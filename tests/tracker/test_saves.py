"""Nothing is lost: saves, resuming, and whatever may befall the file."""

import errno
import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from rulewright.base.problems import RulesError, UsageError
from rulewright.loading.bundled import SCHEMAS
from rulewright.tracker.entries import Entry, Refused
from rulewright.tracker.saves.format import read_save
from rulewright.tracker.session import Session
from support import DATA
from support.tavern import (
    CLOSING_TIME,
    HEAD_BLOW,
    INITIATIVE,
    brawl,
    copy_tavern,
    everything,
    play,
    values,
)

pytestmark = pytest.mark.usefixtures("write")

SAVE = Path("fight.json")
SCHEMA = json.loads((SCHEMAS / "save.schema.json").read_text("utf-8"))


def test_a_fight_is_saved_without_being_asked_to_be_and_says_where():
    output = play(CLOSING_TIME, lines=["set ana.luck 9"])
    save = Path(re.search("saved in (.*)", output)[1])
    play(save.name, lines=["set ana.speed 5"])  # its name is enough
    assert values("ana.luck", "ana.speed", save=save) == ["9", "5"]


def test_it_resumes_at_the_same_question_though_the_rule_files_are_gone():
    copy_tavern()
    lines = [*INITIATIVE, *HEAD_BLOW[:2]]
    play("closing-time.yaml", "--typed", "all", "--save", "fight.json", lines=lines)
    os.remove("closing-time.yaml")
    Path("tavern-brawl.yaml").write_text("ruleset: Another game")
    assert "ana rolls 1d6" in play("fight.json", lines=HEAD_BLOW[2:])
    assert values("rowdy_1.stamina") == ["4"]
    assert sorted(os.listdir()) == ["fight.json", "glass-jaws.yaml", "tavern-brawl.yaml"]


def test_a_finished_fight_prints_its_result_again():
    first = play(CLOSING_TIME, "--auto", "--save", "fight.json", "--format", "json")
    saved = SAVE.read_bytes()
    assert play("fight.json", "--auto", "--format", "json") == first
    assert play("fight.json", "--format", "json") == first
    assert f"Victory for {json.loads(first)['winner']}" in play("fight.json")
    assert SAVE.read_bytes() == saved


def test_a_save_is_played_through_with_the_dice_it_would_have_had():
    play(CLOSING_TIME, "--seed", "5", "--save", "fight.json", lines=["", "", "", "undo"])
    expected = play(CLOSING_TIME, "--seed", "5", "--auto", "--format", "json")
    assert play("fight.json", "--auto", "--format", "json") == expected


def test_a_house_rule_applies_from_the_next_round_on():
    copy_tavern()
    play("closing-time.yaml", "--typed", "all", "--save", "fight.json", lines=INITIATIVE)
    second_blow = ["swing rowdy_2", *HEAD_BLOW[1:]]
    latecomer = ["add staff bo rowdy", "1"]
    lines = [*HEAD_BLOW, *latecomer, "give rowdy_3 prone", "pass", "pass", *second_blow]
    play("fight.json", "--with", "glass-jaws.yaml", lines=lines)
    os.remove("glass-jaws.yaml")
    assert values("rowdy_1.stamina", "rowdy_2.stamina") == ["4", "-2"]  # 6, then 6 doubled
    assert values("bo.drinks", "rowdy_3 is prone") == ["0", "yes"]


def test_a_house_rule_changes_what_the_fight_has_left_alone(write):
    copy_tavern()
    rule = "house_rule: Oak\nextends: tavern-brawl.yaml\nchange:\n"
    rule += "  catalog.weapon.stool.damage: {}\n  catalog.character.rowdy.luck: 3\n"
    lines = ["set rowdy_1.luck 1", "with oak.yaml", *["pass"] * 4]
    write("oak.yaml", rule.format(8))
    play("closing-time.yaml", "--save", "fight.json", lines=lines)
    assert values("ana.weapon.damage", "rowdy_1.luck", "rowdy_2.luck") == ["8", "1", "3"]
    assert "in force already" in play("fight.json", "--with", "oak.yaml")
    play("fight.json", "--with", write("oak.yaml", rule.format(9)), lines=["pass"] * 4)
    assert values("ana.weapon.damage") == ["9"]


def edited(change):
    def damage(content):
        data = json.loads(content)
        change(data)
        return json.dumps(data).encode()

    return damage


def ana(data):
    return data["state"]["table"]["records"]["ana"]["fields"]


DAMAGE = {
    "cut short": lambda content: content[: len(content) // 2],
    "empty": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "not text": lambda content: content[:50] + b"\xff\xfe" + content[50:],
    "other JSON": lambda content: b"[1, 2]",
    "too deep": lambda content: b"[" * 100_000,
    "broken rules": lambda content: content.replace(b"2d6 + bonus", b"2d6 + + bones"),
    "no files": edited(lambda data: data["rules"]["files"].clear()),
    "no entries": edited(lambda data: data.pop("entries")),
    "no beginning": edited(lambda data: data["entries"].pop(0)),
    "unknown entry": edited(lambda data: data["entries"].append({"kind": ["dance"]})),
    "entry left out": edited(lambda data: data["entries"].pop(2)),
    "impossible face": edited(lambda data: data["entries"][1].update(faces=[7])),
    "fraction of a face": edited(lambda data: data["entries"][1].update(faces=[3.0])),
    "dice lost": edited(lambda data: data["entries"][-1].pop("rolled")),
    "no history": edited(lambda data: data.pop("history")),
    "no rounds": edited(lambda data: data["history"][0].pop("rounds")),
    "a text for a number": edited(lambda data: ana(data).update(luck="much")),
    "a lost record": edited(lambda data: ana(data).update(weapon="nowhere")),
    "later format": edited(lambda data: data.update(format=3)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_reported_and_left_untouched(damage):
    brawl(*HEAD_BLOW[:2], "")
    SAVE.write_bytes(content := DAMAGE[damage](SAVE.read_bytes()))
    [problem] = json.loads(play("fight.json", "--auto", "--format", "json", status=1))["problems"]
    assert problem["code"] == ("unknown-format" if damage == "later format" else "damaged-save")
    assert SAVE.read_bytes() == content


def test_a_garbled_working_leaves_the_story():
    brawl(*HEAD_BLOW, *["pass"] * 3)
    SAVE.write_text(re.sub(r'"working":"....', '"working":"AAAA', SAVE.read_text()))
    assert "rowdy_1 is now: Dazed" in play("fight.json")


def test_a_full_disk_is_reported_and_the_entry_is_not_made(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    brawl()
    saved = SAVE.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert "the disk is full" in play("fight.json", lines=["set ana.luck 9"], status=2)
    with Session.open(SAVE) as session:
        with pytest.raises(UsageError):
            session.enter({"kind": "set", "place": "ana.luck", "value": "9"})
        assert session.value("ana.luck") == "2"
    assert (SAVE.read_bytes(), os.listdir()) == (saved, ["fight.json"])


def test_two_programs_cannot_write_one_save():
    brawl()
    with Session.open(SAVE):
        assert "open in another program" in play("fight.json", status=2)
    play("fight.json")


def test_a_new_fight_is_not_saved_over_a_file():
    SAVE.write_text("precious")
    assert "there already" in play(CLOSING_TIME, "--save", "fight.json", status=2)
    assert SAVE.read_text() == "precious"


def test_the_sample_save_still_opens_at_its_question():
    """Never remake this file: it stands for the saves that people keep."""
    shutil.copy(DATA / "saves" / "format-1.json", SAVE)
    data = json.loads(SAVE.read_text("utf-8"))
    Draft202012Validator.check_schema(SCHEMA)
    Draft202012Validator(SCHEMA).validate(data)
    newer = {"draw", "move", "note"}
    kinds = {choice["$ref"].rpartition("/")[2] for choice in SCHEMA["$defs"]["entry"]["oneOf"]}
    assert {entry["kind"] for entry in data["entries"] + data["undone"]} == kinds - newer
    with Session.open(SAVE) as session:
        assert (session.round, session.prompt.kind, session.prompt.who) == (4, "turn", "ana")
        assert session.value("rowdy_1.stamina") == "4"  # the blow of HEAD_BLOW
        assert session.value("ana.stamina") == "14"  # 6 + 2 * 6, less two bruises of 2
        assert session.value("ana.drinks") == "0"
        session.redo()
        assert session.outcome.winner == "staff"


WHO = st.sampled_from(["ana", "rowdy_1", "rowdy_2", "bo"])
CONDITION = st.sampled_from(["dazed", "prone"])
FACE = st.integers(1, 6)


def entries(kind, **keys):
    return st.fixed_dictionaries({"kind": st.just(kind), **keys})


MOVES = st.one_of(
    *[st.just("go on")] * 6,
    st.tuples(st.sampled_from(["undo", "undo", "redo"]), st.integers(1, 4)),
    st.just("resume"),
    st.just("house rule"),
    entries("action", action=st.just("swing"), inputs=st.fixed_dictionaries({"target": WHO})),
    entries("pass"),
    entries("dice", faces=st.lists(FACE, min_size=1, max_size=2)),
    entries("set", place=WHO.map("{}.luck".format), value=st.sampled_from(["0", "3", "1d4"])),
    entries("give", condition=CONDITION, who=WHO, **{"for": FACE}),
    entries("clear", condition=CONDITION, who=WHO),
    entries("add", side=st.just("staff"), characters=st.just("bo: {brawn: 1}")),
    entries("remove", who=WHO),
    entries("run", formula=WHO.map("take_blow({}, 9)".format)),
    entries("automatic", names=st.lists(WHO, min_size=1, max_size=3), on=st.booleans()),
    entries("typed", names=st.lists(WHO, min_size=1, max_size=3), on=st.booleans()),
)
PLAIN_ANSWER = {"turn": "action", "question": "answer", "dice": "dice"}


def make(session, move):
    if move == "house rule":
        return session.add_house_rules([str(DATA / "examples" / "glass-jaws.yaml")])
    plain = {"kind": PLAIN_ANSWER.get(session.prompt.kind, "continue")}
    session.enter(plain if move == "go on" else move)
    return True


@settings(max_examples=7, phases=[Phase.generate])  # shrinking would take minutes
@given(seed=st.integers(0, 99), moves=st.lists(MOVES, min_size=15, max_size=40))
def test_entries_undos_and_resumes_end_as_the_remaining_entries_alone_do(seed, moves):
    SAVE.unlink(missing_ok=True)
    session = Session.start(CLOSING_TIME, seed=seed, save=SAVE)
    made, undone = [], []
    for move in moves:
        try:
            if move == "resume":
                session.close()
                session = Session.open(SAVE)
            elif isinstance(move, tuple):
                source, target = (made, undone) if move[0] == "undo" else (undone, made)
                target += [source.pop() for _entry in getattr(session, move[0])(move[1])]
            elif make(session, move):
                made, undone = [*made, move], []
        except (Refused, RulesError):
            pass
    session.close()
    straight = Session.start(CLOSING_TIME, seed=seed)
    for move in made:
        make(straight, move)
    with Session.open(SAVE) as resumed:
        assert everything(session) == everything(straight) == everything(resumed)


def test_each_kind_of_entry_has_the_fields_of_the_schema_and_is_written_as_it_was_read():
    for kind in get_args(Entry):
        keys = SCHEMA["$defs"][kind.__name__.lower()]["properties"].keys() | {"secret"}
        own = {field.name.rstrip("_") for field in fields(kind)}
        assert own | {"kind", "rolled", "secret"} == keys
    content = (DATA / "saves" / "format-1.json").read_bytes()
    save = read_save("sample", content)
    assert all(line.encoded in content for line in save.entries + save.undone)
    with Session.open(Path(shutil.copy(DATA / "saves" / "format-1.json", SAVE))) as session:
        session.save_as(Path("new.json"))
    old, new = json.loads(content), json.loads(written := Path("new.json").read_bytes())
    assert {key: new[key] for key in old} == old | {"format": 2}
    assert read_save("sample", written).encoded() == written


def test_a_lock_makes_no_folder_and_is_given_back_by_any_thread():
    assert "no such file or folder" in play(CLOSING_TIME, "--save", "typo/fight.json", status=2)
    with ThreadPoolExecutor() as others:
        others.submit(Session.start(CLOSING_TIME, save=SAVE).close).result()
    assert os.listdir() == ["fight.json"]

"""The names that the formula box offers, and what it says of a formula."""

import pytest

from rulewright.checking import build
from support.workbench import NEW, client_in

BLOW = "procedures.take_blow.steps"
ROW = {"path": "modifiers.to_hit.rows.new.when"}
FRENCH = "translations:\n  fr:\n    texts:\n      modifiers.to_hit.inputs.target: Cible\n"


@pytest.fixture
def ask(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:

        def ask(route, spot, draft=NEW, **request):
            draft = {"file": "mine.yaml", "text": draft}
            return client.ask(f"formula/{route}", draft=draft, spot=spot, **request)

        yield ask


def texts(names, **like):
    return [name["text"] for name in names if like.items() <= name.items()]


def test_a_step_sees_the_steps_above_it_and_no_others(ask):
    new = {"path": f"{BLOW}.new.value"}
    assert texts(ask("names", new | {"before": "guts"}), near=True) == ["target", "force", "spot"]
    assert texts(ask("names", new | {"after": "guts"}), near=True)[-2:] == ["spot", "guts"]
    old = texts(ask("names", {"path": f"{BLOW}.guts.value"}))
    assert old[:4] == ["previous", "target", "force", "spot"]
    assert {"dazed_turns", "enemies(target)", "hit_location(face)", "floor(x)"} < set(old)
    assert not {"harm", "guts", "roll_initiative"} & set(old)
    nested = {"path": "procedures.play_round.steps.turns.steps.new.when", "before": "choose"}
    assert texts(ask("names", nested), near=True) == ["fighter", "refresh"]


@pytest.mark.parametrize(
    ("before", "after", "wanted"),
    [
        ("target.weapon.", "", ["damage", "tags"]),
        ("max(1, if first(target.bruises).", "", ["points", "spot"]),
        ("any(b.", " > 1 for b in target.bruises)", ["points", "spot"]),
        ("target is not ", "", ["dazed", "prone"]),
        ("1 + + and attacker.weapon is ", "", ["heavy"]),
        ("nobody.", "", []),
    ],
)
def test_after_a_dot_or_is_only_what_fits_is_offered(ask, before, after, wanted):
    assert texts(ask("names", ROW, before=before, after=after)) == wanted


def test_the_words_that_fit_come_first(ask):
    found = ask("names", ROW, before="first(target.bruises).spot = ")
    assert texts(found)[:3] == ["head", "body", "legs"]
    assert "heavy" not in texts(found)
    field = {"path": "sheets.bruise.new.default", "around": {"sheets.bruise.new.type": "quality"}}
    assert texts(ask("names", field), fits=True) == ["heavy"]


def test_a_text_completes_inside_its_braces_and_a_call_takes_procedures(ask):
    say = {"path": f"{BLOW}.daze.say"}
    assert texts(ask("names", say, before="Ouch, {guts.", after="}!")) == ["faces", "successes"]
    calls = texts(ask("names", {"path": "actions.swing.steps.blow.do"}))
    assert "take_blow(target, force)" in calls
    assert "dazed_turns" not in calls


def test_names_come_though_the_rules_have_errors_and_cost_no_check(ask, monkeypatch):
    broken = NEW + "add:\n  settings.odd: nothing + 1\n" + FRENCH
    target = ask("names", ROW, broken, lang="fr")[1]
    assert (target["text"], target["label"], target["type"]) == ("target", "la cible", "personnage")
    monkeypatch.setattr(build, "declare", None)
    assert "brawn" in texts(ask("names", ROW, broken, lang="fr", before="target."))


def test_a_condition_is_said_in_words_and_taken_apart(ask):
    text = "target is prone and not scene.dark and (1 > 2 or yes) and target.luck + 1 <= 3"
    reading = ask("read", ROW, text=text)
    assert reading["words"].startswith("the target is on the floor and the scene is not dark")
    assert [(c["subject"]["text"], c["verb"], c["object"]["text"]) for c in reading["clauses"]] == [
        ("target", "is", "prone"),
        ("scene.dark", "no", ""),
        ("(1 > 2 or yes)", "yes", ""),
        ("target.luck + 1", "<=", "3"),
    ]
    assert ask("read", ROW, text="target is")["clauses"] is None
    assert ask("read", ROW, text="")["is_condition"]
    harm = ask("read", {"path": f"{BLOW}.harm.value"}, text="previous + dazed_turns")
    assert harm["words"] == "the usual value plus Turns lost to a blow on the head (1)"
    assert not harm["is_condition"]


def test_a_place_that_cannot_be_is_refused(ask):
    ask("names", {"path": "nowhere.x"}, status=400)

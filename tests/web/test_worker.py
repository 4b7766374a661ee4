"""The Python side of a site's worker, and what a transport owes the table."""

import json
import time
from base64 import b64encode
from pathlib import Path

import pytest

from rulewright.base.problems import UsageError
from rulewright.tracker.session import Session
from rulewright.web import app
from rulewright.web.browser.worker import Worker
from support.workbench import GAME, NEW, client_in, furnish


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(furnish(tmp_path))
    worker = Worker()

    def ask(route, tell=None, **request):
        answer = worker.answer(route, json.dumps({"game": GAME, **request}), tell)
        return answer if tell else json.loads(answer.json)

    return ask


def coded(text):
    return b64encode(text.encode()).decode()


def test_exact_odds_stop_in_mid_step_when_the_page_no_longer_wants_them(ask, monkeypatch):
    monkeypatch.setattr("rulewright.web.browser.worker._BEAT", 0)
    shares = []

    def tell(report):
        shares.append(json.loads(report)["progress"])
        return not shares[-1]

    formula = "1d900 * 1d900 * 1d900"
    job = ask("compare", tell, encounter="closing-time.yaml", formula=formula)
    while (last := job.step()) is None:
        pass
    assert last == ""
    assert 0 < shares[-1] < 0.5


def test_a_newer_site_replaces_only_its_own_copy(ask):
    names = ("kept.yaml", "edited.yaml", "deleted.yaml", "theirs.yaml")
    Path("theirs.yaml").write_text("theirs")
    ask("offers", files=dict.fromkeys(names, coded("first")))
    Path("edited.yaml").write_text("edited")
    Path("deleted.yaml").unlink()
    for text in ("second", "third"):
        ask("offers", files=dict.fromkeys(names, coded(text)))
        found = [Path(name).exists() and Path(name).read_text() for name in names]
        assert found == [text, "edited", False, "theirs"]


def test_a_file_that_is_added_replaces_nothing(ask):
    assert ask("file/add", name="mine.yaml", data=coded(NEW)) == "mine.yaml"
    assert ask("file/add", name="mine.yaml", data=coded(NEW)) == "mine.yaml"
    assert ask("file/add", name="mine.yaml", data=coded(f"{NEW}\n")) == "mine-2.yaml"
    assert ask("file/add", name="a.json", data=coded('{"saved_fight": 1}')) == "saves/a.json"
    assert ask("file/content", name="mine.yaml") == coded(NEW)
    for name, text in {"../up.yaml": NEW, ".offered": NEW, "a.exe": NEW, "b.yaml": "b: 1"}.items():
        assert "error" in ask("file/add", name=name, data=coded(text))
    assert ask("file/remove", name="mine-2.yaml") is None
    assert ask("file/remove", name="mine-2.yaml")["status"] == 404
    kinds = {one["name"]: one["kind"] for one in ask("files")}
    assert (kinds["mine.yaml"], kinds[GAME], len(kinds)) == ("house_rule", "ruleset", 5)


def test_the_server_frees_a_save_that_is_left_idle(tmp_path, monkeypatch):
    monkeypatch.setattr(app, "_IDLE", 0.05)
    with client_in(tmp_path, monkeypatch) as client:
        save = Path(client.ask("fight/start", encounter="closing-time.yaml")["save"])
        for _try in range(500):
            try:
                return Session.open(save).close()
            except UsageError:
                time.sleep(0.02)
        pytest.fail("the save is still held")

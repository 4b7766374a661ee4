"""What the workbench refuses."""

import os
import socket
import subprocess
from pathlib import Path

import pytest

from rulewright import UsageError
from rulewright.web.dispatch import MAX_REQUEST
from rulewright.web.offered import to_tick
from support.workbench import GAME, NEW, client_in, command


@pytest.fixture
def client(tmp_path, monkeypatch):
    with client_in(tmp_path / "campaign", monkeypatch) as client:
        yield client


def save(client, name, status=200, text=NEW, stamp=""):
    return client.ask("draft/save", status, draft={"file": name, "text": text, "stamp": stamp})


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rules.example:8620"},
        {"host": "127.0.0.1.example"},
        {"origin": "http://rules.example"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_other_sites_are_refused(client, headers):
    request = {"draft": {"file": "mine.yaml", "text": NEW}}
    assert client.post("/api/draft/save", json=request, headers=headers).status_code == 403
    assert not Path("mine.yaml").exists()


def test_its_own_page_is_served_under_a_strict_policy(client):
    page = client.get("/", headers={"host": "localhost:8620", "sec-fetch-site": "cross-site"})
    assert "<title>Rulewright</title>" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_only_json_of_a_bounded_size_is_taken(client):
    kind = {"content-type": "application/json"}
    assert client.post("/api/library", data={"a": "b"}).status_code == 415
    pieces = (b" " * (MAX_REQUEST // 2) for _piece in range(3))  # with no length announced
    assert client.post("/api/library", content=pieces, headers=kind).status_code == 413
    for body in (b"{", b"[]", b"\xff", b"[" * 100_000):
        assert client.post("/api/library", content=body, headers=kind).status_code == 400


@pytest.mark.parametrize(
    "route", ["rules", "draft/save", "book", "choices", "encounter/blanks", "fight/start"]
)
@pytest.mark.parametrize("wrong", [{"game": 3}, {"with": [None]}, {"draft": []}, {"game": "a\0"}])
def test_a_malformed_request_gets_a_message(client, route, wrong):
    response = client.post(f"/api/{route}", json=wrong)
    assert response.status_code in (400, 403)
    assert response.json()["error"]


@pytest.mark.parametrize(
    ("route", "request_", "key"),
    [
        ("rules", {"edit": {"do": "Burn"}}, "do"),
        ("rules", {"edit": {"do": ["Change"]}}, "do"),
        ("rules", {"edit": {"do": "TakeBack", "at": True}}, "at"),
        ("compare", {"fights": 1.5}, "fights"),
        ("encounter/check", {"form": {"sides": [{"characters": [{"count": "2"}]}]}}, "count"),
        ("encounter/check", {"form": {"scene": ["dark"]}}, "scene"),
        ("fight/enter", {"entry": []}, "entry"),
    ],
)
def test_the_message_names_the_wrong_key(client, route, request_, key):
    assert f"({key})" in client.ask(route, 400, **request_)["error"]


@pytest.mark.parametrize("name", ["../out.yaml", "run.py", ".hidden/a.yaml", "a.yaml.txt", ""])
def test_only_rule_files_in_the_folder_are_written(client, tmp_path, name):
    before = set(tmp_path.rglob("*"))
    save(client, name, 403)
    assert set(tmp_path.rglob("*")) == before


def test_nothing_outside_the_folder_is_read(client, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("house_rule: Private words\nextends: campaign/tavern-brawl.yaml\n")
    Path("link.yaml").symlink_to(outside)
    Path("up").symlink_to(tmp_path)
    for name in ("../outside.yaml", str(outside), "link.yaml", "up/outside.yaml"):
        client.ask("draft/open", 403, file=name)
        save(client, name, 403)
        assert client.rules(**{"with": [name]})["ticks"]["below"] == []
        assert not client.rules(f"house_rule: Mine\nextends: {name}\n")["ok"]
    assert "Private" not in str(client.ask("library"))
    client.ask("fight/open", 403, save="../fight.json")


def test_other_files_in_the_folder_are_left_alone(client):
    Path("bank.yaml").write_text("password: sesame\n")
    assert "sesame" not in str(client.ask("draft/open", 403, file="bank.yaml"))
    assert "bank" not in str(client.ask("library")["files"])
    for name in ("bank.yaml", GAME):
        before = Path(name).read_text()
        save(client, name, 409)
        assert Path(name).read_text() == before


def test_a_file_that_changed_on_disk_is_not_overwritten(client):
    opened = client.ask("draft/open", file="glass-jaws.yaml")
    theirs = opened["text"] + "# mine, from an editor\n"
    Path("glass-jaws.yaml").write_text(theirs)
    refusal = save(client, "glass-jaws.yaml", 409, stamp=opened["stamp"])
    assert "changed on disk" in refusal["error"]
    assert Path("glass-jaws.yaml").read_text() == theirs


def test_a_write_that_fails_leaves_the_old_file(client, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    opened = client.ask("draft/open", file="glass-jaws.yaml")
    before = sorted(os.listdir())
    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in save(client, "glass-jaws.yaml", 507, stamp=opened["stamp"])["error"]
    assert Path("glass-jaws.yaml").read_text() == opened["text"]
    assert sorted(os.listdir()) == before


def test_a_port_in_use_gets_a_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = command("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
        done = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "Choose another with --port" in done.stderr


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["fortun"], "Did you mean fortune?"),
        (["closing-time.yaml"], "is not a house rule"),
        (["../outside.yaml"], "is not a house rule that is bundled or in this folder"),
        (["fortune", "glass-jaws.yaml"], "different games: dark-heresy, tavern-brawl.yaml"),
    ],
)
def test_only_house_rules_of_one_game_can_be_ticked(client, tmp_path, names, message):
    (tmp_path / "outside.yaml").write_text("house_rule: Outside\nextends: dark-heresy\n")
    with pytest.raises(UsageError) as refused:
        to_tick(names)
    assert message in str(refused.value)


def test_a_bundled_house_rule_is_ticked_by_either_name(client):
    assert to_tick(["fortune", "dark-heresy/chase"]) == ["dark-heresy/fortune", "dark-heresy/chase"]


def test_a_file_whose_encoding_was_guessed_is_kept_as_it_was(client):
    original = f"# Łucznik strzela\n{NEW}".encode("cp1250")
    Path("polish.yaml").write_bytes(original)
    opened = client.ask("draft/open", file="polish.yaml")
    save(client, "polish.yaml", text=opened["text"], stamp=opened["stamp"])
    assert Path("polish.yaml.old").read_bytes() == original

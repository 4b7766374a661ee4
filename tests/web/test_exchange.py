"""A house rule in a link, and the folder in a zip."""

import base64
import io
import json
import zlib
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from rulewright.authoring.keeping.keep import keep
from rulewright.game.load import load
from rulewright.loading.disk import FileReader
from rulewright.tracker.entries import Set
from rulewright.tracker.session import Session
from support.workbench import GAME, client_in

BASE = f"house_rule: Base\nextends: ../{GAME}  # ours\nchange:\n  settings.dazed_turns: 5\n"
TOP = "house_rule: Top\nextends: [sub/base.yaml]\nchange:\n  settings.dazed_turns: previous + 1\n"
TOP += "translations:\n  fr: {title: Dessus}\n"
OWN = f"house_rule: Theirs\nextends: {GAME}\n"


@pytest.fixture
def client(tmp_path, monkeypatch):
    with client_in(tmp_path / "sender", monkeypatch) as client:
        write({"sub/base.yaml": BASE})
        (tmp_path / "visitor").mkdir()
        client.travel = lambda: monkeypatch.chdir(tmp_path / "visitor")
        yield client


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def folder():
    return {str(f): f.read_text(encoding="utf-8") for f in Path().rglob("*") if f.is_file()}


def shared(client, text=TOP, **more):
    return client.ask("link/make", draft={"file": "top.yaml", "text": text}, **more)["fragment"]


def forged(files, main="a.yaml"):
    data = json.dumps({"game": "srd5", "main": main, "files": files}).encode()
    return "#share=1" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_is_told_first_and_kept_beside_files_of_the_same_names(client):
    link = shared(client)
    client.travel()
    write(theirs := {"top.yaml": OWN, "base.yaml": OWN, GAME: "ruleset: Another\n"})
    seen = client.ask(
        "link/look", link=f"Look: <https://example.org/w/#{link[:50]}\n> {link[50:]}>."
    )
    told = [(one["title"], one["sentences"][0]["text"]) for one in seen["house_rules"]]
    assert [title for title, _text in told] == ["Top", "Base"]
    assert told[1][1].endswith("was 1, now 5.")
    assert client.ask("link/look", link=link, lang="fr")["title"] == "Dessus"
    assert folder() == theirs

    assert client.ask("link/keep", link=link) == "top-2.yaml"
    assert folder() == theirs | seen["new"]
    assert "extends: tavern-brawl-2.yaml  # ours\n" in seen["new"]["base-2.yaml"]
    titles = [layer.title for layer in load("top-2.yaml", (), FileReader()).layers]
    assert titles[1:] == ["Base", "Top"]
    assert client.ask("link/keep", link=link) == "top-2.yaml"  # a second time adds nothing
    assert folder() == theirs | seen["new"]


def test_a_game_of_several_files_comes_whole_in_a_folder_of_its_own(client):
    game = {
        "ruleset.yaml": "ruleset: Tiny\ninclude: [parts/more.yaml]\n",
        "parts/more.yaml": "settings: {luck: 1}\n",
        "translations/fr.yaml": "translation: fr\ntitle: Minuscule\n",
    }
    write({f"tiny/{name}": text for name, text in game.items()})
    text = "house_rule: Lucky\nextends: tiny\nchange: {settings.luck: 2}\n"
    link = shared(client, text, game="tiny/ruleset.yaml")
    client.travel()
    write({"tiny/ruleset.yaml": "ruleset: Theirs\n"})
    seen = client.ask("link/look", link=link, lang="fr")
    assert (seen["game"], seen["ok"]) == ("Minuscule", True)
    assert set(seen["new"]) == {"top.yaml", *(f"tiny-2/{name}" for name in game)}


def test_a_link_shows_its_problems(client):
    seen = client.ask("link/look", link=shared(client, TOP.replace("previous", "prevous")))
    assert (seen["ok"], seen["title"], seen["problems"][0]["quote"][1]) == (False, "Top", "prevous")


def test_a_link_cut_anywhere_says_so(client):
    link = shared(client, "house_rule: Keen\nextends: srd5\n", game="srd5")
    for end in (6, 7, 8, 9, 10, 11, len(link) // 2, -8):
        assert "cut short" in client.ask("link/look", 400, link=link[:end])["error"]


@pytest.mark.parametrize(
    ("link", "status", "words"),
    [
        ("https://example.org/", 400, "not a link"),
        ("#share=2abc", 400, "newer version"),
        ("#share=1AAAAAAAA", 400, "damaged"),
        (forged({"a.yaml": 3}), 400, "damaged"),
        (forged({"a.yaml": "ruleset: Game"}), 400, "damaged"),
        (forged({".a.yaml": OWN}, ".a.yaml"), 400, "damaged"),
        (forged({"a.py": OWN}, "a.py"), 400, "damaged"),
        (forged({"a.yaml": "house_rule: A\nextends: a.yaml"}), 400, "damaged"),
        (forged({"../a.yaml": OWN}, "../a.yaml"), 403, "outside"),
        (forged({"a.yaml": OWN}), 400, f"builds on {GAME}"),  # though the folder has one
        (forged({"a.yaml": "house_rule: A\nextends: ../../b.yaml"}), 400, "lacks"),
        (forged({"a.yaml": OWN + " " * 3 * 2**20}), 413, "too large"),
        (forged({f"{n}.yaml": OWN for n in range(101)}, "1.yaml"), 413, "too large"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_wrong_link_is_refused_and_writes_nothing(client, link, status, words):
    before = folder()
    assert words in client.ask("link/keep", status, link=link)["error"]
    assert folder() == before


def zip_of(files, method=ZIP_DEFLATED, patch=lambda data: data):
    with ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return base64.b64encode(patch(data.getvalue())).decode()


def test_the_folder_goes_out_and_comes_back(client):
    write({"saves/one.json": '{"saved_fight": "One"}', "private.yaml": "password: x\n"})
    ours, data = folder(), client.ask("zip/make")
    del ours["private.yaml"]
    with ZipFile(io.BytesIO(base64.b64decode(data))) as archive:
        assert set(archive.namelist()) == {"rulewright.txt", *ours}
    client.travel()
    assert client.ask("zip/keep", data=data)["left_out"] == []
    assert folder() == ours
    assert load("sub/base.yaml", (), FileReader()).title == "Base"


@pytest.mark.parametrize("way", ["unpacked", "apart", "the save alone"])
def test_a_fight_that_has_travelled_keeps_the_party_that_came_with_it(client, way):
    band = f"party: Band\nrules: [{GAME}]\ncharacters:\n  kit: {{luck: 9}}\n"
    yard = f"encounter: Yard\nrules: [{GAME}]\nsides:\n  us: band.yaml\n  them: {{ox: {{}}}}\n"
    write({"band.yaml": band, "yard.yaml": yard, "saves/.keep": ""})
    with Session.start("yard.yaml", save=Path("saves/one.json"), seed=1) as session:
        session.play(Set("kit.luck", "7"))
        keep(session)
        session.add_house_rules(["sub/base.yaml"])
    first, data = Path("band.yaml").resolve(), client.ask("zip/make")
    client.travel()
    client.ask("zip/keep", data=data, name="old.zip", apart=way == "apart")
    top = Path("old" if way == "apart" else "")
    if way == "the save alone":
        for name in folder().keys() - {"saves/one.json"}:
            Path(name).unlink()
    for luck in (5, 4):
        with Session.open(top / "saves/one.json") as session:
            session.play(Set("kit.luck", str(luck)))
            [kept] = keep(session)
    assert kept.path == (first if way == "the save alone" else (top / "band.yaml").resolve())
    assert "luck: 4" in kept.path.read_text()
    assert kept.path == first or "luck: 7" in first.read_text()


@pytest.mark.parametrize(
    ("slash", "accent"),
    [("/", "e\u0301".encode()), ("\\", "é".encode("cp850"))],
    ids=["mac", "windows"],
)
def test_a_zip_made_again_by_the_system(client, slash, accent):
    mark = "Q" * len(accent)
    names = [f"{mark}p.yaml", "sub/b.yaml", ".DS_Store", "Thumbs.db", "notes.docx", "sub/"]
    files = {f"My files/{name}".replace("/", slash): OWN for name in names}
    files["__MACOSX/My files/._b.yaml"] = "x"
    data = zip_of(files, patch=lambda data: data.replace(f"{mark}p.y".encode(), accent + b"p.y"))
    seen = client.ask("zip/look", data=data)
    assert (seen["new"], seen["left_out"]) == (["ép.yaml", "sub/b.yaml"], ["notes.docx"])


def test_a_zip_replaces_only_what_the_visitor_agreed_to(client):
    before, files = folder(), {"glass-jaws.yaml": OWN, "new.yaml": OWN}
    request = {"data": zip_of(files), "name": "../Friday night.zip"}
    client.ask("zip/keep", 409, **request)
    assert folder() == before
    client.ask("zip/keep", apart=True, **request)
    apart = {f"Friday-night/{name}": text for name, text in files.items()}
    assert folder() == before | apart
    client.ask("zip/keep", replace=["glass-jaws.yaml"], **request)
    assert folder() == before | apart | files


def link_entry():
    entry = ZipInfo("link.yaml")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("make", "status", "words"),
    [
        (lambda: "AAAA", 400, "not a zip"),
        (lambda: zip_of({"a.yaml": OWN}, patch=lambda data: data[:-30]), 400, "not a zip"),
        (lambda: zip_of({"a.txt": OWN}), 400, "no rule file"),
        (lambda: zip_of({"a.yaml": OWN, "b/../../c.yaml": OWN}), 403, "outside"),
        (lambda: zip_of({"C:\\c.yaml": OWN}), 403, "outside"),
        (lambda: zip_of({link_entry(): "../x.yaml"}), 403, "is a link"),
        (lambda: zip_of({"a.yaml": OWN, "A.yaml": OWN}), 400, "twice"),
        (lambda: zip_of({"a.yaml": OWN}, ZIP_BZIP2), 400, "unusual"),
        (lambda: zip_of({"a.yaml": OWN + " " * 2**20}), 413, "1 MB"),
        (lambda: zip_of({f"{n}.yaml": "" for n in range(2001)}), 413, "limits"),
        (lambda: zip_of({"a.json": "x" * 77}, patch=claiming(2**30)), 413, "limits"),
        (lambda: zip_of({"a.json": "x" * 77}, patch=claiming(5)), 400, "damaged"),
        (lambda: zip_of({"a.yaml": OWN, "a.yaml/b.yaml": OWN}), 400, "refused"),
    ],
)
def test_a_wrong_zip_is_refused_and_writes_nothing(client, make, status, words):
    before = folder()
    assert words in client.ask("zip/keep", status, data=make())["error"]
    assert folder() == before


def claiming(size):
    return lambda data: data.replace((77).to_bytes(4, "little"), size.to_bytes(4, "little"))


def test_a_zip_is_not_written_through_a_link_in_the_folder(client, tmp_path):
    Path("out").symlink_to(tmp_path / "visitor")
    data = zip_of({"out/a.yaml": OWN, "b.yaml": OWN})
    client.ask("zip/keep", 409, data=data, replace=["out/a.yaml"])
    assert list((tmp_path / "visitor").iterdir()) == []


def test_a_zip_may_be_larger_than_any_other_request(client):
    data = zip_of({"saves/long.json": '{"saved_fight": "Long"}' + " " * 3 * 2**20}, method=0)
    assert client.ask("zip/look", data=data)["new"] == ["saves/long.json"]

"""`rulewright site`, with stand-ins for npm and pip. The real thing is built for `tests/site/`."""

import json
import sys
from importlib.metadata import requires
from pathlib import Path
from zipfile import ZipFile

import pytest

from rulewright.site import build, tools, writing
from support.hosting import files_in
from support.workbench import GAME, furnish

NO_NETWORK = "could not reach its registry"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(furnish(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path


@pytest.fixture
def gathered(folder, monkeypatch):
    own = {"static/index.html": b'<title></title><script src="static/main.js"></script>'}
    monkeypatch.setattr(build, "gather", lambda _say: build.Gathered(own, {"licences.txt": b"MIT"}))
    return own


def stand_in(name, script):
    (path := Path("bin", name).resolve()).parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def failing(words):
    return f"echo '{words}'; exit 1"


def refusal(rulewright, *options):
    result = rulewright("site", "out", *options)
    assert result.exit_code == 2
    assert not Path("out").exists()
    return result.stderr


def test_what_is_missing_is_named(folder, rulewright, monkeypatch):
    assert "node was not found" in refusal(rulewright)
    stand_in("node", "")
    assert "npm est introuvable" in refusal(rulewright, "--lang", "fr")
    stand_in("npm", failing("npm error code EAI_AGAIN"))
    assert f"npm {NO_NETWORK}" in refusal(rulewright)
    stand_in("npm", failing("npm error 403"))
    assert "npm failed.\n  npm error 403" in refusal(rulewright)

    stand_in("npm", "")
    monkeypatch.setattr(tools, "about", lambda _pyodide: {"abi_version": "1", "python": "3.14"})
    absent = "ERROR: No matching distribution found for lark<2"
    for said, told in {
        "No module named pip": "-m ensurepip",
        f"Retrying after NewConnectionError\n{absent}": f"pip {NO_NETWORK}",
        absent: "no wheel of lark<2 that runs in a browser",
    }.items():
        monkeypatch.setattr(sys, "executable", stand_in("python", failing(said)))
        assert told in refusal(rulewright)


def test_the_libraries_are_the_packages_own_and_what_they_need(folder, monkeypatch):
    asked = []

    def pip(_tool, command, wheels):
        for name in (tools._name(one) for one in command[4:] if not one.startswith("-")):
            asked.append(name)
            needs = "Requires-Dist: rpds-py>=1\nRequires-Dist: idna; extra == 'format'\n"
            with ZipFile(wheels / f"{name}.whl", "w") as wheel:
                about = f"Name: {name}\n" + needs * (name == "jsonschema")
                wheel.writestr(f"{name}.dist-info/METADATA", about)

    monkeypatch.setattr(tools, "_fetch", pip)
    monkeypatch.setattr(tools, "about", lambda _pyodide: {"abi_version": "1", "python": "3.14"})
    found = tools.get_libraries(folder / "libraries", folder)
    assert [one.name for one in found] == sorted(asked)
    assert {"lark", "jsonschema", "rpds-py"} <= set(asked)
    assert not {"click", "uvicorn", "pytest", "idna"} & set(asked)
    assert any(one.startswith("click") for one in requires("rulewright"))


def test_house_rules_come_with_what_they_extend(gathered, rulewright):
    Path("mine.yaml").write_text("house_rule: Mine\nextends: glass-jaws.yaml\n")
    found = rulewright("site", "out", "--with", "mine.yaml", "--format", "json").json
    assert found["with"] == ["mine.yaml"]
    assert found["files"] == ["glass-jaws.yaml", "mine.yaml", GAME]
    Path("mine.yaml").write_text(f"house_rule: Mine\nextends: {GAME}\nchange: {{nothing: 1}}\n")
    assert rulewright("site", "other", "--with", "mine.yaml").exit_code == 1
    assert rulewright("site", "other", "--with", "absent.yaml").exit_code == 2
    assert not Path("other").exists()


def test_a_rebuild_removes_only_its_own_files_and_replaces_no_others(gathered, rulewright):
    rulewright("site", "out")
    [first] = Path("out").glob("v-*")
    Path("out/CNAME").write_text("example.org")
    (first / "static" / "index.html").write_text("edited")
    Path("outside").write_text("kept")
    record = json.loads((path := Path("out", writing.RECORD)).read_text())
    path.write_text(json.dumps(record | {"../outside": [writing.sha256(b"kept").hexdigest()]}))
    gathered["new.js"] = b""
    assert rulewright("site", "out").exit_code == 0
    assert files_in(first) == {"static/index.html": b"edited"}
    assert Path("out/CNAME").exists() and Path("outside").exists()
    assert first.name not in Path("out/index.html").read_text()

    Path("out/index.html").write_text("my own page")
    before = files_in(Path("out"))
    assert "index.html is in the way" in rulewright("site", "out").stderr
    assert files_in(Path("out")) == before
    assert "is in the way" in rulewright("site", GAME).stderr


def test_a_rebuild_that_fails_leaves_the_site_as_it_was(gathered, rulewright, monkeypatch):
    rulewright("site", "out")
    before, replace = files_in(Path("out")), writing.replace_file

    def until_the_page(path, data):
        if path.name == "index.html" and path.parent.name == "out" and data != before[path.name]:
            raise OSError(28, "No space left on device")
        replace(path, data)

    monkeypatch.setattr(writing, "replace_file", until_the_page)
    gathered["new.js"] = b""
    assert "No space left" in rulewright("site", "out").stderr
    assert files_in(Path("out")) == before
    assert len([*Path("out").glob("v-*")]) == 1

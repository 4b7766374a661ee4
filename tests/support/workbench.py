"""What the workbench's tests share: a folder with a small game, and a server on it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from starlette.testclient import TestClient

from rulewright.web.app import workbench
from support import DATA

EXAMPLES = DATA / "examples"
GAME = "tavern-brawl.yaml"
SECRET = "open0sesame"
NEW = f"house_rule: Mine\nextends: {GAME}\n"
KICKS = f"""house_rule: Kicks
extends: {GAME}
add:
  settings.kick_force: 3
  actions.kick:
    inputs: {{target: {{type: character, options: enemies(actor)}}}}
    steps: [blow: {{do: "take_blow(target, kick_force)"}}]
"""


def furnish(folder):
    folder.mkdir(exist_ok=True)
    for name in (GAME, "closing-time.yaml", "glass-jaws.yaml"):
        shutil.copyfile(EXAMPLES / name, folder / name)
    return folder


class Client(TestClient):
    """Calls the application directly, with no socket."""

    def __init__(self):
        headers = {"authorization": f"Bearer {SECRET}"}
        super().__init__(workbench(SECRET), base_url="http://127.0.0.1:8620", headers=headers)

    def ask(self, route, status=200, **request):
        response = self.post(f"/api/{route}", json={"game": GAME, **request})
        assert response.status_code == status, response.text
        last = json.loads(response.text.splitlines()[-1])
        return last["result"] if isinstance(last, dict) and "result" in last else last

    def rules(self, text=NEW, status=200, **request):
        return self.ask("rules", status, draft={"file": "mine.yaml", "text": text}, **request)


@contextmanager
def client_in(folder, monkeypatch):
    monkeypatch.chdir(furnish(folder))
    with Client() as client:
        yield client


def command(*arguments):
    return [sys.executable, "-c", "from rulewright.cli import main; main()", *arguments]


@contextmanager
def serving(folder, port=0, options=()):
    """Runs `rulewright serve`, gives its address, and kills it without warning."""
    arguments = command("serve", "--no-browser", "--port", str(port), *options)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    with subprocess.Popen(
        arguments, cwd=folder, stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()

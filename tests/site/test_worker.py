"""What Python does in a worker: long work, deep rules, and libraries that come late."""

import io
from base64 import b64encode

import pytest
from openpyxl import Workbook

from support.hosting import files_in, server_of, stored
from support.workbench import GAME, NEW, furnish

# Gives what came of each request, in the order in which they ended.
CANCEL = """async ({ post, work }, [endless, brief, edit]) => {
  const [stopper, ends] = [new AbortController(), []];
  await new Promise((underWay) => {
    work("compare", endless, stopper.signal, (share) => share && underWay())
      .then(() => "finished", (error) => error.message)
      .then((end) => underWay(ends.push(stopper.signal.aborted ? "cancelled" : end)));
  });
  ends.push((await post("rules", edit)).ok);
  stopper.abort();
  ends.push((await work("compare", brief, new AbortController().signal)).rows.length);
  return ends;
}"""
POST = "({ post }, [route, body]) => post(route, body)"


@pytest.fixture
def opened(page, site, host, tmp_path):
    url = host.publish(site)
    stored(page.context, url, files_in(furnish(tmp_path)))
    page.goto(f"{url}#table")
    page.locator(".lobby").wait_for()
    return server_of(page)


def edit(text):
    return {"game": GAME, "draft": {"file": "mine.yaml", "text": NEW + text}}


def test_long_work_gives_way_and_hard_input_is_only_refused(opened):
    asked = {"game": GAME, "encounter": "closing-time.yaml"}
    brief = asked | {"formula": "1d6"}
    for endless in ({"fights": 10**6}, {"formula": "1d900 * 1d900 * 1d900 * 1d900"}):
        ends = opened.evaluate(CANCEL, [asked | endless, brief, edit("")])
        assert ends == [True, "cancelled", 6]

    for value in ("(" * 5000 + "1" + ")" * 5000, "[" * 5000, "-" * 900 + "1", "1" + " + 1" * 2000):
        answer = opened.evaluate(POST, ["rules", edit(f"change:\n  settings.dazed_turns: {value}")])
        assert answer["ok"] or answer["problems"]

    book = Workbook()
    book.active.append(["name", "brawn"])
    book.active.append(["Ogre", 6])
    book.save(data := io.BytesIO())
    sheet = {"name": "foes.xlsx", "data": b64encode(data.getvalue()).decode()}
    form = {"form": "import", "path": "catalog.character", "values": {"file": sheet}}
    assert "Ogre" in str(opened.evaluate(POST, ["form/check", edit("") | {"filled": form}]))

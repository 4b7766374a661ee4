"""Journeys on the built site. RULEWRIGHT_SITE names one that is built already."""

import os
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.browser.conftest import browser, page  # noqa: F401

from support.hosting import STORED, files_in, hosting, stored
from support.workbench import command

PATIENCE = 90_000  # each page starts Python, which on a busy machine takes long
expect.set_options(timeout=PATIENCE)

# An answer that wrote files reaches the page only once they are in the test's folder too.
MIRROR = f"""
Worker = class extends Worker {{
  set onmessage(hear) {{
    let last;
    super.onmessage = (event) => (last = Promise.resolve(last).then(async () => {{
      const path = new URL(".", location).pathname;
      if (event.data.wrote) await mirror(path, await ({STORED})(path));
      hear(event);
    }}));
  }}
}};"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if built := os.environ.get("RULEWRIGHT_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    subprocess.run(command("site", str(folder)), check=True)
    return folder


@pytest.fixture
def host(page):  # noqa: F811
    """Every journey also shows that the site asks for nothing outside its own path."""
    addresses = []
    page.context.set_default_timeout(PATIENCE)
    page.context.on("request", lambda request: addresses.append(request.url))
    with hosting() as host:
        yield host
    assert [one for one in addresses if not one.removeprefix("blob:").startswith(host.origin)] == []
    assert set(host.strays) <= {"/favicon.ico"}


@pytest.fixture
def workbench(site, host, page, monkeypatch):  # noqa: F811
    """As under `serve`: the browser's storage starts as the folder, which then follows it."""
    folders = {}
    host.fails = lambda path: path.endswith("/offline.js")  # or each would copy the whole site

    def mirror(path, files):
        folder = folders[path]
        for name in files_in(folder).keys() - files.keys():
            if name.endswith((".yaml", ".json")):
                (folder / name).unlink()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(b64decode(data))

    page.context.expose_function("mirror", mirror)
    page.context.add_init_script(MIRROR)

    @contextmanager
    def serve(folder):
        monkeypatch.chdir(folder)
        url = host.publish(site)
        folders[urlsplit(url).path] = folder
        stored(page.context, url, files_in(folder))
        yield url

    return serve

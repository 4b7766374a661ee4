"""`rulewright serve`: the workbench, on the current folder."""

import os
import socket
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlencode

import click

from ..base.language import _
from ..base.problems import UsageError
from . import common
from .common import Names, Output

# Always the same if it can be, since a browser keeps unsaved work by address.
USUAL_PORTS = range(8620, 8640)


@common.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), help="The port to use; 0 is any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@common.with_option
def command(out: Output, port: int | None, no_browser: bool, house_rules: Names) -> None:
    """Open the workbench in a browser: edit house rules, see the odds, and play."""
    import uvicorn

    from ..web.app import workbench
    from ..web.offered import to_tick
    from ..web.secret import KEY, new_secret

    secret = new_secret()
    lang = click.get_current_context().params["lang"] or ()  # without it, the browser's counts
    query = urlencode({"with": to_tick(house_rules), "lang": lang, KEY: secret}, True, safe="/")
    config = uvicorn.Config(
        workbench(secret),
        log_level="critical",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    with _listening(port) as listener, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/?{query}"
        where = _("The workbench is open at {url}", url=url)
        how = _("It works on the files in {folder}. Ctrl-C stops it.", folder=os.getcwd())
        own = _("Keep that address to yourself: whoever has it can change those files.")
        out.result({"url": url}, (where, "bold"), how, (own, "dim"))
        with nullcontext() if no_browser else _in_browser(url):
            uvicorn.Server(config).run([listener])


@contextmanager
def _in_browser(url: str) -> Iterator[None]:
    """By way of a private file, since anybody can read the arguments that a browser is given."""
    with TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True) as folder:
        page, link = Path(folder, "workbench.html"), escape(url)
        refresh = f'<meta http-equiv="refresh" content="0;url={link}">'
        page.touch(0o600)
        page.write_text(f'<!doctype html>{refresh}<a href="{link}">Rulewright</a>\n', "ascii")
        Thread(target=webbrowser.open, args=(page.as_uri(),), daemon=True).start()
        yield


def _listening(port: int | None) -> socket.socket:
    for number in (*USUAL_PORTS, 0) if port is None else (port,):
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", number))
    raise UsageError(_("Port {port} can't be used. Choose another with --port.", port=port))

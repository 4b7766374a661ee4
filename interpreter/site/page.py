"""The workbench's page as a site has it, with its service worker and its manifest."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path

from ..web.policy import POLICY
from .offers import Offers

_PARTS = Path(__file__).parent / "parts"
_OF_THE_WORKER = ("worker.js", "python.js", "storage.js")


def files(folder: str, others: Mapping[str, bytes], offers: Offers) -> dict[str, bytes]:
    manifest = (_PARTS / "manifest.json").read_text("utf-8").replace("VERSION", folder)
    own = {"manifest.json": manifest.encode()}
    digests = {name: b64encode(sha256(data).digest()).decode() for name, data in others.items()}
    version = json.dumps({"folder": folder, "digests": digests}, indent=1)
    script = (_PARTS / "offline.js").read_text("utf-8").replace("{ /* version */ }", version)
    own["offline.js"] = script.encode()
    own["index.html"] = _page(folder, others, offers).encode()
    return own


def _page(folder: str, others: Mapping[str, bytes], offers: Offers) -> str:
    site = json.dumps({"with": offers.ticked, "hasFiles": bool(offers.files)})
    scripts = [name for name in others if name.endswith(".js") and "/static/" in name]
    head = [
        f'<meta http-equiv="content-security-policy" content="{POLICY}">',
        f'<meta name="site" content="{escape(site)}">',
        '<meta name="referrer" content="no-referrer">',
        # First, so that Python starts while the rest arrives.
        f'<script type="module" src="{folder}/static/site/transport.js"></script>',
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="{folder}/icon-192.png">',
        *(
            f'<link rel="modulepreload" href="{name}">'
            for name in scripts
            if not name.endswith(tuple(f"/site/{one}" for one in _OF_THE_WORKER))
        ),
    ]
    page = others[f"{folder}/static/index.html"].decode().replace('"static/', f'"{folder}/static/')
    page = page.replace("<title>", "\n    ".join([*head, "<title>"]))
    return page.replace("</main>", (_PARTS / "starting.html").read_text("utf-8") + "</main>")

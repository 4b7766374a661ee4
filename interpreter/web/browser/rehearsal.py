"""A first visit, played while the site is built. It fills the cache, and shows what is imported."""

import json
from typing import Any

from ...base.language import LANGUAGES, speaking
from ...loading import add_ons, bundled
from .worker import Job, Worker

_worker = Worker()


def open_each_game() -> None:
    for lang in LANGUAGES:
        _ask("library", lang=lang)
        for game in bundled.games():
            draft = _ask("draft/open", lang=lang, game=game)
            if not _ask("rules", lang=lang, game=game, draft=draft)["ok"]:
                raise RuntimeError(f"{game} does not load")
            with speaking(lang):
                for house_rule in bundled.house_rules(game):
                    add_ons.added.__wrapped__(house_rule)  # the cache is by language


def play() -> None:
    game = bundled.games()[0]
    encounter = bundled.encounters(game)[0]
    _ask("compare", game=game, encounter=encounter, fights=2)
    _ask("fight/open", save=_ask("fight/start", game=game, encounter=encounter)["save"], lang="fr")
    _ask("book", game=game)


def _ask(route: str, **request: object) -> Any:
    reply = _worker.answer(route, json.dumps(request), lambda _report: True)
    text = None if isinstance(reply, Job) else reply.json
    while text is None and isinstance(reply, Job):
        text = reply.step()
    if (text := text or "").startswith('{"status":'):
        raise RuntimeError(f"{route}: {text}")
    return json.loads(text)

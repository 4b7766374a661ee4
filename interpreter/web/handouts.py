"""The book and the handouts: of the rules on the bench, of a file, or of a fight as it stands."""

from dataclasses import replace

from ..base.language import _
from ..game.game import Game
from ..render.book.printing import HANDOUTS, Contents, book_html
from ..tracker.cards import side_label
from ..tracker.session import Session
from ..tracker.views import Option
from .requests import Refusal
from .selection import Selection


def handout(asked: Selection, file: str, only: str, characters: bool, sides: list[str]) -> str:
    """`file` is a party or an encounter, if it is for one."""
    return book_html(_game(asked, file), _contents(only, characters, sides))


def of_fight(session: Session, only: str, characters: bool, sides: list[str]) -> str:
    with session.as_shown() as machine:
        return book_html(session.game, _contents(only, characters, sides), machine)


def sides_of(asked: Selection, file: str) -> list[tuple[Option, bool]]:
    game = _game(asked, file)
    return _sides(game, [Option(side, side_label(game, side)) for side in game.setup.sides])


def sides_in_fight(session: Session) -> list[tuple[Option, bool]]:
    present = {card.side for card in session.cards}
    return _sides(session.game, [one for one in session.names("sides") if one.name in present])


def _sides(game: Game, sides: list[Option]) -> list[tuple[Option, bool]]:
    """Each with whether it is a party's."""
    return [(one, any(party.is_on(one.name) for party in game.parties)) for one in sides]


def _game(asked: Selection, file: str) -> Game:
    return replace(asked.bench(), target=file or asked.game).game()


def _contents(only: str, characters: bool, sides: list[str]) -> Contents:
    if only == "cards" and not sides:
        raise Refusal(_("Tick whose sheets to print."))
    return Contents(next((one for one in HANDOUTS if one == only), None), characters, (*sides,))

"""What is carried from one fight to the next."""

from ...authoring.survivors import survivors
from ...tracker.session import Session
from .. import folder
from ..selection import Bench


def write_survivors(session: Session, name: str, also: list[str]) -> bool:
    """Writes them, and says if the file loads: it may name a house rule that is not saved."""
    folder.write(name, survivors(session, folder.inside(name).parent, also), "")
    return Bench(name).examine().game is not None

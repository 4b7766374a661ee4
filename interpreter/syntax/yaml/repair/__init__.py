"""Mends or names the slips in a file's typing before YAML reads it. Enter only by this door."""

from .bounds import LineBounds
from .framing import framed
from .lines import LineScanner
from .patches import GiveUp, Patches
from .quotes import CURLY

__all__ = ["CURLY", "GiveUp", "Patches", "repair"]


def repair(patches: Patches, tab_width: int) -> str:
    """The text for YAML to read. `patches` gets the problems, and the way back. Raises GiveUp."""
    start, end = framed(patches)
    LineScanner(LineBounds(patches, tab_width, end)).scan(start)
    return patches.patched()

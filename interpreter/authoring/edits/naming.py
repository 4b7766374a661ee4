"""The name that formulas use, made from the label that a person typed."""

import re
from collections.abc import Container
from itertools import count

from ...base.names import fold, is_name, is_name_character, is_reserved

_LONGEST = 80  # characters


def name_from(label: str, kind: str, taken: Container[str] = (), words: int = _LONGEST) -> str:
    """`Hecuter 9` is `hecuter_9`, and `9mm` among weapons is `weapon_9mm`. Empty for `?!`."""
    plain = re.sub(r"['’](?=s\b)", "", fold(label[:_LONGEST]))
    name = "_".join("".join(c if is_name_character(c) else " " for c in plain).split()[:words])
    is_taken = is_reserved(name) or name in ("label", "note", "like", "count")
    name = f"{kind}_{name}" if name and (is_taken or not is_name(name)) else name
    numbered = (f"{name}_{number}" for number in count(2))
    return next(one for one in numbered if one not in taken) if name in taken else name

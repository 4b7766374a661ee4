"""What the page sends, read by its types, and the refusal that goes back when it won't do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from inspect import signature
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from ..base.language import _

MAX_ZIP = 32 * 2**20

# Its parameters are the request's keys. If the work is long, it returns a function of a Progress,
# which returns the answer, or yields better and better ones.
Handler = Callable[..., object]


class Refusal(Exception):
    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def malformed(key: str, status: int = 400) -> Refusal:
    return Refusal(_("The page sent something unexpected ({key}). Reload it.", key=key), status)


def arguments(data: Any, taker: Handler, skip: int = 0) -> dict[str, Any]:
    """What a JSON object gives the parameters of a function or a dataclass, after `skip` of them.

    One that is absent or null takes its default, or else is empty. `with_` is the key `with`, and
    `asked` is the whole object.
    """
    found = {}
    for one in list(signature(taker).parameters.values())[skip:]:
        key, kind = one.name.removesuffix("_"), one.annotation
        if (value := data if key == "asked" else data.get(key)) is not None:
            found[one.name] = read(value, kind, key)
        elif one.default is one.empty:
            found[one.name] = read(_json_type(kind)(), kind, key)
    return found


def read(data: object, kind: Any, key: str = "{}") -> Any:
    """JSON as a value of that type."""
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin is UnionType:  # with None
        return None if data is None else read(data, parts[0], key)
    if kind is not object and type(data) is not _json_type(kind):
        raise malformed(key)
    match data:
        case dict() if origin is Mapping:
            return {read(k, str, key): read(value, parts[1], key) for k, value in data.items()}
        case dict() if kind is not object:
            return kind(**arguments(data, kind))
        case list() if kind is not object:
            return [read(item, parts[0], key) for item in data]
        case str() if kind is str:
            if "\0" in data:
                raise malformed(key)
            return data.encode(errors="replace").decode()  # no file can hold half an emoji
    return data


def _json_type(kind: Any) -> Any:
    origin = dict if is_dataclass(kind) else get_origin(kind) or kind
    return {Mapping: dict, Sequence: list, UnionType: NoneType}.get(origin, origin)

"""A house rule with the files that it needs, and the text that carries it in a link."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from ...base.language import _
from ...loading.disk import MAX_BYTES
from ...loading.documents import MAX_FILES
from ..requests import Refusal, read
from .strangers import is_usable, parts_of

MOST_BYTES = 2 * MAX_BYTES  # in all, once unpacked

_VERSION = "1"
_IN_A_LINK = re.compile(r"share=(\d?)([\w-]*)", re.ASCII)


@dataclass(frozen=True)
class Parcel:
    """Links stay in old messages for years, so these keys must always be read."""

    game: str
    main: str
    files: Mapping[str, str]  # texts, by their names in the sender's folder


def encoded(parcel: Parcel) -> str:
    data = json.dumps(vars(parcel), ensure_ascii=False, separators=(",", ":")).encode()
    if len(data) > MOST_BYTES:
        raise _too_large()
    # It ends in a spare letter, since chat programs take a last - or _ for punctuation.
    packed = urlsafe_b64encode(zlib.compress(data, 9) + b"\0\0").decode().rstrip("=")
    return f"share={_VERSION}{packed}"


def decoded(link: str) -> Parcel:
    """From a link as it was pasted: perhaps folded by a mail program, or amid other words."""
    if not (found := _IN_A_LINK.search(re.sub(r"[\s>\\]", "", unquote(link)))):
        raise Refusal(_("This is not a link to a house rule. Such a link holds “#share=”."))
    if found[1] not in ("", _VERSION):
        raise Refusal(_("This link was made by a newer version of Rulewright."))
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(found[2][: len(found[2]) - (len(found[2]) % 4 == 1)] + "==")
        data = unpacker.decompress(packed, MOST_BYTES + 1)
    except zlib.error:
        raise damaged() from None
    if len(data) > MOST_BYTES:
        raise _too_large()
    if not unpacker.eof:
        raise Refusal(
            _(
                "This link is cut short, as chat programs do to long ones. "
                "Ask for the whole of it, or for the house rule as a zip."
            )
        )
    try:
        parcel: Parcel = read(json.loads(data), Parcel)
    except (ValueError, RecursionError, Refusal):
        raise damaged() from None
    return _checked(parcel)


def _checked(parcel: Parcel) -> Parcel:
    if len(parcel.files) > MAX_FILES or any(
        len(t.encode()) > MAX_BYTES for t in parcel.files.values()
    ):
        raise _too_large()
    for name in parcel.files:
        parts = parts_of(name)
        if (
            not is_usable(parts)
            or name.lower().endswith(".json")
            or len(parts) != name.count("/") + 1
        ):
            raise damaged()
    if parcel.main not in parcel.files:
        raise damaged()
    return parcel


def damaged() -> Refusal:
    return Refusal(_("This link is damaged. Ask for it again."))


def _too_large() -> Refusal:
    message = _(
        "This is too large for a link: the limits are 100 files, 1 MB each and 2 MB in all."
    )
    return Refusal(message, 413)

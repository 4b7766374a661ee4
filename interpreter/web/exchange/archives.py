"""Reads a stranger's zip, however it was made, and refuses quickly what passes a limit."""

import io
import stat
import zlib
from contextlib import suppress
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...base.language import _
from ...loading.disk import MAX_BYTES
from ...syntax.yaml.decoding import decode
from ...syntax.yaml.keywords import file_kind
from ..requests import MAX_ZIP, Refusal
from .strangers import is_usable, parts_of, shown

NOTE = "rulewright.txt"  # at the top of the workbench's own zips
MOST_FILES, MOST_BYTES = 2000, 128 * 2**20

_ENTRY = b"PK\x01\x02"
_JUNK = ("__macosx", "thumbs.db", "desktop.ini")
_IS_ENCRYPTED, _IS_UTF8 = 0x1, 0x800


@dataclass(frozen=True)
class Archive:
    files: dict[str, bytes]
    left_out: list[str]


def is_ours(name: str, data: bytes) -> bool:
    """A rule file or a saved fight."""
    if name.lower().endswith(".json"):
        return b'"saved_fight"' in data[:MAX_BYTES]
    return file_kind(decode(data[:MAX_BYTES])[0]) is not None


def too_large() -> Refusal:
    message = _("This passes the limits of a zip: 2,000 files, 32 MB, and 128 MB once unpacked.")
    return Refusal(message, 413)


def unzipped(data: bytes) -> Archive:
    # Counted before the list is parsed. Each file may come with a folder and with junk.
    if len(data) > MAX_ZIP or data.count(_ENTRY) > 4 * MOST_FILES:
        raise too_large()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _read(archive)
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        NotImplementedError,
        OSError,
        OverflowError,
    ):
        raise Refusal(_("This is not a zip, or it is damaged.")) from None


def _read(archive: ZipFile) -> Archive:
    entries = [(parts, entry) for entry in archive.infolist() if (parts := _parts(entry))]
    top = _top([parts for parts, _entry in entries])
    wanted: dict[str, ZipInfo] = {}
    left_out, seen = [], set[str]()
    for whole, entry in entries:
        parts = whole[len(top) :] if whole[: len(top)] == top else whole
        if (name := "/".join(parts)).casefold() in seen:
            raise Refusal(_("This zip holds {name} twice.", name=shown(name)))
        seen.add(name.casefold())
        if is_usable(parts):
            wanted[name] = entry
        elif name != NOTE:
            left_out.append(shown(name))
    if len(wanted) > MOST_FILES or sum(one.file_size for one in wanted.values()) > MOST_BYTES:
        raise too_large()
    for name, entry in wanted.items():
        if entry.flag_bits & _IS_ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal(
                _("This zip has a password, or is packed in an unusual way. Zip it again plainly.")
            )
        if entry.file_size > MAX_BYTES and not name.lower().endswith(".json"):
            raise Refusal(_("{name} is larger than the limit of 1 MB.", name=name), 413)
    files = {}
    for name, entry in wanted.items():
        with archive.open(entry) as file:
            data = file.read(entry.file_size + 1)  # no more, whatever it really holds
        if is_ours(name, data):
            files[name] = data
        else:
            left_out.append(name)
    return Archive(files, left_out)


def _parts(entry: ZipInfo) -> list[str]:
    """Nothing for a folder, or for what a system leaves in folders."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF8:
        # macOS writes UTF-8 without saying so, and Windows a DOS code page.
        written = name.encode("cp437", "replace")
        name = written.decode("cp850")
        with suppress(UnicodeDecodeError):
            name = written.decode()
    parts = parts_of(name)
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Refusal(
            _("{name} is a link to another file, which a zip may not hold.", name=shown(name)), 403
        )
    is_junk = any(part[0] == "." or part.lower() in _JUNK for part in parts)
    return [] if is_junk or name.endswith(("/", "\\")) else parts


def _top(names: list[list[str]]) -> list[str]:
    """The folders that zipping put around the files."""
    if noted := [parts[:-1] for parts in names if parts[-1] == NOTE]:
        top = min(noted, key=len)
        if all(parts[: len(top)] == top for parts in names):
            return top
    top, rest = [], names
    while all(len(parts) > 1 for parts in rest) and len({parts[0] for parts in rest}) == 1:
        # A game's own folder is part of its name, and saves have theirs.
        if rest[0][0] == "saves" or any(parts[1].startswith("ruleset.") for parts in rest):
            break
        top, rest = [*top, rest[0][0]], [parts[1:] for parts in rest]
    return top

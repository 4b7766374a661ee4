"""The house rules that came with the site, put among the visitor's files."""

import json
from base64 import b64decode
from collections.abc import Mapping
from hashlib import blake2b

from ...base.writing import replace_file
from .. import folder

_RECORD = ".offered"  # the digest of each file, as it was last put there


def take_up(files: Mapping[str, str]) -> None:
    """A newer copy replaces only the site's own. One that the visitor removed stays away."""
    record = folder.root() / _RECORD
    before = json.loads(record.read_bytes()) if record.exists() else {}
    given = dict(before)
    for name, content in files.items():
        path, data = folder.inside(name), b64decode(content)
        there = _digest(path.read_bytes()) if path.is_file() else None
        if there in (before.get(name), _digest(data)):
            given[name] = _digest(data)
            if there != given[name]:
                path.parent.mkdir(parents=True, exist_ok=True)
                replace_file(path, data)
    if given != before:
        replace_file(record, json.dumps(given).encode())


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()

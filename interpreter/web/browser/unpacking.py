"""Unpacks the program into Pyodide's memory. The worker runs this text before it has the rest."""

import gc
import marshal
import os
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

PROGRAM, HOME, FOLDER = "/program", "/home", "/files"
_TIME = 10**9  # of every file, since the cache is only good for the very files that made it
_zstd = import_module("compression.zstd")  # from Python 3.14 on, which Pyodide is

Files = Mapping[str, bytes]
Fetch = Callable[[str], bytes]


def packed(files: Files) -> bytes:
    """In one piece, which is a third smaller than a zip and quicker to open."""
    set_ = _zstd.CompressionParameter
    far = {set_.compression_level: 17, set_.window_log: 24, set_.enable_long_distance_matching: 1}
    return bytes(_zstd.compress(marshal.dumps(dict(files)), options=far))


def opened(pack: bytes) -> Files:
    files: Files = marshal.loads(_zstd.decompress(pack))
    return files


def put(files: Files, top: str = PROGRAM) -> None:
    for parent in {name.rpartition("/")[0] for name in files}:
        os.makedirs(f"{top}/{parent}", exist_ok=True)
    for name, data in files.items():
        file = os.open(path := f"{top}/{name}", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644)
        os.write(file, data)
        os.close(file)
        os.utime(path, (_TIME, _TIME))


class Late:
    """Finds a library that few visits need, by fetching its pack at its first import."""

    def __init__(self, packs: Mapping[str, str], fetch: Fetch) -> None:
        self._packs, self._fetch = packs, fetch

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self._packs:
            return None
        put(opened(self._fetch(self._packs[name])))
        # Not `invalidate_caches`, which imports modules that are late themselves.
        sys.path_importer_cache.pop(PROGRAM, None)
        return PathFinder.find_spec(name)


def settle(program: Files, late: Mapping[str, str], fetch: Fetch) -> None:
    gc.set_threshold(200_000, 20, 50)  # modules and rules are many objects that last
    put(program)
    sys.path[:] = [PROGRAM, *filter(None, sys.path)]  # never the visitor's folder
    sys.meta_path.append(Late(late, fetch))
    sys.dont_write_bytecode = True
    os.environ["RULEWRIGHT_HOME"] = HOME
    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)

"""A save on the disk: written whole or not at all, and by one program at a time."""

import errno
import os
import re
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from ...base.language import _
from ...base.names import fold
from ...base.problems import UsageError
from ...base.writing import clear_drafts, create_file, replace_file, writable_permissions
from ...loading.file_names import untaken

_MOST_BYTES = 2**28
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)  # as some network disks say


class Unwritten(UsageError):
    """The save could not be written, and is as it was."""


class SaveFile:
    """The lock is on a file beside the save, since each write puts a new file in its place."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # slow to import, and the workbench starts without it

        self.path = path
        self.original: bytes | None = None  # of an older format, to keep before it is replaced
        self._real = Path(os.path.realpath(path))
        beside = self._real.parent / f".{self._real.name}.lock"
        # Only the system's own lock is given back however the program ends.
        self._lock = FileLock(beside, blocking=False, thread_local=False, fallback_to_soft=False)
        with suppress(OSError):  # in a folder that can't be written, a save can still be read
            self._take_lock()

    @classmethod
    def create(cls, path: Path, content: bytes) -> Self:
        file = cls(path)
        try:
            if os.path.exists(path) and (os.path.getsize(path) or not os.path.isfile(path)):
                raise UsageError(_("{name} is there already. Choose another name.", name=path))
            file.write(content)
        except BaseException:
            file.close()
            raise
        return file

    def _take_lock(self) -> None:
        os.stat(self._real.parent)  # or the lock would make a mistyped folder
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
                clear_drafts(self._real, is_locked=True)
                with suppress(OSError):  # the draft of version 1.0
                    self._real.with_name(f".{self._real.name}.tmp").unlink()
        except TimeoutError:
            message = _("{name} is open in another program. Close it there first.", name=self.path)
            raise UsageError(message) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise

    def read(self) -> bytes:
        try:
            if not stat.S_ISREG(os.stat(self._real).st_mode):
                raise OSError(errno.EINVAL, _("it is not an ordinary file"))
            with open(self._real, "rb") as file:
                return file.read(_MOST_BYTES)
        except OSError as error:
            message = _("{name} cannot be opened: {why}.", name=self.path, why=_reason(error))
            raise UsageError(message) from None

    def write(self, content: bytes) -> None:
        try:
            self._take_lock()
            self._keep_original()
            replace_file(self._real, content)
        except OSError as error:
            raise unwritten(self.path, error) from None
        self.original = None

    def _keep_original(self) -> None:
        if self.original is None:
            return
        permissions = writable_permissions(self._real)
        backup = self._real.with_name(f"{self._real.name}.old")
        if not (backup.is_file() and backup.read_bytes() == self.original):
            create_file(untaken(backup), self.original, permissions)

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):  # on Windows it is the release that deletes it
                os.unlink(self._lock.lock_file)
            self._lock.release()


def _reason(error: OSError) -> str:
    reasons = {
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.ENOENT: _("there is no such file or folder"),
        errno.EACCES: _("permission is denied"),
        errno.EROFS: _("the disk is read-only"),
    }
    return reasons.get(error.errno or 0) or (error.strerror or str(error)).lower()


def unwritten(path: Path, error: OSError) -> Unwritten:
    return Unwritten(_("{name} cannot be written: {why}.", name=path, why=_reason(error)))


def free_path(folder: Path, title: str) -> Path:
    """A name for a new save in `folder`, which is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritten(folder, error) from None
    stem = "-".join([*re.findall(r"\w+", fold(title)[:40]), time.strftime("%Y-%m-%d")])
    return untaken(folder / f"{stem}.json")

"""What a server keeps from one run to the next: its host key, the sessions' journals and the saved games."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wage.server.common.tokens import new_secret

HOST_KEY_FILE = "host-key"
SESSIONS_FOLDER = "sessions"
RULESETS_FOLDER = "rulesets"
COPIES_FOLDER = "cluster-rulesets"
FINISHED_FOLDER = "finished"
LOCK_FILE = "lock"


class FolderInUse(Exception):
    """Another server has the data folder."""


def default_folder() -> Path:
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(base) / "wage"


def prepare(folder: Path) -> Path:
    """Make the folder for the journals and return it. Raises `OSError` now, rather than in mid-game."""
    sessions = folder / SESSIONS_FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    sessions.mkdir(mode=0o700, exist_ok=True)
    with tempfile.TemporaryFile(dir=sessions, buffering=0) as trial:
        trial.write(b"\0")
    return sessions


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Have the folder to ourselves. The system lets go of the lock when the process ends, however it does."""
    descriptor = os.open(folder / LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        _lock(descriptor)
        yield
    finally:
        os.close(descriptor)


def _lock(descriptor: int) -> None:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise FolderInUse from None


def kept_host_key(folder: Path) -> str | None:
    try:
        return (folder / HOST_KEY_FILE).read_text(encoding="utf-8-sig", errors="replace").strip() or None
    except FileNotFoundError:
        return None


def keep_new_host_key(folder: Path) -> str:
    key = new_secret()
    path = folder / HOST_KEY_FILE
    path.touch(mode=0o600)
    path.chmod(0o600)
    path.write_text(f"{key}\n", encoding="ascii")
    return key


def is_usable_key(key: str) -> bool:
    """Whether it can travel in an HTTP header."""
    return re.fullmatch(r"[!-~]{1,256}", key) is not None

"""What a server keeps from one run to the next: its keys, the sessions' journals and the saved games."""

import errno
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from wage.server.common.tokens import new_secret
from wage.text_encoding import decode_text

HOST_KEY_FILE = "host-key"
PUSH_KEY_FILE = "push-key.pem"
SESSIONS_FOLDER = "sessions"
RULESETS_FOLDER = "rulesets"
COPIES_FOLDER = "cluster-rulesets"
HOSTS_FOLDER = "hosts"
HOST_COPIES_FOLDER = "cluster-hosts"
FINISHED_FOLDER = "finished"
LOCK_FILE = "lock"
MIN_KEPT_KEY_LENGTH = 8
"""A key that WAGE made has 22 characters. One cut shorter than this could be guessed."""


class FolderInUse(Exception):
    """Another server has the data folder."""


def default_folder() -> Path:
    """The platform's folder for a user's data. It must not move, or a server would lose its sessions."""
    if base := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"):
        # platformdirs reads these variables differently from release 0.1.0: it ignores LOCALAPPDATA and a
        # relative XDG_DATA_HOME, and it obeys XDG_DATA_HOME on macOS.
        return Path("~/Library/Application Support" if sys.platform == "darwin" else base) / "wage"
    try:
        return user_data_path("wage", appauthor=False)
    except RuntimeError:
        # The user has no home folder, as in some containers. That is an error only if this default is used.
        return Path("~/.local/share/wage")


def prepare(folder: Path) -> Path:
    """Make the folder for the journals and return it. Raises `OSError`."""
    sessions = folder / SESSIONS_FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    sessions.mkdir(mode=0o700, exist_ok=True)
    return sessions


def has_room(folder: Path) -> bool:
    """Whether a file can be written there. For any cause but a full disk, it raises `OSError`."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"\0")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        return False
    return True


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock the folder against other servers, or raise `FolderInUse`.

    It is the operating system's lock, never a marker file, so it ends with the process, even in a crash.
    """
    lock = FileLock(folder / LOCK_FILE, mode=0o600, fallback_to_soft=False, preserve_lock_file=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FolderInUse from None
    try:
        yield
    finally:
        lock.release()


def kept_host_key(folder: Path) -> str | None:
    """The host key that is stored in the folder, if there is one."""
    try:
        return decode_text((folder / HOST_KEY_FILE).read_bytes()).text.strip() or None
    except FileNotFoundError:
        return None


def keep_new_host_key(folder: Path) -> str:
    """Make a host key, and store it where only the folder's owner can read it."""
    key = new_secret()
    path = folder / HOST_KEY_FILE
    path.touch(mode=0o600)
    path.chmod(0o600)
    path.write_text(f"{key}\n", encoding="ascii")
    return key


def is_usable_key(key: str) -> bool:
    """Whether a host key can be sent in an HTTP header."""
    return re.fullmatch(r"[!-~]{1,256}", key) is not None

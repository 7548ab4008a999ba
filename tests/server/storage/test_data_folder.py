"""The data folder stays where release 0.1.0 put it, and is locked in the same way."""

import os
import stat
import sys
from pathlib import Path

import pytest

from wage.server.storage import data_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these set Linux's variables and locks")


@pytest.mark.parametrize(
    ("platform", "variables", "base"),
    [
        ("linux", {}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": ""}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "relative"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/home/ann/Library/Application Support"),
        ("win32", {"LOCALAPPDATA": "/local", "XDG_DATA_HOME": "/data"}, "/local"),
    ],
)
def test_the_default_folder_is_where_it_has_always_been(monkeypatch, platform, variables, base):
    with monkeypatch.context() as patched:
        patched.setattr(os, "environ", {"HOME": "/home/ann", **variables})
        patched.setattr(sys, "platform", platform)
        folder = data_folder.default_folder().expanduser()
    assert folder == Path(base, "wage")


def test_a_user_with_no_home_folder_still_gets_a_default(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert data_folder.default_folder() == Path("~/.local/share/wage")


def test_the_lock_excludes_and_is_excluded_by_a_plain_flock(tmp_path):
    import fcntl

    with data_folder.locked(tmp_path):
        file = (tmp_path / "lock").open()
        with pytest.raises(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(data_folder.FolderInUse), data_folder.locked(tmp_path):
            pass
    assert stat.S_IMODE((tmp_path / "lock").stat().st_mode) == 0o600

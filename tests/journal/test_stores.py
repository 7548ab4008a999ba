import errno
import os
import stat
import threading

import pytest

from wage.journal import FileStore, MemoryStore, StorageError


@pytest.fixture
async def files(tmp_path):
    store = FileStore(tmp_path / "sessions")
    assert await store.claim("ZOOT")
    yield store
    await store.close()


@pytest.mark.parametrize("kind", [FileStore, lambda _: MemoryStore()], ids=["files", "memory"])
async def test_a_store_keeps_each_games_journal_until_its_session_is_deleted(tmp_path, kind):
    store = kind(tmp_path / "sessions")
    assert [await store.claim(code) for code in ("ZOOT", "NONA", "ZOOT")] == [True, True, False]
    for code, number, data in [("ZOOT", 1, b"a"), ("NONA", 1, b"x"), ("ZOOT", 1, b"b"), ("ZOOT", 2, b"c")]:
        await store.append(code, number, data)
    assert [await store.read("ZOOT", number) for number in (1, 2)] == [b"ab", b"c"]
    for name, data in [("one", b"old"), ("two", b"2"), ("one", b"newer")]:
        await store.write_cached("ZOOT", name, data)
    await store.delete_cached("ZOOT", "two")
    assert [await store.read_cached("ZOOT", name) for name in ("one", "two")] == [b"newer", None]
    assert [await store.cached_sizes(code) for code in ("ZOOT", "NONA")] == [{"one": 5}, {}]
    await store.delete("ZOOT")
    assert await store.cached_sizes("ZOOT") == {}
    with pytest.raises(StorageError):
        await store.read("ZOOT", 1)
    assert await store.read("NONA", 1) == b"x"
    assert await store.claim("ZOOT")
    await store.close()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
async def test_only_the_owner_can_read_a_journal(files, tmp_path):
    await files.append("ZOOT", 1, b"a")
    journal = tmp_path / "sessions/ZOOT/1.wagej"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (journal, *journal.parents[:2])] == [
        0o600,
        0o700,
        0o700,
    ]


async def test_a_partial_write_is_truncated(files, monkeypatch, tmp_path):
    await files.append("ZOOT", 1, b"sound")
    write = os.write

    def fill_up(descriptor, data):
        write(descriptor, data[:2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(os, "write", fill_up)
        for number in (1, 2):
            with pytest.raises(StorageError, match="No space left"):
                await files.append("ZOOT", number, b"lost")
    await files.append("ZOOT", 1, b" again")
    assert await files.read("ZOOT", 1) == b"sound again"
    assert not (tmp_path / "sessions/ZOOT/2.wagej").exists()


async def test_a_file_is_synced_off_the_loop_and_only_when_it_has_grown(files, monkeypatch):
    await files.append("ZOOT", 1, b"a")
    await files.sync()
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()))
    await files.sync()
    await files.append("ZOOT", 1, b"b")
    await files.sync()
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


async def test_after_a_failed_sync_appends_fail_until_one_succeeds(files, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    await files.append("ZOOT", 1, b"a")
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        await files.sync()
    with pytest.raises(StorageError, match="Input/output error"):
        await files.append("ZOOT", 1, b"b")
    await files.sync()
    await files.append("ZOOT", 1, b"c")
    assert await files.read("ZOOT", 1) == b"ac"


@pytest.mark.parametrize("kind", [FileStore, lambda _: MemoryStore()], ids=["files", "memory"])
async def test_a_store_lists_what_it_holds_and_goes_on_from_where_a_journal_is_cut(tmp_path, kind):
    store = kind(tmp_path / "sessions")
    assert await store.sessions() == await store.games("ZOOT") == []
    await store.claim("ZOOT")
    for number in (2, 10):
        await store.append("ZOOT", number, b"sound torn")
    assert await store.read_checkpoint("ZOOT") is None
    for checkpoint in (b"a longer one", b"later"):
        await store.write_checkpoint("ZOOT", checkpoint)
    await store.release("ZOOT")
    assert (await store.sessions(), await store.games("ZOOT")) == (["ZOOT"], [2, 10])
    await store.reopen("ZOOT", 10, size=5)
    await store.append("ZOOT", 10, b" again")
    assert (await store.read("ZOOT", 10), await store.read_checkpoint("ZOOT")) == (b"sound again", b"later")
    await store.delete("ZOOT")
    assert (await store.sessions(), await store.read_checkpoint("ZOOT")) == ([], None)
    await store.close()


async def test_other_files_in_the_folder_are_not_listed_as_sessions_or_journals(files, tmp_path):
    (tmp_path / "sessions/backup").mkdir()
    for name in ("NOTE", "backup/1.wagej", "ZOOT/1 copy.wagej", "ZOOT/1.wagej.bak"):
        (tmp_path / "sessions" / name).touch()
    assert await files.sessions() == ["ZOOT"]
    assert await files.games("ZOOT") == await files.games("backup") == []


async def test_a_checkpoint_that_cannot_be_written_leaves_the_last_one(files, monkeypatch, tmp_path):
    def fill_up(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    await files.write_checkpoint("ZOOT", b"last")
    monkeypatch.setattr("pathlib.Path.replace", fill_up)
    with pytest.raises(StorageError, match="No space left"):
        await files.write_checkpoint("ZOOT", b"next")
    assert await files.read_checkpoint("ZOOT") == b"last"
    assert not (tmp_path / "sessions/ZOOT/checkpoint.new").exists()

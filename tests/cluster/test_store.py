"""The shared store and its leases, in this process."""

import asyncio
import time
from contextlib import AsyncExitStack

import pytest

from tests.cluster.redis_server import FlakyProxy
from tests.journal import test_stores as contract
from tests.server.harness import HOST_KEY, eventually
from wage.cluster import store as shared
from wage.cluster.address import StoreAddress
from wage.cluster.leases import Leases
from wage.cluster.redis_client import RedisClient
from wage.cluster.redis_persistence import RedisPersistence
from wage.journal import StorageError


@pytest.fixture
async def join(redis):
    """No heartbeat is sent unless a test asks for one."""
    async with AsyncExitStack() as parts:

        async def join(address=redis.address, seconds=60):
            redis_client, leases = (
                RedisClient(address, 5, connections=4),
                Leases(address, "127.0.0.1:1", HOST_KEY, seconds),
            )
            parts.push_async_callback(redis_client.close)
            parts.push_async_callback(leases.leave)
            await leases.join()
            return shared.SharedStore(redis_client, leases), leases

        yield join


@pytest.mark.parametrize(
    "promise",
    [
        contract.test_a_store_keeps_each_games_journal_until_its_session_is_deleted,
        contract.test_a_store_lists_what_it_holds_and_goes_on_from_where_a_journal_is_cut,
    ],
)
async def test_it_meets_the_contract_of_every_store(join, tmp_path, monkeypatch, promise):
    monkeypatch.setattr(shared, "COMMITS_PER_READ", 1)
    store, _ = await join()
    await promise(tmp_path, lambda _: store)


async def test_a_killed_node_with_the_old_host_key_is_not_brought_back_by_one_with_the_new(redis):
    old, new = (Leases(redis.address, "127.0.0.1:1", key, seconds=0.5) for key in ("old", "new"))
    await old.join()
    await asyncio.sleep(0.6)
    for _ in range(2):
        await new.join()
        assert list(new.membership.nodes) == [new.node]
    for leases in (old, new):
        await leases.leave()


async def test_a_code_goes_to_one_node_and_stays_there_while_that_lives(join):
    stores = [(await join())[0] for _ in range(4)]
    assert sorted(await asyncio.gather(*(store.claim("ZOOT") for store in stores))) == [False] * 3 + [True]
    assert not any([await store.take(code) for store in stores for code in ("ZOOT", "NONA")])


@pytest.mark.parametrize(
    "change",
    [
        lambda store: store.append("ZOOT", 1, b"stale"),
        lambda store: store.append("ZOOT", 2, b"stale"),
        lambda store: store.reopen("ZOOT", 1, 0),
        lambda store: store.write_checkpoint("ZOOT", b"stale"),
        lambda store: store.delete("ZOOT"),
    ],
    ids=["append", "next game", "cut", "checkpoint", "delete"],
)
async def test_a_former_owner_can_change_nothing(join, change):
    (old, its_leases), (new, _) = await join(), await join()
    await old.claim("ZOOT")
    await old.append("ZOOT", 1, b"sound")
    await its_leases.leave()
    assert await new.take("ZOOT")
    with pytest.raises(StorageError, match="no longer this node's"):
        await change(old)
    assert not await old.is_ours("ZOOT")
    kept = await new.games("ZOOT"), await new.read("ZOOT", 1), await new.read_checkpoint("ZOOT")
    assert kept == ([1], b"sound", None)


async def test_an_append_whose_reply_is_lost_is_in_doubt_and_then_stored_once(join, redis):
    async with FlakyProxy(redis.port) as proxy:
        store, _ = await join(StoreAddress.from_url(proxy.url), seconds=1)
        doubts = []
        store.on_uncertain_append = lambda code, cause: doubts.append(cause is not None)
        await store.claim("ZOOT")
        proxy.replies_to_lose = 2
        await store.append("ZOOT", 1, b"once")
        await store.append("ZOOT", 1, b" more")
        assert (await store.read("ZOOT", 1), doubts) == (b"once more", [True, False])


async def test_a_full_store_refuses_an_append_whole(join, redis):
    store, _ = await join()
    await store.claim("ZOOT")
    await redis.command("CONFIG", "SET", "maxmemory", 1)
    with pytest.raises(StorageError, match="maxmemory"):
        await store.append("ZOOT", 1, b"lost")
    await redis.command("CONFIG", "SET", "maxmemory", 0)
    await store.append("ZOOT", 1, b"kept")
    assert await store.read("ZOOT", 1) == b"kept"
    assert await store.written_at("ZOOT", 1) == pytest.approx(time.time(), abs=60)


async def test_a_deletion_that_finds_the_store_away_is_made_later_and_leaves_nothing_on_its_disk(join, redis):
    store, _ = await join()
    persistence = RedisPersistence(redis_client := RedisClient(redis.address, 5, connections=1))
    store.on_deleted = persistence.schedule_purge

    def is_on_disk():
        try:
            return any(b"Ann's route" in file.read_bytes() for file in redis.folder.rglob("*.*"))
        except FileNotFoundError:  # The store is replacing it.
            return True

    await store.claim("ZOOT")
    await store.append("ZOOT", 1, b"Ann's route")
    await store.write_checkpoint("ZOOT", b"Ann's route")
    await redis.kill()
    with pytest.raises(StorageError):
        await store.delete("ZOOT")
    await redis.start()
    await store.sync()
    assert await redis.command("KEYS", "*ZOOT*") == []
    assert is_on_disk()
    await persistence.purge()
    await eventually(lambda: not is_on_disk())
    await redis_client.close()

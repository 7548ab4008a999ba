import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from tests.server.harness import Server, bearer
from wage.cli import app
from wage.server.storage.host_list import HostList
from wage.server.storage.hosts import FileHostStore, HostLimits


@pytest.fixture
def hosts(tmp_path):
    return lambda *words: CliRunner().invoke(app, ["hosts", *words], env={"WAGE_DATA_DIR": str(tmp_path)})


def key_in(result):
    return re.search(r"/gm#key=(\S+)", result.output)[1]


async def test_a_host_is_made_while_the_server_is_stopped_and_withdrawn_while_it_runs(hosts, tmp_path):
    made = await asyncio.to_thread(hosts, "add", "1st Hill", "--public-url", "https://games.example.org")
    assert "https://games.example.org/gm#key=" in made.output
    async with Server() as server:
        await server.start(tmp_path)
        game = await server.host(key=key_in(made))
        key = key_in(await asyncio.to_thread(hosts, "renew", "1ST hill"))
        console = await game.console(key)
        assert (await server.http.get("/api/sessions", headers=bearer(key_in(made)))).status_code == 401
        await asyncio.to_thread(hosts, "withdraw", "1st Hill")
        assert (await console.next("goodbye"))["reason"] == "withdrawn"
        assert (await game.request("GET")).status_code == 401
    assert "1st Hill  (withdrawn on 20" in (await asyncio.to_thread(hosts, "list")).output


def test_limits_are_set_and_taken_back_one_by_one(hosts):
    hosts("add", "Hill", "--limit", "sessions=3", "--limit", "saved-bytes=2MiB")
    hosts("set", "Hill", "--name", "Lake", "--limit", "sessions=default,saved_games=0")
    assert hosts("list").output[12:] == "  Lake  saved_games=0  saved_bytes=2097152\n"


def test_a_mistake_is_named_and_changes_nothing(hosts, tmp_path):
    hosts("add", "Twin"), hosts("add", "twin")
    before = hosts("list").output
    for words, cause in [
        (["withdraw", "Twin"], '2 hosts are called "Twin"'),
        (["renew", "Nobody"], 'no host has the name or id "Nobody"'),
        (["add", " "], "needs a name"),
        (["add", "Hill", "--limit", "sesions=1"], "Did you mean sessions?"),
        (["set", before[:12]], "give --name or --limit"),
        (["list", "--data-dir", str(tmp_path / "typo")], "there is no data folder"),
    ]:
        result = hosts(*words)
        assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert hosts("list").output == before


def test_writers_at_the_same_moment_lose_no_host(hosts, tmp_path):
    def add(number):
        asyncio.run(
            HostList(FileHostStore(tmp_path / "hosts"), lambda: 0).add(f"Host {number}", HostLimits())
        )

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(add, range(6)))
    assert len(hosts("list").output.splitlines()) == 6

"""Today's server opens what a released one left in mid-game, as fixtures/recording/evening.py played it."""

import os
import shutil
import signal
from contextlib import AsyncExitStack, closing

import pytest

import wage
from tests.cluster.redis_server import RedisServer
from tests.fixtures.releases import label, read_json, stored
from tests.server.harness import PARK, bearer, north
from tests.upgrade import redis_dump
from tests.upgrade.serving import Launcher, Session, until
from wage.journal import read_journal
from wage.journal.records import RawServerRecord

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no fork.")

FOLDERS = stored("data-folder")
DOWN_SECONDS = 60
CHEER, POKE, VISIT = 1, 10, 100


@pytest.fixture(scope="module")
def launcher():
    with closing(Launcher()) as launcher:
        yield launcher


class Upgraded(Session):
    """The stored session on today's server, with what the release showed as `before`."""

    def __init__(self, server, before):
        super().__init__(server, before["code"], before["gmToken"])
        self.before, self.host_key = before, before["hostKey"]
        self.ids = {name: player["id"] for name, player in before["players"].items()}

    async def resume(self, name, at=None):
        return await self.phone(at, token=self.before["players"][name]["token"])

    async def gained(self):
        """The points that anyone has more than the release showed."""
        scores, before = await self.scores(), self.before["scores"]
        return {name: gain for name, id in self.ids.items() if (gain := scores[id] - before[id])}


CLUSTERS = [pytest.param(dump, marks=pytest.mark.other_server) for dump in stored("cluster.msgpack")]


@pytest.fixture(params=FOLDERS + CLUSTERS, ids=label)
async def session(request, launcher, tmp_path):
    source, data, flags = request.param, tmp_path / "data", []
    before = read_json(source.with_suffix(".json"))
    async with AsyncExitStack() as stack:
        if source.is_dir():
            shutil.copytree(source, data)
            for path in data.rglob("*"):  # Git keeps no file times, and the server reads a journal's.
                os.utime(path, (before["writtenAt"], before["writtenAt"]))
        else:
            redis = RedisServer(tmp_path / "redis")
            stack.push_async_callback(redis.kill)
            await redis.start()
            await redis_dump.load(redis, source.read_bytes())
            flags = ["--cluster", redis.url, "--host-key", before["hostKey"]]
        serving = launcher.serving(data, *flags, now=before["writtenAt"] + DOWN_SECONDS, stop=signal.SIGKILL)
        session = Upgraded(await stack.enter_async_context(serving), before)

        async def is_listed():
            return await session.server.request("GET", "/api/sessions", session.host_key)

        await until(is_listed)
        yield session


def released_part(today, released):
    """Today's answer without the keys that have been added since the release."""
    if isinstance(released, dict) and isinstance(today, dict):
        return {key: released_part(today.get(key), part) for key, part in released.items()}
    if isinstance(released, list) and isinstance(today, list) and len(today) == len(released):
        return list(map(released_part, today, released))
    return today


def assert_kept(today, released):
    assert released_part(today, released) == released


@pytest.mark.parametrize("folder", FOLDERS, ids=label)
def test_a_stored_folder_has_a_checkpoint_and_every_kind_of_server_record_of_its_release(folder):
    kinds = read_json(folder.with_name("record-fields.json"))["server record"]["kinds"]
    records = [one for file in folder.glob("sessions/*/*.wagej") for one in read_journal(file).records]
    assert {record.body["type"] for record in records if isinstance(record, RawServerRecord)} >= set(kinds)
    assert list(folder.glob("sessions/*/checkpoint"))


@pytest.mark.parametrize("folder", FOLDERS, ids=label)
def test_an_archived_game_replays_to_its_winners(folder):
    (file,) = folder.glob("finished/*.wagej")
    assert (
        list(wage.replay(file).world.result.winners)
        == read_json(folder.with_suffix(".json"))["archivedWinners"]
    )


async def test_play_goes_on_with_the_same_tokens_chat_and_score(session):
    before, overview = session.before, await session.get()
    assert overview["world"]["status"] == "started"
    assert await session.scores() == before["scores"]
    assert_kept(overview["setup"]["venue"]["zones"], before["zones"])
    for part in ("roster", "alerts", "evening"):
        assert_kept(overview[part], before[part])
    assert_kept((await session.console()).history, before["chat"])
    phones = {name: await session.resume(name) for name in session.ids}
    for name, phone in phones.items():
        assert phone.id == session.ids[name]
        assert_kept(phone.history, before["chatOf"][name])

    ann, bob = phones["Ann"], phones["Bob"]
    assert (await ann.act("cheer", "cheer"))["seq"] == before["seqs"]["cheer"]  # sent again, so not counted
    assert (await bob.act("poke", "new", targetId=ann.id))["type"] == "ack"
    await session.next_tick()
    assert await session.gained() == {"Bob": POKE}
    await ann.say("Still here")
    assert (await bob.next("chat"))["message"]["number"] == len(before["chat"]) + 1


async def test_every_other_token_opens_what_it_did_and_no_more(session):
    before, server = session.before, session.server
    assert (await Session(server, session.code, before["cohostToken"]).console()).welcome["type"] == "welcome"
    assert (await session.phone(token=before["handoverToken"])).id == session.ids["Cy"]
    for revoked in (before["kickedToken"], before["players"]["Cy"]["token"]):
        assert (await session.greet("join", token=revoked)).welcome["code"] == "bad_token"

    there = north(8)
    post = {"_type": "location", "lat": there["lat"], "lon": there["lng"], "acc": 5}
    post["tst"] = before["writtenAt"] + DOWN_SECONDS
    assert (await server.http.post(f"/track/{before['trackerToken']}", json=post)).json() == []
    ann = next(one for one in (await session.get())["world"]["players"] if one["id"] == session.ids["Ann"])
    assert ann["position"]["lat"] == pytest.approx(there["lat"], abs=1e-6)

    assert (await session.get())["setup"]["joinUrl"].endswith(f"#invite={before['invite']}")
    waiting = await session.greet("join", **before["waiting"])
    assert waiting.welcome["type"] == "waiting"
    await session.command("admit")
    assert (await waiting.next("welcome"))["playerId"] == "p5"


async def test_undo_and_redo_still_find_the_right_action(session):
    seqs = session.before["seqs"]
    await session.command("undo", seq=seqs["visit"])
    assert await session.gained() == {"Ann": -VISIT}
    await session.command("redo", seq=seqs["poke"])  # which the release undid
    assert await session.gained() == {"Ann": POKE - VISIT}
    await session.command("redo", seq=seqs["visit"])
    await session.command("undo", seq=seqs["cheer"])
    assert await session.gained() == {"Ann": POKE - CHEER}
    journal = await session.server.http.get(
        f"/api/sessions/{session.code}/journal", headers=bearer(session.token)
    )
    players = wage.replay(journal.content).world.players
    assert {id: players[id].state["score"] for id in session.ids.values()} == await session.scores()


async def test_the_earlier_games_results_read_as_they_did(session):
    assert_kept(await session.get("/results?game=1"), session.before["firstResults"])


async def test_the_saved_venue_and_the_saved_game_can_be_hosted(session):
    venue = await session.server.host(session.host_key, ruleset="our_park")
    assert_kept((await venue.get())["setup"]["venue"]["zones"], session.before["venueZones"])
    extending = await session.server.host(session.host_key, ruleset="school_tag", placement=PARK)
    assert_kept((await extending.get())["setup"], {"name": "School Tag", "maxPlayers": 12})


async def test_all_that_was_stored_belongs_to_the_servers_key(session):
    server = session.server
    key = (await server.request("POST", "/api/hosts", session.host_key, name="New"))["key"]
    assert await server.request("GET", "/api/sessions", key) == []
    assert "saved" not in {card["origin"] for card in await server.request("GET", "/api/rulesets", key)}
    [card] = await server.request("GET", "/api/sessions", session.host_key)
    assert (card["code"], card["hostId"]) == (session.code, None)


async def test_the_next_game_starts_with_the_same_people_and_venue(session):
    await session.command("end")
    assert (await session.command("next_game"))["gameNumber"] == 3
    ann, *_ = [await session.resume(name, at=0) for name in session.ids]
    await session.command("start")
    await ann.act("cheer", "game 3")
    await session.next_tick()
    overview = await session.get()
    assert await session.scores() == dict.fromkeys(session.ids.values(), 0) | {ann.id: CHEER}
    assert [game["winnerNames"] for game in overview["evening"]["games"]] == [["Bob"], ["Ann"]]
    assert_kept(overview["setup"]["venue"]["zones"], session.before["zones"])

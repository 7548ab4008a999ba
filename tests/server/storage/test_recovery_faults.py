"""Journals that a crash has torn, a disk has damaged, or a later release has written."""

import re

import pytest
from msgspec import Struct

from tests.server.harness import Disk, bearer, north
from tests.server.restarts import on
from wage.engine import inputs
from wage.engine.game import _HANDLERS
from wage.journal import FORMAT, StorageError, export, read_journal, replay
from wage.journal.frames import frames

DAY = 86_400


def changing(game, change, number=1):
    def damage(folder):
        path = folder / game.code / f"{number}.wagej"
        path.write_bytes(change(path.read_bytes()))

    return damage


def with_a_flipped_bit(data):
    at = len(data) * 3 // 4
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def in_the_next_format(data):
    return data[:8] + (FORMAT + 1).to_bytes(4, "little") + data[12:]


@pytest.mark.parametrize("tear", [lambda data: data[:-3], lambda data: data[:-9] + bytes(500)])
async def test_a_torn_tail_is_cut_off_and_the_journal_goes_on_from_there(server, game, crash, tear):
    ann, _ = await game.under_way()
    await ann.act("cheer", "kept")
    await game.tick(29)
    await game.tick()
    game = on(await crash(server, damage=changing(game, tear)), game)
    assert (await game.world())["tick"] == 29
    ann = await game.phone(token=ann.token)
    await ann.act("cheer", "next")
    await game.tick()
    assert (await game.player(ann))["state"]["score"] == 2
    assert read_journal(game.journal()).torn_bytes == 0
    assert replay(game.journal()).save() == game.session.game.save()


@pytest.mark.parametrize("kept", [0, 5, 12, 100, -1])
async def test_a_next_game_whose_first_write_is_torn_never_began(server, game, crash, kept):
    await game.under_way()
    await game.command("end")
    await game.command("next_game")
    opening = [start for start, _, _ in frames(game.journal(2).read_bytes())][2:3] or [None]
    damage = changing(game, lambda data: data[: opening[0]][:kept], number=2)
    game = on(await crash(server, damage=damage), game)
    assert (await game.world())["status"] == "ended"
    assert (await game.command("next_game"))["gameNumber"] == 2
    assert replay(game.journal(2)).save() == game.session.game.save()


async def test_a_session_that_was_never_stored_leaves_nothing(server, game, crash):
    again = await crash(server, damage=changing(game, lambda data: data[:40]))
    assert list(again.sessions) == list(again.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (with_a_flipped_bit, "damaged at byte"),
        (in_the_next_format, f"in format {FORMAT + 1}"),
        (export, "is an export"),
        (lambda _: b"Dear diary, today we played tag", "not a WAGE journal"),
    ],
)
async def test_an_unreadable_journal_is_reported_and_kept_and_the_others_load(
    server, game, crash, caplog, change, cause
):
    sound = await server.host()
    ann, _ = await game.under_way()
    await game.tick(35)
    again = await crash(server, damage=changing(game, change))

    assert f"Session {game.code} is not back" in caplog.text
    error = (await again.http.get(f"/api/sessions/{game.code}", headers=bearer(game.token))).json()["error"]
    assert (error["code"], cause in error["message"], cause in caplog.text) == (
        "session_unreadable",
        True,
        True,
    )
    assert (
        await (await again.connect()).refusal("join", sessionId=game.code, token=ann.token) == error["code"]
    )
    assert (again.folder / game.code / "1.wagej").read_bytes() == change(game.journal().read_bytes())
    assert (await on(again, sound).phone("Cy")).id == "p1"
    first, last = (await again.as_host("GET", "/api/sessions")).json()
    assert (first["code"], first["unreadable"]) == (sound.code, None)
    assert (last["code"], cause in last["unreadable"], last["keepUntil"]) == (game.code, True, None)


async def test_a_damaged_journal_that_is_cut_where_the_message_says_plays_on(server, game, crash):
    ann, _ = await game.under_way()
    for _ in range(30):
        await game.tick()
        await ann.walk_to(north(0))
    again = await crash(server, damage=changing(game, with_a_flipped_bit))
    byte = int(
        re.search(r"at byte (\d+)", (await again.as_host("GET", f"/api/sessions/{game.code}")).text)[1]
    )
    game = on(await crash(again, damage=changing(game, lambda data: data[:byte])), game)
    assert 0 < (await game.phone(token=ann.token)).welcome["world"]["tick"] < 30


async def test_a_servers_record_from_a_later_release_is_not_skipped(server, game, crash):
    class Banned(Struct, tag="banned"):
        name: str

    game.session.journal._games[-1].recorder.add_server_record(Banned("Ann"))
    await game.session.stored()
    error = (await (await crash(server)).as_host("GET", f"/api/sessions/{game.code}")).json()["error"]
    assert (error["code"], "Upgrade WAGE" in error["message"]) == ("session_unreadable", True)


async def test_a_session_copied_under_another_code_does_not_write_to_the_first(server, game, crash):
    again = await crash(server, damage=lambda folder: (folder / game.code).rename(folder / "AAAA"))
    error = (await again.as_host("GET", "/api/sessions/AAAA")).json()["error"]
    assert f"game 1 of {game.code}" in error["message"]


async def test_unreadable_files_stay_until_the_host_deletes_them(server, game, crash):
    again = await crash(server, down=400 * DAY, damage=changing(game, in_the_next_format))
    path = f"/api/sessions/{game.code}"
    await again.sessions._loader.sweep()
    await again.sessions.wait_until_settled(game.code)
    assert (await again.http.delete(path, headers=bearer("a guess"))).status_code == 500
    assert (again.folder / game.code).exists()
    assert (await again.as_host("DELETE", path)).status_code == 204
    assert list(again.folder.iterdir()) == []


async def test_a_store_that_fails_at_the_start_is_tried_again_on_demand(server, game, crash):
    class Failing(Disk):
        fails = True

        async def read(self, code, game_number):
            if self.fails:
                raise StorageError("Input/output error")
            return await super().read(code, game_number)

    again = await crash(server, store=Failing)
    response = await again.as_host("GET", f"/api/sessions/{game.code}")
    assert (response.status_code, "Input/output error" in response.text) == (503, True)
    again.disk.fails = False
    assert (await again.as_host("GET", f"/api/sessions/{game.code}")).status_code == 200


async def test_what_a_full_disk_refused_is_in_no_checkpoint_and_an_sos_outlives_both(server, game, crash):
    ann, _ = await game.under_way()
    await game.tick(29)
    server.disk.full = True
    await ann.send("sos")
    await ann.heard()
    await game.command("announce", text="Kept")
    await game.refusal("cohost")
    await game.tick(2)
    server.disk.full = False
    await game.tick(40)
    recovered = on(await crash(server), game)
    assert recovered.session.game.save() == game.session.game.save()
    assert "sos" in [alert["kind"] for alert in (await recovered.overview())["alerts"]]
    assert await (await recovered.phone(token=ann.token, lastEvent=0)).heard("event") == await ann.heard(
        "event"
    )


async def test_a_game_paused_by_a_fault_comes_back_paused_with_the_warning(server, game, crash, monkeypatch):
    await game.under_way()
    await game.tick(3)
    with monkeypatch.context() as patched:
        patched.setitem(_HANDLERS, inputs.Tick, lambda *_: 1 / 0)
        await game.tick()
    console = await on(await crash(server), game).console()
    assert (console.welcome["world"]["tick"], console.welcome["world"]["paused"]) == (3, True)
    assert "hit a fault" in (await console.heard("log"))[-1]["text"]


async def test_while_the_disk_is_full_phones_and_a_new_console_are_told_that_the_game_waits(server, game):
    ann, _ = await game.under_way()
    server.disk.full = True
    await game.tick()
    await ann.heard()
    for metres in (1, 2, 3):
        await ann.send("location", position=north(metres))
    [told] = await ann.heard("error")
    assert told["message"] == "The server cannot save just now. The game waits until it can."
    console = await game.console()
    assert (await console.next("group"))["group"]["canSave"] is False
    server.disk.full = False
    await game.tick(2)
    assert (await console.next("group"))["group"]["canSave"] is True

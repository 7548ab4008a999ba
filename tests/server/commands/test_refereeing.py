"""Corrections, undo and redo, as the host and the phones see them."""

import asyncio

import pytest

from tests.server.harness import north
from wage.journal import replay
from wage.results.exports import ExportRequest, RecordedGame, export
from wage.server.common.time_slicing import run_in_slices


async def score(game, phone):
    return (await game.player(phone))["state"]["score"]


async def test_a_correction_is_logged_announced_and_can_be_undone(game):
    (ann, bob), console = await game.under_way(), await game.console()
    await console.heard()
    fields = {"target": {"byId": ann.id}, "key": "score", "value": 4, "reason": "lost to a bad fix"}
    seq = (await game.command("correct", kind="set_state", **fields))["seq"]
    line = await console.next("log")
    assert (line["seq"], line["undoable"], line["playerIds"]) == (seq, True, [ann.id])
    assert (await bob.next("event"))["event"] == {
        "type": "toast",
        "text": "The host made a correction for Ann (lost to a bad fix)",
        "correction": True,
    }
    assert await score(game, ann) == 4
    await game.command("undo", seq=seq)
    assert (await score(game, ann), (await game.world())["undone"]) == (0, [seq])


async def test_an_action_counted_on_whoever_was_nearest_stays_on_them_through_an_undo(game):
    ann, _, cy = [await game.phone(name, at=at) for name, at in [("Ann", 0), ("Bob", 20), ("Cy", 60)]]
    await game.command("start")
    moved = await game.command("correct", kind="put", target={"byId": cy.id}, position=north(5))
    await game.command("correct", kind="interact", target={"byId": ann.id}, verb="poke")
    await game.command("undo", seq=moved["seq"])
    retold = export(ExportRequest([RecordedGame(game.journal().read_bytes())], "json")).content.decode()
    assert ("Ann poked Cy" in retold, "Ann poked Bob" in retold) == (True, False)


async def test_a_position_is_given_in_latitude_and_longitude(game):
    ann, _ = await game.under_way()
    await game.command("correct", kind="put", target={"byId": ann.id}, position=north(60))
    assert (await game.player(ann))["position"] == pytest.approx(north(60), abs=1e-6)


@pytest.mark.parametrize(
    "body",
    [
        '"kind": "teleport"',
        '"kind": "clock"',
        '"kind": "clock", "addMs": 1e400',
        '"kind": "clock", "addMs": 99999999999999999999999',
        '"kind": "set_state", "target": "game", "key": "\\ud800", "value": 1',
        '"kind": "set_state", "target": "game", "key": "k", "value": [1]',
        '"kind": "set_state", "target": "game", "key": "k", "value": "' + "x" * 5000 + '"',
        '"kind": "set_state", "target": ' + '{"byId": {"add": [' * 150 + "]}}" * 150 + ', "key": "k"',
    ],
    ids=range(8),
)
async def test_a_malformed_correction_is_refused_and_changes_nothing(game, body):
    await game.under_way()
    seq = game.session.journal.seq
    headers = {"Authorization": f"Bearer {game.token}", "Content-Type": "application/json"}
    url = f"/api/sessions/{game.code}/commands"
    response = await game.server.http.post(url, headers=headers, content=f'{{"type": "correct", {body}}}')
    assert (response.json()["error"]["code"], game.session.journal.seq) == ("bad_correction", seq)


async def test_a_preview_says_what_would_change_and_changes_nothing(game):
    ann, bob = await game.under_way()
    await bob.walk_to(north(12))
    put = await game.command("correct", kind="put", target={"byId": bob.id}, position=north(3))
    poke = await ann.act("poke", "a1", targetId=bob.id)
    await game.tick(130)
    await bob.heard()
    preview = await game.command("undo", seq=put["seq"], preview=True)
    assert {"subject": "Ann", "playerId": ann.id, "what": "score", "before": 1, "after": 0} in preview[
        "changes"
    ]
    assert preview["skipped"] == [{"seq": poke["seq"], "elapsedMs": 0, "text": "Ann: Poke → Bob"}]
    assert (await score(game, ann), await bob.heard("event")) == (1, [])
    assert (await game.command("undo", seq=put["seq"]))["changes"] == preview["changes"]
    assert (await score(game, ann), (await game.world())["skipped"]) == (0, [poke["seq"]])
    assert (await game.command("redo", seq=put["seq"]))["restored"] == preview["skipped"]
    texts = [message["event"]["text"] for message in await bob.heard("event")]
    assert texts == [
        f"The host {did} a correction that moved Bob on the map" for did in ("took back", "restored")
    ]
    assert await ann.act("poke", "a1", targetId=bob.id) == poke
    exported = (await game.request("GET", "/journal")).content
    assert replay(exported).save() == game.session.game.save()


async def test_a_long_undo_answers_with_its_progress_and_goes_on_from_there(game):
    ann, bob = await game.under_way()
    poke = await ann.act("poke", "a1", targetId=bob.id)
    await game.tick(40)
    shares = []
    while "progress" in (reply := await game.command("undo", seq=poke["seq"], preview=True, waitMs=0)):
        shares.append(reply["progress"])
    assert len(shares) > 40
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] < 1
    assert await score(game, ann) == 1
    # With no time to spare, it can finish only by reusing the preview's work.
    assert (await game.command("undo", seq=poke["seq"], waitMs=0))["changes"] == reply["changes"]
    assert await score(game, ann) == 0
    assert replay(game.journal()).digest() == game.session.game.digest()


async def test_an_unfinished_undo_starts_afresh_after_another_undo(game):
    ann, bob = await game.under_way()
    first = await ann.act("poke", "a1", targetId=bob.id)
    await game.tick(15)
    second = await ann.act("poke", "a2", targetId=bob.id)
    await game.tick(15)
    for _ in range(25):
        assert "progress" in await game.command("undo", seq=first["seq"], waitMs=0)
    await game.command("undo", seq=second["seq"])
    await game.command("undo", seq=first["seq"])
    assert await score(game, ann) == 0


async def test_the_game_goes_on_while_two_hosts_undo_at_once(game):
    ann, bob = await game.under_way()
    seqs = [(await phone.act("cheer", "c"))["seq"] for phone in (ann, bob)]
    await game.tick(70)
    undos = [game.attempt("undo", seq=seq) for seq in (*seqs, seqs[0])]
    *replies, _ = await asyncio.gather(*undos, game.tick(30))
    assert sorted(reply.json().get("error", {}).get("code", "") for reply in replies) == [
        "",
        "",
        "already_undone",
    ]
    world = await game.world()
    assert (world["tick"], world["undone"], await score(game, ann)) == (100, seqs, 0)
    assert replay(game.journal()).save() == game.session.game.save()


async def test_an_undo_catches_up_from_the_store_when_the_game_gets_ahead_of_it(game, monkeypatch):
    ann, _ = await game.under_way()
    cheer = await ann.act("cheer", "c")

    async def after_a_long_wait(work):
        monkeypatch.undo()
        await game.tick(25)
        await run_in_slices(work)

    monkeypatch.setattr("wage.server.session.control.undo.run_in_slices", after_a_long_wait)
    await game.command("undo", seq=cheer["seq"])
    assert (await score(game, ann), (await game.world())["tick"]) == (0, 25)


async def test_after_the_end_the_result_and_the_evening_follow(game):
    ann, bob = await game.under_way()
    cheer = await ann.act("cheer", "c")
    await game.command("correct", kind="clock", addMs=-598_000)
    await game.tick(2)
    assert (await bob.next("evening"))["evening"]["games"][0]["winners"] == [ann.id]
    await game.command("correct", kind="interact", target={"byId": bob.id}, verb="cheer")
    await game.command("undo", seq=cheer["seq"])
    assert (await bob.heard("evening"))[-1]["evening"]["games"][0]["winners"] == [bob.id]
    await game.command("correct", kind="clock", addMs=60_000)
    world = await game.world()
    assert (world["paused"], world["result"]) == (True, None)
    assert (await bob.heard("evening"))[-1]["evening"]["games"] == []


async def test_a_game_that_an_undo_reopens_is_paused(game):
    await game.under_way()
    seq = (await game.command("correct", kind="clock", addMs=-599_000))["seq"]
    await game.tick()
    assert (await game.command("undo", seq=seq))["course"] == "reopens"
    world = await game.world()
    assert (world["paused"], world["remainingMs"]) == (True, 599_000)
    assert (await game.command("redo", seq=seq))["course"] == "ends"


async def test_an_undo_that_cannot_be_stored_did_not_happen(game):
    ann, _ = await game.under_way()
    cheer = await ann.act("cheer", "c")
    await game.tick()
    game.server.disk.full = True
    assert await game.refusal("undo", seq=cheer["seq"]) == "storage_unavailable"
    assert (await score(game, ann), (await game.world())["undone"]) == (1, [])


async def test_only_this_games_actions_and_corrections_can_be_undone(game):
    ann, _ = await game.under_way()
    cheer = await ann.act("cheer", "c")
    assert await game.refusal("undo", seq=1) == "not_undoable"
    assert await game.refusal("undo", seq=10_000) == "not_undoable"
    assert await game.refusal("redo", seq=cheer["seq"]) == "not_undone"
    assert await game.refusal("undo", seq=cheer["seq"], gameNumber=2) == "other_game"

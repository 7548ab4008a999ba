"""Admission, handovers and co-hosts."""

import httpx
import pytest

from tests.server.harness import bearer, eventually, north


async def waiting(game):
    return {one["name"]: one["id"] for one in (await game.overview())["group"]["waiting"]}


async def drop(game, phone):
    before = len(game.session.admission.senders())
    await phone.socket.close()
    await eventually(lambda: len(game.session.admission.senders()) < before)


async def test_a_latecomer_is_told_nothing_until_the_host_admits_them(game):
    ann, _ = await game.under_way()
    console = await game.console()
    await console.heard()
    cy = await game.request_join("Cy", invite=game.invite, companions=["Di"], teamId="blue")
    assert cy.answer == {"type": "waiting"}
    group = (await console.next("group"))["group"]
    assert (group["admission"], group["admissionIsSet"]) == ("approve", False)
    await cy.send("location", position=north(0))
    await ann.say("Secret")
    await game.command("announce", text="Secret")
    await game.tick(2)
    assert await cy.heard() == []
    assert await cy.refusal("chat", text="Hi") == "not_admitted"
    assert await cy.refusal("see_as", playerId=ann.id) == "not_gm"

    await game.command("admit", playerId=group["waiting"][0]["id"])
    entry = (await cy.receive())["roster"][-1]
    assert (entry["name"], entry["teamId"], entry["companions"]) == ("Cy", "blue", ["Di"])
    assert await cy.receive() == {"type": "chat_history", "messages": []}
    assert (await cy.act("cheer", "a"))["type"] == "ack"
    assert (await console.next("group"))["group"]["waiting"] == []


@pytest.mark.parametrize("reason", ["declined", "left", "session_closed"])
async def test_whoever_stops_waiting_is_told_why(game, reason):
    await game.command("admission", mode="approve")
    cy = await game.request_join("Cy")
    id = (await waiting(game))["Cy"]
    await {
        "declined": lambda: game.command("kick", playerId=id),
        "left": lambda: cy.send("leave"),
        "session_closed": lambda: game.request("DELETE"),
    }[reason]()
    assert (await cy.receive())["reason"] == reason
    assert await game.refusal("admit", playerId=id) in ("unknown_player", "unknown_session")


async def test_a_locked_session_lets_its_players_resume_and_nobody_join(game):
    ann = await game.phone("Ann")
    await game.command("admission", mode="locked")
    await game.command("next_game")
    assert (await game.request_join("Cy", invite=game.invite)).answer["code"] == "session_locked"
    assert (await game.phone(token=ann.token)).id == ann.id
    await game.command("admission", mode="auto")
    await game.phone("Cy")


async def test_those_who_wait_come_in_when_the_game_ends(game):
    await game.under_way()
    cy = await game.request_join("Cy")
    await game.command("end")
    await game.tick()
    assert (await cy.receive())["type"] == "welcome"


async def test_a_join_id_keeps_a_place_in_the_queue_and_finds_the_player_who_was_admitted_meanwhile(game):
    await game.command("admission", mode="approve")
    cy, _ = await game.request_join("Cy", joinId="cy-secret"), await game.request_join("Di")
    queue = await waiting(game)
    assert (await game.request_join("cy")).answer["code"] == "name_taken"
    await drop(game, cy)
    cy = await game.request_join("Cy", joinId="cy-secret")
    assert list((await waiting(game)).items()) == list(queue.items())
    await drop(game, cy)
    await game.command("admit")
    assert (await game.phone("Cy", joinId="cy-secret")).id == "p1"
    assert await game.roster() == ["Cy", "Di"]


async def test_the_queue_is_bounded_and_disconnected_applicants_give_way(start_server):
    game = await (await start_server(waiting=2)).host()
    await game.command("admission", mode="approve")
    cy, di = await game.request_join("Cy", joinId="cy-secret"), await game.request_join("Di")
    assert (await game.request_join("Ed")).answer["details"] == {"limit": 2}
    await drop(game, cy)
    await game.request_join("Ed")
    await drop(game, di)
    assert list(await waiting(game)) == ["Ed"]


async def test_admitting_everyone_leaves_waiting_whoever_the_game_refuses(game):
    ann, _ = await game.under_way()
    await game.request_join("Cy"), await game.request_join("Di")
    await game.command("rename", playerId=ann.id, name="Cy")
    await game.command("admit")
    assert (await game.roster(), list(await waiting(game))) == (["Cy", "Bob", "Di"], ["Cy"])
    assert await game.refusal("admit") == "name_taken"


async def test_an_admission_that_was_not_stored_leaves_them_waiting(server, game):
    await game.under_way()
    cy = await game.request_join("Cy", joinId="cy-secret")
    server.disk.full = True
    assert await game.refusal("admit") == (await cy.receive())["code"] == "storage_unavailable"
    assert (await game.request_join("Cy", joinId="cy-secret")).answer == {"type": "waiting"}
    assert await game.roster() == ["Ann", "Bob"]


async def test_a_join_whose_welcome_was_lost_finds_its_player_again(game):
    lost = await game.phone("Ann", joinId="ann-secret")
    ann = await game.phone("Ann", joinId="ann-secret")
    assert ann.id == lost.id == (await game.phone(token=ann.token)).id
    assert (await game.request_join("Ann", joinId="a-good-guess")).answer["code"] == "name_taken"
    await game.command("kick", playerId=ann.id)
    assert (await game.request_join(token=ann.token, joinId="ann-secret")).answer["code"] == "bad_token"


async def handover(game, phone):
    link, _, token = (await game.command("handover", playerId=phone.id))["url"].partition("#token=")
    assert link == f"{game.server.url}/j/{game.code}"
    return token


async def test_a_handover_link_works_once_and_shuts_the_old_phone_out(game):
    old = await game.phone("Cy", at=1, joinId="old-phone")
    await game.under_way()
    cancelled, link = await handover(game, old), await handover(game, old)
    await old.act("cheer", 1)
    await game.tick()
    await game.phone(token=link, joinId="new-phone")
    assert (await old.next("goodbye"))["reason"] == "handed_over"
    for token in (cancelled, link, old.token):
        assert (await game.request_join(token=token, joinId="old-phone")).answer["code"] == "bad_token"
    new = await game.phone(token=link, joinId="new-phone")
    await new.act("cheer", 1)
    await game.tick()
    assert (new.id, (await game.player(new))["state"]["score"]) == (old.id, 2)


async def test_a_handover_that_was_not_stored_leaves_the_old_phone_and_the_link_good(server, game):
    old = await game.phone("Ann")
    link = await handover(game, old)
    server.disk.full = True
    assert (await game.request_join(token=link)).answer["code"] == "storage_unavailable"
    await old.closed()
    assert (await game.phone(token=old.token)).id == old.id
    server.disk.full = False
    await game.tick()
    assert (await game.phone(token=link)).id == old.id


async def test_a_cohost_runs_this_session_and_no_other(start_server):
    server = await start_server(cohosts=1)
    game, other = await server.host(), await server.host()
    game.token = httpx.QueryParams((await game.command("cohost"))["url"].partition("/gm#")[2])["token"]
    assert game.token != game.created["gmToken"]
    await game.command("next_game")
    await game.console()
    assert await game.refusal("cohost") == "too_many_cohosts"
    assert (
        await server.http.get(f"/api/sessions/{other.code}", headers=bearer(game.token))
    ).status_code == 401

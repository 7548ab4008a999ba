"""Naming a player by their code, through a server."""

import pytest

from tests.server.session.test_secret_teams import SPIES
from wage.engine import GM
from wage.journal import Recovery
from wage.results.anonymize import anonymise


@pytest.fixture
async def spies(server):
    game = await server.host(ruleset=None, source=SPIES)
    game.phones = [
        await game.phone(*who[:1], teamId=who[1])
        for who in [("Ann", "red"), ("Bob", "red"), ("<i>Cy", "blue")]
    ]
    await game.command("start")
    return game


def code_of(phone):
    return phone.welcome["world"]["you"]["code"]


async def test_an_ineligible_players_code_is_answered_as_one_that_nobody_has(spies):
    ann, _, cy = spies.phones
    unknown, known = (
        await ann.act("greet", 1, answer="AAAA-AAAA"),
        await ann.act("greet", 2, answer=code_of(cy)),
    )
    assert unknown["code"] == "wrong_code"
    assert known == unknown | {"id": 2}


async def test_the_throttle_counts_a_resent_guess_once_and_outlasts_a_new_connection(spies):
    ann, bob, _ = spies.phones
    for id in (1, 1, 1, 2, 3, 4, 5):
        assert (await ann.act("greet", id, answer="AAAA-AAAA"))["code"] == "wrong_code"
    ann = await spies.phone(token=ann.token)
    refusal = await ann.act("greet", 6, answer=code_of(bob))
    assert (refusal["code"], refusal["details"]) == ("cooldown", {"readyInMs": 60_000})


async def test_a_host_renews_a_code_and_prints_the_new_one(spies):
    ann, bob, _ = spies.phones
    await spies.command("correct", kind="renew_code", target={"byId": bob.id})
    renewed, sheet = (
        (await spies.player(bob))["code"],
        (await spies.request("GET", "/print?sheet=players")).text,
    )
    assert (await ann.act("greet", 1, answer=code_of(bob)))["code"] == "wrong_code"
    assert (await ann.act("greet", 2, answer=renewed))["type"] == "ack"
    assert [text in sheet for text in (renewed, code_of(bob), "&lt;i&gt;Cy", "<i>")] == [
        True,
        False,
        True,
        False,
    ]


async def test_a_game_without_codes_has_none_to_print_or_renew(game):
    ann = await game.phone("Ann")
    assert "code" not in ann.welcome["world"]["you"]
    assert (await game.request("GET", "/print?sheet=players")).status_code == 404
    assert await game.refusal("correct", kind="renew_code", target="any") == "invariant"


async def test_an_anonymous_copy_keeps_the_outcome_and_no_typed_guess(spies):
    ann, bob, _ = spies.phones
    await ann.act("greet", 1, answer="ann smith")
    await ann.act("greet", 2, answer=code_of(bob).lower())
    await spies.tick()
    copy = Recovery(data := anonymise(spies.journal().read_bytes()))
    list(copy)
    assert b"smith" not in data
    assert copy.game.view(GM)["players"][0]["state"]["score"] == 2

"""All that a session remembers can be read back from its latest journal, and nothing that was lost can."""

from functools import reduce
from operator import or_

import pytest
from msgspec import Struct, convert

from tests.server.harness import NOON, PARK
from wage.journal import read_journal
from wage.journal.records import RawServerRecord
from wage.server.storage import records
from wage.server.storage.record_index import RecordIndex

KINDS = [
    kind
    for kind in vars(records).values()
    if isinstance(kind, type(Struct)) and kind is not Struct and kind.__struct_config__.tag
]
CHANGES = [
    {"type": "admission", "mode": "locked"},
    {"type": "team_choice", "on": False},
    {"type": "keep", "until": NOON * 1000 + 9_000_000},
    {"type": "cohost"},
    {"type": "board"},
    {"type": "set_class_list", "text": "Ann\nZoe"},
    {"type": "handover", "playerId": "p1"},
    {"type": "personal_link", "playerId": "p1"},
    {"type": "kick", "playerId": "p2"},
    {"type": "end"},
    {"type": "next_game"},
    {"type": "schedule", "startsAt": NOON * 1000 + 9_000_000},
]


URGENT_CHANGES = [
    {"type": "announce", "text": "Hello"},
    {"type": "chat", "text": "Hello", "playerId": "p1"},
    {"type": "recall", **PARK},
    {"type": "roll_call", "playerId": "p1", "back": False},
    {"type": "close"},
]


def by_key(index):
    return {(type(server_record), server_record.key): server_record for server_record in index}


def read_back(game):
    index = RecordIndex()
    for record in read_journal(game.journal(game.session.journal.game_number)).records:
        if isinstance(record, RawServerRecord):
            server_record = convert(record.body, reduce(or_, KINDS))
            if isinstance(server_record, records.Record):
                index.write(server_record)
    return by_key(index)


@pytest.fixture
async def busy_game(game):
    ann, bob = await game.under_way()
    await ann.act("cheer", 1)
    await ann.send("sos", position=PARK)
    await ann.send("companions", names=["Di"])
    await ann.send("tracker")
    await bob.send("companions", names=["Ed"])
    await ann.heard()
    await bob.say("Hi", channel="team")
    await game.request_join("Cy", joinId="cy-secret")
    (await game.save_as("ours")).raise_for_status()
    return game


async def test_each_change_is_in_the_journal_when_it_is_answered_or_else_is_undone(server, busy_game):
    game, seen = busy_game, set()
    for change in CHANGES:
        before, overview = by_key(game.session.records), await game.overview()
        server.disk.full = True
        assert await game.refusal(**change) == await game.refusal(**change) == "storage_unavailable", change
        assert by_key(game.session.records) == before, change
        overview["group"]["canSave"] = False
        assert await game.overview() == overview, change
        server.disk.full = False
        await game.session.outbox.stored()
        await game.command(**change)
        assert read_back(game) == by_key(game.session.records) != before, change
        seen |= {kind for kind, _ in read_back(game)}
    assert b"cy-secret" not in game.journal(2).read_bytes()
    for change in URGENT_CHANGES:
        before = by_key(game.session.records)
        server.disk.full = True
        await game.command(**change)
        assert read_back(game) == before != by_key(game.session.records), change
        server.disk.full = False
        await game.tick(2)
        assert read_back(game) == by_key(game.session.records) != before, change
        seen |= {kind for kind, _ in read_back(game)}
    # This game has no named host, photo task or subscription. Their own tests read those records back.
    assert seen == set(KINDS) - {
        records.ActionApplied,
        records.NoticesSent,
        records.Erased,
        records.HostWithdrawn,
        records.PhotoTaken,
        records.PushSubscription,
    }


async def test_an_update_that_was_lost_with_a_commit_is_sent_again(server, game):
    ann = await game.phone("Ann")
    await game.phone("Bob")
    server.disk.full = True
    await game.attempt("team_choice", on=False)
    await game.tick()
    assert [entry["name"] for entry in (await ann.heard("roster"))[-1]["roster"]] == ["Ann", "Bob"]

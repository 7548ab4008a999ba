"""What a game costs in mobile data. The clock is a fake, so these counts do not depend on the machine."""

import math

import msgpack
import pytest

from benchmarks.mobile_data import framed_size, measure, ruleset_for, table_for
from tests.engine.crowds import bundled
from tests.server.protocol.test_changes import exactly
from wage import inputs
from wage.ruleset import Library
from wage.server.protocol.split_delta import MessageDecoder
from wage.server.session.sync import broadcast


@pytest.mark.parametrize("name", [*Library().ids(), "manhunt_drawn"])
async def test_a_game_of_thirty_costs_a_phone_at_most_300_bytes_a_second(name):
    assert 20 < (await measure(name, players=30, seconds=24)).phone <= 300


async def test_a_join_costs_a_phone_one_entry_of_the_roster_encoded_once_for_all(monkeypatch):
    # Encoding is shared within one batch of updates, which a busy machine would otherwise cut short.
    monkeypatch.setattr(broadcast, "MAX_SECONDS_PER_COMMIT", math.inf)
    async with table_for(ruleset_for("tag"), 100) as table:
        first, *_, last = table.phones.values()
        await table.play_a_second(2)
        first.take(), last.take()
        await table.join(1)
        await table.play_a_second(2)
    ours, theirs = ([data for data in one.take() if b"roster" in data] for one in (first, last))
    assert len(ours) == 1
    assert ours[0] is theirs[0]
    assert len(ours[0]) < 100


async def test_an_edit_of_one_checkpoint_among_200_costs_little():
    async with table_for(bundled("quiz_trail", zones=200), 2) as table:
        clients = table.console, *table.phones.values()
        for client in clients:
            client.take()
        table.session.submit(inputs.Place(5, 5, zone_id="zone_150"))
        await table.play_a_second(2)
    for client in clients:
        setups = [data for data in client.take() if b"setup" in data]
        assert len(setups) == 1
        assert framed_size(setups) < 2000


@pytest.mark.parametrize("name", ["king_of_the_hill", "scavenger_hunt", "bots_vs_humans", "park_railways"])
async def test_changes_give_the_setup_the_roster_and_the_group_that_the_server_has(name):
    async with table_for(ruleset_for(name), 4) as table:
        session, clients = table.session, {None: table.console, **table.phones}
        decoders, latest = {id: MessageDecoder() for id in clients}, {id: {} for id in clients}
        for second in range(40):
            if second == 1:
                await table.join(1)
            elif second == 3:
                session.submit(inputs.Start())
            elif second == 20:
                session.submit(inputs.Bench("p5", True))
            await table.play_a_second(2)
            for id, client in clients.items():
                for data in client.take():
                    latest[id] |= decoders[id].expand(msgpack.unpackb(data))
                views = session.views
                expected = {"roster": views.roster(id)} | (
                    {"setup": views.player_setup(id)}
                    if id
                    else {"setup": views.host_setup(), "group": views.group()}
                )
                assert exactly({key: latest[id][key] for key in expected}) == exactly(expected)

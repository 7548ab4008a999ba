from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import get_args
from zlib import crc32

import msgpack
import pytest
from msgspec import json

from tests.fuzz.harness import fuzz
from tests.fuzz.in_memory_session import as_msgpack, session_with_clients
from tests.fuzz.mutation import Mutator, damaged
from wage.engine import Refusal
from wage.i18n import in_english
from wage.journal import Checkpoint, JournalError, MemoryStore, replay
from wage.journal.frames import PREAMBLE, frame, frames
from wage.release import CODE_HASH
from wage.results import ExportRequest, Format, NotAnonymous, RecordedGame, export
from wage.server.registry.sessions import Sessions
from wage.server.storage.recovery import recover_session

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
RECORDS = 250


def unpacked(journal):
    return [msgpack.unpackb(payload) for _, _, payload in frames(journal)]


def sealed(payloads):
    return PREAMBLE + b"".join(frame(as_msgpack(payload)) for payload in payloads)


@cache
def openings():
    """Each fixture's header and first records, with the rarer inputs from later on."""
    games = []
    for file in sorted(FIXTURES.glob("*.wagej")):
        header, *commits = unpacked(file.read_bytes())
        records = [record for _, batch in commits for record in batch]
        games.append((header, records[:RECORDS], [one for one in records[RECORDS:] if one[0] in (2, 4)]))
    return games, Mutator(games)


@contextmanager
def refusable(trial):
    try:
        yield
    except (JournalError, NotAnonymous) as error:
        # A replay reports a game that raises as a divergence, which must not hide it from us.
        if " now fails " in str(error):
            raise error.__cause__ from None
        trial.saw(type(error).__name__)
    else:
        trial.saw("ok")


def mutate_one(records, mutator, trial):
    kind = trial.luck.choice([2, 2, *(record[0] for record in records)][: trial.luck.choice([2, None])])
    index = trial.luck.choice([index for index, record in enumerate(records) if record[0] == kind])
    records[index] = trial.trying(mutator.mutated(records[index], trial.luck))


async def test_a_damaged_journal_is_refused_or_replays_and_exports():
    games, mutator = openings()
    formats = get_args(Format)

    def target(trial):
        luck = trial.luck
        header, records, later = luck.choice(games)
        # With no hashes a changed game plays on, and so the change reaches the results.
        records = [one for one in records if one[0] != 3 or luck.random() < 0.2]
        records += luck.sample(later, min(len(later), luck.randrange(2)))
        if (way := luck.randrange(10)) < 2:
            fields = {key: value for key, value in header.items() if key != "ruleset" or way}
            changed = mutator.mutated(fields, luck)
            header = trial.trying(header | changed if isinstance(changed, dict) else changed)
        elif way < 8:
            mutate_one(records, mutator, trial)
        data = sealed([header, [0, records]])
        if way == 8:
            data = PREAMBLE + frame(as_msgpack(header)) + frame(damaged(as_msgpack([0, records]), luck))
        elif way == 9:
            data = trial.trying(damaged(data, luck))
        with refusable(trial):
            replay(data)
        with refusable(trial):
            export(
                ExportRequest([RecordedGame(data, 1)], luck.choice(formats), anonymous=luck.random() < 0.3)
            )

    assert {"ok", "Divergence", "NewerJournal"} <= (await fuzz(target, trials=40)).keys()


async def test_a_damaged_session_is_refused_or_comes_back(server):
    async def target(trial):
        luck, store = trial.luck, MemoryStore()
        async with session_with_clients(server, trial) as (game, sockets):
            for message in [
                {"type": "chat", "text": "Hello"},
                {"type": "sos"},
                {"type": "companions", "names": ["Di"]},
            ]:
                sockets[0].say(message)
            await game.command("announce", text="Tea")
            await game.tick()
            await game.session.journal.close(for_good=False)
            journal, checkpoint = (
                await game.session.journal.read(),
                await server.disk.read_checkpoint(game.code),
            )
        if luck.random() < 0.6:
            payloads = unpacked(journal)
            batch = luck.choice([records for _, records in payloads[1:] if records])
            index = luck.choice([index for index, one in enumerate(batch) if one[0] == 64] or [0])
            batch[index] = trial.trying(Mutator(payloads[1:]).mutated(batch[index], luck))
            journal = sealed(payloads)
        else:
            assert Checkpoint.of(journal, checkpoint)
            checksum, packed = checkpoint[len(CODE_HASH) :][:4], checkpoint[len(CODE_HASH) + 4 :]
            packed = trial.trying(damaged(packed, luck))
            checkpoint = CODE_HASH + luck.choice([checksum, crc32(packed).to_bytes(4, "little")]) + packed
        await store.claim(game.code)
        await store.append(game.code, 1, journal)
        await store.write_checkpoint(game.code, checkpoint)
        sessions = Sessions(store, server.sessions.settings)
        await sessions.recover()
        try:
            session = await sessions.open(game.code)
        except Refusal as refusal:
            trial.saw(refusal.code)
        else:
            session.tick()
            json.encode(
                [
                    session.views.host_setup(),
                    session.views.roster(None),
                    session.views.host_snapshot(),
                    session.views.group(),
                    sessions.directory.summaries()[0].model_dump(),
                ],
                enc_hook=in_english,
            )
            trial.saw("ok")
        finally:
            await sessions.stop()

    assert {"ok", "session_unreadable"} <= (await fuzz(target, trials=25)).keys()


@pytest.mark.parametrize("change", [{"playerId": "nobody"}, {"playerId": "p9"}, {"events": 2**64 - 1}])
async def test_a_seat_that_makes_no_sense_is_named_as_the_journals_fault(server, change):
    game = await server.host()
    await game.phone("Ann")
    payloads, store = unpacked(await game.session.journal.read()), MemoryStore()
    (seat,) = (
        one[1] for _, batch in payloads[1:] for one in batch if one[0] == 64 and one[1]["type"] == "seated"
    )
    seat |= change
    await store.claim(game.code)
    await store.append(game.code, 1, sealed(payloads))
    with pytest.raises(JournalError, match=r"playerId|p9|events"):
        await recover_session(store, game.code, server.sessions.settings.limits)

"""An hour of thirty simulated people, played through a real session and left as a kill would leave it."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from msgspec import msgpack
from msgspec.structs import replace

from wage.engine import Refusal, inputs
from wage.journal import Checkpoint, FileStore, read_journal
from wage.journal.frames import PREAMBLE, frame, frames
from wage.journal.records import InputRecord
from wage.lab.noise import Noise
from wage.lab.simulation.match import Match
from wage.lab.simulation.plan import Plan
from wage.ruleset import Ruleset
from wage.server.protocol.messages import Action, Payload
from wage.server.registry.sessions import Sessions
from wage.server.session.control.new_game import first_game, set_up
from wage.server.session.state.seats import Seat
from wage.server.settings import Settings
from wage.server.storage.checkpoints import GAP_MS
from wage.server.storage.records import Applicant, SessionSettings

HOST_KEY = "benchmark"
PARK = 51.5, -0.15
HOUR = 3600
PLAYERS = 30
SEED = 1


@dataclass(frozen=True)
class LongGame:
    code: str
    journal: bytes
    checkpoint: bytes
    state: bytes
    first_action: int
    summary: str

    def __str__(self) -> str:
        return self.summary

    def copy_to(self, folder: Path, code: str, *, with_checkpoint: bool = True) -> None:
        """The same files as if the session had drawn another code."""
        old, new = (msgpack.encode("code") + msgpack.encode(each) for each in (self.code, code))
        journal = PREAMBLE + b"".join(
            frame(payload.replace(old, new)) for _, _, payload in frames(self.journal)
        )
        (folder / code).mkdir(parents=True)
        (folder / code / "1.wagej").write_bytes(journal)
        if with_checkpoint and (checkpoint := Checkpoint.of(self.journal, self.checkpoint)):
            checkpoint = replace(checkpoint, checksum=crc32(journal[: checkpoint.size]))
            (folder / code / "checkpoint").write_bytes(
                checkpoint.to_bytes(checkpoint.server.replace(old, new))
            )


async def play(ruleset: Ruleset, folder: Path) -> LongGame:
    """Play the game in a session. It stops a second short of the hour, so that it is still running."""
    longest = {"roundSeconds": HOUR, "gameSeconds": HOUR, "captures": 10}
    options = {name: value for name, value in longest.items() if name in ruleset.defaults}
    plan = Plan(PLAYERS, options=options, limit_seconds=HOUR - 1, gps_noise=Noise())
    match = Match(ruleset, plan, SEED, journal=True)
    match.play()

    now = time.time() - HOUR
    settings = Settings(HOST_KEY, tick_seconds=1e9, clock=lambda: now, calendar=lambda: now)
    sessions, recorder = Sessions(FileStore(folder), settings), first_game(ruleset, SEED, options)
    set_up(recorder, [] if recorder.game.frame else [inputs.Anchor(*PARK)])
    session, _ = await sessions.create(recorder, "http://127.0.0.1", SessionSettings())
    seats: dict[str | None, Seat] = {}
    actions: list[int] = []
    checkpoint = b""
    for given in (
        each.input for each in read_journal(match.driver.journal()).records if isinstance(each, InputRecord)
    ):
        with suppress(Refusal):  # Players have other ids here, and so the random draws may differ.
            match given:
                case inputs.Join():
                    applicant = Applicant(given.player_id, given.name, [], given.team_id, True, None)
                    seats[given.player_id], _ = session.players.add(applicant)
                case inputs.Fix():
                    session.positions.mark_heard(seats[given.player_id])
                    session.submit(replace(given, player_id=seats[given.player_id].player_id))
                case inputs.Act():
                    target = seats[given.target_id].player_id if given.target_id in seats else given.target_id
                    action = Action(
                        action_id=given.verb, payload=Payload(target_id=target), id=secrets.token_hex(8)
                    )
                    session.idle.mark_active()
                    actions.append(session.players.act(seats[given.player_id], action))
                    await session.stored()
                case inputs.Tick():
                    now += 1
                    session.tick()
                    await session.stored()
                    await session.journal._checkpoints.wait_for_write()  # as it would have in a real second
                    if session.game.world.tick == HOUR - GAP_MS // 1000:  # No kill leaves an older one.
                        checkpoint = await sessions.store.read_checkpoint(session.code) or b""
                case _:
                    session.submit(given)

    journal = await session.journal.read()
    usable, world = Checkpoint.of(journal, checkpoint), session.game.world
    assert usable, f"The game ended after {world.tick} s, before the hour was up."
    summary = (
        f"{ruleset.spec.name}: {len(seats)} players, {world.tick} s, {session.journal.seq} inputs, "
        f"{len(actions)} actions; the checkpoint is {world.tick - usable.bookmark.at.tick} s old"
    )
    await sessions.store.close()
    return LongGame(session.code, journal, checkpoint, session.game.save(), actions[0], summary)

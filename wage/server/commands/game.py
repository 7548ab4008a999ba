"""Commands that set a game up, start, pause and end it, and open the next."""

import asyncio
from typing import Literal

from msgspec.structs import replace
from pydantic import Field

from wage.engine import inputs
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.commands.picture_copies import copy_to_session, report_missing
from wage.server.commands.venue import to_local_position
from wage.server.protocol.http_models import Id, Language, LatLng, Options
from wage.server.protocol.replies import Accepted
from wage.server.session.control.new_game import next_game
from wage.server.storage.game_languages import next_ruleset
from wage.server.storage.records import GameFinished, LibraryEntry, Lineup


class SetOptions(BaseCommand):
    """Change some of the game's options, before the start."""

    type: Literal["set_options"]
    options: Options

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.SetOptions(self.options))


class AddBots(BaseCommand):
    """Add bots of one of the ruleset's classes: `count`, or as many as there is room for."""

    type: Literal["add_bots"]
    class_id: Id
    count: int = Field(1, ge=1, le=1_000_000)

    async def run(self, context: CommandContext) -> Accepted:
        count = self.count
        while True:
            try:
                return {**context.submit(inputs.AddBots(self.class_id, count)), "added": count}
            except Refusal as refusal:
                # The server's limit and the class's `maxCount` each refuse with their own room.
                if refusal.code != RefusalCode.TOO_MANY_BOTS or not refusal.details["room"]:
                    raise
                count = refusal.details["room"]


class RemoveBot(BaseCommand):
    """Take one bot out of the game."""

    type: Literal["remove_bot"]
    player_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.RemoveBot(self.player_id))


class Tune(BaseCommand):
    """Set one of a bot class's tunables, for the whole class or for one bot."""

    type: Literal["tune"]
    key: Id
    value: float
    class_id: Id | None = None
    player_id: Id | None = None

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.Tune(self.key, self.value, self.class_id, self.player_id))


class SpawnItems(BaseCommand):
    """Make items: at a position, in a player's hands, or scattered over a zone (by default the play area)."""

    type: Literal["spawn_items"]
    kind: Id
    count: int = Field(1, ge=1, le=1_000_000)
    position: LatLng | None = None
    zone_id: Id | None = None
    player_id: Id | None = None

    async def run(self, context: CommandContext) -> Accepted:
        at = to_local_position(context, self.position.lat, self.position.lng) if self.position else None
        return context.submit(inputs.SpawnItems(self.kind, self.count, at, self.zone_id, self.player_id))


class Start(BaseCommand):
    """Leave the lobby. Refused with `not_ready` and every reason."""

    type: Literal["start"]

    async def run(self, context: CommandContext) -> Accepted:
        context.session.starter.start()
        return context.done()


class Resume(BaseCommand):
    """Let game time run again, after a pause or while the game waits for its phones."""

    type: Literal["resume"]

    async def run(self, context: CommandContext) -> Accepted:
        if context.session.reconnect_wait.is_waiting:
            context.session.reconnect_wait.go_on()
        else:
            context.session.recall.start_or_resume(inputs.Resume())
        return context.done()


class Stop(BaseCommand):
    """Pause the game, or end it with the winners that it would have if time had run out."""

    type: Literal["pause", "end"]

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.Pause() if self.type == "pause" else inputs.End())


class Discard(BaseCommand):
    """Make a game count for nobody, ending it if it is under way; or, with `on` false, count it again."""

    type: Literal["discard"]
    game_number: int | None = Field(None, description="By default, the current game.")
    on: bool = True

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        current = session.journal.game_number
        number = current if self.game_number is None else self.game_number
        if self.on and number == current and session.game.world.status != "ended":
            session.submit(inputs.End())
        if (finished := session.records.get(GameFinished, str(number))) is None:
            raise Refusal(
                RefusalCode.UNKNOWN_GAME, tr("This session has no finished game {number}.", number=number)
            )
        if finished.discarded != self.on:
            session.writer.write(replace(finished, discarded=self.on))
            ordinal, name = number - finished.lobbies_skipped, finished.name
            session.notifier.log(
                tr("The host discarded game {number}, {game}", number=ordinal, game=name)
                if self.on
                else tr("The host restored game {number}, {game}", number=ordinal, game=name)
            )
        return context.done()


class CloseResults(BaseCommand):
    """Make the results final, without the phones that are still to report. Nothing late counts after it."""

    type: Literal["close_results"]

    async def run(self, context: CommandContext) -> Accepted:
        context.session.provisional.close()
        return context.done()


class NextGame(BaseCommand):
    """Open a new lobby with the same code, people and venue. Left out, the ruleset stays the same."""

    type: Literal["next_game"]
    ruleset: Id | None = None
    options: Options = Field(default_factory=dict)
    teams: Literal["keep", "shuffle", "swap"] = "keep"
    language: Language | None = Field(None, description="By default, the present game's if the next has it.")

    async def run(self, context: CommandContext) -> Accepted:
        session, library = context.session, context.rulesets.library
        ruleset, entry, missing, translates = None, None, 0, None
        if self.ruleset:
            ruleset, entry = await asyncio.to_thread(context.rulesets.load, self.ruleset)
            missing = await copy_to_session(ruleset, context.rulesets, session)
        if ruleset or self.language:
            present = session.game.ruleset
            ruleset, is_same = await asyncio.to_thread(next_ruleset, present, ruleset, self.language, library)
            translates = present if is_same else None
        lineup = session.records.get(Lineup)
        session.begin(next_game(session.game, lineup, ruleset, self.options, self.teams, translates))
        if entry:
            session.writer.write(entry)
        elif self.ruleset:
            session.journal.erase(LibraryEntry)
        report_missing(session, missing)
        return context.done()

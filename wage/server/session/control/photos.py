"""Players' photos: storing one and telling the game of it, and who may see it."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wage.engine import Game
from wage.engine.inputs import Act
from wage.engine.state.kept_state import keeper_of
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.control.late_queue import LateQueue
from wage.server.session.control.undo import other_game
from wage.server.session.state.pictures import SessionPictures, photo_file
from wage.server.session.state.subscribers import Subscribers
from wage.server.settings import Limits
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import PhotoTaken


@dataclass(eq=False)
class Photos:
    _journal: JournaledGame
    _runner: InputRunner
    _queue: LateQueue
    _pictures: SessionPictures
    _subscribers: Subscribers
    _limits: Limits
    _arriving_bytes: int = 0

    @contextmanager
    def arriving(self) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts an upload's bytes until the block ends, and refuses too many."""
        own = 0

        def count(size: int) -> None:
            nonlocal own
            if self._arriving_bytes + size > (limit := self._limits.arriving_photo_bytes):
                message = tr("Too many photos are arriving at once. Try again in a moment.")
                raise Refusal(RefusalCode.BUSY, message, limit=limit)
            own += size
            self._arriving_bytes += size

        try:
            yield count
        finally:
            self._arriving_bytes -= own

    async def add(
        self,
        photo_id: str,
        player_id: str,
        zone_id: str,
        encode: Callable[[], Awaitable[bytes]],
        made_ms: int | None = None,
    ) -> None:
        """Does nothing if the game has that photo. `encode` is called only if the game may take it.

        `made_ms` is the `at_ms` at which it was taken, if it has waited on the phone.
        """
        journal, game_number = self._journal, self._journal.game_number
        if photo_id in journal.game.world.photos:
            return
        late = None if made_ms is None else journal.game.late_photo_act(player_id, zone_id, photo_id)
        if late is None:
            journal.game.photo_act(player_id, zone_id, photo_id)
        await self._pictures.check_room(for_photo=True)
        # The file is stored first, so that the host's queue never names one that a crash has lost.
        is_new = await self._pictures.write(photo_file(photo_id), await encode())
        await self._queue.caught_up()
        try:
            if journal.game_number != game_number:
                raise other_game()
            if late and made_ms is not None and photo_id not in journal.game.world.photos:
                self._submit_late(late, made_ms)
            if photo_id not in journal.game.world.photos:  # A resend may have overtaken this request.
                self._runner.submit(journal.game.photo_act(player_id, zone_id, photo_id))
        except Refusal:
            if is_new:
                await self._pictures.delete(photo_file(photo_id))
            raise
        self._subscribers.refresh_all()

    def _submit_late(self, act: Act, made_ms: int) -> None:
        try:
            self._runner.submit_late(act, made_ms)
        except Refusal as refusal:
            # If live fixes have overtaken it, it can only be judged by where its player is now.
            if refusal.code != RefusalCode.NO_POSITION:
                raise

    def may_see(self, player_id: str, photo_id: str) -> bool:
        """Whether it is their own or their team's, in the present game."""
        game = self._journal.game
        photo, player = game.world.photos.get(photo_id), game.player(player_id)
        return bool(photo and player and (photo.player_id == player_id or photo.keeper == keeper_of(player)))

    def of_all_games(self) -> list[PhotoTaken]:
        journal = self._journal
        return [*journal.records.all(PhotoTaken), *photos_taken(journal.game, journal.game_number)]


def photos_taken(game: Game, game_number: int) -> list[PhotoTaken]:
    teams = game.world.teams
    return [
        PhotoTaken(
            photo.id,
            game_number,
            teams[photo.team_id].name if photo.team_id in teams else photo.player_name,
            photo.zone_name,
            photo.status,
        )
        for photo in game.world.photos.values()
    ]

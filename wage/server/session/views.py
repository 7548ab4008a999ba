"""All that a player or the GM may know: the engine's views, and what the session adds to them."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from wage.engine import GM
from wage.server.common.keep_until import in_iso
from wage.server.common.watchdog import GcPaused, Overrun
from wage.server.protocol.refusals import too_demanding
from wage.server.protocol.sender import Message
from wage.server.session.standings import evening_of
from wage.server.storage.records import Companions, GameFinished

if TYPE_CHECKING:
    from wage.server.session.session import Session

T = TypeVar("T")


class Views:
    """Each is for a player's id, or with None for the GM."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._made_from: tuple[object, object] = None, None
        self._roster: list[Message] = []
        self._evening: Message | None = None
        self._edition = object()
        self._overran: dict[bool, object] = {}

    def watched(self, look: Callable[[], T], *, as_player: bool) -> T:
        """Raises a `Refusal` if it takes too long, and then at once for its like until the game moves on."""
        table = self._session.table
        if self._overran and self._overran.get(as_player) == self._moment():
            raise too_demanding()
        with GcPaused(), suppress(Overrun), table.watch.over(routine=as_player):
            return look()
        self._session.mishaps.pause_for_overrun(f"what {'phones' if as_player else 'consoles'} are shown")
        self._overran[as_player] = self._moment()
        raise too_demanding()

    def edition(self) -> object:
        """The same object for as long as the roster, the evening and the house rules stay as they are."""
        self._catch_up()
        return self._edition

    def overview(self, player_id: str | None) -> Message:
        return {
            "setup": self.setup(player_id),
            "roster": self.roster(player_id),
            "world": self.world(player_id),
        }

    def setup(self, player_id: str | None) -> Message:
        session = self._session
        setup = session.game.setup(player_id or GM)
        setup = {**setup, "code": session.code, "gameNumber": session.table.game_number}
        if player_id:
            return {**setup, "teamChoice": setup["teamChoice"] and session.house.team_choice}
        return {**setup, "joinUrl": session.join_url}

    def world(self, player_id: str | None) -> Message:
        session = self._session
        if player_id:
            game = session.game
            world, displays = game.view(player_id), game.displays(player_id, forgiving=True)
            return session.recall.for_player(world | displays if displays else world)
        world, timeline = session.game.view(GM, session.table.at_ms), session.table.recorder.timeline
        masks = {"undone": sorted(timeline.undone), "skipped": sorted(timeline.skipped)}
        return session.recall.for_gm(world | session.game.displays(GM, forgiving=True) | masks)

    def roster(self, player_id: str | None) -> list[Message]:
        self._catch_up()
        if player_id:
            return self._roster
        return [entry if entry["isBot"] else entry | self._phone_of(entry["id"]) for entry in self._roster]

    def evening(self) -> Message | None:
        self._catch_up()
        return self._evening

    def group(self) -> Message:
        """For the GM alone."""
        house, door, settings = self._session.house, self._session.door, self._session.settings
        return {
            "admission": door.admission,
            "admissionIsSet": house.admission is not None,
            "teamChoice": house.team_choice,
            "waiting": [
                {"id": one.id, "name": one.name, "companions": one.companions} for one in door.waiting
            ],
            "keepUntil": in_iso(house.keep_until),
            "keeping": {
                "journal": settings.journaled,
                "keepDays": settings.finished_days,
                "idleMinutes": settings.limits.idle_seconds / 60,
            },
            "waitingForPhones": self._session.reunion.progress(),
            "canSave": self._session.table.writable,
        }

    def _moment(self) -> object:
        table, world = self._session.table, self._session.game.world
        return table.game_number, world.tick, world.status, table.game.play.roster_edition

    def _phone_of(self, player_id: str) -> Message:
        seat = self._session.phones.seats.get(player_id)
        online = {"online": self._session.audience.is_online(player_id)}
        status = seat.tracker.status if seat and seat.tracker else None
        return {**online, "tracker": status} if status else online

    def _catch_up(self) -> None:
        """What every phone gets alike stays the same object until it changes, so it is quick to compare."""
        entries, notebook = self._session.game.roster(), self._session.notebook
        if self._made_from[0] is entries and self._made_from[1] is notebook.edition:
            return
        self._made_from, self._edition = (entries, notebook.edition), object()
        sharing = {note.player_id: {"companions": note.names} for note in notebook.all(Companions)}
        if (roster := [entry | sharing.get(entry["id"], {}) for entry in entries]) != self._roster:
            self._roster = roster
        games = notebook.all(GameFinished)
        evening = evening_of(games, {entry["id"]: entry["name"] for entry in entries}) if games else None
        if evening != self._evening:
            self._evening = evening

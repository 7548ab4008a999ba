"""One phone or console, and what it has yet to be told."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wage.engine import GM
from wage.engine.mechanics import roster
from wage.server.protocol.delta import Changes
from wage.server.protocol.sender import Message, Sender
from wage.server.session.seat import Seat
from wage.server.session.standings import evening_of

if TYPE_CHECKING:
    from wage.server.session.session import Session


class Subscriber:
    """A phone, or without a seat a console."""

    def __init__(self, session: "Session", line: Sender, seat: Seat | None, tracker_token: str = "") -> None:
        self.line = line
        self.seat = seat
        self.tracker_token = tracker_token
        self.welcomed = False
        self._session = session
        self._player_id = seat.player_id if seat else None
        self._watched_id: str | None = None
        self._told: dict[str, object] = {}
        self._setups: dict[str | None, tuple[Message, object]] = {}
        self._edition: object = None
        self._world: Message | None = None
        """The last snapshot that was sent, if the next may be sent as changes."""

    @property
    def sees_as_player(self) -> bool:
        return bool(self._player_id or self._watched_id)

    def see_as(self, player_id: str | None) -> None:
        if player_id is not None:
            roster.known(self._session.game.play, player_id)
            self._setups.pop(player_id, None)
        self._setups.pop(self._watched_id or "", None)
        self._watched_id = player_id

    def start_afresh(self) -> None:
        """The latest news was lost with its commit, and may have been true all the same."""
        self._told, self._edition, self._world = {}, None, None

    def first_sight(self, identity: Message) -> list[Message]:
        """A `welcome`, and what follows it."""
        session, player_id = self._session, self._player_id
        sight = session.views.overview(player_id)
        self._told = {"roster": sight["roster"]}
        self._edition, self._world = None, sight["world"] if self.line.takes_changes else None
        self._setup_changed(player_id)
        calls = {} if player_id else {"answered": session.alerts.answered()}
        return [
            {"type": "welcome", **identity, **sight, **calls},
            session.chat.history(player_id),
            *self._group_news(),
            *self._tracker_news(),
            *(session.alerts.for_phone(player_id) if player_id else session.alerts.for_console()),
        ]

    def news(self, edition: object, changes: Changes) -> Iterator[Message | list[object]]:
        """Whatever has changed, and then a snapshot."""
        views, game, seat = self._session.views, self._session.game, self.seat
        if seat and not game.player(seat.player_id):
            return
        is_current = (
            edition is self._edition
            and seat is not None
            and seat.tracker is None
            and self._setups[seat.player_id][0] is game.setup(seat.player_id)
        )
        if not is_current:
            self._edition = edition
            yield from self._slow_news()
        if not self.line.keeps_up():
            return
        before, world = self._world, views.world(self._player_id)
        if self.line.takes_changes:
            self._world = world
        yield {"type": "world", "world": world} if before is None else changes.between(before, world)
        if (watched := self._watched_id) and game.player(watched):
            setup = {"setup": views.setup(watched)} if self._setup_changed(watched) else {}
            yield {"type": "seen_by", "playerId": watched, **setup, "world": views.world(watched)}

    def _slow_news(self) -> Iterator[Message]:
        views = self._session.views
        if self._setup_changed(self._player_id):
            yield {"type": "setup", "setup": views.setup(self._player_id)}
        yield from self._if_changed("roster", views.roster(self._player_id))
        yield from self._group_news()
        yield from self._tracker_news()

    def _group_news(self) -> Iterator[Message]:
        # The only finished game may have been reopened.
        evening = self._session.views.evening() or (self._told.get("evening") and evening_of([], {}))
        yield from self._if_changed("evening", evening)
        if self.seat is None:
            yield from self._if_changed("group", self._session.views.group())

    def _tracker_news(self) -> Iterator[Message]:
        if self.seat and self.seat.tracker:
            yield from self._if_changed("tracker_status", self.seat.tracker.status, "status")

    def _if_changed(self, type: str, now: object, field: str | None = None) -> Iterator[Message]:
        told, self._told[type] = self._told.get(type), now
        if now is not None and now is not told and now != told:
            yield {"type": type, field or type: now}

    def _setup_changed(self, player_id: str | None) -> bool:
        session, told = self._session, self._setups.get(player_id)
        setup, additions = session.game.setup(player_id or GM), (session.house.team_choice, session.base_url)
        self._setups[player_id] = setup, additions
        return told is None or told[0] is not setup or told[1] != additions

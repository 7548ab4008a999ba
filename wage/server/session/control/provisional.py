"""Results that are provisional, because phones that were out of contact at the end are still to report."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import GameFinished

IN_CONTACT_MS = 6000
"""A page pings every 4 seconds, so one that has been quiet for longer may have something waiting."""


@dataclass(eq=False)
class ProvisionalResults:
    """The state is the `awaited` and `closed` of the game's `GameFinished` record."""

    _journal: JournaledGame
    _writer: RecordWriter
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier

    @property
    def are_closed(self) -> bool:
        return (finished := self._finished) is not None and finished.closed

    @property
    def awaited_names(self) -> list[str]:
        finished = self._finished
        if finished is None or not finished.is_provisional:
            return []
        return [finished.people.get(id, id) for id in finished.awaited]

    def out_of_contact(self) -> list[str]:
        """For a game that has just ended: the players of whose last moments it may not know."""
        since = self._journal.game_number, self._journal.game.world.at_ms - IN_CONTACT_MS
        return [
            seat.player_id
            for seat in self._seats.values()
            if self._may_report(seat.player_id) and (seat.has_backlog or seat.reported_at < since)
        ]

    def heard_from(self, seat: Seat, *, has_backlog: bool | None) -> None:
        """A phone has said whether it has something waiting. With None, what its page last said stands."""
        if not self._journal.game.has_late_play:
            return
        seat.reported_at = self._journal.game_number, self._journal.at_ms
        if has_backlog is not None:
            seat.has_backlog = has_backlog
        self._set_awaited(seat.player_id, seat.has_backlog and self._may_report(seat.player_id))

    def forget(self, player_id: str) -> None:
        self._set_awaited(player_id, False)

    def forget_finished(self) -> None:
        """A tracker's backlog, or a teammate's answer, can finish a player whose page never reports."""
        for player_id in finished.awaited if (finished := self._finished) else ():
            if not self._may_report(player_id):
                self.forget(player_id)

    def close(self) -> None:
        """Make the results final. Doing so twice is no error, since two hosts may."""
        if (finished := self._finished) is None:
            raise Refusal(RefusalCode.NOT_ENDED, tr("End the game before closing its results."))
        if not finished.closed:
            without = ", ".join(self.awaited_names)
            self._writer.write(replace(finished, awaited=[], closed=True))
            self._notifier.log(
                tr("The host closed the results, without {players}", players=without)
                if without
                else tr("The host closed the results")
            )

    def closed_for_next_game(self) -> list[GameFinished]:
        """The record that makes this game's results final, if they are not."""
        finished = self._finished
        return [replace(finished, awaited=[], closed=True)] if finished and finished.awaited else []

    @property
    def _finished(self) -> GameFinished | None:
        if self._journal.game.world.status != "ended":
            return None
        return self._journal.records.get(GameFinished, str(self._journal.game_number))

    def _may_report(self, player_id: str) -> bool:
        game = self._journal.game
        player, world = game.player(player_id), game.world
        played = player_id in world.sides and player_id not in world.absent
        return game.has_late_play and played and player is not None and not player.finished

    def _set_awaited(self, player_id: str, is_awaited: bool) -> None:
        finished = self._finished
        if finished is None or finished.closed or (player_id in finished.awaited) == is_awaited:
            return
        if self._writer.is_open:  # Otherwise the phone's next ping tries again.
            others = [id for id in finished.awaited if id != player_id]
            self._journal.write(replace(finished, awaited=[*others, player_id] if is_awaited else others))
            if not (others or is_awaited):
                self._notifier.log(tr("Every phone has reported, so the results are final"))
            self._subscribers.refresh_consoles()

"""Turning what a phone made earlier into late inputs: its queue, and live messages that were held up."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wage.geo import XY, Frame
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.messages import Action, Late, LateAction, Location, Position
from wage.server.protocol.outgoing import LateAckMessage, Message, RefusedAction, error_message
from wage.server.protocol.refusals import storage_unavailable
from wage.server.session.control.late_queue import LateQueue
from wage.server.session.control.players import Players
from wage.server.session.control.positions import Positions
from wage.server.session.control.provisional import ProvisionalResults
from wage.server.session.control.undo import other_game
from wage.server.session.state.seats import Seat
from wage.server.session.state.subscribers import Subscribers
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox

LATE_MS = 2000
"""A live message that has waited longer than this counts as a late one."""

SAME_FIX_MS = 5000
"""A fix that is sent again gets a new age, which may put it this far from where it was first timed."""

Send = Callable[[Message], object]


@dataclass(eq=False)
class LateInputs:
    """Times named `made_ms` are by the journal's clock."""

    _journal: JournaledGame
    _outbox: Outbox
    _queue: LateQueue
    _positions: Positions
    _players: Players
    _provisional: ProvisionalResults
    _subscribers: Subscribers
    _settings: Settings

    def must_queue(self, seat: Seat, *, is_stalled: bool) -> bool:
        """Whether a live fix or action is for `add_fix` or `add_action`, as it cannot count as made now."""
        game = self._journal.game
        if not game.has_late_play or game.world.status == "lobby":
            return False
        return is_stalled or not self._queue.is_clear_for(seat.player_id)

    def add_fix(self, seat: Seat, fix: Location, delay_ms: int) -> None:
        self._positions.mark_heard(seat)
        made_ms = self._journal.at_ms - delay_ms
        self._queue.add(seat.player_id, self._held_fix(seat, fix, made_ms, self._journal.game_number))

    def add_action(self, seat: Seat, action: Action, delay_ms: int, send: Send) -> None:
        made_ms, number = self._journal.at_ms - delay_ms, self._journal.game_number
        self._queue.add(seat.player_id, self._held_action(seat, action, made_ms, number, send))

    def add_batch(self, seat: Seat, batch: Late, delay_ms: int, send: Send) -> None:
        """It is answered once all of it is stored."""
        if not self._journal.writable:
            raise storage_unavailable()
        seat.rate_limits.late_batches.spend(self._settings.clock(), "batches")
        if batch.entries or batch.more:
            self._provisional.heard_from(seat, has_backlog=True)
            if seat.tracker:  # A tracker's live fixes must not cut into the page's track.
                seat.tracker.page_at = self._settings.clock()
        steps = self._batch(seat, batch, self._journal.at_ms - delay_ms, self._journal.game_number, send)
        self._queue.add(seat.player_id, steps, len(batch.entries) or 1)

    def note_contact(self, seat: Seat, *, has_backlog: bool | None) -> None:
        """A message has come on time. It shows that nothing is waiting only if the server has none either."""
        if self._journal.game.has_late_play and (has_backlog or self._queue.is_clear_for(seat.player_id)):
            self._provisional.heard_from(seat, has_backlog=has_backlog)

    def add_track(self, seat: Seat, fixes: Sequence[tuple[int, Position]]) -> None:
        """A tracker app's fixes, each with its `made_ms`."""
        steps = self._track(seat, fixes, self._journal.game_number)
        self._queue.add(seat.player_id, steps, len(fixes))

    def _track(self, seat: Seat, fixes: Sequence[tuple[int, Position]], game_number: int) -> Iterator[None]:
        for made_ms, position in fixes:
            if game_number == self._journal.game_number:
                self._positions.locate_late(seat, position, made_ms)
            yield

    def _held_fix(self, seat: Seat, fix: Location, made_ms: int, game_number: int) -> Iterator[None]:
        if game_number == self._journal.game_number:
            if (waited_ms := self._journal.at_ms - made_ms) > LATE_MS:
                self._positions.locate_late(seat, fix.position, made_ms - fix.age_ms)
            else:
                with suppress(Refusal):
                    self._positions.from_page(seat, fix.position, fix.age_ms + waited_ms)
        yield

    def _held_action(
        self, seat: Seat, action: Action, made_ms: int, game_number: int, send: Send
    ) -> Iterator[None]:
        try:
            if game_number != self._journal.game_number:
                raise other_game()
            seq = self._act_as_of(seat, action, made_ms)
        except Refusal as refusal:
            self._outbox.post_regardless(partial(send, error_message(refusal, action.id)))
        else:
            self._outbox.post(
                None if action.id is None else partial(send, {"type": "ack", "id": action.id, "seq": seq}),
                otherwise=partial(send, error_message(storage_unavailable(), action.id)),
            )
        yield

    def _act_as_of(self, seat: Seat, action: Action, made_ms: int) -> int:
        waited_ms = self._journal.at_ms - made_ms
        if action.id is not None and (seq := seat.seq_of(action.id)) is not None:
            return seq
        if waited_ms > LATE_MS and self._journal.game.takes_late(action.action_id):
            if action.position:
                self._positions.locate_late(seat, action.position, made_ms - action.age_ms)
            try:
                return self._players.act_late(seat, action, made_ms)
            except Refusal as refusal:
                # Live fixes have overtaken it, so it can only be judged by where they are now.
                if refusal.code != RefusalCode.NO_POSITION:
                    raise
        return self._players.act(seat, action, waited_ms)

    def _batch(self, seat: Seat, batch: Late, sent_ms: int, game_number: int, send: Send) -> Iterator[None]:
        journal, failures = self._journal, self._journal.failures
        lost = partial(send, error_message(storage_unavailable(), batch.id))
        refused: list[RefusedAction] = []
        resent = self._count_resent(seat, batch, sent_ms)
        for index, entry in enumerate(batch.entries):
            made_ms = sent_ms - entry.age_ms
            is_this_game = batch.game_number == game_number == journal.game_number
            if entry.position and is_this_game and index >= resent:
                self._positions.locate_late(seat, entry.position, made_ms, batch.doubt_ms)
            if entry.action and (refusal := self._refusal_of(seat, entry.action, made_ms, is_this_game)):
                refused.append(
                    {"id": entry.action.id, "code": refusal.code, "message": refusal.translatable_message}
                )
            yield
            if journal.failures != failures:
                self._outbox.post_regardless(lost)
                return
        if batch.entries and journal.game.has_late_play:
            self._players.remember(seat, _batch_key(batch), journal.seq)
        self._provisional.heard_from(seat, has_backlog=batch.more)
        ack: LateAckMessage = {"type": "late_ack", "id": batch.id, "refused": refused}
        if wait := seat.rate_limits.late_batches.seconds_until_next(self._settings.clock()):
            ack["waitMs"] = round(wait * 1000) + 1
        self._subscribers.refresh_players(seat.player_id)
        self._outbox.post(partial(send, ack), otherwise=lost)

    def _refusal_of(self, seat: Seat, action: LateAction, made_ms: int, is_this_game: bool) -> Refusal | None:
        if seat.seq_of(action.id) is None:
            if not is_this_game:
                return other_game()
            try:
                self._players.act_late(seat, action, made_ms)
            except Refusal as refusal:
                return refusal.with_traceback(None)
        if self._players.was_wrong_answer(seat, action.id):
            return Refusal(RefusalCode.WRONG_ANSWER, tr("That is not the answer, and it used up an attempt."))
        return None

    def _count_resent(self, seat: Seat, batch: Late, sent_ms: int) -> int:
        """How many of the first entries have arrived before, live or in a batch that got no answer.

        They end with the last fix that the game has, so this needs no record and holds after a restart.
        """
        if seat.seq_of(_batch_key(batch)) is not None:
            return len(batch.entries)
        game = self._journal.game
        player, frame = game.player(seat.player_id), game.frame
        if player is None or frame is None:
            return 0
        count = 0
        for known in player.last_fixes:
            matches = [
                (abs(sent_ms - entry.age_ms - known.at_ms), index)
                for index, entry in enumerate(batch.entries, 1)
                if entry.position and _is_at(frame, entry.position, known.position)
            ]
            if matches and (nearest := min(matches))[0] <= SAME_FIX_MS + batch.doubt_ms:
                count = max(count, nearest[1])
        return count


def _is_at(frame: Frame, position: Position, known: XY) -> bool:
    """The game keeps a position to the centimetre."""
    return math.dist(frame.to_local(position.lat, position.lng), known) < 0.02


def _batch_key(batch: Late) -> str:
    """Its id among those of actions. A batch that has grown since it was first sent is another batch."""
    return f"late:{batch.game_number}:{len(batch.entries)}:{batch.id}"

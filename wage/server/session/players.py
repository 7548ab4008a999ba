"""The people in a session, and what their phones do, turned into the game's inputs."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wage.engine import inputs
from wage.geo import Frame
from wage.refusal import Refusal, RefusalCode
from wage.server.common.input_limits import check_input
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.protocol.messages import Action, Payload, Position
from wage.server.session import teams
from wage.server.session.companions import checked_companions
from wage.server.session.seat import Seat
from wage.server.session.trackers import Tracker
from wage.server.storage.durable_state import DurableState
from wage.server.storage.records import ActionApplied, Applicant, Companions, Handover, Seated, TrackerToken

if TYPE_CHECKING:
    from wage.server.session.session import Session


class Players:
    def __init__(self, session: "Session") -> None:
        self.seats: dict[str, Seat] = {}
        self.seats_given = 0
        self._session = session
        self._clock = session.settings.clock
        self._limits = session.settings.limits

    def seat(self, player_id: str) -> Seat:
        if player_id in self.seats and self._session.game.player(player_id):
            return self.seats[player_id]
        raise Refusal(RefusalCode.UNKNOWN_PLAYER, "There is no such person in this game.", playerId=player_id)

    def playing(self) -> list[Seat]:
        """The seats, less any whose leaving is yet to be stored."""
        return [seat for seat in self.seats.values() if self._session.game.player(seat.player_id)]

    def as_noted(self, seated: Seated) -> Seated:
        """The note, brought up to date with what its phone has sent and been sent."""
        seat = self.seats[seated.player_id]
        return replace(seated, events=seat.last_event, action_ids=seat.action_ids())

    def resume(self, memory: DurableState) -> None:
        """Seat everyone again, each where the game last heard that they were."""
        session, frame, now = self._session, self._session.game.frame, self._clock()
        self.seats_given = memory.seats_given
        for seated in session.notebook.all(Seated):
            seat = self.seats[seated.player_id] = Seat(seated.player_id, now, self._limits)
            seat.resume(memory.phones[seat.player_id])
            if tracked := session.notebook.get(TrackerToken, seat.player_id):
                seat.tracker = Tracker(session, seat, tracked)
            if frame and (fix := session.game.world.players[seat.player_id].fixes.latest):
                position = Position(*frame.to_earth(*fix.position), fix.accuracy or None)
                seat.locate(position, now - (session.table.at_ms - fix.at_ms) / 1000, off_record=False)

    def give_seat(self, applicant: Applicant) -> tuple[Seat, str]:
        """Make a player of them. Returns their seat and their token."""
        session, player_id, token = self._session, f"p{self.seats_given + 1}", new_secret()
        team_id = applicant.team_id if self._may_choose_teams else None
        if team_id not in session.game.world.teams and session.notebook.get(Applicant, applicant.id):
            team_id = None  # The game has changed while they waited.
        join = inputs.Join(player_id, applicant.name, team_id, invited=applicant.invited)
        check_input(session.game, join, self._limits)
        session.submit(join)
        self.seats_given += 1
        seat = self.seats[player_id] = Seat(player_id, self._clock(), self._limits)
        seated = Seated(
            player_id, token_hash_of(token), applicant.invited, join_id_hash=applicant.join_id_hash
        )
        session.table.note(replace(seated, chat_after=session.chat.last_number))
        if applicant.companions:
            session.table.note(Companions(player_id, applicant.companions))
        return seat, token

    def hear(self, seat: Seat) -> None:
        """The phone is alive."""
        seat.heard_at = self._clock()
        player = self._session.game.player(seat.player_id)
        if player and player.stale:
            with suppress(Refusal):  # Its next message tries again.
                self._session.submit(inputs.Presence(seat.player_id, stale=False))

    def mark_the_silent(self) -> None:
        game = self._session.game
        long_ago = self._clock() - game.stale_ms / 1000
        for seat in [seat for seat in self.seats.values() if seat.heard_at <= long_ago]:
            if (player := game.player(seat.player_id)) and not player.stale:
                self._session.submit(inputs.Presence(seat.player_id, stale=True))

    @property
    def are_located(self) -> bool:
        """After the end no position is kept, unless there is a recall."""
        return self._session.game.world.status != "ended" or self._session.recall.meeting is not None

    def locate_by_page(self, seat: Seat, position: Position) -> None:
        if seat.tracker is None or seat.tracker.gives_way_to(position):
            self.locate(seat, position, stirs=True)
        else:
            self.hear(seat)

    def locate(self, seat: Seat, position: Position, *, stirs: bool) -> None:
        session, game = self._session, self._session.game
        is_recalled = session.recall.meeting is not None
        if game.world.status == "ended" and not is_recalled:
            self.hear(seat)
            return
        seat.heard_at = self._clock()
        seat.locate(position, seat.heard_at, off_record=is_recalled)
        if seat.has_walked() and stirs:
            session.stir()
        if is_recalled:
            self.hear(seat)
        elif (frame := game.frame) is None:
            session.submit(inputs.Anchor(position.lat, position.lng))  # Everyone's fix follows an anchor.
        else:
            session.submit(_fix(frame, seat.player_id, position))

    def locate_everyone(self, *, recent_only: bool = False) -> None:
        """Give a new frame, or a new game, the positions that it does not have."""
        for seat in self.playing():
            if not seat.off_record and (not recent_only or self._is_recent(seat)):
                with suppress(Refusal):  # The phone's next fix does as well.
                    for fix in self._fixes([seat]):
                        self._session.submit(fix)
        self.mark_the_silent()

    def latest_fixes(self) -> list[inputs.Input]:
        """Where those are whom the game has lost track of during a recall."""
        return self._fixes([seat for seat in self.playing() if seat.off_record and self._is_recent(seat)])

    def act(self, seat: Seat, action: Action) -> int:
        """Returns the `seq` to acknowledge it with. Sent again with the same id, it is not applied again."""
        session, given = self._session, action.payload or Payload()
        if action.id is not None and (seq := seat.seq_of(action.id)) is not None:
            return seq
        seq = session.submit(
            inputs.Act(
                seat.player_id, action.action_id, given.target_id, given.claim_id, given.answer, given.params
            )
        )
        if action.id is not None:
            seat.remember_action(action.id, session.table.game_number, seq)
            session.table.record(ActionApplied(seat.player_id, action.id, seq))
        session.audience.refresh_players(seat.player_id, given.target_id)
        return seq

    def choose_team(self, seat: Seat, team_id: str) -> None:
        session = self._session
        if session.game.world.status != "lobby":
            raise Refusal(
                RefusalCode.ALREADY_STARTED, "Teams are chosen before the start. Ask the host to move you."
            )
        if not self._may_choose_teams:
            raise Refusal(RefusalCode.NO_TEAM_CHOICE, "Players do not choose their teams in this game.")
        session.submit(inputs.Assign([seat.player_id], team_id))
        session.audience.refresh_players(seat.player_id)

    def set_companions(self, seat: Seat, typed: list[str]) -> None:
        player_id = self.seat(seat.player_id).player_id
        if names := checked_companions(typed, self._limits.companions):
            self._session.note(Companions(player_id, names))
        else:
            self._session.erase(Companions, player_id)
        self._session.audience.refresh_players(player_id)

    def send_off(self, seat: Seat, reason: str, message: str) -> None:
        """Take a player out for good. Their token stops working."""
        session = self._session
        session.submit(inputs.Leave(seat.player_id))
        for kind in (Seated, Companions, Handover, TrackerToken):
            session.erase(kind, seat.player_id)
        session.outbox.post(partial(self._see_out, seat, reason, message))
        session.audience.refresh(*session.audience)

    def fall_back(self) -> None:
        """The game has gone back to what is stored, so forget the joins and actions that were not."""
        table = self._session.table
        self.seats = {seat.player_id: seat for seat in self.playing()}
        for seat in self.seats.values():
            seat.forget_actions_after(table.game_number, table.seq)

    @property
    def _may_choose_teams(self) -> bool:
        return self._session.house.team_choice and teams.are_open(self._session.game)

    def _see_out(self, seat: Seat, reason: str, message: str) -> None:
        del self.seats[seat.player_id]
        self._session.audience.dismiss(seat, reason, message)

    def _is_recent(self, seat: Seat) -> bool:
        return self._clock() - seat.located_at < self._session.game.stale_ms / 1000

    def _fixes(self, seats: list[Seat]) -> list[inputs.Input]:
        frame = self._session.game.frame
        return [_fix(frame, seat.player_id, seat.position) for seat in seats if frame and seat.position]


def _fix(frame: Frame, player_id: str, at: Position) -> inputs.Fix:
    return inputs.Fix(
        player_id, *frame.to_local(at.lat, at.lng), at.accuracy_meters or 0.0, at.heading_degrees
    )

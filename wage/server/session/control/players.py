"""People joining, acting, choosing a team and leaving, turned into the game's inputs."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.i18n import tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.server.common.input_limits import check_input
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.protocol.messages import Action, LateAction, MessageId, Payload, Spot
from wage.server.protocol.outgoing import Goodbye
from wage.server.session.control.companions import checked_companions
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.control.positions import Positions
from wage.server.session.control.provisional import ProvisionalResults
from wage.server.session.control.roll_call import RollCall
from wage.server.session.messaging.chat import last_message_number
from wage.server.session.state import class_list
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Limits
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import (
    ActionApplied,
    Applicant,
    Companions,
    Handover,
    PersonalLink,
    PushSubscription,
    RollCallMark,
    Seated,
    TrackerToken,
)


@dataclass(eq=False)
class Players:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _runner: InputRunner
    _seats: Seats
    _positions: Positions
    _roll_call: RollCall
    _provisional: ProvisionalResults
    _subscribers: Subscribers
    _limits: Limits
    host_limit: int | None = None
    """The most players that the operator allows the session's named host."""

    def add(self, applicant: Applicant) -> tuple[Seat, str]:
        """Make a player of them. Returns their seat and their token.

        If the game cannot be shown to them, they are refused, and nothing of them is kept.
        """
        journal, player_id, token = self._journal, self._seats.next_player_id, new_secret()
        team_id = applicant.team_id if self._may_choose_teams else None
        if team_id not in journal.game.world.teams and journal.records.get(Applicant, applicant.id):
            team_id = None  # The game has changed while they waited.
        if self._is_secret(team_id):
            team_id = None
        team_id = class_list.team_of(journal.game, journal.records, applicant.name) or team_id
        join = inputs.Join(player_id, applicant.name, team_id, invited=applicant.invited)
        check_input(journal.game, join, self._limits)
        if (limit := self.host_limit) is not None and len(self._seats) >= limit:
            message = trn(
                "This game is full: its host can have {count} player in each.",
                "This game is full: its host can have {count} players in each.",
                limit,
            )
            raise Refusal(RefusalCode.SESSION_FULL, message, maxPlayers=limit)
        self._runner.submit(join, verify=partial(_draw_first_screen, player_id))
        seat = self._seats.add()
        seated = Seated(
            player_id, token_hash_of(token), applicant.invited, join_id_hash=applicant.join_id_hash
        )
        journal.write(
            replace(seated, chat_after=last_message_number(journal.records), joined_as=applicant.name)
        )
        if applicant.companions:
            journal.write(Companions(player_id, applicant.companions))
        return seat, token

    def act(self, seat: Seat, action: Action, delay_ms: int = 0) -> int:
        """Returns the `seq` to acknowledge it with. Sent again with the same id, it is not applied again.

        `delay_ms` is how long it was held up on the network.
        """
        if action.id is not None and (seq := seat.seq_of(action.id)) is not None:
            self._refuse_wrong_code(seat, action, self.was_wrong_answer(seat, action.id))
            return seq
        if delay_ms > self._limits.press_seconds * 1000 and self._is_judged_by_range(action.action_id):
            message = tr("That was held up on the network, and came too late to count. Press again.")
            raise Refusal(RefusalCode.TOO_LATE, message, delayMs=delay_ms)
        if action.position:
            self._positions.from_page(seat, action.position, action.age_ms + delay_ms)
        seq = self._runner.submit(act := _as_input(self._journal.game, seat, action))
        self._remember_action(seat, action, seq)
        self._subscribers.refresh_players(seat.player_id, act.target_id)
        self._refuse_wrong_code(seat, action, self._journal.game.world.answered_wrongly)
        return seq

    def act_late(self, seat: Seat, action: Action | LateAction, made_ms: int) -> int:
        """As `act`, for one that was made at that `at_ms` and has not been applied."""
        seq = self._runner.submit_late(_as_input(self._journal.game, seat, action), made_ms)
        self._remember_action(seat, action, seq)
        self._subscribers.refresh_players(seat.player_id)
        return seq

    def remember(self, seat: Seat, id: MessageId | None, seq: int) -> None:
        """Note that the message with this id has been applied."""
        if id is not None:
            seat.remember_action(id, self._journal.game_number, seq)
            self._journal.append(ActionApplied(seat.player_id, id, seq))

    def was_wrong_answer(self, seat: Seat, action_id: MessageId) -> bool:
        """Whether that action was applied as a wrong answer, which used up an attempt."""
        return seat.seq_of(_wrong_answer_key(action_id)) is not None

    def _refuse_wrong_code(self, seat: Seat, action: Action, is_wrong: bool) -> None:
        """The game has taken the action, to count the guess. To the phone it is a refusal."""
        game = self._journal.game
        if is_wrong and (inspector := Inspector(game)).is_by_code(action.action_id):
            raise inspector.wrong_code(game.require_player(seat.player_id))

    def _remember_action(self, seat: Seat, action: Action | LateAction, seq: int) -> None:
        game, id = self._journal.game, action.id
        may_be_asked = game.has_late_play or Inspector(game).is_by_code(action.action_id)
        self.remember(seat, id, seq)
        if id is not None and may_be_asked and game.world.answered_wrongly:
            self.remember(seat, _wrong_answer_key(id), seq)

    def choose_team(self, seat: Seat, team_id: str) -> None:
        if self._journal.game.world.status != "lobby":
            message = tr("Teams are chosen before the start. Ask the host to move you.")
            raise Refusal(RefusalCode.ALREADY_STARTED, message)
        if not self._may_choose_teams:
            raise Refusal(RefusalCode.NO_TEAM_CHOICE, tr("Players do not choose their teams in this game."))
        if self._is_secret(team_id):
            raise Refusal(RefusalCode.NO_TEAM_CHOICE, tr("That team is secret, so nobody chooses it."))
        self._runner.submit(inputs.Assign([seat.player_id], team_id))
        self._subscribers.refresh_players(seat.player_id)

    def set_companions(self, seat: Seat, typed: list[str]) -> None:
        player_id = self._seats.require(seat.player_id).player_id
        if names := checked_companions(typed, self._limits.companions):
            self._writer.write(Companions(player_id, names))
        else:
            self._journal.erase(Companions, player_id)
        self._subscribers.refresh_players(player_id)

    def remove(self, seat: Seat, reason: Goodbye, message: str) -> None:
        """Take a player out for good. Their token stops working."""
        departed = self._roll_call.departure_of(seat, by_host=reason == "kicked")
        self._runner.submit(inputs.Leave(seat.player_id))
        self._provisional.forget(seat.player_id)
        if departed:
            self._roll_call.note_departure(departed)
        for kind in (
            Seated,
            Companions,
            Handover,
            PersonalLink,
            TrackerToken,
            PushSubscription,
            RollCallMark,
        ):
            self._journal.erase(kind, seat.player_id)
        self._outbox.post(partial(self._finish_removal, seat, reason, message))
        self._subscribers.refresh_all()

    @property
    def _may_choose_teams(self) -> bool:
        return self._journal.session_settings.team_choice and self._journal.game.has_open_teams

    def _is_secret(self, team_id: str | None) -> bool:
        return any(team.secret and team.id == team_id for team in self._journal.game.spec.teams)

    def _is_judged_by_range(self, verb: str) -> bool:
        """Such a press is about one moment, and people have moved on since. An answer or a move can wait."""
        interactions = self._journal.game.spec.interactions
        return any(
            one.verb == verb and one.target in ("player", "worldItem") and not one.by_code
            for one in interactions
        )

    def _finish_removal(self, seat: Seat, reason: Goodbye, message: str) -> None:
        del self._seats[seat.player_id]
        self._subscribers.dismiss(seat, reason, message)


def _wrong_answer_key(action_id: MessageId) -> str:
    return f"wrong:{action_id}"


def _as_input(game: Game, seat: Seat, action: Action | LateAction) -> inputs.Act:
    given = action.payload or Payload()
    params = {
        key: _in_metres(game, one) if isinstance(one, Spot) else one for key, one in given.params.items()
    }
    return inputs.Act(seat.player_id, action.action_id, given.target_id, given.claim_id, given.answer, params)


def _in_metres(game: Game, spot: Spot) -> dict[str, float]:
    """The journal holds no degrees, so that an anonymous copy of it names no place on Earth."""
    if game.frame is None:
        raise Refusal(RefusalCode.NOT_PLACED, tr("The map has not been placed yet."))
    x, y = game.frame.to_local(spot.lat, spot.lng)
    return {"x": x, "y": y}


def _draw_first_screen(player_id: str, game: Game) -> None:
    game.setup(player_id, translatable=True)
    game.view(player_id, translatable=True)
    game.displays(player_id, forgiving=True, translatable=True)

"""The host's verdict on a photo. As a correction it works in a pause and after the end, and can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import Field

from wage.engine.corrections.base import Change, Correction, CorrectionText, Phrasing, correction, invariant
from wage.engine.corrections.interactions import run_claim
from wage.engine.interactions.photos import close_task, waiting_at
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.rules.runner import RuleRunner
from wage.engine.state import kept_state
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.photos import Photo
from wage.engine.state.play import Play
from wage.engine.state.runs import Run
from wage.engine.state.scalars import normalize_number, number
from wage.engine.state.world import Claim, Player
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.typed_text import one_line, without_controls

MAX_POINTS = 1_000_000
MAX_COMMENT_LENGTH = 200
_JUDGED = Phrasing(tr("The host judged a photo"), tr("a correction that judged a photo"))


@correction("judge")
class Judge(Correction):
    """Accept or reject a photo that is waiting. The command `judge` is the same."""

    photo_id: str
    accept: bool
    points: float | None = Field(default=None, ge=0, le=MAX_POINTS)
    """For an accepted photo. The rules read it as `params.points`."""
    comment: str = Field(default="", max_length=MAX_COMMENT_LENGTH)
    """The team is told it."""

    def words(self, play: Play) -> CorrectionText:
        photo = self._photo(play)
        player, zone = photo.player_name, photo.zone_name
        if self.accept:
            text = Phrasing(
                tr("The host accepted {player}'s photo from {zone}", player=player, zone=zone),
                tr("a correction that accepted {player}'s photo from {zone}", player=player, zone=zone),
            )
        else:
            text = Phrasing(
                tr("The host rejected {player}'s photo from {zone}", player=player, zone=zone),
                tr("a correction that rejected {player}'s photo from {zone}", player=player, zone=zone),
            )
        team = [one for one in play.world.players.values() if kept_state.keeper_of(one) == photo.keeper]
        return CorrectionText(
            text.with_note(self._comment), _JUDGED, team, is_private=True, photo_id=photo.id
        )

    def plan(self, play: Play) -> Change:
        photo = self._photo(play)
        if photo.status != "waiting":
            message = tr("That photo has been judged already. To change the verdict, undo it first.")
            raise Refusal(RefusalCode.ALREADY_JUDGED, message, status=photo.status)
        # A leaver is not forgotten while a photo of theirs waits.
        sender, zone = play.world.players[photo.player_id], play.layout.zone(photo.zone_id)
        if not self.accept:
            return lambda: self._reject(play, photo, sender, zone)
        with _in_team(play, sender, photo.team_id):
            if zone is None or not play.rules.verbs[photo.verb].accepts(play, sender, zone):
                raise invariant(
                    tr("{zone} no longer needs a photo from them. Reject it instead.", zone=photo.zone_name)
                )
        return lambda: self._accept(play, photo, sender, zone)

    @property
    def _comment(self) -> str:
        return one_line(without_controls(one_line(self.comment)))

    def _photo(self, play: Play) -> Photo:
        if self.photo_id not in play.world.photos:
            raise Refusal(RefusalCode.UNKNOWN_PHOTO, tr("This game has no such photo."))
        return play.world.photos[self.photo_id]

    def _accept(self, play: Play, photo: Photo, sender: Player, zone: Zone) -> None:
        photo.status, photo.comment = "accepted", self._comment
        verb = play.rules.verbs[photo.verb]
        params = {param.id: param.default for param in verb.spec.params}
        params["sentMs"] = photo.sent_ms
        if self.points is not None:
            params["points"] = normalize_number(self.points)
        claim = Claim(
            f"{play.world.tick}:host", verb.name, sender.id, zone.id, params, 0, "ready", by_host=True
        )
        claim.is_photo = True
        with _in_team(play, sender, photo.team_id):
            close_task(play, zone, sender)
            with _backdated(play.world.run_of(sender), photo.sent_ms):
                run_claim(play, verb, sender, claim)

    def _reject(self, play: Play, photo: Photo, sender: Player, zone: Zone | None) -> None:
        photo.status, photo.comment = "rejected", self._comment
        if zone is None:
            return
        with _in_team(play, sender, photo.team_id):
            state = kept_state.holder(play.world, zone, sender).state
            state[kept_state.PHOTO] = "waiting" if waiting_at(play, zone.id, photo.keeper) else "rejected"
            if kept_state.attempts_left(play.world, zone, sender):
                state[kept_state.WRONG_ANSWERS] = number(state.get(kept_state.WRONG_ANSWERS)) + 1
            _run_event(play, "photo_rejected", Binding(sender, None, zone))


@contextmanager
def _in_team(play: Play, player: Player, team_id: str | None) -> Iterator[None]:
    """A photo counts for the team that took it, even if its sender has since been moved to another."""
    present, player.team_id = player.team_id, team_id
    if present != team_id:
        play.roster_changed()
    try:
        yield
    finally:
        if present != team_id == player.team_id:
            player.team_id = present
            play.roster_changed()


@contextmanager
def _backdated(run: Run | None, sent_ms: int) -> Iterator[None]:
    """A punch or a finish is timed from when the photo was sent, so a slow host costs a team no time."""
    punches, was_open = (len(run.punches), run.is_open) if run else (0, False)
    yield
    if run and len(run.punches) > punches:
        for punch in run.punches[punches:]:
            punch.at_ms = max(run.start_ms, min(punch.at_ms, sent_ms))
        run.punches.sort(key=lambda punch: punch.at_ms)
        if was_open and run.is_complete:
            run.finish_ms = run.punches[-1].at_ms


def _run_event(play: Play, name: str, binding: Binding) -> None:
    """Run this one event's rules now, since a game that is paused or over has no next tick."""
    world = play.world
    events, ended, world.events, world.ending = world.events, world.ending, [], None
    emit_builtin(play, name, binding)
    RuleRunner(play).handle_events()
    world.events, world.ending = events, world.ending or ended

"""Verbs with `holdMs`: a use begins a hold, which becomes a claim unless it breaks first.

Holds on one target do not affect each other. Each claim's filters are tested again as it takes effect, so
the ruleset decides whether a second one still counts.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wage.engine.interactions import reasons
from wage.engine.interactions.verbs import Verb, is_in_reach
from wage.engine.mechanics.audiences import is_withheld
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.rounds import turns
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.holds import Hold, hold_key
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player, State
from wage.i18n import joined, tr, trc

Reason = Literal["cancelled", "stale", "not_eligible", "out_of_range", "bad_target"]

_IN_THE_LOG: dict[Reason, str] = {
    "cancelled": trc("why a hold stopped", "cancelled"),
    "stale": trc("why a hold stopped", "silent phone"),
    "not_eligible": trc("why a hold stopped", "no longer allowed"),
    "out_of_range": trc("why a hold stopped", "too far away"),
    "bad_target": trc("why a hold stopped", "no longer a target"),
}


class _Break(NamedTuple):
    reason: Reason
    text: str


def begin(
    play: Play, verb: Verb, player: Player, target: Subject, params: State, step: str | None, *, by_hand: bool
) -> None:
    now, hold_id = play.world.elapsed_ms, f"hold:{play.world.tick}:{player.id}:{verb.name}"
    hold = Hold(hold_id, verb.name, player.id, target.id, params, now, now + verb.spec.hold_ms, step)
    play.world.holds[hold_key(player.id, verb.name, verb.spec.trigger)] = hold
    if by_hand:
        play.log(
            tr("{action} (started)", action=verb.log_text(player, target)),
            *dict.fromkeys((player, target)),
            undoable=True,
        )
    emit_builtin(play, "hold_started", _binding(verb, player, target), {**params, "verb": verb.name})


def cancel(play: Play, player: Player, hold_id: str | None) -> bool:
    """Cancel the player's pressed hold, if it has that id. An `auto` one would only begin again."""
    hold = play.world.holds.get(player.id)
    if hold is None or hold.id != hold_id:
        return False
    _break(play, player.id, _Break("cancelled", ""))
    return True


def break_failed(play: Play) -> None:
    """Break each hold whose conditions fail now."""
    for key, hold in list(play.world.holds.items()):
        if failure := _failure(play, hold):
            _break(play, key, failure)


def take_finished(play: Play) -> Iterator[tuple[Verb, Player, Subject, State]]:
    """Remove the holds that have lasted, in the order that they began, and yield what to claim for each."""
    holds, now = play.world.holds, play.world.elapsed_ms
    for key, hold in list(holds.items()):
        # Each is tested in its turn, because the claim before it may have taken its item.
        if failure := _failure(play, hold):
            _break(play, key, failure)
        elif hold.until_ms <= now:
            verb, player = play.rules.verbs[hold.verb], play.world.players[hold.initiator_id]
            del holds[key]
            if target := verb.find(play, player, hold.target_id):
                yield verb, player, target, hold.params


def announce_break(
    play: Play, verb: Verb, player: Player, target: Subject | None, params: State, reason: Reason
) -> None:
    params = {**params, "verb": verb.name, "reason": reason}
    emit_builtin(play, "hold_broken", _binding(verb, player, target), params)


def _break(play: Play, key: str, why: _Break) -> None:
    hold = play.world.holds.pop(key)
    if (player := play.world.players.get(hold.initiator_id)) is None:
        return
    verb, is_cancelled = play.rules.verbs[hold.verb], why.reason == "cancelled"
    if verb.spec.trigger == "manual" and not player.is_bot:
        play.log(
            tr(
                "{player}: {action} stopped ({reason})",
                player=player.name,
                action=verb.label,
                reason=_IN_THE_LOG[why.reason],
            ),
            player,
            undoable=is_cancelled,
        )
    if player.standing == "playing" and not is_cancelled:
        play.tell(player, joined([tr("{action} stopped.", action=verb.label), why.text]))
    announce_break(play, verb, player, verb.find(play, player, hold.target_id), hold.params, why.reason)


def _failure(play: Play, hold: Hold) -> _Break | None:
    return as_known_to(play, play.world.players.get(hold.initiator_id), _first_failure, play, hold)


def _first_failure(play: Play, hold: Hold) -> _Break | None:
    verb, player = play.rules.verbs[hold.verb], play.world.players.get(hold.initiator_id)
    if player is None or player.standing != "playing":
        return _Break("not_eligible", tr("You are out of play."))
    if not verb.is_open_to(play, player):
        return _Break("not_eligible", verb.refusal_text(play, player) or tr("You cannot do that now."))
    if hold.step and not ((turn := turns.step_for(play, player, verb.name)) and turn.key == hold.step):
        return _Break("not_eligible", tr("That step of your turn is over."))
    if player.stale:
        return _Break("stale", tr("Your phone went silent. Keep its screen on."))
    target = verb.find(play, player, hold.target_id)
    if target is None or (verb.spec.trigger == "manual" and is_withheld(play, player, target)):
        return _Break("bad_target", tr("Your target is gone."))
    if (
        isinstance(target, Item)
        and verb.target == "worldItem"
        and (target.holder_id or play.is_claimed(target))
    ):
        return _Break("bad_target", tr("Someone got there first."))
    # Range comes before the target's filters, whose words might tell of a hidden player who has walked off.
    if not is_in_reach(play, verb, player, target, look_back=True):
        is_zone = isinstance(target, Zone)
        return _Break(
            "out_of_range", tr("You left the area.") if is_zone else tr("Your target is out of range.")
        )
    if not verb.accepts(play, player, target):
        return _Break("bad_target", reasons.not_a_target(play, verb, player, target))
    return None


def _binding(verb: Verb, player: Player, target: Subject | None) -> Binding:
    return Binding(player) if target is None or verb.target == "self" else Binding(player).facing(target)

"""Checking a player's action when it arrives, and turning it into a claim."""

from typing import Any, Literal

from wage.engine import inputs
from wage.engine.interactions import claims, close_calls, holds, photos, player_codes, reasons
from wage.engine.interactions.verbs import Verb, is_in_reach
from wage.engine.mechanics import challenges, visibility
from wage.engine.mechanics.audiences import is_withheld
from wage.engine.mechanics.roster import require_player
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import STATUS_TEXTS, Item, Player, State
from wage.geo.plane import distance
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted


def act(play: Play, action: inputs.Act, *, by_hand: bool = True) -> None:
    outcome = as_known_to(play, play.world.players.get(action.player_id), _act, play, action, by_hand)
    play.world.answered_wrongly = outcome == "wrong answer"


def _act(play: Play, action: inputs.Act, by_hand: bool) -> Literal["wrong answer"] | None:
    player = require_player(play, action.player_id)
    _require_running(play)
    if action.verb in ("confirm", "deny"):
        if action.verb == "deny" and holds.cancel(play, player, action.claim_id):
            return None
        claims.answer(play, player, action.claim_id, agrees=action.verb == "confirm")
        return None
    verb = verb_named(play, action.verb)
    if action.photo_id is not None:
        photos.send(play, verb, player, action.target_id, action.photo_id)
        return None
    scanned = _scanned_zone(play, verb, player, action)
    if refusal := verb.refusal_now(play, player, needs_position=scanned is None):
        raise refusal
    if verb.close_call and _is_close_call(play, verb, player, action.target_id):
        _make_close_call(play, verb, player, action)
        return None
    target: Subject | None
    if verb.spec.by_code:
        claims.filled_params(
            play, verb, player, action.params
        )  # First, or `bad_params` would confirm a code.
        if (target := player_codes.target_for(play, verb, player, action.answer)) is None:
            return "wrong answer"
    else:
        target = _target(play, verb, player, action.target_id, scanned)
    params = claims.checked_params(play, verb, player, target, action.params)
    if challenges.is_out_of_attempts(play, verb, player, target):
        raise challenges.no_attempts(player)
    if challenges.is_asked(target, verb) and not challenges.is_met(play, target, action.answer):
        challenges.take_wrong_answer(play, player, target, action.answer)
        return "wrong answer"
    close_calls.withdraw(play, player, verb.name)
    claims.begin(play, verb, player, target, params, by_hand=by_hand)
    return None


def photo_act(play: Play, player_id: str, zone_id: str, photo_id: str) -> inputs.Act:
    """The action that sends a photo for a zone. Raises the `Refusal` that it would get."""
    player = require_player(play, player_id)
    _require_running(play)
    verb = photos.verb_for(play, player, zone_id)
    photos.check(play, play.rules.verbs[verb], player, zone_id)
    return inputs.Act(player_id, verb, zone_id, photo_id=photo_id)


def _require_running(play: Play) -> None:
    if play.world.status != "running":
        raise Refusal(RefusalCode.NOT_RUNNING, STATUS_TEXTS[play.world.status])


def verb_named(play: Play, name: str) -> Verb:
    if name not in play.rules.verbs:
        raise Refusal(
            RefusalCode.UNKNOWN_VERB,
            f"This game has no action {quoted(name)}{advice(name, play.rules.verbs)}",
        )
    return play.rules.verbs[name]


def _is_close_call(play: Play, verb: Verb, player: Player, target_id: str | None) -> bool:
    """If it is not, the press is in range, or is refused as it would be without close calls."""
    if target_id is None:
        return not any(verb.targets(play, player)) and (
            close_calls.may_ask_unseen(play, verb, player)
            or any(visibility.sees_live(play, player, one) for one in close_calls.in_band(play, verb, player))
        )
    target = play.player(target_id)
    return (
        target is not None
        and not is_in_reach(play, verb, player, target)
        and close_calls.is_in_band(play, verb, player, target)
        and visibility.sees_live(play, player, target)
        and verb.accepts(play, player, target)
    )


def _make_close_call(play: Play, verb: Verb, player: Player, action: inputs.Act) -> None:
    target = play.player(action.target_id) or next(close_calls.offered(play, verb, player), None)
    if target is None and close_calls.may_ask_unseen(play, verb, player):
        _ask_unseen(play, verb, player, action.params)
        return
    seen = (one for one in close_calls.in_band(play, verb, player) if visibility.sees_live(play, player, one))
    target = target or next(seen)
    if close_calls.wait_ms(play, player, target):
        raise close_calls.asked_too_soon(play, player, target)
    params = claims.checked_params(play, verb, player, target, action.params)
    step = claims.step_key(play, player, verb.name)
    close_calls.ask(play, verb, player, target, params, step=step, secret=False)


def _ask_unseen(play: Play, verb: Verb, player: Player, given: State) -> None:
    """Ask a hidden player in the band, if there is one. Nothing that the presser gets may depend on that."""
    params = claims.filled_params(play, verb, player, given)
    askable = (
        one for one in close_calls.in_band(play, verb, player) if not close_calls.wait_ms(play, player, one)
    )
    if target := next(askable, None):
        step = claims.step_key(play, player, verb.name)
        close_calls.ask(play, verb, player, target, params, step=step, secret=True)
    else:
        play.log(
            tr("{player}: {action}, with nobody near enough to ask", player=player.name, action=verb.label),
            player,
            undoable=True,
        )
    play.tell(player, tr("Nobody is in range. If you did touch someone, it counts once they agree."))


def _scanned_zone(play: Play, verb: Verb, player: Player, action: inputs.Act) -> Zone | None:
    """The zone whose printed code was given, which proves that the player is there."""
    for zone in verb.zones(play, Binding(player)) if verb.spec.challenge else ():
        if (
            action.target_id in (None, zone.id)
            and not is_withheld(play, player, zone)
            and challenges.is_printed_code(play, zone, action.answer)
        ):
            return zone
    return None


def _target(play: Play, verb: Verb, player: Player, target_id: str | None, scanned: Zone | None) -> Subject:
    if scanned is None and target_id is None:
        spent = None
        for nearest, _ in verb.targets(play, player):
            if not challenges.is_out_of_attempts(play, verb, player, nearest):
                return nearest
            spent = nearest
        if spent:
            return spent
        raise _no_target(reasons.why_no_target(play, verb, player))
    target = scanned or verb.find(play, player, target_id or "")
    if target is None or is_withheld(play, player, target):
        # If items can be hidden, saying that one is gone could reveal what the player could not have seen.
        raise _no_target() if verb.target == "worldItem" and _hides_items(play) else _bad_target()
    # A hold goes on only inside the zone, so a printed code is no proof of place for it.
    in_reach = (scanned is not None and not verb.spec.hold_ms) or is_in_reach(play, verb, player, target)
    if not in_reach and not _is_seen(play, player, target):
        raise _no_target()
    if not verb.accepts(play, player, target):
        raise _bad_target(reasons.not_a_target(play, verb, player, target))
    if isinstance(target, Item) and play.is_claimed(target):
        raise Refusal(RefusalCode.TAKEN, tr("Someone got there first."))
    if not in_reach:
        raise _out_of_range(play, verb, player, target)
    return target


def _is_seen(play: Play, player: Player, target: Subject) -> bool:
    if isinstance(target, Zone):
        return visibility.sees_zone(play, player, target)
    if isinstance(target, Item):
        return visibility.sees_item(play, player, target) or (
            target.position is None and not _hides_items(play)
        )
    return visibility.sees_player(play, player, target)


def _hides_items(play: Play) -> bool:
    kinds = play.rules.item_types.values()
    return bool(play.rules.audience_readers) or any(kind.visible_within_meters is not None for kind in kinds)


def _no_target(reason: str | None = None) -> Refusal:
    return Refusal(RefusalCode.NO_TARGET, reason or tr("There is nothing in range to do that to."))


def _bad_target(reason: str = reasons.NOT_TO_THAT) -> Refusal:
    return Refusal(RefusalCode.BAD_TARGET, reason)


def _out_of_range(play: Play, verb: Verb, player: Player, target: Subject) -> Refusal:
    """The out-of-range refusal.

    It gives the distance to where the target is shown, which under a timed reveal is not its true position.
    """
    here = player.position or (0.0, 0.0)
    if isinstance(target, Zone):
        meters, limit = min(target.region.distance(here), 1e9), 0.0
        message = tr("{zone} is {meters:.0f} m away. Go inside.", zone=target.name, meters=max(meters, 1))
    else:
        shown = visibility.sighting(play, player, target) if isinstance(target, Player) else target
        limit = verb.spec.range_meters
        if shown is None or shown.position is None:
            message = tr("The game does not know where {target} is.", target=target.name)
            return Refusal(RefusalCode.OUT_OF_RANGE, message, rangeMeters=limit, targetId=target.id)
        meters = distance(here, shown.position)
        if meters <= limit:
            message = tr("{target} is no longer where you last saw them.", target=target.name)
        else:
            message = tr(
                "{target} is {meters:.0f} m away. Get within {limit:g} m.",
                target=target.name,
                meters=max(meters, limit + 1),
                limit=limit,
            )
    details: dict[str, Any] = {
        "distanceMeters": round(meters, 2),
        "rangeMeters": limit,
        "targetId": target.id,
    }
    return Refusal(RefusalCode.OUT_OF_RANGE, message, **details)

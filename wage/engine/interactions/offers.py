"""The offers and prospects in a player's snapshot, which their phone shows as buttons."""

import math
from collections.abc import Iterator
from itertools import islice

from wage.engine.interactions import close_calls, reasons
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics import challenges, visibility
from wage.engine.mechanics.audiences import is_withheld
from wage.engine.rounds import turns
from wage.engine.spatial import reach
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.forms import param_view
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player
from wage.engine.wire.snapshot import Offer, Prospect, ProspectHints
from wage.geo.plane import TOLERANCE, distance
from wage.refusal import Refusal, RefusalCode

MAX_TARGETS = 10


def offers_and_prospects(play: Play, player: Player) -> tuple[list[Offer], list[Prospect]]:
    """The manual verbs that would be accepted now; and those that are this player's, but not this instant."""
    offers: list[Offer] = []
    prospects: list[Prospect] = []
    for verb in play.rules.verbs.values() if play.world.status == "running" else ():
        if verb.spec.trigger != "manual" or turns.is_out_of_turn(play, player, verb.name):
            continue
        if not verb.is_open_to(play, player):
            if reason := verb.shown_refusal(play, player):
                code = RefusalCode.NOT_ELIGIBLE
                prospects.append({"verb": verb.name, "label": verb.label, "code": code, "reason": reason})
            continue
        refusal, questions = verb.refusal_now(play, player), verb.questions(play, player)
        if any(question.type == "choice" and not question.choices for question in questions):
            # If the step has a destination, list the verb anyway, so that `pass` is not the only button.
            if (turn := turns.step_for(play, player, verb.name)) and turn.step.destination(turn, player):
                prospects.append({"verb": verb.name, "label": verb.label, "code": RefusalCode.NO_TARGET})
            continue
        button: Offer | Prospect
        targets = [] if refusal else _targets(play, verb, player)
        askable = (
            list(islice(close_calls.offered(play, verb, player), MAX_TARGETS - len(targets)))
            if verb.close_call and not refusal
            else []
        )
        if targets or askable or (verb.spec.by_code and not refusal):
            offers.append(button := _offer(play, verb, player, [*targets, *askable]))
            if askable:
                offers[-1]["closeCalls"] = [target.id for target in askable]
        elif (hints := _hints(play, verb, player)) is not None:
            prospects.append(button := _prospect(verb, refusal, hints))
            if not refusal and (reason := reasons.why_no_target(play, verb, player)):
                prospects[-1]["reason"] = reason
        else:
            continue
        if questions:
            button["params"] = [param_view(question) for question in questions]
    return offers, prospects


def _prospect(verb: Verb, refusal: Refusal | None, hints: ProspectHints) -> Prospect:
    code = refusal.code if refusal else RefusalCode.NO_TARGET
    prospect: Prospect = {"verb": verb.name, "label": verb.label, "code": code}
    if refusal and code == RefusalCode.COOLDOWN:
        prospect["readyInMs"] = refusal.details["readyInMs"]
    elif refusal and code == RefusalCode.INVENTORY_FULL:
        prospect["maxHeld"] = refusal.details["maxHeld"]
    return {**prospect, **hints}


def _offer(play: Play, verb: Verb, player: Player, targets: list[Subject]) -> Offer:
    label = verb.label
    if verb.target == "heldItem" and not verb.spec.label and isinstance(targets[0], Item):
        label = play.rules.item_types[targets[0].kind].use_label or label
    elif verb.name == turns.PASS and (turn := turns.step_for(play, player, verb.name)):
        label = turns.PASS_LABEL if turn.step.pass_label == turns.PASS_LABEL else turn.step.pass_label
    offer: Offer = {
        "verb": verb.name,
        "label": label,
        "target": verb.target,
        "targets": [t.id for t in targets],
    }
    if verb.spec.by_code:
        offer["byCode"] = True
    if not verb.spec.challenge:
        offer["challenge"] = False
    if verb.spec.hold_ms:
        offer["holdMs"] = verb.spec.hold_ms
    if verb.spec.prompt:
        offer["prompt"] = verb.prompt(play, Binding(player))
    return offer


def _targets(play: Play, verb: Verb, player: Player) -> list[Subject]:
    """Nearest first by where they are shown, and the hidden ones last, so the order reveals no position."""
    found = (
        one
        for one, _ in verb.targets(play, player)
        if not challenges.is_out_of_attempts(play, verb, player, one)
    )
    can_hide = play.rules.display_rules.visibility if verb.target == "player" else verb.target == "worldItem"
    if not can_hide:
        return list(islice(found, MAX_TARGETS))
    if len(nearest := list(islice(_seen_targets(play, verb, player), MAX_TARGETS))) == MAX_TARGETS:
        return nearest

    def as_shown(target: Subject) -> tuple[float, int, str]:
        if isinstance(target, Player):
            shown = visibility.sighting(play, player, target)
            position, number = shown and shown.position, target.number
        else:
            seen = isinstance(target, Item) and visibility.sees_item(play, player, target)
            position, number = target.position if seen and isinstance(target, Item) else None, 0
        meters = distance(player.position, position) if player.position and position else math.inf
        return round(meters, 6), number, target.id

    return sorted(found, key=as_shown)[:MAX_TARGETS]


def _seen_targets(play: Play, verb: Verb, player: Player) -> Iterator[Subject]:
    """In a crowd, the players who head `_targets`, found without measuring all the rest."""
    if verb.target == "player" and player.position and (eligible := verb.eligible(play, player)):
        limit = verb.spec.range_meters
        among = reach.may_be_within(play, player, limit, eligible.not_failed())
        for other, _ in visibility.players_seen(play, player, eligible, among):
            if (
                meters := reach.meters_between(play, player, other)
            ) is not None and meters <= limit + TOLERANCE:
                yield other


def _hints(play: Play, verb: Verb, player: Player) -> ProspectHints | None:
    """A prospect's hints, from only what the player may know; or None if it is not worth listing."""
    nearest: Subject | None
    match verb.target:
        case "player" if verb.spec.by_code:
            return {}
        case "player":
            eligible = verb.seemingly_eligible(play, player)
            seen = (other for other, _ in visibility.players_seen(play, player, eligible))
            nearest = next((other for other in seen if verb.seems_to_accept(play, player, other)), None)
        case "worldItem":
            kinds = [kind for kind in play.rules.item_types if verb.takes_kind(play, player, kind)]
            nearest = next(visibility.items_seen(play, player, kinds), None)
            if nearest is None:
                return None
        case "zone":
            if not verb.spec.challenge:  # Such as buying a hint, which is no reason to go anywhere.
                return None
            zones = (one for one in verb.zones(play, Binding(player)) if not is_withheld(play, player, one))
            return {"scan": True} if any(challenges.printed_code(play, zone) for zone in zones) else {}
        case _:
            return {} if any(verb.targets(play, player)) else None
    hints: ProspectHints = {"rangeMeters": verb.spec.range_meters}
    if nearest:
        hints["nearestId"] = nearest.id
    if close_calls.may_ask_unseen(play, verb, player):
        hints["mayAskUnseen"] = True
    return hints

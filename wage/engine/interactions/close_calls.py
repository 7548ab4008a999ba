"""Close calls: a press from a little beyond a verb's range, which counts if its target agrees.

No distance tells a real touch from a miss on phones' GPS, so near the edge the person is asked.
"""

from collections.abc import Iterator

from wage.engine.mechanics import visibility
from wage.engine.spatial import reach
from wage.engine.state.notices import Log
from wage.engine.state.play import Play, Verb
from wage.engine.state.world import Claim, CloseCall, Dispute, Player, State
from wage.geo.plane import TOLERANCE
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

MAX_DISPUTES = 20
"""The host can count this many of the latest with one press, and an older one with `interact`."""


def is_in_band(play: Play, verb: Verb, player: Player, target: Player) -> bool:
    """Whether a press on a target who is out of range would be a close call."""
    if verb.close_call is None or player.is_bot or target.is_bot:
        return False
    meters = reach.meters_between(play, player, target)
    return meters is not None and meters <= verb.spec.close_call_meters + TOLERANCE


def in_band(play: Play, verb: Verb, player: Player) -> Iterator[Player]:
    """The eligible people who are beyond the range and within the band, whether seen or not."""
    if verb.close_call and not player.is_bot:
        for target, meters in verb.players_within(play, player, verb.spec.close_call_meters):
            if meters > verb.spec.range_meters + TOLERANCE and not target.is_bot:
                yield target


def offered(play: Play, verb: Verb, player: Player) -> Iterator[Player]:
    """Those whom the player sees live and may ask now. To offer anyone else would reveal where they are."""
    for target in in_band(play, verb, player):
        if not wait_ms(play, player, target) and visibility.sees_live(play, player, target):
            yield target


def may_ask_unseen(play: Play, verb: Verb, player: Player) -> bool:
    """Whether a press with no target might ask someone hidden. It uses only what the player knows."""
    if verb.close_call is None or player.is_bot or visibility.sees_everyone(play, player):
        return False
    return any(
        other is not player and not other.is_bot and verb.seems_to_accept(play, player, other)
        for other in visibility.not_seen_live(play, player, verb.seemingly_eligible(play, player))
    )


def wait_ms(play: Play, player: Player, target: Player) -> int:
    """How long until the player may ask this target again."""
    return max(0, play.world.asked.get(_pair(player, target), 0) - play.world.elapsed_ms)


def asked_too_soon(play: Play, player: Player, target: Player) -> Refusal:
    left_ms = wait_ms(play, player, target)
    message = tr(
        "You have just asked {target}. Get closer, or wait {seconds} s.",
        target=target.name,
        seconds=-(-left_ms // 1000),
    )
    return Refusal(RefusalCode.COOLDOWN, message, readyInMs=left_ms, targetId=target.id)


def ask(
    play: Play, verb: Verb, player: Player, target: Player, params: State, *, step: str | None, secret: bool
) -> None:
    """With `secret`, the player is told nothing of it unless the target confirms."""
    assert verb.close_call
    world, meters = play.world, round(reach.meters_between(play, player, target) or 0)
    expires_ms = world.asked[_pair(player, target)] = world.elapsed_ms + verb.close_call.timeout_ms
    claim_id = f"{world.tick}:{player.id}:{verb.name}:{target.id}"
    claim = Claim(claim_id, verb.name, player.id, target.id, params, expires_ms, "waiting", step=step)
    claim.close_call = CloseCall(meters, secret)
    play.add_claim(claim)
    play.log(
        tr("{action}, a close call at {meters} m", action=verb.log_text(player, target), meters=meters),
        player,
        target,
        undoable=True,
    )


def withdraw(play: Play, player: Player, verb: str) -> None:
    """Drop the player's open close calls of that verb."""
    if open_calls := [c for c in play.claims_by(player.id) if c.verb == verb and c.is_open_close_call]:
        play.set_claims([claim for claim in play.world.claims if claim not in open_calls])


def dispute(play: Play, claim: Claim, *, denied: bool) -> None:
    """The target has denied a close call, or has let it lapse. Keep it for the host to count."""
    assert claim.close_call
    world = play.world
    player, target = world.players[claim.initiator_id], world.players[claim.target_id]
    world.disputes[claim.id] = kept = Dispute(
        claim.verb,
        player.id,
        target.id,
        claim.params,
        world.elapsed_ms,
        player.name,
        target.name,
        claim.close_call.meters,
        denied,
    )
    text = describe_dispute(play, kept)
    if len(world.disputes) > MAX_DISPUTES:
        del world.disputes[next(iter(world.disputes))]
    play.notices.append(
        Log(world.elapsed_ms, text, (target.id, player.id), undoable=denied, dispute_id=claim.id)
    )
    if not claim.close_call.secret:
        if denied:
            play.tell(player, tr("{target} said no.", target=target.name))
        else:
            play.tell(player, tr("{target} did not answer in time.", target=target.name))


def describe_dispute(play: Play, dispute: Dispute) -> str:
    values = {
        "target": dispute.target_name,
        "player": dispute.initiator_name,
        "action": play.rules.verbs[dispute.verb].label,
        "meters": dispute.meters,
    }
    if dispute.denied:
        return tr("{target} denied {player}: {action}, a close call at {meters} m", **values)
    return tr("{target} did not answer {player}: {action}, a close call at {meters} m", **values)


def forget_old_asks(play: Play) -> None:
    world = play.world
    if world.asked:
        world.asked = {
            pair: until_ms for pair, until_ms in world.asked.items() if until_ms > world.elapsed_ms
        }


def _pair(player: Player, target: Player) -> str:
    return f"{player.id}\x1f{target.id}"

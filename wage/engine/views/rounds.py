"""The current round and a player's own turn, for a snapshot."""

from wage.engine.rounds.kinds import Turn
from wage.engine.rounds.turns import active_step, current_round, label_of
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.wire import snapshot as wire
from wage.geo import XY
from wage.geo.plane import distance

MAX_TURNS = 20


def round_view(play: Play) -> wire.Round | None:
    round, flow = current_round(play), play.world.flow
    if round is None or play.world.status == "ended":
        return None
    turns = [turn for record in flow.turns[:MAX_TURNS] if (turn := active_step(play, record))]
    return {
        "id": round.id,
        "name": round.title(play),
        "number": flow.rounds_begun,
        "turns": [{**_turn(turn), "playerIds": turn.record.player_ids[:MAX_TURNS]} for turn in turns],
        "waitingFor": len(flow.turns),
    }


def own_turn(play: Play, projection: ProjectionCache, viewer: Player) -> wire.OwnTurn | None:
    turn = active_step(play, play.turn_of(viewer.id))
    if turn is None or play.world.status == "ended":
        return None
    spot = turn.step.destination(turn, viewer)
    navigation = navigation_view(projection, viewer, spot, "suggested") if spot else None
    return {**_turn(turn), "prompt": turn.step.advice(turn, viewer), "navigation": navigation}


def navigation_view(
    projection: ProjectionCache, viewer: Player, spot: XY, mode: wire.NavigationMode
) -> wire.Navigation:
    return {
        "position": projection.position(spot),
        "distanceMeters": round(distance(viewer.position, spot), 1) if viewer.position else None,
        "mode": mode,
    }


def _turn(turn: Turn) -> wire.Turn:
    record, step = turn.record, turn.step
    return {
        "id": record.entity_id,
        "name": record.name,
        "step": step.id,
        "stepLabel": label_of(step),
        "remainingMs": max(0, record.since_ms + step.timeout_ms - turn.play.world.elapsed_ms),
        "timeoutMs": step.timeout_ms,
    }

"""Whose turn it is."""

from typing import Any

from wage.engine.rounds.kinds import Turn
from wage.engine.rounds.turns import active_step, current_round, label_of
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.projection_cache import Atlas
from wage.geo.plane import distance

MAX_TURNS = 20

Data = dict[str, Any]


def round_view(play: Play) -> Data | None:
    round, flow = current_round(play), play.world.flow
    if round is None or play.world.status == "ended":
        return None
    turns = [turn for record in flow.turns[:MAX_TURNS] if (turn := active_step(play, record))]
    return {
        "id": round.id,
        "name": round.title(play),
        "number": flow.rounds_begun,
        "turns": [_turn(turn) | {"playerIds": turn.record.player_ids[:MAX_TURNS]} for turn in turns],
        "waitingFor": len(flow.turns),
    }


def own_turn(play: Play, atlas: Atlas, viewer: Player) -> Data | None:
    turn = active_step(play, play.turn_of(viewer.id))
    if turn is None or play.world.status == "ended":
        return None
    spot = turn.step.destination(turn, viewer)
    navigation = spot and {
        "position": atlas.position(spot),
        "distanceMeters": viewer.position and round(distance(viewer.position, spot), 1),
        "mode": "suggested",
    }
    return _turn(turn) | {"prompt": turn.step.advice(turn, viewer), "navigation": navigation}


def _turn(turn: Turn) -> Data:
    record, step = turn.record, turn.step
    return {
        "id": record.entity_id,
        "name": record.name,
        "step": step.id,
        "stepLabel": label_of(step),
        "remainingMs": max(0, record.since_ms + step.timeout_ms - turn.play.world.elapsed_ms),
        "timeoutMs": step.timeout_ms,
    }

"""The standings for a projector. It runs none of the ruleset's expressions."""

from wage.engine.rules.scores import participants, ranking
from wage.engine.state.play import Play
from wage.engine.views.setup import scoring_view
from wage.engine.wire.board import BoardRow, GameBoard


def board_view(play: Play) -> GameBoard:
    world, rows = play.world, _entrants(play)
    is_hidden = play.rules.scoring.hidden and world.status != "ended"
    scores = (
        world.standings if world.result else [] if is_hidden or world.status == "lobby" else ranking(play)
    )
    for run in () if is_hidden else world.runs:
        if runner := rows.get(run.runner_id):
            elapsed_ms, is_open = run.elapsed_ms(world.elapsed_ms), run.is_open and not world.result
            is_open = is_open and "standing" not in runner
            runner["run"] = {"elapsedMs": elapsed_ms, "isOpen": is_open, "isComplete": run.is_complete}
    ranked = []
    for score in scores:
        row = rows.pop(score["id"])
        row["rank"], row["score"] = score["rank"], score["score"]
        if "standing" in score:
            row["standing"] = score["standing"]
        ranked.append(row)
    return {
        "name": play.rules.spec.name,
        "status": world.status,
        "elapsedMs": world.elapsed_ms,
        "remainingMs": play.remaining_ms,
        "scoring": scoring_view(play),
        "scoresHidden": is_hidden,
        "standings": [*ranked, *sorted(rows.values(), key=_unranked_order)],
    }


def _unranked_order(row: BoardRow) -> tuple[bool, bool]:
    return not row["won"], not ("run" in row and row["run"]["isOpen"])


def _entrants(play: Play) -> dict[str, BoardRow]:
    """Each with no score yet. After the end they are as they were then, since people leave."""
    world, result = play.world, play.world.result
    names = world.names if result else {player.id: player.name for player in participants(play)}
    sides = world.sides if result else {player.id: player.team_id for player in participants(play)}
    if play.rules.scoring.by == "team":
        taking_part = set(sides.values())
        names = {id: team.name for id, team in world.teams.items() if id in taking_part}
        sides, winners = {id: id for id in names}, set(result.teams if result else ())
    else:
        winners = set(result.winners if result else ())
    rows: dict[str, BoardRow] = {}
    for id, name in names.items():
        color = team.color if (team := world.teams.get(sides[id] or "")) else None
        rows[id] = {"id": id, "name": name, "color": color, "rank": None, "score": None, "won": id in winners}
        if id in world.leavers and not (result or world.leavers[id].has_result):
            rows[id]["standing"] = "left"
    return rows

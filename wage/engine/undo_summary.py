"""Describing an undo or a redo. The journal does the undoing, by replaying the game without the input."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wage.engine import corrections, inputs
from wage.engine.rounds.turns import current_round
from wage.engine.rules.ending import describe_result
from wage.engine.state.play import Play
from wage.engine.state.scalars import equal, format_duration
from wage.engine.state.world import Player
from wage.geo.plane import distance

_Facts = dict[tuple[str, str], tuple[str, Mapping[str, Any]]]


class Difference(NamedTuple):
    subject: str
    player_id: str | None
    what: str
    before: Any
    after: Any


def describe(play: Play, given: inputs.Undoable) -> str:
    if isinstance(given, inputs.Correct):
        return corrections.describe(play, given)
    player, verb = play.world.players.get(given.player_id), play.rules.verbs.get(given.verb)
    if player is None or verb is None:
        return f"{player.name if player else 'Someone'}: {given.verb.capitalize()}"
    nearest = (target for target, _ in verb.targets(play, player))
    target = verb.find(play, player, given.target_id) if given.target_id else next(nearest, None)
    return verb.log_text(player, target or player)


def announce(play: Play, given: inputs.Undoable, text: str, undone: bool, before: Play) -> None:
    """Log an undo or a redo, and tell the players. Only the player who acted is told which action it was."""
    world = play.world
    actor = world.players.get(given.player_id) if isinstance(given, inputs.Act) else None
    play.log(f"{'Undone' if undone else 'Redone'}: {text}", actor)
    did = "The host took back" if undone else "The host restored"
    for player in world.players.values():
        what = text if player is actor else "an action" if isinstance(given, inputs.Act) else "a correction"
        play.tell(player, f"{did} {what}", correction=True)
    if world.result != before.world.result:
        play.log(f"The result is now: {describe_result(play)}" if world.result else "The game is open again")


def differences(before: Play, after: Play) -> Iterator[Difference]:
    """How two versions of a game differ: the game itself, then each player, team and zone."""
    old, new = _facts(before), _facts(after)
    for key in old | new:
        (sort, holder_id), (name, _) = key, new.get(key) or old[key]
        player_id = holder_id if sort == "player" else None
        if key not in old or key not in new:
            yield Difference(name, player_id, "in the game", key in old, key in new)
            continue
        was, now = old[key][1], new[key][1]
        for what in {**was, **now}:
            if not equal(was.get(what), now.get(what)):
                yield Difference(name, player_id, what, _scalar(was.get(what)), _scalar(now.get(what)))
        if player_id and (
            meters := _meters_moved(before.world.players[player_id], after.world.players[player_id])
        ):
            yield Difference(name, player_id, "position", "here", f"{meters} m away")


def _facts(play: Play) -> _Facts:
    world, left, phases = play.world, play.remaining_ms, play.rules.spec.phases
    round = current_round(play)
    overview = {
        "status": "over" if world.result else "not over",
        "result": describe_result(play) if world.result else None,
        "phase": phases[world.phase].name or play.phase_id if phases else None,
        "round": round and round.title(play),
        "turn": ", ".join(turn.name for turn in world.flow.turns) or None,
        "time left": None if left is None else format_duration(left),
        "items on the map": len(play.held_by(None)),
    }
    facts: _Facts = {("game", ""): ("The game", overview | world.state)}
    for player in world.players.values():
        team = world.teams.get(player.team_id or "")
        carrying = ", ".join(item.name for item in play.held_by(player.id)) or "nothing"
        facts["player", player.id] = (
            player.name,
            {"team": team and team.name, "carrying": carrying} | player.state,
        )
    facts |= {("team", team.id): (team.name, team.state) for team in world.teams.values()}
    for tell in play.rules.added("facts").values():
        facts |= {("extension", subject): (subject, told) for subject, told in tell(play).items()}
    return facts | {("zone", zone.id): (zone.name, zone.state) for zone in play.layout.zones.values()}


def _meters_moved(was: Player, now: Player) -> int:
    """How far a person's position differs. 0 for a bot, since any change sends bots elsewhere."""
    return round(distance(was.position, now.position)) if was.position and now.position and not now.bot else 0


def _scalar(value: Any) -> Any:
    return str(value) if isinstance(value, list | dict) else value

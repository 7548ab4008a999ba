"""Correcting a game that is over: the result is worked out again, for those who played it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from wage.engine.mechanics import roster
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.rules import ending
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.i18n import tr


@contextmanager
def correcting_ended_game(play: Play) -> Iterator[None]:
    """Wrap a correction, so that an ended game's result is worked out again afterwards.

    A correction that clears `world.ending` reopens the game.
    """
    world = play.world
    if world.ending is None:
        yield
        return
    with _final_roster(play):
        before, candidates = world.ending, ending.win_candidates(play)
        yield
        if world.ending:
            ending.revise(
                play,
                ending.corrected_ending(play, before, candidates) if world.ending is before else world.ending,
            )
    if world.ending is None:
        _reopen(play)


@contextmanager
def revising_if_rules_run(play: Play) -> Iterator[None]:
    """As `correcting_ended_game`, for a late fix. Most run no rule, and so change no ranking."""
    world, before = play.world, play.world.ending
    if before is None:
        yield
        return
    result, standings = world.result, world.standings
    candidates: list[ending.WinCandidates] = []

    def note_candidates() -> None:
        play.before_next_rule = None
        candidates.append(ending.win_candidates(play))

    with nullcontext() if _has_final_roster(play) else _final_roster(play):
        play.before_next_rule = note_candidates
        try:
            yield
        finally:
            play.before_next_rule = None
        if candidates:
            ending.revise(play, ending.corrected_ending(play, before, candidates[0]))
    if (world.result, world.standings) == (result, standings):
        world.result = result  # A journal stores the outcome again for each new `Result`.


def _has_final_roster(play: Play) -> bool:
    sides, absent = play.world.sides, play.world.absent
    return all(
        (one.standing, one.team_id) == (absent.get(id, "playing"), sides[id])
        if id in sides
        else one.standing == "left"
        for id, one in play.world.players.items()
    )


@contextmanager
def _final_roster(play: Play) -> Iterator[None]:
    """Temporarily restore the roster and teams as they were when the game ended.

    Since then, people may have joined, left or changed teams for the next game.
    """
    world, sides, absent = play.world, play.world.sides, play.world.absent
    current = [(player, player.standing, player.team_id) for player in world.players.values()]
    for player, _, _ in current:
        player.standing = absent.get(player.id, "playing") if player.id in sides else "left"
        player.team_id = sides.get(player.id, player.team_id)
    play.roster_changed()
    try:
        yield
    finally:
        for player, standing, team_id in current:
            if player.id not in sides or player.id in absent or player.standing == "playing":
                player.standing = standing
            if player.team_id == sides.get(player.id):
                player.team_id = team_id
        play.roster_changed()


def _reopen(play: Play) -> None:
    world = play.world
    for player in world.players.values():
        was_playing = player.id in world.sides and player.id not in world.absent
        if player.standing == "playing" and not was_playing:
            emit_builtin(play, "player_joined", Binding(player))
        elif player.standing_in_result != "playing" and was_playing:
            roster.stop_playing(play, player)
        if player.standing != "left":
            world.leavers.pop(player.id, None)
            roster.announce_team_change(play, player, world.sides.get(player.id, player.team_id))
        elif player.id not in world.leavers:
            roster.keep_leavers_score(play, player)
    world.absent = {}
    world.status, world.result, world.standings, world.names, world.sides = "paused", None, [], {}, {}
    play.log(tr("The game is open again, and paused"))

"""Starting and ending runs, and finishing a player or a team."""

from bisect import insort
from operator import attrgetter

from wage.engine.mechanics import roster
from wage.engine.mechanics.scheduled import check_capacity
from wage.engine.state.play import Play
from wage.engine.state.runs import Punch, Run
from wage.engine.state.world import Player, Team
from wage.i18n import tr

MAX_RUNS = 20_000
MAX_PUNCHES = 2_000


def start(play: Play, runner: Player | Team) -> None:
    """An open run with no punches only has its clock set back, so a runner can wait at the start."""
    world, before = play.world, play.world.own_run(runner)
    start_ms = max(0, world.elapsed_ms - (play.late_doubt_ms or 0))  # so that a wrong clock gains nothing
    if before and before.is_open and not before.punches:
        before.start_ms = start_ms
        return
    check_capacity(world.runs, MAX_RUNS)
    end(play, runner, is_complete=False)
    player_id, team_id = (runner.id, None) if isinstance(runner, Player) else (None, runner.id)
    runner.run_index = len(world.runs)
    world.runs.append(Run(player_id, team_id, start_ms, before.number + 1 if before else 1))


def punch(play: Play, player: Player, zone_id: str, points: float) -> None:
    """A run that has ended takes punches too, since a host can count a visit afterwards."""
    if run := play.world.run_of(player):
        check_capacity(run.punches, MAX_PUNCHES)
        at_ms = run.start_ms + run.elapsed_ms(play.world.elapsed_ms)
        insort(run.punches, Punch(zone_id, player.id, at_ms, points), key=attrgetter("at_ms"))


def end(play: Play, runner: Player | Team, *, is_complete: bool) -> None:
    """A late punch can complete a run that has a teammate's later one, and that is then its end."""
    if (run := play.world.own_run(runner)) and play.is_run_open(run):
        run.finish_ms, run.is_complete = max(play.world.elapsed_ms, run.last_punch_ms), is_complete


def finish(play: Play, runner: Player | Team, penalty: float = 0) -> None:
    if (run := play.world.own_run(runner)) and play.is_run_open(run):
        run.penalty = penalty
    end(play, runner, is_complete=True)
    if not runner.finished:
        members = _members(play, runner)
        play.log(tr("{name} finished", name=runner.name), *members)
        _set_finished(play, runner, members, True)


def return_to_play(play: Play, runner: Player | Team) -> None:
    if runner.finished:
        _set_finished(play, runner, _members(play, runner), False)


def _members(play: Play, runner: Player | Team) -> list[Player]:
    if isinstance(runner, Player):
        return [runner]
    return [player for player in roster.present(play) if player.team_id == runner.id]


def _set_finished(play: Play, runner: Player | Team, members: list[Player], finished: bool) -> None:
    play.spend(len(play.players) // 4)
    for player in members:
        roster.set_finished(play, player, finished)
    runner.finished = finished
    play.roster_changed()

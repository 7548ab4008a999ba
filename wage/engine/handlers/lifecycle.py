"""Handlers for a game's lifecycle: the lobby, the start, each tick, pauses and the end."""

from typing import Any, cast

from wage.engine import inputs
from wage.engine.bots.movement import move_bots
from wage.engine.bots.turns import take_bot_turns
from wage.engine.extension import Extension
from wage.engine.interactions import claims, holds
from wage.engine.mechanics import (
    alerts,
    cards,
    items,
    made_zones,
    map_markers,
    readiness,
    roster,
    scheduled,
    teams,
)
from wage.engine.mechanics.visibility import record_sightings
from wage.engine.rules import ending
from wage.engine.rules.runner import RuleRunner
from wage.engine.spatial.proximity import track_approaches
from wage.engine.spatial.zone_presence import track_crossings
from wage.engine.state.binding import NOBODY
from wage.engine.state.local_time import WEEK_MS
from wage.engine.state.play import Play
from wage.engine.state.world import STATUS_TEXTS, TICK_MS, Ending, Status
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode, no_refusals


@no_refusals()
def set_up(play: Play) -> None:
    """Initialise all state: when the game is created, and again when its options or teams change."""
    world, spec = play.world, play.rules.spec
    world.state = dict(spec.game_state)
    teams.make_teams(play)
    world.zone_states, world.kept_states = {}, {}
    play.venue_changed()
    roster.reset_initial_states(play)
    world.extended = {
        name: cast(Extension[Any, Any], one).state_type() for name, one in play.rules.extensions_used.items()
    }
    for prepare in play.rules.added("setup").values():
        prepare(play)
    for bots in spec.bots:
        missing = bots.min_count - len(roster.bots_of(play, bots.id))
        roster.make_bots(play, bots.id, min(missing, roster.room_for_bots(play, bots.id)))


def start(play: Play, _: inputs.Start) -> None:
    require_status(play, RefusalCode.ALREADY_STARTED, "lobby")
    if problems := readiness.problems(play):
        message = joined([tr("The game cannot start yet."), *(problem["message"] for problem in problems)])
        raise Refusal(RefusalCode.NOT_READY, message, problems=problems)
    _begin(play)


@no_refusals()
def _begin(play: Play) -> None:
    play.set_status("running")
    play.log(tr("The game started"))
    alerts.alert_stale_players(play)
    items.spawn_first_items(play)
    cards.make_decks(play)
    scheduled.begin_first_phase(play)
    runner = RuleRunner(play)
    runner.run_once("onStart", play.rules.on_start)
    for hook in play.rules.hooks("game_started"):
        hook(play, NOBODY)
    runner.advance_rounds()
    if play.world.ending:
        ending.finish(play, play.world.ending)


def tick(play: Play, _: inputs.Tick) -> None:
    """Advance the game by one second.

    Objectives and snapshots are computed later, for each viewer on demand.
    """
    require_status(play, RefusalCode.NOT_RUNNING, "running")
    move_clock(play, 1)
    play_second(play)


def move_clock(play: Play, ticks: int) -> None:
    """Count some ticks that are a second apart, the last of them at `World.at_ms`."""
    world = play.world
    if play.rules.keeps_real_time:
        world.clock.note_tick(world.at_ms - (ticks - 1) * TICK_MS, world.tick + 1)
    world.tick += ticks


@no_refusals()
def play_second(play: Play) -> None:
    """All of a tick after the clock has moved. Most games use few of its stages, and skip the rest."""
    world = play.world
    world.draws.clear()
    scheduled.apply_due(play)
    if world.made_zones:
        made_zones.expire(play)
    if world.markers:
        map_markers.expire(play)
    if play.has_bots:
        move_bots(play)
    track_crossings(play)
    track_approaches(play)
    record_sightings(play)
    alerts.check_out_of_area(play)
    if world.claims or world.asked:
        claims.expire(play)
    if world.holds:
        claims.make_from_holds(play)
    if play.has_bots or play.rules.has_automatic_verbs:
        claims.make_automatic(play)
    if world.flow.turns:
        take_bot_turns(play)
    runner = RuleRunner(play)
    runner.run_rules()
    if world.events:
        runner.handle_events()
    if not world.ending:
        if world.claims:
            claims.finalise(play)
        runner.advance_rounds()
        if world.holds:
            holds.break_failed(play)
    ending.check_for_the_end(play)
    roster.forget_leavers(play)


def set_local_time(play: Play, given: inputs.LocalTime) -> None:
    play.world.week_offset_ms = (given.week_ms - play.world.elapsed_ms) % WEEK_MS


def pause(play: Play, _: inputs.Pause) -> None:
    require_status(play, RefusalCode.NOT_RUNNING, "running")
    play.set_status("paused")
    play.log(tr("The game was paused"))


def resume(play: Play, _: inputs.Resume) -> None:
    require_status(play, RefusalCode.NOT_PAUSED, "paused")
    play.set_status("running")
    play.log(tr("The game was resumed"))


def end(play: Play, _: inputs.End) -> None:
    require_status(play, RefusalCode.NOT_RUNNING, "running", "paused")
    ending.finish(play, Ending("gm"))


def require_status(play: Play, code: RefusalCode, *statuses: Status) -> None:
    if play.world.status not in statuses:
        raise Refusal(code, STATUS_TEXTS[play.world.status])

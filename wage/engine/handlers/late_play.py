"""Fixes and actions that arrive late, and are credited at the time they happened.

The game's clock is set back, and the player is put where their late track had reached. Each second of that
track is then played for them alone, with only the verbs and rules that are marked `late`. Nobody else is
moved, and the position that other players and rules see stays as it was.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from wage.engine import inputs
from wage.engine.corrections.after_end import correcting_ended_game, revising_if_rules_run
from wage.engine.handlers import location
from wage.engine.interactions import act, claims
from wage.engine.mechanics.alerts import set_stale
from wage.engine.mechanics.roster import require_player
from wage.engine.rules import ending
from wage.engine.rules.runner import RuleRunner
from wage.engine.spatial.zone_presence import EXIT_EVIDENCE, track_player_crossings
from wage.engine.state.play import Play
from wage.engine.state.world import TICK_MS, LateTrack, Player
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode, no_refusals

_ORDER_TOLERANCE_MS = 2000
"""Ages are worked out anew for each upload, so a fix can seem this much older than the one before it."""
_MAX_GAP_MS = 90_000
"""After a longer gap, a fix begins a new track and does not go on with one that was overtaken."""


def fix(play: Play, given: inputs.Fix) -> None:
    """A live fix. In a game with late play, it follows on from any late track, and may begin the next."""
    if not play.rules.has_late_play or play.world.status not in ("running", "paused"):
        location.fix(play, given)
        return
    player = location.checked_player(play, given)
    if player.late and not player.late.is_live and _reaches_further(player.late, player):
        _rejoin(play, player, player.late)
    if not (player.finished or play.world.ending):
        location.fix(play, given)
        if player.late and not player.late.is_live:
            player.overtaken = player.late
        player.late = _copy_of(player, play.world.tick)


def late_fix(play: Play, given: inputs.LateFix) -> None:
    player, tick = _player_and_tick(play, given.player_id, given.age_ms)
    as_live = inputs.Fix(given.player_id, given.x, given.y, given.accuracy, None, given.age_ms)
    location.check_numbers(as_live)
    run = play.world.own_run(player)
    if run and run.punches and (tick + 1) * TICK_MS < run.last_punch_ms:
        raise Refusal(RefusalCode.TOO_LATE, tr("That position is from before your latest punch."))
    track = _track_to_follow(player, play.world.at_ms - given.age_ms, tick)
    with no_refusals(), _in_the_past(play, player, track, given.doubt_ms, only_moves=True):
        _play_until(play, player, track, tick)
        if not player.finished:
            location.judge_fix(play, player, as_live)
            _play_second(play, player, track, tick + 1)
    if player.late and _reaches_further(player.late, player):
        player.position_is_old = True


def action(play: Play, given: inputs.Act) -> None:
    if given.age_ms is None:
        act.act(play, given)
        return
    player, tick = _player_and_tick(play, given.player_id, given.age_ms)
    if not play.rules.takes_late(given.verb):
        raise Refusal(RefusalCode.TOO_LATE, tr("That has to reach the game at once, and it did not."))
    track = _track_to_follow(player, play.world.at_ms - given.age_ms, tick)
    with _in_the_past(play, player, track, 0):
        play.world.tick = tick
        act.act(play, given)
        made, events, play.world.events = play.world.claims, play.world.events, []
        with no_refusals():
            play.set_claims([])
            _play_until(play, player, track, tick)
            play.set_claims(made)
            play.world.events += events
            _play_second(play, player, track, tick + 1)


def _player_and_tick(play: Play, player_id: str, age_ms: int) -> tuple[Player, int]:
    world, player = play.world, require_player(play, player_id)
    if not play.rules.has_late_play:
        raise Refusal(RefusalCode.TOO_LATE, tr("This game does not count what arrives late."))
    tick = world.clock.tick_at(world.at_ms - age_ms, world.tick) if age_ms >= 0 else None
    played = world.status != "ended" or (player.id in world.sides and player.id not in world.absent)
    if tick is None or tick * TICK_MS < player.joined_ms or not played:
        raise Refusal(RefusalCode.NOT_RUNNING, tr("The game was not running then."))
    if player.finished or (player.standing != "playing" and world.status != "ended"):
        raise Refusal(RefusalCode.NOT_ELIGIBLE, tr("You are out of play, so that does not count."))
    return player, tick


def _track_to_follow(player: Player, taken_ms: int, tick: int) -> LateTrack:
    """A copy of the player's track, or an empty one if that has already gone past this moment."""
    track = player.late or _copy_of(player, tick)
    if track.fixes.latest and track.fixes.latest.at_ms > taken_ms + _ORDER_TOLERANCE_MS:
        # A page and a tracker app each send in order, but one may be live while the other catches up.
        end = player.overtaken.fixes.latest if player.overtaken else None
        if not (player.overtaken and end and -_ORDER_TOLERANCE_MS <= taken_ms - end.at_ms <= _MAX_GAP_MS):
            return LateTrack(tick)
        track = player.overtaken
    return _copy_of(track, track.tick, is_live=track.is_live)


def _copy_of(source: Player | LateTrack, tick: int, *, is_live: bool = True) -> LateTrack:
    stays = {id: copy(stay) for id, stay in source.stays.items()}
    return LateTrack(
        tick, is_live, source.position, source.margin, copy(source.fixes), stays, {**source.exits}
    )


def _reaches_further(track: LateTrack, player: Player) -> bool:
    late, live = track.fixes.latest, player.fixes.latest
    return late is not None and (live is None or late.at_ms > live.at_ms)


def _rejoin(play: Play, player: Player, track: LateTrack) -> None:
    """Let the live filter go on from the end of the late track, as if nothing had been late."""
    with no_refusals(), _in_the_past(play, player, track, 0):
        _play_until(play, player, track, play.world.tick)
    if not player.finished:
        player.fixes = copy(track.fixes)
        play.put(player, track.position, track.margin)
        for zone_id, stay in player.stays.items():
            stay.evidence = track.stays[zone_id].evidence if zone_id in track.stays else 2 * EXIT_EVIDENCE


_SWAPPED = ("position", "margin", "fixes", "stays", "exits")
_RESTORED = (*_SWAPPED, "heading", "stale", "settled", "track", "walled", "position_is_old")


@contextmanager
def _in_the_past(
    play: Play, player: Player, track: LateTrack, doubt_ms: int, *, only_moves: bool = False
) -> Iterator[None]:
    """Swap the track in as the player's position. If the block succeeds, it becomes `player.late`."""
    world = play.world
    # An extension's hooks can change a score without any rule running.
    with_result = (
        revising_if_rules_run if only_moves and not play.rules.extensions_used else correcting_ended_game
    )
    with with_result(play):
        present = world.tick, world.status, world.crossed_ms, world.events
        waiting, ended = world.claims, world.ending
        live = {name: getattr(player, name) for name in _RESTORED}
        for name in _SWAPPED:
            setattr(player, name, getattr(track, name))
        player.stale, player.settled, player.track, player.position_is_old = False, False, [], False
        world.status, world.events, world.ending, play.late_doubt_ms = "running", [], None, max(0, doubt_ms)
        play.set_claims([])
        try:
            yield
            track.position, track.margin, player.late = player.position, player.margin, track
        finally:
            world.tick, world.status, world.crossed_ms, world.events = present
            world.ending, play.late_doubt_ms = world.ending or ended, None
            play.set_claims([claim for claim in waiting if claim.initiator_id in world.players])
            if player.finished:
                player.late, player.overtaken, player.stale = None, None, live["stale"]
                set_stale(play, player, False)
            else:
                play.put(player, live["position"], live["margin"])
                for name, value in live.items():
                    setattr(player, name, value)
    if world.ending and world.status != "ended":
        ending.finish(play, world.ending)


def _play_until(play: Play, player: Player, track: LateTrack, tick: int) -> None:
    """Play the seconds in which the track has no new fix, for as long as the player would not be stale."""
    if track.is_live:
        # The live game went on from this position without the fixes that follow. Its rules are run again
        # from here, so that what they last wrote, such as a run's start, is what the whole track gives.
        track.is_live, play.world.tick = False, track.tick
        RuleRunner(play).run_late_rules(player)
    last = min(tick, track.tick + play.rules.spec.gps.stale_ms // TICK_MS) if player.position else 0
    for second in range(track.tick + 1, last + 1):
        _play_second(play, player, track, second)


def _play_second(play: Play, player: Player, track: LateTrack, tick: int) -> None:
    if player.finished or play.world.ending:
        return
    track.tick = play.world.tick = max(tick, track.tick)
    track_player_crossings(play, player)
    claims.make_automatic_late(play, player)
    runner = RuleRunner(play)
    runner.run_late_rules(player)
    runner.handle_events()
    claims.finalise(play)

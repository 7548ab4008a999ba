"""Handlers for people's positions. A fix goes through the GPS filter, and is then checked against walls."""

import math

from wage.engine import inputs
from wage.engine.mechanics import alerts
from wage.engine.mechanics.roster import require_player
from wage.engine.mechanics.visibility import sees_zone
from wage.engine.spatial.positions import check_on_earth, checked_position
from wage.engine.spatial.walls import wall_in_the_way
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY, rounded, track
from wage.geo.gps_filter import GpsReading, Verdict
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode


def fix(play: Play, fix: inputs.Fix) -> None:
    player = checked_player(play, fix)
    if player.stale:
        alerts.set_stale(play, player, False)
    if judge_fix(play, player, fix) == "jumped" and play.world.status == "running":
        play.log(
            tr(
                "{player} moved faster than {speed:g} m/s",
                player=player.name,
                speed=play.rules.spec.gps.max_speed_mps,
            ),
            player,
        )
        alerts.alert(play, "jump", player)


def checked_player(play: Play, fix: inputs.Fix) -> Player:
    """The fix's player. Raises the `Refusal` that the fix would get."""
    player = _movable_player(play, fix.player_id)
    check_numbers(fix)
    return player


def check_numbers(fix: inputs.Fix) -> None:
    check_on_earth(fix.x, fix.y)
    if not 0 <= fix.accuracy < math.inf or not math.isfinite(fix.heading or 0):
        raise Refusal(
            RefusalCode.BAD_POSITION,
            "A fix's accuracy and heading must be numbers, and accuracy not below 0.",
        )


def judge_fix(play: Play, player: Player, fix: inputs.Fix) -> Verdict:
    """Pass a fix through the filter, and move the player if it is believed. Check its numbers first."""
    position = rounded(fix.x, fix.y)
    gps, fixes, accuracy = play.rules.spec.gps, player.fixes, round(fix.accuracy * 100) / 100
    if play.semantics.fixes_judged_singly:
        reading = GpsReading(position, accuracy, play.world.at_ms)
        verdict = fixes.judge_singly(reading, gps.max_accuracy_meters, gps.max_speed_mps)
    else:
        # Fixes come in order, so an age cannot put one before the last, and so buys no distance.
        taken_ms = play.world.at_ms - max(fix.age_ms, 0)
        reading = GpsReading(
            position, accuracy, max(taken_ms, fixes.latest.at_ms) if fixes.latest else taken_ms
        )
        verdict = fixes.judge(reading, gps.max_accuracy_meters, gps.max_speed_mps)
    if verdict in ("good", "jumped") and _try_move(play, player, position, reading.margin):
        player.heading = None if fix.heading is None else round(fix.heading) % 360
        if verdict == "jumped":
            player.track.clear()
        if not play.semantics.range_on_latest_fixes:
            track.extend(player.track, reading)
    return verdict


def move(play: Play, move: inputs.Move) -> None:
    player, position = _movable_player(play, move.player_id), checked_position(move.x, move.y)
    player.fixes.latest = GpsReading(position, 0.0, play.world.at_ms)
    player.fixes.believe(player.fixes.latest)
    alerts.set_stale(play, player, False)
    _try_move(play, player, position, 0.0)
    player.late = player.overtaken = None


def presence(play: Play, presence: inputs.Presence) -> None:
    player = require_player(play, presence.player_id)
    alerts.set_stale(play, player, presence.stale and not player.finished)


def _movable_player(play: Play, player_id: str) -> Player:
    player = require_player(play, player_id)
    if play.world.status == "ended":
        raise Refusal(RefusalCode.NOT_RUNNING, tr("The game is over, so positions are no longer taken."))
    if player.finished:
        raise Refusal(
            RefusalCode.NOT_ELIGIBLE,
            tr("{player} has finished, and is no longer tracked.", player=player.name),
        )
    return player


def _try_move(play: Play, player: Player, position: XY, margin: float) -> bool:
    wall = (
        wall_in_the_way(play, player, position)
        if play.layout.walls and play.world.status == "running"
        else None
    )
    if wall is None:
        play.put(player, position, margin)
        player.position_is_old = False
    elif not player.walled:
        play.tell(player, _wall_text(play, player, wall, is_entering=wall.region.covers(position)))
    player.walled = wall is not None
    return wall is None


def _wall_text(play: Play, player: Player, wall: Zone, *, is_entering: bool) -> str:
    if not sees_zone(play, player, wall):
        if is_entering:
            return tr("You cannot enter this area. Go back.")
        return tr("You cannot leave this area. Go back.")
    if is_entering:
        return tr("You cannot enter {zone}. Go back.", zone=wall.name)
    return tr("You cannot leave {zone}. Go back.", zone=wall.name)

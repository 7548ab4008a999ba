"""Telling the host about people who may be in trouble."""

from typing import Literal

from wage.engine.state.notices import Alert
from wage.engine.state.play import Play
from wage.engine.state.world import Player

# Stepping over the boundary is part of most games, so the host is alerted only this far beyond it.
OUT_OF_AREA_METERS = 20


def alert(play: Play, kind: Literal["stale", "out_of_area", "jump"], player: Player) -> None:
    if kind == "stale" and play.rules.expects_silence:
        return
    if not player.is_bot and play.world.status in ("running", "paused"):
        play.notices.append(Alert(kind, player.id))


def set_stale(play: Play, player: Player, stale: bool) -> None:
    if stale and not player.stale:
        alert(play, "stale", player)
    elif player.stale and not stale:
        play.notices.append(Alert("stale", player.id, resolved=True))
    player.stale = stale
    player.position_is_old |= stale


def resolve_all(play: Play, player: Player) -> None:
    """For someone who is no longer tracked."""
    set_stale(play, player, False)
    if player.astray:
        player.astray = False
        play.notices.append(Alert("out_of_area", player.id, resolved=True))


def alert_stale_players(play: Play) -> None:
    """At the start, alert the host to phones that are already stale. In the lobby that raises no alert."""
    for player in play.players:
        if player.stale:
            alert(play, "stale", player)


def check_out_of_area(play: Play) -> None:
    """Alert the host to players who are well outside the play area, and to their return.

    Uses the phone's position even if a wall rejected it, and the area as placed even if rules have shrunk it.
    """
    area = play.layout.play_area
    if area is None or not area.placed.pieces:
        return
    for player in play.players:
        seems_inside = area.id in player.stays and not player.walled
        if player.fixes.believed is None or (seems_inside and not player.astray):
            continue
        meters = area.placed.distance(player.fixes.believed.position)
        if player.astray and meters == 0:
            player.astray = False
            play.notices.append(Alert("out_of_area", player.id, resolved=True))
        elif not player.astray and meters > max(OUT_OF_AREA_METERS, player.margin):
            player.astray = True
            alert(play, "out_of_area", player)

"""A game as the console plays it back. `replay_types.py` describes every part."""

from collections import defaultdict
from typing import Any

import numpy as np
from msgspec import msgpack

from wage.engine import GM, Game
from wage.engine.inspector import Inspector
from wage.engine.wire.setup import Scenery
from wage.engine.wire.snapshot import Round, ZoneLook
from wage.geo import XY, Region
from wage.i18n import in_english, joined, trc
from wage.journal.records import Header
from wage.results.history import GameHistory
from wage.results.models import Results
from wage.results.participant import Participant
from wage.results.replay_types import OptionalTimelines, Replay, ReplayParticipant
from wage.results.replay_types import TrackSegment as WireSegment
from wage.results.track import TrackSegment

# A zone's outline is recorded again only when it has changed this much. Otherwise a zone that shrinks all
# game would be most of the replay.
_REDRAW_METERS = 0.5
_REDRAW_SHARE = 0.005
# The most by which a layer or a panel lags, if it depends on the time or on players' positions.
_REDRAW_TICKS = 10
# In a quiet stretch in which nothing has been seen to follow the clock, the view is made this seldom.
_QUIET_TICKS = 3600


class Changes(list[tuple[int, Any]]):
    """One value through time: the ticks at which it changed, and to what."""

    def note(self, tick: int, value: object) -> None:
        if self and self[-1][0] == tick:
            self.pop()
        if not self or self[-1][1] != value:
            self.append((tick, value))


def _changes_by_key() -> defaultdict[str, Changes]:
    return defaultdict(Changes)


class ReplayData(GameHistory):
    """A history that also records how the map and the players looked at each tick."""

    def __init__(self, header: Header, game: Game) -> None:
        super().__init__(header, game)
        self._inspector = Inspector(game)
        self._game = _changes_by_key()
        self._drawn: object = None
        self._scores = _changes_by_key()
        self._players: defaultdict[str, dict[str, Changes]] = defaultdict(_changes_by_key)
        self._zones: defaultdict[str, dict[str, Changes]] = defaultdict(_changes_by_key)
        self._made_zones = _changes_by_key()
        self._made_ids: set[str] = set()
        self._outlines: dict[str, Region] = {}
        self._items: dict[str, tuple[str, Changes]] = {}
        self._places: dict[str, XY | str | None] = {}
        self._next_quiet_tick = 0

    def changed(self) -> None:
        view = self.game.view(GM, translatable=True)
        tick, remaining_ms = view["tick"], view["remainingMs"]
        self._game["phase"].note(tick, view["phaseInfo"]["name"] if "phaseInfo" in view else None)
        self._game["deadlineMs"].note(
            tick, None if remaining_ms is None else view["elapsedMs"] + remaining_ms
        )
        if self.game.spec.rounds:
            self._game["turn"].note(tick, _whose_turn(view.get("round")))
        if "markers" in view or "markers" in self._game:
            self._game["markers"].note(tick, view.get("markers", []))
        if self._inspector.has_extensions:
            self._note_displays(tick)
        # A replay's player ranks by score alone, so those who cannot win are left out.
        rows = (row for row in view["scoreboard"] if self._inspector.can_win(row))
        scores = dict.fromkeys(self._scores) | {row["id"]: row["score"] for row in rows}
        for id, score in scores.items():
            self._scores[id].note(tick, score)
        colors = {player["id"]: player["color"] for player in view["players"]}
        for id, one in self._participants.items():
            self._note_player(tick, one, colors.get(id))
        for look in view["zones"]:
            if "made" not in look:
                self._note_zone(tick, look)
        self._note_made_zones(tick, [look for look in view["zones"] if "made" in look])
        self._note_items(tick)

    def replay(self, results: Results, *, compact: bool = False) -> Replay:
        """With `compact`, a position that lasts is given once."""
        setup = self.game.setup(GM, translatable=True)
        drawn = {zone["id"]: zone["shape"] for zone in setup["map"]["zones"]}
        scenery: Scenery = {
            "name": setup["name"],
            "teams": setup["teams"],
            "itemTypes": setup["itemTypes"],
            "map": setup["map"],
            "scoring": setup["scoring"],
        }
        if "stateLabels" in setup:
            scenery["stateLabels"] = setup["stateLabels"]
        return {
            "setup": scenery,
            "ticks": self.game.world.tick,
            "cast": [self._participant_data(one, compact) for one in self.participants.values()],
            "items": [{"id": id, "kind": kind, "place": place} for id, (kind, place) in self._items.items()],
            "zones": [
                {
                    "id": id,
                    "color": changes["color"],
                    "label": changes["label"],
                    "shape": [(t, None if s == drawn[id] else s) for t, s in changes["shape"]],
                }
                for id, changes in self._zones.items()
                if id in drawn
            ],
            "scores": {**self._scores},
            "phase": self._game["phase"],
            "deadlineMs": self._game["deadlineMs"],
            **self._optional_timelines(),
            "log": self.log,
            "results": results,
        }

    def _clock_moved(self, ticks: int) -> None:
        tick, is_new_stretch = self.game.world.tick, self._quiet_ticks == ticks
        if is_new_stretch or tick >= self._next_quiet_tick:
            before = self._count_changes()
            self.changed()
            is_still = self._count_changes() == before and ticks > _REDRAW_TICKS
            self._next_quiet_tick = tick + _QUIET_TICKS if is_still else 0

    def _count_changes(self) -> int:
        groups = self._game, self._scores, self._made_zones, *self._zones.values(), *self._players.values()
        return sum(len(changes) for group in groups for changes in group.values())

    def _optional_timelines(self) -> OptionalTimelines:
        timelines: OptionalTimelines = {}
        if "turn" in self._game:
            timelines["turn"] = self._game["turn"]
        if self._made_zones:
            timelines["madeZones"] = list(self._made_zones.values())
        if "markers" in self._game:
            timelines["markers"] = self._game["markers"]
        if "layers" in self._game:
            timelines["layers"], timelines["panels"] = self._game["layers"], self._game["panels"]
        return timelines

    def _participant_data(self, one: Participant, compact: bool) -> ReplayParticipant:
        player = one.player
        changes = self._players[player.id]
        return {
            "id": player.id,
            "name": player.name,
            "isBot": player.is_bot,
            "track": [_segment_data(segment, compact) for segment in one.track.segments],
            "color": changes["color"],
            "teamId": changes["teamId"],
            "standing": changes["standing"],
            "marks": changes["marks"],
        }

    def _note_displays(self, tick: int) -> None:
        """Record extensions' layers and panels. Drawing is slow, so it waits for a change in the state."""
        world, players = self.game.world, self.game.players
        states = [world.extended, world.flow, world.state, world.status, [one.state for one in players]]
        drawn = (
            msgpack.encode(states, enc_hook=in_english),
            self._inspector.map_revision,
            tick // _REDRAW_TICKS,
        )
        if drawn != self._drawn:
            self._drawn, displays = drawn, self.game.displays(GM, forgiving=True, translatable=True)
            self._game["layers"].note(tick, displays["layers"])
            self._game["panels"].note(tick, displays["panels"])

    def _note_player(self, tick: int, one: Participant, color: str | None) -> None:
        player, changes = one.player, self._players[one.player.id]
        changes["standing"].note(
            tick, "stale" if player.stale and one.standing == "playing" else one.standing
        )
        if color:
            changes["color"].note(tick, color)
            changes["teamId"].note(tick, one.team_id)
            changes["marks"].note(tick, [key for key, value in player.state.items() if value is True])

    def _note_zone(self, tick: int, look: ZoneLook) -> None:
        id, changes = look["id"], self._zones[look["id"]]
        changes["color"].note(tick, look["color"])
        changes["label"].note(tick, look["label"])
        zone, before = self._inspector.zones[id], self._outlines.get(id)
        if before is None or (
            zone.region is not before and not (zone.warp and _is_close(before, zone.region))
        ):
            self._outlines[id] = zone.region
            shape = look.get("shape") or next(
                drawn["shape"] for drawn in self.game.setup(GM)["map"]["zones"] if drawn["id"] == id
            )
            changes["shape"].note(tick, shape)

    def _note_made_zones(self, tick: int, looks: list[ZoneLook]) -> None:
        ids = {look["id"] for look in looks}
        for id in self._made_ids - ids:
            self._made_zones[id].note(tick, None)
            del self._outlines[id]
        for look in looks:
            id, zone = look["id"], self._inspector.made_zones[look["id"]]
            changes, shown = self._made_zones[id], {key: part for key, part in look.items() if key != "state"}
            if zone.warp and id in self._outlines and _is_close(self._outlines[id], zone.region):
                shown |= {key: part for key, part in changes[-1][1].items() if key in ("shape", "labelAt")}
            else:
                self._outlines[id] = zone.region
            changes.note(tick, shown)
        self._made_ids = ids

    def _note_items(self, tick: int) -> None:
        items = self.game.world.items
        places = {id: item.holder_id or item.position for id, item in items.items()}
        for id in self._places.keys() - places.keys():
            self._items[id][1].note(tick, None)
        for id, place in places.items():
            if place != self._places.get(id):
                _, changes = self._items.setdefault(id, (items[id].kind, Changes()))
                changes.note(tick, self._microdegrees(place) if isinstance(place, tuple) else place)
        self._places = places

    def _microdegrees(self, spot: XY) -> list[int]:
        return [round(degrees * 1e6) for degrees in self.frame.to_earth(*spot)]


def _whose_turn(round: Round | None) -> str | None:
    if round is None or not round["turns"]:
        return None if round is None else round["name"]
    first, count = round["turns"][0], round["waitingFor"]
    if count == 1:
        whose = joined([first["name"], first["stepLabel"]], ": ")
    else:
        whose = trc("a number of players", "waiting for {number}", number=count)
    return joined([round["name"], whose], " · ")


def _is_close(drawn: Region, now: Region) -> bool:
    before, after = np.array(drawn.geometry.bounds), np.array(now.geometry.bounds)
    return bool(np.abs(after - before).max() < max(_REDRAW_METERS, _REDRAW_SHARE * (after[2] - after[0])))


def _segment_data(segment: TrackSegment, compact: bool) -> WireSegment:
    spots = (segment.on_earth() * 1e6).round().astype(np.int64)
    if not compact:
        spots = spots.repeat(segment.durations, axis=0)
    data: WireSegment = {"from": segment.since, "steps": np.diff(spots, axis=0, prepend=0).ravel().tolist()}
    if compact and max(segment.durations) > 1:
        data["durations"] = segment.durations.tolist()
    return data

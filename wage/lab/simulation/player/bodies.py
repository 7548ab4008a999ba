"""Where simulated people truly are. They see and touch one another there, whatever their GPS says."""

from collections.abc import Mapping

from wage.geo import XY
from wage.geo.plane import distance

# An arm's length and a lunge. It is generous because a simulated chaser can turn only once a second.
TOUCH_METERS = 3.0
_EYESIGHT_METERS = 30


class Bodies:
    """Everyone's true position at the start and the end of the last second. Bots have none."""

    def __init__(self) -> None:
        self._before: Mapping[str, XY] = {}
        self._now: Mapping[str, XY] = {}

    def advance(self, positions: Mapping[str, XY]) -> None:
        self._before, self._now = self._now, positions

    def seen_by_eye(self, viewer_id: str, other_id: str, *, lead: bool = False) -> XY | None:
        """Where the other is, if near enough to watch. With `lead`, where they will be in a second."""
        here, there = self._now.get(viewer_id), self._now.get(other_id)
        if here is None or there is None or distance(here, there) > _EYESIGHT_METERS:
            return None
        before = self._before.get(other_id, there) if lead else there
        return 2 * there[0] - before[0], 2 * there[1] - before[1]

    def in_sight_of(self, viewer_id: str) -> list[str]:
        """The ids of those who are near enough to watch, nearest first."""
        if (here := self._now.get(viewer_id)) is None:
            return []
        apart = ((distance(here, there), id) for id, there in self._now.items() if id != viewer_id)
        return [id for _, id in sorted(one for one in apart if one[0] <= _EYESIGHT_METERS)]

    def came_within_touch(self, a: str, b: str) -> bool:
        """Whether two people were near enough to touch at any moment of the last second."""
        if (end := _offset(self._now, a, b)) is None:
            return False
        x, y = _offset(self._before, a, b) or end
        dx, dy = end[0] - x, end[1] - y
        share = min(1.0, max(0.0, -(x * dx + y * dy) / (dx * dx + dy * dy))) if dx or dy else 0.0
        return distance((0, 0), (x + share * dx, y + share * dy)) <= TOUCH_METERS


def _offset(positions: Mapping[str, XY], a: str, b: str) -> XY | None:
    if a not in positions or b not in positions:
        return None
    return positions[b][0] - positions[a][0], positions[b][1] - positions[a][1]

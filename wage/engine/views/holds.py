"""The holds under way, as the host and the two players of each are shown them."""

from collections import defaultdict

from wage.engine.mechanics import visibility
from wage.engine.state.holds import Hold
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.wire import holds as wire

MAX_ON_ONE_PLAYER = 3


class HoldViews:
    """Make one for each moment."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._by: defaultdict[str, list[Hold]] = defaultdict(list)
        self._on: defaultdict[str, list[Hold]] = defaultdict(list)
        for hold in play.world.holds.values():
            self._by[hold.initiator_id].append(hold)
            if play.rules.verbs[hold.verb].target == "player":
                self._on[hold.target_id].append(hold)

    def for_player(self, viewer: Player) -> wire.WithHolds:
        """A hold by someone whom the viewer does not see is left out, as it would say that they are near."""
        if not self._by:
            return {}
        play = self._play
        on_them = [
            hold
            for hold in self._on.get(viewer.id, ())
            if (initiator := play.player(hold.initiator_id)) and visibility.sees_live(play, viewer, initiator)
        ]
        return self._shown([*self._by.get(viewer.id, ()), *on_them[:MAX_ON_ONE_PLAYER]])

    def for_gm(self) -> wire.WithHolds:
        return self._shown([*self._play.world.holds.values()])

    def _shown(self, holds: list[Hold]) -> wire.WithHolds:
        return {"holds": [self._hold(hold) for hold in holds]} if holds else {}

    def _hold(self, hold: Hold) -> wire.Hold:
        verb = self._play.rules.verbs[hold.verb]
        return {
            "id": hold.id,
            "verb": hold.verb,
            "label": verb.label,
            "initiatorId": hold.initiator_id,
            "targetId": hold.target_id,
            "sinceMs": hold.since_ms,
            "untilMs": hold.until_ms,
            "pressed": verb.spec.trigger == "manual",
        }

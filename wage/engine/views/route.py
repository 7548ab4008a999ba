"""What a phone needs to lead its player on without a signal."""

from collections.abc import Iterator

from wage.engine.expressions.dependencies import shared
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, RouteStage
from wage.engine.state.scalars import number
from wage.engine.state.world import Player
from wage.engine.wire import snapshot as wire


def stages_for(play: Play, viewer: Player) -> Iterator[tuple[wire.RouteStage, list[Zone]]]:
    binding = Binding(viewer, viewer)
    for stage in play.rules.display_rules.route:
        if stage.when(play, binding, viewer) and (found := _found(play, stage, Binding(viewer)))[1]:
            yield found


def _found(play: Play, stage: RouteStage, binding: Binding) -> tuple[wire.RouteStage, list[Zone]]:
    def compute() -> tuple[wire.RouteStage, list[Zone]]:
        zones = [*stage.zones(play, binding)]
        skipped = max(0, int(number(stage.first(play, binding))) - 1)
        zones = [zone for zone in zones[skipped:] + zones[:skipped] if stage.where(play, binding, zone)]
        if (limit := stage.limit(play, binding)) is not None:
            del zones[max(0, int(number(limit))) :]
        shown: wire.RouteStage = {"zoneIds": [zone.id for zone in zones], "ordered": stage.ordered}
        if verb := play.rules.verbs.get(stage.verb or ""):
            shown["verb"], shown["label"] = verb.name, verb.label
        return shown, zones

    return shared(play, stage.dependencies, binding, compute)

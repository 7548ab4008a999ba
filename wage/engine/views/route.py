"""What a phone needs to lead its player on without a signal."""

from collections.abc import Iterator

from wage.engine.expressions.dependencies import shared
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, RouteStage
from wage.engine.state.scalars import number
from wage.engine.state.world import Player
from wage.engine.wire import snapshot as wire
from wage.ruleset.schema import display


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
        return _stage_view(play, stage.spec, zones), zones

    return shared(play, stage.dependencies, binding, compute)


def _stage_view(play: Play, spec: display.RouteStage, zones: list[Zone]) -> wire.RouteStage:
    shown: wire.RouteStage = {"zoneIds": [zone.id for zone in zones], "ordered": spec.ordered}
    if verb := play.rules.verbs.get(spec.verb or ""):
        shown["verb"], shown["label"] = verb.name, verb.label
        if not verb.spec.challenge:
            shown["challenge"] = False
    if spec.ordered and (skip := play.rules.verbs.get(spec.skip_verb or "")):
        shown["skip"] = {"verb": skip.name, "label": skip.label}
        # A stage is shared between viewers, so a prompt with placeholders is left out.
        if skip.spec.prompt and "{" not in skip.spec.prompt:
            shown["skip"]["prompt"] = skip.spec.prompt
    if not spec.arrow:
        shown["arrow"] = False
    if spec.clock:
        shown["clock"] = spec.clock
    if spec.afterwards:
        shown["afterwards"] = spec.afterwards
    return shown

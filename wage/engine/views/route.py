"""What a phone needs to lead its player on without a signal."""

from collections.abc import Iterator

from wage.engine.expressions.dependencies import shared
from wage.engine.mechanics.audiences import withheld_zones
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, RouteStage
from wage.engine.state.scalars import number
from wage.engine.state.world import Player
from wage.engine.wire import snapshot as wire
from wage.ruleset.schema import display


def stages_for(play: Play, viewer: Player) -> Iterator[tuple[wire.RouteStage, list[Zone]]]:
    binding, withheld = Binding(viewer, viewer), withheld_zones(play, viewer)
    for stage in play.rules.display_rules.route:
        if stage.when(play, binding, viewer) and (found := _found(play, stage, Binding(viewer), withheld))[1]:
            yield found


def _found(
    play: Play, stage: RouteStage, binding: Binding, withheld: frozenset[Zone]
) -> tuple[wire.RouteStage, list[Zone]]:
    def compute() -> tuple[wire.RouteStage, list[Zone]]:
        zones = [*stage.zones(play, binding)]
        skipped = max(0, int(number(stage.first(play, binding))) - 1)
        zones = [
            zone
            for zone in zones[skipped:] + zones[:skipped]
            if zone not in withheld and stage.where(play, binding, zone)
        ]
        if (limit := stage.limit(play, binding)) is not None:
            del zones[max(0, int(number(limit))) :]
        return _stage_view(play, stage.spec, zones), zones

    return compute() if withheld else shared(play, stage.dependencies, binding, compute)


def _stage_view(play: Play, spec: display.RouteStage, zones: list[Zone]) -> wire.RouteStage:
    shown: wire.RouteStage = {"zoneIds": [zone.id for zone in zones], "ordered": spec.ordered}
    if verb := play.rules.verbs.get(spec.verb or ""):
        shown["verb"], shown["label"] = verb.name, verb.label
        if not verb.spec.challenge:
            shown["challenge"] = False
    if spec.ordered and (button := _button(play, spec.skip_verb)):
        shown["skip"] = button
    if button := _button(play, spec.quit_verb):
        shown["quit"] = button
    if not spec.arrow:
        shown["arrow"] = False
    if spec.clock:
        shown["clock"] = spec.clock
    if spec.time_limit_ms:
        shown["timeLimitMs"] = round(spec.time_limit_ms)
    if spec.afterwards:
        shown["afterwards"] = spec.afterwards
    return shown


def _button(play: Play, verb_name: str | None) -> wire.RouteButton | None:
    verb = play.rules.verbs.get(verb_name or "")
    if not verb:
        return None
    button: wire.RouteButton = {"verb": verb.name, "label": verb.label}
    # A stage is shared between viewers, so a prompt with placeholders is left out.
    if verb.spec.prompt and "{" not in verb.spec.prompt:
        button["prompt"] = verb.spec.prompt
    return button

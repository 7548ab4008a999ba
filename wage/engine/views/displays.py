"""What extensions draw: layers on the map, panels beside it, and the host's forms for their corrections."""

from collections.abc import Iterator
from contextlib import contextmanager

from wage.engine.state.drawing import Paragraph, check_blocks, check_shapes
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.wire.common import Placement
from wage.engine.wire.displays import Displays, Layer, Panel, Ruling
from wage.i18n import as_builtins, tr
from wage.refusal import Interruption


def displays(
    play: Play, projection: ProjectionCache, parts: PartCache, viewer: Player | None, forgiving: bool
) -> Displays:
    """For a player, or with None for the host."""
    rules, board, viewer_id = play.rules, play.layout.board, viewer and viewer.id
    layers, panels, rulings = list[Layer](), list[Panel](), list[Ruling]()
    faults: list[str] = []

    @contextmanager
    def drawing(name: str, *, is_layer: bool = False) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not forgiving or isinstance(error, Interruption):
                raise
            # The exception's message is left out, since it may quote what this viewer must not know.
            fault = type(error).__name__
            if is_layer:
                faults.append(
                    tr(
                        "The map's {layer} cannot be shown, for a fault in this game ({fault}).",
                        layer=name,
                        fault=fault,
                    )
                )
            else:
                faults.append(
                    tr(
                        "{panel} cannot be shown, for a fault in this game ({fault}).",
                        panel=name,
                        fault=fault,
                    )
                )

    for id, draw in rules.added("layer").items() if play.layout.placement else ():
        origin: Placement = {
            **projection.position((board.x, board.y)),
            "rotationDegrees": board.rotation,
            "scale": board.scale,
        }
        with drawing(id, is_layer=True):
            check_shapes(shapes := draw(play, viewer), f"the layer {id!r}")
            layers.append({"id": id, "placement": origin, "shapes": as_builtins(shapes)})
    for id, (title, write) in rules.added("panel").items():
        with drawing(title):
            if blocks := write(play, viewer):
                check_blocks(blocks, f"the panel {id!r}")
                panels.append({"id": id, "title": title, "blocks": as_builtins(blocks)})
    for kind, model in () if viewer else rules.added("correction").items():
        with drawing(label := model.label or kind):
            if (form := model.form(play)) is not None:
                rulings.append({"kind": kind, "label": label, "params": [ask.described() for ask in form]})
    if faults:
        paragraphs = as_builtins([Paragraph(text) for text in faults])
        panels.insert(0, {"id": "wage.faults", "title": tr("Fault"), "blocks": paragraphs})
    shown: Displays = {
        "layers": [parts.reuse(("layer", layer["id"], viewer_id), layer) for layer in layers],
        "panels": [parts.reuse(("panel", panel["id"], viewer_id), panel) for panel in panels],
    }
    if viewer is None:
        shown["rulings"] = parts.reuse("rulings", rulings)
    return shown

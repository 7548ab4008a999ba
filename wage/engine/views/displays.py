"""What extensions draw: layers on the map, panels beside it, and the GM's forms for their corrections."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import to_builtins

from wage.engine.state.drawing import Paragraph, check_blocks, check_shapes
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.part_cache import Keepsakes
from wage.engine.views.projection_cache import Atlas
from wage.refusal import Interruption

Data = dict[str, Any]


def displays(play: Play, atlas: Atlas, keepsakes: Keepsakes, viewer: Player | None, forgiving: bool) -> Data:
    """For a player, or with None for the GM."""
    book, board, whose = play.book, play.layout.board, viewer and viewer.id
    layers, panels, rulings = list[Data](), list[Data](), list[Data]()
    faults: list[Paragraph] = []

    @contextmanager
    def drawing(name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not forgiving or isinstance(error, Interruption):
                raise
            # Not its message, which may quote what this viewer must not know.
            faults.append(
                Paragraph(f"{name} cannot be shown, for a fault in this game ({type(error).__name__}).")
            )

    for id, draw in book.added("layer").items() if play.layout.placement else ():
        origin = atlas.position((board.x, board.y)) | {
            "rotationDegrees": board.rotation,
            "scale": board.scale,
        }
        with drawing(f"The map's {id}"):
            check_shapes(shapes := draw(play, viewer), f"the layer {id!r}")
            layers.append({"id": id, "placement": origin, "shapes": to_builtins(shapes)})
    for id, (title, write) in book.added("panel").items():
        with drawing(title):
            if blocks := write(play, viewer):
                check_blocks(blocks, f"the panel {id!r}")
                panels.append({"id": id, "title": title, "blocks": to_builtins(blocks)})
    for kind, model in () if viewer else book.added("correction").items():
        with drawing(label := model.label or kind):
            if (form := model.form(play)) is not None:
                rulings.append({"kind": kind, "label": label, "params": [ask.described() for ask in form]})
    if faults:
        panels.insert(0, {"id": "wage.faults", "title": "Fault", "blocks": to_builtins(faults)})
    shown = {
        "layers": [keepsakes.kept(("layer", layer["id"], whose), layer) for layer in layers],
        "panels": [keepsakes.kept(("panel", panel["id"], whose), panel) for panel in panels],
    }
    return shown if viewer else shown | {"rulings": keepsakes.kept("rulings", rulings)}

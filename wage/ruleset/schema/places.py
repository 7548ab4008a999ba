"""The syntax of a place: a player, a zone, a point or a spot."""

from typing import Any, ClassVar

from pydantic import Field

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.fields import PointRef, ZoneRef
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.paths import ROOTS
from wage.ruleset.schema.registry import Value, value
from wage.ruleset.schema.selectors import Selector


class Place(Selector):
    """Somewhere on the map: the first player of a selector, the bound item or zone, a zone or a point.

    It can also be the bare id of a zone or a point; or a value or a bare path that holds a spot, or the id
    of a player, a zone or a point.
    """

    words: ClassVar[tuple[str, ...]] = (*Selector.words, "zone")

    zone: ZoneRef | None = None
    """That zone."""
    point: PointRef | None = None
    """That point."""
    held: Value | None = Field(default=None, exclude=True)

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, dict) and data.keys() & value.kinds.keys():
            return {"held": data}
        if isinstance(data, str) and "." in data and data.partition(".")[0] in ROOTS:
            root, _, rest = data.partition(".")
            return {"zone": rest} if root == "zones" and "." not in rest else {"held": {"ref": data}}
        if isinstance(data, str) and data.startswith("points."):
            return {"point": data.removeprefix("points.")}
        if isinstance(data, str) and data not in cls.words:
            ids = [*context.ids("zone"), *context.ids("point")] if context else [data]
            if data in ids:
                return {"held": data}
            if not context.declares("team", data):
                raise mistake(f"no zone or point {quoted(data)}{advice(data, [*cls.words, *ids])}")
        return super().shorthand(data, context)

    def check(self) -> None:
        if self.word not in self.words and not self.has("held"):
            self.require_one("by_team", "by_id", "where", "zone", "point")

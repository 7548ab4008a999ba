"""The syntax of `visibleTo`, which says who is shown a zone, an item or a marker."""

from typing import Annotated, Any

from wage.ruleset.schema.annotations import Added, AlternativeForm
from wage.ruleset.schema.fields import TeamId
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.selectors import Filters, Selector

_BOUND_TEAMS = ("same.team", "other.team")


class Viewers(Selector):
    """Who is shown something: a selector, a team's id, or `same.team`. It may have `byTeam` and `where`."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if data in _BOUND_TEAMS:
            return {"byTeam": {"ref": f"{data}Id"}}
        if isinstance(data, str) and data not in cls.words and "." not in data:
            if context is not None:
                context.require("team", data)
            return {"byTeam": {"lit": data}}
        if isinstance(data, list) or (isinstance(data, str) and data not in cls.words):
            return {"where": data}
        return super().shorthand(data, context)

    def check(self) -> None:
        if self.word not in self.words and not any(map(self.has, ("by_team", "by_id", "where"))):
            raise mistake("this needs byTeam, byId or where")


_TeamOrFilters = Annotated[TeamId, AlternativeForm(Filters)]
VisibleTo = Added[Annotated[Viewers, AlternativeForm(_TeamOrFilters)] | None]


def check_outside_rules(viewers: Viewers | None) -> None:
    """Outside a rule `same` and `other` are the viewer, so these words would hide nothing."""
    if viewers and viewers.word in ("same", "other"):
        raise mistake(f'only a rule has a "{viewers.word}"; name a team, or give filters', "visibleTo")

"""What every kind of correction has in common."""

from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import roster
from wage.engine.state.binding import NOBODY
from wage.engine.state.forms import Ask
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.registry import Kind, Registry
from wage.ruleset.schema.selectors import Selector

Change = Callable[[], None]
Position = Annotated[list[float], Field(min_length=2, max_length=2)]
"""Metres east and north."""


class CorrectionText(NamedTuple):
    """Each goes on from "The host"."""

    full: str
    """For the log, and for the players whom it is about."""
    public: str | None = None
    """For the other players, if `full` would tell them something hidden."""
    about: Sequence[Player] = ()
    also: Sequence[object] = ()
    """Others whom the log files it under, and who hear no more than anyone."""


class Correction(Kind):
    """Something that the GM can put right."""

    label: ClassVar[str] = ""
    """For an extension's: the words on its button in the console."""

    @classmethod
    def form(cls, play: Play) -> Sequence[Ask] | None:
        """For an extension's: the console's question for each field. With None it has no button."""
        return None

    def words(self, play: Play) -> CorrectionText:
        raise NotImplementedError

    def plan(self, play: Play) -> Change:
        """Check everything, change nothing, and return what makes the change. Raises a `Refusal`."""
        raise NotImplementedError


correction = Registry(Correction, "correction")


def invariant(message: str, **details: object) -> Refusal:
    return Refusal(RefusalCode.INVARIANT, message, **details)


def correction_scope() -> Scope:
    return Scope("correction", [])


def selected_players(play: Play, selector: Selector) -> Sequence[Player]:
    """At least one player. One who sits out can be named, though no other selector finds them."""
    if selector.by_id and isinstance(player_id := selector.by_id.constant, str):
        return [roster.known(play, player_id)]
    if players := correction_scope().who(selector).all(play, NOBODY):
        return players
    raise Refusal(RefusalCode.UNKNOWN_PLAYER, "That target selects nobody.")


def describe_selector(play: Play, selector: Selector) -> str:
    """In words that everyone may hear: who passes some filters may be a secret."""
    if selector.word == "any":
        return "everyone"
    if selector.by_team and (team := play.world.teams.get(selector.by_team.constant)):
        return f"everyone in {team.name}"
    if selector.by_id and isinstance(selector.by_id.constant, str):
        return selected_players(play, selector)[0].name
    return "some players"


def require_start(play: Play) -> None:
    if play.world.status == "lobby":
        raise Refusal(RefusalCode.NOT_RUNNING, "The game has not started.")

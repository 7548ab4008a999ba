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
    """How a correction is described. Each text completes a sentence that begins "The host"."""

    full: str
    """For the log, and for the players whom it is about."""
    public: str | None = None
    """For the other players, if `full` would tell them something hidden."""
    about: Sequence[Player] = ()
    also: Sequence[object] = ()
    """Other players to whom the log line is linked. They are told only the public text."""
    is_private: bool = False
    """Only the players whom it is about are told of it."""
    photo_id: str | None = None
    """The photo that it is the verdict on, for the console to show beside the log line."""

    def text_for(self, player: Player) -> str:
        return self.full if self.public is None or player in self.about else self.public


class Correction(Kind):
    """A change that the host can make to put a game right."""

    label: ClassVar[str] = ""
    """For an extension's correction: the label of its button in the console."""

    @classmethod
    def form(cls, play: Play) -> Sequence[Ask] | None:
        """For an extension's correction: the console's question for each field. None means no button."""
        return None

    def words(self, play: Play) -> CorrectionText:
        """Describe the correction, for the log and the players."""
        raise NotImplementedError

    def plan(self, play: Play) -> Change:
        """Validate the correction without changing the game, and return the function that applies it.

        Raises a `Refusal`.
        """
        raise NotImplementedError


correction = Registry(Correction, "correction")


def invariant(message: str, **details: object) -> Refusal:
    """The refusal for a correction that would break an invariant, such as an item's supply."""
    return Refusal(RefusalCode.INVARIANT, message, **details)


def correction_scope() -> Scope:
    return Scope("correction", [])


def selected_players(play: Play, selector: Selector) -> Sequence[Player]:
    """The selected players. Raises a `Refusal` if there are none.

    A benched player can be selected by id, though no other selector finds them.
    """
    if selector.by_id and isinstance(player_id := selector.by_id.constant, str):
        return [roster.require_player(play, player_id)]
    if players := correction_scope().who(selector).all(play, NOBODY):
        return players
    raise Refusal(RefusalCode.UNKNOWN_PLAYER, "That target selects nobody.")


def describe_selector(play: Play, selector: Selector) -> str:
    """Name the selected players in a way that is safe to show everyone: who passes a filter may be secret."""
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

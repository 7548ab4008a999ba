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
from wage.i18n import joined, tr, trc
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.registry import Kind, Registry
from wage.ruleset.schema.selectors import Selector

Change = Callable[[], None]
Position = Annotated[list[float], Field(min_length=2, max_length=2)]
"""Metres east and north."""


class Phrasing(NamedTuple):
    """What the host did, in the two forms that are shown. Each is translated whole."""

    sentence: str
    """Such as "The host gave Ann a new code"."""
    noun: str
    """What an undo takes back, such as "a correction that gave Ann a new code"."""

    @classmethod
    def of(cls, text: "Phrasing | str") -> "Phrasing":
        """A string completes an English sentence that begins "The host"."""
        if isinstance(text, Phrasing):
            return text
        is_generic = text.startswith("made a correction")
        return cls(
            f"The host {text}", text.removeprefix("made ") if is_generic else f"a correction that {text}"
        )

    def with_note(self, note: str) -> "Phrasing":
        """With the note in brackets after it, unless that is empty."""
        return Phrasing(*(joined([form, f"({note})"]) for form in self)) if note else self


A_CORRECTION = Phrasing(tr("The host made a correction"), tr("a correction"))


def a_correction_for(players: str) -> Phrasing:
    return Phrasing(
        tr("The host made a correction for {players}", players=players),
        tr("a correction for {players}", players=players),
    )


class CorrectionText(NamedTuple):
    """How a correction is described. A plain string completes a sentence that begins "The host"."""

    full: Phrasing | str
    """For the log, and for the players whom it is about."""
    public: Phrasing | str | None = None
    """For the other players, if `full` would tell them something hidden."""
    about: Sequence[Player] = ()
    also: Sequence[object] = ()
    """Other players to whom the log line is linked. They are told only the public text."""
    is_private: bool = False
    """Only the players whom it is about are told of it."""
    photo_id: str | None = None
    """The photo that it is the verdict on, for the console to show beside the log line."""

    def text_for(self, player: Player) -> Phrasing | str:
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
    raise Refusal(RefusalCode.UNKNOWN_PLAYER, tr("That target selects nobody."))


def describe_selector(play: Play, selector: Selector) -> str:
    """Name the selected players in a way that is safe to show everyone: who passes a filter may be secret."""
    if selector.word == "any":
        return trc("whom a correction is for", "everyone")
    if selector.by_team and (team := play.world.teams.get(selector.by_team.constant)):
        return trc("whom a correction is for", "everyone in {team}", team=team.name)
    if selector.by_id and isinstance(selector.by_id.constant, str):
        return selected_players(play, selector)[0].name
    return trc("whom a correction is for", "some players")


def require_start(play: Play) -> None:
    if play.world.status == "lobby":
        raise Refusal(RefusalCode.NOT_RUNNING, tr("The game has not started."))

"""Who and what a rule is about, and the signatures of the things that rules compile to."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from wage.engine.state.layout import Zone
from wage.engine.state.world import Claim, Item, Player, State, Team, World

if TYPE_CHECKING:
    from wage.engine.state.play import Play

Subject: TypeAlias = Player | Item | Zone
StateHolder: TypeAlias = Player | Team | Zone | World

Reader: TypeAlias = Callable[["Play", "Binding"], Any]
Writer: TypeAlias = Callable[["Play", "Binding"], str]
Check: TypeAlias = Callable[["Play", "Binding"], bool]
Test: TypeAlias = Callable[["Play", "Binding", Subject], bool]
Picker: TypeAlias = Callable[["Play", "Binding"], Sequence[Player]]
Matcher: TypeAlias = Callable[["Play", "Binding"], Iterable["Binding"]]
Gate: TypeAlias = Callable[["Play"], bool]
Effect: TypeAlias = Callable[["Play", "Binding"], None]

_NO_PARAMS: State = {}


class Binding:
    """One match. It is never changed: each condition makes new ones from the one that it was given."""

    __slots__ = ("claim", "other", "params", "proviso", "same", "zone")

    def __init__(
        self,
        same: Player | None = None,
        other: Player | Item | None = None,
        zone: Zone | None = None,
        params: State = _NO_PARAMS,
        claim: Claim | None = None,
        proviso: "tuple[Check, Binding] | None" = None,
    ) -> None:
        self.same = same
        self.other = other
        self.zone = zone
        self.params = params
        self.claim = claim
        self.proviso = proviso

    def with_same(self, same: Player) -> "Binding":
        return Binding(same, self.other, self.zone, self.params, self.claim, self.proviso)

    def with_other(self, other: Player | Item) -> "Binding":
        return Binding(self.same, other, self.zone, self.params, self.claim, self.proviso)

    def with_zone(self, zone: Zone) -> "Binding":
        return Binding(self.same, self.other, zone, self.params, self.claim, self.proviso)

    def facing(self, target: Subject) -> "Binding":
        """With `target` as `zone` or as `other`, whichever it can be."""
        return self.with_zone(target) if isinstance(target, Zone) else self.with_other(target)

    def provided(self, check: Check) -> "Binding":
        """This match, to be dropped if an earlier one makes `check` false before its turn comes."""
        return Binding(self.same, self.other, self.zone, self.params, self.claim, (check, self))

    def still_holds(self, play: "Play") -> bool:
        proviso = self.proviso
        while proviso:
            check, binding = proviso
            if not check(play, binding):
                return False
            proviso = binding.proviso
        return True


NOBODY = Binding()

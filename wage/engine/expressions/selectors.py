"""Picking players, for an action to work on or for a condition to bind."""

from collections.abc import Callable, Iterable, Sequence

from wage.engine.expressions.compiler import Compiler
from wage.engine.state import kept_state
from wage.engine.state.binding import Binding, StateHolder, Subject
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.ruleset.schema.selectors import Holder, Selector

Holders = Callable[[Play, Binding], Sequence[StateHolder]]


class CompiledSelector:
    """Finds the players that a selector picks, or tests one player against it."""

    def __init__(self, selector: Selector, scope: Compiler) -> None:
        self.word = selector.word
        self._id = scope.value(selector.by_id) if selector.by_id else None
        self._team = scope.value(selector.by_team) if selector.by_team else None
        self._where = scope.test(selector.where) if selector.where else None
        self._tests_state = bool(self._id or self._team or self._where)

    def all(self, play: Play, binding: Binding) -> Sequence[Player]:
        """Everyone it selects, in join order."""
        if self.word in ("same", "other"):
            bound = binding.same if self.word == "same" else binding.other
            return (bound,) if isinstance(bound, Player) else ()
        if self._id:
            player = play.player(self._id(play, binding))
            return (player,) if player else ()
        play.spend(len(play.players) // 4)
        if self._tests_state:
            return [player for player in play.players if self.admits(play, binding, player)]
        return play.players

    def first(self, play: Play, binding: Binding) -> Player | None:
        return next(iter(self.all(play, binding)), None)

    def admits(self, play: Play, binding: Binding, player: Player) -> bool:
        if self._where:
            return self._where(play, binding.with_other(player), player)
        if self._team:
            return player.team_id is not None and player.team_id == self._team(play, binding)
        if self._id:
            return bool(player.id == self._id(play, binding))
        return self.word == "any" or player is (binding.same if self.word == "same" else binding.other)

    def bind(self, play: Play, binding: Binding) -> Iterable[tuple[Subject, Binding]]:
        """For a condition: each selected subject, with the binding that results.

        While `same` is unbound, each selected player is bound to it. Once it is bound, it is only tested.
        """
        if self.word in ("same", "other"):
            bound = binding.same if self.word == "same" else binding.other
            return ((bound, binding),) if bound else ()
        if binding.same is None:
            play.spend(len(play.players) // 4)
            found: Iterable[tuple[Player, Binding]] = ((p, binding.with_same(p)) for p in play.players)
        else:
            found = ((binding.same, binding),)
        if not self._tests_state:
            return found
        return ((p, b.provided(self._admits_same)) for p, b in found if self.admits(play, b, p))

    def bind_players(self, play: Play, binding: Binding) -> Iterable[tuple[Player, Binding]]:
        return ((one, bound) for one, bound in self.bind(play, binding) if isinstance(one, Player))

    def bind_partner(self, play: Play, binding: Binding, partner: Player) -> Binding | None:
        """For a condition on pairs: the binding with `partner` as `other`, if they are selected."""
        if not self.admits(play, binding, partner):
            return None
        binding = binding.with_other(partner)
        return binding.provided(self._admits_other) if self._tests_state else binding

    def _admits_same(self, play: Play, binding: Binding) -> bool:
        return binding.same is not None and self.admits(play, binding, binding.same)

    def _admits_other(self, play: Play, binding: Binding) -> bool:
        return isinstance(binding.other, Player) and self.admits(play, binding, binding.other)


def compile_holders(holder: Holder, scope: Compiler) -> Holders:
    if holder.word == "game":
        return lambda play, binding: (play.world,)
    if holder.word == "zone":
        return lambda play, binding: (binding.zone,) if binding.zone else ()
    if holder.zone:
        zone_id = scope.value(holder.zone)
        if kept_for := holder.kept_for:
            return lambda play, binding: (
                (kept_state.holder(play.world, zone, binding.same, kept_for),)
                if binding.same and (zone := play.layout.zone(zone_id(play, binding)))
                else ()
            )
        return lambda play, binding: (zone,) if (zone := play.layout.zone(zone_id(play, binding))) else ()
    if holder.team:
        team_id = scope.value(holder.team)
        return lambda play, binding: [t for t in play.world.teams.values() if t.id == team_id(play, binding)]
    return CompiledSelector(holder, scope).all

"""What sets players apart at the start, in words."""

from collections.abc import Iterator

from wage.engine.rules.actions.chance import AssignStateRandom
from wage.engine.state.play import Play
from wage.engine.state.scalars import spelled
from wage.engine.state.world import Player
from wage.ruleset import Spec

_DEALT_WITHIN_SECONDS = 120  # many games pick their first chaser only after a head start


class Roles:
    """A role is a team, what is in someone's hands, and the state dealt to them by join order or by lot."""

    def __init__(self, play: Play) -> None:
        self._keys = _dealt_keys(play.book.spec)
        self._carried = {p.id: sorted({item.kind for item in play.held_by(p.id)}) for p in play.players}
        self._names: dict[str, str] = {}
        self._name_all(play, [])
        self.watch(play)

    def watch(self, play: Play) -> None:
        """Settle the roles the first time that what was dealt differs."""
        if self._keys and play.world.tick <= _DEALT_WITHIN_SECONDS:
            starters = [player for player in play.players if player.id in self._carried]
            if differing := [key for key in self._keys if len({_trait(play, p, key) for p in starters}) > 1]:
                self._keys = []
                self._name_all(play, [key for key in differing if not _follows_the_team(play, starters, key)])

    def of(self, play: Play, player: Player) -> str:
        if player.bot:
            bots = play.book.bot_classes[player.bot.class_id]
            return f"{bots.name or bots.id} (bot)"
        return self._names.get(player.id, "latecomer")

    def _name_all(self, play: Play, keys: list[str]) -> None:
        def traits(player: Player) -> Iterator[str]:
            if player.team_id:
                yield play.world.teams[player.team_id].name
            yield from (_trait(play, player, key) for key in keys)
            yield from (f"holding {kind}" for kind in self._carried[player.id])

        self._names |= {p.id: ", ".join(traits(p)) or "player" for p in play.players if p.id in self._carried}


def _dealt_keys(spec: Spec) -> list[str]:
    states = spec.player_join_states
    by_order = [key for state in states for key in state if any(s.get(key) != state[key] for s in states)]
    lots = (part for _, part in spec.walk() if isinstance(part, AssignStateRandom))
    return list(dict.fromkeys([*by_order, *(assign.key for lot in lots for assign in lot.assigns)]))


def _trait(play: Play, player: Player, key: str) -> str:
    value = player.state.get(key)
    if value is None or value is False:
        return f"not {key}"
    # Another player's id would make each role a different one.
    return key if value is True or play.player(value) else f"{key} {spelled(value)}"


def _follows_the_team(play: Play, players: list[Player], key: str) -> bool:
    """Such a key says no more than the team does."""
    return len({(p.team_id, _trait(play, p, key)) for p in players}) == len({p.team_id for p in players})

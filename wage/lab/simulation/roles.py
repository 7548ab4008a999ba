"""Names each player's starting role, for the balance report."""

from collections.abc import Iterator

from wage.engine.inspector import Inspector
from wage.engine.rules.actions.chance import AssignStateRandom
from wage.engine.rules.actions.players import SetTeam
from wage.engine.state.scalars import format_value
from wage.engine.state.world import Player
from wage.ruleset import Spec

_ASSIGNED_WITHIN_SECONDS = 120  # many games pick their first chaser only after a head start


class Roles:
    """A role is a player's team, their starting items, and state assigned by join order or at random."""

    def __init__(self, inspector: Inspector) -> None:
        self._keys = _assigned_keys(inspector.game.spec)
        self._awaits_a_team_draw = _draws_for_teams(inspector.game.spec)
        self._teams = {p.id: p.team_id for p in inspector.game.players}
        self._carried = {
            p.id: sorted({item.kind for item in inspector.inventory(p)}) for p in inspector.game.players
        }
        self._names: dict[str, str] = {}
        self._name_all(inspector, [])
        self.watch(inspector)

    def watch(self, inspector: Inspector) -> None:
        """Call every tick. The roles are fixed on the first tick at which players' assigned state differs."""
        if self._awaits_a_team_draw and inspector.tick <= _ASSIGNED_WITHIN_SECONDS:
            self._watch_teams(inspector)
        if self._keys and inspector.tick <= _ASSIGNED_WITHIN_SECONDS:
            starters = [player for player in inspector.game.players if player.id in self._carried]
            if differing := [
                key for key in self._keys if len({_trait(inspector, p, key) for p in starters}) > 1
            ]:
                self._keys = []
                self._name_all(
                    inspector, [key for key in differing if not _follows_the_team(inspector, starters, key)]
                )

    def of(self, inspector: Inspector, player: Player) -> str:
        if player.bot:
            bots = next(one for one in inspector.game.spec.bots if one.id == player.bot.class_id)
            return f"{bots.name or bots.id} (bot)"
        return self._names.get(player.id, "latecomer")

    def _watch_teams(self, inspector: Inspector) -> None:
        if any(self._teams.get(p.id, p.team_id) != p.team_id for p in inspector.game.players):
            self._awaits_a_team_draw = False
            self._name_all(inspector, [])

    def _name_all(self, inspector: Inspector, keys: list[str]) -> None:
        def traits(player: Player) -> Iterator[str]:
            if player.team_id:
                yield inspector.game.world.teams[player.team_id].name
            yield from (_trait(inspector, player, key) for key in keys)
            yield from (f"holding {kind}" for kind in self._carried[player.id])

        self._names |= {
            p.id: ", ".join(traits(p)) or "player" for p in inspector.game.players if p.id in self._carried
        }


def _assigned_keys(spec: Spec) -> list[str]:
    states = spec.player_join_states
    by_order = [key for state in states for key in state if any(s.get(key) != state[key] for s in states)]
    lots = (part for _, part in spec.walk() if isinstance(part, AssignStateRandom))
    return list(dict.fromkeys([*by_order, *(assign.key for lot in lots for assign in lot.assigns)]))


def _draws_for_teams(spec: Spec) -> bool:
    lots = (part for _, part in spec.walk() if isinstance(part, AssignStateRandom))
    return any(isinstance(part, SetTeam) for lot in lots for _, part in lot.walk())


def _trait(inspector: Inspector, player: Player, key: str) -> str:
    value = player.state.get(key)
    if value is None or value is False:
        return f"not {key}"
    # Another player's id would make each role a different one.
    return key if value is True or inspector.active_player(value) else f"{key} {format_value(value)}"


def _follows_the_team(inspector: Inspector, players: list[Player], key: str) -> bool:
    """Whether the key has one value in each team, and so adds nothing to the team's name."""
    return len({(p.team_id, _trait(inspector, p, key)) for p in players}) == len({p.team_id for p in players})

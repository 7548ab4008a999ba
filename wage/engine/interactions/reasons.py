"""Why a verb has no target, when the true reason is not distance."""

from functools import lru_cache

from wage.engine.expressions.filters import is_related
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics import challenges, visibility
from wage.engine.spatial.zone_presence import zones_holding
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.i18n import tr

NOT_TO_THAT = tr("You cannot do that to that.")
_NOT_THERE = tr("You cannot do that there.")


def why_no_target(play: Play, verb: Verb, player: Player) -> str | None:
    """Why the nearest player or zone in reach is not eligible.

    It looks only at what the player sees live, and says what a press on that target would be told.
    """
    if (verb.target != "zone" and not verb.spec.target_filters) or player.position is None:
        return None
    if verb.target == "zone":
        for zone in zones_holding(play, player, verb.zones(play, Binding(player))):
            if visibility.sees_zone(play, player, zone):
                return _reason(play, verb, player, zone)
    elif verb.target == "player":
        for index, _ in play.spots.around(player.position, verb.spec.range_meters):
            other = play.players[index]
            is_candidate = other is not player and is_related(verb.spec.team_relation, player, other)
            if is_candidate and visibility.sees_live(play, player, other):
                return _reason(play, verb, player, other)
    return None


def not_a_target(play: Play, verb: Verb, player: Player, target: Subject) -> str:
    """The ruleset's words for an ineligible target, or else the engine's."""
    if text := verb.refusal_text(play, player, target):
        return text
    if isinstance(target, Player):
        return _not_to_player(target.name)
    return _NOT_THERE if isinstance(target, Zone) else NOT_TO_THAT


@lru_cache(maxsize=1024)
def _not_to_player(name: str) -> str:
    return tr("You cannot do that to {player}.", player=name)


def _reason(play: Play, verb: Verb, player: Player, target: Subject) -> str | None:
    if not verb.accepts(play, player, target):
        return not_a_target(play, verb, player, target)
    is_spent = challenges.is_out_of_attempts(play, verb, player, target)
    return challenges.no_attempts(player).translatable_message if is_spent else None

"""Moving the bots, once a tick."""

from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.rounds.turns import active_step
from wage.engine.spatial.bot_context import BotContext, Tree
from wage.engine.state.play import Play
from wage.engine.state.result_cache import POSITIONS, ResultCache
from wage.engine.state.world import Player
from wage.geo.plane import bearing

_MOVING = frozenset({POSITIONS})


def move_bots(play: Play) -> None:
    # Bots change only their own positions, unless they run an extension's code.
    movers, cache = play.rules.bot_movers, None if play.rules.extensions_used else ResultCache(_MOVING)
    for player in play.players:
        if player.bot:
            play.sharing(cache, as_known_to, play, player, movers[player.bot.class_id], play, player)


def move_bot(tree: Tree, play: Play, player: Player) -> None:
    """Run a bot's behaviour tree. If its active step has a destination, it walks there instead."""
    if not (player.bot and player.position):
        return
    if (hold := play.world.holds.get(player.id)) and play.rules.verbs[hold.verb].target != "player":
        return  # Walking on would break it.
    play.memo = {}
    context = BotContext(play, player, player.bot, player.position)
    turn = active_step(play, play.turn_of(player.id))
    if turn and (goal := turn.step.destination(turn, player)):
        context.walk_to(goal)
    tree(context)
    if context.end and context.end != context.start:
        player.heading = round(bearing(context.start, context.end)) % 360
        play.put(player, context.end)

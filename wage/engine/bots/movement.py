"""Moving the bots, once a tick."""

from wage.engine.rounds.turns import active_step
from wage.engine.spatial.bot_context import Stride, Tree
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo.plane import bearing


def move_bots(play: Play) -> None:
    movers = play.book.bot_movers
    for player in play.players:
        if player.bot:
            movers[player.bot.class_id](play, player)


def move_bot(tree: Tree, play: Play, player: Player) -> None:
    """Run a bot's behaviour tree. If its active step has a destination, it walks there instead."""
    if not (player.bot and player.position):
        return
    play.memo = {}
    stride = Stride(play, player, player.bot, player.position)
    turn = active_step(play, play.turn_of(player.id))
    if turn and (goal := turn.step.destination(turn, player)):
        stride.walk_to(goal)
    tree(stride)
    if stride.end and stride.end != stride.start:
        player.heading = round(bearing(stride.start, stride.end)) % 360
        play.put(player, stride.end)

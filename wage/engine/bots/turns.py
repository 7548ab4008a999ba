"""Taking the bots' turns in a game with rounds."""

from contextlib import suppress

from wage.engine import inputs
from wage.engine.interactions import act
from wage.engine.rounds.turns import active_step
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.refusal import Refusal

# A bot waits this long before it acts, so that people can follow what it does.
BOT_DELAY_MS = 2000


def suggested_action(play: Play, player: Player) -> inputs.Act | None:
    """The action that a bot in this player's place would take now. Does not change the game."""
    turn = active_step(play, play.turn_of(player.id))
    has_moved = any(claim.step for claim in play.claims_by(player.id))
    if turn is None or not turn.is_open or has_moved:
        return None
    move = turn.step.choose(turn, player)
    return inputs.Act(player.id, move.verb, move.target_id, params=move.params) if move else None


def take_bot_turns(play: Play) -> None:
    """Act in each turn that has only bots in it. In a team with a person, the bots leave the turn to them."""
    for record in play.world.flow.turns:
        players = [player for id in record.player_ids if (player := play.player(id))]
        is_ready = play.world.elapsed_ms - record.since_ms >= BOT_DELAY_MS
        if is_ready and all(player.bot for player in players):
            for player in players:
                if play.turn_of(player.id) is record and (action := suggested_action(play, player)):
                    with suppress(Refusal):  # The bot tries again each tick, until the step times out.
                        act.act(play, action, by_hand=False)
                        break

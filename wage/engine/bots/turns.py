"""Bots' turns."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from wage.engine import inputs
from wage.engine.interactions import act
from wage.engine.rounds.kinds import Move, Turn
from wage.engine.rounds.turns import PASS, active_step
from wage.engine.state.forms import Ask
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.refusal import Refusal
from wage.ruleset.schema.interactions import Param

# So that people can follow what the bots do.
THINKING_MS = 2000


def suggestion(play: Play, player: Player) -> inputs.Act | None:
    """What a bot in this player's place would do now. It changes nothing."""
    turn = active_step(play, play.turn_of(player.id))
    has_moved = any(claim.step for claim in play.claims_by(player.id))
    if turn is None or not turn.is_open or has_moved:
        return None
    move = turn.step.choose(turn, player)
    return inputs.Act(player.id, move.verb, move.target_id, params=move.params) if move else None


def make_bots_moves(play: Play) -> None:
    """A team's bots leave its turn to its people."""
    for record in play.world.flow.turns:
        players = [player for id in record.player_ids if (player := play.player(id))]
        is_ready = play.world.elapsed_ms - record.since_ms >= THINKING_MS
        if is_ready and all(player.bot for player in players):
            for player in players:
                if play.turn_of(player.id) is record and (action := suggestion(play, player)):
                    with suppress(Refusal):  # It tries again, until the step times out.
                        act.act(play, action, by_hand=False)
                        break


def some_move(turn: Turn, player: Player) -> Move | None:
    """One of the step's verbs that is in reach. Where turns go round until all pass, as often a pass."""
    play, step = turn.play, turn.step
    verbs = [play.book.verbs[name] for name in step.verbs if not play.book.verbs[name].obstacle(play, player)]
    in_reach = [verb for verb in verbs if any(verb.targets(play, player))]
    goes_round = play.book.spec.rounds[play.world.flow.round or 0].until == "all_pass"
    has_had_enough = (goes_round or turn.uses) and play.dice.peek("pass", player.id) < 0.5
    if step.may_pass(turn) and (has_had_enough or not verbs):
        return Move(PASS)
    if not in_reach:
        return None  # Its behaviour tree may yet bring it there.
    verb = in_reach[int(play.dice.peek("move", player.id) * len(in_reach))]
    questions: Sequence[Ask | Param] = step.form(turn, player, verb.name) or verb.spec.params
    return Move(verb.name, {one.id: _answer(one, play.dice.peek(one.id, player.id)) for one in questions})


def _answer(question: Ask | Param, luck: float) -> Any:
    if question.type == "choice" and question.choices:
        return question.choices[int(luck * len(question.choices))].value
    if question.type == "number" and question.min is not None and question.max is not None:
        stride = question.step or 1
        answer = question.min + stride * int(luck * ((question.max - question.min) // stride + 1))
        return int(answer) if answer == int(answer) else answer
    fallback = "?" if question.type == "text" else question.min or 0
    return fallback if question.default is None else question.default

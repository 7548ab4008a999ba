"""When a game is over, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from wage.engine.expressions.scope import Scope
from wage.engine.rules.scores import benched, can_win, contenders, entrant_of, participants, ranking, scores
from wage.engine.state.binding import NOBODY, Picker
from wage.engine.state.play import Play
from wage.engine.state.world import Ending, Player, Result
from wage.i18n import tr, trn
from wage.ruleset.schema.selectors import Selector


def compile_winners(selector: Selector, scope: Scope) -> Picker:
    """Compile one entry of `winners`."""
    if selector.word == "leaders":
        return lambda play, binding: _leaders(play)
    return scope.who(selector).all


def check_for_the_end(play: Play) -> None:
    """Finish the game if it is over. A rule's ending takes priority, then elimination, then the countdown."""
    world = play.world
    world.ending = (
        world.ending or _elimination(play) or (Ending("countdown") if play.remaining_ms == 0 else None)
    )
    if world.ending:
        finish(play, world.ending)


def finish(play: Play, ending: Ending) -> None:
    _record_result(play, ending)
    play.log(tr("Game over. {result}", result=describe_result(play)))


def describe_result(play: Play) -> str:
    """Who won. A team that won is named in place of its members."""
    world = play.world
    teams, winners = (world.result.teams, world.result.winners) if world.result else ([], [])
    names = [world.teams[team_id].name for team_id in teams]
    names += [world.names[player_id] for player_id in winners if world.sides[player_id] not in teams]
    if not names:
        return tr("Nobody won")
    return trn("{winners} won", "{winners} won", len(names), winners=", ".join(names))


class WinCandidates(NamedTuple):
    """Who would have won, by each measure that a correction can change."""

    declared: list[str]
    leaders: list[str]


def win_candidates(play: Play) -> WinCandidates:
    declared = [player.id for player in contenders(play) if player.state.get("won") is True]
    return WinCandidates(declared, [player.id for player in _leaders(play)] if ranking(play) else [])


def corrected_ending(play: Play, ending: Ending, before: WinCandidates) -> Ending:
    """The ending after a correction.

    Winners whom a rule named stay, unless the measure that they evidently won by (`won` or the score) has
    changed.
    """
    now, named = win_candidates(play), sorted(ending.winner_ids or ())
    if now.declared != before.declared or (named and named == sorted(before.declared)):
        return Ending(ending.reason, now.declared or None)
    if ending.reason == "elimination":
        return _elimination(play) or Ending(ending.reason)
    if named and named == sorted(before.leaders):
        return Ending(ending.reason, now.leaders)
    return ending


def revise(play: Play, ending: Ending) -> None:
    """Record a corrected ending, and log the result if it has changed."""
    before = describe_result(play)
    _record_result(play, ending)
    if describe_result(play) != before:
        play.log(tr("The result is now: {result}", result=describe_result(play)))


def _record_result(play: Play, ending: Ending) -> None:
    world = play.world
    world.ending, world.result = ending, result_of(play, ending)
    play.set_status("ended")
    # Copy the standings, names and teams, so that later roster changes do not alter this game's result.
    players = participants(play)
    world.standings, world.names = ranking(play), {player.id: player.name for player in players}
    world.sides = {player.id: player.team_id for player in players}
    world.absent = {one.id: standing for one in players if (standing := one.standing_in_result) != "playing"}
    play.set_claims([])
    world.holds.clear()
    world.events.clear()


def result_of(play: Play, ending: Ending) -> Result:
    """The result for an ending. A team has won if all its members in play have, and its bench shares that."""
    named, candidates = ending.winner_ids, _candidates(play)
    winners = _winners(play) if named is None else [player for player in candidates if player.id in named]
    winner_ids = [player.id for player in winners]
    beaten = {player.team_id for player in contenders(play) if player.id not in winner_ids}
    unbeaten = {player.team_id for player in winners} - beaten - {None}
    winner_ids += [one.id for one in benched(play) if one.team_id in unbeaten and one.id not in winner_ids]
    return Result(ending.reason, winner_ids, [team_id for team_id in play.world.teams if team_id in unbeaten])


def _candidates(play: Play) -> list[Player]:
    return [player for player in participants(play) if player.standing_in_result != "left"]


def _is_out(player: Player) -> bool:
    return player.state.get("alive") is False


def _elimination(play: Play) -> Ending | None:
    if len(play.world.teams) < 2:
        return None
    players = contenders(play)
    teams = {player.team_id for player in players} - {None}
    if len(teams) < 2:
        return None
    standing = {player.team_id for player in players if not _is_out(player)} - {None}
    if len(standing) > 1:
        return None
    return Ending("elimination", [player.id for player in players if player.team_id in standing])


def _winners(play: Play) -> Sequence[Player]:
    for pick in play.rules.winners:
        if selected := pick(play, NOBODY):
            return selected
    if declared := [player for player in contenders(play) if player.state.get("won") is True]:
        return declared
    survivors = [player for player in contenders(play) if not _is_out(player)]
    someone_is_out = len(survivors) < len(contenders(play))
    if play.rules.spec.scoring is None and someone_is_out and len(survivors) == 1:
        return survivors
    if any(any(score.value) for score in scores(play).values() if can_win(play, score.absence)):
        return _leaders(play)
    return survivors if someone_is_out else []


def _leaders(play: Play) -> Sequence[Player]:
    table = {entrant: score.value for entrant, score in scores(play).items() if can_win(play, score.absence)}
    best = next(iter(table.values()), None)
    return [player for player in _candidates(play) if table.get(entrant_of(play, player), ()) == best]

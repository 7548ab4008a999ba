"""Outcomes and balances in words, for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from wage import typed_text
from wage.engine.state.scalars import format_duration, format_value
from wage.lab.simulation.balance import Balance
from wage.lab.simulation.outcome import CloseCallCounts, LoggedEvent, MatchOutcome
from wage.ruleset import Spec

_MAX_EVENTS = 24
_MAX_LISTED = 8
_BAR_WIDTH = 20


def game_report(spec: Spec, outcome: MatchOutcome) -> str:
    """The report on one game."""
    lines = [f"{spec.name}: {describe_players(outcome)}, seed {outcome.seed}", ""]
    if events := list(_main_events(outcome.events)):
        lines += [*events, ""]
    lines.append(describe_ending(spec, outcome))
    if not outcome.ended:
        lines.append(_unfinished_advice(spec))
    if outcome.scores:
        is_time = spec.scoring is not None and spec.scoring.format == "time"
        rows = [
            (one.name, (format_duration if is_time else format_value)(one.score)) for one in outcome.scores
        ]
        lines += _table(spec.scoring.label if spec.scoring else "Score", rows)
    if used := [f"{verb} {count}" for verb, count in outcome.verbs_used.items() if count]:
        lines += ["", *_listing("Verbs used", used)]
    lines += _close_calls(spec, outcome.close_calls)
    lines += _listing("Runaway rules", outcome.runaway_rules)
    return _printable(lines)


def balance_report(spec: Spec, outcomes: Sequence[MatchOutcome], balance: Balance) -> str:
    """The report on a series of games."""
    runs, length = balance.runs, balance.length_ms
    seeds = f"seeds {outcomes[0].seed} to {outcomes[-1].seed}"
    lines = [f"{spec.name}: {runs} games of {describe_players(outcomes[0])}, {seeds}"]
    reasons = list(balance.end_reasons.items())
    if len(reasons) > _MAX_LISTED:
        reasons[_MAX_LISTED:] = [("others", sum(count for _, count in reasons[_MAX_LISTED:]))]
    lines += _table(f"Ended: {balance.ended} of {runs}", [(reason, str(n)) for reason, n in reasons])
    least, middle, most = map(format_duration, (length.least, length.median, length.most))
    lines += ["", f"Length: least {least}, median {middle}, most {most}"]
    if balance.teams:
        rows = [
            (t.name, _rate(t.wins, runs) + (f", and {t.shared_wins} shared" if t.shared_wins else ""))
            for t in balance.teams
        ]
        lines += _table("Games won, by team", rows)
    as_teams = {team.name: (team.wins + team.shared_wins) / runs for team in balance.teams}
    if len(balance.roles) > 1 and any(role.win_rate != as_teams.get(role.role) for role in balance.roles):
        lines += _table(
            "Players who won, by starting role", [(r.role, _rate(r.wins, r.players)) for r in balance.roles]
        )
    lines += ["", f"No winner: {_games(balance.no_winner_seeds)}"]
    if balance.all_won_seeds:
        lines.append(f"Nobody lost: {_games(balance.all_won_seeds)}")
    if balance.unfinished_seeds:
        lines += [f"Did not end: {_games(balance.unfinished_seeds)}", f"  {_unfinished_advice(spec)}"]
    lines += _listing("Rules that never fired", balance.rules_never_fired or ["none"])
    lines += _listing("Verbs never used", balance.verbs_never_used or ["none"])
    lines += _close_calls(spec, balance.close_calls)
    runaways = [f"{rule} (in {count} of {runs})" for rule, count in balance.runaway_rules.items()]
    return _printable(lines + _listing("Runaway rules", runaways or ["none"]))


def describe_players(outcome: MatchOutcome) -> str:
    starters = [player for player in outcome.players if not player.joined_ms]
    bots = sum(player.is_bot for player in starters)
    people = len(starters) - bots
    text = f"{people} simulated {'person' if people == 1 else 'people'}"
    return f"{text} and {bots} bot{'s' * (bots != 1)}" if bots else text


def describe_ending(spec: Spec, outcome: MatchOutcome) -> str:
    length = format_duration(outcome.elapsed_ms)
    if not outcome.ended:
        return f"Still going after {length}, so it was stopped."
    teams = [team.name or team.id for team in spec.teams if team.id in outcome.winning_teams]
    winners = teams or [player.name for player in outcome.players if player.won]
    return f"Ended after {length} ({outcome.end_reason}). {_first_few(winners) or 'Nobody'} won."


def _unfinished_advice(spec: Spec) -> str:
    if spec.countdown_seconds:
        return f"Its countdown is {format_duration(spec.countdown_seconds * 1000)}. Raise --max-minutes."
    return "No rule ended it in that time. Raise --max-minutes, or give it a countdownSeconds."


def _main_events(events: Sequence[LoggedEvent]) -> Iterator[str]:
    """The events to print. If there are too many, only the rules' own; if still too many, both ends."""
    if len(events) > _MAX_EVENTS:
        events = [event for event in events if event.by_rule] or events
    lines = [f"{format_duration(event.elapsed_ms):>7}  {event.text}" for event in events]
    if (left_out := len(lines) - _MAX_EVENTS) > 1:
        lines[_MAX_EVENTS // 2 : -_MAX_EVENTS // 2] = [f"{'…':>7}  {left_out} more, which --json lists"]
    yield from lines


def _close_calls(spec: Spec, counts: CloseCallCounts) -> list[str]:
    has_any = any(verb.close_call for verb in spec.interactions)
    return [f"Close calls: {counts.asked} asked, {counts.confirmed} confirmed"] if has_any else []


def _table(title: str, rows: Sequence[tuple[str, str]]) -> list[str]:
    width = max((len(name) for name, _ in rows), default=0)
    return ["", title, *(f"  {name:<{width}}  {figure}" for name, figure in rows)]


def _rate(wins: int, tries: int) -> str:
    filled = round(_BAR_WIDTH * wins / tries)
    return f"{'█' * filled}{'·' * (_BAR_WIDTH - filled)} {wins / tries:4.0%}  {wins} of {tries}"


def _games(seeds: Sequence[int]) -> str:
    return (
        f"{len(seeds)} (seed{'s' * (len(seeds) > 1)} {_first_few([*map(str, seeds)])})" if seeds else "none"
    )


def _first_few(names: Sequence[str]) -> str:
    more = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")


def _listing(title: str, names: Sequence[str]) -> list[str]:
    return wrap(f"{title}: {', '.join(names)}", 100, subsequent_indent="  ") if names else []


def _printable(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines))


def printable(text: str) -> str:
    """An author's text without terminal control characters, or those that XML forbids."""
    return typed_text.printable("".join(" " if c.isspace() else c for c in text))

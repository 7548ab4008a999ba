"""Statistics over many simulated games of one plan: who wins, and what never happens."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec import field

from wage.lab.simulation.outcome import CloseCallCounts, JsonStruct, MatchOutcome, PlayerOutcome
from wage.ruleset import Spec


class LengthStats(JsonStruct):
    least: int
    median: int
    most: int


class TeamStats(JsonStruct):
    id: str
    name: str
    wins: int
    """Games that it won alone."""
    shared_wins: int
    win_rate: float


class RoleStats(JsonStruct):
    role: str
    players: int
    """How many players started in this role, over all the games."""
    wins: int
    win_rate: float


class Balance(JsonStruct):
    """How fair a game is and how it ends, over a series of simulated games."""

    runs: int
    ended: int
    end_reasons: dict[str, int]
    unfinished_seeds: list[int]
    no_winner_seeds: list[int]
    """Games that ended, and that nobody won."""
    all_won_seeds: list[int]
    """Games that nobody lost."""
    length_ms: LengthStats
    teams: list[TeamStats]
    roles: list[RoleStats]
    rules_never_fired: list[str]
    verbs_never_used: list[str]
    runaway_rules: dict[str, int]
    """By rule id: the number of games in which the rule exceeded its work budget."""
    close_calls: CloseCallCounts = field(default_factory=CloseCallCounts)
    """Over all the games."""


def balance_of(spec: Spec, outcomes: Sequence[MatchOutcome]) -> Balance:
    lengths = [outcome.elapsed_ms for outcome in outcomes]
    players = [player for outcome in outcomes for player in _contenders(outcome)]
    started = Counter(player.role for player in players)
    won = Counter(player.role for player in players if player.won)
    return Balance(
        runs=len(outcomes),
        ended=sum(outcome.ended for outcome in outcomes),
        end_reasons=dict(Counter(o.end_reason for o in outcomes if o.end_reason is not None).most_common()),
        unfinished_seeds=[o.seed for o in outcomes if not o.ended],
        no_winner_seeds=[o.seed for o in outcomes if o.ended and not o.winners],
        all_won_seeds=[o.seed for o in outcomes if _nobody_lost(o)],
        length_ms=LengthStats(min(lengths), round(median(lengths)), max(lengths)),
        teams=[_team_stats(team.id, team.name or team.id, outcomes) for team in spec.teams],
        roles=[RoleStats(role, n, won[role], won[role] / n) for role, n in sorted(started.items())],
        rules_never_fired=[r.id for r in spec.rules if not any(o.rules_fired[r.id] for o in outcomes)],
        verbs_never_used=[
            i.verb for i in spec.interactions if not any(o.verbs_used[i.verb] for o in outcomes)
        ],
        runaway_rules=dict(Counter(rule for outcome in outcomes for rule in outcome.runaway_rules)),
        close_calls=CloseCallCounts(
            sum(o.close_calls.asked for o in outcomes), sum(o.close_calls.confirmed for o in outcomes)
        ),
    )


def _team_stats(team_id: str, name: str, outcomes: Sequence[MatchOutcome]) -> TeamStats:
    sides = [_winning_sides(outcome) for outcome in outcomes]
    alone, in_all = sides.count({team_id}), sum(team_id in winners for winners in sides)
    return TeamStats(team_id, name, alone, in_all - alone, alone / len(outcomes))


def _winning_sides(outcome: MatchOutcome) -> set[str | None]:
    """The winning teams. If only some of a team's members won, their team counts as winning."""
    return {*outcome.winning_teams} or {player.team_id for player in outcome.players if player.won}


def _contenders(outcome: MatchOutcome) -> list[PlayerOutcome]:
    """The players who count towards win rates. People who left do not; a bot that rules removed has lost."""
    return [player for player in outcome.players if player.is_bot or player.left_ms is None]


def _nobody_lost(outcome: MatchOutcome) -> bool:
    contenders = _contenders(outcome)
    return len(contenders) > 1 and all(player.won for player in contenders)

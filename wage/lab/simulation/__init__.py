"""Whole games, played by simulated people on the engine alone."""

from wage.lab.simulation.balance import Balance, balance_of
from wage.lab.simulation.match import Match
from wage.lab.simulation.outcome import MatchOutcome
from wage.lab.simulation.plan import Plan, Unplayable
from wage.lab.simulation.plot import plot
from wage.lab.simulation.series import play_series

Outcome = MatchOutcome  # The name that this was released under.

__all__ = [
    "Balance",
    "Match",
    "MatchOutcome",
    "Outcome",
    "Plan",
    "Unplayable",
    "balance_of",
    "play_series",
    "plot",
]

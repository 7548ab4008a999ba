"""The kinds of condition. Each turns one binding into any number of them."""

from wage.engine.rules.conditions import events, formulas, logic, pairs, state, zones

__all__ = ["events", "formulas", "logic", "pairs", "state", "zones"]

"""`Binding`, and the types of the functions that a ruleset compiles to.

They are defined in `play.py`, because they and `Play` refer to each other.
"""

from wage.engine.state.play import (
    NOBODY,
    Binding,
    Check,
    Effect,
    Gate,
    Matcher,
    Picker,
    Reader,
    StateHolder,
    Subject,
    Test,
    Writer,
)

__all__ = [
    "NOBODY",
    "Binding",
    "Check",
    "Effect",
    "Gate",
    "Matcher",
    "Picker",
    "Reader",
    "StateHolder",
    "Subject",
    "Test",
    "Writer",
]

"""The kinds of action. Each changes the game for one match of a rule."""

from wage.engine.rules.actions import (
    cards,
    chance,
    flow,
    items,
    made_zones,
    markers,
    messages,
    players,
    runs,
    secret_teams_and_codes,
    state,
    zones,
)

__all__ = [
    "cards",
    "chance",
    "flow",
    "items",
    "made_zones",
    "markers",
    "messages",
    "players",
    "runs",
    "secret_teams_and_codes",
    "state",
    "zones",
]

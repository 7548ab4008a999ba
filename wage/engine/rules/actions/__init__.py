"""The kinds of action. Each changes the game for one match of a rule."""

from wage.engine.rules.actions import chance, flow, items, messages, players, runs, state, zones

__all__ = ["chance", "flow", "items", "messages", "players", "runs", "state", "zones"]

"""A rule's `forMs`: since when each of its matches has held without a break."""

from wage.engine.state.binding import Binding
from wage.engine.state.play import CompiledRule, Play


def held_long_enough(play: Play, rule: CompiledRule, matches: list[Binding]) -> list[Binding]:
    """Note this tick's matches, forget any others, and return those that have held for `forMs`."""
    now, before = play.world.elapsed_ms, play.world.held_since.pop(rule.id, {})
    since = {key: before.get(key, now) for key in map(_key, matches)}
    if since:
        play.world.held_since[rule.id] = since
    return [match for match in matches if now - since[_key(match)] >= rule.spec.for_ms]


def _key(match: Binding) -> str:
    return "\x1f".join(part.id if part else "" for part in (match.same, match.other, match.zone))

"""State that is read and written under different names, owners or values."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from wage.engine.state.course import takes_course
from wage.engine.state.scalars import equal, is_number
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.analysis import Finding
from wage.ruleset.errors.problems import is_typo_of, nearest, quoted, suggestion
from wage.ruleset.schema.registry import VARIES

OWNERS = {
    "player": "a player's",
    "team": "a team's",
    "zone": "a zone's",
    "game": "the game's",
    "teamState": "a zone's per-team",
    "playerState": "a zone's per-player",
}
READ_BY_THE_ENGINE = ("alive", "won", "score", "behavior", "speedMps", "hinted")
_MAX_COMPARED = 200  # keys that are checked for typos; each is compared with every key that is read


def unwritten_keys(analysis: Analysis) -> Iterator[Problem]:
    written: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
    for key, _, value, owner in analysis.mentions["write"]:
        written[owner].setdefault(key, {})["" if value is VARIES else quoted(value)] = value
    if takes_course(analysis.spec.map):  # A host may give any checkpoint its points.
        written["zone"].setdefault("points", {})[""] = VARIES
    for read in analysis.mentions["read"]:
        values = written[read.owner].get(read.name)
        if values is None:
            yield read.place.warning(_never_written(read, written))
        elif not _may_be(read.value, values):
            yield read.place.warning(_never_that_value(read, values))


def _may_be(wanted: Any, values: dict[str, Any]) -> bool:
    if wanted is VARIES or wanted is None or "" in values or quoted(wanted) in values:
        return True
    return any(equal(wanted, value) for value in values.values())


def _never_written(read: Finding, written: dict[str, dict[str, dict[str, Any]]]) -> str:
    key, hint = quoted(read.name), suggestion(read.name, written[read.owner])
    if read.owner == "params":
        return f"no interaction or event has the param {key}{hint}"
    for owner, whose in OWNERS.items():
        if read.name in written[owner]:
            return f"{key} is read from {OWNERS[read.owner]} state, but written only to {whose}"
    if read.owner == "player" and read.name.casefold() in ("team", "teamid", "team_id"):
        hint = "; for a player's team, write teamId"
    return f"the state key {key} is read, but nothing writes it{hint}"


def _never_that_value(read: Finding, values: dict[str, Any]) -> str:
    if read.value is False:
        hint = "; a key that was never set is null, so set it at the start or test op: ne, value: true"
    else:
        texts = [value for value in values.values() if isinstance(value, str)]
        hint = suggestion(read.value, texts) or f"; it is only ever set to {', '.join(list(values)[:6])}"
    return f"nothing sets {quoted(read.name)} to {quoted(read.value)}, so this never holds{hint}"


def misspelt_writes(analysis: Analysis) -> Iterator[Problem]:
    """Keys that are written, never read, and one typo away from a key in use.

    Any other key that is only written may be there for the host to see.
    """
    read, writes = analysis.names("read") | dict.fromkeys(READ_BY_THE_ENGINE), analysis.mentions["write"]
    times = Counter(write.name for write in writes)
    # A key that is read and never written has its own warning.
    in_use = [key for key in read if key in times or key in READ_BY_THE_ENGINE]
    for key, place, *_ in [w for w in writes if w.name not in read and times[w.name] == 1][:_MAX_COMPARED]:
        meant = nearest(key, in_use)
        if meant and is_typo_of(key, meant):
            yield place.warning(f"nothing reads the state key {quoted(key)}; did you mean {quoted(meant)}?")


def split_join_states(analysis: Analysis) -> Iterator[Problem]:
    """One player's state, split by accident into several entries of `playerJoinStates`.

    `[{it: true}, {runner: true}]` may well be two roles, but a role is unlikely to be only a false or a
    number.
    """
    states = analysis.spec.player_join_states
    pairs = [pair for state in states for pair in state.items()]
    is_one_key_each = all(len(state) == 1 for state in states) and len(dict(pairs)) == len(states)
    if is_one_key_each and any(value is False or is_number(value) for _, value in pairs[:-1]):
        yield analysis.top.at("playerJoinStates", 1).warning(
            f"each dash is one player's state, so only the first to join gets {quoted(pairs[0][0])}; "
            "to give everyone every key, put them all under one dash"
        )


def filters_on_the_wrong_player(analysis: Analysis) -> Iterator[Problem]:
    for index, verb in enumerate(analysis.spec.interactions):
        for number, one in enumerate(verb.target_filters if verb.target == "player" else ()):
            if one.key and one.key.startswith("same.") and one.value and one.value.constant is not VARIES:
                key = one.key.removeprefix("same.")
                meant = key.removeprefix("state.") if key.count(".") == 1 else f"player.{key}"
                yield analysis.top.at("interactions", index, "targetFilters", number, "key").warning(
                    f'"same" is the player who acts, not the target; write {quoted(meant)}, '
                    "or move this to initiatorFilters"
                )

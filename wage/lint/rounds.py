"""Steps that can never be reached, and references to rounds and steps that do not exist."""

from collections import Counter
from collections.abc import Iterator

from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import advice, quoted

_EVENTS = ("round_started", "round_ended", "turn_started", "step_timed_out")
_OF_THE_ACTIVE_STEP = {
    "timeout_ms": "timeoutMs",
    "prompt": "prompt",
    "passable": "passable",
    "pass_label": "passLabel",
}


def unreachable_steps(analysis: Analysis) -> Iterator[Problem]:
    for index, round in enumerate(analysis.spec.rounds):
        last_to_block = max(number for number, step in enumerate(round.steps) if step.blocking)
        steps = analysis.top.at("rounds", index, "steps")
        is_optional = any(steps.at(number, "blocking").varies for number in range(len(round.steps)))
        for number, step in enumerate(round.steps):
            place, name = steps.at(number), quoted(step.id)
            if not step.verbs and not step.kind:
                message = f"the step {name} has no verbs, so it is skipped; for a wait, write verbs: [pass]"
                yield place.at("id").warning(message)
            elif number > last_to_block and not is_optional:
                yield place.at("id").warning(
                    f"the turn ends before {name}; put a step that does not block before one that does"
                )
            elif not step.blocking and not is_optional:
                for field, key in _OF_THE_ACTIVE_STEP.items():
                    if field in step.model_fields_set:
                        yield place.key(key).warning(f"{key} does nothing in a step that does not block")


def round_events_without_rounds(analysis: Analysis) -> Iterator[Problem]:
    emitted = analysis.names("emit")
    for name, place, *_ in () if analysis.spec.rounds else analysis.mentions["handle"]:
        if name in _EVENTS and name not in emitted:
            yield place.warning(f"this game has no rounds, so {quoted(name)} never happens")


def unknown_rounds_and_steps(analysis: Analysis) -> Iterator[Problem]:
    """Unknown ids in tests of `params.round` or `params.step`, unless the game has its own such param."""
    rounds = analysis.spec.rounds
    ids = {
        "round": dict.fromkeys(round.id for round in rounds),
        "step": dict.fromkeys(step.id for round in rounds for step in round.steps),
    }
    writers = Counter(write.name for write in analysis.mentions["write"] if write.owner == "params")
    nouns = {f"params.{noun}": noun for noun in ids if rounds and writers[noun] == 1}
    for path, place, id, _ in analysis.mentions["compared"]:
        if (noun := nouns.get(path)) and isinstance(id, str) and id not in ids[noun]:
            yield place.warning(f"no {noun} has the id {quoted(id)}{advice(id, ids[noun])}")

"""Controls that a course visits more than once."""

from collections.abc import Iterable

from wage.courses.model import Checkpoint


def with_repeats_marked(checkpoints: Iterable[Checkpoint]) -> list[Checkpoint]:
    """A later visit to a control is worth no points, so that a score course counts the control once."""
    seen, marked = set(), []
    for one in checkpoints:
        visit = one.role, one.name, one.lat, one.lng
        marked.append(one.model_copy(update={"points": 0}) if visit in seen else one)
        seen.add(visit)
    return marked

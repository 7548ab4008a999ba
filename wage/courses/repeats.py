"""Controls that a course visits more than once."""

from collections.abc import Iterable

from wage.courses.model import Checkpoint


def with_repeats_marked(checkpoints: Iterable[Checkpoint]) -> list[Checkpoint]:
    """A later visit to a control is worth no points, unless it has a question or points of its own."""
    seen, marked = set(), []
    for one in checkpoints:
        visit = one.role, one.name, one.lat, one.lng
        is_repeat = visit in seen and one.points is None and not (one.answers or one.photo)
        marked.append(one.model_copy(update={"points": 0}) if is_repeat else one)
        seen.add(visit)
    return marked

"""The pictures that a sheet names, which are not in the sheet itself."""

from collections.abc import Callable

from wage.courses.report import Reading, excerpt, warning
from wage.i18n import joined, tr


def resolve_pictures(reading: Reading, find: Callable[[str], str | None], advice: str) -> None:
    """Give each picture the name that `find` has for it. One that it lacks is dropped, with a warning."""
    for checkpoint in reading.course.checkpoints:
        if written := checkpoint.picture:
            checkpoint.picture = find(written)
            if checkpoint.picture is None:
                message = tr(
                    "The picture of {checkpoint}, {file}, is left out.",
                    checkpoint=excerpt(checkpoint.name),
                    file=excerpt(written),
                )
                reading.problems.append(warning(joined([message, advice])))

"""The pictures that a sheet names, which are not in the sheet itself."""

from collections.abc import Callable

from wage.courses.report import Reading, excerpt, warning


def resolve_pictures(reading: Reading, find: Callable[[str], str | None], advice: str) -> None:
    """Give each picture the name that `find` has for it. One that it lacks is dropped, with a warning."""
    for checkpoint in reading.course.checkpoints:
        if written := checkpoint.picture:
            checkpoint.picture = find(written)
            if checkpoint.picture is None:
                message = (
                    f"The picture of {excerpt(checkpoint.name)}, {excerpt(written)}, is left out. {advice}"
                )
                reading.problems.append(warning(message))

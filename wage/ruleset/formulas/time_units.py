"""Times that are written with a unit, such as `afterMs: 2min`."""

import re
from typing import Any

from wage.ruleset.errors.source_positions import mappings
from wage.ruleset.formulas.tokens import MILLISECONDS

TIME = re.compile(rf"^([0-9]{{1,12}}(?:\.[0-9]{{1,6}})?) ?({'|'.join(MILLISECONDS)})$")


def unit_of(key: str) -> int | None:
    """How many milliseconds the number 1 stands for under this key. None if the key holds no time."""
    if key == "countdownSeconds":
        return 1000
    return 1 if key == "ms" or key.endswith("Ms") else None


def replace_times_with_numbers(document: Any) -> None:
    """Change a document that was just read. A journal's document is not read again, and so is not changed."""
    for _, mapping in mappings(document):
        for key, written in mapping.items():
            if isinstance(written, str) and (unit := unit_of(str(key))) and (time := TIME.fullmatch(written)):
                number = round(float(time[1]) * MILLISECONDS[time[2]] / unit, 6)
                mapping[key] = int(number) if number.is_integer() else number

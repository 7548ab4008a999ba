"""The step that sets the venue's clock."""

import re
from typing import Annotated

from pydantic import AfterValidator

from wage.engine import inputs
from wage.engine.state import local_time
from wage.lab.scenarios.harness import Harness
from wage.lab.scenarios.steps import Step, step
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.model import mistake

_TIME = re.compile(
    rf"(?:({'|'.join(local_time.WEEKDAYS)}) +)?([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?"
)


def _time(text: str) -> str:
    if not _TIME.fullmatch(text.lower()):
        raise mistake(f'a time is written as "21:30", "21:30:15" or "friday 21:30", not {quoted(text)}')
    return text.lower()


@step("time")
class Time(Step):
    """Game time does not move. Without a day, the day stays as it is."""

    time: Annotated[str, AfterValidator(_time)]

    def play(self, harness: Harness) -> None:
        found = _TIME.fullmatch(self.time)
        assert found
        day = local_time.WEEKDAYS.index(found[1] or local_time.weekday(harness.game.world))
        hours, minutes, seconds = (int(part or 0) for part in found.groups()[1:])
        harness.apply(inputs.LocalTime((((day * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000))

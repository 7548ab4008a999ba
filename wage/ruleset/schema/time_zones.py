"""The name of a time zone, in a ruleset or a request."""

from difflib import get_close_matches
from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator

from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.model import mistake

_names = cache(available_timezones)


def _time_zone(name: str) -> str:
    if name not in _names():
        nearest = get_close_matches(name[:100], _names(), n=1)
        hint = f"; did you mean {quoted(nearest[0])}?" if nearest else "; write one such as Europe/London"
        raise mistake(f"no time zone {quoted(name)}{hint}")
    return name


TimeZone = Annotated[str, AfterValidator(_time_zone)]

"""The name of a time zone, in a ruleset or a request."""

from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator

from wage.ruleset.errors.problems import quoted, suggestion
from wage.ruleset.schema.model import mistake

_names = cache(available_timezones)


def _time_zone(name: str) -> str:
    if name not in _names():
        hint = suggestion(name, sorted(_names())) or "; write one such as Europe/London or America/Chicago"
        raise mistake(f"no time zone {quoted(name)}{hint}")
    return name


TimeZone = Annotated[str, AfterValidator(_time_zone)]

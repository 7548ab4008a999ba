"""The errors that validators raise. pydantic takes one from each, so several can be combined in one."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import ErrorDetails, PydanticCustomError


def mistake(message: str, *route: str | int) -> PydanticCustomError:
    """An error for a validator to raise: a problem with the value being validated, or its part at `route`."""
    return PydanticCustomError("mistake", "{message}", {"message": message, "route": route})


def combine_errors(errors: Iterable[ErrorDetails | PydanticCustomError], given: Any) -> PydanticCustomError:
    """One error for a validator to raise, which stands for all of these about the value `given`."""
    details = [
        ErrorDetails(type=error.type, loc=(), msg=error.message(), input=given, ctx=error.context or {})
        if isinstance(error, PydanticCustomError)
        else error
        for error in errors
    ]
    return PydanticCustomError("several", details[0]["msg"], {"errors": _ErrorList(details)})


def flatten_errors(errors: Iterable[ErrorDetails]) -> Iterator[ErrorDetails]:
    """The errors, with each that `combine_errors` made replaced by those inside it."""
    for error in errors:
        if error["type"] == "several":
            for inner in flatten_errors(error["ctx"]["errors"]):
                yield {**inner, "loc": (*error["loc"], *inner["loc"])}
        else:
            yield error


class _ErrorList(list[ErrorDetails]):
    """A list with a cheap `str`: pydantic formats an error's context, which here could take seconds."""

    def __str__(self) -> str:
        return "several"

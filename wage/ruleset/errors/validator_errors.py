"""The errors that validators raise. pydantic stops a model at its first; these let several stand together."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import ErrorDetails, PydanticCustomError


def mistake(message: str, *route: str | int) -> PydanticCustomError:
    """An error for a validator to raise: about the value in hand, or the part of it at `route`."""
    return PydanticCustomError("mistake", "{message}", {"message": message, "route": route})


def several(errors: Iterable[ErrorDetails | PydanticCustomError], given: Any) -> PydanticCustomError:
    """One error for a validator to raise, which stands for all of these about the value `given`."""
    details = [
        ErrorDetails(type=error.type, loc=(), msg=error.message(), input=given, ctx=error.context or {})
        if isinstance(error, PydanticCustomError)
        else error
        for error in errors
    ]
    return PydanticCustomError("several", details[0]["msg"], {"errors": _Opaque(details)})


def singly(errors: Iterable[ErrorDetails]) -> Iterator[ErrorDetails]:
    for error in errors:
        if error["type"] == "several":
            for inner in singly(error["ctx"]["errors"]):
                yield {**inner, "loc": (*error["loc"], *inner["loc"])}
        else:
            yield error


class _Opaque(list[ErrorDetails]):
    """pydantic spells out each part of an error's context, which for these could take seconds."""

    def __str__(self) -> str:
        return "several"

"""Checking that a model's fields fit together, though some of them could not be read."""

from collections.abc import Collection
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import PydanticCustomError

from wage.ruleset.errors.problems import nearest
from wage.ruleset.schema.annotations import annotation_of

if TYPE_CHECKING:
    from wage.ruleset.schema.model import Model

_MAX_MISSPELT = 10


def misfit(
    model: type["Model"], data: dict[str, Any], failed: Collection[object], context: Any
) -> PydanticCustomError | None:
    """What the model's `check` finds wrong, if it can tell without the keys that have `failed`."""
    unknown = islice((key for key in data if key not in model.spellings()), _MAX_MISSPELT)
    failed = {*failed, *(nearest(key, model.spellings()) for key in unknown)}
    part = model.model_construct()
    unread: dict[str, Any] = {}
    for name, keys in model.keys_by_field().items():
        if any(key in failed for key in keys):
            vars(part).pop(name, None)
        elif given := [data[key] for key in keys if key in data]:
            vars(part).pop(name, None)
            unread[name] = given[0]
    # Only the fields that the check asks for are read again: the others may be most of the ruleset.
    while True:
        try:
            part.check()
        except AttributeError as wanted:
            if (name := wanted.name or "") not in unread:
                return None
            try:
                vars(part)[name] = _adapter(model, name).validate_python(unread.pop(name), context=context)
            except ValidationError:
                return None
        except PydanticCustomError as found:
            return found
        else:
            return None


@cache
def _adapter(model: type["Model"], name: str) -> TypeAdapter[Any]:
    # Optional, since pydantic takes no settings for a type that is itself a model.
    return TypeAdapter(annotation_of(model.model_fields[name]) | None, config=ConfigDict(strict=True))

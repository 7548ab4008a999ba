"""The base of everything that a ruleset is made of."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from typing import Any, ClassVar, NamedTuple, Self, cast

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticCustomError

from wage.ruleset.errors.problems import nearest
from wage.ruleset.errors.source_positions import Route
from wage.ruleset.errors.validator_errors import combine_errors, mistake
from wage.ruleset.schema.annotations import annotation_of

__all__ = ["Model", "UnknownKey", "mistake"]

_MAX_MISSPELT = 10


class UnknownKey(NamedTuple):
    """Replaces the value of an unknown key, so that the error carries the model's keys for a suggestion."""

    known: Collection[str]


class Model(BaseModel):
    """A mapping with fixed keys, spelled in camelCase. Keys that start with `x-` are the author's own."""

    model_config = ConfigDict(
        alias_generator=lambda name: to_camel(name.rstrip("_")),
        allow_inf_nan=False,
        extra="forbid",
        frozen=True,
        strict=True,
        use_attribute_docstrings=True,
    )

    ignores_other_keys: ClassVar[bool] = False
    text_form: ClassVar[str] = ""
    """What a bare text stands for, if one may be written in place of the mapping."""
    implied_fields: ClassVar[tuple[str, ...]] = ()
    """The required fields that `shorthand` may fill in."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        """Turn any other way of writing this model into its mapping, or into a finished instance."""
        return data

    @classmethod
    @cache
    def keys_by_field(cls) -> dict[str, tuple[str, ...]]:
        """The ways to spell each field, the usual one first."""
        return {
            name: tuple(map(str, alias.choices))
            if isinstance(alias := field.validation_alias, AliasChoices)
            else (field.alias or name,)
            for name, field in cls.model_fields.items()
        }

    @classmethod
    @cache
    def spellings(cls) -> dict[str, bool]:
        """Each spelling of each key, and whether that key is required."""
        fields = cls.model_fields
        return {key: fields[name].is_required() for name, keys in cls.keys_by_field().items() for key in keys}

    def check(self) -> None:
        """Raise a `mistake` if fields that are each valid are inconsistent with one another."""

    def survey(self, site: Any) -> frozenset[str] | None:
        """Report what this model reads, writes or emits, for lint. If it binds anyone, return all then bound.

        `site` is an `AnalysisContext`. Its module imports this one, so it cannot be the annotation.
        """
        return None

    def has(self, name: str) -> bool:
        """Whether a field was given. One that could not be read is missing from `vars`, and counts."""
        return vars(self).get(name, ...) is not None

    def require_one(self, *names: str, optional: bool = False) -> None:
        given = [name for name in names if self.has(name)]
        spelled = [to_camel(name.rstrip("_")) for name in given or names]
        if len(given) > 1:
            raise mistake(f"give only one of {' and '.join(spelled)}")
        if not given and not optional:
            raise mistake(f"this needs {', '.join(spelled[:-1])} or {spelled[-1]}")

    def walk(self, route: Route = ()) -> Iterator[tuple[Route, "Model"]]:
        """This model and every model inside it, each with its route in the document."""
        yield route, self
        for name, field in type(self).model_fields.items():
            value, key = getattr(self, name), field.alias or name
            if isinstance(value, Model):
                yield from value.walk((*route, key))
            elif isinstance(value, list | dict):
                for index, entry in value.items() if isinstance(value, dict) else enumerate(value):
                    if isinstance(entry, Model):
                        yield from entry.walk((*route, key, index))

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, data: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        context = info.context
        if context is None:
            return cls._validate_and_check(cls.shorthand(data, None), handler, None)
        if (failures_left := context.failures_left) <= 0:
            return cast(Self, None)  # The load has failed with more problems than are reported.
        try:
            return cls._validate_reporting_all(data, handler, context)
        except ValueError:
            context.failures_left = min(context.failures_left, failures_left - 1)
            raise

    @classmethod
    def _validate_and_check(cls, data: Any, handler: ModelWrapValidatorHandler[Self], context: Any) -> Self:
        if isinstance(data, cls):
            return data
        model = handler(cls._with_known_keys(data) if isinstance(data, dict) else data)
        if context is None or context.failures_left > 0:
            model.check()
        return model

    @classmethod
    def _with_known_keys(cls, data: dict[str, Any]) -> dict[str, Any]:
        keys = cls.spellings()
        return {
            key: value if key in keys else UnknownKey(keys)
            for key, value in data.items()
            # An optional key with nothing after it, such as an emptied list, counts as absent.
            if (value is not None or keys.get(key, True))
            and (key in keys or not (cls.ignores_other_keys or key.startswith("x-")))
        }

    @classmethod
    def _validate_reporting_all(
        cls, data: Any, handler: ModelWrapValidatorHandler[Self], context: Any
    ) -> Self:
        """Validate so that a problem in one field hides neither those in others, nor one from `check`."""
        found: list[Any] = []
        try:
            data = cls.shorthand(data, context)
        except PydanticCustomError as error:
            key = next(iter((error.context or {}).get("route", ())), None)
            if key not in cls.spellings():
                raise
            # Null stands in for the invalid field, so that the rest can be read.
            found, data = [error], cls.shorthand({**data, key: None}, context)
        try:
            model = cls._validate_and_check(data, handler, context)
        except PydanticCustomError as error:
            raise combine_errors([*found, error], data) from None
        except ValidationError as failure:
            if not found and (
                cls.check is Model.check or not isinstance(data, dict) or context.failures_left <= 0
            ):
                raise
            errors = failure.errors(include_url=False)
            failed = {step for error in errors for step in error["loc"][:1]}
            found += [
                *errors,
                *filter(None, [_partial_check(cls, cls._with_known_keys(data), failed, context)]),
            ]
        if found:
            raise combine_errors(found, data)
        return model


def _partial_check(
    model: type[Model], data: dict[str, Any], failed: Collection[object], context: Any
) -> PydanticCustomError | None:
    """Run a model's `check` although the keys in `failed` are invalid. None if it passes or needs one."""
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
def _adapter(model: type[Model], name: str) -> TypeAdapter[Any]:
    # Optional, since pydantic takes no settings for a type that is itself a model.
    return TypeAdapter(annotation_of(model.model_fields[name]) | None, config=ConfigDict(strict=True))

"""JSON Schemas for TypedDicts and msgspec structs, with their docstrings.

pydantic makes the schemas, because msgspec's generator refuses a union of TypedDicts. It cannot read a
struct, nor a standard TypedDict before Python 3.12, so each class is first copied as a TypedDict that it can.
"""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import typing_extensions
from msgspec import Meta, Struct, structs
from pydantic import Field, TypeAdapter

from wage.engine.wire.common import SchemaOf

Schema = dict[str, Any]
_REF_TEMPLATE = "#/components/schemas/{model}"
_META_KEYWORDS = ("ge", "le", "min_length", "max_length", "description")
# Where the docstring of a type alias is looked for.
_ALIAS_MODULES = ("wage.engine.state.drawing", "wage.engine.wire.", "wage.server.protocol.")

# To mypy these are special forms, which cannot be given a value that is computed.
_Annotated: Any = Annotated
_Literal: Any = Literal
_NotRequired: Any = NotRequired
_Union: Any = Union
_TypedDict: Any = typing_extensions.TypedDict
_TypeAliasType: Any = typing_extensions.TypeAliasType


def ref(name: str) -> Schema:
    return {"$ref": _REF_TEMPLATE.format(model=name)}


def schemas_for(named: Mapping[str, Any]) -> dict[str, Schema]:
    """By name, the schema of each of these classes and type aliases, and of every class that they hold."""
    converter = _Converter(named)
    everything = _TypedDict("_", {name: converter.convert(one) for name, one in named.items()})
    return dict(TypeAdapter(everything).json_schema(ref_template=_REF_TEMPLATE)["$defs"])


class _Converter:
    """Turns a type into one of the same shape that pydantic can read."""

    def __init__(self, named: Mapping[str, Any]) -> None:
        self._named = named
        self._converted: dict[str, tuple[Any, Any]] = {}  # By name: the original, and its copy.

    def convert(self, original: Any) -> Any:
        own_name = original.__name__ if _is_class(original) else None
        name = next((name for name, one in self._named.items() if one == original), own_name)
        if name is None:
            return self._convert_arguments(original)
        if name not in self._converted:
            copy = self._copy_class(name, original) if own_name else self._copy_alias(name, self._named[name])
            self._converted[name] = original, copy
        if self._converted[name][0] != original:
            raise TypeError(
                f"Two types on the wire are called {name}. Rename the one in {original.__module__}."
            )
        return self._converted[name][1]

    def _convert_arguments(self, original: Any) -> Any:
        origin, arguments = get_origin(original), get_args(original)
        if origin is None or origin is Literal:
            return original
        if origin is Annotated:
            inner, note = arguments
            if isinstance(note, SchemaOf):
                return self.convert(self._named[note.name])
            assert isinstance(note, Meta)
            keywords = {key: value for key in _META_KEYWORDS if (value := getattr(note, key)) is not None}
            return _Annotated[
                self.convert(inner), Field(**keywords, json_schema_extra=note.extra_json_schema)
            ]
        if origin in (Union, UnionType) and NoneType in arguments and len(arguments) > 2:
            # `Alias | None` is flattened when the alias is a union, which would hide its name.
            return self.convert(_without_none(original)) | None
        converted = tuple(map(self.convert, arguments))
        return (_Union if origin is UnionType else origin)[converted if len(converted) > 1 else converted[0]]

    def _copy_alias(self, name: str, alias: Any) -> Any:
        value = self._convert_arguments(alias)
        return _TypeAliasType(name, _Annotated[value, Field(description=_alias_docstring(alias))])

    def _copy_class(self, name: str, cls: Any) -> Any:
        docstrings, fields = _field_docstrings(cls), {}
        for key, attribute, annotation, is_required, default in _fields(cls):
            field = Field(description=docstrings[attribute]) if attribute in docstrings else Field()
            if isinstance(default, str | int | float) and default:
                field.json_schema_extra = {"default": default}
            described = _Annotated[self.convert(annotation), field]
            fields[key] = described if is_required else _NotRequired[described]
        copy = _TypedDict(name, fields)
        copy.__doc__ = cls.__doc__
        return copy


def _is_class(annotation: Any) -> bool:
    return is_typeddict(annotation) or isinstance(annotation, type(Struct))


def _without_none(union: Any) -> Any:
    return _Union[tuple(one for one in get_args(union) if one is not NoneType)]


def _fields(cls: Any) -> Iterator[tuple[str, str, Any, bool, object]]:
    """Each field's key on the wire, name in Python, type, whether it is required, and default."""
    if is_typeddict(cls):
        for key, hint in get_type_hints(cls, include_extras=True).items():
            annotation = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
            yield key, key, annotation, key in cls.__required_keys__, None
        return
    config = cls.__struct_config__
    if config.tag_field:
        yield config.tag_field, "", _Literal[config.tag], True, None
    for field in structs.fields(cls):
        annotation = field.type
        if config.omit_defaults and field.default is None:  # It is left out, and so is never null.
            annotation = _without_none(annotation)
        yield field.encode_name, field.name, annotation, field.required, field.default


def _field_docstrings(cls: Any) -> dict[str, str]:
    # Before Python 3.12 a TypedDict does not remember its bases, so they are read from the source too.
    found: dict[str, str] = {}
    for node in _statements(cls.__module__):
        if isinstance(node, ast.ClassDef) and node.name == cls.__name__:
            for base in node.bases:
                if (
                    _is_class(parent := getattr(sys.modules[cls.__module__], ast.unparse(base), None))
                    and parent is not Struct
                ):
                    found |= _field_docstrings(parent)
            found |= _docstrings(node.body)
    return found


def _alias_docstring(alias: Any) -> str | None:
    for module in filter(lambda name: name.startswith(_ALIAS_MODULES), sorted(sys.modules)):
        for name, text in _docstrings(_statements(module)).items():
            if getattr(sys.modules[module], name) is alias:
                return text
    return None


@cache
def _statements(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(sys.modules[module])).body


def _docstrings(body: list[ast.stmt]) -> dict[str, str]:
    """The string that follows each assignment or annotation, by the name that is assigned."""
    found = {}
    for statement, following in pairwise(body):
        match statement, following:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = " ".join(text.split())
    return found

"""Today's models and structs as plain data, in which only stored names appear.

A description maps places to types. A place is the keys, kinds and tags by which a mapping was first reached,
and the places that start with `/` are the roots. A type is a mapping whose `is` says which sort it is.
"""

import json
from collections import deque
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, inspect, to_builtins
from pydantic.fields import FieldInfo

from wage.engine.corrections import Correction
from wage.journal.records import Batch, Header, Record
from wage.ruleset import Spec
from wage.ruleset.extensions import find
from wage.ruleset.schema.annotations import annotation_of
from wage.ruleset.schema.fields import ONE_OR_MORE, Names
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import family_of
from wage.server.storage import records

BUNDLED_EXTENSIONS = ("park_railways",)
BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length", "multiple_of", "pattern")


def ruleset_fields():
    described = _Description()
    described.root("ruleset", described.of_annotation, Spec)
    described.root("correction", described.of_annotation, Correction)
    for name in BUNDLED_EXTENSIONS:
        extension = find(name)
        described.root(f"{name} settings", described.of_annotation, extension.settings_model)
        described.root(f"{name} state", described.of_struct_type, inspect.type_info(extension.state_type))
        for noun, kind, model in models_of(extension):
            described.root(f"{name} {noun.split()[0]} {kind}", described.of_annotation, model)
    return described.places


def record_fields():
    described = _Description()
    roots = {"header": Header, "commit": Batch, "record": Record}
    for name, annotation in (
        roots | {"server record": records.AnyRecord | records.ActionApplied | records.NoticesSent}
    ).items():
        described.root(name, described.of_struct_type, inspect.type_info(annotation))
    return described.places


def models_of(extension):
    for noun, added in list(extension.kinds.items()):
        for kind, model in added.items():
            if isinstance(model, type) and issubclass(model, Model):
                yield noun, kind, model


class _Description:
    def __init__(self):
        self.places = {}
        self._place_of = {}
        self._waiting = deque()  # Breadth first, so that each mapping is named by its shortest route.

    def root(self, name, describe, annotation):
        self.places[f"/{name}"] = describe(annotation, name)
        while self._waiting:
            place, describe, thing = self._waiting.popleft()
            self.places[place] = describe(thing, place)

    def _refer(self, identity, place, describe, thing):
        if identity not in self._place_of:
            while place in self._place_of.values():
                place += "'"
            self._place_of[identity] = place
            self._waiting.append((place, describe, thing))
        return {"is": "mapping", "at": self._place_of[identity]}

    def of_annotation(self, annotation, place):
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return _limited(self.of_annotation(parts[0], place), parts[1:])
        if origin in (Union, UnionType):
            return {"is": "union", "of": [self.of_annotation(part, place) for part in parts]}
        if origin is Literal:
            return {"is": "choice", "choices": list(parts)}
        if origin in (list, dict, tuple):
            parts = [self.of_annotation(part, place) for part in parts if part is not ...]
            return {"is": origin.__name__, "of": parts}
        if annotation in (Any, NoneType, str, int, float, bool):
            return {"is": annotation.__name__.lower().removesuffix("type")}
        assert issubclass(annotation, Model), f"{place}: this file cannot describe a {annotation}"
        return self._refer(annotation, place, self._of_model, annotation)

    def _of_model(self, model, place):
        if family := family_of(model):
            kinds = family.kinds.items()
            return {"kinds": {kind: self.of_annotation(one, f"{place}({kind})") for kind, one in kinds}}
        fields = {}
        for name, (key, *others) in model.keys_by_field().items():
            field = model.model_fields[name]
            if field.exclude:  # It holds a bare word, such as `any`, and is no key of a document.
                continue
            fields[key] = {"type": self.of_annotation(annotation_of(field), f"{place}.{key}")}
            if others:
                fields[key]["also"] = others
            if not field.is_required():
                fields[key]["default"] = _as_written(field.get_default(call_default_factory=True))
        words = list(model.words) if "word" in model.model_fields else []
        return {"fields": fields, "words": words, "open": model.ignores_other_keys}

    def of_struct_type(self, info, place):
        match info:
            case inspect.Metadata():
                return self.of_struct_type(info.type, place)
            case inspect.UnionType() if all(getattr(one, "tag", None) is not None for one in info.types):
                kinds = {str(one.tag): self.of_struct_type(one, f"{place}({one.tag})") for one in info.types}
                return self._refer(place, place, lambda *_: {"kinds": kinds}, None)
            case inspect.UnionType():
                return {"is": "union", "of": [self.of_struct_type(one, place) for one in info.types]}
            case inspect.StructType() | inspect.DataclassType():
                return self._refer(info.cls, place, self._of_struct, info)
            case inspect.LiteralType():
                return {"is": "choice", "choices": list(info.values)}
            case inspect.DictType():
                sort, parts = "dict", [info.key_type, info.value_type]
            case inspect.TupleType():
                sort, parts = "tuple", info.item_types
            case inspect.CollectionType():
                sort, parts = "list", [info.item_type]
            case _:
                sort, parts = type(info).__name__.lower().removesuffix("type"), []
        inner = {"of": [self.of_struct_type(part, place) for part in parts]} if parts else {}
        return _limited({"is": sort, **inner}, [info])

    def _of_struct(self, info, place):
        fields = {}
        for index, field in enumerate(info.fields):
            key = str(index) if getattr(info, "array_like", False) else field.encode_name
            fields[key] = {"type": self.of_struct_type(field.type, f"{place}.{key}")}
            if not field.required:
                default = field.default_factory() if field.default is NODEFAULT else field.default
                fields[key]["default"] = _as_written(default)
        is_open = not getattr(info, "forbid_unknown_fields", False)
        tag_key = None if getattr(info, "array_like", False) else getattr(info, "tag_field", None)
        return {"fields": fields, "words": [], "open": is_open, "tagKey": tag_key}


def _limited(described, traits):
    if described["is"] == "union":
        parts = [part if part["is"] == "none" else _limited(part, traits) for part in described["of"]]
        return described | {"of": parts}
    for trait in traits:
        if isinstance(trait, FieldInfo):
            described = _limited(described, trait.metadata)
        elif trait is ONE_OR_MORE:
            described = described | {"orOne": True}
        elif isinstance(trait, Names):
            described = described | {"mustBeDeclared": True}
        else:
            bounds = {name: getattr(trait, name, None) for name in BOUNDS}
            described = described | {name: bound for name, bound in bounds.items() if bound is not None}
    return described


def _as_written(default):
    """A model is given by the keys that were set in it, since its own defaults are described with it."""

    def given(model):
        keys = model.keys_by_field()
        return {keys[name][0]: getattr(model, name) for name in keys if name in model.model_fields_set}

    return json.loads(json.dumps(to_builtins(default, enc_hook=given)))

"""The JSON Schema of a ruleset, for completion and hints in editors.

It knows the shape of every part. Whether an id is declared, or two fields fit together, is for `wage check`.
"""

from collections.abc import Callable
from typing import Any

from wage.ruleset.description.field_types import EXTENDS, FieldType, ModelField, model_fields_of, paragraphs
from wage.ruleset.description.vocabulary import vocabulary
from wage.ruleset.formulas.time_units import TIME, unit_of
from wage.ruleset.loading.extends import naming_key
from wage.ruleset.schema.map import Origin, Position
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Registry, Value, family_of
from wage.ruleset.schema.spec import Spec

Schema = dict[str, Any]

# Where text is wanted, the loader keeps a number or a boolean as it was typed.
_TEXT = ["string", "number", "boolean"]
_KEYWORDS = {"gt": "exclusiveMinimum", "ge": "minimum", "le": "maximum"}
_LENGTHS = {"min_length": "minItems", "max_length": "maxItems"}
_OPTION: Schema = {
    "type": "object",
    "properties": {
        "option": {
            "type": "string",
            "description": "The value of the option of this id.",
            "x-sort": "option",
        },
        "cases": {"type": "object", "description": "For each of its choices, the value to use instead."},
    },
    "required": ["option"],
    "additionalProperties": False,
}
# A formula or an assignment. One word is neither, and is more likely a kind that lacks its mapping.
_TEXT_FORM: Schema = {"type": "string", "pattern": "[^A-Za-z0-9_]|^(true|false)$"}
_PHONE_EVENT: Schema = {
    "type": {"anyOf": [{"enum": ["toast", "countdown"]}, {}], "description": "What the phone does with it."},
    "text": {"description": "What a `toast` says."},
    "from": {"description": "The number at which a `countdown` starts."},
}
_REMOVE = {"const": True, "description": "Drop the entry of this name from the ruleset that is extended."}


def json_schema() -> Schema:
    definitions: dict[str, Schema] = {"option": _OPTION}
    whole = _Writer(definitions)
    overlay = _Writer(definitions, whole)
    extends = {"extends": {"type": "string", "x-sort": "ruleset", **_described(EXTENDS)}}
    return {
        # Editors know this draft best.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "WAGE ruleset",
        "type": "object",
        # What an extension adds is known only to its code, so such a game is left to `wage check`.
        "if": {"required": ["extensions"]},
        "else": {
            "if": {"required": ["extends"]},
            "then": overlay.mapping(Spec, extends),
            "else": whole.mapping(Spec, extends),
        },
        "definitions": definitions,
        "x-vocabulary": vocabulary(),
    }


class _Writer:
    """Writes the schemas of complete parts or, given that writer as `whole`, of overlays for `extends`."""

    def __init__(self, definitions: dict[str, Schema], whole: "_Writer | None" = None) -> None:
        self._definitions = definitions
        self._whole = whole or self
        self._is_overlay = whole is not None

    def mapping(self, model: type[Model], more: Schema | None = None) -> Schema:
        fields = model_fields_of(model)
        properties = {key: self._field(entry) for entry in fields for key in entry.keys} | (more or {})
        schema: Schema = {"type": "object", **_described(*paragraphs(model)), "properties": properties}
        if not model.ignores_other_keys:
            schema |= {"patternProperties": {"^x-": {}}, "additionalProperties": False}
        if self._is_overlay:
            if not issubclass(model, Value | Spec):
                properties["remove"] = _REMOVE
            return schema
        needed = [entry.keys for entry in fields if entry.required]
        if either := [{"anyOf": [{"required": [key]} for key in keys]} for keys in needed if len(keys) > 1]:
            schema["allOf"] = either
        return schema | {"required": [keys[0] for keys in needed if len(keys) == 1]}

    def _field(self, entry: ModelField) -> Schema:
        schema = self._field_type(entry.field_type, entry.keys[0])
        if unit_of(entry.keys[0]) and entry.field_type.shape in ("integer", "number"):
            schema = _any_of(schema, {"type": "string", "pattern": TIME.pattern})
        is_container = entry.field_type.shape in ("list", "mapping", "model")
        if (is_container or self._is_overlay) and not entry.required:
            schema = _any_of(schema, {"type": "null"})  # emptied, or taken back from what is extended
        if isinstance(entry.default, str | int | float) and entry.default != "":
            schema = schema | {"default": entry.default}
        return schema | _described(entry.meaning)

    def _field_type(self, field_type: FieldType, key: str = "") -> Schema:
        schema = _labelled(self._shape(field_type, key), field_type.sort)
        return _any_of(schema, self._field_type(field_type.also)) if field_type.also else schema

    def _shape(self, field_type: FieldType, key: str) -> Schema:
        if field_type.shape == "model":
            schema = self._model(field_type.model)
            text_form = field_type.model.text_form
            return _any_of(schema, _labelled(_TEXT_FORM, text_form)) if text_form else schema
        if field_type.part and field_type.shape == "mapping":
            known = {"properties": _PHONE_EVENT} if field_type.sort == "phone event" else {}
            return {"type": "object", "additionalProperties": self._field_type(field_type.part), **known}
        if field_type.part:
            return self._list(field_type, field_type.part, key)
        if field_type.shape == "anything" and not field_type.sort:
            return {}
        scalar: Schema = {
            "type": {"string": _TEXT, "anything": [*_TEXT, "null"]}.get(field_type.shape, field_type.shape)
        }
        scalar |= {_KEYWORDS[name]: bound for name, bound in field_type.bounds.items() if name in _KEYWORDS}
        return _any_of({"enum": list(field_type.words)} if field_type.words else scalar, _reference("option"))

    def _list(self, field_type: FieldType, part: FieldType, key: str) -> Schema:
        """In an overlay, a named entry is merged with the base's, so only it may be partial."""
        is_named = part.shape == "model" and naming_key(key) in part.model.spellings()
        each = (self if is_named else self._whole)._field_type(part)
        schema = {"type": "array", "items": each} | {
            _LENGTHS[name]: n for name, n in field_type.bounds.items()
        }
        return _any_of(schema, self._field_type(part)) if field_type.takes_one else schema

    def _model(self, model: type[Model]) -> Schema:
        if family := family_of(model):
            return self._defined(
                model, lambda: self._values(family) if model is Value else self._kinds(family)
            )
        if model is Place:
            names = _labelled({"enum": list(Place.words)}, "place")
            return self._defined(model, lambda: _any_of(names, self.mapping(model), self._model(Value)))
        if words := getattr(model, "words", ()):
            forms = [{"enum": list(words)}, _reference("option")]
            return self._defined(model, lambda: _any_of(*forms, self.mapping(model) | {"minProperties": 1}))
        if model is Position:
            return self._defined(model, lambda: _any_of(self.mapping(model), self._model(Origin)))
        return self._defined(model, lambda: self.mapping(model))

    def _defined(self, model: type[Model], write: Callable[[], Schema]) -> Schema:
        name = model.__name__ + "Overlay" * self._is_overlay
        if name not in self._definitions:
            self._definitions[name] = {}  # a placeholder, so that a recursive model terminates
            self._definitions[name] = write()
        return _reference(name)

    def _kinds(self, family: Registry[Any]) -> Schema:
        kinds = family.kinds.items()
        meanings = [" ".join(paragraphs(model)) for _, model in kinds]
        choice = {"enum": list(family.kinds), "markdownEnumDescriptions": meanings}
        return {
            "type": "object",
            "properties": {"kind": choice | _described(f"The kind of {family.noun}.")},
            "required": [] if self._is_overlay else ["kind"],
            "allOf": [
                {
                    "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]},
                    "then": self.mapping(model, {"kind": {}}),
                }
                for kind, model in kinds
            ],
        }

    def _values(self, family: Registry[Any]) -> Schema:
        """One mapping with every kind's keys, so that an editor can offer them all and say which is wrong."""
        properties = dict(_OPTION["properties"])
        dependencies = {}
        for kind, model in family.kinds.items():
            own = self.mapping(model)
            properties |= own["properties"]
            properties[kind] = properties[kind] | _described(*paragraphs(model))
            dependencies[kind] = {
                "required": own.get("required", []),
                "propertyNames": _only(own["properties"]),
                # Kinds can share a second key, and give it different types.
                "properties": {key: field for key, field in own["properties"].items() if key != kind},
            }
        return {
            "type": [*_TEXT, "null", "object"],
            "properties": properties,
            "patternProperties": {"^x-": {}},
            "additionalProperties": False,
            "minProperties": 1,
            "dependencies": dependencies,
        }


def _labelled(schema: Schema, sort: str) -> Schema:
    """With what authors call the type. It goes on the first alternative, which `_any_of` keeps."""
    if not sort:
        return schema
    first, *others = schema.get("anyOf", [schema])
    return _any_of(first | {"x-sort": sort}, *others) if others else first | {"x-sort": sort}


def _only(keys: Schema) -> Schema:
    return {"pattern": f"^(x-.*|{'|'.join(keys)})$"}


def _any_of(*schemas: Schema) -> Schema:
    return {"anyOf": [one for schema in schemas for one in schema.get("anyOf", [schema])]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _described(*texts: str) -> Schema:
    text = "\n\n".join(texts)
    return {"description": text, "markdownDescription": text} if text else {}

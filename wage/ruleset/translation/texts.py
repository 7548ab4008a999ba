"""Finding and replacing the texts that people read in a ruleset's document. The schema marks them `Shown`."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, ForwardRef, NamedTuple, get_args, get_origin

from wage.ruleset.errors.source_positions import UNMARKED, Mark, MarkedDict, MarkedList, option_named
from wage.ruleset.schema.annotations import Shown, annotation_of, traits
from wage.ruleset.schema.answers import is_same_answer
from wage.ruleset.schema.challenge import Challenge
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.options import Choice
from wage.ruleset.schema.registry import Value, family_of
from wage.ruleset.schema.spec import Spec
from wage.ruleset.schema.texts import FORMULA_PREFIX, PLACEHOLDER
from wage.ruleset.translation.formula_literals import RESULTS, with_results_replaced
from wage.ruleset.translation.state_keys import state_keys_of
from wage.ruleset.validation.declarations import Declarations

_ANSWER_SEPARATOR = "|"
_ANSWERS_NOTE = "Every accepted answer, with | between them. Case, accents and punctuation are ignored."
_STATE_KEY_NOTE = "A value's name in plain words, in the host's tables or on a player's pin. Ms marks a time."
_QUESTION_NOTE = "A question. If it does not work in your language, write another, with its answers and hint."


class SourceText(NamedTuple):
    """One use of a text. `text` and `context` are the `msgid` and `msgctxt` of its entry in a catalog."""

    text: str
    context: str | None
    note: str
    """Tells a translator where it is used."""


class Translation(NamedTuple):
    text: str
    mark: Mark
    """Its entry in the catalog."""


LookUp = Callable[[SourceText], Translation | None]


def texts_of(document: dict[str, Any]) -> list[SourceText]:
    found: list[SourceText] = []
    with_texts_replaced(document, found.append)
    return found


def with_texts_replaced(document: dict[str, Any], look_up: LookUp) -> dict[str, Any]:
    """A copy, in which each translation has its catalog's source position. The document may be invalid."""
    copy: dict[str, Any] = _copied(document)
    _Walk(look_up, Declarations(copy) if copy.get("extensions") else None).model(copy, Spec, "")
    if isinstance(given := copy.get("stateLabels", {}), dict):
        labels = dict.fromkeys(state_keys_of(document)) | given
        if translated := dict(_translated_labels(labels, look_up)):
            _Slot(copy, "stateLabels").put(given | translated, UNMARKED)
    return copy


def _translated_labels(labels: dict[str, Any], look_up: LookUp) -> Iterator[tuple[str, str]]:
    """Where a state key has no label, the key itself is the text to translate."""
    for key, label in labels.items():
        if found := look_up(SourceText(str(label or key), "state key", _STATE_KEY_NOTE)):
            yield key, found.text


class _Field(NamedTuple):
    """A field that is shown, or that holds models which may have such fields."""

    keys: tuple[str, ...]
    shown: Shown | None
    model: type[Model] | None
    meaning: str


class _Slot(NamedTuple):
    """A key of a mapping or an index of a list, and what a translator is told about the text there."""

    holder: Any
    key: str | int
    note: str = ""
    context: str | None = None

    @property
    def part(self) -> Any:
        return self.holder.get(self.key) if isinstance(self.holder, dict) else self.holder[self.key]

    def at(self, key: str | int) -> "_Slot":
        return self._replace(holder=self.part, key=key)

    def each(self) -> list["_Slot"]:
        """The entries of a list, or the one entry that is written in place of a list."""
        return [*map(self.at, range(len(self.part)))] if isinstance(self.part, list) else [self]

    def put(self, part: Any, mark: Mark | None = None) -> None:
        self.holder[self.key] = part
        if mark and isinstance(self.holder, MarkedDict | MarkedList):
            marks: Any = self.holder.marks
            marks[self.key] = mark
        if mark and isinstance(self.holder, MarkedDict):
            self.holder.key_marks.setdefault(str(self.key), mark)


class _Walk:
    def __init__(self, look_up: LookUp, declared: Declarations | None) -> None:
        self._look_up = look_up
        self._declared = declared

    def model(self, data: dict[str, Any], model: type[Model], path: str) -> None:
        if family := family_of(model):
            kinds = family.kinds | (self._declared.kinds(family.noun) if self._declared else {})
            if (kind := str(data.get("kind"))) not in kinds:
                return
            model, path = kinds[kind], f"{path}{kind}."
        if model is Challenge:
            self._question(data, path)
        for field in _fields(model):
            key = next((key for key in field.keys if key in data), field.keys[0])
            if shown := field.shown:
                context = shown.context and shown.context.format(id=data.get("id"))
                slot = _Slot(data, key, f"{path}{key}: {field.meaning}".rstrip(": "), context)
                self._shown(slot, shown, is_value=field.model is Value)
            elif field.model and key in data:
                for slot in _Slot(data, key).each():
                    self._nested(slot, field.model, f"{path}{key}.")

    def _nested(self, slot: _Slot, model: type[Model], path: str) -> None:
        if isinstance(part := slot.part, dict):
            name = part.get("id", part.get("verb") if isinstance(slot.key, int) else None)
            self.model(
                part, model, f"{path}{name}." if isinstance(name, str) and not family_of(model) else path
            )
        elif model is Choice and isinstance(part, str):
            self.model(labelled := {"value": part}, model, path)
            if "label" in labelled:
                slot.put(labelled)

    def _shown(self, slot: _Slot, shown: Shown, *, is_value: bool) -> None:
        if slot.part is None:
            if shown.default and isinstance(text := shown.default(slot.holder), str):
                self._text(slot, text)
            return
        for one in slot.each():
            if is_value:
                self._value(one)
            elif isinstance(one.part, dict) and one.part.get("type") == "toast":
                self._text_or_cases(one.at("text"))
            elif one.part not in shown.keywords:
                self._text_or_cases(one)

    def _value(self, slot: _Slot) -> None:
        if not isinstance(part := slot.part, dict) or option_named(part) is not None:
            self._text_or_cases(slot)
        elif isinstance(formula := part.get("formula"), str):
            slot.at("formula").put(self._formula(formula, slot))
        else:
            for key in part:
                if key in ("lit", "text"):
                    self._text_or_cases(slot.at(key))
                elif key in RESULTS:
                    for operand in slot.at(key).each()[RESULTS[key]]:
                        self._value(operand)

    def _text_or_cases(self, slot: _Slot) -> None:
        if isinstance(part := slot.part, str):
            self._text(slot, part)
        elif option_named(part) is not None and isinstance(cases := part.get("cases"), dict):
            for case in cases:
                self._text_or_cases(slot.at("cases").at(case))

    def _text(self, slot: _Slot, text: str) -> None:
        found = self._find(text, slot)
        # A text inside a placeholder's formula has an entry of its own, with the sentence as its context.
        inner = slot._replace(context=text) if _has_words(text) else slot

        def placeholder(match: re.Match[str]) -> str:
            if not match[1].startswith(FORMULA_PREFIX):
                return match[0]
            return f"{{{FORMULA_PREFIX}{self._formula(match[1][1:], inner)}{match[2] or ''}}}"

        if (result := PLACEHOLDER.sub(placeholder, found.text if found else text)) != text:
            slot.put(result, found.mark if found else None)

    def _formula(self, formula: str, slot: _Slot) -> str:
        return with_results_replaced(
            formula, lambda text: found.text if (found := self._find(text, slot)) else text
        )

    def _question(self, data: dict[str, Any], path: str) -> None:
        """A translator may replace a riddle, so a question is translated with its answers or not at all."""
        prompt = data["prompt"] if isinstance(data.get("prompt"), str) else ""

        def slot(key: str, note: str) -> _Slot:
            return _Slot(data, key, f"{path}{key}: {note}", prompt or None)

        answers = [one.part for one in slot("answers", "").each() if one.part is not None]
        choices = [one.part for one in slot("choices", "").each() if one.part is not None]
        if not all(isinstance(text, str) for text in (*answers, *choices)):
            return
        # Each right answer's index in the choices, since it must be translated as that choice is.
        right = [_index_among(choices, answer) for answer in answers] if choices else []
        typed = "" if choices else f" {_ANSWER_SEPARATOR} ".join(answers)
        asked = self._find(prompt, slot("prompt", _QUESTION_NOTE)._replace(context=None))
        accepted = self._find(typed, slot("answers", _ANSWERS_NOTE))
        offered = [
            self._find(choice, slot("choices", "A right choice." if index in right else "A wrong choice."))
            for index, choice in enumerate(choices)
        ]
        hint = slot("hint", "The hint for this question.")
        hinted = self._find(hint.part, hint) if isinstance(hint.part, str) else None
        needed = zip([prompt, typed, *choices], [asked, accepted, *offered], strict=True)
        if None in right or any(_has_words(text) and not found for text, found in needed):
            return
        if asked:
            slot("prompt", "").put(*asked)
        if hinted:
            hint.put(*hinted)
        if accepted:
            alternatives = [one.strip() for one in accepted.text.split(_ANSWER_SEPARATOR)]
            slot("answers", "").put([*filter(None, alternatives)], accepted.mark)
        if first := next(filter(None, offered), None):
            labels = [found.text if found else text for text, found in zip(choices, offered, strict=True)]
            slot("choices", "").put(labels, first.mark)
            slot("answers", "").put([labels[index] for index in right if index is not None], first.mark)

    def _find(self, text: str, slot: _Slot) -> Translation | None:
        return self._look_up(SourceText(text, slot.context, slot.note)) if _has_words(text) else None


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, PLACEHOLDER.sub("", text)))


def _index_among(choices: list[str], answer: str) -> int | None:
    alike = (index for index, choice in enumerate(choices) if is_same_answer(answer, choice))
    return choices.index(answer) if answer in choices else next(alike, None)


@cache
def _fields(model: type[Model]) -> list[_Field]:
    fields = []
    for name, info in model.model_fields.items():
        annotation = annotation_of(info)
        shown = next((trait for trait in traits(annotation) if isinstance(trait, Shown)), None)
        inner = next(_models_in(annotation, model), None)
        # A value that is not shown may be an id, or be compared.
        if shown or inner not in (None, Value):
            meaning = re.split(r"\n|By default|(?<=\.) ", info.description or "")[0]
            fields.append(_Field(model.keys_by_field()[name], shown, inner, meaning))
    return fields


def _models_in(annotation: Any, owner: type[Model]) -> Iterator[type[Model]]:
    if isinstance(annotation, ForwardRef | str):
        yield from [owner] if owner.__name__ in str(annotation) else []
    elif get_origin(annotation) not in (None, dict):
        for part in get_args(annotation):
            yield from _models_in(part, owner)
    elif get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation


def _copied(part: Any) -> Any:
    """With its source positions. A part that YAML aliases share is copied once for each use."""
    if isinstance(part, MarkedDict):
        mapping = MarkedDict(part.mark)
        mapping.update({key: _copied(inner) for key, inner in part.items()})
        mapping.marks, mapping.key_marks = dict(part.marks), dict(part.key_marks)
        return mapping
    if isinstance(part, MarkedList):
        entries = MarkedList(part.mark)
        entries.extend(map(_copied, part))
        entries.marks = list(part.marks)
        return entries
    if isinstance(part, dict):
        return {key: _copied(inner) for key, inner in part.items()}
    return [*map(_copied, part)] if isinstance(part, list) else part

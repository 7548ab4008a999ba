"""Text that is English where it is made, and is translated where it is sent to a reader."""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any, Literal, Self, cast

from wage.i18n.catalogs import ENGLISH, languages, translations


class Translatable(str):
    """An English string that remembers its parts.

    Any string operation on it, such as `+`, `join` or an f-string, gives plain English. To build on it,
    pass it as a value to `tr`, `listed` or `joined`.
    """

    __slots__ = ()

    def in_language(self, language: str) -> str:
        raise NotImplementedError

    def to_parts(self) -> list[Any]:
        """Plain data for `from_parts`. Journals hold it, so its form never changes."""
        raise NotImplementedError


class _Entry(Translatable):
    """One entry of the catalog, with the values of its placeholders."""

    __slots__ = "context", "plural", "singular", "values"
    context: str | None
    singular: str
    plural: str | None
    values: dict[str, Any]

    def __new__(cls, context: str | None, singular: str, plural: str | None, values: dict[str, Any]) -> Self:
        english = singular if plural is None else _english_template(singular, plural, values)
        self = super().__new__(cls, english.format_map(values))
        self.context, self.singular, self.plural, self.values = context, singular, plural, values
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Entry, (self.context, self.singular, self.plural, self.values)

    def in_language(self, language: str) -> str:
        try:
            template = _look_up(language, self.context, self.singular, self.plural, self.values)
        except KeyError:
            template = _english_template(self.singular, self.plural, self.values)
        return _LocalFormatter(language).vformat(template, (), self.values)

    def to_parts(self) -> list[Any]:
        values = {name: _stored_value(value) for name, value in self.values.items()}
        return ["entry", self.context, self.singular, self.plural, values]


class _Series(Translatable):
    """Several texts with a separator between them, and perhaps a conjunction before the last."""

    __slots__ = "conjunction", "parts", "separator"
    parts: tuple[str, ...]
    separator: str
    conjunction: str | None

    def __new__(cls, parts: Iterable[str], separator: str, conjunction: str | None) -> Self:
        parts = tuple(parts)
        if conjunction and len(parts) > 1:
            english = f"{separator.join(parts[:-1])} {conjunction} {parts[-1]}"
        else:
            english = separator.join(parts)
        self = super().__new__(cls, english)
        self.parts, self.separator, self.conjunction = parts, separator, conjunction
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Series, (self.parts, self.separator, self.conjunction)

    def in_language(self, language: str) -> str:
        return _series_in(language, self.parts, self.separator, self.conjunction)

    def to_parts(self) -> list[Any]:
        return ["series", [_stored_value(part) for part in self.parts], self.separator, self.conjunction]


class _Stored(Translatable):
    """A text that was read back. Its parts may be anything, so only a catalog's templates are formatted."""

    __slots__ = ("parts",)
    parts: Any

    def __reduce__(self) -> tuple[Any, ...]:
        return from_parts, (str(self), self.parts)

    def in_language(self, language: str) -> str:
        match self.parts:
            case ["entry", context, singular, plural, stored] if singular:
                values = {name: _read_value(value) for name, value in stored.items()}
                template = _look_up(language, context, singular, plural, values)
                return _LocalFormatter(language).vformat(template, (), values)
            case ["series", parts, separator, conjunction]:
                return _series_in(language, map(_read_value, parts), separator, conjunction)
        return str(self)

    def to_parts(self) -> list[Any]:
        return cast(list[Any], self.parts)


def from_parts(english: str, parts: object) -> str:
    """The text whose `to_parts` gave these. It stays English if they are unusable or in no catalog."""
    text = _Stored(english)
    text.parts = parts
    return text


def _stored_value(value: object) -> object:
    if isinstance(value, float):
        return float(value)
    if type(value) is int and abs(value) < 2**63:
        return value
    text = value if isinstance(value, Translatable) else str(value)  # An exception's may be translatable too.
    return [str(text), text.to_parts()] if isinstance(text, Translatable) else text


def _read_value(stored: Any) -> Any:
    return from_parts(*stored) if isinstance(stored, list) else stored


def _english_template(singular: str, plural: str | None, values: dict[str, Any]) -> str:
    return plural if plural is not None and values["count"] != 1 else singular


def _look_up(
    language: str, context: str | None, singular: str, plural: str | None, values: dict[str, Any]
) -> str:
    """Raises `KeyError`."""
    catalog = translations(language)
    if plural is not None:
        return catalog.ngettext(singular, plural, round(values["count"]))
    return catalog.gettext(singular) if context is None else catalog.pgettext(context, singular)


def _series_in(language: str, texts: Iterable[str], separator: str, conjunction: str | None) -> str:
    from babel.lists import format_list

    parts = [translate(text, language) for text in texts]
    if conjunction is None:
        return separator.join(parts)
    return format_list(parts, "or" if conjunction == "or" else "standard", language)


class _LocalFormatter(Formatter):
    """Translates a value that is itself translatable, and gives a number the language's separators."""

    def __init__(self, language: str) -> None:
        self._language = language

    def get_field(self, field_name: str, args: Any, kwargs: Mapping[str, Any]) -> tuple[Any, str]:
        """A placeholder is a name alone, with no attribute or index."""
        return kwargs[field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Exception):
            value = str(value)
        if isinstance(value, str):
            return format(translate(value, self._language), format_spec)
        english = format(value, format_spec)
        if not isinstance(value, int | float):
            return english
        from babel.numbers import get_decimal_symbol, get_group_symbol

        separators = {".": get_decimal_symbol(self._language), ",": get_group_symbol(self._language)}
        return english.translate(str.maketrans(separators))


def tr(text: str, /, **values: object) -> str:
    """Mark a literal for translation. Its placeholders are named, as in `{name}` or `{metres:.1f}`."""
    return _Entry(None, text, None, values)


def trn(singular: str, plural: str, count: float, /, **values: object) -> str:
    """As `tr`, for a text that depends on a number, which fills `{count}`."""
    return _Entry(None, singular, plural, {"count": count, **values})


def trc(context: str, text: str, /, **values: object) -> str:
    """As `tr`, for a text that has several meanings. `context` tells the translator which one this is."""
    return _Entry(context, text, None, values)


def listed(parts: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
    """Such as "Ann, Bob and Cy"."""
    return _Series(parts, ", ", conjunction)


def joined(parts: Iterable[str], separator: str = " ") -> str:
    """As `separator.join(parts)`, but the parts stay translatable."""
    return _Series(parts, separator, None)


def translate(text: str, language: str) -> str:
    """A plain string. Text that is not translatable, such as a player's name, is returned as it is."""
    if not isinstance(text, Translatable):
        return text
    if language == ENGLISH or language not in languages():
        return str(text)
    try:
        return str(text.in_language(language))
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return str(text)  # The translation has a broken placeholder, or stored parts do not fit it.


def load_language(language: str) -> None:
    """Do the work that would make the first translations slow: the catalog, and Babel's lists and numbers."""
    if language != ENGLISH and language in languages():
        translations(language)
        _series_in(language, ("", ""), "", "and")
        _LocalFormatter(language).format_field(0, "")

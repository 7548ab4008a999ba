"""The languages that the server has a catalog for."""

from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import NoReturn

ENGLISH = "en"
"""The language of the source code, which needs no catalog."""
LOCALES = Path(__file__).with_name("locales")
_MAX_WISHES = 20


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.po"))


def negotiate(accept_language: str | None, offered: Collection[str] | None = None) -> str:
    """The best language for an `Accept-Language` header, or for one tag such as `de-CH`. Else English."""
    offered = languages() if offered is None else offered
    best, best_weight = ENGLISH, 0.0
    for wish in (accept_language or "").lower().replace(" ", "").split(",", _MAX_WISHES)[:_MAX_WISHES]:
        tag, _, quality = wish.partition(";q=")
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if weight > best_weight and (language := tag.replace("_", "-").partition("-")[0]) in offered:
            best, best_weight = language, weight
    return best


class _Missing(NullTranslations):
    """The fallback of every catalog, so that a missing entry is told from one that reads as in English."""

    def gettext(self, message: str) -> NoReturn:
        raise KeyError(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> NoReturn:
        raise KeyError(msgid1)

    def pgettext(self, context: str, message: str) -> NoReturn:
        raise KeyError(message)


@cache
def translations(language: str) -> NullTranslations:
    """For one of `languages()`. Looking up a missing, empty or fuzzy entry raises `KeyError`."""
    # Babel is imported on first use, which spares a server with only English readers its memory.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (LOCALES / f"{language}.po").open("rb") as file:
        write_mo(compiled := BytesIO(), read_po(file, locale=language))
    compiled.seek(0)
    catalog = GNUTranslations(compiled)
    catalog.add_fallback(_Missing())
    return catalog

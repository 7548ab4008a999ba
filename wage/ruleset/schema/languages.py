"""The code of a language, such as `de`."""

import re
from typing import Annotated

from pydantic import AfterValidator

from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.annotations import TypeLabel
from wage.ruleset.schema.model import mistake

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}")
_TAG = re.compile(r"([a-z]{2,3})([-_][a-z0-9]{1,8}){0,4}")


def language_of_tag(tag: str) -> str:
    """`de` for `de` or `de-CH`. Raises `ValueError` unless it names a real language."""
    from babel.localedata import exists  # Imported on first use, as all of Babel is.

    if not (found := _TAG.fullmatch(tag.strip().lower())) or not exists(found[1]):
        raise ValueError(f"{quoted(tag)} is not a language; give a code such as de, fr or pt-BR")
    return found[1]


def _code(text: str) -> str:
    # Only the form is checked, so that whether a stored game opens never depends on Babel's data.
    if not LANGUAGE_CODE.fullmatch(text):
        raise mistake(f"{quoted(text)} is not a language; give two or three small letters, such as de")
    return text


LanguageCode = Annotated[str, AfterValidator(_code), TypeLabel("language")]

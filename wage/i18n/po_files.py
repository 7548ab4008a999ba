"""Reading, updating and checking PO files, alike for the apps, the server and a game."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from wage.text_encoding import decode_text

MAX_BYTES = 4 * 1024 * 1024
_MAX_QUOTED = 60
_NO_CREDIT = re.compile(r"EMAIL@ADDRESS|LL@li\.org|^$")
_LINE = re.compile(r'|#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?) +)?"([^"\\]|\\.)*"')


class CatalogProblem(NamedTuple):
    line: int
    message: str


class CatalogError(Exception):
    """The file is not a PO file that can be read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.problem = CatalogProblem(line, message)


def read_catalog(file: Path) -> Catalog:
    """The file's name is its language, as in `de.po`."""
    decoded = decode_text(_bytes_of(file))
    lines = [line.strip() for line in re.split(r"\r\n?|\n", decoded.text)]
    # Babel drops a text's first and last characters without checking that they are quotes.
    for number, line in enumerate(lines, start=1):
        if not _LINE.fullmatch(line):
            advice = 'a text stands in straight quotes, and a quote inside it is written \\"'
            raise CatalogError(number, f"this is not valid in a PO file: {_shortened(line)}; {advice}")
    try:
        catalog = read_po(lines, locale=file.stem, abort_invalid=True)
    except PoFileError as error:
        reason = str(error).rpartition(" on ")[0]
        raise CatalogError(
            error.lineno + 1, f"this is not valid in a PO file: {_shortened(reason)}"
        ) from None
    except (ValueError, LookupError, UnknownLocaleError) as error:
        raise CatalogError(1, f"this PO file cannot be read: {error}") from None
    is_western = catalog.charset.endswith(("utf-8", "8859-1", "1252"))
    if decoded.contradicts_bom or decoded.is_unknown_encoding or not (decoded.is_unicode or is_western):
        raise CatalogError(1, "this is not text in an encoding we know; save it as UTF-8")
    catalog.charset = "utf-8"
    _refuse_duplicates(catalog, lines)
    return catalog


def _bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CatalogError(1, f"cannot read this file: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise CatalogError(1, "this file is larger than the limit of 4 MiB")
    return data


def _refuse_duplicates(catalog: Catalog, lines: list[str]) -> None:
    """Babel keeps only the first of two entries for one text, so an update would lose the second."""
    kept = {entry.lineno for entry in catalog}
    for number, (line, following) in enumerate(pairwise([*lines, ""]), start=1):
        is_header = line == 'msgid ""' and not following.startswith('"')
        if line.startswith("msgid ") and number not in kept and not is_header:
            raise CatalogError(number, "this text has an entry already; keep only one")


def update_catalog(file: Path, template: Catalog) -> None:
    """Make the file, or give it the template's entries.

    The translation of a text that has changed a little is kept and marked fuzzy. Any other that is no longer
    needed is kept as a comment at the end.
    """
    catalog = read_catalog(file) if file.exists() else Catalog(locale=file.stem, fuzzy=False)
    for entry in template:  # A text that has come back gets its old translation back.
        key = (entry.id, entry.context) if entry.context else entry.id
        if (
            isinstance(entry.id, str)
            and catalog.get(entry.id, entry.context) is None
            and key in catalog.obsolete
        ):
            catalog[entry.id] = catalog.obsolete.pop(key)
    catalog.update(template, update_creation_date=False)
    catalog.obsolete = {key: entry for key, entry in catalog.obsolete.items() if any(_forms(entry.string))}
    for entry in catalog:
        entry.flags.discard("python-format")  # Babel takes any % for one.
        if entry.id and not any(_forms(entry.string)):
            entry.flags.discard("fuzzy")
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(_written(catalog, template.project))


def _written(catalog: Catalog, project: str) -> bytes:
    """With only the headers that tools need, since dates would change in every file at every update."""
    write_po(entries := BytesIO(), catalog, width=0, omit_header=True, include_lineno=False)
    headers = {
        "Project-Id-Version": project,
        "Language": catalog.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
    }
    # Babel fills in a placeholder for whichever of these a translator has not given.
    credits = {"Last-Translator": catalog.last_translator, "Language-Team": catalog.language_team}
    headers |= {name: who.replace('"', "'") for name, who in credits.items() if not _NO_CREDIT.search(who)}
    comment = [] if "FIRST AUTHOR <" in catalog.header_comment else catalog.header_comment.splitlines()
    lines = [*comment, 'msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in headers.items())]
    return "\n".join([*lines, "", ""]).encode() + entries.getvalue().rstrip() + b"\n"


def catalog_problems(
    catalog: Catalog, template: Catalog, placeholder: re.Pattern[str]
) -> Iterator[CatalogProblem]:
    """Each entry that is missing, empty, fuzzy or stale, or whose translation has other placeholders."""
    for wanted in filter(lambda entry: entry.id, template):
        entry = catalog.get(wanted.id, wanted.context)
        if entry is None or entry.id != wanted.id:
            yield CatalogProblem(1, f"there is no entry for {_quoted(wanted)}")
        else:
            problems = _entry_problems(entry, placeholder)
            yield from (CatalogProblem(entry.lineno or 1, problem) for problem in problems)
    for entry in catalog:
        if entry.id and template.get(entry.id, entry.context) is None:
            yield CatalogProblem(entry.lineno or 1, f"{_quoted(entry)} is stale: no such text is used")


def _entry_problems(entry: Message, placeholder: re.Pattern[str]) -> Iterator[str]:
    if not all(_forms(entry.string)):
        yield f"{_quoted(entry)} is not translated"
        return
    if entry.fuzzy:
        yield f"the translation of {_quoted(entry)} is marked fuzzy, so it is not used"
    english = {found[0] for form in _forms(entry.id) for found in placeholder.finditer(form)}
    for form in _forms(entry.string):
        used = {found[0] for found in placeholder.finditer(form)}
        # One form of a plural may say its number as a word.
        for lost in sorted(english - used - ({"{count}"} if entry.pluralizable else set())):
            yield f"the translation of {_quoted(entry)} has lost {lost}"
        for invented in sorted(used - english):
            yield f"the translation of {_quoted(entry)} has {invented}, which the English has not"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _quoted(entry: Message) -> str:
    return f'"{_shortened(_forms(entry.id)[0])}"'


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[:_MAX_QUOTED]}…" if len(text) > _MAX_QUOTED else text

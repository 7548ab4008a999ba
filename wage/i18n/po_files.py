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
_KEYWORD = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*(?=")')
_LINE = re.compile(rf'|#.*|({_KEYWORD.pattern})?"([^"\\]|\\.)*"')
_UNKNOWN_ESCAPE = re.compile(r'(?:[^\\]|\\[\\abfnrtv"])*+(\\.)')
_CHARSET = re.compile(rb"Content-Type: *text/plain; *charset=([\w-]{1,30})", re.IGNORECASE)
_WESTERN = {"af", "ca", "da", "de", "en", "es", "eu", "fi", "fo", "fr", "ga", "gl", "is", "it", "lb"}
_WESTERN |= {"nb", "nl", "nn", "no", "pt", "sv"}
"""The languages in which Windows saves "ANSI" text as cp1252."""
_UNUSED = re.compile(r'#~\|.*|"(POT-Creation-Date:|PO-Revision-Date:|Plural-Forms: nplurals=INTEGER).*\\n"')
"""An obsolete entry's earlier text, which Poedit writes, and headers that tools fill in differently."""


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
    lines = [_for_babel(line.strip()) for line in re.split(r"\r\n?|\n", _text_of(file))]
    _refuse_bad_lines(lines)
    try:
        catalog = read_po(lines, locale=file.stem, abort_invalid=True)
    except PoFileError as error:
        reason = str(error).rpartition(" on ")[0]
        raise CatalogError(
            error.lineno + 1, f"this is not valid in a PO file: {_shortened(reason)}"
        ) from None
    except (ValueError, LookupError, UnknownLocaleError) as error:
        raise CatalogError(1, f"this PO file cannot be read: {error}") from None
    catalog.charset = "utf-8"
    _refuse_duplicates(catalog, lines)
    return catalog


def _text_of(file: Path) -> str:
    data = _bytes_of(file)
    declared = found[1].decode().lower() if (found := _CHARSET.search(data)) else None
    decoded = decode_text(data, declared)
    # A Windows editor changes the encoding and leaves the header, so cp1252 is then only a guess.
    is_likely = decoded.is_unicode or decoded.encoding == declared or file.stem in _WESTERN
    if decoded.contradicts_bom or decoded.is_unknown_encoding or not is_likely:
        raise CatalogError(1, "this is not text in an encoding we know; save it as UTF-8")
    return decoded.text


def _for_babel(line: str) -> str:
    """The line in a form that Babel takes, since it refuses some that gettext's tools write or accept."""
    if keyword := _KEYWORD.match(line):
        return f"{keyword[1]} {line[keyword.end() :]}"
    if line.startswith("#-"):
        return f"# {line[1:]}"
    return "" if _UNUSED.fullmatch(line) else line


def _refuse_bad_lines(lines: list[str]) -> None:
    """Babel checks neither quotes nor escapes, and silently drops an entry's second `msgstr`."""
    previous = ""
    for number, line in enumerate(lines, start=1):
        keyword = found[1] if (found := _KEYWORD.match(line)) else None
        if not _LINE.fullmatch(line):
            advice = 'a text stands in straight quotes, and a quote inside it is written \\"'
        elif not line.startswith("#") and (escape := _UNKNOWN_ESCAPE.match(line)):
            advice = f"{escape[1]} is not a known escape; write the character itself, or \\\\ for a backslash"
        elif keyword == "msgstr" and previous != "msgid":
            advice = "each msgstr needs a msgid of its own above it"
        else:
            previous = keyword or previous
            continue
        raise CatalogError(number, f"this is not valid in a PO file: {_shortened(line)}; {advice}")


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
    if not all(map(str.strip, _forms(entry.string))):
        yield f"{_quoted(entry)} is not translated"
        return
    if entry.fuzzy:
        yield f"the translation of {_quoted(entry)} is marked fuzzy, so it is not used"
    original = {found[0] for form in _forms(entry.id) for found in placeholder.finditer(form)}
    for form in _forms(entry.string):
        used = {found[0] for found in placeholder.finditer(form)}
        # One form of a plural may say its number as a word.
        for lost in sorted(original - used - ({"{count}"} if entry.pluralizable else set())):
            yield f"the translation of {_quoted(entry)} has lost {lost}"
        for invented in sorted(used - original):
            yield f"the translation of {_quoted(entry)} has {invented}, which the original has not"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _quoted(entry: Message) -> str:
    return f'"{_shortened(_forms(entry.id)[0])}"'


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[:_MAX_QUOTED]}…" if len(text) > _MAX_QUOTED else text

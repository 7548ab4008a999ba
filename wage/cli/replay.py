"""`wage replay`"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec import json, to_builtins

from wage.cli.failure import fail
from wage.engine.state.scalars import format_duration, format_value
from wage.i18n import in_english
from wage.journal import JournalError, export
from wage.journal.file_store import SUFFIX
from wage.journal.reader import bytes_of
from wage.results import Results, ResultsFormat, anonymise
from wage.results.exports import read_results, results_file, table_file
from wage.ruleset.errors.problems import quoted
from wage.ruleset.extensions import trust
from wage.ruleset.loading.misplaced_files import path_suggestion
from wage.typed_text import printable

_FORMATS: dict[str, ResultsFormat] = {
    ".json": "json",
    ".csv": "csv",
    ".gpx": "gpx",
    ".geojson": "geojson",
    ".xml": "iof",
}


def replay(
    journal: Annotated[Path, typer.Argument(help=f"A {SUFFIX} file.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    output: Annotated[
        list[Path] | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            show_default=False,
            help=f"Write results ({', '.join(_FORMATS)}) or a copy ({SUFFIX}). Repeat it for more.",
        ),
    ] = None,
    anonymous: Annotated[
        bool, typer.Option("--anonymous", help="Replace names and typed text, and move the venue.")
    ] = False,
    rulesets: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR",
            show_default=False,
            help="A folder of games whose Python extensions the journal may use. Repeat it for more.",
        ),
    ] = None,
) -> None:
    """Play a journal again, check that it is the game that was recorded, and print the result."""
    for folder in reversed(rulesets or ()):
        if not folder.is_dir():
            fail(f"--rulesets {folder} is not a folder{path_suggestion(folder) or '.'}")
        trust(folder)
    for path in output or ():
        _check_output(path, journal)
    try:
        data = anonymise(bytes_of(journal)) if anonymous else bytes_of(journal)
        history, results = read_results(data)
    except JournalError as error:
        fail(*str(error).splitlines())
    flaw = results.flaw
    is_verified = flaw is None or flaw.kind == "torn"
    if as_json:
        typer.echo(
            json.format(json.encode({"verified": is_verified, **to_builtins(results, enc_hook=in_english)}))
        )
    else:
        _echo([*_summary_lines(results), "", _verification_line(results, is_verified)])
    for path in output or ():
        format = _FORMATS.get(path.suffix.lower())
        if results.course and path.name.lower().endswith("splits.csv"):
            format = "splits"
        if format == "json" or format == "csv" or format == "splits" or format == "iof":
            try:
                _write(path, table_file(format, [results]).content)
            except JournalError as error:
                fail(*str(error).splitlines())
        elif format and history:
            _write(path, results_file(format, [(history, results)]).content)
        elif is_verified:
            _write(path, export(data))
    if flaw and not is_verified:
        fail(*flaw.message.splitlines())


def _check_output(path: Path, journal: Path) -> None:
    if path.suffix.lower() not in (*_FORMATS, SUFFIX):
        fail(
            f"End the name {quoted(path.name)} with {', '.join(_FORMATS)} or {SUFFIX}, to say what to write."
        )
    if path.exists() and journal.exists() and path.samefile(journal):
        fail(f"{quoted(path.name)} is the journal itself. Give the copy another name.")


def _summary_lines(results: Results) -> Iterator[str]:
    length = format_duration(results.elapsed_ms)
    if results.status == "lobby":
        yield f"{results.name}: not started"
        return
    if results.result is None:
        yield f"{results.name}: unfinished, at {length}"
    else:
        teams = [team["name"] for team in results.teams if team["id"] in results.result.teams]
        winners = ", ".join(player.name for player in results.players if player.won) or "Nobody"
        yield f"{results.name}: ended at {length} ({results.result.reason})"
        yield f"{', '.join(teams)} won: {winners}" if teams else f"{winners} won"
    spell = format_duration if results.scoring["format"] == "time" else format_value
    if results.standings:
        rows = [
            (f"{one.rank:>2}. {one.name}" + (f" ({one.standing})" if one.standing else ""), spell(one.score))
            for one in results.standings
        ]
        yield from _table(results.scoring["label"], rows)
    if not (results.flaw and results.flaw.kind == "unplayable"):
        yield from _table("Distance", [(one.name, f"{one.distance_meters:,} m") for one in results.players])


def _table(heading: str, rows: list[tuple[str, str]]) -> Iterator[str]:
    yield from ("", heading)
    left, right = (max((len(row[side]) for row in rows), default=0) for side in (0, 1))
    yield from (f"  {name:<{left}}  {value:>{right}}" for name, value in rows)


def _verification_line(results: Results, is_verified: bool) -> str:
    if not is_verified:
        return "Not verified. This is the game as far as the journal can be trusted."
    torn = f" {results.flaw.message}" if results.flaw else ""
    return f"Verified: this is the game that was recorded.{torn}"


def _write(path: Path, content: bytes) -> None:
    """Write a file that only its owner can read, like the journal that it came from."""
    try:
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def _echo(lines: list[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo("\n".join(map(printable, lines)).encode(encoding, "replace").decode(encoding))

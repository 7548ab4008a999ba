"""From journals to the file that was asked for."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import Struct, json

from wage import journal
from wage.journal.file_store import SUFFIX
from wage.results.anonymize import anonymise
from wage.results.csv_export import as_csv
from wage.results.history import Story
from wage.results.playback import tell
from wage.results.replay_data import Film
from wage.results.summary import Results, results_of, stored_results
from wage.results.track_export import as_geojson, as_gpx

TableFormat = Literal["json", "csv"]
ResultsFormat = Literal[TableFormat, "gpx", "geojson"]
Format = Literal[ResultsFormat, "replay", "journal"]


class Played(Struct):
    journal: bytes
    number: int | None = None


class Order(Struct):
    games: Sequence[Played]
    format: Format
    anonymous: bool = False
    several: bool = False
    """Give the form that holds many games, even if there is one."""


class File(Struct):
    content: bytes
    media_type: str
    suffix: str


def export(order: Order) -> File:
    """Raises `JournalError`."""
    match order.format:
        case "journal" if order.several:
            return File(_zipped(order), "application/zip", ".zip")
        case "journal":
            (game,) = _games(order)
            return File(journal.export(game.journal), "application/octet-stream", SUFFIX)
        case "replay":
            (game,) = _games(order)
            film, flaw = tell(game.journal, Film)
            return File(
                json.encode(film.replay(results_of(film, flaw, game.number))), "application/json", ".json"
            )
        case "json" | "csv" as table:
            return table_file(table, _results(order), several=order.several)
        case format:
            return results_file(format, _told(order), several=order.several)


def read_results(data: bytes, game_number: int | None = None) -> tuple[Story | None, Results]:
    """From a replay; or with no story, from the stored outcome. Raises `JournalError` if both fail."""
    try:
        story, flaw = tell(data, Story)
        return story, results_of(story, flaw, game_number)
    except MemoryError:
        raise
    except Exception as error:
        is_explained = isinstance(error, journal.JournalError)
        cause = str(error) if is_explained else f"The replay failed with {type(error).__name__}."
        if results := stored_results(data, cause, game_number):
            return None, results
        raise


def results_file(
    format: ResultsFormat, games: Iterable[tuple[Story, Results]], several: bool = False
) -> File:
    match format:
        case "json" | "csv":
            return table_file(format, (results for _, results in games), several)
        case "gpx":
            return File(as_gpx(games), "application/gpx+xml", ".gpx")
        case "geojson":
            return File(as_geojson(games), "application/geo+json", ".geojson")


def table_file(format: TableFormat, games: Iterable[Results], several: bool = False) -> File:
    if format == "csv":
        return File(as_csv(games), "text/csv; charset=utf-8", ".csv")
    found = list(games)
    return File(json.encode({"games": found} if several else found[0]), "application/json", ".json")


def export_without_replay(order: Order, cause: str) -> File | None:
    """The stored results, if those can answer the order: a table of finished games, with the real names."""
    if order.anonymous or (order.format != "json" and order.format != "csv"):
        return None
    found = [stored_results(game.journal, cause, game.number) for game in order.games]
    # An evening's last game may be yet to end, but no earlier one may be left out unnoticed.
    finished = [results for results in found if results]
    return table_file(order.format, finished, order.several) if finished and all(found[:-1]) else None


def _games(order: Order) -> Iterator[Played]:
    aliases: dict[str, str] = {}  # shared, so that Player 3 is the same person all evening
    for game in order.games:
        with _naming(game, order):
            data = anonymise(game.journal, aliases) if order.anonymous else game.journal
        yield Played(data, game.number)


@contextmanager
def _naming(game: Played, order: Order) -> Iterator[None]:
    """Says which of an evening's games is at fault, so that the others can be asked for one by one."""
    try:
        yield
    except journal.JournalError as error:
        if order.several:
            error.args = (f"Game {game.number}: {error}",)
        raise


def _told(order: Order) -> Iterator[tuple[Story, Results]]:
    for game in _games(order):
        with _naming(game, order):
            story, flaw = tell(game.journal, Story)
        if story.tick_times_ms or flaw or not order.several:
            yield story, results_of(story, flaw, game.number)


def _results(order: Order) -> Iterator[Results]:
    for game in _games(order):
        with _naming(game, order):
            _, results = read_results(game.journal, game.number)
        if results.status != "lobby" or results.flaw or not order.several:
            yield results


def _zipped(order: Order) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for game in _games(order):
            with _naming(game, order):
                data = journal.export(game.journal)
            # A bare `ZipInfo` is dated 1980, and so does not tell when the game was played.
            archive.writestr(ZipInfo(f"game-{game.number}{SUFFIX}"), data, ZIP_DEFLATED)
    return packed.getvalue()

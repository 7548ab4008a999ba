"""From journals to the file that was asked for."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, get_args
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import Struct, json
from msgspec.structs import replace

from wage import journal
from wage.engine.state.world import TICK_MS
from wage.i18n import ENGLISH, joined, tr, translator
from wage.i18n.storing import pack
from wage.journal.file_store import SUFFIX
from wage.results.anonymize import anonymise
from wage.results.csv_export import as_csv, as_splits_csv
from wage.results.history import GameHistory
from wage.results.iof_export import as_iof
from wage.results.models import CourseResults, Results, as_discarded
from wage.results.playback import read_history
from wage.results.replay_data import ReplayData
from wage.results.replay_parts import Part, find_part, read_part
from wage.results.replay_types import AllResults, Replay
from wage.results.results_cache import KeptResults, Tallied, normalised, tallied
from wage.results.stored_results import stored_results
from wage.results.summary import translatable_results_of
from wage.results.track_export import as_geojson, as_gpx

TableFormat = Literal["json", "csv", "splits", "iof"]
ResultsFormat = Literal[TableFormat, "gpx", "geojson"]
Format = Literal[ResultsFormat, "replay", "journal", "tally"]
"""`tally` is for a server's own use: a `Tallied` for each game, in msgpack."""
TABLE_FORMATS = get_args(TableFormat)


class NoPunches(journal.JournalError):
    """Splits were asked for, and the game has none."""


class RecordedGame(Struct):
    """A game's journal, and what only its session knows: the fields of the same names in `Results`."""

    journal: bytes
    number: int | None = None
    ordinal: int | None = None
    discarded: bool = False
    provisional: bool = False
    results: Results | None = None
    """If they were kept. A table then needs no journal."""
    part: Part | None = None
    """With `results`, the part to replay. None for the whole game."""


class ExportRequest(Struct):
    """Which games to export, and in what format."""

    games: Sequence[RecordedGame]
    format: Format
    anonymous: bool = False
    several: bool = False
    """Give the form that holds many games, even if there is one."""
    at_tick: int | None = None
    """For a replay: of a long game, give only the part that has this tick."""
    language: str = ENGLISH
    """Of the text that WAGE itself wrote, such as log lines. A CSV file's column names stay English."""


# The names that these were released under.
Order = ExportRequest
Played = RecordedGame


class File(Struct):
    """An exported file."""

    content: bytes
    media_type: str
    suffix: str


def export(order: ExportRequest) -> File:
    """Make the file that was requested. Raises `JournalError`."""
    match order.format:
        case "journal" if order.several:
            return File(_zipped(order), "application/zip", ".zip")
        case "journal":
            (game,) = _games(order)
            return File(journal.export(game.journal), "application/octet-stream", SUFFIX)
        case "replay":
            (game,) = _games(order)
            return File(
                json.encode(_replay(game, order.at_tick), enc_hook=translator(order.language)),
                "application/json",
                ".json",
            )
        case "tally":
            return File(pack([_tally(game, order) for game in order.games]), "application/msgpack", "")
        case "json" | "csv" | "splits" | "iof" as table:
            return table_file(table, _results(order), order.several, order.language)
        case format:
            return results_file(format, _histories(order), order.several, order.language)


def read_results(data: bytes, game_number: int | None = None) -> tuple[GameHistory | None, Results]:
    """Results from a replay, or else from the stored outcome, with no history. Raises `JournalError`."""
    try:
        history, flaw = read_history(data, GameHistory)
        return history, translatable_results_of(history, flaw, game_number)
    except MemoryError:
        raise
    except Exception as error:
        cause = tr("The replay failed with {error}.", error=type(error).__name__)
        if isinstance(error, journal.JournalError):
            cause = str(error)
        if results := stored_results(data, cause, game_number):
            return None, results
        raise


def results_file(
    format: ResultsFormat,
    games: Iterable[tuple[GameHistory, Results]],
    several: bool = False,
    language: str = ENGLISH,
) -> File:
    match format:
        case "json" | "csv" | "splits" | "iof":
            return table_file(format, (results for _, results in games), several, language)
        case "gpx":
            return File(as_gpx(games, language), "application/gpx+xml", ".gpx")
        case "geojson":
            return File(as_geojson(games, language), "application/geo+json", ".geojson")


def table_file(
    format: TableFormat, games: Iterable[Results], several: bool = False, language: str = ENGLISH
) -> File:
    if format == "csv":
        return File(as_csv(games, language), "text/csv; charset=utf-8", ".csv")
    if format == "splits":
        return File(as_splits_csv(_courses(games), language), "text/csv; charset=utf-8", "-splits.csv")
    if format == "iof":
        return File(as_iof(_courses(games), language), "application/xml", ".xml")
    found = list(games)
    return File(
        json.encode(AllResults(games=found) if several else found[0], enc_hook=translator(language)),
        "application/json",
        ".json",
    )


def export_without_replay(request: ExportRequest, cause: str) -> File | None:
    """The stored results, if the request is for a JSON or CSV table of finished games with real names."""
    if request.anonymous or (request.format != "json" and request.format != "csv"):
        return None
    found = [
        (stored := stored_results(game.journal, cause, game.number)) and _in_session(stored, game)
        for game in request.games
        if _is_wanted(game, request)
    ]
    # A session's last game may still be running, but an earlier one must not be left out silently.
    finished = [results for results in found if results]
    if not (finished and all(found[:-1])):
        return None
    return table_file(request.format, finished, request.several, request.language)


def _replay(game: RecordedGame, at_tick: int | None) -> Replay:
    part, results = game.part, game.results and normalised(game.results)
    if at_tick is not None and results is None and (found := find_part(game.journal, at_tick)):
        part, results = found[0], replace(found[1].results, game_number=game.number)
    if part and results:
        data = read_part(game.journal, part, results.elapsed_ms // TICK_MS)
        replay = data.replay(_in_session(results, game), compact=True)
        replay["parts"] = {"starts": part.starts, "index": part.index}
        return replay
    data, flaw = read_history(game.journal, ReplayData)
    return data.replay(
        _in_session(translatable_results_of(data, flaw, game.number), game), compact=at_tick is not None
    )


def _tally(game: RecordedGame, request: ExportRequest) -> Tallied:
    with _numbering_errors(game, request):
        return tallied(game.journal, game.number) or Tallied(
            KeptResults(read_results(game.journal, game.number)[1])
        )


def _courses(games: Iterable[Results]) -> list[tuple[Results, CourseResults]]:
    """The games that have punches. Raises `JournalError` if there is none, or if a replay failed."""
    found = []
    for results in games:
        if results.flaw and results.flaw.kind != "torn":
            raise journal.JournalError(joined([tr("Splits need the whole replay."), results.flaw.message]))
        if results.course:
            found.append((results, results.course))
    if not found:
        raise NoPunches(tr("Only a game with punches, such as Quiz Trail or Orienteering, has splits."))
    return found


def _in_session(results: Results, game: RecordedGame) -> Results:
    results = replace(results, ordinal=game.ordinal, provisional=game.provisional)
    return as_discarded(results) if game.discarded else results


def _is_wanted(game: RecordedGame, request: ExportRequest) -> bool:
    """A discarded game is left out of the results of several, so that it adds to no total."""
    return not (game.discarded and request.several) or request.format == "journal"


def _games(request: ExportRequest) -> Iterator[RecordedGame]:
    aliases: dict[str, str] = {}  # shared, so that Player 3 is the same person in every game
    for game in request.games:
        if not _is_wanted(game, request):
            continue
        with _numbering_errors(game, request):
            data = anonymise(game.journal, aliases) if request.anonymous else game.journal
        yield replace(game, journal=data)


@contextmanager
def _numbering_errors(game: RecordedGame, request: ExportRequest) -> Iterator[None]:
    """Adds the game's number to a `JournalError`, so that the session's other games can be fetched singly."""
    try:
        yield
    except journal.JournalError as error:
        if request.several:
            error.args = (tr("Game {number}: {problem}", number=game.number, problem=str(error)),)
        raise


def _histories(request: ExportRequest) -> Iterator[tuple[GameHistory, Results]]:
    for game in _games(request):
        with _numbering_errors(game, request):
            history, flaw = read_history(game.journal, GameHistory)
        if history.tick_times_ms or flaw or not request.several:
            yield history, _in_session(translatable_results_of(history, flaw, game.number), game)


def _results(request: ExportRequest) -> Iterator[Results]:
    for game in _games(request):
        with _numbering_errors(game, request):
            results = game.results or read_results(game.journal, game.number)[1]
        if results.status != "lobby" or results.flaw or not request.several:
            yield _in_session(results, game)


def _zipped(request: ExportRequest) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for game in _games(request):
            with _numbering_errors(game, request):
                data = journal.export(game.journal)
            # A bare `ZipInfo` is dated 1980, and so does not tell when the game was played.
            archive.writestr(ZipInfo(f"game-{game.number}{SUFFIX}"), data, ZIP_DEFLATED)
    return packed.getvalue()

"""`wage bench`"""

import asyncio
import shutil
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import json
from typer import Option

from wage.cli.failure import fail
from wage.cli.serving.fd_limit import allow_many_sockets
from wage.ruleset import RulesetError
from wage.server.settings import Limits

if TYPE_CHECKING:
    from wage.lab.bench.game_session import GamePlan
    from wage.lab.bench.run import GameFigures, Measurements
    from wage.lab.bench.timing import Lateness

MAX_SNAPSHOTS = 5_000_000
MAX_SESSIONS = 2000
MAX_SOCKETS = 20_000
"""Each takes one of the system's ephemeral ports, of which Linux has about 28,000."""
_SPARE_SOCKETS = 100


class WireChoice(StrEnum):
    CHANGES_2 = "changes.2"
    CHANGES = "changes"
    MSGPACK = "msgpack"
    JSON = "json"


def bench(
    sessions: Annotated[int, Option(min=1, max=MAX_SESSIONS, help="How many games.")] = 20,
    phones: Annotated[int, Option(min=1, max=Limits().players, help="How many phones in each.")] = 10,
    spread: Annotated[
        float, Option(min=0, max=400, metavar="METRES", help="Phones start within this far of the centre.")
    ] = 32,
    fix_seconds: Annotated[float, Option(min=0.5, max=20, help="The time between a phone's fixes.")] = 2,
    wire: Annotated[
        WireChoice, Option(help="What the phones ask for. The apps use changes.2.")
    ] = WireChoice.CHANGES_2,
    bystanders: Annotated[
        int, Option(min=0, max=MAX_SESSIONS, help="Further games of ten, which are reported apart.")
    ] = 0,
    warm: Annotated[
        float,
        Option(min=0, max=600, metavar="SECONDS", help="Play this long first. With 0, measure the start."),
    ] = 5,
    seconds: Annotated[float, Option(min=1, max=3600, help="How long to measure.")] = 20,
    seed: Annotated[int, Option(help="For the phones' walks.")] = 0,
    game: Annotated[
        list[str] | None,
        Option(
            metavar="ID",
            help="Play this bundled game, or ruleset file, with presses and a console. "
            "Repeat it for several: each gets --sessions.",
        ),
    ] = None,
    phase: Annotated[
        str | None,
        Option(
            metavar="ID", help="Skip to this phase of a --game. By default its second, past a head start."
        ),
    ] = None,
    server_python: Annotated[
        str | None, Option(metavar="PATH", help="Measure the release of WAGE that this Python has installed.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure what this computer can host: start a server on loopback, and fill it with walking phones."""
    from wage.lab.bench.phone import WalkSettings
    from wage.lab.bench.run import BYSTANDER_PHONES, Workload, measure
    from wage.lab.bench.server import BenchError, temporary_server

    plans = _plans(game or [], phase)
    games = sessions * max(1, len(plans))
    walkers = games * phones + bystanders * BYSTANDER_PHONES
    sockets = walkers + (games if plans else 0)
    if sockets > MAX_SOCKETS or games + bystanders > MAX_SESSIONS:
        fail(f"a run takes up to {MAX_SESSIONS:,} sessions, and {MAX_SOCKETS:,} phones and consoles.")
    if walkers * (warm + seconds) > MAX_SNAPSHOTS:
        fail(f"a run can time at most {MAX_SNAPSHOTS:,} snapshots. Give it fewer phones or --seconds.")
    if (python := shutil.which(server_python or sys.executable)) is None:
        fail(f"--server-python: there is no program {server_python}.")
    limits = Limits(sessions=games + bystanders, sockets=sockets + _SPARE_SOCKETS)
    # The server has the same limit of open files, and needs one more for each journal.
    if (files := allow_many_sockets(limits)) < (needed := limits.sockets + limits.sessions):
        fail(f"this run needs {needed:,} open files, and the system allows {files:,}. Raise `ulimit -n`.")
    flags = ["--limit", f"sessions={limits.sessions}", "--limit", f"sockets={limits.sockets}"]
    walk = WalkSettings(spread, fix_seconds)
    load = Workload(sessions, phones, walk, wire.value, warm, seconds, bystanders, seed, plans)
    if sys.platform == "win32":
        new_loop = None
    else:
        from uvloop import new_event_loop as new_loop
    typer.echo(f"Joining {walkers} phones, then measuring for {seconds:g} s...", err=True)
    try:
        with (
            temporary_server(str(Path(python).absolute()), flags) as server,
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            measurements = runner.run(measure(server, load))
    except BenchError as error:
        fail(str(error))
    typer.echo(
        json.encode(measurements) if as_json else "\n".join(f"{a:<23} {b}" for a, b in _lines(measurements))
    )


def _plans(games: list[str], phase: str | None) -> list["GamePlan"]:
    from wage.lab.bench.game_session import plan_for

    try:
        plans = [plan_for(name, phase) for name in dict.fromkeys(games)]
    except RulesetError as error:
        fail(str(error))
    if phase and not any(phase in plan.phases for plan in plans):
        fail(f"no --game has a later phase {phase!r}.")
    return plans


def _lines(measurements: "Measurements") -> list[tuple[str, str]]:
    unknown, others = "not measured on this system", measurements.bystander_lateness
    return [
        ("Server's CPU", unknown if measurements.cores is None else f"{measurements.cores:.2f} of a core"),
        ("Server's memory", unknown if measurements.megabytes is None else f"{measurements.megabytes} MB"),
        ("To each phone", f"{measurements.bytes_a_phone} bytes a second"),
        ("Snapshots missed", f"{measurements.snapshots.missed} of {measurements.snapshots.expected}"),
        ("Snapshots late by", _describe_lateness(measurements.lateness)),
        *([("The bystanders' by", _describe_lateness(others))] if others else []),
        (
            "Ticks",
            f"{measurements.ticks_within_50_ms:.2%} began within 50 ms; {measurements.ticks_skipped} skipped",
        ),
        ("Phones", f"{measurements.dropped} dropped; {measurements.errors} errors"),
        ("Generator's CPU", f"{measurements.generator_cores:.2f} of a core"),
        *((name, _describe_game(figures)) for name, figures in measurements.games.items()),
    ]


def _describe_game(game: "GameFigures") -> str:
    return (
        f"{game.bytes_a_phone} bytes a second to a phone, {game.bytes_a_console} to a console; "
        f"presses: {game.presses} ({game.refused_presses} refused); restarts after an end: {game.restarts}"
    )


def _describe_lateness(late: "Lateness") -> str:
    return (
        f"{late.median:g} ms (median), {late.p99:g} ms (99%), {late.worst:g} ms (worst of {late.snapshots})"
    )

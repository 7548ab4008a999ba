"""`wage bench`"""

import asyncio
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import json
from typer import Option

from wage.cli.failure import fail
from wage.cli.serving.fd_limit import allow_many_sockets
from wage.server.settings import Limits

if TYPE_CHECKING:
    from wage.lab.bench.run import Lateness, Measurements

MAX_SNAPSHOTS = 5_000_000


class WireChoice(StrEnum):
    CHANGES_2 = "changes.2"
    CHANGES = "changes"
    MSGPACK = "msgpack"
    JSON = "json"


def bench(
    sessions: Annotated[int, Option(min=1, max=Limits().sessions, help="How many games.")] = 20,
    phones: Annotated[int, Option(min=1, max=Limits().players, help="How many phones in each.")] = 10,
    spread: Annotated[
        float, Option(min=0, max=400, metavar="METRES", help="Phones start within this far of the centre.")
    ] = 32,
    fix_seconds: Annotated[float, Option(min=0.5, max=20, help="The time between a phone's fixes.")] = 2,
    wire: Annotated[
        WireChoice, Option(help="What the phones ask for. The apps use changes.2.")
    ] = WireChoice.CHANGES_2,
    bystanders: Annotated[
        int, Option(min=0, max=Limits().sessions, help="Further games of ten, which are reported apart.")
    ] = 0,
    warm: Annotated[
        float,
        Option(min=0, max=600, metavar="SECONDS", help="Play this long first. With 0, measure the start."),
    ] = 5,
    seconds: Annotated[float, Option(min=1, max=3600, help="How long to measure.")] = 20,
    seed: Annotated[int, Option(help="For the phones' walks.")] = 0,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure what this computer can host: start a server on loopback, and fill it with walking phones."""
    from wage.lab.bench.phone import WalkSettings
    from wage.lab.bench.run import BYSTANDER_PHONES, Workload, measure
    from wage.lab.bench.server import BenchError, temporary_server

    limits, sockets = Limits(), sessions * phones + bystanders * BYSTANDER_PHONES
    if sockets >= limits.sockets or sessions + bystanders > limits.sessions:
        fail(f"a server takes up to {limits.sessions} sessions, and fewer than {limits.sockets} phones.")
    if sockets * (warm + seconds) > MAX_SNAPSHOTS:
        fail(f"a run can time at most {MAX_SNAPSHOTS:,} snapshots. Give it fewer phones or --seconds.")
    allow_many_sockets(limits)
    load = Workload(
        sessions, phones, WalkSettings(spread, fix_seconds), wire.value, warm, seconds, bystanders, seed
    )
    if sys.platform == "win32":
        new_loop = None
    else:
        from uvloop import new_event_loop as new_loop
    typer.echo(f"Joining {sockets} phones, then measuring for {seconds:g} s...", err=True)
    try:
        with temporary_server() as server, asyncio.Runner(loop_factory=new_loop) as runner:
            measurements = runner.run(measure(server, load))
    except BenchError as error:
        fail(str(error))
    typer.echo(
        json.encode(measurements) if as_json else "\n".join(f"{a:<24}{b}" for a, b in _lines(measurements))
    )


def _lines(measurements: "Measurements") -> list[tuple[str, str]]:
    unknown, others = "not measured on this system", measurements.bystander_lateness
    return [
        ("Server's CPU", unknown if measurements.cores is None else f"{measurements.cores:.2f} of a core"),
        ("Server's memory", unknown if measurements.megabytes is None else f"{measurements.megabytes} MB"),
        ("To each phone", f"{measurements.bytes_a_phone} bytes a second"),
        ("Snapshots late by", _describe_lateness(measurements.lateness)),
        *([("The bystanders' by", _describe_lateness(others))] if others else []),
        (
            "Ticks",
            f"{measurements.ticks_within_50_ms:.2%} began within 50 ms; {measurements.ticks_skipped} skipped",
        ),
        ("Phones", f"{measurements.dropped} dropped; {measurements.errors} errors"),
        ("Generator's CPU", f"{measurements.generator_cores:.2f} of a core"),
    ]


def _describe_lateness(late: "Lateness") -> str:
    return (
        f"{late.median:g} ms (median), {late.p99:g} ms (99%), {late.worst:g} ms (worst of {late.snapshots})"
    )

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
    from wage.lab.bench.run import Figures, Lateness

MAX_SNAPSHOTS = 5_000_000


class Wire(StrEnum):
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
    wire: Annotated[Wire, Option(help="What the phones ask for. The apps use changes.")] = Wire.CHANGES,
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
    from wage.lab.bench.phone import Gait
    from wage.lab.bench.run import BYSTANDER_PHONES, Workload, measure
    from wage.lab.bench.server import BenchError, own_server

    limits, sockets = Limits(), sessions * phones + bystanders * BYSTANDER_PHONES
    if sockets >= limits.sockets or sessions + bystanders > limits.sessions:
        fail(f"a server takes up to {limits.sessions} sessions, and fewer than {limits.sockets} phones.")
    if sockets * (warm + seconds) > MAX_SNAPSHOTS:
        fail(f"a run can time at most {MAX_SNAPSHOTS:,} snapshots. Give it fewer phones or --seconds.")
    allow_many_sockets(limits)
    load = Workload(sessions, phones, Gait(spread, fix_seconds), wire.value, warm, seconds, bystanders, seed)
    if sys.platform == "win32":
        new_loop = None
    else:
        from uvloop import new_event_loop as new_loop
    typer.echo(f"Joining {sockets} phones, then measuring for {seconds:g} s...", err=True)
    try:
        with own_server() as server, asyncio.Runner(loop_factory=new_loop) as runner:
            figures = runner.run(measure(server, load))
    except BenchError as error:
        fail(str(error))
    typer.echo(json.encode(figures) if as_json else "\n".join(f"{a:<24}{b}" for a, b in _lines(figures)))


def _lines(figures: "Figures") -> list[tuple[str, str]]:
    unknown, others = "not measured on this system", figures.bystander_lateness
    return [
        ("Server's CPU", unknown if figures.cores is None else f"{figures.cores:.2f} of a core"),
        ("Server's memory", unknown if figures.megabytes is None else f"{figures.megabytes} MB"),
        ("To each phone", f"{figures.bytes_a_phone} bytes a second"),
        ("Snapshots late by", _in_words(figures.lateness)),
        *([("The bystanders' by", _in_words(others))] if others else []),
        ("Ticks", f"{figures.ticks_within_50_ms:.2%} began within 50 ms; {figures.ticks_skipped} skipped"),
        ("Phones", f"{figures.dropped} dropped; {figures.errors} errors"),
        ("Generator's CPU", f"{figures.generator_cores:.2f} of a core"),
    ]


def _in_words(late: "Lateness") -> str:
    return (
        f"{late.median:g} ms (median), {late.p99:g} ms (99%), {late.worst:g} ms (worst of {late.snapshots})"
    )

"""`wage hosts`. It changes the data folder or the cluster's store, which a running server watches."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict
from typer import Argument, Option

from wage.cli.failure import fail
from wage.cli.serving.addresses import checked_public_url
from wage.cli.serving.cluster import store_address
from wage.cli.serving.flag_parsing import host_limits_from
from wage.journal import StorageError
from wage.refusal import Refusal
from wage.server.common.keep_until import in_iso
from wage.server.storage import data_folder
from wage.server.storage.host_list import HostList
from wage.server.storage.hosts import FileHostStore, Host, HostLimits, HostStore
from wage.typed_text import comparison_key, one_line, printable

STORE_TIMEOUT_SECONDS = 10

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Make, list, renew and withdraw named hosts, whether the server is running or not.",
)

DataDir = Annotated[Path, Option(envvar="WAGE_DATA_DIR", metavar="FOLDER", help="The server's data folder.")]
ClusterUrl = Annotated[
    str | None,
    Option("--cluster", envvar="WAGE_CLUSTER", metavar="URL", help="The store of a cluster, in its place."),
]
PublicUrl = Annotated[
    str | None, Option(envvar="WAGE_PUBLIC_URL", metavar="URL", help="The server's address, for the link.")
]
LimitFlags = Annotated[
    list[str] | None,
    Option(
        "--limit",
        metavar="NAME=VALUE",
        help=f"One of {', '.join(HostLimits.__struct_fields__)}; a number or 'default'. Repeatable.",
    ),
]
Who = Annotated[str, Argument(metavar="HOST", help="The host's name or id.")]
_DEFAULT_FOLDER = data_folder.default_folder()


@app.command()
def add(
    name: Annotated[str, Argument(help="Such as '1st Hill Scouts'.")],
    limit: LimitFlags = None,
    public_url: PublicUrl = None,
    data_dir: DataDir = _DEFAULT_FOLDER,
    cluster_url: ClusterUrl = None,
) -> None:
    """Make a host, and print their link."""
    limits, base_url = HostLimits(**_limits(limit)), _base_url(public_url)

    async def run(hosts: HostList) -> None:
        _print_link("Made", *await hosts.add(name, limits), base_url)

    _with_hosts(data_dir, cluster_url, run, may_create=True)


@app.command("list")
def list_hosts(data_dir: DataDir = _DEFAULT_FOLDER, cluster_url: ClusterUrl = None) -> None:
    """Print each host's id, name and limits."""

    async def run(hosts: HostList) -> None:
        typer.echo("\n".join(map(_line, hosts)) or "There are no named hosts. Make one: wage hosts add NAME")

    _with_hosts(data_dir, cluster_url, run)


@app.command()
def renew(
    host: Who,
    public_url: PublicUrl = None,
    data_dir: DataDir = _DEFAULT_FOLDER,
    cluster_url: ClusterUrl = None,
) -> None:
    """Replace a host's link, or let a withdrawn host back in."""
    base_url = _base_url(public_url)

    async def run(hosts: HostList) -> None:
        _print_link("Renewed", *await hosts.renew(_find(hosts, host).id), base_url)

    _with_hosts(data_dir, cluster_url, run)


@app.command("set")
def change(
    host: Who,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="A new name.")] = None,
    limit: LimitFlags = None,
    data_dir: DataDir = _DEFAULT_FOLDER,
    cluster_url: ClusterUrl = None,
) -> None:
    """Rename a host, or set their limits."""
    if not (limits := _limits(limit)) and name is None:
        fail("give --name or --limit, as in --limit sessions=5.")

    async def run(hosts: HostList) -> None:
        typer.echo(_line(await hosts.update(_find(hosts, host).id, name, limits)))

    _with_hosts(data_dir, cluster_url, run)


@app.command()
def withdraw(
    host: Who,
    erase: Annotated[bool, Option("--erase", help="Also delete their name and saved games.")] = False,
    data_dir: DataDir = _DEFAULT_FOLDER,
    cluster_url: ClusterUrl = None,
) -> None:
    """End a host's link, and the console and board links of their sessions."""

    async def run(hosts: HostList) -> None:
        found = _find(hosts, host)
        await (hosts.erase(found.id) if erase else hosts.withdraw(found.id))
        typer.echo(printable(f"{'Erased' if erase else 'Withdrew'} {found.name} ({found.id})."))
        typer.echo(
            "A game of theirs that is under way goes on, and only your console now gets its SOS calls."
        )

    _with_hosts(data_dir, cluster_url, run)


def _with_hosts(
    folder: Path,
    cluster_url: str | None,
    work: Callable[[HostList], Awaitable[None]],
    *,
    may_create: bool = False,
) -> None:
    async def run() -> None:
        async with AsyncExitStack() as parts:
            store = _cluster_store(cluster_url, parts) if cluster_url else _file_store(folder, may_create)
            hosts = HostList(store, lambda: round(time.time() * 1000))
            await hosts.load()
            await work(hosts)

    try:
        asyncio.run(run())
    except Refusal as refusal:
        fail(refusal.message)
    except StorageError as error:
        fail(f"cannot use {'the store of the cluster' if cluster_url else folder}: {error}.")


def _file_store(folder: Path, may_create: bool) -> HostStore:
    try:
        folder = folder.expanduser()
        if not (may_create or folder.exists()):
            fail(f"there is no data folder at {folder}. Give the server's with --data-dir.")
        data_folder.prepare(folder)
    except (OSError, RuntimeError) as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
        fail(f"cannot use the data folder {folder}: {cause}. Choose another with --data-dir.")
    return FileHostStore(folder / data_folder.HOSTS_FOLDER)


def _cluster_store(url: str, parts: AsyncExitStack) -> HostStore:
    address = store_address(url)
    # Imported late, since they need the `cluster` extra.
    from wage.cluster.hosts import SharedHostStore
    from wage.cluster.redis_client import RedisClient

    redis_client = RedisClient(address, STORE_TIMEOUT_SECONDS, connections=1)
    parts.push_async_callback(redis_client.close)
    return SharedHostStore(redis_client)


def _find(hosts: HostList, typed: str) -> Host:
    name = comparison_key(one_line(typed))
    found = [host for host in hosts if host.id == name] or [
        host for host in hosts if comparison_key(host.name) == name
    ]
    if not found:
        fail(f'no host has the name or id "{typed}". See them with: wage hosts list')
    if len(found) > 1:
        fail(f'{len(found)} hosts are called "{typed}". Give the id of one:', *map(_line, found))
    return found[0]


def _limits(flags: list[str] | None) -> dict[str, int | None]:
    try:
        return host_limits_from(flags)
    except ValueError as error:
        fail(str(error))


def _base_url(public_url: str | None) -> str | None:
    return checked_public_url(public_url) if public_url else None


def _line(host: Host) -> str:
    notes = [f"{name}={value}" for name, value in asdict(host.limits).items() if value is not None]
    if withdrawn_at := in_iso(host.withdrawn_at):
        notes.append(f"(withdrawn on {withdrawn_at[:10]})")
    return printable("  ".join([host.id, host.name, *notes]))


def _print_link(verb: str, host: Host, key: str, base_url: str | None) -> None:
    typer.echo(printable(f"{verb} {host.name} ({host.id}). Give them this link, which is not shown again:"))
    typer.echo(f"\n  {base_url or 'http://127.0.0.1:8000'}/gm#key={key}\n")
    if not base_url:
        typer.echo("If they reach the server at another address, put that before /gm. --public-url does it.")

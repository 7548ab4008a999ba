"""The `wage` command. Each subcommand is a module here."""

from importlib.metadata import version
from typing import Annotated

import typer

from wage.cli import bench, check, hosts, new, replay, schema, serve, simulate, test, translate

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(serve.serve)
app.add_typer(hosts.app, name="hosts")
app.command()(new.new)
app.command()(check.check)
app.command()(test.test)
app.command()(translate.translate)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command()(schema.schema)
app.command()(bench.bench)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"wage {version('wage-engine')}")
        raise typer.Exit


@app.callback()
def _wage(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Run and write real-time games that are played outdoors, from a phone's browser."""


def main() -> None:
    app(prog_name="wage")

"""`wage simulate`"""

import json
import math
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from wage.engine.inspector import Inspector
from wage.engine.mechanics.roster import MAX_PEOPLE
from wage.i18n import as_builtins
from wage.lab.noise import Noise
from wage.lab.simulation import Match, Plan, Unplayable, balance_of, play_series, plot
from wage.lab.simulation.plan import MAX_LIMIT_SECONDS, faults_as_unplayable
from wage.lab.simulation.report import balance_report, game_report, printable
from wage.ruleset import Ruleset, RulesetError, Spec, load_ruleset
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.loading.library import SUFFIXES

T = TypeVar("T")


def _option(*names: str, help: str, metavar: str = "N", **bounds: Any) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, show_default=False, **bounds)


def simulate(
    ruleset: Annotated[str, typer.Argument(help="A game's folder or file, or the id of a bundled game.")],
    players: Annotated[
        int | None,
        _option(min=0, max=MAX_PEOPLE, help="How many people start. By default, what suits the game."),
    ] = None,
    seed: Annotated[int, _option(min=0, max=2**53, help="One seed gives one game. By default 1.")] = 1,
    runs: Annotated[
        int, _option(min=1, max=10_000, help="Play this many, from that seed up, and report on the balance.")
    ] = 1,
    bots: Annotated[
        list[str] | None, _option(metavar="[CLASS=]N", help="Add bots. Repeat it for several classes.")
    ] = None,
    option: Annotated[
        list[str] | None,
        _option(metavar="ID=VALUE", help="Set one of the game's options. Repeat it for more."),
    ] = None,
    latecomers: Annotated[int, _option(min=0, max=MAX_PEOPLE, help="People who join after the start.")] = 0,
    leavers: Annotated[int, _option(min=0, max=MAX_PEOPLE, help="People who leave before the end.")] = 0,
    max_minutes: Annotated[
        int | None,
        _option(
            min=1,
            max=MAX_LIMIT_SECONDS // 60,
            help="Stop a game after this much game time. By default its countdown, or else 60.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, _option(min=1, max=61, help="Processes for --runs. By default, one a core.")
    ] = None,
    gps_noise: Annotated[
        bool, typer.Option("--gps-noise", help="Give phones synthetic GPS error: drift, jumps, dropouts.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    plot_file: Annotated[
        Path | None, _option("--plot", metavar="FILE.svg", help="Draw the map and everyone's track.")
    ] = None,
    journal: Annotated[Path | None, _option(metavar="FILE", help="Write the game's journal.")] = None,
) -> None:
    """Play whole games with simulated people, to see whether a game ends and whether it is fair."""
    try:
        if runs > 1 and (plot_file or journal):
            raise Unplayable(
                "--plot and --journal are for one game. Leave out --runs, and pick one with --seed."
            )
        if plot_file and plot_file.suffix.lower() != ".svg":
            raise Unplayable(f"--plot writes SVG, so end the name with .svg, not {quoted(plot_file.name)}.")
        if journal and journal.suffix.lower() in SUFFIXES:
            raise Unplayable(
                f"{quoted(journal.name)} is named like a ruleset. End a journal's name with .wagej."
            )
        loaded = load_ruleset(ruleset)
        plan = Plan(
            players,
            dict(_bots(loaded.spec, bots or [])),
            dict(_options(loaded.spec, option or [])),
            latecomers,
            leavers,
            max_minutes and max_minutes * 60,
            Noise() if gps_noise else None,
        )
        with faults_as_unplayable(seed):
            if runs > 1:
                _play_many(loaded, plan, range(seed, seed + runs), jobs, as_json)
            else:
                _play_one(loaded, plan, seed, as_json, plot_file, journal)
    except (RulesetError, Unplayable) as error:
        _echo("\n".join(map(printable, str(error).splitlines())), err=True)
        raise typer.Exit(1) from None


def _play_one(
    ruleset: Ruleset, plan: Plan, seed: int, as_json: bool, plot_file: Path | None, journal: Path | None
) -> None:
    match = Match(ruleset, plan, seed, journal=journal is not None)
    _warn_of_unplaced_points(match)
    for _ in _with_progress(match.seconds(), match.limit_seconds):
        pass
    spec, outcome = match.game.spec, match.outcome()
    _echo(
        json.dumps({"ruleset": spec.name, **as_builtins(outcome)}, indent=2)
        if as_json
        else game_report(spec, outcome)
    )
    if plot_file:
        _write(plot_file, plot(match).encode())
    if journal:
        _write(journal, match.driver.journal())


def _play_many(ruleset: Ruleset, plan: Plan, seeds: range, jobs: int | None, as_json: bool) -> None:
    # Set one game up here, so that a plan that cannot start fails before any worker process starts.
    first = Match(ruleset, plan, seeds[0])
    _warn_of_unplaced_points(first)
    outcomes = list(_with_progress(play_series(ruleset, plan, seeds, jobs), len(seeds)))
    spec = first.game.spec
    balance = balance_of(spec, outcomes)
    if as_json:
        games = [{k: v for k, v in as_builtins(outcome).items() if k != "events"} for outcome in outcomes]
        _echo(json.dumps({"ruleset": spec.name, **as_builtins(balance), "games": games}, indent=2))
    else:
        _echo(balance_report(spec, outcomes, balance))


def _bots(spec: Spec, given: list[str]) -> Iterator[tuple[str, int]]:
    classes = [bots.id for bots in spec.bots]
    for text in given:
        class_id, _, count = text.rpartition("=")
        if not (count.isascii() and count.isdigit() and len(count) < 10):
            raise Unplayable(f"--bots takes a number or CLASS=NUMBER, not {quoted(text)}.")
        if not classes:
            raise Unplayable("This game has no bots. Leave out --bots.")
        if not class_id and len(classes) > 1:
            raise Unplayable(f"Say which bots, as in --bots {classes[0]}={count}{advice(None, classes)}.")
        if class_id and class_id not in classes:
            raise Unplayable(f"This game has no bot class {quoted(class_id)}{advice(class_id, classes)}")
        yield class_id or classes[0], int(count)


def _options(spec: Spec, given: list[str]) -> Iterator[tuple[str, Any]]:
    """A choice is taken as typed, and anything else as JSON would read it. The game checks the values."""
    choices = {option.id: [choice.value for choice in option.choices] for option in spec.options}
    for text in given:
        name, equals, typed = text.partition("=")
        if not equals:
            raise Unplayable(f"--option takes ID=VALUE, not {quoted(text)}{advice(None, choices)}.")
        try:
            yield name, typed if typed in choices.get(name, ()) else json.loads(typed)
        except (ValueError, RecursionError):
            yield name, typed


def _warn_of_unplaced_points(match: Match) -> None:
    inspector = Inspector(match.game)
    for point in inspector.map_spec.points:
        if point.id not in inspector.points:
            _echo(
                f"warning: the point {quoted(point.id)} has no position, so it is left off the map", err=True
            )


def _with_progress(steps: Iterable[T], total: float) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from steps
        return
    from rich.console import Console  # Every command imports this module, and no other needs rich.
    from rich.progress import Progress

    # Drawn from this thread: a process that has others cannot safely fork its workers.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task, every = progress.add_task("Playing", total=total), math.ceil(total / 100)
        progress.refresh()
        for done, step in enumerate(steps, start=1):
            progress.update(task, completed=done, refresh=done % every == 0)
            yield step


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Unplayable(f"Cannot write {path}: {error.strerror}.") from None


def _echo(text: str, *, err: bool = False) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding), err=err)

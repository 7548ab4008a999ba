"""The targets for scale, measured beside an earlier release and Colyseus. Needs Linux and Node.

python benchmarks/scale.py [--baseline PYTHON] [--colyseus FOLDER] [--runs N] [--seconds S] [WORKLOAD ...]
"""

import argparse
import json
import math
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from wage import load_ruleset
from wage.bundled import RULESETS
from wage.cli.serving.fd_limit import allow_many_sockets
from wage.server.settings import Limits


def one_game(phones):
    return f"--sessions 1 --phones {phones} --spread {12 * math.sqrt(phones):.1f}"


WORKLOADS = {
    "200x10": "--sessions 200",
    **{str(phones): one_game(phones) for phones in (50, 100, 500, 1000)},
    "games": "--sessions 1 --phones 30 --spread 70 --phase closing --warm 30",
    "200x10-whole": "--sessions 200 --wire msgpack",
    "500x10": "--sessions 500",
    "1000-in-one-spot": "--sessions 1 --phones 1000 --spread 1 --bystanders 50 --warm 0",
    "10-every-second": "--sessions 20 --fix-seconds 1",
}
DEFAULT_WORKLOADS = ["colyseus", "200x10", "50", "100", "500", "1000", "games"]
SMALL_WORKLOADS = {"50", "100"}
"""These run twice as long, since Linux counts CPU time in steps of 10 ms."""
NOW, BASELINE = "this code", "baseline"


def wage(python, flags, seconds):
    """The figures of one run, or None if it failed. `wage bench` has then said why."""
    command = [sys.executable, "-m", "wage", "bench", "--json", "--server-python", python]
    run = subprocess.run(
        [*command, "--seconds", str(seconds), *flags.split()], stdout=subprocess.PIPE, check=False
    )
    return None if run.returncode else json.loads(run.stdout)


def game_flags(python):
    """For the bundled games without an extension that both this code and that release have."""
    code = "from wage.bundled import RULESETS; print(RULESETS)"
    folder = Path(subprocess.check_output([python, "-I", "-c", code], text=True).strip())
    files = (file for file in sorted(RULESETS.glob("*/game.yaml")) if (folder / file.parent.name).is_dir())
    return "".join(f" --game {file.parent.name}" for file in files if not load_ruleset(file).spec.extensions)


def colyseus(folder, seconds, rooms=200):
    shutil.copytree(Path(__file__).with_name("colyseus"), folder, dirs_exist_ok=True)
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--silent"], cwd=folder, check=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def node(*arguments):
        return subprocess.Popen(["node", *map(str, arguments)], cwd=folder, stdout=subprocess.PIPE, text=True)

    with node("server.mjs", port, rooms) as server:
        try:
            wait_for(server, "READY")
            with node("load.mjs", port, rooms, 5, seconds) as load:
                wait_for(load, "START")
                began, (cpu_before, _) = time.monotonic(), usage(server.pid)
                figures = json.loads(load.stdout.readline())
                cpu, megabytes = usage(server.pid)
                cores = round((cpu - cpu_before) / (time.monotonic() - began), 3)
        finally:
            server.kill()
    return {"cores": cores, "megabytes": megabytes, **figures}


def wait_for(process, word):
    if not any(line.strip() == word for line in process.stdout):
        sys.exit(f"{process.args[1]} stopped before it said {word}.")


def usage(pid):
    """CPU seconds and resident megabytes, from where the server's own metrics take them."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, round(int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6)


def median_of(runs):
    if isinstance(runs[0], dict):
        return {key: median_of([run[key] for run in runs]) for key in runs[0] if runs[0][key] is not None}
    return runs[0] if isinstance(runs[0], str) else statistics.median(runs)


def logged(name, side, figures):
    print(f"{name}, {side}: {json.dumps(figures)}", file=sys.stderr, flush=True)
    return figures


def side_by_side(names, pythons, folder, options):
    """The median figures, by workload and then by side. A workload that failed on a side is left out."""
    runs = {}
    # Interleave the workloads, so that a slow period on the machine affects them all equally.
    for _ in range(options.runs):
        for name in names:
            for side, python in {"Colyseus": None}.items() if name == "colyseus" else pythons.items():
                if python:
                    flags = WORKLOADS[name] + (game_flags(python) if name == "games" else "")
                    figures = wage(python, flags, options.seconds * (2 if name in SMALL_WORKLOADS else 1))
                else:
                    figures = colyseus(folder, options.seconds)
                runs.setdefault((name, side), []).append(logged(name, side, figures))
    return {key: median_of(figures) for key, figures in runs.items() if all(figures)}


def capacities(pythons, options):
    """By side, the largest size at which it, and every smaller one, missed no snapshot in any run."""
    held, holding = dict.fromkeys(pythons, 0), dict(pythons)
    for phones in sorted(options.sizes):
        for side, python in list(holding.items()):
            runs = (
                logged(f"{phones} phones", side, wage(python, f"--sessions {phones // 10}", options.seconds))
                for _ in range(options.runs)
            )
            if all(run and not run["snapshots"]["missed"] for run in runs):
                held[side] = phones
            else:
                del holding[side]
    return held


def table(headings, rows):
    print(
        "",
        *(f"| {' | '.join(map(str, row))} |" for row in [headings, ["---"] * len(headings), *rows]),
        sep="\n",
    )


def print_workloads(results):
    rows = []
    for (name, side), run in results.items():
        late, snapshots = run.get("lateness"), run.get("snapshots")
        timing = (
            [f"{late['p99']:.0f} ms", f"{snapshots['missed']:g} of {snapshots['expected']:g}"]
            if late
            else ["", ""]
        )
        rows.append(
            [name, side, f"{run['cores']:.3f}", f"{run['megabytes']:g} MB", run["bytesAPhone"], *timing]
        )
    table(["Workload", "Server", "Cores", "Memory", "Bytes a second", "Late: 99%", "Missed"], rows)


def print_games(now, before):
    rows = []
    for name, game in now.items():
        old = before.get(name, {})
        in_bytes = [one.get(key, "") for key in ("bytesAPhone", "bytesAConsole") for one in (game, old)]
        rows.append([name, *in_bytes, game["presses"], game["refusedPresses"], game["restarts"]])
    table(
        ["Game", "To a phone", "Baseline", "To a console", "Baseline", "Presses", "Refused", "Restarts"], rows
    )


def print_targets(results, held, largest_size):
    def figure(name, side, *keys):
        value = results.get((name, side))
        for key in keys:
            value = value and value[key]
        return value

    games = figure("games", NOW, "games") or {}
    costliest = max((game["bytesAPhone"] for game in games.values()), default=None)
    # What is measured, its figure, the figure that it is divided by, and the greatest ratio that is allowed.
    targets = [
        *(
            (
                f"200 of 10: {key} against Colyseus",
                figure("200x10", NOW, key),
                figure("colyseus", "Colyseus", key),
                most,
            )
            for key, most in [("cores", 1.5), ("megabytes", 1)]
        ),
        *(
            (
                f"One game of 1,000: {what} against the baseline",
                figure("1000", NOW, *keys),
                figure("1000", BASELINE, *keys),
                0.5,
            )
            for what, keys in [("cores", ["cores"]), ("ms late at 99%", ["lateness", "p99"])]
        ),
        *(
            (
                f"{large} players against {small}: cores",
                figure(large, NOW, "cores"),
                figure(small, NOW, "cores"),
                12,
            )
            for small, large in [("50", "500"), ("100", "1000")]
        ),
        ("The costliest game of 30: bytes a second to a phone", costliest, 300, 1),
    ]
    rows = [
        [
            what,
            f"{ours:g}",
            f"{other:g}",
            f"{ours / other:.2f}",
            f"at most {most}",
            verdict(ours <= most * other),
        ]
        for what, ours, other, most in targets
        if ours and other
    ]
    if held:
        ours, other = held[NOW], held.get(BASELINE)
        shown = [f"{one} or more" if one == largest_size else one or "" for one in (ours, other)]
        ratio = ["", "", ""]
        if other:
            is_open = ours == largest_size < 2 * other
            ratio = [
                f"{ours / other:.2f}",
                "at least 2",
                "try larger --sizes" if is_open else verdict(ours >= 2 * other),
            ]
        rows.append(["Phones with no snapshot missed, against the baseline", *shown, *ratio])
    table(["Target", "This code", "Against", "Ratio", "Allowed", "Result"], rows)


def verdict(is_met):
    return "met" if is_met else "**missed**"


def main():
    known = ["colyseus", *WORKLOADS, "capacity"]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=", ".join(known))
    parser.add_argument("--baseline", metavar="PYTHON", help="a Python that has an earlier release installed")
    parser.add_argument("--colyseus", metavar="FOLDER", type=Path, help="where to install it, or reuse it")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument(
        "--sizes",
        type=lambda text: [int(size) for size in text.split(",")],
        default="4000,6000,8000,10000,12000",
        help="the numbers of phones that capacity tries (default: %(default)s)",
    )
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(known):
        parser.error(f"no workload {unknown.pop()}")
    if options.baseline and not shutil.which(options.baseline):
        parser.error(f"no program {options.baseline}")
    allow_many_sockets(Limits())
    names = options.workloads or DEFAULT_WORKLOADS
    pythons = {NOW: sys.executable} | ({BASELINE: options.baseline} if options.baseline else {})
    with tempfile.TemporaryDirectory() as spare:
        fixed = [name for name in names if name != "capacity"]
        results = side_by_side(fixed, pythons, options.colyseus or Path(spare), options)
    held = capacities(pythons, options) if "capacity" in names else {}
    if results:
        print_workloads(results)
    if games := results.get(("games", NOW)):
        print_games(games["games"], results.get(("games", BASELINE), {}).get("games", {}))
    print_targets(results, held, max(options.sizes))


if __name__ == "__main__":
    main()

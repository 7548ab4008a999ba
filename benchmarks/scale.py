"""The workloads of benchmarks/README.md, with Colyseus beside the first. Needs Linux and Node.

python benchmarks/scale.py [--runs N] [--seconds S] [WORKLOAD ...]
"""

import argparse
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from wage.cli.serving.fd_limit import allow_many_sockets
from wage.server.settings import Limits

WORKLOADS = {
    "colyseus": None,
    "200x10": "--sessions 200",
    "200x10-whole": "--sessions 200 --wire msgpack",
    "500x10": "--sessions 500",
    "100": "--sessions 1 --phones 100 --spread 120",
    "1000": "--sessions 1 --phones 1000 --spread 380",
    "1000-in-one-spot": "--sessions 1 --phones 1000 --spread 1 --bystanders 50 --warm 0",
    "10-every-second": "--sessions 20 --fix-seconds 1",
}


def wage(flags, seconds):
    command = [sys.executable, "-m", "wage", "bench", "--json", "--seconds", str(seconds), *flags.split()]
    return json.loads(subprocess.check_output(command))


def colyseus(folder, seconds, rooms=200):
    if not (folder / "node_modules").exists():
        shutil.copytree(Path(__file__).with_name("colyseus"), folder, dirs_exist_ok=True)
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
    return statistics.median(runs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"no workload {unknown.pop()}")
    allow_many_sockets(Limits())
    results = {name: [] for name in options.workloads or WORKLOADS}
    with tempfile.TemporaryDirectory() as folder:
        # Interleave the workloads, so that a slow period on the machine affects them all equally.
        for _ in range(options.runs):
            for name, runs in results.items():
                flags = WORKLOADS[name]
                runs.append(
                    wage(flags, options.seconds) if flags else colyseus(Path(folder), options.seconds)
                )
                print(name, json.dumps(runs[-1]), file=sys.stderr, flush=True)
    for name, runs in results.items():
        print(name, json.dumps(median_of(runs)))


if __name__ == "__main__":
    main()

"""`fork_server.py LISTENER PROGRAM` forks a process for each client, until its own input closes."""

import gc
import json
import os
import runpy
import select
import signal
import socket
import sys
import time
import warnings
from contextlib import suppress
from pathlib import Path

import wage.cli.serving.process
import wage.results.worker


def next_client(listener):
    """Returns only in a new process, which has that client to itself."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while listener in select.select([listener, sys.stdin], [], [])[0]:
        client = listener.accept()[0]
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            listener.close()
            return client
        client.close()
    os._exit(0)


def supervise(pid, client, lines):
    """Passes on the client's signals, and kills the process if the client dies. Never returns."""

    # The handler waits for the process and then exits, so no signal is sent to an id that has been reused.
    def report(*_):
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended:
            with suppress(OSError):
                client.sendall(b"%d\n" % os.waitstatus_to_exitcode(status))
            os._exit(0)

    signal.signal(signal.SIGCHLD, report)
    report()
    with suppress(OSError):
        for line in lines:
            os.kill(pid, int(line))
    os.kill(pid, signal.SIGKILL)
    while True:
        time.sleep(1)  # until `report` exits


def main():
    listener, program = socket.socket(fileno=int(sys.argv[1])), sys.argv[2]
    wage.load_ruleset("park_railways")  # This imports the largest extension.
    gc.freeze()
    client = next_client(listener)
    streams = socket.recv_fds(client, 1, 3)[1]
    lines = client.makefile("rb")
    arguments, folder, environment = json.loads(lines.readline())
    if pid := os.fork():
        for stream in streams:
            os.close(stream)
        supervise(pid, client, lines)
    lines.close()
    client.close()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)  # noqa: SIM115
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path.append(str(Path(__file__).parents[2]))
    sys.executable = program  # A server's export workers are forks too.
    sys.argv = arguments[arguments.index("-m") + 1 :]
    warnings.filterwarnings("ignore", category=RuntimeWarning, module="runpy")  # It is imported already.
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


main()

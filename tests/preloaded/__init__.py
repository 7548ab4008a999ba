"""A stand-in for `python -m MODULE` that has WAGE imported already.

Importing takes seconds of CPU, and the tests start many servers and export workers. So `fork_server.py`
imports once, and `client.py` has it fork a process with the client's arguments, streams, folder and
environment. Signals and the exit status pass between the two.
"""

import atexit
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_PROGRAM = """#!/bin/sh
case "$1 $2" in
  "-m "* | "-P -m") exec {client} "$@" ;;
  *) exec {python} "$@" ;;
esac
"""


@cache
def python() -> str:
    """The path of the program. Where there is no fork, it is Python itself."""
    if not hasattr(os, "fork"):
        return sys.executable
    folder = Path(tempfile.mkdtemp(prefix="wage-"))
    program, address = folder / "python", str(folder / "socket")
    client = shlex.join([sys.executable, "-I", "-S", str(_HERE / "client.py"), address])
    program.write_text(_PROGRAM.format(client=client, python=shlex.quote(sys.executable)))
    program.chmod(0o700)
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        server = subprocess.Popen(
            [sys.executable, "-P", _HERE / "fork_server.py", str(listener.fileno()), program],
            stdin=subprocess.PIPE,
            pass_fds=[listener.fileno()],
            env={name: value for name, value in os.environ.items() if not name.startswith("WAGE_")}
            | {"OPENBLAS_NUM_THREADS": "1"},
        )
    atexit.register(shutil.rmtree, folder)
    atexit.register(server.communicate)
    # Waiting here keeps the imports out of a test's timeouts.
    subprocess.run([program, "-m", "wage", "--version"], check=True, capture_output=True)
    return str(program)

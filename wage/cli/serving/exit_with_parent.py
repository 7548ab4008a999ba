"""Runs a program until standard input ends, as it does when the parent dies, even by SIGKILL.

This file is run as a script, and imports nothing of WAGE's.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"cannot run {command[0]}: {error.strerror}")
        return 1

    def hold() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    signal.signal(signal.SIGTERM, lambda *_: program.kill())
    threading.Thread(target=hold, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

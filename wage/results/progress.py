"""How far a replay has got, for the server that waits for a worker process."""

import time
from contextlib import suppress
from pathlib import Path

_EVERY_SECONDS = 0.25


class Progress:
    """A share from 0 to 1, passed between processes in a file. With no file, a report does nothing."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self._share = 0.0
        self._due = 0.0

    def report(self, share: float) -> None:
        if self.file and (now := time.monotonic()) >= self._due:
            self._due = now + _EVERY_SECONDS
            with suppress(OSError), self.file.open("r+") as file:
                file.write(f"{share:.3f}")

    def read(self) -> float:
        with suppress(OSError, ValueError):
            self._share = float(self.file.read_text()) if self.file else 0.0
        return self._share


PROGRESS = Progress()
"""This process's. A worker gives it a file."""

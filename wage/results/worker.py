"""`python -m wage.results.worker SECONDS BYTES [FOLDER…]`: one export, in a process of its own.

It reads an `ExportRequest` and writes a `File` or a `ExportFailure`, in msgpack. A journal's rules are
untrusted, so the process runs at a lower priority than the server, and limits its own time and memory. The
folders are those whose extensions the server trusts.
"""

import gzip
import math
import os
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from msgspec import Struct

from wage.i18n import tr, translate
from wage.i18n.storing import pack, unpack
from wage.journal import JournalError, NewerJournal
from wage.refusal import RefusalCode
from wage.results.anonymize import NotAnonymous
from wage.results.exports import ExportRequest, File, NoPunches, export
from wage.results.progress import PROGRESS
from wage.ruleset.extensions import trust

MAX_FILE_BYTES = 256 * 1024 * 1024
"""More than the journals that it is made from."""
PROGRESS_VARIABLE = "WAGE_PROGRESS_FILE"
_MAX_MESSAGE_CHARACTERS = 2000


class ExportDone(Struct, tag="Done"):
    file: File
    """Its content is gzipped, which is quicker through the pipe and is how most clients want it."""


class ExportFailure(Struct, tag="Failure"):
    code: RefusalCode
    message: str


def run_export(request: ExportRequest) -> ExportDone | ExportFailure:
    try:
        file = export(request)
    except NewerJournal as error:
        return ExportFailure(RefusalCode.NEWER_JOURNAL, str(error))
    except NotAnonymous as error:
        return ExportFailure(RefusalCode.NOT_ANONYMOUS, str(error))
    except NoPunches as error:
        return ExportFailure(RefusalCode.NO_PUNCHES, str(error))
    except JournalError as error:
        if len(message := str(error)) > _MAX_MESSAGE_CHARACTERS:
            message = translate(message, request.language)[:_MAX_MESSAGE_CHARACTERS]
        return ExportFailure(RefusalCode.BAD_JOURNAL, message)
    except MemoryError:
        raise
    except Exception as error:
        return ExportFailure(
            RefusalCode.BAD_JOURNAL,
            tr("The game in this journal cannot be shown ({cause}).", cause=repr(error)[:200]),
        )
    if len(file.content) > (max_bytes := MAX_FILE_BYTES + sum(len(game.journal) for game in request.games)):
        return ExportFailure(
            RefusalCode.TOO_DEMANDING,
            tr(
                "That file would be larger than the limit of {size} MiB. Use `wage replay`.",
                size=max_bytes // 2**20,
            ),
        )
    return ExportDone(gzipped(file))


def gzipped(file: File) -> File:
    return File(gzip.compress(file.content, compresslevel=5, mtime=0), file.media_type, file.suffix)


def _limit_resources(seconds: float, memory_bytes: int) -> None:
    """The server has a timeout too. The CPU limit here is for a worker that outlives the server."""
    if sys.platform != "win32":
        import resource

        os.nice(5)  # Any nicer, and a busy machine would hardly run it at all.
        limits = {resource.RLIMIT_CPU: math.ceil(seconds) + 1, resource.RLIMIT_DATA: memory_bytes}
        for kind, limit in {**limits, resource.RLIMIT_CORE: 0}.items():
            with suppress(ValueError, OSError):  # It is lower already, or this system has no such limit.
                resource.setrlimit(kind, (limit, limit))


def _main(seconds: str, memory_bytes: str, *folders: str) -> None:
    _limit_resources(float(seconds), int(memory_bytes))
    PROGRESS.file = Path(name) if (name := os.environ.get(PROGRESS_VARIABLE)) else None
    for folder in folders:
        trust(Path(folder))
    with redirect_stdout(sys.stderr):  # An extension's print must not end up in the answer.
        outcome = run_export(unpack(sys.stdin.buffer.read(), ExportRequest))
    sys.stdout.buffer.write(pack(outcome))


if __name__ == "__main__":
    _main(*sys.argv[1:])

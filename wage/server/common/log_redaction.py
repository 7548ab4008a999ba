"""Keeping secrets and positions out of the log, whichever library writes to it.

An exception's message can quote any value, so a fault is logged by its type and its stack alone.
"""

import logging
import traceback
from collections.abc import Iterator
from functools import cache
from typing import Any

from wage.journal import JournalError, StorageError

# These errors' messages name only files, sockets and byte offsets, and the operator needs them.
_SAFE_TO_QUOTE = (OSError, StorageError, JournalError)


@cache
def redact_logs() -> None:
    """Redact every log record of this process from now on. A fault's stack is put in `exc_text`."""
    make_record = logging.getLogRecordFactory()

    def make_redacted_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        if isinstance(record.args, tuple):
            record.args = tuple(_type_name(arg) if _needs_redaction(arg) else arg for arg in record.args)
        if record.exc_info and (fault := record.exc_info[1]):
            record.exc_info, record.exc_text = None, "".join(_stacks(fault, set())).rstrip()
            if record.name == "asyncio":  # It quotes the callback's arguments, or the task's exception.
                record.msg, record.args = "A task or callback failed", ()
        return record

    logging.setLogRecordFactory(make_redacted_record)


def _stacks(fault: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(fault))
    causes = list(fault.exceptions) if isinstance(fault, BaseExceptionGroup) else []
    if cause := fault.__cause__ or (None if fault.__suppress_context__ else fault.__context__):
        causes.append(cause)
    for cause in causes:
        if id(cause) not in seen:
            yield from _stacks(cause, seen)
            yield "\nThat led to:\n\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(fault.__traceback__)
    yield f"{_type_name(fault)}\n" if _needs_redaction(fault) else f"{_type_name(fault)}: {fault}\n"


def _needs_redaction(value: object) -> bool:
    return isinstance(value, BaseException) and not isinstance(value, _SAFE_TO_QUOTE)


def _type_name(fault: object) -> str:
    return type(fault).__qualname__

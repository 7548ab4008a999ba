"""The server's log, as text or as one JSON object a line. No secret or position may reach it."""

import json
import logging
import re
from datetime import UTC, datetime
from enum import StrEnum, auto

from wage.typed_text import printable


class LogFormat(StrEnum):
    TEXT = auto()
    JSON = auto()


class LogLevel(StrEnum):
    DEBUG = auto()
    INFO = auto()
    WARNING = auto()
    ERROR = auto()


# WAGE's own messages hold no tracker token or coordinate. This redacts text that they quote from libraries.
_TRACKER_PATH_OR_COORDINATE = re.compile(r"(?<=/track/)\S+|-?\d+\.\d{4,}")


def start_logging(format: LogFormat, level: LogLevel) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if format is LogFormat.JSON else TextLines())
    number = logging.getLevelNamesMapping()[level.upper()]
    # Below this, libraries log whole requests and frames.
    logging.basicConfig(level=max(number, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("wage").setLevel(number)
    logging.captureWarnings(True)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record))


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        line = f"{fields['time']} {record.levelname} {printable(fields['message'])}"
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


def _fields(record: logging.LogRecord) -> dict[str, str]:
    message = record.getMessage().strip()
    fields = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _TRACKER_PATH_OR_COORDINATE.sub("[hidden]", message),
    }
    if session := re.match(r"Session ([A-Z]{4})\b", message):
        fields["session"] = session[1]
    if record.exc_text:  # The server has taken the exceptions' messages out of it.
        fields["traceback"] = record.exc_text
    return fields

"""The refusals that several parts of the server give."""

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode


def storage_unavailable() -> Refusal:
    return Refusal(
        RefusalCode.STORAGE_UNAVAILABLE,
        tr("The server cannot save just now, so that did not count. Try again."),
    )


def too_demanding() -> Refusal:
    return Refusal(
        RefusalCode.TOO_DEMANDING, tr("This game asks too much of the server, so that did not count.")
    )


def node_lost() -> Refusal:
    message = tr(
        "The session moved to another server, so that may or may not have counted. Look before you retry."
    )
    return Refusal(RefusalCode.NODE_LOST, message)


def request_too_slow(seconds: float) -> Refusal:
    message = tr("The whole request must arrive within {seconds:g} seconds. Send it again.", seconds=seconds)
    return Refusal(RefusalCode.UPLOAD_UNFINISHED, message, limit=seconds)


def server_stopping() -> Refusal:
    return Refusal(
        RefusalCode.SERVER_STOPPING,
        tr("The server was stopped before it could finish. Try again once it is back."),
    )

"""The refusals that several parts of the server give."""

from wage.refusal import Refusal, RefusalCode


def storage_unavailable() -> Refusal:
    return Refusal(
        RefusalCode.STORAGE_UNAVAILABLE, "The server cannot save just now, so that did not count. Try again."
    )


def too_demanding() -> Refusal:
    return Refusal(RefusalCode.TOO_DEMANDING, "This game asks too much of the server, so that did not count.")


def node_lost() -> Refusal:
    message = (
        "The session moved to another server, so that may or may not have counted. Look before you retry."
    )
    return Refusal(RefusalCode.NODE_LOST, message)


def server_stopping() -> Refusal:
    return Refusal(
        RefusalCode.SERVER_STOPPING,
        "The server was stopped before it could finish. Try again once it is back.",
    )

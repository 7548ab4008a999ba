"""The refusals that several parts of the server give."""

from wage.refusal import Refusal


def storage_unavailable() -> Refusal:
    return Refusal(
        "storage_unavailable", "The server cannot save just now, so that did not count. Try again."
    )


def too_demanding() -> Refusal:
    return Refusal("too_demanding", "This game asks too much of the server, so that did not count.")


def node_lost() -> Refusal:
    message = (
        "The session moved to another server, so that may or may not have counted. Look before you retry."
    )
    return Refusal("node_lost", message)


def server_stopping() -> Refusal:
    return Refusal(
        "server_stopping", "The server was stopped before it could finish. Try again once it is back."
    )

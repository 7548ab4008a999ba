"""What a change to a named host does to one of that host's sessions."""

from msgspec.structs import replace

from wage.i18n import tr
from wage.server.session.session import Session
from wage.server.storage.hosts import Host
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import (
    BoardLink,
    Cohost,
    Handover,
    HostWithdrawn,
    PersonalLink,
    PushSubscription,
    Record,
)

_WITHDRAWN = tr("The server's operator has withdrawn this link.")
_RENEWED = tr("This link has been replaced. Ask the server's operator for the new one.")


def apply_host(session: Session, host: Host, server_key_hash: bytes) -> None:
    """Call it when the session is loaded, and whenever the host changes. It works on a full disk.

    A game under way is left running: its players are out of doors, and the operator can take it over.
    """
    session.players.host_limit = host.limits.players
    session.pictures.host_limit_bytes = host.limits.picture_bytes
    if is_withdrawal := host.withdrawals > session.credentials.host_withdrawals:
        _revoke_links(session, host)
        if (schedule := session.journal.schedule).pending_start:  # Nobody might be watching it.
            session.writer.write_urgently(replace(schedule, failure=tr("Its host was withdrawn.")))
    valid = {server_key_hash, host.key_hash, *session.credentials.gm_hashes()}
    for console in list(session.subscribers.consoles):
        if console.token_hash not in valid:
            console.sender.say_goodbye("withdrawn", _WITHDRAWN if is_withdrawal else _RENEWED)


def _revoke_links(session: Session, host: Host) -> None:
    """End all that the host could still use: GM tokens, links that they made, and their notifications."""
    records = session.records
    links: list[Record] = [*records.all(Cohost), *records.all(BoardLink), *records.all(Handover)]
    links += [one for one in records.all(PersonalLink) if one.from_console]
    devices = [one for one in records.all(PushSubscription) if one.is_host]
    session.writer.write_urgently(HostWithdrawn(host.withdrawals), *map(erasure_of, [*links, *devices]))
    session.notifier.log_now(
        tr("The operator withdrew this session's host, and every console link that it had")
    )
    session.subscribers.refresh_consoles()

"""Listing and withdrawing a session's co-host links and board links."""

from collections import Counter
from dataclasses import dataclass

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.views import SharedLink
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import RecordIndex, erasure_of
from wage.server.storage.records import BoardLink, Cohost, Handover, PersonalLink, PushSubscription

_MadeByHost = Cohost | BoardLink | Handover | PersonalLink | PushSubscription


def listed_links(records: RecordIndex, subscribers: Subscribers) -> list[SharedLink]:
    consoles = Counter(console.cohost_id for console in subscribers.consoles if console.sender.open)
    return [
        {
            "id": link.id,
            "kind": "cohost" if isinstance(link, Cohost) else "board",
            "name": link.name if isinstance(link, Cohost) else "",
            "madeAt": link.made_at,
            "madeBy": link.made_by,
            "consoles": consoles[link.id],
        }
        for link in _links_in(records)
    ]


@dataclass(eq=False)
class SharedLinks:
    _journal: JournaledGame
    _writer: RecordWriter
    _subscribers: Subscribers

    def withdraw(self, link_id: str, by_cohost: str | None) -> None:
        """Withdraw a link and all that was made with it, so that its holder keeps no other way in.

        A co-host may withdraw only their own link and those made with it. It works on a full disk.
        """
        records = self._journal.records
        link = next((one for one in _links_in(records) if one.id == link_id), None)
        if link is None:
            raise Refusal(
                RefusalCode.NOT_FOUND, tr("There is no such link. It may have been withdrawn already.")
            )
        if by_cohost and {link.id, link.made_by}.isdisjoint(self._with_descendants(by_cohost)):
            raise Refusal(RefusalCode.HOST_ONLY, tr("A co-host can withdraw only the links that they made."))
        ids = self._with_descendants(link.id)
        made = [one for one in records if isinstance(one, _MadeByHost) and one.made_by in ids]
        self._writer.write_urgently(*map(erasure_of, [link, *made]))
        for console in list(self._subscribers.consoles):
            if console.cohost_id in ids:
                console.sender.say_goodbye("withdrawn", tr("Your co-host link has been withdrawn."))

    def _with_descendants(self, link_id: str) -> set[str]:
        ids = {link_id}
        # Records are in the order of their making, so a link comes after the one that made it.
        for cohost in self._journal.records.all(Cohost):
            if cohost.made_by in ids:
                ids.add(cohost.id)
        return ids


def _links_in(records: RecordIndex) -> list[Cohost | BoardLink]:
    return [*records.all(Cohost), *records.all(BoardLink)]

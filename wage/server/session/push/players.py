"""What is pushed to players: the host's recall and words, and what the game wants of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from wage.engine.inspector import Inspector
from wage.i18n import tr
from wage.server.session.push import topics
from wage.server.session.push.queue import PushQueue, Words
from wage.server.session.push.subscriptions import PushSubscriptions
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import Recalled


@dataclass(eq=False)
class PlayerPushes:
    _journal: JournaledGame
    _subscriptions: PushSubscriptions
    _queue: PushQueue

    def __post_init__(self) -> None:
        # What was waiting for an answer or a move at the last tick, and so has been pushed.
        self._claim_ids: set[str] = set()
        self._turns: dict[str, object] = {}

    def recall(self) -> None:
        self._queue.add(
            self._subscriptions.of_players(), topics.RECALL, partial(_recall_words, self._journal)
        )

    def from_host(self, text: str, player_ids: Iterable[str] | None, *, announce: bool) -> None:
        """To those players, or with None to all."""
        ids = self._subscriptions.of_players() if player_ids is None else player_ids
        words = Words(tr("Announcement from your host") if announce else tr("Message from your host"), text)
        self._queue.add(ids, topics.ANNOUNCEMENT if announce else topics.CHAT, lambda: words)

    def from_rules(self, player_id: str, events: list[dict[str, Any]]) -> None:
        """Of these events, the last that a phone shows as text is pushed."""
        for event in reversed(events) if self._subscriptions.get(player_id) else ():
            if event.get("type") in ("toast", "announcement") and event.get("text"):
                text = event["text"]
                words = partial(Words, self._journal.game_name, text if isinstance(text, str) else str(text))
                self._queue.add([player_id], topics.NOTICE, words)
                return

    def tick(self) -> None:
        game = self._journal.game
        if not (game.running and (ids := self._subscriptions.of_players())):
            return
        claims = {claim.id: claim.target_id for claim in game.world.claims if claim.status == "waiting"}
        for id, target_id in claims.items():
            if id not in self._claim_ids:
                self._queue.add([target_id], topics.CLAIM, partial(_claim_words, self._journal, target_id))
        turns = {id: _turn_of(self._journal, id) for id in ids} if game.spec.rounds else {}
        for id, turn in turns.items():
            if turn and turn != self._turns.get(id):
                self._queue.add([id], topics.TURN, partial(_turn_words, self._journal, id))
        self._claim_ids, self._turns = set(claims), turns


def _recall_words(journal: JournaledGame) -> Words | None:
    meeting = journal.records.get(Recalled)
    return Words(tr("Your host is calling everyone back"), meeting.text) if meeting else None


def _claim_words(journal: JournaledGame, player_id: str) -> Words | None:
    game = journal.game
    for claim in game.world.claims:
        if claim.status == "waiting" and claim.target_id == player_id:
            name, label = game.world.players[claim.initiator_id].name, Inspector(game).verb_label(claim.verb)
            title = (
                tr("Did {player} touch you?", player=name)
                if claim.close_call
                else tr("{player}: {action}", player=name, action=label)
            )
            return Words(title, tr("Tap to answer before the time runs out."))
    return None


def _turn_of(journal: JournaledGame, player_id: str) -> object:
    key = Inspector(journal.game).turn_key(player_id)
    return key and (journal.game_number, key)


def _turn_words(journal: JournaledGame, player_id: str) -> Words | None:
    is_waiting = journal.game.running and _turn_of(journal, player_id)
    return Words(tr("It is your turn"), journal.game_name) if is_waiting else None

"""A zone's question, and its printed code."""

import unicodedata
from typing import TypeGuard

from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.state import kept_state
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.dice import digest
from wage.engine.state.kept_state import WRONG_ANSWERS
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, Verb
from wage.engine.state.scalars import number
from wage.engine.state.world import Player
from wage.i18n import joined, tr, trn
from wage.refusal import Refusal, RefusalCode

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # no look-alike characters
# NFKD does not remove the stroke from these letters, and phone keyboards replace straight quotes and hyphens
# with typographic ones.
_PLAINER = str.maketrans("øłđ\u0131\u2018\u2019\u201c\u201d\u2013\u2014", "oldi''\"\"--")
_TEAM_HAS_NO_ATTEMPTS = tr("Your team has no attempts left here.")
_NO_ATTEMPTS = tr("You have no attempts left here.")


def printed_code(play: Play, zone: Zone) -> str | None:
    challenge = zone.spec.challenge
    if challenge is None or not challenge.qr:
        return None
    return challenge.code or derived_code(play, zone)


def derived_code(play: Play, zone: Zone) -> str:
    """The code of a zone that has none of its own."""
    return spelled_as_code(digest(play.world.venue.secret, zone.id))


def spelled_as_code(drawn: bytes) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in drawn)


def is_printed_code(play: Play, zone: Zone, answer: str | None) -> bool:
    code = printed_code(play, zone)
    return code is not None and answer is not None and _plain(answer) == _plain(code)


def is_met(play: Play, zone: Zone, answer: str | None) -> bool:
    challenge = zone.spec.challenge
    if challenge is None or is_printed_code(play, zone, answer):
        return True
    if play.semantics.answers_by_letters:
        return answer is not None and _plain(answer) in map(_plain, challenge.answers)
    return answer is not None and challenge.is_right(answer)


def is_asked(target: Subject, verb: Verb) -> TypeGuard[Zone]:
    """Whether that use of the verb needs an answer or a code."""
    challenge = target.spec.challenge if isinstance(target, Zone) else None
    return verb.spec.challenge and challenge is not None and challenge.asks


def asks_for_photo(zone: Zone, verb: Verb) -> bool:
    return verb.spec.challenge and zone.spec.challenge is not None and zone.spec.challenge.photo


def is_out_of_attempts(play: Play, verb: Verb, player: Player, target: Subject) -> bool:
    return is_asked(target, verb) and kept_state.attempts_left(play.world, target, player) == 0


def no_attempts(player: Player) -> Refusal:
    return Refusal(RefusalCode.NO_ATTEMPTS, _TEAM_HAS_NO_ATTEMPTS if player.team_id else _NO_ATTEMPTS)


def take_wrong_answer(play: Play, player: Player, zone: Zone, answer: str | None) -> None:
    """Use up an attempt if the zone counts them. If not, or if it is no attempt at all, raise a `Refusal`."""
    challenge, left = zone.spec.challenge, kept_state.attempts_left(play.world, zone, player)
    assert challenge
    if challenge.photo:
        raise Refusal(RefusalCode.WRONG_ANSWER, tr("This needs a photo."))
    if not answer or (left is not None and not answer.strip()):
        raise Refusal(RefusalCode.WRONG_ANSWER, tr("This needs an answer."))
    if left is None or any(is_printed_code(play, other, answer) for other in play.layout.zones.values()):
        raise Refusal(RefusalCode.WRONG_ANSWER, tr("That is not the answer."))
    if challenge.choices and challenge.choice_for(answer) is None:
        raise Refusal(RefusalCode.WRONG_ANSWER, tr("That is not one of the choices."))
    state = kept_state.holder(play.world, zone, player).state
    state[WRONG_ANSWERS] = number(state.get(WRONG_ANSWERS)) + 1
    play.log(
        tr(
            "{player} answered wrongly at {zone}: {answer}", player=player.name, zone=zone.name, answer=answer
        ),
        player,
        undoable=True,
    )
    rest = (
        trn("One attempt is left.", "{count} attempts are left.", left - 1)
        if left > 1
        else tr("No attempts are left.")
    )
    play.tell(player, joined([tr("That is not the answer."), rest]))
    emit_builtin(play, "wrong_answer", Binding(player, None, zone))


def _plain(text: str) -> str:
    """The text without case, spaces or accents, for comparing codes."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAINER)
    return "".join(letter for letter in letters if not letter.isspace() and not unicodedata.combining(letter))

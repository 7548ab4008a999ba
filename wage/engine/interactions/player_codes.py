"""Each player's secret code, which names them as the target of a verb with `byCode`."""

import unicodedata
from functools import lru_cache

from wage.engine.mechanics.challenges import spelled_as_code
from wage.engine.state.play import Play, Verb
from wage.engine.state.world import Player
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode

CODE_LENGTH = 8
FREE_GUESSES = 5
MS_PER_GUESS = 60_000
"""Once the free guesses are spent, a player gets one more in this time."""


def code_of(play: Play, player: Player) -> str:
    """Such as `K7QM-2XWD`. It comes from the seed, so it is stored nowhere."""
    return _spelled(play.dice.constant("code", player.id, player.code_renewals))


def owner_of(play: Play, typed: str | None) -> Player | None:
    """The player in play who has that code, whatever its case, spaces and dashes."""
    code = _grouped(_letters(typed))
    return next((player for player in play.players if code_of(play, player) == code), None)


def renew(player: Player) -> None:
    player.code_renewals += 1


def target_for(play: Play, verb: Verb, player: Player, typed: str | None) -> Player | None:
    """The eligible player with that code. If there is none, it counts as a wrong guess.

    A code that nobody has and the code of an ineligible player are treated alike, so a guess tells nothing.
    The refusals depend only on what the player knows already, and so cost no guess.
    """
    if wait_ms := _wait_ms(play, player):
        message = tr("Too many wrong codes. Try again in {seconds} s.", seconds=_seconds(wait_ms))
        raise Refusal(RefusalCode.COOLDOWN, message, readyInMs=wait_ms)
    if len(letters := _letters(typed)) != CODE_LENGTH:
        message = tr(
            "A code has {length} letters and digits, and that has {given}.",
            length=CODE_LENGTH,
            given=len(letters),
        )
        raise Refusal(RefusalCode.WRONG_CODE, message)
    if (owner := owner_of(play, typed)) is player:
        raise Refusal(RefusalCode.WRONG_CODE, tr("That is your own code."))
    if owner and verb.accepts(play, player, owner):
        return owner
    player.guesses_restored_ms = max(player.guesses_restored_ms, play.world.elapsed_ms) + MS_PER_GUESS
    if owner:
        line = tr(
            "{player}: {action}, with the code of {owner}, who is no target",
            player=player.name,
            action=verb.label,
            owner=owner.name,
        )
    else:
        line = tr("{player}: {action}, with a wrong code", player=player.name, action=verb.label)
    play.log(line, player, owner, undoable=True)
    return None


def wrong_guess(play: Play, player: Player) -> Refusal:
    """What to tell a player whose guess has just been counted as wrong."""
    wait_ms = _wait_ms(play, player)
    advice = (
        tr("You can try again in {seconds} s.", seconds=_seconds(wait_ms))
        if wait_ms
        else tr("Check it, or ask your host.")
    )
    return Refusal(
        RefusalCode.WRONG_CODE, joined([tr("That is not the code of anyone you can do that to."), advice])
    )


def _wait_ms(play: Play, player: Player) -> int:
    return max(0, player.guesses_restored_ms - (FREE_GUESSES - 1) * MS_PER_GUESS - play.world.elapsed_ms)


def _seconds(milliseconds: int) -> int:
    return -(-milliseconds // 1000)


@lru_cache(maxsize=4096)
def _spelled(drawn: bytes) -> str:
    return _grouped(spelled_as_code(drawn))


def _letters(typed: str | None) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed or ""))).upper()


def _grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:]}"

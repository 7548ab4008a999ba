"""Whether a made-up word is fit to shout to a group of teenagers.

Words are compared by sound, so that one entry in `profanity.toml` covers its other spellings.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

# Applied in order. They merge more sounds than English does: losing a harmless code costs nothing.
_RESPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("PH", "F"),
        ("CK|C(?!H)|Q", "K"),
        ("X", "KS"),
        ("Z", "S"),
        ("(?<=[AEIOU][^AEIOU])E$", ""),
        ("AI|AY", "A"),
        ("EE|EA|IE|(?<=[^AEIOU])Y", "I"),
        ("OA", "O"),
        ("OO|OU|EW", "U"),
        ("[EI]R(?![AEIOU])", "UR"),
        (r"(.)\1", r"\1"),
    )
]
_ENDING = re.compile("(?<=E)[DR]$|[SY]$")  # PEED, PEES, GAGY


def is_decent(word: str) -> bool:
    """Whether an upper-case word neither looks nor sounds like anything in `profanity.toml`."""
    parts, words = _indecent()
    sound = _sound(word)
    forms = {sound, sound.removesuffix("S"), _sound(_ENDING.sub("", word))}
    return not (parts.search(word) or parts.search(sound) or forms & words)


def _sound(word: str) -> str:
    for spelling, sound in _RESPELLINGS:
        word = spelling.sub(sound, word)
    return word


@cache
def _indecent() -> tuple[re.Pattern[str], frozenset[str]]:
    lists = tomllib.loads(
        files("wage.server.registry").joinpath("profanity.toml").read_text(encoding="utf-8")
    )
    stems, rhymes, words = (
        {_sound(entry.upper()) for group in lists[name].values() for entry in group.split()}
        for name in ("stems", "rhymes", "words")
    )
    return re.compile("|".join([*stems, *(f"{rhyme}S?$" for rhyme in rhymes)])), frozenset(words)

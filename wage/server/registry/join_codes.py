"""Join codes: four letters that a host can shout across a field."""

import secrets
from collections.abc import Container
from functools import cache
from itertools import chain, product

from wage.server.registry.profanity import is_decent

# No C, Q or X: whoever hears them types K or S.
_ONSET = "B D F G H J K L M N P R S T V W Y Z"
_ONSET_PAIR = "BL BR CH DR FL FR GL GR KL KR PL PR SH SK SL SM SN SP ST SW TH TR TW"
_VOWEL = "A E I O U"
_VOWEL_PAIR = "AI EA EE OA OI OO"
_MEDIAL = "B D F G J K L M N P R S T V Z"
_MEDIAL_PAIR = (
    "BL BR CH DR FR GL GR KL KR LB LD LF LG LK LM LP LS LT LV MB MP ND NG NK NS NT NV NZ "
    "PL PR RB RD RG RK RL RM RN RP RS RT RV SH SK SL SM SP ST TH TR"
)
# No L or R, which tie the tongue after a pair (BLAL, TROR).
_CODA = "B D F G K M N P S T V Z"
_CODA_PAIR = (
    "BS CH CK DS FF FT GS KS LD LF LK LL LP LS LT MP MS ND NG NK NS NT PS PT "
    "RB RD RF RG RK RM RN RP RS RT SH SK SP SS ST TH TS ZZ"
)

_SHAPES = (
    (_ONSET_PAIR, _VOWEL, _CODA),  # TRIP
    (_ONSET_PAIR, "AY EE EW OO OW OY"),  # TREE
    (_ONSET, _VOWEL, _CODA_PAIR),  # BELT
    (_ONSET, _VOWEL_PAIR, f"{_CODA} L R"),  # ZOOT
    (_ONSET, _VOWEL, "B D F K L M N P R S T V Z", "E"),  # LAKE
    (_ONSET, _VOWEL, _MEDIAL, "A I O U Y"),  # NONA
    (_VOWEL, _MEDIAL_PAIR, "A I O U Y"),  # ALTO
)


class OutOfCodesError(RuntimeError):
    """Every join code belongs to a session."""


@cache
def all_codes() -> tuple[str, ...]:
    """Every code that can be drawn, in alphabetical order."""
    spellings = chain.from_iterable(product(*map(str.split, shape)) for shape in _SHAPES)
    return tuple(sorted(filter(is_decent, map("".join, spellings))))


def draw_code(taken: Container[str]) -> str:
    """Pick a code that is not taken, each with the same chance, or raise `OutOfCodesError`."""
    codes = all_codes()
    free = [code for code in codes if code not in taken]
    if not free:
        raise OutOfCodesError(f"All {len(codes):,} join codes are in use. Delete a session, then try again.")
    return secrets.choice(free)


def normalise_code(text: str) -> str:
    """Turn what a player typed into the form that codes are kept in."""
    return text.strip().upper()

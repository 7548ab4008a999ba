import re

import pytest

from tests.server.restarts import on
from wage.server.registry.join_codes import OutOfCodesError, all_codes, draw_code, normalise_code
from wage.server.registry.profanity import is_decent

CODES = frozenset(all_codes())


def test_there_are_at_least_twelve_thousand_distinct_codes():
    assert len(all_codes()) == len(CODES) >= 12_000


def test_every_code_is_four_capitals_with_a_vowel_and_no_run_of_three_consonants_or_vowels():
    sayable = re.compile(r"(?=.*[AEIOU])(?!.*[^AEIOUY]{3})(?!.*[AEIOU]{3})[A-Z]{4}")
    assert [code for code in CODES if not sayable.fullmatch(code)] == []


def test_no_code_has_a_letter_that_is_heard_as_another():
    assert [code for code in CODES if re.search("Q|X|PH|C(?![HK])", code)] == []


@pytest.mark.parametrize("code", ["SHON", "ZOOT", "NONA", "TRIP", "BELT", "LAKE", "TREE", "ALTO"])
def test_harmless_words_of_every_shape_are_codes(code):
    assert code in CODES


EXCLUDED = {
    "swearing": "FUCK SHIT TWAT DAMN CRAP HELL MOFO ARSE",
    "sound-alikes": "FUKS PHUK FOOK FUKA FECK FAKS FOLK KUNT KOKS KAWK DIKS DEEK SHYT KRAP SEKS RAIP HOAR",
    "rhymes": "DUCK MUCK PUNT BUNT DANK YANK DIGA",
    "slurs": "NIGA NIGS NEGA NIKA FAGS FAGY PAKI KIKE KOON GOOK SPIK SPAZ WOGS DAGO JAPS DYKE HOMO TARD ASPY",
    "hate": "NAZI NAZY KLAN",
    "sexual": "PORN SLUT WANK KUMS JIZZ MILF ORGY PEDO PERV RAPE ANAL BOOB TITS KLIT NUDE SEXY ULVA",
    "drugs": "METH WEED DOPE KOKE BONG HASH KRAK TOKE BEER",
    "violence": "KILL STAB GUNS BOMB SHOT HANG DEAD NUKE",
    "body": "PISS POOP FART TURD BUTT BUMS PUKE PEES ANUS",
    "inflections": "PEED WEED PEER POOS DOPY GAGY",
    "unfortunate": "BALD DEAF LIMP LOST POOR JAIL REEK SINS",
    "alarms": "HELP FIRE STOP HALT",
    "insults": "DUMB DORK UGLY JERK NERD FATY LOON WIMP",
}


@pytest.mark.parametrize("kind", EXCLUDED)
def test_offensive_spellings_are_not_codes(kind):
    assert CODES.intersection(EXCLUDED[kind].split()) == set()


@pytest.mark.parametrize("spelling", ["PHUK", "FUCK", "FOOK", "FUQS", "CUNT", "SECS", "PIZZ", "TERD", "WEAD"])
def test_one_entry_covers_every_spelling_of_its_sound(spelling):
    assert not is_decent(spelling)


async def test_a_stored_session_keeps_a_code_that_is_no_longer_dealt(server, crash, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("wage.server.registry.sessions.draw_code", lambda taken: "PEED")
        game = await server.host()
    game = on(await crash(server), game)
    await game.phone("Ann")
    assert (game.code, await game.roster()) == ("PEED", ["Ann"])


def test_draws_are_spread_over_the_codes():
    drawn = {draw_code(()) for _ in range(50)}
    assert drawn <= CODES
    assert len(drawn) > 40


def test_the_last_free_code_is_found():
    assert draw_code(CODES - {"NONA"}) == "NONA"


def test_running_out_of_codes_says_what_to_do():
    with pytest.raises(OutOfCodesError, match=r"join codes are in use\. Delete a session"):
        draw_code(CODES)


@pytest.mark.parametrize("typed", ["SHON", "shon", "Shon", "  sHoN ", "shon\n", "\u00a0shon\t"])
def test_a_typed_code_is_read_in_any_case_and_without_surrounding_spaces(typed):
    assert normalise_code(typed) == "SHON"

"""Choosing the language of a session's game. These read files, so call them in a thread."""

from collections.abc import Iterator
from contextlib import suppress

from wage.ruleset import Library, Ruleset, RulesetError
from wage.ruleset.loading.cache import shared
from wage.ruleset.translation.translatable_game import TranslatableGame


def in_language(ruleset: Ruleset, language: str | None, library: Library) -> Ruleset:
    """The ruleset as it is written, if it lacks that language. Raises `RulesetError`."""
    if language in (None, ruleset.spec.language):
        return ruleset
    translated = TranslatableGame(ruleset, _games(library)).in_language(language)
    return ruleset if translated is ruleset else shared(translated)


def next_ruleset(
    present: Ruleset, named: Ruleset | None, language: str | None, library: Library
) -> tuple[Ruleset, bool]:
    """The ruleset of a session's next game, and whether it is the present game in whatever language."""
    if named is None:
        if language in (None, present.spec.language):
            return present, True
        original = _original_of(present, library)
        translated = in_language(original, language, library)
        return (translated if translated.spec.language == language else present), True
    # A broken catalog must not stop a host who asked for no language.
    in_present_language = named
    with suppress(RulesetError):
        in_present_language = in_language(named, present.spec.language, library)
    is_same = in_present_language.document == present.document
    return (in_language(named, language, library) if language else in_present_language), is_same


def _original_of(played: Ruleset, library: Library) -> Ruleset:
    """The library's game that `played` is a translation of, or else `played`. A journal names no game."""
    games, language = library.playable().values(), played.spec.language
    for ruleset in games:
        game = TranslatableGame(ruleset, games)
        with suppress(RulesetError):
            is_likely = game.listed_in(language).name == played.spec.name
            if is_likely and game.in_language(language).document == played.document:
                return ruleset
    return played


def _games(library: Library) -> Iterator[Ruleset]:
    """Loaded only if they are asked for."""
    yield from library.playable().values()

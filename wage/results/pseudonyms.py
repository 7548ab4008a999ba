"""Replaces names, typed text and locations in a ruleset and in its game's inputs."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any, assert_never

import yaml
from msgspec.structs import replace

from wage import bundled
from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.state.forms import Ask
from wage.engine.state.venue import Venue
from wage.ruleset.errors.source_positions import mappings
from wage.ruleset.schema.interactions import Param
from wage.ruleset.translation.catalogs import FOLDER, Catalogs

Data = dict[str, Any]

_ANSWER, _WRONG_ANSWER = "answer", "wrong"
_ENGINES_KEYS = ("alive", "behavior", "score", "speedMps", "won")
_NOWHERE = {"lat": 0.0, "lng": 0.0}


class Pseudonyms:
    """The same text always gets the same pseudonym, so that what was equal stays equal."""

    def __init__(self, ruleset: Data, aliases: dict[str, str]) -> None:
        self._aliases = aliases
        self._pseudonyms: dict[tuple[str, str], str] = {}
        self.ruleset = deepcopy(ruleset)
        self._hide_in_ruleset(self.ruleset)
        self._ruleset_strings = set(_texts(self.ruleset))
        self._choices: set[str] = set()
        self._state_keys = {*_ENGINES_KEYS, *re.findall(r"[\w-]+", repr(self.ruleset))}

    def expect(self, given: inputs.Input, game: Game) -> None:
        """Call before the original game applies an input. Notes its form's choices, which need no hiding."""
        inspector, questions = Inspector(game), list[Ask | Param]()
        if not isinstance(given, inputs.Act | inputs.Correct):
            return
        if isinstance(given, inputs.Act):
            verb, actors = given.verb, [inspector.active_player(given.player_id)]
        else:
            verb, actors = str(given.fields.get("verb")), [*game.players]
            questions += inspector.correction_questions(given.kind)
        for actor in filter(None, actors):
            questions += inspector.verb_questions(actor, verb)
        choices = {str(choice.value) for question in questions for choice in question.choices}
        names = {player.name for player in game.world.players.values()}
        self._choices = choices - names - {zone.name for zone in inspector.zones.values()}

    def input(self, given: inputs.Input, game: Game) -> inputs.Input:
        """The anonymised input. `game` is the original game, which has just applied it."""
        match given:
            case inputs.Anchor():
                return replace(given, **_NOWHERE)
            case inputs.Join():
                return replace(given, name=self._alias(given.player_id), state=self._typed(given.state, game))
            case inputs.Rename():
                return replace(given, name=self._alias(given.player_id))
            case inputs.Act():
                return self._action(given, game)
            case inputs.Correct():
                return self._correction(given, game)
            case inputs.SetTeams():
                return inputs.SetTeams([replace(t, name=f"Team {n}") for n, t in enumerate(given.teams, 1)])
            case inputs.AdoptVenue():
                return inputs.AdoptVenue(self._venue(given.venue))
            case inputs.SetZone():
                name, challenge = self._zone_name(given.name), self._challenge(given.challenge)
                return replace(given, name=name, challenge=challenge)
            case inputs.SetOverlay():
                return replace(given, overlay={})
            case inputs.AddZone():
                return replace(given, name=self._zone_name(given.name))
            case inputs.SetCourse():
                return replace(given, checkpoints=[self._checkpoint(one) for one in given.checkpoints])
            case inputs.SetCheckpoint():
                return replace(given, checkpoint=self._checkpoint(given.checkpoint))
            # Each is named, so that a new kind of input cannot slip through unexamined.
            case (
                inputs.Tick() | inputs.Fix() | inputs.Move() | inputs.Presence() | inputs.Leave()
                | inputs.Place() | inputs.RemoveZone() | inputs.Assign() | inputs.Bench() | inputs.Tune()
                | inputs.SpawnItems() | inputs.SetOptions() | inputs.AddBots() | inputs.RemoveBot()
                | inputs.Start() | inputs.Pause() | inputs.Resume() | inputs.End()
                | inputs.LocalTime()
                | inputs.LateFix() | inputs.UndoMap() | inputs.RedoMap() | inputs.OrderCheckpoint()
            ):  # fmt: skip
                return given
            case _:
                assert_never(given)

    def _hide_in_ruleset(self, ruleset: Data) -> None:
        language = ruleset.get("language")
        ruleset["name"] = ruleset["name"] if _is_public(ruleset["name"], language) else "A game"
        ruleset.pop("catalog", None)
        ruleset.pop("timeZone", None)
        if not _is_public(ruleset.get("briefing"), language):
            ruleset.pop("briefing", None)
        drawn = ruleset["map"]
        if drawn.get("origin"):
            drawn["origin"] = dict(_NOWHERE)
        drawn.pop("annotations", None)
        drawn.pop("overlay", None)
        for route, part in [*mappings(drawn, ("map",)), *mappings(ruleset.get("teams"), ("teams",))]:
            if route[-2:-1] in (("zones",), ("points",), ("teams",)) and "id" in part:
                if not _is_public(part.get("name"), language):
                    part.pop("name", None)
                if part.get("challenge"):
                    part["challenge"] = self._challenge(part["challenge"])

    def _action(self, action: inputs.Act, game: Game) -> inputs.Act:
        """Anonymise an action. Fields that its verb ignores were never validated, and may hold anything."""
        if action.verb in ("confirm", "deny"):
            return inputs.Act(action.player_id, action.verb, claim_id=action.claim_id)
        is_wrong = game.world.answered_wrongly
        answer = _WRONG_ANSWER if is_wrong else action.answer and self._answer(action.answer, game)
        if Inspector(game).is_by_code(action.verb):
            # The copy has the same seed, and so the same codes. No code has an O in it.
            owner = None if is_wrong else Inspector(game).code_owner(action.answer)
            answer = Inspector(game).player_code(owner) if owner else "OOOO-OOOO"
        params, photo_id = self._typed(action.params, game), action.photo_id and self._photo(action.photo_id)
        return replace(action, claim_id=None, answer=answer, params=params, photo_id=photo_id)

    def _photo(self, photo_id: str) -> str:
        """The id is a hash of the photo, with which someone who has a copy could tell who sent it."""
        return self._pseudonym("photo", photo_id)

    def _correction(self, correction: inputs.Correct, game: Game) -> inputs.Correct:
        if Inspector(game).is_extension_correction(correction.kind):
            return inputs.Correct(correction.kind, self._typed(correction.fields, game))
        if correction.kind == "judge":
            verdict = {key: value for key, value in correction.fields.items() if key != "comment"}
            return inputs.Correct("judge", verdict | {"photoId": self._photo(verdict["photoId"])})
        hidden = self._typed(
            {key: correction.fields[key] for key in ("value", "params") if key in correction.fields}, game
        )
        if (key := correction.fields.get("key")) and key not in self._state_keys:
            hidden["key"] = self._pseudonym("key", key).replace(" ", "")
        return inputs.Correct(correction.kind, correction.fields | hidden)

    def _venue(self, venue: Venue) -> Venue:
        venue = venue.copy()
        venue.overlay = None
        for edit in venue.edits.values():
            edit.name, edit.challenge = self._zone_name(edit.name), self._challenge(edit.challenge)
            edit.last_code = edit.last_code and self._pseudonym("code", edit.last_code)
        return venue

    def _checkpoint(self, given: inputs.Checkpoint) -> inputs.Checkpoint:
        name = given.name and self._zone_name(given.name)
        return replace(given, name=name or "", challenge=self._challenge(given.challenge) or {})

    def _challenge(self, challenge: Data | None) -> Data | None:
        if not challenge:
            return challenge
        hidden: Data = {"qr": challenge.get("qr", False)}
        if challenge.get("answers") not in (None, [], ()):
            hidden["answers"] = [_ANSWER]
        hidden |= {key: key for key in ("clue", "hint") if challenge.get(key)}
        if challenge.get("photo"):
            hidden["photo"] = True
        if challenge.get("picture"):
            hidden.setdefault("clue", "picture")  # A challenge with nothing in it would be invalid.
        if "attempts" in challenge:
            hidden["attempts"] = challenge["attempts"]
        if challenge.get("code"):
            hidden["code"] = self._pseudonym("code", str(challenge["code"]))
        return hidden

    def _answer(self, answer: str, game: Game) -> str:
        """A stand-in for an accepted answer, which was a printed code, a right answer, or not needed."""
        inspector = Inspector(game)
        for zone in inspector.zones.values():
            if zone.spec.challenge and inspector.is_printed_code(zone, answer):
                chosen = zone.spec.challenge.code
                return self._pseudonym("code", chosen) if chosen else inspector.printed_code(zone) or ""
        return _ANSWER

    def _typed(self, values: Data, game: Game) -> Data:
        """Replace typed text, except what rules may depend on: the ruleset's own strings, choices and ids."""

        def hidden(value: object) -> object:
            if isinstance(value, dict):
                return {key: hidden(part) for key, part in value.items()}
            if isinstance(value, list):
                return [hidden(part) for part in value]
            if not isinstance(value, str) or not value or value in self._ruleset_strings:
                return value
            if value in self._choices:
                return value
            is_id = value in self._aliases or value in game.world.players or value in game.world.items
            return (
                value
                if is_id or value in Inspector(game).zones or value in game.world.made_zones
                else self._pseudonym("text", value)
            )

        return {key: hidden(value) for key, value in values.items()}

    def _alias(self, player_id: str) -> str:
        return self._aliases.setdefault(player_id, f"Player {len(self._aliases) + 1}")

    def _zone_name(self, name: str | None) -> str | None:
        return name if name is None or _is_public(name) else self._pseudonym("Zone", name)

    def _pseudonym(self, kind: str, text: str) -> str:
        return self._pseudonyms.setdefault((kind, text), f"{kind} {len(self._pseudonyms) + 1}")


def _is_public(text: object, language: str | None = None) -> bool:
    if not isinstance(text, str):
        return False
    return text in _bundled_strings() or (language is not None and text in _bundled_translations(language))


@lru_cache(maxsize=8)
def _bundled_translations(language: str) -> frozenset[str]:
    catalogs = (Catalogs([folder]) for folder in bundled.RULESETS.glob(f"*/{FOLDER}"))
    return frozenset(one.text for game in catalogs for one in game.translations(language).values())


@cache
def _bundled_strings() -> frozenset[str]:
    """The strings in the bundled games. They are public, so they identify nobody."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    games = [yaml.load(file.read_bytes(), loader) for file in bundled.RULESETS.glob("*/game.yaml")]
    return frozenset(_texts(games))


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)

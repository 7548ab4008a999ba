"""Seeing the keys under which a stored game draws its random numbers."""

from collections import defaultdict
from contextlib import contextmanager
from typing import get_args
from unittest.mock import patch

import wage
from tests.upgrade.fields import BUNDLED_EXTENSIONS, models_of
from wage.engine.state.binding import Binding
from wage.engine.state.dice import Dice
from wage.journal import playback
from wage.ruleset import Ruleset, Spec
from wage.ruleset.extensions import find
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Kind, family_of, value

RANDOM = value.kinds["random"]


@contextmanager
def compiling_afresh(edit=lambda document: document):
    """Within this a replay shares no compiled ruleset with any other game, earlier or later."""
    with patch.object(playback, "shared_from", lambda document: Ruleset.from_document(edit(document))):
        yield


@contextmanager
def _watching_the_dice():
    keys, peek = [], Dice.peek

    def noting(dice, *key):
        keys.append(" ".join(map(str, key)))
        return peek(dice, *key)

    with patch.object(Dice, "peek", noting):
        yield keys


def keys_drawn(journal):
    """Every key that is drawn under while the journal replays. A draw in an action ends in its count."""
    with _watching_the_dice() as keys:
        wage.replay(journal)
    return sorted(set(keys))


def keys_by_place(journal):
    """For each `random` of the journal's ruleset, by its route: a key for each time that it is compiled."""
    readers, compile = defaultdict(list), RANDOM.compile

    def noting(model, scope):
        readers[id(model)].append(reader := compile(model, scope))
        return reader

    with compiling_afresh(), patch.object(RANDOM, "compile", noting):
        game = wage.replay(journal)

    def key_of(reader):
        game.world.draws.clear()
        with _watching_the_dice() as keys:
            reader(game.play, Binding())
        return keys[-1]  # Any before it are those of its bounds.

    return {
        ".".join(str(key) for _, _, key in route): sorted(map(key_of, readers[id(model)]))
        for route, model in _randoms(game.ruleset.spec)
    }


def fields_with_a_random(spec):
    """Each (model, field name) that has a `random` in it, however deep."""
    return {(model, name) for route, _ in _randoms(spec) for model, name, _ in route}


def fields_that_can_hold_a_value():
    """Each (model, field name) of today's language, and of the bundled extensions, that can."""
    extensions = [find(name) for name in BUNDLED_EXTENSIONS]
    waiting = [Spec, *(extension.settings_model for extension in extensions)]
    waiting += [model for one in extensions for noun, _, model in models_of(one) if noun != "correction"]
    inside = {}
    while waiting:
        if (model := waiting.pop()) not in inside:
            inside[model] = {
                name: set(_models_in(one.annotation)) for name, one in model.model_fields.items()
            }
            waiting += set().union(*inside[model].values())
    holders, fields = {RANDOM}, set()
    while more := {(m, name) for m in inside for name, held in inside[m].items() if held & holders} - fields:
        fields |= more
        holders |= {model for model, _ in more}
    return fields


def _models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Model):
        models = family.kinds.values() if (family := family_of(annotation)) else [annotation]
        # No spec holds a kind that is only short for another.
        yield from (one for one in models if getattr(one, "long_form", Kind.long_form) is Kind.long_form)
    for part in get_args(annotation):
        yield from _models_in(part)


def _randoms(model, route=()):
    """Each step of a route is a model, one of its fields, and that field's key with any index."""
    if isinstance(model, RANDOM):
        yield route, model
    for name, (key, *_) in model.keys_by_field().items():
        held = getattr(model, name)
        if isinstance(held, list | dict):
            entries = held.items() if isinstance(held, dict) else enumerate(held)
            parts = {f"{key}.{index}": entry for index, entry in entries}
        else:
            parts = {key: held}
        for step, part in parts.items():
            if isinstance(part, Model):
                yield from _randoms(part, (*route, (type(model), name, step)))

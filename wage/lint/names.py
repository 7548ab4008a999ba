"""Names that lead nowhere: words that nothing binds, and events, tags and verbs with no counterpart."""

from collections.abc import Iterator

from wage.engine.rules.conditions.events import Event
from wage.lint.walker import Tour
from wage.ruleset import Problem
from wage.ruleset.errors.problems import advice, nearest, quoted, suggestion

_BINDERS = {
    "same": "it takes a condition on players before it, such as one with who: any, or a for_each",
    "other": "it takes a proximity, a near, or an interaction with a player or an item",
    "zone": "it takes a condition on zones, or an interaction with one",
}


def unbound_words(game: Tour) -> Iterator[Problem]:
    for word, place, *_ in game.mentions["unbound"]:
        yield place.warning(f"this needs {quoted(word)}, which nothing binds here; {_BINDERS[word]}")


def stray_events(game: Tour) -> Iterator[Problem]:
    emitted, handled = game.names("emit") | dict.fromkeys(Event.built_in), game.names("handle")
    unhandled = {name: None for name in game.names("emit") if name not in handled}
    for name, place, *_ in game.mentions["handle"]:
        if name not in emitted:
            # A misspelling is one mistake, and not an event missing at each end.
            hint = suggestion(name, unhandled) or suggestion(name, emitted)
            unhandled.pop(nearest(name, unhandled) or "", None)
            yield place.warning(f"nothing emits the event {quoted(name)}, so this never happens{hint}")
    for name, place, *_ in game.mentions["emit"]:
        if name in unhandled:
            yield place.warning(
                f"no rule or phase waits for the event {quoted(name)}{suggestion(name, handled)}"
            )


def missing_tags(game: Tour) -> Iterator[Problem]:
    zones = {zone.id: zone for zone in game.spec.map.all_zones()}
    tags = dict.fromkeys(tag for zone in zones.values() for tag in zone.tags)
    for tag, place, *_ in game.mentions["zone tag"]:
        if tag not in tags:
            hint = "; that is a zone's id, so write zoneId" if tag in zones else advice(tag, tags)
            yield place.warning(f"no zone has the tag {quoted(tag)}{hint}")


def idle_verbs(game: Tour) -> Iterator[Problem]:
    """An item that is claimed from the world is picked up without any rule."""
    used = game.names("verb")
    for index, one in enumerate(game.spec.interactions):
        if one.verb not in used and one.target != "worldItem":
            yield game.top.at("interactions", index, "verb").warning(
                f"no rule uses the verb {quoted(one.verb)}, so it does nothing; "
                f"add one with when: {{kind: interaction, verb: {one.verb}}}"
            )

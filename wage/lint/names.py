"""Names with no counterpart: an unbound `same`, `other` or `zone`, and unmatched events, tags and verbs."""

from collections.abc import Iterator

from wage.engine.rules.conditions.events import Event
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import advice, nearest, quoted, suggestion

_BINDERS = {
    "same": "it takes a condition on players before it, such as one with who: any, or a for_each",
    "other": "it takes a proximity, a near, or an interaction with a player or an item",
    "zone": "it takes a condition on zones, or an interaction with one",
}


def unbound_names(analysis: Analysis) -> Iterator[Problem]:
    for word, place, *_ in analysis.mentions["unbound"]:
        yield place.warning(f"this needs {quoted(word)}, which nothing binds here; {_BINDERS[word]}")


def unmatched_events(analysis: Analysis) -> Iterator[Problem]:
    emitted, handled = analysis.names("emit") | dict.fromkeys(Event.built_in), analysis.names("handle")
    unhandled = {name: None for name in analysis.names("emit") if name not in handled}
    for name, place, *_ in analysis.mentions["handle"]:
        if name not in emitted:
            # Report a misspelling once, rather than as both an unemitted and an unhandled event.
            hint = suggestion(name, unhandled) or suggestion(name, emitted)
            unhandled.pop(nearest(name, unhandled) or "", None)
            yield place.warning(f"nothing emits the event {quoted(name)}, so this never happens{hint}")
    for name, place, *_ in analysis.mentions["emit"]:
        if name in unhandled:
            yield place.warning(
                f"no rule or phase waits for the event {quoted(name)}{suggestion(name, handled)}"
            )


def missing_tags(analysis: Analysis) -> Iterator[Problem]:
    zones = {zone.id: zone for zone in analysis.spec.map.all_zones()}
    tags = dict.fromkeys(tag for zone in zones.values() for tag in zone.tags) | analysis.names("made tag")
    for tag, place, *_ in analysis.mentions["zone tag"]:
        if tag not in tags:
            hint = "; that is a zone's id, so write zoneId" if tag in zones else advice(tag, tags)
            yield place.warning(f"no zone has the tag {quoted(tag)}{hint}")


def unused_verbs(analysis: Analysis) -> Iterator[Problem]:
    """Verbs that no rule uses. A `worldItem` verb needs none: it picks the item up by itself.

    Nor does one that keeps or discards a card.
    """
    used = analysis.names("verb")
    for index, one in enumerate(analysis.spec.interactions):
        moves_a_card = any(param.deck and param.discard for param in one.params)
        if one.verb not in used and one.target != "worldItem" and not moves_a_card:
            yield analysis.top.at("interactions", index, "verb").warning(
                f"no rule uses the verb {quoted(one.verb)}, so it does nothing; "
                f"add one with when: {{kind: interaction, verb: {one.verb}}}"
            )


def draws_without_a_verb(analysis: Analysis) -> Iterator[Problem]:
    params = [param for verb in analysis.spec.interactions for param in verb.params]
    for deck_id, place, *_ in analysis.mentions["choosing draw"]:
        if not any(param.from_ == "drawn" and param.deck == deck_id for param in params):
            yield place.warning(
                "nobody can choose which cards to keep; add a verb with "
                f"params: [{{id: card, type: choice, from: drawn, deck: {deck_id}}}]"
            )

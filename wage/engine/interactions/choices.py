"""Params whose choices are worked out in play: cards, players, zones, or listed choices that pass filters."""

from collections.abc import Iterator
from itertools import islice

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import cards, visibility
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.forms import Ask, Pick, choice_source
from wage.engine.state.play import Play, Verb
from wage.engine.state.world import Player, State
from wage.engine.wire import forms as wire
from wage.i18n import tr
from wage.ruleset.schema.interactions import Param

MAX_CHOICES = 100
_UNNAMED_ZONE = tr("A zone")


class ComputedAsk(Ask, frozen=True):
    """A param with the choices that one player has now."""

    param: Param | None = None

    def described(self) -> wire.Param:
        shown = Ask.described(self)
        return {**shown, **choice_source(self.param)} if self.param else shown


class CompiledChoice:
    def __init__(self, param: Param, scope: Scope) -> None:
        self._param = param
        self._fits = scope.test(param.where)
        self._tagged = scope.zones(None, param.zone_tag)

    def ask(self, play: Play, player: Player) -> ComputedAsk:
        param = self._param
        fitting = (
            pick
            for pick, subject in self._candidates(play, player)
            if not param.where or self._passes(play, player, pick, subject)
        )
        picks = list(islice(fitting, MAX_CHOICES if param.from_ in ("players", "zones") else None))
        default = param.default if any(pick.value == param.default for pick in picks) else None
        return ComputedAsk(param.id, param.label or param.id, picks, default=default, param=param)

    def _passes(self, play: Play, player: Player, pick: Pick, subject: Subject) -> bool:
        binding = Binding(player, params=_facts(play, player, self._param, pick))
        return self._fits(play, binding.facing(subject), subject)

    def _candidates(self, play: Play, player: Player) -> Iterator[tuple[Pick, Subject]]:
        """Each choice, with whom or what a filter's bare key is about."""
        param = self._param
        if param.deck:
            deck, drawn = play.rules.decks[param.deck], cards.open_draw(play, param.deck, player)
            held = cards.hand(play, param.deck, player) if param.from_ == "hand" else drawn and drawn.cards
            for id in dict.fromkeys(held or ()):
                yield Pick(id, deck.cards[id].title, detail=deck.texts[id](play, Binding(player))), player
        elif param.from_ == "players":
            yield from ((Pick(one.id, one.name), one) for one in play.players if one is not player)
        elif param.from_ == "zones":
            zones = self._tagged(play, Binding(player)) if param.zone_tag else play.layout.every_zone
            for zone in zones:
                if zone.placement and visibility.sees_zone(play, player, zone):
                    yield Pick(zone.id, zone.name or _UNNAMED_ZONE), zone
        else:
            yield from ((Pick(one.value, one.label or str(one.value)), player) for one in param.choices)


def with_facts(play: Play, verb: Verb, player: Player, params: State) -> State:
    """Valid params, with all that rules can read about each chosen card, player or zone."""
    for param, pick in _chosen(play, verb, player, params):
        params = params | (_facts(play, player, param, pick) if pick else {})
    return params


def automatic_params(play: Play, verb: Verb, player: Player) -> State | None:
    """The defaults, or else the first of each computed choice. None if there is nothing to choose from."""
    params = {param.id: param.default for param in verb.spec.params}
    for ask in _asks(play, verb, player):
        if not ask.choices:
            return None
        params[ask.id] = ask.choices[0].value if ask.default is None else ask.default
    return with_facts(play, verb, player, params)


def are_still_open(play: Play, verb: Verb, player: Player, params: State) -> bool:
    """Whether the player could still choose the same. An earlier claim may have taken the card."""
    chosen = list(_chosen(play, verb, player, params))
    return all(pick for _, pick in chosen) and not card_named_too_often(play, verb, player, params)


def card_named_too_often(play: Play, verb: Verb, player: Player, params: State) -> Param | None:
    """The first param that names a card of which the earlier params have used up the player's copies."""
    named: list[tuple[object, ...]] = []
    for param in verb.spec.params:
        if param.deck and (card_id := params.get(param.id)) is not None:
            named.append(key := (param.deck, param.from_, card_id))
            if param.from_ == "hand":
                is_short = named.count(key) > cards.hand(play, param.deck, player).count(card_id)
            else:
                drawn = cards.open_draw(play, param.deck, player)
                kept = sum(one[:2] == key[:2] for one in named)
                is_short = not drawn or kept > drawn.keep or named.count(key) > drawn.cards.count(card_id)
            if is_short:
                return param
    return None


def move_cards(play: Play, verb: Verb, player: Player, params: State) -> None:
    """As a claim takes effect, keep or play the cards that it names."""
    for param in verb.spec.params:
        if param.deck and (card_id := params.get(param.id)) is not None:
            if param.from_ == "drawn":
                cards.keep(play, param.deck, player, card_id)
            elif param.discard:
                play.log(
                    tr(
                        "{player} played {cards}",
                        player=player.name,
                        cards=cards.titles(play, param.deck, [card_id]),
                    ),
                    player,
                )
                cards.discard(play, param.deck, player, card_id)


def _asks(play: Play, verb: Verb, player: Player) -> list[ComputedAsk]:
    if not any(param.is_computed for param in verb.spec.params):
        return []
    return [one for one in verb.questions(play, player) if isinstance(one, ComputedAsk)]


def _chosen(play: Play, verb: Verb, player: Player, params: State) -> Iterator[tuple[Param, Pick | None]]:
    """Each computed param that was answered, with its choice if the player has that choice now."""
    for ask in _asks(play, verb, player):
        if ask.param and (value := params.get(ask.id)) is not None:
            yield ask.param, next((pick for pick in ask.choices if pick.value == value), None)


def _facts(play: Play, player: Player, param: Param, pick: Pick) -> State:
    if param.deck:
        return cards.as_params(play, param.deck, player, param.id, str(pick.value))
    # Rules may store the name, so it must be plain text.
    return {param.id: pick.value, f"{param.id}.name": str(pick.label)}

"""Describing an undo or a redo. The journal does the undoing, by replaying the game without the input."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wage.engine import corrections, inputs
from wage.engine.corrections.base import Phrasing
from wage.engine.interactions import player_codes
from wage.engine.mechanics.cards import describe_hands
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.mechanics.visible_changes import own_facts, with_changes
from wage.engine.rounds.turns import current_round
from wage.engine.rules.actions.messages import SendEvent
from wage.engine.rules.conditions.events import Interaction
from wage.engine.rules.ending import describe_result
from wage.engine.state import kept_state
from wage.engine.state.play import Play, Subject, Verb
from wage.engine.state.scalars import equal, format_duration
from wage.engine.state.world import Player
from wage.geo.plane import distance
from wage.i18n import joined, tr, trc
from wage.ruleset.schema.registry import Action

_Facts = dict[tuple[str, str], tuple[str, Mapping[str, Any]]]


class Difference(NamedTuple):
    subject: str
    player_id: str | None
    what: str
    before: Any
    after: Any


class Wording(NamedTuple):
    """What players may be told of an action or a correction. Each text completes "The host took back"."""

    public: str
    private: dict[str, str]
    """By player, for those who knew more about it."""
    if_affected: dict[str, str]
    """By player, for one who may be told only if their own state or items change."""


def describe(play: Play, given: inputs.Undoable) -> str:
    if isinstance(given, inputs.Correct):
        return corrections.describe(play, given)
    player, verb = play.world.players.get(given.player_id), play.rules.verbs.get(given.verb)
    if player is None or verb is None:
        return joined([player.name if player else tr("Someone"), given.verb.capitalize()], ": ")
    if given.photo_id and (zone := play.layout.zone(given.target_id)):
        return tr("{player}'s photo from {zone}", player=player.name, zone=zone.name)
    return verb.log_text(player, _target(play, verb, player, given) or player)


def wording(play: Play, given: inputs.Undoable) -> Wording:
    """Call this on the game as it was just before `given`."""
    if isinstance(given, inputs.Correct):
        words = corrections.words_of(play, given)
        private = {player.id: Phrasing.of(words.full).noun for player in words.about}
        return Wording(Phrasing.of(words.public or words.full).noun, private, {})
    text = describe(play, given)
    told = Wording(tr("an action"), {given.player_id: text}, {})
    player, verb = play.world.players.get(given.player_id), play.rules.verbs.get(given.verb)
    if player and verb and isinstance(target := _target(play, verb, player, given), Player):
        actions = _actions_on(play, verb)
        if verb.spec.confirm != "none" or any(map(_names_actor_to_target, actions)):
            told.private[target.id] = text
        elif any(_names_actor_to_target(part) for action in actions for _, part in action.walk()):
            told.if_affected[target.id] = text
        else:
            told.if_affected[target.id] = tr("an action on you ({action})", action=verb.label)
    return told


def announce(
    play: Play, given: inputs.Undoable, text: str, undone: bool, before: Play, told: Wording | None
) -> None:
    """Log an undo or a redo, and tell each person what they may know of it and what it changes for them."""
    world, told = play.world, told or wording(play, given)
    actor = world.players.get(given.player_id) if isinstance(given, inputs.Act) else None
    play.log(tr("Undone: {line}", line=text) if undone else tr("Redone: {line}", line=text), actor)
    for player in world.players.values():
        if player.is_bot:
            continue
        what, was = told.private.get(player.id, told.public), before.world.players.get(player.id, player)
        if player.id not in told.private and _holdings(before, was) != _holdings(play, player):
            what = told.if_affected.get(player.id, what)
        if undone:
            message = tr("The host took back {action_or_correction}", action_or_correction=what)
        else:
            message = tr("The host restored {action_or_correction}", action_or_correction=what)
        if player.standing == "playing":
            message = with_changes(message, own_facts(before, was), own_facts(play, player))
        play.tell(player, message, correction=True)
    if world.result != before.world.result:
        play.log(
            tr("The result is now: {result}", result=describe_result(play))
            if world.result
            else tr("The game is open again")
        )


def _target(play: Play, verb: Verb, player: Player, given: inputs.Act) -> Subject | None:
    if verb.spec.by_code:
        owner = player_codes.owner_of(play, given.answer)
        return owner if owner and as_known_to(play, player, verb.accepts, play, player, owner) else None
    nearest = (target for target, _ in verb.targets(play, player))
    return verb.find(play, player, given.target_id) if given.target_id else next(nearest, None)


def _actions_on(play: Play, verb: Verb) -> list[Action]:
    """The top-level actions of the rules that handle a verb."""
    return [
        action
        for rule in play.rules.spec.rules
        if any(isinstance(part, Interaction) and part.verb == verb.name for _, part in rule.when.walk())
        for action in rule.do
    ]


def _names_actor_to_target(part: object) -> bool:
    """Whether this tells a verb's target who used it. If no rule does, who used it may be a secret."""
    if not isinstance(part, SendEvent) or part.to.word not in ("other", "any"):
        return False
    return any(name in str(part.event) for name in ("{player}", "{same.name}"))


def _holdings(play: Play, player: Player) -> object:
    items = [item.id for item in play.held_by(player.id)]
    return player.team_id, player.state, items, describe_hands(play, player)


def differences(before: Play, after: Play) -> Iterator[Difference]:
    """How two versions of a game differ: the game itself, then each player, team and zone."""
    old, new = _facts(before), _facts(after)
    for key in old | new:
        (sort, holder_id), (name, _) = key, new.get(key) or old[key]
        player_id = holder_id if sort == "player" else None
        if sort == "kept":  # It exists only once it has been written.
            old.setdefault(key, (name, {}))
            new.setdefault(key, (name, {}))
        if key not in old or key not in new:
            yield Difference(name, player_id, tr("in the game"), key in old, key in new)
            continue
        was, now = old[key][1], new[key][1]
        for what in {**was, **now}:
            if not equal(was.get(what), now.get(what)):
                yield Difference(name, player_id, what, _scalar(was.get(what)), _scalar(now.get(what)))
        if player_id and (
            meters := _meters_moved(before.world.players[player_id], after.world.players[player_id])
        ):
            yield Difference(
                name, player_id, tr("position"), tr("here"), tr("{meters} m away", meters=meters)
            )


def _facts(play: Play) -> _Facts:
    world, left, phases = play.world, play.remaining_ms, play.rules.spec.phases
    round = current_round(play)
    overview = {
        tr("status"): trc("a game's status", "over") if world.result else trc("a game's status", "not over"),
        tr("result"): describe_result(play) if world.result else None,
        tr("phase"): phases[world.phase].name or play.phase_id if phases else None,
        trc("of turns", "round"): round and round.title(play),
        trc("in a round", "turn"): ", ".join(turn.name for turn in world.flow.turns) or None,
        tr("time left"): None if left is None else format_duration(left),
        tr("items on the map"): len(play.held_by(None)),
    }
    facts: _Facts = {("game", ""): (tr("The game"), overview | world.state)}
    for player in world.players.values():
        team = world.teams.get(player.team_id or "")
        carrying = ", ".join(item.name for item in play.held_by(player.id)) or tr("nothing")
        facts["player", player.id] = (
            player.name,
            {tr("team"): team and team.name, tr("carrying"): carrying}
            | describe_hands(play, player)
            | player.state,
        )
    facts |= {("team", team.id): (team.name, team.state) for team in world.teams.values()}
    for tell in play.rules.added("facts").values():
        facts |= {("extension", subject): (subject, told) for subject, told in tell(play).items()}
    for id, kept in world.kept_states.items():
        facts["kept", id] = _name_of_kept_state(play, id), kept.state
    return facts | {
        ("zone", zone.id): (zone.name or tr("A zone"), zone.state) for zone in play.layout.every_zone
    }


def _name_of_kept_state(play: Play, id: str) -> str:
    zone_id, keeper_id = kept_state.parts_of(id)
    zone, keeper = (
        play.layout.zone(zone_id),
        play.world.teams.get(keeper_id) or play.world.players.get(keeper_id),
    )
    return tr(
        "{zone}, for {owner}", zone=zone.name if zone else zone_id, owner=keeper.name if keeper else keeper_id
    )


def _meters_moved(was: Player, now: Player) -> int:
    """How far a person's position differs. 0 for a bot, since any change sends bots elsewhere."""
    return round(distance(was.position, now.position)) if was.position and now.position and not now.bot else 0


def _scalar(value: Any) -> Any:
    return str(value) if isinstance(value, list | dict) else value

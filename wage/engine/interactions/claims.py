"""A claim's lifecycle: it is made, perhaps confirmed, seen by one tick's rules, and then removed."""

from itertools import islice

from wage.engine.interactions import choices, close_calls, holds, photos
from wage.engine.interactions.spots import problem_with_spot
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics import challenges, items
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.rounds import turns
from wage.engine.rounds.flow import pass_step
from wage.engine.rounds.kinds import Turn
from wage.engine.state.binding import Subject
from wage.engine.state.forms import Ask, field_problem
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.result_cache import ResultCache
from wage.engine.state.world import Claim, Item, Player, State
from wage.i18n import tr, trc
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.interactions import Param

MAX_PARAM_LENGTH = 500

# How many items a player's automatic claim tries, nearest first, when nearer players take the first ones.
_MAX_FALLBACKS = 64


def begin(
    play: Play, verb: Verb, player: Player, target: Subject, params: State, *, by_hand: bool = False
) -> None:
    """Make a claim, or begin the hold that leads to one."""
    if verb.spec.hold_ms:
        holds.begin(play, verb, player, target, params, step_key(play, player, verb.name), by_hand=by_hand)
    else:
        make(play, verb, player, target, params, by_hand=by_hand)


def make_from_holds(play: Play) -> None:
    for verb, player, target, params in holds.take_finished(play):
        make(play, verb, player, target, params)


def make(
    play: Play, verb: Verb, player: Player, target: Subject, params: State, *, by_hand: bool = False
) -> None:
    world = play.world
    asks = verb.spec.confirm == "mutual" and verb.target == "player"
    waits = asks and isinstance(target, Player) and not target.is_bot and not player.is_bot
    claim_id, expires_ms = (
        f"{world.tick}:{player.id}:{verb.name}",
        world.elapsed_ms + verb.spec.confirm_timeout_ms,
    )
    claim = Claim(
        claim_id, verb.name, player.id, target.id, params, expires_ms, "waiting" if waits else "ready"
    )
    claim.step = step_key(play, player, verb.name)
    play.add_claim(claim)
    play.log(verb.log_text(player, target), *dict.fromkeys((player, target)), undoable=by_hand)


def checked_params(play: Play, verb: Verb, player: Player, target: Subject, given: State) -> State:
    """An action's params with defaults filled in. Raises a `Refusal` unless its form and step allow them."""
    params = filled_params(play, verb, player, given)
    if verb.name != turns.PASS and (turn := turns.step_for(play, player, verb.name)):
        turn.step.judge(turn, player, verb.name, target, params)
    return params


def filled_params(play: Play, verb: Verb, player: Player, given: State) -> State:
    """As `checked_params`, but by the form alone, so that the outcome does not depend on the target."""
    fields = {question.id: question for question in verb.questions(play, player)}
    for question in fields.values():
        if isinstance(question, choices.ComputedAsk) and not question.choices:
            raise Refusal(
                RefusalCode.NO_TARGET, tr("{field}: you have nothing to choose from.", field=question.label)
            )
    if any(question.type == "choice" and not question.choices for question in fields.values()):
        turn = turns.step_for(play, player, verb.name)
        raise Refusal(
            RefusalCode.NO_TARGET, (turn and turn.step.advice(turn, player)) or tr("You cannot do that here.")
        )
    for key in given:
        if key not in fields:
            raise Refusal(RefusalCode.BAD_PARAMS, f"This action takes no {quoted(key)}{advice(key, fields)}")
    params = {key: given.get(key, question.default) for key, question in fields.items()}
    for key, value in params.items():
        problem = (
            trc("what is wrong with a value", "is needed")
            if value is None
            else _problem_with(play, player, fields[key], value)
        )
        if isinstance(value, str) and len(value) > MAX_PARAM_LENGTH:
            problem = trc(
                "what is wrong with a value", "can have at most {limit} characters", limit=MAX_PARAM_LENGTH
            )
        if problem:
            raise Refusal(RefusalCode.BAD_PARAMS, field_problem(fields[key].label or key, problem), param=key)
    if short := choices.card_named_too_often(play, verb, player, params):
        message = tr("{field} must be another card.", field=short.label or short.id)
        raise Refusal(RefusalCode.BAD_PARAMS, message, param=short.id)
    return choices.with_facts(play, verb, player, params)


def _problem_with(play: Play, player: Player, question: Ask | Param, given: object) -> str | None:
    if isinstance(question, Param) and question.type == "spot":
        return problem_with_spot(play, player, question, given)
    return question.fault(given)


def answer(play: Play, player: Player, claim_id: str | None, *, agrees: bool) -> None:
    """Confirm or deny the claim of that id, or else the oldest that waits for this player."""
    for claim in play.world.claims:
        if claim.status == "waiting" and claim.target_id == player.id and claim_id in (None, claim.id):
            break
    else:
        raise Refusal(
            RefusalCode.NO_CLAIM, tr("There is nothing waiting for your answer. It may have run out.")
        )
    initiator, label = play.world.players[claim.initiator_id], play.rules.verbs[claim.verb].label
    if agrees:
        text = tr(
            "{player} confirmed {initiator}: {action}",
            player=player.name,
            initiator=initiator.name,
            action=label,
        )
        play.log(text, player, initiator, undoable=True)
        claim.status = "ready"
        if claim.close_call and play.rules.verbs[claim.verb].spec.cooldown_ms:
            close_calls.withdraw(play, initiator, claim.verb)  # Another would count during the cooldown.
        return
    play.set_claims([other for other in play.world.claims if other is not claim])
    if claim.close_call:
        close_calls.dispute(play, claim, denied=True)
    else:
        text = tr(
            "{player} denied {initiator}: {action}",
            player=player.name,
            initiator=initiator.name,
            action=label,
        )
        play.log(text, player, initiator, undoable=True)
        play.tell(initiator, tr("{player} said no.", player=player.name))


def expire(play: Play) -> None:
    world = play.world
    close_calls.forget_old_asks(play)
    for claim in world.claims:
        if claim.is_open_close_call and world.elapsed_ms >= claim.expires_ms:
            claim.status = "void"
            close_calls.dispute(play, claim, denied=False)
        elif claim.status == "waiting" and world.elapsed_ms >= claim.expires_ms:
            verb = play.rules.verbs[claim.verb]
            claim.status = "ready" if verb.spec.on_timeout == "accept" else "void"
            if claim.status == "void":
                initiator, target = world.players[claim.initiator_id], world.players[claim.target_id]
                play.log(
                    tr(
                        "{target} did not answer {initiator}: {action}",
                        target=target.name,
                        initiator=initiator.name,
                        action=verb.label,
                    ),
                    target,
                    initiator,
                )
                play.tell(initiator, tr("{target} did not answer in time.", target=target.name))
    play.set_claims([claim for claim in world.claims if claim.status != "void"])


def withdraw_outdated(play: Play) -> None:
    """Void the claims that still await confirmation although their step is over."""
    claims = play.world.claims
    for claim in claims:
        if claim.step and claim.status == "waiting":
            player = play.world.players[claim.initiator_id]
            if claim.step != step_key(play, player, claim.verb):
                _void(play, play.rules.verbs[claim.verb], player, claim)
    if any(claim.status == "void" for claim in claims):
        play.set_claims([claim for claim in claims if claim.status != "void"])


def make_automatic(play: Play) -> None:
    """Make the claims of bots and of `auto` verbs, at most one for each player and verb.

    The nearest player and target go first, and ties go by join order.
    """
    chances = play.sharing(ResultCache(), _automatic_chances, play)
    for _, player, verb, target in sorted(chances, key=lambda chance: (chance[0], chance[1].number)):
        is_taken = isinstance(target, Item) and play.is_claimed(target)
        if not as_known_to(play, player, verb.refusal_now, play, player) and not is_taken:
            _make_with_defaults(play, verb, player, target)


def make_automatic_late(play: Play, player: Player) -> None:
    """Make one player's claims of the `auto` verbs that are marked `late`."""
    for verb in play.rules.verbs.values():
        if (
            verb.spec.trigger == "auto"
            and play.rules.takes_late(verb.name)
            and not verb.refusal_now(play, player)
        ):
            targets = (one for one, _ in verb.targets(play, player) if not challenges.is_asked(one, verb))
            if target := next(targets, None):
                _make_with_defaults(play, verb, player, target)


def _make_with_defaults(play: Play, verb: Verb, player: Player, target: Subject) -> None:
    if (params := choices.automatic_params(play, verb, player)) is not None:
        begin(play, verb, player, target, params)


def _automatic_chances(play: Play) -> list[tuple[float, Player, Verb, Subject]]:
    chances: list[tuple[float, Player, Verb, Subject]] = []
    for verb in play.rules.verbs.values():
        is_auto = verb.spec.trigger == "auto"
        # In a step, a bot does what the step chooses for it.
        suits_bots = verb.has_range or (verb.target == "zone" and verb.spec.hold_ms)
        is_for_bots = suits_bots and verb.name not in play.rules.stepped_verbs
        for player in play.players if is_auto or is_for_bots else ():
            # Wording a cooldown's refusal would read the clock each second, and no tick would be quiet.
            if player.cooldowns.get(verb.name, 0) > play.world.elapsed_ms:
                continue
            is_unseen = player.stale or (player.position_is_old and verb.spec.late)
            if (is_auto or player.bot) and not is_unseen:
                chances += as_known_to(play, player, _chances_of, play, verb, player)
    return chances


def _chances_of(play: Play, verb: Verb, player: Player) -> list[tuple[float, Player, Verb, Subject]]:
    if verb.refusal_now(play, player):
        return []
    targets = (found for found in verb.targets(play, player) if not challenges.is_asked(found[0], verb))
    most = _MAX_FALLBACKS if verb.target in ("worldItem", "heldItem") else 1
    return [(round(away, 6), player, verb, target) for target, away in islice(targets, most)]


def _passes_filters(play: Play, verb: Verb, player: Player, target: Subject, claim: Claim) -> bool:
    # A photo's sender was checked when it was sent, and may have finished or left since.
    is_theirs = claim.is_photo or verb.is_for(play, player, by_host=claim.by_host)
    is_eligible = is_theirs and verb.accepts(play, player, target)
    return is_eligible and choices.are_still_open(play, verb, player, claim.params)


def takes_effect(play: Play, claim: Claim) -> bool:
    """Whether a claim counts. Its filters are tested again, once, just before the first rule runs on it."""
    if claim.status == "ready":
        verb, player = play.rules.verbs[claim.verb], play.world.players[claim.initiator_id]
        target = verb.find(play, player, claim.target_id)
        is_eligible = target and as_known_to(play, player, _passes_filters, play, verb, player, target, claim)
        if target and is_eligible and _is_still_in_turn(play, verb, player, target, claim):
            claim.status, claim.item = "effective", target if isinstance(target, Item) else None
            play.world.used[verb.name] = play.world.used.get(verb.name, 0) + 1
            player.used[verb.name] = player.used.get(verb.name, 0) + 1
            choices.move_cards(play, verb, player, claim.params)
            if isinstance(target, Zone) and challenges.asks_for_photo(target, verb):
                photos.close_task(play, target, player)
            if verb.spec.cooldown_ms:
                player.cooldowns[verb.name] = play.world.elapsed_ms + verb.spec.cooldown_ms
            if turn := turns.step_for(play, player, verb.name):
                _apply_to_step(turn, player, target, claim)
        else:
            _void(play, verb, player, claim)
    return claim.status == "effective"


def finalise(play: Play) -> None:
    """After the rules: claims that no rule matched also take effect, and claimed items are picked up."""
    for claim in play.world.claims:
        verb, player = play.rules.verbs[claim.verb], play.player(claim.initiator_id)
        if player and takes_effect(play, claim) and verb.target == "worldItem":
            item = play.world.items.get(claim.target_id)
            if item and item.position and not verb.is_inventory_full(play, player):
                items.move(play, item, player)
    play.set_claims([claim for claim in play.world.claims if claim.status == "waiting"])


def _void(play: Play, verb: Verb, player: Player, claim: Claim) -> None:
    is_known, claim.status = not claim.is_secret, "void"
    if verb.spec.trigger == "manual" and is_known:
        play.log(tr("{player}: {action} came too late", player=player.name, action=verb.label), player)
        play.tell(player, tr("Too late: that did not count."))
    if verb.spec.hold_ms and not (claim.by_host or claim.is_photo):
        reason: holds.Reason = "bad_target" if verb.is_for(play, player) else "not_eligible"
        holds.announce_break(
            play, verb, player, verb.find(play, player, claim.target_id), claim.params, reason
        )


def step_key(play: Play, player: Player, verb: str) -> str | None:
    turn = turns.step_for(play, player, verb) if verb in play.rules.stepped_verbs else None
    return turn.key if turn else None


def _is_still_in_turn(play: Play, verb: Verb, player: Player, target: Subject, claim: Claim) -> bool:
    """Whether the step still allows the claim.

    An earlier claim of this tick may have used the step up, or taken what this one wanted.
    """
    if verb.name not in play.rules.stepped_verbs:
        return True
    turn = turns.step_for(play, player, verb.name)
    if not claim.by_host and (turn is None or turn.key != claim.step):
        return False
    if turn is None or verb.name == turns.PASS:
        return True
    try:
        # The form is not checked again: it may depend on where the player stood, and they may have walked on.
        turn.step.judge(turn, player, verb.name, target, claim.params)
    except Refusal:
        return False
    return True


def _apply_to_step(turn: Turn, player: Player, target: Subject, claim: Claim) -> None:
    if claim.verb == turns.PASS:
        pass_step(turn)
        return
    turn.record.acted, turn.record.uses[turn.step.id] = True, turn.uses + 1
    if turn.uses >= turn.step.uses:
        turn.close()
    turn.step.perform(turn, player, claim.verb, target, claim.params)

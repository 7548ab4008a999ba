"""Advancing steps, turns and rounds."""

from collections.abc import Iterator, Sequence

from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.rounds.kinds import Entity, Round, Turn
from wage.engine.rounds.turns import PASS, active_step, current_round, label_of, steps_of
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import Player, RoundState, TurnState
from wage.i18n import tr

# Changes of step, turn or round in one tick. The rest wait for the next tick, as does a round that would
# begin for a second time.
MAX_TRANSITIONS = 400


def advance(play: Play) -> Iterator[None]:
    """Advance until someone must act. Yields after each change, so that its events can be handled."""
    begun: set[int] = set()
    for _ in range(MAX_TRANSITIONS if play.rules.spec.rounds else 0):
        if play.world.ending or not _transition(play, begun):
            return
        play.turns_changed()
        yield


def pass_step(turn: Turn) -> None:
    turn.step.passed(turn)
    turn.close()


def _transition(play: Play, begun: set[int]) -> bool:
    flow, round = play.world.flow, current_round(play)
    if round is None or flow.is_over:
        return _begin_round(play, round, begun)
    if flow.turns:
        entities = _active_entities(play, round, [record.entity_id for record in flow.turns])
        for record in flow.turns:
            members = entities[record.entity_id].players if record.entity_id in entities else ()
            record.player_ids = [player.id for player in members]
        play.turns_changed()
        moved = [_advance_turn(play, record) for record in list(flow.turns)]
        flow.turns = [record for record in flow.turns if record.active is not None]
        return any(moved)
    if round.is_over(play) or not flow.order:
        flow.is_over = True
        round.end(play)
        emit_builtin(play, "round_ended", params={"round": round.id})
        return True
    if round.order.word == "simultaneous":
        flow.passes, next_up = 0, flow.order
    else:
        next_up = [flow.order[flow.turns_begun % len(flow.order)]]
    entities = _active_entities(play, round, next_up)
    for entity_id in next_up:
        _begin_turn(play, round, entities.get(entity_id))
    return True


def _begin_round(play: Play, last: Round | None, begun: set[int]) -> bool:
    world, ids = play.world, [round.id for round in play.rules.spec.rounds]
    index = 0 if last is None else (ids.index(last.id) + 1) % len(ids)
    if chosen := last and last.next_round(play):
        if chosen not in ids:
            raise ValueError(f"{type(last).__name__}.next_round gave {chosen!r}, which is none of {ids}")
        index = ids.index(chosen)
    if index in begun:
        return False
    begun.add(index)
    world.flow = RoundState(index, world.flow.rounds_begun + 1)
    round = current_round(play)
    assert round
    round.begin(play)
    world.flow.order = [one.id for one in round.arrange(play, _entities(play, round)) if one.players]
    emit_builtin(play, "round_started", params={"round": round.id})
    return True


def _begin_turn(play: Play, round: Round, entity: Entity | None) -> None:
    flow = play.world.flow
    flow.turns_begun += 1
    if entity is None:  # They have left since the order was fixed.
        flow.passes += 1
        return
    flow.turns.append(TurnState(entity.id, entity.name, [player.id for player in entity.players]))
    for player in entity.players:
        emit_builtin(play, "turn_started", Binding(player), {"round": round.id, "entity": entity.id})


def _advance_turn(play: Play, record: TurnState) -> bool:
    """Advance one turn. Returns False if it is waiting for a player. An ended turn has no active step."""
    now, flow, active = play.world.elapsed_ms, play.world.flow, active_step(play, record)
    if not any(play.turn_of(player_id) is record for player_id in record.player_ids):
        record.since_ms = now  # Its players are all busy with another turn.
    if active and active.is_open and record.player_ids and now >= record.since_ms + active.step.timeout_ms:
        _time_out(play, active)
        return True
    for turn in steps_of(play, record) if record.player_ids else ():
        if turn.is_open and turn.step.blocking:
            if turn.step.is_skipped(turn):
                turn.close()
            elif turn.step.id == record.active:
                return False
            else:
                _begin_step(play, turn)
                return True
    record.active, flow.passes = None, 0 if record.acted else flow.passes + 1
    return True


def _begin_step(play: Play, turn: Turn) -> None:
    flow, round = play.world.flow, current_round(play)
    # Log the round at its first step, not when it begins: one in which nobody can act begins again on every
    # tick.
    if round and not flow.has_waited:
        play.log(tr("Round: {round}", round=round.title(play)))
    flow.has_waited, turn.record.active, turn.record.since_ms = True, turn.step.id, play.world.elapsed_ms
    turn.step.begin(turn)


def _time_out(play: Play, turn: Turn) -> None:
    round, players = current_round(play), turn.players
    was_missed = turn.step.verbs != [PASS]  # A step with only `pass` is just a wait.
    if was_missed:
        play.log(
            tr("{name} ran out of time: {step}", name=turn.record.name, step=label_of(turn.step)), *players
        )
    pass_step(turn)
    for player in players:
        if was_missed:
            play.tell(player, tr("Your time ran out."))
        params = {"round": round and round.id, "step": turn.step.id, "entity": turn.entity_id}
        emit_builtin(play, "step_timed_out", Binding(player), params)


def _active_entities(play: Play, round: Round, ids: Sequence[str]) -> dict[str, Entity]:
    """Those of these entities that still have players, and perhaps others.

    In a round of players only these ids are looked up, so that one turn does not take O(players) time.
    """
    if round.entities == "players":
        return {id: _player_entity(player) for id in ids if (player := play.player(id))}
    return {entity.id: entity for entity in _entities(play, round) if entity.players}


def _player_entity(player: Player) -> Entity:
    return Entity(player.id, player.name, (player,), player.state)


def _entities(play: Play, round: Round) -> Sequence[Entity]:
    if round.entities == "players":
        return [_player_entity(player) for player in play.players]
    if round.entities == "teams":
        return [
            Entity(team.id, team.name, [one for one in play.players if one.team_id == team.id], team.state)
            for team in play.world.teams.values()
        ]
    found: Sequence[Entity] = play.rules.added("entities")[round.entities](play)
    return found

"""Handlers for the host's inputs on players, bots and items."""

from collections.abc import Iterator

from wage.engine import inputs
from wage.engine.handlers.placement import zone_named
from wage.engine.mechanics import items, roster
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.spatial.positions import checked_position
from wage.engine.spatial.walls import random_spot_in
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_number, normalize_number
from wage.engine.state.world import Player
from wage.i18n import tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted


def rename(play: Play, command: inputs.Rename) -> None:
    player = roster.require_player(play, command.player_id)
    name = roster.checked_name(play, command.name, player)
    play.log(tr("{player} is now called {name}", player=player.name, name=name), player)
    player.name = name
    play.roster_edition += 1


def assign(play: Play, command: inputs.Assign) -> None:
    players = [roster.require_player(play, player_id) for player_id in command.player_ids]
    roster.check_team(play, command.team_id)
    team = play.world.teams[command.team_id]
    for player in players:
        if player.team_id != team.id and play.world.status in ("running", "paused"):
            play.log(tr("{player} was moved to {team}", player=player.name, team=team.name), player)
            play.tell(player, tr("The host has moved you to {team}.", team=team.name))
        roster.set_team(play, player, team.id)


def bench(play: Play, command: inputs.Bench) -> None:
    player = roster.require_player(play, command.player_id)
    if command.on == (player.standing == "benched"):
        return
    if command.on:
        roster.take_out_of_play(play, player)
    elif play.world.status in ("running", "paused"):
        emit_builtin(play, "player_joined", Binding(player))
    player.standing, player.settled = "benched" if command.on else "playing", False
    play.roster_changed()
    if play.world.status == "lobby":
        roster.reset_initial_states(play)
    if command.on:
        play.log(tr("{player} is sitting out", player=player.name), player)
    else:
        play.log(tr("{player} is back in play", player=player.name), player)


def tune(play: Play, command: inputs.Tune) -> None:
    if (command.class_id is None) == (command.player_id is None):
        raise Refusal(RefusalCode.BAD_TUNING, "Name either a class of bots or one bot.")
    one = roster.require_player(play, command.player_id) if command.player_id is not None else None
    if one and not one.bot:
        raise Refusal(RefusalCode.NOT_A_BOT, tr("{player} is a person, not a bot.", player=one.name))
    class_id = one.bot.class_id if one and one.bot else command.class_id or ""
    tunables = {tunable.key: tunable for tunable in roster.bot_class(play, class_id).tunable}
    if (tunable := tunables.get(command.key)) is None:
        raise Refusal(
            RefusalCode.BAD_TUNING,
            f"These bots have no tunable {quoted(command.key)}{advice(command.key, tunables)}",
        )
    if not tunable.min <= command.value <= tunable.max:
        message = tr(
            "{field} must be from {min:g} to {max:g}.",
            field=tunable.label or tunable.key,
            min=tunable.min,
            max=tunable.max,
        )
        raise Refusal(RefusalCode.BAD_TUNING, message, min=tunable.min, max=tunable.max)
    values, tuning = {command.key: normalize_number(command.value)}, play.world.tuning
    if one:
        one.given |= values
    else:
        # Replace the mapping instead of updating it: the host's cached setup view detects the change by
        # identity.
        play.world.tuning = tuning | {class_id: tuning.get(class_id, {}) | values}
    for bot in [one] if one else roster.bots_of(play, class_id):
        if one is None:
            bot.given.pop(command.key, None)
        roster.tune(bot, values)


def tuning_of(play: Play, player: Player) -> dict[str, float | None]:
    if player.bot is None:
        return {}
    values = player.state | {"speedMps": player.bot.speed_mps}
    keys = [tunable.key for tunable in play.rules.bot_classes[player.bot.class_id].tunable]
    return {key: values[key] if is_number(values.get(key)) else None for key in keys}


def as_inputs(play: Play) -> Iterator[inputs.Input]:
    """The inputs that give a new game the same tuning and added bots."""
    for class_id, values in play.world.tuning.items():
        yield from (inputs.Tune(key, value, class_id) for key, value in values.items())
    yield from (inputs.AddBots(class_id, count) for class_id, count in play.world.bots_added.items() if count)


def spawn_items(play: Play, command: inputs.SpawnItems) -> None:
    item_type = play.rules.item_types.get(command.kind)
    if item_type is None:
        hint = advice(command.kind, play.rules.item_types)
        raise Refusal(RefusalCode.UNKNOWN_ITEM, f"This game has no item kind {quoted(command.kind)}{hint}")
    if play.world.status == "ended":
        raise Refusal(RefusalCode.NOT_RUNNING, tr("The game is over."))
    if command.count < 1:
        raise Refusal(RefusalCode.BAD_COUNT, tr("Make at least one item."))
    if command.count > (room := items.room_for(play, command.kind)):
        raise Refusal(
            RefusalCode.TOO_MANY_ITEMS,
            trn(
                "There is room for only {count} more of these.",
                "There is room for only {count} more of these.",
                room,
            ),
            room=room,
        )
    holder = roster.require_player(play, command.player_id) if command.player_id is not None else None
    if holder and holder.standing != "playing":
        raise Refusal(RefusalCode.BAD_TARGET, tr("{player} is sitting out.", player=holder.name))
    place = holder or (command.at and checked_position(*command.at))
    zone = play.layout.play_area if command.zone_id is None else zone_named(play, command.zone_id)
    if place is None and not (zone and zone.region.geometry.area):
        raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map first, or say where the items go."))
    for _ in range(command.count):
        if spot := place or random_spot_in(play, zone, f"gm:{command.kind}"):
            items.spawn(play, command.kind, spot, f"gm:{command.kind}")
    play.log(
        tr("The host added {count} \u00d7 {item}", count=command.count, item=item_type.label or command.kind),
        holder,
    )

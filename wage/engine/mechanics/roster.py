"""Who is in the game: joining, leaving, teams, and the making of bots."""

import unicodedata
from collections import Counter

from wage.engine import inputs
from wage.engine.mechanics import alerts, items
from wage.engine.mechanics.cards import discard_leavers_cards
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.mechanics.secret_teams import apparent_team
from wage.engine.spatial.walls import random_spot_in
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import Bot, Player, State
from wage.geo.gps_filter import FixFilter
from wage.i18n import joined, tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.spec import BotClass
from wage.typed_text import comparison_key, has_controls, is_blank, is_longer, one_line

MAX_NAME_LENGTH = 32
MAX_PEOPLE = 1000
MAX_BOTS = 1000
MAX_LEAVERS = 1000  # Past this many, the score of the earliest is forgotten.


def require_player(play: Play, player_id: str) -> Player:
    """The player with that id. Raises the refusal `unknown_player` if there is none, or they have left."""
    player = play.world.players.get(player_id)
    if player is None or player.standing == "left":
        raise Refusal(
            RefusalCode.UNKNOWN_PLAYER, tr("There is no player {id} in this game.", id=quoted(player_id))
        )
    return player


def present(play: Play) -> list[Player]:
    """Everyone who has not left, the benched included."""
    return [player for player in play.world.players.values() if player.standing != "left"]


def join(play: Play, joiner: inputs.Join) -> None:
    spec, pinned = play.rules.spec, play.rules.spec.team_assignment
    name = checked_name(play, joiner.name)
    if any(player.id == joiner.player_id for player in present(play)) or joiner.player_id.startswith("bot-"):
        raise Refusal(RefusalCode.BAD_PLAYER_ID, f"The id {quoted(joiner.player_id)} is not free.")
    limit = MAX_PEOPLE if spec.max_players is None else min(spec.max_players, MAX_PEOPLE)
    if sum(not player.is_bot for player in present(play)) >= limit:
        raise Refusal(
            RefusalCode.SESSION_FULL,
            trn(
                "This game is full: it takes {count} player.",
                "This game is full: it takes {count} players.",
                limit,
            ),
            maxPlayers=limit,
        )
    if joiner.team_id is not None:
        check_team(play, joiner.team_id)
    team_id = joiner.team_id or (pinned.human_team_id if pinned else None)
    player = Player(joiner.player_id, name, 0, team_id, given=dict(joiner.state), invited=joiner.invited)
    set_initial_state(play, player)
    _admit(play, player)
    play.log(tr("{name} joined", name=name), player)


def leave(play: Play, leaver: inputs.Leave) -> None:
    player = require_player(play, leaver.player_id)
    play.log(tr("{player} left", player=player.name), player)
    remove(play, player)


def add_bots(play: Play, command: inputs.AddBots) -> None:
    bot_class(play, command.class_id)
    if play.world.status == "ended":
        raise Refusal(RefusalCode.NOT_RUNNING, tr("The game is over."))
    if command.count < 1:
        raise Refusal(RefusalCode.BAD_COUNT, tr("Add at least one bot."))
    if command.count > (room := room_for_bots(play, command.class_id)):
        raise Refusal(
            RefusalCode.TOO_MANY_BOTS,
            trn(
                "There is room for only {count} more of these bots.",
                "There is room for only {count} more of these bots.",
                room,
            ),
            room=room,
        )
    make_bots(play, command.class_id, command.count)
    play.world.bots_added[command.class_id] = play.world.bots_added.get(command.class_id, 0) + command.count


def remove_bot(play: Play, command: inputs.RemoveBot) -> None:
    bot = require_player(play, command.player_id)
    if bot.bot is None:
        raise Refusal(RefusalCode.NOT_A_BOT, tr("{player} is a person, not a bot.", player=bot.name))
    play.world.bots_added[bot.bot.class_id] = max(0, play.world.bots_added.get(bot.bot.class_id, 0) - 1)
    remove(play, bot)


def checked_name(play: Play, typed: str, owner: Player | None = None) -> str:
    name = one_line(typed[: 8 * MAX_NAME_LENGTH])
    if play.semantics.names_by_code_point:
        categories = [unicodedata.category(c) for c in name if c not in "\u200c\u200d"]
        blank, too_long = (
            not any(category[0] in "LNPS" for category in categories),
            len(name) > MAX_NAME_LENGTH,
        )
        hidden, key = any(category in ("Cc", "Cf", "Cs") for category in categories), _normalized
    else:
        blank, too_long = is_blank(name), is_longer(name, MAX_NAME_LENGTH)
        hidden, key = has_controls(name), comparison_key
    if blank:
        raise Refusal(RefusalCode.BAD_NAME, tr("Type a name, so that the others know who you are."))
    if too_long or len(typed) > 8 * MAX_NAME_LENGTH:
        message = tr("A name can have at most {limit} characters.", limit=MAX_NAME_LENGTH)
        raise Refusal(RefusalCode.BAD_NAME, message, maxLength=MAX_NAME_LENGTH)
    if hidden:
        raise Refusal(RefusalCode.BAD_NAME, tr("That name has invisible characters in it. Type it again."))
    if key(name) in (key(player.name) for player in present(play) if player is not owner):
        raise Refusal(
            RefusalCode.NAME_TAKEN,
            tr("Someone here is already called {name}. Add an initial or a nickname.", name=name),
        )
    return name


def bot_class(play: Play, class_id: str) -> BotClass:
    if class_id not in play.rules.bot_classes:
        hint = advice(class_id, play.rules.bot_classes)
        raise Refusal(RefusalCode.UNKNOWN_CLASS, f"This game has no bot class {quoted(class_id)}{hint}")
    return play.rules.bot_classes[class_id]


def check_team(play: Play, team_id: str) -> None:
    if team_id not in play.world.teams:
        raise Refusal(RefusalCode.BAD_TEAM, no_such_team(play, team_id))


def no_such_team(play: Play, team_id: str) -> str:
    return joined(
        [tr("This game has no team {id}", id=quoted(team_id)), advice(team_id, play.world.teams)], ""
    )


def set_team(play: Play, player: Player, team_id: str) -> None:
    if player.team_id != team_id:
        before, player.team_id = player.team_id, team_id
        play.roster_edition += 1
        if _finish_with_team(play, player, before):
            play.roster_changed()
        if play.world.status in ("running", "paused"):
            announce_team_change(play, player, before)


def set_finished(play: Play, player: Player, finished: bool) -> None:
    """Finishing drops their items and forgets where they are. The caller then calls `roster_changed`."""
    player.finished = finished
    if finished:
        player.has_result = True
        items.drop(play, player, play.held_by(player.id))
        alerts.resolve_all(play, player)
        play.put(player, None)
        player.late = player.overtaken = None
        player.heading, player.fixes, player.walled, player.stays = None, FixFilter(), False, {}


def _finish_with_team(play: Play, player: Player, old_team_id: str | None) -> bool:
    """Joining a finished team finishes a player, and leaving one undoes that. True if either did."""
    was, now = (
        bool((t := play.world.teams.get(id or "")) and t.finished) for id in (old_team_id, player.team_id)
    )
    if was != now:
        set_finished(play, player, now)
        player.has_result = now
    return was != now


def announce_team_change(play: Play, player: Player, before: str | None) -> None:
    """Tell the rules, if the player's team is no longer `before`."""
    if player.team_id != before and not play.semantics.team_changes_unannounced:
        emit_builtin(play, "player_changed_team", Binding(player), {"from": before})


def set_initial_state(play: Play, player: Player) -> None:
    """Give a player their initial state, from their bot class or from `playerJoinStates`."""
    if player.bot:
        bot_spec = play.rules.bot_classes[player.bot.class_id]
        player.state, player.bot.speed_mps = dict(bot_spec.initial_state), float(bot_spec.speed_mps)
        tune(player, play.world.tuning.get(bot_spec.id, {}) | player.given)
    else:
        states = play.rules.spec.player_join_states or [{}]
        player.state = states[min(play.world.people_dealt, len(states) - 1)] | player.given
        play.world.people_dealt += 1


def tune(player: Player, values: State) -> None:
    """Apply tunables to a bot. `speedMps` sets its speed, and any other key is written to its state."""
    for key, value in values.items():
        if key == "speedMps" and player.bot:
            player.bot.speed_mps = float(value)
        else:
            player.state[key] = value


def reset_initial_states(play: Play) -> None:
    """In the lobby, hand out the initial states again.

    That way a role is not lost when its holder leaves, and changed options reach everyone.
    """
    play.world.people_dealt = 0
    for player in sorted(present(play), key=lambda player: player.standing != "playing"):
        set_initial_state(play, player)


def bots_of(play: Play, class_id: str) -> list[Player]:
    return [player for player in present(play) if player.bot and player.bot.class_id == class_id]


def room_for_bots(play: Play, class_id: str) -> int:
    room = MAX_BOTS - sum(player.is_bot for player in present(play))
    most = play.rules.bot_classes[class_id].max_count
    return room if most is None else max(0, min(room, most - len(bots_of(play, class_id))))


def make_bots(play: Play, class_id: str, count: int) -> None:
    bot_spec, pinned = play.rules.bot_classes[class_id], play.rules.spec.team_assignment
    names = {_normalized(player.name) for player in present(play)}
    for _ in range(count):
        number, name = _next_bot_name(play, bot_spec, names)
        team_id = bot_spec.team_id or (pinned.bot_team_id if pinned else None)
        bot = Player(f"bot-{class_id}-{number}", name, 0, team_id, bot=Bot(class_id, 0.0))
        set_initial_state(play, bot)
        _admit(play, bot)
        place_bot(play, bot)


def place_bot(play: Play, bot: Player) -> None:
    """Put a bot at a random spot in its spawn zone or the play area.

    It has no position until the map is placed.
    """
    if bot.bot:
        zone = (
            play.layout.zone(play.rules.bot_spawns[bot.bot.class_id](play, Binding(bot)))
            or play.layout.play_area
        )
        bot.bot.waypoint = None
        play.put(bot, random_spot_in(play, zone, bot.id, bot))


def remove(play: Play, player: Player) -> None:
    """Remove a player. Their state stays readable until the rules have handled `player_left`."""
    world = play.world
    if player.standing == "playing":
        take_out_of_play(play, player)
    player.standing = "left"
    discard_leavers_cards(play, player)
    if world.status != "ended":
        keep_leavers_score(play, player)
    if world.status == "lobby":
        del world.players[player.id]
        reset_initial_states(play)
    play.roster_changed()


def keep_leavers_score(play: Play, player: Player) -> None:
    """Copy what the ranking needs of a person who has left, since the game soon forgets the rest."""
    if player.keeps_score and not player.is_bot:
        leavers, scoring = play.world.leavers, play.rules.scoring
        state = {key: value for key, value in player.state.items() if key in (scoring.key, scoring.tiebreak)}
        leavers[player.id] = Player(
            player.id,
            player.name,
            player.number,
            player.team_id,
            state,
            standing="left",
            has_result=player.has_result,
        )
        if len(leavers) > MAX_LEAVERS:
            del leavers[next(iter(leavers))]


def stop_playing(play: Play, player: Player) -> None:
    """In a game under way, drop a player's items and tell the rules that they are gone."""
    player.keeps_score = not play.semantics.absent_players_unscored
    items.drop(play, player, play.held_by(player.id))
    emit_builtin(play, "player_left", Binding(player))


def take_out_of_play(play: Play, player: Player) -> None:
    world = play.world
    if world.status in ("running", "paused"):
        stop_playing(play, player)
    for claim in world.claims:
        if claim.status != "effective" and player.id in (claim.initiator_id, claim.target_id):
            claim.status = "void"
    play.set_claims([claim for claim in world.claims if claim.status != "void"])


def forget_leavers(play: Play) -> None:
    """Delete the players who have left, once no pending event or waiting photo refers to them."""
    world = play.world
    if len(world.players) > len(play.players):
        awaited = {id for e in (*world.events, *world.delayed_events) for id in (e.same_id, e.other_id)}
        awaited.update(photo.player_id for photo in world.photos.values() if photo.status == "waiting")
        for player in list(world.players.values()):
            if player.standing == "left" and player.id not in awaited:
                del world.players[player.id]


def _admit(play: Play, player: Player) -> None:
    world = play.world
    if player.team_id is None and (team_ids := play.public_team_ids):
        sizes = Counter(apparent_team(play, member) for member in play.players)
        player.team_id = min(team_ids, key=lambda team_id: (world.teams[team_id].finished, sizes[team_id]))
    _finish_with_team(play, player, None)
    player.number, player.joined_ms = world.players_joined, world.elapsed_ms
    world.players_joined += 1
    world.players.pop(player.id, None)  # one who comes back under the same id goes to the end of the order
    world.players[player.id] = player
    play.roster_changed()
    if world.status in ("running", "paused"):
        world.leavers.pop(player.id, None)
        emit_builtin(play, "player_joined", Binding(player))


def _next_bot_name(play: Play, bot_spec: BotClass, taken: set[str]) -> tuple[int, str]:
    while True:
        number = play.world.bots_made[bot_spec.id] = play.world.bots_made.get(bot_spec.id, 0) + 1
        name = f"{bot_spec.name or bot_spec.id} {number}"
        if _normalized(name) not in taken:
            return number, name


def _normalized(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()

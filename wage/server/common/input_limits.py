"""The limits that an operator has set below the engine's and the readers' own.

They are checked on the way in and never by the game, so that a journal replays the same on any server.
"""

from typing import Any

from wage.engine import Game, inputs
from wage.engine.mechanics import roster
from wage.engine.state.world import Player
from wage.i18n import tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import RulesetError
from wage.ruleset.errors.source_positions import Mark
from wage.ruleset.loading import text_file, yaml_reader
from wage.server.settings import CEILINGS, Limits
from wage.typed_text import is_longer, one_line


def check_input(game: Game, input: inputs.Input, limits: Limits) -> None:
    """Raises a `Refusal`. A limit that is at its ceiling is left to the engine, whose message is better."""
    match input:
        case inputs.Join() if limits.players < CEILINGS["players"]:
            if sum(not player.is_bot for player in _present(game)) >= limits.players:
                message = trn(
                    "This game is full: the server takes {count} player in each.",
                    "This game is full: the server takes {count} players in each.",
                    limits.players,
                )
                raise Refusal(RefusalCode.SESSION_FULL, message, maxPlayers=limits.players)
        case inputs.Rename():
            check_name(input.name, limits)
        case inputs.AddBots() if limits.bots < CEILINGS["bots"]:
            bots = sum(player.is_bot for player in _present(game))
            _check_room(RefusalCode.TOO_MANY_BOTS, input.count, bots, limits.bots)
        case inputs.SpawnItems() if limits.items < CEILINGS["items"]:
            _check_room(RefusalCode.TOO_MANY_ITEMS, input.count, len(game.world.items), limits.items)


def check_name(typed: str, limits: Limits) -> None:
    if is_longer(one_line(typed[: 8 * roster.MAX_NAME_LENGTH]), limit := limits.name_characters):
        raise Refusal(
            RefusalCode.BAD_NAME,
            tr("A name can have at most {limit} characters.", limit=limit),
            maxLength=limit,
        )


def checked_source(source: str, limits: Limits) -> str:
    """Return a ruleset's text if it is within the limits, or raise `RulesetError`. Call it in a thread."""
    if text_file.MAX_BYTES >= len(source.encode(errors="replace")) > limits.ruleset_bytes:
        raise _limit_error(f"larger than this server's limit of {limits.ruleset_bytes:,} bytes")
    if limits.ruleset_nodes < yaml_reader.MAX_NODES or limits.ruleset_depth < yaml_reader.MAX_DEPTH:
        documents, _ = yaml_reader.read_documents(source, "ruleset.yaml", tally := yaml_reader.SizeCounter())
        if tally.nodes > limits.ruleset_nodes:
            raise _limit_error(
                f"more than this server's limit of {limits.ruleset_nodes:,} nodes, aliases expanded"
            )
        if max(map(_depth, documents), default=0) > limits.ruleset_depth:
            raise _limit_error(f"nested deeper than this server's limit of {limits.ruleset_depth} levels")
    return source


def _present(game: Game) -> list[Player]:
    return [player for player in game.world.players.values() if player.standing != "left"]


def _check_room(code: RefusalCode, wanted: int, present: int, limit: int) -> None:
    if wanted > (room := max(0, limit - present)):
        if code == RefusalCode.TOO_MANY_BOTS:
            message = trn(
                "There is room for only {count} more bot: the server takes {limit} in each game.",
                "There is room for only {count} more bots: the server takes {limit} in each game.",
                room,
                limit=limit,
            )
        else:
            message = trn(
                "There is room for only {count} more item: the server takes {limit} in each game.",
                "There is room for only {count} more items: the server takes {limit} in each game.",
                room,
                limit=limit,
            )
        raise Refusal(code, message, room=room, limit=limit)


def _depth(value: Any) -> int:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, children), default=0)


def _limit_error(message: str) -> RulesetError:
    return RulesetError([Mark("ruleset.yaml", 1, 1).problem(message)])

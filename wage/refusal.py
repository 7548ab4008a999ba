"""Why an input, a message or a request was not accepted."""

from collections.abc import Iterator
from contextlib import ContextDecorator, contextmanager
from enum import StrEnum
from typing import Any

from wage.i18n import as_english, joined


class RefusalCode(StrEnum):
    """Every code that WAGE itself gives. Clients match on the strings, so one is never changed or removed."""

    __repr__ = str.__repr__

    # The game refuses an input
    ALREADY_JUDGED = "already_judged"
    ALREADY_STARTED = "already_started"
    BAD_CHALLENGE = "bad_challenge"
    BAD_CORRECTION = "bad_correction"
    BAD_COUNT = "bad_count"
    BAD_COURSE = "bad_course"
    BAD_NAME = "bad_name"
    BAD_OPTION = "bad_option"
    BAD_OUTLINE = "bad_outline"
    BAD_PARAMS = "bad_params"
    BAD_PICTURE = "bad_picture"
    BAD_PLACEMENT = "bad_placement"
    BAD_PLAYER_ID = "bad_player_id"
    BAD_POSITION = "bad_position"
    BAD_TARGET = "bad_target"
    BAD_TEAM = "bad_team"
    BAD_TUNING = "bad_tuning"
    BAD_ZONE_ID = "bad_zone_id"
    BUSY = "busy"
    COOLDOWN = "cooldown"
    FIXED_TEAMS = "fixed_teams"
    INVARIANT = "invariant"
    INVENTORY_FULL = "inventory_full"
    NAME_TAKEN = "name_taken"
    NO_ATTEMPTS = "no_attempts"
    NO_CLAIM = "no_claim"
    NO_POSITION = "no_position"
    NO_TARGET = "no_target"
    NOT_A_BOT = "not_a_bot"
    NOT_ELIGIBLE = "not_eligible"
    NOT_PAUSED = "not_paused"
    NOT_PLACED = "not_placed"
    NOT_READY = "not_ready"
    NOT_RUNNING = "not_running"
    NOT_STOPPED = "not_stopped"
    NOTHING_TO_DIVIDE = "nothing_to_divide"
    NOTHING_TO_REDO = "nothing_to_redo"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOT_YOUR_TURN = "not_your_turn"
    OUT_OF_RANGE = "out_of_range"
    PHOTO_WAITING = "photo_waiting"
    SESSION_FULL = "session_full"
    TAKEN = "taken"
    TOO_MANY_BOTS = "too_many_bots"
    TOO_MANY_ITEMS = "too_many_items"
    TOO_MANY_ZONES = "too_many_zones"
    UNKNOWN_CLASS = "unknown_class"
    UNKNOWN_ITEM = "unknown_item"
    UNKNOWN_PHOTO = "unknown_photo"
    UNKNOWN_PLAYER = "unknown_player"
    UNKNOWN_POINT = "unknown_point"
    UNKNOWN_VERB = "unknown_verb"
    UNKNOWN_ZONE = "unknown_zone"
    WRONG_ANSWER = "wrong_answer"
    WRONG_CODE = "wrong_code"
    ZONE_REQUIRED = "zone_required"

    # An undo or an export fails
    ALREADY_UNDONE = "already_undone"
    BAD_JOURNAL = "bad_journal"
    NEWER_JOURNAL = "newer_journal"
    NO_PUNCHES = "no_punches"
    NOT_ANONYMOUS = "not_anonymous"
    NOT_UNDOABLE = "not_undoable"
    NOT_UNDONE = "not_undone"
    TOO_DEMANDING = "too_demanding"

    # The server refuses a request or a message
    ALREADY_JOINED = "already_joined"
    BAD_CLASS_LIST = "bad_class_list"
    BAD_ID = "bad_id"
    BAD_KEEP_UNTIL = "bad_keep_until"
    BAD_MAP_FILE = "bad_map_file"
    BAD_MESSAGE = "bad_message"
    BAD_SCHEDULE = "bad_schedule"
    BAD_ORIGIN = "bad_origin"
    BAD_REQUEST = "bad_request"
    BAD_RULESET = "bad_ruleset"
    BAD_TEXT = "bad_text"
    BAD_TOKEN = "bad_token"
    EXISTS = "exists"
    GAME_FAULT = "game_fault"
    HOST_ONLY = "host_only"
    IN_USE = "in_use"
    INTERNAL_ERROR = "internal_error"
    JOIN_TIMEOUT = "join_timeout"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    NEW_ADDRESS = "new_address"
    NO_TEAM = "no_team"
    NO_TEAM_CHOICE = "no_team_choice"
    NO_TEAMS = "no_teams"
    NO_TOKEN = "no_token"
    NODE_LOST = "node_lost"
    NOT_ADMITTED = "not_admitted"
    NOT_ENDED = "not_ended"
    NOT_FOUND = "not_found"
    NOT_GM = "not_gm"
    NOT_JOINED = "not_joined"
    NOT_SAVED = "not_saved"
    NOT_SUBSCRIBED = "not_subscribed"
    OTHER_GAME = "other_game"
    PUSH_OFF = "push_off"
    RESERVED_ID = "reserved_id"
    SAVING_OFF = "saving_off"
    SERVER_FULL = "server_full"
    SERVER_STOPPING = "server_stopping"
    SESSION_LOCKED = "session_locked"
    NOT_OPEN_YET = "not_open_yet"
    NO_POSITIONS = "no_positions"
    SESSION_UNREADABLE = "session_unreadable"
    STALE_SAVE = "stale_save"
    STORAGE_UNAVAILABLE = "storage_unavailable"
    THROTTLED = "throttled"
    TOO_FAST = "too_fast"
    TOO_LARGE = "too_large"
    TOO_LATE = "too_late"
    TOO_MANY_COHOSTS = "too_many_cohosts"
    TOO_MANY_COMPANIONS = "too_many_companions"
    TOO_MANY_HOSTS = "too_many_hosts"
    TOO_MANY_PICTURES = "too_many_pictures"
    TOO_MANY_SAVED = "too_many_saved"
    TOO_MANY_SESSIONS = "too_many_sessions"
    TOO_MANY_SUBSCRIPTIONS = "too_many_subscriptions"
    TUNNEL_DOWN = "tunnel_down"
    UNKNOWN_ALERT = "unknown_alert"
    UNKNOWN_GAME = "unknown_game"
    UNKNOWN_HOST = "unknown_host"
    UNKNOWN_PUSH_SERVICE = "unknown_push_service"
    UNKNOWN_RULESET = "unknown_ruleset"
    UNKNOWN_SESSION = "unknown_session"
    UPLOAD_UNFINISHED = "upload_unfinished"


class Refusal(Exception):
    """`message` is for a person. `details` holds measurements as numbers, in metres and milliseconds."""

    def __init__(self, code: RefusalCode | str, message: str, /, **details: Any) -> None:
        """Only an extension passes a plain string, for a code of its own."""
        super().__init__(message)
        self.code = code
        self.message = str(message)
        self.details = as_english(details)
        self.translatable_message, self.translatable_details = message, details

    def __repr__(self) -> str:
        return f"Refusal({self.code!r}, {self.message!r})"


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """Put a file's name in front of the message of any `Refusal` that is raised inside."""
    try:
        yield
    except Refusal as refusal:
        message = joined([name, refusal.translatable_message], ": ")
        raise Refusal(refusal.code, message, **refusal.translatable_details) from None


class Interruption(Exception):
    """A caller such as the server's watchdog has stopped the game's work. The engine never catches it."""


class no_refusals(ContextDecorator):
    """For code that runs once the game has begun to change.

    A refusal promises that nothing changed, so one from an extension in here is raised as a fault instead.
    """

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, Refusal):
            raise RuntimeError(f"{error!r} came after the game had begun to change") from error

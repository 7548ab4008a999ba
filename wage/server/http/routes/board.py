"""The data of the board, the page that shows the standings on a projector."""

from fastapi import APIRouter, Response

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.http.dependencies import FAILURES, AllSessions, Code, Token
from wage.server.http.responses import gives_json, json_response
from wage.server.protocol.json_schema import ref
from wage.server.protocol.replies import Board
from wage.server.storage.records import GameFinished

router = APIRouter(responses=FAILURES)


@router.get("/api/sessions/{code}/board", responses=gives_json(ref("Board")))
async def get_board(code: Code, sessions: AllSessions, token: Token) -> Response:
    """The current game's standings and clock, for the token from the command `board`, or a host's."""
    session = await sessions.open(code)
    credentials, journal = session.credentials, session.journal
    if not (credentials.opens_board(token) or sessions.host_key.is_gm(session, token)):
        raise Refusal(
            RefusalCode.BAD_TOKEN, tr("This link does not open the board. Ask the host for a new one.")
        )
    finished = session.records.get(GameFinished, str(journal.game_number))
    board: Board = {
        **session.game.board(),
        "name": journal.game_name,
        "gameNumber": journal.game_number,
        "discarded": finished is not None and finished.discarded,
        "provisional": finished is not None and finished.is_provisional,
        "clockStopped": session.reconnect_wait.is_waiting,
    }
    if board["discarded"]:
        board["standings"] = [{**row, "won": False} for row in board["standings"]]
    response = json_response(board)
    await session.stored()
    return response

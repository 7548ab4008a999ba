"""Routes that list, read, save and delete rulesets, and check one for the editor."""

import asyncio
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from pydantic import Field

from wage.engine import GM, Game
from wage.engine.state.course import takes_course
from wage.engine.views.gm_setup import option_view
from wage.i18n import negotiate
from wage.lint import lint_ruleset
from wage.ruleset import Library, RulesetError, parse_ruleset
from wage.ruleset.errors.problems import Problem
from wage.ruleset.translation.translatable_game import TranslatableGame
from wage.server.common.input_limits import checked_source
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import (
    FAILURES,
    AllLibraries,
    AllSessions,
    GmSession,
    HostId,
    HostIdIfAny,
    Rulesets,
)
from wage.server.http.responses import gives_json, json_response
from wage.server.protocol import http_models, replies
from wage.server.protocol.json_schema import ref
from wage.server.protocol.replies import Checked, Origin, RulesetCard
from wage.server.settings import Limits
from wage.server.storage.saved_rulesets import SavedRulesets, revision_of

router = APIRouter(responses=FAILURES)
_CARDS = gives_json({"type": "array", "items": ref("RulesetCard")})


class Source(http_models.Request):
    source: str = Field(min_length=0, description="A ruleset as YAML text.")


class SourceToSave(Source):
    replace: bool = False
    if_revision: http_models.Id | None = Field(
        None, description="Replace only this revision, from an `ETag`. Another is refused with `stale_save`."
    )
    private: http_models.Private = None


@router.get("/api/rulesets", responses=_CARDS)
async def list_rulesets(host_id: HostIdIfAny, libraries: AllLibraries, request: Request) -> Response:
    """The games that a host key can play. Without one, the server key's games that are not private.

    Each is worded in the best of its `languages` for `Accept-Language`.
    """
    cards = await asyncio.to_thread(_summaries, await libraries.refreshed(host_id or ""), request)
    return json_response([card for card in cards if host_id is not None or "private" not in card])


@router.get("/api/sessions/{code}/rulesets", responses=_CARDS)
async def list_rulesets_as_gm(session: GmSession, libraries: AllLibraries, request: Request) -> Response:
    """The games that `next_game` can play: those of the session's host."""
    return json_response(
        await asyncio.to_thread(_summaries, await libraries.refreshed(session.host_id), request)
    )


@router.get("/api/rulesets/{id}")
async def get_ruleset(id: str, host_id: HostId, libraries: AllLibraries, response: Response) -> Source:
    """A game's text, with its answers and printed codes, and its revision as `ETag`. Needs the host key."""
    source = await asyncio.to_thread((await libraries.holding(id, host_id)).source, id)
    response.headers["ETag"] = f'"{revision_of(source)}"'
    return Source(source=source)


@router.put("/api/rulesets/{id}", responses=gives_json(ref("RulesetCard")))
async def save_ruleset(
    id: str, given: SourceToSave, rulesets: Rulesets, sessions: AllSessions, request: Request
) -> Response:
    """Keep a game in the data folder. Needs the host key."""
    source = partial(checked_source, given.source, sessions.settings.limits)
    ruleset = await rulesets.save(
        id, source, replace=given.replace, if_revision=given.if_revision, private=given.private
    )
    card = await asyncio.to_thread(
        lambda: _summary(
            id, TranslatableGame(ruleset, rulesets.library.playable().values()), "saved", rulesets, request
        )
    )
    response = json_response(card)
    response.headers["ETag"] = f'"{revision_of(given.source)}"'
    return response


@router.delete("/api/rulesets/{id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_ruleset(id: str, rulesets: Rulesets) -> None:
    """Remove a saved game. Sessions that are playing it go on. Needs the host key."""
    await rulesets.delete(id)


@router.post("/api/check", responses=gives_json(ref("Checked")))
async def check_ruleset(
    given: Source, rulesets: Rulesets, sessions: AllSessions, request: Request
) -> Response:
    """A ruleset's errors; or else its warnings, and how it looks. Needs the host key."""
    jobs: JobQueue = request.app.state.checks
    return json_response(
        await jobs.run(lambda: _check(given.source, rulesets.library, sessions.settings.limits))
    )


def _summaries(rulesets: SavedRulesets, request: Request) -> list[RulesetCard]:
    origins, games = rulesets.origins(), rulesets.library.playable()
    return [
        _summary(id, TranslatableGame(ruleset, games.values()), origins[id], rulesets, request)
        for id, ruleset in games.items()
        if id in origins
    ]


def _summary(
    id: str, game: TranslatableGame, origin: Origin, rulesets: SavedRulesets, request: Request
) -> RulesetCard:
    wishes, ruleset = request.headers.get("Accept-Language"), game.ruleset
    spec = game.listed_in(negotiate(wishes, game.languages)) if wishes else ruleset.spec
    card = RulesetCard(
        id=id,
        name=spec.name,
        abstract=spec.catalog.abstract,
        players=spec.catalog.players,
        origin=origin,
        placed=spec.map.origin is not None,
        teams=[team.name or team.id for team in spec.teams],
        teamChoice=spec.has_open_teams,
        hasBots=bool(spec.bots),
        languages=game.languages,
        options=[option_view(option, ruleset.defaults[option.id], ruleset) for option in spec.options],
    )
    if spec.catalog.category:
        card["category"] = spec.catalog.category
    if spec.catalog.good_first_game:
        card["goodFirstGame"] = True
    if icon := spec.catalog.icon:
        card["icon"] = {"type": icon.type, "value": icon.value, "color": icon.color}
    if takes_course(spec.map):
        card["takesCourse"] = True
    if origin == "saved" and rulesets.is_private(id):
        card["private"] = True
    return card


def _check(source: str, library: Library, limits: Limits) -> Checked:
    try:
        ruleset = parse_ruleset(checked_source(source, limits), library=library)
    except RulesetError as error:
        return Checked(problems=[_problem(problem) for problem in error.problems], preview=None)
    game = Game(ruleset)
    if ruleset.spec.map.origin is None:
        for placing in game.placing(0, 0):
            game.apply(placing)
    warnings = [_problem(problem) for problem in lint_ruleset(ruleset)]
    return Checked(problems=warnings, preview=game.setup(GM, translatable=True))


def _problem(problem: Problem) -> replies.Problem:
    return {
        "file": problem.file,
        "line": problem.line,
        "column": problem.column,
        "message": problem.message,
        "severity": problem.severity,
    }

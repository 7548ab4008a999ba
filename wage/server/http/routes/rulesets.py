"""Routes that list, read, save and delete rulesets, and check one for the editor."""

import asyncio
from dataclasses import asdict
from functools import partial
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from wage.engine import GM, Game
from wage.engine.views.gm_setup import option_view
from wage.lint import review
from wage.ruleset import Library, Ruleset, RulesetError, parse_ruleset
from wage.server.common.input_limits import checked_source
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, AllSessions, Rulesets, require_host_key
from wage.server.protocol import http_models
from wage.server.protocol.http_models import Reply
from wage.server.settings import Limits
from wage.server.storage.saved_rulesets import Origin, SavedRulesets

router = APIRouter(responses=FAILURES)
_NEEDS_HOST_KEY = [Depends(require_host_key)]


class RulesetCard(Reply):
    id: str
    name: str
    abstract: str
    players: str | None
    origin: Origin
    placed: bool = Field(description="Its map is tied to one place on Earth.")
    teams: list[str]
    team_choice: bool = Field(description="It leaves it to the people who is on which team.")
    has_bots: bool
    options: list[dict[str, Any]]


class Source(http_models.Request):
    source: str = Field(min_length=0, description="A ruleset as YAML text.")


class SourceToSave(Source):
    replace: bool = False


class Problem(Reply):
    file: str
    line: int
    column: int
    message: str
    severity: str


class Checked(Reply):
    problems: list[Problem]
    preview: dict[str, Any] | None = Field(description="Without errors, the GM's `setup` of such a game.")


@router.get("/api/rulesets")
async def list_rulesets(rulesets: Rulesets) -> list[RulesetCard]:
    """The games that this server can play."""
    return await asyncio.to_thread(_summaries, rulesets)


@router.get("/api/rulesets/{id}", dependencies=_NEEDS_HOST_KEY)
async def get_ruleset(id: str, rulesets: Rulesets) -> Source:
    """A game's text, with its answers and printed codes. Needs the host key."""
    return Source(source=await asyncio.to_thread(rulesets.source, id))


@router.put("/api/rulesets/{id}", dependencies=_NEEDS_HOST_KEY)
async def save_ruleset(
    id: str, given: SourceToSave, rulesets: Rulesets, sessions: AllSessions
) -> RulesetCard:
    """Keep a game in the data folder. Needs the host key."""
    source = partial(checked_source, given.source, sessions.settings.limits)
    return _summary(id, await rulesets.save(id, source, replace=given.replace), "saved")


@router.delete("/api/rulesets/{id}", status_code=HTTPStatus.NO_CONTENT, dependencies=_NEEDS_HOST_KEY)
async def delete_ruleset(id: str, rulesets: Rulesets) -> None:
    """Remove a saved game. Sessions that are playing it go on. Needs the host key."""
    await rulesets.delete(id)


@router.post("/api/check", dependencies=_NEEDS_HOST_KEY)
async def check_ruleset(
    given: Source, rulesets: Rulesets, sessions: AllSessions, request: Request
) -> Checked:
    """A ruleset's errors; or else its warnings, and how it looks. Needs the host key."""
    jobs: JobQueue = request.app.state.checks
    return await jobs.run(lambda: _check(given.source, rulesets.library, sessions.settings.limits))


def _summaries(rulesets: SavedRulesets) -> list[RulesetCard]:
    origins = rulesets.origins()
    return [
        _summary(id, game, origins[id]) for id, game in rulesets.library.playable().items() if id in origins
    ]


def _summary(id: str, ruleset: Ruleset, origin: Origin) -> RulesetCard:
    spec = ruleset.spec
    return RulesetCard(
        id=id,
        name=spec.name,
        abstract=spec.catalog.abstract,
        players=spec.catalog.players,
        origin=origin,
        placed=spec.map.origin is not None,
        teams=[team.name or team.id for team in spec.teams],
        team_choice=spec.has_open_teams,
        has_bots=bool(spec.bots),
        options=[dict(option_view(option, ruleset.defaults[option.id], ruleset)) for option in spec.options],
    )


def _check(source: str, library: Library, limits: Limits) -> Checked:
    try:
        ruleset = parse_ruleset(checked_source(source, limits), library=library)
    except RulesetError as error:
        return Checked(problems=[Problem(**asdict(problem)) for problem in error.problems], preview=None)
    game = Game(ruleset)
    if ruleset.spec.map.origin is None:
        for placing in game.placing(0, 0):
            game.apply(placing)
    warnings = [Problem(**asdict(problem)) for problem in review(ruleset)]
    return Checked(problems=warnings, preview=game.setup(GM))

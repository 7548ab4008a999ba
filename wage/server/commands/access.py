"""Commands for admission, players' links, co-hosts, the board, and how long the session is kept."""

from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from wage.i18n import trn
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.common.keep_until import Moment, check_keep_until
from wage.server.common.tokens import derived_token, matches, new_secret, token_hash_of
from wage.server.protocol.http_models import Id
from wage.server.protocol.replies import Accepted
from wage.server.storage.records import BoardLink, Cohost, Handover
from wage.typed_text import one_line, without_controls


class SetAdmission(BaseCommand):
    """Choose how newcomers get in. With `auto` they wait for approval only while a game is under way."""

    type: Literal["admission"]
    mode: Literal["open", "approve", "locked", "auto"]

    async def run(self, context: CommandContext) -> Accepted:
        context.session.writer.write(
            replace(
                context.session.journal.session_settings, admission=None if self.mode == "auto" else self.mode
            )
        )
        context.session.admission.admit_if_open()
        return context.done()


class Admit(BaseCommand):
    """Let in one who waits, by their waiting id; or without one, all of them."""

    type: Literal["admit"]
    player_id: Id | None = None

    async def run(self, context: CommandContext) -> Accepted:
        context.session.admission.admit(self.player_id)
        return context.done()


class HandOver(BaseCommand):
    """Get a `url` that moves a player to another phone. It works once."""

    type: Literal["handover"]
    player_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        token = context.session.player_tokens.issue_handover(self.player_id, context.cohost_id)
        handover = Handover(self.player_id, token_hash_of(token))
        return {**context.done(url=context.session.links.seat(token)), "handoverId": handover.id}


class RenewPersonalLink(BaseCommand):
    """Get a `url` that brings a player back in any browser, any number of times. Their last one stops."""

    type: Literal["personal_link"]
    player_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        token = context.session.player_tokens.issue_personal_link(self.player_id, made_by=context.cohost_id)
        return context.done(url=context.session.links.seat(token))


class AddCohost(BaseCommand):
    """Get a `url` that opens this session's console, with a GM token of its own."""

    type: Literal["cohost"]
    name: Annotated[str, Field(max_length=60)] = ""
    """Whom it is for, to tell it from the others."""

    async def run(self, context: CommandContext) -> Accepted:
        session, token = context.session, new_secret()
        if len(session.records.all(Cohost)) >= (limit := session.settings.limits.cohosts):
            message = trn(
                "A session has at most {count} co-host link. Withdraw one first.",
                "A session has at most {count} co-host links. Withdraw one first.",
                limit,
            )
            raise Refusal(RefusalCode.TOO_MANY_COHOSTS, message, limit=limit)
        name = one_line(without_controls(self.name))
        link = Cohost(token_hash_of(token), name, session.settings.now_ms(), context.cohost_id)
        session.writer.write(link)
        return {**context.done(url=session.links.console(token)), "linkId": link.id}


class OpenBoard(BaseCommand):
    """Get the `url` and `token` of a page that shows the standings. Each host gets the same one each time."""

    type: Literal["board"]

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        for link in session.records.all(BoardLink):
            if matches(token := derived_token(context.token, link.salt), link.token_hash):
                break
        else:
            token = derived_token(context.token, salt := new_secret())
            link = BoardLink(salt, token_hash_of(token), session.settings.now_ms(), context.cohost_id)
            session.writer.write(link)
        return {**context.done(url=session.links.board(token)), "token": token, "linkId": link.id}


class WithdrawLink(BaseCommand):
    """Stop a co-host link or a board link from working, along with every link that was made with it."""

    urgent = True
    type: Literal["withdraw_link"]
    link_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        context.session.shared_links.withdraw(self.link_id, context.cohost_id)
        return context.done()


class Keep(BaseCommand):
    """Keep the session until then, however idle it is; or with null, no longer."""

    type: Literal["keep"]
    until: Moment | None

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        check_keep_until(self.until, session.settings.now_ms(), session.settings.limits.keep_days)
        session.writer.write(replace(session.journal.session_settings, keep_until=self.until))
        return context.done()

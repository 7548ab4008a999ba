"""Actions that send events to phones and write to the log."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.texts import data_writer
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.notices import Event
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.ruleset.schema.annotations import Shown, TypeLabel
from wage.ruleset.schema.registry import Action, action
from wage.ruleset.schema.selectors import Selector
from wage.ruleset.schema.texts import Text, check_texts

PhoneEvent = Annotated[dict[str, Any], AfterValidator(check_texts), TypeLabel("phone event"), Shown()]


def sender(event: dict[str, Any], scope: Scope) -> Callable[[Play, Binding, Sequence[Player]], None]:
    write = data_writer(event, scope)
    work = 1 + len(str(event)) // 100

    def send(play: Play, binding: Binding, players: Sequence[Player]) -> None:
        play.spend(work * (1 + len(players)))
        filled = write(play, binding)
        play.notices += [Event(player.id, filled, by_rule=True) for player in players]

    return send


@action("send_event")
class SendEvent(Action):
    """Send phones an event. They know `{type: toast, text}` and `{type: countdown, from}`."""

    to: Selector
    """Whose phones."""
    event: PhoneEvent
    """Any keys. Its text is filled in."""

    def compile(self, scope: Scope) -> Effect:
        to, send = scope.who(self.to), sender(self.event, scope)
        return lambda play, binding: send(play, binding, to.all(play, binding))


@action("tell", addition=True)
class Tell(Action):
    """Show a message on phones. It is short for a `send_event` of a toast."""

    to: Selector
    """Whose phones."""
    text: Text
    """The message."""

    def long_form(self) -> Action:
        return SendEvent.model_construct(to=self.to, event={"type": "toast", "text": self.text})


@action("log")
class Log(Action):
    """Write a line in the host's log."""

    message: Text
    """The line."""

    def compile(self, scope: Scope) -> Effect:
        write, work = scope.text(self.message), 1 + len(self.message) // 100

        def run(play: Play, binding: Binding) -> None:
            play.spend(work)
            play.log(write(play, binding), binding.same, binding.other, by_rule=True)

        return run

"""The base class of a scenario's steps, and the steps for the game's lifecycle and its roster."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wage.engine import inputs
from wage.lab.scenarios.expectations import check_expectations
from wage.lab.scenarios.harness import Harness
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.registry import Kind, Registry

MAX_TICKS = 90 * 86_400


def _pair(data: Any) -> Any:
    if not isinstance(data, list) or len(data) != 2:
        given = f"a list of {len(data)}" if isinstance(data, list) else quoted(data)
        raise mistake(f"a position here is [x, y] in metres, such as [80, 0], not {given}")
    return data


Spot = Annotated[list[float], BeforeValidator(_pair)]


class Step(Kind):
    """A word, or a mapping whose key names the step."""

    refused: str | None = None
    """The code with which the game must refuse it."""
    label: str | None = None
    """A name by which a later step can undo it."""

    def play(self, harness: Harness) -> None:
        raise NotImplementedError


class _StepRegistry(Registry[Step]):
    def read(self, data: Any, context: Any) -> Kind:
        data = {data: None} if isinstance(data, str) else data
        if not isinstance(data, dict):
            raise mistake(f"a step is a word or a mapping, not {quoted(data)}")
        for key in data:
            if key in self.kinds:
                return self.kinds[key].model_validate(data, context=context)
        key = next((key for key in data if key not in Step.spellings()), None)
        raise mistake(f"no step {quoted(key)}{advice(key, self.kinds)}")


step = _StepRegistry(Step, "step")


@step("start")
class Start(Step):
    start: None

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.Start())


@step("pause")
class Pause(Step):
    pause: None

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.Pause())


@step("resume")
class Resume(Step):
    resume: None

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.Resume())


@step("end")
class End(Step):
    end: None

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.End())


@step("tick")
class Tick(Step):
    tick: int = Field(ge=0, le=MAX_TICKS)

    def play(self, harness: Harness) -> None:
        harness.advance(self.tick)


class PlayerSetup(Model):
    name: str
    at: Spot | None = None
    team: str | None = None
    state: dict[str, Any] = {}

    def join(self, harness: Harness) -> None:
        """Their name is their id too, so that state which holds an id reads well."""
        harness.apply(inputs.Join(self.name, self.name, self.team, self.state))
        if self.at and harness.game.world.status != "ended":
            harness.apply(inputs.Move(self.name, *self.at))


@step("join")
class Join(Step):
    join: PlayerSetup

    def play(self, harness: Harness) -> None:
        self.join.join(harness)


@step("leave")
class Leave(Step):
    leave: str

    def play(self, harness: Harness) -> None:
        player = harness.player(self.leave)
        harness.apply(inputs.Leave(player.id))
        harness.stop_track_and_silence(player)
        harness.departed.append(player.name)


@step("bench")
class Bench(Step):
    bench: str

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.Bench(harness.player(self.bench).id))


@step("unbench")
class Unbench(Step):
    unbench: str

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.Bench(harness.player(self.unbench).id, on=False))


@step("silent")
class Silent(Step):
    silent: str

    def play(self, harness: Harness) -> None:
        harness.fall_silent(harness.player(self.silent))


class BotsFields(Model):
    class_: str
    count: int = 1


@step("bots")
class Bots(Step):
    bots: BotsFields

    def play(self, harness: Harness) -> None:
        harness.apply(inputs.AddBots(self.bots.class_, self.bots.count))


@step("expect")
class Expect(Step):
    expect: dict[str, Any] = Field(min_length=1)

    def play(self, harness: Harness) -> None:
        check_expectations(harness, self.expect)
        harness.clear_messages()

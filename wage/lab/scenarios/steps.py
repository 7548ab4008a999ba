"""What a step is, and the steps for the game's course and for who is in it."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wage.engine import inputs
from wage.lab.scenarios.expectations import check_expectations
from wage.lab.scenarios.harness import Rehearsal
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.registry import Kind, Registry

MAX_TICKS = 100_000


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

    def play(self, stage: Rehearsal) -> None:
        raise NotImplementedError


class _Steps(Registry[Step]):
    def read(self, data: Any, context: Any) -> Kind:
        data = {data: None} if isinstance(data, str) else data
        if not isinstance(data, dict):
            raise mistake(f"a step is a word or a mapping, not {quoted(data)}")
        for key in data:
            if key in self.kinds:
                return self.kinds[key].model_validate(data, context=context)
        key = next((key for key in data if key not in Step.spellings()), None)
        raise mistake(f"no step {quoted(key)}{advice(key, self.kinds)}")


step = _Steps(Step, "step")


@step("start")
class Start(Step):
    start: None

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.Start())


@step("pause")
class Pause(Step):
    pause: None

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.Pause())


@step("resume")
class Resume(Step):
    resume: None

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.Resume())


@step("end")
class End(Step):
    end: None

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.End())


@step("tick")
class Tick(Step):
    tick: int = Field(ge=0, le=MAX_TICKS)

    def play(self, stage: Rehearsal) -> None:
        for _ in range(self.tick):
            stage.pass_a_second()


class Person(Model):
    name: str
    at: Spot | None = None
    team: str | None = None
    state: dict[str, Any] = {}

    def join(self, stage: Rehearsal) -> None:
        """Their name is their id too, so that state which holds an id reads well."""
        stage.apply(inputs.Join(self.name, self.name, self.team, self.state))
        if self.at and stage.game.world.status != "ended":
            stage.apply(inputs.Move(self.name, *self.at))


@step("join")
class Join(Step):
    join: Person

    def play(self, stage: Rehearsal) -> None:
        self.join.join(stage)


@step("leave")
class Leave(Step):
    leave: str

    def play(self, stage: Rehearsal) -> None:
        player = stage.player(self.leave)
        stage.apply(inputs.Leave(player.id))
        stage.take_over(player)
        stage.departed.append(player.name)


@step("bench")
class Bench(Step):
    bench: str

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.Bench(stage.player(self.bench).id))


@step("unbench")
class Unbench(Step):
    unbench: str

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.Bench(stage.player(self.unbench).id, on=False))


@step("silent")
class Silent(Step):
    silent: str

    def play(self, stage: Rehearsal) -> None:
        stage.fall_silent(stage.player(self.silent))


class Reinforcement(Model):
    class_: str
    count: int = 1


@step("bots")
class Bots(Step):
    bots: Reinforcement

    def play(self, stage: Rehearsal) -> None:
        stage.apply(inputs.AddBots(self.bots.class_, self.bots.count))


@step("expect")
class Expect(Step):
    expect: dict[str, Any] = Field(min_length=1)

    def play(self, stage: Rehearsal) -> None:
        check_expectations(stage, self.expect)
        stage.forget_what_was_said()

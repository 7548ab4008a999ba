"""The steps that take a player's signal away and give it back, to test late play."""

from wage.lab.scenarios.harness import Harness
from wage.lab.scenarios.steps import Step, step


@step("offline")
class Offline(Step):
    offline: str

    def play(self, harness: Harness) -> None:
        harness.go_offline(harness.player(self.offline))


@step("online")
class Online(Step):
    online: str

    def play(self, harness: Harness) -> None:
        harness.go_online(harness.player(self.online))

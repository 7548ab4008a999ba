"""The steps that move players."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pydantic import Field

from wage.engine import inputs
from wage.geo import XY
from wage.geo.files import MapFileError
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver
from wage.lab.scenarios.harness import Harness, StepFailure
from wage.lab.scenarios.steps import Spot, Step, step
from wage.lab.tracks import tracks_in
from wage.ruleset.schema.model import Model


@step("move")
class Move(Step):
    move: dict[str, Spot]

    def play(self, harness: Harness) -> None:
        for name, (x, y) in self.move.items():
            player = harness.player(name)
            harness.apply(inputs.Move(player.id, x, y))
            harness.stop_track_and_silence(player)


class FixFields(Model):
    who: str
    at: Spot
    accuracy: float = Field(default=0, ge=0)


Reading = FixFields  # The name that this was released under.


@step("fix")
class Fix(Step):
    fix: FixFields

    def play(self, harness: Harness) -> None:
        player, (x, y) = harness.player(self.fix.who), self.fix.at
        harness.apply(inputs.Fix(player.id, x, y, self.fix.accuracy))
        harness.stop_track_and_silence(player)


class Recording(Model):
    who: str
    file: str
    """A GPX file, from the scenario's folder."""
    noise: bool | float = False
    """Lay synthetic GPS error over it: `true`, or the drift in metres."""


@step("track")
class Track(Step):
    track: Recording

    def play(self, harness: Harness) -> None:
        player, noise = harness.player(self.track.who), self.track.noise
        try:
            segments = tracks_in(harness.folder / self.track.file)
        except MapFileError as error:
            raise StepFailure(f"{self.track.file}: {error}", "track", "file") from None
        if not segments:
            raise StepFailure(f"{self.track.file} holds no track", "track", "file")
        drift = Noise() if noise is True else Noise(drift_meters=abs(noise))
        receiver = Receiver(drift, (harness.game.seed, player.id)) if noise else None
        harness.stop_track_and_silence(player)
        harness.tracks[player.id] = _fixes(player.id, player.position or (0, 0), chain(*segments), receiver)


def _fixes(
    player_id: str, start: XY, track: Iterable[XY], gps: Receiver | None
) -> Iterator[inputs.Fix | None]:
    for second, (east, north) in enumerate(islice(track, 1, None)):
        truth = start[0] + east, start[1] + north
        if gps is None:
            yield inputs.Fix(player_id, *truth)
        else:
            spot = None if second % FIX_EVERY_SECONDS else gps.read(truth)
            yield inputs.Fix(player_id, *spot, gps.accuracy) if spot else None

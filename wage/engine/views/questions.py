"""What a viewer is shown of a zone's challenge: never an answer, and a hint only once it is theirs."""

from wage.engine.state import kept_state
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player, World
from wage.engine.wire.snapshot import ZoneLook


def add_question(shown: ZoneLook, world: World, zone: Zone, viewer: Player | None) -> None:
    challenge = zone.spec.challenge
    assert challenge
    if challenge.asks:
        shown["prompt"] = challenge.prompt
        shown["challenge"] = "answer" if challenge.answers else "photo" if challenge.photo else "code"
    if challenge.picture:
        shown["picture"] = challenge.picture
    if challenge.qr:
        shown["scan"] = True
    if challenge.choices:
        shown["choices"] = challenge.choices
    if challenge.tolerance is not None:
        shown["numeric"] = True
    if challenge.clue:
        shown["clue"] = challenge.clue
    if viewer and (left := kept_state.attempts_left(world, zone, viewer)) is not None:
        shown["attemptsLeft"] = left
    if viewer and challenge.hint and kept_state.read(world, zone, viewer).get(kept_state.HINTED) is True:
        shown["hint"] = challenge.hint

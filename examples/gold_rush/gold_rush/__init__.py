"""Gold Rush: one of everything that an extension can add."""

from collections.abc import Sequence
from math import dist
from typing import ClassVar

from msgspec import Struct
from pydantic import Field

import wage.extension as wage
from wage.extension import XY, Binding, Play, Player, Turn


class Constants(wage.Settings):
    size: int = Field(default=4, ge=2, le=8)
    """The field is this many plots each way."""
    plot_meters: float = Field(default=25, ge=10)


class Ground(Struct):
    gold: list[str] = []  # the plots that still hold gold
    dug: dict[str, str | None] = {}  # by plot: the id of whoever struck gold there


extension = wage.Extension("gold_rush", version=1, settings=Constants, state=Ground)


def plots(play: Play) -> dict[str, XY]:
    """Each plot's centre on the map, from A1 in the south-west."""
    size, meters = extension.settings(play).size, extension.settings(play).plot_meters
    offsets = [(index - (size - 1) / 2) * meters for index in range(size)]
    return {f"{'ABCDEFGH'[i]}{j + 1}": (x, y) for i, x in enumerate(offsets) for j, y in enumerate(offsets)}


def fresh_plots(play: Play, player: Player, within: float = float("inf")) -> list[str]:
    """The plots not yet dug, nearest first. `within` is in plot widths."""
    if player.position is None:
        return []
    here, reach = wage.on_the_map(play, player.position), within * extension.settings(play).plot_meters
    away = {plot: dist(here, at) for plot, at in plots(play).items() if plot not in extension.state(play).dug}
    return sorted((plot for plot in away if away[plot] <= reach), key=lambda plot: away[plot])


def bury(play: Play, count: int) -> None:
    ground = extension.state(play)
    empty = [plot for plot in plots(play) if plot not in ground.dug and plot not in ground.gold]
    ground.gold += play.dice.sample("gold", empty, count)


@extension.action("bury_gold")
class BuryGold(wage.Action):
    nuggets: int = Field(ge=1)

    def compile(self, scope: wage.Scope) -> wage.Effect:
        return lambda play, binding: bury(play, self.nuggets)


@extension.condition("gold_is_gone")
class GoldIsGone(wage.Condition):
    def compile(self, scope: wage.Scope) -> wage.Matcher:
        return lambda play, binding: [] if extension.state(play).gold else [binding]


@extension.behavior("prospect")
class Prospect(wage.Behavior):
    """Walks to the nearest fresh plot, to be there when its turn comes."""

    def compile(self, scope: wage.Scope) -> wage.Tree:
        def prospect(context: wage.BotContext) -> bool:
            if fresh := fresh_plots(context.play, context.player):
                context.walk_to(wage.on_the_ground(context.play, plots(context.play)[fresh[0]]))
            return bool(fresh)

        return prospect


@extension.on("player_left")
def bury_a_leavers_gold(play: Play, binding: Binding) -> None:
    if leaver := binding.same:
        bury(play, int(leaver.state["gold"]))
        leaver.state["gold"] = 0


@extension.round("day")
class Day(wage.Round):
    """Whoever dug last on one day digs first on the next."""

    def title(self, play: Play) -> str:
        return f"Day {play.world.flow.rounds_begun}"

    def arrange(self, play: Play, entities: Sequence[wage.Entity]) -> Sequence[wage.Entity]:
        return entities if play.world.flow.rounds_begun % 2 else entities[::-1]


@extension.step("dig")
class Dig(wage.Step):
    def form(self, turn: Turn, player: Player, verb: str) -> list[wage.Ask]:
        # A little past the plot's own edge, so that a poor fix does not choose for the player.
        near = fresh_plots(turn.play, player, within=0.8)
        return [wage.Ask("plot", "Plot", [wage.Pick(plot, plot) for plot in near])]

    def destination(self, turn: Turn, player: Player) -> XY | None:
        fresh = fresh_plots(turn.play, player)
        return wage.on_the_ground(turn.play, plots(turn.play)[fresh[0]]) if fresh else None

    def choose(self, turn: Turn, player: Player) -> wage.Move | None:
        near = fresh_plots(turn.play, player, within=0.5)
        return wage.Move("dig", {"plot": near[0]}) if near else None

    def perform(
        self, turn: Turn, player: Player, verb: str, target: wage.Subject, params: wage.State
    ) -> None:
        ground, plot = extension.state(turn.play), params["plot"]
        ground.dug[plot] = player.id if plot in ground.gold else None
        if plot in ground.gold:
            ground.gold.remove(plot)
            wage.emit(turn.play, "struck_gold", player, {"plot": plot})


@extension.correction("fill_in")
class FillIn(wage.Correction):
    label: ClassVar[str] = "Fill in a hole"
    plot: str

    @classmethod
    def form(cls, play: Play) -> list[wage.Ask]:
        holes = [plot for plot, finder in extension.state(play).dug.items() if not finder]
        return [wage.Ask("plot", "Plot", [wage.Pick(plot, plot) for plot in holes])]

    def words(self, play: Play) -> wage.CorrectionText:
        return wage.CorrectionText(f"filled in {self.plot}")

    def plan(self, play: Play) -> wage.Change:
        dug = extension.state(play).dug
        if self.plot not in dug or dug[self.plot]:
            raise wage.invariant(f"There is no empty hole in {self.plot}.")

        def fill_in() -> None:
            del dug[self.plot]

        return fill_in


@extension.layer("plots")
def draw_plots(play: Play, viewer: Player | None) -> list[wage.Shape]:
    """A hole shows how many nuggets lie around it. Only the host is sent where they are."""
    ground, centres, half = extension.state(play), plots(play), extension.settings(play).plot_meters / 2
    shapes: list[wage.Shape] = []
    for plot, (x, y) in centres.items():
        corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        fill = "#facc15" if ground.dug.get(plot) else "#a16207" if plot in ground.dug else None
        clue = sum(dist((x, y), centres[other]) < 3 * half for other in ground.gold)
        text = str(clue) if plot in ground.dug else plot
        shapes.append(wage.Polygon(corners, fill, stroke="#78350f", width=0.5, opacity=0.6))
        if viewer is None and plot in ground.gold:
            shapes.append(wage.Circle((x, y), half / 2, fill="#facc15"))
        shapes.append(wage.Label((x, y), text, half * 0.6, bold=plot in ground.dug, halo="#ffffff"))
    return shapes


@extension.panel("finds", "Finds")
def list_finds(play: Play, viewer: Player | None) -> list[wage.Block]:
    ground = extension.state(play)
    rows = [wage.Row([plot, finder.name]) for plot, id in ground.dug.items() if (finder := play.player(id))]
    return [wage.Paragraph(f"Still buried: {len(ground.gold)}"), wage.Table(["Plot", "Found by"], rows)]

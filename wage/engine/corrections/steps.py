"""The correction that skips a step of a turn."""

from wage.engine.corrections.base import (
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    correction,
    invariant,
    selected_players,
)
from wage.engine.rounds.flow import pass_step
from wage.engine.rounds.kinds import Turn
from wage.engine.rounds.turns import active_step, label_of
from wage.engine.state.play import Play
from wage.i18n import listed, tr, trn
from wage.ruleset.schema.selectors import Selector


@correction("skip_step")
class SkipStep(Correction):
    """Pass the active step, as its timeout would: of every turn under way, or of the target's."""

    target: Selector | None = None

    def words(self, play: Play) -> CorrectionText:
        first, *more = turns = self._turns(play)
        steps = listed(dict.fromkeys(label_of(turn.step) for turn in turns))
        others = [turn.record.name for turn in more]
        if len(more) > 1:
            others = [trn("{count} other", "{count} others", len(more))]
        whose = listed([first.record.name, *others])
        text = Phrasing(
            tr("The host skipped {steps} for {players}", steps=steps, players=whose),
            tr("a correction that skipped {steps} for {players}", steps=steps, players=whose),
        )
        return CorrectionText(text, about=[player for turn in turns for player in turn.players])

    def plan(self, play: Play) -> Change:
        turns = self._turns(play)

        def skip() -> None:
            for turn in turns:
                pass_step(turn)

        return skip

    def _turns(self, play: Play) -> list[Turn]:
        records = play.world.flow.turns if play.world.status != "ended" else []
        if self.target:
            ids = {player.id for player in selected_players(play, self.target)}
            records = [record for record in records if not ids.isdisjoint(record.player_ids)]
        if turns := [turn for record in records if (turn := active_step(play, record))]:
            return turns
        raise invariant(tr("There is no step under way to skip."))

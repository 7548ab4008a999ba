"""What a correction or an undo has changed for one player, using only what their own phone shows them."""

from typing import Any, NamedTuple

from wage.engine.mechanics.cards import describe_hands
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play, WorkLimitExceeded
from wage.engine.state.scalars import format_duration, format_value, is_number, number
from wage.engine.state.world import Player
from wage.i18n import joined, tr

MAX_CHANGES_TOLD = 3
WORK_FOR_FACTS = 400


class OwnFacts(NamedTuple):
    """What a player can see of themselves."""

    values: dict[str, str]
    """By label, the most important first."""
    objective: str | None


def own_facts(play: Play, player: Player) -> OwnFacts:
    """Empty if the display rules take too much work, so that such a game can still be corrected."""
    work_before, play.work_left = play.work_left, WORK_FOR_FACTS + len(play.players)
    try:
        return as_known_to(play, player, _own_facts, play, player)
    except WorkLimitExceeded:
        return OwnFacts({}, None)
    finally:
        play.work_left = work_before


def _own_facts(play: Play, player: Player) -> OwnFacts:
    display, scoring, binding = play.rules.display_rules, play.rules.scoring, Binding(player, player)
    team = play.world.teams.get(player.team_id or "")
    values = {
        tr("Team"): team.name if team else tr("none"),
        tr("Carrying"): ", ".join(sorted(item.name for item in play.held_by(player.id))) or tr("nothing"),
        **describe_hands(play, player),
    }
    scorer = team if scoring.by == "team" and scoring.team_total == "teamState" else player
    if scorer and scoring.key in scorer.state:
        values[scoring.label] = _spelled(number(scorer.state[scoring.key]), scoring.format)
    for key in play.rules.spec.public_state:
        # The objective says what such a value means, where a ruleset has objectives.
        if not display.objectives and key != scoring.key:
            values[key] = _spelled(player.state.get(key, False))
    for line in display.hud:
        if line.when(play, binding, player):
            values.setdefault(line.label(play, binding), _spelled(line.value(play, binding), line.format))
    if (objective := display.objective(play, player)) is None:
        return OwnFacts(values, None)
    _, zone = objective.find(play, player)
    return OwnFacts(values, objective.text(play, Binding(player, None, zone)))


def with_changes(text: str, before: OwnFacts, after: OwnFacts) -> str:
    """`text`, followed by the values that have changed and by a new objective."""
    # The score is often a line of the HUD too, under another label, so equal changes are told once.
    labels: dict[tuple[str, str], str] = {}
    for label, now in after.values.items():
        if (was := before.values.get(label, now)) != now:
            labels.setdefault((was, now), label)
    changes = [
        tr("{label}: {before} → {after}.", label=label, before=was, after=now)
        for (was, now), label in labels.items()
    ][:MAX_CHANGES_TOLD]
    if before.values and after.objective and after.objective != before.objective:
        changes.append(after.objective)
    if not changes:
        return text
    return joined([text if text.endswith(".") else joined([text, "."], ""), *changes])


def _spelled(value: Any, format: str | None = None) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return (
        format_duration(value) if format == "time" and is_number(value) else format_value(value) or tr("none")
    )

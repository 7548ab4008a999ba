"""Rules that would treat an outage as everyone's fault."""

from collections.abc import Iterator

from wage.lint.walker import Analysis
from wage.ruleset import Problem


def forfeits_in_an_outage(analysis: Analysis) -> Iterator[Problem]:
    has_late_play = any(verb.late for verb in analysis.spec.interactions)
    if not has_late_play and "hold_on_outage" not in analysis.spec.gps.model_fields_set:
        for _, place, _, _ in analysis.mentions["stale condition"][:1]:
            yield place.warning(
                "this rule acts on silent phones, and a lost hotspot silences all of them; add "
                "gps: {holdOnOutage: true} to stop the clock then, or false to play on"
            )

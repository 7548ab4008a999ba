"""Rules that expect more of phones than they will get."""

from collections.abc import Iterator

from wage.lint.walker import Analysis
from wage.ruleset import Problem


def forfeits_in_an_outage(analysis: Analysis) -> Iterator[Problem]:
    gps, has_late_play = analysis.spec.gps, any(verb.late for verb in analysis.spec.interactions)
    if not has_late_play and gps.positions == "live" and "hold_on_outage" not in gps.model_fields_set:
        for _, place, _, _ in analysis.mentions["stale condition"][:1]:
            yield place.warning(
                "this rule acts on silent phones, and a lost hotspot silences all of them; add "
                "gps: {holdOnOutage: true} to stop the clock then, or false to play on"
            )


def ranges_without_positions(analysis: Analysis) -> Iterator[Problem]:
    if analysis.spec.gps.positions == "none":
        by_code = {verb.verb for verb in analysis.spec.interactions if verb.by_code}
        for _, place, _, _ in [one for one in analysis.mentions["range"] if one.name not in by_code][:1]:
            yield place.warning(
                "nobody is ever in range, because gps.positions is none; name the target with byCode, "
                "or use positions: occasional"
            )

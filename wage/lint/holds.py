"""Holds that a locked phone would finish."""

from collections.abc import Iterator

from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted

# A phone with a poor signal is often silent for a few seconds, so no shorter `staleMs` is advised.
ADVISED_STALE_MS = 12_000


def holds_that_end_before_staleness(analysis: Analysis) -> Iterator[Problem]:
    """Warns only while `staleMs` has its default: an author who sets it has made the choice."""
    gps = analysis.spec.gps
    for index, verb in enumerate(
        analysis.spec.interactions if "stale_ms" not in gps.model_fields_set else ()
    ):
        if verb.target not in ("self", "heldItem") and ADVISED_STALE_MS < verb.hold_ms <= gps.stale_ms:
            yield analysis.top.at("interactions", index, "holdMs").warning(
                f"a player can start {quoted(verb.verb)}, lock their phone and walk away, because a silent "
                f"phone keeps its place for {gps.stale_ms / 1000:g} s; "
                f"add gps: {{staleMs: {ADVISED_STALE_MS // 1000}s}}"
            )

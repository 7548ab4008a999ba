"""Many games of one plan, on as many cores as there are."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from wage.lab.simulation.match import Match
from wage.lab.simulation.outcome import MatchOutcome
from wage.lab.simulation.plan import Plan, faults_as_unplayable
from wage.ruleset import Ruleset
from wage.ruleset.extensions import trust, trusted

_ruleset: Ruleset  # set once in each worker process


def play_series(
    ruleset: Ruleset, plan: Plan, seeds: Sequence[int], jobs: int | None = None
) -> Iterator[MatchOutcome]:
    """One outcome for each seed, in order, without its events. Raises `Unplayable`."""
    jobs = min(jobs or os.cpu_count() or 1, len(seeds))
    if jobs <= 1:
        yield from (_play(ruleset, plan, seed) for seed in seeds)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(ruleset.document, trusted()))
    try:
        yield from pool.map(partial(_play_in_worker, plan), seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(ruleset: Ruleset, plan: Plan, seed: int) -> MatchOutcome:
    with faults_as_unplayable(seed):
        outcome = Match(ruleset, plan, seed).play()
    outcome.events = []
    return outcome


def _prepare_worker(document: dict[str, Any], folders: list[Path]) -> None:
    global _ruleset
    # Ctrl-C ends a worker at once, without a traceback. The parent reports the interruption.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for folder in folders:
        trust(folder)
    _ruleset = Ruleset.from_document(document)


def _play_in_worker(plan: Plan, seed: int) -> MatchOutcome:
    return _play(_ruleset, plan, seed)

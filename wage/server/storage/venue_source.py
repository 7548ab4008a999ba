"""The text that a venue is saved as."""

from contextlib import suppress
from typing import Any

from wage.courses.short_ruleset import can_extend, short_ruleset
from wage.engine.state.course import takes_course
from wage.ruleset import RulesetError
from wage.ruleset.loading.yaml_writer import as_yaml
from wage.ruleset.translation.translatable_game import TranslatableGame
from wage.server.storage.saved_rulesets import SavedRulesets


def venue_source(document: dict[str, Any], rulesets: SavedRulesets) -> str:
    """Short if it is a course for a bundled game, and otherwise whole. Call it in a thread.

    It never extends a game that could later be edited or deleted.
    """
    for id in (id for id, origin in rulesets.origins().items() if origin == "bundled"):
        with suppress(RulesetError):
            base = rulesets.library.load(id)
            if takes_course(base.spec.map):
                base = TranslatableGame(base).in_language(document.get("language"))
                if can_extend(document, base.document):
                    return short_ruleset(document, id, base.document)
    return as_yaml(document)

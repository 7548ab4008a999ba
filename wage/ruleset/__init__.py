"""The ruleset language: its schema, its loader and its checks."""

from wage.ruleset.errors.problems import Problem, RulesetError
from wage.ruleset.loading.library import Library, UnknownRuleset, load_ruleset, parse_ruleset
from wage.ruleset.ruleset import Ruleset
from wage.ruleset.schema.spec import Spec

__all__ = [
    "Library",
    "Problem",
    "Ruleset",
    "RulesetError",
    "Spec",
    "UnknownRuleset",
    "load_ruleset",
    "parse_ruleset",
]

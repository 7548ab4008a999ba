"""The ruleset language, described from its own models: for editors, and for people."""

from wage.lab.language.reference import reference
from wage.ruleset.description.json_schema import json_schema

__all__ = ["json_schema", "reference"]

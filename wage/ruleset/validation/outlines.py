"""The former path of `wage.ruleset.schema.self_crossing`, for the one module that still imports it."""

from wage.ruleset.schema.self_crossing import is_tangled

__all__ = ["is_tangled"]

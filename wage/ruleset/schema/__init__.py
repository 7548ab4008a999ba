"""The pydantic models that a ruleset is made of."""

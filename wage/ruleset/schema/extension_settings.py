"""The model of one entry under a ruleset's `extensions`."""

from typing import Any

from wage.ruleset.schema.model import Model

NAME_KEY = "x-extension"
"""The key under which `Spec` adds the extension's name to its entry."""


class Settings(Model):
    """An extension's constants, which its own documentation lists. Write `{}` to leave them as they are."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if cls is not Settings or not isinstance(data, dict):
            return data
        if extension := context and context.extensions.get(data.get(NAME_KEY)):
            model = extension.settings_model
            return data if model is Settings else model.model_validate(data, context=context)
        return {}  # The missing extension is reported elsewhere.

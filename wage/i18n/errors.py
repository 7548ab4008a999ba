"""Exceptions whose message is shown to a reader."""


class TranslatableError(Exception):
    """`str(error)` is the message itself. For any other exception it is a plain English copy."""

    def __str__(self) -> str:
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else super().__str__()

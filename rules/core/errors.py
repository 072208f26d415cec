"""The error that refuses a request."""

from rules.core.text import Text, say


class RefusalError(Exception):
    """A request that cannot be met. Nothing has changed.

    `code` is stable, for programs; the catalogues word it under `error-<code>`, with dashes.
    """

    def __init__(self, code: str, /, **args: str | int | Text) -> None:
        super().__init__(code)
        self.code = code
        self.text = say(f"error-{code.replace('_', '-')}", **args)

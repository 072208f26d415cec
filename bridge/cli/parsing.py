"""Click types for non-programmers: paths with `~`, and usage errors in plain words."""

from pathlib import Path
from typing import Any

import click

from bridge.cli.terminal import tell
from rules.core.text import Text, say

USAGE_STATUS = 2


class HomePath(click.Path):
    """A path in which `~` is the home folder, even between quotes or on Windows."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(Path(value).expanduser(), param, ctx)
        except RuntimeError:
            self.fail(f"{value} names no user's home folder.", param, ctx)


class PlainUsageErrors(click.Command):
    """A command whose usage errors are one sentence, in the user's language."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            tell(_explain(error), err=True)
            ctx.exit(USAGE_STATUS)
        if extra:
            tell(say("cli-extra-words", words=" ".join(extra)), err=True)
            ctx.exit(USAGE_STATUS)
        return extra


def _explain(error: click.UsageError) -> Text:
    match error:
        case click.NoSuchOption(option_name=option):
            return say("cli-unknown-option", option=option)
        case (
            click.BadOptionUsage(option_name=option)
            | click.BadParameter(param=click.Parameter(opts=[option, *_]))
        ):
            return say("cli-bad-value", option=option)
        case _:
            raise error

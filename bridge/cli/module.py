"""`nocturne module`."""

from pathlib import Path

import click

from bridge.cli.terminal import refusals_in_words, tell
from bridge.web.packages import FILE_NAMES, package
from rules.core.errors import RefusalError
from rules.core.text import say


@click.command()
@click.argument("tabletop", type=click.Choice(list(FILE_NAMES)))
@click.option("--out", type=click.Path(path_type=Path), help="The file to write.")
def module(tabletop: str, out: Path | None) -> None:
    """Write the package that a tabletop installs."""
    out = out or Path(FILE_NAMES[tabletop])
    with refusals_in_words():
        content = package(tabletop)
        try:
            out.write_bytes(content)
        except OSError:
            raise RefusalError("cannot_write", file=str(out)) from None
    tell(say("cli-written", file=str(out)))

"""`nocturne sheet`."""

from pathlib import Path

import click
import msgspec

from bridge.cli.terminal import language, refusals_in_words
from bridge.exchange.document import Record, write_document
from bridge.exchange.reading.found import Findings, Found
from bridge.exchange.reading.lexicon import lexicon_of
from bridge.exchange.reading.reader import read
from bridge.games import GAMES
from bridge.protocol import limits
from bridge.protocol.exchange import Remark
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from rules.core.game import AnyGame, notation_of
from rules.core.names import plain
from rules.core.text import say


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--game", type=click.Choice(list(GAMES)), help="By default, the sheets tell.")
def sheet(file: str, game: str | None) -> None:
    """Read typed sheets or a spreadsheet of them (CSV, .xlsx, .ods), and print JSON.

    What is ambiguous, missing or not understood is told on standard error.
    """
    games = [GAMES[game]] if game else list(GAMES.values())
    with refusals_in_words(*(each.id for each in games)):
        findings = read(_content(file), [lexicon_of(each, each.settings_type()) for each in games])
    _tell_remarks(findings)
    records = (_record(findings.game, found) for found in findings.characters)
    click.echo(write_document(findings.game.id, records).encode("utf-8"), nl=False)


def _content(file: str) -> bytes:
    try:
        with click.open_file(file, "rb") as opened:
            content: bytes = opened.read(limits.FILE_BYTES + 1)
    except OSError:
        raise RefusalError("cannot_read", file=str(Path(file))) from None
    return content


def _record(game: AnyGame, found: Found) -> Record:
    """Skills are sorted, since a spreadsheet has its own order, and no score is made up."""
    values = msgspec.to_builtins(msgspec.convert(found.values, game.sheet_type))
    notation = notation_of(game)
    if listing := notation.listing:
        values[listing.field] = sorted(
            values[listing.field],
            key=lambda row: (plain(row[listing.name]), plain(row.get(listing.detail, ""))),
        )
    for score in set(notation.scores) - found.values.keys():
        del values[score]
    return Record(
        name=found.name,
        kind=found.kind,
        public_name=found.public_name,
        public_description=found.public_description,
        gm_notes=found.gm_notes,
        sheet=values,
    )


def _tell_remarks(findings: Findings) -> None:
    def tell(remark: Remark, name: str | None) -> None:
        text = remark.text
        if remark.line is not None:
            text = say("reading-at-line", line=str(remark.line), text=text)
        if name is not None:
            text = say("cli-remark", name=name, text=text)
        click.echo(translate(text, language(), findings.game.id), err=True)

    for remark in findings.remarks:
        tell(remark, None)
    for found in findings.characters:
        for remark in found.remarks:
            tell(remark, found.name)

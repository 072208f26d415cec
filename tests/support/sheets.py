"""Reading sheets as the command does: any game, with its default settings."""

from pathlib import Path

import msgspec

from bridge.exchange.reading.lexicon import lexicon_of
from bridge.exchange.reading.reader import read
from bridge.games import GAMES

SAMPLES = Path(__file__).parents[1] / "bridge/exchange/samples"
SCORES = "INT 4, SAV 4, FOR 4, RES 4, HAB 4, CHA 4, COU 4\n"
CLANS_SCORES = "PHY 8, MEN 8, PER 8, PRE 8\n"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def findings(content, **options):
    content = content.encode("utf-8") if isinstance(content, str) else content
    lexicons = [lexicon_of(game, game.settings_type()) for game in GAMES.values()]
    return read(content, lexicons, **options)


def only(content):
    (found,) = findings(content).characters
    return found


def characters(content):
    """Each name with its whole sheet."""
    found = findings(content)
    return [(c.name, msgspec.convert(c.values, found.game.sheet_type)) for c in found.characters]


def doubts(found):
    return [
        (each.line, each.text.key.removeprefix("reading-")) for each in found.remarks if each.doubt
    ]

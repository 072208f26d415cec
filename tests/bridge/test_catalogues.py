"""French and English say the same things, and everything that is said has its message."""

import re
from pathlib import Path

import msgspec
import pytest
from fluent.syntax import FluentParser, ast

from bridge.games import GAMES
from bridge.resources.files import catalogue, own_catalogue
from tests.support.evening import Evening
from tests.support.table import MemoryTable

ROOT = Path(__file__).parents[2]
FRENCH = sorted(
    path
    for part in ("bridge", "rules", "vtt-module/src")
    for path in ROOT.glob(f"{part}/**/fr*.ftl")
)


def messages(source):
    """Each message's variables."""
    body = FluentParser().parse(source).body
    assert not [each.content for each in body if isinstance(each, ast.Junk)]
    found = [each for each in body if isinstance(each, ast.Message)]
    ids = [each.id.name for each in found]
    assert not {id_ for id_ in ids if ids.count(id_) > 1}
    return {
        each.id.name: set(re.findall(r"\$(\w+)", source[each.span.start : each.span.end]))
        for each in found
    }


def texts(value):
    if isinstance(value, dict):
        if isinstance(value.get("key"), str) and value.keys() <= {"key", "args"}:
            yield value["key"], frozenset(value.get("args", ()))
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from texts(each)


@pytest.mark.parametrize("french", FRENCH, ids=lambda path: str(path.relative_to(ROOT)))
def test_both_languages_have_the_same_messages(french):
    english = french.with_stem(french.stem.replace("fr", "en"))
    fr, en = (messages(path.read_text(encoding="utf-8")) for path in (french, english))
    assert fr.keys() == en.keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_is_worded(game):
    sources = [*ROOT.glob("bridge/**/*.py"), *ROOT.glob("rules/core/*.py")]
    sources += ROOT.glob(f"rules/{game}/**/*.py")
    pattern = re.compile(r'(?:Refusal|Conflict)Error\(\s*"(\w+)"')
    codes = {code for path in sources for code in pattern.findall(path.read_text(encoding="utf-8"))}
    known = messages(own_catalogue("fr") + catalogue("fr", game))
    assert len(codes) > 50
    assert not {code for code in codes if f"error-{code.replace('_', '-')}" not in known}


@pytest.mark.parametrize("game", GAMES)
def test_all_that_an_evening_shows_is_worded(game):
    table = MemoryTable(game, demo=True)
    shown = []
    for _ in Evening(table, 0).play(300):
        shown.append(table.update())
        shown += [
            table.send("get_sheet", character=id_)
            for id_ in table.last.changed.characters[:1]
            if id_ in table.table.statuses
        ]
    used = set(texts(msgspec.to_builtins([shown, table.send("get_settings")])))
    assert len(used) > 150
    for language in ("fr", "en"):
        known = messages(catalogue(language, game))
        assert not {key for key, args in used if key not in known or not known[key] <= args}

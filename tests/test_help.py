"""The help's pages match from one language to the other, and are true to the games."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from bridge.games import GAMES
from bridge.protocol.cards import ActionCard
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable

ROOT = Path(__file__).parents[1]
HELP = ROOT / "docs/help"
READERS = {"gm", "player", "mouse", "touch", "builtin", "planarally", "foundry"}


def page(language, name):
    return (HELP / language / f"{name}.md").read_text(encoding="utf-8")


def words(key, text):
    return {word for each in re.findall(f"<!-- {key}: (.+) -->", text) for word in each.split()}


@pytest.mark.parametrize("name", sorted({each.stem for each in HELP.glob("*/*.md")}))
def test_both_languages_have_the_same_sections_for_the_same_readers(name):
    english, french = (
        re.findall(r"^## |<!--.*-->", page(each, name), re.MULTILINE) for each in ("en", "fr")
    )
    assert english == french
    assert words("for", page("en", name)) <= READERS


def test_no_page_has_a_link():
    """In a tabletop's page, a link to another file of the manual would lead nowhere."""
    pages = {each: each.read_text(encoding="utf-8") for each in HELP.glob("*/*.md")}
    assert [path for path, text in pages.items() if re.search(r"\][(\[:]|href=|src=", text)] == []


def labels(language):
    """Every one-line message and variant of the catalogues, with "…" for its placeholders."""
    for folder in ("bridge", "rules", "vtt-module/src"):
        for catalogue in (ROOT / folder).glob(f"**/locales/{language}*.ftl"):
            text = re.sub(r"\{ \$\w+ \}", "…", catalogue.read_text(encoding="utf-8"))
            found = re.findall(r"^(?:[\w-]+ =| +\*?\[\w+\]) (.+)$", text, re.MULTILINE)
            yield from (each.removesuffix(" (…)") for each in found)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_whatever_is_in_bold_is_a_label_of_the_screens(language):
    guides = [each.stem for each in (HELP / language).iterdir() if each.stem not in GAMES]
    text = " ".join(word for name in guides for word in page(language, name).split())
    bold = set(re.findall(r"\*\*(.+?)\*\*", text))
    assert bold - set(labels(language)) == {"⋯"}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_gives_every_setting_with_its_default(game, language):
    table = MemoryTable(game)
    values = table.send("get_house_values", by=table.seat("Camille")).values
    written = dict(re.findall(r'<var title="(\w+)">([^<]*)</var>', page(language, game)))
    assert written == {id_: translate(text, language, game) for id_, text in values.items()}


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_arithmetic_leads_to_a_rule(game):
    table, rng = MemoryTable(game, demo=True), random.Random(0)
    people = [id_ for id_, each in table.table.state.characters.items() if each.in_play]
    start, found = table.table, set()
    for actor in people:
        for offer in table.send("get_sheet", character=actor).form.offers:
            for targets in ([], [rng.choice(people)]):
                table.table = start
                with suppress(RefusalError):
                    attempt = {"action": offer.action, "options": offer.preset, "targets": targets}
                    card = table.card(table.send("act", actor=actor, **attempt))
                    assert isinstance(card, ActionCard)
                    parts = (card, *card.results)
                    found |= {(line.id, card.action) for part in parts for line in part.lines}
    explained = words("explains", page("en", game))
    assert len(found) > 8
    assert {each for each in found if explained.isdisjoint(each)} == set()

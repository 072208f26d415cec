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

HELP = Path(__file__).parents[1] / "docs/help"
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

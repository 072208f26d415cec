import re

import pytest

from bridge.games import GAMES
from tests.browser.first_load import bytes_of_visits

SCRIPTS = """() => performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js")).map(({ name }) => name)"""
IS_DEFINED = "(name) => Boolean(customElements.get(name))"


@pytest.mark.parametrize("game", GAMES)
async def test_a_players_first_load_is_small_and_the_next_far_smaller(new_table, game):
    first, second = await bytes_of_visits(await new_table(game, demo=True), 2)
    assert 50_000 < first <= 150_000
    assert 0 < second < first / 5


async def test_a_player_keeps_the_scripts_and_is_spared_the_gms_and_the_other_language(demo):
    player = await demo.player("Simone Vasseur")
    scripts = await player.evaluate(SCRIPTS)
    assert {re.search(r"(\w+)-\w+\.js", each)[1] for each in scripts} == {"main", "chunk", "fr"}
    for name in ("nb-seats", "nb-settings", "nb-forecast", "nb-lobby", "nb-map-form"):
        assert not await player.evaluate(IS_DEFINED, name)
    for script in scripts:
        assert "immutable" in (await player.request.get(script)).headers["cache-control"]
    for url in (player.url, scripts[0].replace(".js", "-gone.js")):
        assert (await player.request.get(url)).headers["cache-control"] == "no-cache"

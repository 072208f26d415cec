"""A crosshair belongs to one token, and a tap on a token's body is never an attack."""

from playwright.async_api import expect

from tests.browser.board import centre, crosshair, disc


async def test_a_tap_beside_a_tokens_centre_attacks_nobody(empty):
    await empty.create("Anna", at=(8.5, 7.5))
    await empty.create("Boris", at=(8.5, 9.5))
    crowd = {f"Badaud {x}{y}": (11.5 + x, 7.5 + y) for x in range(3) for y in range(3)}
    for name, place in crowd.items():
        await empty.create(name, "npc", at=place)
    logged = len(empty.view.log)
    player = await empty.player("Anna", phone=True)
    await disc(player, "Anna").tap()
    await expect(crosshair(player, "Badaud 00")).to_be_visible()
    await disc(player, "Boris").tap()
    await expect(crosshair(player, "Boris")).to_have_count(0)

    for name, (right, down) in zip(crowd, [(8, 8), (-6, -6), (8, 0)] * 3, strict=True):
        x, y = await centre(disc(player, name))
        await player.touchscreen.tap(x + right, y + down)
        await expect(crosshair(player, name)).to_contain_class("lit")
    # Any sooner, it would be the second half of a double tap.
    await player.wait_for_timeout(500)
    await crosshair(player, "Badaud 22").tap()
    await expect(player.locator("nb-latest-card")).to_contain_text("Badaud 22")
    assert len((await empty.catch_up()).log) == logged + 1

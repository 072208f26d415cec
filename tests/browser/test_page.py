"""The bridge's page: links, tabs, languages, and looking through a player's eyes."""

from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import bar, token

SIMONE, WEISS, VOGEL = "Simone Vasseur", "Soldat Weiss", "Herr Vogel"


def seat(page):
    return page.locator("nb-room .subtitle")


async def test_a_link_is_remembered_by_its_tab_and_kept_out_of_sight(demo, bridge):
    gm = await demo.gm()
    player = await gm.context.new_page()
    await player.goto(await demo.invite(SIMONE, name="Camille"))
    await expect(seat(player)).to_contain_text("Camille")
    for page, name in ((gm, "MJ"), (player, "Camille")):
        assert page.url == bridge.address
        await page.reload()
        await expect(seat(page)).to_have_text(f"Soleil Nocturne · {name}")
    await expect(gm).to_have_title("Le maquis – Nocturne Bridge")

    mistyped = await gm.context.new_page()
    await mistyped.goto(f"{bridge.address}#{'x' * 22}")
    await expect(mistyped.get_by_role("alert")).to_contain_text("n’est pas valable")
    bookmark = await gm.context.new_page()
    await bookmark.goto(bridge.address)
    await expect(seat(bookmark)).to_contain_text("MJ")
    await bookmark.goto(await demo.invite(name="Dominique"))
    await expect(seat(bookmark)).to_contain_text("Dominique")
    assert bookmark.url == bridge.address
    await bookmark.get_by_role("button", name="Revenir à la vue du MJ").click()
    await expect(seat(bookmark)).to_contain_text("MJ")

    await bookmark.get_by_role("button", name="Menu", exact=True).click()
    await bookmark.get_by_role("button", name="English").click()
    await expect(bookmark.get_by_role("button", name="Zoom in")).to_be_visible()
    await bookmark.reload()
    await expect(bookmark.locator("html")).to_have_attribute("lang", "en")
    bookmark.once("dialog", lambda dialog: dialog.accept())
    await bookmark.get_by_role("button", name="Menu", exact=True).click()
    await bookmark.get_by_role("button", name="Forget my link").click()
    await bookmark.reload()
    await expect(bookmark.locator("nb-link-prompt")).to_be_visible()
    assert "#" not in await bookmark.evaluate("JSON.stringify([localStorage, sessionStorage])")


async def test_without_a_good_link_the_page_says_why_and_asks_for_one(demo, bridge, visitors):
    # Portraits may still be loading when the link is revoked.
    visitors.tolerate(r"status of 401 .*/images/")
    link = await demo.invite(SIMONE)
    page = await visitors.open(link[:-3])
    await expect(page.get_by_role("alert")).to_contain_text("Ce lien est incomplet")
    assert page.url == bridge.address
    assert await violations(page) == []
    for _ in range(2):
        await page.locator("nb-link-prompt input").fill(link)
        await page.keyboard.press("Enter")
        await expect(token(page, SIMONE)).to_be_visible()

        (camille,) = demo.view.seats
        await demo.send("revoke", seat=camille.id)
        await expect(page.get_by_role("alert")).to_contain_text("a révoqué ce lien")
        await expect(page.locator("nb-board")).to_have_count(0)
        link = (await demo.send("invite", seat=camille.id)).link


async def test_a_gm_sees_what_a_player_sees_and_comes_back(demo):
    await demo.invite(SIMONE, name="Camille")
    gm = await demo.gm()
    await gm.get_by_role("tab", name="Table").click()
    await gm.locator("nb-seats").get_by_role("button", name="Voir").click()
    await expect(gm.locator("nb-room .notice")).to_contain_text("comme Camille")
    await expect(bar(gm, WEISS, "band")).to_be_visible()
    await expect(token(gm, VOGEL)).to_have_count(0)
    assert await violations(gm) == []
    await gm.get_by_role("button", name="Revenir à la vue du MJ").click()
    await expect(bar(gm, VOGEL, "life")).to_be_visible()

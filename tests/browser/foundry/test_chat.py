"""Outcomes as chat messages: their dice, their audience, and their text."""

from playwright.async_api import expect

from tests.browser.foundry import world as foundry
from tests.browser.foundry.cast import DOCTOR, HERO
from tests.browser.foundry.world import BRUNO, CAMILLE

LAST = """() => {
    const { whisper, blind, rolls, content, speaker } = game.messages.contents.at(-1);
    const results = rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results));
    const faces = results.map(({ result }) => result);
    return { whisper, blind, content, alias: speaker.alias, faces };
}"""


async def test_cards_carry_their_dice_and_respect_the_message_mode(world, table):
    gm = world.gm
    await world.give(HERO, CAMILLE)
    player, other = await world.join(CAMILLE), await world.join(BRUNO)
    sheet = await foundry.open_sheet(player, HERO)
    button = sheet.locator("button.roll").first

    async def roll(mode, count):
        await foundry.set_mode(player, mode)
        await button.click()
        await expect(foundry.messages(gm).locator("nb-card")).to_have_count(count)
        await expect(foundry.messages(player).locator("nb-card")).to_have_count(count)
        return (await table.catch_up()).log[-1], await gm.evaluate(LAST)

    # The GM's browser writes the message, and its own mode must not colour it.
    await foundry.set_mode(gm, "blind")
    card, message = await roll("public", 1)
    faces = [die.face for line in card.lines for die in line.dice]
    assert faces
    assert (message["faces"], message["whisper"], message["alias"]) == (faces, [], HERO)

    for count, mode, secrecy in (
        (2, "gm", "private"),
        (3, "self", "private"),
        (4, "blind", "blind"),
    ):
        card, _ = await roll(mode, count)
        assert card.secrecy == secrecy
        assert card.id not in world.documents(), "Foundry would tell everyone that it was made"
        await expect(foundry.messages(gm).last.locator(".verdict")).to_have_count(1)
        verdicts = foundry.messages(player).last.locator(".verdict")
        await expect(verdicts).to_have_count(0 if mode == "blind" else 1)
    await expect(foundry.messages(other)).to_have_count(1)

    await foundry.messages(gm).last.get_by_role("button", name="Révéler").click()
    await expect(foundry.messages(other).locator(".verdict")).to_have_count(2)
    await expect(foundry.messages(player).last.locator(".verdict")).to_have_count(1)
    assert (await other.evaluate(LAST))["faces"] == [d.face for e in card.lines for d in e.dice]
    await expect(foundry.messages(gm)).to_have_count(4)

    # A roll that the rules keep blind is not opened to its player by a laxer mode.
    await foundry.set_mode(player, "gm")
    await sheet.get_by_role("button", name="Autres actions").click()
    await sheet.locator("button[data-action=reaction]").click()
    await expect(foundry.messages(gm)).to_have_count(5)
    assert (await table.catch_up()).log[-1].secrecy == "blind"

    # A gift is no roll, and its recipient must hear of it.
    await table.edit(HERO, possessions_carried="Clé")
    await sheet.locator("[data-give]").click()
    give = player.locator("nb-give dialog")
    await give.get_by_role("button", name="Clé").click()
    await give.locator("[name=recipient]").select_option(label=DOCTOR)
    await give.locator("[data-confirm]").click()
    await expect(foundry.messages(other).last).to_contain_text("Clé")

    # What a hidden NPC does alone is in the GM's chat only, like a note for the GM.
    lurker = await table.create("Le Corbeau", "npc")
    unseen = await table.send("roll", expression="1d6", actor=lurker)
    await table.send("post_note", text="Le traître est Paul", to=[])
    await expect(foundry.messages(gm)).to_have_count(8)
    await expect(foundry.messages(gm).last).to_contain_text("Le traître est Paul")
    assert not [each for each in (unseen.entry, "Corbeau", "Paul") if each in world.documents()]

    # The chat goes back further than the log that a browser is sent.
    for minute in range(60):
        await table.send("set_clock", date=f"1941-06-01T08:{minute:02}:00")
    assert (await table.send("get_log")).more
    await other.reload()
    await expect(foundry.messages(other).locator(".verdict")).to_have_count(3)
    await gm.close()
    await other.reload()
    await expect(foundry.messages(other).first.locator("nb-foundry-card > p")).to_contain_text(HERO)
    await expect(foundry.messages(other).first.locator("nb-foundry-card > p")).to_be_visible()


async def test_a_name_stays_text_and_a_player_cannot_pass_off_a_card(world, table):
    gm, name = world.gm, "<img src=x onerror=window.ran=1> [[1d6]] @UUID[a]"
    await table.send("edit_character", character=table.id(DOCTOR), name=name)
    receipt = await table.send("roll", expression="2d6+1d4", actor=table.id(name))
    await expect(foundry.messages(gm).locator("nb-card")).to_contain_text(name)
    content = (await gm.evaluate(LAST))["content"]
    assert not any(each in content for each in ("<img", "[[", "@UUID["))
    assert await gm.evaluate("game.messages.contents[0].rolls.map((r) => r.formula)") == [
        "2d6",
        "1d4",
    ]
    assert await gm.evaluate("window.ran") is None

    player = await world.join(CAMILLE)
    forged = {"content": "Encore", "flags": {"nocturne-bridge": {"entry": receipt.entry}}}
    await player.evaluate("(data) => void ChatMessage.create(data)", forged)
    await expect(foundry.messages(gm)).to_have_count(2)
    await expect(foundry.messages(gm).locator("nb-foundry-card")).to_have_count(1)

"""Actors and characters, ownership and seats, linked tokens and copies."""

import io
import re

from PIL import Image
from playwright.async_api import expect

from bridge.protocol import PROTOCOL_VERSION
from tests.browser.contract.checks import eventually
from tests.browser.foundry import world as foundry
from tests.browser.foundry.cast import DOCTOR, GUARD, GUARD_LIFE, HERO, HERO_LIFE, SURE_HIT
from tests.browser.foundry.world import BRUNO, CAMILLE, CELLAR, GM

# What a player could type in their console: a line of their own, then any letters on it.
FORGE = """async ([gm, protocol, claims, message]) => {
    const name = "nocturne-bridge.relay", handle = CONFIG.queries[name], letters = [], texts = {};
    CONFIG.queries[name] = (piece, context) => {
        texts[piece.id] = (texts[piece.id] ?? "") + piece.text;
        if (piece.last) letters.push(JSON.parse(texts[piece.id]));
        return handle(piece, context);
    };
    const send = (letter) => {
        const text = JSON.stringify({ line: "mine", ...claims, ...letter });
        const piece = { id: "mine", text, last: true, ...claims };
        return game.users.get(gm).query(name, piece, { timeout: 30000 });
    };
    const next = async (test) => {
        for (let tries = 0; tries < 1000; tries++) {
            const found = letters.find((each) => each.line === "mine" && test(each));
            if (found) return found;
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        throw new Error(`The relay wrote only ${JSON.stringify(letters)}`);
    };
    await send({ kind: "call" });
    const { relay } = await next(({ kind }) => kind === "offer");
    await send({ kind: "open", relay, language: "fr", protocol });
    const welcome = await next(({ message }) => message?.type === "welcome");
    await send({ kind: "send", message });
    const reply = await next((letter) => letter.message?.id === message.id);
    return [welcome.message.name, reply.message.type];
}"""


async def names(table):
    return sorted(each.name for each in (await table.catch_up()).characters if not each.archived)


async def test_seats_follow_ownership_and_nothing_that_a_player_writes(world, table):
    gm, player = world.gm, await world.join(CAMILLE)
    await world.give(HERO, CAMILLE)
    await world.give(DOCTOR, CAMILLE, level=2)
    await eventually(lambda: world.seat_characters("Camille"), [HERO])

    sheet = await foundry.open_sheet(player, HERO)
    await sheet.locator("button.roll").first.click()
    await expect(foundry.messages(gm)).to_have_count(1)
    assert (await table.catch_up()).log[-1].author == "Camille"
    picture = io.BytesIO()
    Image.new("RGB", (64, 64), "teal").save(picture, "PNG")
    upload = {"name": "odile.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    await sheet.get_by_role("button", name="Changer le portrait").click()
    await sheet.locator("input[type=file]").first.set_input_files(upload)
    await expect(sheet.locator("img.portrait").first).to_have_js_property("naturalWidth", 64)
    await foundry.close_window(player)
    sheet = await foundry.open_sheet(player, DOCTOR)
    await expect(sheet.locator(".empty")).to_be_visible()
    await expect(sheet.locator("button")).to_have_count(0)

    claims = {"user": GM, "userId": GM, "as_seat": None}
    roll = {"type": "act", "id": "1", "actor": table.id(DOCTOR), "action": "reaction"}
    answers = await player.evaluate(FORGE, [GM, PROTOCOL_VERSION, claims, roll])
    assert answers == ["Camille", "error"]
    nameless = "CONFIG.queries['nocturne-bridge.relay']({ line: 'a', kind: 'call' }, {})"
    assert "who sent" in await gm.evaluate(f"{nameless}.catch(String)")

    await table.create("Le Corbeau", "npc")
    await world.add_npc("Le Corbeau")
    token = await world.place(HERO, 7, 2)
    await foundry.expect_bar(player, token, (HERO_LIFE, HERO_LIFE))
    await world.update(token, {"actorId": await world.actor("Le Corbeau")}, player)
    await foundry.expect_value(player, f"fromUuidSync('{token}').actorId", None)
    assert (await world.character_of(token)).name == HERO

    await world.give(HERO, CAMILLE, level=0)
    await world.give(DOCTOR, CAMILLE)
    await expect(sheet.locator("button.roll").first).to_be_visible()
    assert await world.seat_characters("Camille") == [DOCTOR]
    await world.delete(f"User.{BRUNO}")

    async def seats():
        return sorted(each.name for each in (await table.catch_up()).seats)

    await eventually(seats, ["Camille", "Foundry VTT"])


async def test_actors_and_characters_stay_paired(world, table):
    gm = world.gm
    await world.actor(DOCTOR)
    assert GUARD not in world.documents()

    await gm.evaluate("void Actor.create({ name: 'Anne', type: 'pc' })")
    anne = f"Actor.{await world.actor('Anne')}"
    await world.update(anne, {"name": "Anne Roux"})
    await eventually(lambda: names(table), ["Anne Roux", DOCTOR, HERO, GUARD])
    await table.send("edit_character", character=table.id("Anne Roux"), name="Anna")
    await foundry.expect_value(gm, f"fromUuidSync('{anne}').name", "Anna")
    await world.delete(anne)
    await eventually(lambda: names(table), [DOCTOR, HERO, GUARD])
    await table.send("edit_character", character=table.id("Anna"), archived=False)
    await world.actor("Anna")

    source = {"duplicateSource": f"Actor.{await world.actor(HERO)}"}
    twin = {"name": "Jumelle", "type": "pc", "_stats": source}
    await gm.evaluate("(data) => void Actor.create(data)", twin)
    await world.actor("Jumelle")
    assert (await table.gauges("Jumelle"))["life"] == HERO_LIFE

    await gm.evaluate("void Actor.create({ name: 'Milicien', type: 'npc' })")
    sheet = await foundry.open_sheet(gm, "Milicien")
    await sheet.locator("select").select_option(index=1)
    await sheet.get_by_role("button").dblclick()
    await expect(sheet.locator("nb-sheet")).to_contain_text("Milicien")
    assert await names(table) == ["Anna", "Jumelle", DOCTOR, "Milicien", HERO, GUARD]
    assert table.character("Milicien").kind == "template"


async def test_a_true_name_is_in_the_gms_list_and_nowhere_in_the_world(world, table):
    gm, spy = world.gm, await table.create("Le Corbeau", "npc")
    await world.add_npc("Le Corbeau")
    await world.add_npc(GUARD)
    await expect(gm.locator("#actors li")).to_contain_text(["PNJ 1 Le Corbeau", f"PNJ 2 {GUARD}"])
    linked = await world.place("Le Corbeau", 7, 2, hidden=True)
    copy = await world.place(GUARD, 9, 2, hidden=True)
    guard = await world.character_of(copy)
    await table.send("edit_character", character=spy, public_name="Le facteur")
    await table.send("edit_character", character=guard.id, public_name="Un passant")
    for token, name in ((linked, "Le facteur"), (copy, "Un passant")):
        await foundry.expect_value(gm, f"fromUuidSync('{token}').name", name)
        await world.update(token, {"hidden": False})
        await foundry.expect_value(
            gm, f"fromUuidSync('{token}').actor._source.system.primary?.max", 4
        )
    await table.send("start_fight", fighters=[{"character": each} for each in (spy, guard.id)])
    await table.send("act", actor=spy, targets=[guard.id], **SURE_HIT)
    await expect(gm.locator(".combatant").filter(has_text="Le facteur")).not_to_have_count(0)
    await expect(foundry.messages(gm)).to_contain_text("Le Corbeau")
    assert not [each for each in ("Corbeau", GUARD) if each in world.documents()]

    # A name that is told, and then taken back.
    await table.send("edit_character", character=spy, public_name="")
    await table.send("roll", expression="1d6", actor=spy)
    stored = f"JSON.stringify([game.messages.contents[1]?._source, fromUuidSync('{linked}').name])"
    await foundry.expect_value(gm, f"{stored}.split('Le Corbeau').length - 1", 3)
    await table.send("edit_character", character=spy, public_name="Le laitier")
    await foundry.expect_value(gm, f"{stored}.includes('Le Corbeau')", False)


async def test_linked_tokens_share_a_character_and_each_other_token_is_a_copy(world, table):
    gm = world.gm
    await world.give(HERO, CAMILLE)
    player = await world.join(CAMILLE)
    await world.add_npc(GUARD)
    model = table.character(GUARD)
    hero, double = await world.place(HERO, 7, 2), await world.place(HERO, 7, 4, hidden=True)
    first, second = await world.place(GUARD, 9, 2), await world.place(GUARD, 9, 4)
    waiting = await world.place(GUARD, 9, 2, scene=CELLAR)
    copies = [await world.character_of(each) for each in (first, second, waiting)]
    assert len({each.id for each in copies} | {model.id}) == 4
    assert [each.hidden for each in copies] == [False, False, True]
    await expect(foundry.shape(player, second)).to_have_text(copies[1].name)

    # A typed value, then a typed change; players keep the band, and the original is untouched.
    await foundry.type_in_bar(gm, first, "40")
    await foundry.expect_bar(gm, first, (40, GUARD_LIFE))
    await foundry.type_in_bar(gm, first, "-11")
    await foundry.expect_bar(gm, first, (29, GUARD_LIFE))
    await foundry.expect_bar(player, first, (2, 4))
    await foundry.expect_bar(gm, second, (GUARD_LIFE, GUARD_LIFE))
    assert model in (await table.catch_up()).characters

    # Backspace in our field is not Foundry's "delete the selected token".
    field = (await foundry.open_hud(gm, second)).locator("nb-gauge input").first
    await field.press("Backspace")
    await field.fill("0")
    await field.press("Enter")
    icons = foundry.shape(player, second).locator("img")
    await expect(icons.and_(player.get_by_alt_text("Hors de combat"))).to_be_visible()
    condition = (await world.character_of(second)).conditions[0]
    icon = icons.and_(player.locator(f"[src$='/soleil_nocturne/{condition}.svg']"))
    await expect(icon).to_have_js_property("naturalWidth", 256)
    await table.send("undo", entry=table.view.log[-1].id)
    await expect(icons).to_have_count(0)

    # Neither a player's bar edit, which this table forbids, nor a write to the actor holds.
    await foundry.type_in_bar(player, hero, "99")
    await expect(foundry.toast(player)).to_be_visible()
    actor = f"Actor.{await world.actor(HERO)}"
    await world.update(actor, {"system.primary.value": 99}, player)
    stored = f"fromUuidSync('{actor}')._source.system.primary.value"
    await foundry.expect_value(player, stored, HERO_LIFE)

    await table.send("set_gauge", character=table.id(HERO), gauge="life", value=6)
    await foundry.expect_bar(gm, double, (6, HERO_LIFE))
    assert len(await foundry.bars(player, hero)) == 2
    await world.update(double, {"actorLink": False})
    await foundry.expect_bar(gm, double, (HERO_LIFE, HERO_LIFE))
    await foundry.expect_bar(player, hero, (6, HERO_LIFE))

    await gm.evaluate("(id) => void game.scenes.get(id).activate()", CELLAR)
    await foundry.expect_bar(player, waiting, (4, 4))

    async def left_behind_is_hidden():
        return (await world.character_of(first)).hidden

    await eventually(left_behind_is_hidden, True)


async def test_attacks_reach_each_target_once_and_undo_gives_back_what_they_took(world, table):
    gm = world.gm
    await world.give(HERO, CAMILLE)
    player = await world.join(CAMILLE)
    await world.add_npc(GUARD)
    hero = await world.place(HERO, 7, 2)
    guards = [await world.place(GUARD, 9, row) for row in (1, 3)]
    copies = [await world.character_of(each) for each in guards]
    await foundry.expect_bar(player, guards[1], (4, 4))

    async def struck(count):
        for page in (gm, player):
            await expect(foundry.messages(page)).to_have_count(count)
        card = (await table.catch_up()).log[-1]
        return [result.target.id for result in card.results]

    await foundry.target(player, *guards)
    await (await foundry.open_hud(player, hero)).locator("button.nocturne").dblclick()
    assert await struck(1) == [each.id for each in copies]
    thrown = "game.messages.contents[0].rolls.map(({ dice }) => dice[0].faces)"
    attack_die = next(die for line in table.view.log[-1].acts[0].lines for die in line.dice)
    assert (await player.evaluate(thrown)).count(attack_die.sides) >= len(copies)
    await foundry.set_mode(player, "gm")
    sheet = await foundry.open_sheet(player, HERO)
    await sheet.locator("button[data-action=attack]").first.click()
    await expect(sheet.locator("[data-queued]")).to_contain_text(copies[1].name)
    await sheet.locator("[data-confirm]").dblclick()
    assert await struck(2) == [each.id for each in copies]
    assert table.view.log[-1].secrecy == "private"

    # The other way round: aim first, then target with the keyboard.
    await foundry.close_window(player)
    await foundry.target(player, *guards)
    await player.locator("nb-actions [data-aim]").click()
    await foundry.target(player, *guards[::-1])
    await expect(player.locator("nb-actions [data-queued]")).to_have_text(
        re.compile(f"{copies[0].name}$")
    )
    await player.locator("nb-actions [data-cancel]").click()

    await table.edit(copies[1].name, strength=30)
    await table.send("set_gauge", character=table.id(HERO), gauge="life", value=2)
    await table.send("act", actor=copies[1].id, targets=[table.id(HERO)], **SURE_HIT)
    assert (await table.gauges(HERO))["life"] <= 0
    await struck(3)
    await expect(foundry.messages(player).get_by_role("button", name="Annuler")).to_have_count(0)
    await foundry.messages(gm).last.get_by_role("button", name="Annuler").click()
    await foundry.expect_bar(player, hero, (2, HERO_LIFE))
    await expect(foundry.messages(player).last.locator("article.undone")).to_be_visible()

"""Preparing a scene during play and showing it; pointing at the board."""

from PIL import Image
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import spot, token

SIMONE, WEISS, VOGEL = "Simone Vasseur", "Soldat Weiss", "Herr Vogel"


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


async def test_a_second_scene_is_prepared_during_play_and_shown_in_one_click(demo, tmp_path):
    gm = await demo.gm()
    player = await (await demo.visitors.context()).new_page()
    heard = []
    player.on("websocket", lambda socket: socket.on("framereceived", lambda it: heard.extend([it])))
    await player.goto(await demo.invite(SIMONE))
    await expect(token(player, WEISS)).to_be_visible()
    board, weiss = gm.locator("nb-board"), demo.token(WEISS)

    await button(board, "Scènes").click()
    await board.locator("nb-scene-list .more").click()
    await gm.get_by_label("Nom de la scène").fill("Le pont")
    await gm.get_by_label("Nouvelle scène").fill("Gare <b>")
    assert await violations(gm) == []
    await gm.keyboard.press("Enter")
    await expect(board).to_contain_text("En préparation")
    Image.new("RGB", (600, 300), "olive").save(picture := tmp_path / "gare.png")
    await gm.locator("nb-map-form input[type=file]").set_input_files(picture)
    await expect(gm.locator(".ground img")).to_have_js_property("naturalWidth", 600)
    await button(board, "Carte").click()
    await demo.create("Cheminot", "npc")
    await button(board, "Ajouter des pions").click()
    await board.get_by_label("Tout le monde").check()
    await board.get_by_label("Tout le monde").uncheck()
    await board.get_by_label("Cheminot").check()
    await button(board, "Poser le pion").click()
    await gm.mouse.click(*await spot(gm, 4.2, 3.7))
    await expect(token(gm, "Cheminot")).to_have_css("--x", "4.5")
    await expect(gm.locator(".token .name")).to_have_text(["Cheminot"])
    assert await violations(gm) == []

    await button(board, "Le pont").click()
    await expect(token(gm, WEISS)).to_be_visible()
    await demo.send("roll", expression="1d6")
    await expect(player.locator("nb-log article")).to_have_count(1)
    yard = demo.view.board.scenes[1]
    for secret in (yard.id, "Gare", yard.map.image, "Cheminot"):
        assert secret not in "".join(heard)

    await gm.get_by_role("tab", name="Combat").click()
    forecast = gm.locator("nb-forecast")
    foes = forecast.get_by_role("group").filter(has=gm.locator("[name=second][aria-pressed=true]"))
    foes = foes.and_(gm.locator(".line"))
    await forecast.get_by_text("Prévoir un combat").click()
    await expect(foes.filter(has_text=VOGEL)).to_have_count(1)
    await button(board, "Gare <b>").click()
    await expect(foes).to_contain_text(["Cheminot"])
    await expect(foes).to_have_count(1)

    await button(board, "Montrer « Gare <b> » aux joueurs").click()
    await expect(player.locator(".ground img")).to_have_count(2)
    for page in (gm, player):
        await expect(page.locator(".token")).to_have_count(5)
        await expect(token(page, SIMONE)).to_be_in_viewport()
    await expect(player.locator("nb-board .title")).to_have_text("Gare <b>")
    assert yard.id in "".join(heard)
    assert yard.map.image not in "".join(heard)

    await button(forecast, "Lancer la prévision").click()
    await expect(forecast.get_by_role("region", name="Prévision")).to_be_visible()

    await button(board, "Scènes").click()
    await button(board, "Montrer « Le pont » aux joueurs").click()
    await expect(token(player, WEISS)).to_have_css("--x", f"{weiss.x:g}")
    await expect(token(player, "Cheminot")).to_have_count(0)
    await expect(forecast.get_by_role("region", name="Prévision")).to_have_count(0)
    await expect(foes.filter(has_text=VOGEL)).to_have_count(1)
    await expect(foes.filter(has_text="Cheminot")).to_have_count(0)

    await button(board, "Scènes").click()
    await board.locator("nb-scene-list .more").last.click()
    await button(board, "Archiver « Gare <b> »").click()
    await expect(board.get_by_role("navigation")).to_have_count(0)
    await board.get_by_text("Scènes archivées (1)").click()
    await button(board, "Ressortir « Gare <b> »").click()
    await expect(board.get_by_role("navigation").get_by_role("listitem")).to_have_count(2)


async def test_a_ping_reaches_everyone_and_the_gms_brings_their_view(demo):
    gm, player = await demo.gm(), await demo.player(SIMONE)
    logged = len(demo.view.log)
    await player.mouse.move(*await spot(player, 3, 3))
    await player.mouse.down()
    await expect(gm.locator("nb-surface .ping")).to_contain_text("Camille")
    await player.mouse.up()

    await gm.get_by_role("button", name="Signaler un endroit").click()
    await gm.get_by_label("Y amener la vue de tous").check()
    await gm.mouse.click(*await spot(gm, 20, 6))
    await expect(player.locator("nb-surface .ping", has_text="MJ")).to_be_attached()
    window = await player.locator("nb-surface").bounding_box()
    assert abs((await spot(player, 20, 6))[0] - window["x"] - window["width"] / 2) < 3
    assert len((await demo.catch_up()).log) == logged


async def test_what_is_begun_on_a_prepared_scene_never_reaches_the_live_one(demo):
    cellar = (await demo.send("create_scene", name="Cave")).created[0]
    spy = await demo.create("Taupe", "npc")
    gm = await demo.gm()
    board, hint = gm.locator("nb-board"), gm.locator("nb-tool-hint")
    await button(board, "Cave").click()
    await gm.reload()
    await expect(board).to_contain_text("En préparation")

    await gm.get_by_role("tab", name="Personnages").click()
    row = gm.locator("nb-roster-row", has_text="Taupe")
    await row.locator(".more").click()
    await button(row, "Montrer aux joueurs").click()
    await expect(hint).to_be_visible()
    await button(board, "Première scène").click()
    await expect(hint).to_have_count(0)
    await gm.mouse.click(*await spot(gm, 10, 4))

    await button(board, "Cave").click()
    await button(row, "Montrer aux joueurs").click()
    await gm.mouse.click(*await spot(gm, 4, 4))
    await expect(token(gm, "Taupe")).to_be_visible()
    await button(board, "Première scène").click()
    await gm.get_by_text("Cave (1)").click()
    await row.locator(".more").click()
    async with gm.expect_event("dialog") as asked:
        gm.once("dialog", lambda dialog: dialog.dismiss())
        await button(row, "Montrer aux joueurs").click()
    assert "« Cave »" in (await asked.value).message.replace("\xa0", " ")
    view = await demo.catch_up()
    assert [each.scene for each in view.tokens if each.character == spy] == [cellar]
    assert demo.character("Taupe").hidden


async def test_fifty_scenes_and_their_npcs_stay_within_reach(demo):
    for number in range(1, 50):
        [scene] = (await demo.send("create_scene", name=f"Hôtel, étage {number}")).created
        spy = await demo.create(f"Sœur {number}", "npc")
        await demo.send("place_token", scene=scene, character=spy, x=3.5, y=3.5)
    await demo.send("start_fight")
    gm, player = await demo.gm(), await demo.player(SIMONE, phone=True)
    board, strip = gm.locator("nb-board"), gm.locator("nb-scene-bar")
    place = await strip.locator("nb-show-scene").bounding_box()

    await button(board, "Scènes").click()
    await gm.keyboard.type("hotel 37")
    await button(board, "Ouvrir « Hôtel, étage 37 »").click()
    for name in ("Première scène", "Hôtel, étage 37"):
        await expect(button(strip, name)).to_be_in_viewport(ratio=0.9)
    assert await strip.locator("nb-show-scene").bounding_box() == place
    await button(board, "Arrivée").click()
    await gm.mouse.click(*await spot(gm, 18.2, 6.7))

    await gm.get_by_role("tab", name="Personnages").click()
    rows = gm.locator("[data-group=npcs] nb-roster-row")
    await expect(rows).to_have_count(7)
    await expect(rows.first).to_contain_text("Sœur 37")
    await gm.get_by_label("Chercher un personnage").fill("soeur 12")
    await expect(rows).to_contain_text(["Sœur 12"])
    assert await violations(gm) == []

    await button(strip, "Montrer « Hôtel, étage 37 » aux joueurs").click()
    await button(strip, "Il est terminé").click()
    await expect(token(player, "Madeleine Aubry")).to_have_css("--x", "18.5")
    assert (await demo.catch_up()).fight is None
    await gm.keyboard.press("Control+z")
    await expect(token(player, WEISS)).to_be_attached()
    await expect(player.locator("nb-turn-bar")).to_contain_text("1")
    assert (await demo.catch_up()).fight

"""Bringing sheets in, taking them and the log away, and forecasting a fight."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.support.process import ROOT
from tests.support.sheets import SCORES

SAMPLES = ROOT / "tests/bridge/exchange/samples"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def open_import(page):
    await page.locator("#tab-characters").click()
    await button(page, "Importer").click()
    return page.get_by_role("dialog")


async def downloaded(page):
    async with page.expect_download() as waiting:
        await button(page, "Télécharger").click()
    download = await waiting.value
    return download.suggested_filename, (await download.path()).read_text(encoding="utf-8")


async def test_a_gm_loads_a_spreadsheet_then_undoes_it_at_once(empty):
    gm = await empty.gm()
    dialog = await open_import(gm)
    await dialog.locator("textarea").fill("Bonjour à tous")
    await expect(dialog.get_by_role("alert")).to_contain_text("Aucune fiche de Soleil Nocturne")

    table = (SAMPLES / "soleil_nocturne.csv").read_text(encoding="utf-8").replace(",7,", ",sept,")
    file = {"name": "groupe.csv", "mimeType": "text/csv", "buffer": table.encode("cp1252")}
    await dialog.locator("input[type=file]").set_input_files(file)
    await expect(dialog.get_by_role("status")).to_have_text("2 fiches lues, 2 points à vérifier")
    leon = dialog.get_by_role("region", name="Léon Bréchet")
    await expect(leon).to_contain_text(re.compile(r"Ligne 3\s: «\sForce : sept\s»"))
    await leon.get_by_label("Rôle").select_option("npc")
    assert await violations(gm) == []
    assert (await empty.catch_up()).characters == ()

    await button(dialog, "Créer ces 2 personnages").click()
    await expect(gm.locator("nb-roster")).to_contain_text("Léon Bréchet")
    view = await empty.catch_up()
    assert {each.name: each.kind for each in view.characters} == {
        "Hélène Marchand": "pc",
        "Léon Bréchet": "npc",
    }
    await empty.send("undo", entry=view.log[-1].id)
    await expect(gm.locator("nb-roster-row")).to_have_count(0)


async def test_a_gm_moves_a_line_then_splits_and_joins_sheets(empty):
    gm = await empty.gm()
    dialog = await open_import(gm)
    text = (
        f"Nom : Rose\n{SCORES}Compétences : Médecine 4\nProfession : curé\n"
        f"Nom : Victor\nType : PNJ\n{SCORES}Compétences : Radio 2\nSecret : traître"
    )
    await dialog.locator("textarea").fill(text)
    rose, victor = (dialog.get_by_role("region", name=name) for name in ("Rose", "Victor"))
    await expect(victor).to_contain_text("appartient peut-être à la fiche voisine")
    await expect(rose.get_by_title("Valeurs lues")).to_contain_text("Médecine")
    await expect(victor.get_by_label("Rôle")).to_have_value("npc")
    await expect(victor.get_by_role("button", name="traître")).to_contain_text("Notes du MJ")
    await rose.get_by_label("Nom", exact=True).fill("Rose Martin")

    await rose.get_by_role("button", name="Profession : curé").click()
    assert await violations(gm) == []
    await button(rose, "Passer cette ligne à Victor").click()
    await expect(dialog.get_by_role("status")).to_have_text("2 fiches lues")
    await victor.get_by_role("button", name="Compétences : Radio").click()
    await button(victor, "Commencer une autre fiche ici").click()
    third = dialog.get_by_role("region", name="?")
    await third.get_by_text("Texte d’origine").click()
    await third.get_by_role("button", name=re.compile("^8 Compétences : Radio")).click()
    await button(third, "Réunir cette fiche à Victor").click()
    await expect(dialog.get_by_role("status")).to_have_text("2 fiches lues")

    await dialog.locator("textarea").fill(text.replace("Médecine 4", "Médecine 4\nTir 1"))
    await expect(rose.get_by_title("Valeurs lues")).to_contain_text("Tir")
    await button(dialog, "Créer ces 2 personnages").click()
    await expect(gm.locator("nb-roster")).to_contain_text("Rose Martin")
    made = {each.name: each.id for each in (await empty.catch_up()).characters}
    sheets = [await empty.send("get_sheet", character=made[n]) for n in ("Rose Martin", "Victor")]
    assert [each.values["profession"] for each in sheets] == ["", "curé"]
    assert [len(each.values["skills"]) for each in sheets] == [2, 1]


async def test_a_player_pastes_a_post_and_takes_the_sheet_away_again(new_table):
    table = await new_table("clans")
    page = await table.player(phone=True, **CLIPBOARD)
    dialog = await open_import(page)
    await dialog.locator("textarea").fill((SAMPLES / "clans-forum.txt").read_text(encoding="utf-8"))
    await expect(dialog).to_contain_text(re.compile(r"Points de jeu : 60\s» est réservé au MJ"))
    assert await dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    await button(dialog, "Créer ce personnage").click()
    await expect(page.locator("nb-sheet")).to_contain_text("Éilis MacRae")

    await button(page, "Exporter la fiche").click()
    await button(dialog, "Copier").click()
    await expect(button(dialog, "Copié")).to_be_visible()
    assert "[b]Perception[/b]\xa0: 10" in await page.evaluate("navigator.clipboard.readText()")
    assert await violations(page) == []

    await button(dialog, "JSON").click()
    name, content = await downloaded(page)
    (character,) = json.loads(content)["characters"]
    assert name == "fiche-éilis-macrae.json"
    assert (character["sheet"]["cash"], character["sheet"]["game_points"]) == (1200, 0)


async def test_a_gm_prints_a_sheet_and_publishes_the_log(demo):
    name = "<i>Simone</i> **V**"
    await demo.send("edit_character", character=demo.id("Simone Vasseur"), name=name)
    await demo.send("roll", expression="1d6", actor=demo.id(name))
    await demo.send("roll", expression="1d77", secrecy="blind")
    gm = await demo.gm()
    await button(gm, "Exporter le journal").click()
    dialog = gm.get_by_role("dialog")
    await button(dialog, "Markdown").click()
    _, public = await downloaded(gm)
    assert r"**\<i\>Simone\</i\> \*\*V\*\*** · Jet libre" in public
    assert "1d77" not in public
    await button(dialog, "Version du MJ").click()
    await expect(dialog.locator("textarea")).to_have_value(re.compile("1d77"))
    await gm.keyboard.press("Escape")
    await expect(button(gm, "Exporter le journal")).to_be_focused()

    await gm.locator("#tab-characters").click()
    await gm.locator("nb-roster-row", has_text=name).get_by_title(re.compile("[Ff]iche")).click()
    await button(gm, "Exporter la fiche").click()
    await button(dialog, "Page à imprimer").click()
    async with gm.expect_popup() as waiting:
        await button(dialog, "Imprimer").click()
    paper = await waiting.value
    await expect(paper.locator("h1")).to_have_text(name)
    await expect(paper.locator("header")).to_have_css("border-bottom-style", "double")
    await expect(paper.locator("header img")).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize(("game", "risk"), [("soleil_nocturne", "Décès"), ("clans", "À terre")])
async def test_a_gm_forecasts_a_fight(new_table, game, risk):
    table = await new_table(game, demo=True)
    before = table.view
    gm = await table.gm()
    await gm.locator("#tab-fight").click()
    forecast = gm.locator("nb-forecast")
    await forecast.get_by_text("Prévoir un combat").click()
    await forecast.get_by_label("Adversaires en plus").select_option(index=1)
    await forecast.locator("[name=count]").fill("20")
    await button(forecast, "Lancer la prévision").click()
    await expect(forecast.get_by_role("progressbar")).to_be_visible()
    await button(forecast, "Annuler").click()
    await expect(button(forecast, "Lancer la prévision")).to_be_focused()
    await expect(forecast.get_by_role("alert")).to_have_count(0)

    await forecast.locator("[name=count]").fill("1")
    await forecast.get_by_label("Embuscade").select_option("first")
    await button(forecast, "Lancer la prévision").click()
    result = forecast.get_by_role("region", name="Prévision")
    await expect(result).to_contain_text(re.compile(r"D’après 1\s000 combats"), timeout=120_000)
    await expect(result).to_contain_text(re.compile(r"Le groupe l’emporte\s+[<>\s\d]+%\s+±\d"))
    await expect(result.get_by_role("columnheader", name=risk)).to_have_count(2)
    await expect(result.get_by_role("rowheader", name="× 1")).to_be_visible()
    assert await violations(gm) == []
    assert await table.catch_up() == before

"""Backups, table files and the public address, from the owner's page."""

import re
import shutil

import pytest
from playwright.async_api import expect

from bridge import __version__
from bridge.client import connect
from bridge.hub.second_folder import EVENING_ROLLS
from tests.browser.axe import violations
from tests.browser.visitors import OUTAGE
from tests.support.party import send, tamper
from tests.support.pictures import noise
from tests.support.process import BridgeProcess


@pytest.fixture
def bridge(tmp_path):
    """One of its own, since these tests change what all of a bridge's tables share."""
    with BridgeProcess(tmp_path / "data") as bridge:
        yield bridge


async def test_the_owner_goes_back_to_a_backup_and_carries_a_table_as_a_file(
    bridge, visitors, demo, tmp_path
):
    visitors.tolerate(f"{OUTAGE}|40[04] .*/tables")
    player = await demo.player("Madeleine Aubry")
    # A bridge that is stopped, rather than killed, makes a backup.
    bridge.process.terminate()
    bridge.process.wait()
    bridge.restart()
    await demo.send("edit_character", character=demo.id("Madeleine Aubry"), name="Mado")
    await expect(player.locator("nb-sheet")).to_contain_text("Mado")

    lobby = await visitors.open(bridge.lobby_link)
    lobby.on("dialog", lambda dialog: dialog.accept())
    await lobby.get_by_role("button", name="Sauvegardes de Le maquis").click()
    async with lobby.expect_download() as started:
        await lobby.get_by_role("button", name="Télécharger la table").click()
    file = tmp_path / (await started.value).suggested_filename
    await (await started.value).save_as(file)
    restore = lobby.get_by_role("button", name="Restaurer la sauvegarde du")
    map_ = demo.view.board.scenes[0].map.image
    tamper(bridge.folder, "DELETE FROM images WHERE id = ?", map_)
    shutil.rmtree(bridge.folder / "backups/images")
    await restore.click()

    await expect(lobby.get_by_text("Une image manque")).to_be_visible()
    await expect(player.locator("nb-sheet")).to_contain_text("Madeleine Aubry")
    await expect(restore).to_have_count(2)
    await expect(restore.first).to_have_accessible_name(re.compile(r":\d\d:\d\d \(n°\s2\)"))

    chooser = lobby.locator("nb-restore-file input")
    await chooser.set_input_files({"name": "x.nocturne", "mimeType": "text/plain", "buffer": b"x"})
    await expect(lobby.get_by_text("n’est pas une table de Nocturne Bridge")).to_be_visible()
    await chooser.set_input_files(file)
    await expect(lobby.locator("nb-lobby .open")).to_have_count(2)
    await lobby.locator("nb-lobby .open").last.click()
    await expect(lobby.locator("nb-board").get_by_role("button", name="Mado")).to_be_visible()


async def test_a_copy_is_offered_and_brings_the_table_to_a_new_computer(
    bridge, visitors, empty, tmp_path
):
    await empty.create("Anna")
    for _ in range(EVENING_ROLLS):
        await empty.send("roll", expression="d6")
    (tmp_path / "Clé USB").mkdir()

    async def browse_to_the_stick(page):
        await expect(page.get_by_label("Chemin du dossier")).not_to_have_value("")
        await page.get_by_label("Chemin du dossier").fill(str(tmp_path))
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Clé USB").click()
        await expect(page.get_by_label("Chemin du dossier")).to_have_value(re.compile("Clé USB$"))

    lobby = await visitors.open(bridge.lobby_link)
    await expect(lobby.get_by_text("Votre campagne a commencé")).to_be_visible()
    await lobby.get_by_role("button", name="Choisir un dossier").click()
    await browse_to_the_stick(lobby)
    await expect(lobby.get_by_text("sur le même disque")).to_be_visible()
    await lobby.get_by_role("button", name="Garder la copie dans « Clé USB »").click()
    await expect(lobby.get_by_text("Dernière copie le")).to_be_visible()

    with BridgeProcess(tmp_path / "new computer") as new:
        lobby = await visitors.open(new.lobby_link, phone=True)
        await lobby.get_by_role("button", name="Retrouver mes tables").click()
        await browse_to_the_stick(lobby)
        assert await violations(lobby) == []
        await lobby.get_by_role("button", name="Ramener cette table").click()
        await lobby.locator("nb-lobby .open").click()
        await expect(lobby.locator("nb-log")).to_contain_text("Jet libre")
        await lobby.close()


async def test_the_owner_replaces_their_link_and_stays_in(bridge, visitors):
    elsewhere, lobby = [await visitors.open(bridge.lobby_link) for _ in range(2)]
    await expect(elsewhere.locator("nb-status")).to_have_text("Connecté")
    await expect(elsewhere.locator("nb-access")).to_have_text("Ouvrir aux joueurs")
    lobby.on("dialog", lambda dialog: dialog.accept())
    await lobby.get_by_role("button", name="Remplacer mon lien").click()
    await expect(lobby.get_by_text("L’ancien n’ouvre plus rien")).to_be_visible()
    await expect(elsewhere.get_by_text("a été remplacé")).to_be_visible()
    await expect(lobby.locator("nb-lobby")).to_be_visible()
    tab = await lobby.context.new_page()
    await tab.goto(bridge.address)
    await expect(tab.locator("nb-lobby")).to_contain_text(f"Nocturne Bridge {__version__}")


async def test_invitations_take_the_public_address_set_in_the_page(empty):
    gm = await empty.gm()
    await gm.get_by_role("tab", name="Table").click()
    await gm.get_by_role("button", name="Ouvrir aux joueurs").click()
    await gm.get_by_text("Votre propre tunnel ou proxy").click()
    field = gm.get_by_label("Adresse publique")

    await field.fill("ma partie")
    await field.press("Enter")
    await expect(gm.get_by_text("n’est pas une adresse")).to_be_visible()
    await field.fill("partie.example/jeudi")
    await field.press("Enter")

    await expect(gm.locator("nb-seats")).to_contain_text("partout sur Internet")
    assert (await empty.invite()).startswith("https://partie.example/jeudi/#")


async def test_a_photo_is_shrunk_before_it_leaves_and_fetched_once(empty):
    await empty.create("Anna", at=(3.5, 3.5))
    anna = await empty.player("Anna")
    photo = {"name": "moi.png", "mimeType": "image/png", "buffer": noise(12_000_000)}
    async with anna.expect_request(lambda request: request.method == "POST") as sending:
        await anna.get_by_role("button", name="Changer le portrait").click()
        await anna.locator("[name=portrait]").set_input_files(photo)
    portrait = anna.locator("nb-sheet img.portrait")
    await expect(portrait).to_have_js_property("naturalWidth", 1024)
    assert int(await (await sending.value).header_value("content-length")) < 1_500_000

    await anna.reload()
    await expect(portrait).to_have_js_property("naturalWidth", 1024)
    fetched = "performance.getEntriesByType('resource').filter((it) => /images/.test(it.name))"
    assert await anna.evaluate(f"{fetched}.map((it) => it.transferSize)") == [0]


async def test_a_players_page_comes_back_with_its_archived_table(empty, bridge):
    player, table = await empty.player(), empty.view.table.id
    async with connect(bridge.lobby_link) as owner:
        await send(owner, "archive_table", table=table, archived=True)
        await expect(player.get_by_text("aux archives")).to_be_visible()
        await send(owner, "archive_table", table=table, archived=False)
        await player.get_by_text("aux archives").click()
        await expect(player.locator("nb-board")).to_be_visible()

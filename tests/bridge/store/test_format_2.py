"""Every version opens a campaign of format 2 whole. Never make `format_2/` again: mend the reader.

It holds what format 1 could not: scenes, notes, markers, and backups that share their images.
"""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from bridge.client import connect
from bridge.protocol.cards import ActionCard
from tests.bridge.store.test_format_1 import assert_holds, assert_state_holds, migrated, whole_log
from tests.support.campaign import local_bridge
from tests.support.party import invite, send

FIXTURES = Path(__file__).with_name("format_2")
FILE = FIXTURES / "table.nocturne"
(TABLE,) = {each.name for each in (FIXTURES / "data/backups").iterdir()} - {"images"}


@pytest.fixture
async def bridge(tmp_path):
    shutil.copytree(FIXTURES / "data", tmp_path, dirs_exist_ok=True)
    async with local_bridge(tmp_path) as bridge:
        yield bridge


@pytest.fixture(params=["campaign", "table file", "backup"])
async def table(request, bridge):
    if request.param == "table file":
        return (await bridge.http("POST", "tables", FILE.read_bytes()))[1]["table"]
    if request.param == "backup":
        async with connect(bridge.link(TABLE)) as gm:
            await send(gm, "next_round")
        async with connect(bridge.link()) as owner:
            backup = (await send(owner, "get_backups", table=TABLE)).backups[-1]
            await send(owner, "restore_backup", table=TABLE, backup=backup.id)
    return TABLE


async def test_the_gms_stored_weapons_stay_known_to_players_through_an_undo(bridge):
    file = (FIXTURES / "weapons.nocturne").read_bytes()
    table = (await bridge.http("POST", "tables", file))[1]["table"]
    async with connect(bridge.link(table)) as gm:
        hero = gm.table.characters[0].id
        async with bridge.seat(await invite(gm, "Anne", hero)) as player:

            async def menu():
                attack = (await send(player, "get_sheet", character=hero)).form.actions[0]
                return {each.value for each in attack.options[0].choices}

            known = await menu()
            assert known >= {"sword", "weapon_1", "weapon_2"}
            await send(gm, "undo", entry=gm.table.log[-1].id)
            assert await menu() == known - {"weapon_2"}


async def test_the_table_is_all_there(bridge, table):
    with zipfile.ZipFile(FILE) as zipped:
        contents = json.loads(zipped.read("table.json"))
        lines = map(json.loads, zipped.read("journal.jsonl").splitlines())
        cards = [migrated(line["entry"]["card"]) for line in lines if "card" in line["entry"]]
        images = {name: zipped.read(name) for name in zipped.namelist() if "images/" in name}
    assert (contents["format"], len(contents["scenes"]), len(images)) == (2, 2, 2)

    async with connect(bridge.link(table)) as gm:
        stored = bridge.hub.room(table).table
        assert_state_holds(stored.state, contents["state"])
        for part in ("tokens", "scenes"):
            assert_holds(getattr(stored, part), contents[part], part)
        maps = {each["map"]["image"] for each in contents["scenes"].values()} - {None}
        assert {id_ for id_, each in stored.map_images.items() if each.divisible} == maps != set()
        assert_holds(stored.active_scenes, contents["whereabouts"])
        assert_holds(await whole_log(gm), cards)
        notebook, hand_out = (await send(gm, "get_documents")).documents
        assert (notebook.text, notebook.readers) == ("Le chef de gare ment.", ())
        assert (hand_out.title, hand_out.readers) == ("Un laissez-passer", ("39aaa6d90935c860",))
        assert f"images/{hand_out.image}" in images
        await send(gm, "undo", entry=cards[-1]["id"])
        written = next(each for each in cards if each["title"]["key"] == "log-private-notes")
        for entry in (written["id"], hand_out.id):
            await send(gm, "undo", entry=entry)
        assert [(each.id, each.readers) for each in gm.table.documents] == [(hand_out.id, ())]
    for name, content in images.items():
        assert await bridge.http("GET", f"tables/{table}/{name}") == (200, content)


@pytest.fixture(params=["campaign", "table file"])
async def waiting(request, tmp_path):
    """A GM at a table stored while a volley, a grenade and a blind roll were waiting.

    Alice's player had chosen to take the volley's shot, and had typed her soak in.
    """
    shutil.copy(FIXTURES / "waiting/campaigns.sqlite3", tmp_path)
    async with local_bridge(tmp_path) as bridge:
        [table] = bridge.hub.store.read.tables()
        if request.param == "table file":
            file = (FIXTURES / "waiting/table.nocturne").read_bytes()
            table = (await bridge.http("POST", "tables", file))[1]["table"]
        async with connect(bridge.link(table)) as gm:
            yield gm


async def test_attacks_that_were_waiting_are_rolled_as_they_were_declared(waiting):
    volley, grenade, asked = waiting.table.requests
    assert [each.kind for each in waiting.table.requests] == ["defence", "defence", "roll"]
    assert (asked.secrecy, asked.label) == ("blind", "Le cauchemar")
    async with connect(await invite(waiting, "Zoé", volley.character)) as player:
        assert player.table.table.rights.choose_defence
        await send(player, "answer_roll", request=volley.id, dice={"dodge": [9], "soak": [8]})
    for question in (asked, grenade):
        await send(waiting, "answer_roll", request=question.id)
    *_, shots, _, blast = await whole_log(waiting)

    assert (shots.label, [each.damage for each in shots.results]) == ("La salve", [3, 3])
    assert [act.results[0].lines[0].id for act in shots.acts] == ["soak", "dodge"]
    victims = [(each.target.name, each.unseen) for each in blast.results]
    assert (blast.author, victims) == ("Bruno", [("Alice", False), ("Tireur", True)])
    assert not waiting.table.requests


async def test_an_attack_defended_long_ago_is_undone_without_its_question(waiting):
    questions = waiting.table.requests
    [rolled] = (each for each in await whole_log(waiting) if isinstance(each, ActionCard))
    await send(waiting, "undo", entry=rolled.id)

    assert waiting.table.requests == questions
    assert {each.gauges[0].value for each in waiting.table.characters} == {20}
    for card in reversed(await whole_log(waiting)):
        if not card.undone:
            await send(waiting, "undo", entry=card.id)
    assert (waiting.table.characters, waiting.table.requests) == ((), ())

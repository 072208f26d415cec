"""A new table starts from another, and templates travel to a table that exists."""

import msgspec
import pytest

from bridge.client import BridgeError, connect
from tests.support.campaign import local_bridge
from tests.support.party import invite, request, send
from tests.support.pictures import picture

CLAYMORE = {"name": "Claymore runique", "damage": "9"}


async def upload(bridge, table, size):
    status, reply = await bridge.http("POST", f"tables/{table}/images", picture(size=size))
    assert status == 201
    return reply["image"]


async def new_table(bridge, name="Suite", game="clans", **fields):
    async with connect(bridge.link()) as owner:
        return (await send(owner, "create_table", name=name, game=game, **fields)).created[0]


async def add_weapon(gm, weapon):
    weapons = (await send(gm, "get_settings")).pages[1].values["weapons"]
    await send(gm, "edit_settings", page="rules", values={"weapons": [*weapons, weapon]})
    return (await send(gm, "get_settings")).pages[1].values["weapons"][-1]["id"]


def held(table, name, kind):
    characters = table.state.characters.values()
    [sheet] = (each.sheet for each in characters if (each.name, each.kind) == (name, kind))
    return table.state.rules.held_by(sheet).name


@pytest.fixture
async def dungeon(tmp_path):
    """A bridge, and a table at which a dungeon has been prepared and played."""
    async with local_bridge(tmp_path) as bridge:
        id_ = await new_table(bridge, "Donjon")
        plan, face = await upload(bridge, id_, (40, 20)), await upload(bridge, id_, (9, 9))
        async with connect(bridge.link(id_)) as gm:

            async def make(type_, **fields):
                return (await send(gm, type_, **fields)).created[0]

            values = {"weapon": await add_weapon(gm, CLAYMORE), "fixed_life": 60}
            hero = await make("create_character", name="Moïra")
            monster = await make("create_character", name="Spectre", kind="npc", values=values)
            await send(gm, "edit_character", character=monster, portrait=face, revealed=True)
            await make("create_character", name="Spectre", kind="template", copy_of=monster)
            await send(gm, "set_map", image=plan)
            await send(gm, "set_fog", covered=True, x=10, y=0, width=5, height=5)
            for character, x in ((hero, 1), (monster, 5)):
                await make("place_token", character=character, x=x, y=2)
            await make("create_scene", name="Crypte")
            letter = await make("save_document", title="Lettre", text="Fuyez", image=face)
            await send(gm, "show_document", document=letter)
            await invite(gm, "Anne", hero)
            await send(gm, "act", action="harm", targets=[monster], options={"damage": 70})
            await send(gm, "edit_character", character=monster, archived=True)
        yield bridge, id_


async def test_a_new_table_has_the_preparation_and_nothing_of_the_play(dungeon):
    bridge, source = dungeon
    before = bridge.hub.room(source).table
    id_ = await new_table(bridge, copy_from=source)
    table = bridge.hub.room(id_).table
    assert (bridge.hub.room(source).table, table.state.rules) == (before, before.state.rules)
    assert [each.name for each in table.scenes.values()] == ["", "Donjon", "Crypte"]
    [token] = table.tokens.values()
    scene, original = table.scenes[token.scene], before.scenes["builtin"]
    assert (scene.map, scene.fog) == (original.map, original.fog)
    assert table.map_images == before.map_images
    assert table.statuses[token.character].gauges[0].value == 60
    assert held(table, "Spectre", "npc") == held(table, "Spectre", "template") == CLAYMORE["name"]
    for image in before.images_in_use():
        ours, theirs = [
            await bridge.http("GET", f"tables/{t}/images/{image}") for t in (id_, source)
        ]
        assert (ours[0], ours) == (200, theirs)

    async with connect(bridge.link(id_)) as gm:
        assert (gm.table.log, gm.table.seats) == ((), ())
        assert {each.kind for each in gm.table.characters} == {"npc", "template"}
        assert [each.text for each in (await send(gm, "get_documents")).documents] == ["Fuyez"]
        async with bridge.seat(await invite(gm, "Paul")) as player:
            seen = msgspec.json.encode([player.table, await send(player, "get_documents")])
            secrets = ("Spectre", "Lettre", "Donjon", *before.images_in_use())
            assert not [each for each in secrets if each.encode() in seen]


async def test_only_the_parts_that_are_ticked_come_and_a_template_keeps_its_weapon(dungeon):
    bridge, source = dungeon
    async with connect(bridge.link()) as owner:
        await send(owner, "archive_table", table=source)
    table = bridge.hub.room(await new_table(bridge, copy_from=source, parts=["templates"])).table
    assert (len(table.scenes), table.tokens, table.state.documents) == (1, {}, {})
    assert (table.state.rules, len(table.state.characters)) == (table.game.settings_type(), 1)
    assert held(table, "Spectre", "template") == CLAYMORE["name"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "soleil_nocturne"}, "copy_other_game"),
        ({"demo": True}, "demo_or_copy"),
        ({"copy_from": "nothing"}, "unknown_table"),
    ],
)
async def test_a_copy_that_cannot_be_made_makes_no_table(dungeon, fields, code):
    bridge, source = dungeon
    with pytest.raises(BridgeError) as refusal:
        await new_table(bridge, **{"copy_from": source} | fields)
    assert (refusal.value.code, list(bridge.hub.store.read.tables())) == (code, [source])


async def test_templates_come_with_portrait_and_weapon_once_and_can_be_undone(dungeon):
    bridge, source = dungeon
    id_ = await new_table(bridge)
    async with connect(bridge.link(id_)) as gm:
        await add_weapon(gm, {"name": "Cuillère"})
        offer = await send(gm, "get_templates", source=source)
        assert [each.name for each in (*offer.tables, *offer.templates)] == ["Donjon", "Spectre"]
        with pytest.raises(BridgeError):
            await send(gm, "copy_templates", source=source, templates=["nothing"])
        command = request("copy_templates", source=source)
        receipt = await gm.send(command)
        assert (await gm.send(command)).repeat
        assert held(bridge.hub.room(id_).table, "Spectre", "template") == CLAYMORE["name"]
        [template] = gm.table.characters
        assert (await bridge.http("GET", f"tables/{id_}/images/{template.portrait}"))[0] == 200
        assert (await send(gm, "get_templates", source=source)).templates[0].replaces
        await send(gm, "undo", entry=receipt.entry)
        assert gm.table.characters == ()

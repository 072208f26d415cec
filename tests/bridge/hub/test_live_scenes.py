"""Scenes through a real bridge: their images, their pings, and what is kept of them."""

import io

import PIL.ExifTags
import PIL.Image
import pytest

from bridge.client import connect
from bridge.store.backups import backups_of
from tests.support.campaign import local_bridge, play_campaign
from tests.support.party import comparable, send


def picture(format_, size, orientation=1):
    exif, file = PIL.Image.Exif(), io.BytesIO()
    exif[PIL.ExifTags.Base.Orientation] = orientation
    PIL.Image.new("RGB", size).save(file, format_, exif=exif)
    return file.getvalue()


async def upload(live, gm, content):
    async with live.request("POST", f"tables/{gm.table}/images", live.owner, data=content) as reply:
        return (await reply.json())["image"]


async def pings(socket):
    # An answer comes after every earlier update.
    await socket.send("get_log")
    return [message for message in socket.heard if message["type"] == "board_ping"]


async def test_a_scenes_image_is_served_to_players_only_while_it_is_on_show(live):
    gm = await live.new_table()
    _, secret = await gm.invite()
    yard = await gm.make("create_scene", name="Gare")
    image = await upload(live, gm, picture("PNG", (8, 4)))
    await gm.send("set_map", scene=yard, image=image)
    await gm.send("show_scene", scene=yard)
    [piece] = (await live.sit(secret)).first["board"]["scenes"][0]["pieces"]
    served = []
    for scene in ("builtin", yard, "builtin"):
        await gm.send("show_scene", scene=scene)
        async with live.request("GET", f"tables/{gm.table}/images/{piece['id']}", secret) as reply:
            served.append(reply.ok)
    assert served == [False, True, False]


@pytest.mark.parametrize(
    ("format_", "size", "orientation"),
    [("PNG", (80, 20), 1), ("WEBP", (80, 20), 1), ("JPEG", (20, 80), 6)],
)
async def test_tokens_stay_on_a_map_as_a_browser_shows_it(live, format_, size, orientation):
    gm = await live.new_table()
    alice = await gm.make("create_character", name="Alice")
    await gm.send("place_token", character=alice, x=3.5, y=15.5)
    await gm.send("set_map", image=await upload(live, gm, picture(format_, size, orientation)))
    assert [(token["x"], token["y"]) for token in gm.heard[-2]["tokens"]] == [(3.5, 5.5)]


async def test_a_ping_reaches_those_who_see_its_scene_and_is_not_stored(live):
    gm = await live.new_table()
    anne = await live.sit((await gm.invite())[1])
    yard = await gm.make("create_scene", name="Gare")
    receipt = await anne.send("ping_board", x=1, y=2)
    await gm.send("ping_board", x=3, y=4, focus=True)
    await gm.send("ping_board", x=5, y=6, scene=yard)
    assert (await anne.send("ping_board", x=0, y=0, scene=yard))["code"] == "unknown_scene"
    public = [
        {"scene": "builtin", "x": 1, "y": 2, "author": "Anne", "focus": False},
        {"scene": "builtin", "x": 3, "y": 4, "author": None, "focus": True},
    ]
    assert await pings(anne) == [{"type": "board_ping", **each} for each in public]
    assert [ping["scene"] for ping in await pings(gm)] == ["builtin", "builtin", yard]
    seat = anne.heard[0]["seat"]
    assert live.hub.room(gm.table).journal.receipt(seat, receipt["id"]) is None


async def test_scenes_come_back_from_a_restart_a_table_file_and_a_backup(tmp_path):
    table = (await play_campaign(tmp_path)).table
    async with local_bridge(tmp_path) as bridge, connect(bridge.link(table)) as gm:
        _, reply = await bridge.http("POST", f"tables/{table}/images", picture("PNG", (8, 4)))
        yard, quay = [(await send(gm, "create_scene", name=name)).created[0] for name in "AB"]
        await send(gm, "set_map", scene=quay, image=reply["image"], metres_per_cell=2)
        await send(gm, "edit_scene", scene=quay, archived=True, arrival={"x": 1, "y": 2})
        await send(gm, "set_fog", scene=quay, covered=True, x=1, y=1, width=2.5, height=2)
        await send(gm, "resize_token", token=gm.table.tokens[0].id, size=3)
        await send(gm, "set_fog", scene=yard, covered=True)
        await send(gm, "show_scene", scene=yard)
        before = comparable(gm.table)
        await bridge.back_up()
    async with local_bridge(tmp_path) as bridge:

        async def assert_whole(id_):
            async with connect(bridge.link(id_)) as gm:
                now = comparable(gm.table)
            for part in ("board", "tokens", "characters"):
                assert getattr(now, part) == getattr(before, part)
            assert (await bridge.http("GET", f"tables/{id_}/images/{reply['image']}"))[0] == 200

        await assert_whole(table)
        _, file = await bridge.http("GET", f"tables/{table}/export")
        await assert_whole((await bridge.http("POST", "tables", file))[1]["table"])
        backup = next(iter(backups_of(tmp_path, table))).stem
        async with connect(bridge.link(table)) as gm:
            await send(gm, "show_scene", scene="builtin")
        async with connect(bridge.link()) as owner:
            await send(owner, "restore_backup", table=table, backup=backup)
        await assert_whole(table)

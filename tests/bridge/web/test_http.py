import io

import PIL.Image
import pytest

from bridge import __version__
from bridge.protocol import PROTOCOL_VERSION, limits


def picture(format_="PNG", size=(8, 8), mode="RGB"):
    file = io.BytesIO()
    PIL.Image.new(mode, size).save(file, format_)
    return file.getvalue()


async def upload(live, table, content, secret=None):
    path = f"tables/{table}/images"
    async with live.request("POST", path, secret or live.owner, data=io.BytesIO(content)) as reply:
        return await reply.json()


async def fetch(live, table, image, secret):
    async with live.request("GET", f"tables/{table}/images/{image}", secret) as reply:
        return reply.status, reply.content_type, await reply.read()


async def test_health_is_open_to_any_origin(live):
    async with live.request("GET", "health") as reply:
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
        health = await reply.json()
    assert (health["version"], health["protocol"]) == (__version__, PROTOCOL_VERSION)


async def test_the_page_runs_only_its_own_scripts_and_sets_no_cookie(live):
    async with live.request("GET", "") as reply:
        policy = reply.headers["Content-Security-Policy"]
        assert "Set-Cookie" not in reply.headers
    assert "default-src 'none'" in policy
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("format_", ["PNG", "JPEG", "WEBP", "GIF"])
async def test_an_image_comes_back_as_what_it_is(live, format_):
    table = (await live.new_table()).table
    image = (await upload(live, table, picture(format_)))["image"]
    expected = (200, f"image/{format_.lower()}", picture(format_))
    assert await fetch(live, table, image, live.owner) == expected


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (lambda: b"", "not_an_image"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "not_an_image"),
        (lambda: b"\x89PNG\r\n\x1a\n<html>", "not_an_image"),
        (lambda: picture(size=(300, 300))[:80], "not_an_image"),
        (lambda: picture("BMP"), "not_an_image"),
        (lambda: picture(size=(9000, 9000), mode="1"), "image_too_many_pixels"),
        (lambda: bytes(limits.IMAGE_BYTES + 1), "image_too_large"),
    ],
)
async def test_only_a_real_raster_image_of_a_sane_size_is_taken(live, content, code):
    assert (await upload(live, (await live.new_table()).table, content()))["code"] == code


async def test_a_portrait_is_served_only_to_those_who_see_its_character(live):
    gm, elsewhere = await live.new_table(), await live.new_table()
    (_, player), (_, foreign) = await gm.invite(), await elsewhere.invite(role="gm")
    image = (await upload(live, gm.table, picture()))["image"]
    spy = await gm.make("create_character", name="Espion", kind="npc")
    await gm.send("edit_character", character=spy, portrait=image)

    async def statuses():
        return [(await fetch(live, gm.table, image, each))[0] for each in (player, foreign, None)]

    assert await statuses() == [404, 401, 401]
    await gm.send("edit_character", character=spy, revealed=True)
    assert await statuses() == [200, 401, 401]
    assert (await upload(live, gm.table, picture(), foreign))["code"] == "unknown_link"


async def test_unused_images_make_way_and_those_in_use_never_do(live, monkeypatch):
    gm = await live.new_table()
    monkeypatch.setattr(limits, "TABLE_IMAGES_BYTES", 2 * len(picture()))
    kept, unused = [(await upload(live, gm.table, picture()))["image"] for _ in range(2)]
    await gm.send("set_map", image=kept)

    third = (await upload(live, gm.table, picture()))["image"]

    found = [(await fetch(live, gm.table, each, live.owner))[0] for each in (kept, unused, third)]
    assert found == [200, 404, 200]
    alice = await gm.make("create_character", name="Alice")
    await gm.send("edit_character", character=alice, portrait=third)
    assert (await upload(live, gm.table, picture()))["code"] == "too_many_images"


async def test_a_gm_is_told_what_takes_the_room(live, monkeypatch):
    gm = await live.new_table()
    monkeypatch.setattr(limits, "TABLE_IMAGES_BYTES", 2 * len(picture()))
    first, second = [(await upload(live, gm.table, picture()))["image"] for _ in range(2)]
    await gm.send("save_document", title="Ausweis", image=first)
    await gm.send("set_map", scene=await gm.make("create_scene", name="Cave"), image=second)
    message = (await upload(live, gm.table, picture()))["message"]
    assert all(word in message for word in ("Ausweis", "Cave", "Documents"))


async def test_an_image_stays_while_an_undo_or_a_redo_can_bring_it_back(live, monkeypatch):
    gm = await live.new_table()
    monkeypatch.setattr(limits, "TABLE_IMAGES_BYTES", 2 * len(picture()))
    monkeypatch.setattr(limits, "UNDO_DEPTH", 3)
    monkeypatch.setattr("bridge.hub.image_allowance.REDO_MARGIN", 0)
    alice = await gm.make("create_character", name="Alice")
    for _ in range(2):
        image = (await upload(live, gm.table, picture()))["image"]
        edit = await gm.send("edit_character", character=alice, portrait=image)

    for step in ("undo", "redo", "undo"):
        assert (await upload(live, gm.table, picture()))["code"] == "too_many_images"
        assert (await gm.send(step, entry=edit["entry"]))["type"] == "receipt"
    assert (await upload(live, gm.table, picture()))["code"] == "too_many_images"

    for _ in range(limits.UNDO_DEPTH + 1):
        await gm.send("roll", expression="d6")
    assert "image" in await upload(live, gm.table, picture())


async def test_the_map_just_taken_off_is_the_last_image_to_make_way(live, monkeypatch):
    gm = await live.new_table()
    monkeypatch.setattr(limits, "TABLE_IMAGES_BYTES", 3 * len(picture()))
    first, unused, second = [(await upload(live, gm.table, picture()))["image"] for _ in range(3)]
    await gm.send("set_map", image=first)
    await gm.send("set_map", image=second)
    await upload(live, gm.table, picture())
    assert (await gm.send("set_map", image=first))["type"] == "receipt"
    assert (await gm.send("set_map", image=unused))["code"] == "unknown_image"


async def test_a_table_file_is_the_gms_and_restoring_one_the_owners(live):
    owner = await live.new_table()
    (_, player), (_, gm) = await owner.invite(), await owner.invite(role="gm")

    async def status(method, path, secret):
        async with live.request(method, path, secret) as reply:
            return reply.status

    export = f"tables/{owner.table}/export"
    assert [await status("GET", export, each) for each in (None, player, gm)] == [401, 403, 200]
    assert await status("GET", f"{export}?as_seat=public", gm) == 403
    assert [await status("POST", "tables", each) for each in (None, player, gm)] == [401, 403, 403]

"""The bridge's peak memory while a table's images are pushed to every limit."""

import asyncio
import struct
from itertools import count

from bridge.client import connect
from bridge.protocol import limits
from tests.support.party import invite, send
from tests.support.pictures import noise, picture
from tests.support.process import BridgeProcess
from tests.support.transfers import (
    back_up,
    download,
    new_table,
    restore_file,
    restore_latest_backup,
    upload,
)

PORTRAITS = 25
PLAYERS = 5


def memory(folder):
    with BridgeProcess(folder / "images") as process:
        figures = asyncio.run(_measure(process, folder / "images.nocturne"))
        assert not process.errors(), process.errors()
    return figures


async def _measure(process, file):
    """Each figure is the peak so far."""
    link, heavy, figures = await new_table(process), noise(limits.IMAGE_BYTES), {}
    async with connect(link) as gm:
        table = gm.table.table.id
        players = [await invite(gm, f"Place {number}") for number in range(PLAYERS)]
        for content, is_portrait in _hardest_to_decode():
            replies = await asyncio.gather(*(upload(it, table, content) for it in [link, *players]))
            assert ["image" in each for each in replies] == [True, *[is_portrait] * PLAYERS], (
                replies
            )
        figures["images_decoding_mb"] = process.peak_megabytes()
        for content in _hardest_to_cut():
            await send(gm, "set_map", image=(await upload(link, table, content))["image"])
            await send(gm, "set_fog", covered=True, x=1, y=1, width=5, height=5)
            async with connect(players[0]) as player:
                piece = player.table.board.scenes[0].pieces[-1]
            await download(players[0], f"tables/{table}/images/{piece.id}", file)
        figures["images_cutting_mb"] = process.peak_megabytes()

        async with connect(players[0]) as player:
            await asyncio.gather(*(_portrait(player, players[0], heavy) for _ in range(PORTRAITS)))
        for maps in count():
            if not (image := (await upload(link, table, heavy)).get("image")):
                assert maps * len(heavy) > 0.9 * limits.TABLE_IMAGES_BYTES
                break
            scene = (await send(gm, "create_scene", name="Carte")).created[0]
            await send(gm, "set_map", scene=scene, image=image)
        figures["images_uploading_mb"] = process.peak_megabytes()

    await download(link, f"tables/{table}/export", file)
    await restore_file(link, file)
    await back_up(process, table)
    await restore_latest_backup(link, table)
    return figures | {"images_rss_mb": process.peak_megabytes()}


async def _portrait(player, link, content):
    character = (await send(player, "create_character", name="Héros")).created[0]
    image = (await upload(link, player.table.table.id, content))["image"]
    await send(player, "edit_character", character=character, portrait=image)


def _hardest_to_decode():
    """The largest image of each kind that is decoded, then larger; and whether a player may."""
    yield picture("WEBP", (3500, 3500), "RGBA", lossless=True, method=0), True
    yield picture("WEBP", (3500, 3500), "RGBA", method=0), True
    yield picture("PNG", (7000, 7000), "RGB"), True
    yield picture("PNG", (7000, 7000), "RGBA"), True
    yield picture("PNG", (7000, 7000), "LA"), True
    yield picture("PNG", (7000, 7000), "I;16"), True
    yield picture("GIF", (7000, 7000), "P", transparency=0), True
    yield picture("JPEG", (8100, 8100), progressive=True), True
    yield picture("JPEG", (4950, 4950), "CMYK", progressive=True), True
    yield picture("PNG", (8900, 8900), "RGBA"), False
    yield _flat_webp(8900), False


def _hardest_to_cut():
    """The largest map of each kind that can have fog."""
    yield picture("PNG", (8000, 6000), "RGBA")
    yield picture("WEBP", (4000, 3000), "RGBA", lossless=True, method=0)
    yield picture("JPEG", (8000, 6000))
    yield picture("JPEG", (4000, 4000), "CMYK", progressive=True)


def _flat_webp(side):
    """A few dozen bytes: in a lossless image of one colour, only the header tells the size."""
    content = bytearray(picture("WEBP", (8, 8), lossless=True))
    struct.pack_into("<I", content, 21, (side - 1) | (side - 1) << 14)
    return bytes(content)

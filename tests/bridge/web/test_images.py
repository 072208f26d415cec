"""What becomes of an uploaded image, and who may have it."""

import asyncio
import threading

import PIL.ImageOps
import PIL.ImageSequence
import pytest
from PIL.ExifTags import Base

from bridge.client import BridgeError, connect
from bridge.protocol import limits
from bridge.store import images
from tests.support.campaign import local_bridge, play_campaign
from tests.support.party import send, through
from tests.support.pictures import CAMERA, encoded, noise, opened, photo, picture
from tests.support.transfers import upload

SIDEWAYS = 6


@pytest.fixture
async def campaign(tmp_path):
    return await play_campaign(tmp_path)


@pytest.fixture
async def bridge(campaign):
    async with local_bridge(campaign.folder) as bridge:
        campaign.player = through(bridge.address, campaign.player)
        yield bridge


async def served(bridge, campaign, reply):
    status, content = await bridge.http("GET", f"tables/{campaign.table}/images/{reply['image']}")
    assert status == 200
    return content


@pytest.mark.parametrize("format_", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("use", "size"), [("map", (64, 48)), ("portrait", (2000, 1500))])
async def test_a_photo_loses_its_position_and_keeps_its_way_up(
    bridge, campaign, format_, use, size
):
    sent = photo(format_, size, SIDEWAYS)
    content = await served(bridge, campaign, await upload(bridge.link(), campaign.table, sent, use))
    assert CAMERA in sent
    assert CAMERA not in content
    assert set(opened(content).getexif()) <= {Base.Orientation}
    upright = PIL.ImageOps.exif_transpose(opened(content)).convert("RGB")
    assert upright.size == ((48, 64) if use == "map" else (768, limits.PORTRAIT_SIDE))
    red, _, blue = upright.getpixel((upright.width // 2, 2))
    assert red > 200 > blue


@pytest.mark.parametrize("format_", ["GIF", "PNG", "WEBP", "JPEG"])
def test_a_map_keeps_its_pixels_and_its_frames_but_nothing_hidden_in_it(format_):
    first, second = (opened(noise(3000, seed)) for seed in range(2))
    frames = {} if format_ == "JPEG" else {"save_all": True, "append_images": [second]}
    sent = encoded(first, format_, comment=CAMERA, xmp=CAMERA, **frames) + CAMERA
    content = images.read_image(sent).content
    assert CAMERA not in content
    before, after = (
        [frame.tobytes() for frame in PIL.ImageSequence.Iterator(opened(each))]
        for each in (sent, content)
    )
    assert (after, len(after)) == (before, 2 if frames else 1)


async def test_a_tiny_file_of_huge_dimensions_is_not_decoded(bridge, campaign, monkeypatch):
    huge = picture("WEBP", (5000, 5000), lossless=True)
    monkeypatch.setattr(images, "_thumbnail", lambda _: pytest.fail("decoded"))
    refusal = await upload(campaign.player, campaign.table, huge)
    assert refusal["code"] == "image_too_many_pixels"
    map_ = await upload(bridge.link(), campaign.table, huge)
    assert await served(bridge, campaign, map_) == huge


async def test_images_are_decoded_one_at_a_time(bridge, campaign, monkeypatch):
    decode, threads = images._thumbnail, set()

    def noted(file):
        threads.add(threading.get_ident())
        return decode(file)

    monkeypatch.setattr(images, "_thumbnail", noted)
    links = (bridge.link(), campaign.player) * 2
    replies = await asyncio.gather(*(upload(each, campaign.table, noise(10**6)) for each in links))
    assert all("image" in reply for reply in replies)
    assert len(threads) == 1


async def test_a_player_uses_up_their_own_share_and_not_the_gms(bridge, campaign, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_IMAGES_BYTES", 2 * limits.PORTRAIT_BYTES)
    async with connect(campaign.player) as anne:
        for number in range(2):
            reply = await upload(campaign.player, campaign.table, noise(250_000, number))
            made = (await send(anne, "create_character", name="Anne")).created[0]
            await send(anne, "edit_character", character=made, portrait=reply["image"])
    refusal = await upload(campaign.player, campaign.table, noise(250_000))
    assert refusal["code"] == "too_many_own_images"
    assert "image" in await upload(bridge.link(), campaign.table, noise(10**6))


async def test_a_seat_cannot_wear_an_image_that_it_may_not_see(bridge, campaign):
    secret = (await upload(bridge.link(), campaign.table, picture()))["image"]
    async with connect(campaign.player) as anne:
        own = next(each.id for each in anne.table.characters if each.mine)
        with pytest.raises(BridgeError) as caught:
            await send(anne, "edit_character", character=own, portrait=secret)
    assert caught.value.code == "unknown_image"


async def test_a_template_has_a_portrait_that_outlives_a_table_file(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        await send(gm, "create_character", name="Soldat", kind="npc", template="soldier")
        portrait = gm.table.characters[-1].portrait
    _, file = await bridge.http("GET", f"tables/{campaign.table}/export")
    _, restored = await bridge.http("POST", "tables", file)
    assert restored.keys() == {"table"}
    status, content = await bridge.http("GET", f"tables/{restored['table']}/images/{portrait}")
    assert (status, opened(content).format) == (200, "WEBP")

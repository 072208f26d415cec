"""What a player can fetch of a map: its uncovered pixels, and no trace of the others."""

import PIL.Image
import PIL.ImageChops
import PIL.ImageOps
import PIL.ImageStat
import pytest
from PIL.ExifTags import Base

from bridge.protocol import limits
from tests.support.live import live_bridge
from tests.support.pictures import encoded, noise, opened, picture

SIZE, COLUMNS = (900, 500), 18
CELLAR = {"x": 6.31, "y": 2.17, "width": 4.5, "height": 6}
CELLAR_PIXELS = (315, 108, 541, 409)
"""Every pixel that the cellar touches. It lies across four tiles."""


class Game:
    """A GM and a player at a new table."""

    @classmethod
    async def start(cls, live, content):
        game = cls()
        game.live, game.gm = live, await live.new_table()
        _, game.secret = await game.gm.invite()
        game.route = f"tables/{game.gm.table}/images"
        async with live.request("POST", game.route, live.owner, data=content) as reply:
            game.image = (await reply.json())["image"]
        await game.gm.send("set_map", image=game.image, columns=COLUMNS)
        return game

    async def scene(self):
        return (await self.live.sit(self.secret)).first["board"]["scenes"][0]

    async def fetch(self, id_):
        async with self.live.request("GET", f"{self.route}/{id_}", self.secret) as reply:
            return await reply.read() if reply.ok else reply.status

    async def files(self):
        return [await self.fetch(each["id"]) for each in (await self.scene())["pieces"]]

    async def assembled(self, size):
        """The map as the player's browser puts it together."""
        whole, cell = PIL.Image.new("RGBA", size), size[0] / COLUMNS
        for piece in (await self.scene())["pieces"]:
            part = opened(await self.fetch(piece["id"]))
            assert part.format == "WEBP"
            assert part.size == (round(piece["width"] * cell), round(piece["height"] * cell))
            whole.paste(part, (round(piece["x"] * cell), round(piece["y"] * cell)))
        return whole


@pytest.fixture
async def live(tmp_path):
    async with live_bridge(tmp_path) as live:
        yield live


def hotel():
    """A picture that differs from itself whichever way it is turned."""
    down = PIL.Image.linear_gradient("L")
    across = down.transpose(PIL.Image.Transpose.TRANSPOSE)
    return PIL.Image.merge("RGB", (across, down, PIL.Image.radial_gradient("L"))).resize(SIZE)


def error(seen, expected):
    return max(PIL.ImageStat.Stat(PIL.ImageChops.difference(seen.convert("RGB"), expected)).rms)


async def test_maps_that_differ_under_the_fog_give_a_player_the_same_bytes(live):
    secret = hotel()
    secret.paste(opened(noise(500_000)).crop(CELLAR_PIXELS), CELLAR_PIXELS)
    plain, other = [await Game.start(live, encoded(each, "PNG")) for each in (hotel(), secret)]
    earlier = [each["id"] for each in (await other.scene())["pieces"]]
    assert await plain.files() != await other.files()
    for game in (plain, other):
        await game.gm.send("set_fog", covered=True, **CELLAR)
    assert await plain.files() == await other.files()
    assert await other.fetch(other.image) == 404
    assert [await other.fetch(id_) for id_ in earlier].count(404) == 4

    seen = await other.assembled(SIZE)
    shown = PIL.Image.new("L", SIZE, 255)
    shown.paste(0, CELLAR_PIXELS)
    assert seen.getchannel("A").tobytes() == shown.tobytes()
    await other.gm.send("set_fog", covered=False)
    assert [each["id"] for each in (await other.scene())["pieces"]] == earlier


@pytest.mark.parametrize("orientation", range(1, 9))
async def test_a_photo_is_cut_the_way_up_that_the_gm_sees_it(live, orientation):
    exif = PIL.Image.Exif()
    exif[Base.Orientation] = orientation
    content = encoded(hotel(), "JPEG", exif=exif, quality=95)
    upright = PIL.ImageOps.exif_transpose(opened(content))
    game = await Game.start(live, content)
    assert error(await game.assembled(upright.size), upright) < 3


async def test_the_colours_that_ran_in_a_jpeg_stay_under_the_fog(live):
    secret = PIL.Image.new("RGB", SIZE, "grey")
    secret.paste("red", CELLAR_PIXELS)
    game = await Game.start(live, encoded(secret, "JPEG", quality=90))
    await game.gm.send("set_fog", covered=True, **CELLAR)
    seen = PIL.Image.alpha_composite(PIL.Image.new("RGBA", SIZE), await game.assembled(SIZE))
    assert PIL.ImageChops.subtract(*seen.split()[:2]).getextrema()[1] < 40


@pytest.mark.parametrize(
    ("format_", "mode"), [("PNG", "LA"), ("PNG", "I;16"), ("GIF", "P"), ("JPEG", "CMYK")]
)
async def test_every_kind_of_image_is_cut(live, format_, mode):
    game = await Game.start(live, picture(format_, (36, 18), mode))
    assert [opened(each).size for each in await game.files()] == [(36, 18)]


async def test_an_image_too_large_to_cut_is_never_under_fog(live, monkeypatch):
    monkeypatch.setattr(limits, "MAP_PIXELS", 100)
    game = await Game.start(live, picture("PNG", (36, 18)))
    assert opened(await game.fetch((await game.scene())["map"]["image"])).size == (36, 18)
    assert (await game.gm.send("set_fog", covered=True))["code"] == "map_too_large_for_fog"
    await game.gm.send("set_map", image=None)
    await game.gm.send("set_fog", covered=True)
    assert (await game.gm.send("set_map", image=game.image))["code"] == "map_too_large_for_fog"
    assert await game.fetch(game.image) == 404

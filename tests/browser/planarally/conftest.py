import pytest
from aiohttp.test_utils import TestServer as Server

from tests.browser.contract.checks import GUARD, HERO
from tests.browser.planarally.campaign import Campaign
from tests.browser.planarally.real import URL, User, needs_planarally
from tests.browser.planarally.stand_in import RELEASES, StandIn, StandInTab

# PlanarAlly logs these without any mod.
ITS_OWN = (
    r"Could not create new client rect|Dropping state for shape without active lease"
    rf"|Failed to load resource.*\({URL}/static/(?!mods/)"
)


@pytest.fixture
async def mod(bridge, visitors):
    """The package, as the GM downloads it."""
    context = await visitors.context()
    return await (await context.request.get(f"{bridge.address}modules/planarally")).body()


@pytest.fixture
async def real(visitors, mod):
    """`await real(table)`: a new campaign with the mod and one player, who have no link yet."""
    visitors.tolerate(ITS_OWN)

    async def real(table):
        gm, player = await User.register(visitors, "mj"), await User.register(visitors, "camille")
        address = await gm.found("Maquis")
        gm_tab = await gm.open(address)
        code = await gm_tab.page.evaluate("state.game.raw.invitationCode")
        await player.post("invite", code=code)
        await gm_tab.upload_mod(mod)
        campaign = Campaign(table, gm_tab, await player.open(address), lambda: gm.open(address))
        campaign.gm_user, campaign.player_user = gm, player
        return campaign

    return real


@pytest.fixture
def release():
    """The version that the stand-in plays."""
    return RELEASES[-1]


@pytest.fixture
async def stand_in(visitors, mod, release):
    """The same, on the stand-in."""
    tabletop = StandIn(mod, release)
    async with Server(tabletop.app) as server:

        async def open_tab(context, user):
            tab = StandInTab(await context.new_page())
            await tab.page.goto(str(server.make_url(f"/?user={user}")))
            return tab

        async def stand_in(table):
            gm, player = await visitors.context(), await visitors.context()
            tabs = await open_tab(gm, "gm"), await open_tab(player, "player")
            return Campaign(table, *tabs, lambda: open_tab(gm, "gm"))

        yield stand_in


@pytest.fixture(params=["stand_in", pytest.param("real", marks=needs_planarally)])
def new_campaign(request, stand_in, real):
    """Each in turn."""
    return stand_in if request.param == "stand_in" else real


@pytest.fixture
async def cast(empty):
    """A table with a hero, and a guard whose life is a figure that occurs nowhere else."""
    await empty.create(HERO, resistance=5, intelligence=6)
    await empty.create(GUARD, "npc", resistance=26, intelligence=27)
    return empty


@pytest.fixture
async def campaign(cast, new_campaign):
    return await (await new_campaign(cast)).begin()


@pytest.fixture
async def real_campaign(cast, real):
    return await (await real(cast)).begin()

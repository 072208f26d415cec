"""The adapter, held to the Host contract: on the stand-in, and in a real PlanarAlly."""

import pytest

from tests.browser.contract.checks import HERO, HostContract
from tests.browser.planarally.stand_in import RELEASES


class TestPlanarAlly(HostContract):
    @pytest.fixture
    def release(self):
        """The oldest, since the other tests play the newest."""
        return RELEASES[0]

    @pytest.fixture
    async def tabletop(self, table, new_campaign):
        campaign = await new_campaign(table)
        return await campaign.sit(table.link, await table.invite(HERO))

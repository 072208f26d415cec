"""`kill -9` in the thick of play. `make soak` runs many more rounds."""

import asyncio
import os
import random
import sys
from collections import Counter

from bridge.client import connect
from tests.faults.crowd import NO_RATE_LIMIT, crowd_at
from tests.faults.uploader import Uploader
from tests.support.party import comparable
from tests.support.process import BridgeProcess

ROUNDS = int(os.environ.get("NOCTURNE_KILLS", "4"))
SEED = int(os.environ.get("NOCTURNE_SEED", "1"))


async def test_every_acknowledged_command_outlives_a_kill_exactly_once(tmp_path):
    rng = random.Random(SEED)
    with BridgeProcess(tmp_path / "data", "--demo", *NO_RATE_LIMIT) as bridge:
        async with crowd_at(bridge, SEED) as crowd:
            uploader = Uploader(bridge, tmp_path / "table.nocturne")
            await uploader.download_table()
            for round_ in range(ROUNDS):
                async with crowd.playing(), uploader.working() as transfers:
                    await crowd.each_plays(rng.randint(1, 8))
                    if round_ % 4 == 0:
                        # Or every restore would be cut short, and none killed just after its reply.
                        await asyncio.wait(transfers)
                    await asyncio.sleep(rng.uniform(0, 0.05))
                    await asyncio.to_thread(bridge.restart)
                    await crowd.each_plays(2)
                await crowd.assert_nothing_lost()
                await uploader.assert_nothing_lost_or_left()
            seen = crowd.gm.table
        async with connect(bridge.restart().link) as returning:
            assert comparable(returning.table) == comparable(seen)
        assert bridge.errors() == ""
    assert uploader.copies
    repeats = sum(receipt.repeat for _, receipt in crowd.acknowledged)
    kinds = Counter(type(command).__name__ for command, _ in crowd.acknowledged)
    sys.stdout.write(
        f"\n{ROUNDS} kills, {len(crowd.acknowledged)} commands acknowledged, of which {repeats}"
        f" were stored before a kill and answered after it.\n{dict(kinds)}\n"
        f"{len(uploader.images)} uploads and {len(uploader.copies)} restores acknowledged,"
        f" {uploader.interrupted} cut short.\n"
        f"Refused: {dict(crowd.refused)}\n"
    )

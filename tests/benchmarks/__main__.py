"""`make bench`. The last line is one JSON object; docs/performance.md explains its keys."""

import json
import os
import platform
import sys
import tempfile
from pathlib import Path

import click

from tests.benchmarks import images, maps, measures, reckoning, screens, stalls
from tests.benchmarks.servers import RATE_LIMIT, Tally
from tests.support.process import ROOT

PARTS = (
    "latency",
    "moves",
    "throughput",
    "startup",
    "stalls",
    "images",
    "maps",
    "screens",
    "reckoning",
)
TARGETS = {
    "latency_ratio": ("at most", 1.8),
    "throughput_ratio": ("at least", 0.25),
    "rss_mb": ("at most", 90),
    "startup_ratio": ("at most", 1.2),
    "crowd_ratio": ("at most", 1.5),
    "move_ratio": ("at most", 2.0),
    "stall_ratio": ("at most", 200),
    "images_rss_mb": ("under", 500),
    "map_share": ("at most", 0.2),
    "reveal_share": ("at most", 0.15),
    "reveal_ratio": ("at most", 0.25),
    "click_to_paint_ms": ("under", 50),
    "first_load_kb": ("at most", 150),
    "odds_worst_ms": ("at most", 10),
    "year_ms": ("under", 100),
    "refusals": ("at most", 0),
}


def meets(value, bound, limit):
    return {"at most": value <= limit, "at least": value >= limit, "under": value < limit}[bound]


def measure(part, folder, tally):
    match part:
        case "latency":
            return measures.latency(folder, tally)
        case "moves":
            return measures.moves(folder, tally)
        case "throughput":
            return measures.throughput(folder, tally)
        case "startup":
            return measures.startup(folder)
        case "stalls":
            return stalls.stalls(folder)
        case "images":
            return images.memory(folder)
        case "maps":
            return maps.maps(folder)
        case "screens":
            return screens.click_to_paint(folder) | screens.first_load(folder)
        case "reckoning":
            return reckoning.reckoning()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Measure these parts, or all of them. A miss is reported, and is not a failure."""
    machine = {"python": platform.python_version(), "system": sys.platform, "cores": os.cpu_count()}
    if hasattr(os, "getloadavg"):
        machine["load_before"] = round(os.getloadavg()[0], 2)
    figures, tally = {}, Tally()
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    (scratch := ROOT / "test-results").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=scratch) as folder:
        for part in dict.fromkeys(parts or PARTS):
            click.echo(part)
            found = measure(part, Path(folder), tally)
            for key, value in found.items():
                click.echo(f"  {key:28}{value:10.3f}")
            figures |= found
    if attacks := tally["attacks"]:
        figures |= {
            "attacks": attacks,
            "hit_share": tally["hits"] / attacks,
            "wound_share": tally["wounds"] / attacks,
            "refusals": tally["refusals"],
            "rate_limit": RATE_LIMIT,
        }
    click.echo("targets")
    missed = []
    for key, (bound, limit) in TARGETS.items():
        if key in figures:
            met = meets(figures[key], bound, limit)
            missed += [] if met else [key]
            verdict = "met" if met else "MISSED"
            click.echo(f"  {key:28}{figures[key]:10.3f}  {bound} {limit}: {verdict}")
    rounded = {key: round(value, 3) for key, value in figures.items()}
    click.echo(json.dumps(rounded | {"missed": missed} | machine))


if __name__ == "__main__":
    main()

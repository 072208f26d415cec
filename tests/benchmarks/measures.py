"""Each measure, as figures by name. What is compared takes turns, so that drift cancels."""

import asyncio
import time
from statistics import median, quantiles

from tests.benchmarks.battle import GM
from tests.benchmarks.campaigns import play_campaign, set_tables
from tests.benchmarks.servers import running_baseline, running_bridge, sit
from tests.support.process import BridgeProcess

TABLES = 50
CHARACTERS, CROWD, FULL = 20, 200, 2000
SHORT, LONG = 100, 100_000

# A new write-ahead log grows at each commit, which makes syncing it dearer, until it has a thousand
# pages. The warm-up takes both servers past that point.
LATENCY_WARM_UP, LATENCY_ROUNDS = 30, 100
THROUGHPUT_WARM_UP, THROUGHPUT_ROUNDS = 1, 8
STARTUP_WARM_UP, STARTUP_ROUNDS = 1, 9


def in_turns(contenders, warm_up, rounds):
    """Each contender's results. Who goes first changes from round to round."""
    results = [[] for _ in contenders]
    for number in range(warm_up + rounds):
        for place in range(len(contenders)):
            index = (number + place) % len(contenders)
            results[index].append(contenders[index]())
    return [each[warm_up:] for each in results]


def latency(folder, tally):
    battles = asyncio.run(set_tables(folder / "latency", [CHARACTERS, CROWD]))
    with (
        running_baseline(folder / "latency-baseline", battles[:1]) as baseline,
        running_bridge(folder / "latency", battles, tally) as bridge,
    ):
        contenders = [
            lambda: baseline.bout(slice(0, 1)),
            lambda: bridge.bout(slice(0, 1)),
            lambda: bridge.bout(slice(1, 2)),
        ]
        least, usual, crowded = in_turns(contenders, LATENCY_WARM_UP, LATENCY_ROUNDS)
    figures = _times("baseline", least) | _times("bridge", usual) | _times("crowd", crowded)
    return figures | {
        "latency_ratio": figures["bridge_median_ms"] / figures["baseline_median_ms"],
        "crowd_ratio": figures["crowd_median_ms"] / figures["bridge_median_ms"],
    }


def moves(folder, tally):
    battles = asyncio.run(set_tables(folder / "moves", [CHARACTERS, FULL]))
    with running_bridge(folder / "moves", battles, tally) as bridge:
        few, many = in_turns([lambda: bridge.walk(0), lambda: bridge.walk(1)], 10, 25)
    figures = _times("move", few) | _times("move_full", many)
    return figures | {"move_ratio": figures["move_full_median_ms"] / figures["move_median_ms"]}


def throughput(folder, tally):
    battles = asyncio.run(set_tables(folder / "throughput", [CHARACTERS] * TABLES))
    with (
        running_baseline(folder / "throughput-baseline", battles) as baseline,
        running_bridge(folder / "throughput", battles, tally) as bridge,
    ):
        contenders = [lambda: baseline.bout(slice(None)), lambda: bridge.bout(slice(None))]
        least, usual = in_turns(contenders, THROUGHPUT_WARM_UP, THROUGHPUT_ROUNDS)
        memory = bridge.process.peak_megabytes()
    figures = _rates("baseline", least) | _rates("bridge", usual)
    return figures | {
        "throughput_ratio": figures["bridge_per_second"] / figures["baseline_per_second"],
        "rss_mb": memory,
    }


def startup(folder):
    def starter(entries):
        data = folder / f"campaign-{entries}"
        battle = asyncio.run(play_campaign(data, entries))

        def start():
            began = time.perf_counter()
            with BridgeProcess(data) as process, sit(process, battle.secrets[GM]).socket:
                return 1000 * (time.perf_counter() - began)

        return start

    times = in_turns([starter(SHORT), starter(LONG)], STARTUP_WARM_UP, STARTUP_ROUNDS)
    short, long = map(median, times)
    return {"startup_short_ms": short, "startup_long_ms": long, "startup_ratio": long / short}


def _times(name, rounds):
    times = [1000 * seconds for each in rounds for seconds in each.latencies]
    return {f"{name}_median_ms": median(times), f"{name}_p99_ms": quantiles(times, n=100)[-1]}


def _rates(name, rounds):
    elapsed = sum(each.elapsed for each in rounds)
    return _times(f"{name}_busy", rounds) | {
        f"{name}_per_second": sum(len(each.latencies) for each in rounds) / elapsed,
        f"{name}_client_cpu_share": sum(each.client_cpu for each in rounds) / elapsed,
    }

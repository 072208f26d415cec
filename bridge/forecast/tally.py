"""What many fights add up to, and how far each figure can be trusted."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from bridge.forecast.fight import Ending
from bridge.forecast.setup import ROUND_LIMIT, Setup
from bridge.protocol.forecast import Duration, Estimate, Forecast, SideForecast
from rules.core.status import Status
from rules.core.tactic import Risk, Tactic
from rules.core.text import say

Z = NormalDist().inv_cdf(0.975)


def forecast(tactic: Tactic, setup: Setup, endings: Sequence[Ending]) -> Forecast:
    fights = len(endings)
    left = Counter(len(ending.standing) for ending in endings)
    ambush = () if setup.ambushers is None else (tactic.ambush.description,)
    return Forecast(
        id=setup.request,
        fights=fights,
        first=_side(0, tactic, setup, endings),
        second=_side(1, tactic, setup, endings),
        draws=share(left[0], fights),
        unfinished=share(left[2], fights),
        round_limit=ROUND_LIMIT,
        duration=_duration([ending.rounds for ending in endings if len(ending.standing) < 2]),
        risks=tuple(risk.label for risk in tactic.risks),
        tactic=(say("forecast-tactic"), tactic.description, *ambush),
    )


def share(count: float, fights: int) -> Estimate:
    """A share with its margin, taken from Wilson's interval, which is not empty at 0 or 100%."""
    seen, pull = count / fights, Z * Z / fights
    centre = (seen + pull / 2) / (1 + pull)
    half = Z * sqrt(seen * (1 - seen) / fights + pull / (4 * fights)) / (1 + pull)
    return Estimate(seen, abs(centre - seen) + half)


def _side(side: int, tactic: Tactic, setup: Setup, endings: Sequence[Ending]) -> SideForecast:
    contingents: dict[int, list[int]] = {}
    for index, fighter in enumerate(setup.fighters):
        if fighter.side == side:
            contingents.setdefault(fighter.contingent, []).append(index)
    wins = sum(ending.standing == {side} for ending in endings)
    risks = tuple(
        tuple(_risk(risk, fighters, endings) for risk in tactic.risks)
        for fighters in contingents.values()
    )
    return SideForecast(share(wins, len(endings)), risks)


def _risk(risk: Risk, fighters: list[int], endings: Sequence[Ending]) -> Estimate:
    # Fighters of one fight share their luck, so several of them make the sample no larger.
    count = sum(_befell(risk, ending.statuses[each]) for ending in endings for each in fighters)
    return share(count / len(fighters), len(endings))


def _befell(risk: Risk, status: Status) -> bool:
    return status.down if risk.condition is None else risk.condition in status.conditions


def _duration(rounds: list[int]) -> Duration | None:
    if len(rounds) < 2:
        return None
    rounds, tenth = sorted(rounds), len(rounds) // 10
    mean = Estimate(fmean(rounds), Z * stdev(rounds) / sqrt(len(rounds)))
    return Duration(mean, rounds[tenth], rounds[-1 - tenth])

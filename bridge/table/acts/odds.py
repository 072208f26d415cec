"""What an act's attacks may do to each of their victims, worked out exactly.

Whom an attack strikes depends only on who has fallen. Given that, each victim's wounds depend only
on the attacks that it took, so victims are followed apart and only their falls are combined.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from bridge.protocol.queries import VictimOdds
from bridge.table.acts.plans import Plan
from bridge.table.acts.targets import possible_victims
from bridge.table.table import Table
from rules.core.action import Person
from rules.core.odds import Chance, DamageChance, Odds, Ratio
from rules.core.text import say

MAX_STEPS = 600_000
"""The work allowed for one query, counted in the sheets that attacks lead to."""
_COST_OF_AN_ATTACK = 400
_COST_OF_A_BRANCH = 25

Chances = dict[int, Fraction]
"""The chance of each of a victim's sheets, by its number."""
History = tuple[int, ...]
"""The attacks that a victim has taken and is still standing after, each by its number."""
Branch = tuple[History | None, ...]
"""One way in which the act has gone so far: each victim's history, or None once it has fallen."""


class _Strike(NamedTuple):
    attack: int
    victims: list[str]
    """It strikes the first of them who has not fallen."""


class _TooManyCasesError(Exception):
    pass


class _Budget:
    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise _TooManyCasesError


class _Victim:
    """The sheets that one character may be left with, after each series of attacks."""

    def __init__(self, table: Table, id_: str, plans: Sequence[Plan], budget: _Budget) -> None:
        self._game, self._id, self._plans, self._budget = table.game, id_, plans, budget
        self._sheets = [table.state.characters[id_].sheet]
        self._numbers = {self._sheets[0]: 0}
        self._statuses = [table.statuses[id_]]
        self._aftermaths: dict[tuple[int, int], dict[int, int]] = {}
        self._standing: dict[History, Counter[int]] = {(): Counter({0: 1})}
        self._fallen: dict[History, Counter[int]] = {}
        self._ends: Chances = defaultdict(Fraction)

    def chance_to_fall(self, history: History) -> Fraction:
        """That it falls to the last of these attacks, if it stood until then."""
        if history not in self._fallen:
            self._suffer(history)
        fallen, standing = self._fallen[history].total(), self._standing[history].total()
        return Fraction(fallen, fallen + standing)

    def end(self, history: History, chance: Fraction, *, fallen: bool) -> None:
        """Notes the chance that the act leaves it so, after these attacks."""
        ways = (self._fallen if fallen else self._standing)[history]
        share = chance / ways.total()
        for sheet, count in ways.items():
            self._ends[sheet] += share * count

    def odds(self) -> Odds:
        life = self._statuses[0].gauges[0].value
        fates = {"down": Fraction(), "dead": Fraction()}
        losses: dict[int, Fraction] = defaultdict(Fraction)
        for sheet, chance in self._ends.items():
            status = self._statuses[sheet]
            fates["down"] += chance * status.down
            fates["dead"] += chance * status.dead
            losses[life - status.gauges[0].value] += chance
        return Odds(
            tuple(
                Chance(id_, say(f"chance-{id_}"), Ratio.of(chance))
                for id_, chance in fates.items()
                if chance or id_ == "down"
            ),
            tuple(DamageChance(loss, float(losses[loss])) for loss in sorted(losses)),
            Ratio.of(sum((loss * chance for loss, chance in losses.items()), Fraction())),
        )

    def _suffer(self, history: History) -> None:
        """Counts the ways to each sheet after one more attack, in whole numbers for speed."""
        before = self._standing[history[:-1]]
        aftermaths = {sheet: self._aftermath(history[-1], sheet) for sheet in before}
        totals = {sheet: sum(each.values()) for sheet, each in aftermaths.items()}
        common = lcm(*totals.values())
        standing, fallen = Counter[int](), Counter[int]()
        for sheet, aftermath in aftermaths.items():
            self._budget.spend(len(aftermath))
            scale = before[sheet] * (common // totals[sheet])
            for result, ways in aftermath.items():
                fell = self._statuses[result].fall > self._statuses[0].fall
                (fallen if fell else standing)[result] += scale * ways
        self._standing[history], self._fallen[history] = standing, fallen

    def _aftermath(self, attack: int, sheet: int) -> dict[int, int]:
        if (attack, sheet) not in self._aftermaths:
            self._budget.spend(_COST_OF_AN_ATTACK)
            planned = self._plans[attack].against(Person(self._id, self._sheets[sheet]))
            if planned.action.aftermath is None:
                raise _TooManyCasesError
            results = planned.action.aftermath(planned.situation, planned.options)
            self._aftermaths[attack, sheet] = {
                self._number(result): ways for result, ways in results.items() if ways
            }
        return self._aftermaths[attack, sheet]

    def _number(self, sheet: Any) -> int:
        number = self._numbers.setdefault(sheet, len(self._sheets))
        if number == len(self._sheets):
            self._sheets.append(sheet)
            self._statuses.append(self._game.status(sheet))
        return number


def joint_odds(table: Table, plans: Sequence[Plan]) -> tuple[VictimOdds, ...]:
    """The odds of everyone who may be struck."""
    aimed = Counter(id_ for each in plans for id_ in dict.fromkeys(each.attempt.targets))
    groups = _groups(list(_strikes(table, plans)))
    found: dict[str, Odds | None] = {}
    for ids, strikes in groups:
        budget = _Budget(MAX_STEPS // len(groups))
        victims = {id_: _Victim(table, id_, plans, budget) for id_ in ids}
        try:
            found |= _follow(strikes, victims, budget)
        except _TooManyCasesError:
            found |= dict.fromkeys(ids)
    order = dict.fromkeys([*aimed, *(id_ for each in plans for id_ in each.attempt.fallbacks)])
    return tuple(VictimOdds(id_, aimed[id_], found[id_]) for id_ in order if id_ in found)


def _strikes(table: Table, plans: Sequence[Plan]) -> Iterator[_Strike]:
    # Copies of one NPC make the same attack, which is worked out once.
    kinds = [(each.action.id, each.situation.actor.sheet, each.options) for each in plans]
    reach = possible_victims(table, [each.attempt for each in plans])
    for planned, kind, victims in zip(plans, kinds, reach, strict=True):
        if len(planned.situation.targets) == 1:
            yield _Strike(kinds.index(kind), victims)
        else:
            yield from (_Strike(kinds.index(kind), [each.id]) for each in planned.situation.targets)


def _groups(strikes: Sequence[_Strike]) -> list[tuple[list[str], list[_Strike]]]:
    """The victims whose fates bear on one another, each group with its strikes in order."""
    groups: list[set[str]] = []
    for strike in strikes:
        linked = [group for group in groups if not group.isdisjoint(strike.victims)]
        groups = [group for group in groups if group not in linked]
        groups.append(set(strike.victims).union(*linked))
    return [(sorted(ids), [each for each in strikes if each.victims[0] in ids]) for ids in groups]


def _follow(
    strikes: Sequence[_Strike], victims: dict[str, _Victim], budget: _Budget
) -> dict[str, Odds | None]:
    """The odds of those of a group whom an attack can really come to."""
    ids = list(victims)
    branches: dict[Branch, Fraction] = {((),) * len(ids): Fraction(1)}
    ends: dict[tuple[str, History, bool], Fraction] = defaultdict(Fraction)
    for attack, candidates in strikes:
        places = [ids.index(id_) for id_ in candidates]
        after: dict[Branch, Fraction] = defaultdict(Fraction)
        for branch, chance in branches.items():
            budget.spend(_COST_OF_A_BRANCH)
            place = next((each for each in places if branch[each] is not None), None)
            if place is None:
                after[branch] += chance
                continue
            history = (*(branch[place] or ()), attack)
            fall = chance * victims[ids[place]].chance_to_fall(history)
            if fall:
                ends[ids[place], history, True] += fall
                after[*branch[:place], None, *branch[place + 1 :]] += fall
            if fall < chance:
                after[*branch[:place], history, *branch[place + 1 :]] += chance - fall
        branches = after
    for branch, chance in branches.items():
        for id_, taken in zip(ids, branch, strict=True):
            if taken is not None:
                ends[id_, taken, False] += chance
    for (id_, history, fallen), chance in ends.items():
        victims[id_].end(history, chance, fallen=fallen)
    return {id_: victims[id_].odds() for id_ in {id_ for id_, history, _ in ends if history}}

"""One fight, played to its end with the game's own initiative and attack."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from bridge.forecast.setup import ROUND_LIMIT, Setup
from rules.core.action import Person, Situation
from rules.core.dice import RandomDice
from rules.core.game import AnyGame
from rules.core.initiative import order
from rules.core.status import Status


class Ending(Struct, frozen=True):
    standing: frozenset[int]
    """The sides that still have someone on their feet."""
    rounds: int
    statuses: tuple[Status, ...]
    """What became of each fighter, in their order."""


class Fight:
    def __init__(self, game: AnyGame, setup: Setup, below: Callable[[int], int]) -> None:
        self._game, self._setup, self._below = game, setup, below
        self._dice = RandomDice(below)
        self._attack = next(action for action in game.actions if action.id == game.attack)
        self._sides = [fighter.side for fighter in setup.fighters]
        self._sheets = [fighter.sheet for fighter in setup.fighters]
        self._statuses = [game.status(sheet) for sheet in self._sheets]
        self._standing = [index for index, status in enumerate(self._statuses) if not status.down]

    def play(self) -> Ending:
        rounds = self._open()
        plain = self._attack.options()
        turns: list[int] = []
        while len(self._sides_standing()) > 1 and rounds < ROUND_LIMIT:
            rounds += 1
            if not turns or self._game.initiative_each_round:
                turns = self._roll_initiative()
            for fighter in turns:
                self._take_turn(fighter, plain)
        return Ending(self._sides_standing(), rounds, tuple(self._statuses))

    def _open(self) -> int:
        """The ambushers' free attacks, which count as a round."""
        opening, ambushers = self._game.tactic.ambush.opening, self._setup.ambushers
        if opening is None or ambushers is None:
            return 0
        options = msgspec.convert(opening, self._attack.options)
        for fighter, side in enumerate(self._sides):
            if side == ambushers:
                self._take_turn(fighter, options)
        return 1

    def _sides_standing(self) -> frozenset[int]:
        return frozenset([self._sides[fighter] for fighter in self._standing])

    def _roll_initiative(self) -> list[int]:
        rolls = [
            self._game.initiative(self._sheets[fighter], self._entry(fighter), self._dice)
            for fighter in self._standing
        ]
        return [self._standing[place.fighter] for place in order(rolls)]

    def _entry(self, fighter: int) -> Any:
        ambush, ambushers = self._game.tactic.ambush, self._setup.ambushers
        if ambushers is None:
            return self._game.entry_type()
        values = ambush.ambushers if self._sides[fighter] == ambushers else ambush.victims
        return msgspec.convert(values, self._game.entry_type)

    def _take_turn(self, fighter: int, options: Any) -> None:
        if self._statuses[fighter].down:
            return
        enemies = [each for each in self._standing if self._sides[each] != self._sides[fighter]]
        if not enemies:
            return
        target = enemies[self._below(len(enemies))]
        situation = Situation(
            self._person(fighter), (self._person(target),), self._setup.settings, self._setup.now
        )
        for id_, sheet in self._attack.resolve(situation, options, self._dice).sheets.items():
            self._update(int(id_), sheet)

    def _person(self, fighter: int) -> Person[Any]:
        return Person(str(fighter), self._sheets[fighter])

    def _update(self, fighter: int, sheet: Any) -> None:
        if sheet == self._sheets[fighter]:
            return
        self._sheets[fighter] = sheet
        self._statuses[fighter] = status = self._game.status(sheet)
        if status.down:
            self._standing.remove(fighter)

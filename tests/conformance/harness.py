"""Reads conformance cases and plays them at a real table. Nothing here knows a rule.

A game's adapter is the module of this package that bears the game's id. It exports `KINDS`, which
maps each kind of case to `(Given, play)`: a struct for the case's `given`, and a function of a
`Sitting` and that struct, which returns what it observed under the names that `expect` uses.
"""

import importlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from bridge.games import GAMES
from rules.core.dice import RandomDice
from tests.support.table import MemoryTable


class CaseError(Exception):
    """The case cannot be run as it is written."""


class Strict(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of whatever is read from a case, so that no key is passed over."""


class Case(Strict, frozen=True, kw_only=True):
    id: str
    game: str
    kind: str
    settings: dict[str, Any] = {}
    given: dict[str, Any]
    dice: dict[str, list[int]] = {}
    expect: dict[str, Any]


def load(folder: Path) -> list[Case]:
    cases = []
    for path in sorted(folder.glob("*.jsonl")):
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
            if not line.strip():
                continue
            try:
                cases.append(msgspec.json.decode(line, type=Case))
            except msgspec.DecodeError as error:
                raise CaseError(f"{path}, line {number}: {error}") from None
    if not cases:
        raise CaseError(f"no case in {folder}: it should hold *.jsonl files")
    return cases


class _NoDice:
    def roll(self, purpose, count, sides):
        raise CaseError(f"the rules rolled {count}d{sides} for {purpose!r}, which the case lacks")


class Sitting:
    """A new table under the case's settings, where every die is one of the case's."""

    def __init__(self, case):
        self.dice = case.dice
        self.table = MemoryTable(case.game, dice=_NoDice())
        if case.settings:
            self.table.send("edit_settings", page="rules", values=case.settings)

    def create(self, values, gauges=None):
        character = self.table.create("Someone", **values)
        for gauge, value in (gauges or {}).items():
            self.table.send("set_gauge", character=character, gauge=gauge, value=value)
        return character

    def form(self, character):
        return self.table.send("get_sheet", character=character).form

    def figure(self, character, name):
        """A number that the sheet works out."""
        fields = [field for section in self.form(character).sections for field in section.fields]
        (text,) = [field.value for field in fields if field.id == name]
        return int(text.args["value"])

    def preview(self, actor, action, targets=(), options=None):
        attempt = {"actor": actor, "action": action, "targets": targets, "options": options or {}}
        (preview,) = self.table.send("get_previews", attempts=[attempt]).previews
        if preview.refusal:
            raise CaseError(f"the table refuses {action}: {preview.refusal}")
        return preview

    def act(self, actor, action, targets=(), options=None, dice=None):
        """Type in the faces for the dice that the action announces, and return its card."""
        faces = self.dice if dice is None else dice
        typed = {
            throw.purpose: faces[throw.purpose][: throw.count]
            for throw in self.preview(actor, action, targets, options).throws
            if throw.purpose in faces
        }
        receipt = self.table.send(
            "act", actor=actor, action=action, targets=targets, options=options or {}, dice=typed
        )
        return self.table.card(receipt)

    def odds(self, actor, action, targets=(), options=None):
        """Each chance by its id, and `mean_damage`, as exact fractions."""
        (odds,) = self.preview(actor, action, targets, options).odds
        chances = {chance.id: chance.probability.exact for chance in odds.chances}
        return chances | ({"mean_damage": odds.mean_damage.exact} if odds.mean_damage else {})

    def order(self, fighters, options=None):
        """Play a round: each action as [the fighter's index, its initiative]."""
        entrants = [
            {"character": character, "face": face, "options": options[index] if options else {}}
            for index, (character, face) in enumerate(
                zip(fighters, self.dice["initiative"], strict=True)
            )
        ]
        self.table.send("start_fight", fighters=entrants)
        # The last turn's end may roll the next round, which the case says nothing of.
        self.table.use_dice(RandomDice(lambda _: 0))
        order = []
        while (fight := self.table.snapshot().fight).round == 1 and fight.current:
            (turn,) = [turn for turn in fight.turns if turn.id == fight.current]
            order.append([fighters.index(turn.fighters[0]), turn.initiative])
            self.table.send("next_turn", after=turn.id)
        return order


def observe(case):
    """What the engine gives for each key of the case's `expect`."""
    if case.game not in GAMES:
        raise CaseError(f"unknown game {case.game!r}")
    kinds = importlib.import_module(f"{__package__}.{case.game}").KINDS
    if case.kind not in kinds:
        raise CaseError(f"unknown kind {case.kind!r}")
    given_type, play = kinds[case.kind]
    try:
        given = msgspec.convert(case.given, given_type)
    except msgspec.ValidationError as error:
        raise CaseError(f"in given: {error}") from None
    return _picked(play(Sitting(case), given), case.expect)


def _picked(observed, expected):
    if not expected:
        raise CaseError("nothing is expected")
    if unknown := expected.keys() - observed.keys():
        raise CaseError(f"unknown keys in expect: {sorted(unknown)}")
    return {
        key: _picked(observed[key], value) if isinstance(value, dict) else observed[key]
        for key, value in expected.items()
    }

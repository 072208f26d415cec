"""The skills of one sheet, whose levels are settled once its scores and its marks are known."""

import re
from collections import Counter
from enum import Enum, auto
from itertools import product
from typing import Any

from msgspec import Struct

from bridge.exchange.reading.found import Meaning, Place, Role, Source
from bridge.exchange.reading.ledger import Ledger
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.skills import Skill, listed_skills
from bridge.exchange.reading.vocabulary import LABEL_WORDS, key
from rules.core.notation import Listing, Mark

_UNCHECKED_TOTAL = re.compile(r"[^\W\d].*|[\d +]+")
"""Figures that do not check one another: a total alone, `NA 14`, or a sum without one, `9+2`."""
_EQUATION = re.compile(r"[\d +]+=[\d ]+")


class _Style(Enum):
    """What a skill's figures stand for. When several fit, the first is preferred."""

    LEVEL = auto()
    TOTAL = auto()  # The score, the level and any bonus, added up.
    LEVEL_AND_BONUS = auto()


class _Reading(Struct):
    """One way to understand a skill's figures."""

    level: int
    bonus: int


_Readings = dict[_Style, _Reading]


class _Row(Struct):
    cells: dict[str, Any]
    path: str
    source: Source
    skill: Skill  # As it was typed where its level is given.


class SkillList:
    """The rows of one sheet's list of skills. What cannot be a row goes to the ledger's notes."""

    def __init__(self, lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger, self._listing = lexicon, ledger, lexicon.listing
        self._rows: dict[tuple[str, str], _Row] = {}  # By name and speciality.

    def add(self, label: Meaning, place: Place, lines: str, doubt: str) -> None:
        """Reads the lines under the list's heading, or under a mark such as "Traits renforcés"."""
        mark = self._listing.marks[int(label.id)] if label.role is Role.MARK else None
        for text in filter(None, lines.split("\n")):
            items = listed_skills(self._lexicon, text, marked=bool(mark))
            skills = [skill for _, skill in items if skill]
            is_sentence = any(s.rambles for s in skills) and not any(s.known for s in skills)
            if is_sentence or not any(self._is_skill(skill, mark) for skill in skills):
                self._refuse(Source(place, tidy(text)), skills[0] if skills else None)
                continue
            shifted = "reading-shifted" if any(item.isdigit() for item, _ in items) else ""
            for item, skill in items:
                if skill and self._is_skill(skill, mark):
                    self._add(skill, Source(place, tidy(item)), mark, doubt or shifted)
                else:
                    self._refuse(Source(place, tidy(item)), skill)

    def finish(self, sheet: Any) -> list[dict[str, Any]]:
        """The rows, given the rest of the sheet."""
        rows = list(self._rows.values())
        numbered = [row for row in rows if row.source.text[0].isdigit()]
        if len(numbered) > 1 and all(row.skill.level == n for n, row in enumerate(numbered, 1)):
            for level, row in enumerate(numbered, 1):
                self._ledger.remark(row.source, "reading-numbered", row.path, value=level)
        self._settle([row for row in rows if row.skill.working], sheet)
        self._settle([row for row in rows if row.skill.level and not row.skill.working], sheet)
        for row in rows:
            self._check(row)
        return [row.cells for row in rows]

    def _is_skill(self, skill: Skill, mark: Mark | None) -> bool:
        """Whether an item deserves a row. One without a level needs another sign that it does."""
        if skill.idle and not mark:
            return False
        if skill.level is not None:
            return skill.known or not skill.rambles
        if skill.rest and (skill.rambles or not mark):
            return False
        detail = str(skill.cells.get(self._listing.detail or "", ""))
        if len(skill.name.split()) > LABEL_WORDS or (skill.rambles and len(detail.split()) > 2):
            return False
        return skill.known or mark is not None or len(skill.cells) > 1

    def _refuse(self, source: Source, skill: Skill | None) -> None:
        """Notes what is no skill. That is a doubt, unless it is an unfilled line or the like."""
        idle = source.text.endswith(":") or (skill and skill.idle)
        self._ledger.note(source, "" if idle else "reading-not-a-row", self._listing.field)

    def _add(self, skill: Skill, source: Source, mark: Mark | None, doubt: str) -> None:
        """Makes a row for a skill, or completes the one that it already has."""
        ledger, field = self._ledger, self._lexicon.rows
        column, book = self._lexicon.columns[self._listing.level], self._listing.levels
        cells = {mark.column: mark.value} | skill.cells if mark else dict(skill.cells)
        identity = self._identity(skill.name, cells, mark)
        row = self._rows.get(identity, _Row(cells, f"{field.id}.{len(self._rows)}", source, skill))
        if skill.level is not None and not column.minimum <= skill.level <= column.maximum:
            ledger.note(source, "reading-bad-number", field.id, low=book[0], high=book[-1])
        elif identity not in self._rows and len(self._rows) >= field.max_rows:
            ledger.note(source, "reading-too-many-rows", field.id)
        elif None not in (skill.level, row.skill.level) and skill.level != row.skill.level:
            ledger.note(source, "reading-twice", row.path, line=str(row.source.place.number))
        else:
            if row.skill.level is None and skill.level is not None:
                row.source, row.skill = source, skill
            row.cells |= {id_: cell for id_, cell in cells.items() if id_ not in row.cells}
            self._rows[identity] = row
            ledger.use(source, row.path)
            if skill.rest and not re.search(r"\d", "".join(skill.rest)):
                ledger.note(source, "reading-partly", row.path)
            if doubt:
                ledger.remark(source, doubt, row.path)

    def _identity(self, name: str, cells: dict[str, Any], mark: Mark | None) -> tuple[str, str]:
        """A row's key. A mark that gives no speciality is for the one row of that name."""
        name, detail = key(name), key(cells.get(self._listing.detail or "", ""))
        namesakes = [identity for identity in self._rows if identity[0] == name]
        return namesakes[0] if mark and not detail and len(namesakes) == 1 else (name, detail)

    def _check(self, row: _Row) -> None:
        """Remarks on a level that is missing or unusual, and on cells left to their default."""
        ledger, listing = self._ledger, self._listing
        if (level := row.cells.get(listing.level)) is None:
            ledger.remark(row.source, "reading-no-level", row.path, level=1)
        else:
            alone = not any(map(str.isdigit, "".join(row.skill.rest)))
            ledger.figure(row.source, row.path, level, listing.levels, alone=alone)
        for column in (self._lexicon.columns[id_] for id_ in listing.expected):
            if column.id not in row.cells:
                default = next(c.label for c in column.choices if c.value == column.default)
                about = {"what": column.label, "value": default}
                ledger.remark(row.source, "reading-assumed", row.path, **about)

    def _settle(self, rows: list[_Row], sheet: Any) -> None:
        """Sets the levels of rows that are typed alike: all with a working, or all without."""
        if not rows:
            return
        ledger, listing = self._ledger, self._listing
        every = [_readings(listing, row, sheet) for row in rows]
        styles = self._styles(rows, every, sheet)
        unproven = self._unproven(rows, every)
        for row, readings in zip(rows, every, strict=True):
            typed = row.cells[listing.level]
            fitting = [readings[style] for style in styles or readings]
            best, *rivals = fitting or [_Reading(typed, bonus=0)]
            row.cells[listing.level] = level = best.level
            if best.bonus:
                row.cells.update([listing.bonuses[best.bonus]])
            if row in unproven:
                ledger.note(row.source, "reading-working", row.path, value=level)
            elif rivals:
                other = rivals[0].level
                ledger.remark(row.source, "reading-two-ways", row.path, value=level, other=other)
            elif level != typed and not row.skill.working:
                ledger.remark(row.source, "reading-by-budget", value=level)

    def _styles(self, rows: list[_Row], every: list[_Readings], sheet: Any) -> list[_Style]:
        """The styles that all these rows may be typed in, best first. The budget may choose one."""
        listing = self._listing
        styles = [style for style in _Style if all(style in readings for readings in every)]
        spent = {style: sum(readings[style].level for readings in every) for style in styles}
        others = [row.cells.get(listing.level, 1) for row in self._rows.values() if row not in rows]
        budget = self._lexicon.budget(listing.budget, sheet) - sum(others)
        exact = [style for style in styles if spent[style] == budget]
        if exact and listing.totals_shown:
            return exact[:1]
        if rows[0].skill.working:
            return [_Style.TOTAL] if _Style.TOTAL in styles and len(rows) > 1 else styles
        # A lone figure is a level, unless the book's sheet shows totals or the points run out.
        if _Style.TOTAL in styles and (listing.totals_shown or spent[_Style.LEVEL] > budget):
            return [_Style.LEVEL, _Style.TOTAL]
        return [_Style.LEVEL]

    def _unproven(self, rows: list[_Row], every: list[_Readings]) -> list[_Row]:
        """The rows whose working does not prove their level."""
        listing = self._listing
        worked = [(row, each) for row, each in zip(rows, every, strict=True) if row.skill.working]
        if listing.score and any(listing.score(row.cells) in self._ledger.doubted for row in rows):
            return [row for row, _ in worked]
        sums = [readings for row, readings in worked if "+" in row.skill.working]
        adds_scores = any(readings.keys() == {_Style.TOTAL} for readings in sums)
        unproven = []
        for row, readings in worked:
            if _Style.TOTAL in readings:
                # The score that was taken off may only be the usual one for that skill.
                if listing.expected and _UNCHECKED_TOTAL.fullmatch(row.skill.working):
                    unproven.append(row)
            elif adds_scores or not readings:
                unproven.append(row)
        return unproven


def _readings(listing: Listing, row: _Row, sheet: Any) -> _Readings:
    """Each level and bonus that would explain a row's figures, by style."""
    score = getattr(sheet, listing.score(row.cells)) if listing.score else 0
    bonus = next((size for size, cell in listing.bonuses.items() if cell in row.cells.items()), 0)
    working = row.skill.working.replace("+ ", "+")
    figures = [int(digits) for digits in re.findall(r"\d+", working or str(row.skill.level))]
    *terms, last = figures
    if terms:
        found = _working_readings(listing, working, figures, score, bonus)
        # A level may also have been raised, as in `2+1 = 3` or `2 → 3`.
        adds_up = _EQUATION.fullmatch(working) and sum(terms) == last
        if (adds_up and last in listing.levels) or "→" in working:
            found.setdefault(_Style.LEVEL, _Reading(last, bonus))
    else:
        found = {_Style.TOTAL: _Reading(last - score - bonus, bonus)}
        if not working:
            found[_Style.LEVEL] = _Reading(last, bonus)
            found[_Style.LEVEL_AND_BONUS] = _Reading(last - bonus, bonus)
    return {style: reading for style, reading in found.items() if reading.level > 0}


def _working_readings(
    listing: Listing, working: str, figures: list[int], score: int, known_bonus: int
) -> _Readings:
    """The readings of a working such as `9+2 = 11`: each figure is tried as the level.

    One fits if every other figure is a bonus that is added to it, the score, or the total.
    """
    has_sum, has_result = "+" in working, len(figures) > 2
    added = [bonus for bonus in listing.bonuses if f"+{bonus}" in working]
    levels = [figure for figure in figures if not has_result or figure != max(figures)]
    found: _Readings = {}
    for bonus, level in product([known_bonus] if known_bonus else [0, *added], levels):
        of_level = [level, bonus, level + bonus] if bonus in added else [level]
        of_total = [score] if has_sum else []
        if has_result or not has_sum:
            of_total.append(score + level + bonus)
        others = Counter(figures) - Counter(of_level)
        if others <= Counter(of_total):
            found.setdefault(_Style.TOTAL if others else _Style.LEVEL, _Reading(level, bonus))
    return found

"""The skills of one sheet, whose levels are settled once its scores and its marks are known."""

import re
from collections import Counter
from itertools import product
from typing import Any

from msgspec import Struct

from bridge.exchange.reading.found import Meaning, Place, Role, Source
from bridge.exchange.reading.ledger import Ledger
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.skills import Skill, listed_skills
from bridge.exchange.reading.vocabulary import LABEL_WORDS, key
from rules.core.notation import Mark


class _Row(Struct):
    cells: dict[str, Any]
    path: str
    source: Source
    skill: Skill  # As it was typed where its level is given.


class SkillList:
    def __init__(self, lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger, self._listing = lexicon, ledger, lexicon.listing
        self._note, self._remark = ledger.note, ledger.remark
        self._rows: dict[tuple[str, str], _Row] = {}  # By name and speciality.

    def add(self, label: Meaning, place: Place, lines: str, doubt: str) -> None:
        mark = self._listing.marks[int(label.id)] if label.role is Role.MARK else None
        for text in filter(None, lines.split("\n")):
            found = listed_skills(self._lexicon, text, marked=bool(mark))
            skills = [skill for _, skill in found if skill]
            sentence = any(s.rambles for s in skills) and not any(s.known for s in skills)
            refused = sentence or not any(self._is_skill(skill, mark) for skill in skills)
            shifted = "reading-shifted" if any(item.isdigit() for item, _ in found) else ""
            for item, skill in [(text, next(iter(skills), None))] if refused else found:
                source = Source(place, " ".join(item.split()))
                if skill and not refused and self._is_skill(skill, mark):
                    self._add(skill, source, mark, doubt or shifted)
                else:
                    idle = item.endswith(":") or (skill and skill.idle)
                    self._note(source, "" if idle else "reading-not-a-row", self._listing.field)

    def finish(self, sheet: Any) -> list[dict[str, Any]]:
        """The rows, given the rest of the sheet."""
        remark, listing, rows = self._remark, self._listing, list(self._rows.values())
        numbered = [row for row in rows if row.source.text[0].isdigit()]
        if numbered[1:] and all(row.skill.level == n for n, row in enumerate(numbered, start=1)):
            for row in numbered:
                remark(row.source, "reading-numbered", row.path, value=row.cells[listing.level])
        self._settle([row for row in rows if row.skill.working], sheet)
        self._settle([row for row in rows if row.skill.level and not row.skill.working], sheet)
        for row in rows:
            if (level := row.cells.get(listing.level)) is None:
                remark(row.source, "reading-no-level", row.path, level=1)
            else:
                alone = not any(map(str.isdigit, "".join(row.skill.rest)))
                self._ledger.figure(row.source, row.path, level, listing.levels, alone=alone)
            for column in map(self._lexicon.columns.__getitem__, listing.expected):
                if column.id not in row.cells:
                    value = next(c.label for c in column.choices if c.value == column.default)
                    remark(row.source, "reading-assumed", row.path, what=column.label, value=value)
        return [row.cells for row in rows]

    def _readings(self, row: _Row, sheet: Any) -> dict[str, tuple[int, int]]:
        """Each level and bonus that explain a row's figures, by what the figures then include."""
        listing, typed = self._listing, row.skill.working.replace("+ ", "+")
        score = getattr(sheet, listing.score(row.cells)) if listing.score else 0
        *terms, last = figures = [*map(int, re.findall(r"\d+", typed or str(row.skill.level)))]
        known = next((n for n, cell in listing.bonuses.items() if cell in row.cells.items()), 0)
        found = {} if terms else {"score": (last - score - known, known)}
        found |= {} if typed else {"level": (last, known), "bonus": (last - known, known)}
        added = [each for each in listing.bonuses if f"+{each}" in typed]
        levels = [n for n in figures if terms and not (terms[1:] and n == max(figures))]
        for bonus, level in product([known] if known else [0, *added], levels):
            left = Counter(figures) - Counter([level, *[bonus, level + bonus] * (bonus in added)])
            total = [score + level + bonus] if terms[1:] or "+" not in typed else []
            if left <= Counter([*total, *[score] * ("+" in typed)]):
                found.setdefault("score" if left else "level", (level, bonus))
        # A level may also have been raised, as in `2+1 = 3` or `2 → 3`.
        raised = re.fullmatch(r"[\d +]+=[\d ]+", typed) and sum(terms) == last in listing.levels
        if raised or "→" in typed:
            found.setdefault("level", (last, known))
        return {style: each for style, each in found.items() if each[0] > 0}

    def _settle(self, rows: list[_Row], sheet: Any) -> None:
        """A list is typed in one style. If several fit all its rows, only the budget decides."""
        listing, every = self._listing, [(row, self._readings(row, sheet)) for row in rows]
        styles = [s for s in ("level", "score", "bonus") if all(s in each for _, each in every)]
        others = sum(r.cells.get(listing.level, 1) for r in self._rows.values() if r not in rows)
        budget = self._lexicon.budget(listing.budget, sheet) - others if rows else 0
        spent = {style: sum(each[style][0] for _, each in every) for style in styles}
        if exact := [s for s in styles if spent[s] == budget and listing.totals_shown]:
            styles = exact[:1]
        elif not any(row.skill.working for row in rows):
            # A lone figure is a level, unless the book's sheet shows totals or the points run out.
            totals = "score" in styles and (listing.totals_shown or spent["level"] > budget)
            styles = ["level", "score"] if totals else ["level"]
        elif "score" in styles and rows[1:]:
            styles = ["score"]
        sums = any("+" in row.skill.working and [*each] == ["score"] for row, each in every)
        # A score that is in doubt, or only the usual one for that skill, proves nothing.
        unsure = listing.score and any(listing.score(r.cells) in self._ledger.doubted for r in rows)
        for row, readings in every:
            typed, working = row.cells[listing.level], row.skill.working
            (level, bonus), *rivals = [readings[s] for s in styles or readings] or [(typed, 0)]
            row.cells |= [(listing.level, level), *([listing.bonuses[bonus]] if bonus else [])]
            guessed = listing.expected and re.fullmatch(r"[^\W\d].*|[\d +]+", working)
            if working and (unsure or (guessed if "score" in readings else sums or not readings)):
                self._note(row.source, "reading-working", row.path, value=level)
            elif rival := rivals and rivals[0][0]:
                self._remark(row.source, "reading-two-ways", row.path, value=level, other=rival)
            elif level != typed and not working:
                self._remark(row.source, "reading-by-budget", value=level)

    def _is_skill(self, skill: Skill, mark: Mark | None) -> bool:
        if skill.level is not None or (skill.idle and not mark):
            return (skill.known or not skill.rambles) and (bool(mark) or not skill.idle)
        clear = not skill.rest or (mark and not skill.rambles)
        detail = str(skill.cells.get(self._listing.detail or "", ""))
        sentence = skill.name.split()[LABEL_WORDS:] or (skill.rambles and detail.split()[2:])
        return bool(clear and not sentence and (skill.known or mark or len(skill.cells) > 1))

    def _add(self, skill: Skill, source: Source, mark: Mark | None, doubt: str) -> None:
        listing, note, field = self._listing, self._note, self._lexicon.rows
        column = self._lexicon.columns[listing.level]
        cells: dict[str, Any] = {**({mark.column: mark.value} if mark else {}), **skill.cells}
        name, detail = key(skill.name), key(cells.get(listing.detail or "", ""))
        # A mark that gives no speciality is for the one row of that name.
        same = [each for each in self._rows if mark and each[0] == name and not detail]
        identity, book = same[0] if len(same) == 1 else (name, detail), listing.levels
        row = self._rows.get(identity, _Row(cells, f"{field.id}.{len(self._rows)}", source, skill))
        if skill.level is not None and not column.minimum <= skill.level <= column.maximum:
            note(source, "reading-bad-number", field.id, low=book[0], high=book[-1])
        elif identity not in self._rows and len(self._rows) >= field.max_rows:
            note(source, "reading-too-many-rows", field.id)
        elif None not in (skill.level, row.skill.level) and skill.level != row.skill.level:
            note(source, "reading-twice", row.path, line=str(row.source.place.number))
        else:
            if row.skill.level is None and skill.level is not None:
                row.source, row.skill = source, skill
            self._rows[identity], row.cells = row, row.cells | cells | row.cells
            self._ledger.use(source, row.path)
            if skill.rest and not re.search(r"\d", "".join(skill.rest)):
                note(source, "reading-partly", row.path)
            if doubt:
                self._remark(source, doubt, row.path)

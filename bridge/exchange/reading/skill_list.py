"""The skills of one sheet, gathered as they come."""

from typing import Any

from bridge.exchange.reading.found import Remarks, Role, Source, Value
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.skills import Skill, listed_skills
from bridge.exchange.reading.vocabulary import LABEL_WORDS, PARTICULARS, is_one_of, key
from rules.core.fields import ChoiceField, NumberField, RowsField
from rules.core.notation import Mark


class SkillList:
    def __init__(self, lexicon: Lexicon, remarks: Remarks) -> None:
        self._lexicon, self._remarks, self._listing = lexicon, remarks, lexicon.listing
        self._rows: dict[tuple[str, str], tuple[dict[str, Any], Source, str]] = {}
        """By name and speciality: the cells, their source and their path."""
        self._level_first: list[tuple[int, Source, str]] = []

    def add(self, value: Value) -> None:
        marked = value.role is Role.MARK
        mark = self._listing.marks[int(value.id)] if marked else None
        for text in filter(None, value.text.split("\n")):
            found = listed_skills(self._lexicon, text, marked=marked)
            skills = [skill for _, skill in found if skill]
            sentence = any(s.rambles for s in skills) and not any(s.known for s in skills)
            refused = sentence or not any(self._is_skill(skill, mark) for skill in skills)
            for item, skill in [(text, next(iter(skills), None))] if refused else found:
                source = Source(value.source.line, " ".join(item.split()))
                if skill and not refused and self._is_skill(skill, mark):
                    self._add(skill, source, mark, value.doubt)
                else:
                    self._refuse(source, skill)

    def finish(self, sources: dict[str, Source]) -> list[dict[str, Any]]:
        """The rows. Their sources are added to those given."""
        doubt, columns = self._remarks.doubt, self._lexicon.columns
        figures = [figure for figure, _, _ in self._level_first]
        if figures[1:] and figures == list(range(1, len(figures) + 1)):
            for figure, source, path in self._level_first:
                doubt(source, "reading-numbered", path, value=figure)
        for cells, source, path in self._rows.values():
            sources[path] = source
            level = columns[self._listing.level]
            if level.id not in cells and isinstance(level, NumberField):
                doubt(source, "reading-no-level", path, level=level.default or 0)
            for column in map(columns.__getitem__, self._listing.expected):
                if column.id not in cells and isinstance(column, ChoiceField):
                    value = next(c.label for c in column.choices if c.value == column.default)
                    doubt(source, "reading-assumed", path, what=column.label, value=value)
        return [cells for cells, _, _ in self._rows.values()]

    def _is_skill(self, skill: Skill, mark: Mark | None) -> bool:
        if skill.unfilled and not mark:
            return False
        if skill.level is not None:
            homonym = is_one_of(skill.name, self._listing.homonyms)
            other = is_one_of(skill.name, PARTICULARS) and not homonym
            return skill.known or not (skill.rambles or other)
        clear = not skill.rest or (mark is not None and not skill.rambles)
        detail = str(skill.cells.get(self._listing.detail or "", ""))
        sentence = skill.name.split()[LABEL_WORDS:] or (skill.rambles and detail.split()[2:])
        return clear and not sentence and (skill.known or bool(mark) or len(skill.cells) > 1)

    def _refuse(self, source: Source, skill: Skill | None) -> None:
        """What looks like a skill is pointed out, unless it was left unfilled."""
        words = source.text.rstrip("0123456789 :=")
        odd = len(words.split()) <= LABEL_WORDS or "%" in words or (skill and skill.known)
        if source.text.endswith(":") or (skill and skill.unfilled) or is_one_of(words, PARTICULARS):
            odd = False
        self._remarks.note(source, *(("reading-not-a-row", self._listing.field) if odd else ()))

    def _add(self, skill: Skill, source: Source, mark: Mark | None, doubt: str) -> None:
        listing, note = self._listing, self._remarks.note
        field, column = self._lexicon.fields[listing.field], self._lexicon.columns[listing.level]
        assert isinstance(field, RowsField)
        assert isinstance(column, NumberField)
        cells: dict[str, Any] = {**({mark.column: mark.value} if mark else {}), **skill.cells}
        level, allowed = cells.get(column.id), self._lexicon.book_range(column)
        identity = self._identity(cells, marked=mark is not None)
        if level is not None and not column.minimum <= level <= column.maximum:
            note(source, "reading-bad-number", field.id, minimum=allowed.start, maximum=allowed[-1])
            return
        if identity not in self._rows and len(self._rows) >= field.max_rows:
            note(source, "reading-too-many-rows", field.id)
            return
        row = (cells, source, f"{field.id}.{len(self._rows)}")
        held, first, path = self._rows.setdefault(identity, row)
        if level is not None and held.get(column.id, level) != level:
            note(source, "reading-twice", path, line=str(first.line))
            return
        held |= cells | held
        if level is not None:
            alone = not any(map(str.isdigit, "".join(skill.rest)))
            self._remarks.figure(source, path, level, allowed, alone=alone)
            self._level_first += [(level, source, path)] if skill.level_first else []
        if skill.rest:
            note(source, "reading-partly", path)
        if doubt:
            self._remarks.doubt(source, doubt, path)

    def _identity(self, cells: dict[str, Any], *, marked: bool) -> tuple[str, str]:
        """A mark that gives no speciality is for the one row of that name."""
        name, detail = cells[self._listing.name], cells.get(self._listing.detail or "", "")
        rows = [each for each in self._rows if each[0] == key(name)] if marked else []
        return rows[0] if len(rows) == 1 and not detail else (key(name), key(detail))

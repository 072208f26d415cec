"""The tables among a file's lines. A table's header decides what its columns mean.

A table of characters gives the values of each. Any other is written again as lines that have one
label and one figure each, to be read like typed ones.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, takewhile, zip_longest

from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Line, Meaning, Role, Source, Value
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.numbers import is_nothing, only_number, read_number
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import column_named, is_one_of, kind_named, names_secret

_SAMPLE = 50
"""How many rows are looked at to tell what a column holds."""
_SECTIONS = (Role.SKILLS, Role.HEADING, Role.PROSE)
_COUNT = re.compile(r"[-+]?\d|[●★■◆]")
_HEADINGS = (Role.STORY, Role.HEADING)
_NUMBERED = re.compile(r"[ _#°]{0,3}\d{1,2}$")
_OTHER, _LIST = Meaning(Role.OTHER), Meaning(Role.SKILLS)
# A column whose header names a skill; and one that completes the skill before it, as "Level 1".
_SKILL, _DETAIL = Meaning(Role.SKILLS, "named"), Meaning(Role.SKILLS, "detail")

Values = Iterator[Value]
Parts = Iterator[Line | list[Value]]
"""Lines still to be read, and the values of whole characters."""


def read_tables(lexicon: Lexicon, lines: list[Line]) -> Parts:
    filled = [index for index, line in enumerate(lines) if line.text or line.rule]
    for index, below in pairwise(filled):
        # `INT SAV FOR` above `6 5 3` is a table too.
        labels, figures = (lines[each].text.replace(",", " ").split() for each in (index, below))
        if len(labels) == len(figures) > 1 and all(map(lexicon.score, labels)):
            lines[index] = replace(lines[index], cells=tuple(labels))
            lines[below] = replace(lines[below], cells=tuple(figures))
    headers, tops = set(), {}
    for above, index, below in zip([None, *filled], filled, filled[1:], strict=False):
        line = lines[index]
        if _names_scores(lexicon, line):
            grouped = above is not None and _names_groups(lexicon, lines[above], line)
            tops[above if above is not None and grouped else index] = index
        elif lines[below].cells and _names_figures(lexicon, line):
            headers.add(index)
    breaks = (index for index in filled if lines[index].rule)
    for start, end in pairwise(sorted({0, *tops, *headers, *breaks, len(lines)})):
        if start in tops:
            groups = lines[start].cells if tops[start] > start else ()
            yield from _across(lexicon, groups, lines[tops[start]], lines[tops[start] + 1 : end])
        elif start in headers:
            yield from _down(lexicon, lines[start], lines[start + 1 : end])
        else:
            yield from _sideways(lexicon, lines[start:end])


def _names_scores(lexicon: Lexicon, line: Line) -> bool:
    """Whether a line is the header of a table that has a column for each score."""
    if line.role or any(cell[:1].isdigit() and read_number(cell) for cell in line.cells):
        return False
    return len({lexicon.score(cell) for cell in line.cells} - {None}) > 1


def _names_groups(lexicon: Lexicon, line: Line, header: Line) -> bool:
    """Whether it is a header's upper half: `Personnage | Caractéristiques | | | Compétences`."""
    cells = [cell for cell in line.cells[1:] if cell]
    known = any(lexicon.means(c, *_SECTIONS) or lexicon.heading(c) for c in cells)
    return known and not any(map(read_number, cells)) and len(cells) < len(header.cells)


def _names_figures(lexicon: Lexicon, line: Line) -> bool:
    """Whether it is the header of a table that has a score, a skill or an item a row."""
    cells = [cell for cell in line.cells if cell]
    if line.role or not cells or any(map(read_number, cells)) or lexicon.score(cells[0]):
        return False
    columns = any(column_named(cell) or lexicon.column(cell) for cell in line.cells[1:] if cell)
    return columns or (len(cells) > 1 and all(lexicon.means(c, *_SECTIONS) for c in cells))


def _across(lexicon: Lexicon, groups: Sequence[str], header: Line, rows: list[Line]) -> Parts:
    """A table with a column for each score."""
    labels = [low or high for low, high in zip_longest(header.cells, groups, fillvalue="")]
    above: Iterator[str] = accumulate([*groups, *[""] * len(labels)], lambda left, own: own or left)
    scores = [place for place, label in enumerate(labels) if lexicon.score(label)]
    scored = [row for row in rows if sum(bool(_COUNT.match(row.cell(p))) for p in scores) > 1]
    columns, named = list[Meaning](), any(lexicon.means(label, Role.NAME) for label in labels)
    for place, (label, group) in enumerate(zip(labels, above, strict=False)):
        cells = [cell for row in scored[:_SAMPLE] if not is_nothing(cell := row.cell(place))]
        columns.append(_column(lexicon, label, group, cells, columns))
        words = any(cell[0].isalpha() and not column_named(cell) for cell in cells)
        if not named and columns[-1] == _OTHER and words:
            columns[-1], named = Meaning(Role.NAME, "name"), True
    if not named:
        # These are the scores of the sheet around them.
        body = list(takewhile(lambda row: not row.text or row in scored[:_SAMPLE], rows))
        totals = [row for row in body if column_named(row.cell(0)) in ("total", "current")]
        for row in totals[-1:] or body:
            if row.cell(scores[0]).startswith(("+", "-")) or column_named(row.cell(0)) == "bonus":
                yield replace(row, role=Role.OTHER)
            else:
                pairs = zip_longest(labels, row.cells, fillvalue="")
                yield from (Line(row.number, f"{a} : {b}".strip(" :")) for a, b in pairs if b)
        yield from rows[len(body) :]
        return
    last: list[Value] = []
    for row in filter(lambda row: row.text, rows):
        values = list(_values(lexicon, labels, columns, row))
        roles = [value.role for value in values]
        figures = sum(v.role is Role.NUMBER and bool(read_number(v.text)) for v in values)
        total = is_one_of(row.text.partition("\t")[0], vocabulary.TOTALS)
        if not total and (figures > 1 or ({Role.NAME, Role.NUMBER} <= {*roles} and roles[3:])):
            yield (last := values)
        elif last and set(roles) == {Role.SKILLS}:
            last += values
        else:
            yield row


def _column(
    lexicon: Lexicon, label: str, group: str, cells: list[str], before: list[Meaning]
) -> Meaning:
    stem = _NUMBERED.sub("", label)
    meanings = lexicon.meanings(label) or lexicon.meanings(stem)
    if names_secret(label) or (names_secret(group) and not lexicon.score(label)):
        return Meaning(Role.SECRET)
    detail = lexicon.column(stem) not in (None, lexicon.listing.name)
    if detail and before[-1:] in ([_LIST], [_DETAIL]) and (stem != label or not meanings):
        return _DETAIL
    first, counted = meanings[0] if meanings else _OTHER, any(map(read_number, cells))
    listed = lexicon.means(group, Role.SKILLS) and label != group
    levels = bool(cells) and all(levelled(lexicon, f"{label} : {c}", homonym=True) for c in cells)
    if is_one_of(label, lexicon.listing.homonyms):
        if listed or first in before or (levels and first.role is not Role.NUMBER):
            return _SKILL
    elif kind_named(label) and cells and all(each.lower() in vocabulary.FLAGS for each in cells):
        return Meaning(Role.KIND)
    elif first.role in (Role.OTHER, Role.TEXT, Role.STORY) and label:
        skill = levels or listed or (is_known(lexicon, label) and (counted or not meanings))
        if skill and not is_one_of(label, vocabulary.PARTICULARS):
            return _SKILL
    usable = [m for m in meanings or lexicon.heading(label) if m.role not in _HEADINGS]
    # "Physique" is a score, or a description.
    prose = [m for m in usable if m.role is Role.PROSE and cells and not counted]
    return next(iter(prose or usable), _OTHER)


def _values(lexicon: Lexicon, labels: list[str], columns: list[Meaning], row: Line) -> Values:
    """One character's row. A total of its scores says nothing new, and is passed over."""
    pairs = list(zip(columns, row.cells, strict=False))
    total = sum(only_number(cell) or 0 for m, cell in pairs if m.id in lexicon.notation.scores)
    for place, (column, cell) in enumerate(pairs):
        label = " ".join(labels[place].split())
        number = row.numbers[place] if row.numbers else row.number
        source = Source(number, f"{label} : {cell}".lstrip(" :"))
        idle = 0 if column == _SKILL else total if column_named(label) == "total" else ""
        if is_nothing(cell) or column == _DETAIL or only_number(cell) == idle:
            continue
        if column == _LIST:
            details = takewhile(lambda p: columns[p] == _DETAIL, range(place + 1, len(pairs)))
            typed = (lexicon.detail(_NUMBERED.sub("", labels[p]), row.cells[p]) for p in details)
            yield column.of(cell + "".join(typed), source)
        elif column.role is Role.KIND and kind_named(label):
            other = "pj" if kind_named(label) is kind_named("pnj") else "pnj"
            yield column.of(label if vocabulary.FLAGS.get(cell.lower()) else other, source)
        else:
            whole = column == _SKILL or column.role in (Role.OTHER, Role.SECRET)
            yield column.of(source.text if whole else cell, source)
            if column.role is Role.NAME and kind_named(label):
                yield Value(Role.KIND, label, source)
    for cell in filter(None, row.cells[len(columns) :]):
        yield Value(Role.OTHER, cell, Source(row.number, cell), doubt="reading-extra-cell")


def _sideways(lexicon: Lexicon, lines: list[Line]) -> Parts:
    """A table with a column for each character, if a row of names is above rows of scores."""
    rows = [line for line in lines if line.text]
    first = next((r for r in rows if r.cells[2:] and any(map(lexicon.score, r.cells[:2]))), None)
    corner, *places = [p for p, cell in enumerate(first.cells) if cell] if first else [0]
    above = list(takewhile(lambda row: row is not first, rows)) if places[1:] else []
    tops = [row for row in above if all(map(row.cell, places))]
    names = [row for row in above if lexicon.means(row.cell(corner), Role.NAME)]
    paired = first is None or any(lexicon.meanings(first.cell(place)) for place in places)
    if paired or not tops or (names and names[0] not in tops):
        yield from lines
        return
    start = rows.index(tops[0])
    numbers = tuple(row.number for row in rows[start:])
    labels, *columns = list(zip_longest(*(r.cells for r in rows[start:]), fillvalue=""))[corner:]
    turned = [Line(numbers[0], "\t".join(c).strip(), c, numbers=numbers) for c in columns]
    yield from rows[:start]
    yield from _across(lexicon, (), Line(0, "", labels if names else ("", *labels[1:])), turned)


def _down(lexicon: Lexicon, header: Line, rows: list[Line]) -> Parts:
    """A table that has a score, a skill or an item a row, or several such side by side."""
    inside = ((r.cells or not r.text) and not lexicon.means(r.cell(0), Role.NAME) for r in rows)
    body = rows[: len(list(takewhile(bool, inside)))]
    starts = [p for p in range(len(header.cells)) if _names_things(lexicon, header, body, p)]
    for first, end in pairwise([*(starts or [0]), max(len(ln.cells) for ln in (header, *body))]):
        labels = [header.cell(place) for place in range(first, end)]
        # A column headed "Nom" is under a heading that says of what.
        if not lexicon.means(labels[0], Role.NAME):
            yield Line(header.number, labels[0])
        ended = False
        for row in body:
            name, *cells = (row.cell(place) for place in range(first, end))
            ended = ended or (lexicon.means(name, Role.PROSE, Role.SECRET) and not any(cells))
            worded = lexicon.meanings(name) and not any(map(read_number, cells))
            # Where a short row leaves a cell out, nothing says which.
            shifted = len(row.cells) < len(header.cells) and sum(map(bool, cells)) > 1
            if ended or worded or shifted or row.role or not (name and any(cells)):
                yield replace(row, text="\t".join(filter(None, (name, *cells))), lead="")
            else:
                yield from _row(lexicon, row.number, name, labels, cells)
    yield from rows[len(body) :]


def _names_things(lexicon: Lexicon, header: Line, body: list[Line], place: int) -> bool:
    """Whether a column lists scores, skills or items, rather than says more of them."""
    label, cells = header.cell(place), [row.cell(place) for row in body[:_SAMPLE]]
    apart = not (place and any(row.cell(place - 1) for row in (header, *body[:_SAMPLE])))
    scores = sorted(filter(None, map(lexicon.score, cells))) == sorted(lexicon.notation.scores)
    items = any(each.id in lexicon.notation.inventories for each in lexicon.meanings(label))
    worded = any(cell[:1].isalpha() for cell in cells) and not column_named(label)
    return worded and (apart or scores or items or lexicon.means(label, Role.NAME, Role.SKILLS))


def _row(lexicon: Lexicon, number: int, name: str, labels: list[str], cells: list[str]) -> Parts:
    """A row as `name : figure`, and a line for each of its cells that belongs elsewhere."""
    homonym = lexicon.means(labels[0], Role.SKILLS) and is_one_of(name, lexicon.listing.homonyms)
    numeric = lexicon.means(name, *NUMERIC) and not homonym
    figures: dict[str, str] = {}
    details, others = "", []
    for label, cell in zip(labels[1:], cells, strict=True):
        if (column := column_named(label)) and column not in figures:
            figures[column] = "" if is_nothing(cell) else cell
        elif names_secret(label) and cell:
            yield Line(number, f"{name} : {cell}", role=Role.SECRET)
        elif lexicon.column(label) and not numeric:
            details += lexicon.detail(label, cell)
        elif cell:
            others.append(f"{label} {cell}".strip())
    if not figures or "quantity" in figures:
        figure, others = ", ".join(filter(None, (*figures.values(), *others))), []
    else:
        figure = _score(figures) if numeric else _level(figures)
    yield Line(number, f"{name}{details} : {figure}")
    if others:
        yield Line(number, f"{name} — {', '.join(others)}", role=Role.OTHER)


def _score(figures: dict[str, str]) -> str:
    """Figures that the header does not choose between are all given, which raises a doubt."""
    if figures.get("current") and figures.get("maximum"):
        return f"{figures['current']}/{figures['maximum']}"
    finals = ("current", "total") if "bonus" in figures else ("current", "total", "value", "level")
    finals = finals if any(map(figures.get, finals)) else ("value", "level")
    chosen = dict.fromkeys(filter(None, map(figures.get, finals)))
    return ", ".join(chosen or (each for each in figures.values() if each.strip("+0")))


def _level(figures: dict[str, str]) -> str:
    """A total includes the characteristic, and so is no level."""
    level = next((figures[each] for each in ("level", "base", "value") if each in figures), None)
    if level is None:
        return " ".join(f"(total {figure})" for figure in figures.values() if figure)
    bonus = only_number(figures.get("bonus", ""))
    return f"{level} ({bonus:+})" if level and bonus else level

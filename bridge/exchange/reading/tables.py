"""The tables among a file's lines, written again as lines that have one label and one value each.

A table's header decides what its columns mean.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise, takewhile, zip_longest

from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, HiddenCell, Line, Place, Role
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.numbers import is_nothing, only_number, read_number
from bridge.exchange.reading.skills import is_known
from bridge.exchange.reading.vocabulary import column_named, is_one_of, kind_named, names_secret

_SAMPLE = 50
"""How many rows are looked at to tell what a column holds."""
_SECTIONS = (Role.SKILLS, Role.HEADING, Role.PROSE)
_FIGURE = re.compile(r"\d{1,3}(?:[.,]0+| ?/ ?\d+| ?\([-+]?\d+\))?|[●★■◆]+[○☆□◇]*")
_BARE = re.compile(r"[^\d:=.]{1,50}:?")
_NUMBERED = re.compile(r"[ _#°]{0,3}\d{1,2}$")


def read_tables(lexicon: Lexicon, lines: list[Line]) -> Iterator[Line]:
    _join_figures(lexicon, lines)
    filled = [index for index, line in enumerate(lines) if line.text or line.rule]
    headers, tops = set(), {}
    for above, index, below in zip(filled[:1] + filled, filled, filled[1:], strict=False):
        # `INT SAV FOR` above `6 5 3` is a table too.
        labels, figures = (lines[each].text.replace(",", " ").split() for each in (index, below))
        if len(labels) == len(figures) > 1 and all(map(lexicon.score, labels)):
            lines[index] = replace(lines[index], cells=tuple(labels))
            lines[below] = replace(lines[below], cells=tuple(figures))
        cells = [] if lines[index].role else [cell for cell in lines[index].cells if cell]
        if not cells or any(cell[0].isdigit() and read_number(cell) for cell in cells):
            continue
        if len({*map(lexicon.score, cells)} - {None}) > 1:
            # A header may have an upper half: `Personnage | Caractéristiques | | | Compétences`.
            upper = [cell for cell in lines[above].cells[1:] if cell and above != index]
            known = any(lexicon.means(c, *_SECTIONS) or lexicon.heading(c) for c in upper)
            tops[above if known and not any(map(read_number, upper)) else index] = index
        elif lines[below].cells and not lexicon.score(cells[0]):
            columns = any(column_named(c) or lexicon.column(c) for c in lines[index].cells[1:])
            if columns or (cells[1:] and all(lexicon.means(c, *_SECTIONS) for c in cells)):
                headers.add(index)
    breaks = (index for index in filled if lines[index].rule)
    for start, end in pairwise(sorted({0, *tops, *headers, *breaks, len(lines)})):
        top = tops.get(start, start)
        shown = [each for line in lines[top:end] for each in _hidden_apart(line)]
        if start in tops:
            groups = lines[start].cells if top > start else ()
            rows = _across(lexicon, groups, lines[top].cells, lines[top + 1 : end])
            yield from rows or [*lines[start:top], *_scores_across(lexicon, *shown)]
        elif start in headers:
            yield from _down(lexicon, *shown)
        else:
            yield from _sideways(lexicon, lines[start:end]) or shown


def _join_figures(lexicon: Lexicon, lines: list[Line]) -> None:
    """Pairs labels and figures that have a line each, as in a PDF, if there are as many of both."""

    def is_part(line: Line) -> bool:
        known = lexicon.means(line.text, *NUMERIC) or is_known(lexicon, line.text)
        return bool(_FIGURE.fullmatch(line.text) or (known and _BARE.fullmatch(line.text)))

    filled = (line for line in lines if line.text and not line.role and line.quoted is None)
    runs = [list(run) for _, run in groupby(filled, lambda ln: len(ln.text) < 50 and is_part(ln))]
    for (*_, above), run in pairwise([[Line(lines[0].place, "")], *runs]):
        figures = [line for line in run if _FIGURE.fullmatch(line.text)]
        labels = [line for line in run if figures and _BARE.fullmatch(line.text)]
        if run[0] not in figures[:1]:
            labels = labels[: run.index(figures[-1]) + 1 - len(figures)] if figures else []
        elif (
            figures[len(labels) :]
            and _BARE.fullmatch(above.text)
            and not lexicon.meanings(above.text)
        ):
            labels.insert(0, above)
        for label, figure in (
            zip(labels, figures, strict=True) if len(labels) == len(figures) else ()
        ):
            lines[label.place.position] = replace(label, role=Role.HEADING)
            lines[figure.place.position] = replace(
                figure, text=f"{label.text.rstrip(' :')} : {figure.text}"
            )


def _hidden_apart(line: Line) -> Iterator[Line]:
    """A row without its hidden cells, then those as a secret line."""
    hidden = [cell for cell in line.cells if type(cell) is HiddenCell and not line.role]
    cells = tuple("" if type(cell) is HiddenCell else cell for cell in line.cells)
    yield replace(line, cells=cells, text="\t".join(filter(None, cells))) if hidden else line
    if hidden:
        yield Line(line.place, f"{max(cells, key=bool)} : {', '.join(hidden)}", role=Role.SECRET)


def _scored(lexicon: Lexicon, labels: Sequence[str], rows: Sequence[Line]) -> list[Line]:
    """The rows that have figures in the columns of scores."""
    scores = [place for place, label in enumerate(labels) if lexicon.score(label)]
    return [row for row in rows if sum(bool(read_number(row.cell(p))) for p in scores) > 1]


def _across(
    lexicon: Lexicon,
    groups: Sequence[str],
    header: Sequence[str],
    rows: list[Line],
    places: Sequence[Place] = (),
) -> list[Line]:
    """A table with a character a row, if a column names them. Sideways, a column has a place."""
    labels = [
        " ".join((low or up).split()) for low, up in zip_longest(header, groups, fillvalue="")
    ]
    above: list[str] = [*groups, *[""] * len(labels)]
    above = list(accumulate(above, lambda left, own: str(own or left)))
    scored, names = _scored(lexicon, labels, rows), list[int]()
    for at, label in enumerate(labels):
        words = any(r.cell(at)[:1].isalpha() and not column_named(r.cell(at)) for r in scored)
        known = lexicon.meanings(label) or names_secret(label) or is_known(lexicon, label)
        names += [at] if lexicon.means(label, Role.NAME) or (words and not known) else []
    if not names:
        return []
    name = next((at for at in names if lexicon.means(labels[at], Role.NAME)), names[0])
    labels[name] = labels[name] if lexicon.meanings(labels[name]) else "Nom"
    found, own, full = list[Line](), None, {row.place for row in scored}
    for row in (each for each in rows if each.text):
        cells = list(_cells(lexicon, labels, above, row, places))
        total = is_one_of(row.text.partition("\t")[0], vocabulary.TOTALS)
        named = row.cell(name) and cells[3:] and any(lexicon.score(each.lead) for each in cells)
        if not total and (row.place in full or named):
            own = row.place
        elif row.role or not all(c.role is Role.SKILLS for c in cells):
            own = None
        found += [replace(each, row=own) for each in cells] if own else [row]
    return found


def _cells(
    lexicon: Lexicon, labels: list[str], groups: list[str], row: Line, places: Sequence[Place]
) -> Iterator[Line]:
    """A character's row as a line a cell. `Level 1` is read with the `Skill 1` before it."""
    stems, found = [_NUMBERED.sub("", label) for label in labels], list[Line]()
    total = sum(
        only_number(row.cell(at)) or 0 for at, each in enumerate(labels) if lexicon.score(each)
    )
    for at, cell in enumerate(row.cells):
        label, group = (labels[at], groups[at]) if labels[at:] else ("", "")
        stem = stems[at] if label and lexicon.meanings(stems[at]) else label
        text, role = f"{label} : {cell}".lstrip(" :"), None
        place = replace(places[at] if places else row.place, text=text, hidden=row.place.hidden)
        listed = (
            lexicon.means(group, Role.SKILLS)
            and label != group
            and not lexicon.means(stem, Role.MARK)
        )
        detail = label and lexicon.column(stems[at]) not in (None, lexicon.listing.name)
        if is_nothing(cell) or (cell == "0" and not lexicon.means(stem, *NUMERIC)):
            continue
        if (
            (type(cell) is HiddenCell and not row.place.hidden)
            or names_secret(label)
            or (names_secret(group) and not lexicon.score(label))
        ):
            role = Role.SECRET
        elif (
            detail
            and found
            and found[-1].role is Role.SKILLS
            and (stems[at] != label or not lexicon.meanings(label))
        ):
            last = found.pop()
            text, role = last.text + lexicon.detail(stems[at], cell), Role.SKILLS
            place = replace(place, text=f"{last.place.text} | {place.text}")
        elif lexicon.means(stem, Role.SKILLS) and not only_number(cell):
            text, role = cell, Role.SKILLS
        elif listed or (is_known(lexicon, label) and not lexicon.meanings(stem)):
            role = Role.SKILLS
        elif kind_named(label) and cell.lower() in vocabulary.FLAGS:
            other = "PJ" if kind_named(label) is kind_named("pnj") else "PNJ"
            text, role = label if vocabulary.FLAGS[cell.lower()] else other, Role.KIND
        elif not labels[at:] or (column_named(label) == "total" and only_number(cell) == total):
            role = Role.HEADING if label else Role.OTHER
        else:
            text = f"{stem} : {cell}".lstrip(" :")
        found.append(Line(place, text, role=role, lead=stem))
    yield from found


def _scores_across(lexicon: Lexicon, header: Line, *rows: Line) -> Iterator[Line]:
    """One sheet's scores. Of several rows, the total is taken and the others are only noted."""
    scored = _scored(lexicon, header.cells, rows[:_SAMPLE])
    totals = [row for row in scored if column_named(row.cell(0)) in ("total", "current")][-1:]
    body = list(takewhile(lambda row: not row.text or row.role or row in scored, rows))
    yield replace(header, role=Role.HEADING)
    for row in body:
        if row.role or row not in (totals or scored) or re.match(r"\D*[-+]|(?i:bonus)", row.text):
            yield replace(row, role=row.role or Role.OTHER)
        else:
            pairs = zip_longest(header.cells, row.cells, fillvalue="")
            yield from (Line(row.place, f"{a} : {b}".strip(" :")) for a, b in pairs if b)
    yield from rows[len(body) :]


def _sideways(lexicon: Lexicon, lines: list[Line]) -> list[Line]:
    """A table with a column for each character, if a row of names is above rows of scores."""
    rows = [line for line in lines if line.text]
    first = next((r for r in rows if r.cells[2:] and any(map(lexicon.score, r.cells[:2]))), None)
    corner, *places = [p for p, cell in enumerate(first.cells) if cell] if first else [0]
    above = list(takewhile(lambda row: row is not first, rows)) if places[1:] else []
    tops = [row for row in above if all(map(row.cell, places))]
    names = [row for row in above if lexicon.means(row.cell(corner), Role.NAME)]
    paired = first is None or any(lexicon.meanings(first.cell(place)) for place in places)
    if paired or not tops or (names and names[0] not in tops):
        return []
    start, top = rows.index(tops[0]), tops[0].place
    labels, *columns = list(zip_longest(*(r.cells for r in rows[start:]), fillvalue=""))[corner:]
    heads = [replace(top, hidden=top.hidden or type(cells[0]) is HiddenCell) for cells in columns]
    turned = [Line(p, "\t".join(c).strip(), c) for p, c in zip(heads, columns, strict=True)]
    header = labels if names else ("", *labels[1:])
    found = _across(lexicon, (), header, turned, [row.place for row in rows[start:]])
    return found and [*rows[:start], *found]


def _down(lexicon: Lexicon, header: Line, *rows: Line) -> Iterator[Line]:
    """A table that has a score, a skill or an item a row, or several such side by side."""
    ends = (not (r.cells or r.role) or lexicon.means(r.cell(0), Role.NAME) for r in rows)
    body = rows[
        : [*(bool(r.text and end) for r, end in zip(rows, ends, strict=True)), True].index(True)
    ]
    starts = [p for p in range(len(header.cells)) if _names_things(lexicon, header, body, p)]
    yield from (row for row in body if row.role)
    for first, end in pairwise([*(starts or [0]), max(len(ln.cells) for ln in (header, *body))]):
        labels, ended = [header.cell(place) for place in range(first, end)], False
        # A column headed "Nom" is under a heading that says of what.
        named = lexicon.means(labels[0], Role.NAME)
        yield Line(header.place, labels[0], role=Role.HEADING if named else None)
        for row in (each for each in body if not each.role):
            name, *cells = (row.cell(place) for place in range(first, end))
            ended = ended or (lexicon.means(name, Role.PROSE, Role.SECRET) and not any(cells))
            worded = lexicon.meanings(name) and not any(map(read_number, cells))
            # Where a short row leaves a cell out, nothing says which.
            shifted = len(row.cells) < len(header.cells) and sum(map(bool, cells)) > 1
            if ended or worded or shifted or not (name and any(cells)):
                yield replace(row, text="\t".join(filter(None, (name, *cells))), lead="")
            else:
                yield from _row(lexicon, row.place, name, labels, cells)
    yield from rows[len(body) :]


def _names_things(lexicon: Lexicon, header: Line, body: Sequence[Line], place: int) -> bool:
    """Whether a column lists scores, skills or items, rather than says more of them."""
    label, cells = header.cell(place), [row.cell(place) for row in body[:_SAMPLE]]
    apart = not (place and any(row.cell(place - 1) for row in (header, *body[:_SAMPLE])))
    scores = sorted(filter(None, map(lexicon.score, cells))) == sorted(lexicon.notation.scores)
    items = any(each.id in lexicon.notation.inventories for each in lexicon.meanings(label))
    worded = any(cell[:1].isalpha() for cell in cells) and not column_named(label)
    return worded and (apart or scores or items or lexicon.means(label, Role.NAME, Role.SKILLS))


def _row(
    lexicon: Lexicon, place: Place, name: str, labels: list[str], cells: list[str]
) -> Iterator[Line]:
    """A row as `name : figure`, and a line for each of its cells that belongs elsewhere."""
    homonym = lexicon.means(labels[0], Role.SKILLS) and is_one_of(name, lexicon.listing.homonyms)
    numeric = lexicon.means(name, *NUMERIC) and not homonym
    figures, details, others = dict[str, str](), "", []
    for label, cell in zip(labels[1:], cells, strict=True):
        if (column := column_named(label)) and column not in figures:
            figures[column] = "" if is_nothing(cell) else cell
        elif names_secret(label) and cell:
            yield Line(place, f"{name} : {cell}", role=Role.SECRET)
        elif lexicon.column(label) and not numeric:
            details += lexicon.detail(label, cell)
        elif cell:
            others.append(f"{label} {cell}".strip())
    if not figures or "quantity" in figures:
        figure, others = ", ".join(filter(None, (*figures.values(), *others))), []
    else:
        figure = _score(figures) if numeric else _level(figures)
    yield Line(place, f"{name}{details} : {figure}")
    if others:
        yield Line(place, f"{name} — {', '.join(others)}", role=Role.OTHER)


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

"""The tables among a file's lines, written again by their headers as one label and value a line."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile, zip_longest

from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, HiddenCell, Line, Place, Role
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import is_nothing, read_number
from bridge.exchange.reading.skills import is_known
from bridge.exchange.reading.vocabulary import column_named, is_one_of, kind_named, names_secret

_SAMPLE = 50
_SECTIONS = (Role.SKILLS, Role.HEADING, Role.PROSE, Role.SECRET)
_FIGURE = re.compile(r"\d{1,3}(?:[.,]0+| ?/ ?\d+| ?\([-+]?\d+\))?|[●★■◆]+[○☆□◇]*")
_BARE = re.compile(r"[^\d:=.●★■◆]{1,50}:?")
_NUMBERED = re.compile(r"[ _#°]{0,3}\d{1,2}$")


def read_tables(lexicon: Lexicon, lines: list[Line]) -> Iterator[Line]:
    _join_figures(lexicon, lines)
    filled = [at for at, line in enumerate(lines) if line.text or line.rule]
    tops: dict[int, Callable[[Lexicon, list[Line]], list[Line]]] = {}
    for above, at, below in zip(filled[:1] + filled, filled, filled[1:], strict=False):
        # `INT SAV FOR` above `6 5 3` is a table too.
        labels, figures = (tuple(lines[n].text.replace(",", " ").split()) for n in (at, below))
        if len(labels) == len(figures) > 1 and all(map(lexicon.score, labels)):
            lines[at] = replace(lines[at], cells=labels)
            lines[below] = replace(lines[below], cells=figures)
        cells = [] if lines[at].role else [cell for cell in lines[at].cells if cell]
        if not cells or any(cell[0].isdigit() and read_number(cell) for cell in cells):
            continue
        columns = any(column_named(cell) or lexicon.column(cell) for cell in lines[at].cells[1:])
        lists = len(cells) > 1 and all(lexicon.means(cell, *_SECTIONS) for cell in cells)
        if len({*map(lexicon.score, cells)} - {None}) > 1:
            lines[at], tops[at] = _with_groups(lexicon, lines[above], lines[at]), _across
        elif (columns or lists) and lines[below].cells and not lexicon.score(cells[0]):
            tops[at] = _down
    breaks = (at for at in filled if lines[at].rule)
    for start, end in pairwise(sorted({0, *tops, *breaks, len(lines)})):
        part = lines[start:end]
        yield from tops.get(start, _sideways)(lexicon, part) or _hidden_apart(part)


def _join_figures(lexicon: Lexicon, lines: list[Line]) -> None:
    """Pairs labels and figures that have a line each, as in a PDF, if there are as many of both."""
    filled = [line for line in lines if line.text and not line.role and line.quoted is None]
    shape = ""  # A letter a line: F for a figure, L for a known label, ? for an unknown one.
    for text in (line.text for line in filled):
        known = _BARE.fullmatch(text) and (lexicon.means(text, *NUMERIC) or is_known(lexicon, text))
        other = _BARE.fullmatch(text) and not lexicon.meanings(text)
        shape += "F" if _FIGURE.fullmatch(text) else "L" if known else "?" if other else " "
    # A run of labels and figures, whose first label may be an unknown one.
    for run in re.finditer(r"(?<!L)L++F(?:L*+F)*|\?F(?:LF)*+(?![LF])|F[LF]*", shape):
        labels = [filled[n] for n in range(*run.span()) if shape[n] != "F"]
        figures = [filled[n] for n in range(*run.span()) if shape[n] == "F"]
        if len(labels) != len(figures):
            continue
        for label, at in zip(labels, figures, strict=True):
            lines[label.place.position] = replace(label, role=Role.HEADING)
            lines[at.place.position] = replace(at, text=f"{label.text.rstrip(' :')} : {at.text}")


def _with_groups(lexicon: Lexicon, above: Line, header: Line) -> Line:
    """A header completed by its upper half, as in `Nom | Scores | | Réservé au MJ`."""
    if not any(lexicon.means(cell, *_SECTIONS) for cell in above.cells[1:] if above is not header):
        return header
    labels, group = [], ""
    for upper, label in zip_longest(above.cells, header.cells, fillvalue=""):
        secret = names_secret(group := upper or group) and not lexicon.score(label)
        labels.append(HiddenCell(label or upper) if secret else label or upper)
    return replace(header, cells=tuple(labels))


def _hidden_apart(lines: Sequence[Line]) -> Iterator[Line]:
    """Each row without its hidden cells, then those as a secret line."""
    for line in lines:
        hidden = [cell for cell in line.cells if type(cell) is HiddenCell and not line.role]
        cells = tuple("" if type(cell) is HiddenCell else cell for cell in line.cells)
        yield replace(line, cells=cells, text="\t".join(filter(None, cells))) if hidden else line
        if hidden:
            yield Line(line.place, " : ".join([max(cells, key=bool), *hidden]), role=Role.SECRET)


def _across(lexicon: Lexicon, lines: list[Line], places: Sequence[Place] = ()) -> list[Line]:
    """A table with a column for each score. `places` are its columns' lines, if it lay sideways."""
    labels, rows = list(lines[0].cells), [line for line in lines[1:] if line.text]
    scores = [at for at, label in enumerate(labels) if lexicon.score(label)]
    scored = {r.place: r for r in rows if sum(bool(read_number(r.cell(at))) for at in scores) > 1}
    name = _name_column(lexicon, labels, list(scored.values()))
    if name is None:
        return list(_one_sheet(list(_hidden_apart(lines)), scored))
    if not lexicon.means(labels[name], Role.NAME):
        labels[name] = "Nom"
    found: list[Line] = []
    character = None  # The row of the character being read. Rows of skills alone go on with it.
    for row in rows:
        parts = list(_cells(lexicon, labels, row, places))
        named = row.cell(name) and len(parts) > 3 and any(map(row.cell, scores))
        total = is_one_of(row.text.partition("\t")[0], vocabulary.TOTALS)
        if not total and (row.place in scored or named):
            character = row.place
        elif row.role or not all(lexicon.means(each.lead, Role.SKILLS) for each in parts):
            character = None
        found += [replace(each, row=character) for each in parts] if character else [row]
    return found


def _name_column(lexicon: Lexicon, labels: list[str], rows: list[Line]) -> int | None:
    """The column of names: the one so labelled, or else the first unknown one that holds words."""
    for at, label in enumerate(labels):
        if lexicon.means(label, Role.NAME):
            return at
    for at, label in enumerate(labels):
        known = lexicon.meanings(label) or names_secret(label) or is_known(lexicon, label)
        cells = (row.cell(at) for row in rows)
        if not known and any(cell[:1].isalpha() and not column_named(cell) for cell in cells):
            return at
    return None


def _cells(
    lexicon: Lexicon, labels: list[str], row: Line, places: Sequence[Place]
) -> Iterator[Line]:
    """A character's row as a line a cell. `Level 1` is read with the `Skill 1` before it."""
    cells, stems = list(row.cells), [_NUMBERED.sub("", tidy(label)) for label in labels]
    details = [lexicon.column(stem) not in (None, lexicon.listing.name) for stem in stems]
    for at, (label, cell) in enumerate(zip_longest(labels[: len(cells)], cells, fillvalue="")):
        lead = stems[at] if label and lexicon.meanings(stems[at]) else tidy(label)
        text = cell
        hidden = HiddenCell in (type(label), type(cell)) and not row.place.hidden
        role = Role.OTHER if at >= len(labels) else None
        if hidden or names_secret(label):
            role = Role.SECRET
        if lexicon.means(lead, Role.SKILLS):
            for more in takewhile(details.__getitem__, range(at + 1, min(len(cells), len(labels)))):
                text += lexicon.detail(stems[more], cells[more])
                cells[more] = ""
        if kind_named(label) and text.lower() in vocabulary.FLAGS:
            npc = vocabulary.FLAGS[text.lower()] == (kind_named(label) == "npc")
            lead, text = "Type", "PNJ" if npc else "PJ"
        if not is_nothing(text) and (text != "0" or lexicon.means(lead, *NUMERIC)):
            text = f"{lead} : {text}".lstrip(" :")
            place = replace(places[at] if places else row.place, text=text, hidden=row.place.hidden)
            yield Line(place, text, (), role, lead)


def _one_sheet(lines: list[Line], scored: dict[Place, Line]) -> Iterator[Line]:
    """One sheet's scores, across. Of several rows, the total is taken and the others only noted."""
    body = list(takewhile(lambda row: not row.text or row.role or row.place in scored, lines[1:]))
    totals = [row for row in body if column_named(row.cell(0)) in ("total", "current")][-1:]
    yield replace(lines[0], role=Role.HEADING)
    for row in body:
        if row.role or row not in (totals or [row]) or re.match(r"\D*[-+]|(?i:bonus)|$", row.text):
            yield replace(row, role=row.role or Role.OTHER)
        else:
            pairs = zip_longest(lines[0].cells, row.cells, fillvalue="")
            yield from (Line(row.place, f"{a} : {b}".strip(" :")) for a, b in pairs if b)
    yield from lines[len(body) + 1 :]


def _sideways(lexicon: Lexicon, lines: list[Line]) -> list[Line]:
    """A table with a column for each character, turned and read across. Empty if it is not one."""
    rows = [line for line in lines if line.text]
    first = next((r for r in rows if r.cells[2:] and any(map(lexicon.score, r.cells[:2]))), None)
    if first is None:
        return []
    corner, *filled = [at for at, cell in enumerate(first.cells) if cell]
    # `INT | 6 | SAV | 5` is one sheet, with its scores in pairs.
    if len(filled) < 2 or any(lexicon.meanings(first.cell(at)) for at in filled):
        return []
    above = list(takewhile(lambda row: row is not first, rows))
    full_rows = [row for row in above if all(map(row.cell, filled))]
    names = [row for row in above if lexicon.means(row.cell(corner), Role.NAME)]
    if not full_rows or (names and names[0] not in full_rows):
        return []
    start, top = rows.index(full_rows[0]), full_rows[0].place
    labels, *columns = list(zip_longest(*(r.cells for r in rows[start:]), fillvalue=""))[corner:]
    turned = []
    for cells in (labels if names else ("Nom", *labels[1:]), *columns):
        place = replace(top, hidden=top.hidden or type(cells[0]) is HiddenCell)
        turned.append(Line(place, "\t".join(cells).strip(), cells))
    return rows[:start] + _across(lexicon, turned, [row.place for row in rows[start:]])


def _down(lexicon: Lexicon, lines: list[Line]) -> list[Line]:
    """A table that has a score, a skill or an item a row, or several such side by side."""
    header, *rows = _hidden_apart(lines)
    body = list(takewhile(lambda row: row.cells or row.role or not row.text, rows))
    body = list(takewhile(lambda row: not lexicon.means(row.cell(0), Role.NAME), body))
    starts = [at for at in range(len(header.cells)) if _names_things(lexicon, header, body, at)]
    found = [row for row in body if row.role]
    for first, end in pairwise([*(starts or [0]), max(len(ln.cells) for ln in (header, *body))]):
        labels, ended = [header.cell(at) for at in range(first, end)], False
        # A column headed "Nom" is under a heading that says of what.
        named = lexicon.means(labels[0], Role.NAME)
        found.append(Line(header.place, labels[0], role=Role.HEADING if named else None))
        for row in (each for each in body if not each.role):
            name, *cells = (row.cell(at) for at in range(first, end))
            ended = ended or (lexicon.means(name, Role.PROSE, Role.SECRET) and not any(cells))
            worded = lexicon.meanings(name) and not any(map(read_number, cells))
            # Where a short row leaves a cell out, nothing says which.
            shifted = len(row.cells) < min(end, len(header.cells))
            if ended or worded or shifted or not (name and any(cells)):
                found.append(replace(row, text="\t".join(filter(None, (name, *cells))), lead=""))
            else:
                found += _row(lexicon, row.place, labels, [name, *cells])
    return found + rows[len(body) :]


def _names_things(lexicon: Lexicon, header: Line, body: list[Line], at: int) -> bool:
    """Whether a column lists scores, skills or items, rather than says more of them."""
    label, cells = header.cell(at), [row.cell(at) for row in body[:_SAMPLE]]
    apart = not (at and any(row.cell(at - 1) for row in (header, *body[:_SAMPLE])))
    scores = sorted(filter(None, map(lexicon.score, cells))) == sorted(lexicon.notation.scores)
    items = any(each.id in lexicon.notation.inventories for each in lexicon.meanings(label))
    worded = any(cell[:1].isalpha() for cell in cells) and not column_named(label)
    return worded and (apart or scores or items or lexicon.means(label, Role.NAME, Role.SKILLS))


def _row(lexicon: Lexicon, place: Place, labels: list[str], cells: list[str]) -> Iterator[Line]:
    """A row as `name : figure`, and a line for each of its cells that belongs elsewhere."""
    name, figures, details, others = cells[0], dict[str, str](), "", []
    numeric = lexicon.means(name, *NUMERIC) and not is_one_of(name, lexicon.listing.homonyms)
    for label, cell in zip(labels[1:], cells[1:], strict=True):
        if (column := column_named(label)) and column not in figures:
            figures[column] = "" if is_nothing(cell) else cell
        elif lexicon.column(label) and not numeric:
            details += lexicon.detail(label, cell)
        elif cell and (names_secret(label) or any(map(column_named, labels))):
            others.append(Line(place, f"{name} — {label} {cell}", role=Role.OTHER))
        elif cell:
            figures["value"] = f"{figures.get('value', '')}, {label} {cell}".strip(", ")
    if figure := _figure_of(figures, numeric=numeric):
        yield from (Line(place, f"{name}{details} : {figure}"), *others)
    else:
        yield Line(place, " | ".join(filter(None, cells)), role=Role.OTHER)


def _figure_of(figures: dict[str, str], *, numeric: bool) -> str:
    """A row's figures, given by column, as typed after a `numeric` label or else after a skill."""
    if numeric and figures.get("current") and figures.get("maximum"):
        return f"{figures['current']}/{figures['maximum']}"
    columns = ("current", "total", "value", "level") if numeric else ("level", "base", "value")
    # Figures that the header does not choose between are all given, which raises a doubt.
    chosen = [figures[column] for column in columns if column in figures]
    chosen = chosen[:1] if "bonus" in figures or not numeric else chosen
    figure = ", ".join(dict.fromkeys(f for f in chosen or figures.values() if f.strip("+0")))
    if numeric or not figure:
        return figure
    if not chosen:
        return f"(total {figure})"
    bonus = figures.get("bonus", "").lstrip("+0")
    return f"{figure} (+{bonus})" if bonus else figure

"""From a file's bytes to its text, and from a text or a grid to lines."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bridge.exchange.reading.found import HiddenCell, Line, Place, Role
from bridge.exchange.reading.markup import marked_lines, plain_cell
from bridge.exchange.reading.vocabulary import names_secret
from bridge.exchange.reading.workbook import read_workbook
from rules.core.errors import RefusalError

LINES, COLUMNS, _SAMPLE_LENGTH = 20_000, 500, 20_000
# Excel saves CSV in the last three: for Windows, for Macintosh and for MS-DOS.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
_EXCEL_HINT = re.compile(r'\A"?sep=."?[ \t]*$', re.IGNORECASE | re.MULTILINE)
_LINE_END = re.compile(r"(?i)\n(?!\[\*)|\[\*\]|[\[<](?:[bht]r|p|div|li|quote|spoiler|hide|mj|gm)\b")


def text_of(content: bytes) -> str:
    # Imported here, so that a bridge that reads no file does not hold them in memory.
    import charset_normalizer
    import ftfy

    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise RefusalError("file_is_document")
    decoded = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS).best()
    if decoded is None or not str(decoded).strip():
        raise RefusalError("file_not_text" if decoded is None else "file_empty")
    return ftfy.fix_text(str(decoded), uncurl_quotes=False, unescape_html=False)


def text_lines(text: str, is_score: Callable[[str], bool]) -> list[Line]:
    """A text is CSV if a separator leaves the labels of two scores alone in their cells."""
    if len(_LINE_END.findall(text)) > LINES:
        raise RefusalError("file_too_long", limit=LINES)
    text = _EXCEL_HINT.sub("", text)

    def scores(separator: str) -> int:
        rows = (line.split(separator) for line in text[:_SAMPLE_LENGTH].split("\n"))
        return sum(map(is_score, {cell.strip() for row in rows if row[1:] for cell in row}))

    separator = max(";\t|,", key=scores)
    # Without quoted cells, tabs and bars are read as well in a post, whose markup spans lines.
    quoted = re.search(rf'(?m)(?:^|[{separator}])"[^"]*"(?:$|[{separator}])', text)
    if scores(separator) < 2 or (separator in "\t|" and not quoted):
        return marked_lines(text)
    return _csv_lines(text, separator)


def workbook_lines(content: bytes) -> list[Line]:
    """The tabs end to end, each under its name. One that is named as the GM's is as if hidden."""
    lines: list[Line] = []
    for name, hidden, rows in read_workbook(content):
        tab = Place(1, name, len(lines), name, hidden or names_secret(name))
        lines.append(Line(tab, name, role=Role.HEADING, rule=True))
        for position, (number, cells, columns) in enumerate(rows, start=len(lines)):
            lines.append(_row_line(replace(tab, number=number, position=position), cells, columns))
    return lines


def _row_line(place: Place, row: Sequence[str], hidden: Sequence[int] = ()) -> Line:
    if any(row[COLUMNS:]):
        raise RefusalError("file_bad_row", line=str(place.number))
    cells = list(map(plain_cell, row[:COLUMNS]))
    cells = [HiddenCell(cell) if at in hidden else cell for at, cell in enumerate(cells)]
    filled = list(filter(None, cells))
    secret = place.hidden or (bool(hidden) and len(hidden) >= len(filled))
    place = replace(place, text=" | ".join(filled), hidden=secret)
    return Line(place, "\t".join(filled), tuple(cells), Role.SECRET if secret else None)


def _csv_lines(text: str, separator: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, number = list[Line](), 1
    try:
        for row in reader:
            # A quotation mark that was never closed takes the rows that follow into its cell.
            inner = (line.split(separator) for cell in row for line in cell.split("\n")[1:])
            if any(sum(each.strip().isdigit() for each in cells) > 3 for cells in inner):
                raise csv.Error
            typed = separator == "," and all(row) and " : " in "".join(row[:1])  # Not cells.
            cells = [", ".join(row)] if typed else row
            lines.append(_row_line(Place(number, "", len(lines)), cells))
            number = reader.line_num + 1
    except csv.Error:
        raise RefusalError("file_bad_row", line=str(number)) from None
    return lines

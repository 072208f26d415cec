"""The cells of an .xlsx or .ods workbook.

The library lays a tab out in memory from corner to corner, and aborts its process if it cannot.
So each tab is measured first, and the workbook is opened in a process of its own: this module.
"""

import io
import json
import sys
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from bridge.processes.child import output_of, python_command
from bridge.protocol import limits
from rules.core.errors import RefusalError

UNPACKED_BYTES = 16 * 1024 * 1024
CELLS = 200_000
SECONDS = 20
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Tab = tuple[str, bool, list[list[str]]]
"""Its name, whether it is hidden, and its rows."""


def read_workbook(content: bytes) -> list[Tab]:
    printed = output_of(python_command(__name__), content, SECONDS)
    answer: list[Tab] | str = json.loads(printed) if printed else "file_damaged_workbook"
    if isinstance(answer, str):
        raise RefusalError(answer)
    return answer


def _corners(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """For each tab, how many rows and columns its filled cells reach."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            cells = fromstring(archive.read(name)).iterfind(".//{*}c[@r]")
            places = [(0, 0), *(_place(cell.attrib["r"]) for cell in cells if len(cell))]
            yield max(row for row, _ in places), max(column for _, column in places)
        elif name == "content.xml":
            for table in fromstring(archive.read(name)).iter(f"{_ODS}table"):
                rows = list(table.iter(f"{_ODS}table-row"))
                yield _reach(rows, "rows"), max(_reach(list(row), "columns") for row in rows)


def _place(reference: str) -> tuple[int, int]:
    """`B7` is row 7 of column 2."""
    letters = reference.rstrip("0123456789")
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))
    return int(reference[len(letters) :]), column


def _reach(elements: list[Element], what: str) -> int:
    """An .ods tab ends in a million empty rows, which cost nothing."""
    while elements and not any(elements[-1].itertext()):
        elements.pop()
    return sum(int(each.get(f"{_ODS}number-{what}-repeated", 1)) for each in elements)


def _cell_text(value: object) -> str:
    """As a CSV file would have it."""
    return f"{value:.15g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")


def _tabs(content: bytes) -> list[Tab] | str:
    """The tabs, or the code of a refusal."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
        return "file_huge_workbook"
    if not (corners := list(_corners(archive))):
        return "file_is_document"
    if sum(rows * columns for rows, columns in corners) > CELLS:
        return "file_huge_workbook"
    workbook, tabs = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    for each in workbook.sheets_metadata:
        rows = workbook.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
        hidden = each.visible != SheetVisibleEnum.Visible
        tabs.append((each.name, hidden, [list(map(_cell_text, row)) for row in rows]))
    length = sum(len(cell) for _, _, rows in tabs for row in rows for cell in row)
    return tabs if length <= limits.FILE_BYTES else "file_huge_workbook"


if __name__ == "__main__":
    json.dump(_tabs(sys.stdin.buffer.read()), sys.stdout)

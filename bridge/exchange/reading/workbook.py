"""The cells of an .xlsx or .ods workbook.

The library lays a tab out in memory from corner to corner, and aborts its process if it cannot.
So a workbook's size is checked first, and it is opened in a process of its own: this module.
"""

import io
import json
import re
import sys
import zipfile
import zlib
from subprocess import DEVNULL, SubprocessError, check_output

from bridge.protocol import limits
from rules.core.errors import RefusalError

UNPACKED_BYTES = 16 * 1024 * 1024
ROWS = 20_000
CELLS = 200_000
SECONDS = 10
_FAR_CELL = re.compile(
    rb'<(?:\w+:)?c [^<>]{0,200}?\br="(?:[A-Z]{3,}\d+|[A-Z]+\d{6,})"[^<>]*(?<!/)>'
)
_REPEATED_ROWS = re.compile(rb'rows-repeated="(\d{1,12})"')
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

Tab = tuple[str, bool, list[list[str]]]
"""Its name, whether it is hidden, and its rows."""


def read_workbook(content: bytes) -> list[Tab]:
    command = (sys.executable, "-P", "-m", __name__)
    try:
        _check_size(content)
        printed = check_output(command, input=content, stderr=DEVNULL, timeout=SECONDS)
    except (*_DAMAGED, SubprocessError):
        raise RefusalError("file_damaged_workbook") from None
    if not printed:
        raise RefusalError("file_huge_workbook")
    return list(json.loads(printed))


def _check_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
            raise RefusalError("file_huge_workbook")
        parts = [archive.read(part) for part in archive.infolist()]
    if not any(b"spreadsheetml" in part or b"opendocument.spreadsheet" in part for part in parts):
        raise RefusalError("file_is_document")
    for tab in (each for part in parts for each in part.split(b"</table:table>")):
        # An .ods tab ends in a million empty rows, which cost nothing.
        filled = tab.rpartition(b"office:value-type")[0]
        if sum(map(int, _REPEATED_ROWS.findall(filled))) > ROWS or _FAR_CELL.search(tab):
            raise RefusalError("file_huge_workbook")


def _cell_text(value: object) -> str:
    """As a CSV file would have it."""
    return f"{value:.15g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")


def _print_tabs() -> None:
    """Prints nothing if they hold too much."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    tabs: list[Tab] = []
    cells = length = 0
    for each in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(each.name)
        cells += (sheet.total_height + 1) * (sheet.total_width + 1)
        if cells > CELLS:
            return
        rows = [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        length += sum(len(cell) for row in rows for cell in row)
        if length > limits.FILE_BYTES:
            return
        tabs.append((each.name, each.visible != SheetVisibleEnum.Visible, rows))
    json.dump(tabs, sys.stdout)


if __name__ == "__main__":
    _print_tabs()

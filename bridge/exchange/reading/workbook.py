"""The cells of an .xlsx or .ods workbook, and which of them are hidden.

The library lays a tab out in memory from corner to corner, and aborts its process if it cannot.
So each tab is measured first, and the workbook is opened in a process of its own: this module.
"""

import io
import posixpath
import sys
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import msgspec

from bridge.processes.child import output_of, python_command
from bridge.protocol import limits
from rules.core.errors import RefusalError

UNPACKED_BYTES, CELLS, SECONDS = 16 * 1024 * 1024, 200_000, 20
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Row = tuple[int, list[str], list[int]]
Tabs = list[tuple[str, bool, list[Row]]]
"""A tab is its name, whether it is hidden, and rows: a number, cells, and which are hidden."""
_Layout = tuple[dict[tuple[int, int], list[Element]], list[range], list[range]]
"""What the library does not tell: each filled cell's comment, and the hidden rows and columns."""


def read_workbook(content: bytes) -> Tabs:
    printed = output_of(python_command(__name__), content, SECONDS) or b'"file_damaged_workbook"'
    answer: Tabs | str = msgspec.json.decode(printed)
    if isinstance(answer, str):
        raise RefusalError(answer)
    return answer


def _xlsx_layouts(archive: ZipFile) -> Iterator[_Layout]:
    def linked(part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        index = f"{folder}/_rels/{name}.rels"
        links = fromstring(archive.read(index) if index in archive.namelist() else "<none/>")
        paths = {link.attrib["Id"]: posixpath.join(folder, link.attrib["Target"]) for link in links}
        return {id_: posixpath.normpath(path).lstrip("/") for id_, path in paths.items()}

    def cell(reference: str) -> tuple[int, int]:
        letters = reference.rstrip("0123456789")
        column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))
        return int(reference[len(letters) :]), column

    def hidden(tab: Element, tag: str, first: str, last: str) -> list[range]:
        found = (e for e in tab.iterfind(f"*/{{*}}{tag}") if e.get("hidden") in ("1", "true"))
        return [range(int(each.attrib[first]), int(each.attrib[last]) + 1) for each in found]

    parts = linked("xl/workbook.xml")
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("*/{*}sheet"):
        part = next(parts[id_] for name, id_ in sheet.items() if name.endswith("}id"))
        tab, cells = fromstring(archive.read(part)), dict[tuple[int, int], list[Element]]()
        cells |= {cell(each.attrib["r"]): [] for each in tab.iterfind(".//{*}c[@r]") if len(each)}
        for path in (each for each in linked(part).values() if "/comment" in each):
            comments = fromstring(archive.read(path)).iterfind("*/{*}comment")
            cells |= {cell(each.attrib["ref"]): list(each) for each in comments}
        yield cells, hidden(tab, "row", "r", "r"), hidden(tab, "col", "min", "max")


def _ods_layouts(archive: ZipFile) -> Iterator[_Layout]:
    def spans(elements: Iterable[Element], what: str) -> Iterator[tuple[range, Element]]:
        span = range(1)
        for each in elements:
            count = int(each.get(f"{_ODS}number-{what}-repeated", 1))
            yield (span := range(span.stop, span.stop + count)), each

    def hidden(tab: Element, what: str) -> list[range]:
        found = spans(tab.iter(f"{_ODS}table-{what}"), f"{what}s")
        return [span for span, e in found if e.get(f"{_ODS}visibility", "visible") != "visible"]

    for tab in fromstring(archive.read("content.xml")).iter(f"{_ODS}table"):
        cells = dict[tuple[int, int], list[Element]]()
        for rows, row in spans(tab.iter(f"{_ODS}table-row"), "rows"):
            filled = ((span[-1], each) for span, each in spans(row, "columns") if len(each))
            cells |= {(rows[-1], at): each.findall("{*}annotation/{*}p") for at, each in filled}
        yield cells, hidden(tab, "row"), hidden(tab, "column")


def _rows(values: Iterable[Iterable[object]], layout: _Layout) -> list[Row]:
    comments, rows = layout[0], list[Row]()
    down, across = ({n for span in spans for n in span[:CELLS]} for spans in layout[1:])
    for number, row in enumerate(values, start=1):
        # As a CSV file would have them.
        cells = [f"{v:.15g}" if type(v) is float else str(v).removesuffix(" 00:00:00") for v in row]
        hidden = [c for c, text in enumerate(cells) if text and (number in down or c + 1 in across)]
        rows.append((number, cells, hidden))
    for (number, column), parts in comments.items():
        if text := "\n".join("".join(part.itertext()) for part in parts).strip():
            rows.append((number, [""] * (column - 1) + [text], [column - 1]))
    return sorted(rows, key=lambda row: row[0])


def _tabs(content: bytes) -> Tabs | str:
    """The tabs, or the code of a refusal. A comment is a hidden row of its own."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
        return "file_huge_workbook"
    readers = {"content.xml": _ods_layouts, "xl/workbook.xml": _xlsx_layouts}
    layouts = [tab for at in readers.keys() & archive.namelist() for tab in readers[at](archive)]
    corners = (map(max, zip((0, 0), *cells, strict=True)) for cells, _, _ in layouts if cells)
    if not layouts or sum(height * width for height, width in corners) > CELLS:
        return "file_huge_workbook" if layouts else "file_is_document"
    workbook, tabs = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    for each, layout in zip(workbook.sheets_metadata, layouts, strict=False):
        values = workbook.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
        tabs.append((each.name, each.visible != SheetVisibleEnum.Visible, _rows(values, layout)))
    length = sum(len(cell) for _, _, rows in tabs for _, cells, _ in rows for cell in cells)
    return "file_huge_workbook" if length > limits.FILE_BYTES else tabs


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(_tabs(sys.stdin.buffer.read())))

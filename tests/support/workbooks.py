"""Workbooks, written by other libraries than the one that reads them."""

import io

import openpyxl
from odf import opendocument, table, text
from openpyxl.utils import get_column_letter


def xlsx(tabs, *, hidden=(), cells=None, hidden_column=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            tab.append(row)
        for place, value in (cells or {}).items():
            tab[place] = value
        if hidden_column:
            tab.column_dimensions[get_column_letter(hidden_column)].hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(tabs):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in tabs.items():
        book.spreadsheet.addElement(tab := table.Table(name=name))
        for row in rows:
            tab.addElement(line := table.TableRow())
            for value in row:
                kind = {"valuetype": "float", "value": value} if type(value) is int else {}
                line.addElement(cell := table.TableCell(**kind or {"valuetype": "string"}))
                for paragraph in str(value).split("\n"):
                    cell.addElement(text.P(text=paragraph))
    book.write(file := io.BytesIO())
    return file.getvalue()

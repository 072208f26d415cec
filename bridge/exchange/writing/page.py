"""A sheet as a page to print: one file, with no script and nothing to fetch."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

import msgspec

from bridge.exchange.outline import Told, outline
from bridge.exchange.writing.translator import Translator
from bridge.resources.files import game_style
from rules.core.fields import FigureField, RowsField
from rules.core.forms import Form, Layout, Section
from rules.core.text import Text, say

BOXES = 60
_STYLE = Path(__file__).with_name("page.css")
_FONTS = re.compile(r"@font-face\s*\{[^}]*\}")
_TOKENS = re.compile(r"--nb-(?:accent|font|font-title):[^;]+;")


def sheet_page(translator: Translator, name: str, sheet: Any, form: Form) -> str:
    sections = [
        _section(
            translator, section.label, _class_of(section, told), _entries(translator, form, told)
        )
        for section, told in outline(
            translator.game, form, msgspec.to_builtins(sheet), _figures(form)
        )
    ]
    sections.insert(
        1, _section(translator, say("export-gauges"), "gauges", _gauges(translator, sheet))
    )
    return (
        f'<!doctype html>\n<html lang="{translator.language}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(name)}</title>\n<style>\n{_style(translator.game.id)}</style>\n</head>\n"
        f"<body>\n<header><div><p>{escape(translator(translator.game.label))}</p><h1>{escape(name)}</h1>"
        f"</div></header>\n<main>\n{''.join(sections)}</main>\n</body>\n</html>\n"
    )


def _figures(form: Form) -> set[str]:
    """The derived figures, which a printed sheet cannot work out by itself."""
    return {
        field.id
        for section in form.sections
        if section.layout is Layout.GRID and not section.folded
        for field in section.fields
        if isinstance(field, FigureField)
    }


def _style(game: str) -> str:
    """The game's type and colour, on white paper."""
    theme = game_style(game)
    look = [*_FONTS.findall(theme), f":root {{ {' '.join(_TOKENS.findall(theme))} }}"]
    return "\n".join([*look, _STYLE.read_text(encoding="utf-8")])


def _class_of(section: Section, told: list[Told]) -> str:
    if isinstance(told[0].field, RowsField):
        return "rows"
    return "scores" if section.layout is Layout.SCORES else "fields"


def _section(translator: Translator, label: Text, class_: str, entries: Iterator[str]) -> str:
    tag = "ul" if class_ == "rows" else "dl"
    body = f'<{tag} class="{class_}">\n{"".join(entries)}</{tag}>'
    return f"<section>\n<h2>{escape(translator(label))}</h2>\n{body}\n</section>\n"


def _entries(translator: Translator, form: Form, told: list[Told]) -> Iterator[str]:
    for each in told:
        if isinstance(each.field, RowsField):
            for index, row in enumerate(each.texts):
                note = form.notes.get(f"{each.field.id}.{index}")
                aside = f" <small>{escape(translator(note))}</small>" if note else ""
                yield f"<li>{escape(translator(row))}{aside}</li>\n"
        else:
            opening = '<div class="prose">' if each.is_prose else "<div>"
            label, value = escape(translator(each.field.label)), escape(translator(each.texts[0]))
            yield f"{opening}<dt>{label}</dt><dd>{value}</dd></div>\n"


def _gauges(translator: Translator, sheet: Any) -> Iterator[str]:
    """A box for each point, to be crossed out in pencil."""
    for kind, gauge in zip(
        translator.game.gauges, translator.game.status(sheet).gauges, strict=True
    ):
        points = range(gauge.maximum if gauge.maximum <= BOXES else 0)
        boxes = "".join("<i></i>" if n < gauge.value else '<i class="lost"></i>' for n in points)
        yield (
            f"<div><dt>{escape(translator(kind.label))}</dt><dd><b>{gauge.value}/{gauge.maximum}</b>"
            f'<span aria-hidden="true">{boxes}</span></dd></div>\n'
        )

"""A post's lines without their BBCode, Markdown, HTML, bullets and struck-out text."""

import html
import re

from bridge.exchange.reading.found import Line, Place, Role
from bridge.exchange.reading.vocabulary import names_secret
from bridge.exchange.writing.markups import JOINER

_TAG = re.compile(
    r"(?i)[\[<](/?)(\*|[biusp]|strike|del|su[bp]|em|strong|span|div|colou?r|size|font|cent[er]{2}|left"
    r"|right|justify|align|indent|list|[uo]l|li|quote|code|spoiler|hide|secret|url|img|scroll|mj|gm"
    r"|table|thead|tbody|t[rdh]|[hb]r|h[1-6])(?:=([^\[\]\n]{0,500})|[ (][^\[\]<>\n=]{0,40}="
    r"[^\[\]<>\n]{0,300}|\([^\[\]\n]{0,20}\)| ?/)?[\]>]"
)
_STRUCK = re.compile(
    r"(?is)[\[<](s|strike|del)[\]>](?:(?![\[<]\1[\]>]).)*?[\[<]/\1[\]>]|(?:[^\n][\u0335\u0336])+"
)
_BETWEEN_CELLS = re.compile(r"(?<=/t[dh][\]>])\s+(?=[\[<]t[dh])", re.IGNORECASE)
_TAGGED, _ENTITY = re.compile(r"(?i)\[(mj|gm|secret)\]"), re.compile(r"&#?\w{2,8};")
_TILDES = re.compile(r"(?<!~)~~(?=[^\s~])[^~]{1,500}~~")
_STARS = re.compile(r"((?:\*\*|__|`){1,2}[*_]?)(?=[^\s*_])([^*_`]{1,200})(?:\*\*|__|`){1,2}[*_]?")
_DISCORD_SPOILER = re.compile(r"(?s)(?<![^\s(:])\|\|(?=[^\s|])([^|]{1,2000})\|\|(?![^\s.,)])")
_ITALICS = re.compile(r"(?<![\w*])([*_])(?=\w)([^*_]{1,200})\1(?![\w*])")
_SPACES, INVISIBLE = re.compile(r"[^\S \t]"), re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_BULLET = re.compile(
    r"(?:[-–—*+•·>#~=|¤»°\u2023\u2043\u2190-\u21ff\u2500-\u27bf\ue000-\uf8ff\ufe0f"
    r"\U0001f300-\U0001faff\s]|\d{1,2}[.)] (?=\D)|o\t)+"
)
_CHAT_HEADER = re.compile(r".{1,40} — .{0,25}\d:\d\d(?: [AP]M)?")
_RULE = re.compile(r"[-–—_=*~#•·|:+.\u2500-\u257f ]{3,}")
_SIMPLE = re.compile(r"\w+(?:[ ,.'’/-]\w+)*")
_BOLD = {"b", "strong", "u", "size", "th", "h1", "h2", "h3", "h4", "h5", "h6"}
_BREAKS, _HIDING = {"tr", "br", "p", "div", "li", "*"}, {"hide", "secret", "mj", "gm", "spoiler"}
# Private marks for what tags meant. Decoding has removed every control character.
_BOLD_END, _BREAK, _JOINED, _QUOTE, _UNQUOTE, _HIDE, _FOLD, _UNFOLD = map(chr, range(1, 9))
_BLOCK_MARKS = re.compile(f"[{_JOINED}-{_UNFOLD}]")


def marked_lines(text: str) -> list[Line]:
    typed, text = text.split("\n"), _DISCORD_SPOILER.sub(r"[hide]\1[/hide]", text)
    # Struck-out text leaves its line ends, and the cells of a row a mark for each of theirs.
    text = _STRUCK.sub(lambda struck: "\n" * struck[0].count("\n"), text)
    text = _BETWEEN_CELLS.sub(lambda gap: _JOINED * gap[0].count("\n"), text)
    # `[MJ]` that is never closed only tags its line.
    text = text if re.search(r"(?i)\[/(mj|gm|secret)", text) else _TAGGED.sub(r"(\1)", text)
    lines, folds, number, depth = list[Line](), "", 1, 0
    for source in text.split("\n"):
        untagged, blank = _TAG.sub(_untag, source), not _TILDES.sub("", source).strip()
        # A quotation is in BBCode, and taken word for word.
        literal = depth or _QUOTE in untagged or JOINER in source
        unmarked = _ITALICS.sub(r"\2", _STARS.sub(rf"\2{_BOLD_END}", _TILDES.sub("", untagged)))
        for part in (untagged if literal else unmarked).split(_BREAK):
            depth += 1 if part.startswith(_QUOTE) else 0
            folds = folds + part[0] if part.startswith((_HIDE, _FOLD)) else folds
            bare = _BLOCK_MARKS.sub("", part)
            shown = tidy(INVISIBLE.sub("", bare.replace(_BOLD_END, "").replace("\t", " | ")))
            if shown or blank:
                place = Place(number, shown or typed[number - 1], len(lines), hidden=_HIDE in folds)
                lines.append(_line(place, bare, depth))
            depth -= 1 if depth and part.endswith(_UNQUOTE) else 0
            folds = folds[:-1] if part.endswith(_UNFOLD) else folds
        number += 1 + source.count(_JOINED)
    return lines


def plain_cell(cell: str) -> str:
    """A spreadsheet's cell, which may hold a piece of a post."""
    if not cell or _SIMPLE.fullmatch(cell):
        return cell
    lines = (f"{'(MJ) ' if line.role else ''}{tidy(line.text)}" for line in marked_lines(cell))
    return "\n".join(lines).strip()


def tidy(text: str) -> str:
    return " ".join(text.split())


def _untag(tag: re.Match[str]) -> str:
    closing, name, argument = bool(tag[1]), tag[2].lower(), (tag[3] or "").strip("\"' ")
    if closing and name in (*_HIDING, "quote"):
        return f"{_UNQUOTE if name == 'quote' else _UNFOLD}{_BREAK}"
    if name in _HIDING:
        mark = _FOLD if name == "spoiler" and not names_secret(argument) else _HIDE
        title = argument or ("---" if mark == _FOLD else "")
        return f"{_BREAK}{mark}{title}{_BOLD_END}{_BREAK}"
    if name in _BREAKS:
        return f"{_BREAK}• " if name in ("*", "li") and not closing else _BREAK
    if closing:
        return "\t" if name in ("td", "th") else _BOLD_END if name in _BOLD else ""
    marks = {"hr": f"{_BREAK}---{_BREAK}", "quote": _BREAK + _QUOTE, "s": " "}
    return f"{argument} " if name == "url" else marks.get(name, "")


def _line(place: Place, part: str, depth: int) -> Line:
    quoted = part.replace(_BOLD_END, "") if depth else None
    role = Role.SECRET if place.hidden else None
    text = INVISIBLE.sub("", _SPACES.sub(" ", _ENTITY.sub(lambda e: html.unescape(e[0]), part)))
    bare, text = text.replace(_BOLD_END, ""), text.strip()
    # How the line would divide, if it turned out to be a row of a table.
    sign = next((each for each in "\t|;" if each in bare), "")
    row = re.sub(r"^\s*\||\|\s*$", "", bare).split(sign) if sign else re.split("  +", bare.strip())
    cells = tuple(map(tidy, row)) if len(row) > 1 else ()
    rule = _RULE.fullmatch(bare.strip()) is not None
    if rule or not text.strip(";, "):
        return Line(place, "", (), role, rule=rule and not cells, quoted=quoted)
    if _CHAT_HEADER.fullmatch(text) and not depth:
        return Line(place, text, (), role or Role.OTHER, rule=True)
    title = text.startswith(("# ", "##", "=="))
    bullet = None if re.fullmatch(r"[-+]\d.*|[●★■◆○☆□◇]+", text) else _BULLET.match(text)
    lead, marked, rest = text[bullet.end() if bullet else 0 :].partition(_BOLD_END)
    text = (lead + rest).replace(_BOLD_END, "").strip()
    # A lone dash may be a value.
    text = text if text.endswith((": -", ": —")) else text.rstrip("-–—=~#|•· \t═─━")
    lead = text if title else lead.strip() if marked else ""
    return Line(place, text, cells, role, lead, bool(bullet) and not title, quoted=quoted)

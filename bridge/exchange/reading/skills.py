"""Skills as they are typed: `Chasse 2`, `Tir : Maîtrise (HAB)`, `Langue (anglais) 3 +2`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import OUT_OF, is_nothing, only_number, read_number, settled
from bridge.exchange.reading.vocabulary import BRACKETS, LABEL_WORDS, is_one_of, key, masked
from rules.core.fields import FlagField, TextField

LONGEST_LINE = 5000
LONGEST_ITEM = 300
ACRONYM = 3
_LEVEL_WORD = re.compile(r"\b(?:niveau|niv|nv|level|lvl|rang|rank)\b\.? ?:? ?(?=\d)", re.IGNORECASE)
_LINK = re.compile(r" (?i:et|and) | ?[&+] ?(?=[^\W\d])")
_BETWEEN_ITEMS = re.compile(
    r"(?<!\d)[,/]|[,/](?!\s?\d)|[;|\t•·]| [-–—] |(?<=[\d)])"
    rf"(?:{_LINK.pattern}|(?!{OUT_OF}\d) +(?=[^\W\d][^\d,;|()]{{2,40}}\d))"
)
_TOKEN = re.compile(
    r"[(\[](?P<inside>[^()\[\]]*)[)\]]"
    r"|(?P<figure>\+ ?\d+|(?<![^\s:=])[-−]\d+"
    rf"|(?<!\w)\d+(?:[.,]\d+)?(?:{OUT_OF}\d+)?(?: ?(?:(?:pts?|points?)\b|%))?(?!\w)"
    r"|[●★■◆]+[○☆□◇]*|\*)"
    r"|(?P<gap>[:=,;|\t→]|[.…_]{2,}|…|[-=]>| [-–—] )"
)
_ONE_SKILL = re.compile(r"\w+(?: :)? \d+")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_SHORTHAND = re.compile(
    rf"(?ai)(?<=[ :=])(?:(?P<numeral>{'|'.join(_NUMERALS)})|[x×] ?(?P<figure>\d+))"
    r"(?= ?(?:\([^()]*\))?$)"
)
_LEVEL_FIRST = re.compile(r"(?i)(\d{1,2})(?: ?[:=×/.)–—-] ?| ?x | en | in |\s)([^\W\d]\D*)")
_NUMBERING = re.compile(r"^\d{1,2} ?[-–—/.)\t] ?(?=[^\W\d])")
_TOTAL = re.compile(r"(?i)\b(?:NA|total) ?[:=]? ?(?=\d)")
_WORKING = re.compile(
    r"(?i)(?:\((?P<score>[^\W\d]*) ?)?(?<![\w/.,-])(?P<first>\d\d?)"
    r"(?P<others>(?:(?:[ ():=+]|\bNA\b|total|bonus){1,9}\d\d?){1,4})(?![\w/%])\)?"
)
"""Figures that explain one another: `8+2 = 10`, `(HAB 7 + 2) : 9`, `2 (NA 10)`."""


class Skill(Struct, frozen=True):
    name: str
    level: int | None
    cells: dict[str, Any]
    known: bool
    """Its name is one of the game's, or a usual one."""
    rest: tuple[str, ...]
    """What was not understood."""
    rambles: bool
    """Other words run on around its level, as in a sentence."""
    unfilled: bool
    """It is a line of a blank form, with nothing or 0 for a level."""
    working: str = ""
    """Its figures as typed, if they are several or a total. `level` is then only the first."""
    particular: bool = False
    """Its name is that of a figure such as an age."""


def listed_skills(lexicon: Lexicon, text: str, *, marked: bool) -> list[tuple[str, Skill | None]]:
    """Each item of a line of the list: only there is `2 Tir` or `Pêche II` a skill and a level."""
    pieces = re.split(" ?[,;|] ?", text) if len(text) <= LONGEST_LINE else []
    turned = [(each, _LEVEL_FIRST.fullmatch(each)) for each in pieces]
    if turned and all(found for _, found in turned):
        return [(each, read_skill(lexicon, f"{m[2]} {m[1]}")) for each, m in turned if m]
    found = items(lexicon, _NUMBERING.sub("", text))
    spelt = {item: _SHORTHAND.sub(_figure, item[: LONGEST_ITEM + 1]) for item in found}
    return [(item, read_skill(lexicon, spelt[item], marked=marked)) for item in found]


def is_known(lexicon: Lexicon, text: str) -> bool:
    """Whether a text is one of the game's skills, or a usual one."""
    skill = read_skill(lexicon, text[: LONGEST_ITEM + 1])
    return skill is not None and skill.known and not skill.rambles


def levelled(lexicon: Lexicon, text: str, *, known: bool = False) -> bool:
    """Whether a text is nothing but skills with their levels, if need be `known` ones."""

    def fits(skill: Skill | None) -> bool:
        if skill is None or skill.level is None or (skill.rambles and lexicon.free_names):
            return False
        other = is_one_of(skill.name, vocabulary.PARTICULARS)
        plain = not (known or other or skill.rest) and len(skill.name) >= ACRONYM
        return skill.known or (plain and (skill.level in lexicon.listing.levels or not skill.level))

    found = items(lexicon, text) if lexicon.columns and len(text) <= LONGEST_LINE else []
    return bool(found) and all(fits(read_skill(lexicon, item)) for item in found)


def _figure(level: re.Match[str]) -> str:
    return level["figure"] or str(_NUMERALS.index(level["numeral"].lower()) + 1)


def items(lexicon: Lexicon, text: str) -> list[str]:
    """The skills of a line. A level or a characteristic stays with the name before it."""
    if len(text) > LONGEST_LINE or _ONE_SKILL.fullmatch(text):
        return [text]
    text, found, start = settled(text, sums=False), list[str](), 0
    for gap in (*_BETWEEN_ITEMS.finditer(masked(text)), None):
        piece = text[start : gap.start() if gap else None].strip()
        start = gap.end() if gap else start
        if found and len(found[-1]) < LONGEST_ITEM and _continues(lexicon, piece):
            found[-1] += f" : {piece}"
        elif piece:
            found.append(piece)
    return [each for item in found for each in _unlinked(lexicon, item)]


@lru_cache(maxsize=1024)
def read_skill(lexicon: Lexicon, item: str, *, marked: bool = False) -> Skill | None:
    """`marked` says that the item only names a row, so that `+2` is not its level."""
    item, working = item if len(item) <= LONGEST_ITEM else "", ""
    if (found := _WORKING.search(item)) and not re.fullmatch(r" ?\(\+\d", found["others"]):
        score = f"({found['score']})" if found["score"] else ""
        item, working = (
            f"{item[: found.start()]}{score} {found['first']} {item[found.end() :]}",
            found[0],
        )
    elif found := _TOTAL.search(item):
        item, working = _TOTAL.sub("", item), item[found.start() :]
    label, sign, after = item.partition(":")
    blank = bool(sign) and is_nothing(after)
    tokens = list(_tokens(label if blank else item))
    name, qualifiers = _name_and_rest(lexicon, tokens) if tokens else (None, [])
    if name is None or not any(map(str.isalpha, name)):
        return None
    listing, cells, rest, details = lexicon.listing, dict[str, Any](), [], []
    unsigned = any(not q.startswith("+") and only_number(q) is not None for q in qualifiers)
    for each in qualifiers:
        if cell := _cell(lexicon, each, signed_level=not (marked or unsigned or cells)):
            rest += [each] if cells.setdefault(*cell) != cell[1] else []
        elif re.search(r"\d|^\W", each) or (listing.level in cells and not listing.detail):
            rest.append(each)
        else:
            details.append(each)
    blank = blank or (cells == {listing.level: 0} and not (details or working))
    implied, detail = lexicon.usual.get(key(name), {}), ", ".join(details)
    cells = {listing.name: name} | implied | cells
    if details and listing.detail and name in listing.detailed:
        cells[listing.detail] = detail.lower() if detail[ACRONYM:].isupper() else detail
    elif details and lexicon.free_names:
        cells[listing.name] += f" ({detail})"
    else:
        rest += details
    texts = (each for each in lexicon.columns.values() if isinstance(each, TextField))
    if any(len(cells.get(each.id, "")) > each.max_length for each in texts):
        return None
    open_text = BRACKETS.sub("", item)
    loose = (each for each in (*details, *rest) if each in open_text)
    rambles = any(each in details or f": {each}" not in open_text for each in loose)
    known, level = bool(implied) or not lexicon.free_names, cells.get(listing.level)
    other = is_one_of(name, vocabulary.PARTICULARS) and not is_one_of(name, listing.homonyms)
    return Skill(cells[listing.name], level, cells, known, (*rest,), rambles, blank, working, other)


def level_of(lexicon: Lexicon, text: str) -> int | None:
    for level, names in enumerate(lexicon.listing.level_names, start=1):
        if is_one_of(text, names):
            return level
    number = read_number(_LEVEL_WORD.sub("", text))
    scaled = number and number.maximum in (None, lexicon.listing.levels[-1])
    return number.value if number and scaled and not number.rest else None


def _unlinked(lexicon: Lexicon, item: str) -> Iterator[str]:
    """`Bagarre et Esquive` is two skills; `Lire et écrire` and `Chasse et pêche 2` are one."""
    links = list(_LINK.finditer(masked(item))) if len(item) <= LONGEST_ITEM else []
    ends, start = [*(link.start() for link in links), len(item)], 0
    for place, link in enumerate(links, start=1):
        left, both = item[start : link.start()], item[start : ends[place]]
        right = any(is_known(lexicon, item[link.end() : end]) for end in ends[place : place + 2])
        shared = lexicon.free_names and both[-1].isdigit() and not levelled(lexicon, left)
        if right and is_known(lexicon, left) and not (shared or is_known(lexicon, both)):
            yield left
            start = link.end()
    yield item[start:]


def _continues(lexicon: Lexicon, piece: str) -> bool:
    first = next(_tokens(piece[:LONGEST_ITEM]), "")
    if not first or piece.startswith(("(", "[")):
        return bool(first)
    if key(first) in lexicon.usual or _TOTAL.match(piece):
        return key(first) not in lexicon.usual
    if not first[0].isalpha():
        return not any(map(str.isalpha, piece)) or level_of(lexicon, first) is not None
    named = lexicon.free_names and first != piece and level_of(lexicon, first) is None
    return not named and _cell(lexicon, first, signed_level=True) is not None


def _tokens(item: str) -> Iterator[str]:
    """The words, figures and bracketed pieces of an item."""
    item, pieces, start = _LEVEL_WORD.sub("", item), list[str](), 0
    for token in _TOKEN.finditer(item):
        inside = re.split(r",(?!0)|;|(?<!\d)/| [-–—] ", token["inside"] or token["figure"] or "")
        pieces, start = [*pieces, item[start : token.start()], *inside], token.end()
    return filter(None, (tidy(each).strip(" .").rstrip("-–— ") for each in (*pieces, item[start:])))


def _name_and_rest(lexicon: Lexicon, tokens: list[str]) -> tuple[str | None, list[str]]:
    words, rest = tokens[0].split(), tokens[1:]
    if not lexicon.free_names:
        for size in range(min(len(words), LABEL_WORDS), 0, -1):
            if value := lexicon.choice(lexicon.listing.name, " ".join(words[:size])):
                return value, [" ".join(words[size:]), *rest] if words[size:] else rest
        return None, []
    if len(words) > 1 and level_of(lexicon, words[-1]) is not None:
        words, rest = words[:-1], [words[-1], *rest]
    name = " ".join(words)
    return name.capitalize() if name.islower() or name[ACRONYM:].isupper() else name, rest


def _cell(lexicon: Lexicon, text: str, *, signed_level: bool) -> tuple[str, Any] | None:
    listing = lexicon.listing
    level = level_of(lexicon, text)
    if level is not None and (signed_level or not text.startswith("+")):
        return listing.level, level
    label, _, value = text.rpartition(":")
    for column in lexicon.columns.values():
        if column.id == listing.name or (label and lexicon.column(label) != column.id):
            continue
        if isinstance(column, FlagField):
            others = lexicon.notation.values.get(column.id, {}).get("yes", "")
            if lexicon.column(text) == column.id or is_one_of(text, others):
                return column.id, True
        elif found := lexicon.choice(column.id, value.strip()):
            return column.id, found
    return None

"""Skills as they are typed: `Chasse 2`, `Tir : Maîtrise (HAB)`, `Langue (anglais) 3 +2`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct

from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import OUT_OF, is_nothing, read_number, settled
from bridge.exchange.reading.vocabulary import BRACKETS, PARTICULARS, is_one_of, key, masked
from rules.core.fields import FlagField, TextField

LONGEST_LINE, LONGEST_ITEM, ACRONYM = 5000, 300, 3
_LEVEL_WORD = re.compile(r"\b(?:niveau|niv|nv|level|lvl|rang|rank)\b\.? ?:? ?(?=\d)", re.IGNORECASE)
_LINK = re.compile(r" (?i:et|and) | ?[&+] ?(?=[^\W\d])")
_BETWEEN_ITEMS = re.compile(
    r"(?<!\d)[,/]|[,/](?!\s?\d)|[;|\t•·]| [-–—] |(?<=[\d)])"
    rf"(?:{_LINK.pattern}|(?!{OUT_OF}\d) +(?=[^\W\d][^\d,;|()]{{2,40}}\d))"
)
_TOKEN = re.compile(
    r"[(\[](?P<inside>[^()\[\]]*)[)\]]|(?P<figure>\+ ?\d+|(?<![^\s:=])[-−]\d+|[●★■◆]+[○☆□◇]*|\*"
    rf"|(?<!\w)\d+(?:[.,]\d+)?(?:{OUT_OF}\d+)?(?: ?(?:(?:pts?|points?)\b|%))?(?!\w))"
    r"|[:=,;|\t→]|[.…_]{2,}|…|[-=]>| [-–—] "
)
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7"}
_SHORTHAND = re.compile(rf"(?ai)(?<=[ :=])(?:({'|'.join(_NUMERALS)})|[x×] ?(\d+))(?= ?(?:\(|$))")
_LEVEL_FIRST = re.compile(r"(?i)(\d{1,2})(?: ?[:=×/.)–—-] ?| ?x | en | in |\s)([^\W\d]\D*)")
_NUMBERING = re.compile(r"^\d{1,2} ?[-–—/.)\t] ?(?=[^\W\d])")
_TOTAL = re.compile(r"(?i)\b(?:NA|total) ?[:=]? ?(\d+)")
_WORKING = re.compile(
    r"(?i)(?:\(([^\W\d]*) ?)?(?<![\w/.,-])(\d\d?)(?! ?\(\+\d\)?$)"
    r"(?:(?:[ ():=+→]|\bNA\b|total|bonus){1,9}\d\d?){1,4}(?![\w/%])\)?"
)
"""Figures that explain one another: `8+2 = 10`, `(HAB 7 + 2) : 9`, `2 (NA 10)`."""


class Skill(Struct, frozen=True):
    name: str
    level: int | None
    cells: dict[str, Any]
    known: bool  # Its name is one of the game's, or a usual one.
    rest: list[str]  # What was not understood.
    rambles: bool  # Other words run on around its level, as in a sentence.
    idle: bool  # It is an unfilled line of a form, or a figure such as an age.
    working: str  # Its figures as typed, if several or a total. `level` is then only the first.


def listed_skills(lexicon: Lexicon, text: str, *, marked: bool) -> list[tuple[str, Skill | None]]:
    """Each item of a line of the list: only there is `2 Tir` or `Pêche II` a skill and a level."""
    turned = [_LEVEL_FIRST.fullmatch(each) for each in re.split(r" ?[,;|] ?| (?:et )?(?=\d)", text)]
    if all(turned) and len(text) <= LONGEST_LINE:
        return [(each[0], read_skill(lexicon, f"{each[2]} {each[1]}")) for each in turned if each]
    found = items(lexicon, _NUMBERING.sub("", text))
    spelt = (_SHORTHAND.sub(lambda m: m[2] or _NUMERALS[m[1].lower()], each) for each in found)
    return [(a, read_skill(lexicon, b, marked=marked)) for a, b in zip(found, spelt, strict=True)]


def is_known(lexicon: Lexicon, text: str) -> bool:
    """Whether a text is one of the game's skills, or a usual one."""
    skill = read_skill(lexicon, text[: LONGEST_ITEM + 1])
    return skill is not None and skill.known and not skill.rambles


def levelled(lexicon: Lexicon, text: str, *, known: bool = False) -> bool:
    """Whether a text is nothing but skills with their levels, if need be `known` ones."""
    found = items(lexicon, text) if lexicon.columns and len(text) <= LONGEST_LINE else []
    for skill in (read_skill(lexicon, item) for item in found):
        if skill is None or skill.level is None or (skill.rambles and lexicon.free_names):
            return False
        odd = known or skill.rest or is_one_of(skill.name, PARTICULARS) or len(skill.name) < ACRONYM
        if not skill.known and (odd or skill.level not in (0, *lexicon.listing.levels)):
            return False
    return bool(found)


def items(lexicon: Lexicon, text: str) -> list[str]:
    """The skills of a line. A level or a characteristic stays with the name before it."""
    if len(text) > LONGEST_LINE:
        return [text]
    text, found, start = settled(text, sums=False), list[str](), 0
    for gap in (*_BETWEEN_ITEMS.finditer(masked(text)), None):
        piece, start = text[start : gap and gap.start()].strip(), gap.end() if gap else start
        if found and len(found[-1]) < LONGEST_ITEM and _continues(lexicon, piece):
            found[-1] += f" : {piece}"
        elif piece:
            found.append(piece)
    return [each for item in found for each in _unlinked(lexicon, item)]


@lru_cache(maxsize=1024)
def read_skill(lexicon: Lexicon, item: str, *, marked: bool = False) -> Skill | None:
    """`marked` says that the item only names a row, so that `+2` is not its level."""
    item = item if len(item) <= LONGEST_ITEM else ""
    working = _WORKING.search(item) or _TOTAL.search(item)
    item = _TOTAL.sub(r"\1", _WORKING.sub(r"(\1) \2 ", item, count=1))
    label, sign, after = item.partition(":")
    name, qualifiers = _name_and_rest(lexicon, list(_tokens(label if is_nothing(after) else item)))
    cells, details, rest = _sort_qualifiers(lexicon, qualifiers, marked=marked)
    listing = lexicon.listing
    zero = cells == {listing.level: 0} and not (details or working)
    other = is_one_of(name, PARTICULARS) and not is_one_of(name, listing.homonyms)
    implied, detail = lexicon.usual.get(key(name), {}), ", ".join(details)
    cells = {listing.name: name} | implied | cells
    if details and listing.detail and name in listing.detailed:
        cells[listing.detail] = detail.lower() if detail[ACRONYM:].isupper() else detail
    elif details and lexicon.free_names:
        cells[listing.name] += f" ({detail})"
    else:
        rest += details
    texts = (each for each in lexicon.columns.values() if isinstance(each, TextField))
    if not any(map(str.isalpha, name)) or any(cells.get(t.id, "")[t.max_length :] for t in texts):
        return None
    bare, known = BRACKETS.sub("", item), bool(implied) or not lexicon.free_names
    rambles = any(e in bare and (e in details or f": {e}" not in bare) for e in (*details, *rest))
    level, typed = cells.get(listing.level), working[0] if working else ""
    idle = bool(zero or other or (sign and is_nothing(after)))
    return Skill(cells[listing.name], level, cells, known, rest, rambles, idle, typed)


def _sort_qualifiers(
    lexicon: Lexicon, qualifiers: list[str], *, marked: bool
) -> tuple[dict[str, Any], list[str], list[str]]:
    """What follows a skill's name, as cells of its row, words of a speciality, and the rest."""
    listing, cells, details, rest = lexicon.listing, dict[str, Any](), list[str](), list[str]()
    unsigned = any(each[0] != "+" and level_of(lexicon, each) is not None for each in qualifiers)
    for each in qualifiers:
        if cell := _cell(lexicon, each, signed_level=not (marked or unsigned or cells)):
            column, value = cell
            if cells.setdefault(column, value) != value:
                rest.append(each)
        elif re.search(r"\d|^\W", each) or (listing.level in cells and not listing.detail):
            rest.append(each)
        else:
            details.append(each)
    return cells, details, rest


def level_of(lexicon: Lexicon, text: str) -> int | None:
    named = (n for n, names in enumerate(lexicon.listing.level_names, 1) if is_one_of(text, names))
    number = read_number(_LEVEL_WORD.sub("", text))
    scaled = number and number.maximum in (None, lexicon.listing.levels[-1])
    return number.value if number and scaled and not number.rest else next(named, None)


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
    if not first or piece.startswith(("(", "[")) or _TOTAL.match(piece):
        return bool(first)
    if not first[0].isalpha():
        return not any(map(str.isalpha, piece)) or level_of(lexicon, first) is not None
    named = lexicon.free_names and first != piece and level_of(lexicon, first) is None
    return not (named or key(first) in lexicon.usual) and _cell(lexicon, first) is not None


def _tokens(item: str) -> Iterator[str]:
    """The words, figures and bracketed pieces of an item."""
    parts = filter(None, _TOKEN.split(_LEVEL_WORD.sub("", item)))
    pieces = (each for part in parts for each in re.split(r",(?!\d)|;|(?<!\d)/| [-–—] ", part))
    return filter(None, (tidy(each).strip(" .").rstrip("-–— ") for each in pieces))


def _name_and_rest(lexicon: Lexicon, tokens: list[str]) -> tuple[str, list[str]]:
    words, rest = "".join(tokens[:1]).split(), tokens[1:]
    for size in () if lexicon.free_names else range(min(len(words), 6), 0, -1):
        if value := lexicon.choice(lexicon.listing.name, " ".join(words[:size])):
            return value, [" ".join(words[size:]), *rest] if words[size:] else rest
    if len(words) > 1 and level_of(lexicon, words[-1]) is not None:
        words, rest = words[:-1], [words[-1], *rest]
    name = " ".join(words) if lexicon.free_names else ""
    return name.capitalize() if name.islower() or name[ACRONYM:].isupper() else name, rest


def _cell(lexicon: Lexicon, text: str, *, signed_level: bool = True) -> tuple[str, Any] | None:
    level = level_of(lexicon, text)
    label, _, value = text.rpartition(":")
    if level is not None and (signed_level or not text.startswith("+")):
        return lexicon.listing.level, level
    for id_, column in lexicon.columns.items():
        yes = lexicon.notation.values.get(id_, {}).get("yes", "")
        flag = type(column) is FlagField and (lexicon.column(text) == id_ or is_one_of(text, yes))
        meant = id_ != lexicon.listing.name and (not label or lexicon.column(label) == id_)
        if found := meant and (flag or lexicon.choice(id_, value.strip())):
            return id_, found
    return None

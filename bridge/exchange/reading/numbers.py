"""Whole numbers as people write them: `6/10`, `5,0`, `1 200 £`, `●●●○○`, `2+1 = 3`."""

import re
from math import prod

from msgspec import Struct

LONGEST, OUT_OF = 200, r"\s?(?i:/|sur|out\ of|of)\s?"
_NUMBER = re.compile(
    r"""(?aix)['=(\["£$€ ]*(?P<sign>[-−+]?)\s?(?P<digits>\d{1,3}(?:[ .,']\d{3}){1,3}(?!\d)|\d{1,12})
    (?:[.,](?P<decimals>\d{1,12}))?"""
    rf"(?:{OUT_OF}(?P<maximum>\d{{1,4}})(?:[.,]0+)?)?"
    r"""(?:\s?(?:(?:pts?|points?|pv|hp|xp|livres?|pounds?)\b|[£$€]))?[)\]".,; ]*"""
)
_NO_COUNT = re.compile(r"%|[dD]\d|(?:c?m|kg|ans)(?![a-z])")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,9})?[eE]\+?0?[0-9]")
_DOTS = re.compile("([●★■◆]{1,20})[○☆□◇]{0,20}")
_SUM = re.compile(r"(?a)(?<!\d)(\d{1,6}(?: ?[-+*x×] ?\d{1,6}){1,9}) ?= ?(\d{1,9})(?!\d)")
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?-[^\W\d]{3,4}\.?")
"""What a spreadsheet makes of `11/9`."""
_CHANGED = re.compile(r"(\d{1,3}) ?(?:[-=]{0,2}>|[→⇒➔➜]) ?(?=\d)")
is_nothing = re.compile(r"(?i)[-–—/?_.…○☆□◇\s]*(?:/ ?\d+)?|\s*(?:#?n/?a|null)\s*").fullmatch
"""Matches a blank, or what people put in place of one."""


class Number(Struct, frozen=True):
    value: int
    maximum: int | None = None
    rest: str = ""


def settled(text: str, *, sums: bool = True) -> str:
    """With `4-1 = 3` and, with `sums`, `2+1 = 3` and `2 -> 3` brought down to 3."""

    def total(found: re.Match[str]) -> str:
        terms = re.findall(r"[-+]?[^-+]+", found[1].replace(" ", ""))
        value = sum(prod(map(int, re.split("[*x×]", term))) for term in terms)
        return found[2] if value == int(found[2]) and (sums or "-" in found[1]) else found[0]

    return _CHANGED.sub("" if sums else r"\1→", _SUM.sub(total, text))


def read_number(text: str) -> Number | None:
    """The whole number that a text starts with. A percentage and a die roll are none."""
    text = settled(" ".join(text[:LONGEST].split()))
    if dots := _DOTS.fullmatch(text.replace(" ", "")):
        return Number(len(dots[1]))
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):f}"
    found = _NUMBER.match(text)
    if found is None or (found["decimals"] or "").strip("0") or _NO_COUNT.match(text, found.end()):
        return None
    value = int(re.sub(r"\D", "", found["digits"]))
    maximum = int(found["maximum"]) if found["maximum"] else None
    return Number(-value if found["sign"] in ("-", "−") else value, maximum, text[found.end() :])

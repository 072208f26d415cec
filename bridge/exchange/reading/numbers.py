"""Whole numbers as people write them: `6/10`, `5,0`, `1 200 £`, `●●●○○`, `2+1 = 3`."""

import re
from math import prod

from msgspec import Struct

OUT_OF = r"\s?(?i:/|sur|out\ of|of)\s?"
_NUMBER = re.compile(
    r"""(?aix)['=(\["£$€ ]*(?P<sign>[-−+]?)\s?(?P<digits>\d{1,3}(?:[ .,']\d{3}){1,3}(?!\d)|\d{1,12})
    (?:[.,](?P<decimals>\d{1,12}))?"""
    rf"(?:{OUT_OF}(?P<maximum>\d{{1,4}})(?:[.,]0+)?)?"
    r"""(?:\s?(?:(?:pts?|points?|pv|hp|xp|livres?|pounds?)\b|[£$€]))?[)\]".,; ]*"""
)
_NO_COUNT = re.compile(r"%|[dD]\d|(?:c?m|kg|ans)(?![a-z])")
_LONGEST = 200
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,9})?[eE]\+?0?[0-9]")
_DOTS = re.compile("([●★■◆]{1,20})[○☆□◇]{0,20}")
_SUM = re.compile(r"(?a)(?<!\d)(\d{1,6}(?: ?[-+*x×] ?\d{1,6}){1,9}) ?= ?(\d{1,9})(?!\d)")
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?-[^\W\d]{3,4}\.?")
"""What a spreadsheet makes of `11/9`."""
_CHANGED = re.compile(r"(?:\d{1,3} ?(?:[-=]{0,2}>|[→⇒➔➜]) ?){1,9}(?=\d)")
_NOTHING = re.compile(r"[-–—/?_.…○☆□◇\s]*(?:/ ?\d+)?|#?n/?a|null", re.IGNORECASE)


class Number(Struct, frozen=True):
    value: int
    maximum: int | None = None
    rest: str = ""


def is_nothing(text: str) -> bool:
    """A blank, or what people put in place of one."""
    return _NOTHING.fullmatch(text.strip()) is not None


def settled(text: str, *, sums: bool = True) -> str:
    """With `2 -> 3`, `4-1 = 3` and, with `sums`, `2+1 = 3` brought down to 3, if they are right."""

    def total(found: re.Match[str]) -> str:
        terms = re.findall(r"[-+]?[^-+]+", found[1].replace(" ", ""))
        value = sum(prod(map(int, re.split("[*x×]", term))) for term in terms)
        return found[2] if value == int(found[2]) and (sums or "-" in found[1]) else found[0]

    return _CHANGED.sub("", _SUM.sub(total, text))


def read_number(text: str) -> Number | None:
    """The whole number that a text starts with. A percentage and a die roll are none."""
    text = settled(" ".join(text[:_LONGEST].split()))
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


def read_result(text: str) -> Number | None:
    """What a formula comes to, by its own account: the 10 of `PHY + 2 = 10`."""
    return read_number(found[1]) if (found := re.search(r"=([^=()]*)$", text[:_LONGEST])) else None

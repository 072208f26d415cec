"""A free roll as people type it: `/r 2d6+3 fouiller le bureau`. Whatever is doubtful is refused."""

import re

from rules.core.errors import RefusalError
from rules.core.expression import Expression, folded, parse, read_terms
from rules.core.names import plain

MAX_LENGTH = 300

_COMMAND = re.compile(r"^\s*[/!](?:roll|r|lancer|jet)(?![^\W\dd])", re.IGNORECASE)
_WORDS_FIRST = re.compile(r"([^\W\d][^\d]*?)(?:\s*:\s*|\s+)(?=\d|d[\d%])", re.IGNORECASE)
_WORDS_LAST = re.compile(r"[\s,:]*([(\"«“]?\s*[^\W\d].*)", re.DOTALL)

_NUMBER = (
    "une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|[a-z]+ze|vingt|trente|[a-z]+ante|cent"
    "|one|two|three|four|five|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty|hundred"
)
_OPERATOR = "plus|moins|fois|et|ou|par|x|minus|times|and|or|by|k[hl]?|d[hl]|keep|garder?"
# Matched against the words without their accents and punctuation.
_ARITHMETIC = re.compile(
    rf"^(?:{_OPERATOR})\b|^d$|\b(?:{_OPERATOR}) ?\d|^(?:divis|multipli|divided)"
    rf"|\b(?:plus|moins|fois|minus|times) (?:{_NUMBER})\b"
)
_ENDS_IN_A_COUNT = re.compile(rf"\b(?:{_NUMBER}|{_OPERATOR}|double|triple|moitie|half|twice)$")
_SYMBOLS = re.compile(r"[-+*/×÷=<>^]\s*(?:\d|$)|(?<![^\W\d])d(?:és?\s*)?[0-9%]|^dés?\b|[²³¹½]")
# Without its accent, `dé` is also a word of the reason: `1d6+2 des 3 gardes`.
_UNACCENTED = re.compile(r"\d\s*des?\s")


def parse_free_roll(source: str) -> tuple[Expression, str]:
    """The dice, and the reason: what follows `#`, or else plain words before or after the dice."""
    if len(source) > MAX_LENGTH:
        raise RefusalError("expression_too_long", limit=MAX_LENGTH)
    typed, _, reason = _COMMAND.sub("", source).partition("#")
    before, dice, after = _split(typed.strip())
    words = f"{before} {after}".strip()
    expression = parse(dice)
    if words and not expression.groups:
        raise RefusalError("bad_expression", expression=typed.strip())
    if (
        _ENDS_IN_A_COUNT.search(plain(before))
        or _ARITHMETIC.search(plain(after))
        or any(_SYMBOLS.search(folded(each)) for each in (before, after))
        or (after and _UNACCENTED.search(folded(dice)))
    ):
        raise RefusalError("ambiguous_expression", expression=typed.strip(), words=words)
    return expression, f"{words} {reason.strip()}".strip()


def _split(typed: str) -> tuple[str, str, str]:
    """The words before the dice, the dice, and the words after. In doubt, all of it is dice."""
    first = None if read_terms(typed)[1] else _WORDS_FIRST.match(typed)
    before, rest = (first[1], typed[first.end() :]) if first else ("", typed)
    _, end = read_terms(rest)
    dice, tail = rest[:end], rest[end:]
    if not tail:
        return before, dice, ""
    last = _WORDS_LAST.fullmatch(tail)
    apart = dice[-1:].isspace() or tail[0] in ",:"
    return (before, dice, last[1]) if last and apart else ("", typed, "")

"""Lines as phrases: a label and its value, or a piece of text."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Line, Meaning, Role, Source
from bridge.exchange.reading.lexicon import LONGEST_TITLE, Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import read_number
from bridge.exchange.reading.skills import LONGEST_LINE, is_known, level_of
from bridge.exchange.reading.vocabulary import LABEL_WORDS, PARTICULARS, is_one_of, key, masked
from rules.core.fields import NumberField

_LOOK_AHEAD = 100
_SEPARATED = re.compile(r"(.{1,60}?) {0,9}(?:[-=]+>|[:=\t|;•→…]|[._·]{2,}| [-–—] )[\s:=|;.…_·>]*")
_BEFORE_NUMBER = re.compile(r"(\D{1,40}?)(?:[ ,.]+|(?<=\w)-)?(?=[-−+(\[]?\d|[●★■◆])")
_AFTER_NUMBER = re.compile(r"(\d{1,3}) (?:en|in) (\D{3,30})")
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]+")
_STOP = re.compile(r"[;|\t•·] *$")
_PAUSE = re.compile(r"(?:[,;|\t•·]| [-–—/]| {2}) *$")
_CELL_END = re.compile(r"[;|\t•·]|,(?!\d)| [-–—/] | {2}")
_AFTER_BANNER = re.compile(r" [-–—/] | ?[;|•] ?|\] ")
_COUNTED = re.compile(r"[\d)●★■◆○☆□◇]$")
_FIGURE = re.compile(r"\d{1,3}(?:[.,]0+| ?/ ?\d+| ?\([-+]?\d+\))?|[●★■◆]+[○☆□◇]*")
_BARE = re.compile(r"[^\d:=.]{1,50}:?")
_GAP = " ,;|\t•·-–—/"
BANNER = Meaning(Role.HEADING, "banner")
"""A title above a sheet that names nobody, such as "Fiche Clans"."""


class Phrase(Struct, frozen=True):
    line: Line
    text: str
    label: str = ""
    value: str = ""
    meanings: tuple[Meaning, ...] = ()
    score: str = ""
    """The id of the score that it gives a figure for."""
    title: str = ""
    """The name that it gives, if it could be the title of a sheet."""
    literal: bool = False
    """Part of a quotation under a heading of prose, and so nothing but text."""

    @property
    def source(self) -> Source:
        return Source(self.line.number, tidy(self.text.replace("\t", " : ", 1)))

    @property
    def signed(self) -> bool:
        """A colon or the like follows its label."""
        return bool(self.label) and self.text[len(self.label) :].lstrip(" ")[:1] in (":", "=", "\t")

    @property
    def set_off(self) -> bool:
        """It has the looks of a heading."""
        looks = self.line.lead == self.text or self.text.endswith(":") or self.text.isupper()
        return looks and not self.value and not any(map(str.isdigit, self.text))

    @property
    def names(self) -> bool:
        return self.means(Role.NAME) and bool(self.value)

    def means(self, *roles: Role) -> bool:
        return any(meaning.role in roles for meaning in self.meanings)


def phrases(lexicon: Lexicon, lines: list[Line]) -> list[Phrase]:
    found: list[Phrase] = []
    for figures, group in groupby(lines, lambda ln: bool(_FIGURE.fullmatch(ln.text or "0"))):
        run = list(group)
        if figures and _join_figures(lexicon, found, [line for line in run if line.text]):
            continue
        for line in run:
            last = found[-1] if found else Phrase(line, "")
            opens = last.means(Role.PROSE) and not last.value and last.line.quoted is None
            if line.quoted is not None and not line.role and (opens or last.literal):
                found.append(Phrase(line, line.quoted, literal=True))
            elif line.text and not line.role:
                found += _cut(lexicon, line)
            else:
                found.append(Phrase(line, line.text))
    return _without_homonyms(lexicon, found)


def _join_figures(lexicon: Lexicon, found: list[Phrase], figures: list[Line]) -> bool:
    """Joins a column of figures to as many labels above it, as in text copied from a PDF."""
    above = (each for each in reversed(found if figures else []) if each.text)
    bare = list(takewhile(lambda each: _BARE.fullmatch(each.text) and not each.literal, above))
    skills = takewhile(lambda each: not each.meanings or is_known(lexicon, each.text), bare)
    labels = list(takewhile(lambda each: each.means(*NUMERIC), bare))
    labels = labels or list(skills)[: None if figures[1:] else 1]
    if not figures or len(labels) != len(figures):
        return False
    while found.pop() is not labels[-1]:
        pass
    for label, line in zip(reversed(labels), figures, strict=True):
        found.append(labelled(lexicon, line, f"{label.text.rstrip(' :')} : {line.text}"))
    return True


def _without_homonyms(lexicon: Lexicon, found: list[Phrase]) -> list[Phrase]:
    """In the list `Vol : 2` is theft and not Will, unless nothing else gives that score."""
    listed, listing = set(), False
    for index, phrase in enumerate(found):
        listing = listing or phrase.means(Role.SKILLS)
        if listing and phrase.means(*NUMERIC) and phrase.value:
            homonym = is_one_of(vocabulary.BRACKETS.sub("", phrase.label), lexicon.listing.homonyms)
            number = read_number(phrase.value)
            plausible = number is None or (number.maximum or number.value) in lexicon.levels
            if listing := homonym and plausible:
                listed.add(index)
    given = {""} | {each.score for index, each in enumerate(found) if index not in listed}
    for index in (each for each in listed if found[each].score in given):
        found[index] = replace(found[index], meanings=(), score="")
    return found


def labelled(lexicon: Lexicon, line: Line, text: str) -> Phrase:
    plain = Phrase(line, text)
    if separated := _SEPARATED.match(text):
        plain = Phrase(line, text, separated[1], text[separated.end() :])
    for label, value, roles in _readings(line, text, plain):
        meanings = lexicon.meanings(label)
        if meanings := tuple(m for m in meanings if m.role in roles) if roles else meanings:
            counted = read_number(value) or value.endswith("%")
            score = meanings[0].id if counted and meanings[0].id in lexicon.notation.scores else ""
            return Phrase(line, text, label, value.strip(), meanings, score)
    return plain


def _title(lexicon: Lexicon, phrase: Phrase) -> str:
    text = phrase.text.rstrip(" :")
    if len(text) > LONGEST_TITLE or (phrase.meanings and not phrase.value):
        return ""
    if titled := vocabulary.TITLE.fullmatch(text):
        return titled[1] or titled[2]
    labelled = phrase.meanings or (phrase.value and (":" in text or text[-1].isdigit()))
    sentence = text.endswith((".", "!", "?", ",")) and not phrase.line.lead
    if labelled or sentence or vocabulary.GREETING.match(text) or len(text.split()) > LABEL_WORDS:
        return ""
    skill = text[-1:].isdigit() and (is_known(lexicon, text) or not text[0].isalpha())
    return "" if skill or lexicon.heading(text) or not any(map(str.isalpha, text)) else tidy(text)


def _readings(line: Line, text: str, plain: Phrase) -> Iterator[tuple[str, str, tuple[Role, ...]]]:
    """Where a label may end, and what it may then be the label of, if not of anything."""
    before = _BEFORE_NUMBER.match(text)
    if before and (not plain.label or len(plain.label) > before.end()):
        value = text[before.end() :]
        yield before[1], value, (*NUMERIC, Role.TEXT) if value[0].isdigit() else NUMERIC
    if plain.label:
        yield plain.label, plain.value, ()
    if len(text) <= 60 and not plain.value:
        yield text, "", ()
    if line.lead and text.startswith(line.lead):
        yield line.lead, text[len(line.lead) :], ()
    if after := _AFTER_NUMBER.fullmatch(text):
        yield after[2], after[1], NUMERIC
    label, _, value = text.partition(" ")
    if not plain.label and value[:1].isupper() and not before:
        yield label, value, (Role.NAME, Role.TEXT, Role.CHOICE)


def _cut(lexicon: Lexicon, line: Line) -> list[Phrase]:
    """A line, cut after a banner and wherever another label starts."""
    text, found = line.text, []
    ends = [gap.span() for gap in _AFTER_BANNER.finditer(text, endpos=LONGEST_TITLE)]
    for end, rest in reversed([*ends, (len(text), len(text))]):
        if lexicon.is_banner(text[:end]):
            found, text = [Phrase(line, text[:end], text[:end], meanings=(BANNER,))], text[rest:]
            break
    first, *others = _pieces(lexicon, line, text)
    # A sentence may have a label's word in it.
    complete = first.label or (_COUNTED.search(first.text) and others and others[0].signed)
    if others and not (first.meanings or complete or len(others) > 2):
        first, others = labelled(lexicon, line, text), []
    return [*found, replace(first, title=_title(lexicon, first)), *others] if text else found


def _pieces(lexicon: Lexicon, line: Line, text: str) -> Iterator[Phrase]:
    start, current = 0, labelled(lexicon, line, text)
    for word in _WORD.finditer(masked(text) if len(text) <= LONGEST_LINE else ""):
        at = word.start()
        if not at or (current.meanings and at - start < len(current.label)):
            continue
        gap = text[max(start, at - 10) : at]
        if not _STOP.search(gap) and key(word[0]) not in lexicon.first_words:
            continue
        following = labelled(lexicon, line, text[at : at + _LOOK_AHEAD])
        said = text[start + len(current.text) - len(current.value) : at].strip(_GAP)
        said = said if current.value and at - start > len(current.label) else text[start:at]
        if _starts_anew(lexicon, current, said, gap, following):
            yield labelled(lexicon, line, text[start:at].rstrip(_GAP))
            start, current = at, following
    yield labelled(lexicon, line, text[start:]) if start else current


def _starts_anew(lexicon: Lexicon, current: Phrase, said: str, gap: str, following: Phrase) -> bool:
    """`said` is the current label's value so far, and `gap` the last few signs before the next."""
    stop, pause = _STOP.search(gap) is not None, _PAUSE.search(gap) is not None
    counted = current.means(*NUMERIC) and read_number(said) is not None
    prose = current.means(Role.PROSE, Role.STORY, Role.SECRET) and not counted
    if prose and level_of(lexicon, _cell(current.value[:_LOOK_AHEAD])) is None:
        return stop and following.signed and bool(following.meanings)
    if gap.rstrip().endswith("+") or (current.means(Role.NAME, Role.TEXT) and not said):
        return False
    if following.meanings and following.signed and pause and said:
        return True
    if following.means(*NUMERIC) and read_number(following.value):
        apart = pause or (_COUNTED.search(said) and not current.means(Role.NAME, Role.TEXT))
        counted = counted and said == _cell(said)
        if counted or (following.signed and (apart or (said and current.meanings))):
            return True
        return _is_figure(lexicon, following, apart=bool(apart) and not is_known(lexicon, said))
    if not (said and current.meanings) or current.means(Role.SKILLS, Role.MARK):
        return False
    known = following.meanings or is_one_of(following.label, PARTICULARS)
    if following.signed and known and not gap.rstrip().endswith((":", "=")):
        return True
    listed = following.means(Role.SKILLS) or is_known(lexicon, _cell(following.text))
    return stop and (counted or following.signed or listed or "\t" in gap)


def _is_figure(lexicon: Lexicon, figure: Phrase, *, apart: bool) -> bool:
    """A score's name and a number may be mere words, as in `rue de la Force, 75004 Paris`.

    They are not if they fill their cell with a number that the score can take, or lead to another.
    """
    number, field = read_number(_cell(figure.value)), lexicon.fields.get(figure.meanings[0].id)
    if number is None or (isinstance(field, NumberField) and number.value > field.maximum):
        return False
    if apart and not any(map(str.isalpha, number.rest)):
        return True
    rest = (read_number(figure.value) or number).rest.lstrip(_GAP)
    return bool(labelled(lexicon, figure.line, rest).score)


def _cell(text: str) -> str:
    return _CELL_END.split(text, maxsplit=1)[0]

"""Lines as phrases: a label and its value, or a piece of text."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Line, Meaning, Role, Source
from bridge.exchange.reading.lexicon import LONGEST_TITLE, Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import read_number
from bridge.exchange.reading.skills import LONGEST_LINE, is_known, level_of
from bridge.exchange.reading.vocabulary import PARTICULARS, is_one_of, key, masked

_LOOK_AHEAD, _GAP = 100, " ,;|\t•·-–—/"
_SEPARATED = re.compile(r"(.{1,60}?) {0,9}(?:[-=]+>|[:=\t|;•→…]|[._·]{2,}| [-–—] )[\s:=|;.…_·>]*")
_BEFORE_NUMBER = re.compile(r"(\D{1,40}?)(?:[ ,.]+|(?<=\w)-)?(?=[-−+(\[]?\d|[●★■◆])")
_FIGURE_FIRST = re.compile(
    r"(?i)(?<![\w/.+])\(?(?P<before>\d{1,2})(?:/\d\d|\)| ?pts?| points?)?"
    r"(?:(?P<link> (?:en|in|de) | d['’])|[ :=\t|-]*)"
    r"(?P<label>[^\W\d]{3,})(?=(?:[ :=\t|(]*(?P<after>\d+))?)"
)
_WORD, _COUNTED = re.compile(r"(?<![\w'’])[^\W\d_]+"), re.compile(r"[\d)●★■◆○☆□◇]$")
_STOP, _PAUSE = re.compile(r"[;|\t•·] *$"), re.compile(r"(?:[,;|\t•·]| [-–—/]| {2}) *$")
_NEXT_CELLS = re.compile(r"(?:[;|\t•·]|,(?!\d)| [-–—/] | {2}).*")
_AFTER_BANNER, _OPERATOR = re.compile(r" [-–—/] | ?[;|•] ?|\] |$"), re.compile(r"(?:[+×]|\bx) *$")
BANNER = Meaning(Role.HEADING, "banner")
"""A title above a sheet that names nobody, such as "Fiche Clans"."""
KIND_HEADING = Meaning(Role.KIND, "heading")
"""A line or a tab's name such as "Les PNJ", which holds for the sheets that follow."""


class Phrase(Struct, frozen=True):
    line: Line
    text: str
    label: str = ""
    value: str = ""
    meanings: tuple[Meaning, ...] = ()
    score: str = ""  # The id of the score that it gives a figure for.
    title: str = ""  # The name that it gives, if it could be the title of a sheet.
    doubt: str = ""
    literal: bool = False  # It is quoted under a heading of prose, and so nothing but text.

    @property
    def position(self) -> int:
        return self.line.place.position

    @property
    def source(self) -> Source:
        text = self.text if self.line.row else tidy(self.text.replace("\t", " : ", 1))
        return Source(self.line.place, text)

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


def phrases(lexicon: Lexicon, lines: Iterable[Line]) -> list[Phrase]:
    found: list[Phrase] = []
    for line in lines:
        last = found[-1] if found else Phrase(line, "")
        text = line.text
        opens = last.means(Role.PROSE) and not last.value and last.line.quoted is None
        if line.quoted is not None and not line.role and (opens or last.literal):
            found.append(Phrase(line, line.quoted, literal=True))
        elif vocabulary.KINDS_HEADING.fullmatch(text) and (line.rule or not line.role):
            found.append(Phrase(line, text, text, meanings=(KIND_HEADING,)))
        elif line.role or line.row or not text:
            found.append(Phrase(line, text) if line.role else _labelled(lexicon, line, text))
        else:
            found += _figures_first(lexicon, line) or _cut(lexicon, line, text)
    return found


def _labelled(lexicon: Lexicon, line: Line, text: str) -> Phrase:
    """A text, with the first of the places where a label may end that gives a known one."""
    sign, before = _SEPARATED.match(text), _BEFORE_NUMBER.match(text)
    label, value = (sign[1], text[sign.end() :]) if sign else ("", "")
    if line.row:
        label, value, before = line.lead, text[len(line.lead) :].lstrip(" :"), None
    word, _, others = text.partition(" ")
    readings: list[tuple[str, str, Iterable[Role]]] = [(label, value, Role)]
    if before and (not label or len(label) > before.end()):
        figure = text[before.end() :]
        roles = (*NUMERIC, Role.TEXT) if figure[0].isdigit() else NUMERIC
        readings.insert(0, (before[1], figure, roles))
    wholes = (text if len(text) <= 60 and not value else "", line.lead)
    readings += [(each, text[len(each) :], Role) for each in wholes if text.startswith(each)]
    if not label and others[:1].isupper() and not before:
        readings.append((word, others, (Role.NAME, Role.TEXT, Role.CHOICE)))
    for known, said, allowed in readings:
        if meanings := tuple(each for each in lexicon.meanings(known) if each.role in allowed):
            counted = read_number(said) or said.endswith("%")
            score = meanings[0].id if counted and meanings[0].id in lexicon.notation.scores else ""
            return Phrase(line, text, known, said.strip(), meanings, score)
    return Phrase(line, text, label, value)


def _title(lexicon: Lexicon, phrase: Phrase) -> str:
    text = tidy(phrase.text[: LONGEST_TITLE + 1]).rstrip(" :")
    if phrase.text[LONGEST_TITLE:] or phrase.line.role or (phrase.meanings and not phrase.value):
        return ""
    if titled := vocabulary.TITLE.fullmatch(text):
        return titled[1] or titled[2]
    labelled = phrase.meanings or (phrase.value and (":" in text or text[-1].isdigit()))
    sentence = text.endswith((".", "!", "?", ",")) and not phrase.line.lead
    chat = vocabulary.GREETING.match(text) or len(text.split()) > vocabulary.LABEL_WORDS
    skill = text[:1].isdigit() or (any(map(str.isdigit, text)) and is_known(lexicon, text))
    other = lexicon.heading(text) or vocabulary.names_gm(text) or not any(map(str.isalpha, text))
    return "" if labelled or sentence or chat or skill or other else text


def _figures_first(lexicon: Lexicon, line: Line) -> list[Phrase]:
    """A line such as `5 Force, 3 Savoir`. With a figure at each end, only the budget can tell."""
    text = line.text
    if not (pairs := _figure_label_pairs(lexicon, line)):
        return []
    if pairs[-1]["after"] and not pairs[-1]["link"]:
        budget = lexicon.budget(lexicon.notation.budget, lexicon.game.sheet_type())
        fits_before = sum(int(pair["before"]) for pair in pairs) == budget
        fits_after = sum(int(pair["after"] or 0) for pair in pairs) == budget
        if fits_after or not fits_before:
            doubt = "" if fits_after and not fits_before else "reading-shifted"
            return [replace(p, doubt=doubt) if p.score else p for p in _cut(lexicon, line, text)]
    # Words that lead up to the first figure are a name only if a sign sets them off.
    opening = text[: pairs[0].start()]
    named = re.search(r"[-–—,;|:]", opening)
    found = _between(lexicon, line if named else replace(line, role=Role.OTHER), opening)
    for pair, end in zip(pairs, [*(each.start() for each in pairs[1:]), len(text)], strict=True):
        found.append(_labelled(lexicon, line, f"{pair['label']} : {pair['before']}"))
        found += _between(lexicon, line, text[pair.end() : end])
    return found


def _figure_label_pairs(lexicon: Lexicon, line: Line) -> list[re.Match[str]]:
    """A line's scores typed figure first: those worded as `5 en Force`, or else all or none."""
    text = line.text if len(line.text) <= LONGEST_LINE else ""
    pairs = [each for each in _FIGURE_FIRST.finditer(text) if lexicon.score(each["label"])]
    if worded := [each for each in pairs if each["link"]]:
        is_prose = _labelled(lexicon, line, text).means(Role.PROSE, Role.STORY, Role.SECRET)
        pairs = [] if is_prose else worded
    elif pairs and len(pairs) != sum(bool(lexicon.score(word)) for word in _WORD.findall(text)):
        return []
    return [] if len(pairs) == 1 and pairs[0][0] != text else pairs


def _between(lexicon: Lexicon, line: Line, text: str) -> list[Phrase]:
    """The phrases of a text that stands beside scores, without what links it to them."""
    return _cut(lexicon, line, re.sub(r"^(?:et|and)\b ?", "", text.strip(f"{_GAP}:.!")))


def _cut(lexicon: Lexicon, line: Line, text: str) -> list[Phrase]:
    """A text, cut after a banner and wherever another label starts."""
    found = []
    gaps = _AFTER_BANNER.finditer(text, endpos=LONGEST_TITLE + 1)
    if ends := [gap for gap in gaps if lexicon.is_banner(text[: gap.start()])]:
        banner, text = text[: ends[-1].start()], text[ends[-1].end() :]
        found.append(Phrase(line, banner, label=banner, meanings=(BANNER,)))
    first, *others = _pieces(lexicon, line, text)
    # A sentence may have a label's word in it.
    complete = first.label or (_COUNTED.search(first.text) and others and others[0].signed)
    if others and not (first.meanings or complete or len(others) > 2):
        first, others = _labelled(lexicon, line, text), []
    return [*found, replace(first, title=_title(lexicon, first)), *others] if text else found


def _pieces(lexicon: Lexicon, line: Line, text: str) -> Iterator[Phrase]:
    """A text's phrases. A new one may start after a stop, or at the first word of a known label."""
    start, current = 0, _labelled(lexicon, line, text)
    for word in _WORD.finditer(masked(text) if len(text) <= LONGEST_LINE else ""):
        at = word.start()
        gap = text[max(start, at - 10) : at]
        within_label = not at or (current.meanings and at - start < len(current.label))
        if within_label or not (_STOP.search(gap) or key(word[0]) in lexicon.first_words):
            continue
        following = _labelled(lexicon, line, text[at : at + _LOOK_AHEAD])
        if current.value and at - start > len(current.label):
            said = text[start + len(current.text) - len(current.value) : at].strip(_GAP)
        else:
            said = text[start:at]
        if _starts_anew(lexicon, current, said, gap, following):
            yield _labelled(lexicon, line, text[start:at].rstrip(_GAP))
            start, current = at, following
    yield _labelled(lexicon, line, text[start:]) if start else current


def _starts_anew(lexicon: Lexicon, current: Phrase, said: str, gap: str, following: Phrase) -> bool:
    """Whether `following` is a phrase of its own, rather than more of the current one's value.

    `said` is that value so far, and `gap` the last few signs before `following`.
    """
    stop, pause = _STOP.search(gap) is not None, _PAUSE.search(gap) is not None
    counted = current.means(*NUMERIC) and read_number(said)
    prose = current.means(Role.PROSE, Role.STORY, Role.SECRET) and not counted
    if prose and level_of(lexicon, _NEXT_CELLS.sub("", current.value[:_LOOK_AHEAD])) is None:
        return stop and following.signed and bool(following.meanings)
    if _OPERATOR.search(gap) or (current.means(Role.NAME, Role.TEXT, Role.DERIVED) and not said):
        return False
    if following.meanings and following.signed and pause and said:
        return True
    if following.means(*NUMERIC) and (number := read_number(following.value)):
        apart = pause or (_COUNTED.search(said) and not current.means(Role.NAME, Role.TEXT))
        labelled = following.signed and (apart or current.meanings)
        if labelled or (counted and not _NEXT_CELLS.search(said)):
            return True
        # Otherwise they may be mere words, as in `rue de la Force, 75004 Paris`.
        alone = read_number(_NEXT_CELLS.sub("", following.value)) or number
        fills = apart and not is_known(lexicon, said) and not any(map(str.isalpha, alone.rest))
        leads = _labelled(lexicon, current.line, number.rest.lstrip(_GAP)).score
        return bool(leads or fills) and not (following.score and number.value > 99)
    if not (said and current.meanings) or current.means(Role.SKILLS, Role.MARK):
        return False
    label = following.signed and (following.meanings or is_one_of(following.label, PARTICULARS))
    skill = following.means(Role.SKILLS) or is_known(lexicon, _NEXT_CELLS.sub("", following.text))
    stops = stop and (counted or following.signed or skill or "\t" in gap)
    return bool(stops or (label and not gap.rstrip().endswith((":", "="))))

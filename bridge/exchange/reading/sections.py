"""Typed lines as labelled values: a line's label says what it is, or else the heading above it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Meaning, Role, Value
from bridge.exchange.reading.labels import BANNER, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.numbers import is_nothing, read_number
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import PLAYER, is_one_of, kind_named, names_secret

_SECTIONS = (Role.PROSE, Role.MARK, Role.SKILLS, Role.STORY, Role.SECRET)
"""What goes on over the lines that follow its label."""
_TEXTS = (Role.PROSE, Role.STORY)
_SINGLE = (Role.NAME, Role.KIND, Role.FLAG, Role.TEXT, Role.CHOICE)
"""What may be on the line under its label."""
_STRAY_FIGURE = re.compile(r"(\D{0,40}?)[ :=]*\d[\d .%]{0,9}")
_NOTHING, _OTHER = Meaning(Role.HEADING), Meaning(Role.OTHER)


def split_sheets(lexicon: Lexicon, phrases: list[Phrase]) -> list[list[Phrase]]:
    """Sheets that were pasted together each have a run of scores. What lies between is shared."""
    half = (len(lexicon.notation.scores) + 1) // 2
    groups: list[tuple[dict[str, int], bool]] = []
    named = False
    for index, phrase in enumerate(phrases):
        named = named or phrase.names
        if phrase.score:
            if named or not groups or phrase.score in groups[-1][0]:
                groups.append(({}, named))
            groups[-1][0][phrase.score], named = index, False
    runs: list[dict[str, int]] = []
    for (_, was_named), (group, named) in pairwise([({}, False), *groups]):
        # A score or two given again is no new sheet.
        again = len(group.keys() & runs[-1].keys()) if runs else half
        if again >= half or (named and (again or was_named)):
            runs.append(group)
        else:
            runs[-1] = group | runs[-1]
    gaps = [range(max(a.values()) + 1, min(b.values())) for a, b in pairwise(runs)]
    names = [index for index, each in enumerate(phrases) if each.names]
    if len(names) == len(runs) > 1 and names[0] >= gaps[0].start:
        # Each sheet has its name after its scores.
        gaps = [range(name + 1, gap.stop) for name, gap in zip(names, gaps, strict=False)]
    counts = Counter(each.text for each in phrases)
    cuts = [0, *(_start(phrases, gap, counts) for gap in gaps), len(phrases)]
    return [phrases[start:end] for start, end in pairwise(cuts)]


def _start(phrases: list[Phrase], gap: range, counts: Counter[str]) -> int:
    """Where the later of two sheets starts: at its name, or else at the surest sign of a title."""
    blanks = [index for index in gap if not phrases[index].text]
    if names := {phrases[index].meanings: index for index in gap if phrases[index].names}:
        name = min(names.values())
        # A few lines above it go with it: a banner, the player's name.
        above = phrases[max(gap.start, name - 5) : name][::-1]
        own = (not p.text or p.means(Role.HEADING) or is_one_of(p.label, PLAYER) for p in above)
        return name - sum(takewhile(bool, own))
    # A line that several sheets have is a sub-heading.
    titles = [index for index in gap if phrases[index].title and counts[phrases[index].text] == 1]
    filled = [index for index in gap if phrases[index].text]
    for candidates in (
        {index for index in gap if BANNER in phrases[index].meanings},
        {i for i in titles if phrases[i].line.lead or phrases[i].title != phrases[i].text},
        {index for index in titles if not phrases[index - 1].text},
        {index for index in blanks if phrases[index].line.rule},
        {*titles[-1:]} & {*filled[-1:]},
    ):
        if candidates:
            earlier = (index for index in reversed(filled) if index < max(candidates))
            return min(takewhile(candidates.__contains__, earlier), default=max(candidates))
    return max(blanks, default=gap.stop)


class Sections:
    """One sheet's values, in order. It is `scored` if a table has given its name and scores."""

    def __init__(self, lexicon: Lexicon, sheet: list[Phrase], *, scored: bool = False) -> None:
        self._lexicon, self._sheet, self._scored = lexicon, sheet, scored
        self._under = _NOTHING
        """The heading or label that the coming lines belong to."""
        self._inline = self._after_gap = self._empty = False
        """It had a value on its own line; a blank line has just passed; nothing is under it yet."""
        self._given: set[Meaning] = set()
        self._has_list = any(each.means(Role.SKILLS) for each in sheet)
        top = takewhile(lambda each: not (each.score or each.means(*_SECTIONS)), sheet)
        named = scored or any(each.names for each in sheet)
        self._titles = [] if named else [each for each in top if each.title]

    def __iter__(self) -> Iterator[Value]:
        for last, phrase in zip([None, *self._sheet], self._sheet, strict=False):
            self._scored, source = self._scored or bool(phrase.score), phrase.source
            self._after_gap = last is not None and not last.text
            if last and last.literal and not phrase.literal:
                self._under = _NOTHING
            if phrase.literal:
                yield self._under.of(phrase.text, source)
            elif not phrase.text:
                self._under = _NOTHING if phrase.line.rule and not self._empty else self._under
            elif phrase.line.role:
                yield Value(phrase.line.role, source.text, source)
            elif kind_named(phrase.text) and not is_one_of(phrase.text, PLAYER):
                yield Value(Role.KIND, phrase.text, source, "heading")
            elif self._titles and phrase is self._titles[0]:
                doubt = "reading-title" if self._titles[1:] else ""
                yield Value(Role.NAME, phrase.title, source, "name", doubt)
            elif self._is_skill(phrase):
                yield Value(Role.SKILLS, phrase.text, source)
            elif not phrase.meanings and (meanings := self._guess(phrase)):
                # The label is not known whole, so its words are kept.
                yield from self._labelled(replace(phrase, meanings=meanings), partly=True)
            elif phrase.meanings and not self._is_more_text(phrase):
                yield from self._labelled(phrase, partly=self._lexicon.says_more(phrase.label))
            else:
                yield from self._unlabelled(phrase)

    def _open(self, meaning: Meaning, *, inline: bool = False) -> None:
        self._under, self._inline, self._empty = meaning, inline, not inline

    def _guess(self, phrase: Phrase) -> tuple[Meaning, ...]:
        """What an unknown label or heading means, by its first word, where it looks like one."""
        text, in_text = phrase.label or phrase.text, self._under.role in (*_TEXTS, Role.SECRET)
        plain = not re.search(r"\d(?![^(]*\))|\.$", text) and not names_secret(text)
        looks = phrase.set_off or (plain and (self._after_gap or not in_text))
        if phrase.value:
            worded = not (in_text or read_number(phrase.value))
            looks = phrase.signed and (worded or names_secret(text))
        return self._lexicon.heading(text) if looks and not is_known(self._lexicon, text) else ()

    def _is_skill(self, phrase: Phrase) -> bool:
        """Such as `Histoire : 3` or `Religion : 2`, whose labels have another meaning too."""
        other = phrase.means(Role.TEXT, Role.STORY, Role.SKILLS) or names_secret(phrase.label)
        if not (other and phrase.value) or self._under.role is Role.SECRET:
            return False
        listing, counted = self._under.role is Role.SKILLS, phrase.value[0].isdigit()
        if listing and counted and is_known(self._lexicon, phrase.label):
            return True
        heads = phrase.means(Role.SKILLS) and not counted
        return not heads and levelled(self._lexicon, phrase.text, known=not listing)

    def _is_more_text(self, phrase: Phrase) -> bool:
        """In a description, `Courage : elle n’en a jamais manqué` is a sentence."""
        first, number = phrase.meanings[0], read_number(phrase.value)
        if self._under.role is Role.SECRET and first.role not in (Role.SECRET, Role.SKILLS):
            # Only a score or another section of the sheet ends a section that is the GM's.
            section = not phrase.value and phrase.means(*_SECTIONS, Role.HEADING)
            told = first.role is Role.STORY or first.id == self._lexicon.notation.notes
            return told or first in self._given or not (self._inline or phrase.score or section)
        if self._under.role not in _TEXTS or phrase.means(*_SECTIONS):
            return False
        if phrase.means(Role.HEADING):
            return first == BANNER and not self._lexicon.meanings(phrase.text)
        if first.role in NUMERIC:
            return number is None or (bool(number.rest) and first in self._given)
        return first in self._given or phrase.text == phrase.label

    def _labelled(self, phrase: Phrase, *, partly: bool) -> Iterator[Value]:
        first, source = phrase.meanings[0], phrase.source
        text = "" if is_nothing(phrase.value) else phrase.value
        if self._under.role is Role.SKILLS and is_one_of(phrase.text, vocabulary.SKILL_GROUPS):
            return
        meaning = next((m for m in phrase.meanings if m.role in _SECTIONS), first)
        if first.role in NUMERIC and (not text or phrase.score or read_number(text)):
            yield first.of(text, source)
            meaning = first if text else meaning
        elif meaning.role is Role.SECRET or (meaning.role is Role.STORY and not partly):
            yield meaning.of(source.text, source)
            partly = False
        elif meaning.role in (Role.STORY, Role.HEADING):
            partly = partly or bool(text)
        elif text and not (partly and meaning.id == self._lexicon.notation.notes):
            yield meaning.of(text, source)
        if partly:
            yield _OTHER.of(source.text, source)
        words = re.split(r"\W", phrase.label) if first == BANNER or phrase.names else []
        yield from (Value(Role.KIND, word, source) for word in words if kind_named(word))
        self._given |= {meaning} if text else set()
        # A weapon or a sum of money is one more item, and a mark one more line of the list.
        item = meaning.role in (Role.CHOICE, Role.NUMBER, Role.MARK) and not phrase.score
        inventory = self._under.id in self._lexicon.notation.inventories
        if not text or meaning.role in (*_TEXTS, Role.SKILLS, Role.SECRET):
            self._open(meaning, inline=bool(text))
        elif not (item and (inventory or self._under.role is Role.SKILLS)):
            self._open(_NOTHING)

    def _unlabelled(self, phrase: Phrase) -> Iterator[Value]:
        under, source, lexicon = self._under, phrase.source, self._lexicon
        listing = under.role in (Role.SKILLS, Role.MARK)
        # In a list, `Vigilance :` is only unfilled, unless it stands apart.
        heads = phrase.set_off and (self._after_gap or phrase.line.lead or not listing)
        alone = listing and self._after_gap and not re.search(r"[\d:(]", phrase.text)
        if under.role in _TEXTS:
            yield from self._text(phrase)
        elif under.role is Role.SECRET or (under.role is Role.CHOICE and not self._after_gap):
            yield under.of(source.text, source)
        elif under.role in _SINGLE and not phrase.value:
            self._open(_NOTHING)
            yield under.of(source.text, source)
        elif (heads or alone) and not is_known(lexicon, phrase.text):
            if not is_one_of(phrase.text, vocabulary.SKILL_GROUPS):
                self._open(_OTHER if self._scored else _NOTHING)
                yield _OTHER.of(source.text, source, "" if heads else "reading-not-a-row")
        elif listing:
            yield under.of(phrase.text, source)
        elif levelled(lexicon, phrase.text, known=not self._scored):
            doubt = "reading-unheaded" if under == _OTHER else ""
            yield Value(Role.SKILLS, phrase.text, source, doubt=doubt)
        else:
            stray = _STRAY_FIGURE.fullmatch(source.text)
            odd = stray and self._scored and not is_one_of(stray[1], vocabulary.PARTICULARS)
            yield _OTHER.of(source.text, source, "reading-not-a-row" if odd else "")
        self._empty = False

    def _text(self, phrase: Phrase) -> Iterator[Value]:
        """A line of a description or of an inventory, which may look like a skill."""
        lexicon, under, source = self._lexicon, self._under, phrase.source
        skill = levelled(lexicon, phrase.text, known=True)
        apart = self._after_gap and not self._empty
        if under.id in lexicon.notation.inventories:
            doubtful = skill and (apart or self._inline) and not self._has_list
        elif skill:
            self._under = _NOTHING if apart or not self._has_list else under
            yield Value(Role.SKILLS, phrase.text, source, doubt="" if apart else "reading-unheaded")
            return
        else:
            doubtful = phrase.signed and levelled(lexicon, phrase.text)
        yield under.of("\n" * apart + source.text, source, "reading-in-text" if doubtful else "")

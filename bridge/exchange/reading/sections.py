"""One sheet's phrases, each sent where its label says, or else the heading above it."""

import re
from itertools import takewhile

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Meaning, Role
from bridge.exchange.reading.labels import BANNER, KIND_HEADING, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.numbers import is_nothing, read_number
from bridge.exchange.reading.sheet_builder import SheetBuilder
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import is_one_of, kind_named, names_gm, names_secret

_TEXTS, _LISTS = (Role.PROSE, Role.STORY), (Role.SKILLS, Role.MARK)
_SECTIONS = (*_TEXTS, *_LISTS, Role.SECRET)
"""What goes on over the lines that follow its label."""
_SINGLE = (Role.NAME, Role.KIND, Role.TEXT, Role.CHOICE)
_SMALL_FIGURE = re.compile(r"(?<![\w/.:-])\d\d?(?![\w/:-]|[.,]\d| ans)")
_LABEL, _ENDS_ITEMS = re.compile(r"(?:[^ :=]+ ?){1,6}+[:=\t] *+\D"), re.compile(r"[.!?]$|: *+\D")
_NOTHING, _OTHER, _SECRET = Meaning(Role.HEADING), Meaning(Role.OTHER), Meaning(Role.SECRET)
_SKILLS, _STORY = Meaning(Role.SKILLS), Meaning(Role.STORY)


class Sections:
    def __init__(self, lexicon: Lexicon, builder: SheetBuilder) -> None:
        self._lexicon, self._homonyms = lexicon, lexicon.listing.homonyms
        self._add = builder.add
        self._under = _NOTHING  # The heading or label that the coming lines belong to.
        self._inline = False  # That label had a value on its own line.
        self._empty = False  # Nothing is under it yet.
        self._after_gap = False  # The current line follows a blank one.
        self._scored = False  # A score has been read.
        self._given = set[Meaning]()  # The labels that have had a value.

    @property
    def _inventory(self) -> bool:
        return self._under.id in self._lexicon.notation.inventories

    @property
    def _apart(self) -> bool:
        """A blank line sets the current line off from a section that has begun."""
        return self._after_gap and not self._empty

    def read(self, sheet: list[Phrase]) -> None:
        self._has_list = any(each.means(Role.SKILLS) for each in sheet)
        self._scores = {p.score for p in sheet if not is_one_of(p.label, self._homonyms)}
        top = takewhile(lambda each: not (each.score or each.means(*_SECTIONS)), sheet)
        titles = [] if any(each.names for each in sheet) else [p for p in top if p.title]
        titles.sort(key=lambda each: not each.line.lead and each.title == each.text)
        for last, phrase, then in zip([None, *sheet], sheet, [*sheet[1:], None], strict=False):
            line = phrase.line
            self._after_gap = last is not None and not last.text
            self._scored |= bool(phrase.score or line.row)
            ruled = line.row or (line.rule and (phrase.text or not self._empty))
            if not phrase.literal and (ruled or (last and (last.literal or last.line.row))):
                self._open(_NOTHING)
            if phrase.literal:
                self._add(self._under, phrase.source, phrase.text)
            elif line.role and phrase.text and not phrase.meanings:
                doubt = "reading-extra-cell" if line.row and line.role is Role.OTHER else ""
                self._add(Meaning(line.role), phrase.source, doubt=doubt)
            elif titles and phrase is titles[0]:
                doubt = "reading-title" if len(titles) > 1 else ""
                self._add(Meaning(Role.NAME, "name"), phrase.source, phrase.title, doubt)
            elif phrase.text:
                self._read(phrase, listed=bool(then and then.title and not then.set_off))

    def _open(self, meaning: Meaning, *, inline: bool = False) -> None:
        self._under, self._inline, self._empty = meaning, inline, not inline

    def _read(self, phrase: Phrase, *, listed: bool) -> None:
        label, _, said = phrase.text.partition(":")
        item = self._is_item(phrase, listed=listed)
        heads = phrase.set_off or (self._after_gap and re.search(r"[^\d.!?]$", label))
        secret = (names_gm(label) and not phrase.meanings) or (heads and names_secret(label))
        if self._is_skill(phrase):
            self._add(_SKILLS, phrase.source, phrase.text)
        elif phrase.meanings and not self._is_more_text(phrase):
            self._labelled(phrase, phrase.meanings, partly=self._lexicon.says_more(phrase.label))
        elif self._under == _SECRET and not (phrase.set_off and _SKILLS in self._guess(phrase)):
            # A field that the sheet lacks may have been meant for it.
            skills = not self._has_list and levelled(self._lexicon, phrase.text, known=True)
            lacking = skills or {*phrase.meanings} - {_STORY, *self._given}
            self._empty = False
            self._add(_SECRET, phrase.source, doubt="reading-in-secret" if lacking else "")
        elif secret and not (item or read_number(said)):
            self._open(_SECRET, inline=bool(said) or not (self._scored and heads))
            self._add(_SECRET, phrase.source)
        elif not (item or phrase.meanings) and (meanings := self._guess(phrase)):
            self._labelled(phrase, meanings, partly=True)
        else:
            self._unlabelled(phrase, item=item)

    def _is_item(self, phrase: Phrase, *, listed: bool) -> bool:
        """Whether a line is one more of a list, whatever its words. `listed`: an item follows."""
        if phrase.set_off or (self._under.role in _SECTIONS and phrase.line.bullet):
            return not phrase.set_off
        list_goes_on = listed and not self._inline
        label = ":" in phrase.text and not (read_number(phrase.value) or list_goes_on)
        item = self._inventory and (self._empty or not (self._after_gap or label))
        return item and not names_gm(vocabulary.masked(phrase.text))

    def _guess(self, phrase: Phrase) -> tuple[Meaning, ...]:
        """What an unknown label or heading means, by its first word, where it looks like one."""
        text, in_text = phrase.label or phrase.text, self._under.role in _TEXTS
        plain = not re.search(r"\d(?![^(]*\))|\.$", text)
        looks = phrase.set_off or (plain and (self._after_gap or not in_text))
        if phrase.value:
            looks = phrase.signed and not (in_text or read_number(phrase.value))
        return self._lexicon.heading(text) if looks and not is_known(self._lexicon, text) else ()

    def _is_skill(self, phrase: Phrase) -> bool:
        """Such as `Histoire : 3`, `Religion : 2` or `Vol : 2`, whose labels have two meanings."""
        lexicon, listing = self._lexicon, self._under == _SKILLS or bool(phrase.line.row)
        number, levels = read_number(phrase.value), lexicon.listing.levels
        if is_one_of(vocabulary.BRACKETS.sub("", phrase.label), self._homonyms):
            fits = (number.maximum or number.value) in levels if number else bool(phrase.value)
            return listing and fits and phrase.score in {"", *self._scores}
        if listing and (number or not phrase.meanings) and is_known(lexicon, phrase.label):
            return bool(phrase.value)
        other = phrase.means(Role.TEXT, Role.STORY) and self._under != _SECRET
        return other and levelled(lexicon, phrase.text, known=not listing)

    def _is_more_text(self, phrase: Phrase) -> bool:
        """In a description, `Courage : elle n’en a jamais manqué` is a sentence."""
        first, number = phrase.meanings[0], read_number(phrase.value)
        if self._under == _SECRET and first != _SECRET:
            # Only a score or another section of the sheet ends a section that is the GM's.
            section = phrase.means(*_SECTIONS, Role.HEADING) and not phrase.value
            start = phrase.score or section or (first == _SKILLS and self._after_gap)
            told = first in (_STORY, *self._given) or first.id == self._lexicon.notation.notes
            ends = self._inline or start or (phrase.names and not self._scored)
            return told or not ends or (self._empty and not self._after_gap)
        if self._under.role not in _TEXTS or phrase.means(*_SECTIONS, Role.HEADING):
            return first == BANNER and self._under.role in _TEXTS
        if first.role in NUMERIC and not (first.role is Role.DERIVED and "=" in phrase.value):
            return number is None or (bool(number.rest) and first in self._given)
        return first in self._given or phrase.text == phrase.label

    def _labelled(self, phrase: Phrase, meanings: tuple[Meaning, ...], *, partly: bool) -> None:
        """A label that is only `partly` known has its words kept in the notes."""
        first, source = meanings[0], phrase.source
        text = "" if is_nothing(phrase.value) else phrase.value
        if self._under == _SKILLS and is_one_of(phrase.text, vocabulary.SKILL_GROUPS):
            return
        meaning = next((each for each in meanings if each.role in _SECTIONS), first)
        meaning = _OTHER if partly and meaning.id == self._lexicon.notation.notes else meaning
        if first == KIND_HEADING:
            # Under the scores, "PNJ rencontrés" is a part of the sheet.
            meaning = _OTHER if self._scored and not kind_named(phrase.text) else _NOTHING
            self._add(_OTHER if meaning == _OTHER else first, source)
        elif first.role in NUMERIC and (not text or phrase.score or read_number(text)):
            self._add(first, source, text, phrase.doubt)
            meaning = first if text else meaning
        elif meaning in (_SECRET, _STORY) or (meaning.role is Role.HEADING and text):
            self._add(meaning if meaning.role in _SECTIONS else _OTHER, source)
        elif text and meaning != _OTHER:
            self._add(meaning, source, text)
        if partly and meaning not in (_SECRET, _STORY):
            self._add(_OTHER, source)
        for word in re.split(r"\W", phrase.label) if first == BANNER or phrase.names else ():
            self._add(KIND_HEADING if kind_named(word) else _NOTHING, source, word)
        self._given |= {meaning} if text else set()
        # A weapon or a sum of money is one more item, and a mark one more line of the list.
        item = meaning.role in (Role.CHOICE, Role.NUMBER, Role.MARK) and not phrase.score
        item = item or (meaning == _SECRET and phrase.line.bullet and self._under.role in _SECTIONS)
        if not text or (meaning.role in (*_TEXTS, Role.SKILLS, Role.SECRET) and not item):
            self._open(meaning, inline=bool(text))
        elif not (item and (self._inventory or self._under == _SKILLS)):
            self._open(_NOTHING)

    def _unlabelled(self, phrase: Phrase, *, item: bool) -> None:
        under, source, lexicon = self._under, phrase.source, self._lexicon
        particular = is_one_of(phrase.label or phrase.text.split()[0], vocabulary.PARTICULARS)
        # In a list, `Vigilance :` is only unfilled, unless it stands apart.
        listing = under.role in _LISTS
        heads = phrase.set_off and (self._after_gap or phrase.line.lead or not listing)
        alone = listing and self._after_gap and not (item or re.search(r"[\d:(]", phrase.text))
        if under.role in _TEXTS:
            self._text(phrase, sure=item or particular or bool(phrase.meanings))
        elif under.role in _SINGLE and not phrase.value and not self._apart:
            self._open(under if under.role is Role.CHOICE else _NOTHING)
            self._add(under, source)
        elif (heads or alone) and not is_known(lexicon, phrase.text):
            if not is_one_of(phrase.text, vocabulary.SKILL_GROUPS):
                self._open(_OTHER if self._scored else _NOTHING)
                self._add(_OTHER, source, doubt="" if heads else "reading-not-a-row")
        elif listing or levelled(lexicon, phrase.text, known=not self._scored):
            doubt = "reading-unheaded" if under == _OTHER else ""
            self._add(under if listing else _SKILLS, source, phrase.text, doubt)
        elif particular and under != _OTHER and phrase.value:
            self._add(_STORY, source)
        else:
            odd = _SMALL_FIGURE.search(source.text) and (self._scored or source.text.isdigit())
            self._add(_OTHER, source, doubt="reading-not-a-row" if odd else "")
        self._empty = False

    def _text(self, phrase: Phrase, *, sure: bool) -> None:
        """A line under a description or an inventory. A skill or an unknown label may end that."""
        text, source, under, apart = phrase.text, phrase.source, self._under, self._apart
        skill = levelled(self._lexicon, text, known=True)
        ends = _ENDS_ITEMS.search(text) if self._inventory else phrase.signed and _LABEL.match(text)
        if skill and not self._inventory:
            self._under = _NOTHING if apart or not self._has_list else under
            self._add(_SKILLS, source, text, "" if apart else "reading-unheaded")
        elif not sure and (phrase.set_off or ends):
            self._open(_OTHER)
            self._add(_OTHER, source, doubt="" if apart else "reading-text-ends")
        else:
            labelled = phrase.signed and not self._inventory and levelled(self._lexicon, text)
            doubt = "reading-in-text" if labelled or (skill and not self._has_list) else ""
            self._add(under, source, f"\n{source.text}" if apart else source.text, doubt)

"""One sheet's phrases, each sent where its label says, or else the heading above it."""

import re
from itertools import takewhile

from msgspec.structs import replace

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import NUMERIC, Meaning, Role
from bridge.exchange.reading.labels import BANNER, KIND_HEADING, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.numbers import is_nothing, read_number
from bridge.exchange.reading.sheet_builder import SheetBuilder
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import is_one_of, kind_named, names_gm, names_secret

_SECTIONS = (Role.PROSE, Role.MARK, Role.SKILLS, Role.STORY, Role.SECRET)
"""What goes on over the lines that follow its label."""
_TEXTS, _LISTS = (Role.PROSE, Role.STORY), (Role.SKILLS, Role.MARK)
_SMALL_FIGURE = re.compile(r"(?<![\w/.:-])\d\d?(?![\w/:-]|[.,]\d| ans)")
_NOTHING, _OTHER, _SECRET = Meaning(Role.HEADING), Meaning(Role.OTHER), Meaning(Role.SECRET)
_SKILLS, _STORY = Meaning(Role.SKILLS), Meaning(Role.STORY)


class Sections:
    def __init__(self, lexicon: Lexicon, sheet: list[Phrase], builder: SheetBuilder) -> None:
        self._lexicon, self._sheet, self._add = lexicon, sheet, builder.add
        self._under = _NOTHING
        """The heading or label that the coming lines belong to."""
        self._inline = self._after_gap = self._empty = self._scored = False
        """It had a value on its own line; a blank line has just passed; nothing is under it yet."""
        self._given: set[Meaning] = set()
        self._has_list = any(each.means(Role.SKILLS) for each in sheet)
        self._scores = {p.score for p in sheet if not is_one_of(p.label, lexicon.listing.homonyms)}
        top = takewhile(lambda each: not (each.score or each.means(*_SECTIONS)), sheet)
        self._titles = [] if any(each.names for each in sheet) else [p for p in top if p.title]
        self._titles.sort(key=lambda each: not each.prominent)

    def read(self) -> None:
        for last, phrase in zip([None, *self._sheet], self._sheet, strict=False):
            self._scored |= bool(phrase.score or phrase.line.row)
            self._after_gap = last is not None and not last.text
            ruled = phrase.line.row or (phrase.line.rule and (phrase.text or not self._empty))
            if not phrase.literal and (ruled or (last and (last.literal or last.line.row))):
                self._open(_NOTHING)
            if phrase.literal:
                self._add(self._under, phrase.source, phrase.text)
            elif phrase.text:
                self._read(phrase)

    def _read(self, phrase: Phrase) -> None:
        source, label = phrase.source, phrase.text.partition(":")[0]
        heads = phrase.set_off or (
            self._after_gap and phrase.text[-1] not in "0123456789" and label[-1:] not in ".!?"
        )
        if phrase.line.role:
            extra = phrase.line.row and not phrase.line.lead and phrase.line.role is Role.OTHER
            self._add(
                Meaning(phrase.line.role), source, doubt="reading-extra-cell" if extra else ""
            )
        elif self._titles and phrase is self._titles[0]:
            doubt = "reading-title" if self._titles[1:] else ""
            self._add(Meaning(Role.NAME, "name"), source, phrase.title, doubt)
        elif self._is_skill(phrase):
            self._add(_SKILLS, source, phrase.text)
        elif phrase.meanings and not self._is_more_text(phrase):
            self._labelled(phrase, partly=self._lexicon.says_more(phrase.label))
        elif self._under == _SECRET and not (phrase.set_off and self._guess(phrase) == (_SKILLS,)):
            # A field that the sheet lacks may have been meant for it.
            fields = {m for m in phrase.meanings if m.role is not Role.STORY} - self._given
            lacking = fields or levelled(self._lexicon, phrase.text, known=True) > self._has_list
            self._add(_SECRET, source, doubt="reading-in-secret" if lacking else "")
            self._empty = False
        elif self._is_item(phrase):
            self._unlabelled(phrase, item=True)
        elif (names_gm(label) and not phrase.meanings) or (heads and names_secret(label)):
            self._open(
                _SECRET, inline=not (self._scored and heads) or label != phrase.text.rstrip(":")
            )
            self._add(_SECRET, source)
        elif not phrase.meanings and (meanings := self._guess(phrase)):
            # The label is not known whole, so its words are kept.
            self._labelled(replace(phrase, meanings=meanings), partly=True)
        else:
            self._unlabelled(phrase, item=False)

    def _open(self, meaning: Meaning, *, inline: bool = False) -> None:
        self._under, self._inline, self._empty = meaning, inline, not inline

    def _is_item(self, phrase: Phrase) -> bool:
        """Whether a line is one more of a list, whatever its words."""
        if self._under.role in (*_TEXTS, *_LISTS) and phrase.line.bullet:
            return not phrase.set_off
        inventory = self._under.id in self._lexicon.notation.inventories
        if not inventory or phrase.set_off or names_gm(vocabulary.masked(phrase.text)):
            return False
        label = ":" in phrase.text and not read_number(phrase.value)
        return self._empty or not (self._after_gap or label)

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
        lexicon, listing = self._lexicon, self._under.role is Role.SKILLS or bool(phrase.line.row)
        if is_one_of(vocabulary.BRACKETS.sub("", phrase.label), lexicon.listing.homonyms):
            number, levels = read_number(phrase.value), lexicon.listing.levels
            fits = (number.maximum or number.value) in levels if number else bool(phrase.value)
            return listing and fits and phrase.score in {"", *self._scores}
        if not phrase.means(Role.TEXT, Role.STORY, Role.SKILLS) or self._under == _SECRET:
            return False
        counted = phrase.value[:1].isdigit()
        if listing and counted and is_known(lexicon, phrase.label):
            return True
        heads = phrase.means(Role.SKILLS) and not counted
        return not heads and levelled(lexicon, phrase.text, known=not listing)

    def _is_more_text(self, phrase: Phrase) -> bool:
        """In a description, `Courage : elle n’en a jamais manqué` is a sentence."""
        first, number = phrase.meanings[0], read_number(phrase.value)
        if self._under == _SECRET and first.role is not Role.SECRET:
            # Only a score or another section of the sheet ends a section that is the GM's.
            section = not phrase.value and phrase.means(*_SECTIONS, Role.HEADING)
            told = first.role is Role.STORY or first.id == self._lexicon.notation.notes
            opens = phrase.score or section or (first == _SKILLS and self._after_gap)
            opens = opens or (phrase.names and not self._scored)
            return (
                told
                or first in self._given
                or not (self._inline or opens)
                or self._empty > self._after_gap
            )
        if self._under.role not in _TEXTS or phrase.means(*_SECTIONS):
            return False
        if phrase.means(Role.HEADING):
            return first == BANNER and not self._lexicon.meanings(phrase.text)
        if first.role in NUMERIC:
            formula = first.role is Role.DERIVED and "=" in phrase.value
            return not formula and (number is None or (bool(number.rest) and first in self._given))
        return first in self._given or phrase.text == phrase.label

    def _labelled(self, phrase: Phrase, *, partly: bool) -> None:
        first, source, notation = phrase.meanings[0], phrase.source, self._lexicon.notation
        text = "" if is_nothing(phrase.value) else phrase.value
        if self._under.role is Role.SKILLS and is_one_of(phrase.text, vocabulary.SKILL_GROUPS):
            return
        meaning = next((m for m in phrase.meanings if m.role in _SECTIONS), first)
        if first == KIND_HEADING:
            # Under the scores, "PNJ rencontrés" is a part of the sheet.
            meaning = _OTHER if self._scored and not kind_named(phrase.text) else _NOTHING
            self._add(_OTHER if meaning == _OTHER else first, source)
        elif first.role in NUMERIC and (not text or phrase.score or read_number(text)):
            self._add(first, source, text, phrase.doubt)
            meaning = first if text else meaning
        elif meaning.role in (Role.SECRET, Role.STORY):
            self._add(meaning, source)
        elif meaning.role is Role.HEADING or (partly and meaning.id == notation.notes):
            partly = partly or bool(text)
        elif text:
            self._add(meaning, source, text)
        if partly and meaning.role not in (Role.SECRET, Role.STORY):
            self._add(_OTHER, source)
        words = re.split(r"\W", phrase.label) if first == BANNER or phrase.names else []
        for word in filter(kind_named, words):
            self._add(Meaning(Role.KIND), source, word)
        self._given |= {meaning} if text else set()
        # A weapon or a sum of money is one more item, and a mark one more line of the list.
        item = meaning.role in (Role.CHOICE, Role.NUMBER, Role.MARK) and not phrase.score
        if not text or meaning.role in (*_TEXTS, Role.SKILLS, Role.SECRET):
            self._open(meaning, inline=bool(text))
        elif not (item and (self._under.id in notation.inventories or self._under == _SKILLS)):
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
        elif under.role is Role.CHOICE and not self._after_gap:
            self._add(under, source)
        elif under.role in (Role.NAME, Role.KIND, Role.FLAG, Role.TEXT) and not phrase.value:
            self._open(_NOTHING)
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
        lexicon, under, source = self._lexicon, self._under, phrase.source
        skill, apart = levelled(lexicon, phrase.text, known=True), self._after_gap > self._empty
        inventory = under.id in lexicon.notation.inventories
        label = (
            ":" in phrase.text
            if inventory
            else phrase.signed and not phrase.label.split()[vocabulary.LABEL_WORDS :]
        )
        ends = phrase.set_off or (label and not phrase.value[:1].isdigit())
        if skill and not inventory:
            self._under = _NOTHING if apart or not self._has_list else under
            self._add(_SKILLS, source, phrase.text, "" if apart else "reading-unheaded")
        elif not sure and (ends or (inventory and apart and phrase.text[-1] in ".!?")):
            self._open(_OTHER)
            self._add(_OTHER, source, doubt="" if apart else "reading-text-ends")
        else:
            odd = skill > self._has_list if inventory else label and levelled(lexicon, phrase.text)
            self._add(under, source, "\n" * apart + source.text, "reading-in-text" if odd else "")

"""From one character's labelled values to its sheet, with a remark for whatever is not certain."""

import re
from typing import Any

import msgspec

from bridge.exchange.reading.found import NUMERIC, Found, Meaning, Place, Role, Source
from bridge.exchange.reading.ledger import GM_NOTES, Ledger
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import INVISIBLE, tidy
from bridge.exchange.reading.numbers import DATE, read_number
from bridge.exchange.reading.skill_list import SkillList
from bridge.exchange.reading.skills import items
from bridge.exchange.reading.vocabulary import key, kind_named, secret_apart
from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from rules.core.fields import FigureField, NumberField, TextField
from rules.core.text import say

_FORMULA = re.compile(r"\A.{1,200}=(?=[^=()]*$)")  # All but the 10 of `PHY + 2 = 10`.
_KIND_TAG = re.compile(r"(?i)[(\[](pn?j|n?pc)[)\]]|^(pn?j|n?pc) ?[-–—:] | [-–—] (pn?j|n?pc)$")


class SheetBuilder:
    def __init__(self, lexicon: Lexicon, start: Place, *, gm: bool) -> None:
        self._lexicon, self._start = lexicon, Source(start, "")
        self._notes = lexicon.notation.notes or GM_NOTES
        self.ledger = Ledger(GM_NOTES if gm else self._notes)
        self._skills = SkillList(lexicon, self.ledger)
        self._values = dict[str, Any]()
        self._labels = dict[str, Source]()  # Where each first stands, even without a value.
        self._copied = list[tuple[str, str, Source]]()  # Figures that the rules work out.
        self._stray = False  # A figure has no label, so that the others may be shifted.

    def add(self, label: Meaning, source: Source, text: str | None = None, doubt: str = "") -> None:
        """`text` is the value, if it is not the whole source."""
        role, id_, text = label.role, label.id, source.text if text is None else text
        tags = role in (Role.PROSE, Role.STORY) and id_ not in self._lexicon.notation.inventories
        public, secret = secret_apart(text, tags=tags)
        self._labels.setdefault(id_, source)
        if role is Role.KIND:
            self._kind(text, source, doubt)
        elif role in (Role.SECRET, Role.OTHER) or (secret and not public):
            self._stray |= bool(re.search(r"\d\W*$", text[-9:])) or doubt == "reading-extra-cell"
            self.ledger.note(source, doubt)
        elif secret:
            self.add(label, Source(source.place, public), doubt=doubt)
            self.ledger.note(Source(source.place, secret))
        elif role in (Role.SKILLS, Role.MARK):
            self._skills.add(label, source.place, text, doubt)
        elif role is not Role.HEADING and (text or role is Role.PROSE):
            self._value(role, id_ or self._notes, text, source)
            if doubt:
                self.ledger.remark(source, doubt, "@name" if id_ == "name" else id_ or self._notes)

    def finish(self) -> Found:
        lexicon, values, ledger = self._lexicon, self._values, self.ledger
        name, kind = self._name(), values.pop("@kind", None)
        sheet = msgspec.convert(values, lexicon.game.sheet_type)
        lacking = [id_ for id_ in lexicon.notation.scores if id_ not in values]
        for id_ in lexicon.notation.scores if lacking and self._stray else lacking:
            why = "reading-missing" if id_ in lacking else "reading-shifted"
            about = {"what": lexicon.fields[id_].label, "value": getattr(sheet, id_)}
            ledger.remark(self._labels.get(id_, self._start), why, id_, **about)
        if rows := self._skills.finish(sheet):
            values[lexicon.listing.field] = rows
        self._check_copied(msgspec.convert(values, lexicon.game.sheet_type))
        for id_, texts in ledger.texts.items():
            field, line = lexicon.fields.get(id_), str(self._start.place.number)
            limit = field.max_length if isinstance(field, TextField) else limits.NOTES_LENGTH
            if len(text := "\n".join(texts).strip().rstrip(",")) > limit:
                label = field.label if field else say("log-gm-notes")
                raise RefusalError("file_wordy", line=line, field=label, limit=limit)
            values |= {id_: text} if text else {}
        return Found(name, values, kind, values.pop(GM_NOTES, ""), ledger.remarks(), ledger.sources)

    def _value(self, role: Role, id_: str, text: str, source: Source) -> None:
        field = self._lexicon.fields.get(id_)
        if role is Role.NAME:
            for tag in _KIND_TAG.findall(text):
                self._kind("".join(tag), source)
            self._text(f"@{id_}", _KIND_TAG.sub("", text), limits.NAME_LENGTH, source)
        elif role in NUMERIC and DATE.fullmatch(text):
            self.ledger.note(source, "reading-date", id_ if role is Role.NUMBER else f"@{id_}")
        elif role is Role.DERIVED:
            self._copied.append((id_, text, source))
        elif role is Role.CHOICE:
            self._choose(id_, text, source)
        elif isinstance(field, NumberField):
            self._number(field, text, source)
        elif role is Role.TEXT and isinstance(field, TextField):
            self._text(id_, text, field.max_length, source)
        else:
            self.ledger.use(source, id_, INVISIBLE.sub("", text))

    def _set(self, id_: str, value: Any, source: Source) -> None:
        if self._values.setdefault(id_, value) == value:
            self.ledger.use(source, id_)
        else:
            line = str(self.ledger.sources[id_].place.number)
            self.ledger.note(source, "reading-twice", id_, line=line)

    def _text(self, id_: str, text: str, limit: int, source: Source) -> None:
        if len(text := tidy(text).rstrip(" ;,")) > limit:
            self.ledger.note(source, "reading-too-long", id_, limit=limit)
        elif text:
            self._set(id_, text, source)

    def _kind(self, text: str, source: Source, doubt: str = "") -> None:
        """Of several, the last is kept. One that is not understood is an NPC, whom nobody sees."""
        kind, known = kind_named(text, heading=True), self._values.get("@kind")
        if not kind:
            self.ledger.note(source, "reading-kind-unknown", "@kind")
        elif kind != known and (doubt or known):
            self.ledger.remark(source, doubt or "reading-kind-twice", "@kind")
        self._values["@kind"] = kind or Kind.NPC
        self.ledger.use(source, "@kind")

    def _name(self) -> str:
        first, last = self._values.pop("@first", ""), self._values.pop("@name", "")
        whole = last if set(key(first).split()) <= set(key(last).split()) else f"{first} {last}"
        if not whole.strip():
            self.ledger.remark(self._start, "reading-nameless", "@name")
        elif len(whole) > (limit := limits.NAME_LENGTH):
            self.ledger.note(Source(self._start.place, whole), "reading-too-long", limit=limit)
        return (whole.strip() or self._start.place.tab)[: limits.NAME_LENGTH] or "?"

    def _number(self, field: NumberField, text: str, source: Source) -> None:
        allowed, number = range(field.minimum, field.maximum + 1), read_number(text)
        book = self._lexicon.notation.ranges.get(field.id, allowed)
        alone = number is not None and not number.rest and number.maximum in (None, book[-1])
        number = number if alone else read_number(_FORMULA.sub("", text)) or number
        if number is None or number.value not in allowed:
            self.ledger.note(source, "reading-bad-number", field.id, low=book[0], high=book[-1])
        else:
            self._set(field.id, number.value, source)
            if self.ledger.sources[field.id] is source:
                self.ledger.figure(source, field.id, number.value, book, alone=alone)

    def _choose(self, id_: str, text: str, source: Source) -> None:
        lexicon = self._lexicon
        known = lexicon.choice(id_, text) is not None
        parts = [text] if known else items(lexicon, text.replace(" et ", ", "))
        chosen = {c: None for part in parts if (c := lexicon.choice_in(id_, part)) is not None}
        slots = (id_, lexicon.notation.overflow.get(id_))
        room = [slot for slot in slots if slot and slot not in self._values]
        new = [each for each in chosen if each != self._values.get(id_)]
        for slot, each in zip(room if new and room else [id_], new or chosen, strict=False):
            self._set(slot, each, source)
        whole = (known or all(lexicon.choice(id_, p) for p in parts)) and len(new) <= len(room)
        if not chosen or (room and not whole):
            self.ledger.note(source, "reading-partly" if chosen else "reading-bad-choice", id_)

    def _check_copied(self, sheet: Any) -> None:
        """Only `7/10` sets a gauge: a lone 7 may be a wound as well as a miscounted maximum."""
        game, ledger = self._lexicon.game, self.ledger
        gauges = {gauge.id: str(gauge.maximum) for gauge in game.status(sheet).gauges}
        sections = game.sheet_form(sheet, self._lexicon.settings).sections if self._copied else ()
        figures = (f for section in sections for f in section.fields if isinstance(f, FigureField))
        due = {each.id: translate(each.value, "en", game.id) for each in figures} | gauges
        for id_, text, source in self._copied:
            number, path = read_number(_FORMULA.sub("", text)), f"@{id_}"
            if number is None or number.rest:
                ledger.note(source)
            if number is None:
                continue
            stated = number.value if number.maximum is None else number.maximum
            term = self._lexicon.notation.terms.get(id_)
            if term and term not in self._values and 0 < stated - int(due[id_]) <= int(due[id_]):
                self._set(term, stated - int(due[id_]), source)
                ledger.remark(source, "reading-deduced", term, value=self._values[term])
            elif str(stated) != due.get(id_) or number.value > stated:
                ledger.note(source, "reading-differs", path, value=due.get(id_, "—"))
            elif path in ledger.sources and number.value != stated:
                ledger.note(source, "reading-twice", path, line=str(self._labels[id_].place.number))
            elif id_ in gauges and number.value != stated:
                before, sheet = sheet, game.set_gauge(sheet, id_, number.value)
                ledger.use(source, path)
                for name, new in msgspec.to_builtins(sheet).items():
                    if getattr(before, name) != getattr(sheet, name):
                        self._values[name], ledger.sources[name] = new, source
            else:
                ledger.use(source, "@checked")

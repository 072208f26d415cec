"""From one character's labelled values to its sheet, with a remark for whatever is not certain."""

import re
from typing import Any

import msgspec

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import Found, Remarks, Role, Source, Value
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.markup import tidy
from bridge.exchange.reading.numbers import read_number
from bridge.exchange.reading.skill_list import SkillList
from bridge.exchange.reading.skills import items
from bridge.exchange.reading.vocabulary import LABEL_WORDS, key, kind_named, names_secret
from bridge.protocol import limits
from bridge.protocol.exchange import Remark
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from rules.core.fields import FigureField, NumberField, TextField
from rules.core.text import say

NAMELESS = "?"
_KIND_TAG = re.compile(r"(?i)[(\[](pn?j|n?pc)[)\]]|^(pn?j|n?pc) ?[-–—:] | [-–—] (pn?j|n?pc)$")
_ASIDE = re.compile(r"(?:^|(?<=[(\[.;,!?–—\n])|(?<= - ))([^()\[\].;,!?:–—\n]{2,40})([:)\]])")


def make_sheet(lexicon: Lexicon, values: list[Value]) -> Found:
    builder = _SheetBuilder(lexicon, values[0].source.line)
    for part in (part for value in values for part in _secret_apart(value)):
        builder.add(part)
    return builder.finish()


def _secret_apart(value: Value) -> list[Value]:
    """In a text, what follows `MJ :` is the GM's, and so is a line that is tagged `(secret)`."""
    text, line = value.text, value.source.line
    if value.role is Role.SECRET or not any(sign in text for sign in ":)]"):
        return [value]
    for aside in _ASIDE.finditer(text):
        if names_secret(aside[1], wholly=True):
            start = aside.start() if aside[2] == ":" else text.rfind("\n", 0, aside.start()) + 1
            public = text[:start].rstrip(" ([,;–—-\n")
            secret = Value(Role.SECRET, text[start:].strip(), Source(line, text[start:]))
            kept = Value(value.role, public, Source(line, public), value.id)
            return [kept, secret] if public else [secret]
    return [value]


class _SheetBuilder:
    def __init__(self, lexicon: Lexicon, line: int) -> None:
        self._lexicon, self._start = lexicon, Source(line, "")
        self._remarks = Remarks()
        self._skills = SkillList(lexicon, self._remarks)
        self._values: dict[str, Any] = {}
        self._sources: dict[str, Source] = {}
        self._mentions: dict[str, Source] = {}
        """Where each label is, whatever comes after it."""
        self._texts = {lexicon.notation.notes or "@gm_notes": self._remarks.notes}
        self._copied: list[Value] = []
        """Gauges and other figures that the rules work out."""

    def add(self, value: Value) -> None:
        role, id_, text, source = value.role, value.id, value.text, value.source
        self._mentions.setdefault(id_, source)
        field = self._lexicon.fields.get(id_)
        match role:
            case Role.NAME:
                self._name_part(value)
            case Role.KIND if kind := kind_named(text):
                self._set("@kind", kind, source)
            case Role.FLAG if key(text) in vocabulary.FLAGS:
                self._set(id_, vocabulary.FLAGS[key(text)], source)
            case Role.KIND | Role.FLAG:
                self._remarks.note(source, "reading-bad-choice", id_ or "@kind")
            case Role.TEXT if isinstance(field, TextField):
                self._text(id_, text, field.max_length, source)
            case Role.NUMBER if isinstance(field, NumberField):
                self._number(field, text, source)
            case Role.DERIVED:
                self._copied += [value] if text else []
            case Role.CHOICE:
                self._choose(id_, text, source)
            case Role.SKILLS | Role.MARK:
                self._skills.add(value)
            case Role.PROSE | Role.STORY | Role.SECRET:
                self._write(value)
            case _:
                self._remarks.note(source, value.doubt)

    def finish(self) -> Found:
        lexicon, values = self._lexicon, self._values
        name, kind = self._name(), values.pop("@kind", None)
        if rows := self._skills.finish(self._sources):
            values[lexicon.listing.field] = rows
        blank = lexicon.game.sheet_type()
        for id_ in (each for each in lexicon.notation.scores if each not in values):
            about = {"what": lexicon.fields[id_].label, "value": getattr(blank, id_)}
            source = self._mentions.get(id_, self._start)
            self._remarks.doubt(source, "reading-missing", id_, **about)
        if self._copied:
            self._check_copied()
        texts = {id_: self._joined(id_, lines) for id_, lines in self._texts.items()}
        gm_notes = texts.pop("@gm_notes", "")
        values |= {id_: text for id_, text in texts.items() if text}
        return Found(name, values, kind, gm_notes, self._remarks.sorted(), self._sources)

    def _set(self, id_: str, value: Any, source: Source) -> None:
        first = self._sources.setdefault(id_, source)
        if self._values.setdefault(id_, value) != value:
            self._remarks.note(source, "reading-twice", id_, line=str(first.line))

    def _text(self, id_: str, text: str, limit: int, source: Source) -> None:
        if len(text := tidy(text).rstrip(" ;,")) > limit:
            self._remarks.note(source, "reading-too-long", id_, limit=limit)
        elif text:
            self._set(id_, text, source)

    def _name_part(self, value: Value) -> None:
        if tag := _KIND_TAG.search(value.text):
            self.add(Value(Role.KIND, tag[1] or tag[2] or tag[3], value.source))
        name = _KIND_TAG.sub("", value.text)
        self._text(f"@{value.id}", name, limits.NAME_LENGTH, value.source)
        if value.doubt:
            self._remarks.doubt(value.source, value.doubt, "@name")

    def _name(self) -> str:
        first, last = self._values.pop("@first", ""), self._values.pop("@name", "")
        whole = last if set(key(first).split()) <= set(key(last).split()) else f"{first} {last}"
        if not whole.strip():
            self._remarks.doubt(self._start, "reading-nameless", "@name")
        elif len(whole) > (limit := limits.NAME_LENGTH):
            self._remarks.note(Source(self._start.line, whole), "reading-too-long", limit=limit)
        return whole.strip()[: limits.NAME_LENGTH] or NAMELESS

    def _write(self, value: Value) -> None:
        secret = value.role is Role.SECRET
        id_ = "@gm_notes" if secret else value.id or next(iter(self._texts))
        self._texts.setdefault(id_, []).append(value.text)
        self._sources.setdefault(id_, value.source)
        if secret:
            text = say("reading-secret", text=value.source.quoted)
            self._remarks.all.append(Remark(value.source.line, text, doubt=False))
        elif value.doubt:
            self._remarks.doubt(value.source, value.doubt, id_)

    def _joined(self, id_: str, lines: list[str]) -> str:
        text, field = "\n".join(lines).strip().rstrip(","), self._lexicon.fields.get(id_)
        limit = field.max_length if isinstance(field, TextField) else limits.NOTES_LENGTH
        if len(text) > limit:
            label = field.label if field else say("log-gm-notes")
            raise RefusalError("file_wordy", line=str(self._start.line), field=label, limit=limit)
        return text

    def _number(self, field: NumberField, text: str, source: Source) -> None:
        number, allowed = read_number(text), self._lexicon.book_range(field)
        if number and field.minimum <= number.value <= field.maximum:
            self._set(field.id, number.value, source)
            if self._sources[field.id] is source:
                alone = not number.rest and number.maximum in (None, allowed[-1])
                self._remarks.figure(source, field.id, number.value, allowed, alone=alone)
        elif text:
            bounds = {"minimum": allowed.start, "maximum": allowed[-1]}
            self._remarks.note(source, "reading-bad-number", field.id, **bounds)

    def _choose(self, id_: str, text: str, source: Source) -> None:
        lexicon = self._lexicon
        parts = [text] if lexicon.choice(id_, text) else items(lexicon, text.replace(" et ", ", "))
        chosen = list(dict.fromkeys(filter(None, (self._within(id_, part) for part in parts))))
        slots = (id_, lexicon.notation.overflow.get(id_))
        room = [slot for slot in slots if slot and slot not in self._values]
        new = [each for each in chosen if each != self._values.get(id_)]
        for slot, each in zip(room or [id_], new, strict=False):
            self._set(slot, each, source)
        whole = all(lexicon.choice(id_, part) for part in parts) and len(new) <= len(room)
        if not chosen or (room and not whole):
            self._remarks.note(source, "reading-partly" if chosen else "reading-bad-choice", id_)

    def _within(self, id_: str, text: str) -> str | None:
        """The choice that a text's earliest words name: a pistol, in "my old pistol"."""
        words = key(text).split()[:LABEL_WORDS]
        spans = ((a, b) for a in range(len(words)) for b in range(len(words), a, -1))
        choices = (self._lexicon.choice(id_, " ".join(words[a:b])) for a, b in spans)
        return next(filter(None, choices), None)

    def _check_copied(self) -> None:
        """Only `7/10` sets a gauge: a lone 7 may be a wound as well as a miscounted maximum."""
        game = self._lexicon.game
        sheet = msgspec.convert(self._values, game.sheet_type)
        gauges = {gauge.id: str(gauge.maximum) for gauge in game.status(sheet).gauges}
        wanted = {value.id for value in self._copied} - gauges.keys()
        sections = game.sheet_form(sheet, self._lexicon.settings).sections if wanted else ()
        fields = (field for section in sections for field in section.fields if field.id in wanted)
        figures = (field for field in fields if isinstance(field, FigureField))
        due = gauges | {each.id: translate(each.value, "en", game.id) for each in figures}
        seen: dict[str, tuple[int, Source]] = {}
        for value in self._copied:
            id_, source, number = value.id, value.source, read_number(value.text)
            if number is None or number.rest:
                self._remarks.note(source)
            if number is None:
                continue
            stated = number.value if number.maximum is None else number.maximum
            first, where = seen.setdefault(id_, (number.value, source))
            if str(stated) != due.get(id_) or number.value > stated:
                self._remarks.note(source, "reading-differs", f"@{id_}", value=due.get(id_, "—"))
            elif first != number.value:
                self._remarks.note(source, "reading-twice", f"@{id_}", line=str(where.line))
            elif id_ in gauges and number.value != stated:
                before, sheet = sheet, game.set_gauge(sheet, id_, number.value)
                self._sources[f"@{id_}"] = source
                for name, new in msgspec.to_builtins(sheet).items():
                    if getattr(before, name) != getattr(sheet, name):
                        self._values[name], self._sources[name] = new, source

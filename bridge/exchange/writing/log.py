"""An evening's cards as a post. It is given them as its reader may see them."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo

from bridge.exchange.writing.markups import Markup
from bridge.exchange.writing.translator import Translator
from bridge.protocol.base import Secrecy
from bridge.protocol.cards import (
    ActionCard,
    Card,
    Edit,
    Effect,
    NoteCard,
    RollCard,
    TargetResult,
    Who,
    actor_of,
    edits_of,
    effects_of,
    label_of,
    results_of,
    verdict_of,
)
from rules.core.outcome import Line


class LogWriter:
    def __init__(self, translator: Translator, markup: Markup, zone: tzinfo, *, dice: bool) -> None:
        self._translator, self._markup, self._zone, self._dice = translator, markup, zone, dice
        self._gauges = {kind.id: translator(kind.label) for kind in translator.game.gauges}
        self._conditions = {kind.id: translator(kind.label) for kind in translator.game.conditions}

    def post(self, table: str, version: str, day: datetime | None, blocks: Iterable[str]) -> str:
        markup, translate = self._markup, self._translator.key
        about = [translate(f"export-version-{version}")]
        if day:
            about.insert(
                0, translate("export-date", day=f"{day:%d}", month=f"{day:%m}", year=f"{day:%Y}")
            )
        head = [markup.title(markup.plain(table)), markup.italic(markup.plain(" · ".join(about)))]
        body = list(filter(None, blocks)) or [markup.plain(translate("export-empty-log"))]
        return "\n\n".join([*head, *body]) + "\n"

    def cards(self, cards: Iterable[Card]) -> Iterator[str]:
        return (self._note(it) if isinstance(it, NoteCard) else self._card(it) for it in cards)

    def time_of(self, at: int) -> datetime:
        return datetime.fromtimestamp(at / 1000, self._zone)

    def _note(self, card: NoteCard) -> str:
        """A heading, or its author and then a paragraph for each line that was typed."""
        markup, note, text = self._markup, card.note, self._translator(card.title)
        if note.heading:
            return " · ".join([markup.heading(markup.plain(text)), *self._secret(card)])
        speaker = self._name(card.actor) if card.actor else card.author
        author = markup.bold(markup.plain(speaker or self._translator.key("export-gm")))
        lines = "\n\n".join(filter(None, map(markup.plain, text.splitlines())))
        return " · ".join([author, *self._secret(card), lines])

    def _card(self, card: Card) -> str:
        head = self._head(card, label_of(card), self._translator(card.title))
        return self._with_details(f"{self.time_of(card.at):%H:%M} · {head}", self._details(card))

    def _head(self, card: Card, *subject: str) -> str:
        markup = self._markup
        head = [markup.plain(each) for each in subject if each]
        if name := self._name(actor) if (actor := actor_of(card)) else card.author:
            head.insert(0, markup.bold(markup.plain(name)))
        if verdict := verdict_of(card):
            head.append(markup.bold(markup.plain(self._translator(verdict.text))))
        return " · ".join([*head, *self._secret(card)])

    def _with_details(self, head: str, details: Iterable[str]) -> str:
        lines = [self._markup.plain(each) for each in details]
        return f"{head}\n{self._markup.bullets(lines)}".lstrip() if lines else head

    def _secret(self, card: Card) -> list[str]:
        return [] if card.secrecy is Secrecy.PUBLIC else [self._aside("export-secret")]

    def _aside(self, key: str) -> str:
        return self._markup.italic(self._markup.plain(self._translator.key(key)))

    def _details(self, card: Card) -> Iterator[str]:
        if isinstance(card, ActionCard | RollCard):
            yield from self._lines(card.lines)
        if isinstance(card, ActionCard):
            yield from map(self._result, card.results)
            yield from map(self._act, card.acts if self._dice else ())
        else:
            yield from map(self._entrant, results_of(card))
        yield from map(self._effect, effects_of(card))
        yield from map(self._edit, edits_of(card))

    def _act(self, act: ActionCard) -> str:
        """One of several acts, on a single line."""
        name = [self._name(act.actor)] if act.actor else []
        verdict = [self._translator(act.verdict.text)] if act.verdict else []
        return " · ".join([*name, self._translator(act.title), *verdict, *self._details(act)])

    def _name(self, who: Who) -> str:
        return who.name or self._translator.key("export-someone")

    def _pair(self, label: str, value: str) -> str:
        return self._translator.key("export-pair", label=label, value=value) if value else label

    def _lines(self, lines: Sequence[Line]) -> list[str]:
        return [self._line(line) for line in lines] if self._dice else []

    def _line(self, line: Line) -> str:
        translator = self._translator
        dice = [f"{'-' if die.minus else '+'} {die.face} (d{die.sides})" for die in line.dice]
        parts = [" ".join(dice).removeprefix("+ ")]
        if line.score is not None:
            parts.append(translator.key("export-under", score=line.score))
        elif line.total is not None:
            parts += [f"{term.value:+} ({translator(term.label)})" for term in line.terms]
            parts.append(f"= {line.total}" if any(parts) else str(line.total))
        facts = [" ".join(filter(None, parts)).removeprefix("+")]
        if line.success is not None:
            facts.append(translator.key("export-success" if line.success else "export-failure"))
        if line.margin is not None:
            facts.append(translator.key("export-margin", margin=line.margin))
        if line.note:
            facts.append(translator(line.note))
        return self._pair(translator(line.label), ", ".join(filter(None, facts)))

    def _entrant(self, result: TargetResult) -> str:
        return " · ".join([self._name(result.target), *self._lines(result.lines)])

    def _result(self, result: TargetResult) -> str:
        outcome = [self._translator(result.verdict.text)]
        if result.damage is not None:
            outcome.append(self._translator.key("export-damage", count=result.damage))
        headline = self._pair(self._name(result.target), ", ".join(outcome))
        return " · ".join([headline, *self._lines(result.lines)])

    def _effect(self, effect: Effect) -> str:
        conditions = self._conditions
        changes = [
            *(f"{self._gauges.get(m.id, m.id)} {m.before} → {m.after}" for m in effect.gauges),
            *(conditions.get(id_, id_) for id_ in effect.gained),
            *(
                self._translator.key("export-ended", state=conditions.get(i, i))
                for i in effect.lost
            ),
            *map(self._translator, effect.notes),
        ]
        return self._pair(self._name(effect.character), ", ".join(changes))

    def _edit(self, edit: Edit) -> str:
        values = " → ".join(self._translator(each) for each in (edit.before, edit.after) if each)
        return self._pair(self._translator(edit.label), values)

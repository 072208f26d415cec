"""An evening's recap: its story, as a post."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bridge.exchange.writing.fates import Fates
from bridge.exchange.writing.fight_recap import FightRecap
from bridge.exchange.writing.log import LogWriter
from bridge.exchange.writing.story import Fight, Moment, is_gift, story_of
from bridge.protocol.cards import (
    ActionCard,
    ClockCard,
    DocumentCard,
    NoteCard,
    RollCard,
    SceneCard,
    results_of,
    verdict_of,
)
from rules.core.text import Text


class RecapWriter(LogWriter):
    def story(self, moments: Sequence[Moment], party: frozenset[str]) -> Iterator[str]:
        """Headings, notes and fights are paragraphs, and what comes between them is a list."""
        story = story_of(self._translator.game, moments)
        for are_lines, items in groupby(story, _is_a_line):
            if are_lines:
                lines = [
                    line for each in items if isinstance(each, Moment) for line in self._told(each)
                ]
                yield self._markup.bullets(lines) if lines else ""
            else:
                yield from (self._paragraph(each, party) for each in items)

    @property
    def _fates(self) -> Fates:
        return Fates(self._translator)

    def _paragraph(self, item: Moment | Fight, party: frozenset[str]) -> str:
        markup = self._markup
        if isinstance(item, Fight):
            if not item.fighters:
                return ""
            fight = FightRecap(self._translator, item, party)
            title = markup.bold(markup.plain(self._translator.key("recap-fight")))
            return self._with_details(f"{title} · {markup.plain(fight.head())}", fight.details())
        if isinstance(item.card, NoteCard):
            return self._note(item.card)
        name = ((item.card and item.card.title.args) or {}).get("name", "")
        return markup.heading(markup.plain(str(name)))

    def _told(self, moment: Moment) -> Iterator[str]:
        """A moment's lines, marked up."""
        markup, card = self._markup, moment.card
        fates = {each.character.id: self._fates.of(each) for each in moment.effects}
        head: list[str] = []
        match card:
            case ActionCard() if is_gift(self._translator.game, card):
                head = [markup.plain(self._gift(card)), *self._secret(card)]
            case ActionCard() if card.acts and card.label:
                yield from (" · ".join(self._roll(act, card.label, {})) for act in card.acts)
            case ActionCard() | RollCard() if card.label or results_of(card):
                head = [*self._roll(card, card.label, fates), *self._secret(card)]
            case DocumentCard() | ClockCard():
                head = [
                    markup.italic(markup.plain(self._translator(card.title))),
                    *self._secret(card),
                ]
        if befell := ", ".join(filter(None, fates.values())):
            head.append(markup.plain(befell))
        if head:
            yield " · ".join(head)

    def _roll(
        self, card: ActionCard | RollCard, reason: str, fates: dict[str | None, str]
    ) -> list[str]:
        """Who rolled what and why, and the result. A target whose fate is told needs no verdict."""
        markup, translate = self._markup, self._translator
        roller = self._name(card.actor) if card.actor else card.author
        if isinstance(card, RollCard):
            roller = roller or translate.key("export-gm")
            what = translate(card.lines[0].label) if card.lines else ""
        else:
            what = translate(card.title)
        subject = (
            translate.key("export-bracketed", text=reason, more=what)
            if reason and what
            else reason or what
        )
        verdict = verdict_of(card)
        outcomes = [
            self._pair(self._name(each.target), translate(each.verdict.text))
            for each in results_of(card)
            if not fates.get(each.target.id)
        ]
        return [
            *([markup.bold(markup.plain(roller))] if roller else []),
            markup.plain(subject),
            *([markup.bold(markup.plain(translate(verdict.text)))] if verdict else []),
            *map(markup.plain, outcomes),
        ]

    def _gift(self, card: ActionCard) -> str:
        """Who gave what to whom, read from a title that only says what."""
        title, args = card.title, card.title.args or {}
        recipient = self._fates.names(each.target for each in card.results)
        if isinstance(inner := args.get("gift"), Text):
            title, recipient = inner, str(args.get("to", ""))
        what = (title.args or {}).get("what", title)
        giver = self._name(card.actor) if card.actor else ""
        key = "recap-loot" if title.key == "gift-loot" else "recap-gift" if giver else "recap-find"
        return self._translator.key(key, giver=giver, recipient=recipient, what=what)


def _is_a_line(item: Moment | Fight) -> bool:
    return isinstance(item, Moment) and not isinstance(item.card, NoteCard | SceneCard)

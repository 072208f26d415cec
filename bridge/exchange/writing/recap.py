"""An evening's recap: its notes, the rolls that were given a reason, and what befell whom."""

from collections.abc import Iterator

from bridge.exchange.writing.log import LogWriter
from bridge.protocol.cards import (
    ActionCard,
    Card,
    RollCard,
    actor_of,
    edits_of,
    effects_of,
    results_of,
)


class RecapWriter(LogWriter):
    def _card(self, card: Card) -> str:
        if not (isinstance(card, ActionCard | RollCard) and card.label):
            return self._with_details("", self._fates(card))
        outcomes = [
            self._pair(self._name(each.target), self._translator(each.verdict.text))
            for each in results_of(card)
        ]
        return self._with_details(self._head(card, card.label), [*outcomes, *self._fates(card)])

    def _fates(self, card: Card) -> Iterator[str]:
        """Who was wounded, and the conditions that each gained. An edited score wounds nobody."""
        translator = self._translator
        life = translator.game.gauges[0].id
        for effect in effects_of(card):
            fates = [self._conditions.get(id_, id_) for id_ in effect.gained]
            hurt = any(move.id == life and move.after < move.before for move in effect.gauges)
            if hurt and not fates and not edits_of(card):
                fates.append(translator.key("export-wound"))
            if fates:
                cause = self._cause(card, effect.character.id)
                yield self._pair(self._name(effect.character), ", ".join(fates) + cause)

    def _cause(self, card: Card, victim: str | None) -> str:
        """The attacker's name in brackets, if there is one."""
        aimed = any(each.target.id == victim for each in results_of(card))
        return f" ({self._name(actor)})" if aimed and (actor := actor_of(card)) else ""

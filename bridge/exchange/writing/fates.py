"""Characters and what befell them, in the words of a recap."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from bridge.exchange.writing.translator import Translator
from bridge.protocol.cards import Effect, Who

_COPY_NUMBER = re.compile(r"\s+[0-9]+$")
_COPIES_NAMED = 2


class Fates:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._say = translator, translator.key
        self._conditions = {kind.id: kind for kind in translator.game.conditions}

    def names(self, people: Iterable[Who]) -> str:
        """A list in which many copies of one NPC are counted: "Zombie × 12 et Officier"."""
        by_stem: dict[str, list[str]] = {}
        for who in people:
            name = who.name or self._say("export-someone")
            by_stem.setdefault(_COPY_NUMBER.sub("", name), []).append(name)
        names: list[str] = []
        for stem, copies in by_stem.items():
            names += [f"{stem} × {len(copies)}"] if len(copies) > _COPIES_NAMED else copies
        if len(names) < 2:
            return "".join(names)
        return self._say("recap-and", first=", ".join(names[:-1]), second=names[-1])

    def joined(self, phrases: Sequence[str]) -> str:
        return reduce(lambda a, b: self._say("recap-then", first=a, second=b), phrases)

    def condition(self, id_: str) -> str:
        """A condition's label, as it reads within a sentence."""
        label = self._translator(self._conditions[id_].label) if id_ in self._conditions else id_
        return label[0].lower() + label[1:] if label[1:] == label[1:].lower() else label

    def fall_of(self, effect: Effect) -> str | None:
        """The gravest condition gained that puts a character out of action."""
        falls = (id_ for id_, kind in self._conditions.items() if kind.down)
        return next((id_ for id_ in falls if id_ in effect.gained), None)

    def of(self, effect: Effect) -> str:
        """A name with the change of life and the conditions gained. Empty if there are none."""
        life = self._translator.game.gauges[0]
        changes = [
            f"{self._translator(life.label)} {move.before} → {move.after}"
            for move in effect.gauges
            if move.id == life.id and move.before != move.after
        ]
        changes += map(self.condition, effect.gained)
        name = self.names([effect.character])
        return self._say("export-bracketed", text=name, more=", ".join(changes)) if changes else ""

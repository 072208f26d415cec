"""The log, cut down to what a seat may see."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import Card, Edit, Effect, Note, TargetResult, Who
from bridge.table.audience import PUBLIC, Audience
from bridge.table.journal import Logged
from bridge.table.summary import summed_up, was_rolled
from bridge.table.table import Table
from bridge.table.view.sight import Sight, sight_of, visible_conditions
from rules.core.outcome import Line, Reveals
from rules.core.text import say

SOMEONE = Who(None, None)


def characters_on(card: Card) -> set[str]:
    people = [card.actor, *[r.target for r in card.results], *[e.character for e in card.effects]]
    return {who.id for who in people if who and who.id}.union(*map(characters_on, card.acts))


class CardViews:
    """An entry's card as each seat sees it. It is filtered once for each set of sights."""

    def __init__(self, table: Table, logged: Logged) -> None:
        self._table, self._entry = table, logged.entry
        self._card = card = logged.entry.card
        if card and (logged.undone or logged.revealed):
            secrecy = Secrecy.PUBLIC if logged.revealed else card.secrecy
            self._card = replace(card, undone=logged.undone, secrecy=secrecy)
        self._characters = characters_on(card) if card else set()
        self._by_sights: dict[tuple[Sight, ...], Card | None] = {}

    def for_seat(self, audience: Audience) -> Card | None:
        entry, card = self._entry, self._card
        if card is None:
            return None
        if audience.gm:
            unseen = card.secrecy is not Secrecy.PUBLIC and not self._cut_down(card, PUBLIC)
            return replace(card, unseen=True) if unseen else card
        own = entry.seat == audience.seat
        if card.note:
            reads = own or card.secrecy is Secrecy.PUBLIC or audience.seat in card.note.to
            return _note(card, card.note) if reads else None
        if card.secrecy is Secrecy.BLIND:
            return _without_outcome(card) if own and not entry.gm_only else None
        if card.secrecy is Secrecy.PRIVATE and not (own or _is_rolled_by(card, audience)):
            return None
        return self._cut_down(card, audience)

    def _cut_down(self, card: Card, audience: Audience) -> Card | None:
        table, entry = self._table, self._entry
        if entry.gm_only:
            return None
        sights: dict[str | None, Sight] = {
            id_: sight_of(table, audience, id_, id_ not in entry.hidden) for id_ in self._characters
        }
        key = tuple(sights.values())
        if key not in self._by_sights:
            self._by_sights[key] = (_joint if card.acts else _filtered)(table, card, sights)
        return self._by_sights[key]


def card_for(table: Table, audience: Audience, logged: Logged) -> Card | None:
    return CardViews(table, logged).for_seat(audience)


def cards_for(table: Table, audience: Audience, entries: Iterable[Logged]) -> Iterator[Card]:
    return filter(None, (card_for(table, audience, logged) for logged in entries))


def log_page(
    table: Table, audience: Audience, latest_first: Iterable[Logged], limit: int
) -> tuple[tuple[Card, ...], bool]:
    """The latest cards, oldest first, and whether this seat has older ones."""
    cards = list(islice(cards_for(table, audience, latest_first), limit + 1))
    return tuple(reversed(cards[:limit])), len(cards) > limit


def _note(card: Card, note: Note) -> Card:
    """A note for one of its readers, who is not told of the others. A withdrawn one is emptied."""
    if card.undone:
        return replace(card, title=say("log-note-withdrawn"), note=Note())
    return replace(card, note=replace(note, to=()))


def _without_outcome(card: Card) -> Card:
    return replace(
        card, verdict=None, lines=(), results=(), acts=(), effects=(), edits=(), asked=None
    )


def _is_rolled_by(card: Card, audience: Audience) -> bool:
    return all(act.actor and act.actor.id in audience.characters for act in card.acts or [card])


def _joint(table: Table, card: Card, sights: dict[str | None, Sight]) -> Card | None:
    """A card of several acts. Someone unseen who did not get to act is left out altogether."""
    seen = filter(None, (_filtered(table, act, sights) for act in card.acts))
    acts = [act for act in seen if act.actor != SOMEONE or was_rolled(act)]
    if not acts:
        return None
    effects = [_effect(table, each, sights[each.character.id]) for each in card.effects]
    return summed_up(table.game, replace(card, effects=tuple(filter(None, effects))), acts)


def _filtered(table: Table, card: Card, sights: dict[str | None, Sight]) -> Card | None:
    actor = sights[card.actor.id] if card.actor else Sight.FIGURES
    aimed_at = [result for result in card.results if not result.unseen]
    results = tuple(
        [
            _result(result, actor, sights[result.target.id])
            for result in aimed_at
            if sights[result.target.id]
        ]
    )
    if not results and (aimed_at or not actor):
        return None
    targets = min([sights[result.target.id] for result in aimed_at], default=Sight.ALL)
    effects = [_effect(table, each, sights[each.character.id]) for each in card.effects]
    return replace(
        card,
        actor=card.actor if actor else SOMEONE,
        lines=_lines(card.lines, actor, targets),
        results=results,
        effects=tuple(filter(None, effects)),
        edits=card.edits and _edits(card.edits, actor),
        warnings=(),
        asked=None,
    )


def _lines(lines: tuple[Line, ...], actor: Sight, target: Sight) -> tuple[Line, ...]:
    if actor >= Sight.FIGURES:
        if target >= Sight.FIGURES:
            return lines
        allowed = Reveals.ACTOR
    else:
        allowed = Reveals.TARGET if target >= Sight.FIGURES else Reveals.NOBODY
    return tuple([line for line in lines if line.reveals in (allowed, Reveals.NOBODY)])


def _result(result: TargetResult, actor: Sight, target: Sight) -> TargetResult:
    damage = result.damage if target >= Sight.FIGURES else None
    return TargetResult(result.target, result.verdict, _lines(result.lines, actor, target), damage)


def _effect(table: Table, effect: Effect, sight: Sight) -> Effect | None:
    if sight is not Sight.OUTLINE:
        return effect if sight else None
    gained, lost = visible_conditions(table, effect.gained), visible_conditions(table, effect.lost)
    return Effect(effect.character, (), gained, lost) if gained or lost else None


def _edits(edits: tuple[Edit, ...], sight: Sight) -> tuple[Edit, ...]:
    shown = [edit for edit in edits if not edit.gm_only]
    if sight >= Sight.SHEET:
        return tuple(shown)
    labels = [edit.label for edit in shown]
    return tuple(Edit(label) for i, label in enumerate(labels) if label not in labels[:i])

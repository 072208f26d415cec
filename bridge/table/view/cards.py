"""The log, cut down to what a seat may see."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import (
    ActionCard,
    Card,
    ClockCard,
    DocumentCard,
    Edit,
    Effect,
    FightCard,
    Note,
    NoteCard,
    QuestionCard,
    RollCard,
    SceneCard,
    SheetCard,
    TargetResult,
    Who,
    actor_of,
    addressees_of,
    effects_of,
    parts_of,
    results_of,
)
from bridge.table.audience import PUBLIC, Audience
from bridge.table.journal import Entry, Logged
from bridge.table.summary import summed_up, was_rolled
from bridge.table.table import Table
from bridge.table.view.documents import has_document
from bridge.table.view.names import ValueT, public_names_of, renamed
from bridge.table.view.sight import Sight, sight_of, unseen_title, visible_conditions
from rules.core.outcome import Line, Reveals
from rules.core.text import say

SOMEONE = Who(None, None)


Sights = dict[str | None, Sight]
"""How much a seat sees of each character on a card."""


def characters_on(card: Card) -> set[str]:
    people = [each.character for each in effects_of(card)]
    for part in parts_of(card):
        people += [*filter(None, [actor_of(part)]), *[each.target for each in results_of(part)]]
    return {who.id for who in people if who.id}


class CardViews:
    """An entry's card as each seat sees it. It is filtered once for each set of sights."""

    def __init__(self, table: Table, logged: Logged) -> None:
        self._table, self._entry = table, logged.entry
        self._card = card = logged.entry.card
        if card and (logged.undone or logged.revealed):
            secrecy = Secrecy.PUBLIC if logged.revealed else card.secrecy
            self._card = replace(card, undone=logged.undone, secrecy=secrecy)
        self._characters = characters_on(card) if card else set()
        self._public_names = public_names_of(table, self._characters) | logged.entry.public_names
        self._by_sights: dict[tuple[Sight, ...], Card | None] = {}

    def for_seat(self, audience: Audience) -> Card | None:
        card = self._with_true_names(audience)
        return card and self._named(card, audience)

    def effects_for(self, audience: Audience) -> tuple[Effect, ...]:
        """What the seat saw happen to characters, even if it does not get the card."""
        effects = effects_of(self._card) if self._card else ()
        if audience.gm or not effects:
            return effects
        return self._named(_effects(self._table, effects, self._sights(audience)), audience)

    def _named(self, value: ValueT, audience: Audience) -> ValueT:
        if audience.gm or not self._public_names:
            return value
        names = self._public_names.items()
        return renamed(value, {id_: name for id_, name in names if id_ not in audience.characters})

    def _sights(self, audience: Audience) -> Sights:
        table, hidden = self._table, self._entry.hidden
        return {id_: sight_of(table, audience, id_, id_ not in hidden) for id_ in self._characters}

    def _with_true_names(self, audience: Audience) -> Card | None:
        entry, card = self._entry, self._card
        if card is None:
            return None
        if audience.gm:
            secret = card.secrecy is not Secrecy.PUBLIC
            if (
                secret
                and isinstance(card, ActionCard | RollCard)
                and not self._cut_down(card, PUBLIC)
            ):
                return replace(card, unseen=True)
            return card
        own = entry.seat == audience.seat
        chosen = own or audience.seat in addressees_of(card)
        if isinstance(card, NoteCard):
            return _note(card, entry) if chosen or card.secrecy is Secrecy.PUBLIC else None
        if isinstance(card, DocumentCard):
            shown = chosen or card.secrecy is Secrecy.PUBLIC
            return _document(self._table, audience, card) if shown else None
        if card.secrecy is Secrecy.BLIND:
            return _without_outcome(card) if own and not entry.gm_only else None
        if card.secrecy is Secrecy.PRIVATE and not (chosen or _is_rolled_by(card, audience)):
            return None
        return self._cut_down(card, audience)

    def _cut_down(self, card: Card, audience: Audience) -> Card | None:
        table, entry = self._table, self._entry
        if entry.gm_only:
            return None
        sights = self._sights(audience)
        key = tuple(sights.values())
        if key not in self._by_sights:
            self._by_sights[key] = _filtered(table, card, sights)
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


def _note(card: NoteCard, entry: Entry) -> NoteCard:
    """A note for one of its readers, who is not told of the others. A withdrawn one is emptied."""
    if card.undone:
        return replace(card, title=say("log-note-withdrawn"), note=Note(), actor=None)
    actor = SOMEONE if entry.hidden else card.actor
    return replace(card, note=replace(card.note, to=()), actor=actor)


def _document(table: Table, audience: Audience, card: DocumentCard) -> DocumentCard:
    """A document's card for a player, with its present title. It is emptied if they lost it."""
    document = table.state.documents.get(card.document or "")
    if card.undone or document is None or not has_document(audience, document):
        return replace(card, title=say("log-document-gone"), document=None, to=())
    return replace(card, title=say("log-document", title=document.title), to=())


def _without_outcome(card: Card) -> Card | None:
    """A blind roll for the player who made it. If the GM asked for it, its reason is the GM's."""
    match card:
        case ActionCard():
            bare = replace(card, verdict=None, lines=(), results=(), acts=(), effects=())
            return replace(bare, label="", asked=None) if card.asked else bare
        case RollCard():
            return replace(card, verdict=None, lines=())
    return None


def _is_rolled_by(card: Card, audience: Audience) -> bool:
    return all(who and who.id in audience.characters for who in map(actor_of, parts_of(card)))


def _filtered(table: Table, card: Card, sights: Sights) -> Card | None:
    """A public card, as a seat with these sights reads it. None if it shows them nobody."""
    who = actor_of(card)
    actor = sights[who.id] if who else Sight.FIGURES
    match card:
        case ActionCard():
            # Someone unseen who did not get to act is left out altogether.
            seen = filter(None, [_attempt(table, part, sights) for part in card.acts or [card]])
            acts = [part for part in seen if part.actor != SOMEONE or was_rolled(part)]
            bare = replace(card, effects=_effects(table, card.effects, sights), asked=None)
            return summed_up(table.game, bare, acts) if acts else None
        case RollCard() if actor:
            return replace(card, to=())
        case QuestionCard() if actor:
            return replace(card, asked=None)
        case SheetCard() if actor:
            return replace(
                card,
                edits=_edits(card.edits, actor),
                effects=_effects(table, card.effects, sights),
                warnings=(),
                results=_results(card.results, actor, sights),
            )
        case FightCard() if actor:
            results = _results(card.results, actor, sights)
            shown = replace(card, results=results, effects=_effects(table, card.effects, sights))
            return shown if results or not card.results else None
        case SceneCard():
            return card
        case ClockCard():
            return replace(card, effects=_effects(table, card.effects, sights))
    return None


def _attempt(table: Table, card: ActionCard, sights: Sights) -> ActionCard | None:
    """One attempt. It shows to those who see one of its targets or, if it has none, its actor."""
    aimed_at = [result for result in card.results if not result.unseen]
    # What comes from the world is read by those who see the figures of one of its targets.
    struck = max([sights[result.target.id] for result in aimed_at], default=Sight.NOTHING)
    actor = sights[card.actor.id] if card.actor else struck
    results = _results(aimed_at, actor, sights)
    if not results and (aimed_at or not actor):
        return None
    targets = min([sights[result.target.id] for result in aimed_at], default=Sight.ALL)
    lines = _lines(card.lines, actor, targets)
    if not actor:
        card = replace(card, actor=SOMEONE, title=unseen_title(table, card.action, card.title))
    return replace(card, lines=lines, results=results)


def _lines(lines: tuple[Line, ...], actor: Sight, target: Sight) -> tuple[Line, ...]:
    if actor >= Sight.FIGURES:
        if target >= Sight.FIGURES:
            return lines
        allowed = Reveals.ACTOR
    else:
        allowed = Reveals.TARGET if target >= Sight.FIGURES else Reveals.NOBODY
    return tuple([line for line in lines if line.reveals in (allowed, Reveals.NOBODY)])


def _results(
    results: Iterable[TargetResult], actor: Sight, sights: Sights
) -> tuple[TargetResult, ...]:
    return tuple(
        [
            TargetResult(
                each.target,
                each.verdict,
                _lines(each.lines, actor, sight),
                each.damage if sight >= Sight.FIGURES else None,
            )
            for each in results
            if (sight := sights[each.target.id])
        ]
    )


def _effects(table: Table, effects: Iterable[Effect], sights: Sights) -> tuple[Effect, ...]:
    seen = [_effect(table, each, sights[each.character.id]) for each in effects]
    return tuple(filter(None, seen))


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

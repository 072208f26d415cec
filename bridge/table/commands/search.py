"""Searching the log. Only what a seat's own view of a card shows can make it match."""

from collections.abc import Iterator

from bridge.protocol import limits
from bridge.protocol.cards import (
    ActionCard,
    Card,
    ClockCard,
    DocumentCard,
    FightCard,
    NoteCard,
    RollCard,
    SettingsCard,
    SheetCard,
    TurnCard,
    actor_of,
    edits_of,
    effects_of,
    label_of,
    results_of,
    verdict_of,
)
from bridge.protocol.codec import encode
from bridge.protocol.notes import CardKind, GetMatches, Matches
from bridge.resources.translation import translate
from bridge.table.commands.log import find_entry
from bridge.table.context import Context
from bridge.table.search_words import SearchWords
from bridge.table.view.cards import cards_for, characters_on
from rules.core.text import Text


def get_matches(context: Context, query: GetMatches) -> Matches:
    """One step of a search. It counts only cards that the seat sees, so its end tells no secret."""
    if query.before is not None:
        find_entry(context, query.before)
    entries = context.env.journal.before(query.before, context.audience)
    search, found = _Search(context, query), []
    for read, card in enumerate(cards_for(context.table, context.audience, entries), 1):
        if search.matches(card):
            found.append(card)
        if len(found) == query.limit or read == limits.SEARCH_STEP:
            return Matches(id=query.id, cards=tuple(found), earlier=card.id)
    return Matches(id=query.id, cards=tuple(found), earlier=None)


def _is_of_kind(card: Card, kind: CardKind) -> bool:
    match kind:
        case "note":
            return isinstance(card, NoteCard)
        case "document":
            return isinstance(card, DocumentCard)
        case "roll":
            return isinstance(card, ActionCard | RollCard)
        case "fight":
            return isinstance(card, FightCard | TurnCard)
        case "sheet":
            return isinstance(card, SheetCard | SettingsCard)
        case "clock":
            return isinstance(card, ClockCard)


class _Search:
    def __init__(self, context: Context, query: GetMatches) -> None:
        self._query, self._game = query, context.game.id
        self._words = SearchWords(query.words)
        self._conditions = {kind.id: kind.label for kind in context.game.conditions}
        self._translated: dict[bytes, str] = {}

    def matches(self, card: Card) -> bool:
        query = self._query
        if query.kind and not _is_of_kind(card, query.kind):
            return False
        if query.character and query.character not in characters_on(card):
            return False
        return self._words.are_in(self._phrases(card))

    def _phrases(self, card: Card) -> Iterator[str]:
        """What a card says, arithmetic aside."""
        people = [actor_of(card), *(each.target for each in results_of(card))]
        texts = [card.title, *(each.verdict.text for each in results_of(card))]
        texts += [each.label for each in edits_of(card)]
        if verdict := verdict_of(card):
            texts.append(verdict.text)
        for effect in effects_of(card):
            people.append(effect.character)
            texts += filter(None, map(self._conditions.get, effect.gained))
        yield from filter(
            None, (card.author, label_of(card), *(who and who.name for who in people))
        )
        yield from map(self._translate, texts)
        for act in card.acts if isinstance(card, ActionCard) else ():
            yield from self._phrases(act)

    def _translate(self, text: Text) -> str:
        if (key := encode(text)) not in self._translated:
            self._translated[key] = translate(text, self._query.language, self._game)
        return self._translated[key]

"""What a recap tells of an evening: its moments, with those of each fight gathered into one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from bridge.protocol.cards import (
    ActionCard,
    Card,
    ClockCard,
    DocumentCard,
    Effect,
    FightCard,
    NoteCard,
    RollCard,
    SceneCard,
    SheetCard,
    Who,
    parts_of,
)
from rules.core.game import AnyGame
from rules.core.outcome import Tone

LULL_MS = 30 * 60 * 1000
"""The longest gap between two blows of a fight that has no turn order."""


class Moment(Struct, frozen=True):
    """An entry as its reader learnt it: by its card, or only by its effects on those in sight."""

    at: int
    card: Card | None
    effects: tuple[Effect, ...]


class Blow(Struct, frozen=True):
    attacker: Who
    target: Who
    hit: bool


@dataclass(eq=False)
class Fight:
    rounds: int = 0
    """0 for blows that were exchanged without a turn order."""
    fighters: dict[str | None, Who] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)


def blows_of(game: AnyGame, card: Card | None) -> list[Blow]:
    hostile = {action.id for action in game.actions if action.hostile}
    return [
        Blow(act.actor, result.target, result.verdict.tone in (Tone.SUCCESS, Tone.PARTIAL))
        for act in (parts_of(card) if card else ())
        if isinstance(act, ActionCard) and act.action in hostile and act.actor
        for result in act.results
        if result.verdict.id != "not_rolled"
    ]


def is_gift(game: AnyGame, card: ActionCard) -> bool:
    return any(action.gift and action.id == card.action for action in game.actions)


def is_told(game: AnyGame, moment: Moment) -> bool:
    """Whether a moment is worth a line of its own, or is part of a fight."""
    match card := moment.card:
        case NoteCard() | SceneCard() | FightCard():
            return True
        case DocumentCard():
            return card.document is not None
        case ClockCard() if card.title.key == "log-clock-advanced":
            return True
        case RollCard():
            return bool(card.label)
        case ActionCard() if card.label or is_gift(game, card) or blows_of(game, card):
            return True
        case ActionCard() if card.results and moment.effects:
            return True
    return any(effect.gained for effect in moment.effects)


def story_of(game: AnyGame, moments: Iterable[Moment]) -> list[Moment | Fight]:
    """The moments to tell. A fight stands where its last blow fell."""
    story: list[Moment | Fight] = []
    fight: Fight | None = None
    for moment in moments:
        card, blows = moment.card, blows_of(game, moment.card)
        if fight and _is_over(fight, moment):
            fight = None
        if fight is None and (blows or (isinstance(card, FightCard) and not _ends(card))):
            story.append(fight := Fight())
        if fight:
            _join(fight, moment, blows)
            if blows or any(effect.gained for effect in moment.effects):
                story.remove(fight)
                story.append(fight)
        if is_told(game, moment) and (_stands_alone(game, card) or not (fight or _ends(card))):
            story.append(moment)
        if _ends(card):
            fight = None
    return list(_without_idle_scenes(story))


def _ends(card: Card | None) -> bool:
    return card is not None and card.title.key == "log-fight-ended"


def _is_over(fight: Fight, moment: Moment) -> bool:
    """Whether the story has moved on from a fight that has no turn order to end."""
    card = moment.card
    heading = isinstance(card, NoteCard) and card.note.heading
    moved = heading or isinstance(card, SceneCard | ClockCard)
    return not fight.rounds and (moved or moment.at - fight.moments[-1].at > LULL_MS)


def _stands_alone(game: AnyGame, card: Card | None) -> bool:
    """Whether a card keeps its own line during a fight."""
    if isinstance(card, ActionCard):
        return bool(card.label) or is_gift(game, card)
    return isinstance(card, NoteCard | SceneCard | DocumentCard | RollCard | ClockCard)


def _join(fight: Fight, moment: Moment, blows: list[Blow]) -> None:
    card = moment.card
    fight.moments.append(moment)
    people = [who for blow in blows for who in (blow.attacker, blow.target)]
    if isinstance(card, FightCard | SheetCard):
        people += [result.target for result in card.results]
        number = (card.title.args or {}).get("round")
        if isinstance(number, int):
            fight.rounds = number
        elif card.title.key in ("log-fight-started", "log-fight-joined"):
            fight.rounds = max(1, fight.rounds)
        elif card.results:
            # The round's last fighter left it, which opened the next.
            fight.rounds += 1
    fight.fighters |= {who.id: who for who in people}


def _without_idle_scenes(story: list[Moment | Fight]) -> Iterator[Moment | Fight]:
    """Leaves out a scene that was shown by mistake: the one before came back at once."""
    current = None
    for item, following in zip(story, [*story[1:], None], strict=False):
        if not (isinstance(item, Moment) and isinstance(item.card, SceneCard)):
            yield item
        elif item.card.title != current and not (
            isinstance(following, Moment)
            and isinstance(following.card, SceneCard)
            and following.card.title == current
        ):
            current = item.card.title
            yield item

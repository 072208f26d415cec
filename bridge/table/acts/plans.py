"""An attempt that has been checked, and is ready to be rolled or to give its odds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind, QuestionKind, Secrecy
from bridge.protocol.commands.play import Attempt
from bridge.table.acts.blast import unseen_victims
from bridge.table.acts.foes import nearest_foes
from bridge.table.acts.targets import retargeted
from bridge.table.audience import OWNER, audience_of
from bridge.table.context import Context
from bridge.table.state import Character, DeclaredAct, Reply
from bridge.table.turn_order import is_living
from bridge.table.values import read
from bridge.table.view.sight import Sight, sight_of
from rules.core.action import NOBODY, Actor, AnyAction, Person, Situation
from rules.core.dice import Throw, TypedDice
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.odds import Odds
from rules.core.text import Text


class Plan(Struct, frozen=True):
    attempt: Attempt
    action: AnyAction
    situation: Situation[Any, Any]
    options: Any
    unseen: tuple[Person[Any], ...] = ()
    """The victims of a blast whom the seat cannot see."""

    @property
    def question_kind(self) -> QuestionKind:
        """What its targets are asked, if they are."""
        return QuestionKind.OPPOSITION if self.action.needs_consent else QuestionKind.DEFENCE

    def title(self) -> Text:
        return self.action.title(self.situation, self.options)

    def throws(self) -> tuple[Throw, ...]:
        return self.action.throws(self.situation, self.options) if self.action.throws else ()

    def verified(self) -> "Plan":
        """Itself, unless the rules refuse it: some do so only when its dice are listed."""
        self.throws()
        return self

    def odds(self) -> Odds | None:
        """Its odds. It must have one target at most."""
        return self.action.odds(self.situation, self.options) if self.action.odds else None

    def in_group(self) -> "Plan":
        return replace(self, situation=replace(self.situation, in_group=True))

    def against(self, *targets: Person[Any]) -> "Plan":
        return replace(self, situation=replace(self.situation, targets=targets), unseen=())


def check(context: Context, attempts: Sequence[Attempt]) -> list[Plan]:
    """Each attempt as it would go first. A mistake is refused here, whatever the dice would say."""
    if sum(len(attempt.targets) for attempt in attempts) > limits.JOINT_TARGETS:
        raise RefusalError("too_many_targets", limit=limits.JOINT_TARGETS)
    plans = [plan(context, aimed(context, each, rank)) for rank, each in enumerate(attempts)]
    for each in plans:
        for id_ in each.attempt.fallbacks:
            context.in_play(id_)
        if each.attempt.dice:
            TypedDice(each.attempt.dice, typable_throws(context, each), context.env.dice)
    return plans


def declare(
    context: Context, plans: Sequence[Plan], secrecy: Secrecy | None, label: str
) -> DeclaredAct:
    """The act of these plans. By default, one secret action makes all of it secret."""
    attempts, statuses = tuple([each.attempt for each in plans]), context.table.statuses
    concerned = (id_ for each in attempts for id_ in (each.actor, *each.targets, *each.fallbacks))
    secret = any(_is_secret(each) for each in plans)
    return DeclaredAct(
        attempts=attempts,
        seat=context.audience.seat,
        secrecy=secrecy or (Secrecy.BLIND if secret else Secrecy.PUBLIC),
        label=label.strip(),
        already_down={id_: fall for id_ in concerned if id_ and (fall := statuses[id_].fall)},
    )


def aimed(context: Context, attempt: Attempt, rank: int) -> Attempt:
    """The attempt with its targets, if it leaves them to the bridge. `rank` is its place."""
    if attempt.targets or not attempt.nearest_foe:
        return attempt
    first, *others = nearest_foes(context, attempt.actor, rank)
    return replace(attempt, targets=(first,), fallbacks=tuple(others))


def plan(context: Context, attempt: Attempt, replies: Sequence[Reply] = ()) -> Plan:
    action = context.game.action(attempt.action)
    if action.actor is Actor.NONE:
        attempt = replace(attempt, actor=NOBODY)
    actor = _actor(context, action, attempt.actor)
    responses = {
        each.character: each.response
        for each in replies
        if (each.kind is QuestionKind.OPPOSITION) == action.needs_consent
    }
    targets = tuple(
        [
            _person(context, id_, context.in_play(id_), responses.get(id_))
            for id_ in _targets(context, action, attempt)
        ]
    )
    by_player = (
        actor.id != NOBODY and sight_of(context.table, context.audience, actor.id) < Sight.ALL
    )
    if by_player and action.standing and actor.down:
        raise RefusalError("actor_down")
    unseen = tuple(
        [
            _person(context, id_, context.state.characters[id_], responses.get(id_))
            for id_ in unseen_victims(context, attempt)
        ]
    )
    situation = Situation(actor, targets, context.state.rules, context.state.clock, by_player)
    return Plan(attempt, action, situation, read(attempt.options, action.options), unseen)


def as_sender(context: Context, act: DeclaredAct) -> Context:
    """The context of the seat that declared an act, whoever is answering."""
    return replace(context, audience=audience_of(context.table, act.seat) or OWNER)


def replanned(context: Context, act: DeclaredAct) -> Iterator[Plan]:
    """The attempts of a waiting act that can still be made: the table has played on."""
    sender = as_sender(context, act)
    for attempt in act.attempts:
        if turned := retargeted(context.table, act, attempt):
            # The cause of a refusal is the sender's business, and must not hold an answer up.
            with suppress(RefusalError):
                yield plan(sender, turned, act.replies).verified()


def typable_throws(context: Context, planned: Plan) -> tuple[Throw, ...]:
    """The dice that this seat may type in: a player's own, or all of them for the GM."""
    # Listing them is what refuses some options, so it is done for every seat.
    throws, audience = planned.throws(), context.audience
    return tuple(
        throw
        for throw in (throws if context.rights.type_dice else ())
        if audience.gm
        or throw.target is None
        or planned.situation.targets[throw.target].id in audience.characters
    )


def _actor(context: Context, action: AnyAction, id_: str) -> Person[Any]:
    if id_ != NOBODY:
        return _person(context, id_, context.in_play(id_))
    if action.actor is Actor.REQUIRED:
        raise RefusalError("actor_needed")
    return Person(NOBODY, context.game.sheet_type())


def _person(
    context: Context, id_: str, character: Character, response: str | None = None
) -> Person[Any]:
    npc, down = character.kind is not Kind.PC, context.table.statuses[id_].down
    return Person(id_, character.sheet, response, npc, down)


def _is_secret(planned: Plan) -> bool:
    action = planned.action
    return action.secret or (action.secret_for_npcs and planned.situation.actor.npc)


def _targets(context: Context, action: AnyAction, attempt: Attempt) -> list[str]:
    targets = list(dict.fromkeys(attempt.targets))
    if action.targets is Targets.NONE and targets:
        raise RefusalError("no_target_wanted")
    if action.targets is not Targets.MANY and (len(targets) > 1 or attempt.area):
        raise RefusalError("one_target_only")
    if action.targets in (Targets.ONE, Targets.MANY) and not (targets or attempt.area):
        raise RefusalError("target_needed")
    if action.whole_party:
        living = (id_ for id_ in context.state.characters if is_living(context.table, id_))
        return [id_ for id_ in living if context.state.characters[id_].kind is Kind.PC]
    return targets

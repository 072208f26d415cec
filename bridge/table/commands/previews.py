"""The dice and the odds of an act before it is rolled, from the very plans that would roll it."""

from bridge.protocol import limits
from bridge.protocol.base import QuestionKind, Secrecy
from bridge.protocol.commands.play import Attempt
from bridge.protocol.queries import (
    AnswerChoice,
    AskedRoll,
    GetAskedRoll,
    GetJointOdds,
    GetPreviews,
    JointOdds,
    Preview,
    Previews,
)
from bridge.table import permissions
from bridge.table.acts.odds import joint_odds
from bridge.table.acts.plans import Plan, aimed, check, plan, typable_throws
from bridge.table.acts.questions import Choice, choices, throws_of
from bridge.table.context import Context
from bridge.table.state import Question
from bridge.table.view.sight import Sight, sight_of
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.odds import Odds


def get_previews(context: Context, query: GetPreviews) -> Previews:
    targets = sum(len(each.targets) or each.nearest_foe for each in query.attempts)
    if targets > limits.PREVIEW_TARGETS:
        raise RefusalError("too_many_previews", limit=limits.PREVIEW_TARGETS)
    previews = (_preview(context, attempt, rank) for rank, attempt in enumerate(query.attempts))
    return Previews(id=query.id, previews=tuple(previews))


def get_joint_odds(context: Context, query: GetJointOdds) -> JointOdds:
    return JointOdds(id=query.id, victims=joint_odds(context.table, check(context, query.attempts)))


def get_asked_roll(context: Context, query: GetAskedRoll) -> AskedRoll:
    question = context.state.questions[query.request]
    offered, difficulty = choices(context, question), None
    if question.kind is QuestionKind.ROLL and _sees_terms(context, question):
        [asked] = offered[0].plans
        describe = asked.action.difficulty
        difficulty = describe(asked.situation, asked.options) if describe else None
    described = tuple(_described(context, question, choice) for choice in offered)
    return AskedRoll(id=query.id, difficulty=difficulty, choices=described)


def _preview(context: Context, attempt: Attempt, rank: int) -> Preview:
    try:
        permissions.attempt(context, attempt)
        planned = plan(context, aimed(context, attempt, rank))
        action = planned.action
        if action.throws is None:
            # With no die to roll, the action itself tells whether it would be refused.
            action.resolve(planned.situation, planned.options, context.env.dice)
        odds, throws = _odds(context, planned), typable_throws(context, planned)
        return Preview(
            planned.attempt.targets, throws, odds, secret=bool(action.odds) and None in odds
        )
    except RefusalError as refusal:
        return Preview(refusal=refusal.text)


def _odds(context: Context, planned: Plan) -> tuple[Odds | None, ...]:
    action, targets = planned.action, planned.situation.targets
    if not targets and action.targets is not Targets.MANY:
        return (planned.odds(),)
    return tuple(
        planned.against(target).odds()
        if action.open_odds or _sees_figures(context, target.id)
        else None
        for target in targets
    )


def _described(context: Context, question: Question, choice: Choice) -> AnswerChoice:
    response, odds = choice.response, None
    hint, chance = (response.hint, response.chance) if response else (None, None)
    match choice.plans:
        case [own] if question.kind is QuestionKind.ROLL:
            found = own.odds() if _sees_terms(context, question) else None
            chance = found.chances[0] if found else None
        case [theirs] if _sees_figures(context, theirs.attempt.actor):
            odds = theirs.odds()
    throws = throws_of(context, question, choice)
    return AnswerChoice(choice.label, choice.options, hint, chance, odds, throws)


def _sees_figures(context: Context, id_: str) -> bool:
    return sight_of(context.table, context.audience, id_) >= Sight.FIGURES


def _sees_terms(context: Context, question: Question) -> bool:
    return context.audience.gm or context.state.acts[question.act].secrecy is not Secrecy.BLIND

"""The dice and the odds of an action, before it is rolled."""

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.queries import Attempt, GetPreviews, Preview, Previews
from bridge.table import permissions
from bridge.table.attempts import Plan, plan
from bridge.table.commands.acting import free_throws
from bridge.table.context import Context
from bridge.table.view.sight import Sight, sight_of
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.free_roll import parse_free_roll
from rules.core.odds import Odds


def get_previews(context: Context, query: GetPreviews) -> Previews:
    if sum(len(attempt.targets) for attempt in query.attempts) > limits.PREVIEW_TARGETS:
        raise RefusalError("too_many_previews", limit=limits.PREVIEW_TARGETS)
    previews = [_preview(context, attempt) for attempt in query.attempts]
    if query.expression is not None:
        throws = free_throws(parse_free_roll(query.expression)[0])
        previews.append(Preview(throws if context.rights.type_dice else (), (None,)))
    return Previews(id=query.id, previews=tuple(previews))


def _preview(context: Context, attempt: Attempt) -> Preview:
    try:
        permissions.attempt(context, attempt)
        action = context.action(attempt.action)
        planned = plan(
            context, action, attempt.actor, attempt.targets, attempt.options, attempt.area
        )
        if action.throws is None:
            # With no die to roll, the action itself tells whether it would be refused.
            action.resolve(planned.scene, planned.options, context.env.dice)
        odds = _odds(context, planned)
        return Preview(planned.throws(context), odds, secret=bool(action.odds) and None in odds)
    except RefusalError as refusal:
        return Preview((), (), refusal.text)


def _odds(context: Context, planned: Plan) -> tuple[Odds | None, ...]:
    odds, scene = planned.action.odds, planned.scene
    if not scene.targets and planned.action.targets is Targets.NONE:
        return (odds(scene, planned.options) if odds else None,)
    return tuple(
        odds(replace(scene, targets=(target,)), planned.options)
        if odds
        and (
            planned.action.open_odds
            or sight_of(context.table, context.audience, target.id) >= Sight.FIGURES
        )
        else None
        for target in scene.targets
    )

"""The open questions, cut down to what a seat may see."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bridge.protocol.base import QuestionKind, Secrecy
from bridge.protocol.views import QuestionView
from bridge.table.audience import Audience
from bridge.table.summary import joint_title
from bridge.table.table import Table
from bridge.table.view.sight import Sight, sight_of, unseen_title

AttemptT = TypeVar("AttemptT")


def question_view(table: Table, audience: Audience, id_: str) -> QuestionView | None:
    """A question, for those who may answer it. A secret opposed test is put to the GM alone."""
    question = table.state.questions.get(id_)
    if question is None or sight_of(table, audience, question.character) < Sight.SHEET:
        return None
    act = table.state.acts[question.act]
    opposed = question.kind is QuestionKind.OPPOSITION
    if opposed and act.secrecy is not Secrecy.PUBLIC and not audience.gm:
        return None
    causes = known_attempts(table, audience, question.causes, lambda cause: cause.actor)
    attackers = (each.actor for each in causes if each.actor != question.character)
    actions = {each.actor: each.action for each in act.attempts}
    titles = [
        each.title
        if sight_of(table, audience, each.actor)
        else unseen_title(table, actions.get(each.actor), each.title)
        for each in causes
    ]
    return QuestionView(
        id=id_,
        kind=question.kind,
        character=question.character,
        title=joint_title(titles, attacks=not opposed),
        secrecy=act.secrecy,
        attackers=tuple(who if sight_of(table, audience, who) else None for who in attackers),
        label=act.label if audience.gm or act.secrecy is not Secrecy.BLIND else "",
    )


def known_attempts(
    table: Table,
    audience: Audience,
    attempts: Sequence[AttemptT],
    actor: Callable[[AttemptT], str],
) -> Sequence[AttemptT]:
    """The attempts of the actors whom a seat sees. Failing any, the first stands for them all."""
    return [each for each in attempts if sight_of(table, audience, actor(each))] or attempts[:1]

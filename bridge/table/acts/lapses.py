"""Questions lapse with their cause, in the very entry that takes the cause away."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from bridge.protocol.base import QuestionKind
from bridge.table.acts.targets import has_fallen, possible_victims, retargeted
from bridge.table.state import Cause, DeclaredAct, Question, State
from bridge.table.table import Table
from rules.core.text import say


def without_lapsed(before: Table, after: Table, new_id: Callable[[], str]) -> State:
    """The state after a command, less the questions and the waiting acts that it made pointless."""
    state = after.state
    fight_ended = before.state.fight is not None and state.fight is None
    by_act: dict[str, dict[str, Question]] = defaultdict(dict)
    for id_, question in state.questions.items():
        by_act[question.act][id_] = question
    questions: dict[str, Question] = {}
    for id_, act in state.acts.items():
        if act.asked or not fight_ended:
            questions.update(_still_open(after, act, by_act[id_], new_id))
    acts = {each.act: state.acts[each.act] for each in questions.values()}
    if questions == state.questions and len(acts) == len(state.acts):
        return state
    return replace(state, acts=acts, questions=questions)


def _still_open(
    table: Table, act: DeclaredAct, questions: Mapping[str, Question], new_id: Callable[[], str]
) -> dict[str, Question]:
    """An act's questions that still have a character to answer them, and an attempt to be about.

    If the last of them lapses after others were answered, those answers are not thrown away, and
    nothing is rolled unbidden either: the actor's player is asked whether to go on.
    """
    attempts = list(filter(None, (retargeted(table, act, each) for each in act.attempts)))
    victims = list(possible_victims(table, attempts))

    def causes(question: Question) -> Iterator[Cause]:
        own = question.kind in (QuestionKind.ROLL, QuestionKind.CONFIRMATION)
        actors = {
            attempt.actor
            for attempt, struck in zip(attempts, victims, strict=True)
            if own or attempt.area or question.character in struck
        }
        return (cause for cause in question.causes if cause.actor in actors)

    found = {
        id_: question if left == question.causes else replace(question, causes=left)
        for id_, question in questions.items()
        if not has_fallen(table, act, question.character) and (left := tuple(causes(question)))
    }
    if found or not (questions and attempts and act.replies):
        return found
    act_id, actor = next(iter(questions.values())).act, attempts[0].actor
    rest = Cause(actor, say("log-attack-rest"))
    return {new_id(): Question(act_id, QuestionKind.CONFIRMATION, actor, (rest,))}

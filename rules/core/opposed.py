"""What every game's opposed test has in common: who may oppose, its title and its verdicts."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from rules.core.action import Person, Situation
from rules.core.errors import RefusalError
from rules.core.fields import Choice, ChoiceField, SimpleField
from rules.core.forms import ActionForm, Targets
from rules.core.outcome import Tone, Verdict
from rules.core.text import Text, say

ACTION = "opposed"
LABEL = say("opposed")

TestName = Annotated[str, Meta(max_length=200)]
"""What one side rolls, in the game's own terms."""

# A card shows each of these beside the opponent's name.
WON = Verdict("won", say("opposed-won"), Tone.SUCCESS)
DRAW = Verdict("draw", say("opposed-draw"), Tone.NEUTRAL)
LOST = Verdict("lost", say("opposed-lost"), Tone.FAILURE)
_OF_A_PLAYER = {WON.id: say("opposed-gives-way"), LOST.id: say("opposed-holds-out")}


def told(verdict: Verdict, opponent: Person[Any]) -> Verdict:
    """The verdict as a card words it. A player character is nobody's "opponent" at the table."""
    if opponent.npc or verdict.id not in _OF_A_PLAYER:
        return verdict
    return replace(verdict, text=_OF_A_PLAYER[verdict.id])


def title(test: Text, against: Text) -> Text:
    return say("opposed-title", test=test, against=against)


def require_opponent(situation: Situation[Any, Any], *, down: bool) -> None:
    if situation.targets[0].id == situation.actor.id:
        raise RefusalError("own_opponent")
    if down:
        raise RefusalError("opponent_down")


def against(situation: Situation[Any, Any], proposed: str) -> str:
    """The opponent's test: the one that its player chose, or else the one proposed."""
    return situation.targets[0].response or proposed


def offered(proposed: str, own: Iterable[Choice]) -> list[str]:
    """The tests that an opponent chooses from: the one proposed, then its own."""
    return list(dict.fromkeys([proposed, *(each.value for each in own)]))


def form(choices: tuple[Choice, ...], test: str, against: str, *options: SimpleField) -> ActionForm:
    """The action's form, for an actor who has these tests. `test` and `against` are defaults."""
    sides = (
        ChoiceField(id="test", label=say("opposed-test"), choices=choices, default=test),
        ChoiceField(id="against", label=say("opposed-against"), choices=choices, default=against),
    )
    return ActionForm(
        ACTION, LABEL, Targets.ONE, (*sides, *options), target_choices={"against": "test"}
    )

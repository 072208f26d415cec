"""The card that sums several acts up. Each seat's is made from the acts that it sees."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bridge.protocol.cards import Card, TargetResult, Who
from rules.core.game import AnyGame
from rules.core.outcome import Tone, Verdict
from rules.core.text import Text, say

TOGETHER = say("log-together")
ACTOR_FELL = Verdict("not_rolled", say("log-actor-fell"), Tone.NEUTRAL)
TARGET_FELL = Verdict("not_rolled", say("log-target-fell"), Tone.NEUTRAL)


def summed_up(game: AnyGame, card: Card, acts: Sequence[Card]) -> Card:
    """The card with these acts, a result for each victim, and a verdict that counts successes."""
    rolled = [act for act in acts if was_rolled(act)]
    actions = {act.action for act in acts}
    attacks = actions == {game.attack}
    by_victim: dict[Who, list[TargetResult]] = defaultdict(list)
    for act in rolled:
        for result in act.results:
            by_victim[result.target].append(result)
    verdicts = [act.verdict for act in rolled if act.verdict]
    return replace(
        card,
        title=_title(acts, attacks=attacks),
        action=actions.pop() if len(actions) == 1 else None,
        verdict=_tally("log-successes", verdicts) if verdicts else None,
        results=tuple(_suffered(results, attacks=attacks) for results in by_victim.values()),
        acts=tuple(acts),
    )


def was_rolled(act: Card) -> bool:
    return act.verdict != ACTOR_FELL and all(each.verdict != TARGET_FELL for each in act.results)


def _title(acts: Sequence[Card], *, attacks: bool) -> Text:
    first = acts[0].title
    if len(acts) == 1:
        return first
    if attacks:
        return say("log-attacks-together", count=len(acts))
    if all(act.title == first for act in acts):
        return say("log-same-together", title=first, count=len(acts))
    return TOGETHER


def _suffered(results: Sequence[TargetResult], *, attacks: bool) -> TargetResult:
    verdict = _tally("log-hits" if attacks else "log-successes", [each.verdict for each in results])
    damage = [each.damage for each in results if each.damage is not None]
    return TargetResult(results[0].target, verdict, damage=sum(damage) if damage else None)


def _tally(key: str, verdicts: Sequence[Verdict]) -> Verdict:
    if len(verdicts) == 1:
        return verdicts[0]
    passed = sum(verdict.tone in (Tone.SUCCESS, Tone.PARTIAL) for verdict in verdicts)
    tone = Tone.SUCCESS if passed else Tone.FAILURE
    return Verdict("tally", say(key, passed=passed, count=len(verdicts)), tone)

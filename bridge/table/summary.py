"""An act's card, made from those of its attempts. Each seat's has only those that it sees."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bridge.protocol.cards import ActionCard, TargetResult, Who
from rules.core.game import AnyGame
from rules.core.outcome import Tone, Verdict
from rules.core.text import Text, say

TOGETHER = say("log-together")
ACTOR_FELL = Verdict("not_rolled", say("log-actor-fell"), Tone.NEUTRAL)
TARGET_FELL = Verdict("not_rolled", say("log-target-fell"), Tone.NEUTRAL)


def summed_up(game: AnyGame, card: ActionCard, acts: Sequence[ActionCard]) -> ActionCard:
    """The card with these attempts, a result for each victim, and a verdict that counts successes.

    With a single attempt, it is that attempt's own card.
    """
    if len(acts) == 1:
        [only] = acts
        return replace(
            card,
            title=only.title,
            action=only.action,
            actor=only.actor,
            verdict=only.verdict,
            lines=only.lines,
            results=only.results,
            acts=(),
        )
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
        title=joint_title([act.title for act in acts], attacks=attacks),
        action=actions.pop() if len(actions) == 1 else None,
        verdict=_tally("log-successes", verdicts) if verdicts else None,
        results=tuple(_suffered(results, attacks=attacks) for results in by_victim.values()),
        acts=tuple(acts),
    )


def was_rolled(act: ActionCard) -> bool:
    return act.verdict != ACTOR_FELL and all(each.verdict != TARGET_FELL for each in act.results)


def joint_title(titles: Sequence[Text], *, attacks: bool) -> Text:
    first, count = titles[0], len(titles)
    if count == 1:
        return first
    if attacks:
        return say("log-attacks-together", count=count)
    if all(title == first for title in titles):
        return say("log-same-together", title=first, count=count)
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

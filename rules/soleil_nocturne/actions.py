"""Everything that a character can do, under the ids that clients know."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.core.action import Action, NoOptions, OptionsT
from rules.core.dice import Dice
from rules.core.forms import Targets
from rules.core.gifts import Gifts
from rules.core.odds import Odds
from rules.core.outcome import Outcome, Reveals, Term, gain_line
from rules.core.text import Text, say
from rules.soleil_nocturne import attack, checks, creation, gm_actions, harm, odds, treatment
from rules.soleil_nocturne.attack import Attack, AttackOptions
from rules.soleil_nocturne.character import PAGE_LENGTH, Sheet
from rules.soleil_nocturne.checks import CharacteristicOptions, Check, CheckOptions, SkillOptions
from rules.soleil_nocturne.opposed_check import OPPOSED
from rules.soleil_nocturne.settings import Settings, Situation
from rules.soleil_nocturne.weapons import ARMOURY, Weapon
from rules.soleil_nocturne.words import phrase, word

GIFTS = Gifts(ARMOURY, PAGE_LENGTH)
"""The book has no money, so a sum is an object like any other."""

CheckOptionsT = TypeVar("CheckOptionsT", bound=CheckOptions)


def _attack(
    name: str,
    weapon: Callable[[Situation, AttackOptions], Weapon],
    prepare: Callable[[Situation, AttackOptions], Attack],
    targets: Targets,
) -> Action[Sheet, Settings, AttackOptions]:
    return Action(
        id=name,
        options=AttackOptions,
        title=lambda situation, chosen: phrase(
            f"title-{name}", weapon=weapon(situation, chosen).label
        ),
        resolve=lambda situation, chosen, dice: attack.resolve(
            situation, prepare(situation, chosen), dice
        ),
        throws=lambda situation, chosen: attack.throws(situation, prepare(situation, chosen)),
        odds=lambda situation, chosen: odds.of_attack(situation, prepare(situation, chosen)),
        aftermath=lambda situation, chosen: odds.aftermath(situation, prepare(situation, chosen)),
        responses=lambda situation, chosen: odds.defences(situation, prepare(situation, chosen)),
        unseen_title=say("attack-unseen") if targets is Targets.ONE else word("explosion-unseen"),
        hostile=True,
        targets=targets,
        defence_options=frozenset({"cover", "defence", "no_defence"}),
        standing=True,
    )


def _check(
    name: str,
    options: type[CheckOptionsT],
    prepare: Callable[[Situation, CheckOptionsT], Check],
    title: Callable[[CheckOptionsT], Text] | None = None,
    resolve: Callable[[Situation, Check, Dice], Outcome[Sheet]] = checks.resolve,
    chances: Callable[[Situation, Check], Odds] = odds.of_check,
    *,
    secret: bool = False,
    targets: Targets = Targets.NONE,
) -> Action[Sheet, Settings, CheckOptionsT]:
    return Action(
        id=name,
        options=options,
        title=lambda _, chosen: title(chosen) if title else word("action", name),
        resolve=lambda situation, chosen, dice: resolve(
            situation, prepare(situation, chosen), dice
        ),
        throws=lambda situation, chosen: (prepare(situation, chosen).roll.throw(),),
        odds=lambda situation, chosen: chances(situation, prepare(situation, chosen)),
        open_odds=True,
        difficulty=lambda _, chosen: checks.difficulty(chosen),
        targets=targets,
        gm_options=frozenset({"no_effort"}),
        secret=secret,
        standing=targets is Targets.ONE,
    )


def _gm_action(
    name: str, options: type[OptionsT], change: Callable[[Sheet, OptionsT], Sheet]
) -> Action[Sheet, Settings, OptionsT]:
    return Action(
        id=name,
        options=options,
        title=lambda _situation, _chosen: word("title", name),
        resolve=lambda situation, chosen, _: Outcome(
            {situation.actor.id: change(situation.actor.sheet, chosen)}
        ),
        gm_only=True,
    )


def _roll_pool(situation: Situation, _: NoOptions, dice: Dice) -> Outcome[Sheet]:
    sheet, lines = creation.roll_pool(situation.actor.sheet, dice)
    return Outcome({situation.actor.id: sheet}, lines)


def _give_stimulant(
    situation: Situation, options: gm_actions.StimulantOptions, _: Dice
) -> Outcome[Sheet]:
    before = situation.actor.sheet
    after = gm_actions.give_stimulant(before, options)
    dose, gained = Term(word("stimulant"), options.gain), after.fatigue - before.fatigue
    line = gain_line(word("stimulant", "gain"), dose, gained, Reveals.ACTOR)
    return Outcome({situation.actor.id: after}, (line,))


ACTIONS: tuple[Action[Sheet, Settings, Any], ...] = (
    _attack("attack", attack.wielded, attack.strike, Targets.ONE),
    _attack("explosion", attack.thrown, attack.blast, Targets.MANY),
    _check(
        "characteristic",
        CharacteristicOptions,
        checks.characteristic_check,
        lambda chosen: word("title", chosen.characteristic),
    ),
    _check(
        "skill",
        SkillOptions,
        checks.skill_check,
        lambda chosen: phrase("title-skill", skill=chosen.skill),
    ),
    _check(
        "reaction",
        CheckOptions,
        checks.reaction_check,
        resolve=checks.resolve_reaction,
        chances=odds.of_reaction,
        secret=True,
        targets=Targets.OPTIONAL,
    ),
    _check("will", CheckOptions, checks.will_check),
    _check("composure", CheckOptions, checks.composure_check),
    OPPOSED,
    harm.HARM,
    harm.HEAL,
    *GIFTS.actions,
    _check(
        "treat",
        treatment.TreatmentOptions,
        treatment.check,
        lambda _: word("title", "treat"),
        treatment.resolve,
        targets=Targets.ONE,
    ),
    Action(
        id="creation_roll",
        options=NoOptions,
        title=lambda _situation, _chosen: word("title", "creation_roll"),
        resolve=_roll_pool,
        throws=lambda situation, _: creation.pool_throws(situation.actor.sheet),
        odds=lambda situation, _: odds.of_pool(creation.pool_dice(situation.actor.sheet)),
    ),
    _gm_action("stabilise", NoOptions, gm_actions.stabilise),
    _gm_action("spare", NoOptions, gm_actions.spare),
    _gm_action("wake", NoOptions, gm_actions.wake),
    _gm_action("knock_out", NoOptions, gm_actions.knock_out),
    _gm_action("take_cover", gm_actions.CoverOptions, gm_actions.take_cover),
    _gm_action("will_effect", gm_actions.WillEffectOptions, gm_actions.pick_will_effect),
    _gm_action(
        "composure_effect",
        gm_actions.ComposureEffectOptions,
        gm_actions.pick_composure_effect,
    ),
    Action(
        id="stimulant",
        options=gm_actions.StimulantOptions,
        title=lambda _situation, _chosen: word("title", "stimulant"),
        resolve=_give_stimulant,
        gm_only=True,
    ),
)

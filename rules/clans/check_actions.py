"""Actions that hang on one test. Each says what is tested, and what comes of the result."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.clans import checks, talents
from rules.clans.aptitudes import Characteristic
from rules.clans.character import Sheet, Talent
from rules.clans.checks import AptitudeOptions, CharacteristicOptions, Check, Rolled, RollOptions
from rules.clans.odds import check_odds
from rules.clans.settings import Settings, Situation
from rules.clans.threshold import nd_band
from rules.clans.training import aptitude_label
from rules.clans.words import phrase, word
from rules.core.action import Action, OptionsT
from rules.core.dice import Dice
from rules.core.forms import Offer, Targets
from rules.core.outcome import Outcome, Tone, Verdict
from rules.core.text import Text


def _no_consequence(situation: Situation, options: object, rolled: Rolled) -> Outcome[Sheet]:
    return Outcome({situation.actor.id: rolled.sheet}, rolled.lines, rolled.verdict)


def _difficulty(check: Check) -> Text:
    return phrase("asked-difficulty", nd=check.nd, band=nd_band(check.nd))


def _talent_offers(action_id: str, sheet: Sheet, options: object) -> tuple[Offer, ...]:
    """The talents that a player could declare, unless the GM has named one."""
    if not isinstance(options, RollOptions) or options.talent is not Talent.NONE:
        return ()
    return tuple(
        Offer(action_id, choice.label, {"talent": choice.value})
        for choice in talents.choices(sheet, (*checks.CHECK_TALENTS, Talent.REPEL_INFECTION))
    )


def check_action(
    action_id: str,
    options_type: type[OptionsT],
    title: Callable[[OptionsT], Text],
    prepare: Callable[[Situation, OptionsT], Check],
    conclude: Callable[[Situation, OptionsT, Rolled], Outcome[Sheet]] = _no_consequence,
    targets: Targets = Targets.NONE,
    *,
    standing: bool = False,
    secret_for_npcs: bool = False,
) -> Action[Sheet, Settings, OptionsT]:
    def resolve(situation: Situation, options: OptionsT, dice: Dice) -> Outcome[Sheet]:
        return conclude(
            situation, options, checks.roll(prepare(situation, options), situation, dice)
        )

    return Action(
        id=action_id,
        options=options_type,
        title=lambda _, options: title(options),
        resolve=resolve,
        throws=lambda situation, options: (
            () if prepare(situation, options).automatic else (checks.THROW,)
        ),
        odds=lambda situation, options: check_odds(prepare(situation, options), situation.settings),
        open_odds=True,
        difficulty=lambda situation, options: _difficulty(prepare(situation, options)),
        player_choices=lambda situation, options: _talent_offers(
            action_id, situation.actor.sheet, options
        ),
        targets=targets,
        standing=standing,
        secret_for_npcs=secret_for_npcs,
    )


APTITUDE = check_action(
    "aptitude",
    AptitudeOptions,
    lambda options: phrase("test-title", what=aptitude_label(options.aptitude, options.speciality)),
    lambda situation, options: checks.of_aptitude(
        situation.actor.sheet, options.aptitude, options.nd, options, options.speciality
    ),
)

CHARACTERISTIC = check_action(
    "characteristic",
    CharacteristicOptions,
    lambda options: phrase("test-title", what=word(options.characteristic)),
    lambda situation, options: checks.of_characteristic(
        situation.actor.sheet, options.characteristic, options.nd, options.modifier
    ),
)

_RESISTED = Verdict("resisted", word("verdict-resisted"), Tone.SUCCESS)
_INFECTED = Verdict("infected", word("verdict-infected"), Tone.FAILURE)


def _bite_check(situation: Situation, options: RollOptions) -> Check:
    """*Repousser l'infection* is all that the book says of bites. House: physique against an ND."""
    sheet = situation.actor.sheet
    talents.declare(sheet, options.talent, (Talent.REPEL_INFECTION,))
    check = checks.of_characteristic(
        sheet, Characteristic.PHYSIQUE, situation.settings.bite_nd, options.modifier
    )
    return replace(check, talent=options.talent)


def _settle_bite(situation: Situation, options: RollOptions, rolled: Rolled) -> Outcome[Sheet]:
    """The bite's outcome. Ruling: an infection is only marked, and its course is the GM's."""
    infected = rolled.sheet.infected or not rolled.success
    sheet = replace(rolled.sheet, bitten=False, infected=infected)
    verdict = _RESISTED if rolled.success else _INFECTED
    return Outcome({situation.actor.id: sheet}, rolled.lines, verdict)


RESIST_BITE = check_action(
    "resist_bite",
    RollOptions,
    lambda _: word("resist-bite"),
    _bite_check,
    _settle_bite,
    secret_for_npcs=True,
)
REPEL_OFFER = Offer(
    RESIST_BITE.id, word("talent", Talent.REPEL_INFECTION), {"talent": Talent.REPEL_INFECTION.value}
)

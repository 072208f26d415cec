"""The character sheet, and the scores that follow from it."""

from enum import StrEnum
from typing import Annotated

from msgspec import UNSET, Meta, Struct

from rules.core.fields import RowId
from rules.core.npc import FixedLife
from rules.core.weapons import ArmedSheet
from rules.soleil_nocturne.weapons import Weapon

# The book stops at 10 and at 5. Going further earns a warning, not a refusal.
MAX_SCORE = 30
MAX_LEVEL = 20
MAX_SKILLS = 60
MAX_BONUS = 99
MAX_LOSS = 100_000
MAX_POOL = 200
MAX_DOSES = 20
MAX_DOSE_MINUTES = 7 * 24 * 60
NAME_LENGTH = 80
LINE_LENGTH = 200
PAGE_LENGTH = 20_000

Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
Bonus = Annotated[int, Meta(ge=0, le=MAX_BONUS)]
Loss = Annotated[int, Meta(ge=0, le=MAX_LOSS)]
Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
ShortText = Annotated[str, Meta(max_length=LINE_LENGTH)]
Page = Annotated[str, Meta(max_length=PAGE_LENGTH)]
DoseMinutes = Annotated[int, Meta(ge=1, le=MAX_DOSE_MINUTES)]

# In minutes.
BLEEDING_PERIOD = 5
REST_PERIOD = 60
TIRING_PERIOD = 4 * 60
HEALING_PERIOD = 24 * 60
SUPPORT_PERIOD = 7 * 24 * 60


class Characteristic(StrEnum):
    """*Caractéristiques.*"""

    INTELLIGENCE = "intelligence"
    KNOWLEDGE = "knowledge"
    STRENGTH = "strength"
    RESISTANCE = "resistance"
    DEXTERITY = "dexterity"
    CHARISMA = "charisma"
    COURAGE = "courage"


class CombatUse(StrEnum):
    """What a skill serves in a fight. Skills are free text, so by default its name decides."""

    BY_NAME = "by_name"
    NONE = "none"
    BRAWL = "brawl"
    MARTIAL_ARTS = "martial_arts"
    CLOSE_COMBAT = "close_combat"
    BLADES = "blades"
    HANDGUNS = "handguns"
    HEAVY_WEAPONS = "heavy_weapons"
    FIREARMS = "firearms"
    EXPLOSIVES = "explosives"
    WEAPONS = "weapons"
    DODGE = "dodge"
    PARRY = "parry"


class Method(StrEnum):
    """*Les caractéristiques*: where the points shared between them come from."""

    POINTS = "points"
    POINTS_AND_DIE = "points_and_die"
    DICE = "dice"
    FORUM = "forum"
    FREE = "free"


class WillEffect(StrEnum):
    NONE = "none"
    MADNESS = "madness"
    CATATONIA = "catatonia"


class ComposureEffect(StrEnum):
    NONE = "none"
    FLIGHT = "flight"
    RECKLESSNESS = "recklessness"


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    """*Compétences.* Ruling: the name is free text, with one usual characteristic."""

    name: Name = ""
    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] = 1
    characteristic: Characteristic = Characteristic.INTELLIGENCE
    combat: CombatUse = CombatUse.BY_NAME
    professional: bool = False
    id: RowId = UNSET


class Dose(Struct, frozen=True, forbid_unknown_fields=True):
    """A stimulant at work: the minutes that it has left, and the fatigue that it will cost."""

    minutes: DoseMinutes = 1
    crash: Bonus = 0


class Sheet(ArmedSheet[Weapon], frozen=True, kw_only=True):
    intelligence: Score = 4
    knowledge: Score = 4
    strength: Score = 4
    resistance: Score = 4
    dexterity: Score = 4
    charisma: Score = 4
    courage: Score = 4
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MAX_SKILLS)] = ()

    fixed_life: FixedLife = None
    protection: Bonus = 0
    cover: Bonus = 0

    birth_date: ShortText = ""
    sex: ShortText = ""
    nationality: ShortText = ""
    profession: ShortText = ""
    religion: ShortText = ""
    address: ShortText = ""
    moral_description: Page = ""
    physical_description: Page = ""
    possessions_carried: Page = ""
    possessions_elsewhere: Page = ""
    notes: Page = ""

    creation_method: Method = Method.POINTS
    creation_pool: Annotated[int, Meta(ge=0, le=MAX_POOL)] = 0
    """The points that the dice gave; 0 until they are rolled."""
    creation_rolls: Bonus = 0
    """How many times they were rolled."""

    # Losses rather than values: when a maximum changes, the points already lost stay lost.
    life_lost: Loss = 0
    fatigue_lost: Loss = 0
    will_lost: Loss = 0
    composure_lost: Loss = 0

    stabilised: bool = False
    knocked_out: bool = False
    asleep: bool = False
    will_effect: WillEffect = WillEffect.NONE
    composure_effect: ComposureEffect = ComposureEffect.NONE
    stimulants: Annotated[tuple[Dose, ...], Meta(max_length=MAX_DOSES)] = ()

    # How far each period has run.
    bleeding_minutes: Annotated[int, Meta(ge=0, lt=BLEEDING_PERIOD)] = 0
    healing_minutes: Annotated[int, Meta(ge=0, lt=HEALING_PERIOD)] = 0
    active_minutes: Annotated[int, Meta(ge=0, lt=TIRING_PERIOD)] = 0
    rest_minutes: Annotated[int, Meta(ge=0, lt=REST_PERIOD)] = 0
    support_minutes: Annotated[int, Meta(ge=0, lt=SUPPORT_PERIOD)] = 0

    def score(self, characteristic: Characteristic) -> int:
        value: int = getattr(self, characteristic)
        return value

    @property
    def max_life(self) -> int:
        return self.fixed_life or self.derived_life

    @property
    def derived_life(self) -> int:
        """*Points de vie.*"""
        return self.resistance + self.intelligence

    @property
    def max_fatigue(self) -> int:
        """*Points de fatigue.*"""
        return self.resistance * 2

    @property
    def max_will(self) -> int:
        """*Points de volonté.*"""
        return self.intelligence + self.courage

    @property
    def max_composure(self) -> int:
        """*Maîtrise de soi.*"""
        return self.resistance + self.courage

    @property
    def life(self) -> int:
        return self.max_life - self.life_lost

    @property
    def fatigue(self) -> int:
        return max(0, self.max_fatigue - self.fatigue_lost)

    @property
    def will(self) -> int:
        return max(0, self.max_will - self.will_lost)

    @property
    def composure(self) -> int:
        return max(0, self.max_composure - self.composure_lost)

"""The character sheet, and the *Scores secondaires* that follow from it."""

from enum import StrEnum
from typing import Annotated

from msgspec import UNSET, Meta, Struct

from rules.clans.aptitudes import Aptitude, Characteristic
from rules.clans.weapons import Weapon
from rules.core.action import MINUTES_A_DAY
from rules.core.fields import RowId
from rules.core.npc import FixedLife
from rules.core.weapons import ArmedSheet

MAX_SCORE = 99
MAX_COUNT = 9999
MAX_GAME_POINTS = 99_999
MAX_CASH = 999_999_999
MAX_APTITUDES = 120
NAME_LENGTH = 80
PROSE_LENGTH = 20_000
MINUTES_A_MONTH = 30 * MINUTES_A_DAY

Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Prose = Annotated[str, Meta(max_length=PROSE_LENGTH)]


class Talent(StrEnum):
    """*Talents.*"""

    NONE = "none"
    UNEXPECTED_FRIEND = "unexpected_friend"
    BARAKA = "baraka"
    BEGINNERS_LUCK = "beginners_luck"
    UNERRING_FIGHTER = "unerring_fighter"
    BIG_BRUTE = "big_brute"
    ORACLE = "oracle"
    WINDFALL = "windfall"
    REPEL_INFECTION = "repel_infection"


class Reinforcement(StrEnum):
    """*Traits renforcés*: how many times an aptitude was picked as one."""

    NONE = "none"
    ONCE = "once"
    TWICE = "twice"


BONUS = {Reinforcement.NONE: 0, Reinforcement.ONCE: 2, Reinforcement.TWICE: 3}


class Training(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of the sheet's aptitudes."""

    aptitude: Aptitude = Aptitude.BRAWL
    rank: Score = 1
    reinforcement: Reinforcement = Reinforcement.NONE
    speciality: Name = ""
    id: RowId = UNSET


class Sheet(ArmedSheet[Weapon], frozen=True, kw_only=True):
    physique: Score = 8
    mental: Score = 8
    perception: Score = 8
    presence: Score = 8
    aptitudes: Annotated[tuple[Training, ...], Meta(max_length=MAX_APTITUDES)] = ()
    talent: Talent = Talent.NONE
    second_talent: Talent = Talent.NONE
    game_points: Annotated[int, Meta(ge=0, le=MAX_GAME_POINTS)] = 0

    clan: Name = ""
    native_language: Name = ""
    druid: bool = False
    description: Prose = ""
    notes: Prose = ""
    knockout_immune: bool = False
    free_build: bool = False
    """Not held to the budgets of creation and levels, as most NPCs are not."""

    fixed_life: FixedLife = None
    protection: Score = 0
    possessions: Prose = ""
    cash: Annotated[int, Meta(ge=-MAX_CASH, le=MAX_CASH)] = 0
    income: Annotated[int, Meta(ge=0, le=MAX_CASH)] = 0
    cash_rolled: bool = False
    potions_d4: Count = 0
    potions_d6: Count = 0
    potions_d8: Count = 0
    potions_d10: Count = 0

    life_lost: Count = 0
    dead: bool = False
    knocked_out: bool = False
    exposed: bool = False
    bleeding: bool = False
    bitten: bool = False
    infected: bool = False
    needs_surgery: bool = False
    bandaged: bool = False
    """First aid has succeeded on the present wounds."""
    operated: bool = False
    """Surgery has succeeded on the present wounds."""
    talent_spent: Count = 0
    second_talent_spent: Count = 0
    potion_day: Annotated[int, Meta(ge=-(2**31), le=2**31)] | None = None
    """The game day on which the last potion was drunk."""
    rest_minutes: Annotated[int, Meta(ge=0, lt=MINUTES_A_DAY)] = 0
    """Rest taken toward the next day's healing."""
    income_minutes: Annotated[int, Meta(ge=0, lt=MINUTES_A_MONTH)] = 0
    """Time gone by toward the next income."""

    def score(self, characteristic: Characteristic) -> int:
        value: int = getattr(self, characteristic)
        return value

    @property
    def max_life(self) -> int:
        return self.fixed_life or self.derived_life

    @property
    def derived_life(self) -> int:
        return self.physique * 3

    @property
    def life(self) -> int:
        return self.max_life - self.life_lost

    @property
    def impact(self) -> int:
        """*Scores secondaires*: half of physique, rounded up."""
        return (self.physique + 1) // 2

    @property
    def defence(self) -> int:
        return self.physique + self.protection

    @property
    def initiative(self) -> int:
        return (self.physique + self.perception) // 2

    @property
    def will(self) -> int:
        return self.mental

    @property
    def down(self) -> bool:
        return self.dead or self.knocked_out or self.life <= 0

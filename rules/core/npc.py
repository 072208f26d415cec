"""What the games' forms for NPCs have in common."""

from typing import Annotated

from msgspec import Meta

from rules.core.fields import NumberField
from rules.core.text import say

MAX_FIXED_LIFE = 999

FixedLife = Annotated[int, Meta(ge=1, le=MAX_FIXED_LIFE)] | None
"""House: a maximum life that the GM has set. Nothing else that is derived follows from it."""


def fixed_life_field(derived: int) -> NumberField:
    return NumberField(
        id="fixed_life",
        label=say("fixed-life"),
        hint=say("fixed-life-hint", life=derived),
        minimum=1,
        maximum=MAX_FIXED_LIFE,
        default=None,
        house=True,
        gm_only=True,
    )

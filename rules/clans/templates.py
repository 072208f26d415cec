"""Ready-made NPCs. The book has none, so all their figures are house values."""

from rules.clans.aptitudes import Aptitude
from rules.clans.character import Sheet, Training
from rules.clans.words import word
from rules.core.game import Template
from rules.core.weapons import BARE_HANDS


def _npc(
    scores: tuple[int, int, int, int],
    ranks: dict[Aptitude, int],
    *,
    weapon: str = BARE_HANDS,
    protection: int = 0,
    undead: bool = False,
) -> Sheet:
    physique, mental, perception, presence = scores
    return Sheet(
        physique=physique,
        mental=mental,
        perception=perception,
        presence=presence,
        aptitudes=tuple(Training(aptitude, rank) for aptitude, rank in ranks.items()),
        weapon=weapon,
        protection=protection,
        druid=Aptitude.MAGIC in ranks,
        knockout_immune=undead,
        free_build=True,
    )


ZOMBIE = _npc((6, 1, 4, 1), {Aptitude.BRAWL: 3}, undead=True)
ZOMBIE_RUNNER = _npc(
    (7, 1, 9, 1), {Aptitude.BRAWL: 4, Aptitude.RUNNING: 5, Aptitude.TRACKING: 3}, undead=True
)
ZOMBIE_HULK = _npc((12, 1, 3, 4), {Aptitude.BRAWL: 3}, protection=1, undead=True)
SOLDIER = _npc(
    (8, 6, 7, 5),
    {Aptitude.SHOULDER_FIREARMS: 3, Aptitude.BRAWL: 2, Aptitude.BLADES: 2, Aptitude.FIRST_AID: 1},
    weapon="rifle",
    protection=2,
)
OFFICER = _npc(
    (7, 9, 8, 9),
    {Aptitude.LIGHT_FIREARMS: 5, Aptitude.DODGE: 3, Aptitude.INTIMIDATION: 4, Aptitude.LAW: 3},
    weapon="pistol",
    protection=2,
)
WARRIOR = _npc(
    (9, 6, 7, 7),
    {Aptitude.BLADES: 4, Aptitude.BRAWL: 3, Aptitude.SURVIVAL: 3},
    weapon="sword",
    protection=1,
)
HUNTER = _npc(
    (7, 6, 10, 5),
    {Aptitude.MISSILE_WEAPONS: 5, Aptitude.DODGE: 2, Aptitude.TRACKING: 4, Aptitude.STEALTH: 4},
    weapon="bow",
)
DRUID = _npc(
    (5, 11, 8, 9),
    {Aptitude.DRUIDISM: 6, Aptitude.MAGIC: 4, Aptitude.RUNES: 4, Aptitude.POTIONS: 4},
    weapon="knife",
)

TEMPLATES = tuple(
    Template(name, word("template", name), sheet, f"demo/{face}.webp")
    for name, sheet, face in (
        ("zombie", ZOMBIE, "zombie-1"),
        ("zombie_runner", ZOMBIE_RUNNER, "runner"),
        ("zombie_hulk", ZOMBIE_HULK, "hulk"),
        ("soldier", SOLDIER, "soldier"),
        ("officer", OFFICER, "officer"),
        ("warrior", WARRIOR, "duncan"),
        ("hunter", HUNTER, "ailsa"),
        ("druid", DRUID, "fergus"),
    )
)

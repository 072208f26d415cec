"""Ready-made NPCs. The book has none, so all of these are house values."""

from msgspec.structs import replace

from rules.core.game import Template
from rules.soleil_nocturne.character import Characteristic, Method, Sheet, Skill
from rules.soleil_nocturne.words import word

INT, KNO, STR, RES, DEX, CHA, COU = Characteristic


def sheet_of(scores: tuple[int, ...], weapon: str, trade: Skill, *others: Skill) -> Sheet:
    """`scores` are in the book's order, and `trade` is the professional skill."""
    sheet = Sheet(weapon=weapon, skills=(replace(trade, professional=True), *others))
    return replace(sheet, **{name.value: n for name, n in zip(Characteristic, scores, strict=True)})


SOLDIER = sheet_of((3, 3, 5, 5, 4, 3, 5), "rifle", Skill("Fusil", 1, DEX), Skill("Bagarre", 1, STR))
SERGEANT = sheet_of(
    (4, 3, 5, 6, 4, 3, 6),
    "submachine_gun",
    Skill("Armes à feu", 2, DEX),
    Skill("Commandement", 2, CHA),
    Skill("Corps à corps", 2, STR),
    Skill("Esquive", 1, DEX),
)
OFFICER = sheet_of(
    (5, 5, 3, 4, 4, 5, 5),
    "handgun",
    Skill("Commandement", 3, CHA),
    Skill("Pistolet", 2, DEX),
    Skill("Langues", 1, KNO),
)
GESTAPO_AGENT = sheet_of(
    (6, 4, 3, 4, 5, 4, 5),
    "handgun",
    Skill("Interrogatoire", 4, INT),
    Skill("Filature", 3, INT),
    Skill("Pistolet", 2, DEX),
    Skill("Esquive", 1, DEX),
    Skill("Langues", 1, KNO),
)
MILITIAMAN = sheet_of(
    (3, 3, 5, 4, 4, 3, 4), "handgun", Skill("Intimidation", 2, STR), Skill("Bagarre", 2, STR)
)
GENDARME = sheet_of(
    (4, 4, 4, 5, 4, 4, 4), "handgun", Skill("Enquête", 2, INT), Skill("Pistolet", 1, DEX)
)
MAQUISARD = sheet_of(
    (4, 3, 4, 5, 5, 3, 6),
    "submachine_gun",
    Skill("Discrétion", 2, DEX),
    Skill("Armes à feu", 1, DEX),
    Skill("Explosifs", 1, DEX),
    Skill("Esquive", 1, DEX),
)
CIVILIAN = sheet_of((4, 4, 3, 4, 3, 4, 3), "bare_hands", Skill("Métier", 2, KNO))

TEMPLATES = tuple(
    Template(
        name,
        word("template", name),
        replace(sheet, creation_method=Method.FREE),
        face and f"{face}.webp",
    )
    for name, sheet, face in (
        ("soldier", SOLDIER, "demo/soldier"),
        ("sergeant", SERGEANT, "demo/sergeant"),
        ("officer", OFFICER, "demo/officer"),
        ("gestapo_agent", GESTAPO_AGENT, "demo/agent"),
        ("militiaman", MILITIAMAN, "demo/militiaman"),
        ("gendarme", GENDARME, "portraits/gendarme"),
        ("maquisard", MAQUISARD, "demo/lucien"),
        ("civilian", CIVILIAN, None),
    )
)

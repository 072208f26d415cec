"""The demo table: four clansfolk hold a stone circle while the dead come over the ford."""

from msgspec.structs import replace

from rules.clans import templates
from rules.clans.aptitudes import Aptitude
from rules.clans.character import Reinforcement, Sheet, Talent, Training
from rules.clans.words import word
from rules.core.demo import Demo, DemoCharacter, DemoDocument

_GAELIC = "Gaélique écossais"
_NATIVE = Sheet(clan="MacAlasdair", native_language=_GAELIC)

_MOIRA = replace(
    _NATIVE,
    physique=10,
    mental=6,
    perception=7,
    presence=9,
    aptitudes=(
        Training(Aptitude.BLADES, 6, Reinforcement.ONCE),
        Training(Aptitude.BRAWL, 4),
        Training(Aptitude.THROWN_WEAPONS, 4),
        Training(Aptitude.ORATORY, 6, Reinforcement.ONCE),
        Training(Aptitude.INTIMIDATION, 5),
        Training(Aptitude.RIDING, 5),
        Training(Aptitude.STEWARDSHIP, 5),
        Training(Aptitude.LANGUAGE, 5, speciality="Anglais"),
    ),
    talent=Talent.UNERRING_FIGHTER,
    weapon="sword",
    protection=2,
    cash=380,
    income=380,
    description="Héritière du clan. Elle porte l’épée de sa mère et ne recule jamais la première.",
    possessions="Épée à garde en panier, veste de cuir cloutée, broche du clan, une grenade.",
)
_DUNCAN = replace(
    _NATIVE,
    physique=12,
    mental=6,
    perception=7,
    presence=7,
    aptitudes=(
        Training(Aptitude.BRAWL, 6, Reinforcement.ONCE),
        Training(Aptitude.BLADES, 4),
        Training(Aptitude.HEAVY_WEAPONS, 3),
        Training(Aptitude.CRAFT, 7, Reinforcement.ONCE, "Armurerie"),
        Training(Aptitude.MECHANICS, 6),
        Training(Aptitude.INTIMIDATION, 6),
        Training(Aptitude.SINGING, 4),
        Training(Aptitude.GAMBLING, 4),
    ),
    talent=Talent.BIG_BRUTE,
    protection=1,
    cash=220,
    income=220,
    description="Forgeron du village. Il chante juste et frappe fort.",
    possessions="Tablier de cuir, outils de forge, flasque de whisky.",
)
_AILSA = replace(
    _NATIVE,
    physique=8,
    mental=7,
    perception=12,
    presence=5,
    aptitudes=(
        Training(Aptitude.MISSILE_WEAPONS, 6, Reinforcement.ONCE),
        Training(Aptitude.SHOULDER_FIREARMS, 4),
        Training(Aptitude.DODGE, 6),
        Training(Aptitude.TRACKING, 5, Reinforcement.ONCE),
        Training(Aptitude.STEALTH, 6),
        Training(Aptitude.SURVIVAL, 5),
        Training(Aptitude.CLIMBING, 4),
        Training(Aptitude.FIRST_AID, 4),
    ),
    talent=Talent.REPEL_INFECTION,
    weapon="bow",
    cash=160,
    income=160,
    description="Éclaireuse. Mordue il y a deux hivers, elle est toujours là.",
    possessions="Arc d’if, carquois, corde, collets, bandages.",
)
_FERGUS = replace(
    _NATIVE,
    physique=6,
    mental=12,
    perception=7,
    presence=7,
    aptitudes=(
        Training(Aptitude.DRUIDISM, 6, Reinforcement.ONCE),
        Training(Aptitude.POTIONS, 5, Reinforcement.ONCE),
        Training(Aptitude.MAGIC, 5),
        Training(Aptitude.RUNES, 4),
        Training(Aptitude.SURGERY, 4),
        Training(Aptitude.FIRST_AID, 6),
        Training(Aptitude.BLADES, 4),
        Training(Aptitude.STORYTELLING, 6),
    ),
    talent=Talent.BARAKA,
    druid=True,
    weapon="knife",
    cash=300,
    income=300,
    potions_d4=1,
    potions_d8=2,
    description="Druide et gardien des pierres levées. Il connaît chaque mort par son prénom.",
    possessions="Serpe, bâton de sorbier, sacoche de simples, runes d’os.",
)


def _placed(
    name: str, sheet: Sheet, portrait: str, x: float, y: float, *, hidden: bool = False
) -> DemoCharacter[Sheet]:
    return DemoCharacter(
        name=name,
        sheet=sheet,
        player=not sheet.free_build,
        x=x,
        y=y,
        hidden=hidden,
        portrait=f"demo/{portrait}.webp",
    )


_DOCUMENTS = (
    DemoDocument(
        title="Lettre du chef de clan",
        text="Les morts ont quitté leurs tombes, et des habits rouges marchent derrière eux.\n\n"
        "Trouvez qui les mène, et revenez avant la nouvelle lune.",
        shown=True,
    ),
    DemoDocument(
        title="Ordres du major Harrow",
        text="Tenez la lande jusqu’au matin. Les morts ne toucheront pas ceux qui portent "
        "le sceau de plomb.\n\nBrûlez ce pli.",
    ),
)

DEMO = Demo(
    name=word("demo"),
    map="demo/map.webp",
    columns=24,
    documents=_DOCUMENTS,
    fog=((18, 12, 24, 16),),
    characters=(
        _placed("Moira", _MOIRA, "moira", 9.5, 7.5),
        _placed("Duncan", _DUNCAN, "duncan", 9.5, 9.5),
        _placed("Ailsa", _AILSA, "ailsa", 7.5, 5.5),
        _placed("Fergus", _FERGUS, "fergus", 5.5, 7.5),
        _placed("Zombie 1", templates.ZOMBIE, "zombie-1", 12.5, 8.5),
        _placed("Zombie 2", templates.ZOMBIE, "zombie-2", 14.5, 9.5),
        _placed("Colosse", templates.ZOMBIE_HULK, "hulk", 16.5, 8.5),
        _placed("Sergent Pike", templates.SOLDIER, "soldier", 18.5, 5.5),
        _placed("Major Harrow", templates.OFFICER, "officer", 20.5, 3.5),
        _placed("Rôdeur", templates.ZOMBIE_RUNNER, "runner", 7.5, 13.5, hidden=True),
    ),
)

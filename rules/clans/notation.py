"""How the game's sheets are typed on forums and in spreadsheets."""

from rules.clans.aptitudes import CHARACTERISTIC_OF, TAKES_SPECIALITY, Aptitude, Characteristic
from rules.clans.character import BONUS, Reinforcement, Sheet
from rules.clans.weapons import WEAPON_NAMES
from rules.core.notation import Listing, Mark, Notation

_APTITUDES = {
    Aptitude.OCCULTISM: "ésotérisme, occultisme, occultism",
    Aptitude.LITERACY: "lire écrire, lecture et écriture, literacy",
    Aptitude.LAW: "droit",
    Aptitude.MYTHS: "mythes, légendes, myths",
    Aptitude.POTIONS: "potions, potions et médicaments",
    Aptitude.GREAT_PENITENCE: "grande pénitence, great penitence",
    Aptitude.BRAWL: "mains nues, brawling",
    Aptitude.BLADES: "armes de mêlée, mêlée",
    Aptitude.THROWN_WEAPONS: "lancer, throwing",
    Aptitude.MISSILE_WEAPONS: "tir à l’arc, archerie, archery",
    Aptitude.LIGHT_FIREARMS: "armes légères, armes de poing, handguns",
    Aptitude.SHOULDER_FIREARMS: "armes d’épaule, rifles",
    Aptitude.RIDING: "équitation",
    Aptitude.RUNNING: "course",
    Aptitude.LOCKPICKING: "serrurerie",
    Aptitude.STEALTH: "camouflage",
    Aptitude.CLIMBING: "escalade, grimper",
    Aptitude.SWIMMING: "natation, nage",
    Aptitude.FIRST_AID: "premiers secours, secourisme, 1er soin, 1ers soins",
    Aptitude.ANIMAL_CARE: "soins aux animaux, dressage",
    Aptitude.CUSTOMS: "coutumes",
}
_SCORES = {aptitude.value: CHARACTERISTIC_OF[aptitude.family].value for aptitude in Aptitude}

NOTATION = Notation(
    specimen=Sheet(free_build=True, fixed_life=1),
    scores=tuple(characteristic.value for characteristic in Characteristic),
    listing=Listing(
        field="aptitudes",
        name="aptitude",
        level="rank",
        detail="speciality",
        detailed=frozenset(aptitude.value for aptitude in TAKES_SPECIALITY),
        headings="compétences, connaissance, combat, habileté, habilité, social, sociales, "
        "capacités, skills, knowledge, abilities",
        marks=(
            Mark(
                "traits renforcés, traits, renforts, aptitudes renforcées, aptitudes privilégiées, "
                "reinforced traits, reinforced",
                "reinforcement",
                Reinforcement.ONCE.value,
            ),
        ),
        # The book sets no bounds: these are as far as its points go in play.
        levels=range(13),
        score=lambda row: _SCORES[row["aptitude"]],
        bonuses={bonus: ("reinforcement", each.value) for each, bonus in BONUS.items() if bonus},
        budget="aptitude_points",
        totals_shown=True,
    ),
    notes="notes",
    inventories=("possessions",),
    budget="characteristic_points",
    terms={"defence": "protection"},
    ranges={each.value: range(1, 21) for each in Characteristic},
    figures=("max_life", "impact", "defence", "initiative", "will", "level"),
    labels={
        "presence": "prs",
        "life": "points de vie, pv, pdv, life points, hit points, hp",
        "max_life": "pv max",
        "defence": "déf, defense",
        "initiative": "init",
        "will": "vol, willpower",
        "level": "niv, lvl",
        "game_points": "expérience, xp, points d’expérience",
        "weapon": "arme, arme principale, armement, weapon",
        "protection": "prot, armure, armour, armor",
        "cash": "argent, cash de départ, argent de départ, livres, bourse, cash, money",
        "income": "revenu, income",
        "clan": "clan, groupe, group",
        "native_language": "langue maternelle, mother tongue",
        "description": "description physique, description morale, physique, mental, apparence, "
        "caractère, personnalité, appearance, personality",
        "possessions": "équipement, inventaire, matériel, equipment, inventory, gear, belongings, "
        "objets, affaires, sac, sac à dos, besace, effets personnels, items",
        "notes": "notes diverses, divers, remarques, commentaires, miscellaneous, "
        "comments, remarks",
    },
    values={
        "aptitude": {aptitude.value: names for aptitude, names in _APTITUDES.items()},
        "reinforcement": {
            Reinforcement.ONCE.value: "renforcé, renforcée, trait renforcé, reinforced, *"
        },
        "weapon": WEAPON_NAMES,
    },
    overflow={"talent": "second_talent"},
)

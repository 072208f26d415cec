"""How the game's sheets are typed on forums and in spreadsheets."""

from rules.core.notation import Listing, Mark, Notation
from rules.soleil_nocturne.character import Characteristic, Method, Sheet, Skill
from rules.soleil_nocturne.creation import LEVELS, SCORES
from rules.soleil_nocturne.skills import USUAL_SKILLS
from rules.soleil_nocturne.weapons import WEAPON_NAMES

_TRADE = "pro, prof, profession, professionnel, professionnelle, compétence professionnelle"

NOTATION = Notation(
    specimen=Sheet(creation_method=Method.DICE, fixed_life=1),
    scores=tuple(characteristic.value for characteristic in Characteristic),
    listing=Listing(
        field="skills",
        name="name",
        level="level",
        headings="comp, compét, aptitudes, talents, capacités, savoir-faire, spécialités, "
        "abilities",
        level_names=(
            "compétence, compétent, compétente, competence",
            "expérience, expérimenté, expérimentée, experienced",
            "maîtrise, maître, mastery, master",
            "expertise, expert, experte",
            "génie, genius",
        ),
        marks=(
            Mark(
                "compétence professionnelle, compétence pro, compétence de métier, "
                "professional skill, trade skill",
                "professional",
                True,
            ),
        ),
        usual={names: {"characteristic": used.value} for used, names in USUAL_SKILLS.items()},
        homonyms="vol, endurance, constitution, agilité, dextérité, connaissances, éducation, "
        "grenades, chance, agility, luck",
        expected=("characteristic",),
        levels=LEVELS,
        score=lambda row: row.get("characteristic", Skill().characteristic),
        budget="skill_points",
    ),
    notes="notes",
    inventories=("possessions_carried", "possessions_elsewhere"),
    budget="characteristic_points",
    ranges={each.value: SCORES for each in Characteristic},
    figures=("initiative",),
    labels={
        "knowledge": "connaissances, éducation",
        "strength": "frc",
        "resistance": "endurance, constitution, rst",
        "dexterity": "habilité, dextérité, agilité, agility, hbl",
        "charisma": "chr",
        "courage": "crg, bravery",
        "life": "points de vie, pv, pdv, life points, hit points, hp",
        "fatigue": "points de fatigue, pf, fatigue points",
        "will": "points de volonté, vol, willpower, will points",
        "composure": "points de maîtrise de soi, mds, self-control",
        "initiative": "init",
        "weapon": "arme en main, arme principale, armement",
        "protection": "prot, armure, armour, armor",
        "birth_date": "naissance, né le, née le, né(e) le, born, birth date, birthdate, dob",
        "sex": "genre, gender",
        "profession": "métier, occupation, job, trade",
        "religion": "confession",
        "address": "domicile, résidence, home",
        "physical_description": "physique, apparence, signalement, description, appearance",
        "moral_description": "morale, moral, mental, caractère, personnalité, personality, "
        "description mentale, description psychologique",
        "possessions_carried": "possessions, possessions sur soi, équipement, inventaire, "
        "matériel, biens portés, sur lui, sur elle, sur moi, equipment, inventory, gear, "
        "belongings, objets, affaires, sac, sac à dos, paquetage, effets personnels, items",
        "possessions_elsewhere": "possessions ailleurs, autres possessions, biens, chez soi, "
        "chez lui, chez elle, chez moi, pas sur soi, pas sur lui, pas sur elle, pas sur moi, "
        "à la maison, propriétés, property, at home, not carried",
        "notes": "notes diverses, divers, remarques, commentaires, miscellaneous, "
        "comments, remarks",
    },
    values={
        "professional": {"yes": f"{_TRADE}, professional, *"},
        "weapon": WEAPON_NAMES,
    },
)

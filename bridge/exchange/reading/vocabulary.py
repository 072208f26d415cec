"""The words that any game's sheets use, and how typed words are compared."""

import re
from functools import lru_cache

from bridge.exchange.reading.found import Meaning, Role
from bridge.exchange.writing.markups import JOINER
from bridge.protocol.base import Kind
from rules.core.names import plain
from rules.core.notation import Names

LABEL_WORDS = 6
LABELS = {
    Meaning(Role.NAME, "name"): """nom, name, personnage, perso, character, nom du personnage,
        nom du perso, character name, nom complet, full name, nom prénom, prénom nom, pj, pnj, pc,
        identité, npc, nom du pj, nom du pnj, nom de famille, surname, last name, family name""",
    Meaning(Role.NAME, "first"): "prénom, prénom(s), first name, given name, forename",
    Meaning(Role.KIND): "type, rôle, kind, pj/pnj, pc/npc, pj ou pnj, type de personnage",
    Meaning(Role.STORY): """histoire, historique, background, bg, biographie, bio, passé, famille,
        relations, amis, particularités, history, story, backstory, biography, family, friends""",
    Meaning(Role.HEADING): """caracs, stats, statistiques, attributs, attributes, scores, jauges,
        état civil, indicateurs, gauges, caract, profil""",
}
KINDS = {
    "pj, pjs, pc, pcs, joueur, player, personnage joueur, player character": Kind.PC,
    "pnj, npc, personnage non joueur, non-player character": Kind.NPC,
    "modèle, template": Kind.TEMPLATE,
}
SKILL_GROUPS = """combat, physique, mental, mentales, social, sociales, intellectuelles, techniques,
    manuelles, générales, connaissances, autres, principales, secondaires, physical, general"""
SECRET = "secret, secrète, caché, cachée, confidentiel, confidentielle, hidden, confidential"
SECRET_WORDS = """notes, infos, informations, remarques, commentaires, partie, section, réservé,
    réservée, pour, le, du, au, aux, de, seul, seulement, uniquement, joueurs, objectif, histoire,
    passé, identité, background, for, the, s, only, eyes, personnage, top, son, ses, mon, lourd,
    terrible, grand, mission, but, famille"""
"""With `SECRET`, all that a heading of the GM's is made of."""
SHEET = "fiche, fiches, feuille, sheet"
SHEET_WORDS = """de, du, d, des, pour, ma, mon, voici, nouvelle, nouveau, création, personnage,
    personnages, perso, présentation, pj, pnj, jdr, of, for, my, new, character, pc, npc, rpg"""
"""With `SHEET` and the game's name, all that a title which names nobody is made of."""
PARTICULARS = """âge, age, taille, poids, enfants, frères, sœurs, joueur, joueuse, pseudo, surnom,
    alias, n, no, id, numéro, total, somme, points, niveau, xp, expérience, argent, francs,
    munitions, chargeurs, grenades, chance, groupe, page, version, height, weight, children, player,
    nickname, number, sum, level, money, ammo, luck, group, bonus, malus, reste, points restants,
    yeux, cheveux, corpulence, signes particuliers, eyes, hair"""
"""Labels whose figure is not a skill's level."""
TOTALS = "total, totaux, somme, moyenne, sum, average, mean"
CHARACTERISTIC = "caractéristique, carac, caract, car, attribut, carac liée, stat, characteristic"
FIGURE_COLUMNS = {
    "level": "niveau, niv, rang, level, lvl, rank, points, pts, pts investis, points investis, "
    "points dépensés, investis, degré, points spent",
    "value": "valeur, val, score, note, value, rating, quantité, qté, nombre, nb, quantity, qty",
    "total": "total, final, finale, valeur finale, score final, score total, valeur totale, na, "
    "seuil, %, jet, chance, chances",
    "current": "actuel, actuelle, actuels, valeur actuelle, courant, current",
    "maximum": "max, maximum",
    "base": "base, initial, initiale, départ, création, valeur de base",
    "bonus": "bonus, malus, mod, modif, modificateur, modifier, bonus/malus",
}
FLAGS = dict.fromkeys(("oui", "o", "yes", "y", "x", "vrai", "true", "1", "✓", "✔"), True)
FLAGS |= dict.fromkeys(("non", "n", "no", "faux", "false", "0"), False)

TITLE = re.compile(
    r"(?i)(?:fiche|feuille)(?: (?:de|du) perso(?:nnage)?)?(?: de | d['’]| ?[:–—-] ?)(.+)"
    r"|(?:character )?sheet(?: of | for | ?[:–—-] ?)(.+)"
)
GREETING = re.compile(
    r"(?i)(?:bonjour|bonsoir|salut|coucou|hello|hi|hey|voici|voil[aà]|here is|here['’]s)(?:[ ,!]|$)"
)
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_FOR_THE_GM = re.compile(
    r"\b(?:mj|m j|gm|dm|mdj|(?:maitre\w*|meneu\w+) d. jeu|(?:du|au|le) meneur$|game ?master"
    r"|(?<=note )prive+|private(?= note)|^(?:a )?ne pas (?:lire|montrer|dire|reveler|divulguer)"
    r"|(?:pas|jamais|insu|interdite?|inconnue?|not)(?: \w+){0,4} (?:joueu(?:r|se)|pj|player)"
    r"|(?:joueu\w+|pj|player) (?:l |doe )?(?:ignore\w*|ne(?: \w+){1,3} (?:pas|jamais)|not know))\b"
)
_CLAUSE = re.compile(r"([^()\[\].;,!?:–—\n]{2,200})([:)\]]?)")
KINDS_HEADING = re.compile(
    r"(?i)(?:(?:[\w, ]{1,30} )?(?:les|des|mes|nos|the|my) )?(pn?js?|n?pcs?|joueurs|players|modèles?"
    r"|templates?|personnages? (?:non.)?joueurs?|(?:non.)?player characters?|ennemis|adversaires"
    r"|monstres|enemies)(?: [\w'’ ]{1,40})?[ :!]*"
)


def key(text: str, length: int = 200) -> str:
    """The start of a text, without its case, accents, punctuation and plurals."""
    return _key(text[:length])


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    words = plain(text).split()
    kept = (w.removesuffix("s") if len(w) > 3 else w for w in words if w not in ("et", "and"))
    return " ".join(kept) or text.strip()


def masked(text: str) -> str:
    """With what its brackets hold blanked out, so that it is never cut there."""
    return BRACKETS.sub(lambda group: f"({'_' * len(group[1])})", text)


@lru_cache(maxsize=256)
def keys(names: Names) -> frozenset[str]:
    return frozenset(map(key, names.split(","))) - {""}


def is_one_of(text: str, names: Names) -> bool:
    return key(text) in keys(names)


def kind_named(text: str, *, heading: bool = False) -> Kind | None:
    """A `heading` may have more words: "Les PNJ", "PNJ allemands"."""
    text = found[1] if heading and (found := KINDS_HEADING.fullmatch(text)) else text
    return next((kind for names, kind in KINDS.items() if is_one_of(text, names)), None)


def column_named(text: str) -> str | None:
    return next((id_ for id_, names in FIGURE_COLUMNS.items() if is_one_of(text, names)), None)


def names_gm(text: str) -> bool:
    """Whether a text speaks of the GM, or of what players must not know."""
    return _FOR_THE_GM.search(key(text, 2000)) is not None


def names_secret(text: str, *, wholly: bool = False) -> bool:
    """Whether a text speaks of the GM or of a secret; `wholly`, whether of nothing else."""
    words = set(_FOR_THE_GM.sub("secret", key(text, 2000)).split())
    return bool(words & keys(SECRET)) and (not wholly or words <= keys(SECRET) | keys(SECRET_WORDS))


def secret_apart(text: str, *, tags: bool) -> tuple[str, str]:
    """A text, and the GM's part of it: from `MJ :` on, or with `tags` from a line marked `(caché)`.

    What the bridge exported ends in a mark, and was on the player's sheet.
    """
    for clause in _CLAUSE.finditer(text, text.rfind(JOINER) + 1):
        words, end = clause.groups()
        if names_gm(words) or ((end == ":" or (end and tags)) and names_secret(words, wholly=True)):
            start = clause.start() if end == ":" else text.rfind("\n", 0, clause.start()) + 1
            return text[:start].rstrip(" ([,;–—-\n"), text[start:].strip()
    return text, ""

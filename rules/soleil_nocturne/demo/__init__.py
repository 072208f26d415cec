"""A village square in the spring of 1943: four resisters, and a checkpoint on the bridge."""

from msgspec.structs import replace

from rules.core.demo import Demo, DemoCharacter, DemoDocument
from rules.soleil_nocturne import templates
from rules.soleil_nocturne.character import Sheet, Skill
from rules.soleil_nocturne.templates import CHA, DEX, INT, KNO, RES, STR, sheet_of
from rules.soleil_nocturne.words import word

_MADELEINE = replace(
    sheet_of(
        (6, 5, 2, 4, 5, 4, 5),
        "handgun",
        Skill("Enseignement", 2, KNO),
        Skill("Faux papiers", 3, DEX),
        Skill("Langues", 2, KNO),
        Skill("Pistolet", 2, DEX),
        Skill("Esquive", 2, DEX),
        Skill("Radio", 1, INT),
    ),
    birth_date="4 mars 1914",
    sex="Femme",
    nationality="Française",
    profession="Institutrice",
    religion="Sans",
    address="École communale, Saint-Aubin",
    physical_description="Menue, le béret de travers, de l’encre au bout des doigts.",
    moral_description="Elle a vu partir deux de ses élèves, et n’attend plus la permission d’agir.",
    possessions_carried="Pistolet Ruby, tampon de la mairie, cartes d’alimentation vierges.",
    possessions_elsewhere="Une bicyclette. Un poste émetteur, sous l’estrade.",
)
_LUCIEN = replace(
    sheet_of(
        (4, 3, 6, 6, 4, 2, 6),
        "submachine_gun",
        Skill("Mécanique", 2, INT),
        Skill("Explosifs", 2, DEX),
        Skill("Armes à feu", 2, DEX),
        Skill("Bagarre", 2, STR),
    ),
    birth_date="19 novembre 1901",
    sex="Homme",
    nationality="Française",
    profession="Cheminot",
    religion="Sans",
    address="3, rue du Dépôt, Saint-Aubin",
    physical_description="Large d’épaules, moustache drue, casquette vissée sur le crâne.",
    moral_description="Syndicaliste de toujours. Il parle peu et tient parole.",
    possessions_carried="Sten, deux grenades, clé à tire-fond, laissez-passer de nuit.",
    possessions_elsewhere="Un jardin ouvrier, et ce qui est enterré sous les poireaux.",
)
_SIMONE = replace(
    sheet_of(
        (4, 3, 4, 5, 7, 3, 5),
        "rifle",
        Skill("Chasse", 3, DEX),
        Skill("Discrétion", 2, DEX),
        Skill("Esquive", 2, DEX),
        Skill("Survie", 1, RES),
    ),
    birth_date="27 juillet 1922",
    sex="Femme",
    nationality="Française",
    profession="Fermière",
    religion="Catholique",
    address="Ferme des Aulnes",
    physical_description="Une natte rousse, des taches de son, un pas qui ne fait aucun bruit.",
    moral_description="Son frère est prisonnier en Poméranie. Elle compte les jours.",
    possessions_carried="Le fusil de son père, un couteau, des collets.",
    possessions_elsewhere="Douze hectares, et une grange où l’on ne pose pas de questions.",
)
_ETIENNE = replace(
    sheet_of(
        (6, 6, 3, 4, 4, 4, 4),
        "handgun",
        Skill("Médecine", 4, KNO),
        Skill("Persuasion", 3, CHA),
        Skill("Conduite", 2, DEX),
        Skill("Langues", 1, KNO),
        Skill("Pistolet", 1, DEX),
        Skill("Esquive", 1, DEX),
    ),
    birth_date="8 janvier 1889",
    sex="Homme",
    nationality="Française",
    profession="Médecin de campagne",
    religion="Protestante",
    address="Place de l’Église, Saint-Aubin",
    physical_description="Barbe grise, lunettes rondes, un nœud papillon par tous les temps.",
    moral_description="Ancien de Verdun. Il soigne tout le monde et ne dénonce personne.",
    possessions_carried="Trousse de médecin, revolver de 1892, permis de circuler.",
    possessions_elsewhere="Son cabinet, et une Traction à gazogène.",
)


def _at(name: str, portrait: str, sheet: Sheet, x: float, y: float) -> DemoCharacter[Sheet]:
    return DemoCharacter(
        name=name, sheet=sheet, player=False, x=x, y=y, portrait=f"demo/{portrait}.webp"
    )


_PLAYERS = (
    _at("Madeleine Aubry", "madeleine", _MADELEINE, 7.5, 7.5),
    _at("Lucien Marchal", "lucien", _LUCIEN, 8.5, 10.5),
    _at("Simone Vasseur", "simone", _SIMONE, 5.5, 10.5),
    _at("Étienne Delorme", "etienne", _ETIENNE, 4.5, 7.5),
)
_OCCUPIERS = (
    _at("Leutnant Brandt", "officer", templates.OFFICER, 13.5, 5.5),
    _at("Feldwebel Krüger", "sergeant", templates.SERGEANT, 15.5, 7.5),
    _at("Soldat Weiss", "soldier", templates.SOLDIER, 15.5, 9.5),
    _at("Soldat Hartmann", "sentry", templates.SOLDIER, 18.5, 8.5),
    _at("Milicien Roussel", "militiaman", templates.MILITIAMAN, 12.5, 10.5),
    replace(_at("Herr Vogel", "agent", templates.GESTAPO_AGENT, 9.5, 2.5), hidden=True),
)

_DOCUMENTS = (
    DemoDocument(
        title="Message de Londres",
        text="« Le meunier dort, son moulin va trop vite. Je répète : le meunier dort. »\n\n"
        "Un convoi passera le pont à l’aube. Il ne doit pas atteindre l’autre rive.",
        shown=True,
    ),
    DemoDocument(
        title="Billet trouvé sur le lieutenant",
        text="Ils viendront par la place, à quatre. Laissez-les approcher du pont.\n"
        "Je veux le professeur vivant.\n\nV.",
    ),
)

DEMO = Demo(
    name=word("demo"),
    map="demo/map.webp",
    columns=24,
    documents=_DOCUMENTS,
    fog=((21, 1, 24, 5),),
    characters=(*(replace(character, player=True) for character in _PLAYERS), *_OCCUPIERS),
)

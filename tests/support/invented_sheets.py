"""Invented characters of both games, and the many ways in which people write them down."""

from dataclasses import dataclass, field

from bridge.games import GAMES
from bridge.resources.translation import translate

NAMES = ["Irène Vidal", "Gaspard", "Una Bain", "Jean-Loup d’Orcet", "Noé Lefort", "La Fouine"]
LOOKS = [
    "Grande et rousse.",
    "Une grande force, 3 cicatrices.",
    "petit, sec, toujours pressé",
    "Parle peu, mais n’oublie rien.",
]
ITEMS = ["une corde", "Lampe", "2 bougies", "Couteau (caché)", "un carnet secret", "Potions : 2"]
CHAT = ["Bonjour à tous !", "Voici ma fiche, dites-moi si ça va.", "Merci, à jeudi", "Bon jeu :)"]
SECRET_HEADINGS = [
    "Notes du MJ",
    "Secret",
    "Notes du MJ (à ne pas montrer au joueur)",
    "Ce que les joueurs ne doivent surtout pas apprendre avant la fin",
    "Réservé au maître du jeu",
]
# By its typed name: a skill's stored name, and the score that it is added to.
SKILLS = {
    "soleil_nocturne": {
        name: (name, score)
        for score, names in {
            "strength": ["Boxe", "Corps à corps"],
            "knowledge": ["Chimie", "Histoire", "Radio", "Premiers soins"],
            "dexterity": ["Armes à feu", "Discrétion", "Vol à la tire"],
        }.items()
        for name in names
    },
    "clans": {
        "Esquive": ("dodge", "physique"),
        "Bagarre": ("brawl", "physique"),
        "Histoire": ("history", "mental"),
        "Mythes et légendes": ("myths", "mental"),
        "Herboristerie": ("herbalism", "mental"),
        "Chasse": ("hunting", "perception"),
        "Pistage": ("tracking", "perception"),
    },
}
FIELDS = {
    "soleil_nocturne": ("profession", "physical_description", "possessions_carried"),
    "clans": ("clan", "description", "possessions"),
}
ORIGINS = {
    "soleil_nocturne": ("Profession", ["Cheminot", "agent secret", "Infirmière", "curé"]),
    "clans": ("Clan", ["Gunn", "MacRae", "Ross", "MacLeod de Harris"]),
}


@dataclass
class Invented:
    game: str
    name: str
    kind: str | None
    scores: dict[str, int]
    skills: dict[str, int]
    reinforced: list[str]
    origin: str
    looks: str
    items: list[str]
    secret: str

    def values(self):
        """What the reader should find, by the names that the test compares."""
        texts = (self.origin, self.looks, "\n".join(self.items))
        return {
            "@name": self.name,
            "@kind": self.kind,
            **self.scores,
            **dict(zip(FIELDS[self.game], texts, strict=True)),
            **{
                ("skill", SKILLS[self.game][name][0]): (level, name in self.reinforced)
                for name, level in self.skills.items()
            },
        }

    def labelled_scores(self):
        game = GAMES[self.game]
        form = game.sheet_form(game.notation.specimen, game.settings_type())
        labels = {f.id: f.label for section in form.sections for f in section.fields}
        return {translate(labels[id_], "fr", self.game): n for id_, n in self.scores.items()}


def shared_out(dice, points, count, low, high):
    shares = [low] * count
    for _ in range(min(points, high * count) - low * count):
        shares[dice.choice([n for n, share in enumerate(shares) if share < high])] += 1
    return shares


def invent(dice, game, name):
    """Half of them spend exactly the book's points."""
    ids, clans, legal = GAMES[game].notation.scores, game == "clans", dice.random() < 0.5
    points = (32 if clans else 31) + (0 if legal else dice.randint(-3, 6))
    shares = shared_out(dice, points, len(ids), *((6, 12) if clans else (2, 9)))
    scores = dict(zip(ids, shares, strict=True))
    names = dice.sample(sorted(SKILLS[game]), 7 if legal and clans else dice.randint(2, 4))
    points = 40 if clans else 2 * scores["intelligence"]
    points = points if legal else dice.randint(len(names), 4 * len(names))
    levels = shared_out(dice, points, len(names), 1, 8 if clans else 5)
    return Invented(
        game,
        name,
        kind=dice.choice([None, None, "pc", "npc"]),
        scores=scores,
        skills=dict(zip(names, levels, strict=True)),
        reinforced=dice.sample(names, dice.randint(0, 2) if clans else 0),
        origin=dice.choice(ORIGINS[game][1]),
        looks=dice.choice(LOOKS),
        items=dice.sample(ITEMS, dice.randint(1, 3)),
        secret=f"vendu{NAMES.index(name)}",
    )


def party(dice, game):
    return [invent(dice, game, name) for name in dice.sample(NAMES, dice.randint(1, 5))]


class Heading(str):
    """A line that gives no value, and that the reader may therefore put nowhere."""


@dataclass
class Post:
    """One person's habits. `plain` ones leave nothing to doubt."""

    dice: object
    plain: bool
    pair: str = field(init=False)
    heading: str = field(init=False)

    def __post_init__(self):
        pairs = ["{} : {}", "{}: {}", "[b]{}[/b] : {}", "**{}** : {}", "**__{} :__** {}"]
        self.pair = self.pick(pairs, ["{} = {}", "{}\t{}", "{} ..... {}", "> **{}** — {}"])
        self.heading = self.pick(["{}", "{} :", "[b][u]{}[/u][/b]", "## {}", "**{}**"], ["__{}__"])

    def pick(self, plain, others=()):
        return self.dice.choice([*plain, *(() if self.plain else others)])

    def head(self, text):
        return Heading(self.heading.format(text))

    def figure(self, n):
        others = ["[s]{m}[/s]{n}", "{m} -> {n}", "{n} pts", "{m} ({n})", "{m}+1"]
        return self.pick(["{n}"] * 30, others).format(n=n, m=n - 1)

    def table(self, header, rows):
        """With its columns after the first in any order."""
        gap = self.dice.choice([" | ", "\t"])
        order = [0, *self.dice.sample(range(1, len(header)), len(header) - 1)]
        top, *lines = (gap.join(str(row[at]) for at in order) for row in (header, *rows))
        return [Heading(top), *lines]

    def scores(self, character):
        scores = character.labelled_scores()
        pairs, totals = scores.items(), [(label, n - 1, 1, n) for label, n in scores.items()]
        *most, last = (f"{n} en {label.lower()}" for label, n in pairs)
        lines = self.pick(
            [
                [self.pair.format(label, self.figure(n)) for label, n in pairs],
                [f"- {label} {self.figure(n)}" for label, n in pairs],
                [self.dice.choice([", ", " | ", " / "]).join(f"{k[:3]} {n}" for k, n in pairs)],
                self.table([*scores], [[*scores.values()]]),
            ],
            [
                [", ".join(f"{n} {label}" for label, n in pairs)],
                [f"{n} {label}" for label, n in pairs],
                [f"J’ai mis {', '.join(most)} et {last}."],
                [*map(Heading, scores), *map(str, scores.values())],
                [each for label, n in pairs for each in (Heading(label), str(n))],
                [each for label, n in pairs for each in (str(n), Heading(label))],
                self.table(("Caractéristique", "Base", "Bonus", "Total"), totals),
            ],
        )
        return self.pick([[], [self.head("Caractéristiques")]]) + lines

    def skills(self, character):
        title, clans = self.pick(["Compétences", "Aptitudes"]), character.game == "clans"
        rows = [
            (name, n, character.scores[SKILLS[character.game][name][1]], 2 * reinforced)
            for name, n in character.skills.items()
            for reinforced in [name in character.reinforced]
        ]
        listed = ", ".join(f"{name} {n}" for name, n, _, _ in rows)

        def under(form):
            return [self.head(title), *(form(*row) for row in rows)]

        def worked(n, score, bonus):
            return f"{score}+{n}{'+2' * bool(bonus)} = {score + n + bonus}"

        totals = [(name, n, score + n + bonus) for name, n, score, bonus in rows]
        of_clans = [
            under(lambda name, n, score, bonus: self.pair.format(name, worked(n, score, bonus))),
            under(lambda name, n, score, bonus: self.pair.format(name, score + n + bonus)),
            under(lambda name, n, score, bonus: f"{name} {n} (NA {score + n + bonus})"),
            under(lambda name, n, _, bonus: f"{name} : {n}{f'+2 = {n + 2}' * bool(bonus)}"),
        ]
        lines = self.pick(
            [
                [self.pair.format(title, listed)],
                [self.head(title), listed],
                under(lambda name, n, *_: self.pair.format(name, self.figure(n))),
                under(lambda name, n, *_: f"- {name} {self.figure(n)}"),
            ],
            [
                under(lambda name, n, *_: f"{n} {name}"),
                under(lambda name, n, *_: f"• {name} (niveau {n})"),
                [self.head(title), *self.table(("Nom", "Niveau", "Total"), totals)],
                [self.pair.format(name, n) for name, n, _, _ in rows],
                *(of_clans if clans else ()),
            ],
        )
        traits = self.pair.format("Traits renforcés", ", ".join(character.reinforced))
        return lines + [traits] * bool(character.reinforced)

    def prose(self, title, lines, bullet=""):
        under = [self.head(title), *(bullet + line for line in lines)]
        return under if lines[1:] else self.pick([under, [self.pair.format(title, lines[0])]])

    def secret(self, character):
        title, text = self.dice.choice(SECRET_HEADINGS), f"A été {character.secret}."
        hidden = [[f"[hide]{text}[/hide]"], [f"||{text}||"], [f"[MJ] {text}"]]
        heading = title + " :" if self.heading == "{}" else self.head(title)
        return self.pick([[heading, text], [f"{title} : {text}"]], hidden)

    def sheet(self, character):
        name, origin = (
            character.name,
            self.pair.format(ORIGINS[character.game][0], character.origin),
        )
        said = {"pc": "PJ", "npc": "PNJ"}.get(character.kind)
        labelled, kind = (
            self.pair.format("Nom", name),
            [self.pair.format("Type", said)] * bool(said),
        )
        top = self.pick(
            [
                [labelled, *kind, origin],
                [labelled, origin, *kind],
                [Heading("Fiche de personnage"), labelled, *kind, origin],
            ],
            [
                [*kind, labelled, origin],
                [origin, labelled, *kind],
                [f"[b]Fiche de {name}[/b]", labelled, *kind, origin],
                [f"Fiche de {name}", *kind, origin],
                [f"# {name}", origin, *kind],
                [f"**{name}{f' ({said})' * bool(said)}**", origin],
                [name, *kind, origin],
            ],
        )
        sections = [
            self.skills(character),
            self.prose("Description", [character.looks]),
            self.prose("Équipement", character.items, self.pick(["- ", ""])),
        ]
        self.dice.shuffle(sections)
        secret = self.secret(character)
        # Nothing says whether a field under the GM's heading is part of it.
        anywhere = not (self.plain and secret[1:])
        sections.insert(self.dice.randint(0, 3) if anywhere else 3, secret)
        sections.insert(self.pick([0] * 4, [1, 2]), self.scores(character))
        gap = self.pick([[], [""]])
        lines = [*top, *(line for section in sections for line in (*gap, *section))]
        before = self.pick([[]] * 4, [[self.dice.choice(CHAT[:2]), *gap]])
        return before + lines + self.pick([[]] * 4, [["", "---", self.dice.choice(CHAT[2:])]])


def posts(dice, characters, *, plain):
    """Each character's lines, with what sets them off from the next one's."""
    own, style = dice.random() < 0.5, Post(dice, plain)
    gap = style.pick([[""], ["", ""], ["", Heading("-----"), ""]], [[]])
    return [(Post(dice, plain) if own else style).sheet(each) + gap for each in characters]


def grid(dice, characters):
    """A header, and a row for each character. The last column is the GM's."""
    game, first = characters[0].game, characters[0]
    skills = sorted({skill for each in characters for skill in each.skills}) * dice.randint(0, 1)
    header = ["Nom", "Type", ORIGINS[game][0], *first.labelled_scores(), "Description"]
    header += [*(skills or ["Compétences"]), "Équipement", "Traits renforcés", "Secret"]
    rows = [
        [
            each.name,
            {"pc": "PJ", "npc": "PNJ", None: ""}[each.kind],
            each.origin,
            *each.scores.values(),
            each.looks,
            *(
                [each.skills.get(skill, "") for skill in skills]
                or [", ".join(f"{name} {n}" for name, n in each.skills.items())]
            ),
            "\n".join(each.items),
            ", ".join(each.reinforced),
            each.secret,
        ]
        for each in characters
    ]
    used = [at for at in range(1, len(header) - 1) if any(row[at] for row in rows)]
    order = [0, *dice.sample(used, len(used)), -1]
    return [[row[at] for at in order] for row in (header, *rows)]

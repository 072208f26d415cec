"""The fight that is measured: ten player characters against ten NPCs, by the default rules."""

from msgspec import Struct

from bridge.client import new_id
from bridge.protocol.commands.board import MoveToken
from bridge.protocol.commands.characters import EditCharacter
from bridge.protocol.commands.play import Act

GAME = "soleil_nocturne"
GM = 0
PLAYERS = 5
A_SIDE = 10

# Each is shot at twice in a bout, for at most 19 points a time. With 41 life, 22 fatigue and
# 30 courage, nobody can die, fall asleep or be knocked out before the rest that follows it.
VOLLEYS = 2
FIGHTER = {
    "intelligence": 30,
    "resistance": 11,
    "courage": 30,
    "dexterity": 4,
    "weapon": "handgun",
    "skills": [{"name": name, "level": 1} for name in ("Pistolet", "Esquive", "Discrétion")],
}


class Battle(Struct, frozen=True):
    """Its commands come with the number of the seat that sends them."""

    heroes: tuple[str, ...]
    foes: tuple[str, ...]
    secrets: tuple[str, ...]
    """The GM's, then each player's."""
    token: str

    def bout(self):
        """Players and GM take turns to attack."""
        for volley in range(VOLLEYS):
            for number, hero in enumerate(self.heroes):
                foe = self.foes[(number + volley) % A_SIDE]
                yield 1 + number % PLAYERS, _attack(hero, foe)
                yield GM, _attack(foe, hero)

    def walk(self):
        """A player moves their token to and fro."""
        for step in range(40):
            yield 1, MoveToken(id=new_id(), token=self.token, x=step, y=1)

    def rest(self):
        for fighter in (*self.heroes, *self.foes):
            mended = {"life_lost": 0, "fatigue_lost": 0}
            yield GM, EditCharacter(id=new_id(), character=fighter, values=mended)


def _attack(actor, target):
    return Act(id=new_id(), actor=actor, action="attack", targets=(target,))

"""What the Host contract needs from a tabletop: a pair of hands and a pair of eyes."""

from abc import ABC, abstractmethod
from typing import NamedTuple


class Shown(NamedTuple):
    """What a token shows one user."""

    bars: tuple[tuple[int, int], ...]
    """Value and maximum, life first, for as many gauges as the tabletop draws."""
    down: bool


class Tabletop(ABC):
    """A GM's page and a player's, on one empty scene, with the module connected in both.

    Each method does what the user would do in the tabletop, or reads what they would see there.
    None has to wait for the bridge: the checks do. A token is whatever `place` returned.
    """

    gm = None
    player = None
    edits_bars = True
    """False for a tabletop whose bars cannot be edited."""
    has_fog = True

    @abstractmethod
    async def place(self, character, x, y, *, hidden=False):
        """The GM gives this character (by id) a new token, centred at x, y in cells."""

    @abstractmethod
    async def move(self, token, x, y): ...

    @abstractmethod
    async def hide(self, token, hidden): ...

    @abstractmethod
    async def remove(self, token): ...

    @abstractmethod
    async def attack(self, attacker, target):
        """The GM attacks, from the two tokens."""

    @abstractmethod
    async def choose(self, token, item):
        """The GM picks this item in the token's menu."""

    async def edit_bar(self, token, value):
        """The GM types a value into the token's life bar."""
        raise NotImplementedError

    async def fog(self):
        """The GM puts the whole scene in the dark."""
        raise NotImplementedError

    async def show_panel(self):  # noqa: B027
        """The GM brings the module's panel into view, if it was put away."""

    @abstractmethod
    async def conditions(self, page, token):
        """The words for the conditions that a token shows that user, as one string."""

    @abstractmethod
    def log(self, page):
        """The element in which that user reads the game: the tabletop's chat, if it has one."""

    @abstractmethod
    async def reload(self, page): ...

    @abstractmethod
    async def shown(self, page, token):
        """A `Shown`; None if that user sees nothing of ours on the token, or no token."""

    @abstractmethod
    async def announcements(self, page):
        """The text of each outcome that the tabletop has put before that user, oldest first."""

    @abstractmethod
    async def written_for_player(self):
        """As one string, all that the adapter wrote and the player's browser holds, seen or not."""

"""One connection, once it has said who it is."""

from dataclasses import dataclass
from typing import Protocol

from bridge.protocol.base import Language, Message
from bridge.protocol.codec import encode
from bridge.protocol.stream import Error
from bridge.table.commands.undo import ConflictError
from bridge.translation import translate
from rules.core.errors import RefusalError

PASSING = frozenset(
    {"hello_late", "table_busy", "table_restored", "too_fast", "too_many_connections"}
)
"""The reasons to close a connection after which trying again makes sense."""


class Wire(Protocol):
    def send(self, *frames: bytes) -> None:
        """Never waits: a slow reader must not hold the table up."""

    def close(self) -> None:
        """After what was sent has gone."""


@dataclass(eq=False, slots=True)
class Peer:
    wire: Wire
    language: Language = "fr"
    holder: str = ""
    """The seat whose link it showed."""
    seat: str = ""
    """The seat whose rights and view it has: the holder's, unless a GM asked for another."""
    game: str | None = None
    desk: str | None = None
    dismissed: bool = False

    def send(self, message: Message) -> None:
        self.wire.send(encode(message))

    def refuse(self, refusal: RefusalError, id_: str | None = None, *, final: bool = False) -> None:
        if self.dismissed and id_ is not None:
            # A client is told to go, or to come back and ask again, and nothing else.
            return
        conflicts = refusal.conflicts if isinstance(refusal, ConflictError) else ()
        message = translate(refusal.text, self.language, self.game)
        self.send(
            Error(code=refusal.code, message=message, id=id_, conflicts=conflicts, final=final)
        )

    def dismiss(self, refusal: RefusalError) -> None:
        self.dismissed = True
        self.refuse(refusal, final=refusal.code not in PASSING)
        self.wire.close()

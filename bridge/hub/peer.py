"""A connected client: who it is, and how to send it messages."""

from dataclasses import dataclass
from typing import Protocol

from bridge.protocol.base import Language, Message
from bridge.protocol.codec import encode
from bridge.protocol.stream import Error
from bridge.resources.translation import translate
from bridge.table.commands.undo import ConflictError
from rules.core.errors import RefusalError

TEMPORARY = frozenset(
    {"hello_late", "table_busy", "table_restored", "too_fast", "too_many_connections"}
)
"""The error codes that close a connection, but after which the client should try again."""


class Outbox(Protocol):
    def send(self, frame: bytes) -> None:
        """Queues a frame. It never waits, so that a slow reader cannot hold the table up."""

    def close(self) -> object:
        """Closes the connection, once the queued frames have gone."""


@dataclass(eq=False, slots=True)
class Peer:
    outbox: Outbox
    language: Language = "fr"
    digest: str | None = None
    """Names the catalogue and the style that it has kept from an earlier visit."""
    holder: str = ""
    """The seat that its link opens."""
    seat: str = ""
    """The seat whose rights and view it has: the holder's, unless a GM asked for another."""
    game: str | None = None
    desk: str | None = None
    dismissed: bool = False

    def send(self, message: Message) -> None:
        self.outbox.send(encode(message))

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
        self.refuse(refusal, final=refusal.code not in TEMPORARY)
        self.outbox.close()

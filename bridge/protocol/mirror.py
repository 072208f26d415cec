"""Keeping a snapshot current from the updates that follow it."""

from typing import Protocol, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol.stream import Snapshot, Update


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


ItemT = TypeVar("ItemT", bound=_Identified)

LOG_KEPT = 200
_WHOLE = ("table", "clock", "board", "fight", "seats", "documents", "people")


def apply_update(snapshot: Snapshot, update: Update) -> Snapshot:
    log = snapshot.log
    if update.log:
        # A card older than those held would leave a gap.
        oldest = log[0].at if log and snapshot.more_log else 0
        revised = tuple(card for card in update.log if card.at >= oldest)
        log = tuple(sorted(_merge(log, revised, ()), key=lambda card: card.at))
    if update.card:
        log = (*log, update.card)
    return replace(
        snapshot,
        characters=_merge(snapshot.characters, update.characters, update.gone_characters),
        tokens=_merge(snapshot.tokens, update.tokens, update.gone_tokens),
        requests=_merge(snapshot.requests, update.requests, update.gone_requests),
        log=log[-LOG_KEPT:],
        more_log=snapshot.more_log or len(log) > LOG_KEPT,
        **{name: value for name in _WHOLE if (value := getattr(update, name)) is not UNSET},
    )


def _merge(
    items: tuple[ItemT, ...], changed: tuple[ItemT, ...], gone: tuple[str, ...]
) -> tuple[ItemT, ...]:
    if not changed and not gone:
        return items
    merged = {item.id: item for item in (*items, *changed)}
    return tuple(item for id_, item in merged.items() if id_ not in gone)

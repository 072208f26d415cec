"""The notebook and the hand-outs of format 2, which are documents from format 3."""

from collections.abc import Iterable
from typing import Any

import msgspec

from bridge.protocol.base import PUBLIC_SEAT
from bridge.protocol.limits import NAME_LENGTH
from bridge.table.changes import text_change

Json = dict[str, Any]

HAND_OUT_MARK = b'"image"'
"""What the JSON of every hand-out's entry holds."""
_NOTEBOOK = ("documents", "notebook")


def with_documents(state: Json, journal: Iterable[Json]) -> Json:
    """A state with its notebook as the first document, then the hand-outs of its journal.

    Each item of `journal` has an `entry`, and whether it is `undone` and `revealed`.
    """
    state = dict(state)
    notebook = _notebook(state.pop("gm_notes", ""))
    documents = {_NOTEBOOK[1]: notebook} if notebook else {}
    for rank, logged in enumerate(filter(_is_hand_out, journal), 1):
        documents[logged["entry"]["id"]] = _hand_out(logged) | {"rank": rank}
    return state | {"documents": documents}


def notebook_change(before: str, after: str) -> Any:
    """What an edit of the notebook does to its document, which exists while it has a text."""
    if before and after:
        change = text_change((*_NOTEBOOK, "text"), before, after)
        return msgspec.json.decode(msgspec.json.encode(change))
    return [list(_NOTEBOOK), _notebook(before), _notebook(after)]


def shown_entry(logged: Json) -> Json:
    """The entry; if it is a hand-out's, as that of a document being shown."""
    entry: Json = logged["entry"]
    if not _is_hand_out(logged):
        return entry
    card, document = dict(entry["card"]), _hand_out(logged)
    note = card.pop("note")
    if note.get("heading"):
        card["note"] = {name: value for name, value in note.items() if name != "image"}
    else:
        title = {"key": "log-document", "args": {"title": document["title"]}}
        card |= {"subject": "document", "title": title, "document": entry["id"]}
        card["to"] = note.get("to", [])
    readers = document["readers"]
    changes = [[["documents", entry["id"], "readers"], [], readers]] if readers else []
    return entry | {"card": card, "changes": changes}


def _notebook(text: str) -> Json | None:
    return {"title": "Carnet du MJ", "text": text} if text else None


def _is_hand_out(logged: Json) -> bool:
    return bool(logged["entry"].get("card", {}).get("note", {}).get("image"))


def _hand_out(logged: Json) -> Json:
    """A hand-out's document. One that was withdrawn is the GM's alone."""
    card = logged["entry"]["card"]
    caption = card["title"].get("args", {}).get("value", "")
    title = caption.partition("\n")[0][:NAME_LENGTH].strip()
    for_all = logged.get("revealed") or card.get("secrecy", "public") == "public"
    readers = [PUBLIC_SEAT] if for_all else card["note"].get("to", [])
    return {
        "title": title or "Aide de jeu",
        "text": "" if caption == title else caption,
        "image": card["note"]["image"],
        "readers": [] if logged.get("undone") else readers,
    }

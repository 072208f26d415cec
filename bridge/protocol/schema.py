"""The protocol's JSON Schemas and limits. `python -m bridge.protocol.schema DIR` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from bridge.protocol import limits
from bridge.protocol.messages import ClientMessage, ServerMessage


def _schema(title: str, union: object) -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **msgspec.json.schema(union),
    }


def _structs(cls: type[msgspec.Struct]) -> list[type[msgspec.Struct]]:
    return [found for sub in cls.__subclasses__() for found in (sub, *_structs(sub))]


def _require_what_is_always_sent(schema: dict[str, Any]) -> dict[str, Any]:
    """A field with a default is optional to a decoder, but the encoder usually writes it."""
    sparse = {
        (struct.__name__, frozenset(struct.__struct_encode_fields__))
        for struct in _structs(msgspec.Struct)
        if struct.__struct_config__.omit_defaults
    }
    for definition in schema["$defs"].values():
        properties = definition.get("properties", {})
        if properties and (definition["title"], frozenset(properties) - {"type"}) not in sparse:
            definition["required"] = list(properties)
    return schema


def schemas() -> dict[str, str]:
    """Each file's name and content."""
    found = {
        "client-message.json": _schema("ClientMessage", ClientMessage),
        "server-message.json": _require_what_is_always_sent(
            _schema("ServerMessage", ServerMessage)
        ),
        "limits.json": {name: value for name, value in vars(limits).items() if name.isupper()},
    }
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in found.items()}


if __name__ == "__main__":
    for name, content in schemas().items():
        Path(sys.argv[1], name).write_text(content, encoding="utf-8", newline="\n")

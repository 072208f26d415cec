"""Every message that crosses the websocket. The JSON Schemas are generated from these structs."""

PROTOCOL_VERSION = 2

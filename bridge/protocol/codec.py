"""Reading a client's frames, and saying what is wrong with those that cannot be read."""

from typing import Any, get_args

import msgspec

from bridge.protocol import PROTOCOL_VERSION, limits
from bridge.protocol.messages import ClientMessage
from bridge.protocol.validation import broken_limit, misfits
from rules.core.errors import RefusalError

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(ClientMessage).decode
_STRUCTS = {each.__struct_config__.tag: each for each in get_args(ClientMessage)}


class UnreadableError(RefusalError):
    def __init__(self, frame: dict[str, Any], code: str, /, **args: str | int) -> None:
        super().__init__(code, **args)
        id_ = frame.get("id")
        self.id = id_ if isinstance(id_, str) and len(id_) <= limits.ID_LENGTH else None
        self.language = frame.get("language")


def decode(frame: str | bytes) -> ClientMessage:
    if len(frame) > limits.FRAME_BYTES:
        raise UnreadableError(_loosely(frame), "too_large", kilobytes=limits.FRAME_BYTES // 1024)
    try:
        message: ClientMessage = _decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _explain(frame, error) from None
    return message


def _loosely(frame: str | bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(frame, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return {}


def _explain(frame: str | bytes, error: Exception) -> UnreadableError:
    loose = _loosely(frame)
    if isinstance(error, RecursionError):
        return UnreadableError(loose, "too_deep")
    protocol = loose.get("protocol")
    if loose.get("type") == "hello" and type(protocol) is int and protocol != PROTOCOL_VERSION:
        return UnreadableError(loose, version_mismatch(protocol))
    refusal = UnreadableError(loose, "malformed", detail=str(error)[: limits.DETAIL_LENGTH])
    if (struct := _STRUCTS.get(str(loose.get("type")))) and (path := misfits(loose, struct)):
        refusal.text = broken_limit(path[-1]) or refusal.text
    return refusal


def version_mismatch(protocol: int) -> str:
    return "bridge_too_old" if protocol > PROTOCOL_VERSION else "client_too_old"

"""JSON as it is stored and sent. A move is encoded six times, so this uses the quickest library."""

import json
from typing import Any

import orjson


def encode(value: object) -> bytes:
    try:
        return orjson.dumps(value, _as_list, orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:  # half an emoji has no UTF-8, and a number may be huge
        return json.dumps(value, default=_as_list).encode()


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, tuple | set | frozenset):
        return list(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")

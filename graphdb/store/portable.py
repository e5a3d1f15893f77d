"""Property values as JSON, and back without loss. What JSON lacks becomes ``{tag: content}``."""

import base64
import uuid
from collections.abc import Callable
from typing import Any

import numpy as np
import pytz
from neo4j import spatial, time, vector

from graphdb.store.graph import Row

FLOAT32 = np.dtype("<f4")
EMBEDDING_SIZES = range(32, 4097)  # shorter lists are a user's numbers; Neo4j indexes no longer one

_POINTS = {
    7203: spatial.CartesianPoint,
    9157: spatial.CartesianPoint,
    4326: spatial.WGS84Point,
    4979: spatial.WGS84Point,
}
_READERS: dict[str, Callable[[Any], Any]] = {
    "bytes": base64.b64decode,
    "float32": lambda text: np.frombuffer(base64.b64decode(text), FLOAT32),
    "date": time.Date.from_iso_format,
    "time": time.Time.from_iso_format,
    "datetime": time.DateTime.from_iso_format,
    "zoned": lambda at: time.DateTime.from_iso_format(at[0]).as_timezone(pytz.timezone(at[1])),
    "duration": lambda parts: time.Duration(**parts),
    "point": lambda point: _POINTS[point[0]](point[1:]),
    "vector": lambda typed: vector.Vector.from_bytes(base64.b64decode(typed[1]), typed[0]),
    "uuid": uuid.UUID,
}


def to_portable(properties: Row) -> Row:
    """Properties that ``json.dumps`` accepts."""
    return {key: _written(value) for key, value in properties.items()}


def from_portable(properties: Row) -> Row:
    """Properties that the driver accepts. An embedding comes back as a NumPy array."""
    return {key: _read(value) for key, value in properties.items()}


def _written(value: Any) -> Any:
    match value:
        case str() | float() | int():
            return value
        case list():
            return _written_list(value)
        case bytes() | bytearray():
            return {"bytes": _base64(value)}
        case time.DateTime() if zone := getattr(value.tzinfo, "zone", None):
            return {"zoned": [value.iso_format(), zone]}
        case time.Date() | time.Time() | time.DateTime():
            return {type(value).__name__.lower(): value.iso_format()}
        case time.Duration():
            parts = ("months", "days", "seconds", "nanoseconds")
            return {"duration": {part: getattr(value, part) for part in parts}}
        case spatial.Point():
            return {"point": [value.srid, *value]}
        case vector.Vector():
            return {"vector": [value.dtype.value, _base64(value.raw())]}
        case uuid.UUID():
            return {"uuid": str(value)}
    raise TypeError(f"A backup cannot hold a property of the type {type(value).__name__}.")


def _written_list(values: list[Any]) -> Any:
    if len(values) in EMBEDDING_SIZES and isinstance(values[0], float):
        wide = np.array(values)
        with np.errstate(over="ignore"):
            narrow = wide.astype(FLOAT32)
        if np.isfinite(wide).all() and (narrow == wide).all():
            return {"float32": _base64(narrow.tobytes())}
    return [_written(value) for value in values]


def _read(value: Any) -> Any:
    if isinstance(value, list):
        return [_read(element) for element in value]
    if isinstance(value, dict):
        [(tag, content)] = value.items()
        return _READERS[tag](content)
    return value


def _base64(data: bytes | bytearray) -> str:
    return base64.b64encode(data).decode()

"""What callers pass in, checked and made into the values of graze.h. A wrong type raises `Error`."""
from __future__ import annotations

import ctypes
from ctypes import byref, sizeof
from pathlib import Path
from typing import Any, Mapping, Sequence, Union

from . import _native as native
from ._library import Error
from ._values import Point, Shape

Text = Union[str, bytes, bytearray, memoryview, Path]
_LARGEST_WHOLE = 2**53 - 1


def file_bytes(text: Text) -> bytes:
    """A str has been decoded already, so a byte-order mark overrules any encoding that it declares."""
    if isinstance(text, str):
        return text.removeprefix("\ufeff").encode("utf-8-sig", "surrogatepass")
    if not isinstance(text, (bytes, bytearray, memoryview, Path)):
        raise Error("expected a file's text, bytes or Path; read() an open file, and json.dumps parsed JSON")
    return text.read_bytes() if isinstance(text, Path) else bytes(text)


def number(name: str, value: float) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        raise Error(f"{name}: expected a number, but found {value!r}") from None


def whole(name: str, value: float) -> int:
    given = number(name, value)
    if not given.is_integer() or not 0 <= given <= _LARGEST_WHOLE:
        raise Error(f"{name}: {value!r} is not a whole number from 0 to {_LARGEST_WHOLE}")
    return int(given)


def place(point: Sequence[float]) -> Point:
    try:
        x, y = point
        return float(x), float(y)
    except (TypeError, ValueError, OverflowError):
        raise Error(f"expected the two numbers x and y, but found {point!r}") from None


def rectangle(name: str, sides: Sequence[float]) -> tuple[float, float, float, float]:
    try:
        left, top, width, height = map(float, sides)
        return left, top, width, height
    except (TypeError, ValueError, OverflowError):
        raise Error(f"{name}: expected the four numbers left, top, width and height, but found {sides!r}") from None


def c_text(text: str | None) -> bytes | None:
    if text is None:
        return None
    if not isinstance(text, str):
        raise Error(f"expected a name as a string, but found {text!r}")
    return text.replace("\0", "\ufffd").encode(errors="replace")


def c_shape(shape: Shape) -> Any:
    if not isinstance(shape, Shape):
        raise Error("expected a shape from circle, box, capsule or polygon; for a rectangle, box(*rect)")
    numbers = [coordinate for point in shape.points for coordinate in place(point)]
    points = (ctypes.c_double * len(numbers))(*numbers)
    return byref(native.Shape(number("radius", shape.radius), points, len(shape.points)))


def c_options(flags: int, seed: int | None, rank: float | None, constants: Mapping[str, float] | None,
              fixed_random: float | None, level: str | None, ship: str | None, stage: int) -> Any:
    given = [(seed, native.USE_SEED), (rank, native.USE_RANK), (fixed_random, native.USE_FIXED_RANDOM)]
    flags |= sum(flag for value, flag in given if value is not None)
    named = [native.Constant(value=number(name, value), name=c_text(name)) for name, value in (constants or {}).items()]
    return byref(native.Options(
        size=sizeof(native.Options), flags=flags, seed=whole("seed", seed or 0), rank=number("rank", rank or 0),
        fixed_random=number("fixed_random", fixed_random or 0), constants=(native.Constant * len(named))(*named),
        constant_count=len(named), level=c_text(level), ship=c_text(ship), stage=whole("stage", stage)))

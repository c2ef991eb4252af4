"""The plain values that runs take and give."""
from __future__ import annotations

import base64
import struct
from dataclasses import dataclass
from typing import TYPE_CHECKING, Iterable, Iterator, NamedTuple, NoReturn, Sequence

from . import _native as native

Point = tuple[float, float]
Color = tuple[int, int, int, int]


class Shape(NamedTuple):
    """The convex hull of 1 to 32 points, grown by a radius."""
    points: tuple[Point, ...]
    radius: float = 0


def circle(x: float, y: float, radius: float) -> Shape:
    return Shape(((x, y),), radius)


def box(left: float, top: float, width: float, height: float) -> Shape:
    return polygon([(left, top), (left + width, top), (left + width, top + height), (left, top + height)])


def capsule(start: Sequence[float], end: Sequence[float], radius: float) -> Shape:
    return Shape(polygon([start, end]).points, radius)


def polygon(points: Iterable[Sequence[float]]) -> Shape:
    return Shape(tuple((x, y) for x, y in points))


class Event(NamedTuple):
    """`type` is "hit", "graze", "damage", "kill", "collect", "phase end", "sound" or "stage".

    The rest is of its body. With "stage", a campaign has gone on to the stage whose number is `id`.
    """
    type: str
    id: int
    body: str
    x: float
    y: float
    kind: int

    @property
    def sound(self) -> str | None:
        """The name of the sound to play, if that is the type."""
        return None


class SoundEvent(Event):
    """It is of no body. `kind` is an index into `sounds`, and `id` is how many things in the step called for it."""
    _name = ""

    @property
    def sound(self) -> str:
        return self._name


@dataclass(frozen=True)
class Sound:
    """`volume` is for a recording; a synthesised sound's samples have it already."""
    name: str
    volume: float
    recording_url: str | None


class Frame(NamedTuple):
    """Where it lies in a packed sheet, and where that part lies in the whole frame, whose border was trimmed off."""
    x: int
    y: int
    width: int
    height: int
    left: int
    top: int


class Phase(NamedTuple):
    """What a boss's health bar shows. `health` goes from 1 to 0, and `seconds_left` is None without a timeout."""

    name: str | None
    number: int
    health: float
    seconds_left: float | None
    id: int
    body: str


class Link(NamedTuple):
    """The core of one capsule of the tail of the body `id`. Its radius is that of the body's hitbox."""

    id: int
    start: Point
    end: Point


@dataclass(frozen=True)
class Kind:
    """One of the profile's bodies. Its shapes are around its centre and point up."""
    name: str
    role: str
    hitbox: tuple[Shape, ...]
    hitbox_turns: bool
    look: tuple[Shape, ...]
    look_turns: bool
    colors: tuple[Color, ...]
    image_url: str | None
    image_size: Point | None
    hitbox_upright: tuple[bool, ...]  # For each shape, whether it stays as it is while the others turn.
    look_upright: tuple[bool, ...]
    style: str
    frames: tuple[Frame, ...]  # Of a packed sheet. With none, the picture is a grid.
    frame_size: tuple[int, int] | None
    grid: tuple[int, int]  # Columns and rows.
    tint: bool
    image_angle: float

    def color(self, variant: int = 0) -> Color:
        return self.colors[variant % len(self.colors)]

    @property
    def image(self) -> bytes | None:
        """The file of a picture to draw in place of the look."""
        return None if self.image_url is None else base64.b64decode(self.image_url.partition(",")[2])


class Page(NamedTuple):
    """One texture of an atlas. `pixels` has a byte each for red, green, blue and alpha, row by row from the top."""
    width: int
    height: int
    pixels: bytes


class Batch(NamedTuple):
    """So many instances from the `first` on, all from one page. `blend` is "normal" or "add"."""
    page: int
    blend: str
    first: int
    count: int  # type: ignore[assignment]  # It hides the tuple's method of that name.


class Sprites:
    """One picture, from the back to the front. It does not change when the run does.

    `instances` is a flat memoryview of float32, with a number for each of the `COLUMNS` of each instance.
    """
    COLUMNS = tuple(member[0] for member in native.Instance._fields_)
    _ROW = struct.Struct(f"{len(COLUMNS)}f")

    def __init__(self, instances: memoryview, batches: list[Batch]) -> None:
        self.instances = instances
        self.batches = batches

    def __len__(self) -> int:
        return len(self.instances) // len(self.COLUMNS)

    def rows(self, batch: Batch) -> Iterator[tuple[float, ...]]:
        """For a host that draws the instances one by one."""
        width = len(self.COLUMNS)
        return self._ROW.iter_unpack(self.instances[batch.first * width:(batch.first + batch.count) * width])


class Bodies:
    """The live bodies, oldest first, as one array of each quantity. They do not change when the run does.

    Each array is a memoryview, so `numpy.asarray(bodies.x)` copies nothing.
    """
    __slots__ = ("_count", *native.Bodies.ARRAYS)
    id: Sequence[int]
    kind: Sequence[int]
    x: Sequence[float]
    y: Sequence[float]
    angle: Sequence[float]
    variant: Sequence[int]
    armed: Sequence[int]
    vx: Sequence[float]
    vy: Sequence[float]
    mirrored: Sequence[int]
    frame: Sequence[int]

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count

    if not TYPE_CHECKING:  # Which would take any name for an array.
        def __getattr__(self, name: str) -> NoReturn:
            known = name in self.__slots__
            raise AttributeError(f"ask for it by name: bodies({name!r})" if known else f"there is no array {name!r}")

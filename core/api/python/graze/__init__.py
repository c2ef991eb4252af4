"""Plays the profiles, replays and BulletML files of the Graze editor inside your own game.

Lengths are in pixels with y down, and angles in degrees clockwise from up. docs/runtime.md is the manual.
"""
from __future__ import annotations

import ctypes
import functools
from ctypes import byref
from typing import Any, Iterable, Mapping, Sequence

from . import _native as native
from ._arguments import Text, c_options, c_shape, c_text, file_bytes, number, place, whole
from ._library import Error
from ._run import SAMPLE_RATE, Run
from ._values import (Batch, Bodies, Event, Frame, Kind, Link, Page, Phase, Shape, Sound, Sprites, box, capsule, circle,
                      polygon)

__all__ = ["Batch", "Bodies", "Emitter", "Error", "Event", "Field", "Frame", "Game", "Kind", "Link", "Page", "Phase",
           "Replay", "Run", "SAMPLE_RATE", "Shape", "Sound", "Sprites", "box", "capsule", "circle", "polygon"]


@functools.lru_cache
def _key_bits(keys: tuple[str, ...]) -> int:
    bits = ctypes.c_uint32()
    native.parse_keys(c_text(",".join(key if isinstance(key, str) else repr(key) for key in keys)), byref(bits))
    return bits.value


class Game(Run):
    """Runs a whole profile from keys. `text` is the content of a file, or its `Path`."""

    def __init__(self, text: Text, *, seed: int | None = None, rank: float | None = None, invincible: bool = False,
                 constants: Mapping[str, float] | None = None, fixed_random: float | None = None,
                 level: str | None = None, ship: str | None = None, stage: int = 1) -> None:
        data = file_bytes(text)
        flags = native.INVINCIBLE if invincible else 0
        self._open(native.game_create, data, len(data),
                   c_options(flags, seed, rank, constants, fixed_random, level, ship, stage))
        self._describe()

    def step(self, *keys: str) -> list[Event]:
        """One step with these held: "left", "right", "up", "down", "focus", "fire", "bomb"."""
        native.game_step(self._handle, _key_bits(keys))
        return self._events()

    def use_continue(self, *keys: str) -> list[Event]:
        """As `step`, but a game that is lost and has `continues` left uses one first."""
        native.game_continue(self._handle, _key_bits(keys))
        return self._events()


class Replay(Run):
    """A game that brings its own options and keys."""

    def __init__(self, text: Text) -> None:
        data = file_bytes(text)
        self._open(native.replay_create, data, len(data))
        self._describe()

    def step(self) -> list[Event]:
        """Raises `Error` where the run differs from the recording."""
        native.replay_step(self._handle)
        return self._events()


class Field(Run):
    """Leaves the player and the lives to you, and the timeline too unless `timeline` is true."""
    _draws_everything = False

    def __init__(self, text: Text, *, seed: int | None = None, rank: float | None = None, timeline: bool = False,
                 constants: Mapping[str, float] | None = None, fixed_random: float | None = None,
                 level: str | None = None, ship: str | None = None, stage: int = 1) -> None:
        data = file_bytes(text)
        flags = native.WITH_TIMELINE if timeline else 0
        self._open(native.field_create, data, len(data),
                   c_options(flags, seed, rank, constants, fixed_random, level, ship, stage))
        self._describe()

    def start(self, emitter: str, x: float = 0, y: float = 0, *, salt: str | int | None = None) -> Emitter:
        """Starts with the same salt draw the same random numbers. Without one, each start draws its own."""
        handle = ctypes.c_uint64()
        salt_text = None if salt is None else c_text(str(salt))
        native.field_start(self._handle, c_text(emitter), *place((x, y)), salt_text, byref(handle))
        return Emitter(self, handle.value)

    def emitter(self, other: Emitter) -> Emitter:
        """In a copy of a field, an emitter that the original had started before the copy was made."""
        native.emitter_finished(self._handle, other._handle, byref(ctypes.c_uint32()))
        return Emitter(self, other._handle)

    def step(self, player: Sequence[float] | None = None, *, shielded: bool = False, jumped: bool = False,
             focus: bool = False) -> list[Event]:
        """One step, at the end of which your player is at (x, y). It flew there in a straight line unless it jumped."""
        x, y = (0, 0) if player is None else place(player)
        flags = (native.NO_PLAYER if player is None else 0) | (native.SHIELDED if shielded else 0)
        flags |= (native.JUMPED if jumped else 0) | (native.FOCUSED if focus else 0)
        return self._events_of(native.field_step, x, y, flags)

    def _events_of(self, function: Any, *arguments: float) -> list[Event]:
        try:
            function(self._handle, *arguments)
        except Error as error:
            if error.status == "stopped" and not self.finished:
                error.events = self._events()
            raise
        return self._events()

    def set_player_hitbox(self, shape: Shape) -> None:
        """Around the player's centre."""
        native.field_set_player_hitbox(self._handle, c_shape(shape))

    def set_rank(self, rank: float) -> None:
        native.field_set_rank(self._handle, number("rank", rank))

    def set_power(self, power: float) -> None:
        """What formulas read as `power`."""
        native.field_set_power(self._handle, number("power", power))

    def set_variable(self, name: str, value: float) -> None:
        native.field_set_variable(self._handle, c_text(name), number("value", value))

    def set_constant(self, name: str, value: float) -> None:
        native.field_set_constant(self._handle, c_text(name), number(name, value))

    def clear(self, role: str | None = "bullet") -> int:
        """Removes all bodies of that role, or with None all. Returns how many."""
        count = ctypes.c_size_t()
        native.field_clear(self._handle, c_text(role), byref(count))
        return count.value

    def remove(self, ids: Iterable[int]) -> int:
        """Returns how many of those bodies were still there."""
        wanted = [whole("id", each) for each in ids]
        count = ctypes.c_size_t()
        native.field_remove(self._handle, (ctypes.c_uint64 * len(wanted))(*wanted), len(wanted), byref(count))
        return count.value

    def damage(self, id: int, points: float = 1) -> list[Event]:
        """Takes that many hit points, as a shot would. There is no event if the id is not of a living enemy."""
        return self._events_of(native.field_deal_damage, whole("id", id), number("points", points))


class Emitter:
    """One that has been started. Once it has finished, moving and stopping it do nothing."""

    def __init__(self, field: Field, handle: int) -> None:
        self._field = field
        self._handle = handle

    def move_to(self, x: float, y: float) -> None:
        native.emitter_move(self._field._handle, self._handle, *place((x, y)))

    def turn_to(self, heading: float) -> None:
        """Turns its origin, and the heading that `"aim": "parent"` counts from."""
        native.emitter_turn(self._field._handle, self._handle, number("heading", heading))

    def stop(self) -> None:
        """What it has fired flies on."""
        native.emitter_stop(self._field._handle, self._handle)

    @property
    def finished(self) -> bool:
        """Whether it fires no more."""
        finished = ctypes.c_uint32()
        native.emitter_finished(self._field._handle, self._handle, byref(finished))
        return bool(finished.value)

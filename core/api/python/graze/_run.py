"""What games, fields and replays share: a handle, and the ways to look at it."""
from __future__ import annotations

import array
import base64
import ctypes
import functools
import io
import struct
import wave
from ctypes import byref, sizeof
from typing import Any, Iterable, Sequence, TypeVar

from . import _native as native
from ._arguments import c_shape, c_text, number, rectangle
from ._library import Error
from ._values import (Batch, Bodies, Color, Event, Frame, Kind, Link, Page, Phase, Point, Shape, Sound, SoundEvent,
                      Sprites)

AnyRun = TypeVar("AnyRun", bound="Run")

SAMPLE_RATE = native.SAMPLE_RATE
_ARRAY_CODES = dict(sorted(native.Bodies.ARRAYS.items(), key=lambda array: -struct.calcsize(array[1])))
_USUAL_ARRAYS = ("id", "kind", "x", "y", "angle", "variant", "armed")


def _unpacker(layout: Any, names: str) -> struct.Struct:
    """Reads those members, named in their order in the struct, more quickly than ctypes does."""
    codes, end = "", 0
    for name in names.split():
        member = getattr(layout, name)
        codes += f"{member.offset - end}x{dict(layout._fields_)[name]._type_}"
        end = member.offset + member.size
    return struct.Struct(f"{codes}{sizeof(layout) - end}x")


_EVENT = _unpacker(native.Event, "type kind id x y")
_BATCH = _unpacker(native.Batch, "page blend first count")
_LINK = _unpacker(native.Link, "id from_x from_y to_x to_y")


def _color(packed: int) -> Color:
    return packed >> 24, packed >> 16 & 255, packed >> 8 & 255, packed & 255


def _bits(packed: int, count: int) -> tuple[bool, ...]:
    return tuple(bool(packed >> bit & 1) for bit in range(count))


def _shapes(shapes: list[native.Shape]) -> tuple[Shape, ...]:
    return tuple(Shape(tuple((s.points[2 * i], s.points[2 * i + 1]) for i in range(s.point_count)), s.radius)
                 for s in shapes)


@functools.lru_cache
def _layout(names: tuple[str, ...]) -> tuple[int, list[tuple[str, Any, int, int]]]:
    """The bytes for one body, and each array's name, code, start and end in those. The widest come first."""
    if unknown := set(names) - _ARRAY_CODES.keys():
        raise Error(f"bodies have no array {min(unknown)!r}; use one of: {', '.join(_ARRAY_CODES)}")
    arrays, end = [], 0
    for name, code in _ARRAY_CODES.items():
        if name in names:
            arrays.append((name, code, end, end := end + struct.calcsize(code)))
    return end, arrays


def _memory(spares: list[bytearray], size: int) -> memoryview:
    """Of an earlier call if nothing looks at that any more: fresh memory would cost more than the step."""
    for spare in spares:
        try:
            spare.append(0)  # Only one that nothing looks at can be resized.
        except BufferError:
            continue
        del spare[-1]
        if size <= len(spare) <= 4 * size:
            return memoryview(spare)
    spares[:] = [bytearray(size + size // 4), *spares[:1]]
    return memoryview(spares[0])


class Run:
    """Its memory is freed by `close`, at the end of a `with` block, or when it is no longer used."""
    _handle = 0
    _draws_everything = True  # Whether `sprites` has the background and the player by default.
    _instances_before = _batches_before = 0  # In the last picture, which the next one will be much like.

    def _open(self, create: Any, *arguments: Any) -> None:
        handle = ctypes.c_uint64()
        create(*arguments, byref(handle))
        self._handle = handle.value
        self._spares: list[bytearray] = []
        self._sprite_spares: list[bytearray] = []

    def _describe(self) -> None:
        info = native.Info(sizeof(native.Info))
        native.get_info(self._handle, byref(info))
        self.name: str = info.name.decode()
        self.width: int = info.width
        self.height: int = info.height
        self.step_rate: int = info.step_rate
        self.background = _color(info.background)
        self.emitters: tuple[str, ...] = tuple(name.decode() for name in info.emitters[:info.emitter_count])
        self.kinds = tuple(self._kind(index) for index in range(info.kind_count))
        self.player_kind = self._kind(native.PLAYER)
        self.sounds = tuple(Sound(sound.name.decode(), sound.volume, sound.recording and sound.recording.decode())
                            for sound in info.sounds[:info.sound_count])

    def _kind(self, index: int) -> Kind:
        kind = native.Kind(sizeof(native.Kind))
        native.get_kind(self._handle, index, byref(kind))
        frames = tuple(Frame(f.x, f.y, f.width, f.height, f.left, f.top) for f in kind.frames[:kind.frame_count])
        return Kind(kind.name.decode(), kind.role.decode(), _shapes(kind.hitbox[:kind.hitbox_count]),
                    bool(kind.hitbox_turns), _shapes(kind.look[:kind.look_count]), bool(kind.look_turns),
                    tuple(map(_color, kind.colors[:kind.color_count])), kind.image and kind.image.decode(),
                    (kind.image_width, kind.image_height) if kind.image_width else None,
                    _bits(kind.hitbox_upright, kind.hitbox_count), _bits(kind.look_upright, kind.look_count),
                    kind.style.decode(), frames,
                    (kind.frame_width, kind.frame_height) if kind.frame_count else None, (kind.columns, kind.rows),
                    bool(kind.tint), kind.image_angle)

    def _sound_index(self, name: str) -> int:
        names = [sound.name for sound in self.sounds]
        if name not in names:
            raise Error(f"there is no sound {name!r}; the profile has: {', '.join(names) or 'none'}")
        return names.index(name)

    def samples(self, sound: str) -> Sequence[float]:
        """Of a synthesised sound: one channel, from -1 to 1, `SAMPLE_RATE` a second. A recording has none."""
        index, count = self._sound_index(sound), ctypes.c_size_t()
        native.read_samples(self._handle, index, None, 0, byref(count))
        samples = array.array("f", bytes(4 * count.value))
        native.read_samples(self._handle, index, *samples.buffer_info(), byref(count))
        return samples

    def sound_file(self, sound: str) -> bytes:
        """A recording's WAV or Ogg Vorbis file, or a synthesised sound as a WAV file."""
        if url := self.sounds[self._sound_index(sound)].recording_url:
            return base64.b64decode(url.partition(",")[2])
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            writer.writeframes(array.array("h", (round(32767 * sample) for sample in self.samples(sound))))
        return file.getvalue()

    def copy(self: AnyRun) -> AnyRun:
        """An independent run in the same state, for rewinding and rollback."""
        twin = object.__new__(type(self))
        twin._open(native.copy, self._handle)
        twin.__dict__ = self.__dict__ | twin.__dict__
        return twin

    def __copy__(self: AnyRun) -> AnyRun:
        return self.copy()

    def __deepcopy__(self: AnyRun, memo: object) -> AnyRun:
        return self.copy()

    def __getstate__(self) -> object:
        raise TypeError("a run cannot be pickled; keep its text, options and inputs, and play them again")

    def close(self, _destroy: Any = native.destroy) -> None:
        if self._handle:
            _destroy(self._handle)
            self._handle = 0

    __del__ = close

    def __enter__(self: AnyRun) -> AnyRun:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _state(self) -> native.State:
        state = native.State(sizeof(native.State))
        native.get_state(self._handle, byref(state))
        return state

    @property
    def hash(self) -> str:
        """A digest of what can be seen, as graze-cli prints it."""
        return self._digest(native.get_hash)

    @property
    def checksum(self) -> str:
        """For comparing two runs: it also covers what shows only later, such as the rank and started emitters."""
        return self._digest(native.get_checksum)

    def variable(self, name: str) -> float:
        """One of the profile's variables."""
        value = ctypes.c_double()
        native.get_variable(self._handle, c_text(name), byref(value))
        return value.value

    def _digest(self, function: Any) -> str:
        value = ctypes.c_uint64()
        function(self._handle, byref(value))
        return f"{value.value:016x}"

    @property
    def steps(self) -> int:
        return int(self._state().steps)

    @property
    def score(self) -> float:
        return float(self._state().score)

    @property
    def outcome(self) -> str:
        """One of "playing", "won" and "lost"."""
        return native.Outcome[int(self._state().outcome)]

    @property
    def finished(self) -> bool:
        """Whether further steps would change nothing."""
        return bool(self._state().finished)

    @property
    def lives(self) -> int:
        return int(self._state().lives)

    @property
    def stage(self) -> int:
        """Of a campaign, from 1."""
        return int(self._state().stage)

    @property
    def continues(self) -> int:
        """Those that are left."""
        return int(self._state().continues)

    @property
    def grazes(self) -> int:
        return int(self._state().grazes)

    @property
    def fired(self) -> int:
        return int(self._state().fired)

    @property
    def live(self) -> int:
        return int(self._state().live)

    @property
    def player(self) -> Point:
        state = self._state()
        return state.player_x, state.player_y

    @property
    def player_frame(self) -> int:
        """Of the picture of `player_kind`."""
        return int(self._state().player_frame)

    @property
    def power(self) -> float:
        return float(self._state().power)

    @property
    def bombs(self) -> int:
        return int(self._state().bombs)

    def _music(self) -> native.Music:
        music = native.Music(sizeof(native.Music))
        native.get_music(self._handle, byref(music))
        return music

    @property
    def music(self) -> Sound | None:
        """The sound to loop now. A clip may change it."""
        sound: int = self._music().sound
        return self.sounds[sound] if sound >= 0 else None

    @property
    def music_seconds(self) -> float:
        """For how long that music had played when the last step began."""
        return float(self._music().seconds)

    @property
    def phase(self) -> Phase | None:
        """That of the oldest body that has phases. They are numbered from 0."""
        phase = native.Phase(sizeof(native.Phase))
        native.get_phase(self._handle, byref(phase))
        if not phase.running:
            return None
        return Phase(None if phase.name is None else phase.name.decode(), phase.index, phase.health,
                     None if phase.seconds_left < 0 else phase.seconds_left, phase.id, self.kinds[phase.kind].name)

    def tails(self) -> list[Link]:
        """Oldest body first, and each from its head back."""
        return [Link(serial, (x0, y0), (x1, y1)) for serial, x0, y0, x1, y1 in self._read(native.read_tails, _LINK)]

    def _read(self, function: Any, item: struct.Struct) -> Iterable[Any]:
        count = ctypes.c_size_t()
        function(self._handle, None, 0, byref(count))
        if not count.value:
            return ()
        items = ctypes.create_string_buffer(count.value * item.size)
        function(self._handle, items, count.value, byref(count))
        return item.iter_unpack(items.raw)

    def _events(self) -> list[Event]:
        return [Event(native.EventType[what], serial, self.kinds[kind].name, x, y, kind) if what < native.SOUND
                else self._sound_event(kind, serial, x, y) if what == native.SOUND else self._stage_event(serial)
                for what, kind, serial, x, y in self._read(native.read_events, _EVENT)]

    def _stage_event(self, stage: int) -> Event:
        self._describe()
        return Event("stage", stage, "", 0, 0, 0)

    def _sound_event(self, index: int, count: int, x: float, y: float) -> Event:
        event = SoundEvent("sound", count, "", x, y, index)
        event._name = self.sounds[index].name
        return event

    def bodies(self, *arrays: str) -> Bodies:
        """With just the arrays that are named, or else all but `vx`, `vy`, `mirrored` and `frame`."""
        width, layout = _layout(arrays or _USUAL_ARRAYS)
        count = self._state().live
        memory = _memory(self._spares, count * width + 8)
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        bodies = Bodies(count)
        wanted = native.Bodies(sizeof(native.Bodies), count)
        for name, code, start, end in layout:
            setattr(wanted, name, address + start * count)
            setattr(bodies, name, memory[start * count:end * count].cast(code))
        native.read_bodies(self._handle, byref(wanted), byref(ctypes.c_size_t()))
        return bodies

    def atlas(self, scale: float = 1, *, straight_alpha: bool = False) -> list[Page]:
        """The textures that `sprites` refers to from now on, with `scale` pixels to each of the canvas's.

        They and the sprites' tints have premultiplied alpha, unless you ask for `straight_alpha`.
        """
        count = ctypes.c_size_t()
        flags = native.STRAIGHT_ALPHA if straight_alpha else 0
        native.make_atlas(self._handle, number("scale", scale), flags, byref(count))
        return [self._page(index) for index in range(count.value)]

    def _page(self, index: int) -> Page:
        width, height = ctypes.c_uint32(), ctypes.c_uint32()
        native.read_page(self._handle, index, None, 0, byref(width), byref(height))
        pixels = ctypes.create_string_buffer(4 * width.value * height.value)
        native.read_page(self._handle, index, pixels, len(pixels), byref(width), byref(height))
        return Page(width.value, height.value, pixels.raw)

    def sprites(self, blend: float = 1, *, background: bool | None = None, player: bool | None = None,
                view: Sequence[float] | None = None) -> Sprites:
        """The picture at `blend` of the way from the previous step to the present one.

        By default, games and replays have the `background` and the `player`, and fields have neither. What is far
        outside the `view`, which is (left, top, width, height) on the canvas, is left out.
        """
        flags = sum(flag for wanted, flag in [(background, native.WITH_BACKGROUND), (player, native.WITH_PLAYER)]
                    if (self._draws_everything if wanted is None else wanted))
        options = native.SpriteOptions(sizeof(native.SpriteOptions), flags) if view is None else \
            native.SpriteOptions(sizeof(native.SpriteOptions), flags | native.USE_VIEW, *rectangle("view", view))
        row, count, batch_count = sizeof(native.Instance), ctypes.c_size_t(), ctypes.c_size_t()
        while True:
            memory = _memory(self._sprite_spares, (self._instances_before + 256) * row)
            batches = ctypes.create_string_buffer((2 * self._batches_before + 64) * _BATCH.size)
            room, batch_room = len(memory) // row, len(batches) // _BATCH.size
            native.read_sprites(self._handle, number("blend", blend), byref(options),
                                ctypes.addressof(ctypes.c_char.from_buffer(memory)), room, byref(count),
                                batches, batch_room, byref(batch_count))
            self._instances_before, self._batches_before = count.value, batch_count.value
            if count.value <= room and batch_count.value <= batch_room:
                listed = _BATCH.iter_unpack(batches.raw[:batch_count.value * _BATCH.size])
                return Sprites(memory[:count.value * row].cast("f"),
                               [Batch(page, native.BlendMode[mode], *span) for page, mode, *span in listed])

    def overlap(self, shape: Shape, role: str | None = None, *, unarmed: bool = False) -> list[int]:
        """The ids of the bodies that a shape on the canvas hits now: those of that role, or else all but decorations.

        Bodies that are warming up count only with `unarmed`, except enemies, which shots hit meanwhile.
        """
        wanted = native.Filter(sizeof(native.Filter), native.WITH_UNARMED if unarmed else 0, c_text(role))
        count = ctypes.c_size_t(64)
        while True:
            ids = (ctypes.c_uint64 * count.value)()
            native.overlap_filtered(self._handle, c_shape(shape), byref(wanted), ids, len(ids), byref(count))
            if count.value <= len(ids):
                return ids[:count.value]

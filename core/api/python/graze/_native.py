"""Generated from graze.h by ./dev bindings. Do not edit."""
# flake8: noqa
import ctypes

from ._library import checked, unchecked

API_VERSION = 5
OK = 0
BAD_TEXT = 1
BAD_ARGUMENT = 2
BAD_HANDLE = 3
STOPPED = 4
MISMATCH = 5
NO_MEMORY = 6
USE_SEED = 1
USE_RANK = 2
USE_FIXED_RANDOM = 4
INVINCIBLE = 8
WITH_TIMELINE = 16
LEFT = 1
RIGHT = 2
UP = 4
DOWN = 8
FOCUS = 16
FIRE = 32
BOMB = 64
JUMPED = 1
SHIELDED = 2
NO_PLAYER = 4
FOCUSED = 8
PLAYING = 0
WON = 1
LOST = 2
HIT = 0
GRAZE = 1
DAMAGE = 2
KILL = 3
COLLECT = 4
PHASE_END = 5
SOUND = 6
STAGE = 7
SAMPLE_RATE = 44100
PLAYER = -1
WITH_UNARMED = 1
STRAIGHT_ALPHA = 1
NORMAL = 0
ADD = 1
WITH_BACKGROUND = 1
WITH_PLAYER = 2
USE_VIEW = 4
Status = ("ok", "bad text", "bad argument", "bad handle", "stopped", "mismatch", "no memory")
Outcome = ("playing", "won", "lost")
EventType = ("hit", "graze", "damage", "kill", "collect", "phase end", "sound", "stage")
BlendMode = ("normal", "add")


class Constant(ctypes.Structure):
    _fields_ = [
        ("value", ctypes.c_double),
        ("name", ctypes.c_char_p),
    ]


class Options(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("seed", ctypes.c_uint64),
        ("rank", ctypes.c_double),
        ("fixed_random", ctypes.c_double),
        ("constants", ctypes.POINTER(Constant)),
        ("constant_count", ctypes.c_size_t),
        ("level", ctypes.c_char_p),
        ("ship", ctypes.c_char_p),
        ("stage", ctypes.c_uint64),
    ]


class State(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("outcome", ctypes.c_uint32),
        ("finished", ctypes.c_uint32),
        ("lives", ctypes.c_int32),
        ("steps", ctypes.c_uint64),
        ("fired", ctypes.c_uint64),
        ("live", ctypes.c_uint64),
        ("grazes", ctypes.c_uint64),
        ("score", ctypes.c_double),
        ("player_x", ctypes.c_double),
        ("player_y", ctypes.c_double),
        ("power", ctypes.c_double),
        ("bombs", ctypes.c_uint64),
        ("player_frame", ctypes.c_uint64),
        ("stage", ctypes.c_uint32),
        ("continues", ctypes.c_uint32),
    ]


class Phase(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("running", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("index", ctypes.c_uint32),
        ("id", ctypes.c_uint64),
        ("health", ctypes.c_double),
        ("seconds_left", ctypes.c_double),
        ("name", ctypes.c_char_p),
    ]


class Event(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("id", ctypes.c_uint64),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    ]


class Bodies(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("capacity", ctypes.c_uint32),
        ("id", ctypes.c_void_p),
        ("kind", ctypes.c_void_p),
        ("x", ctypes.c_void_p),
        ("y", ctypes.c_void_p),
        ("angle", ctypes.c_void_p),
        ("variant", ctypes.c_void_p),
        ("armed", ctypes.c_void_p),
        ("vx", ctypes.c_void_p),
        ("vy", ctypes.c_void_p),
        ("mirrored", ctypes.c_void_p),
        ("frame", ctypes.c_void_p),
    ]
    ARRAYS = {"id": "Q", "kind": "I", "x": "d", "y": "d", "angle": "d", "variant": "B", "armed": "B", "vx": "d", "vy": "d", "mirrored": "B", "frame": "I"}


class Link(ctypes.Structure):
    _fields_ = [
        ("id", ctypes.c_uint64),
        ("from_x", ctypes.c_double),
        ("from_y", ctypes.c_double),
        ("to_x", ctypes.c_double),
        ("to_y", ctypes.c_double),
    ]


class Shape(ctypes.Structure):
    _fields_ = [
        ("radius", ctypes.c_double),
        ("points", ctypes.POINTER(ctypes.c_double)),
        ("point_count", ctypes.c_size_t),
    ]


class Sound(ctypes.Structure):
    _fields_ = [
        ("volume", ctypes.c_double),
        ("name", ctypes.c_char_p),
        ("recording", ctypes.c_char_p),
    ]


class Info(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("width", ctypes.c_uint32),
        ("height", ctypes.c_uint32),
        ("step_rate", ctypes.c_uint32),
        ("background", ctypes.c_uint32),
        ("kind_count", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        ("emitters", ctypes.POINTER(ctypes.c_char_p)),
        ("emitter_count", ctypes.c_size_t),
        ("sounds", ctypes.POINTER(Sound)),
        ("sound_count", ctypes.c_size_t),
        ("music", ctypes.c_int32),
    ]


class Music(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("sound", ctypes.c_int32),
        ("seconds", ctypes.c_double),
    ]


class Frame(ctypes.Structure):
    _fields_ = [
        ("x", ctypes.c_uint32),
        ("y", ctypes.c_uint32),
        ("width", ctypes.c_uint32),
        ("height", ctypes.c_uint32),
        ("left", ctypes.c_uint32),
        ("top", ctypes.c_uint32),
    ]


class Kind(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("hitbox_turns", ctypes.c_uint16),
        ("look_turns", ctypes.c_uint16),
        ("image_width", ctypes.c_double),
        ("image_height", ctypes.c_double),
        ("name", ctypes.c_char_p),
        ("role", ctypes.c_char_p),
        ("image", ctypes.c_char_p),
        ("hitbox", ctypes.POINTER(Shape)),
        ("hitbox_count", ctypes.c_size_t),
        ("look", ctypes.POINTER(Shape)),
        ("look_count", ctypes.c_size_t),
        ("colors", ctypes.POINTER(ctypes.c_uint32)),
        ("color_count", ctypes.c_size_t),
        ("hitbox_upright", ctypes.c_uint16),
        ("look_upright", ctypes.c_uint16),
        ("style", ctypes.c_char_p),
        ("frames", ctypes.POINTER(Frame)),
        ("frame_count", ctypes.c_size_t),
        ("frame_width", ctypes.c_uint32),
        ("frame_height", ctypes.c_uint32),
        ("columns", ctypes.c_uint32),
        ("rows", ctypes.c_uint32),
        ("tint", ctypes.c_uint32),
        ("image_angle", ctypes.c_double),
    ]


class Filter(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("role", ctypes.c_char_p),
    ]


class Instance(ctypes.Structure):
    _fields_ = [
        ("x", ctypes.c_float),
        ("y", ctypes.c_float),
        ("width", ctypes.c_float),
        ("height", ctypes.c_float),
        ("angle", ctypes.c_float),
        ("source_x", ctypes.c_float),
        ("source_y", ctypes.c_float),
        ("source_width", ctypes.c_float),
        ("source_height", ctypes.c_float),
        ("red", ctypes.c_float),
        ("green", ctypes.c_float),
        ("blue", ctypes.c_float),
        ("alpha", ctypes.c_float),
    ]


class Batch(ctypes.Structure):
    _fields_ = [
        ("page", ctypes.c_uint32),
        ("blend", ctypes.c_uint32),
        ("first", ctypes.c_uint32),
        ("count", ctypes.c_uint32),
    ]


class SpriteOptions(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("view_left", ctypes.c_double),
        ("view_top", ctypes.c_double),
        ("view_width", ctypes.c_double),
        ("view_height", ctypes.c_double),
    ]


api_version = unchecked("graze_api_version", ctypes.c_uint32)
last_error = unchecked("graze_last_error", ctypes.c_char_p)
game_create = checked("graze_game_create", Status, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p)
field_create = checked("graze_field_create", Status, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p)
replay_create = checked("graze_replay_create", Status, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
copy = checked("graze_copy", Status, ctypes.c_uint64, ctypes.c_void_p)
destroy = checked("graze_destroy", Status, ctypes.c_uint64)
parse_keys = checked("graze_parse_keys", Status, ctypes.c_char_p, ctypes.c_void_p)
game_step = checked("graze_game_step", Status, ctypes.c_uint64, ctypes.c_uint32)
game_continue = checked("graze_game_continue", Status, ctypes.c_uint64, ctypes.c_uint32)
replay_step = checked("graze_replay_step", Status, ctypes.c_uint64)
field_step = checked("graze_field_step", Status, ctypes.c_uint64, ctypes.c_double, ctypes.c_double, ctypes.c_uint32)
get_state = checked("graze_get_state", Status, ctypes.c_uint64, ctypes.c_void_p)
get_hash = checked("graze_get_hash", Status, ctypes.c_uint64, ctypes.c_void_p)
get_checksum = checked("graze_get_checksum", Status, ctypes.c_uint64, ctypes.c_void_p)
get_variable = checked("graze_get_variable", Status, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_void_p)
get_phase = checked("graze_get_phase", Status, ctypes.c_uint64, ctypes.c_void_p)
read_events = checked("graze_read_events", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
read_bodies = checked("graze_read_bodies", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_void_p)
read_tails = checked("graze_read_tails", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
get_info = checked("graze_get_info", Status, ctypes.c_uint64, ctypes.c_void_p)
get_music = checked("graze_get_music", Status, ctypes.c_uint64, ctypes.c_void_p)
read_samples = checked("graze_read_samples", Status, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
get_kind = checked("graze_get_kind", Status, ctypes.c_uint64, ctypes.c_int32, ctypes.c_void_p)
overlap = checked("graze_overlap", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
overlap_filtered = checked("graze_overlap_filtered", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
make_atlas = checked("graze_make_atlas", Status, ctypes.c_uint64, ctypes.c_double, ctypes.c_uint32, ctypes.c_void_p)
read_page = checked("graze_read_page", Status, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p)
read_sprites = checked("graze_read_sprites", Status, ctypes.c_uint64, ctypes.c_double, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
field_start = checked("graze_field_start", Status, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_double, ctypes.c_double, ctypes.c_char_p, ctypes.c_void_p)
emitter_move = checked("graze_emitter_move", Status, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_double, ctypes.c_double)
emitter_turn = checked("graze_emitter_turn", Status, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_double)
emitter_stop = checked("graze_emitter_stop", Status, ctypes.c_uint64, ctypes.c_uint64)
emitter_finished = checked("graze_emitter_finished", Status, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_void_p)
field_set_player_hitbox = checked("graze_field_set_player_hitbox", Status, ctypes.c_uint64, ctypes.c_void_p)
field_set_rank = checked("graze_field_set_rank", Status, ctypes.c_uint64, ctypes.c_double)
field_set_constant = checked("graze_field_set_constant", Status, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_double)
field_set_power = checked("graze_field_set_power", Status, ctypes.c_uint64, ctypes.c_double)
field_set_variable = checked("graze_field_set_variable", Status, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_double)
field_clear = checked("graze_field_clear", Status, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_void_p)
field_remove = checked("graze_field_remove", Status, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
field_deal_damage = checked("graze_field_deal_damage", Status, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_double)
field_damage = checked("graze_field_damage", Status, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint32)

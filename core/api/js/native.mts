// Generated from graze.h by ./dev bindings. Do not edit.
// Each class is a struct at an address in WebAssembly's memory, where pointers have 32 bits.
import { view } from "./wasm.mjs";

export const API_VERSION = 5;
export const OK = 0;
export const BAD_TEXT = 1;
export const BAD_ARGUMENT = 2;
export const BAD_HANDLE = 3;
export const STOPPED = 4;
export const MISMATCH = 5;
export const NO_MEMORY = 6;
export const USE_SEED = 1;
export const USE_RANK = 2;
export const USE_FIXED_RANDOM = 4;
export const INVINCIBLE = 8;
export const WITH_TIMELINE = 16;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const FOCUS = 16;
export const FIRE = 32;
export const BOMB = 64;
export const JUMPED = 1;
export const SHIELDED = 2;
export const NO_PLAYER = 4;
export const FOCUSED = 8;
export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;
export const HIT = 0;
export const GRAZE = 1;
export const DAMAGE = 2;
export const KILL = 3;
export const COLLECT = 4;
export const PHASE_END = 5;
export const SOUND = 6;
export const STAGE = 7;
export const SAMPLE_RATE = 44100;
export const PLAYER = -1;
export const WITH_UNARMED = 1;
export const STRAIGHT_ALPHA = 1;
export const NORMAL = 0;
export const ADD = 1;
export const WITH_BACKGROUND = 1;
export const WITH_PLAYER = 2;
export const USE_VIEW = 4;
export const Status = ["ok", "bad text", "bad argument", "bad handle", "stopped", "mismatch", "no memory"] as const;
export const Outcome = ["playing", "won", "lost"] as const;
export const EventType = ["hit", "graze", "damage", "kill", "collect", "phase end", "sound", "stage"] as const;
export const BlendMode = ["normal", "add"] as const;

export type Call =
    | "api_version"
    | "last_error"
    | "game_create"
    | "field_create"
    | "replay_create"
    | "copy"
    | "destroy"
    | "parse_keys"
    | "game_step"
    | "game_continue"
    | "replay_step"
    | "field_step"
    | "get_state"
    | "get_hash"
    | "get_checksum"
    | "get_variable"
    | "get_phase"
    | "read_events"
    | "read_bodies"
    | "read_tails"
    | "get_info"
    | "get_music"
    | "read_samples"
    | "get_kind"
    | "overlap"
    | "overlap_filtered"
    | "make_atlas"
    | "read_page"
    | "read_sprites"
    | "field_start"
    | "emitter_move"
    | "emitter_turn"
    | "emitter_stop"
    | "emitter_finished"
    | "field_set_player_hitbox"
    | "field_set_rank"
    | "field_set_constant"
    | "field_set_power"
    | "field_set_variable"
    | "field_clear"
    | "field_remove"
    | "field_deal_damage"
    | "field_damage";

export class Constant {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get value(): number { return view().getFloat64(this.$at + 0, true); }
    set value(value: number) { view().setFloat64(this.$at + 0, value, true); }
    get name(): number { return view().getUint32(this.$at + 8, true); }
    set name(value: number) { view().setUint32(this.$at + 8, value, true); }
    static readonly sizeOf = 16;
}

export class Options {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get flags(): number { return view().getUint32(this.$at + 4, true); }
    set flags(value: number) { view().setUint32(this.$at + 4, value, true); }
    get seed(): number { return Number(view().getBigUint64(this.$at + 8, true)); }
    set seed(value: number) { view().setBigUint64(this.$at + 8, BigInt(value), true); }
    get rank(): number { return view().getFloat64(this.$at + 16, true); }
    set rank(value: number) { view().setFloat64(this.$at + 16, value, true); }
    get fixed_random(): number { return view().getFloat64(this.$at + 24, true); }
    set fixed_random(value: number) { view().setFloat64(this.$at + 24, value, true); }
    get constants(): number { return view().getUint32(this.$at + 32, true); }
    set constants(value: number) { view().setUint32(this.$at + 32, value, true); }
    get constant_count(): number { return view().getUint32(this.$at + 36, true); }
    set constant_count(value: number) { view().setUint32(this.$at + 36, value, true); }
    get level(): number { return view().getUint32(this.$at + 40, true); }
    set level(value: number) { view().setUint32(this.$at + 40, value, true); }
    get ship(): number { return view().getUint32(this.$at + 44, true); }
    set ship(value: number) { view().setUint32(this.$at + 44, value, true); }
    get stage(): number { return Number(view().getBigUint64(this.$at + 48, true)); }
    set stage(value: number) { view().setBigUint64(this.$at + 48, BigInt(value), true); }
    static readonly sizeOf = 56;
}

export class State {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get outcome(): number { return view().getUint32(this.$at + 4, true); }
    set outcome(value: number) { view().setUint32(this.$at + 4, value, true); }
    get finished(): number { return view().getUint32(this.$at + 8, true); }
    set finished(value: number) { view().setUint32(this.$at + 8, value, true); }
    get lives(): number { return view().getInt32(this.$at + 12, true); }
    set lives(value: number) { view().setInt32(this.$at + 12, value, true); }
    get steps(): number { return Number(view().getBigUint64(this.$at + 16, true)); }
    set steps(value: number) { view().setBigUint64(this.$at + 16, BigInt(value), true); }
    get fired(): number { return Number(view().getBigUint64(this.$at + 24, true)); }
    set fired(value: number) { view().setBigUint64(this.$at + 24, BigInt(value), true); }
    get live(): number { return Number(view().getBigUint64(this.$at + 32, true)); }
    set live(value: number) { view().setBigUint64(this.$at + 32, BigInt(value), true); }
    get grazes(): number { return Number(view().getBigUint64(this.$at + 40, true)); }
    set grazes(value: number) { view().setBigUint64(this.$at + 40, BigInt(value), true); }
    get score(): number { return view().getFloat64(this.$at + 48, true); }
    set score(value: number) { view().setFloat64(this.$at + 48, value, true); }
    get player_x(): number { return view().getFloat64(this.$at + 56, true); }
    set player_x(value: number) { view().setFloat64(this.$at + 56, value, true); }
    get player_y(): number { return view().getFloat64(this.$at + 64, true); }
    set player_y(value: number) { view().setFloat64(this.$at + 64, value, true); }
    get power(): number { return view().getFloat64(this.$at + 72, true); }
    set power(value: number) { view().setFloat64(this.$at + 72, value, true); }
    get bombs(): number { return Number(view().getBigUint64(this.$at + 80, true)); }
    set bombs(value: number) { view().setBigUint64(this.$at + 80, BigInt(value), true); }
    get player_frame(): number { return Number(view().getBigUint64(this.$at + 88, true)); }
    set player_frame(value: number) { view().setBigUint64(this.$at + 88, BigInt(value), true); }
    get stage(): number { return view().getUint32(this.$at + 96, true); }
    set stage(value: number) { view().setUint32(this.$at + 96, value, true); }
    get continues(): number { return view().getUint32(this.$at + 100, true); }
    set continues(value: number) { view().setUint32(this.$at + 100, value, true); }
    static readonly sizeOf = 104;
}

export class Phase {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get running(): number { return view().getUint32(this.$at + 4, true); }
    set running(value: number) { view().setUint32(this.$at + 4, value, true); }
    get kind(): number { return view().getUint32(this.$at + 8, true); }
    set kind(value: number) { view().setUint32(this.$at + 8, value, true); }
    get index(): number { return view().getUint32(this.$at + 12, true); }
    set index(value: number) { view().setUint32(this.$at + 12, value, true); }
    get id(): number { return Number(view().getBigUint64(this.$at + 16, true)); }
    set id(value: number) { view().setBigUint64(this.$at + 16, BigInt(value), true); }
    get health(): number { return view().getFloat64(this.$at + 24, true); }
    set health(value: number) { view().setFloat64(this.$at + 24, value, true); }
    get seconds_left(): number { return view().getFloat64(this.$at + 32, true); }
    set seconds_left(value: number) { view().setFloat64(this.$at + 32, value, true); }
    get name(): number { return view().getUint32(this.$at + 40, true); }
    set name(value: number) { view().setUint32(this.$at + 40, value, true); }
    static readonly sizeOf = 48;
}

export class Event {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get type(): number { return view().getUint32(this.$at + 0, true); }
    set type(value: number) { view().setUint32(this.$at + 0, value, true); }
    get kind(): number { return view().getUint32(this.$at + 4, true); }
    set kind(value: number) { view().setUint32(this.$at + 4, value, true); }
    get id(): number { return Number(view().getBigUint64(this.$at + 8, true)); }
    set id(value: number) { view().setBigUint64(this.$at + 8, BigInt(value), true); }
    get x(): number { return view().getFloat64(this.$at + 16, true); }
    set x(value: number) { view().setFloat64(this.$at + 16, value, true); }
    get y(): number { return view().getFloat64(this.$at + 24, true); }
    set y(value: number) { view().setFloat64(this.$at + 24, value, true); }
    static readonly sizeOf = 32;
}

export class Bodies {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get capacity(): number { return view().getUint32(this.$at + 4, true); }
    set capacity(value: number) { view().setUint32(this.$at + 4, value, true); }
    get id(): number { return view().getUint32(this.$at + 8, true); }
    set id(value: number) { view().setUint32(this.$at + 8, value, true); }
    get kind(): number { return view().getUint32(this.$at + 12, true); }
    set kind(value: number) { view().setUint32(this.$at + 12, value, true); }
    get x(): number { return view().getUint32(this.$at + 16, true); }
    set x(value: number) { view().setUint32(this.$at + 16, value, true); }
    get y(): number { return view().getUint32(this.$at + 20, true); }
    set y(value: number) { view().setUint32(this.$at + 20, value, true); }
    get angle(): number { return view().getUint32(this.$at + 24, true); }
    set angle(value: number) { view().setUint32(this.$at + 24, value, true); }
    get variant(): number { return view().getUint32(this.$at + 28, true); }
    set variant(value: number) { view().setUint32(this.$at + 28, value, true); }
    get armed(): number { return view().getUint32(this.$at + 32, true); }
    set armed(value: number) { view().setUint32(this.$at + 32, value, true); }
    get vx(): number { return view().getUint32(this.$at + 36, true); }
    set vx(value: number) { view().setUint32(this.$at + 36, value, true); }
    get vy(): number { return view().getUint32(this.$at + 40, true); }
    set vy(value: number) { view().setUint32(this.$at + 40, value, true); }
    get mirrored(): number { return view().getUint32(this.$at + 44, true); }
    set mirrored(value: number) { view().setUint32(this.$at + 44, value, true); }
    get frame(): number { return view().getUint32(this.$at + 48, true); }
    set frame(value: number) { view().setUint32(this.$at + 48, value, true); }
    static readonly sizeOf = 52;
}

export class Link {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get id(): number { return Number(view().getBigUint64(this.$at + 0, true)); }
    set id(value: number) { view().setBigUint64(this.$at + 0, BigInt(value), true); }
    get from_x(): number { return view().getFloat64(this.$at + 8, true); }
    set from_x(value: number) { view().setFloat64(this.$at + 8, value, true); }
    get from_y(): number { return view().getFloat64(this.$at + 16, true); }
    set from_y(value: number) { view().setFloat64(this.$at + 16, value, true); }
    get to_x(): number { return view().getFloat64(this.$at + 24, true); }
    set to_x(value: number) { view().setFloat64(this.$at + 24, value, true); }
    get to_y(): number { return view().getFloat64(this.$at + 32, true); }
    set to_y(value: number) { view().setFloat64(this.$at + 32, value, true); }
    static readonly sizeOf = 40;
}

export class Shape {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get radius(): number { return view().getFloat64(this.$at + 0, true); }
    set radius(value: number) { view().setFloat64(this.$at + 0, value, true); }
    get points(): number { return view().getUint32(this.$at + 8, true); }
    set points(value: number) { view().setUint32(this.$at + 8, value, true); }
    get point_count(): number { return view().getUint32(this.$at + 12, true); }
    set point_count(value: number) { view().setUint32(this.$at + 12, value, true); }
    static readonly sizeOf = 16;
}

export class Sound {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get volume(): number { return view().getFloat64(this.$at + 0, true); }
    set volume(value: number) { view().setFloat64(this.$at + 0, value, true); }
    get name(): number { return view().getUint32(this.$at + 8, true); }
    set name(value: number) { view().setUint32(this.$at + 8, value, true); }
    get recording(): number { return view().getUint32(this.$at + 12, true); }
    set recording(value: number) { view().setUint32(this.$at + 12, value, true); }
    static readonly sizeOf = 16;
}

export class Info {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get width(): number { return view().getUint32(this.$at + 4, true); }
    set width(value: number) { view().setUint32(this.$at + 4, value, true); }
    get height(): number { return view().getUint32(this.$at + 8, true); }
    set height(value: number) { view().setUint32(this.$at + 8, value, true); }
    get step_rate(): number { return view().getUint32(this.$at + 12, true); }
    set step_rate(value: number) { view().setUint32(this.$at + 12, value, true); }
    get background(): number { return view().getUint32(this.$at + 16, true); }
    set background(value: number) { view().setUint32(this.$at + 16, value, true); }
    get kind_count(): number { return view().getUint32(this.$at + 20, true); }
    set kind_count(value: number) { view().setUint32(this.$at + 20, value, true); }
    get name(): number { return view().getUint32(this.$at + 24, true); }
    set name(value: number) { view().setUint32(this.$at + 24, value, true); }
    get emitters(): number { return view().getUint32(this.$at + 28, true); }
    set emitters(value: number) { view().setUint32(this.$at + 28, value, true); }
    get emitter_count(): number { return view().getUint32(this.$at + 32, true); }
    set emitter_count(value: number) { view().setUint32(this.$at + 32, value, true); }
    get sounds(): number { return view().getUint32(this.$at + 36, true); }
    set sounds(value: number) { view().setUint32(this.$at + 36, value, true); }
    get sound_count(): number { return view().getUint32(this.$at + 40, true); }
    set sound_count(value: number) { view().setUint32(this.$at + 40, value, true); }
    get music(): number { return view().getInt32(this.$at + 44, true); }
    set music(value: number) { view().setInt32(this.$at + 44, value, true); }
    static readonly sizeOf = 48;
}

export class Music {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get sound(): number { return view().getInt32(this.$at + 4, true); }
    set sound(value: number) { view().setInt32(this.$at + 4, value, true); }
    get seconds(): number { return view().getFloat64(this.$at + 8, true); }
    set seconds(value: number) { view().setFloat64(this.$at + 8, value, true); }
    static readonly sizeOf = 16;
}

export class Frame {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get x(): number { return view().getUint32(this.$at + 0, true); }
    set x(value: number) { view().setUint32(this.$at + 0, value, true); }
    get y(): number { return view().getUint32(this.$at + 4, true); }
    set y(value: number) { view().setUint32(this.$at + 4, value, true); }
    get width(): number { return view().getUint32(this.$at + 8, true); }
    set width(value: number) { view().setUint32(this.$at + 8, value, true); }
    get height(): number { return view().getUint32(this.$at + 12, true); }
    set height(value: number) { view().setUint32(this.$at + 12, value, true); }
    get left(): number { return view().getUint32(this.$at + 16, true); }
    set left(value: number) { view().setUint32(this.$at + 16, value, true); }
    get top(): number { return view().getUint32(this.$at + 20, true); }
    set top(value: number) { view().setUint32(this.$at + 20, value, true); }
    static readonly sizeOf = 24;
}

export class Kind {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get hitbox_turns(): number { return view().getUint16(this.$at + 4, true); }
    set hitbox_turns(value: number) { view().setUint16(this.$at + 4, value, true); }
    get look_turns(): number { return view().getUint16(this.$at + 6, true); }
    set look_turns(value: number) { view().setUint16(this.$at + 6, value, true); }
    get image_width(): number { return view().getFloat64(this.$at + 8, true); }
    set image_width(value: number) { view().setFloat64(this.$at + 8, value, true); }
    get image_height(): number { return view().getFloat64(this.$at + 16, true); }
    set image_height(value: number) { view().setFloat64(this.$at + 16, value, true); }
    get name(): number { return view().getUint32(this.$at + 24, true); }
    set name(value: number) { view().setUint32(this.$at + 24, value, true); }
    get role(): number { return view().getUint32(this.$at + 28, true); }
    set role(value: number) { view().setUint32(this.$at + 28, value, true); }
    get image(): number { return view().getUint32(this.$at + 32, true); }
    set image(value: number) { view().setUint32(this.$at + 32, value, true); }
    get hitbox(): number { return view().getUint32(this.$at + 36, true); }
    set hitbox(value: number) { view().setUint32(this.$at + 36, value, true); }
    get hitbox_count(): number { return view().getUint32(this.$at + 40, true); }
    set hitbox_count(value: number) { view().setUint32(this.$at + 40, value, true); }
    get look(): number { return view().getUint32(this.$at + 44, true); }
    set look(value: number) { view().setUint32(this.$at + 44, value, true); }
    get look_count(): number { return view().getUint32(this.$at + 48, true); }
    set look_count(value: number) { view().setUint32(this.$at + 48, value, true); }
    get colors(): number { return view().getUint32(this.$at + 52, true); }
    set colors(value: number) { view().setUint32(this.$at + 52, value, true); }
    get color_count(): number { return view().getUint32(this.$at + 56, true); }
    set color_count(value: number) { view().setUint32(this.$at + 56, value, true); }
    get hitbox_upright(): number { return view().getUint16(this.$at + 60, true); }
    set hitbox_upright(value: number) { view().setUint16(this.$at + 60, value, true); }
    get look_upright(): number { return view().getUint16(this.$at + 62, true); }
    set look_upright(value: number) { view().setUint16(this.$at + 62, value, true); }
    get style(): number { return view().getUint32(this.$at + 64, true); }
    set style(value: number) { view().setUint32(this.$at + 64, value, true); }
    get frames(): number { return view().getUint32(this.$at + 68, true); }
    set frames(value: number) { view().setUint32(this.$at + 68, value, true); }
    get frame_count(): number { return view().getUint32(this.$at + 72, true); }
    set frame_count(value: number) { view().setUint32(this.$at + 72, value, true); }
    get frame_width(): number { return view().getUint32(this.$at + 76, true); }
    set frame_width(value: number) { view().setUint32(this.$at + 76, value, true); }
    get frame_height(): number { return view().getUint32(this.$at + 80, true); }
    set frame_height(value: number) { view().setUint32(this.$at + 80, value, true); }
    get columns(): number { return view().getUint32(this.$at + 84, true); }
    set columns(value: number) { view().setUint32(this.$at + 84, value, true); }
    get rows(): number { return view().getUint32(this.$at + 88, true); }
    set rows(value: number) { view().setUint32(this.$at + 88, value, true); }
    get tint(): number { return view().getUint32(this.$at + 92, true); }
    set tint(value: number) { view().setUint32(this.$at + 92, value, true); }
    get image_angle(): number { return view().getFloat64(this.$at + 96, true); }
    set image_angle(value: number) { view().setFloat64(this.$at + 96, value, true); }
    static readonly sizeOf = 104;
}

export class Filter {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get flags(): number { return view().getUint32(this.$at + 4, true); }
    set flags(value: number) { view().setUint32(this.$at + 4, value, true); }
    get role(): number { return view().getUint32(this.$at + 8, true); }
    set role(value: number) { view().setUint32(this.$at + 8, value, true); }
    static readonly sizeOf = 12;
}

export class Instance {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get x(): number { return view().getFloat32(this.$at + 0, true); }
    set x(value: number) { view().setFloat32(this.$at + 0, value, true); }
    get y(): number { return view().getFloat32(this.$at + 4, true); }
    set y(value: number) { view().setFloat32(this.$at + 4, value, true); }
    get width(): number { return view().getFloat32(this.$at + 8, true); }
    set width(value: number) { view().setFloat32(this.$at + 8, value, true); }
    get height(): number { return view().getFloat32(this.$at + 12, true); }
    set height(value: number) { view().setFloat32(this.$at + 12, value, true); }
    get angle(): number { return view().getFloat32(this.$at + 16, true); }
    set angle(value: number) { view().setFloat32(this.$at + 16, value, true); }
    get source_x(): number { return view().getFloat32(this.$at + 20, true); }
    set source_x(value: number) { view().setFloat32(this.$at + 20, value, true); }
    get source_y(): number { return view().getFloat32(this.$at + 24, true); }
    set source_y(value: number) { view().setFloat32(this.$at + 24, value, true); }
    get source_width(): number { return view().getFloat32(this.$at + 28, true); }
    set source_width(value: number) { view().setFloat32(this.$at + 28, value, true); }
    get source_height(): number { return view().getFloat32(this.$at + 32, true); }
    set source_height(value: number) { view().setFloat32(this.$at + 32, value, true); }
    get red(): number { return view().getFloat32(this.$at + 36, true); }
    set red(value: number) { view().setFloat32(this.$at + 36, value, true); }
    get green(): number { return view().getFloat32(this.$at + 40, true); }
    set green(value: number) { view().setFloat32(this.$at + 40, value, true); }
    get blue(): number { return view().getFloat32(this.$at + 44, true); }
    set blue(value: number) { view().setFloat32(this.$at + 44, value, true); }
    get alpha(): number { return view().getFloat32(this.$at + 48, true); }
    set alpha(value: number) { view().setFloat32(this.$at + 48, value, true); }
    static readonly sizeOf = 52;
}

export class Batch {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get page(): number { return view().getUint32(this.$at + 0, true); }
    set page(value: number) { view().setUint32(this.$at + 0, value, true); }
    get blend(): number { return view().getUint32(this.$at + 4, true); }
    set blend(value: number) { view().setUint32(this.$at + 4, value, true); }
    get first(): number { return view().getUint32(this.$at + 8, true); }
    set first(value: number) { view().setUint32(this.$at + 8, value, true); }
    get count(): number { return view().getUint32(this.$at + 12, true); }
    set count(value: number) { view().setUint32(this.$at + 12, value, true); }
    static readonly sizeOf = 16;
}

export class SpriteOptions {
    declare readonly $at: number;
    constructor(at: number) { this.$at = at; }
    get size(): number { return view().getUint32(this.$at + 0, true); }
    set size(value: number) { view().setUint32(this.$at + 0, value, true); }
    get flags(): number { return view().getUint32(this.$at + 4, true); }
    set flags(value: number) { view().setUint32(this.$at + 4, value, true); }
    get view_left(): number { return view().getFloat64(this.$at + 8, true); }
    set view_left(value: number) { view().setFloat64(this.$at + 8, value, true); }
    get view_top(): number { return view().getFloat64(this.$at + 16, true); }
    set view_top(value: number) { view().setFloat64(this.$at + 16, value, true); }
    get view_width(): number { return view().getFloat64(this.$at + 24, true); }
    set view_width(value: number) { view().setFloat64(this.$at + 24, value, true); }
    get view_height(): number { return view().getFloat64(this.$at + 32, true); }
    set view_height(value: number) { view().setFloat64(this.$at + 32, value, true); }
    static readonly sizeOf = 40;
}

export const largestStruct = 104;

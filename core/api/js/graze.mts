// Plays the profiles, replays and BulletML files of the Graze editor inside your own game.
// Lengths are in pixels with y down, and angles in degrees clockwise from up. docs/runtime.md is the manual.
import * as native from "./native.mjs";
import { type Argument, loadRenderer, view, wasm } from "./wasm.mjs";

export type Status = "bad text" | "bad argument" | "bad handle" | "stopped" | "mismatch" | "no memory";
export type Key = "left" | "right" | "up" | "down" | "focus" | "fire" | "bomb";
export type Role = "bullet" | "enemy" | "shot" | "item" | "decor";
export type Point = readonly [number, number] | { readonly x: number; readonly y: number };
/** The content of a file. */
export type FileContent = string | Uint8Array | ArrayBuffer;
/** Such as `Float32Array<ArrayBuffer>`, which Web Audio asks for, in words that TypeScript before 5.7 also reads. */
export type Unshared<Numbers extends { slice(): unknown }> = ReturnType<Numbers["slice"]>;

export class GrazeError extends Error {
    name = "GrazeError";
    /** Where a field got over a formula with no value, those that the call would have returned. */
    events: RunEvent[] = [];

    constructor(message: string, readonly status: Status = "bad argument") {
        super(message);
    }
}

/** The convex hull of 1 to 32 points, grown by a radius. */
export interface Shape {
    readonly points: readonly (readonly [number, number])[];
    readonly radius: number;
}

export interface Color {
    /** 0xRRGGBB. */
    readonly rgb: number;
    /** From 0 to 1. */
    readonly alpha: number;
    readonly css: string;
}

/** One of the profile's bodies. Its shapes are around its centre and point up. */
export interface Kind {
    readonly name: string;
    readonly role: Role | "player";
    readonly hitbox: readonly Shape[];
    readonly hitboxTurns: boolean;
    readonly look: readonly Shape[];
    readonly lookTurns: boolean;
    /** A body has `colors[variant % colors.length]`. */
    readonly colors: readonly Color[];
    /** A data: URL of a picture to draw in place of the look. */
    readonly imageUrl: string | null;
    readonly imageSize: readonly [number, number] | null;
    /** For each shape, whether it stays as it is while the others turn. */
    readonly hitboxUpright: readonly boolean[];
    readonly lookUpright: readonly boolean[];
    /** The name of the built-in style that the editor draws where there is no picture. */
    readonly style: string;
    /** Of a packed sheet. With none, the picture is a `grid` of so many columns and rows. */
    readonly frames: readonly Frame[];
    readonly frameSize: readonly [number, number] | null;
    readonly grid: readonly [number, number];
    /** Whether the picture takes on the body's colour. */
    readonly tint: boolean;
    /** Added to a body's angle, for a picture that does not point up. */
    readonly imageAngle: number;
}

/** Where it lies in a packed sheet, and where that part lies in the whole frame, whose border was trimmed off. */
export interface Frame {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly left: number;
    readonly top: number;
}

export interface Sound {
    readonly name: string;
    /** For a recording; a synthesised sound's samples have it already. */
    readonly volume: number;
    /** A data: URL of a WAV or Ogg Vorbis file, or null if it is synthesised. */
    readonly recordingUrl: string | null;
}

export const sampleRate = native.SAMPLE_RATE;

/** What a boss's health bar shows. */
export interface Phase {
    readonly name: string | null;
    /** Among the body's phases, from 0. */
    readonly number: number;
    /** From 1 to 0. */
    readonly health: number;
    /** Null without a timeout. */
    readonly secondsLeft: number | null;
    readonly id: number;
    readonly body: string;
}

/** The core of one capsule of the tail of the body `id`. Its radius is that of the body's hitbox. */
export interface Link {
    readonly id: number;
    readonly start: readonly [number, number];
    readonly end: readonly [number, number];
}

/** All but the type is of the body that it happened with. */
export interface RunEvent {
    /** With "stage", a campaign has gone on to the stage whose number is `id`. */
    readonly type: "hit" | "graze" | "damage" | "kill" | "collect" | "phase end" | "sound" | "stage";
    /** The name of the one to play. Then `kind` is an index into `sounds`, and `id` counts what called for it. */
    readonly sound?: string;
    readonly id: number;
    readonly body: string;
    readonly kind: number;
    readonly x: number;
    readonly y: number;
}

export interface BodyArrays {
    readonly id: Unshared<Float64Array>;
    /** An index into `kinds`. */
    readonly kind: Unshared<Uint32Array>;
    readonly x: Unshared<Float64Array>;
    readonly y: Unshared<Float64Array>;
    readonly angle: Unshared<Float64Array>;
    readonly variant: Unshared<Uint8Array>;
    /** 0 while it is warming up, and so harmless. */
    readonly armed: Unshared<Uint8Array>;
    /** In pixels per second. */
    readonly vx: Unshared<Float64Array>;
    readonly vy: Unshared<Float64Array>;
    /** 1 if its look and hitbox have left and right exchanged, before they are turned. */
    readonly mirrored: Unshared<Uint8Array>;
    /** Of its kind's picture. */
    readonly frame: Unshared<Uint32Array>;
}

/** The live bodies, oldest first. The arrays do not change when the run does. */
export type Bodies<Names extends keyof BodyArrays = Exclude<keyof BodyArrays, "vx" | "vy" | "mirrored" | "frame">> =
    Pick<BodyArrays, Names> & { readonly length: number };

/** One texture of an atlas. */
export interface Page {
    readonly width: number;
    readonly height: number;
    /** A byte each for red, green, blue and alpha, row by row from the top. */
    readonly pixels: Unshared<Uint8Array>;
}

/** So many instances from the `first` on, all from one page. */
export interface Batch {
    readonly page: number;
    readonly blend: "normal" | "add";
    readonly first: number;
    readonly count: number;
}

/** How many numbers an instance has: x, y, width, height, angle in radians; the x, y, width and height of its rectangle
 * on the page; and the red, green, blue and alpha of its tint. */
export const instanceLength = native.Instance.sizeOf / Float32Array.BYTES_PER_ELEMENT;

/** One picture, from the back to the front. It does not change when the run does. */
export interface Sprites {
    /** The number of instances. */
    readonly length: number;
    readonly instances: Unshared<Float32Array>;
    readonly batches: readonly Batch[];
}

export interface SpriteOptions {
    /** How far the picture is from the previous step (0) to the present one (1, the default). */
    blend?: number;
    /** By default, games and replays have these two, and fields have neither. */
    background?: boolean;
    player?: boolean;
    /** What is far outside this part of the canvas is left out. */
    view?: readonly [left: number, top: number, width: number, height: number];
    /** An earlier picture that you no longer need. The new one overwrites its instances, which saves time. */
    reuse?: Sprites | null;
}

export interface RunOptions {
    seed?: number;
    rank?: number;
    /** The name of one of the profile's levels, in place of a rank. */
    level?: string;
    /** The name of one of the game's ships. */
    ship?: string;
    /** The stage of a campaign to start at, from 1. */
    stage?: number;
    constants?: Readonly<Record<string, number>>;
    fixedRandom?: number;
}

function pair(point: Point): readonly [number, number] {
    if (typeof point !== "object" || point === null || !("x" in point || 0 in point))
        throw new GrazeError("a place is [x, y] or { x, y }");
    return "x" in point ? [point.x, point.y] : point;
}

/** A misspelt option would otherwise be left out in silence. */
function allowOnly(options: object, ...names: string[]): void {
    if (typeof options !== "object" || Array.isArray(options))
        throw new GrazeError(`the options go in one object: { ${names.join(", ")} }`);
    for (const name in options) {
        if (!names.includes(name))
            throw new GrazeError(`there is no option "${name}"; use one of: ${names.join(", ")}`);
    }
}

export function polygon(points: readonly Point[]): Shape {
    return { points: points.map(pair), radius: 0 };
}

export function circle(x: number, y: number, radius: number): Shape {
    return { points: [[x, y]], radius };
}

export function box(left: number, top: number, width: number, height: number): Shape {
    return polygon([[left, top], [left + width, top], [left + width, top + height], [left, top + height]]);
}

export function capsule(start: Point, end: Point, radius: number): Shape {
    return { points: [pair(start), pair(end)], radius };
}

// ---- graze.h in WebAssembly ----

/** One of the structs of native.mts. */
type Layout<Struct> = { new(at: number): Struct; readonly sizeOf: number };

const stackTop: number = wasm.__stack_pointer.value;
/** Room for any one struct, and for a handle or two counts. */
const struct = wasm.malloc(native.largestStruct) >>> 0;
const result = wasm.malloc(8) >>> 0;
let lent: number[] = [];

const u32 = (address: number): number => view().getUint32(address, true);
const u64 = (address: number): number => u32(address) + u32(address + 4) * 2 ** 32;
const f64 = (address: number): number => view().getFloat64(address, true);
const heap = (): Uint8Array => new Uint8Array(wasm.memory.buffer);
const lackOfMemory = (): GrazeError => new GrazeError("there is not enough memory to go on", "no memory");

function textAt(address: number): string {
    return new TextDecoder().decode(heap().subarray(address, heap().indexOf(0, address)));
}

function listAt<Item>(first: number, length: number, stride: number, read: (address: number) => Item): Item[] {
    return Array.from({ length }, (_, i) => read(first + i * stride));
}

/** Every member is zero, which is its default. */
function cleared<Struct>(layout: Layout<Struct>, at = struct): Struct {
    heap().fill(0, at, at + layout.sizeOf);
    return new layout(at);
}

/** Memory that lasts until the end of the `lending` that it is asked for in. */
function borrow(size: number): number {
    const address = size < 2 ** 31 ? wasm.malloc(size + 1) >>> 0 : 0;
    if (address === 0)
        throw lackOfMemory();
    lent.push(address);
    return address;
}

function lending<Value>(work: () => Value): Value {
    const outer = lent;
    lent = [];
    try {
        return work();
    } finally {
        lent.forEach((address) => wasm.free(address));
        lent = outer;
    }
}

function putBytes(bytes: Uint8Array): number {
    const address = borrow(bytes.length);
    heap().set(bytes, address);
    return address;
}

function putText(text: string | null | undefined): number {
    if (typeof text === "object" && text !== null)
        throw new GrazeError("expected a name as a string, but found an object");
    return text == null ? 0 : putBytes(new TextEncoder().encode(String(text).replaceAll("\0", "\ufffd") + "\0"));
}

function putShape(shape: Shape): number {
    if (!Array.isArray(shape?.points))
        throw new GrazeError("expected a shape from circle, box, capsule or polygon");
    const points = Float64Array.from(shape.points.flatMap(([x, y]) => [x, y]));
    const given = cleared(native.Shape);
    given.points = putBytes(new Uint8Array(points.buffer));
    given.point_count = shape.points.length;
    given.radius = shape.radius;
    return given.$at;
}

function putFilter(role: Role | null | undefined, unarmed: boolean | undefined): number {
    const filter = cleared(native.Filter, borrow(native.Filter.sizeOf));
    filter.size = native.Filter.sizeOf;
    filter.flags = unarmed ? native.WITH_UNARMED : 0;
    filter.role = putText(role);
    return filter.$at;
}

function putFile(content: FileContent): [address: number, length: number] {
    if (typeof content !== "string" && !ArrayBuffer.isView(content) && !(content instanceof ArrayBuffer))
        throw new GrazeError("expected a file's text or bytes; await a promise or a response's text(), and pass " +
            "parsed JSON through JSON.stringify");
    // A string has been decoded already, so a byte-order mark overrules any encoding that it declares.
    const bytes = typeof content === "string" ? new TextEncoder().encode(content.replace(/^\ufeff?/, "\ufeff"))
        : new Uint8Array(content);
    return [putBytes(bytes), bytes.length];
}

function whole(name: string, value: number): bigint {
    if (!Number.isSafeInteger(value) || value < 0)
        throw new GrazeError(`${name}: ${value} is not a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`);
    return BigInt(value);
}

/** `own` is the one option that only this kind of run has, and `flag` stands for it in graze.h. */
function putOptions<Own extends string>(options: RunOptions & { [name in Own]?: boolean }, own: Own, flag: number): number {
    allowOnly(options, "seed", "rank", "level", "ship", "stage", "constants", "fixedRandom", own);
    const { seed, rank, fixedRandom, constants } = options;
    const flags = (options[own] ? flag : 0) | (seed == null ? 0 : native.USE_SEED) | (rank == null ? 0 : native.USE_RANK) |
        (fixedRandom == null ? 0 : native.USE_FIXED_RANDOM);
    const named = Object.entries(constants ?? {});
    const list = borrow(native.Constant.sizeOf * named.length);
    named.forEach(([name, value], i) =>
        Object.assign(cleared(native.Constant, list + native.Constant.sizeOf * i), { value, name: putText(name) }));
    const given: Partial<native.Options> = {
        size: native.Options.sizeOf, flags, seed: Number(whole("seed", seed ?? 0)), rank: rank ?? 0,
        fixed_random: fixedRandom ?? 0, constants: list, constant_count: named.length, level: putText(options.level),
        ship: putText(options.ship), stage: Number(whole("stage", options.stage ?? 1)),
    };
    return Object.assign(cleared(native.Options), given).$at;
}

function call(name: native.Call, ...given: Argument[]): void {
    let status: number;
    try {
        status = wasm[`graze_${name}`](...given);
    } catch (trap) {
        if (!(trap instanceof WebAssembly.RuntimeError))
            throw trap;
        // Without exceptions, that is how an allocation fails. A run that it happened in is left half changed.
        wasm.__stack_pointer.value = stackTop;
        if (typeof given[0] === "bigint" && name !== "copy")
            wasm.graze_destroy(given[0]);
        throw lackOfMemory();
    }
    if (status !== native.OK)
        throw new GrazeError(textAt(wasm.graze_last_error() >>> 0), native.Status[status] as Exclude<typeof native.Status[number], "ok">);
}

function handleFrom(name: native.Call, ...given: Argument[]): bigint {
    call(name, ...given, result);
    return view().getBigUint64(result, true);
}

function countFrom(name: native.Call, ...given: Argument[]): number {
    call(name, ...given, result);
    return u32(result);
}

/** Has the function fill in a struct that starts with its size. It lasts until the next struct is used. */
function structFrom<Struct>(layout: Layout<Struct>, name: native.Call, ...given: Argument[]): Struct {
    view().setUint32(struct, layout.sizeOf, true);
    call(name, ...given, struct);
    return new layout(struct);
}

function colorOf(packed: number): Color {
    return { rgb: packed >>> 8, alpha: (packed & 255) / 255, css: "#" + packed.toString(16).padStart(8, "0") };
}

function shapeAt(at: number): Shape {
    const { points, point_count, radius } = new native.Shape(at);
    return { points: listAt(points, point_count, 16, (point) => [f64(point), f64(point + 8)] as const), radius };
}

function bitsOf(packed: number, length: number): boolean[] {
    return Array.from({ length }, (_, bit) => (packed >>> bit & 1) !== 0);
}

function frameAt(at: number): Frame {
    const { x, y, width, height, left, top } = new native.Frame(at);
    return { x, y, width, height, left, top };
}

function soundAt(at: number): Sound {
    const { name, volume, recording } = new native.Sound(at);
    return { name: textAt(name), volume, recordingUrl: recording === 0 ? null : textAt(recording) };
}

function kindOf(handle: bigint, index: number): Kind {
    const kind = structFrom(native.Kind, "get_kind", handle, index);
    return {
        name: textAt(kind.name),
        role: textAt(kind.role) as Kind["role"],
        hitbox: listAt(kind.hitbox, kind.hitbox_count, native.Shape.sizeOf, shapeAt),
        hitboxTurns: kind.hitbox_turns !== 0,
        look: listAt(kind.look, kind.look_count, native.Shape.sizeOf, shapeAt),
        lookTurns: kind.look_turns !== 0,
        colors: listAt(kind.colors, kind.color_count, 4, (color) => colorOf(u32(color))),
        imageUrl: kind.image === 0 ? null : textAt(kind.image),
        imageSize: kind.image_width === 0 ? null : [kind.image_width, kind.image_height],
        hitboxUpright: bitsOf(kind.hitbox_upright, kind.hitbox_count),
        lookUpright: bitsOf(kind.look_upright, kind.look_count),
        style: textAt(kind.style),
        frames: listAt(kind.frames, kind.frame_count, native.Frame.sizeOf, frameAt),
        frameSize: kind.frame_count === 0 ? null : [kind.frame_width, kind.frame_height],
        grid: [kind.columns, kind.rows],
        tint: kind.tint !== 0,
        imageAngle: kind.image_angle,
    };
}

function pageOf(handle: bigint, index: number): Page {
    call("read_page", handle, index, 0, 0, result, result + 4);
    const [width, height] = [u32(result), u32(result + 4)];
    return lending(() => {
        const size = 4 * width * height;
        const first = borrow(size);
        call("read_page", handle, index, first, size, result, result + 4);
        return { width, height, pixels: new Uint8Array(wasm.memory.buffer, first, size).slice() };
    });
}

function batchAt(at: number): Batch {
    const { page, blend, first, count } = new native.Batch(at);
    return { page, blend: native.BlendMode[blend], first, count };
}

function putSpriteOptions(flags: number, seen: SpriteOptions["view"]): number {
    if (seen != null && seen.length !== 4)
        throw new GrazeError("a view is [left, top, width, height]");
    const given = cleared(native.SpriteOptions);
    given.size = native.SpriteOptions.sizeOf;
    given.flags = flags | (seen == null ? 0 : native.USE_VIEW);
    [given.view_left, given.view_top, given.view_width, given.view_height] = seen ?? [0, 0, 0, 0];
    return given.$at;
}

/** A copy of those floats, in the memory of `spare` if that is large enough. New memory has room for more. */
function floatsAt(first: number, length: number, spare?: Unshared<Float32Array>): Unshared<Float32Array> {
    const buffer = spare && spare.buffer.byteLength >= 4 * length ? spare.buffer : new ArrayBuffer(5 * length);
    const floats = new Float32Array(buffer, 0, length);
    floats.set(new Float32Array(wasm.memory.buffer, first, length));
    return floats;
}

/** As `bodies` gives them. */
const arrayTypes = {
    id: Float64Array, kind: Uint32Array, x: Float64Array, y: Float64Array, angle: Float64Array,
    variant: Uint8Array, armed: Uint8Array, vx: Float64Array, vy: Float64Array, mirrored: Uint8Array, frame: Uint32Array,
};
const arrayNames = Object.keys(arrayTypes) as (keyof BodyArrays)[];
const usualArrays = ["id", "kind", "x", "y", "angle", "variant", "armed"] as const;
const keyBits = new Map<string, number>();
const unreachable = new FinalizationRegistry((handle: bigint) => void wasm.graze_destroy(handle));

// ---- Runs ----

/** What games, fields and replays share. Its memory is freed by `destroy`, or some time after it is last used. */
export abstract class Run {
    name!: string;
    width!: number;
    height!: number;
    stepRate!: number;
    background!: Color;
    emitters!: readonly string[];
    kinds!: readonly Kind[];
    playerKind!: Kind;
    sounds!: readonly Sound[];

    /** @internal */
    handle: bigint;
    /** For the next picture, which will be much like the last. */
    private room = { instances: 256, batches: 64 };

    /** @internal */
    protected constructor(handle: bigint) {
        this.handle = handle;
        unreachable.register(this, handle);
        this.describe();
    }

    /** Reads what holds for a whole stage. */
    private describe(): void {
        const { handle } = this;
        const info = structFrom(native.Info, "get_info", handle);
        [this.width, this.height, this.stepRate] = [info.width, info.height, info.step_rate];
        this.background = colorOf(info.background);
        this.name = textAt(info.name);
        this.emitters = listAt(info.emitters, info.emitter_count, 4, (name) => textAt(u32(name)));
        this.sounds = listAt(info.sounds, info.sound_count, native.Sound.sizeOf, soundAt);
        this.kinds = Array.from({ length: info.kind_count }, (_, index) => kindOf(handle, index));
        this.playerKind = kindOf(handle, native.PLAYER);
    }

    /** An independent run in the same state, for rewinding and rollback. */
    copy(): this {
        const handle = handleFrom("copy", this.handle);
        const twin: this = Object.assign(Object.create(Object.getPrototypeOf(this)), this, { handle });
        unreachable.register(twin, handle);
        return twin;
    }

    destroy(): void {
        wasm.graze_destroy(this.handle);
    }

    private state(): native.State {
        return structFrom(native.State, "get_state", this.handle);
    }

    private digest(name: native.Call): string {
        return handleFrom(name, this.handle).toString(16).padStart(16, "0");
    }

    /** A digest of what can be seen, as graze-cli prints it. */
    get hash(): string { return this.digest("get_hash"); }
    /** For comparing two runs: it also covers what shows only later, such as the rank and started emitters. */
    get checksum(): string { return this.digest("get_checksum"); }
    /** One of the profile's variables. */
    variable(name: string): number {
        lending(() => call("get_variable", this.handle, putText(name), result));
        return f64(result);
    }
    get outcome(): "playing" | "won" | "lost" { return native.Outcome[this.state().outcome]; }
    /** Whether further steps would change nothing. */
    get finished(): boolean { return this.state().finished !== 0; }
    get lives(): number { return this.state().lives; }
    /** Of a campaign, from 1. */
    get stage(): number { return this.state().stage; }
    /** Those that are left. */
    get continues(): number { return this.state().continues; }
    get steps(): number { return this.state().steps; }
    get fired(): number { return this.state().fired; }
    get live(): number { return this.state().live; }
    get grazes(): number { return this.state().grazes; }
    get score(): number { return this.state().score; }
    get power(): number { return this.state().power; }
    get bombs(): number { return this.state().bombs; }
    /** Of the picture of `playerKind`. */
    get playerFrame(): number { return this.state().player_frame; }

    get player(): [number, number] {
        const state = this.state();
        return [state.player_x, state.player_y];
    }

    /** Of a synthesised sound: one channel, from -1 to 1, `sampleRate` a second. A recording has none. */
    samples(sound: string): Unshared<Float32Array> {
        const names = this.sounds.map(({ name }) => name);
        if (!names.includes(sound))
            throw new GrazeError(`there is no sound "${sound}"; the profile has: ${names.join(", ") || "none"}`);
        const length = countFrom("read_samples", this.handle, names.indexOf(sound), 0, 0);
        return lending(() => {
            const first = borrow(4 * length);
            countFrom("read_samples", this.handle, names.indexOf(sound), first, length);
            return new Float32Array(wasm.memory.buffer, first, length).slice();
        });
    }

    /** The sound to loop now. A clip may change it. */
    get music(): Sound | null {
        return this.sounds[structFrom(native.Music, "get_music", this.handle).sound] ?? null;
    }

    /** For how long that music had played when the last step began. */
    get musicSeconds(): number {
        return structFrom(native.Music, "get_music", this.handle).seconds;
    }

    /** That of the oldest body that has phases. */
    get phase(): Phase | null {
        const phase = structFrom(native.Phase, "get_phase", this.handle);
        return phase.running === 0 ? null : {
            name: phase.name === 0 ? null : textAt(phase.name),
            number: phase.index,
            health: phase.health,
            secondsLeft: phase.seconds_left < 0 ? null : phase.seconds_left,
            id: phase.id,
            body: this.kinds[phase.kind].name,
        };
    }

    /** Oldest body first, and each from its head back. */
    tails(): Link[] {
        return this.read("read_tails", native.Link.sizeOf, (at) => {
            const link = new native.Link(at);
            return { id: link.id, start: [link.from_x, link.from_y], end: [link.to_x, link.to_y] };
        });
    }

    private read<Item>(name: native.Call, size: number, itemAt: (address: number) => Item): Item[] {
        const length = countFrom(name, this.handle, 0, 0);
        return length === 0 ? [] : lending(() => {
            const first = borrow(size * length);
            countFrom(name, this.handle, first, length);
            return listAt(first, length, size, itemAt);
        });
    }

    /** With just the arrays that are named, or else all but `vx`, `vy`, `mirrored` and `frame`. */
    bodies(): Bodies;
    bodies<Names extends keyof BodyArrays>(...names: Names[]): Bodies<Names>;
    bodies(...names: (keyof BodyArrays)[]): object {
        for (const name of names.filter((asked) => !arrayNames.includes(asked)))
            throw new GrazeError(`bodies have no array "${name}"; use one of: ${arrayNames.join(", ")}`);
        const wanted: readonly (keyof BodyArrays)[] = names.length > 0 ? names : usualArrays;
        const length = this.live;
        return lending(() => {
            const arrays = cleared(native.Bodies);
            arrays.size = native.Bodies.sizeOf;
            arrays.capacity = length;
            for (const name of wanted)
                arrays[name] = borrow(length * arrayTypes[name].BYTES_PER_ELEMENT);
            countFrom("read_bodies", this.handle, arrays.$at);
            if (arrays.id !== 0) { // From 64-bit integers to numbers.
                const halves = new Uint32Array(wasm.memory.buffer, arrays.id, 2 * length);
                const ids = new Float64Array(wasm.memory.buffer, arrays.id, length);
                for (let i = 0; i < length; ++i)
                    ids[i] = halves[2 * i] + halves[2 * i + 1] * 2 ** 32;
            }
            return Object.fromEntries([["length", length], ...wanted.map((name) =>
                [name, new arrayTypes[name](wasm.memory.buffer, arrays[name], length).slice()])]);
        });
    }

    /** The textures that `sprites` refers to from now on, with `scale` pixels to each of the canvas's. They and the
     * sprites' tints have premultiplied alpha, unless you ask for `straightAlpha`. */
    atlas(options: { scale?: number; straightAlpha?: boolean } = {}): Page[] {
        allowOnly(options, "scale", "straightAlpha");
        loadRenderer();
        const length = countFrom("make_atlas", this.handle, options.scale ?? 1, options.straightAlpha ? native.STRAIGHT_ALPHA : 0);
        return Array.from({ length }, (_, index) => pageOf(this.handle, index));
    }

    /** The bodies, their tails and the effects as the editor draws them. */
    sprites(options: SpriteOptions = {}): Sprites {
        allowOnly(options, "blend", "background", "player", "view", "reuse");
        loadRenderer();
        const usually = !(this instanceof Field);
        const { blend = 1, background = usually, player = usually } = options;
        const flags = (background ? native.WITH_BACKGROUND : 0) | (player ? native.WITH_PLAYER : 0);
        return lending(() => {
            const room = this.room;
            const instances = borrow(native.Instance.sizeOf * room.instances);
            const batches = borrow(native.Batch.sizeOf * room.batches);
            call("read_sprites", this.handle, blend, putSpriteOptions(flags, options.view), instances, room.instances, result,
                batches, room.batches, result + 4);
            const [length, batchCount] = [u32(result), u32(result + 4)];
            this.room = { instances: length + (length >> 2) + 256, batches: 2 * batchCount + 64 };
            return length > room.instances || batchCount > room.batches ? null : {
                length,
                instances: floatsAt(instances, length * instanceLength, options.reuse?.instances),
                batches: listAt(batches, batchCount, native.Batch.sizeOf, batchAt),
            };
        }) ?? this.sprites(options);
    }

    /** The ids of the bodies that a shape on the canvas hits now: those of that role, or else all but decorations.
     * Bodies that are warming up count only with `unarmed`, except enemies, which shots hit meanwhile. */
    overlap(shape: Shape, role?: Role | null, options: { unarmed?: boolean } = {}): number[] {
        allowOnly(options, "unarmed");
        const most = this.live;
        return lending(() => {
            const ids = borrow(8 * most);
            const filter = putFilter(role, options.unarmed);
            const length = countFrom("overlap_filtered", this.handle, putShape(shape), filter, ids, most);
            return Array.from({ length }, (_, i) => u64(ids + 8 * i));
        });
    }

    /** @internal */
    protected eventsOf(name: native.Call, ...given: Argument[]): RunEvent[] {
        try {
            call(name, this.handle, ...given);
        } catch (error) {
            if (error instanceof GrazeError && error.status === "stopped" && !this.finished)
                error.events = this.events();
            throw error;
        }
        return this.events();
    }

    private events(): RunEvent[] {
        const events = this.read("read_events", native.Event.sizeOf, (at): RunEvent => {
            const { type: index, kind, id, x, y } = new native.Event(at);
            const type = native.EventType[index];
            const body = type === "sound" || type === "stage" ? "" : this.kinds[kind].name;
            const event = { type, id, body, kind, x, y };
            return type === "sound" ? { ...event, sound: this.sounds[kind].name } : event;
        });
        if (events[events.length - 1]?.type === "stage")
            this.describe();
        return events;
    }
}

function bitsOfKeys(keys: Key[]): number {
    const names = keys.join();
    const bits = keyBits.get(names) ?? lending(() => countFrom("parse_keys", putText(names)));
    keyBits.set(names, bits);
    return bits;
}

/** Runs a whole profile from keys. */
export class Game extends Run {
    constructor(content: FileContent, options: RunOptions & { invincible?: boolean } = {}) {
        super(lending(() => handleFrom("game_create", ...putFile(content), putOptions(options, "invincible", native.INVINCIBLE))));
    }

    /** One step with these keys held. */
    step(...keys: Key[]): RunEvent[] {
        return this.eventsOf("game_step", bitsOfKeys(keys));
    }

    /** As `step`, but a game that is lost and has `continues` left uses one first. */
    useContinue(...keys: Key[]): RunEvent[] {
        return this.eventsOf("game_continue", bitsOfKeys(keys));
    }
}

/** A game that brings its own options and keys. */
export class Replay extends Run {
    constructor(content: FileContent) {
        super(lending(() => handleFrom("replay_create", ...putFile(content))));
    }

    /** Throws where the run differs from the recording. */
    step(): RunEvent[] {
        return this.eventsOf("replay_step");
    }
}

/** Leaves the player and the lives to you, and the timeline too unless `timeline` is true. */
export class Field extends Run {
    constructor(content: FileContent, options: RunOptions & { timeline?: boolean } = {}) {
        super(lending(() => handleFrom("field_create", ...putFile(content), putOptions(options, "timeline", native.WITH_TIMELINE))));
    }

    /** Starts with the same salt draw the same random numbers. Without one, each start draws its own. */
    start(emitter: string, options: { x?: number; y?: number; salt?: string | number } = {}): Emitter {
        allowOnly(options, "x", "y", "salt");
        const { x = 0, y = 0, salt } = options;
        return new Emitter(this, lending(() =>
            handleFrom("field_start", this.handle, putText(emitter), x, y, putText(salt?.toString()))));
    }

    /** In a copy of a field, an emitter that the original had started before the copy was made. */
    emitter(other: Emitter): Emitter {
        countFrom("emitter_finished", this.handle, other.handle);
        return new Emitter(this, other.handle);
    }

    /** One step, at the end of which your player is there. It flew there in a straight line unless it jumped. */
    step(input: { player?: Point | null; shielded?: boolean; jumped?: boolean; focus?: boolean } = {}): RunEvent[] {
        allowOnly(input, "player", "shielded", "jumped", "focus");
        const [x, y] = pair(input.player ?? [0, 0]);
        return this.eventsOf("field_step", x, y, (input.jumped ? native.JUMPED : 0) | (input.shielded ? native.SHIELDED : 0) |
            (input.player ? 0 : native.NO_PLAYER) | (input.focus ? native.FOCUSED : 0));
    }

    /** Around the player's centre. */
    setPlayerHitbox(shape: Shape): void {
        lending(() => call("field_set_player_hitbox", this.handle, putShape(shape)));
    }

    setRank(rank: number): void {
        call("field_set_rank", this.handle, rank);
    }

    setVariable(name: string, value: number): void {
        lending(() => call("field_set_variable", this.handle, putText(name), value));
    }

    /** What formulas read as `power`. */
    setPower(power: number): void {
        call("field_set_power", this.handle, power);
    }

    setConstant(name: string, value: number): void {
        lending(() => call("field_set_constant", this.handle, putText(name), value));
    }

    /** Removes all bodies of that role, or with null all. Returns how many. */
    clear(role: Role | null = "bullet"): number {
        return lending(() => countFrom("field_clear", this.handle, putText(role)));
    }

    /** Returns how many of those bodies were still there. */
    remove(ids: Iterable<number>): number {
        const wanted = BigUint64Array.from([...ids], (id) => whole("id", id));
        return lending(() => countFrom("field_remove", this.handle, putBytes(new Uint8Array(wanted.buffer)), wanted.length));
    }

    /** Takes that many hit points, as a shot would. There is no event if the id is not of a living enemy. */
    damage(id: number, points = 1): RunEvent[] {
        return this.eventsOf("field_deal_damage", whole("id", id), points);
    }
}

/** One that has been started. Once it has finished, moving and stopping it do nothing. */
export class Emitter {
    /** @internal */
    readonly field: Field;
    /** @internal */
    readonly handle: bigint;

    /** @internal */
    constructor(field: Field, handle: bigint) {
        this.field = field;
        this.handle = handle;
    }

    moveTo(x: number, y: number): void;
    moveTo(place: Point): void;
    moveTo(first: number | Point, y = NaN): void {
        call("emitter_move", this.field.handle, this.handle, ...pair(typeof first === "object" ? first : [first, y]));
    }

    /** Turns its origin, and the heading that `"aim": "parent"` counts from. */
    turnTo(heading: number): void {
        call("emitter_turn", this.field.handle, this.handle, heading);
    }

    /** What it has fired flies on. */
    stop(): void {
        call("emitter_stop", this.field.handle, this.handle);
    }

    /** Whether it fires no more. */
    get finished(): boolean {
        return countFrom("emitter_finished", this.field.handle, this.handle) !== 0;
    }
}

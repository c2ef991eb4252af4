// The WebAssembly module of app/web/module, and what can be asked of it.
import { encodingImports } from "../../../core/api/js/encodings.mjs";
import { CodeLanguage, Reply } from "./reply";

export interface Point { x: number; y: number }
/** In the pixels of the device, of which `ratio` make one of the page. */
export interface Screen { width: number; height: number; ratio: number }
export interface Choice { names: string[]; chosen: number }

export interface Opened {
    title: string;
    /** The first tells what this page stores from another's. Pages of earlier releases may have used any of them. */
    ids: string[];
    view: "game" | "viewer" | "lab";
    labels: Record<string, string>;
    dark: Record<string, number>;
    light: Record<string, number>;
    /** The designer's game, which shows none of Graze's tools. */
    isRelease: boolean;
    /** The stage that it opens with, from 0. */
    stage: number;
    hasSound: boolean;
    isReplay: boolean;
    /** The replay does not verify. */
    differs: boolean;
    /** A course without its answers. */
    isHandout: boolean;
    reportsScore: boolean;
    scriptSeconds: number;
}

export type Device = "keyboard" | "pad" | "touch";

export interface Input {
    device: Device;
    hasFocus: boolean;
    /** Lists such as "left,fire". */
    held: string;
    tapped: string;
    /** In the order of `PadJob`. */
    padHeld: number[];
    padPressed: number[];
    stick: Point;
    drag: Point | null;
    /** What is printed on the game's keys, in the order of `Key`, and on the button of each `PadJob`. */
    keyCaps: string[];
    padCaps: string[];
    /** The keys for pause, restart, hitboxes and Why?. A release has only the first. */
    commandCaps: string[];
}

export interface Frame { seconds: number; screen: Screen; hitboxes: boolean; isCalm: boolean; usesWebGl: boolean }

/** For each rank, the longest time and the highest score. */
export type Bests = Record<string, [number, number]>;

export interface GameStatus {
    state: "ready" | "running" | "paused" | "over";
    isStill: boolean;
    card: string;
    rank: number;
    canSave: boolean;
    canExplain: boolean;
    fires: boolean;
    bombs: boolean;
    /** A line of dialogue is on show. */
    speaks: boolean;
    /** The game has a title screen and menus, and one of them is on show. */
    hasMenus: boolean;
    isInMenu: boolean;
    /** The `Key` or the `PadJob` that the options want a key or a button for. */
    awaitedKey: number | null;
    awaitedButton: number | null;
    best: Bests;
}

export interface ViewerStatus {
    step: number;
    length: number;
    time: string;
    /** How a replay came out, while its last step is on show. */
    ending: string;
    isPlaying: boolean;
    isStill: boolean;
    canExplain: boolean;
    notice: string;
}

export type LabCommand =
    | { do: "open" | "language" | "layer" | "test" | "touching"; index: number }
    | { do: "selectOther" | "reveal" | "touch" }
    | { do: "stage"; by: number }
    | { do: "predict"; on: boolean }
    | { do: "press" | "addPoint" | "removePoint" } & Point
    | { do: "drag"; freely: boolean } & Point
    | { do: "nudge"; index: number; finely: boolean }
    | { do: "dial"; index: number; value: number }
    | TestCommand;

/** `stored` is the text of a file of core/marking/grading/Homework.h, or empty. */
export type TestCommand =
    | { do: "work"; student: string; stored: string }
    | { do: "codeLanguage"; index: number; isOnlyUsual: boolean }
    | { do: "type" | "run"; code: string }
    | { do: "clear" }
    | { do: "reply" } & Reply;

export interface Merged {
    student: string;
    stored: string;
    /** The other's answers that were not taken in. */
    left: string;
    /** To ask before it is stored, if that replaces code. */
    question: string;
    summary: string;
}

export interface Dial { index: number; name: string; least: number; most: number; value: number; reading: string }

export interface TestStatus {
    /** Under which each lesson's code is kept, and those of them that are homework. */
    keys: string[];
    homework: string[];
    hasExercise: boolean;
    task: string;
    code: string;
    language: CodeLanguage;
    /** The code is the student's, and not the starter. */
    isOwn: boolean;
    stored: string;
    /** When it changes, what a runner is working on is of no more use. */
    ticket: number;
    /** The language of the work that is due. */
    due: CodeLanguage | null;
    mark: number | null;
    isRunning: boolean;
    canClear: boolean;
    said: string;
    printed: string;
    /** Of an error, or 0. */
    line: number;
}

export interface LabStatus {
    lessons: Choice;
    title: string;
    text: string;
    question: string;
    answer: string;
    hidesAnswer: boolean;
    isPredicting: boolean;
    isWhole: boolean;
    words: string;
    notice: string;
    controls: {
        layers: { name: string; isOn: boolean }[];
        dials: Dial[];
        tests: Choice;
        touching: Choice;
        stage: string | null;
    };
    languages: Choice;
    listing: string[];
    decidingLine: number | null;
    test: TestStatus;
}

export interface LabLook { screen: Screen; isDark: boolean; textSize: number; isForFingers: boolean }

/** What goes in, and what comes out. */
interface Requests {
    verify: [null, string];
    shaders: [null, Record<"vertex" | "fragment" | "softwareDrivers", string>];
    openSound: [null, null];
    mix: [number, null];
    "game.open": [number | null, GameStatus];
    "game.best": [Bests, GameStatus];
    "game.frame": [Frame & { input: Input }, GameStatus];
    "game.play": [null, GameStatus];
    "game.status": [null, GameStatus];
    "game.pause": [null, GameStatus];
    "game.restart": [null, GameStatus];
    "game.confirm": [null, GameStatus];
    "game.back": [null, GameStatus];
    "game.keys": [string, GameStatus];
    /** Whether a menu took that letter, or "\b". */
    "game.type": [string, boolean];
    "game.point": [Point, GameStatus];
    "game.skip": [null, GameStatus];
    /** Whether a player who uses a finger fires without a button. */
    "game.autoFire": [boolean, GameStatus];
    "game.level": [number, GameStatus];
    "game.press": [Point & { isFinger: boolean }, GameStatus];
    "game.why": [null, GameStatus];
    /** It is told the size of the game's files, if they are in the page. */
    "game.replay": [number | null, string];
    "viewer.open": [null, ViewerStatus];
    "viewer.frame": [Frame, ViewerStatus];
    "viewer.play": [boolean, ViewerStatus];
    "viewer.speed": [number, ViewerStatus];
    "viewer.seek": [number, ViewerStatus];
    "viewer.why": [null, ViewerStatus];
    "lab.obey": [LabCommand, LabStatus];
    "lab.cursor": [Point, string];
    "lab.question": [null, string | null];
    "lab.merge": [{ stored: string; other: string; replaces: boolean }, Merged | { error: string }];
    "lab.handIn": [null, { text: string; summary: string }];
    "lab.figure": [LabLook, null];
    "lab.words": [LabLook, null];
}

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
    ask(request: number, size: number): number;
    playOn(seconds: number): number;
}

let wasm: Exports;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** It is another one whenever the module's memory has grown. */
export const memory = (): ArrayBuffer => wasm.memory.buffer;

export const textAt = (address: number, size: number): string => decoder.decode(new Uint8Array(memory(), address, size));

export function bytesOf(base64: string): Uint8Array {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i)
        bytes[i] = text.charCodeAt(i);
    return bytes;
}

export const bytesIn = (url: string): Uint8Array => bytesOf(url.slice(url.indexOf(",") + 1));

function inflated(bytes: Uint8Array, format: "gzip" | "deflate"): Response {
    return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream(format)));
}

/** What `packed` of tools/assemble_page.py has made. */
export function unpacked(ascii85: string): Promise<ArrayBuffer> {
    const digits = encoder.encode(ascii85.replace(/~/g, "<") + "uuuu");
    const words = new DataView(new ArrayBuffer(4 * Math.ceil(ascii85.length / 5)));
    for (let at = 0; at < ascii85.length; at += 5) {
        let word = 0;
        for (let digit = at; digit < at + 5; ++digit)
            word = word * 85 + digits[digit] - 33;
        words.setUint32(at / 5 * 4, word);
    }
    return inflated(new Uint8Array(words.buffer, 0, Math.floor(ascii85.length * 4 / 5)), "gzip").arrayBuffer();
}

/** The one call to the system that the module makes. It wants nanoseconds. */
function readClock(_clock: number, _precision: bigint, into: number): number {
    new DataView(memory()).setBigUint64(into, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
}

function send(text: string): unknown {
    const bytes = encoder.encode(text);
    const address = wasm.malloc(bytes.length);
    new Uint8Array(memory(), address).set(bytes);
    const answer = wasm.ask(address, bytes.length);
    wasm.free(address);
    return JSON.parse(textAt(answer, new Uint8Array(memory(), answer).indexOf(0)));
}

export function ask<Name extends keyof Requests>(name: Name, request: Requests[Name][0]): Requests[Name][1] {
    // Half of a surrogate pair is no text to the module.
    const whole = (_: string, value: unknown): unknown =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    return send(`${name} ${JSON.stringify(request, whole)}`) as Requests[Name][1];
}

/** Another frame of a running game whose input has not changed. If it returns false, the game's status has. */
export const playOn = (seconds: number): boolean => wasm.playOn(seconds) !== 0;

/** `host` has the functions of module/Host.h. */
export async function load(packed: string, bundle: string, texts: string, host: WebAssembly.ModuleImports): Promise<Opened> {
    const notSupported = 52;
    const { instance } = await WebAssembly.instantiate(await unpacked(packed), {
        host,
        encodings: encodingImports(memory),
        wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => name === "clock_time_get" ? readClock : () => notSupported }),
    });
    wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    send(`texts ${await inflated(bytesOf(texts), "deflate").text()}`);
    return send(`open ${bundle}`) as Opened;
}

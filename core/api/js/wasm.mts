// Loads the runtime's WebAssembly, which tools/package_runtime.py packs into the text below.
import { ungzip } from "pako/lib/inflate.js";
import { encodingImports } from "./encodings.mjs";

export type Argument = number | bigint;

interface Exports {
    memory: WebAssembly.Memory;
    __stack_pointer: WebAssembly.Global;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
    graze_last_error(): number;
    [name: `graze_${string}`]: (...given: Argument[]) => number;
}

type Bytes = ReturnType<typeof ungzip>;

const packedModule = "@WASM@";
const packedRenderer = "@RENDERER@";

function unpack(gzipInBase64: string): Bytes {
    const letters = atob(gzipInBase64);
    const packed = new Uint8Array(letters.length);
    for (let i = 0; i < packed.length; ++i)
        packed[i] = letters.charCodeAt(i);
    return ungzip(packed);
}

/** It does not wait for anything, since some bundlers refuse a module with a top-level await. */
function instantiate(module: Bytes): Exports {
    // The C library asks for a few system calls. The runtime has no use for them, so each fails with ENOSYS.
    const instance = new WebAssembly.Instance(new WebAssembly.Module(module), {
        encodings: encodingImports(() => wasm.memory.buffer),
        wasi_snapshot_preview1: new Proxy({}, { get: () => () => 52 }),
    });
    return instance.exports as unknown as Exports;
}

/** tools/split_wasm.py describes the patch. */
function patched(module: Bytes, patch: Bytes): Bytes {
    const numbers = new DataView(patch.buffer, patch.byteOffset);
    const whole = new Uint8Array(numbers.getUint32(0, true));
    for (let at = 4, from = 0, to = 0; at < patch.length;) {
        const [keep, skip, insert] = [0, 4, 8].map((offset) => numbers.getUint32(at + offset, true));
        whole.set(module.subarray(from, from + keep), to);
        whole.set(patch.subarray(at + 12, at + 12 + insert), to + keep);
        at += 12 + insert;
        from += keep + skip;
        to += keep + insert;
    }
    return whole;
}

export let wasm: Exports = instantiate(unpack(packedModule));
wasm._initialize();
let hasRenderer = false;

/** The first module has traps in place of the renderer's functions. The whole module takes over its memory. */
export function loadRenderer(): void {
    if (hasRenderer)
        return;
    const whole = instantiate(patched(unpack(packedModule), unpack(packedRenderer)));
    whole.memory.grow((wasm.memory.buffer.byteLength - whole.memory.buffer.byteLength) / 2 ** 16);
    new Uint8Array(whole.memory.buffer).set(new Uint8Array(wasm.memory.buffer));
    wasm = whole;
    hasRenderer = true;
}

let cachedView = new DataView(wasm.memory.buffer);

export function view(): DataView {
    return cachedView.buffer === wasm.memory.buffer ? cachedView : (cachedView = new DataView(wasm.memory.buffer));
}

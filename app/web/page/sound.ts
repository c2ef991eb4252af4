// Plays what the module's mixer makes.
import { files, sampleRate, useRecording } from "./media";
import { ask, memory } from "./module";

/** In samples. Enough to outlast a slow frame, and too little to be heard as a lag. */
const lead = 3000;

let context: AudioContext | undefined;
let volume: GainNode;
let queuedUntil = 0;
let isOn = true;
let isOpen = false;
let firstWoken = Infinity;

export function openSound(): void {
    ask("openSound", null);
    isOpen = true;
    for (const type of ["keydown", "pointerup"])
        addEventListener(type, wakeSound, { capture: true });
}

/** A browser lets sound start only in answer to a key or a tap. Some also accept a gamepad's button. */
export function wakeSound(): void {
    if (!isOpen)
        return;
    if (!context) {
        context = new AudioContext({ sampleRate });
        volume = new GainNode(context, { gain: isOn ? 1 : 0 });
        volume.connect(context.destination);
        firstWoken = performance.now();
    }
    void context.resume();
}

/** Whether the browser has had a second to start the sound, and has not. */
export const isSoundRefused = (): boolean => isOn && context?.state === "suspended" && performance.now() - firstWoken > 1000;

export function setSound(on: boolean): void {
    isOn = on;
    if (context)
        volume.gain.value = on ? 1 : 0;
}

/** Call it each frame. */
export function feedSound(): void {
    if (context?.state !== "running")
        return;
    const now = Math.ceil(context.currentTime * sampleRate);
    if (queuedUntil < now)
        queuedUntil = now + lead / 3;
    if (now + lead > queuedUntil)
        ask("mix", now + lead - queuedUntil);
}

export const soundHost = {
    useRecording,

    recordingLength(file: number): number {
        const { decoded } = files[file];
        return decoded === undefined ? -1 : (decoded as AudioBuffer | null)?.length ?? 0;
    },

    readRecording(file: number, from: number, count: number, into: number): void {
        const recording = files[file].decoded as AudioBuffer | null;
        const samples = new Float32Array(memory(), into, 2 * count);
        for (let side = 0; recording && side < 2; ++side) {
            const channel = recording.getChannelData(Math.min(side, recording.numberOfChannels - 1));
            for (let i = 0; i < count; ++i)
                samples[2 * i + side] = channel[from + i];
        }
    },

    queueSound(address: number, count: number): void {
        const samples = new Float32Array(memory(), address, 2 * count);
        const buffer = new AudioBuffer({ length: count, numberOfChannels: 2, sampleRate });
        for (let side = 0; side < 2; ++side)
            buffer.copyToChannel(samples.filter((_, i) => i % 2 === side), side);
        const source = new AudioBufferSourceNode(context!, { buffer });
        source.connect(volume);
        source.start(queuedUntil / sampleRate);
        queuedUntil += count;
    },
};

// A game's pictures, recordings and fonts, which are in the page or in files beside it.
//
// A scene is the title screen, a stage, or the ending with the credits. Files are downloaded and decoded in the order
// in which the scenes need them, and only so far ahead as the budgets below allow.
import { byId } from "./dom";
import { bytesIn } from "./module";

export const sampleRate = 44100;
/** Of the files of later scenes. */
const bytesAhead = 64e6;
/** Of pictures. A recording is kept decoded for as long as the module uses it. */
const decodedBytes = 192e6;
const downloadsAtOnce = 4;
/** In milliseconds. */
const times = { stalled: 20_000, firstRetry: 1000, longestRetry: 10_000, inUse: 2000 };

/** As app/web/WebPage.cpp writes it. */
interface Listed { url: string; type: string; bytes: number; width: number; height: number; isMusic: boolean }

interface MediaFile extends Listed {
    blob?: Blob;
    download?: AbortController;
    received: number;
    failures: number;
    waitsForRetry?: boolean;
    isDecoding?: boolean;
    /** Null if it is damaged. */
    decoded?: ImageBitmap | AudioBuffer | FontFace | null;
    lastUsed: number;
    /** Of a recording, in the module. */
    users: number;
}

export interface Loading { share: number; hasFailed: boolean }

const listed: { files: Listed[]; scenes: number[][] } = JSON.parse(byId("media").textContent!);
byId("media").remove();
export const files: MediaFile[] = listed.files.map(file => ({ ...file, received: 0, failures: 0, lastUsed: -Infinity, users: 0 }));
/** Music comes last in each. */
const scenes = listed.scenes.map(scene => scene.map(number => files[number]).sort((a, b) => +a.isMusic - +b.isMusic));
/** What the module has missed, because no scene lists it or because it had no room. */
const missed = new Set<MediaFile>();
const listeners: (() => void)[] = [];
let current = 0;
let audioDecoder: OfflineAudioContext | undefined;

const isInPage = (file: Listed): boolean => file.url.startsWith("data:");
const hasArrived = (file: MediaFile): boolean => isInPage(file) || file.blob !== undefined || (file.decoded !== undefined && !file.isMusic);
const decodedSize = (file: Listed): number => 4 * file.width * file.height;
const inUse = (): MediaFile[] => files.filter(file => file.users > 0);
const sum = (some: MediaFile[], of: (file: MediaFile) => number): number => some.reduce((total, file) => total + of(file), 0);

/** Null if the files are beside the page. */
export const bytesInPage = files.every(isInPage) ? sum(files, file => file.bytes) : null;

/** Puts the files themselves where the module's JSON has their numbers. */
export const withFilesOfPage = (json: string): string =>
    json.replace(/"data:[\w/]+;base64,#(\d+)"/g, (whole, number) => files[number] && isInPage(files[number]) ? `"${files[number].url}"` : whole);

/** Those that are decoded before they are used. Effects and fonts always are, and music never is. */
function withinBudget(some: MediaFile[]): MediaFile[] {
    let left = decodedBytes;
    return [...new Set(some)].filter(file => file.width > 0 ? (left -= decodedSize(file)) >= 0 : !file.isMusic);
}

/** A screen does not wait for its music. */
const awaitedBy = (scene: number): MediaFile[] =>
    scenes[scene].filter(file => !file.isMusic || (scene > 0 && scene < scenes.length - 1));

/** Null once the scene can begin. */
export function loadingOf(scene: number): Loading | null {
    const awaited = awaitedBy(scene);
    if (awaited.every(hasArrived) && withinBudget(awaited).every(file => file.decoded !== undefined))
        return null;
    return {
        share: sum(awaited, file => hasArrived(file) ? file.bytes : file.received) / Math.max(1, sum(awaited, file => file.bytes)),
        hasFailed: awaited.some(file => file.failures > 0),
    };
}

/** `listener` is called whenever more has arrived, or a download has failed. */
export function watchLoading(listener: () => void): void {
    listeners.push(listener);
}

export function enterScene(scene: number): void {
    if (scene === current)
        return;
    current = scene;
    missed.clear();
    loadOn();
}

/** Undefined while it is not there, which has it loaded before all else. */
export function decodedFile<Kind extends MediaFile["decoded"]>(number: number): Kind | null | undefined {
    const file = files[number];
    file.lastUsed = performance.now();
    if (file.decoded !== undefined) {
        missed.delete(file);
    } else if (!missed.has(file)) {
        missed.add(file);
        queueMicrotask(loadOn);
    }
    return file.decoded as Kind | null | undefined;
}

/** Counts a recording's users up or down. */
export function useRecording(number: number, change: number): void {
    files[number].users += change;
    if (files[number].users === Math.max(change, 0))
        queueMicrotask(loadOn);
}

async function download(file: MediaFile): Promise<void> {
    const control = file.download = new AbortController();
    let watchdog = 0;
    const progressed = (received: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => control.abort(), times.stalled);
        file.received = received;
        listeners.forEach(listener => listener());
    };
    try {
        progressed(0);
        const response = await fetch(file.url, { signal: control.signal, cache: file.failures > 0 ? "reload" : "default" });
        const counter = new TransformStream<Uint8Array, Uint8Array>({
            transform(chunk, onward) {
                progressed(file.received + chunk.length);
                onward.enqueue(chunk);
            },
        });
        const blob = await new Response(response.body!.pipeThrough(counter)).blob();
        if (!response.ok || blob.size !== file.bytes)
            throw new Error();
        Object.assign(file, { blob, failures: 0 });
    } catch {
        file.waitsForRetry = true;
        setTimeout(() => {
            file.waitsForRetry = false;
            loadOn();
        }, Math.min(times.firstRetry * 2 ** file.failures++, times.longestRetry));
    }
    clearTimeout(watchdog);
    Object.assign(file, { download: undefined, received: 0 });
    loadOn();
}

/** Like the desktop, it ignores the colour profiles of pictures. */
async function decoded(file: MediaFile): Promise<MediaFile["decoded"]> {
    const blob = file.blob ?? new Blob([bytesIn(file.url)]);
    if (file.type.startsWith("image"))
        return createImageBitmap(blob, { colorSpaceConversion: "none" });
    if (file.type.startsWith("audio"))
        return (audioDecoder ??= new OfflineAudioContext(2, 1, sampleRate)).decodeAudioData(await blob.arrayBuffer());
    const font = await new FontFace(`file${files.indexOf(file)}`, await blob.arrayBuffer()).load();
    document.fonts.add(font);
    return font;
}

async function decode(file: MediaFile): Promise<void> {
    file.isDecoding = true;
    file.decoded = await decoded(file).catch(() => null);
    file.isDecoding = false;
    loadOn();
}

/** What the scenes need, from the most pressing on. The next stage is fetched even if it alone is over the budget. */
function downloadOrder(): MediaFile[][] {
    const order = [awaitedBy(current), [...missed], [...inUse(), ...scenes[current]]];
    let ahead = 0;
    for (const scene of scenes.slice(current + 1)) {
        ahead += sum(scene.filter(file => !order.some(earlier => earlier.includes(file))), file => file.bytes);
        if (ahead > bytesAhead && scene !== scenes[current + 1])
            break;
        order.push(scene);
    }
    return order;
}

function makeRoom(kept: MediaFile[]): void {
    let taken = sum(files.filter(file => file.decoded || kept.includes(file)), decodedSize);
    for (const file of files.filter(each => each.decoded && !kept.includes(each)).sort((a, b) => a.lastUsed - b.lastUsed)) {
        if (file.decoded instanceof AudioBuffer) {
            file.decoded = undefined;
        } else if (file.decoded instanceof ImageBitmap && taken > decodedBytes && file.lastUsed < performance.now() - times.inUse) {
            file.decoded.close();
            file.decoded = undefined;
            taken -= decodedSize(file);
        }
    }
}

/** Starts whatever is due, and lets go of what is not needed any more. */
export function loadOn(): void {
    if (scenes.length === 0)
        return;
    const order = downloadOrder();
    const wanted = new Set(order.flat());
    const kept = [...missed, ...inUse(), ...withinBudget([...scenes[current], ...scenes[current + 1] ?? []])];
    for (const file of files)
        file.blob = wanted.has(file) || file.isDecoding ? file.blob : undefined;
    makeRoom(kept);
    const due = order.map(some => some.filter(file => !hasArrived(file) && !file.waitsForRetry)).find(some => some.length > 0) ?? [];
    for (const file of due) {
        if (!file.download && due.filter(each => each.download).length < downloadsAtOnce)
            void download(file);
    }
    for (const file of kept) {
        if (hasArrived(file) && file.decoded === undefined && !file.isDecoding)
            void decode(file);
    }
    listeners.forEach(listener => listener());
}

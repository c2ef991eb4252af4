// What the screens around a game need of the browser. module/PagePlatform.h is the other side.
import { Bindings } from "./bindings";
import { memory, textAt } from "./module";
import { Store } from "./store";

let store: Store;
let bindings: Bindings;

export function openPlatform(ownStore: Store, ownBindings: Bindings): void {
    store = ownStore;
    bindings = ownBindings;
}

export function setFullScreen(on: boolean): void {
    // A browser allows it only in answer to a key or a tap.
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => null);
}

export const platformHost = {
    stored(name: number, size: number, into: number, room: number): number {
        const bytes = new TextEncoder().encode(store.read("game-" + textAt(name, size)) ?? "");
        new Uint8Array(memory(), into, room).set(bytes.subarray(0, room));
        return bytes.length;
    },

    store: (name: number, size: number, text: number, length: number): void =>
        store.write("game-" + textAt(name, size), textAt(text, length)),

    resetBindings: (ofPad: number): void => ofPad ? bindings.setButtons() : bindings.setKeys(),

    fullScreen: (): number => !document.fullscreenEnabled ? -1 : document.fullscreenElement ? 1 : 0,
    setFullScreen,
};

// The sign that shows while a scene waits for its files.
import { byId, setText } from "./dom";
import { enterScene, loadingOf, loadOn, watchLoading } from "./media";

let labels: Record<string, string> = {};
/** The scene that the sign is for. */
let awaited: number | null = null;

function showSign(): void {
    const loading = awaited === null ? null : loadingOf(awaited);
    byId("loading").hidden = !loading;
    if (!loading)
        return;
    byId<HTMLProgressElement>("arrived").value = loading.share;
    setText(byId("loadingNotice"), labels[!loading.hasFailed ? "loading" : location.protocol === "file:" ? "needsServer" : "retrying"]);
}

function waitFor(scene: number | null): void {
    if (scene !== awaited) {
        awaited = scene;
        showSign();
    }
}

/** Resolves once each of those scenes can begin. */
export async function loadFirst(scenes: number[], words: Record<string, string>): Promise<void> {
    labels = words;
    watchLoading(showSign);
    loadOn();
    for (const scene of scenes) {
        enterScene(scene);
        waitFor(scene);
        await new Promise<void>(resolve => {
            const check = (): void => void (loadingOf(scene) || resolve());
            watchLoading(check);
            check();
        });
    }
    awaited = null;
    showSign();
}

/** The module asks before every step, so the answer is kept until something has changed. */
let ready: number | null = null;
watchLoading(() => ready = null);

export const loadingHost = {
    hasScene(scene: number): boolean {
        if (ready !== scene && !loadingOf(scene))
            ready = scene;
        return ready === scene;
    },

    showScene(scene: number, waits: number): void {
        enterScene(scene);
        waitFor(waits ? scene : null);
    },
};

// The game and the viewer, which share a canvas and a bar.
import { byId, download, isOn, pointIn, pressByKey, setLabel, setOn, setText, Store } from "./dom";
import { Controls } from "./input";
import { ask, Frame, GameStatus, Opened, ViewerStatus } from "./module";
import { Surface } from "./painter";
import { feedSound, setSound } from "./sound";

const button = (id: string): HTMLButtonElement => byId(id);

export class Stage {
    private readonly root = byId("stage");
    private readonly surface = new Surface(byId("screen"), () => this.isStale = true);
    private readonly controls = new Controls(byId("field"), document.querySelectorAll("[data-holds]"));
    private readonly time = byId<HTMLInputElement>("time");
    private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
    private view: "game" | "viewer" = "game";
    private game: GameStatus;
    private viewer: ViewerStatus | undefined;
    private isStale = true;
    private lastFrame = performance.now();

    /** `explain` shows the lab, which by then has the scene of a hit. */
    constructor(private readonly page: Opened, private readonly store: Store, explain: () => void) {
        this.game = ask("game.open", this.storedBest());
        this.on("play", () => this.view === "viewer" ? ask("viewer.play", !this.viewer!.isPlaying)
            : ask(this.game.state === "running" ? "game.pause" : "game.play", null));
        this.on("restart", () => this.view === "viewer" ? ask("viewer.seek", 0) : ask("game.restart", null));
        this.on("hitboxes", () => setOn(byId("hitboxes"), !isOn(byId("hitboxes"))));
        this.on("sound", () => this.switchSound(!isOn(byId("sound"))));
        this.on("watch", () => this.show(this.view === "game" ? "viewer" : "game"));
        this.on("stepBack", () => this.seek(this.viewer!.step - 1));
        this.on("stepOn", () => this.seek(this.viewer!.step + 1));
        this.on("saveReplay", () => {
            ask("game.pause", null);
            download(page.title, ".replay.json", ask("game.replay", null));
        });
        this.on("why", () => {
            this.pause();
            ask(this.view === "game" ? "game.why" : "viewer.why", null);
            explain();
        });
        this.time.oninput = () => this.seek(this.time.valueAsNumber);
        const speed = byId<HTMLSelectElement>("speed");
        speed.onchange = () => ask("viewer.speed", Number(speed.value));
        byId("field").addEventListener("pointerdown", event => {
            this.isStale = true;
            this.focus();
            if (this.view === "game" && event.button === 0)
                ask("game.press", pointIn(this.surface.canvas, event));
        });
        addEventListener("keydown", event => this.root.hidden || this.pressKey(event));
        addEventListener("blur", () => this.view === "game" && this.pause());
        addEventListener("focus", () => this.isStale = true);
        addEventListener("gamepaddisconnected", () => this.pause());
        document.addEventListener("visibilitychange", () => document.hidden && this.view === "game" && this.pause());
        byId("sound").hidden = !page.hasSound;
        this.switchSound(store.read("sound") !== "off");
        this.root.hidden = false;
        this.show(page.view === "viewer" ? "viewer" : "game");
        this.frame(this.lastFrame);
    }

    focus(): void {
        this.surface.canvas.focus({ preventScroll: true });
    }

    private storedBest(): object {
        try {
            return { ...JSON.parse(this.store.read("best") ?? "{}") };
        } catch {
            return {};
        }
    }

    private on(id: string, act: () => void): void {
        byId(id).onclick = event => {
            if (event.detail > 0) // After a click, Space is for firing and not for that button.
                this.focus();
            act();
            this.isStale = true;
        };
    }

    private switchSound(on: boolean): void {
        setOn(byId("sound"), on);
        setSound(on);
        this.store.write("sound", on ? "on" : "off");
    }

    private pause(): void {
        this.controls.release();
        this.view === "game" ? ask("game.pause", null) : ask("viewer.play", false);
        this.isStale = true;
    }

    private seek(step: number): void {
        ask("viewer.play", false);
        this.viewer = ask("viewer.seek", step);
        this.isStale = true;
    }

    private show(view: "game" | "viewer"): void {
        this.pause();
        this.view = view;
        if (view === "viewer")
            this.viewer = this.viewer ? ask("viewer.play", true) : ask("viewer.open", null);
        for (const element of this.root.querySelectorAll<HTMLElement>("[data-view]"))
            element.hidden = element.dataset.view !== view;
        const { watch, playIt } = this.page.labels;
        setLabel(byId("watch"), view === "game" ? watch : playIt, view === "game" ? "shown" : "game");
    }

    private pressKey(event: KeyboardEvent): void {
        this.isStale = true;
        const isOnControl = event.target instanceof Element && event.target.matches("button, input, select");
        if (pressByKey(this.root, event) || (isOnControl && /^( |Enter|Arrow.*)$/.test(event.key)))
            return;
        if (this.view === "viewer") {
            const id = { " ": "play", ArrowLeft: "stepBack", ArrowRight: "stepOn" }[event.key];
            if (id) {
                event.preventDefault();
                byId(id).click();
            }
        } else if (this.controls.press(event)) {
            event.preventDefault();
        } else if (/^Digit[1-9]$/.test(event.code)) {
            ask("game.level", Number(event.code.slice(-1)) - 1);
        } else if (event.key === "Enter" || event.key === "Escape") {
            ask(event.key === "Enter" ? "game.play" : "game.pause", null);
        }
    }

    private frame(now: number): void {
        const seconds = (now - this.lastFrame) / 1000;
        this.lastFrame = now;
        const next = (): Frame =>
            ({ seconds, screen: this.surface.begin(), hitboxes: isOn(byId("hitboxes")), isCalm: this.calm.matches });
        if (!this.root.hidden && this.view === "game") {
            const input = this.controls.sample(document.hasFocus() || this.controls.device === "touch");
            if (this.isStale || !this.game.isStill || input.device === "pad")
                this.showGame(ask("game.frame", { ...next(), input }));
        } else if (!this.root.hidden && (this.isStale || !this.viewer!.isStill)) {
            this.showViewer(ask("viewer.frame", next()));
        }
        this.isStale = this.root.hidden;
        feedSound();
        requestAnimationFrame(time => this.frame(time));
    }

    private showPlaying(isPlaying: boolean): void {
        setLabel(byId("play"), this.page.labels[isPlaying ? "pause" : "play"], isPlaying ? "pause" : "play");
    }

    private showGame(status: GameStatus): void {
        if (status.state === "over" && this.game.state !== "over")
            this.store.write("best", JSON.stringify(status.best));
        this.game = status;
        this.showPlaying(status.state === "running");
        Object.assign(this.root.dataset, { state: status.state, step: status.step, device: this.controls.device });
        setText(byId("said"), status.card);
        button("why").disabled = !status.canExplain;
        button("saveReplay").disabled = !status.canSave;
        byId("fire").hidden = !status.fires;
        byId("bomb").hidden = !status.bombs;
    }

    private showViewer(status: ViewerStatus): void {
        this.viewer = status;
        this.showPlaying(status.isPlaying);
        Object.assign(this.root.dataset, { state: "viewer", step: status.step });
        Object.assign(this.time, { max: status.length, value: status.step });
        this.time.setAttribute("aria-valuetext", status.time);
        setText(byId("clock"), status.time);
        setText(byId("said"), "");
        setText(byId("stageNotice"), status.notice);
        button("why").disabled = !status.canExplain;
    }
}

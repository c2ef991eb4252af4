// The game and the viewer, which share a canvas and a bar.
import { Bindings } from "./bindings";
import { byId, isInFrame, isOn, isPlain, pointIn, pressByKey, setLabel, setOn, setText } from "./dom";
import { download, withdrawCopy } from "./download";
import { Controls } from "./input";
import { bytesInPage, watchLoading, withFilesOfPage } from "./media";
import { ask, Frame, GameStatus, Opened, playOn, Screen, ViewerStatus } from "./module";
import { Surface } from "./painter";
import { openPlatform } from "./platform";
import { Records } from "./records";
import { feedSound, isSoundRefused, setSound, wakeSound } from "./sound";
import { Store } from "./store";
import { pressByAnyFinger, watchGestures } from "./touch";
import { WebGlPainter } from "./webgl";

const button = (id: string): HTMLButtonElement => byId(id);

/** Whether the button, the slider or the list that has the focus needs that key to be worked at all. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
    return target instanceof HTMLButtonElement ? key === " " || key === "Enter"
        : (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && /^(Enter|Arrow.*)$/.test(key);
}

export class Stage {
    private readonly root = byId("stage");
    private readonly surface = new Surface(byId("screen"), () => this.isStale = true);
    private readonly bindings: Bindings;
    private readonly controls: Controls;
    private readonly time = byId<HTMLInputElement>("time");
    private readonly speed = byId<HTMLSelectElement>("speed");
    private readonly records: Records;
    private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
    private view: "game" | "viewer" = "game";
    private game: GameStatus;
    private viewer: ViewerStatus | undefined;
    private webGl: WebGlPainter | null = null;
    private screen: Screen | undefined;
    private isWebGlRefused = false;
    private isStale = true;
    private lastFrame = performance.now();

    /** `explain` shows the lab, which by then has the scene of a hit. */
    constructor(private readonly page: Opened, store: Store, explain: () => void) {
        this.bindings = new Bindings(store);
        this.controls = new Controls(byId("field"), document.querySelectorAll("[data-holds]"), this.bindings);
        openPlatform(store, this.bindings);
        this.records = new Records(store, () => this.showBest());
        // A pattern's page opens at the level that its author chose.
        this.game = ask("game.open", page.view === "game" ? this.records.level : null);
        this.showBest();
        this.on("play", () => this.view === "viewer" ? ask("viewer.play", !this.viewer!.isPlaying)
            : ask(this.game.state === "running" ? "game.pause" : "game.play", null));
        this.on("restart", () => this.view === "viewer" ? ask("viewer.seek", 0) : ask("game.restart", null));
        this.on("hitboxes", () => setOn(byId("hitboxes"), !isOn(byId("hitboxes"))));
        this.on("sound", () => {
            this.switchSound(!isOn(byId("sound")));
            store.write("sound", isOn(byId("sound")) ? "on" : "off");
        });
        this.on("graphicsCard", () => {
            const wish = this.webGl ? "processor" : "graphicsCard";
            this.drawWith(wish);
            store.write("drawWith", wish);
        });
        this.onThumb("skip", () => ask("game.skip", null));
        this.onThumb("autoFire", () => {
            this.switchAutoFire(!isOn(byId("autoFire")));
            store.write("autoFire", isOn(byId("autoFire")) ? "on" : "off");
        });
        this.on("watch", () => this.show(this.view === "game" ? "viewer" : "game"));
        this.on("stepBack", () => this.seek(this.viewer!.step - 1));
        this.on("stepOn", () => this.seek(this.viewer!.step + 1));
        this.on("saveReplay", () => {
            ask("game.pause", null);
            download(page, page.title, ".replay.json", withFilesOfPage(ask("game.replay", bytesInPage)));
        });
        this.on("why", () => {
            this.pause();
            ask(this.view === "game" ? "game.why" : "viewer.why", null);
            explain();
        });
        this.time.oninput = () => this.seek(this.time.valueAsNumber);
        this.speed.onchange = () => ask("viewer.speed", Number(this.speed.value));
        this.listenToPointers();
        this.surface.canvas.addEventListener("contextlost", () => this.pause());
        addEventListener("keydown", event => this.root.hidden || this.pressKey(event));
        addEventListener("blur", () => this.view === "game" && this.pause());
        addEventListener("focus", () => this.isStale = true);
        this.calm.addEventListener("change", () => this.isStale = true);
        addEventListener("gamepaddisconnected", () => this.pause());
        document.addEventListener("visibilitychange", () => document.hidden && this.view === "game" && this.pause());
        watchLoading(() => this.isStale = true);
        for (const tool of this.root.querySelectorAll<HTMLElement>("[data-tool]"))
            tool.hidden = page.isRelease;
        byId("sound").hidden = !page.hasSound;
        this.switchSound(store.readAll("sound")[0] !== "off");
        this.switchAutoFire(store.read("autoFire") !== "off");
        this.drawWith(store.readAll("drawWith")[0]);
        this.root.hidden = false;
        this.show(page.view === "viewer" ? "viewer" : "game");
        this.frame(this.lastFrame);
    }

    focus(): void {
        this.surface.canvas.focus({ preventScroll: true });
    }

    private showBest(): void {
        ask("game.best", this.records.best);
        this.isStale = true;
    }

    private on(id: string, act: () => void): void {
        byId(id).onclick = event => {
            act();
            // From here on, Space is for firing and not for that button.
            if (event.detail > 0 || (this.view === "game" && ["play", "restart", "watch"].includes(id)))
                this.focus();
            this.isStale = true;
        };
    }

    /** It acts as the finger comes down, and that finger does not steer. */
    private onThumb(id: string, act: () => void): void {
        byId(id).onpointerdown = event => {
            event.stopPropagation();
            event.preventDefault();
            act();
            this.isStale = true;
        };
    }

    /** A whole game is too long to hold a button through, and the thumb is needed for Slow and Bomb. */
    private switchAutoFire(on: boolean): void {
        setOn(byId("autoFire"), on);
        ask("game.autoFire", on && this.game.hasMenus);
    }

    private listenToPointers(): void {
        this.root.querySelectorAll<HTMLElement>(".bar button").forEach(pressByAnyFinger);
        byId("field").addEventListener("pointermove", event => {
            if (this.view === "game" && this.game.isInMenu && event.pointerType === "mouse") {
                this.showGame(ask("game.point", pointIn(this.surface.canvas, event)));
                this.isStale = true;
            }
        });
        watchGestures(byId("field"), down => {
            const { state, isStill, isInMenu } = this.game;
            this.isStale = true;
            // A finger that came down during the run, or just after its end, was meant for dodging.
            const isOnCard = this.view === "game" && (isInMenu || (state !== "running" && (state !== "over" || isStill)));
            return {
                tapped: () => {
                    this.focus();
                    if (isOnCard && this.game.state === state)
                        this.showGame(ask("game.press", { ...pointIn(this.surface.canvas, down), isFinger: down.pointerType !== "mouse" }));
                    this.isStale = true;
                },
                dragged: () => {
                    // In a frame, this is a swipe that scrolls the site around it.
                    if (isOnCard && !isInMenu && this.game.state !== "over" && !isInFrame)
                        ask("game.play", null);
                    this.isStale = true;
                },
            };
        });
    }

    private switchSound(on: boolean): void {
        setOn(byId("sound"), on);
        setSound(on);
    }

    /** With no wish, WebGL is used unless it is emulated. When its context is lost, the processor takes over. */
    private drawWith(wish: string | undefined): void {
        this.webGl?.stop();
        this.webGl = wish === "processor" ? null
            : WebGlPainter.start(this.surface.canvas, wish === "graphicsCard", () => this.drawWith("processor"));
        this.isWebGlRefused = wish === "graphicsCard" && !this.webGl;
        setOn(byId("graphicsCard"), this.webGl !== null);
        this.isStale = true;
    }

    private showNotice(text: string): void {
        setText(byId("stageNotice"), text || (this.isWebGlRefused ? this.page.labels.noWebGl : ""));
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
        if (view === "viewer") {
            ask("viewer.open", null);
            this.viewer = ask("viewer.speed", Number(this.speed.value));
        }
        for (const element of this.root.querySelectorAll<HTMLElement>("[data-view]"))
            element.hidden = element.dataset.view !== view || (this.page.isRelease && "tool" in element.dataset);
        const { watch, playIt } = this.page.labels;
        setLabel(byId("watch"), view === "game" ? watch : playIt, view === "game" ? "shown" : "game");
    }

    private pressKey(event: KeyboardEvent): void {
        this.isStale = true;
        if (!isPlain(event) || belongsToControl(event))
            return;
        // The game's keys go by their place and come first, so that no layout makes one of them a command.
        if (this.view === "game" && this.pressGameKey(event)) {
            event.preventDefault();
            if (event.key !== "Shift") // Shift+Tab goes on from where the focus is.
                this.focus();
        } else if (pressByKey(this.root, event)) {
            return;
        } else if (this.view === "viewer") {
            const id = { " ": "play", ArrowLeft: "stepBack", ArrowRight: "stepOn" }[event.key];
            if (id) {
                event.preventDefault();
                byId(id).click();
            }
        } else if (/^Digit[1-9]$/.test(event.code)) {
            ask("game.level", Number(event.code.slice(-1)) - 1);
        } else if ((event.key === "Enter" || event.key === "Escape") && !event.repeat) {
            const [enter, escape] = this.game.hasMenus ? ["game.confirm", "game.back"] as const : ["game.play", "game.pause"] as const;
            this.showGame(ask(event.key === "Enter" ? enter : escape, null));
        }
    }

    /** Returns whether the game or its menu has taken the key. */
    private pressGameKey(event: KeyboardEvent): boolean {
        const { awaitedKey, isInMenu } = this.game;
        if (awaitedKey !== null) {
            const isBound = !event.repeat && this.bindings.bindKey(awaitedKey, event);
            if (isBound)
                this.showGame(ask("game.back", null));
            return isBound || event.repeat;
        }
        const typed = event.key === "Backspace" ? "\b" : event.key;
        if (isInMenu && typed.length === 1 && !(event.repeat && typed !== "\b") && ask("game.type", typed))
            return true;
        const key = this.controls.press(event, isInMenu);
        if (key && isInMenu && !(event.repeat && /fire|bomb/.test(key)))
            this.showGame(ask("game.keys", key));
        return key !== undefined;
    }

    private frame(now: number): void {
        const seconds = (now - this.lastFrame) / 1000;
        this.lastFrame = now;
        this.isStale ||= this.screen?.ratio !== devicePixelRatio;
        if (this.view === "game" && this.game.state === "running" && !this.isStale && this.controls.isSteady) {
            (this.webGl ?? this.surface).begin(this.screen!);
            if (!playOn(seconds))
                this.showGame(ask("game.status", null));
        } else {
            this.askForFrame(seconds);
        }
        feedSound();
        requestAnimationFrame(time => this.frame(time));
    }

    private askForFrame(seconds: number): void {
        const next = (): Frame => {
            if (this.isStale || !this.screen) // Measuring makes the browser lay the page out.
                this.screen = this.surface.measure();
            return { seconds, screen: (this.webGl ?? this.surface).begin(this.screen), usesWebGl: this.webGl !== null,
                     hitboxes: isOn(byId("hitboxes")), isCalm: this.calm.matches };
        };
        // This is read in every view, so that a button pressed elsewhere does not reach the game later.
        const input = this.controls.sample(document.hasFocus() || this.controls.device === "touch");
        if (input.padPressed.length > 0 || Math.hypot(input.stick.x, input.stick.y) > 0.5)
            wakeSound();
        if (!this.root.hidden && this.view === "game") {
            if (this.isStale || !this.game.isStill || input.device === "pad" || this.controls.awaitedButton)
                this.showGame(ask("game.frame", { ...next(), input }));
        } else if (!this.root.hidden && (this.isStale || !this.viewer!.isStill)) {
            this.showViewer(ask("viewer.frame", next()));
        }
        this.isStale = this.root.hidden;
    }

    private showPlaying(isPlaying: boolean): void {
        setLabel(byId("play"), this.page.labels[isPlaying ? "pause" : "play"], isPlaying ? "pause" : "play");
        this.root.dataset.scrolls = `${isInFrame && !(isPlaying && this.view === "game")}`;
    }

    private showGame(status: GameStatus): void {
        if (status.state === "over" && this.game.state !== "over")
            this.records.best = status.best;
        if (status.rank !== this.game.rank)
            this.records.level = status.rank;
        if (status.state === "running")
            withdrawCopy();
        this.game = status;
        this.showPlaying(status.state === "running");
        Object.assign(this.root.dataset, { state: status.state, device: this.controls.device, menu: status.isInMenu });
        this.controls.awaitedButton = status.awaitedButton === null ? null
            : { job: status.awaitedButton, bound: () => ask("game.back", null) };
        setText(byId("said"), status.card);
        this.showNotice(this.controls.device === "pad" && isSoundRefused() ? this.page.labels.soundWaits : "");
        button("why").disabled = !status.canExplain;
        button("saveReplay").disabled = !status.canSave;
        byId("fire").hidden = !status.fires || (status.hasMenus && isOn(byId("autoFire")));
        byId("autoFire").hidden = !status.fires || !status.hasMenus;
        byId("skip").hidden = !status.speaks;
        byId("bomb").hidden = !status.bombs;
    }

    private showViewer(status: ViewerStatus): void {
        this.viewer = status;
        this.showPlaying(status.isPlaying);
        Object.assign(this.root.dataset, { state: "viewer", step: status.step });
        Object.assign(this.time, { max: status.length, value: status.step });
        this.time.setAttribute("aria-valuetext", status.time);
        setText(byId("clock"), status.time);
        setText(byId("said"), status.ending);
        setText(byId("ending"), status.ending);
        this.showNotice(status.notice || (this.page.differs ? this.page.labels.differs : ""));
        button("why").disabled = !status.canExplain;
    }
}

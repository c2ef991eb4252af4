// Keys, gamepads and fingers, as the game's `Input`.
import { Bindings } from "./bindings";
import { isPlain } from "./dom";
import { Device, Input, Point } from "./module";

/** The standard layout has so many, before the one that belongs to the system. */
const padButtons = 16;

/** Any other device may have its buttons anywhere, and axes that rest at one end, as pedals do. */
function gamepads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
    } catch {
        return []; // The embedding page does not allow them.
    }
}

export class Controls {
    device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
    /** While this is set, the next button of a gamepad is bound to that job and does nothing else. */
    awaitedButton: { job: number; bound(): void } | null = null;
    /** By the key's place or the finger's number, so that Left and A do not release each other. */
    private readonly held = new Map<string | number, string>();
    private tapped = new Set<string>();
    private buttonsHeld: number[] = [];
    private hasPads = false;
    private hasChanged = true;
    private finger: { id: number; at: Point; moved: Point } | null = null;

    /** Fingers steer anywhere on `field`, and hold the `buttons` within it. */
    constructor(field: HTMLElement, buttons: Iterable<HTMLElement>, private readonly bindings: Bindings) {
        addEventListener("keyup", event => this.held.delete(event.code));
        addEventListener("blur", () => this.release());
        for (const type of ["keydown", "keyup", "pointerdown", "pointerup", "pointercancel", "gamepadconnected"])
            addEventListener(type, () => this.hasChanged = true, { capture: true });
        for (const button of buttons) {
            button.onpointerdown = event => {
                event.stopPropagation();
                event.preventDefault();
                this.hold(event.pointerId, button.dataset.holds!);
            };
        }
        field.addEventListener("pointerdown", ({ pointerId: id, pointerType, clientX: x, clientY: y }) => {
            this.device = pointerType === "mouse" ? "keyboard" : "touch";
            if (pointerType !== "mouse")
                this.finger ??= { id, at: { x, y }, moved: { x: 0, y: 0 } };
        });
        field.addEventListener("pointermove", ({ pointerId: id, clientX: x, clientY: y }) => {
            const finger = this.finger;
            if (finger?.id === id) {
                finger.moved = { x: finger.moved.x + x - finger.at.x, y: finger.moved.y + y - finger.at.y };
                finger.at = { x, y };
            }
        });
        for (const type of ["pointerup", "pointercancel"] as const) {
            addEventListener(type, ({ pointerId }) => {
                this.held.delete(pointerId);
                this.finger = this.finger?.id === pointerId ? null : this.finger;
            });
        }
        field.oncontextmenu = event => this.device !== "touch" || event.preventDefault();
    }

    /** Which of the game's keys it was, if any. One that a menu takes is held from now on, but is no tap. */
    press(event: KeyboardEvent, isForMenu: boolean): string | undefined {
        const key = isPlain(event) ? this.bindings.gameKeyOf(event) : undefined;
        if (key && !event.repeat) {
            this.bindings.learn(event);
            this.device = "keyboard";
            isForMenu ? this.held.set(event.code, key) : this.hold(event.code, key);
        }
        return key;
    }

    release(): void {
        this.held.clear();
        this.finger = null;
    }

    /** Whether another `sample` would tell the game nothing new. Gamepads send no events, and must be asked. */
    get isSteady(): boolean {
        return !this.hasChanged && !this.hasPads && !this.finger;
    }

    sample(hasFocus: boolean): Input {
        const pads = gamepads();
        const buttonsHeld = [...Array(padButtons).keys()].filter(button => pads.some(pad => pad.buttons[button]?.pressed));
        const pressed = buttonsHeld.filter(button => !this.buttonsHeld.includes(button));
        const jobsOf = (some: number[]): number[] => some.map(button => this.bindings.buttons.indexOf(button)).filter(job => job >= 0);
        if (this.awaitedButton && pressed.length > 0) {
            this.bindings.bindButton(this.awaitedButton.job, pressed.splice(0)[0]);
            this.awaitedButton.bound();
        }
        const [padHeld, padPressed] = [jobsOf(buttonsHeld), jobsOf(pressed)];
        const [x = 0, y = 0] = pads.map(pad => pad.axes.slice(0, 2)).sort((a, b) => Math.hypot(...b) - Math.hypot(...a))[0] ?? [];
        if (padPressed.length > 0 || Math.hypot(x, y) > 0.5)
            this.device = "pad";
        const input: Input = {
            device: this.device, hasFocus, held: [...new Set(this.held.values())].join(), tapped: [...this.tapped].join(),
            padHeld, padPressed, stick: { x, y }, drag: this.finger?.moved ?? null, ...this.bindings.caps(),
        };
        this.buttonsHeld = buttonsHeld;
        this.hasPads = pads.length > 0;
        this.hasChanged = false;
        this.tapped = new Set();
        if (this.finger)
            this.finger.moved = { x: 0, y: 0 };
        return input;
    }

    private hold(by: string | number, key: string): void {
        this.held.set(by, key);
        this.tapped.add(key);
    }
}

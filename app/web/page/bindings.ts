// Which keys and buttons are the game's, and the keyboard's layout as far as its keys have shown it. A page cannot ask
// for the layout.
import { byId, capOf, showTip } from "./dom";
import { Input } from "./module";
import { Store } from "./store";

/** By its place on the keyboard, with what is printed there. The module has the word for Space. */
type BoundKey = [code: string, cap: string];

/** In the order of `Key`. */
const gameKeys = ["left", "right", "up", "down", "focus", "fire", "bomb"];
const arrows = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const usualKeys: BoundKey[] =
    [["KeyA", "A"], ["KeyD", "D"], ["KeyW", "W"], ["KeyS", "S"], ["ShiftLeft", "Shift"], ["Space", " "], ["KeyX", "X"]];
/** For each `PadJob`, its button in the standard layout. */
const usualButtons = [14, 15, 12, 13, 5, 0, 1, 9, 8];
const buttonCaps = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");
/** The browser or the menus need these. */
const reserved = /^(Control|Alt|Meta|OS|Tab|Escape|Enter|NumpadEnter|F\d|$)/;

const placeOf = (event: KeyboardEvent): string => event.code === "ShiftRight" ? "ShiftLeft" : event.code;

function storedList<Item>(text: string | null, usual: Item[], isItem: (item: Item) => boolean): Item[] {
    try {
        const list: Item[] = JSON.parse(text ?? "");
        if (list.length === usual.length && list.every(isItem))
            return list;
    } catch {
        // There is none, or it is damaged.
    }
    return [...usual];
}

export class Bindings {
    buttons: number[];
    private keys: BoundKey[];
    private readonly commands = ["play", "restart", "hitboxes", "why"].map(id => ({ button: byId(id), letter: byId(id).dataset.key! }));

    constructor(private readonly store: Store) {
        this.keys = storedList(store.read("keys"), usualKeys, ([code, cap]) => typeof code === "string" && typeof cap === "string");
        this.buttons = storedList(store.read("buttons"), usualButtons, button => Number.isInteger(button) && button in buttonCaps);
        this.moveCommands();
    }

    /** The arrows always steer, unless one has been given another job. */
    gameKeyOf(event: KeyboardEvent): string | undefined {
        return gameKeys[this.jobOf(event)] ?? gameKeys[arrows.indexOf(event.code)];
    }

    learn(event: KeyboardEvent): void {
        const job = this.jobOf(event);
        if (job < 0 || event.key.length !== 1 || (event.shiftKey && !/\p{L}/u.test(event.key)))
            return;
        this.keys[job] = [placeOf(event), capOf(event)];
        this.moveCommands();
    }

    /** A job that had the key gets this job's old one, so that none is left without. Returns false for a reserved key. */
    bindKey(job: number, event: KeyboardEvent): boolean {
        if (reserved.test(event.code))
            return false;
        const other = this.jobOf(event);
        this.keys[other < 0 ? job : other] = this.keys[job];
        this.keys[job] = [placeOf(event), "←→↑↓"[arrows.indexOf(event.code)] ?? (event.key.length === 1 ? capOf(event) : event.key)];
        this.setKeys(this.keys);
        return true;
    }

    bindButton(job: number, button: number): void {
        this.setButtons(this.buttons.map((each, index) => index === job ? button : each === button ? this.buttons[job] : each));
    }

    setKeys(keys = usualKeys): void {
        this.keys = [...keys];
        this.store.write("keys", JSON.stringify(keys));
        this.moveCommands();
    }

    setButtons(buttons = usualButtons): void {
        this.buttons = [...buttons];
        this.store.write("buttons", JSON.stringify(buttons));
    }

    caps(): Pick<Input, "keyCaps" | "padCaps" | "commandCaps"> {
        return {
            keyCaps: this.keys.map(([, cap]) => cap),
            padCaps: this.buttons.map(button => buttonCaps[button]),
            commandCaps: this.commands.map(({ button }) => button.hidden ? "" : button.dataset.key!),
        };
    }

    private jobOf(event: KeyboardEvent): number {
        return this.keys.findIndex(([code]) => code === placeOf(event));
    }

    /** A command whose letter turns out to be one of the game's keys moves to its spare key, as in the window. */
    private moveCommands(): void {
        for (const { button, letter } of this.commands) {
            button.dataset.key = this.keys.some(([, cap]) => cap === letter) ? button.dataset.spare : letter;
            showTip(button);
        }
    }
}

// The lab's figure under the pointer and the keys, and the words beneath it.
import { byId, capOf, isPlain, pointIn, pressByKey } from "./dom";
import { ask, LabCommand, LabLook } from "./module";
import { Surface } from "./painter";

/** In the order of `Nudge`. */
const nudges = ["ARROWUP", "ARROWRIGHT", "ARROWDOWN", "ARROWLEFT", "Q", "E", "-", "+"];

export class Figure {
    private readonly canvas = byId<HTMLCanvasElement>("figure");
    private readonly picture = new Surface(this.canvas, () => this.paint());
    private readonly words = new Surface(byId("words"), () => this.paint());
    private readonly dark = matchMedia("(prefers-color-scheme: dark)");
    private isForFingers = matchMedia("(pointer: coarse)").matches;
    private dragging: number | null = null;

    constructor(private readonly root: HTMLElement, obey: (command: LabCommand) => void) {
        const { canvas } = this;
        const holds = (at: { clientX: number; clientY: number }): string => ask("lab.cursor", pointIn(canvas, at));
        this.dark.onchange = () => this.paint();
        // A finger beside the shapes scrolls the page.
        canvas.addEventListener("touchstart", event => holds(event.changedTouches[0]) && event.preventDefault(),
                                { passive: false });
        canvas.onpointerdown = event => {
            if (event.button !== 0 || this.dragging !== null)
                return;
            this.dragging = event.pointerId;
            this.isForFingers ||= event.pointerType === "touch";
            canvas.setPointerCapture(event.pointerId);
            canvas.focus({ preventScroll: true });
            obey({ do: "press", ...pointIn(canvas, event) });
        };
        canvas.onpointermove = event => {
            if (event.pointerId === this.dragging)
                obey({ do: "drag", freely: event.ctrlKey, ...pointIn(canvas, event) });
            else
                canvas.style.cursor = holds(event);
        };
        canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
            this.dragging = pointerId === this.dragging ? null : this.dragging;
        };
        canvas.ondblclick = event => obey({ do: "addPoint", ...pointIn(canvas, event) });
        canvas.oncontextmenu = event => {
            event.preventDefault();
            obey({ do: "removePoint", ...pointIn(canvas, event) });
        };
        canvas.onkeydown = event => {
            const index = nudges.indexOf(capOf(event).replace("=", "+"));
            if (!isPlain(event) || pressByKey(root, event) || (index < 0 && event.key !== " "))
                return;
            event.preventDefault();
            obey(index < 0 ? { do: "selectOther" } : { do: "nudge", index, finely: event.shiftKey });
        };
    }

    focus(): void {
        this.canvas.focus({ preventScroll: true });
    }

    paint(): void {
        if (this.root.hidden)
            return;
        const look = (surface: Surface): LabLook => ({
            screen: surface.begin(), isDark: this.dark.matches, isForFingers: this.isForFingers,
            textSize: parseFloat(getComputedStyle(surface.canvas).fontSize),
        });
        ask("lab.figure", look(this.picture));
        ask("lab.words", look(this.words));
    }
}

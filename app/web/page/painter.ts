// The drawing calls of module/Host.h, onto a canvas.
import { decodedFile, files } from "./media";
import { memory, Screen, textAt } from "./module";
import { write } from "./text";

type Context = CanvasRenderingContext2D;

let onto: Context;
let screen: Context;
let offscreen: Context | undefined;

export const css = (color: number): string => "#" + color.toString(16).padStart(8, "0");

function deviceScale(): number {
    const { a, b } = onto.getTransform();
    return Math.hypot(a, b);
}

/** A canvas that has a pixel for each of the device's. */
export class Surface {
    private exact: ResizeObserverSize | undefined;

    constructor(readonly canvas: HTMLCanvasElement, outdated: () => void) {
        canvas.addEventListener("contextrestored", outdated); // It is blank after a reset of the graphics card.
        const observer = new ResizeObserver(([entry]) => {
            this.exact = entry.devicePixelContentBoxSize?.[0];
            outdated();
        });
        const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
        observer.observe(canvas, knowsPixels ? { box: "device-pixel-content-box" } : {});
    }

    measure(): Screen {
        const ratio = devicePixelRatio;
        const seen = this.canvas.getBoundingClientRect();
        const pixels = (size: number, exact = 0): number =>
            Math.max(1, Math.abs(exact - size * ratio) < 2 ? exact : Math.round(size * ratio));
        return { width: pixels(seen.width, this.exact?.inlineSize), height: pixels(seen.height, this.exact?.blockSize), ratio };
    }

    /** Has all that the module paints go there. */
    begin(size = this.measure()): Screen {
        const { width, height, ratio } = size;
        if (this.canvas.width !== width || this.canvas.height !== height)
            Object.assign(this.canvas, { width, height });
        screen = onto = this.canvas.getContext("2d")!;
        onto.resetTransform();
        onto.clearRect(0, 0, width, height);
        onto.scale(ratio, ratio);
        return size;
    }
}

export const paintHost = {
    trace(verbs: number, count: number, points: number): void {
        const p = new Float64Array(memory(), points);
        let i = 0;
        onto.beginPath();
        for (const verb of new Uint8Array(memory(), verbs, count)) {
            if (verb === 0)
                onto.moveTo(p[i++], p[i++]);
            else if (verb === 1)
                onto.lineTo(p[i++], p[i++]);
            else if (verb === 2)
                onto.bezierCurveTo(p[i++], p[i++], p[i++], p[i++], p[i++], p[i++]);
            else
                onto.closePath();
        }
    },

    fill(color: number): void {
        onto.fillStyle = css(color);
        onto.fill();
    },

    shade(isRadial: number, x: number, y: number, toX: number, toY: number, stops: number, count: number): void {
        const gradient = isRadial ? onto.createRadialGradient(x, y, 0, x, y, Math.hypot(toX - x, toY - y))
            : onto.createLinearGradient(x, y, toX, toY);
        const numbers = new Float64Array(memory(), stops, 2 * count);
        for (let i = 0; i < numbers.length; i += 2)
            gradient.addColorStop(numbers[i], css(numbers[i + 1]));
        onto.fillStyle = gradient;
        onto.fill();
    },

    stroke(color: number, width: number, dash: number, isRound: number): void {
        const wide = onto.lineWidth = width || 1 / deviceScale();
        onto.strokeStyle = css(color);
        onto.lineCap = isRound ? "round" : "butt";
        onto.lineJoin = "round";
        onto.setLineDash([[], [4 * wide, 2 * wide], [wide, 2 * wide]][dash]);
        onto.stroke();
    },

    block(x: number, y: number, width: number, height: number, color: number, isCrisp: number): void {
        onto.fillStyle = css(color);
        if (!isCrisp)
            return onto.fillRect(x, y, width, height);
        const { a, d, e, f } = onto.getTransform();
        const [left, top] = [Math.round(x * a + e), Math.round(y * d + f)];
        const [right, bottom] = [Math.round((x + width) * a + e), Math.round((y + height) * d + f)];
        onto.fillRect((left - e) / a, (top - f) / d, (right - left) / a, (bottom - top) / d);
    },

    caption(text: number, size: number, color: number, x: number, y: number, width: number, height: number,
            isCentred: number, down: number, wraps: number): void {
        onto.fillStyle = css(color);
        write(onto, textAt(text, size), { x, y, width, height }, isCentred !== 0, down, wraps !== 0);
    },

    save: (): void => onto.save(),
    restore: (): void => onto.restore(),

    clip(x: number, y: number, width: number, height: number): void {
        onto.beginPath();
        onto.rect(x, y, width, height);
        onto.clip();
    },

    enter(x: number, y: number, angle: number, scaleX: number, scaleY: number, opacity: number, adds: number): void {
        onto.translate(x, y);
        onto.rotate(angle * Math.PI / 180);
        onto.scale(scaleX, scaleY);
        onto.globalAlpha *= opacity;
        if (adds)
            onto.globalCompositeOperation = "lighter";
    },

    beginOffscreen(width: number, height: number): void {
        onto = offscreen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
        Object.assign(onto.canvas, { width, height });
    },

    endOffscreen(pixels: number): void {
        new Uint8Array(memory(), pixels).set(onto.getImageData(0, 0, onto.canvas.width, onto.canvas.height).data);
        onto = screen;
    },

    hasDecoded: (file: number): boolean => decodedFile(file) !== undefined,

    measurePicture(file: number, size: number): void {
        const { width, height, decoded } = files[file];
        new Int32Array(memory(), size, 2).set(decoded === null ? [0, 0] : [width, height]);
    },

    picture: (file: number, width: number, height: number): void =>
        onto.drawImage(decodedFile<ImageBitmap>(file)!, 0, 0, width, height),

    putPixels(pixels: number, width: number, height: number): void {
        screen.putImageData(new ImageData(new Uint8ClampedArray(memory(), pixels, 4 * width * height), width), 0, 0);
    },
};

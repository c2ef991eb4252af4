// Text on a canvas: its size, and where its lines break.
import { memory, textAt } from "./module";

type Context = CanvasRenderingContext2D;

const family = getComputedStyle(document.body).fontFamily;
const ruler = document.createElement("canvas").getContext("2d")!;
const encoder = new TextEncoder();
const formats = new Map<string, Intl.NumberFormat>();
/** A word with its blanks, or one Chinese character with the signs that may not start a line. */
const unbreakable = /[（“]*[\u2e80-\u9fff][，。、；：？！）”]*\s*|[^\s\u2e80-\u9fff（“]+\s*|[^]/gu;
let current = "";
let fontSize = 1;

/** In the proportions of DejaVu Sans, as on the desktop. Not every browser tells those of its fonts. */
function lineMetrics(): { ascent: number; line: number } {
    const ascent = Math.round(0.928 * fontSize);
    return { ascent, line: ascent + Math.round(0.236 * fontSize) };
}

const widthOf = (text: string): number => ruler.measureText(text).width;

function wrapped(paragraph: string, width: number): string[] {
    if (width === Infinity || widthOf(paragraph) <= width)
        return [paragraph];
    const lines = [""];
    for (const word of paragraph.match(unbreakable) ?? []) {
        for (const piece of widthOf(word.trimEnd()) > width ? word : [word]) {
            const last = lines.length - 1;
            if (lines[last] !== "" && widthOf(lines[last] + piece.trimEnd()) > width)
                lines.push(piece);
            else
                lines[last] += piece;
        }
    }
    return lines.map(line => line.trimEnd());
}

const linesOf = (text: string, width: number): string[] => text.split("\n").flatMap(each => wrapped(each, width));

/** `down` is a `Caption::Down`. */
export function write(onto: Context, text: string, box: DOMRectInit & Required<DOMRectInit>, isCentred: boolean,
                      down: number, wraps: boolean): void {
    const lines = linesOf(text, wraps ? box.width : Infinity);
    const { ascent, line } = lineMetrics();
    const isOnBaseline = down === 3;
    const first = isOnBaseline ? box.y : box.y + (box.height - lines.length * line) * down / 2 + ascent;
    onto.font = current;
    onto.textAlign = isCentred ? "center" : "left";
    lines.forEach((each, index) => onto.fillText(each, box.x + (isCentred ? box.width / 2 : 0), first + index * line));
}

export const textHost = {
    font(pixels: number, isBold: number): void {
        fontSize = Math.max(pixels, 1);
        const font = `${isBold ? "bold " : ""}${fontSize}px ${family}`;
        if (font !== current)
            ruler.font = current = font;
    },

    measure(text: number, size: number, width: number, extent: number): void {
        const lines = linesOf(textAt(text, size), width);
        new Float64Array(memory(), extent, 2).set([Math.max(...lines.map(widthOf)), lines.length * lineMetrics().line]);
    },

    number(value: number, least: number, most: number, into: number, room: number): number {
        const key = `${least} ${most}`;
        if (!formats.has(key)) {
            formats.set(key, new Intl.NumberFormat(document.documentElement.lang,
                                                   { minimumFractionDigits: least, maximumFractionDigits: most }));
        }
        return encoder.encodeInto(formats.get(key)!.format(value), new Uint8Array(memory(), into, room)).written!;
    },
};

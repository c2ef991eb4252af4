// Text on a canvas: its size, and where its lines break.
import { memory, textAt } from "./module";

type Context = CanvasRenderingContext2D;

const family = getComputedStyle(document.body).fontFamily;
const ruler = document.createElement("canvas").getContext("2d")!;
const encoder = new TextEncoder();
const formats = new Map<string, Intl.NumberFormat>();
let current = "";
let fontSize = 1;
let leading = 0;

type Segmenter = new (locale: undefined, options: { granularity: string }) => { segment(text: string): Iterable<{ segment: string }> };
const { Segmenter } = Intl as { Segmenter?: Segmenter };

/** Words, or letters with all that combines with them. A browser without a segmenter gets nearly the same letters. */
const segmentsOf = (text: string, granularity: "word" | "grapheme"): string[] => Segmenter
    ? Array.from(new Segmenter(undefined, { granularity }).segment(text), each => each.segment)
    : text.match(/\p{RI}{2}|[^](?:\u200d[^]|[\p{M}\p{EMod}])*/gu) ?? [];

/** Chinese, Japanese, Korean and emoji, between which a line may break. */
const wide = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef\u{1f000}-\u{3ffff}]/u;
/** Thai, Lao, Burmese and Khmer, whose words have no blanks between them. */
const unspaced = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
const neverFirst = /^[\s\p{Pe}\p{Pf}!,.:;?%…、。，．：；？！・ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const neverLast = /[\p{Ps}\p{Pi}\u00a0]$/u;
/** Its first letter is of Hebrew, Arabic or their like. */
const rightToLeft = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/u;

/** In the proportions of DejaVu Sans, as on the desktop. Not every browser tells those of its fonts. */
function lineMetrics(): { ascent: number; line: number } {
    const ascent = Math.round(0.928 * fontSize);
    return { ascent, line: ascent + Math.round(0.236 * fontSize) };
}

const widthOf = (text: string): number => ruler.measureText(text).width;

/** The pieces between which a line may break, by the common rules of Unicode's algorithm. */
function piecesOf(paragraph: string): string[] {
    const pieces: string[] = [];
    let last = "";
    for (const word of segmentsOf(paragraph, "word")) {
        for (const next of wide.test(word) ? segmentsOf(word, "grapheme") : [word]) {
            const mayBreak = /[\s\u200b]$/.test(last) || wide.test(last + next) || unspaced.test(last)
                || (/[-‐–—]$/.test(last) && /^\p{L}/u.test(next));
            if (!last || (mayBreak && !neverFirst.test(next) && !neverLast.test(last)))
                pieces.push(next);
            else
                pieces[pieces.length - 1] += next;
            last = next;
        }
    }
    return pieces;
}

function wrapped(paragraph: string, width: number): string[] {
    if (width === Infinity || widthOf(paragraph) <= width)
        return [paragraph];
    const lines = [""];
    for (const word of piecesOf(paragraph)) {
        const isLong = widthOf(word.trimEnd()) > width;
        if (isLong && lines[lines.length - 1] !== "")
            lines.push("");
        for (const piece of isLong ? segmentsOf(word, "grapheme") : [word]) {
            const last = lines.length - 1;
            if (lines[last] !== "" && piece.trim() !== "" && widthOf(lines[last] + piece.trimEnd()) > width)
                lines.push(piece);
            else
                lines[last] += piece;
        }
    }
    return lines.map(line => line.trimEnd());
}

const linesOf = (text: string, width: number): { line: string; isRightToLeft: boolean }[] => text.split("\n")
    .flatMap(each => wrapped(each, width).map(line => ({ line, isRightToLeft: rightToLeft.test(each) })));

const heightOf = (lines: unknown[]): number => lines.length * (lineMetrics().line + leading) - leading;

/** `down` is a `Caption::Down`. */
export function write(onto: Context, text: string, box: DOMRectInit & Required<DOMRectInit>, isCentred: boolean,
                      down: number, wraps: boolean): void {
    const lines = linesOf(text, wraps ? box.width : Infinity);
    const isOnBaseline = down === 3;
    let y = isOnBaseline ? box.y : box.y + (box.height - heightOf(lines)) * down / 2 + lineMetrics().ascent;
    onto.font = current;
    for (const { line, isRightToLeft } of lines) {
        const halves = isCentred ? 1 : wraps && isRightToLeft ? 2 : 0;
        onto.direction = isRightToLeft ? "rtl" : "ltr";
        onto.textAlign = (["left", "center", "right"] as const)[halves];
        onto.fillText(line, box.x + box.width * halves / 2, y);
        y += lineMetrics().line + leading;
    }
}

export const textHost = {
    font(pixels: number, isBold: number, gap: number, face: number): void {
        fontSize = Math.max(pixels, 1);
        leading = gap;
        const font = face ? `${fontSize}px file${face - 1}, ${family}` : `${isBold ? "bold " : ""}${fontSize}px ${family}`;
        if (font !== current)
            ruler.font = current = font;
    },

    measure(text: number, size: number, width: number, extent: number): void {
        const lines = linesOf(textAt(text, size), width);
        new Float64Array(memory(), extent, 2).set([Math.max(...lines.map(each => widthOf(each.line))), heightOf(lines)]);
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

// Dialogue, the HUD's panel, the designer's font and changes of music in an exported page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { at, exported, laptop, phone, written } from "./browser.mjs";
import { near, visit } from "./visit.mjs";

const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;
/** tests/data/fonts/make.py says what it holds. */
const squares = readFileSync(at("tests/data/fonts/squares.ttf"));
const textColor = 0xe6e9ef;

const saying = (text, more) =>
    exported([written({ version: 1, hud: { show: [] }, timeline: [{ say: [{ text, seconds: 60 }] }], ...more }), "--pattern"]);

/** In the page: each line that is written, with how it is aligned. */
function noteLines() {
    window.lines = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        lines.push({ text, align: this.textAlign, direction: this.direction });
        fillText.call(this, text, x, y);
    };
}

async function linesOf(text, more, prepare = []) {
    let lines;
    await visit(saying(text, more), async (it) => {
        await it.ready();
        await it.frames(10);
        lines = await it.page.evaluate(() => window.lines.filter((line) => line.text !== "Fire to skip"));
    }, { prepare: [noteLines, ...prepare] });
    return lines;
}

test("lines break where their script allows", async () => {
    // A line holds 27 and a half squares, or as many Chinese characters.
    const more = { canvas: { width: 488, height: 400 }, font: { data: dataUrl("font/ttf", squares) } };
    const [a, han] = [(count) => "A".repeat(count), (count) => "弹".repeat(count)];
    for (const prepare of [[], [() => delete Intl.Segmenter]]) {
        const broken = async (...paragraphs) => (await linesOf(paragraphs.join("\n"), more, prepare)).map((line) => line.text);
        assert.deepEqual(await broken(`${a(20)} ${a(30)}`, `${han(27)}。${han(3)}`), [a(20), a(27), a(3), han(26), `弹。${han(3)}`]);
        assert.deepEqual(await broken(`${han(26)}「${han(2)}」`, `${a(26)}e\u0301\u0301👩‍🚀👩‍🚀`),
                         [han(26), `「${han(2)}」`, `${a(26)}e\u0301\u0301`, "👩‍🚀👩‍🚀"]);
    }
});

test("a paragraph from the right starts at the right", async () => {
    assert.deepEqual(await linesOf("1. שלום Hi\nHi שלום"), [{ text: "1. שלום Hi", align: "right", direction: "rtl" },
                                                            { text: "Hi שלום", align: "left", direction: "ltr" }]);
});

test("the designer's font is used, and a damaged one gives way to the system's", async () => {
    const counts = [];
    for (const bytes of [squares, squares.subarray(0, 300), null]) {
        await visit(saying("ABCD", bytes && { font: { data: dataUrl("font/ttf", bytes) } }), async (it) => {
            await it.ready();
            await it.frames(10);
            const scale = (await it.page.locator("#screen").boundingBox()).height / 640;
            counts.push((await it.placeOf(textColor)).count / scale ** 2);
        });
    }
    near(counts[0], 4 * 16 * 16, 120);
    assert.ok(counts[1] === counts[2] && counts[2] > 0 && counts[2] < 400, `${counts}`);
});

test("the panel is beside the canvas on a laptop, and above it on a phone", async () => {
    const file = saying("Hi", { hud: { place: "beside", color: "#ff00ff" }, canvas: { background: "#003300" } });
    for (const device of [laptop, phone]) {
        await visit(file, async (it) => {
            await it.ready();
            await it.frames(10);
            const [figures, canvas] = [await it.placeOf(0xff00ff), await it.placeOf(0x003300)];
            const { width, height } = await it.page.locator("#screen").boundingBox();
            assert.ok(device === laptop ? figures.x > canvas.x + height * 240 / 640 : figures.y < canvas.y - width * 280 / 480);
        }, { device });
    }
});

/** Half a second of that pitch. */
function wavOf(hertz) {
    const samples = Int16Array.from({ length: 22050 }, (_, i) => 16000 * Math.sin(2 * Math.PI * hertz * i / 44100));
    const numbers = (...all) => Buffer.from(new Uint32Array(all).buffer);
    return dataUrl("audio/wav", Buffer.concat([
        Buffer.from("RIFF"), numbers(36 + 44100), Buffer.from("WAVEfmt "), numbers(16, 0x10001, 44100, 88200, 0x100002),
        Buffer.from("data"), numbers(44100), Buffer.from(samples.buffer)]));
}

/** In the page: the pitch of what was played last, and how many recordings have been decoded. */
function notePitch() {
    Object.assign(window, { recent: [], decodings: 0 });
    window.pitch = () => recent.filter((sample, i) => sample > 0 && recent[i - 1] <= 0).length * 10;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
        window.recent = [...recent, ...this.buffer.getChannelData(0)].slice(-4410);
        start.call(this, time);
    };
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (file) {
        ++window.decodings;
        return decodeAudioData.call(this, file);
    };
}

test("a clip changes the music, and a piece is decoded only when it is next", async () => {
    const pitches = [300, 600, 900, 1200];
    const file = exported([written({
        version: 1, music: "300", sounds: Object.fromEntries(pitches.map((hertz) => [hertz, { data: wavOf(hertz) }])),
        timeline: pitches.slice(1).map((hertz, index) => ({ start: 10 * (index + 1), music: String(hertz) })),
    })]);
    await visit(file, async (it) => {
        await it.ready();
        await it.frames(2);
        await it.page.keyboard.press("ArrowLeft");
        for (const [index, hertz] of pitches.entries()) {
            await it.frames(index === 0 ? 2 : 610);
            await it.page.waitForFunction((wanted) => (runFrames(1, 600), Math.abs(pitch() - wanted) <= 10), hertz, { polling: 30 });
            assert.equal(await it.page.evaluate(() => window.decodings), Math.min(index + 2, 4));
        }
    }, { prepare: [notePitch] });
});

// The page's two back ends. Headless Chromium emulates WebGL 2 on the processor, which shows that the picture is right.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { at, exported, written } from "./browser.mjs";
import { drop, recorded, result, visit } from "./visit.mjs";

const small = { viewport: { width: 800, height: 640 } };
const usesWebGl = async (it) => await it.page.locator("#graphicsCard").getAttribute("aria-pressed") === "true";

/** In the page: draws the next frame with each back end, and gives the mean and the worst difference in levels. */
function compareBackEnds() {
    const picture = () => {
        document.getElementById("graphicsCard").click();
        runFrames(2, 60);
        const shown = document.getElementById("accelerated") ?? document.getElementById("screen");
        const copy = new OffscreenCanvas(shown.width, shown.height).getContext("2d");
        copy.drawImage(shown, 0, 0);
        return [shown.id, copy.getImageData(0, 0, shown.width, shown.height)];
    };
    const [[first, { data, width }], [second, other]] = [picture(), picture()];
    const patches = new Float64Array(data.length); // Squares of six pixels a side forgive a shifted edge.
    let sum = 0;
    for (let i = 0; i < data.length; ++i) {
        const off = data[i] - other.data[i];
        sum += Math.abs(off);
        patches[4 * (Math.floor(i / 4 / width / 6) * width + Math.floor(i / 4 % width / 6)) + i % 4] += off / 36;
    }
    return { used: [first, second], mean: sum / (0.75 * data.length), worst: patches.reduce((most, off) => Math.max(most, Math.abs(off)), 0),
             colors: new Set(new Uint32Array(data.buffer)).size };
}

async function compareAt(it, step, name) {
    await it.page.evaluate((wanted) => {
        const time = document.getElementById("time");
        Object.assign(time, { max: wanted, value: wanted }).dispatchEvent(new Event("input"));
        runFrames(3, 60);
    }, step);
    const { used, mean, worst, colors } = await it.page.evaluate(compareBackEnds);
    assert.deepEqual(used, ["accelerated", "screen"]);
    assert.ok(mean < 2.5 && worst < 26 && colors > 100, `${name}: ${mean}, ${worst}, ${colors}`);
}

test("WebGL draws the processor's picture of each pattern of the gallery", async () => {
    for (const name of readdirSync(at("resources/gallery"))) {
        await visit(exported([at("resources/gallery/" + name), "--pattern"]), async (it) => {
            await it.ready();
            await compareAt(it, 250, name);
        }, { device: small });
    }
});

test("WebGL draws the processor's picture of upright and turned crowds, which it gets as columns", () => {
    const crowds = {
        version: 1, canvas: { margin: 500 },
        bodies: { round: { look: { style: "orb" } }, turned: { facing: "heading", look: { style: "kunai" } } },
        emitters: { a: { body: "round", count: 44, spread: 360, interval: 0.3, speed: 90 },
                    b: { body: "turned", count: 44, spread: 360, interval: 0.3, speed: 110 } },
        timeline: [{ emitter: "a", x: -70, y: 160 }, { emitter: "b", x: 550, y: 500 }],
    };
    return visit(exported([written(crowds), "--pattern"]), async (it) => {
        await it.ready();
        await compareAt(it, 250, "crowds");
    }, { device: small });
});

test("WebGL draws the processor's picture of each phase of Assault", () => {
    const replay = recorded(at("resources/profiles/assault.json"), "--invincible", "--steps", `${330 * 60}`);
    return visit(exported([replay]), async (it) => {
        await it.ready();
        for (let second = 60; second < 330; second += 11) // The shortest phase lasts twelve seconds.
            await compareAt(it, 60 * second, `${second} s`);
    }, { device: small });
});

test("Assault plays through with each back end, and both replays verify", async () => {
    const assault = JSON.parse(readFileSync(at("resources/profiles/assault.json")));
    const file = exported([written({ ...assault, seed: 7, rules: { ...assault.rules, lives: 0 } })]);
    const results = [];
    for (const wanted of [false, true]) {
        await visit(file, async (it) => {
            await it.ready();
            if (wanted)
                await it.page.locator("#graphicsCard").click();
            await it.page.keyboard.down("Space");
            while (await it.state() !== "over") // One late frame at a time is caught up on.
                await it.page.evaluate(() => Array.from({ length: 20 }, () => [runFrames(1, 4), runFrames(1, 21)]));
            assert.equal(await usesWebGl(it), wanted);
            results.push(result(await it.saved("saveReplay")));
        }, { device: { viewport: { width: 320, height: 300 } } });
    }
    assert.equal(results[0].outcome, "won");
    assert.deepEqual(results[1], results[0]);
});

const game = exported([written(drop)]);

test("emulated WebGL is used only on request, which is remembered", () => visit(game, async (it) => {
    await it.ready();
    assert.equal(await usesWebGl(it), false);
    await it.page.locator("#graphicsCard").click();
    await it.open(game);
    assert.equal(await usesWebGl(it), true);
}));

test("a real graphics card is used unasked", () => visit(game, async (it) => {
    await it.ready();
    assert.equal(await usesWebGl(it), true);
}, { prepare: [() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
        return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGL2RenderingContext.prototype.getParameter = () => "Radeon";
}] }));

test("when the context is lost, the run goes on with the processor", () => visit(game, async (it) => {
    await it.ready();
    await it.page.locator("#graphicsCard").click();
    await it.page.keyboard.press("Enter");
    await it.frames(60);
    await it.page.locator("#accelerated").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await it.page.locator("#accelerated").waitFor({ state: "detached" });
    await it.frames(60);
    assert.equal(await it.state(), "running");
    assert.ok((await it.placeOf(0xff0000)).count > 50);
    assert.ok(result(await it.saved("saveReplay")).steps >= 120); // Those before the loss, and those after it.
}));

test("a browser without WebGL 2 says so when it is asked for", () => visit(game, async (it) => {
    await it.ready();
    await it.page.locator("#graphicsCard").click();
    await it.frames(1);
    assert.match(await it.text("stageNotice"), /WebGL 2 does not work/);
    assert.equal(await usesWebGl(it), false);
}, { prepare: [() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
        return type === "webgl2" ? null : getContext.call(this, type, options);
    };
}] }));

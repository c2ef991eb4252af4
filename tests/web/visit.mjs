// What the tests of exported pages share: a browser, a visit to a page, and a small game.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { cli, laptop, launch, scratch, written } from "./browser.mjs";

let browser;
before(async () => browser = await launch());
after(() => browser.close());

/** In the page: frames come only from `frames(count, hertz)`, so that no test depends on the machine's speed. */
function holdFrames() {
    let waiting = [];
    let now = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count, hertz) => {
        for (; count > 0; --count) {
            now += 1000 / hertz;
            waiting.splice(0).forEach((callback) => callback(now));
        }
    };
}

/** What a test does on a page, or in a frame of it. */
function helpersFor(page, within = page) {
    const it = {
        page, within,
        text: (id) => within.locator("#" + id).textContent(),
        until: (id, pattern) => within.locator("#" + id).filter({ hasText: pattern }).waitFor({ state: "attached" }),
        ready: () => within.waitForSelector("main:not([hidden])"),
        frames: (count, hertz = 60) => within.evaluate(([c, h]) => runFrames(c, h), [count, hertz]),
        stage: () => within.locator("#stage").evaluate((stage) => ({ ...stage.dataset })),
        /** After one more frame. */
        state: async () => (await it.frames(1), (await it.stage()).state),
        press: (id) => within.locator("#" + id).dispatchEvent("click"),
        async open(file) {
            await page.goto(pathToFileURL(file).href);
            await it.ready();
        },
        async otherTab(file) {
            const other = helpersFor(await page.context().newPage());
            await other.open(file);
            return other;
        },
        async saved(id) {
            const [download] = await Promise.all([page.waitForEvent("download"), it.press(id)]);
            const path = join(scratch, download.suggestedFilename());
            await download.saveAs(path);
            return path;
        },
        async send(method, parameters) {
            it.session ??= await page.context().newCDPSession(page);
            return it.session.send(method, parameters);
        },
        /** A point is `[x, y]`, or `[x, y, finger]`. */
        async touch(type, ...points) {
            await it.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y, id], index) => ({ x, y, id: id ?? index })) });
            await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // Moves are delivered with a real frame.
        },
        async tap(point) {
            await it.touch("touchStart", point);
            await it.touch("touchEnd");
        },
        async middleOf(id) {
            const box = await within.locator("#" + id).boundingBox();
            return [box.x + box.width / 2, box.y + box.height / 2];
        },
        /** Holds those buttons of a gamepad, and its stick so far to the right. */
        pad: (buttons, x = 0) => within.evaluate(([held, across]) => navigator.getGamepads = dispatchEvent(new Event("gamepadconnected")) && (() => [null, {
            mapping: "standard", axes: [across, 0.1], buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: held.includes(i) })),
        }]), [buttons, x]),
        /** The mean place, in CSS pixels, of the pixels that have exactly that colour, such as 0xff0000 for red. */
        placeOf: (color) => within.locator("#screen").evaluate((canvas, wanted) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            let [x, y, count] = [0, 0, 0];
            for (let i = 0; i < data.length / 4; ++i) {
                if ((data[4 * i] << 16 | data[4 * i + 1] << 8 | data[4 * i + 2]) === wanted)
                    [x, y, count] = [x + i % canvas.width, y + Math.floor(i / canvas.width), count + 1];
            }
            return { x: x / count / devicePixelRatio, y: y / count / devicePixelRatio, count };
        }, color),
    };
    return it;
}

/**
 * Runs `use` on the page, which is a file or an address. It must ask for nothing outside its own folder, and put no error
 * on the console but those `expected`.
 */
export async function visit(file, use, { device = laptop, hash = "", prepare = [], expected } = {}) {
    const context = await browser.newContext(device);
    const faults = [];
    const url = file.startsWith("http:") ? file : pathToFileURL(file).href;
    context.on("console", (message) => message.type() === "error" && !expected?.test(message.text()) && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || request.url().startsWith(new URL(".", url))
        || faults.push(request.url()));
    for (const script of [holdFrames, ...prepare])
        await context.addInitScript(script);
    try {
        const page = await context.newPage();
        await page.goto(url + hash);
        await use(helpersFor(page));
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

/** The same in a frame of a long page, which has a text field and the focus. */
export function visitFrame(file, sandbox, use, options) {
    const host = written(`<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
        <iframe sandbox="${sandbox}" width="390" height="640" style="border: 0" src="${pathToFileURL(file)}"></iframe>
        <textarea></textarea>`, "html");
    return visit(host, async ({ page }) => {
        const it = helpersFor(page, page.frames()[1]);
        await it.ready();
        await use(it);
    }, options);
}

export const result = (replay) => JSON.parse(cli(["replay", replay]));
export const near = (found, expected, within) => assert.ok(Math.abs(found - expected) <= within, `${found} is not ${expected}`);

/** The player at (240, 400) moves 120 px/s, and 60 slowly. A bullet hits it there after 2.9 s. */
export const drop = {
    version: 1, name: "Drop", canvas: { width: 480, height: 640, background: "#000" },
    player: { x: 240, y: 400, speed: 120, focusSpeed: 60, moves: "both", hitbox: { type: "circle", r: 4 }, weapon: "gun", bombs: 2 },
    rules: { lives: 1 }, levels: [{ name: "Easy", rank: 0 }, { name: "Hard", rank: 1 }],
    bodies: { drop: { hitbox: { type: "circle", r: 6 }, look: { color: "#f00" } }, shot: { role: "shot" } },
    emitters: { one: { body: "drop", angle: 180, speed: 100, volleys: 1, sound: "beep" }, gun: { body: "shot", angle: 0, speed: 600, interval: 0.1 } },
    sounds: { beep: { wave: "sine", pitch: 1000, volume: 0.4, sustain: 0.25, decay: 0 } },
    timeline: [{ emitter: "one", x: 240, y: 100 }],
};

/** Without a weapon, the time survived is a record. */
export const unarmed = { ...drop, player: { ...drop.player, weapon: undefined } };

/** A replay of that profile, with those further options of `simulate`. */
export function recorded(profile, ...options) {
    const file = written("");
    cli(["simulate", typeof profile === "string" ? profile : written(profile), ...options, "--record", file]);
    return file;
}

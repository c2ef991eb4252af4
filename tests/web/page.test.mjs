// Exported pages, driven in a real browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { at, cli, exported, laptop, launch, phone, scratch, written } from "./browser.mjs";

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

/** Runs `use` on the page, which must say nothing on the console and ask for nothing but itself. */
async function visit(file, use, { device = laptop, hash = "", prepare = [] } = {}) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    for (const script of [holdFrames, ...prepare])
        await page.addInitScript(script);
    await page.goto(pathToFileURL(file) + hash);
    const text = (id) => page.locator("#" + id).textContent();
    const until = (id, pattern) => page.locator("#" + id).filter({ hasText: pattern }).waitFor({ state: "attached" });
    const helpers = {
        page, text, until,
        ready: () => page.waitForSelector("main:not([hidden])"),
        frames: (count, hertz = 60) => page.evaluate(([c, h]) => runFrames(c, h), [count, hertz]),
        stage: () => page.locator("#stage").evaluate((stage) => ({ ...stage.dataset })),
        press: (id) => page.locator("#" + id).dispatchEvent("click"),
        async saved(id) {
            const [download] = await Promise.all([page.waitForEvent("download"), helpers.press(id)]);
            const path = join(scratch, download.suggestedFilename());
            await download.saveAs(path);
            return path;
        },
        async touch(type, ...points) {
            helpers.session ??= await context.newCDPSession(page);
            await helpers.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
            await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // Moves are delivered with a real frame.
        },
        async middleOf(id) {
            const box = await page.locator("#" + id).boundingBox();
            return [box.x + box.width / 2, box.y + box.height / 2];
        },
    };
    try {
        await use(helpers);
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

const result = (replay) => JSON.parse(cli(["replay", replay]));
const near = (found, expected, within) => assert.ok(Math.abs(found - expected) <= within, `${found} is not ${expected}`);

/** The player at (240, 400) moves 120 px/s, and 60 slowly. A bullet hits it there after 2.9 s. */
const drop = {
    version: 1, name: "Drop", canvas: { width: 480, height: 640, background: "#000" },
    player: { x: 240, y: 400, speed: 120, focusSpeed: 60, moves: "both", hitbox: { type: "circle", r: 4 }, weapon: "gun", bombs: 2 },
    rules: { lives: 1 }, levels: [{ name: "Easy", rank: 0 }, { name: "Hard", rank: 1 }],
    bodies: { drop: { hitbox: { type: "circle", r: 6 }, look: { color: "#f00" } }, shot: { role: "shot" } },
    emitters: { one: { body: "drop", angle: 180, speed: 100, volleys: 1, sound: "beep" }, gun: { body: "shot", angle: 0, speed: 600, interval: 0.1 } },
    sounds: { beep: { wave: "sine", pitch: 1000, volume: 0.4, sustain: 0.25, decay: 0 } },
    timeline: [{ emitter: "one", x: 240, y: 100 }],
};
const game = exported([written(drop)]);
const lessonFile = (name) => at("resources/lessons/" + readdirSync(at("resources/lessons")).find((each) => each.includes(name)));
const course = exported([lessonFile("two-circles"), lessonFile("circle-and-box"), lessonFile("rotation"), lessonFile("many-bullets")]);

test("every golden replay gives what the command line prints", async () => {
    const replays = ["tests/data", "tests/data/stored"].flatMap((folder) =>
        readdirSync(at(folder)).filter((name) => name.includes("replay")).map((name) => at(`${folder}/${name}`)));
    assert.ok(replays.length >= 3);
    for (const replay of replays) {
        await visit(exported([replay]), async ({ text, until }) => {
            await until("result", "{");
            assert.equal(await text("result"), cli(["replay", replay]).trim());
        }, { hash: "#verify" });
    }
});

test("a replay that was tampered with does not verify", async () => {
    const file = written("");
    cli(["simulate", written(drop), "--steps", "100", "--hold", "left", "--record", file]);
    const tampered = written(readFileSync(file, "utf8").replace('"left"', '"right"'));
    await visit(exported([tampered]), ({ until }) => until("result", '{"error":'), { hash: "#verify" });
});

for (const hertz of [60, 144]) {
    test(`keys move the player as far in a second at ${hertz} Hz, in a replay that verifies`, () => visit(game, async (it) => {
        await it.ready();
        assert.match(await it.text("said"), /Drop\n1 Easy\n2 Hard/);
        await it.page.keyboard.press("2");
        await it.page.keyboard.down("a");
        await it.frames(hertz, hertz);
        await it.page.keyboard.down("Shift");
        await it.frames(hertz, hertz);
        const replay = await it.saved("saveReplay");
        near(result(replay).steps, 120, 1);
        near(result(replay).player.x, 240 - 120 - 60, 2);
        assert.equal(JSON.parse(readFileSync(replay)).profile.rank, 1);
    }));
}

test("a finger drags the player from anywhere, while another holds a button", () => visit(game, async (it) => {
    await it.ready();
    await it.touch("touchStart", [300, 600]);
    await it.frames(1);
    await it.touch("touchMove", [261, 600]);
    await it.frames(40);
    await it.touch("touchStart", [261, 600], await it.middleOf("fire"), await it.middleOf("bomb"));
    await it.frames(20);
    const { player, fired, bombs } = result(await it.saved("saveReplay"));
    near(player.x, 240 - 39 * 480 / 390, 1);
    assert.deepEqual([player.y, fired, bombs], [400, 1 + 4, 1]);
}, { device: phone }));

test("a gamepad picks a level, starts, steers and pauses", () => visit(game, async (it) => {
    const hold = (buttons, x = 0) => it.page.evaluate(([held, across]) => navigator.getGamepads = () =>
        [null, { axes: [across, 0.1], buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: held.includes(i) })) }], [buttons, x]);
    await it.ready();
    for (const [buttons, x, count] of [[[15], 0, 1], [[0], 0, 1], [[], 0.2, 30], [[], 1, 30], [[9], 0, 5]]) {
        await hold(buttons, x);
        await it.frames(count);
    }
    assert.match(await it.text("said"), /Start Resume/);
    near(result(await it.saved("saveReplay")).player.x, 300, 2);
}));

test("losing the focus pauses, and lets go of the keys", () => visit(game, async (it) => {
    await it.ready();
    await it.page.keyboard.down("d");
    await it.frames(30);
    await it.page.evaluate(() => dispatchEvent(new Event("blur")));
    await it.frames(30);
    assert.equal((await it.stage()).state, "paused");
    await it.page.keyboard.press("p");
    await it.frames(30);
    near(result(await it.saved("saveReplay")).player.x, 300, 2);
}));

test("a hit ends the run, is explained, and leaves a record for the next visit", () => visit(exported([written({ ...drop, player: { ...drop.player, weapon: undefined } })]), async (it) => {
    for (const note of [/New best/, /Best 2\.9 s/]) {
        await it.ready();
        await it.page.keyboard.press("Enter");
        await it.frames(200);
        assert.match(await it.text("said"), /Game Over/);
        await it.page.keyboard.press("y");
        assert.match(await it.text("text"), /B is “drop”.* at 2\.9\d? s/);
        await it.page.keyboard.press("Escape");
        assert.match(await it.text("said"), note);
        await it.page.reload();
    }
}));

test("what is drawn is where the world has it, on each pixel of the device", async () => {
    for (const count of [1, 3000]) { // So many go another way to the canvas.
        const file = written({ ...drop, emitters: { ...drop.emitters, one: { body: "drop", count, speed: 0, volleys: 1 } } });
        await visit(exported([file, "--pattern"]), async (it) => {
            await it.ready();
            await it.frames(5);
            const [width, ...reds] = await it.page.locator("#screen").evaluate((canvas) => {
                const scale = canvas.width / 480;
                const top = (canvas.height - 640 * scale) / 2;
                const red = (x) => canvas.getContext("2d").getImageData(x * scale, top + 100 * scale, 1, 1).data[0];
                return [canvas.width, red(235), red(245), red(228), red(252)];
            });
            assert.deepEqual([width, ...reds], [3 * 390, 255, 255, 0, 0]);
        }, { device: phone });
    }
});

test("a volley is heard at its pitch and level", () => visit(game, async (it) => {
    await it.ready();
    await it.page.keyboard.press("Shift");
    await it.page.keyboard.press("Enter");
    await it.page.waitForFunction(() => runFrames(1, 600) || heard.filter((sample) => sample !== 0).length > 4500, null, { polling: 5 });
    const samples = await it.page.evaluate(() => heard.slice(heard.findIndex((sample) => sample !== 0)).slice(0, 4410));
    near(Math.max(...samples), 0.4, 0.002);
    near(samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length, 100, 1);
}, { prepare: [() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
        heard.push(...this.buffer.getChannelData(0));
        start.call(this, time);
    };
}] }));

test("a pattern is played, slowed, stepped and scrubbed", () => visit(exported([written(drop), "--pattern"]), async (it) => {
    const step = async (frames) => (await it.frames(frames), Number((await it.stage()).step));
    await it.ready();
    near(await step(60), 60, 1);
    await it.page.selectOption("#speed", "0.25", { force: true });
    near(await step(60), 75, 1);
    await it.page.locator("#time").fill("600", { force: true });
    assert.equal(await step(10), 600);
    await it.page.keyboard.press(",");
    assert.equal(await step(10), 599);
    assert.equal(await it.text("clock"), "9.9 s");
}));

/** Where a point of a scene with the usual view is on the screen. */
async function placeOf(it, x, y) {
    const box = await it.page.locator("#figure").boundingBox();
    const scale = Math.min(box.width / 320, box.height / 200);
    return [box.x + box.width / 2 + (x - 160) * scale, box.y + box.height / 2 + (y - 100) * scale];
}

const circles = { format: "scene", version: 1, title: "Circles", answer: "Forty-two",
                  shapes: [{ hitbox: { type: "circle", r: 30 }, x: 100, y: 100 }, { hitbox: { type: "circle", r: 20 }, x: 200, y: 100 }] };

test("shapes are dragged by mouse, finger and keys, and the working follows as text", async () => {
    const file = exported([written(circles)]);
    await visit(file, async (it) => {
        await it.ready();
        assert.match(await it.text("working"), /^Apart[^]*= 100/);
        await it.page.mouse.move(...await placeOf(it, 200, 100));
        await it.page.mouse.down();
        await it.page.mouse.move(...await placeOf(it, 130, 140));
        await it.page.mouse.up();
        assert.match(await it.text("working"), /^Touching[^]*30² \+ 40²/);
        await it.page.keyboard.press("ArrowUp");
        assert.match(await it.text("working"), /^Overlapping[^]*30² \+ 35²/);
    });
    await visit(file, async (it) => {
        await it.ready();
        await it.touch("touchStart", await placeOf(it, 200, 100));
        await it.touch("touchMove", await placeOf(it, 160, 100));
        await it.touch("touchMove", await placeOf(it, 120, 100));
        assert.match(await it.text("working"), /^Overlapping[^]*20² \+ 0²/);
        assert.equal(await it.page.evaluate(() => document.documentElement.scrollWidth), 390);
    }, { device: phone });
});

test("a prediction hides the verdict until it is revealed, and answers can be left out", async () => {
    await visit(exported([written(circles)]), async (it) => {
        await it.ready();
        await it.page.keyboard.press("p");
        for (let presses = 0; !(await it.text("working")).startsWith("Apart"); ++presses) {
            assert.ok(presses < 6 && await it.text("answer") === "" && await it.page.locator("mark").count() === 0);
            await it.page.keyboard.press("r");
        }
        await it.page.keyboard.press("r");
        assert.equal(await it.text("answer"), "Forty-two");
    });
    const bare = readFileSync(exported([written({ ...circles, script: "// a solution" }), at("resources/courses/one-lesson.json"), "--no-answers"]), "utf8");
    assert.ok(bare.includes("Two circles") && !/Forty-two|a solution|Neither side is ever negative/.test(bare));
});

async function run(it, code) {
    await it.page.locator("#editor").fill(code, { force: true });
    await it.press("run");
    await it.page.locator("#verdict").filter({ hasNotText: "Running…" }).waitFor();
    return it.text("verdict");
}

test("Your Test gives the desktop's marks, in a file that can be handed in", () => visit(course, async (it) => {
    const clamped = "const dx = b.x - Math.max(a.x, Math.min(b.x, a.x + a.w)), dy = b.y - Math.max(a.y, Math.min(b.y, a.y + a.h));";
    await it.ready();
    await it.press("nextLesson");
    await it.press("yourTest");
    await it.page.locator("#yourName").fill("小明", { force: true });
    const marks = [];
    for (const answer of ["dx * dx + dy * dy <= b.r * b.r", "Math.hypot(dx, dy) < b.r", "Math.hypot(dx, dx) <= b.r",
        "Math.abs(dx) <= b.r && Math.abs(dy) <= b.r"]) {
        const said = await run(it, `function hit(a, b) {\n  console.log("r", b.r > 0);\n  ${clamped}\n  return ${answer};\n}`);
        const file = await it.saved("handIn");
        marks.push(JSON.parse(cli(["mark", "--trust", lessonFile("circle-and-box"), file])).mark);
        assert.ok(said.startsWith(`Mark: ${marks.at(-1)} of 100.`) && file.endsWith("小明 A circle and a box.js"), said + file);
        assert.equal(await it.text("printed"), "r true\n");
    }
    assert.ok(marks[0] === 100 && marks[1] === 90 && marks[2] >= 65 && marks[2] < 90 && marks[3] < 60);
    await it.page.reload();
    await it.ready();
    assert.equal(await it.text("title"), "A circle and a box");
    assert.match(await it.page.inputValue("#editor"), /Math\.abs\(dy\)/);
}));

test("errors are shown at their line, and a loop that never ends can be stopped", () => visit(course, async (it) => {
    await it.ready();
    await it.press("yourTest");
    assert.match(await run(it, "function hit(a, b) {\n  return (1 + ;\n}"), /^Line 2: SyntaxError/);
    assert.match(await run(it, "function hit(a, b) {\n\n  return sqrt(4) > 1;\n}"), /^Line 3: .*Did you mean Math\.sqrt/);
    await it.page.locator("#editor").fill("for (;;);", { force: true });
    const [worker] = await Promise.all([it.page.waitForEvent("worker"), it.press("run")]);
    assert.equal(await it.text("clear"), "Stop");
    await Promise.all([new Promise((closed) => worker.once("close", closed)), it.press("clear")]);
    assert.match(await it.text("verdict"), /press Run/);
    assert.match(await run(it, "for (;;);"), /ran too long/);
}));

test("a game fills the screen, and comes back", () => visit(game, async (it) => {
    await it.ready();
    for (const fills of [true, false]) {
        await it.page.keyboard.press("f");
        await it.page.waitForFunction((wanted) => (document.fullscreenElement !== null) === wanted, fills);
    }
}));

test("a title with markup stays text", async () => {
    const title = `</script></title><img src=x onerror="alert(1)"><!-- <script> @BUNDLE@ $& \u2028`;
    await visit(exported([written({ ...circles, title, text: title })]), async (it) => {
        await it.ready();
        assert.deepEqual([await it.text("title"), await it.text("text"), await it.page.locator("img").count()], [title, title, 0]);
        assert.match(await it.page.title(), /^<\/script><\/title><img/);
    });
});

test("it follows the exporter's language", () => visit(exported([at("resources/courses/one-lesson.json")], "zh_CN"), async (it) => {
    await it.ready();
    assert.equal(await it.page.getAttribute("html", "lang"), "zh-CN");
    for (const id of ["title", "working", "yourTest", "verdict", "lack"])
        assert.match(await it.text(id), /\p{Script=Han}/u);
}));

test("a browser without WebAssembly gets a sentence", () => visit(game, async (it) => {
    assert.match(await it.page.locator("body").innerText(), /needs JavaScript and WebAssembly/);
}, { prepare: [() => delete window.WebAssembly] }));

test("it plays in a frame that may store nothing", () => {
    const host = written(`<iframe sandbox="allow-scripts" width="500" height="600" src="${pathToFileURL(game)}"></iframe>`, "html");
    return visit(host, async ({ page }) => {
        const frame = page.frames()[1];
        await frame.waitForSelector("main:not([hidden])");
        await page.mouse.click(100, 500);
        await frame.evaluate(() => runFrames(200, 60));
        assert.match(await frame.textContent("#said"), /Game Over/);
    });
});

test("a page is under 1.5 MB plus its content", () => {
    assert.ok(statSync(game).size < 1_500_000 && statSync(exported([at("resources/courses/one-week.json")], "zh_CN")).size < 1_500_000);
});

// A whole game as its players get it: a release, in one file or from a zip, by touch, by keys and by gamepad.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, exported, graze, phone, scratch, written } from "./browser.mjs";
import { bmp, colors, nightFlight, project, serve, unzipped } from "./shipping.mjs";
import { drop, near, recorded, result, visit } from "./visit.mjs";

const game = project(nightFlight);
const release = exported([game, "--release"]);
const site = unzipped([game, "--release"]);
const isArt = (bytes, name) => bytes.equals(nightFlight[`art/${name}.bmp`]);

/** With GRAZE_SCREENSHOTS set to a folder, each screen is also saved there. */
async function expectScreen(it, name, said, color) {
    await it.frames(2);
    assert.match(await it.text("said"), said);
    if (process.env.GRAZE_SCREENSHOTS) {
        mkdirSync(process.env.GRAZE_SCREENSHOTS, { recursive: true });
        await it.page.screenshot({ path: join(process.env.GRAZE_SCREENSHOTS, name + ".png") });
    }
    if (color)
        assert.ok((await it.placeOf(color)).count > 100, `${name} lacks its picture`);
}

/** Lets frames pass, a few at a time, until a screen reader would say that. */
async function playUntil(it, said, mostFrames = 1200) {
    for (let frames = 0; !said.test(await it.text("said")); frames += 15) {
        assert.ok(frames < mostFrames, `it still says ${await it.text("said")}`);
        await it.frames(5, 20);
    }
}

const loaded = (it) => it.page.waitForSelector("#loading", { state: "hidden" });

/** Taps down the middle of the screen until something answers, which is the first row of a menu. */
async function tapFirstRow(it) {
    await it.frames(24, 20); // A menu that ends play appears after a moment.
    await it.page.evaluate(() => {
        const [field, said] = ["field", "said"].map((id) => document.getElementById(id));
        for (let [y, before] = [0, said.textContent]; y < innerHeight && said.textContent === before; y += 10) {
            for (const type of ["pointerdown", "pointerup"])
                field.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", clientX: innerWidth / 2, clientY: y }));
        }
    });
    await it.frames(1);
}

/** A mouse finds where the row is, and a finger taps it. */
async function tapRow(it, label) {
    await it.frames(1);
    const point = await it.page.evaluate((wanted) => {
        const rowAt = ([clientX, clientY]) => {
            document.getElementById("field").dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
            return document.getElementById("said").textContent.split("\n").at(-1).trim();
        };
        const points = Array.from({ length: innerHeight / 12 }, (_, row) => [0.5, 0.9].map((x) => [x * innerWidth, 12 * row])).flat();
        const other = points.find((each) => rowAt(each) !== wanted);
        return points.find((each) => rowAt(other) !== wanted && rowAt(each) === wanted);
    }, label);
    assert.ok(point, `there is no row ${label}`);
    await it.tap(point);
    await it.frames(1);
}

async function type(it, ...keys) {
    for (const key of keys) {
        await it.page.keyboard.press(key);
        await it.frames(1);
    }
}

test("a zip is played from its title to its credits by touch, while its files arrive late and one fails", async () => {
    const gates = Object.fromEntries(["one", "two"].map((name) => {
        const gate = {};
        gate.opened = new Promise((resolve) => gate.open = resolve);
        return [name, gate];
    }));
    let isDown = true;
    const answer = async (bytes) => {
        for (const [name, gate] of Object.entries(gates))
            await (isArt(bytes, name) && gate.opened);
        return isArt(bytes, "two") && isDown ? 503 : bytes;
    };
    await serve(site, answer, (url) => visit(url, async (it) => {
        await it.ready();
        await expectScreen(it, "title", /Night Flight/, colors.title);
        await tapRow(it, "Start");
        await expectScreen(it, "ships", /Choose a Ship/);
        await tapRow(it, "Heavy");
        await it.frames(120, 20);
        assert.match(await it.page.locator("#loading:visible").innerText(), /Loading/);
        await expectScreen(it, "loading", /^/);
        gates.one.open();
        await loaded(it);
        await it.frames(30, 20);
        await expectScreen(it, "dialogue", /Ada\nThey are coming/, colors.pilot);
        const start = await it.placeOf(colors.heavy);
        await it.touch("touchStart", [250, 600]);
        for (const x of [290, 250]) {
            await it.touch("touchMove", [x, 600]);
            await it.frames(24, 20);
            near((await it.placeOf(colors.heavy)).x, start.x + x - 250, 3);
        }
        await it.touch("touchEnd");
        await it.tap(await it.middleOf("play"));
        await expectScreen(it, "paused", /Paused/);
        await tapRow(it, "Resume");
        await it.tap(await it.middleOf("skip"));
        await it.frames(8);
        await expectScreen(it, "stage-one", /^$/, colors.one);
        await playUntil(it, /Stage 1 Clear/);
        await it.frames(20, 20);
        await expectScreen(it, "tally", /100/);
        await tapFirstRow(it);
        gates.two.open();
        await it.until("loadingNotice", "A download failed");
        await expectScreen(it, "failed", /^/);
        isDown = false;
        await loaded(it);
        await it.frames(8);
        await expectScreen(it, "stage-two", /^$/, colors.two);
        await playUntil(it, /Stage 2 Clear[^]*200/);
        await tapFirstRow(it);
        await it.frames(24, 20);
        await expectScreen(it, "ending", /The sky is quiet/, colors.ending);
        await tapFirstRow(it);
        await it.frames(60, 20);
        await expectScreen(it, "credits", /Art by Ada/);
        await tapFirstRow(it);
        await expectScreen(it, "initials", /New High Score/);
        await tapRow(it, "OK");
        await expectScreen(it, "scores", /Heavy All 200/);
    }, { device: { ...phone, deviceScaleFactor: 2 }, expected: /503/ }));
});

test("a zip has each file that is used once, and no export has a path", () => {
    assert.deepEqual(readdirSync(site).sort(), ["index.html", "media"]);
    const files = readdirSync(join(site, "media"));
    const art = files.filter((name) => name.endsWith(".bmp")).map((name) => readFileSync(join(site, "media", name)));
    assert.deepEqual(art.map((bytes) => Object.keys(colors).find((name) => isArt(bytes, name))).sort(), Object.keys(colors).sort());
    assert.equal(files.filter((name) => name.endsWith(".mp3")).length, 3);
    assert.equal(readFileSync(release, "utf8").split(nightFlight["art/heavy.bmp"].toString("base64")).length, 2);
    for (const page of [release, join(site, "index.html"), exported([game])])
        assert.doesNotMatch(readFileSync(page, "utf8"), /\/home\/author|project-\w{6}|shared\.json|one\.json|art\/\w+\.bmp|music\/\w+\.wav/);
});

test("a release has none of the tools, by button, key or address", () => visit(exported([written(drop), "--release"]), async (it) => {
    await it.ready();
    assert.equal(await it.page.title(), "Drop");
    assert.match(await it.page.getAttribute("link[rel=icon]", "href"), /^data:image\/png/);
    assert.deepEqual(await it.page.locator("#screen").boundingBox(), { x: 0, y: 0, ...it.page.viewportSize() });
    await type(it, "Enter", "Enter");
    await playUntil(it, /Game Over/);
    await it.frames(30, 20);
    await type(it, "h", "y", "F7", ",", ".");
    assert.equal(await it.page.getAttribute("#hitboxes", "aria-pressed"), "false");
    assert.match(await it.text("said"), /Game Over/);
    assert.deepEqual(await it.page.locator("button:visible").evaluateAll((all) => all.map((each) => each.ariaLabel)), ["Play", "Sound", "Full Screen"]);
    assert.doesNotMatch(await it.page.locator("body").innerText(), /Graze|hitbox|Why|Watch|\{/i);
}, { hash: "#verify" }));

test("keys, buttons and volumes that a player sets are used, also after a reload", () => visit(release, async (it) => {
    const choose = async (label) => {
        for (let rows = 0; !(await it.text("said")).split("\n").at(-1).trim().startsWith(label); ++rows) {
            assert.ok(rows < 12, `there is no row ${label}`);
            await type(it, "ArrowDown");
        }
        await type(it, "Enter");
    };
    await it.ready();
    await choose("Options");
    await type(it, "ArrowLeft", "ArrowLeft");
    await choose("Keyboard");
    await choose("Move left");
    await type(it, "j", "Escape");
    await choose("Gamepad");
    await choose("Move right");
    for (const held of [[3], []]) {
        await it.pad(held);
        await it.frames(2);
    }
    assert.match(await it.text("said"), /right Y/i);
    await it.open(release);
    await choose("Options");
    assert.match(await it.text("said"), /Music 80/);
    await type(it, "Escape");
    await choose("Start");
    await choose("Swift");
    await it.frames(2);
    const shift = async (hold, letGo) => {
        const before = await it.placeOf(colors.swift);
        await hold();
        await it.frames(10);
        await letGo();
        await it.frames(2);
        return Math.sign(Math.round((await it.placeOf(colors.swift)).x - before.x));
    };
    const key = (name) => shift(() => it.page.keyboard.down(name), () => it.page.keyboard.up(name));
    assert.deepEqual([await key("j"), await key("a"), await shift(() => it.pad([3]), () => it.pad([]))], [-1, 0, 1]);
}));

test("the designer's font is used", async () => {
    const withFont = project({ "game.json": { ...drop, font: { file: "own.ttf" } },
                               "own.ttf": readFileSync(at("tests/data/fonts/squares.ttf")) });
    const tapFonts = () => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
            (window.isMonospaced ??= {})[text] = this.measureText("I").width === this.measureText("W").width;
            fillText.call(this, text, ...rest);
        };
    };
    await serve(unzipped([withFont, "--release"]), (bytes) => bytes, (url) => visit(url, async (it) => {
        await it.ready();
        await it.frames(2);
        assert.equal(await it.page.evaluate(() => isMonospaced.Start), true);
    }, { prepare: [tapFonts] }));
});

test("an unpacked zip that is opened from disk says that it needs a server", () => visit(join(site, "index.html"), async (it) => {
    await it.until("loadingNotice", "web server");
}, { expected: /file:|ERR_FAILED/ }));

test("a replay of a campaign is shown through both stages, and a pattern at the stage and with the ship that were asked for", async () => {
    const quiet = project({ ...nightFlight, "one.json": { ...nightFlight["one.json"], timeline: nightFlight["two.json"].timeline } });
    const replay = recorded(quiet, "--steps", "2000", "--hold", "fire");
    await visit(exported([replay]), async (it) => {
        await it.ready();
        await playUntil(it, /You Win/);
        assert.equal(Number((await it.stage()).step), result(replay).steps);
        assert.equal(result(replay).stage, 2);
        await it.press("restart");
        await it.frames(2);
        assert.equal((await it.stage()).step, "0");
    });
    await visit(exported([game, "--pattern", "--stage", "2", "--ship", "heavy"]), async (it) => {
        await it.ready();
        await expectScreen(it, "pattern", /^$/, colors.two);
        assert.ok((await it.placeOf(colors.heavy)).count > 100);
    });
});

test("a game that is too large for one file is sent to the zip, and one that lacks a file is refused", () => {
    const run = (file, name) => {
        const { status, stderr } = spawnSync(graze, ["export", file, "-o", join(scratch, name)], { encoding: "utf8", env: { ...process.env, LANGUAGE: "en" } });
        return [status, existsSync(join(scratch, name)), stderr];
    };
    const large = project({ ...nightFlight, ...Object.fromEntries(["one", "two", "title"].map((name) => [`art/${name}.bmp`, bmp(2000, 2000, () => colors[name])])) });
    assert.match(run(large, "large.html").join(), /^1,false,.*40 MB.*as a zip/);
    assert.match(run(large, "large.zip").join(), /^0,true/);
    const { "art/two.bmp": _, ...lacking } = nightFlight;
    assert.match(run(project(lacking), "lacking.zip").join(), /^1,false,.*two\.bmp/);
});

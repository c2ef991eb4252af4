// The exported page in headless Chromium: its size, the time until it can be played, and a frame beside Phaser's.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { at, exported, launch, written } from "../../web/browser.mjs";

const [width, height, count] = [1280, 720, 10_000];
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
const browser = await launch();

console.log("\n## A web page\n\n| Page | Size | Of which content | Playable after |\n|---|---|---|---|");
for (const file of ["profiles/dodge.json", "profiles/assault.json", "courses/one-week.json"].map((name) => at("resources/" + name))) {
    const path = exported([file]);
    const times = [];
    while (times.length < 5) {
        const page = await browser.newPage({ viewport: { width: 1366, height: 768 } }); // With nothing cached.
        await page.addInitScript(() => window.playable = new Promise((ready) => (function look() {
            document.querySelector("main:not([hidden])") ? setTimeout(() => ready(performance.now())) : requestAnimationFrame(look);
        })()));
        await page.goto(pathToFileURL(path).href);
        times.push(await page.evaluate(() => playable));
        await page.close();
    }
    const kilobytes = (of) => `${Math.round(statSync(of).size / 1000)} KB`;
    console.log(`| ${file.split("/").at(-1)} | ${kilobytes(path)} | ${kilobytes(file)} | ${median(times).toFixed(0)} ms |`);
}

const graze = await browser.newPage({ viewport: { width, height: height + 100 } });
await graze.addInitScript(() => {
    let [due, now] = [null, 0];
    window.requestAnimationFrame = (callback) => due = callback;
    window.frame = () => due(now += 1000 / 60);
    window.finish = () => document.querySelector("#screen").getContext("2d").getImageData(0, 0, 1, 1);
});
await graze.goto(pathToFileURL(exported([written({
    version: 1, canvas: { width, height, margin: 0 }, rules: { lives: 1 },
    player: { x: width / 2, y: 600, hitbox: { type: "aabb", w: 8, h: 8 } },
    bodies: { drop: { hitbox: { type: "circle", r: 5 }, look: { style: "orb", size: 10, glow: 0 } } },
    emitters: { rain: { body: "drop", keepAlive: count, angle: { min: 170, max: 190 }, speed: { min: 120, max: 360 },
                        origin: { shape: "edges", sides: ["top"] } } },
    timeline: [{ emitter: "rain" }],
})])).href);
await graze.waitForSelector("main:not([hidden])");
await graze.addStyleTag({ content: `#field { flex: none; height: ${height}px }` }); // It is behind the start card, unhurt.

async function phaserPage(renderer) {
    const page = await browser.newPage({ viewport: { width, height: height + 100 } });
    await page.addScriptTag({ path: at("build/node/node_modules/phaser/dist/phaser.min.js") });
    await page.evaluate(async ([type, width, height, count]) => {
        const scene = await new Promise((ready) => new Phaser.Game({
            type: Phaser[type], width, height, banner: false,
            physics: { default: "arcade", arcade: { useTree: false } }, // As Phaser advises for so many.
            scene: { create() { ready(this); } },
        }));
        const { game } = scene;
        game.loop.stop();
        scene.make.graphics().fillStyle(0x060812).fillCircle(5, 5, 5).fillStyle(0xff5577).fillCircle(5, 5, 4).generateTexture("orb", 10, 10);
        const ship = scene.physics.add.image(width / 2, 600, "orb").setSize(8, 8);
        const bullets = scene.physics.add.group();
        const fire = (bullet, y = 0) => {
            bullet.body.reset(Math.random() * width, y);
            scene.physics.velocityFromAngle(80 + Math.random() * 20, 120 + Math.random() * 240, bullet.body.velocity);
        };
        for (let i = 0; i < count; ++i)
            fire(bullets.create(0, 0, "orb"), Math.random() * height);
        scene.physics.add.overlap(ship, bullets, (_, bullet) => fire(bullet));
        scene.events.on("update", () => {
            for (const bullet of bullets.getChildren()) {
                if (bullet.y > height || bullet.x < 0 || bullet.x > width)
                    fire(bullet);
            }
        });
        let now = 0;
        const { gl } = game.renderer;
        window.frame = () => game.step(now += 1000 / 60, 1000 / 60 + 1e-9);
        window.finish = () => gl ? gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
                                 : game.context.getImageData(0, 0, 1, 1);
    }, [renderer, width, height, count]);
    return page;
}

/** The mean milliseconds of a frame's script, and of all of it. Reading a pixel makes the browser finish the frame. */
const turn = (page, frames) => page.evaluate((all) => {
    const start = performance.now();
    let script = 0;
    for (let done = 0; done < all; ++done) {
        const before = performance.now();
        frame();
        script += performance.now() - before;
        finish();
    }
    return [script / all, (performance.now() - start) / all];
}, frames);

// Without a graphics card, a frame of WebGL takes seconds.
const contenders = [[graze, 20], [await phaserPage("CANVAS"), 4], [await phaserPage("WEBGL"), 1]];
const times = contenders.map(() => []);
await turn(graze, 300); // Until the rain has spread.
for (let round = 0; round < 5; ++round) {
    for (const [index, [page, frames]] of contenders.entries())
        times[index].push(await turn(page, frames));
}
const [own, ...others] = times.map((each) => [0, 1].map((part) => median(each.slice(2).map((pair) => pair[part]))));
console.log("\n| 10,000 bullets | Graze | Phaser | Share | Goal |\n|---|---|---|---|---|");
for (const [part, name, goal] of [[1, "A whole frame", "≤ 0.5"], [0, "Its script alone", ""]]) {
    others.forEach((other, index) => console.log(`| ${name}, Phaser with ${["a canvas", "WebGL"][index]} | ` +
        `${own[part].toFixed(1)} ms | ${other[part].toFixed(1)} ms | ${(own[part] / other[part]).toPrecision(2)} | ${goal} |`));
}
await browser.close();

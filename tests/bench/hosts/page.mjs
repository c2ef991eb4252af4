// The exported page in headless Chromium: its size, the time until it can be played, and a frame beside Phaser's and PixiJS's.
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

/** In the page: leaves out what the driver would do with WebGL's drawing calls, which here would take seconds. */
function skipDrawing() {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"])
            prototype[call] &&= () => {};
    }
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
        const extension = getExtension.call(this, name);
        return name === "ANGLE_instanced_arrays" ? Object.assign(extension, { drawArraysInstancedANGLE() {} }) : extension;
    };
}

async function newPage() {
    const page = await browser.newPage({ viewport: { width, height: height + 100 } });
    await page.addInitScript(skipDrawing);
    await page.goto("about:blank");
    return page;
}

const rain = {
    version: 1, canvas: { width, height, margin: 0 }, rules: { lives: 0, recovery: 0 },
    player: { x: width / 2, y: 600, hitbox: { type: "aabb", w: 8, h: 8 } },
    bodies: { drop: { hitbox: { type: "circle", r: 5 }, look: { style: "orb", size: 10, glow: 0 } } },
    emitters: { rain: { body: "drop", keepAlive: count, angle: { min: 170, max: 190 }, speed: { min: 120, max: 360 },
                        origin: { shape: "edges", sides: ["top"] } } },
    timeline: [{ emitter: "rain" }],
};

/** The player is hit in nearly every step. A bare page shows only the bullets and the player, with no HUD and no sparks. */
async function grazePage(usesWebGl, isBare = false) {
    const page = await newPage();
    await page.emulateMedia({ reducedMotion: isBare ? "reduce" : "no-preference" });
    await page.addInitScript(() => {
        let [due, now] = [null, 0];
        window.requestAnimationFrame = (callback) => due = callback;
        window.frame = () => due(now += 1000 / 60);
    });
    await page.goto(pathToFileURL(exported([written(isBare ? { ...rain, hud: { show: [] } } : rain)])).href);
    await page.waitForSelector("main:not([hidden])");
    await page.addStyleTag({ content: `#field { flex: none; height: ${height}px }` });
    await page.evaluate((wanted) => {
        const button = document.getElementById("graphicsCard");
        if (button.ariaPressed !== `${wanted}`)
            button.click();
        document.getElementById("play").click();
        for (let done = 0; done < 300; ++done) // Until the rain has spread.
            frame();
        if (document.getElementById("stage").dataset.state !== "running" || button.ariaPressed !== `${wanted}`)
            throw new Error("The game is not running as it should.");
        const context = wanted ? document.getElementById("accelerated").getContext("webgl2") : document.getElementById("screen").getContext("2d");
        window.finish = () => wanted ? context.finish() : context.getImageData(0, 0, 1, 1);
    }, usesWebGl);
    return page;
}

/** It has no hits, no grazes and no HUD. */
async function pixiPage() {
    const page = await newPage();
    await page.addScriptTag({ path: at("build/node/node_modules/pixi.js/dist/pixi.min.js") });
    await page.evaluate(async ([width, height, count]) => {
        const app = new PIXI.Application();
        await app.init({ width, height, preference: "webgl", autoStart: false });
        const texture = app.renderer.generateTexture(new PIXI.Graphics().circle(5, 5, 5).fill(0xff5577));
        const container = app.stage.addChild(new PIXI.ParticleContainer({ dynamicProperties: { position: true } }));
        const filled = (value) => Float32Array.from({ length: count }, value);
        const [x, y] = [filled(() => Math.random() * width), filled(() => Math.random() * height)];
        const [vx, vy] = [filled(() => Math.random() - 0.5), filled(() => 2 + 4 * Math.random())];
        const particles = Array.from({ length: count }, () => container.addParticle(new PIXI.Particle({ texture })));
        window.frame = () => {
            for (let i = 0; i < count; ++i) {
                particles[i].x = x[i] += vx[i];
                particles[i].y = y[i] = y[i] > height ? 0 : y[i] + vy[i];
            }
            app.render();
        };
        window.finish = () => app.renderer.gl.finish();
    }, [width, height, count]);
    return page;
}

async function phaserPage(renderer) {
    const page = await newPage();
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
        window.finish = () => gl ? gl.finish() : game.context.getImageData(0, 0, 1, 1);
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

const contenders = [[await grazePage(false), 20], [await phaserPage("CANVAS"), 4],
                    [await grazePage(true), 200], [await phaserPage("WEBGL"), 30], [await pixiPage(), 200],
                    [await grazePage(true, true), 200]];
const times = contenders.map(() => []);
for (let round = 0; round < 25; ++round) {
    for (const [index, [page, frames]] of contenders.entries())
        times[index].push(await turn(page, frames));
}
// The first rounds are left out, since the browser is still optimising the code.
const timeOf = (index, part) => median(times[index].slice(10).map((pair) => pair[part]));
console.log("\n| 10,000 bullets | Graze | The other | Share | Goal |\n|---|---|---|---|---|");
for (const [name, own, other, part, goal] of [["A whole frame with no graphics card, beside Phaser with a canvas", 0, 1, 1, "≤ 0.5"],
                                              ["The script with WebGL, beside Phaser", 2, 3, 0, "≤ 0.25"],
                                              ["The script with WebGL, beside PixiJS's ParticleContainer", 2, 4, 0, "< 1"],
                                              ["The same with no HUD and no sparks, as PixiJS has none", 5, 4, 0, "< 1"]]) {
    const [ours, theirs] = [timeOf(own, part), timeOf(other, part)];
    console.log(`| ${name} | ${ours.toPrecision(2)} ms | ${theirs.toPrecision(2)} ms | ${(ours / theirs).toPrecision(2)} | ${goal} |`);
}
await browser.close();

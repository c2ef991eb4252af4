// Prints the milliseconds of a step in Chromium with Phaser's arcade bodies and with Graze, taken by turns.
import { readFileSync } from "node:fs";
import { at, launch } from "../../web/browser.mjs";

const browser = await launch();
const page = await browser.newPage();
await page.addScriptTag({ path: at("build/node/node_modules/phaser/dist/phaser.min.js") });
console.log(JSON.stringify(await page.evaluate(async ([source, text]) => {
    const { Field } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const field = new Field(text, { timeline: true });
    const scene = await new Promise((ready) => new Phaser.Game({
        type: Phaser.HEADLESS, width: 1920, height: 1080, physics: { default: "arcade", arcade: { useTree: false } }, // As Phaser advises for so many.
        scene: { create() { ready(this); } },
    }));
    scene.game.loop.stop();
    const ship = scene.physics.add.image(960, 900, "__DEFAULT").setSize(8, 8);
    const bullets = scene.physics.add.group();
    const launch = (bullet) => {
        bullet.body.reset(Math.random() * 1920, 0);
        scene.physics.velocityFromAngle(80 + Math.random() * 20, 120 + Math.random() * 240, bullet.body.velocity);
    };
    for (let i = 0; i < 10000; ++i)
        launch(bullets.create(0, 0, "__DEFAULT").setSize(8, 8));
    scene.physics.add.overlap(ship, bullets, (_, bullet) => launch(bullet));

    let sum = 0;
    const contenders = [() => {
        scene.physics.world.update(0, 1000 / 60 + 1e-9);
        scene.physics.world.postUpdate();
        for (const bullet of bullets.getChildren()) {
            if (bullet.y > 1080 || bullet.x < 0 || bullet.x > 1920)
                launch(bullet);
            sum += bullet.x + bullet.y;
        }
    }, () => {
        field.step({ player: [960, 900] });
        const { x, y, length } = field.bodies();
        for (let i = 0; i < length; ++i)
            sum += x[i] + y[i];
    }];
    const turn = (work, steps) => {
        const start = performance.now();
        for (let step = 0; step < steps; ++step)
            work();
        return (performance.now() - start) / steps;
    };
    contenders.forEach((work) => turn(work, 600));
    const turns = Array.from({ length: 15 }, () => contenders.map((work) => turn(work, 60)));
    return sum > 0 ? turns : [];
}, [readFileSync(at("build/runtime/js/graze.mjs"), "utf8"), readFileSync(process.argv[2], "utf8")])));
await browser.close();

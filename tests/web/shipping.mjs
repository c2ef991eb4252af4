// For the tests of whole games: a small project with art of its own, and a web server whose answers can be held up.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { cli, scratch } from "./browser.mjs";

/** `colorAt` gives a pixel's colour, such as 0xff0000 for red. */
export function bmp(width, height, colorAt) {
    const header = new Uint32Array([54 + 4 * width * height, 0, 54, 40, width, height, 1 + (32 << 16), 0, 0, 0, 0, 0, 0]);
    const pixels = Uint32Array.from({ length: width * height }, (_, at) => 0xff000000 | colorAt(at % width, Math.floor(at / width)));
    return Buffer.concat([Buffer.from("BM"), Buffer.from(header.buffer), Buffer.from(pixels.buffer)]);
}

/** A tone at half of the full amplitude. */
export function wav(hertz, seconds) {
    const rate = 44100;
    const samples = Int16Array.from({ length: rate * seconds }, (_, at) => 16384 * Math.sin(2 * Math.PI * hertz * at / rate));
    const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);
    return Buffer.concat([Buffer.from("RIFF"), words(36 + samples.byteLength), Buffer.from("WAVEfmt "), words(16, 1 + (1 << 16), rate, 2 * rate, 2 + (16 << 16)),
                          Buffer.from("data"), words(samples.byteLength), Buffer.from(samples.buffer)]);
}

export const colors = { title: 0x203060, one: 0x103020, two: 0x402010, ending: 0x502050, swift: 0x00ffff, heavy: 0xffff00, pilot: 0xff80c0 };

/** Its one enemy hangs over the player, and appears after the clip `talk` if there is one. */
const stage = (name, talk) => ({
    version: 1, name, include: ["shared.json"], music: "song",
    canvas: { layers: [{ picture: "ground", speed: 0 }] },
    pictures: { ground: { file: `art/${name}.bmp` } }, sounds: { song: { file: `music/${name}.wav`, volume: 1 } },
    rules: { lives: 3, clear: "fight" },
    timeline: [...talk ? [{ name: "talk", say: talk }] : [], { name: "fight", after: talk && "talk", emitter: "target", x: 240, y: 200 }],
});

/** A campaign of two stages and two ships. Firing straight ahead wins it. Its line of dialogue stays for a minute. */
export const nightFlight = {
    "game.json": {
        $schema: "/home/author/schema.json", format: "campaign", version: 1, name: "Night Flight", stages: ["one.json", "two.json"],
        hud: { place: "beside" },
        pictures: { title: { file: "art/title.bmp", source: "/home/author/title.aseprite" }, ending: { file: "art/ending.bmp" } },
        sounds: { theme: { file: "music/theme.wav", volume: 1 } },
        screens: { title: { picture: "title", music: "theme" }, ending: { picture: "ending", text: "The sky is quiet." }, credits: { text: "Art by Ada" } },
    },
    "shared.json": {
        version: 1,
        pictures: Object.fromEntries(["swift", "heavy", "pilot", "unused"].map((name) => [name, { file: `art/${name}.bmp` }])),
        player: { x: 240, y: 500, moves: "both", weapon: "gun", bombs: 2 },
        ships: { Swift: { speed: 240, look: { picture: "swift" } }, Heavy: { speed: 120, look: { picture: "heavy" } } },
        bodies: { shot: { role: "shot" }, target: { role: "enemy", hp: 3, score: 100, hitbox: { type: "circle", r: 30 } } },
        emitters: { gun: { body: "shot", angle: 0, speed: 600, interval: 0.1 }, target: { body: "target", speed: 0, volleys: 1 } },
    },
    "one.json": stage("one", [{ speaker: "Ada", text: "They are coming. Hold the line!", picture: "pilot", seconds: 60 }]),
    "two.json": stage("two"),
    ...Object.fromEntries(Object.entries({ ...colors, unused: 0x123456 }).map(([name, color]) => [`art/${name}.bmp`, bmp(32, 32, () => color)])),
    "music/theme.wav": wav(300, 1), "music/one.wav": wav(600, 1), "music/two.wav": wav(900, 1),
};

/** Writes those files into a new folder, and gives the path of the first. */
export function project(files) {
    const folder = mkdtempSync(join(scratch, "project-"));
    for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), Buffer.isBuffer(content) ? content : JSON.stringify(content));
    }
    return join(folder, Object.keys(files)[0]);
}

/** Exports a zip, and gives the folder into which it is unpacked. */
export function unzipped(words) {
    const folder = mkdtempSync(join(scratch, "site-"));
    cli(["export", ...words, "-o", folder + ".zip"]);
    execFileSync("python3", ["-m", "zipfile", "-e", folder + ".zip", folder]);
    return folder;
}

/**
 * Serves the folder below a path, as itch.io does, while `use` runs. `answer` is given each file's bytes. It may take
 * its time, and returns the bytes to send, or an error's status.
 */
export async function serve(folder, answer, use) {
    const server = createServer(async (request, response) => {
        const name = request.url.replace("/html/7/", "");
        const sent = await answer(readFileSync(join(folder, name)), name);
        response.writeHead(typeof sent === "number" ? sent : 200, { "Content-Type": name.endsWith(".html") ? "text/html" : "application/octet-stream" });
        response.end(typeof sent === "number" ? "" : sent);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
        await use(`http://127.0.0.1:${server.address().port}/html/7/index.html`);
    } finally {
        server.closeAllConnections();
        server.close();
    }
}

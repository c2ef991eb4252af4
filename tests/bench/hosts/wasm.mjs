// As native.c, in WebAssembly.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Field } from "../../../build/runtime/js/graze.mjs";

const field = new Field(readFileSync(process.argv[2]), { timeline: true });
for await (const _ of createInterface({ input: process.stdin })) {
    const start = performance.now();
    for (let step = 0; step < 600; ++step) {
        field.step({ player: [960, 900] });
        field.bodies("x", "y");
    }
    console.log((performance.now() - start) / 600);
}

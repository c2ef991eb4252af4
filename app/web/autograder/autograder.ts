// Gradescope's autograder: node autograder.js ROOT marks ROOT/submission and writes ROOT/results/results.json.
// Python and Java run as nobody, so that they cannot write the results themselves.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { encodingImports } from "../../../core/api/js/encodings.mjs";
import { CodeLanguage, Reply } from "../page/reply";
import { QuickJs } from "../page/quickjs";

const root = process.argv[2];
const source = (name: string): string => `${root}/source/${name}`;
const textOf = (name: string): string => new TextDecoder().decode(readFileSync(source(name)));
const quickJs = new WebAssembly.Module(readFileSync(source("quickjs.wasm")));

function runChild(program: string, words: string[], question: string): Reply {
    const nobody = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const { error, stdout } = spawnSync(program, words, {
        input: question, encoding: "utf8", timeout: 30_000, killSignal: "SIGKILL", maxBuffer: 64 << 20, cwd: "/", ...nobody,
    });
    if (error?.code === "ENOENT")
        return { end: "lacking", text: `${program}: ${error.code}` };
    return stdout ? { end: "replied", text: stdout } : { end: error?.code === "ETIMEDOUT" ? "late" : "crashed", text: "" };
}

let classes = "";

function runJava(question: string): Reply {
    if (!classes) {
        chmodSync(classes = mkdtempSync("/tmp/graze-"), 0o755);
        const sources = readdirSync(source(""), { withFileTypes: true }).filter(each => each.name.endsWith(".java"));
        spawnSync("javac", ["-d", classes, ...sources.map(each => source(each.name))], {});
    }
    const java = (name: string, line: string): Reply =>
        runChild("java", ["-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", classes, `graze.${name}`], line);
    const compiled = java("Compiler", question);
    return compiled.end === "replied" ? java("Runner", compiled.text) : compiled;
}

function runJavaScript(question: string): Reply {
    try {
        const engine = new QuickJs();
        for (const jobs = engine.answer(new WebAssembly.Instance(quickJs, engine.imports), question); ;) {
            const job = jobs.next();
            if (job.done)
                return { end: "replied", text: job.value };
        }
    } catch {
        return { end: "crashed", text: "" };
    }
}

function run(language: CodeLanguage, question: string): Reply {
    if (language === CodeLanguage.Python)
        return runChild("python3", ["-I", "-B", "-X", "utf8", "-W", "ignore", "-c", textOf("runner.py"), textOf("stand_ins.py")], question);
    return language === CodeLanguage.Java ? runJava(question) : runJavaScript(question);
}

function filesIn(folder: string): { path: string; text: string }[] {
    return readdirSync(`${root}/submission/${folder}`, { withFileTypes: true }).flatMap(entry => {
        const path = folder + entry.name;
        if (entry.isDirectory())
            return filesIn(path + "/");
        if (!entry.isFile() || statSync(`${root}/submission/${path}`).size > 16 << 20 || /\.(png|jpe?g|gif|wav|ogg|mp3|so|pyc)$/i.test(path))
            return [];
        const bytes = readFileSync(`${root}/submission/${path}`);
        return [{ path, text: new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes) }];
    });
}

const grader = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(source("autograder.wasm"))), {
    host: { run: (language: number, at: number, size: number) => copyIn(JSON.stringify(run(language, textAt(at, size)))) },
    encodings: encodingImports((): ArrayBuffer => grader.memory.buffer),
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 52 }),
}).exports as { memory: WebAssembly.Memory; _initialize(): void; malloc(size: number): number; grade(request: number): number };

function textAt(address: number, size = new Uint8Array(grader.memory.buffer, address).indexOf(0)): string {
    return new TextDecoder().decode(new Uint8Array(grader.memory.buffer, address, size));
}

function copyIn(text: string): number {
    const bytes = new TextEncoder().encode(text + "\0");
    const address = grader.malloc(bytes.length);
    new Uint8Array(grader.memory.buffer, address).set(bytes);
    return address;
}

grader._initialize();
const results = textAt(grader.grade(copyIn(JSON.stringify({ ...JSON.parse(textOf("course.json")), files: filesIn("") }))));
mkdirSync(`${root}/results`, { recursive: true });
writeFileSync(`${root}/results/results.json`, results);

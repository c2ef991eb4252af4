// Does the job of graze-js under Node.js, where there is no Qt QML. `runner` is runner.js.
const fs = require("fs");
const vm = require("vm");

const [first, ...pairs] = fs.readFileSync(0, "utf8").trim().split("\n");
const request = JSON.parse(first);
const code = runner.bare(request.code);

function compiled() {
    try {
        new vm.Script(code, { filename: "hit.js" }); // The wrapper's brackets may move an error.
        return vm.runInThisContext(runner.wrap(code), { filename: "hit.js" });
    } catch (error) {
        return error;
    }
}

const wrapped = compiled();
const { exit } = process;
globalThis.console = { warn: text => fs.writeSync(2, text + "\n") };
process.stdout.write(runner.run(globalThis, wrapped, request, pairs), () => exit(0));

// Calls a student's hit(a, b) for each pair. core/lab/Replies.h describes what goes in and what comes out.
// The desktop and the page both use it.
({
    // Without what makes it a program or a module.
    bare: code => code.replace(/^#!.*/, "")
        .replace(/^export +(default +)?(?=function|const|let|var|class)|^export *\{.*\};?/gm, ""),

    // As the body of a function that first hands over a way to look up `hit`.
    wrap: code => "(function () { arguments[0](() => hit); " + code + "\n})",

    // `wrapped` is that function, or else its syntax error.
    run(global, wrapped, request, pairs) {
        const { parse, stringify } = JSON;
        const write = global.console.warn;
        let room = request.room;

        function textOf(value) {
            try {
                return typeof value === "object" && !(value instanceof Error) ? stringify(value) : String(value);
            } catch (error) {
                return "[…]";
            }
        }

        function print(...values) {
            if (room > 0) {
                const text = values.map(textOf).join(" ");
                write(text.slice(0, room));
                room -= text.length + 1;
            }
        }

        global.console = { assert() {} };
        for (const name of ["log", "info", "debug", "warn", "error", "table"])
            global.console[name] = print;
        global.print = print;
        global.module = { exports: global.exports = {} };

        // Qt's engine is older than these.
        const later = {
            at(index) { return this[index < 0 ? this.length + index : index]; },
            flat(depth = 1) {
                const flatter = x => Array.isArray(x) ? x.flat(depth - 1) : x;
                return depth < 1 ? this.slice() : [].concat(...this.map(flatter));
            },
            flatMap(change) { return this.map(change).flat(); },
        };
        for (const name of Object.keys(later).filter(name => !Array.prototype[name]))
            Object.defineProperty(Array.prototype, name, { value: later[name], writable: true, configurable: true });

        function faultOf(error) {
            const fault = { kind: "thrown", text: textOf(error).slice(0, 300) };
            if (!(error instanceof Error))
                return fault;
            const lines = (String(error.stack).match(/hit\.js:\d+/g) || []).map(frame => Number(frame.split(":")[1]));
            if (/hit\.js$/.test(error.fileName))
                lines.unshift(error.lineNumber);
            // The call that overflows the stack has a random line in Qt 6.8.
            const last = request.code.split("\n").length + 1;
            fault.line = lines.find(line => line > 0 && line <= last) || 0;
            const unknown = error instanceof ReferenceError && /^(\S+) is not defined/.exec(error.message);
            if (unknown && ["prompt", "readline"].includes(unknown[1])) {
                fault.kind = "input";
            } else if (unknown) {
                const words = request.code.replace(/\/\/.*|\.\w+/g, "").match(/[A-Za-z_$][\w$]*/g) || [];
                const ofMath = Object.getOwnPropertyNames(Math).map(x => "Math." + x);
                const names = words.concat("Math", "true", "false", ofMath);
                Object.assign(fault, { kind: "name", name: unknown[1], names: names.filter(x => x !== unknown[1]) });
            } else if (error === wrapped) {
                fault.kind = "syntax";
            }
            return fault;
        }

        const reply = { answers: "" };
        let hit;

        function load(body) {
            let find = () => undefined;
            try {
                body(given => { find = given; });
            } catch (error) {
                reply.loading = faultOf(error);
            }
            try {
                hit = find();
            } catch (error) {
                hit = undefined; // It was never defined, which having no answers says.
            }
        }

        function ask(line) {
            try {
                const answer = hit(...parse(line));
                if (typeof answer === "boolean")
                    return answer ? "1" : "0";
                if (answer === undefined)
                    return "n";
                const text = typeof answer === "string" ? stringify(answer) : textOf(answer);
                reply.calling = reply.calling || { kind: "result", text: text.slice(0, 60) };
            } catch (error) {
                reply.calling = reply.calling || faultOf(error);
            }
            return "!";
        }

        if (request.trials.length > 0) {
            room = 0;
            const answersOf = code => {
                load(handOver => (0, eval)(this.wrap(this.bare(code)))(handOver));
                return pairs.map(ask).join("");
            };
            return stringify({ answers: request.trials.map(answersOf).join("") });
        }

        load(typeof wrapped === "function" ? wrapped : () => { throw wrapped; });
        if (typeof hit !== "function")
            return stringify(reply);
        room = request.room;
        for (const line of pairs) {
            reply.answers += ask(line);
            room = 0;
        }

        // A field that a shape lacks is no error in JavaScript, so a few more calls watch for one.
        const watched = (shape, index) => new Proxy(shape, {
            get(target, name) {
                if (typeof name === "string" && !(name in target) && !reply.doubt)
                    reply.doubt = { kind: "field", name, text: "ab"[index], names: Object.keys(target) };
                return target[name];
            },
        });
        for (const line of pairs.slice(0, 20)) {
            try {
                hit(...parse(line).map(watched));
            } catch (error) {
                // The calls above have reported it.
            }
        }
        return stringify(reply);
    },
})

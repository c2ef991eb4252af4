// Runs a student's code in a worker, which can be stopped. core/lab/Replies.h describes what goes in and comes out.
import { Reply } from "./module";

type Message = { printed: string } | { reply: string } | { broken: string };

const workerSource = `
const runner = ${RUNNER};
const post = postMessage;
onmessage = ({ data }) => {
    const [first, ...pairs] = data.trim().split("\\n");
    const request = JSON.parse(first);
    const code = runner.bare(request.code);
    let wrapped;
    try {
        wrapped = (0, eval)(runner.wrap(code) + "\\n//# sourceURL=hit.js");
    } catch (error) {
        if (request.trials.length === 0)
            return post({ broken: code });
    }
    self.console = { warn: text => post({ printed: text + "\\n" }) };
    post({ reply: runner.run(self, wrapped, request, pairs) });
};`;

function workerOf(source: string): Worker {
    return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

export class Runner {
    private worker: Worker | undefined;
    private timer = 0;

    constructor(private readonly seconds: number) {}

    /** Unless it is stopped first, it calls `done` once. */
    start(lines: string, done: (reply: Reply) => void): void {
        this.stop();
        let printed = "";
        const end = (reply: string | null): void => {
            this.stop();
            done({ reply, printed });
        };
        const failToLoad = (event: ErrorEvent): void => {
            event.preventDefault();
            const text = event.message.replace(/^Uncaught /, "");
            end(JSON.stringify({ answers: "", loading: { kind: "syntax", text, line: event.lineno } }));
        };
        this.timer = setTimeout(() => end(null), 1000 * this.seconds);
        this.worker = workerOf(workerSource);
        this.worker.onerror = failToLoad;
        this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
            if ("printed" in data) {
                printed += data.printed;
            } else if ("reply" in data) {
                end(data.reply);
            } else { // Only the error of a whole script says in which line it is.
                this.worker!.terminate();
                this.worker = workerOf(data.broken);
                this.worker.onerror = failToLoad;
            }
        };
        this.worker.postMessage(lines);
    }

    stop(): void {
        clearTimeout(this.timer);
        this.worker?.terminate();
        this.worker = undefined;
    }
}

/** The text of app/js/runner.js, which the build puts in. */
declare const RUNNER: string;

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "gzip");
}

// The back end for a graphics card: it uploads a frame's pages, and draws each batch in one call to WebGL 2.
import { ask, memory, Screen } from "./module";

interface Texture { name: WebGLTexture; width: number; height: number; changes: number }

const [instanceBytes, batchLength] = [32, 11];
let current: WebGlPainter;

export class WebGlPainter {
    private readonly textures = new Map<number, Texture>();
    private screen: Screen | undefined;

    /** It lies over `over`. Gives null if WebGL 2 does not work, or if it is emulated and `acceptsSoftware` is false. */
    static start(over: HTMLCanvasElement, acceptsSoftware: boolean, lost: () => void): WebGlPainter | null {
        const canvas = Object.assign(document.createElement("canvas"), { id: "accelerated" });
        const gl = canvas.getContext("webgl2", {
            alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: !acceptsSoftware,
        });
        if (!gl)
            return null;
        const shaders = ask("shaders", null);
        const driver = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
        const program = gl.createProgram();
        if (!program || (!acceptsSoftware && new RegExp(shaders.softwareDrivers, "i").test(driver)))
            return null;
        for (const [type, source] of [[gl.VERTEX_SHADER, shaders.vertex], [gl.FRAGMENT_SHADER, shaders.fragment]] as const) {
            const shader = gl.createShader(type)!;
            gl.shaderSource(shader, "#version 300 es\n" + source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
        gl.linkProgram(program);
        if (!gl.getProgramParameter(program, gl.LINK_STATUS))
            return null;
        over.after(canvas);
        return new WebGlPainter(canvas, gl, program, lost);
    }

    private readonly uniforms: Record<"screen" | "page" | "hides" | "columns", WebGLUniformLocation | null>;
    private readonly buffers: Record<"instances" | "columns", WebGLBuffer | null>;

    private constructor(private readonly canvas: HTMLCanvasElement, private readonly gl: WebGL2RenderingContext,
                        program: WebGLProgram, private readonly lost: () => void) {
        canvas.addEventListener("webglcontextlost", lost);
        const uniform = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
        this.uniforms = { screen: uniform("screen"), page: uniform("page"), hides: uniform("hides"), columns: uniform("columns") };
        gl.useProgram(program);
        this.buffers = { instances: gl.createBuffer(), columns: gl.createBuffer() };
        for (let attribute = 0; attribute < 5; ++attribute)
            gl.vertexAttribDivisor(attribute, 1);
        gl.enableVertexAttribArray(0);
        gl.enableVertexAttribArray(1);
        gl.enable(gl.SCISSOR_TEST);
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }

    stop(): void {
        this.canvas.removeEventListener("webglcontextlost", this.lost);
        this.canvas.remove();
        this.gl.getExtension("WEBGL_lose_context")?.loseContext(); // That frees its memory at once.
    }

    /** Has the module's next frame go here. */
    begin(screen: Screen): Screen {
        const { canvas, gl } = this;
        const { width, height, ratio } = screen;
        if (screen !== this.screen) {
            if (canvas.width !== width || canvas.height !== height)
                Object.assign(canvas, { width, height });
            Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
            gl.viewport(0, 0, width, height);
            gl.uniform2f(this.uniforms.screen, width, height);
            this.screen = screen;
        }
        current = this;
        return screen;
    }

    upload(pages: Uint32Array): void {
        const { gl, textures } = this;
        for (let at = 0; at < pages.length; at += 6) {
            let texture = textures.get(pages[at]);
            if (texture?.changes === pages[at + 5])
                continue;
            const [id, width, height, pixels, changes, changeCount] = pages.subarray(at);
            const bytes = new Uint8Array(memory());
            gl.pixelStorei(gl.UNPACK_ROW_LENGTH, width);
            if (!texture) {
                textures.set(id, texture = { name: gl.createTexture()!, width, height, changes: changeCount });
                gl.bindTexture(gl.TEXTURE_2D, texture.name);
                gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
                gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes, pixels);
            }
            gl.bindTexture(gl.TEXTURE_2D, texture.name);
            for (; texture.changes < changeCount; ++texture.changes) {
                const [left, top, right, bottom] = new Int32Array(memory(), changes + 16 * texture.changes, 4);
                gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, right - left, bottom - top, gl.RGBA, gl.UNSIGNED_BYTE, bytes,
                                 pixels + 4 * (top * width + left));
            }
        }
        if (6 * textures.size === pages.length)
            return;
        for (const [id, { name }] of textures) {
            if (!pages.some((each, at) => at % 6 === 0 && each === id) && textures.delete(id))
                gl.deleteTexture(name);
        }
    }

    draw(instances: Uint8Array, columns: Uint8Array, batches: Int32Array): void {
        const { gl, uniforms, buffers } = this;
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers.columns);
        gl.bufferData(gl.ARRAY_BUFFER, columns, gl.STREAM_DRAW);
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers.instances);
        gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
        for (let at = 0; at < batches.length; at += batchLength) {
            const changed = (member: number): boolean => at === 0 || batches[at + member] !== batches[at + member - batchLength];
            if (changed(0)) {
                const { name, width, height } = this.textures.get(batches[at])!;
                gl.bindTexture(gl.TEXTURE_2D, name);
                gl.uniform2f(uniforms.page, width, height);
            }
            if (changed(1) || changed(2) || changed(3) || changed(4))
                gl.scissor(batches[at + 1], batches[at + 2], batches[at + 3], batches[at + 4]);
            if (changed(5))
                gl.uniform1f(uniforms.hides, 1 - batches[at + 5]);
            const start = batches[at + 6] * instanceBytes;
            gl.vertexAttribPointer(0, 4, gl.FLOAT, false, instanceBytes, start);
            gl.vertexAttribIPointer(1, 4, gl.UNSIGNED_INT, instanceBytes, start + instanceBytes / 2);
            if (batches[at + 8] < 0)
                gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, batches[at + 7]);
            else
                this.drawCrowd(batches, at, batches[at + 10] < 0 ? 2 : 3);
        }
    }

    /** The batch's one instance serves all the copies, and so many columns give their places and angles. */
    private drawCrowd(batches: Int32Array, at: number, columns: number): void {
        const { gl, buffers, uniforms } = this;
        const count = batches[at + 7];
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers.columns);
        for (let column = 0; column < columns; ++column) {
            gl.enableVertexAttribArray(2 + column);
            gl.vertexAttribPointer(2 + column, 1, gl.FLOAT, false, 0, 4 * batches[at + 8 + column]);
        }
        gl.vertexAttribDivisor(0, count);
        gl.vertexAttribDivisor(1, count);
        gl.uniform1i(uniforms.columns, columns);
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
        gl.uniform1i(uniforms.columns, 0);
        gl.vertexAttribDivisor(0, 1);
        gl.vertexAttribDivisor(1, 1);
        for (let column = 0; column < columns; ++column)
            gl.disableVertexAttribArray(2 + column);
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers.instances);
    }
}

export const webGlHost = {
    drawFrame(pages: number, pageCount: number, instances: number, bytes: number, columns: number, columnBytes: number,
              batches: number, batchCount: number): void {
        const all = memory();
        current.upload(new Uint32Array(all, pages, 6 * pageCount));
        current.draw(new Uint8Array(all, instances, bytes), new Uint8Array(all, columns, columnBytes),
                     new Int32Array(all, batches, batchLength * batchCount));
    },
};

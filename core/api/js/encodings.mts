// What core/format/WasmEncodings.cpp imports: text in any encoding that TextDecoder knows, or in UTF-32, as UTF-8.

/** Names that iconv and Windows accept, and the web's standard does not. */
const aliases: Record<string, string | undefined> = {
    cp932: "sjis", cp936: "gbk", cp949: "euc-kr", cp950: "big5", shiftjis: "sjis", eucjp: "euc-jp", euckr: "euc-kr",
    utf16le: "utf-16le", utf16be: "utf-16be",
};

/** The text up to the first bytes that are wrong, and whether there were none. */
type Decoded = [text: string, isWhole: boolean];

function fromUtf32(bytes: Uint8Array, isLittleEndian: boolean): Decoded {
    const units = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let text = "";
    let at = 0;
    for (; at + 4 <= bytes.length; at += 4) {
        const unit = units.getUint32(at, isLittleEndian);
        if (unit > 0x10ffff || (unit >= 0xd800 && unit <= 0xdfff))
            break;
        text += String.fromCodePoint(unit);
    }
    return [text, at === bytes.length];
}

/** It throws for an unknown encoding. */
function decoded(bytes: Uint8Array, encoding: string): Decoded {
    const plain = encoding.toLowerCase().replace(/[-_]/g, "");
    if (plain === "utf32le" || plain === "utf32be")
        return fromUtf32(bytes, plain === "utf32le");
    const decode = (fatal: boolean): string =>
        new TextDecoder(aliases[plain] ?? encoding, { fatal, ignoreBOM: true }).decode(bytes);
    try {
        return [decode(true), true];
    } catch {
        return [decode(false).split("\ufffd", 1)[0], false];
    }
}

export function encodingImports(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
    const bytesAt = (address: number, size: number): Uint8Array => new Uint8Array(memory(), address >>> 0, size);
    let waiting = new Uint8Array();
    return {
        decode(bytes: number, size: number, encoding: number, encodingSize: number, isWhole: number): number {
            try {
                const [text, whole] = decoded(bytesAt(bytes, size), new TextDecoder().decode(bytesAt(encoding, encodingSize)));
                bytesAt(isWhole, 1)[0] = Number(whole);
                waiting = new TextEncoder().encode(text);
                return waiting.length;
            } catch {
                return -1;
            }
        },
        take(into: number): void {
            bytesAt(into, waiting.length).set(waiting);
            waiting = new Uint8Array();
        },
    };
}

"""Shrinks the runtime's WebAssembly, and takes the renderer out of it: split_wasm.py WHOLE POSITIONS MODULE PATCH

WHOLE and POSITIONS are linked from the same objects, the second without the calls that draw. Binaryen's wasm-opt makes
WHOLE smaller. MODULE is that with a trap in place of each function that only drawing needs, so it is quicker to load.
Its data and the numbers of its functions stay the same, so an instance of the whole module can take over its memory at
any time.

PATCH makes the whole module of it again, in core/api/js/wasm.mts. It starts with the whole module's length. Each of
its records then has the number of bytes to keep, to skip and to insert, followed by the bytes to insert. All these
numbers have 32 bits. The format of a module is at https://webassembly.github.io/spec/core/binary/modules.html.
"""
import re
import struct
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator

HEADER_LENGTH = 8
CUSTOM_SECTION, IMPORT_SECTION, EXPORT_SECTION, TABLE_ELEMENT_SECTION, CODE_SECTION = 0, 2, 7, 9, 10
FUNCTION_NAMES = 1  # A part of the custom section "name".
TRAP = b"\x00\x00\x0b"  # No locals, `unreachable` and `end`.
FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"]
SHRINK = ["wasm-opt", "-Os", *(f"--enable-{name}" for name in FEATURES)]


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def number(self) -> int:
        """In LEB128."""
        value = shift = 0
        while True:
            byte = self.data[self.at]
            value |= (byte & 127) << shift
            self.at, shift = self.at + 1, shift + 7
            if byte < 128:
                return value

    def block(self) -> bytes:
        length = self.number()
        self.at += length
        return self.data[self.at - length:self.at]

    def sections(self) -> Iterator[tuple[int, bytes]]:
        while self.at < len(self.data):
            yield self.number(), self.block()


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def block(data: bytes) -> bytes:
    return number(len(data)) + data


def function_names(module: bytes) -> list[bytes]:
    """In order, starting with the imported functions."""
    for section, content in Reader(module[HEADER_LENGTH:]).sections():
        if section == CUSTOM_SECTION and (custom := Reader(content)).block() == b"name":
            names = Reader(dict(custom.sections())[FUNCTION_NAMES])
            named = {names.number(): names.block() for _ in range(names.number())}
            return [named[index] for index in range(len(named))]
    sys.exit("The WebAssembly was linked without the names of its functions.")


def section_of(module: bytes, section: int) -> Reader:
    return Reader(dict(Reader(module[HEADER_LENGTH:]).sections())[section])


def entries_of(module: bytes) -> dict[bytes | int, int]:
    """The numbers of the functions that need no direct call: by the name of an export, or by a place in the table."""
    entries: dict[bytes | int, int] = {}
    exports = section_of(module, EXPORT_SECTION)
    for _ in range(exports.number()):
        name, kind, index = exports.block(), exports.number(), exports.number()
        if kind == 0:
            entries[name] = index
    table = section_of(module, TABLE_ELEMENT_SECTION)
    assert [table.number() for _ in range(5)] == [1, 0, 0x41, 1, 0x0b], "The table is one list that starts at 1."
    return entries | {place: table.number() for place in range(table.number())}


def optimised(module: bytes) -> tuple[bytes, dict[int, set[int]]]:
    """The smaller module, and the functions that each of its own calls directly. Its entries keep their keys."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "whole.wasm")
        path.write_bytes(module[:HEADER_LENGTH] + b"".join(
            number(section) + block(content) for section, content in Reader(module[HEADER_LENGTH:]).sections()
            if section != CUSTOM_SECTION))
        graph = subprocess.check_output([*SHRINK, "--print-call-graph", path, "-o", path], text=True)
        module = path.read_bytes()
    imports = section_of(module, IMPORT_SECTION).number()  # They are all functions.
    names = re.findall(r'^  "(.*)" \[style="filled", fillcolor="white"\]', graph, re.MULTILINE)
    assert len(names) == section_of(module, CODE_SECTION).number()
    numbers = {name: index for index, name in enumerate(names, imports)}
    calls: dict[int, set[int]] = {index: set() for index in numbers.values()}
    for caller, called in re.findall(r'^  "(.*)" -> "(.*)";', graph, re.MULTILINE):
        if called in numbers:
            calls[numbers[caller]].add(numbers[called])
    return module, calls


def unreached(calls: dict[int, set[int]], starts: list[int]) -> set[int]:
    left = dict(calls)
    while starts:
        starts += left.pop(starts.pop(), ())
    return set(left)


def pieces(whole: bytes, unneeded: set[int]) -> Iterator[tuple[bytes, bytes]]:
    """Each part as it is in the small module and in the whole one."""
    yield whole[:HEADER_LENGTH], whole[:HEADER_LENGTH]
    for section, content in Reader(whole[HEADER_LENGTH:]).sections():
        if section == CODE_SECTION:
            code = Reader(content)
            bodies = [code.block() for _ in range(code.number())]
            pairs = [(number(len(bodies)), number(len(bodies)))]
            pairs += [(block(TRAP if index in unneeded else body), block(body))
                      for index, body in enumerate(bodies, section_of(whole, IMPORT_SECTION).number())]
            small, large = (sum(map(len, side)) for side in zip(*pairs))
            yield number(section) + number(small), number(section) + number(large)
            yield from pairs
        else:
            yield number(section) + block(content), number(section) + block(content)


def split(linked: bytes, positions: bytes) -> tuple[bytes, bytes]:
    # wasm-opt merges and inlines functions, so only the entries can be told by their names.
    names, needed = function_names(linked), set(function_names(positions))
    whole, calls = optimised(linked)
    entries = entries_of(whole)
    starts = [entries[key] for key, index in entries_of(linked).items() if names[index] in needed]
    pairs = list(pieces(whole, unreached(calls, starts)))
    patch = struct.pack("<I", sum(len(large) for _, large in pairs))
    for is_same, run in groupby(pairs, lambda pair: pair[0] == pair[1]):
        small, large = map(b"".join, zip(*run))
        patch += struct.pack("<3I", len(small), 0, 0) if is_same else \
            struct.pack("<3I", 0, len(small), len(large)) + large
    return b"".join(small for small, _ in pairs), patch


def main() -> None:
    whole, positions, *outputs = map(Path, sys.argv[1:])
    for path, content in zip(outputs, split(whole.read_bytes(), positions.read_bytes()), strict=True):
        path.write_bytes(content)


if __name__ == "__main__":
    main()

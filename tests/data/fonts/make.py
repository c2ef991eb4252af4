"""Writes squares.ttf, in which each capital letter and each digit is a filled square of one em. It has nothing else."""
import struct
from pathlib import Path

EM = 1000
RANGES = [(ord("0"), ord("9")), (ord("A"), ord("Z"))]


def tables() -> dict[str, bytes]:
    square = struct.pack(">5hHH4B8h", 1, 0, -200, EM, 800, 3, 0, 1, 1, 1, 1, 0, 0, EM, 0, -200, EM, 0, -EM) + b"\0\0"
    codes = [code for first, last in RANGES for code in range(first, last + 1)] + [0xffff]
    count = len(codes)
    power = 1 << count.bit_length() - 1
    column = f">{count}H"
    segments = (struct.pack(">4H", 2 * count, 2 * power, power.bit_length() - 1, 2 * (count - power))
                + struct.pack(column, *codes) + b"\0\0" + struct.pack(column, *codes)
                + struct.pack(column, *[(1 - code) % 0x10000 for code in codes[:-1]], 1) + bytes(2 * count))
    name = "Squares".encode("utf-16-be")
    return {
        "OS/2": struct.pack(">HhHHH11h10x4I4sHHHhhhHHII", 1, EM, 400, 5, 0, *[0] * 11, 1, 0, 0, 0, b"NONE", 0x40,
                            codes[0], codes[-2], 800, -200, 0, 800, 200, 1, 0),
        "cmap": struct.pack(">4HI3H", 0, 1, 3, 1, 12, 4, 6 + len(segments), 0) + segments,
        "glyf": square,
        "head": struct.pack(">4IHH16x4hHHhhh", 0x10000, 0x10000, 0, 0x5f0f3cf5, 3, EM, 0, -200, EM, 800, 0, 8, 2, 0, 0),
        "hhea": struct.pack(">I3hH6h10xH", 0x10000, 800, -200, 0, EM, 0, 0, EM, 1, 0, 0, 2),
        "hmtx": struct.pack(">4H", EM, 0, EM, 0),
        "loca": struct.pack(">3H", 0, 0, len(square) // 2),
        "maxp": struct.pack(">I14H", 0x10000, 2, 4, 1, 0, 0, 2, *[0] * 8),
        "name": struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 1, len(name), 0) + name,
        "post": struct.pack(">I28x", 0x30000),
    }


def font() -> bytes:
    directory = struct.pack(">I4H", 0x10000, 10, 128, 3, 32)
    data = b""
    for tag, table in tables().items():
        padded = table + bytes(-len(table) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) % 2**32
        directory += struct.pack(">4s3I", tag.encode(), checksum, 172 + len(data), len(table))
        data += padded
    return directory + data


Path(__file__).with_name("squares.ttf").write_bytes(font())

"""Draws the icons' SVG files as pixels, so that the program needs no Qt SVG. `./dev icons` calls it."""
import re
import subprocess
import tempfile
from pathlib import Path

ICONS = Path(__file__).resolve().parent.parent / "resources/icons"
SIDE = 96


def drawn(svg: str, width: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", f"--width={width}", "--keep-aspect-ratio"], input=svg.encode())


def in_a_column(svg: str) -> str:
    """One icon under another, in the order of the file."""
    names = re.findall(r'<g id="([a-z-]+)">', svg)
    for row, name in enumerate(names):
        svg = svg.replace(f'<g id="{name}">', f'<g transform="translate(0 {24 * row})">')
    return svg.replace('viewBox="0 0 24 24"', f'viewBox="0 0 24 {24 * len(names)}"')


def main() -> None:
    (ICONS / "icons.png").write_bytes(drawn(in_a_column((ICONS / "icons.svg").read_text()), SIDE))
    for name, side in {"chevron": 48, "tick": 48, "close": 48, "graze": 256}.items():
        (ICONS / f"{name}.png").write_bytes(drawn((ICONS / f"{name}.svg").read_text(), side))
    with tempfile.TemporaryDirectory() as folder:
        sizes = [Path(folder, f"{side}.png") for side in (16, 24, 32, 48)]
        for path in sizes:
            path.write_bytes(drawn((ICONS / "graze.svg").read_text(), int(path.stem)))
        subprocess.check_call(["icotool", "--create", "--output", ICONS / "graze.ico", *sizes, "--raw",
                               ICONS / "graze.png"])


if __name__ == "__main__":
    main()

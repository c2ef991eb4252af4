"""Puts the exported page together, but for its content: assemble_page.py GAME LAB AUTOGRADER ENGINES OUT.

The first three are WebAssembly modules.
ENGINES is the folder with QuickJS and Pyodide. graze-extras.zip, beside OUT, gets what only some exports need.
app/web/Player.cpp reads both.
"""
import base64
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from licences import ROOT, licence_text
from split_wasm import SHRINK

PAGE = ROOT / "app/web/page"
AUTOGRADER = ROOT / "app/web/autograder"
RUNNERS = ROOT / "core/marking/runners"
ICONS = ROOT / "resources/icons"


def minified(source: Path, *options: str, **texts: str) -> str:
    """Each of `texts` takes the place of the global of that name."""
    flags = ["--bundle", "--minify", "--log-level=warning", *options,
             *(f"--define:{name}={json.dumps(text)}" for name, text in texts.items())]
    return subprocess.check_output(["esbuild", source, *flags], text=True)


def packed(data: bytes) -> str:
    """As Ascii85, which is 6 % shorter than Base64, with ~ for the < that could end its element."""
    return base64.a85encode(gzip.compress(data, mtime=0)).decode().replace("z", "!!!!!").replace("<", "~")


def shrunk(module: Path) -> bytes:
    """A page also works without Binaryen, and is then a little larger."""
    return subprocess.check_output([*SHRINK, module, "-o", "-"]) if shutil.which(SHRINK[0]) else module.read_bytes()


def icons_named_in(text: str) -> str:
    groups = re.findall(r'^<g id="([a-z-]+)">(.*)</g>$', (ICONS / "icons.svg").read_text(), re.MULTILINE)
    return "".join(f'<g id="icon-{name}">{shapes.replace("#000", "currentColor")}</g>'
                   for name, shapes in groups if f'"{name}"' in text)


def texts_in(module: bytes) -> list[tuple[str, str]]:
    """The translatable texts that are among its strings."""
    catalogue = ElementTree.parse(ROOT / "translations/graze_zh_CN.ts")
    return [(name, source.text or "")
            for context in catalogue.iter("context") if f"{(name := context.findtext('name', ''))}\0".encode() in module
            for source in context.iter("source") if f"{source.text}\0".encode() in module]


def notice(*names: str) -> str:
    return "".join(f"{name}\n\n{licence_text(name)}\n" for name in names).replace("--", "- -")


def engine_element(name: str, parts: list[bytes], licences: str) -> str:
    data = " ".join(map(packed, parts))
    return f'<script id="{name}" type="application/octet-stream">{data}</script>\n<!--\n{licences}-->\n'


def python_element(pyodide: Path) -> str:
    os.environ["NODE_PATH"] = str(pyodide.parent)
    lock: dict[str, object] = {**json.loads((pyodide / "pyodide-lock.json").read_text()), "packages": {}}
    script = minified(PAGE / "python-worker.ts", "--external:node:*", "--external:ws", "--log-level=error",
                      '--define:import.meta.url="graze:/"', LOCK_FILE=json.dumps(lock),
                      PYTHON_RUNNER=(RUNNERS / "runner.py").read_text(),
                      STAND_INS=(RUNNERS / "stand_ins.py").read_text())
    files = [(pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "python_stdlib.zip")]
    return engine_element("python", [script.encode(), *files], (RUNNERS / "NOTICE-python.md").read_text())


def write_extras(path: Path, autograder: Path, engines: Path, licences: str) -> None:
    script = minified(AUTOGRADER / "autograder.ts", "--platform=node", "--target=node18",
                      RUNNER=(RUNNERS / "runner.js").read_text())
    files = [autograder, engines / "quickjs-wasi/quickjs.wasm", AUTOGRADER / "setup.sh", AUTOGRADER / "run_autograder",
             *RUNNERS.glob("*.py"), *RUNNERS.glob("*.java")]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as extras:
        extras.writestr("python/element.html", python_element(engines / "pyodide"))
        extras.writestr("autograder/autograder.js", script)
        extras.writestr("autograder/NOTICE", licences)
        for file in files:
            extras.writestr(f"autograder/{file.name}", file.read_bytes())


def main() -> None:
    game, lab, autograder, engines, out = map(Path, sys.argv[1:])
    markup = (PAGE / "page.html").read_text()
    script = minified(PAGE / "main.ts", "--target=es2020", RUNNER=(RUNNERS / "runner.js").read_text())
    assert "</script" not in script and "<!--" not in script
    licences = notice("Graze", "JSON for Modern C++", "pugixml", "Anti-Grain Geometry", "Highway", "wasi-libc")
    of_quickjs = (RUNNERS / "NOTICE-quickjs.md").read_text() + (engines / "quickjs-wasi/LICENSE").read_text()
    known = {"STYLE": minified(PAGE / "page.css"), "SCRIPT": script, "ICONS": icons_named_in(markup + script),
             "NOTICE": licences}
    icon = "data:image/svg+xml;base64," + base64.b64encode((ICONS / "graze.svg").read_bytes()).decode()
    first, *rest = re.split("@([A-Z]+)@", markup)
    parts = [first]
    for gap, after in zip(rest[::2], rest[1::2]):
        if gap in known:
            parts[-1] += known[gap] + after
        else:
            parts += [gap, after]
    quickjs = engine_element("quickjs", [(engines / "quickjs-wasi/quickjs.wasm").read_bytes()], of_quickjs)
    write_extras(out.with_name("graze-extras.zip"), autograder, engines, licences + of_quickjs)
    out.write_text(json.dumps({"parts": parts, "icon": icon,
                               "texts": texts_in(game.read_bytes() + autograder.read_bytes()),
                               "quickjs": quickjs, "game": packed(shrunk(game)), "lab": packed(lab.read_bytes())}))


if __name__ == "__main__":
    main()

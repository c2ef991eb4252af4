"""Gathers the built runtime in build/runtime, with a wheel and an npm package. `./dev runtime` calls it."""
import base64
import gzip
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
API = ROOT / "core/api"
OUT = ROOT / "build/runtime"
LICENCES = {
    "Graze": ROOT / "LICENSE",
    "JSON for Modern C++": Path("/usr/share/doc/nlohmann-json3-dev/copyright"),
    "pugixml": ROOT / "build/sources/pugixml/LICENSE.md",
    "Highway": ROOT / "build/sources/highway/LICENSE",
    "wasi-libc": Path("/usr/share/doc/wasi-libc/copyright"),
}


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)


def write_versioned(template: Path, to: Path) -> None:
    version = re.findall(r"project\(Graze VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
    to.write_text(template.read_text().replace("@PROJECT_VERSION@", version))


def add_licences(folder: Path) -> None:
    texts = "".join(f"\n## {name}\n\n```\n{path.read_text()}```\n" for name, path in LICENCES.items())
    (folder / "NOTICE.md").write_text((API / "NOTICE.md").read_text() + texts)
    shutil.copy(ROOT / "LICENSE", folder)


def package_python() -> None:
    shutil.copytree(API / "python/graze", OUT / "python/graze", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(OUT / "lib/libgraze.so", OUT / "python/graze")
    with tempfile.TemporaryDirectory() as name:
        project = Path(name)
        shutil.copytree(OUT / "python/graze", project / "graze")
        write_versioned(API / "python/pyproject.toml.in", project / "pyproject.toml")
        add_licences(project)
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", OUT / "python",
            f"--config-setting=--build-option=--plat-name={sysconfig.get_platform()}", project)


def package_javascript() -> None:
    folder = OUT / "js"
    run("tsc", "--project", API / "js", "--outDir", folder)
    packed = base64.b64encode(gzip.compress((ROOT / "build/wasm/graze.wasm").read_bytes(), mtime=0)).decode()
    module = folder / "graze.mjs"
    module.write_text(module.read_text().replace("@WASM@", packed))
    write_versioned(API / "js/package.json.in", folder / "package.json")
    add_licences(folder)
    run("npm", "pack", "--offline", cwd=folder)


def copy_examples() -> None:
    shutil.copytree(API / "examples", OUT / "examples", ignore=shutil.ignore_patterns("tsconfig.json"))
    for example in (OUT / "examples").iterdir():
        shutil.copy(ROOT / "resources/gallery/08-flower.json", example / "pattern.json")
    shutil.copy(OUT / "include/graze.h", OUT / "examples/love")
    shutil.copy(API / "csharp/Graze.cs", OUT / "examples/csharp")
    for example_name in ("love", "csharp"):
        shutil.copy(OUT / "lib/libgraze.so", OUT / "examples" / example_name)


def main() -> None:
    shutil.rmtree(OUT, ignore_errors=True)
    run("cmake", "--install", "build/native", "--strip", "--prefix", OUT)
    add_licences(OUT)
    shutil.copytree(API / "csharp", OUT / "csharp")
    package_python()
    package_javascript()
    copy_examples()


if __name__ == "__main__":
    main()

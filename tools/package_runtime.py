"""Gathers the built runtime in build/runtime, with a wheel and an npm package. `./dev runtime` calls it.

It passes --no-wheel or --no-javascript where the system lacks what that package needs.
"""
import base64
import gzip
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import dataclass
from pathlib import Path

from licences import ROOT as ROOT, licence_text

API = ROOT / "core/api"
OUT = ROOT / "build/runtime"
VERSION: str = re.findall(r"project\(Graze VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]


@dataclass(frozen=True)
class Platform:
    build: str
    library: str  # Where CMake installs it.
    wheel_tag: str
    built_in: tuple[str, ...]  # The libraries whose licences go with it.


NATIVE = Platform("build/native", "lib/libgraze.so", sysconfig.get_platform(), ("Highway",))
WINDOWS = Platform("build/mingw-runtime", "bin/graze.dll", "win_amd64", ("Highway", "MinGW-w64"))


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True,
                          env=os.environ | {"NODE_PATH": "/usr/share/nodejs"})  # Where esbuild finds pako.
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)


def write_versioned(template: Path, to: Path) -> None:
    to.write_text(template.read_text().replace("@PROJECT_VERSION@", VERSION))


def add_licences(folder: Path, built_in: tuple[str, ...]) -> None:
    names = ("Graze", "JSON for Modern C++", "pugixml", "Anti-Grain Geometry", "stb_image", "libwebp", *built_in)
    texts = "".join(f"\n## {name}\n\n```\n{licence_text(name)}```\n" for name in names)
    (folder / "NOTICE.md").write_text((API / "NOTICE.md").read_text() + texts)
    shutil.copy(ROOT / "LICENSE", folder)


def package_python(platform: Platform, out: Path, with_wheel: bool) -> None:
    shutil.copytree(API / "python/graze", out / "python/graze", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(out / platform.library, out / "python/graze")
    if not with_wheel:
        return
    with tempfile.TemporaryDirectory() as name:
        project = Path(name)
        shutil.copytree(out / "python/graze", project / "graze")
        write_versioned(API / "python/pyproject.toml.in", project / "pyproject.toml")
        add_licences(project, platform.built_in)
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", out / "python",
            f"--config-setting=--build-option=--plat-name={platform.wheel_tag}", project)


def packed(name: str) -> str:
    return base64.b64encode(gzip.compress((ROOT / "build/wasm" / name).read_bytes(), mtime=0)).decode()


def package_javascript(out: Path) -> None:
    folder = out / "js"
    run("tsc", "--project", API / "js", "--outDir", folder)
    module = folder / "graze.mjs"
    run("esbuild", module.name, "--bundle", "--format=esm", "--target=es2020", "--allow-overwrite",
        f"--outfile={module.name}", cwd=folder)
    for part in [*folder.glob("encodings.*"), *folder.glob("native.*"), *folder.glob("wasm.*")]:  # They are bundled.
        part.unlink()
    text = module.read_text().replace("@WASM@", packed("graze.wasm"))
    module.write_text(text.replace("@RENDERER@", packed("graze-renderer.patch")))
    write_versioned(API / "js/package.json.in", folder / "package.json")
    add_licences(folder, ("wasi-libc", "pako"))
    run("npm", "pack", "--offline", cwd=folder)


def copy_examples(platform: Platform, out: Path) -> None:
    shutil.copytree(API / "examples", out / "examples", ignore=shutil.ignore_patterns("tsconfig.json"))
    for example in (out / "examples").iterdir():
        shutil.copy(ROOT / "resources/gallery/08-flower.json", example / "pattern.json")
    shutil.copy(out / "include/graze.h", out / "examples/love")
    shutil.copy(API / "csharp/Graze.cs", out / "examples/csharp")
    for example_name in ("love", "csharp"):
        shutil.copy(out / platform.library, out / "examples" / example_name)


def gather_native(platform: Platform, out: Path, with_wheel: bool = True) -> None:
    run("cmake", "--install", platform.build, "--strip", "--prefix", out)
    add_licences(out, platform.built_in)
    shutil.copytree(API / "csharp", out / "csharp")
    package_python(platform, out, with_wheel)
    copy_examples(platform, out)


def main() -> None:
    shutil.rmtree(OUT, ignore_errors=True)
    gather_native(NATIVE, OUT, with_wheel="--no-wheel" not in sys.argv)
    if "--no-javascript" not in sys.argv:
        package_javascript(OUT)


if __name__ == "__main__":
    main()

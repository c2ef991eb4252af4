"""Every binding, installed as its users install it, runs the golden replays and the gallery as graze-cli does."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RUNTIME = ROOT / "build/runtime"
REPLAYS = sorted((ROOT / "tests/data").glob("**/*replay*.json"))
PROFILES = [*sorted(ROOT.glob("resources/gallery/*.json")), *sorted(ROOT.glob("tests/data/*.xml")),
            ROOT / "resources/profiles/assault.json", *sorted(ROOT.glob("tests/data/*-sink.json"))]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    if done.returncode != 0:
        raise AssertionError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Host(unittest.TestCase):
    """Each host prints, for each file, its steps, hash, live bodies, the x of the youngest, and checksum."""
    checksums = None  # graze-cli has none, so the hosts are compared with the first of them.

    @classmethod
    def setUpClass(cls):
        cli = os.environ["GRAZE_CLI"]
        options = "--steps 900 --seed 7 --rank 0.7 --invincible --hold left,fire --bodies".split()
        results = [json.loads(run(cli, "replay", "--bodies", path)) for path in REPLAYS]
        results += [json.loads(run(cli, "simulate", path, *options)) for path in PROFILES]
        cls.expected = [[r["steps"], r["hash"], r["live"], r["bodies"][-1]["x"] if r["live"] else 0] for r in results]

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("small-stage.json", "small-show.json", "two-stages.json"):
            shutil.copy(ROOT / "tests/data" / name, self.folder)

    def compare(self, *command):
        lines = run(*command, *REPLAYS, *PROFILES, cwd=self.folder).splitlines()
        self.assertGreater(len(lines), 35)
        results = [json.loads(line) for line in lines]
        self.assertEqual([result[:-1] for result in results], self.expected)
        checksums = [result[-1] for result in results]
        Host.checksums = Host.checksums or checksums
        self.assertEqual(checksums, Host.checksums)

    def build_with_cmake(self, *settings):
        run("cmake", "-G", "Ninja", "-S", HERE, "-B", self.folder, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", *settings)
        run("cmake", "--build", self.folder, "--parallel", str(os.cpu_count()))


class OnAArch64(Host):
    """./dev test-aarch64 runs this."""

    def test_c_under_qemu(self):
        run("cmake", "--install", ROOT / "build/aarch64", "--prefix", self.folder / "graze")
        self.build_with_cmake(f"-DCMAKE_PREFIX_PATH={self.folder / 'graze'}", "--toolchain",
                              ROOT / "cmake/aarch64-linux-gnu.cmake")
        qemu = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")
        self.compare(*qemu, "./hashes")
        self.assertRegex(run(*qemu, "./still", PROFILES[7], cwd=self.folder), r"^\d+ hits")


class SameHashes(Host):
    def test_python_from_its_wheel(self):
        run(sys.executable, "-m", "pip", "install", "--no-index", "--target", self.folder,
            *RUNTIME.glob("python/*.whl"))
        for name in ("hashes.py", "binding.py"):
            shutil.copy(HERE / name, self.folder)
        self.compare(sys.executable, "hashes.py")
        run(sys.executable, "binding.py", cwd=self.folder)

    def test_javascript_from_its_package(self):
        run("npm", "install", "--offline", "--no-audit", "--prefix", self.folder, *RUNTIME.glob("js/*.tgz"))
        for name in ("hashes.mjs", "binding.mjs"):
            shutil.copy(HERE / name, self.folder)
        self.compare("node", "hashes.mjs")
        run("node", "binding.mjs", cwd=self.folder)
        self.assertLess((RUNTIME / "js/graze.mjs").stat().st_size, 1_000_000)
        self.assertLess((ROOT / "build/wasm/graze.wasm").stat().st_size, 1_000_000)

    def test_csharp_from_its_file(self):
        shutil.copy(RUNTIME / "lib/libgraze.so", self.folder)
        for name in ("Hashes", "Binding"):
            run("mcs", f"-out:{self.folder / name}.exe", HERE / f"{name}.cs", RUNTIME / "csharp/Graze.cs")
        self.compare("mono", "Hashes.exe")
        run("mono", "Binding.exe", cwd=self.folder)

    def test_c_by_find_package(self):
        self.build_with_cmake(f"-DCMAKE_PREFIX_PATH={RUNTIME}")
        self.compare("./hashes")
        self.assertRegex(run("./still", RUNTIME / "examples/c/pattern.json", cwd=self.folder), r"^\d+ hits")
        needed = run("objdump", "-p", RUNTIME / "lib/libgraze.so")
        self.assertNotRegex(needed, r"NEEDED +(?! |libc\.|libm\.|ld-)")

    def test_c_by_fetch_content_with_no_vector_code(self):
        self.build_with_cmake(f"-DGRAZE_CHECKOUT={ROOT}", "-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON")
        self.compare("./hashes")


if __name__ == "__main__":
    unittest.main(defaultTest="SameHashes")

"""Runs clang-tidy, with the compiler's warnings as errors, on the C++ of a configured build: tidy.py BUILD [WORD…]

Reading the headers is most of the work, so the files of a batch are read as one. They are joined rather than included,
since several checks look only at the main file. With words, only the batches with such a path are read.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = f"clang-tidy-{os.environ.get('GRAZE_CLANG', 22)}"


@dataclass
class Batch:
    sources: list[Path]
    flags: list[str]
    joined: Path


def batches_in(build: Path) -> list[Batch]:
    batches: list[Batch] = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = [file]
        if "Unity" in file.parts:
            sources = [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]
        words = shlex.split(entry["command"])
        if sources := [source for source in sources if source.is_relative_to(ROOT) and build not in source.parents]:
            batches.append(Batch(sources, words[1:words.index("-o")], build / "tidy" / f"{len(batches)}.cpp"))
    return batches


def join(batch: Batch) -> list[str]:
    """Returns where each line of the joined file came from."""
    lines, origins = [], []
    included: set[str] = set()
    for source in batch.sources:
        own = source.read_text().splitlines()
        lines += ["" if line in included else line for line in own]
        origins += [f"{source}:{number}" for number in range(1, len(own) + 1)]
        unconditional = takewhile(lambda line: not line.startswith("#if"), own)
        included.update(line for line in unconditional if line.startswith("#include"))
    batch.joined.parent.mkdir(exist_ok=True)
    batch.joined.write_text("\n".join(lines) + "\n")
    return origins


def is_clean(batch: Batch) -> bool:
    origins = join(batch)
    file = batch.joined if len(batch.sources) > 1 else batch.sources[0]
    # libstdc++ 12 calls a deprecated function of its own there.
    sorts = re.search("stable_sort|stable_partition|sortBy", batch.joined.read_text())
    lenient = ["-Wno-deprecated-declarations"] if sorts else []
    done = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", file, "--",
                           *batch.flags, *lenient], capture_output=True, text=True)
    if done.returncode != 0:
        report = done.stdout or done.stderr
        print(re.sub(rf"{re.escape(str(batch.joined))}:(\d+)", lambda at: origins[int(at[1]) - 1], report), flush=True)
    return done.returncode == 0


def main() -> None:
    words = sys.argv[2:] or [""]
    batches = [batch for batch in batches_in(Path(sys.argv[1]).resolve())
               if any(word in str(source) for source in batch.sources for word in words)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, sorted(batches, key=lambda batch: -len(batch.sources))))
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()

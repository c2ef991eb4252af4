"""Runs the benchmarks in two folders by turns, and prints the ratio of each time: against.py EARLIER NOW [NAME…]"""
import re
import subprocess
import sys

ROUNDS = 3
UNITS = {"ns": 1e-6, "µs": 1e-3, "ms": 1, "s": 1e3}


def times_of(folder, names):
    """Milliseconds by table, row and column."""
    found = {}
    programs = (f"{folder}/bench-engine", f"{folder}/bench-window")
    output = "".join(subprocess.check_output([program, *names], text=True) for program in programs)
    for table in output.split("## ")[1:]:
        head, _, *rows = [line.strip("| ").split(" | ") for line in table.splitlines() if line.startswith("|")]
        for number, row in enumerate(rows):
            for column, cell in zip(head, row):
                if time := re.fullmatch(r"([\d.]+) (ns|µs|ms|s)", cell):
                    found[table.splitlines()[0], number, row[0], column] = float(time[1]) * UNITS[time[2]]
    return found


def least(runs, key):
    return min(time for run in runs for other, time in run.items() if other[:2] + other[3:] == key[:2] + key[3:])


rounds = [[times_of(folder, sys.argv[3:]) for folder in sys.argv[1:3]] for _ in range(ROUNDS)]
print(f"| Table | Row | Column | Earlier | Now | Ratio, of the best of {ROUNDS} |\n|---|---|---|---|---|---|")
for key in rounds[0][0]:
    earlier, now = (least(runs, key) for runs in zip(*rounds))
    print(f"| {key[0]} | {key[2]} | {key[3]} | {earlier:.4g} ms | {now:.4g} ms | {now / earlier:.2f} |")

"""The runtime beside what its hosts would use instead: 10,000 bullets, hits on a ship, and reading all positions."""
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
RUNTIME = HERE.parents[2] / "build/runtime"
RAIN = HERE / "rain.json"
sys.path.insert(0, str(RUNTIME / "python"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import graze  # noqa: E402
import pygame  # noqa: E402


class Bullet:
    def __init__(self):
        self.rect = pygame.Rect(0, 0, 8, 8)
        self.launch()

    def launch(self):
        self.x, self.y = random.uniform(0, 1920), 0.0
        self.vx, self.vy = pygame.Vector2(0, random.uniform(2, 6)).rotate(random.uniform(-10, 10))

    def update(self):
        self.x += self.vx
        self.y += self.vy
        self.rect.center = (self.x, self.y)


def timed(work, steps):
    start = time.perf_counter()
    for _ in range(steps):
        work()
    return (time.perf_counter() - start) * 1000 / steps


def python_turns():
    bullets = [Bullet() for _ in range(10_000)]
    ship, screen = pygame.Rect(956, 896, 8, 8), pygame.Rect(0, 0, 1920, 1080)
    field = graze.Field(RAIN.read_bytes(), timeline=True)

    def by_objects():
        for bullet in bullets:
            bullet.update()
            if bullet.rect.colliderect(ship) or not screen.colliderect(bullet.rect):
                bullet.launch()
        return [bullet.rect.center for bullet in bullets]

    def by_graze(*arrays):
        field.step(player=(960, 900))
        return field.bodies(*arrays)

    def as_floats():
        bodies = by_graze("x", "y")
        return list(zip(bodies.x, bodies.y))

    timed(by_objects, 600)
    timed(by_graze, 600)
    return [[timed(by_objects, 20), timed(lambda: by_graze("x", "y"), 300), timed(by_graze, 300), timed(as_floats, 60)]
            for _ in range(15)]


def webassembly_turns(profile):
    program = RUNTIME.parent / "bench-native"
    subprocess.run(["cc", "-O2", HERE / "native.c", f"-I{RUNTIME}/include", RUNTIME / "lib/libgraze.so",
                    f"-Wl,-rpath,{RUNTIME}/lib", "-o", program], check=True)
    hosts = [subprocess.Popen([*command, profile], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
             for command in (["node", HERE / "wasm.mjs"], [program])]
    turns = [[host.stdin.write("\n") and float(host.stdout.readline()) for host in hosts] for _ in range(13)]
    for host in hosts:
        host.communicate()
    return turns[2:]


def print_row(first, second, turns, column, goal):
    one, other = median(turn[0] for turn in turns), median(turn[column] for turn in turns)
    print(f"| {first} | {one:.3f} ms | {second} | {other:.3f} ms | {one / other:.1f}× | {goal} |", flush=True)


print("\n## In other people's games\n\n| This | A step | Beside this | A step | Ratio | Goal |")
print("|---|---|---|---|---|---|")
turns = python_turns()
print_row("Python objects with `pygame.Rect`", "Graze, positions as arrays", turns, 1, "≥ 50×")
print_row("The same", "Graze, the seven usual arrays", turns, 2, "")
print_row("The same", "Graze, positions as a list of tuples", turns, 3, "")
print_row("Phaser's arcade bodies", "Graze, in the same page",
          json.loads(subprocess.check_output(["node", HERE / "phaser.mjs", RAIN])), 1, "≥ 5×")
print_row("WebAssembly in Node", "Native, one core", webassembly_turns(RAIN), 1, "≤ 4×")
turning = RUNTIME.parent / "bench-turning.json"
turning.write_text(RAIN.read_text().replace('"drop": {', '"drop": {"actions": [{"turn": 30, "over": 9}], '))
print_row("The same, all turning", "Native, one core", webassembly_turns(turning), 1, "≤ 4×")
print(f"\n`graze.mjs` is {(RUNTIME / 'js/graze.mjs').stat().st_size // 1000} KB, and the module in it unpacks to "
      f"{(RUNTIME.parent / 'wasm/graze.wasm').stat().st_size // 1000} KB. Goal: under 1,000.")

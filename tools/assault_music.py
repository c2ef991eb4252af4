#!/usr/bin/env python3
"""Synthesises Assault's music from the score below, and puts it into the game's profile. Needs oggenc."""
import array
import base64
import math
import random
import re
import subprocess
from pathlib import Path
from typing import Callable, Iterator

PROFILE = Path(__file__).resolve().parent.parent / "resources/profiles/assault.json"
RATE = 44100
SIXTEENTH = 0.1  # In seconds: 150 beats a minute.
PEAK = 0.7

# A bar a line: its chord from the root up, and its tune in eighths. A dash holds a note, and a dot is a rest.
SCORE = """
D3 F3 A3    | D5 -  -  A4 D5 E5 F5 -
D3 F3 A3    | E5 -  D5 -  A4 -  -  .
A#2 D3 F3   | D5 -  -  A#4 D5 F5 A5 -
C3 E3 G3    | G5 -  F5 -  E5 -  C5 -
D3 F3 A3    | D5 -  -  A4 D5 E5 F5 -
F3 A3 C4    | A5 -  G5 F5 C6 -  A5 -
G2 A#2 D3   | A#5 - A5 -  G5 -  D5 -
A2 C#3 E3   | E5 -  -  -  C#5 - A4 .
A#2 D3 F3   | F5 -  -  -  -  -  D5 F5
C3 E3 G3    | G5 -  -  -  -  -  E5 G5
D3 F3 A3    | A5 -  -  D6 -  -  C6 -
F3 A3 C4    | A5 -  -  -  F5 G5 A5 .
G2 A#2 D3   | A#5 - -  A5 -  -  G5 -
A#2 D3 F3   | F5 -  -  G5 -  -  A#5 -
A2 D3 E3    | A5 -  -  -  -  -  -  .
A2 C#3 E3   | .  .  E5 F5 E5 C#5 A4 C#5
"""
BARS = [(chord.split(), tune.split()) for chord, tune in (line.split("|") for line in SCORE.strip().splitlines())]
LENGTH = round(len(BARS) * 16 * SIXTEENTH * RATE)

Voice = Callable[[float], float]  # From the seconds since its start.


def hertz(note: str) -> float:
    semitones = "C C# D D# E F F# G G# A A# B".split().index(note[:-1]) + 12 * int(note[-1])
    return 440 * math.pow(2, (semitones - 57) / 12)


def tone(frequency: float, harmonics: list[float], fade: float, vibrato: float = 0) -> Voice:
    def at(t: float) -> float:
        angle = math.tau * frequency * t + vibrato * min(1, 2 * t) * frequency / 6 * math.sin(math.tau * 6 * t)
        return math.exp(-fade * t) * sum(level * math.sin(k * angle) for k, level in enumerate(harmonics, 1))
    return at


def kick(t: float) -> float:
    return math.exp(-16 * t) * math.sin(math.tau * (48 * t + 3.2 * (1 - math.exp(-38 * t))))


def snare(t: float) -> float:
    return math.exp(-24 * t) * random.uniform(-0.7, 0.7) + math.exp(-30 * t) * 0.5 * math.sin(math.tau * 190 * t)


def hat(t: float) -> float:
    return math.exp(-90 * t) * random.uniform(-1, 1) * math.sin(math.tau * 8000 * t)


def notes_of(tune: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each with its start and its length, in sixteenths."""
    for start, note in enumerate(tune):
        if note not in "-.":
            held = next(k for k, later in enumerate([*tune[start + 1:], "."]) if later != "-")
            yield 2 * start, 2 * (held + 1), note


class Loop:
    """What rings past its end sounds at its start, so that it has no seam."""

    def __init__(self) -> None:
        self.samples = [0.0] * (2 * LENGTH)

    def add(self, voice: Voice, start: float, length: float, level: float, pan: float = 0) -> None:
        first, count = round(start * SIXTEENTH * RATE), round(length * SIXTEENTH * RATE)
        for i in range(count):
            sample = level * voice(i / RATE) * min(1, i / 90, (count - i) / 900)
            at = 2 * ((first + i) % LENGTH)
            self.samples[at] += sample * (1 - pan)
            self.samples[at + 1] += sample * (1 + pan)


def perform() -> Loop:
    loop = Loop()
    for number, (names, tune) in enumerate(BARS):
        bar, chord = 16 * number, [hertz(name) for name in names]
        for start, length, note in notes_of(tune):
            lead = tone(hertz(note), [1, 0.35, 0.4, 0.12, 0.16], 1.4, 0.007)
            for delay, level, pan in ((0, 0.2, 0), (3, 0.06, -0.7), (6, 0.03, 0.7)):
                loop.add(lead, bar + start + delay, length, level, pan)
        for step in range(0, 16, 2):
            octave = 1 if step in (6, 14) else 0.5
            loop.add(tone(chord[0] * octave, [1, 0.6, 0.4, 0.25, 0.15, 0.1], 5), bar + step, 1.8, 0.24)
        for step in range(16):
            rung = (0, 1, 2, 3, 4, 3, 2, 1)[step % 8]
            pluck = tone(chord[rung % 3] * (2 if rung < 3 else 4), [1, 0, 0.3, 0, 0.12], 14)
            loop.add(pluck, bar + step, 1.5, 0.08, 0.4 if step % 2 else -0.4)
        for step in (0, 4, 8, 12) if number >= 8 else (0, 6, 8):
            loop.add(kick, bar + step, 2.5, 0.42)
        for step in (4, 12, 13, 14, 15) if number % 8 == 7 else (4, 12):
            loop.add(snare, bar + step, 2, 0.2)
        for step in range(2, 16, 4):
            loop.add(hat, bar + step, 0.6, 0.09, 0.2)
    return loop


def main() -> None:
    random.seed(1)
    samples = perform().samples
    scale = 32767 * PEAK / max(abs(sample) for sample in samples)
    raw = array.array("h", (round(sample * scale) for sample in samples)).tobytes()
    encoder = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=-0.4", "--serial=1", "-"]
    ogg = subprocess.run(encoder, input=raw, stdout=subprocess.PIPE, check=True).stdout
    text, found = re.subn(r'(?<="data:audio/ogg;base64,)[^"]*', base64.b64encode(ogg).decode(),
                          PROFILE.read_text(encoding="utf-8"))
    if found != 1:
        raise SystemExit(f"{PROFILE} must hold just one Ogg recording")
    PROFILE.write_text(text, encoding="utf-8")
    print(f"{LENGTH / RATE} s in {len(ogg):,} bytes")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Synthesises the music of Assault: Daybreak from the scores below, or only the tunes that are named."""
import sys
from dataclasses import dataclass
from pathlib import Path

from synth import Loop, drum, note, write_opus

MUSIC = Path(__file__).resolve().parents[2] / "resources/daybreak/music"
NAMES = "C C# D Eb E F F# G Ab A Bb B".split()
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7)}


@dataclass
class Section:
    """`bars` has a chord and then the tune in eighths for each bar. There, a dash holds a note and a dot is a rest.

    The other parts have a character for each sixteenth of a bar. A digit is a note of the chord, counted upward from
    its root, and the drums are those of `synth.drum`.
    """
    lead: str
    bass: str
    arpeggio: str
    drums: tuple[str, ...]
    bars: str


DRIVE = ("k...s..kk...s...", "h.h.h.h.h.h.h.o.")
FOUR = ("k...k...k...k...", "....s.......s...", "h.oh..oh..oh..oh")
HALF = ("k.......s.....k.", "h...h...h...h.h.")
STOMP = ("k..k..k.s..k..t.", "h.hhh.hhh.hhh.hh")
TOMS = ("k..t..t.k..t.tt.", "..h...h...h...h.")
RUSH = ("k.k.s.k..kk.s.ks", "h.h.h.h.h.h.h.h.")
FILL = "........s.ssttss"

# The title states the theme in the minor. The last fight brings it back, and the ending turns it to the major.
TUNES = {
    "forty-nights": (88, [Section("bell", "0---------0-----", "0.2.3.4.5.4.3.2.", (), """
        A:m A4 - E5 - - - D5 E5 | F C5 - - - A4 - - - | C G4 - C5 - E5 - G5 - | G D5 - - - - - . . |
        A:m A4 - E5 - - - D5 E5 | F A5 - - - G5 - F5 - | D:m E5 - D5 - F5 - A4 - | E B4 - - - Ab4 - - -""")]),
    "midnight-sea": (152, [
        Section("square", "0-.00-3.0-.00-3.", "0234023402340234", DRIVE, """
        E:m E5 - - B4 E5 F#5 G5 - | C G5 - E5 - C5 - E5 G5 | D F#5 - - D5 A4 - D5 F#5 | B:m F#5 - - - B4 - - . |
        E:m E5 - - B4 E5 F#5 G5 - | C G5 - A5 B5 C6 - B5 G5 | A:m A5 - - E5 C5 - E5 A5 | B F#5 - - - Eb5 - B4 ."""),
        Section("saw", "0.3.0.3.0.3.0.32", "3454345434543452", FOUR, """
        C G5 - - - - - E5 G5 | D A5 - - - - - F#5 A5 | G B5 - - D6 - - B5 - | E:m G5 - - - E5 F#5 G5 - |
        A:m C6 - - B5 - - A5 - | D F#5 - - G5 - - A5 - | B:sus B5 - - - - - - - | B . . B5 A5 G5 F#5 Eb5 F#5"""),
        Section("bell", "0-----0-2-----0-", "0.2.3.2.4.3.2.3.", HALF, """
        A:m E5 - - - C5 - A4 - | E:m B4 - - - G5 - - - | C E5 - - - G5 - C6 - | G B5 - - - D5 - - - |
        A:m C5 - E5 - A5 - - - | E:m G5 - F#5 - E5 - B4 - | C C5 - E5 - G5 - E5 - | D F#5 - - - A5 - F#5 -""")]),
    "ember-canyon": (138, [
        Section("brass", "0-.0-.0-0-.0-.2-", "0..2..3.0..2..3.", STOMP, """
        D:m D4 - - A4 - - G4 A4 | Eb Bb4 - - G4 - - Eb4 - | D:m D4 - F4 A4 D5 - C5 - | D:m A4 - - - - - . . |
        G:m G4 - - D5 - - C5 D5 | Eb Eb5 - - D5 - - Bb4 - | C:m C5 - Bb4 G4 Eb4 - G4 - | D F#4 - - - D4 - - ."""),
        Section("saw", "0.00.03.0.00.032", "3232432332324345", DRIVE, """
        G:m D5 - G5 - - A5 Bb5 - | F A5 - - F5 - - C5 - | Eb Eb5 - G5 - Bb5 - A5 G5 | D A5 - - - F#5 - D5 - |
        G:m D5 - G5 - - A5 Bb5 - | Bb D6 - - C6 - - Bb5 - | Eb G5 - Bb5 - G5 - Eb5 - | A E5 - - - C#5 - A4 ."""),
        Section("flute", "0-----0-----0-2-", "0.3.2.3.0.3.2.4.", TOMS, """
        D:m A5 - - - - - F5 G5 | Eb G5 - - - Eb5 - - - | D:m F5 - - - D5 - A4 - | C E5 - - - G5 - - - |
        Bb F5 - - - D5 - F5 Bb5 | G:m Bb5 - - - G5 - D5 - | A:sus E5 - - - D5 - E5 - | A C#5 - - - - - . .""")]),
    "the-eclipse": (164, [
        Section("bell", "..0-..0-..0-..03", "0353035303530454", FOUR, """
        F:m C6 - - Ab5 - - F5 - | C# Ab5 - - F5 - - C#5 - | Ab Eb5 - Ab5 - C6 - Eb6 - | Eb Bb5 - - - G5 - - - |
        F:m C6 - - Ab5 - - F5 - | C# C#6 - - C6 - - Ab5 - | Bb:m Bb5 - F5 - C#5 - F5 - | C G5 - - - E5 - - -"""),
        Section("saw", "0.000.000.000.32", "5432543254325434", FOUR, """
        C# F5 - - - Ab5 - C#6 - | Eb Bb5 - - - G5 - Eb5 G5 | C:m G5 - - Bb5 - - C6 - | F:m Ab5 - G5 - F5 - C5 - |
        Bb:m C#5 - F5 - Bb5 - C6 C#6 | Eb Eb6 - - C#6 - - Bb5 - | C:sus C6 - - - - - G5 - | C E5 - G5 - C6 - - ."""),
        Section("square", "0-.0-.0-0-.0-.3-", "0.23.23.0.23.24.", DRIVE, """
        F:m F5 . F5 G5 Ab5 - F5 - | Eb G5 . G5 Ab5 Bb5 - G5 - | C# Ab5 . Ab5 Bb5 C6 - Ab5 F5 | C G5 - - - C5 - - . |
        F:m F5 . F5 G5 Ab5 - C6 - | Ab Eb6 - - C6 - - Ab5 - | C# F5 - Ab5 - C#6 - Ab5 - | C C6 - Bb5 - G5 - E5 -""")]),
    "iron-wings": (172, [
        Section("saw", "0.00.0030.00.032", "3.23.23.3.23.245", RUSH, """
        C:m C5 . C5 Eb5 . C5 G5 F#5 | C:m G5 - Eb5 C5 D5 - G4 . | Ab C5 . C5 Eb5 . C5 Ab5 G5 | G G5 - F5 Eb5 D5 - B4 . |
        C:m C5 . C5 Eb5 . C5 G5 F#5 | C:m G5 - Bb5 G5 C6 - G5 . | C# Ab5 - F5 C#5 Ab5 - F5 C#5 |
        G D5 - G5 - B5 - - ."""),
        Section("brass", "0.3.0.3.0.3.0.3.", "0234543202345432", FOUR, """
        F:m Ab5 - - G5 - - F5 - | C:m G5 - - Eb5 - - C5 - | Ab Eb5 - Ab5 - C6 - Bb5 Ab5 | Eb Bb5 - - - G5 - - - |
        F:m Ab5 - - Bb5 - - C6 - | C:m Eb6 - - D6 - - C6 - | D A5 - F#5 - D5 - F#5 A5 | G B5 - G5 F5 Eb5 D5 B4 G4""")]),
    "totality": (178, [
        Section("square", "0.00.00.0.00.032", "0345034503450543", RUSH, """
        A:m A5 E5 C5 E5 A5 - B5 C6 | E B5 - Ab5 - E5 - B4 - | F A5 F5 C5 F5 A5 - C6 D6 | C E6 - C6 - G5 - E5 - |
        D:m F5 A5 D6 - C6 - A5 F5 | A:m E5 A5 C6 - B5 - A5 E5 | Bb F5 - Bb5 - D6 - Bb5 F5 | E E5 - Ab5 - B5 - - ."""),
        Section("brass", "0.3.0.3.0.3.0.32", "3454345434543454", FOUR, """
        A:m A4 - E5 - - - D5 E5 | F C5 - - - A4 - C5 F5 | C G4 - C5 - E5 - G5 - | G D5 - - - - - B4 G4 |
        A:m A4 - E5 - - - D5 E5 | F A5 - - - G5 - F5 - | D:m E5 - D5 - F5 - A5 - | E B5 - - - Ab5 - - -"""),
        Section("saw", "0.000.000.000.32", "5432543254325432", DRIVE, """
        F A5 - - - C6 - - - | G B5 - - - D6 - - - | E:m E6 - - D6 - - B5 - | A:m C6 - B5 - A5 - E5 - |
        D:m F5 - - A5 - - D6 - | G D6 - - B5 - - G5 - | F A5 - C6 - F6 - E6 D6 | E E6 - - - B5 - Ab5 -""")]),
    "daybreak": (104, [
        Section("flute", "0---------2-----", "0.2.3.4.5.4.3.2.", (), """
        A A4 - E5 - - - D5 E5 | F#:m C#5 - - - A4 - - - | D A4 - D5 - F#5 - A5 - | E E5 - - - - - . . |
        A A4 - E5 - - - D5 E5 | D A5 - - - Ab5 - F#5 - | B:m F#5 - D5 - B4 - D5 - | E E5 - - - Ab5 - - -"""),
        Section("brass", "0-----0-0-----2-", "0234543202345432", HALF, """
        D A5 - - - F#5 - A5 - | E B5 - - - Ab5 - E5 - | C#:m Ab5 - - E5 - - C#5 - | F#:m F#5 - Ab5 - A5 - - - |
        B:m B5 - - A5 - - F#5 - | E E5 - - F#5 - - Ab5 - | A:sus A5 - - - - - - - | A A5 - - - - - . .""")]),
}


def notes_of(part: list[str]) -> list[tuple[int, int, str]]:
    """Each with its start and its length."""
    return [(start, next(k for k, later in enumerate([*part[start + 1:], "."], 1) if later != "-"), name)
            for start, name in enumerate(part) if name not in "-."]


def play_bar(loop: Loop, section: Section, bar: str, begin: float, sixteenth: float) -> None:
    chord, *tune = bar.split()
    name, _, kind = chord.partition(":")
    root = 33 + (NAMES.index(name) - 9) % 12
    keys = [root + 12 * octave + interval for octave in (0, 1) for interval in CHORDS[kind]]
    for start, length, name in notes_of(tune):
        rings = 1.2 if section.lead == "bell" else 0
        sound = note(section.lead, NAMES.index(name[:-1]) + 12 * int(name[-1]) + 12, 2 * length * sixteenth + rings)
        for delay, level, pan in ((0, 0.22, 0), (3, 0.055, -0.7), (6, 0.025, 0.7)):
            loop.add(sound, begin + (2 * start + delay) * sixteenth, level, pan, 0.35)
    for start, length, digit in notes_of(list(section.bass)):
        loop.add(note("bass", keys[int(digit)], (length + 0.3) * sixteenth), begin + start * sixteenth, 0.24)
    for start, _, digit in notes_of(list(section.arpeggio)):
        loop.add(note("pluck", keys[int(digit)] + 24, 0.35), begin + start * sixteenth, 0.075,
                 0.45 if start % 4 < 2 else -0.45, 0.4)
    for key, pan in zip(keys[1:4], (-0.6, 0.6, 0)):
        loop.add(note("pad", key + 12, 16 * sixteenth + 0.2), begin, 0.045, pan, 0.6)


def perform(tempo: int, sections: list[Section]) -> Loop:
    sixteenth = 15 / tempo
    bars = [(section, bar) for section in sections for bar in section.bars.split("|")]
    loop = Loop(len(bars) * 16 * sixteenth)
    for number, (section, bar) in enumerate(bars):
        begin = number * 16 * sixteenth
        play_bar(loop, section, bar, begin, sixteenth)
        extra = {0: "c", 7: FILL}.get(number % 8, "") if section.drums else ""
        for part in (*section.drums, extra):
            for start, _, letter in notes_of(list(part)):
                loop.add(drum(letter), begin + start * sixteenth, 0.85, 0.25 * (letter in "ho"), 0.25 * (letter != "k"))
    return loop


def main() -> None:
    for name in sys.argv[1:] or TUNES:
        tempo, sections = TUNES[name]
        loudness = 0.17 if sections[0].drums else 0.13
        write_opus(MUSIC / f"{name}.ogg", perform(tempo, sections).mixed(loudness), 40)


if __name__ == "__main__":
    main()

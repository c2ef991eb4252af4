"""A small synthesiser: instruments, a loop to play them into, and a way to write Ogg Opus. Needs libsndfile."""
import ctypes
import math
from ctypes.util import find_library
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 48000
Samples = NDArray[np.float64]


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gated(samples: Samples, attack: float = 0.003, release: float = 0.03) -> Samples:
    t = np.arange(len(samples)) / RATE
    result: Samples = samples * np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    return result


def hiss(seconds: float, low: float, high: float, seed: int = 1) -> Samples:
    """Noise between two frequencies."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=2 * round(seconds * RATE / 2)))
    hertz = np.linspace(1, RATE / 2, len(spectrum))
    samples: Samples = np.fft.irfft(spectrum / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 4))
    return samples / float(samples.std())


def fading(samples: Samples, rate: float) -> Samples:
    result: Samples = samples * np.exp(-rate * np.arange(len(samples)) / RATE)
    return result


# For each: the levels of the harmonics, how fast it fades, how much faster each harmonic does, the vibrato, by how
# much a second voice is out of tune, and the attack.
TIMBRES = {
    "saw": ([1 / k for k in range(1, 11)], 0.7, 0.2, 0.007, 0.003, 0.006),
    "square": ([k % 2 / k for k in range(1, 10)], 0.8, 0.15, 0.008, 0.0012, 0.004),
    "brass": ([1, 0.8, 0.65, 0.45, 0.3, 0.2, 0.12, 0.07], 0.5, 0.2, 0.007, 0.002, 0.025),
    "flute": ([1, 0.25, 0.12, 0.04], 0.4, 0.1, 0.008, 0.001, 0.04),
    "bell": ([1, 0.1, 0, 0.35, 0, 0, 0.1], 2.2, 1.5, 0, 0.001, 0.002),
    "pluck": ([1, 0.5, 0.4, 0.2, 0.15, 0.08], 7, 5, 0, 0.002, 0.002),
    "bass": ([1, 0.7, 0.5, 0.35, 0.25, 0.2, 0.14, 0.1], 2, 2.5, 0, 0, 0.003),
    "pad": ([1, 0.5, 0.3, 0.16, 0.1], 0.1, 0, 0, 0.004, 0.25),
}


@cache
def note(timbre: str, key: int, seconds: float) -> Samples:
    """The key is numbered as in MIDI."""
    harmonics, fade, dulling, vibrato, detune, attack = TIMBRES[timbre]
    t, hertz = clock(seconds), 440 * 2 ** ((key - 69) / 12)
    angle = math.tau * hertz * t + vibrato * np.minimum(1, 2 * t) * hertz / 5.5 * np.sin(math.tau * 5.5 * t)
    samples = np.zeros(len(t))
    for k, level in enumerate(harmonics, 1):
        if level and k * hertz < 11000:
            voices = np.sin(k * angle * (1 - detune)) + 0.6 * np.sin(k * angle * (1 + detune))
            samples += fading(level * voices, fade + dulling * (k - 1))
    return gated(samples / 1.6, attack, max(0.03, attack))


@cache
def drum(letter: str) -> Samples:
    """Kick, snare, tom, hat, open hat or crash."""
    t = clock(0.25)

    def thump(low: float, sweep: float, fade: float) -> Samples:
        return fading(np.sin(math.tau * (low * t + sweep * (1 - np.exp(-36 * t)))), fade)
    return gated({"k": 0.5 * thump(50, 3.4, 15),
                  "s": 0.11 * fading(hiss(0.25, 900, 7000), 20) + 0.2 * thump(180, 1, 28),
                  "t": 0.32 * thump(105, 2.5, 14), "h": 0.035 * fading(hiss(0.08, 6500, 12000), 70),
                  "o": 0.035 * fading(hiss(0.25, 6000, 12000), 16),
                  "c": 0.06 * fading(hiss(1.6, 3500, 11000), 2.8)}[letter], 0.001)


class Loop:
    """What rings past its end sounds at its start, so that it has no seam."""

    def __init__(self, seconds: float) -> None:
        self.dry = np.zeros((2, 2 * round(seconds * RATE / 2)))
        self.wet = np.zeros(self.dry.shape[1])

    def add(self, samples: Samples, start: float, level: float = 1, pan: float = 0, reverb: float = 0) -> None:
        places = (round(start * RATE) + np.arange(len(samples))) % len(self.wet)
        self.dry[0, places] += level * (1 - pan) * samples
        self.dry[1, places] += level * (1 + pan) * samples
        self.wet[places] += level * reverb * samples

    def mixed(self, loudness: float) -> Samples:
        """With that root mean square before its peaks are rounded off."""
        mix = self.dry.copy()
        for side in (0, 1):
            room = fading(hiss(2, 250, 4500, side + 2), 3.2)
            response = np.fft.rfft(room / np.linalg.norm(room), len(self.wet))
            mix[side] += np.fft.irfft(np.fft.rfft(self.wet) * response)
        result: Samples = 0.85 * np.tanh(mix * loudness / mix.std() / 0.85)
        return result


def write_opus(path: Path, stereo: Samples, kilobits: float) -> None:
    write_mode, ogg_opus, set_compression = 0x20, 0x200064, 0x1301
    sndfile = ctypes.CDLL(find_library("sndfile") or "sndfile")
    sndfile.sf_open.restype = ctypes.c_void_p
    info = (ctypes.c_int * 8)(0, 0, RATE, 2, ogg_opus)  # An SF_INFO, whose first field takes two of these.
    file = ctypes.c_void_p(sndfile.sf_open(bytes(path), write_mode, info))
    if not file:
        raise SystemExit(f"libsndfile could not write {path}")
    compression = ctypes.c_double(1 - (kilobits / 2 - 6) / 250)  # From 256 down to 6 kbit/s for each channel.
    sndfile.sf_command(file, set_compression, ctypes.byref(compression), ctypes.sizeof(compression))
    sndfile.sf_writef_float(file, stereo.T.astype(np.float32).tobytes(), ctypes.c_int64(stereo.shape[1]))
    sndfile.sf_close(file)

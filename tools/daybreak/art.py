#!/usr/bin/env python3
"""Draws the pictures of Assault: Daybreak, or only those that are named."""
import sys
from pathlib import Path

import machines
import portraits
import scenery
from svg import webp_of

ART = Path(__file__).resolve().parents[2] / "resources/daybreak/art"


def main() -> None:
    pictures = machines.pictures() | scenery.pictures() | portraits.pictures()
    for name in sys.argv[1:] or pictures:
        (ART / f"{name}.webp").write_bytes(webp_of(pictures[name]))


if __name__ == "__main__":
    main()

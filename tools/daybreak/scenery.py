"""The ground of each stage, and the pictures of the title and the ending. The ground is dark, so that bullets show."""
import math
import random

from svg import (DARK, INK, Picture, around, at, blurred, both, box, disc, fill, gradient, group, line, outline, plate,
                 polygon, roughened, shadowed, symmetric, tag)

WIDTH, HEIGHT = 480, 960  # Of a tile of ground.


def tile(drawing: str, quality: float = 62) -> Picture:
    return Picture(WIDTH, HEIGHT, drawing, 1.5, quality)


def noise(frequency: str, color: str, alpha: tuple[float, float], seed: int = 1, kind: str = "fractalNoise",
          octaves: int = 4) -> str:
    """Clouds of one colour. Their opacity is `alpha[0]` times the noise, plus `alpha[1]`."""
    steps = (tag("feTurbulence", type=kind, baseFrequency=frequency, numOctaves=octaves, seed=seed)
             + tag("feColorMatrix", values=f"{'0 ' * 15}{alpha[0]} 0 0 0 {alpha[1]}", result="mask")
             + tag("feFlood", flood_color=color) + tag("feComposite", in2="mask", operator="in"))
    return (tag("filter", steps, id=f"noise{seed}", color_interpolation_filters="sRGB")
            + tag("path", d=box(0, 0, WIDTH, 2 * HEIGHT), filter=f"url(#noise{seed})"))


def seamless(color: str, *clouds: str) -> str:
    """What would lie below the tile is faded in over its top."""
    ground = fill(box(0, 0, WIDTH, 2 * HEIGHT), color) + "".join(clouds)
    fade = tag("mask", fill(box(0, 60 - HEIGHT / 2, WIDTH, 120), "url(#fade)"), id="top")
    return (gradient("fade", (0, "#fff", 1), (1, "#fff", 0)) + fade + ground
            + group(at(0, -HEIGHT, ground), mask="url(#top)"))


def repeated(*parts: str) -> str:
    """What crosses the top or the bottom of a tile goes on at the other end."""
    return "".join(at(0, y, *parts) for y in (-HEIGHT, 0, HEIGHT))


def sea() -> Picture:
    dice = random.Random(1)
    crests = (at(dice.uniform(-240, 240), dice.uniform(-480, 480),
                 line("M-12,0q6,2 12,-2q6,4 12,2", "#5fb3c9", 0.9, dice.uniform(0.08, 0.26)),
                 scale=dice.uniform(0.6, 1.5)) for _ in range(150))
    water = seamless("#07283a", noise("0.005", "#03131f", (2.4, -0.85)),
                     noise("0.012 0.04", "#1f7490", (-2.6, 0.42), 2, "turbulence", 2),
                     noise("0.03 0.12", "#124a63", (1.6, -0.65), 3))
    return tile(water + repeated(*crests))


def land(size: float, seed: int, trees: int) -> str:
    dice = random.Random(seed)
    shore = outline([size * dice.uniform(0.78, 1) for _ in range(13)])
    terraces = [at(0, 0, fill(shore, color, opacity), scale=scale) for scale, color, opacity in (
        (1.16, "#17708a", 0.3), (1.04, "#8fd0dc", 0.35), (1, "#5a5f55", 1), (0.88, "#1d3b33", 1), (0.6, "#27493a", 1))]
    wood = (at(0, 0, at(size * dice.uniform(0.45, 0.72), 0, fill(disc(0, 0, 7), "#0f261f"),
                        fill(disc(0, 0, dice.uniform(3.5, 5.5)), "#2f5c44")), turn=dice.uniform(0, 360))
            for _ in range(trees))
    return roughened(size / 5, 0.04, *terraces, seed=seed) + roughened(5, 0.3, *wood, seed=seed + 50)


def cliff(dice: random.Random, inner: float, color: str) -> str:
    """The right wall, from `inner` outward."""
    waves = [(k, dice.uniform(0, math.tau), 22 / k ** 0.8) for k in (1, 2, 3, 5, 8, 13)]
    places = [inner + sum(a * math.sin(math.tau * k * y / HEIGHT + phase) for k, phase, a in waves) * 0.6
              + dice.uniform(-4, 4) for y in range(0, HEIGHT, 16)]
    edge = " ".join(f"{places[k % len(places)]:.1f},{16 * k - 480}" for k in range(-3, len(places) + 4))
    shape = polygon(f"{edge} 300,540 300,-540")
    return (at(-7, 5, blurred(3, fill(shape, "#0a0403"), opacity=0.7)) + fill(shape, color)
            + line(f"M{edge}", "#9a5636", 1.2, 0.55))


def canyon() -> Picture:
    dice = random.Random(2)
    floor = seamless("#2e1914", noise("0.008", "#160a09", (2.2, -0.8)),
                     noise("0.011", "#7d2a0e", (-12, 0.7), 2, "turbulence", 2))
    road = fill(box(110, 0, 60, HEIGHT), "#33282a", 0.8) + line("M110,-480V480", "#8a7658", 1.5, 0.3, "20 28")
    rail = (fill(box(0, 0, 62, HEIGHT), "#1b1516") + line("M0,-480V480", "#3a2f2c", 52, 1, "6 10")
            + both(line("M19,-490V490", INK, 6), line("M19,-490V490", "#6f6a70", 2.5)))
    rocks = (at(dice.choice((-1, 1)) * dice.choice((44, 60, 165)) + dice.uniform(-9, 9), dice.uniform(-465, 465),
                plate(outline([dice.uniform(2, 7) for _ in range(6)]), "#43271e")) for _ in range(46))
    walls = (group(*(cliff(dice, inner, color) for inner, color in ((182, "#3f2119"), (205, "#4f2a1d"),
                                                                    (228, "#613523"))), transform=f"scale({side} 1)")
             for side in (-1, 1))
    return tile(floor + both(road) + rail + group(*rocks, opacity=0.7) + "".join(walls)
                + noise("0.1", "#0c0504", (1.3, -0.5), 3))


def bridge() -> Picture:
    truss = "M-240,-28" + "l15,-9l15,9" * 16
    return Picture(480, 90, shadowed(plate(box(0, 0, 490, 56), "#34303a"))
                   + line("M-240,0H240", "#8a7658", 1.5, 0.5, "20 20")
                   + "".join(at(0, 0, line(truss + "M-240,-37H240M-240,-28H240", "#70402c", 2.5), turn=turn)
                             for turn in (0, 180)), 1.5)


def deck() -> Picture:
    dice = random.Random(3)

    def panel(x: float, y: float) -> str:
        details = (line("".join(f"M-16,{k}h32" for k in range(-18, 19, 6)), "#0b0a18", 2),
                   line(disc(0, 0, 17), "#0b0a18", 2) + line(disc(0, 0, 11), "#3a3668", 1.5),
                   line("M-20,-24v20l12,12h26", "#3d4c8f", 1.2), line(box(0, 0, 30, 44, 5), "#0b0a18", 1.2), "", "")
        color = dice.choice(("#1b1936", "#1f1d3d", "#18162f", "#232045"))
        return at(x, y, fill(box(0, 0, 62, 78, 4), color), line("M-30,34V-35l3,-3H27", "#4a4680", 1, 0.5),
                  dice.choice(details))
    wing = (fill(box(205, 0, 76, 14), "#15132b") + fill(box(212, 0, 50, 150, 4), "#2b2850")
            + line("M212,-70V70", "#141c4a", 42, 1, "16 2") + line("M212,-70V70", "#2b2850", 2))
    edge = (line("M166,-490V490", "#2e2a56", 12) + line("M166,-480V480", "#a78bfa", 2, 0.55, "10 30")
            + at(0, -240, wing) + at(0, 240, wing))
    trench = (fill(box(0, 0, 56, HEIGHT), "#0c0a1c") + line("M0,-480V480", "#1d1a3a", 50, 1, "4 36")
              + both(line("M12,-490V490", "#282450", 5)) + line("M0,-490V490", "#6d4bd1", 2, 0.55))
    panels = (panel(x, y) for x in (-127, -63, 63, 127) for y in range(-440, 480, 80))
    return tile(fill(box(0, 0, 330, HEIGHT), "#0d0b1e") + "".join(panels) + trench + both(edge), 75)


def girders() -> Picture:
    lattice = "M190,-120V120M226,-120V120M190,-120" + "l36,30l-36,30" * 4
    return Picture(480, 240, both(line(lattice, "#17142e", 4), line("M150,0H250", "#17142e", 9)), 1)


def shade(x: float, y: float, r: float) -> str:
    """The Eclipse as it is seen from below, with the sun's corona around it."""
    dice = random.Random(4)
    rays = (at(0, 0, fill(polygon(f"-7,{-r} 0,{-r * dice.uniform(1.3, 2.3)} 7,{-r}"), "#ffd9a0", 0.4), turn=angle)
            for angle in range(0, 360, 9))
    corona = gradient("corona", (0.25, "#ffb84d", 0.8), (0.5, "#a8489a", 0.28), (1, "#3b1d7a", 0), kind="radial")
    return at(x, y, corona, fill(disc(0, 0, 3.2 * r), "url(#corona)"),
              blurred(3, *rays, fill(disc(0, 0, r + 4), "#fff")),
              around(12, fill(polygon(f"-9,{4 - r} 0,{-1.24 * r} 9,{4 - r}"), "#07051a")),
              fill(disc(0, 0, r), "#07051a"), line(disc(0, 0, 0.8 * r), "#2b2160", 3, 1, "20 6"),
              blurred(8, fill(disc(0.72 * r, -0.72 * r, 17), "#fff")))


def seascape(sky: list[str], water: list[str], glitter: str, horizon: float, above: str) -> str:
    dice = random.Random(5)
    stops = [[(k / (len(colors) - 1), color, 1.0) for k, color in enumerate(colors)] for colors in (sky, water)]
    depths = [dice.random() ** 1.6 * 110 for _ in range(230)]
    ripples = (line(f"M{dice.gauss(-8, 22 + depth * 0.5):.0f},{horizon + 2 + depth:.0f}"
                    f"h{dice.uniform(4, 12 + depth / 4):.0f}",
                    glitter, 0.6 + depth / 120, dice.uniform(0.1, 0.5)) for depth in depths)
    hills = "M-355,2v-44l50,-18l60,28l30,-14l26,18l22,-6l74,36ZM355,2v-30l-56,-16l-54,24l-34,-12l-74,34Z"
    return (gradient("sky", *stops[0]) + gradient("water", *stops[1])
            + fill(f"M-340,-320H340V{horizon + 1}H-340Z", "url(#sky)") + above
            + fill(f"M-340,{horizon}H340V320H-340Z", "url(#water)") + "".join(ripples)
            + at(0, horizon, roughened(7, 0.06, fill(hills, water[-1]))))


def stars(count: int, bottom: float) -> str:
    dice = random.Random(6)
    return "".join(fill(disc(dice.uniform(-340, 340), dice.uniform(-320, bottom), dice.uniform(0.3, 1)), "#fff",
                        dice.uniform(0.2, 0.9)) for _ in range(count))


def flight(x: float, y: float, turn: float, trail: str) -> str:
    return at(x, y, both(fill(polygon("3,10 5,10 6,150"), trail, 0.5)),
              fill(symmetric("0,-16 3,-4 14,4 14,8 4,7 6,13 0,11"), "#07051a"), turn=turn)


def night() -> Picture:
    above = stars(300, 200) + shade(0, -204, 84) + flight(-195, 70, 22, "#fcd34d") + flight(202, 96, -20, "#6ee7b7")
    return Picture(680, 640, seascape(["#05041a", "#120c38", "#1b1650", "#1d3563"], ["#0c2340", "#030812"], "#b78a7a",
                                      215, above), 1.6, 78)


def dawn() -> Picture:
    """The horizon is high, since the words of the ending cover the lower half."""
    dice = random.Random(7)
    sun = gradient("sun", (0, "#fff", 1), (0.14, "#fff3c4", 1), (0.2, "#ffc46b", 0.6), (1, "#f0627a", 0), kind="radial")
    meteors = (at(dice.uniform(-330, 330), dice.uniform(-300, -220), fill(polygon("-1,0 0,-46 1,0"), "#ffe9c4", 0.4),
                  turn=32) for _ in range(12))
    clouds = (fill(disc(dice.uniform(-340, 340), dice.uniform(-195, -115), dice.uniform(40, 100), 0.05), "#ffb09a", 0.4)
              for _ in range(14))
    above = (stars(50, -240) + "".join(meteors) + sun + fill(disc(0, -98, 230), "url(#sun)")
             + roughened(12, 0.04, blurred(1, *clouds), seed=2) + flight(130, -165, -68, "#fff"))
    return Picture(680, 640, seascape(["#0d1240", "#1f2466", "#3f3079", "#8a3f7c", "#f08a5d"], ["#8a4a6a", "#141238"],
                                      "#ffe2a8", -90, above), 1.6, 78)


LETTERS = {  # Strokes in a box 20 wide and 30 high.
    "A": "M0,30V7L7,0H20V30M0,18H20", "B": "M0,0H14L19,5V10L15,14L20,19V25L15,30H0ZM0,14H15",
    "D": "M0,0H13L20,7V23L13,30H0Z", "E": "M20,0H0V30H20M0,15H15", "K": "M0,0V30M20,0L8,15H0M8,15L20,30",
    "L": "M0,0V30H20", "R": "M0,30V0H15L20,5V12L15,17H0M10,17L20,30", "S": "M20,0H5L0,5V11L4,15H16L20,19V25L15,30H0",
    "T": "M0,0H20M10,0V30", "U": "M0,0V25L5,30H15L20,25V0", "Y": "M0,0V10L10,18L20,10V0M10,18V30"}


def word(text: str, pitch: float, color: str, width: float) -> str:
    letters = (at(pitch * (k - (len(text) - 1) / 2) - 10, 0, f'<path d="{LETTERS[letter]}"/>')
               for k, letter in enumerate(text))
    return group(*letters, fill="none", stroke=color, stroke_width=width, stroke_linecap="square",
                 transform="translate(3 0) skewX(-12)")


def logo() -> Picture:
    sunrise = gradient("rise", (0, "#fff", 1), (0.45, "#ffd75e", 1), (1, "#ff7a45", 1))
    name = (blurred(3, word("DAYBREAK", 30, "#ff7a45", 9), opacity=0.7) + word("DAYBREAK", 30, INK, 9.5)
            + word("DAYBREAK", 30, "url(#rise)", 6))
    series = word("ASSAULT", 40, DARK, 11) + word("ASSAULT", 40, "#fff", 5) + both(line("M160,15H330", "#fff", 3, 0.8))
    return Picture(420, 110, sunrise + at(0, -44, series, scale=0.52) + at(0, -10, name, scale=1.56))


def pictures() -> dict[str, Picture]:
    return {"sea": sea(), "canyon": canyon(), "bridge": bridge(), "deck": deck(), "girders": girders(),
            "island": Picture(230, 240, land(94, 1, 70), 1.5, 70),
            "reef": Picture(130, 150, at(-12, -22, land(38, 2, 8)) + at(26, 40, land(21, 3, 0)), 1.5, 70),
            "night": night(), "dawn": dawn(), "logo": logo()}

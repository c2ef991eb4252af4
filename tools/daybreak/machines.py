"""The ships, guns and bosses. What turns points up, and a boss points down, as it is seen."""
import random

from svg import (DARK, INK, LIGHT, STEEL, Picture, around, at, blurred, both, box, disc, fill, flame, flipped, gem,
                 gradient, group, line, outline, plate, polygon, roughened, shadowed, symmetric)

GOLD, MINT, RED, TEAL, RUST, PLUM = "#f5b72e", "#3ddc9f", "#d9485f", "#2f8fb5", "#c2622d", "#7c5cc4"
MINUS_FIVE = "M-13,0h8M11,-7H2V-1H8L11,1.5V4.5L8,7H2"


def banking(wing: str, body: str) -> Picture:
    """Five frames, from hard left to hard right. The wing that dips is the shorter one."""
    def frame(lean: int) -> str:
        sides = (group(wing, transform=f"scale({side * (1 - 0.07 * abs(lean) - 0.07 * lean * side)} 1)")
                 for side in (-1, 1))
        return at(44 * lean, 0, *sides, at(0.5 * lean, 0, body))
    return Picture(220, 48, "".join(frame(lean) for lean in range(-2, 3)), 3)


def kestrel() -> Picture:
    wing = (flame(5, 14, 5, 10) + plate(box(14, -2, 2.5, 16, 1), STEEL)
            + plate(polygon("3,-8 20,4 20,11 10,8 3,12"), LIGHT) + plate(polygon("14,0 20,4 20,11 14,9"), GOLD)
            + plate(box(5, 9, 5.5, 12, 1.5), STEEL) + plate(polygon("6,9 11,17 7,15"), GOLD))
    return banking(wing, plate(symmetric("0,-22 3,-14 5,-2 4,10 0,15"), GOLD) + gem(0, -7, 2.4, "#22a7e0", 2.2))


def lancer() -> Picture:
    wing = (plate(polygon("4,4 17,-8 19,-3 13,11 4,14"), LIGHT) + plate(polygon("15,-6 18,-16 19,-3 16,4"), MINT)
            + plate(polygon("2,-4 3,-23 6,-12 7,12 3,14"), MINT))
    body = flame(0, 13, 7, 11) + plate(symmetric("0,-13 3,-7 4,8 3,15"), LIGHT) + gem(0, -1, 2.3, "#f59e0b", 2.2)
    return banking(wing, body)


def barrel(x: float, top: float, width: float) -> str:
    return plate(box(x, top / 2, width, -top), STEEL) + plate(box(x, top + 2, width + 2, 4), DARK)


def vents(x: float, y: float, width: float, count: int, color: str = INK) -> str:
    return line("".join(f"M{x - width / 2},{y + 3.5 * k}h{width}" for k in range(count)), color, 1.4, 0.85)


def socket(x: float, y: float, r: float) -> str:
    """What is left to see when the gun that stood here is gone."""
    return plate(disc(x, y, r), DARK) + fill(disc(x, y, r * 0.62), INK) + fill(disc(x, y, r * 0.25), "#7c2d12")


def track(x: float, width: float, length: float, y: float = 0) -> str:
    return plate(box(x, y, width, length, 3), DARK) + line(f"M{x},{y - length / 2 + 3}v{length - 6}", STEEL,
                                                           width - 3, 0.8, "2 2.5")


def wake(half_width: float, bow: float, stern: float) -> str:
    wave = line(f"M0,{bow}Q{half_width},{bow * 0.6} {half_width * 1.1},{stern}", "#9fd8e6", 3, 0.4)
    return roughened(7, 0.12, both(wave), line(f"M0,0V{stern}", "#9fd8e6", half_width, 0.16))


def boat() -> Picture:
    return Picture(48, 110, wake(18, -40, 44) + plate(symmetric("0,-37 9,-22 13,-4 13,22 9,31"), "#6b7f8f")
                   + plate(symmetric("0,-29 6,-19 9,-3 9,21 7,26"), "#3c4c5c") + plate(box(0, 19, 12, 9, 2), LIGHT)
                   + socket(0, 0, 9))


def frigate() -> Picture:
    hull = (plate(symmetric("0,-122 16,-98 28,-58 31,0 30,76 22,108"), "#6b7f8f")
            + plate(symmetric("0,-112 12,-94 23,-56 26,0 25,75 18,102"), "#39485a")
            + both(line("M20,-40V70", LIGHT, 1, 0.4, "6 4"), plate(box(25, 26, 7, 22, 2), STEEL))
            + shadowed(plate(box(0, 2, 42, 66, 10), STEEL)) + vents(0, -26, 18, 2) + vents(0, 25, 18, 2)
            + "".join(socket(0, y, 11) for y in (-84, -50, 48, 80)) + socket(0, 0, 17))
    return Picture(96, 280, wake(39, -128, 118) + hull)


def manta() -> Picture:
    wing = (plate("M14,-50Q56,-46 96,-14L92,8Q56,14 30,52L12,40Z", TEAL)
            + plate("M26,-38Q54,-34 80,-14L78,0Q52,6 32,32Z", "#1d4f70")
            + "".join(line(f"M{36 + 11 * k},{-27 + 3 * k}l-1,{42 - 10 * k}", "#7de3f4", 1.6, 0.9) for k in range(4))
            + plate(box(90, -4, 14, 34, 4), STEEL) + vents(90, -12, 8, 5) + plate(box(64, 12, 9, 24, 3), DARK)
            + gem(64, 14, 3, "#fb5c9c") + plate("M13,34L29,40Q31,64 17,80L18,56Z", LIGHT)
            + flame(24, -58, 13, 26, 180) + plate(box(24, -48, 17, 24, 4), STEEL) + vents(24, -54, 10, 4))
    body = (plate(symmetric("0,-84 4,-62 8,-40"), LIGHT) + plate(symmetric("8,-52 22,-26 27,10 19,46 8,56"), LIGHT)
            + plate(symmetric("5,-42 15,-22 19,10 13,38 5,46"), DARK) + vents(0, -32, 12, 4, "#7de3f4")
            + plate(disc(0, 8, 16), STEEL) + gem(0, 8, 12, "#22d3ee") + both(gem(8, 35, 2.6, GOLD)))
    return Picture(200, 170, both(wing) + body)


def manta_wing() -> str:
    return (flame(-8, -38, 12, 22, 180) + plate("M-30,-26Q14,-34 48,-52Q46,4 12,40L-14,34L-30,12Z", TEAL)
            + plate("M12,-22Q28,-28 40,-38Q36,-4 14,24Z", LIGHT) + plate(box(-7, 34, 8, 26, 2), DARK)
            + plate(box(3, 32, 8, 26, 2), DARK) + plate(box(-6, -4, 30, 70, 10), STEEL) + vents(-6, -31, 14, 4)
            + plate(disc(-6, 6, 12), DARK) + gem(-6, 6, 8.5, GOLD))


def crucible() -> Picture:
    side = (track(72, 40, 96, 42) + track(98, 38, 96, -36) + plate(box(62, -34, 70, 30, 4), DARK)
            + plate(box(98, -34, 42, 54, 10), RUST) + socket(98, -34, 15) + plate(box(66, 48, 58, 52, 12), RUST)
            + socket(72, 52, 18))
    trim = (plate(polygon("30,-62 54,-50 56,22 40,34 40,-30"), RUST) + vents(48, -24, 8, 11, "#ffb057")
            + plate(disc(24, -66, 13), STEEL) + socket(24, -66, 9)
            + line("M14,30V56H30", LIGHT, 3.5) + plate(polygon("6,62 22,62 16,86"), LIGHT))
    furnace = (plate(outline([37] * 12), DARK) + blurred(3, fill(disc(0, 0, 30), "#ff6a1f")) + gem(0, 0, 22, "#ffb02e")
               + around(6, plate(polygon("-4,-36 4,-36 2,-16 -2,-16"), STEEL)))
    body = plate(symmetric("34,-76 60,-54 62,30 38,68"), STEEL) + line("M-30,62H30", GOLD, 6, 0.9, "6 6")
    return Picture(240, 190, shadowed(both(side), body, both(trim), furnace))


def eclipse() -> Picture:
    rays = (around(12, at(0, 0, plate(polygon("-6,-58 0,-80 6,-58"), GOLD), turn=15))
            + around(12, plate(polygon("-10,-54 -6,-74 0,-93 6,-74 10,-54"), PLUM), line("M0,-66V-80", "#e9d5ff")))
    ring = (plate(disc(0, 0, 62), STEEL) + around(12, plate(box(0, -54, 18, 11, 3), DARK), gem(0, -54, 2.4, GOLD))
            + plate(disc(0, 0, 46), DARK))
    heart = (blurred(3, fill(disc(0, 0, 41), "#ffb84d")) + blurred(1, fill(disc(0, 0, 36), "#fff"))
             + fill(disc(0, 0, 33), "#05030c") + line(disc(0, 0, 24), PLUM, 1.5, 0.7, "9 3.57")
             + blurred(3, fill(disc(24, -24, 8), "#fff")) + gem(0, 0, 8, RED))
    return Picture(190, 190, rays + ring + heart)


def blast() -> Picture:
    """Twelve frames of a ball of fire that swells, breaks up and fades."""
    fire = gradient("fire", (0, "#fff", 1), (0.35, "#ffe08a", 1), (0.7, "#f9822b", 0.9), (1, "#a32a12", 0),
                    kind="radial")
    frames = []
    for frame in range(12):
        age, dice = frame / 11, random.Random(3)
        reach = 27 * age ** 0.5
        puffs = (at(0, 0, fill(disc(reach * dice.uniform(0.4, 1), 0, dice.uniform(13, 20) * (1 - 0.7 * age ** 2)),
                               "url(#fire)"), turn=40 * k) for k in range(9))
        ring = line(disc(0, 0, 14 + 31 * age ** 0.6), "#ffd9a0", 3 * (1 - age), 0.5 * (1 - age))
        frames.append(at(96 * (frame % 4) - 144, 96 * (frame // 4) - 96, ring,
                         group(roughened(11, 0.09, *puffs), opacity=1 - age ** 2)))
    return Picture(384, 288, fire + "".join(frames), 1.25, 60)


def pictures() -> dict[str, Picture]:
    glow = gradient("glow", (0, "#fff", 1), (0.35, "#fff", 0.6), (1, "#fff", 0), kind="radial")
    return {
        "kestrel": kestrel(), "lancer": lancer(), "boat": boat(), "frigate": frigate(), "manta": manta(),
        "manta-right-wing": Picture(100, 120, manta_wing()),
        "manta-left-wing": Picture(100, 120, flipped(manta_wing())),
        "crucible": crucible(), "eclipse": eclipse(), "blast": blast(),
        "reach": Picture(304, 304, line(disc(0, 0, 150), "#fff", 1.4, 0.34, "4 9.09"), 1.5),
        "pod": Picture(16, 22, flame(0, 4, 5, 7) + plate(symmetric("0,-10 4,-4 7,5 3,5"), LIGHT)
                       + gem(0, -1, 2.4, GOLD), 3),
        "bit": Picture(16, 16, around(3, plate(polygon("-3,-2 0,-7.5 3,-2"), LIGHT)) + gem(0, 0, 3.6, MINT), 3),
        "missile": Picture(10, 28, group(flame(0, 1, 5, 13), plate(symmetric("0,-12 2.4,-8 2.4,-2 4,2"), LIGHT),
                                         opacity=0.75), 3),
        "spark": Picture(14, 14, fill(symmetric("0,-7 1.8,-1.8 7,0 1.8,1.8 0,7"), "#fde047", 0.85), 3),
        "lamp": Picture(30, 30, glow + fill(disc(0, 0, 14), "url(#glow)")
                        + line(disc(0, 0, 12), "#fff", 1, 0.7, "5 3")),
        "carrier": Picture(60, 52, both(flame(20, -13, 8, 12, 180), plate(box(12, 0, 14, 8), DARK),
                                        plate(box(20, 0, 13, 28, 4), LIGHT), vents(20, -8, 7, 3))
                           + plate(box(0, 2, 26, 42, 8), "#1f9d6b") + plate(box(0, 2, 17, 20, 3), DARK)
                           + line("M-5,2l5,-5l5,5M-5,8l5,-5l5,5", "#d1fae5", 2)),
        "fort": Picture(76, 76, shadowed(plate(outline([35] * 8), "#4b5162")) + plate(outline([29] * 8), "#363b4b")
                        + around(4, line("M-9,-29.5H9", GOLD, 2.5, 0.7, "3 3")) + socket(0, 0, 20)),
        "turret": Picture(40, 40, barrel(0, -19, 3.5) + plate(symmetric("5,-9 10,-3 10,6 6,10"), RED)
                          + gem(0, 1, 3.6, LIGHT), 3),
        "heavy-turret": Picture(64, 64, both(barrel(5.5, -31, 5.5)) + plate(symmetric("11,-15 20,-4 19,12 11,20"), RED)
                                + plate(box(0, 3, 19, 24, 5), DARK) + gem(0, 1, 6, GOLD) + both(vents(14.5, 0, 4, 3))),
        "mortar": Picture(48, 48, around(4, at(0, 0, plate(box(0, -17, 10, 12, 2), STEEL), turn=45))
                          + plate(outline([19] * 8), RED) + plate(disc(0, 0, 12), LIGHT) + fill(disc(0, 0, 8), INK)
                          + blurred(1, fill(disc(0, 0, 4), "#ff7a45"))),
        "spinner": Picture(56, 56, around(4, barrel(0, -27, 6)) + plate(outline([19] * 8), RED)
                           + plate(disc(0, 0, 11), DARK) + gem(0, 0, 7, GOLD)),
        "wreck": Picture(64, 64, roughened(12, 0.11, fill(disc(0, 0, 24), INK, 0.45),
                                           plate(box(-3, 0, 22, 32, 5), "#23252e"),
                                           plate(box(12, 10, 9, 12), "#30333d"), fill(disc(-2, -2, 5), "#7c2d12"))),
        "slick": Picture(76, 76, roughened(10, 0.1, fill(disc(0, 0, 25), "#020a12", 0.5),
                                           line(disc(0, 0, 30), "#9fd8e6", 1.5, 0.3, "14 7"))
                         + at(-3, 0, plate(symmetric("0,-16 6,-6 8,6 2,3"), "#2b3947"), turn=-30)
                         + at(10, 12, plate(box(0, 0, 9, 5), "#2b3947"), turn=20)),
        "chain-loss": Picture(36, 22, line(MINUS_FIVE, INK, 6) + line(MINUS_FIVE, "#fca5a5", 3), 3),
        "tank": Picture(44, 54, shadowed(both(track(14, 10, 46)), plate(box(0, 0, 24, 40, 5), "#8a8460"))
                        + vents(0, 13, 14, 2) + socket(0, 0, 8)),
        "wagon": Picture(56, 96, shadowed(plate(box(0, 0, 8, 92), DARK), both(track(20, 7, 20, 26),
                                          track(20, 7, 20, -26)), plate(box(0, 0, 40, 82, 6), "#6d7488"))
                         + vents(0, -34, 24, 3) + vents(0, 27, 24, 3) + socket(0, 0, 16)),
        "worm-head": Picture(64, 76, both(plate("M10,-14Q12,-28 3,-37Q24,-30 24,-8Z", LIGHT),
                                          plate(polygon("18,2 31,22 16,18"), LIGHT))
                             + plate(symmetric("8,-22 21,-10 24,10 15,28"), RUST)
                             + plate(symmetric("0,-16 8,-4 8,18 0,30"), DARK) + both(gem(14, -3, 3.6, MINT))
                             + vents(0, 0, 8, 5, "#ffb057")),
        "worm-segment": Picture(56, 40, both(plate(polygon("14,-8 27,6 14,6"), LIGHT))
                                + plate(symmetric("10,-18 19,-8 17,12 8,18"), RUST)
                                + plate(box(0, 0, 13, 26, 4), DARK) + gem(0, 0, 4, GOLD)),
        "beam-drone": Picture(44, 52, flame(0, -14, 9, 12, 180)
                              + both(plate(polygon("6,-14 20,-6 18,10 8,25 9,4"), PLUM))
                              + plate(box(0, -2, 18, 28, 5), LIGHT) + gem(0, 4, 6, "#c084fc")),
        "mirror": Picture(46, 70, plate(symmetric("0,-34 22,-6 14,20 0,33"), GOLD)
                          + plate(symmetric("0,-26 16,-5 10,16 0,25"), "#8fa6d9")
                          + line("M-8,0L4,-14M-5,8L9,-8", "#fff", 2, 0.7)),
    }

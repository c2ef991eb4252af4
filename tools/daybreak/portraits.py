"""The three people who speak."""
from svg import INK, Picture, at, both, box, disc, fill, gem, gradient, line, plate, polygon, symmetric

HEAD = "M-24,-14Q-25,12 -17,22Q-7,34 0,35Q7,34 17,22Q25,12 24,-14Q22,-38 0,-38Q-22,-38 -24,-14Z"
SHOULDERS = "M-58,66Q-54,46 -30,42L-12,36H12L30,42Q54,46 58,66Z"


def inked(path: str, color: str) -> str:
    return fill(path, color) + line(path, INK, 1.1)


def eye(iris: str, lid: float) -> str:
    """The one on the right. A greater `lid` narrows it."""
    top = f"M5,4Q8,{lid - 4} 14,{lid - 3}Q18,{lid - 2} 20,2"
    return (fill(f"{top}Q18,9 12,9Q7,9 5,4Z", "#fff") + fill(disc(12, 3.4 + lid / 2, 4, 1.32 - lid / 8), iris)
            + fill(disc(12, 3.2 + lid / 2, 2, 1.4), INK) + fill(disc(10.6, 1.2 + lid, 1.3), "#fff")
            + line(top, INK, 2.1))


def face(skin: str, shadow: str, eyes: str, brow: str, mouth: str) -> str:
    return (inked(HEAD, skin) + fill("M24,-14Q25,12 17,22Q7,34 0,35Q17,20 19,-14Z", shadow, 0.6)
            + both(eyes, line(brow, INK, 1.3)) + line("M1,11l1.5,5l-2.5,1", shadow, 1.3) + line(mouth, "#7a2f35", 1.4))


def portrait(backdrop: tuple[str, str], behind: str, neck: str, *parts: str) -> Picture:
    lines = line("M0,-64V64", "#fff", 128, 0.05, "1 3")
    return Picture(128, 128, gradient("back", (0, backdrop[0], 1), (1, backdrop[1], 1))
                   + fill(box(0, 0, 128, 128), "url(#back)") + lines
                   + at(0, 0, behind, inked(box(0, 36, 20, 24), neck), *parts, scale=1.08), 2, 88)


def iris() -> Picture:
    hair = "#2f3f7a"
    return portrait(
        ("#0e3a52", "#1b7f9c"), inked("M-33,32Q-40,-10 -28,-32Q-16,-48 0,-47Q16,-48 28,-32Q40,-10 33,32Q0,42 -33,32Z",
                                      "#212c59"), "#d9a488",
        plate(SHOULDERS, "#dbe4f0"), both(plate(polygon("0,52 11,35 22,41 12,60"), "#2f8fb5")),
        face("#f7d3b8", "#d9a488", eye("#1fa3c9", 0), "M6,-8Q12,-11 19,-8", "M-5,23Q0,27 5,23"),
        inked("M-27,16Q-33,-44 0,-45Q33,-44 27,16Q22,2 20,-14Q10,-16 5,-28Q0,-14 -10,-11L-9,-19Q-14,-12 -21,-9Z", hair),
        line("M-20,-30Q-8,-40 4,-38", "#7f95e0", 2.2, 0.8), line("M-31,-4Q-34,-48 0,-48Q34,-48 31,-4", "#c9d2e3", 3),
        both(plate(box(30, 3, 10, 22, 3), "#c9d2e3")), line("M-30,12Q-27,26 -13,26", INK, 2),
        gem(-12, 26, 2.8, "#22d3ee"))


def wren() -> Picture:
    return portrait(
        ("#4a2a10", "#c2782d"), plate(disc(0, -8, 38, 1.08), "#c9d2e3"), "#262b3b",
        plate(SHOULDERS, "#3b4660"), both(plate(polygon("24,41 35,43 33,66 22,66"), "#f5b72e")),
        plate(box(0, 42, 38, 12, 4), "#59627a"),
        face("#d9a074", "#a86f4c", eye("#3f9b5a", 1), "M5,-5L19,-9", "M-5,24Q2,26 7,21"),
        inked("M-25,6L-26,-22H26L25,6L20,-12L13,-15L8,-9L4,-16L-3,-8L-7,-16L-14,-10L-19,-14Z", "#7a2f1c"),
        plate("M-35,-10Q-36,-50 0,-50Q36,-50 35,-10Q28,-19 0,-19Q-28,-19 -35,-10Z", "#eef2f9"),
        plate(box(0, -43, 13, 15), "#f5b72e"), plate("M-29,-20L-26,-33Q0,-41 26,-33L29,-20Q0,-27 -29,-20Z", "#1b6f96"),
        line("M-20,-30Q-10,-34 0,-34", "#fff", 1.6, 0.8),
        both(plate(polygon("25,-12 36,-12 37,12 24,30 19,25 26,10"), "#eef2f9"), gem(32, 2, 4.5, "#f5b72e")))


def vesper() -> Picture:
    return portrait(
        ("#150a2e", "#5b2a86"), inked("M-28,-24Q-40,20 -42,56H42Q40,20 28,-24Z", "#a9a6c4"), "#b9a0a8",
        plate(SHOULDERS, "#241a45"), both(plate(polygon("2,50 12,32 27,24 24,48 8,62"), "#3d2a75"),
                                          plate(polygon("32,41 54,46 58,55 33,49"), "#f5b72e")),
        gem(0, 54, 5, "#d9485f"),
        face("#ecdcdc", "#b9a0a8", eye("#d9485f", 2.2), "M4,-3L20,-8", "M-6,24Q0,23 6,24"),
        line("M14,11L12,19", "#a8707a", 1.2),
        both(inked("M27,-18Q30,14 22,40Q24,10 16,-16Z", "#e4e2f2")),
        plate(symmetric("0,-54 30,-49 42,-38 27,-22"), "#241a45"), plate(box(0, -22, 55, 9, 1), "#3d2a75"),
        plate("M-28,-18H28Q22,-7 0,-7Q-22,-7 -28,-18Z", "#11101f"), line("M-26,-19H26", "#f5b72e", 1.6),
        fill(disc(0, -38, 8), "#f5b72e"), fill(disc(-1, -37, 6.3), INK))


def pictures() -> dict[str, Picture]:
    return {"iris": iris(), "wren": wren(), "vesper": vesper()}

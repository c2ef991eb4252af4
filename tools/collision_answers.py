"""Makes tests/data/cases.jsonl, and the answers in reports.jsonl, in rational arithmetic. --check only compares.

It shares neither code nor method with Graze, which looks for separating axes. Here, two convex shapes meet where the
origin is within their radii of the convex hull of all differences of their corners (the Minkowski difference).
"""
import json
import math
import random
import sys
from decimal import Decimal, getcontext
from fractions import Fraction
from pathlib import Path
from typing import Any, Callable, Iterator

Point = tuple[Fraction, Fraction]
Json = dict[str, Any]

DATA = Path(__file__).resolve().parent.parent / "tests/data"
ORIGIN = (Fraction(0), Fraction(0))
getcontext().prec = 60


def corners_of(shape: Json) -> list[Point]:
    if shape["type"] == "circle":
        points = [(shape["x"], shape["y"])]
    elif shape["type"] == "aabb":  # Its far sides are the rounded sums, as in any program that uses doubles.
        points = [(x, y) for x in (shape["x"], shape["x"] + shape["w"]) for y in (shape["y"], shape["y"] + shape["h"])]
    else:
        points = shape["points"]
    return [(Fraction(x), Fraction(y)) for x, y in points]


def turn(a: Point, b: Point, c: Point) -> Fraction:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def hull_of(points: list[Point]) -> list[Point]:
    """Andrew's monotone chain."""
    ordered = sorted(set(points))
    hull: list[Point] = []
    for run in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for point in run:
            while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull or ordered


def squared_distance(a: Point, b: Point) -> Fraction:
    """From the origin to that segment."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = min(Fraction(1), max(Fraction(0), -(a[0] * dx + a[1] * dy) / (dx * dx + dy * dy or 1)))
    return (a[0] + along * dx) ** 2 + (a[1] + along * dy) ** 2


def signed_square(hull: list[Point]) -> Fraction:
    """The square of the origin's distance from the hull's border, and negative inside."""
    edges = list(zip(hull, hull[1:] + hull[:1]))
    least = min(squared_distance(a, b) for a, b in edges)
    return -least if all(turn(a, b, ORIGIN) > 0 for a, b in edges) else least


def decimal(number: Fraction) -> Decimal:
    return Decimal(number.numerator) / number.denominator


def first_contact(hull: list[Point], reach: Fraction, move: Point) -> float | None:
    def has_met(time: Fraction) -> bool:
        moved = [(x + move[0] * time, y + move[1] * time) for x, y in hull]
        return signed_square(hull_of(hull + moved)) <= reach * reach

    early, late = Fraction(0), Fraction(1)
    if has_met(early):
        return 0
    if not has_met(late):
        return None
    for _ in range(28):
        middle = (early + late) / 2
        early, late = (early, middle) if has_met(middle) else (middle, late)
    return float(late)


def answer(question: Json) -> Json:
    a, b = question["a"], question["b"]
    hull = hull_of([(q[0] - p[0], q[1] - p[1]) for p in corners_of(a) for q in corners_of(b)])
    reach = Fraction(a.get("r", 0)) + Fraction(b.get("r", 0))
    square = signed_square(hull)
    relation = "touching" if square == reach * reach else "apart" if square > reach * reach else "overlapping"
    distance = decimal(abs(square)).sqrt() * (-1 if square < 0 else 1) - decimal(reach)
    expect: Json = {"relation": relation, "distance": 0 if relation == "touching" else float(distance)}
    if "b_move" in question:
        expect["toi"] = first_contact(hull, reach, (Fraction(question["b_move"][0]), Fraction(question["b_move"][1])))
    return expect


def any_shape(chance: random.Random, place: Callable[[], float], size: Callable[[], float]) -> Json:
    kind = chance.choice(["circle", "aabb", "triangle", "capsule", "polygon"])
    if kind == "circle":
        return {"type": kind, "x": place(), "y": place(), "r": size()}
    if kind == "aabb":
        return {"type": kind, "x": place(), "y": place(), "w": size(), "h": size()}
    points = [[place(), place()] for _ in range({"capsule": 2, "triangle": 3, "polygon": 7}[kind])]
    if kind == "capsule":
        return {"type": kind, "points": points, "r": size()}
    if kind == "polygon":
        points = [[float(x), float(y)] for x, y in hull_of(corners_of({"type": kind, "points": points}))]
    return {"type": kind, "points": points[::chance.choice([1, -1])]}


def shifted(shape: Json, by: float) -> Json:
    if "points" in shape:
        return shape | {"points": [[x + by, y] for x, y in shape["points"]]}
    return shape | {"x": shape["x"] + by}


def by_a_hair(chance: random.Random, a: Json, b: Json) -> Json:
    """`b`, which overlaps `a`, moved right to within a few roundings of touching it."""
    inside, outside = 0.0, 200.0
    while (middle := (inside + outside) / 2) not in (inside, outside) and outside - inside > math.ulp(100):
        is_apart = answer({"a": a, "b": shifted(b, middle)})["relation"] == "apart"
        inside, outside = (inside, middle) if is_apart else (middle, outside)
    return shifted(b, chance.choice([inside, outside]))


def questions() -> Iterator[Json]:
    chance = random.Random(1)

    def on_grid() -> Json:  # Touching and degenerate shapes are common here.
        return any_shape(chance, lambda: chance.randint(-5, 5), lambda: chance.randint(0, 5))

    def anywhere() -> Json:
        centre = chance.uniform(200, 250)
        return any_shape(chance, lambda: centre + chance.uniform(-30, 30), lambda: chance.uniform(1, 30))

    for _ in range(1500):
        yield {"family": "grid", "a": on_grid(), "b": on_grid()}
    for _ in range(600):
        yield {"family": "ordinary", "a": anywhere(), "b": anywhere()}
    for _ in range(600):
        yield {"family": "swept", "a": on_grid(), "b": shifted(on_grid(), -12),
               "b_move": [chance.randint(0, 30), chance.randint(-9, 9)]}
    for _ in range(300):
        while answer(pair := {"a": anywhere(), "b": anywhere()})["relation"] != "overlapping":
            pass
        yield {"family": "hair", "a": pair["a"], "b": by_a_hair(chance, pair["a"], pair["b"])}


def read(name: str) -> list[Json]:
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def main() -> None:
    if sys.argv[1:] == ["--check"]:
        wrong = [case for case in read("cases.jsonl") + read("reports.jsonl") if case["expect"] != answer(case)]
        sys.exit(f"{len(wrong)} answers differ, first that of {wrong[0]}" if wrong else 0)
    for name, asked in [("cases.jsonl", list(questions())), ("reports.jsonl", read("reports.jsonl"))]:
        lines = [json.dumps(case | {"expect": answer(case)}, separators=(",", ":")) + "\n" for case in asked]
        (DATA / name).write_text("".join(lines))


if __name__ == "__main__":
    main()

"""Right tests as textbooks give them, in floating point: square roots, unit normals and divisions.

`METHOD`, which is set after this text, picks one.
"""
import math


def corners(s):
    if s.type == "aabb":
        return [(s.x, s.y), (s.x + s.w, s.y), (s.x + s.w, s.y + s.h), (s.x, s.y + s.h)]
    return [(s.x, s.y)] if s.type == "circle" else s.points


def edges(points):
    return zip(points, points[1:] + points[:1])


def separating_axes(a, b):
    ps, qs = corners(a), corners(b)
    axes = [(q[1] - p[1], p[0] - q[0]) for points in (ps, qs) if len(points) > 1 for p, q in edges(points)]
    if b.get("r"):
        near = min(ps, key=lambda p: math.dist(p, qs[0]))
        axes.append((b.x - near[0], b.y - near[1]))
    for x, y in axes:
        length = math.sqrt(x * x + y * y)
        first, second = ([p[0] * (x / length) + p[1] * (y / length) for p in points] for points in (ps, qs))
        if max(first) < min(second) - b.get("r", 0) or max(second) + b.get("r", 0) < min(first):
            return False
    return True


def barycentric(a, b):
    (x1, y1), (x2, y2), (x3, y3) = a.points
    area = (y2 - y3) * (x1 - x3) + (x3 - x2) * (y1 - y3)
    u = ((y2 - y3) * (b.x - x3) + (x3 - x2) * (b.y - y3)) / area
    v = ((y3 - y1) * (b.x - x3) + (x1 - x3) * (b.y - y3)) / area
    return u >= 0 and v >= 0 and 1 - u - v >= 0


def to_segment(c, p, q):
    dx, dy = q[0] - p[0], q[1] - p[1]
    t = max(0, min(1, ((c[0] - p[0]) * dx + (c[1] - p[1]) * dy) / (dx * dx + dy * dy)))
    return math.hypot(c[0] - p[0] - t * dx, c[1] - p[1] - t * dy)


def side(p, q, c):
    return (q[0] - p[0]) * (c[1] - p[1]) - (q[1] - p[1]) * (c[0] - p[0])


def nearest_edge(a, b):
    sides = [side(p, q, (b.x, b.y)) for p, q in edges(corners(a))]
    return min(sides) > 0 or max(sides) < 0 or any(to_segment((b.x, b.y), *e) <= b.r for e in edges(corners(a)))


def swept(a, b):
    s, e = (b.x - b.move[0], b.y - b.move[1]), (b.x, b.y)
    return nearest_edge(a, b) or any(
        (side(p, q, s) * side(p, q, e) < 0 and side(s, e, p) * side(s, e, q) < 0)
        or min(to_segment(p, s, e), to_segment(s, p, q)) <= b.r for p, q in edges(corners(a)))


def hit(a, b):
    return globals()[globals()["METHOD"]](a, b)

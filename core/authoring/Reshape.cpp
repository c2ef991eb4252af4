#include "core/authoring/Reshape.h"

#include "core/authoring/Nudging.h"
#include "core/geometry/Collision.h"
#include "core/profile/Value.h"

#include <limits>

namespace graze {
namespace {

constexpr std::size_t fittedCorners = 8;

double rounded(double number)
{
    return std::round(number * 100) / 100 + 0.0;
}
Vec2 rounded(Vec2 v)
{
    return {rounded(v.x), rounded(v.y)};
}

Hitbox validOr(const Hitbox& wanted, const Hitbox& fallback)
{
    return faultOf(wanted) ? fallback : wanted;
}

/// The hull with its least significant corners dropped (Visvalingam's method).
std::vector<Vec2> simplifiedHull(std::span<const Vec2> points, std::size_t corners)
{
    std::vector<Vec2> hull(points.size());
    std::ranges::transform(points, hull.begin(), [](Vec2 point) { return rounded(point); });
    hull = convexHull(hull);
    const Vec2 size = boundsOf(hull).size();
    const double negligible = size.x * size.y / 100; // Such as the steps of a picture's pixels.
    while (hull.size() > 3) {
        std::size_t weakest = 0;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const double area = std::abs(
                cross(hull[(i + 1) % hull.size()] - hull[i], hull[(i + hull.size() - 1) % hull.size()] - hull[i]));
            if (area < least) {
                least = area;
                weakest = i;
            }
        }
        if (hull.size() <= corners && least > negligible)
            break;
        hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(weakest));
    }
    hull.resize(std::max<std::size_t>(hull.size(), 3), Vec2(hull.back()));
    return hull;
}

/// The shape of that type which fills the box.
Hitbox filling(Hitbox::Type type, const Bounds& box)
{
    const Vec2 half = rounded(box.size() / 2);
    const Vec2 offset = rounded(box.centre());
    const double thin = std::min(half.x, half.y);
    switch (type) {
    case Hitbox::Type::Box:
        return {Hitbox::Box{2 * half.x, 2 * half.y}, offset};
    case Hitbox::Type::Circle:
        return {Hitbox::Circle{rounded((half.x + half.y) / 2)}, offset};
    case Hitbox::Type::Triangle:
        return {Hitbox::Triangle{{{{0, -half.y}, half, {-half.x, half.y}}}}, offset};
    case Hitbox::Type::Capsule: {
        const Vec2 end = rounded(half - Vec2{thin, thin});
        return {Hitbox::Capsule{{Vec2{} - end, end}, thin}, offset};
    }
    case Hitbox::Type::Polygon:
    case Hitbox::Type::Compound:
        break;
    }
    const double y = half.y / 2;
    return {Hitbox::Polygon{{{0, -half.y}, {half.x, -y}, {half.x, y}, {0, half.y}, {-half.x, y}, {-half.x, -y}}},
            offset};
}

/// The triangle that fills the box of the points, with its tip on the side where they taper most.
Hitbox pointedLike(std::span<const Vec2> points)
{
    const Bounds box = boundsOf(points);
    const Vec2 half = rounded(box.size() / 2);
    // Of the points at the very end in that direction, as a share of the box's width.
    const auto widthAt = [&](Vec2 way) {
        const Vec2 across{-way.y, way.x};
        const double depth = std::abs(dot(box.size(), way));
        double least = infinity;
        double most = -infinity;
        for (const Vec2 point : points) {
            if (dot(point - box.centre(), way) >= 0.47 * depth) {
                least = std::min(least, dot(point, across));
                most = std::max(most, dot(point, across));
            }
        }
        return (most - least) / std::max(std::abs(dot(box.size(), across)), 1e-9);
    };
    constexpr double clearly = 0.03;
    Vec2 tip{0, -1};
    double taper = std::max(widthAt(-tip) - widthAt(tip), 0.0);
    for (const Vec2 way : {Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        if (const double its = widthAt(-way) - widthAt(way); its > taper + clearly) {
            taper = its;
            tip = way;
        }
    }
    const auto at = [&](Vec2 share) { return Vec2{share.x * half.x + 0.0, share.y * half.y + 0.0}; };
    const Vec2 right{-tip.y, tip.x};
    return {Hitbox::Triangle{{at(tip), at(right - tip), at(-right - tip)}}, rounded(box.centre())};
}

} // namespace

Hitbox fitted(Hitbox::Type type, std::span<const Vec2> points)
{
    const std::vector<Vec2> hull = simplifiedHull(points, fittedCorners);
    if (type == Hitbox::Type::Polygon)
        return validOr({Hitbox::Polygon{hull}}, {});
    if (type == Hitbox::Type::Triangle && hull.size() == 3)
        return validOr({Hitbox::Triangle{{hull[0], hull[1], hull[2]}}}, {});
    return validOr(type == Hitbox::Type::Triangle ? pointedLike(points) : filling(type, boundsOf(points)), {});
}

Hitbox converted(const Hitbox& hitbox, Hitbox::Type type)
{
    if (type == hitbox.type())
        return hitbox;
    if (type == Hitbox::Type::Compound)
        return withPartCopied(hitbox, 0);
    Bounds box = boundsOf(hitbox);
    if (type == Hitbox::Type::Capsule && box.size().x == box.size().y) // Or it would look just like a circle.
        box = {box.min - Vec2{0, box.size().y / 2}, box.max + Vec2{0, box.size().y / 2}};
    return validOr(filling(type, box), hitbox);
}

Vec2 coreSize(const Hitbox& hitbox)
{
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form))
        return {box->w, box->h};
    const Vec2 size = hitbox.points().empty() ? Vec2{} : boundsOf(hitbox.points()).size();
    return {tidy(size.x), tidy(size.y)};
}

Hitbox stretched(const Hitbox& hitbox, Vec2 size)
{
    Hitbox result = hitbox;
    if (std::holds_alternative<Hitbox::Box>(hitbox.form))
        result.form = Hitbox::Box{size.x, size.y};
    if (hitbox.points().empty() || size.x < 0 || size.y < 0)
        return validOr(result, hitbox);

    const Vec2 middle = boundsOf(hitbox.points()).centre();
    const Vec2 old = coreSize(hitbox);
    if ((old.x == 0 || old.y == 0) &&
        hitbox.type() != Hitbox::Type::Capsule) // Flat: there is no outline left to stretch.
        return validOr(filling(hitbox.type(), Bounds{-size / 2, size / 2}.moved(middle + hitbox.offset)), hitbox);
    double end = -0.5;
    for (Vec2& point : result.points()) {
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            if (size.*axis != old.*axis)
                point.*axis =
                    middle.*axis + size.*axis * (old.*axis > 0 ? (point.*axis - middle.*axis) / old.*axis : end);
        }
        end = -end;
    }
    Hitbox neat = result;
    for (Vec2& point : neat.points())
        point = {tidy(point.x), tidy(point.y)};
    return validOr(neat, validOr(result, hitbox));
}

Hitbox withPointAt(const Hitbox& hitbox, std::size_t index, Vec2 target)
{
    const Vec2 from = hitbox.points()[index];
    const Vec2 move = target - hitbox.offset - from;
    constexpr int tries = 64;
    Hitbox result = hitbox;
    for (int share = tries; share > 0; --share) {
        result.points()[index] = rounded(from + move * share / tries);
        if (!faultOf(result))
            return result;
    }
    return hitbox;
}

Hitbox withPointAfter(const Hitbox& hitbox, std::size_t index)
{
    std::vector<Vec2> points(hitbox.points().begin(), hitbox.points().end());
    if (points.size() < 3)
        return hitbox;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                  (points[index] + points[(index + 1) % points.size()]) / 2);
    return validOr({Hitbox::Polygon{points}, hitbox.offset}, hitbox);
}

Hitbox withPointNear(const Hitbox& hitbox, Vec2 point, double distance)
{
    const std::span<const Vec2> points = hitbox.points();
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (hits(Shape::capsule(points[i], points[(i + 1) % points.size()], distance),
                 Shape::circle(point - hitbox.offset, 0), {}))
            return withPointAfter(hitbox, i);
    }
    return hitbox;
}

Hitbox withoutPoint(const Hitbox& hitbox, std::size_t index)
{
    Hitbox result = hitbox;
    if (auto* polygon = std::get_if<Hitbox::Polygon>(&result.form))
        polygon->points.erase(polygon->points.begin() + static_cast<std::ptrdiff_t>(index));
    return validOr(result, hitbox);
}

std::vector<HitboxHandle> handlesOf(const Hitbox& hitbox)
{
    std::vector<HitboxHandle> all;
    const std::span<const Vec2> points = hitbox.points();
    all.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        all.push_back({HitboxHandle::Kind::Vertex, points[i] + hitbox.offset, i});
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        for (const Vec2 sign : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}})
            all.push_back({HitboxHandle::Kind::Corner, hitbox.offset + Vec2{sign.x * box->w, sign.y * box->h} / 2});
    }
    if (const double* radius = hitbox.radius()) {
        const Vec2 middle = points.empty() ? Vec2{} : (points[0] + points[1]) / 2;
        const double outward = points.empty() ? 90 : headingOf(points[1] - points[0]) - 90;
        all.push_back({HitboxHandle::Kind::Radius, hitbox.offset + middle + direction(outward) * *radius});
    }
    return all;
}

Hitbox dragged(Hitbox hitbox, const HitboxHandle& handle, Vec2 target, double grain)
{
    const Vec2 local = target - hitbox.offset;
    switch (handle.kind) {
    case HitboxHandle::Kind::Vertex:
        return withPointAt(hitbox, handle.index, snapped(local, grain) + hitbox.offset);
    case HitboxHandle::Kind::Corner:
        return stretched(hitbox, snapped(Vec2{std::abs(local.x), std::abs(local.y)}, grain) * 2);
    case HitboxHandle::Kind::Radius: {
        const Shape core = hitbox.points().empty() ? Shape() : Shape(hitbox.points());
        *hitbox.radius() = snapped(std::abs(separation(core, Shape::circle(local, 0)).distance), grain);
        break;
    }
    case HitboxHandle::Kind::Whole:
        hitbox.offset = snapped(target, grain);
        break;
    }
    return hitbox;
}

Hitbox scaled(const Hitbox& hitbox, double factor)
{
    Hitbox result = hitbox;
    result.offset = rounded(hitbox.offset * factor);
    if (auto* compound = std::get_if<Hitbox::Compound>(&result.form))
        std::ranges::for_each(compound->parts, [&](Hitbox& part) { part = scaled(part, factor); });
    for (Vec2& point : result.points())
        point = rounded(point * factor);
    if (double* radius = result.radius())
        *radius = rounded(*radius * factor);
    if (auto* box = std::get_if<Hitbox::Box>(&result.form))
        *box = {rounded(box->w * factor), rounded(box->h * factor)};
    return validOr(result, hitbox);
}

Hitbox partOf(const Hitbox& hitbox, std::size_t index)
{
    const std::vector<Hitbox> parts = partsOf(hitbox);
    return parts[std::min(index, parts.size() - 1)];
}

Hitbox withPart(const Hitbox& hitbox, std::size_t index, Hitbox part)
{
    Hitbox result = hitbox;
    auto* compound = std::get_if<Hitbox::Compound>(&result.form);
    if (!compound)
        return part;
    part.offset = {tidy(part.offset.x - hitbox.offset.x), tidy(part.offset.y - hitbox.offset.y)};
    compound->parts[std::min(index, compound->parts.size() - 1)] = std::move(part);
    return result;
}

Hitbox withPartCopied(const Hitbox& hitbox, std::size_t index)
{
    std::vector<Hitbox> parts = partsOf(hitbox);
    Hitbox copy = partOf(hitbox, index);
    copy.offset.x = rounded(copy.offset.x + std::max(2.0, boundsOf(copy).size().x * 0.75));
    parts.push_back(copy);
    return validOr({Hitbox::Compound{parts}}, hitbox);
}

Hitbox withoutPart(const Hitbox& hitbox, std::size_t index)
{
    std::vector<Hitbox> parts = partsOf(hitbox);
    if (parts.size() > 1)
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(std::min(index, parts.size() - 1)));
    return parts.size() == 1 ? parts.front() : Hitbox{Hitbox::Compound{parts}};
}

} // namespace graze

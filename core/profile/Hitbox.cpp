#include "core/profile/Hitbox.h"

#include "core/profile/Fields.h"

#include <cassert>

namespace graze {
namespace {

template <class Point, class Self>
std::span<Point> pointsOf(Self& hitbox)
{
    return std::visit(
        [](auto& form) -> std::span<Point> {
            if constexpr (requires { form.points; })
                return form.points;
            else
                return {};
        },
        hitbox.form);
}

template <class Number, class Self>
Number* radiusOf(Self& hitbox)
{
    if (auto* circle = std::get_if<Hitbox::Circle>(&hitbox.form))
        return &circle->r;
    auto* capsule = std::get_if<Hitbox::Capsule>(&hitbox.form);
    return capsule ? &capsule->r : nullptr;
}

std::optional<HitboxFault> partsFault(const std::vector<Hitbox>& parts)
{
    if (parts.size() < 2 || parts.size() > limits::hitboxParts) {
        return HitboxFault{"parts",
                           {translate("Check", "a compound needs from 2 to %1 parts, not %2"),
                            {std::to_string(limits::hitboxParts), std::to_string(parts.size())}}};
    }
    for (std::size_t k = 0; k < parts.size(); ++k) {
        if (parts[k].type() == Hitbox::Type::Compound)
            return HitboxFault{itemPath("parts", k), {translate("Check", "a part cannot be a compound itself")}};
        if (std::optional<HitboxFault> fault = faultOf(parts[k]))
            return HitboxFault{childPath(itemPath("parts", k), fault->key), std::move(fault->message)};
    }
    return std::nullopt;
}

} // namespace

bool Hitbox::Compound::operator==(const Compound&) const = default;

std::span<const Vec2> Hitbox::points() const
{
    return pointsOf<const Vec2>(*this);
}
std::span<Vec2> Hitbox::points()
{
    return pointsOf<Vec2>(*this);
}
const double* Hitbox::radius() const
{
    return radiusOf<const double>(*this);
}
double* Hitbox::radius()
{
    return radiusOf<double>(*this);
}

std::optional<HitboxFault> faultOf(const Hitbox& hitbox)
{
    std::optional<HitboxFault> fault;
    const auto check = [&](std::string_view key, double number, Interval allowed) {
        if (std::optional<Message> message = faultOf(number, allowed); message && !fault)
            fault = {std::string(key), std::move(*message)};
    };
    check("offset", hitbox.offset.x, anyNumber);
    check("offset", hitbox.offset.y, anyNumber);
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        check("w", box->w, notNegative);
        check("h", box->h, notNegative);
    }
    if (const double* radius = hitbox.radius())
        check("r", *radius, notNegative);
    const std::span<const Vec2> points = hitbox.points();
    for (const Vec2 point : points) {
        check("points", point.x, anyNumber);
        check("points", point.y, anyNumber);
    }
    if (const auto* compound = std::get_if<Hitbox::Compound>(&hitbox.form); compound && !fault)
        return partsFault(compound->parts);
    if (fault || hitbox.type() != Hitbox::Type::Polygon)
        return fault;
    if (points.size() < 3 || points.size() > Shape::maxPoints) {
        return HitboxFault{"points",
                           {translate("Check", "a polygon needs from 3 to %1 points, not %2"),
                            {std::to_string(Shape::maxPoints), std::to_string(points.size())}}};
    }
    if (!isConvexOutline(points))
        return HitboxFault{"points",
                           {translate("Check", "the outline is not convex: it has a dent or crosses itself")}};
    return std::nullopt;
}

std::vector<Hitbox> partsOf(const Hitbox& hitbox)
{
    const auto* compound = std::get_if<Hitbox::Compound>(&hitbox.form);
    if (!compound)
        return {hitbox};
    std::vector<Hitbox> parts = compound->parts;
    for (Hitbox& part : parts)
        part.offset = part.offset + hitbox.offset;
    return parts;
}

Shape shapeOf(const Hitbox& hitbox)
{
    assert(hitbox.type() != Hitbox::Type::Compound);
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        const Vec2 half{box->w / 2, box->h / 2};
        return Shape::box({hitbox.offset - half, hitbox.offset + half});
    }
    const double radius = hitbox.radius() ? *hitbox.radius() : 0;
    if (hitbox.type() == Hitbox::Type::Circle)
        return Shape::circle(hitbox.offset, radius);
    return Shape(hitbox.points(), radius).placed(hitbox.offset);
}

std::vector<Shape> shapesOf(const Hitbox& hitbox)
{
    std::vector<Shape> shapes;
    for (const Hitbox& part : partsOf(hitbox))
        shapes.push_back(shapeOf(part));
    return shapes;
}

Bounds boundsOf(const Hitbox& hitbox)
{
    const std::vector<Shape> shapes = shapesOf(hitbox);
    Bounds bounds = shapes.front().bounds();
    for (const Shape& shape : shapes)
        bounds = bounds.united(shape.bounds());
    return bounds;
}

double reachOf(const Hitbox& hitbox)
{
    double reach = 0;
    for (const Shape& shape : shapesOf(hitbox))
        reach = std::max(reach, shape.reach());
    return reach;
}

Hitbox mirrored(Hitbox hitbox)
{
    hitbox.offset.x = 0.0 - hitbox.offset.x;
    for (Vec2& point : hitbox.points())
        point.x = 0.0 - point.x;
    if (auto* compound = std::get_if<Hitbox::Compound>(&hitbox.form))
        std::ranges::transform(compound->parts, compound->parts.begin(), mirrored);
    return hitbox;
}

bool isLopsided(const Hitbox& hitbox)
{
    return !std::ranges::equal(shapesOf(hitbox), shapesOf(mirrored(hitbox)), [](const Shape& a, const Shape& b) {
        return std::ranges::is_permutation(a.core(), b.core());
    });
}

bool turnsWithBody(const Hitbox& hitbox)
{
    if (hitbox.type() == Hitbox::Type::Compound)
        return std::ranges::any_of(partsOf(hitbox), turnsWithBody);
    return hitbox.type() == Hitbox::Type::Circle ? hitbox.offset != Vec2{} : hitbox.type() != Hitbox::Type::Box;
}

} // namespace graze

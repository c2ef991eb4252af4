#include "core/profile/Hitbox.h"

#include "core/profile/Fields.h"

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

} // namespace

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
            fault = {key, std::move(*message)};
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

Shape shapeOf(const Hitbox& hitbox)
{
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        const Vec2 half{box->w / 2, box->h / 2};
        return Shape::box({hitbox.offset - half, hitbox.offset + half});
    }
    const double radius = hitbox.radius() ? *hitbox.radius() : 0;
    if (hitbox.type() == Hitbox::Type::Circle)
        return Shape::circle(hitbox.offset, radius);
    return Shape(hitbox.points(), radius).placed(hitbox.offset);
}

bool turnsWithBody(const Hitbox& hitbox)
{
    return hitbox.type() == Hitbox::Type::Circle ? hitbox.offset != Vec2{} : hitbox.type() != Hitbox::Type::Box;
}

} // namespace graze

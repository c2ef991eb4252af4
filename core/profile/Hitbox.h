// A hitbox as a designer describes it: relative to its body's centre, pointing up.
#pragma once

#include "core/geometry/Shape.h"
#include "core/profile/Message.h"

#include <optional>

namespace graze {

struct Hitbox {
    struct Box {
        double w = 0;
        double h = 0;
        bool operator==(const Box&) const = default;
    };
    struct Circle {
        double r = 0;
        bool operator==(const Circle&) const = default;
    };
    struct Triangle {
        std::array<Vec2, 3> points;
        bool operator==(const Triangle&) const = default;
    };
    struct Capsule {
        std::array<Vec2, 2> points;
        double r = 0;
        bool operator==(const Capsule&) const = default;
    };
    struct Polygon {
        std::vector<Vec2> points;
        bool operator==(const Polygon&) const = default;
    };

    /// In the order of `Form`'s alternatives.
    enum class Type { Box, Circle, Triangle, Capsule, Polygon };
    using Form = std::variant<Box, Circle, Triangle, Capsule, Polygon>;

    Form form = Circle{4};
    Vec2 offset{};

    bool operator==(const Hitbox&) const = default;
    Type type() const { return static_cast<Type>(form.index()); }

    /// The corners or ends, without the offset; none for a box or a circle.
    std::span<const Vec2> points() const;
    std::span<Vec2> points();

    /// The radius of a circle or a capsule, else null.
    const double* radius() const;
    double* radius();
};

/// What is wrong with a hitbox, and under which of its keys.
struct HitboxFault {
    std::string_view key;
    Message message;
};

std::optional<HitboxFault> faultOf(const Hitbox& hitbox);

/// The hitbox, which must have no fault, around a body at the origin.
Shape shapeOf(const Hitbox& hitbox);

/// Whether turning the body changes the hitbox. A box never turns.
bool turnsWithBody(const Hitbox& hitbox);

} // namespace graze

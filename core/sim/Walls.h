// A profile's walls, and how a moving shape meets them.
#pragma once

#include "core/geometry/Collision.h"
#include "core/geometry/Grid.h"
#include "core/profile/Profile.h"

namespace graze {

class Walls {
public:
    explicit Walls(const std::vector<Wall>& walls);

    struct Meeting {
        double share = 0; ///< Of the move.
        Vec2 normal;      ///< Out of the wall.
        Vec2 move;        ///< That much of the move, which ends just clear of the wall.
    };

    /// What to do about a wall that a shape is in already, and is leaving.
    enum class Leaving { Meets, Passes };

    bool empty() const { return m_shapes.empty(); }
    std::span<const Shape> shapes() const { return m_shapes; }

    /// Whether there may be a wall in that area. `close` is room for the search.
    bool areNear(const Bounds& area, std::vector<std::uint32_t>& close) const;

    /// Keeps in `first` the earlier of it and the shape's first meeting with one of the walls in `close`.
    void meet(const Shape& shape, Vec2 move, Leaving leaving, std::span<const std::uint32_t> close,
              std::optional<Meeting>& first) const;

    /// Where shapes around a centre end up that go by `move` from `start`, slide along walls, and keep the centre in
    /// `range`.
    Vec2 slide(std::span<const Shape> shapes, Vec2 start, Vec2 move, const Bounds& range) const;

private:
    std::vector<Shape> m_shapes;
    std::optional<Grid> m_grid;
};

} // namespace graze

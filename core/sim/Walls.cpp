#include "core/sim/Walls.h"

namespace graze {
namespace {

/// What has met a wall stays this far from it, in pixels, so that it does not catch on the seams between walls.
constexpr double skin = 1e-7;

} // namespace

Walls::Walls(const std::vector<Wall>& walls)
{
    std::vector<Bounds> boxes;
    for (const Wall& wall : walls) {
        for (const Shape& shape : shapesOf(wall.hitbox))
            boxes.push_back(m_shapes.emplace_back(shape.placed({wall.x, wall.y})).bounds());
    }
    if (!boxes.empty())
        m_grid.emplace(std::move(boxes));
}

bool Walls::areNear(const Bounds& area, std::vector<std::uint32_t>& close) const
{
    m_grid->find(area, close);
    std::ranges::sort(close);
    return !close.empty();
}

void Walls::meet(const Shape& shape, Vec2 move, Leaving leaving, std::span<const std::uint32_t> close,
                 std::optional<Meeting>& first) const
{
    for (const std::uint32_t wall : close) {
        const std::optional<double> share = firstContact(m_shapes[wall], shape, {move}, {.touchingHits = false});
        if (!share || (first && first->share <= *share))
            continue;
        const Separation apart = separation(m_shapes[wall], shape.placed(move * *share));
        if (leaving == Leaving::Passes && dot(move, apart.normal) >= 0)
            continue;
        // The share is rounded up, so the shape is a little way in.
        const double back = *share == 0 ? 0 : std::max(0.0, -apart.distance);
        first = Meeting{*share, apart.normal, move * *share + apart.normal * (back + skin)};
    }
}

Vec2 Walls::slide(std::span<const Shape> shapes, Vec2 start, Vec2 move, const Bounds& range) const
{
    constexpr int mostMeetings = 3;
    const double reach = std::ranges::max(shapes, {}, &Shape::reach).reach() + length(move) + 1;
    std::vector<std::uint32_t> close;
    if (!areNear(Bounds{start, start}.grown(reach), close))
        return range.nearest(start + move);
    Vec2 at = start;
    const Vec2 wish = move;
    for (int meetings = 0; meetings < mostMeetings && dot(move, wish) > 0; ++meetings) {
        const Vec2 end = range.nearest(at + move);
        std::optional<Meeting> first;
        for (const Shape& shape : shapes)
            meet(shape.placed(at), end - at, Leaving::Passes, close, first);
        if (!first)
            return end;
        const Vec2 rest = (end - at) * (1 - first->share);
        move = rest - first->normal * dot(rest, first->normal);
        at = range.nearest(at + first->move);
    }
    return at;
}

} // namespace graze

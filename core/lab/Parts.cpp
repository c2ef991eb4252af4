#include "core/lab/Parts.h"

namespace graze {

Shape Ray::upTo(const Bounds& box) const
{
    return Shape::capsule(origin,
                          origin + way * std::ceil(length(box.united({origin, origin}).size()) / length(way) + 1), 0);
}

Ray rayOf(const Scene& scene)
{
    const Vec2 way = direction(scene.first().angle) * 100;
    return {scene.first().position, {std::round(way.x) + 0.0, std::round(way.y) + 0.0}};
}

std::vector<LabShape> partsOf(const Scene& scene)
{
    std::vector<LabShape> parts = scene.shapes;
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(scene.b));
    return parts;
}

Shape outlineAround(std::span<const LabShape> parts)
{
    std::array<Vec2, Shape::maxPoints> farthest{};
    for (const LabShape& part : parts) {
        const Shape shape = part.shape();
        for (std::size_t i = 0; i < farthest.size(); ++i) {
            const Vec2 way = direction(360.0 * static_cast<double>(i) / farthest.size());
            const Vec2 point = *std::ranges::max_element(shape.core(), {}, [&](Vec2 corner) {
                return dot(corner, way);
            }) + way * shape.radius();
            if (&part == &parts.front() || dot(point, way) > dot(farthest[i], way))
                farthest[i] = point;
        }
    }
    return Shape(farthest);
}

} // namespace graze

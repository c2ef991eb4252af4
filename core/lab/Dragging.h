// What the pointer can take hold of in a scene, and what dragging it does. `pixel` is the size of one of the screen's
// in the scene's units.
#pragma once

#include "core/authoring/Reshape.h"
#include "core/lab/Scene.h"

namespace graze {

struct LabGrip {
    enum class Kind { Move, Turn, Reshape, Motion };

    Kind kind = Kind::Move;
    Vec2 at;
    HitboxHandle handle{};
};

/// Of the selected shape, and of B's step.
std::vector<LabGrip> gripsOf(const Scene& scene, std::size_t selected, double pixel);
std::optional<LabGrip> gripNear(const Scene& scene, std::size_t selected, Vec2 point, double pixel);
std::optional<std::size_t> shapeNear(const Scene& scene, Vec2 point, double pixel);

struct LabDrag {
    std::size_t shape = 0; ///< A or B.
    LabGrip grip;
    Vec2 grab; ///< From the pointer to the grip.
    LabShape start;
};

/// Of a grip of the selected shape, or else of whichever shape is there, which the caller then selects.
std::optional<LabDrag> dragFrom(const Scene& scene, std::size_t selected, Vec2 point, double pixel);

struct Snapping {
    bool toGrid = true;
    bool toContact = true;
};

void dragTo(Scene& scene, const LabDrag& drag, Vec2 pointer, Snapping snapping, double pixel);
/// Adds a corner if the point is on an edge.
void addPointNear(LabShape& shape, Vec2 point, double pixel);
/// Takes away the corner that is there, if the shape can spare it.
void removePointNear(Scene& scene, std::size_t selected, Vec2 point, double pixel);
/// The nearest place at which A or B exactly touches the other, if one can be found.
std::optional<Vec2> touchingPlace(const Scene& scene, std::size_t shape);

} // namespace graze

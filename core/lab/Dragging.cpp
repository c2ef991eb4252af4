#include "core/lab/Dragging.h"

#include "core/authoring/Nudging.h"

namespace graze {
namespace {

constexpr double grabPixels = 10;
constexpr double contactPixels = 7; ///< Nearer than this, a dragged shape looks for a place where it touches.

Vec2 toLocal(const LabShape& shape, Vec2 point)
{
    return rotated(point - shape.position, sinCos(turnsWithBody(shape.hitbox) ? -shape.angle : 0));
}

Shape partnerOf(const Scene& scene, std::size_t shape)
{
    return (shape == scene.a ? scene.second() : scene.first()).shape();
}

double finestGrain(const Scene& scene)
{
    return tidy(scene.gridSize() / 10);
}

} // namespace

std::vector<LabGrip> gripsOf(const Scene& scene, std::size_t selected, double pixel)
{
    const LabShape& shape = scene.shapes[selected];
    const SinCos turn = sinCos(turnsWithBody(shape.hitbox) ? shape.angle : 0);
    std::vector<LabGrip> all;
    // On a shape as small as its handles, they would leave nothing to drag it by.
    if (shapeOf(shape.hitbox).reach() > 2.2 * grabPixels * pixel) {
        for (const HitboxHandle& handle : handlesOf(shape.hitbox))
            all.push_back({LabGrip::Kind::Reshape, shape.position + rotated(handle.at, turn), handle});
    }
    if (shape.hitbox.type() != Hitbox::Type::Circle)
        all.push_back({LabGrip::Kind::Turn,
                       shape.position + rotated({0, shapeOf(shape.hitbox).bounds().min.y - 26 * pixel}, turn)});
    if ((scene.shows(LabLayer::Sweep) || scene.topic == Topic::Response) && scene.move != Vec2{})
        all.push_back({LabGrip::Kind::Motion, scene.second().position - scene.move});
    return all;
}

std::optional<LabGrip> gripNear(const Scene& scene, std::size_t selected, Vec2 point, double pixel)
{
    const std::vector<LabGrip> all = gripsOf(scene, selected, pixel);
    const auto nearest =
        std::ranges::min_element(all, {}, [&](const LabGrip& grip) { return length(grip.at - point); });
    return nearest != all.end() && length(nearest->at - point) <= grabPixels * pixel ? std::optional(*nearest)
                                                                                     : std::nullopt;
}

std::optional<std::size_t> shapeNear(const Scene& scene, Vec2 point, double pixel)
{
    // Of several under the pointer the smallest, or one inside another could never be picked.
    std::optional<std::size_t> found;
    const auto size = [&](std::size_t i) { return length(scene.shapes[i].shape().bounds().size()); };
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        if (isDrawn(scene, i) && hits(scene.shapes[i].shape(), Shape::circle(point, grabPixels * pixel), {}) &&
            (!found || size(i) < size(*found)))
            found = i;
    }
    return found;
}

void dragTo(Scene& scene, const LabDrag& drag, Vec2 pointer, Snapping snapping, double pixel)
{
    const Vec2 target = scene.view.nearest(pointer + drag.grab);
    const double grain = finestGrain(scene) * (snapping.toGrid ? 5 : 1);
    LabShape shape = drag.start;
    switch (drag.grip.kind) {
    case LabGrip::Kind::Motion:
        return scene.setMove(snapped(scene.second().position - target, grain));
    case LabGrip::Kind::Turn:
        turnTo(shape, snapped(headingOf(target - shape.position), snapping.toGrid ? 15 : 1));
        break;
    case LabGrip::Kind::Reshape:
        shape.hitbox = dragged(shape.hitbox, drag.grip.handle, toLocal(shape, target), grain);
        break;
    case LabGrip::Kind::Move:
        if (length(target - shape.position) <= 3 * pixel && scene.shapes[drag.shape] == shape)
            return; // A click moves nothing.
        shape.position = target;
        const Shape other = partnerOf(scene, drag.shape);
        const bool nearContact = snapping.toContact && scene.topic == Topic::Pair &&
                                 std::abs(separation(other, shape.shape()).distance) < contactPixels * pixel;
        const std::optional<Vec2> contact =
            nearContact ? touchingPosition(shape, other, 2.5 * contactPixels * pixel, finestGrain(scene))
                        : std::nullopt;
        shape.position = contact.value_or(snapped(target, grain));
        break;
    }
    scene.shapes[drag.shape] = shape;
}

void addPointNear(LabShape& shape, Vec2 point, double pixel)
{
    shape.hitbox = withPointNear(shape.hitbox, toLocal(shape, point), grabPixels * pixel);
}

std::optional<Vec2> touchingPlace(const Scene& scene, std::size_t shape)
{
    return touchingPosition(scene.shapes[shape], partnerOf(scene, shape), 2 * length(scene.view.size()),
                            finestGrain(scene));
}

std::optional<LabDrag> dragFrom(const Scene& scene, std::size_t selected, Vec2 point, double pixel)
{
    const std::optional<LabGrip> found = gripNear(scene, selected, point, pixel);
    const std::optional<std::size_t> shape = found ? selected : shapeNear(scene, point, pixel);
    if (!shape)
        return std::nullopt;
    const LabGrip grip = found.value_or(LabGrip{LabGrip::Kind::Move, scene.shapes[*shape].position});
    return LabDrag{*shape, grip, grip.at - point, scene.shapes[*shape]};
}

void removePointNear(Scene& scene, std::size_t selected, Vec2 point, double pixel)
{
    const std::optional<LabGrip> grip = gripNear(scene, selected, point, pixel);
    if (grip && grip->kind == LabGrip::Kind::Reshape && grip->handle.kind == HitboxHandle::Kind::Vertex)
        scene.shapes[selected].hitbox = withoutPoint(scene.shapes[selected].hitbox, grip->handle.index);
}

} // namespace graze

// `explainRay` and `explainResponse`.
#include "core/lab/Topics.h"

#include "core/geometry/Working.h"
#include "core/lab/Parts.h"
#include "core/lab/Travel.h"

namespace graze::topics {
namespace {

/// The times at which a ray is between two opposite sides of a box. It is never there if `enters` is after `leaves`.
struct Slab {
    double enters = -infinity;
    double leaves = infinity;
    Line line;
};

Slab slabOf(const Ray& ray, const Bounds& box, double Vec2::*axis, Ink ink, Figures figures)
{
    const double origin = figures(ray.origin.*axis);
    const double way = ray.way.*axis;
    Slab slab{.line = inked(ink, axis == &Vec2::x ? "tx" : "ty") + Line(translate("Lab", ": "))};
    if (way == 0) {
        const bool inside = ray.origin.*axis >= box.min.*axis && ray.origin.*axis <= box.max.*axis;
        slab.line = slab.line + Line(inside ? translate("Lab", "always between these sides")
                                            : translate("Lab", "never between these sides"));
        return inside ? slab : Slab{infinity, -infinity, slab.line};
    }
    const auto reach = [&](double side) {
        const double t = (figures(side) - origin) / way;
        slab.line = slab.line + "(" + figures.number(Ink::B, side) + " − " + figures.operand(Ink::A, origin) + ")/" +
                    figures.operand(Ink::A, way) + figures.result(ink, t);
        return figures(t);
    };
    slab.enters = reach(way > 0 ? box.min.*axis : box.max.*axis);
    slab.line = slab.line + "   …   ";
    slab.leaves = reach(way > 0 ? box.max.*axis : box.min.*axis);
    return slab;
}

void markSlabs(const Bounds& box, const Bounds& view, Explanation& into)
{
    into.marks.insert(into.marks.end(),
                      {{Mark::Kind::Area, {box.min.x, view.min.y}, {box.max.x, view.max.y}, Ink::Across},
                       {Mark::Kind::Area, {view.min.x, box.min.y}, {view.max.x, box.max.y}, Ink::Down}});
}

} // namespace

void explainRay(const Scene& scene, Explanation& into)
{
    const Ray ray = rayOf(scene);
    const Bounds box = scene.second().shape().bounds();
    setRelation(into, relation(ray.upTo(box), Shape::box(box)));
    into.hit = into.relation != Relation::Apart;
    into.prediction = {translate("Lab", "Does the ray hit B?")};
    markSlabs(box, scene.view, into);
    const Vec2 end =
        ray.origin + ray.way * (length(scene.view.united({ray.origin, ray.origin}).size()) / length(ray.way));
    into.marks.push_back(given({Mark::Kind::Arrow, ray.origin, ray.origin + ray.way, Ink::A, "d"}));
    into.marks.push_back({Mark::Kind::Guide, ray.origin, end, Ink::A});
    if (scene.flaw)
        into.marks.push_back({Mark::Kind::Guide, ray.origin, ray.origin * 2 - end, Ink::Faint});
    withEnoughDecimals(into.relation, into, [&](Figures figures, const char* sign) {
        const Slab across = slabOf(ray, box, &Vec2::x, Ink::Across, figures);
        const Slab down = slabOf(ray, box, &Vec2::y, Ink::Down, figures);
        into.measured = std::max({0.0, across.enters, down.enters});
        into.threshold = std::min(across.leaves, down.leaves);
        // Along a side, it touches for as long as it is between the other two.
        const bool skims =
            into.relation == Relation::Touching && (ray.way.x == 0 || ray.way.y == 0) && into.measured < into.threshold;
        into.formula = {across.line, down.line,
                        Line(translate("Lab", "last entry"), Ink::Measure) + " = " +
                            figures.number(Ink::Measure, into.measured) + (skims ? "  <  " : sign) +
                            Line(translate("Lab", "first exit")) + " = " + figures.number(Ink::Plain, into.threshold)};
        into.why = {
            *into.hit
                ? translate("Lab",
                            "At t = %1 the ray is between both pairs of sides at once, so it has reached the box.")
            : into.threshold < 0 && std::isfinite(into.threshold)
                ? translate("Lab", "The first exit is at a negative t: that is behind the ray's start.")
                : translate("Lab", "The ray is never between both pairs of sides at the same t."),
            {figures.text(into.measured)}};
        return skims ? 0 : into.measured - into.threshold;
    });
    if (*into.hit) {
        const Vec2 entry = ray.origin + ray.way * into.measured;
        into.marks.insert(into.marks.end(),
                          {{Mark::Kind::Bar, entry, ray.origin + ray.way * into.threshold, Ink::Measure},
                           {Mark::Kind::Dot, entry, entry, Ink::Plain}});
    }
    if (scene.second().hitbox.type() != Hitbox::Type::Box)
        into.notes.push_back({translate("Lab", "This test is for boxes, so it takes B's bounding box.")});
    into.code = "ray";
    into.decidingLine = "compare";
    into.arguments = {{ray.origin}, {ray.way}, {LabShape{{Hitbox::Box{box.size().x, box.size().y}}, box.centre()}}};
}

void explainResponse(const Scene& scene, Explanation& into)
{
    const LabShape& moving = scene.second();
    const Vec2 start = moving.position - scene.move;
    const std::optional<double> time = firstContact(scene.first().shape(), moving.shapeAt(start), {scene.move});
    const Vec2 contact = start + scene.move * time.value_or(1);
    const auto ghost = [&](Vec2 at, Ink ink) {
        const Shape shape = moving.shapeAt(at);
        return regionOf({shape.core().begin(), shape.core().end()}, shape.radius(), ink);
    };
    into.marks = {given(ghost(start, Ink::Faint)), given({Mark::Kind::Arrow, start, contact, Ink::B, "v"})};
    into.prediction = {translate("Lab", "Where does B go after it meets A?")};
    into.code = "respond";

    // From a little before the contact, where the nearest points are still two.
    const Vec2 normal =
        separation(scene.first().shape(), moving.shapeAt(start + scene.move * std::max(0.0, time.value_or(1) - 1e-7)))
            .normal;
    const Figures figures;
    const Figures finer{3};
    const Vec2 v = figures(scene.move);
    const Vec2 n = finer(normal);
    into.arguments = {{v}, {n}, {figures(scene.bounce)}};
    if (!time || dot(v, n) >= 0) {
        into.verdict = {translate("Lab", "B flies on")};
        into.why = {
            time ? translate("Lab", "B is already moving away from A. Turning it now would make it stick.")
                 : translate("Lab", "B's step does not meet A. Drag B, or the square at the start of its step.")};
        into.formula = {inked(Ink::B, "v") + " = " + figures.pair(Ink::B, v)};
        into.arguments[1] = {time ? n : Vec2{}};
        into.decidingLine = "away";
        return;
    }
    const double inward = figures(dot(v, n));
    const Vec2 after = v - n * ((1 + figures(scene.bounce)) * inward);
    const Vec2 rest = (scene.move - normal * ((1 + scene.bounce) * dot(scene.move, normal))) * (1 - *time);
    into.formula = {inked(Ink::B, "v") + " = " + figures.pair(Ink::B, v) + "      " + inked(Ink::A, "n") +
                        finer.result(Ink::A, normal),
                    inked(Ink::Across, "s") + " = v·n = " + figures.operand(Ink::B, v.x) + "·" +
                        finer.operand(Ink::A, n.x) + " + " + figures.operand(Ink::B, v.y) + "·" +
                        finer.operand(Ink::A, n.y) + figures.result(Ink::Across, dot(v, n)),
                    inked(Ink::Measure, "v′") + " = v − (1 + " + figures.number(Ink::Plain, scene.bounce) + ")·s·n" +
                        figures.result(Ink::Measure, after)};
    const Vec2 touch = workingOf(scene.first().shape(), moving.shapeAt(contact)).nearestA;
    into.marks.insert(into.marks.end(), {ghost(contact, Ink::Faint),
                                         ghost(contact + rest, Ink::Measure),
                                         {Mark::Kind::Guide, contact, moving.position, Ink::B},
                                         {Mark::Kind::Arrow, touch, touch + normal * 5 * scene.gridSize(), Ink::A, "n"},
                                         {Mark::Kind::Arrow, contact, contact + rest, Ink::Measure, "v′"}});
    into.verdict = {scene.bounce == 0 ? translate("Lab", "B slides") : translate("Lab", "B bounces")};
    into.why = {
        scene.bounce == 0
            ? translate("Lab", "The part of v that goes into A is taken away, and the part along A is kept.")
            : translate(
                  "Lab",
                  "The part of v that goes into A is turned round and multiplied by %1, and the part along A is kept."),
        {figures.text(scene.bounce)}};
    into.decidingLine = "reflect";
    if (scene.flaw) {
        const Vec2 back = scene.move * (-scene.bounce * (1 - *time));
        into.marks.insert(into.marks.end(), {ghost(contact + back, Ink::Down),
                                             {Mark::Kind::Arrow, contact, contact + back, Ink::Down, "−v"}});
        into.notes.push_back(
            {length(back - rest) < 1e-3
                 ? translate("Lab", "Just turning back is right here, because B meets A head on.")
                 : translate("Lab", "Just turning back is wrong here: it also undoes the move along A.")});
    }
}

} // namespace graze::topics

// The topics that are not about one pair: many bullets, aiming, and a pool.
#include "core/lab/Topics.h"

#include "core/geometry/Grid.h"

namespace graze::topics {
namespace {

constexpr std::size_t crowdSize = 200;
constexpr std::size_t poolSize = 20;
constexpr int poolSeconds = 30;
constexpr int poolStepRate = 10;

Line counted(Ink ink, std::size_t count)
{
    return inked(ink, std::to_string(count));
}

struct Slot {
    Vec2 position;
    Vec2 velocity;
    bool dead = false;
    std::uint64_t uses = 0;
};

/// Bullets that start on the view's border, fly at its middle, and die on the shield.
class Pool {
public:
    enum class Order { DeadFirst, OutsideFirst };

    Pool(const Scene& scene, Order order) : m_view(scene.view), m_shield(scene.second().shape()), m_order(order)
    {
        for (std::size_t i = 0; i < poolSize; ++i)
            respawn(i);
    }

    void step()
    {
        for (std::size_t i = 0; i < poolSize; ++i) {
            Slot& slot = slots[i];
            if (!slot.dead) {
                slot.position = slot.position + slot.velocity;
                slot.dead = hits(m_shield, Shape::circle(slot.position, 0), {}, {slot.velocity, -1, 0});
            }
            if (!m_view.contains(slot.position) || (slot.dead && m_order == Order::DeadFirst))
                respawn(i);
        }
    }

    std::size_t flying() const { return static_cast<std::size_t>(std::ranges::count(slots, false, &Slot::dead)); }

    std::array<Slot, poolSize> slots;

private:
    void respawn(std::size_t i)
    {
        const Dice dice{mix(i, slots[i].uses)};
        const Vec2 start = m_view.nearest(m_view.centre() + direction(dice.unit(0) * 360) * length(m_view.size()) / 2);
        const double heading = headingOf(m_view.centre() - start) + dice.between(-25, 25, 1);
        slots[i] = {start, direction(heading) * m_view.size().x * dice.between(0.2, 0.35, 2) / poolStepRate, false,
                    slots[i].uses + 1};
    }

    Bounds m_view;
    Shape m_shield;
    Order m_order;
};

} // namespace

void explainCrowd(const Scene& scene, Explanation& into)
{
    const double radius = scene.view.size().x / 160;
    std::vector<Bounds> boxes;
    for (std::size_t i = 0; i < crowdSize; ++i) {
        const Dice dice{i};
        const Bounds room = scene.view.grown(-radius);
        boxes.push_back(Bounds{}.grown(radius).moved(
            {dice.between(room.min.x, room.max.x, 0), dice.between(room.min.y, room.max.y, 1)}));
    }
    const Grid grid(boxes);
    const Shape shape = scene.second().shape();
    const Bounds visited = grid.cellsOf(shape.bounds());
    const Bounds all = grid.cellsOf(scene.view);
    into.marks.push_back({Mark::Kind::Area, visited.min, visited.max, Ink::Across});
    for (int line = 0; line * grid.cellSize() < largestComponent(all.size()); ++line) {
        const Vec2 at = all.min + Vec2{1, 1} * line * grid.cellSize();
        into.marks.insert(into.marks.end(), {{Mark::Kind::Segment, {at.x, all.min.y}, {at.x, all.max.y}, Ink::Faint},
                                             {Mark::Kind::Segment, {all.min.x, at.y}, {all.max.x, at.y}, Ink::Faint}});
    }

    const auto shareCell = [&](const Bounds& first, const Bounds& second) {
        return grid.cellsOf(first).grown(-grid.cellSize() / 4).meets(grid.cellsOf(second));
    };
    std::size_t looked = 0;
    std::size_t hit = 0;
    std::size_t neighbours = 0;
    for (std::size_t i = 0; i < crowdSize; ++i) {
        const Vec2 centre = boxes[i].centre();
        const bool near = shareCell(boxes[i], shape.bounds());
        const bool hitsIt = near && hits(shape, Shape::circle(centre, radius), {0, scene.touchingHits});
        looked += near ? 1 : 0;
        hit += hitsIt ? 1 : 0;
        into.marks.push_back({hitsIt ? Mark::Kind::Cross
                              : near ? Mark::Kind::Dot
                                     : Mark::Kind::Ring,
                              centre, centre + Vec2{radius, 0},
                              hitsIt ? Ink::Measure
                              : near ? Ink::Across
                                     : Ink::Faint});
        for (std::size_t other = 0; other < i; ++other)
            neighbours += shareCell(boxes[i], boxes[other]) ? 1 : 0;
    }
    into.verdict = {translate("Lab", "%1 tests, not %2"), {std::to_string(looked), std::to_string(crowdSize)}};
    into.why = {
        translate("Lab", "Only a bullet that shares a cell with B can hit it, so the others are never looked at.")};
    into.formula = {Line(translate("Lab", "● In B's cells"), Ink::Across) + Line(translate("Lab", ": ")) +
                        counted(Ink::Across, looked) + "      " + Line(translate("Lab", "× Hits"), Ink::Measure) +
                        Line(translate("Lab", ": ")) + counted(Ink::Measure, hit),
                    Line(translate("Lab", "All pairs of bullets")) + Line(translate("Lab", ": ")) +
                        counted(Ink::Plain, crowdSize) + "·" + counted(Ink::Plain, crowdSize - 1) +
                        "/2 = " + counted(Ink::Plain, crowdSize * (crowdSize - 1) / 2),
                    Line(translate("Lab", "Pairs of bullets that share a cell")) + Line(translate("Lab", ": ")) +
                        counted(Ink::Plain, neighbours)};
    into.code = "grid";
    into.decidingLine = hit > 0 ? "test" : "cells";
}

void explainAim(const Scene& scene, Explanation& into)
{
    const Vec2 from = scene.first().position;
    const Vec2 to = scene.second().position;
    const double distance = length(to - from);
    const Vec2 unit = direction(headingOf(to - from));
    const double speed = 4 * scene.gridSize();
    into.formula = {addLegs(into, from, Ink::A, to, Ink::B) + "      " + inked(Ink::Measure, "d") + " = " +
                        inked(Ink::Measure, distance),
                    distance == 0 ? Line("u = (0, 1)")
                                  : "u = (" + inked(Ink::Across, to.x - from.x) + "/" + inked(Ink::Measure, distance) +
                                        ", " + inked(Ink::Down, to.y - from.y) + "/" + inked(Ink::Measure, distance) +
                                        ") = (" + inked(Ink::Plain, unit.x) + ", " + inked(Ink::Plain, unit.y) + ")",
                    inked(Ink::A, "v") + " = " + inked(Ink::Plain, speed) + "·u = (" + inked(Ink::A, unit.x * speed) +
                        ", " + inked(Ink::A, unit.y * speed) + ")"};
    into.marks.insert(into.marks.end(), {{Mark::Kind::Ring, from, from + Vec2{speed, 0}, Ink::Faint},
                                         {Mark::Kind::Segment, from, to, Ink::Measure, "d"},
                                         {Mark::Kind::Arrow, from, from + unit * speed, Ink::A, "v"}});
    into.verdict = {translate("Lab", "Speed %1"), {shortNumber(length(unit * speed))}};
    into.why = {
        distance == 0
            ? translate("Lab",
                        "B is exactly on A, so dividing by d would divide by zero; the bullet goes down instead.")
            : translate("Lab", "Dividing by d keeps the direction and makes the length 1, however far away B is.")};
    into.code = "aim";
    into.decidingLine = distance == 0 ? "zero" : "divide";
}

void explainPool(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    into.stages = poolSeconds + 1;
    into.stage = stage.value_or(10) % into.stages;
    Pool sound(scene, Pool::Order::DeadFirst);
    Pool starving(scene, Pool::Order::OutsideFirst);
    for (std::size_t step = 0; step < into.stage * poolStepRate; ++step) {
        sound.step();
        starving.step();
    }
    // The bullets, and below them the pool's slots in a row.
    const double cell = scene.view.size().x / (poolSize + 12);
    for (std::size_t i = 0; i < poolSize; ++i) {
        const Slot& slot = starving.slots[i];
        const Vec2 inRow{scene.view.min.x + (static_cast<double>(i) + 6.5) * cell, scene.view.max.y - cell};
        const Vec2 half{cell * 0.45, cell * 0.45};
        const bool behindRow = slot.position.y > inRow.y - 1.5 * cell;
        if (!slot.dead && !behindRow)
            into.marks.push_back({Mark::Kind::Arrow, slot.position, slot.position + slot.velocity * 2, Ink::Measure});
        into.marks.push_back({Mark::Kind::Area, inRow - half, inRow + half, slot.dead ? Ink::Across : Ink::Measure});
        for (const Vec2 at : {behindRow ? inRow : slot.position, inRow})
            into.marks.push_back(
                {slot.dead ? Mark::Kind::Cross : Mark::Kind::Dot, at, {}, slot.dead ? Ink::Across : Ink::Measure});
    }
    const std::size_t stuck = poolSize - starving.flying();
    into.verdict = {translate("Lab", "%1 of %2 fly after %3 s"),
                    {std::to_string(starving.flying()), std::to_string(poolSize), std::to_string(into.stage)}};
    into.why = {
        stuck == 0
            ? translate("Lab", "No bullet has died on B yet, so the fault does not show.")
            : translate("Lab", "A dead bullet stops, so it never gets outside, and its slot is never used again.")};
    into.formula = {Line(translate("Lab", "Asking “outside?” first")) + Line(translate("Lab", ": ")) +
                        counted(Ink::Measure, starving.flying()) + " " +
                        Line(translate("Lab", "flying"), Ink::Measure) + " + " + counted(Ink::Across, stuck) + " " +
                        Line(translate("Lab", "stuck"), Ink::Across) + " = " + counted(Ink::Plain, poolSize),
                    Line(translate("Lab", "Asking “dead?” first")) + Line(translate("Lab", ": ")) +
                        counted(Ink::Plain, sound.flying()) + " " + Line(translate("Lab", "flying"))};
    into.code = "pool";
    into.decidingLine = stuck == 0 ? "respawn" : "skip";
}

} // namespace graze::topics

#include "core/analysis/Curving.h"

#include "core/sim/Flights.h"

#include <utility>

namespace graze {
namespace {

/// What is left of the sharpest turn's memory after each look that sees another turn.
constexpr double fading = 0.97;

/// To within about three degrees.
bool pointsAlong(Vec2 velocity, Vec2 way)
{
    return std::abs(cross(velocity, way)) < 0.05 * dot(velocity, way);
}

} // namespace

bool homes(const RunSetup& setup, std::size_t kind)
{
    return setup.profile.bodies[kind].target == Body::Target::Player &&
           std::ranges::any_of(setup.bodies[kind].actions, [](const RunSetup::ActionPlan& planned) {
               return std::holds_alternative<Action::Home>(planned.action->effect);
           });
}

bool Curving::Course::isSteady() const
{
    return dot(change, earlier) > 0.25 * std::max(dot(change, change), dot(earlier, earlier));
}

void Curving::watch(const World& world)
{
    m_interval = static_cast<double>(std::max<Step>(1, world.step - std::exchange(m_lastLook, world.step)));
    m_kinds.resize(world.groups.size());
    for (std::size_t index = 0; index < m_kinds.size(); ++index) {
        const Group& group = world.groups[index];
        if (!group.isSteered() || !canHurtPlayer(world.setup->bodies[index]))
            continue;
        Kind& kind = m_kinds[index];
        std::swap(kind.courses, m_before);
        kind.courses.clear();
        auto before = m_before.begin();
        double sharpest = 0;
        for (const std::uint32_t i : group.living()) {
            Course& course = kind.courses.emplace_back(Course{group.tags[i].serial, group.velocity(i)});
            while (before != m_before.end() && before->serial < course.serial)
                ++before;
            if (before == m_before.end() || before->serial != course.serial)
                continue;
            course.change = (course.velocity - before->velocity) / m_interval;
            course.earlier = before->change;
            const Vec2 way = world.player - group.position(i);
            const Step age = timeAsItsKind(world, index, i);
            if (!course.turns() && !pointsAlong(course.velocity, way))
                kind.oldestAstray = std::max(kind.oldestAstray, age);
            if (!course.turns() || !course.isSteady())
                continue;
            kind.oldestTurning = std::max(kind.oldestTurning, age);
            sharpest = std::max(sharpest, cross(course.velocity, way) > 0 ? course.turn() : -course.turn());
        }
        if (sharpest > 0)
            kind.sharpestTurn = std::max(sharpest, fading * kind.sharpestTurn);
    }
}

Bend Curving::bendOf(const World& world, std::size_t kind, std::size_t i) const
{
    const Group& group = world.groups[kind];
    const Kind& known = m_kinds[kind];
    if (known.courses.empty())
        return {};
    const Course& course = *std::ranges::lower_bound(known.courses, group.tags[i].serial, {}, &Course::serial);
    if (known.sharpestTurn > 0 && homes(*world.setup, kind)) {
        const Step age = timeAsItsKind(world, kind, i);
        const double left =
            known.oldestAstray > known.oldestTurning ? static_cast<double>(known.oldestTurning - age) : infinity;
        const bool isAfterPlayer = course.turns() || pointsAlong(course.velocity, world.player - group.position(i));
        if (isAfterPlayer && left > 0)
            return {.acceleration = {}, .homing = known.sharpestTurn, .homesFor = left};
    }
    if (!course.isSteady())
        return {};
    const double turn = cross(course.earlier, course.change) / (length(course.earlier) * length(course.change));
    // The change is a mean over the time between two looks, so it is half of that behind.
    return {course.change + Vec2{-course.change.y, course.change.x} * (turn / 2), turn / m_interval};
}

} // namespace graze

#include "core/analysis/Telegraph.h"

#include "core/sim/Flights.h"

namespace graze {
namespace {

/// Whether a body looks at least half as large as the one that it becomes.
bool foreshadows(const RunSetup& setup, std::size_t kind, std::size_t successor)
{
    double reach = setup.bodies[kind].reach;
    if (const std::optional<Hitbox>& look = setup.profile.bodies[kind].look.shape) {
        for (const Shape& shape : shapesOf(*look))
            reach = std::max(reach, shape.reach());
    }
    return 2 * reach >= setup.bodies[successor].reach;
}

} // namespace

std::optional<Telegraph> telegraphOf(const RunSetup& setup, std::size_t kind)
{
    const RunSetup::BodyPlan& plan = setup.bodies[kind];
    if (plan.successors.empty() || canHurtPlayer(plan))
        return std::nullopt;
    for (const RunSetup::ActionPlan& planned : std::span(plan.actions).first(plan.ownActions)) {
        if (!planned.becomes || planned.action->when || !canHurtPlayer(setup.bodies[*planned.becomes]) ||
            !foreshadows(setup, kind, *planned.becomes))
            continue;
        // An action at age 0 runs in the step after the birth.
        if (const double at = typical(planned.action->at, {.rank = setup.rank}); at < setup.seconds(plan.life))
            return Telegraph{*planned.becomes, 1 + setup.steps(std::max(0.0, at))};
    }
    return std::nullopt;
}

bool growsOutOfSmaller(const RunSetup& setup, std::size_t kind)
{
    for (std::size_t other = 0; setup.bodies[kind].changesInto && other < setup.bodies.size(); ++other) {
        const auto leadsToIt = [&](const RunSetup::ActionPlan& planned) { return planned.becomes == kind; };
        if (std::ranges::any_of(setup.bodies[other].actions, leadsToIt) && !foreshadows(setup, other, kind))
            return true;
    }
    return false;
}

} // namespace graze

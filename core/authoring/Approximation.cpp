#include "core/authoring/Approximation.h"

#include "core/authoring/ConstantEdits.h"

namespace graze {
namespace {

/// For each kind, whether nothing else depends on its bodies: they fire nothing, turn into nothing, have no phases,
/// and are counted by no pool, no formula and no trigger.
std::vector<bool> dispensableKinds(const RunSetup& setup)
{
    const bool countsChildren =
        std::ranges::any_of(setup.profile.bodies, isAttached) && runValuesReadBy(setup.profile).contains("children");
    std::vector<bool> dispensable;
    dispensable.reserve(setup.bodies.size());
    for (std::size_t kind = 0; kind < setup.bodies.size(); ++kind) {
        const RunSetup::BodyPlan& plan = setup.bodies[kind];
        // A further rule of roles does not compile here until it has been thought about.
        [[maybe_unused]] const auto [hurtsPlayer, strikes, isTarget, isCollected, isCancelled] = plan.role;
        dispensable.push_back(!strikes && !isTarget && !plan.mayBeParent && !plan.changesInto &&
                              plan.successors.empty() && plan.phases.empty() &&
                              !(countsChildren && isAttached(setup.profile.bodies[kind])));
    }
    for (const RunSetup::EmitterPlan& emitter : setup.emitters) {
        if (emitter.isPool)
            dispensable[emitter.body] = false;
    }
    return dispensable;
}

} // namespace

Step approximationWindow(const World& similar)
{
    const std::vector<bool> dispensable = dispensableKinds(*similar.setup);
    Step oldest = 0;
    for (std::size_t kind = 0; kind < dispensable.size(); ++kind) {
        if (dispensable[kind] && similar.groups[kind].size() > 0)
            oldest = std::max(oldest, similar.step - similar.groups[kind].tags[similar.groups[kind].oldest()].born);
    }
    return oldest + similar.setup->steps(1);
}

World approximateWorld(World start, const KeyPlan& keys, Step target, Step window, const Track::KeepGoing& keepGoing)
{
    const std::vector<bool> dispensable = dispensableKinds(*start.setup);
    while (start.step < target && start.isRunning() && (!keepGoing || keepGoing(start))) {
        step(start, keys.after(start.step));
        for (std::size_t kind = 0; start.step < target - window && kind < dispensable.size(); ++kind) {
            if (dispensable[kind]) {
                start.live -= start.groups[kind].size();
                start.groups[kind].removeAll();
            }
        }
    }
    return start;
}

} // namespace graze

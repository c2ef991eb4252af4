#include "core/sim/Draft.h"

namespace graze {
namespace {

/// For each kind, whether it is a bullet that emits nothing, runs no BulletML and belongs to no pool.
std::vector<bool> dispensableKinds(const Stage& stage)
{
    std::vector<bool> dispensable;
    dispensable.reserve(stage.bodies.size());
    for (const Stage::BodyPlan& plan : stage.bodies)
        dispensable.push_back(!plan.role.strikes && !plan.role.isTarget && plan.starts.empty());
    for (std::size_t i = 0; i < stage.emitters.size(); ++i) {
        if (stage.emitters[i].isPool || stage.profile.emitters[i].bulletml)
            dispensable[stage.emitters[i].body] = false;
    }
    return dispensable;
}

} // namespace

Step draftWindow(const World& similar)
{
    const std::vector<bool> dispensable = dispensableKinds(*similar.stage);
    Step oldest = 0;
    for (std::size_t kind = 0; kind < dispensable.size(); ++kind) {
        if (dispensable[kind] && similar.groups[kind].size() > 0)
            oldest = std::max(oldest, similar.step - similar.groups[kind].tags[similar.groups[kind].oldest()].born);
    }
    return oldest + similar.stage->steps(1);
}

World draftOf(World start, const KeyPlan& keys, Step target, Step window, const Track::KeepGoing& keepGoing)
{
    const std::vector<bool> dispensable = dispensableKinds(*start.stage);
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

#include "core/authoring/Watch.h"

namespace graze {

std::vector<Watch> watchesIn(const Profile& profile)
{
    std::vector<Watch> all;
    if (std::ranges::any_of(profile.timeline, [](const Clip& clip) { return clip.scroll.has_value(); }))
        all.push_back({Watch::Subject::GroundSpeed});
    all.insert(all.end(), {{Watch::Subject::Rank}, {Watch::Subject::Score}});
    for (const Variable& variable : profile.variables)
        all.push_back({Watch::Subject::Variable, variable.name});
    return all;
}

bool isWatchedAtFirst(const Profile& profile, const Watch& watch)
{
    switch (watch.subject) {
    case Watch::Subject::GroundSpeed:
        return true;
    case Watch::Subject::Rank:
        return std::ranges::any_of(profile.triggers, [](const Trigger& trigger) {
            return std::ranges::count(trigger.set, "rank", &VariableAssignment::variable) > 0;
        });
    case Watch::Subject::Score:
        return false;
    case Watch::Subject::Variable:
        break;
    }
    return indexOf(profile.variables, watch.variable) < 2U;
}

Track::Probe probeFor(const Profile& profile, const Watch& watch)
{
    switch (watch.subject) {
    case Watch::Subject::GroundSpeed:
        return [](const World& world) { return world.scrollSpeed * world.setup->stepRate; };
    case Watch::Subject::Rank:
        return [](const World& world) { return world.rank; };
    case Watch::Subject::Score:
        return [](const World& world) { return world.score; };
    case Watch::Subject::Variable:
        break;
    }
    return [index = *indexOf(profile.variables, watch.variable)](const World& world) { return world.variables[index]; };
}

} // namespace graze

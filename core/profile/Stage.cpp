#include "core/profile/Stage.h"

#include "core/profile/Campaign.h"

#include <unordered_map>

namespace graze {
namespace {

template <class Amount>
bool anythingGives(const Profile& profile, Amount Gift::*byItem, Value Trigger::Gives::*byTrigger)
{
    return std::ranges::any_of(
               profile.bodies,
               [&](const Body& body) { return rulesOf(body.role).isCollected && body.gives.*byItem > 0; }) ||
           std::ranges::any_of(profile.triggers,
                               [&](const Trigger& trigger) { return trigger.gives.*byTrigger != Value(0.0); });
}

} // namespace

std::vector<std::optional<std::size_t>> awaitedClips(const Profile& profile)
{
    const std::vector<Clip>& clips = profile.timeline;
    std::vector<std::optional<std::size_t>> awaited(clips.size());
    if (std::ranges::none_of(clips, [](const Clip& clip) { return clip.after.has_value(); }))
        return awaited;
    std::unordered_map<std::string_view, std::size_t> named;
    for (std::size_t k = 0; k < clips.size(); ++k) {
        if (clips[k].name)
            named.emplace(*clips[k].name, k);
    }
    for (std::size_t k = 0; k < clips.size(); ++k) {
        if (const auto found = clips[k].after ? named.find(*clips[k].after) : named.end(); found != named.end())
            awaited[k] = found->second;
    }
    return awaited;
}

std::vector<std::size_t> clipsInOrderOfWaiting(const Profile& profile)
{
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    std::vector<std::vector<std::size_t>> waiting(awaited.size());
    std::vector<std::size_t> order;
    for (std::size_t k = 0; k < awaited.size(); ++k)
        (awaited[k] ? waiting[*awaited[k]] : order).push_back(k);
    for (std::size_t done = 0; done < order.size(); ++done) {
        const std::vector<std::size_t>& next = waiting[order[done]];
        order.insert(order.end(), next.begin(), next.end());
    }
    return order;
}

std::vector<double> earliestStarts(const Profile& profile)
{
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    std::vector<double> starts(awaited.size());
    for (const std::size_t clip : clipsInOrderOfWaiting(profile)) {
        const double cleared =
            awaited[clip] ? starts[*awaited[clip]] + profile.timeline[*awaited[clip]].duration.value_or(0) : 0;
        starts[clip] = cleared + profile.timeline[clip].start;
    }
    return starts;
}

const Emitter* emitterOf(const Profile& profile, const Clip& clip)
{
    return clip.emitter ? &profile.emitters[*indexOf(profile.emitters, *clip.emitter)] : nullptr;
}

bool hasPhases(const Profile& profile)
{
    return std::ranges::any_of(profile.bodies, [](const Body& body) { return !body.phases.empty(); });
}

bool isPacedByKills(const Profile& profile)
{
    const bool waits = profile.rules.clear ||
                       std::ranges::any_of(profile.timeline, [](const Clip& clip) { return clip.after.has_value(); });
    return std::ranges::any_of(profile.bodies, [&](const Body& body) {
        return rulesOf(body.role).isTarget &&
               (waits || std::ranges::any_of(body.phases, [](const Phase& phase) { return phase.hp || phase.until; }));
    });
}

bool hasBombs(const Profile& profile)
{
    return profile.player.bombs > 0 ||
           std::ranges::any_of(profile.ships, [](const Ship& ship) { return ship.bombs > 0; }) ||
           anythingGives(profile, &Gift::bombs, &Trigger::Gives::bombs);
}

bool hasPower(const Profile& profile)
{
    return profile.player.power > 0 ||
           std::ranges::any_of(profile.ships, [](const Ship& ship) { return ship.power > 0; }) ||
           anythingGives(profile, &Gift::power, &Trigger::Gives::power);
}

tl::expected<double, Message> rankOfLevel(const Profile& profile, std::string_view name)
{
    std::vector<std::string_view> names;
    for (const Level& level : firstStageOf(profile).levels) {
        if (lowerCase(level.name) == lowerCase(name))
            return level.rank;
        names.push_back(level.name);
    }
    if (names.empty())
        return tl::unexpected(
            Message{translate("Check", "there is no level %1; the profile has none"), {inQuotes(name)}});
    return tl::unexpected(
        Message{translate("Check", "there is no level %1; the levels are %2"), {inQuotes(name), listed(names)}});
}

std::optional<std::size_t> levelAt(const Profile& profile, double rank)
{
    const auto found = std::ranges::find(profile.levels, rank, &Level::rank);
    return found == profile.levels.end() ? std::nullopt
                                         : std::optional(static_cast<std::size_t>(found - profile.levels.begin()));
}

} // namespace graze

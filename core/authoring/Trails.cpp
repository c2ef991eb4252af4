#include "core/authoring/Trails.h"

#include <map>

namespace graze {
namespace {

constexpr std::size_t mostOfTheLiving = 120;
constexpr std::size_t mostOfTheUnborn = 48;

/// A body that was fired as that kind, and may since have become another.
std::optional<std::pair<const Group*, std::size_t>> findBody(const World& world, std::size_t firedAs,
                                                             std::uint64_t serial)
{
    const bool mayChange = !world.setup->bodies[firedAs].successors.empty();
    for (std::size_t kind = mayChange ? 0 : firedAs; kind < (mayChange ? world.groups.size() : firedAs + 1); ++kind) {
        if (const std::optional<std::size_t> i = world.groups[kind].find(serial))
            return std::pair(&world.groups[kind], *i);
    }
    return std::nullopt;
}

} // namespace

std::vector<Trail> trailsOf(World world, const KeyPlan& keys, std::size_t emitter, double seconds,
                            const Track::KeepGoing& keepGoing)
{
    const std::size_t kind = world.setup->emitters[emitter].body;
    std::vector<Trail> trails;
    std::map<std::uint64_t, std::size_t> trailOfSerial;
    const auto follow = [&](const Group& own, std::size_t i) {
        trailOfSerial[own.tags[i].serial] = trails.size();
        trails.push_back({own.position(i)});
    };
    const auto followYoungest = [&](const Group& group, Step bornSince, std::size_t upTo) {
        for (std::size_t i = group.slotCount();
             i > 0 && group.tags[i - 1].born >= bornSince && trailOfSerial.size() < upTo; --i) {
            if (!group.isGap(i - 1) && group.tags[i - 1].emitter == emitter)
                follow(group, i - 1);
        }
    };

    followYoungest(world.groups[kind], 0, mostOfTheLiving);
    for (std::size_t other = 0; other < world.groups.size(); ++other) {
        if (other != kind && world.setup->bodies[other].changesInto)
            followYoungest(world.groups[other], 0, mostOfTheLiving);
    }
    const std::size_t most = trails.size() + mostOfTheUnborn;
    const Step end = world.step + world.setup->steps(seconds);
    const Step awaited = world.step + world.setup->steps(seconds / 2); // Later births would get mere stubs.
    while (world.step < end && world.isRunning() && (!keepGoing || keepGoing(world))) {
        step(world, keys.after(world.step));
        for (const auto& [serial, trail] : trailOfSerial) {
            const std::optional<std::pair<const Group*, std::size_t>> found = findBody(world, kind, serial);
            if (!found)
                continue;
            const auto [own, i] = *found;
            Trail& points = trails[trail];
            const Vec2 at = own->position(i);
            const Vec2 move = own->lastMove(i, world.step);
            const Vec2 before = points.size() < 2 ? Vec2{} : points.back() - points[points.size() - 2];
            if (largestComponent(at - move - points.back()) > 1)
                follow(*own, i);
            else if (dot(before, move) > 0 && std::abs(cross(before, move)) <= 1e-9 * dot(before, move))
                points.back() = at; // A straight stretch needs only its ends.
            else if (move != Vec2{})
                points.push_back(at);
        }
        if (world.step <= awaited)
            followYoungest(world.groups[kind], world.step, most);
    }
    return trails;
}

} // namespace graze

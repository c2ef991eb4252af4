#include "core/authoring/Trails.h"

#include <map>

namespace graze {
namespace {

constexpr std::size_t mostOfTheLiving = 120;
constexpr std::size_t mostOfTheUnborn = 48;

} // namespace

std::vector<Trail> trailsOf(World world, const KeyPlan& keys, std::size_t emitter, double seconds,
                            const Track::KeepGoing& keepGoing)
{
    const std::size_t kind = world.setup->emitters[emitter].body;
    const Group& group = world.groups[kind];
    std::vector<Trail> trails;
    std::map<std::uint64_t, std::size_t> trailOfSerial;
    const auto follow = [&](std::size_t i) {
        trailOfSerial[group.tags[i].serial] = trails.size();
        trails.push_back({group.position(i)});
    };
    const auto followYoungest = [&](Step bornSince, std::size_t upTo) {
        for (std::size_t i = group.slotCount();
             i > 0 && group.tags[i - 1].born >= bornSince && trailOfSerial.size() < upTo; --i) {
            if (!group.isGap(i - 1) && group.tags[i - 1].emitter == emitter)
                follow(i - 1);
        }
    };

    followYoungest(0, mostOfTheLiving);
    const std::size_t most = trails.size() + mostOfTheUnborn;
    const Step end = world.step + world.setup->steps(seconds);
    const Step awaited = world.step + world.setup->steps(seconds / 2); // Later births would get mere stubs.
    while (world.step < end && world.isRunning() && (!keepGoing || keepGoing(world))) {
        step(world, keys.after(world.step));
        for (const auto& [serial, trail] : trailOfSerial) {
            const std::optional<std::size_t> i = group.find(serial);
            if (!i)
                continue;
            Trail& points = trails[trail];
            const Vec2 move = group.lastMove(*i, world.step);
            const Vec2 before = points.size() < 2 ? Vec2{} : points.back() - points[points.size() - 2];
            if (largestComponent(group.position(*i) - move - points.back()) > 1)
                follow(*i);
            else if (dot(before, move) > 0 && std::abs(cross(before, move)) <= 1e-9 * dot(before, move))
                points.back() = group.position(*i); // A straight stretch needs only its ends.
            else if (move != Vec2{})
                points.push_back(group.position(*i));
        }
        if (world.step <= awaited)
            followYoungest(world.step, most);
    }
    return trails;
}

} // namespace graze

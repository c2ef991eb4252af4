// The functions of graze.h that only look at a run.
#include "core/api/Arguments.h"
#include "core/sim/Bosses.h"
#include "core/sim/Census.h"
#include "core/sim/Checksum.h"
#include "core/sim/Tails.h"

namespace graze::api {
namespace {

/// Appends the bodies in these slots of a kind to each array in turn, from the place `at`.
void writeBodies(const Run& run, std::size_t kind, std::span<const std::uint32_t> slots, const GrazeBodies& into,
                 std::size_t at)
{
    const auto write = [slots, at]<class Number>(Number* array, auto valueAt) {
        if (array)
            std::ranges::transform(slots, array + at,
                                   [valueAt](std::uint32_t i) { return static_cast<Number>(valueAt(i)); });
    };
    const auto fill = [&]<class Number>(Number* array, auto value) {
        if (array)
            std::fill_n(array + at, slots.size(), static_cast<Number>(value));
    };
    const World& world = run.world;
    const Group& group = world.groups[kind];
    const Body& body = world.profile().bodies[kind];
    const auto column = [&](Quantity quantity, double factor) {
        return [numbers = group.column(quantity), factor](std::uint32_t i) { return numbers[i] * factor; };
    };
    write(into.id, [tags = group.tags.data()](std::uint32_t i) { return tags[i].serial; });
    write(into.variant, [tags = group.tags.data()](std::uint32_t i) { return tags[i].variant; });
    write(into.mirrored, [&](std::uint32_t i) { return isMirrored(world, kind, i); });
    write(into.frame, [&, &animation = run.catalogue->animations()[kind]](std::uint32_t i) {
        return animation.frameAt({world.setup->seconds(timeAsItsKind(world, kind, i)), group.tags[i].variant});
    });
    fill(into.kind, kind);
    write(into.x, column(Quantity::X, 1));
    write(into.y, column(Quantity::Y, 1));
    write(into.vx, column(Quantity::VelocityX, world.setup->stepRate));
    write(into.vy, column(Quantity::VelocityY, world.setup->stepRate));
    if (everTurns(body))
        write(into.angle, [&](std::uint32_t i) { return orientationOf(world, kind, i); });
    else
        fill(into.angle, 0);
    if (world.setup->bodies[kind].warmup > 0)
        write(into.armed, [&](std::uint32_t i) { return !isWarmingUp(world, kind, i); });
    else
        fill(into.armed, 1);
}

void writeBodies(const Run& run, const GrazeBodies& into)
{
    const World& world = run.world;
    std::size_t written = 0;
    std::array<std::uint32_t, 512> slots{}; // A piece at a time, so that each array finds the tags in the cache.
    forEachStretchByAge(world, [&](std::size_t kind, std::size_t first, std::size_t end) {
        const double* const xs = world.groups[kind].column(Quantity::X);
        while (first < end && written < into.capacity) {
            std::size_t count = 0;
            for (const std::size_t last = std::min(end, first + slots.size()); first < last; ++first) {
                slots[count] = static_cast<std::uint32_t>(first);
                count += std::isnan(xs[first]) ? 0 : 1;
            }
            count = std::min(count, into.capacity - written);
            writeBodies(run, kind, {slots.data(), count}, into, written);
            written += count;
        }
    });
}

} // namespace
} // namespace graze::api

using namespace graze;
using namespace graze::api;

GrazeStatus graze_get_state(GrazeRun run, GrazeState* state)
{
    return callOn(run, [&](const Run& found) {
        const World& world = found.world;
        return fillIn("state", state,
                      {0, static_cast<std::uint32_t>(world.outcome), found.isFinished(), world.lives,
                       static_cast<std::uint64_t>(stepsOfGame(world)), world.fired, world.live,
                       static_cast<std::uint64_t>(world.grazes), world.score, world.player.x, world.player.y,
                       world.power, static_cast<std::uint64_t>(world.bombs),
                       found.catalogue->animations().back().frameAt({world.seconds(), 0, world.bank}),
                       static_cast<std::uint32_t>(world.setup->options.stage + 1),
                       static_cast<std::uint32_t>(std::max(0, continuesLeft(world)))});
    });
}

GrazeStatus graze_get_phase(GrazeRun run, GrazePhase* phase)
{
    return callOn(run, [&](const Run& found) {
        const World& world = found.world;
        const std::optional<RunningPhase> running = oldestPhase(world);
        if (!running)
            return fillIn("phase", phase, {});
        const Memory& memory = *running->memory;
        const std::optional<std::string>& name =
            found.catalogue->profile().bodies[running->kind].phases[memory.phase].name;
        return fillIn("phase", phase,
                      {0, 1, static_cast<std::uint32_t>(running->kind), static_cast<std::uint32_t>(memory.phase),
                       world.groups[running->kind].tags[running->slot].serial,
                       healthOf(world, running->kind, running->slot),
                       memory.phaseLast == never ? -1 : world.setup->seconds(memory.phaseLast - world.step),
                       name ? name->c_str() : nullptr});
    });
}

GrazeStatus graze_get_hash(GrazeRun run, uint64_t* hash)
{
    return callOn(run,
                  [&](const Run& found) { return notNull("hash", hash).map([&] { *hash = hashOf(found.world); }); });
}

GrazeStatus graze_get_checksum(GrazeRun run, uint64_t* checksum)
{
    return callOn(run, [&](const Run& found) {
        return notNull("checksum", checksum).map([&] { *checksum = checksumOf(found.world); });
    });
}

GrazeStatus graze_get_variable(GrazeRun run, const char* name, double* value)
{
    return callOn(run, [&](const Run& found) {
        return notNull("value", value)
            .and_then([&] { return variableFrom(found.world.profile(), name); })
            .map([&](std::size_t index) { *value = found.world.variables[index]; });
    });
}

GrazeStatus graze_read_events(GrazeRun run, GrazeEvent* events, size_t capacity, size_t* count)
{
    return callOn(run, [&](const Run& found) { return copyOut("events", found.events, events, capacity, count); });
}

GrazeStatus graze_read_bodies(GrazeRun run, const GrazeBodies* bodies, size_t* count)
{
    return callOn(run, [&](const Run& found) {
        return notNull("count", count)
            .and_then([&] { return copyIn("bodies", bodies); })
            .map([&](const GrazeBodies& into) {
                writeBodies(found, into);
                *count = found.world.live;
            });
    });
}

GrazeStatus graze_read_tails(GrazeRun run, GrazeLink* links, size_t capacity, size_t* count)
{
    return callOn(run, [&](const Run& found) {
        const World& world = found.world;
        std::vector<GrazeLink> all;
        forEachStretchByAge(world, [&](std::size_t kind, std::size_t first, std::size_t end) {
            const Group& group = world.groups[kind];
            for (auto i = group.living(world.setup->bodies[kind].tail > 0 ? first : end); *i < end; ++i) {
                forEachLink(world, kind, *i, [&](const Link& link, Step) {
                    all.push_back({group.tags[*i].serial, link.from.x, link.from.y, link.to.x, link.to.y});
                });
            }
        });
        return copyOut("links", all, links, capacity, count);
    });
}

GrazeStatus graze_get_info(GrazeRun run, GrazeInfo* info)
{
    return callOn(run, [&](const Run& found) { return fillIn("info", info, found.catalogue->info()); });
}

GrazeStatus graze_get_kind(GrazeRun run, int32_t index, GrazeKind* kind)
{
    return callOn(run, [&](const Run& found) {
        const std::vector<GrazeKind>& kinds = found.catalogue->kinds();
        return inRange("index", index, {GRAZE_PLAYER, static_cast<double>(kinds.size()) - 2}).and_then([&] {
            return fillIn("kind", kind, index == GRAZE_PLAYER ? kinds.back() : kinds[index]);
        });
    });
}

GrazeStatus graze_overlap(GrazeRun run, const GrazeShape* shape, const char* role, uint64_t* ids, size_t capacity,
                          size_t* count)
{
    const GrazeFilter filter{sizeof filter, 0, role};
    return graze_overlap_filtered(run, shape, &filter, ids, capacity, count);
}

GrazeStatus graze_overlap_filtered(GrazeRun run, const GrazeShape* shape, const GrazeFilter* filter, uint64_t* ids,
                                   size_t capacity, size_t* count)
{
    return callOn(run, [&](const Run& found) {
        return shapeFrom(shape).and_then([&](const Shape& area) {
            return filterFrom(filter).and_then([&](const BodyFilter& wanted) {
                return copyOut("ids", serialsHitting(found.world, area, wanted), ids, capacity, count);
            });
        });
    });
}

#include "core/sim/Checksum.h"

#include "core/profile/Constants.h"

#include <bit>

namespace graze {
namespace {

class Checksum {
public:
    template <class... Values>
    void add(const Values&... values)
    {
        (addOne(values), ...);
    }

    std::uint64_t value() const { return m_value; }

private:
    void addOne(std::integral auto number) { m_value = mix(m_value, static_cast<std::uint64_t>(number)); }
    /// The sign of a zero means nothing, and that of a NaN depends on the processor.
    void addOne(double number) { addOne(std::bit_cast<std::uint64_t>(std::isnan(number) ? infinity : number + 0.0)); }
    void addOne(Vec2 point) { add(point.x, point.y); }
    void addOne(const Firing& firing)
    {
        add(firing.instance, firing.emitter, firing.first, firing.end, firing.next, firing.volley, firing.volleys,
            firing.untilRest, firing.live);
    }

    std::uint64_t m_value = 0;
};

void addSetup(Checksum& sum, const RunSetup& setup)
{
    sum.add(setup.options.seed, setup.rank, setup.options.fixedRandom.value_or(-1), setup.options.invincibleUntil);
    for (const auto& [name, value] : constantValuesOf(setup.profile, setup.rank, setup.options.constants))
        sum.add(value);
    for (const Shape& shape : setup.playerShapes) {
        sum.add(shape.radius(), shape.core().size());
        for (const Vec2 point : shape.core())
            sum.add(point);
    }
}

void addEmitters(Checksum& sum, const World& world)
{
    sum.add(world.weapon, world.clips.size(), world.hosted.size());
    for (const Firing& clip : world.clips)
        sum.add(clip);
    for (const Hosted& hosted : world.hosted)
        sum.add(hosted.firing, hosted.position, hosted.heading, hosted.turn);
    for (const Carried& carried : world.carried)
        sum.add(carried.firing, carried.carrier);
    if (world.setup->playersOptions)
        sum.add(world.playersOptions);
    for (const bool holds : world.conditions)
        sum.add(holds);
    for (const Wave& wave : world.waves)
        sum.add(wave.firing, wave.size, wave.count.kills, wave.count.escapes);
    for (const Lingering& lingering : world.lingering)
        sum.add(lingering.firing, lingering.position);
}

void addBodies(Checksum& sum, const Group& group)
{
    sum.add(group.size());
    for (const std::uint32_t i : group.living()) {
        const Tag& tag = group.tags[i];
        sum.add(tag.serial, tag.born, tag.variant, group.heading(i), static_cast<int>(group.grazed[i]));
        if (!group.extras.empty())
            sum.add(group.extras[i].key, group.extras[i].hp, group.extras[i].bounces);
        if (!group.bonds.empty())
            sum.add(group.bonds[i].parent.id, group.bonds[i].centre, group.bonds[i].isAttached, group.ownVelocity(i));
        if (!group.memories.empty())
            sum.add(group.memories[i].phase, group.memories[i].phaseFirst, group.memories[i].phaseLast);
    }
}

} // namespace

std::uint64_t checksumOf(const World& world)
{
    Checksum sum;
    sum.add(hashOf(world), world.fired, world.grazes, world.lastSetback, world.recoversUntil, world.isPlayerAway);
    addSetup(sum, *world.setup);
    addEmitters(sum, world);
    for (const Group& group : world.groups)
        addBodies(sum, group);
    return sum.value();
}

} // namespace graze

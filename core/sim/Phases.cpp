// A body's phases: how one begins, when it ends, and what its end does.
#include "core/base/Sorting.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Contacts.h"

#include <algorithm>
#include <map>

namespace graze::engine {
namespace {

constexpr std::size_t mostResults = 100;

Memory& memoryOf(World& world, BodyRef body)
{
    return world.groups[body.kind].memories[body.i];
}

const Phase& phaseOf(World& world, BodyRef body)
{
    return world.profile().bodies[body.kind].phases[memoryOf(world, body).phase];
}

bool isBroken(const World& world, BodyRef body)
{
    return world.groups[body.kind].extras[body.i].hp == 0;
}

bool isInLastPhase(World& world, BodyRef body)
{
    return memoryOf(world, body).phase + 1 == world.setup->bodies[body.kind].phases.size();
}

template <class Wanted>
std::vector<BodyRef> bossesByAge(World& world, Wanted isWanted)
{
    std::vector<BodyRef> bosses;
    for (const std::uint32_t kind : world.setup->phasedKinds) {
        for (const std::uint32_t i : world.groups[kind].living()) {
            if (isWanted(BodyRef{kind, i}))
                bosses.push_back({kind, i});
        }
    }
    sortBy(bosses, [&](BodyRef body) { return tagOf(world, body).serial; });
    return bosses;
}

/// `serials` are in rising order.
void cancelBulletsOf(World& world, const std::vector<std::uint64_t>& serials)
{
    // What descends from a boss that one of them fired descends from that one too. A parent is older than its child.
    std::vector<std::uint64_t> all;
    for (const BodyRef boss : bossesByAge(world, [](BodyRef) { return true; })) {
        const std::uint64_t serial = tagOf(world, boss).serial;
        if (std::ranges::binary_search(serials, serial) ||
            std::ranges::binary_search(all, world.groups[boss.kind].lineages[boss.i].boss))
            all.push_back(serial);
    }
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(world.setup->bodies[kind].role.isCancelled ? 0 : group.slotCount())) {
            if (std::ranges::binary_search(all, group.lineages[i].boss))
                cancel(world, {static_cast<std::uint32_t>(kind), i});
        }
    }
}

void scorePhase(World& world, BodyRef body)
{
    const Memory& memory = memoryOf(world, body);
    const bool isWon = world.lastSetback < memory.phaseFirst && (isBroken(world, body) || !phaseOf(world, body).hp);
    world.score += isWon ? memory.bonus : 0;
    if (world.phaseResults.size() < mostResults)
        world.phaseResults.push_back({body.kind, memory.phase, memory.bonus, isWon, world.step});
    noteEvent(world, Event::Type::PhaseEnded, positionOf(world, body), body);
}

/// `bodies` are oldest first.
void endEmittersOfPhases(World& world, std::span<const BodyRef> bodies)
{
    for (Carried& carried : world.carried) {
        const bool isOfPhase = world.setup->bodies[carried.kind].actions[carried.action].place.phase.has_value();
        if (isOfPhase && std::ranges::binary_search(bodies, carried.carrier, {},
                                                    [&](BodyRef body) { return tagOf(world, body).serial; }))
            carried.firing.next = never;
    }
}

} // namespace

void beginPhase(World& world, BodyRef body)
{
    Memory& memory = memoryOf(world, body);
    const Phase& phase = phaseOf(world, body);
    Sampler sample = laterSampler(world, body, world.step);
    sample.place = phasePlace(body.kind, memory.phase);
    sample.key = mix(mix(sample.key, FieldKey("phases").key), memory.phase);
    memory.fullHp = phase.hp ? static_cast<double>(std::max<std::int64_t>(1, sample.count(*phase.hp, "hp"))) : infinity;
    memory.phaseFirst = world.step + 1;
    cuePhase(world, body.kind, memory.phase, positionOf(world, body));
    memory.phaseLast = phase.timeout ? world.step + std::max<Step>(1, sample.steps(*phase.timeout, "timeout")) : never;
    memory.bonus = sample(phase.bonus, "bonus");
    world.groups[body.kind].extras[body.i].hp = memory.fullHp;
    const RunSetup::PhasePlan& plan = world.setup->bodies[body.kind].phases[memory.phase];
    sampleActions(laterSampler(world, body, world.step), body, plan.firstAction, plan.endAction);
}

void breakPhases(World& world, std::vector<BodyRef>& shotDown)
{
    const auto isOver = [&](BodyRef body) {
        const std::optional<Value>& until = phaseOf(world, body).until;
        if (!until || world.step < memoryOf(world, body).phaseFirst || tagOf(world, body).spent ||
            isBroken(world, body))
            return false;
        Sampler sample = laterSampler(world, body, world.step);
        sample.place = phasePlace(body.kind, memoryOf(world, body).phase);
        const bool holds = sample.holds(*until, "until");
        return recoverFromFormula(world) || holds;
    };
    for (const BodyRef body : bossesByAge(world, isOver)) {
        if (world.setup->bodies[body.kind].role.isTarget)
            takeLastHitPoint(world, body, positionOf(world, body), shotDown);
        else
            world.groups[body.kind].extras[body.i].hp = 0;
    }
}

std::vector<BodyRef> endPhases(World& world)
{
    if (world.stopped)
        return {};
    std::vector<BodyRef> ending = bossesByAge(world, [&](BodyRef body) {
        return isBroken(world, body) || (world.step >= memoryOf(world, body).phaseLast && !tagOf(world, body).spent);
    });
    std::vector<std::uint64_t> cancelling;
    for (const BodyRef body : ending) {
        scorePhase(world, body);
        if (phaseOf(world, body).cancel)
            cancelling.push_back(tagOf(world, body).serial);
        if (isInLastPhase(world, body))
            spendBody(world, body);
    }
    if (!cancelling.empty())
        cancelBulletsOf(world, cancelling);
    return ending;
}

void leavePhases(World& world, std::span<const BodyRef> bodies)
{
    if (bodies.empty())
        return;
    endEmittersOfPhases(world, bodies);
    world.mayHaveOrphans = true;
    for (const BodyRef body : bodies) {
        const std::size_t phase = memoryOf(world, body).phase;
        const RunSetup::PhasePlan& plan = world.setup->bodies[body.kind].phases[phase];
        if (plan.onEnd) {
            const std::uint64_t instance =
                mix(mix(world.groups[body.kind].extras[body.i].key, FieldKey("onEnd").key), phase);
            fireOnce(world, {.instance = instance, .emitter = *plan.onEnd, .clip = tagOf(world, body).clip},
                     sourceOf(world, body));
        }
        if (isInLastPhase(world, body))
            continue;
        endActions(world, body, plan.firstAction, plan.endAction);
        ++memoryOf(world, body).phase;
        beginPhase(world, body);
        if (recoverFromFormula(world))
            spendBody(world, body);
    }
}

void handOnDescendants(World& world, std::size_t kind)
{
    const Group& group = world.groups[kind];
    std::map<std::uint64_t, std::uint64_t> heirs;
    for (const std::uint32_t i : group.notes.going) {
        if (group.lineages[i].boss != Lineage::nobody)
            heirs[group.tags[i].serial] = group.lineages[i].boss;
    }
    const auto handOn = [&](std::uint64_t& boss) {
        if (const auto found = heirs.find(boss); found != heirs.end())
            boss = found->second;
    };
    for (auto& [serial, heir] : heirs) // Oldest first, so that each finds its own boss's heir settled.
        handOn(heir);
    for (std::size_t other = 0; !heirs.empty() && other < world.groups.size(); ++other) {
        for (Lineage& lineage : world.groups[other].lineages)
            handOn(lineage.boss);
    }
    for (Lingering& each : world.lingering)
        handOn(each.lineage.boss);
}

} // namespace graze::engine

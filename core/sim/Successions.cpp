// Bodies that become others, and those that are cancelled into others.
#include "core/base/Sorting.h"
#include "core/profile/Sheet.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Bonds.h"
#include "core/sim/Contacts.h"

#include <utility>

namespace graze::engine {
namespace {

/// It comes from no firing, so no pool counts it.
void addReplacement(World& world, const Succession& old)
{
    const Group& group = world.groups[old.kind];
    Tag tag = group.tags[old.slot];
    tag.firing = Lineage::nobody;
    tag.spent = false;
    tag.variant = 0;
    const Vec2 at = group.position(old.slot);
    const Vec2 velocity = group.velocity(old.slot);
    const Sampler sample{world,
                         {Part::Body, old.kind},
                         mix(group.extras[old.slot].key, FieldKey("cancelInto").key),
                         variablesOf(world),
                         {.isMirrored = world.setup->isMirrored(tag.clip)}};
    if (spend(world, 1 + world.setup->bodies[old.successor].commands(), tag.emitter))
        addBody(world, sample, old.successor, tag, {.position = at}, at,
                velocity == Vec2{} ? group.heading(old.slot) : headingOf(velocity), length(velocity));
}

/// A body that goes back to an earlier kind forgets those that it has been since.
void noteFormerKinds(World& world, BodyRef old, BodyRef body)
{
    if (!world.setup->bodies[body.kind].keepsFormerKinds)
        return;
    std::vector<std::uint32_t> kinds;
    if (world.setup->bodies[old.kind].keepsFormerKinds)
        kinds = std::move(world.groups[old.kind].formerKinds[old.i]);
    kinds.push_back(old.kind);
    kinds.erase(std::ranges::find(kinds, body.kind), kinds.end());
    world.groups[body.kind].formerKinds[body.i] = std::move(kinds);
}

/// One that is attached in the same way as before keeps its place in a chain or a formation, or stays free if it had
/// let go.
void bindAgain(World& world, BodyRef body, Bond old, Body::Attach before)
{
    const Body& own = world.profile().bodies[body.kind];
    const bool wasHeld = old.isAttached && before != Body::Attach::Ground;
    bind(world, body, old.parent,
         isAttached(own) && !wasHeld && own.attach != before ? placeOf(world, old.parent).value_or(old.centre)
                                                             : old.centre);
    if (own.attach != before)
        return;
    world.groups[body.kind].bonds[body.i].travel = old.travel;
    if (!old.isAttached)
        letGo(world, body);
}

/// The body is added to its new kind as the youngest, and leaves a gap in its old one.
void change(World& world, const Succession& change)
{
    const BodyRef old{change.kind, change.slot};
    Group& from = world.groups[old.kind];
    Group& to = world.groups[change.successor];
    const Body& body = world.profile().bodies[change.successor];
    const Tag tag = from.tags[old.i];
    Sampler sample = laterSampler(world, old, world.step);
    sample.key = mix(sample.key, FieldKey("become").key);
    const std::vector<Handover> motion = motionHandedOver(world, old, change.successor);
    const bool staysCarried = from.bonds[old.i].isAttached && body.attach != Body::Attach::None;
    uncount(world, old);
    if (!staysCarried && motion.empty())
        flyOnAt(from, old.i, from.velocity(old.i));
    const Bond bond = from.bonds[old.i];
    const Vec2 own = from.ownVelocity(old.i);
    const Vec2 whole = from.velocity(old.i);
    const Group::Grazing grazed = from.grazed[old.i];
    const auto i = static_cast<std::uint32_t>(
        to.add(tag, {sample.key, 1, body.bounces.value_or(-1), from.extras[old.i].children}, from.lineageOf(old.i),
               from.position(old.i), from.heading(old.i), from.column(Quantity::Speed)[old.i]));
    to.setVelocity(i, whole);
    to.setOwnVelocity(i, own);
    to.column(Quantity::MoveX)[i] = whole.x;
    to.column(Quantity::MoveY)[i] = whole.y;
    to.grazed[i] = grazed;
    to.tags[i].variant =
        static_cast<std::uint8_t>(tag.variant % std::max<std::size_t>(1, variantCountOf(world.profile(), body)));
    from.remove(old.i);
    if (world.setup->bodies[old.kind].role.isTarget && tag.clip != noClip)
        --world.clips[tag.clip].enemies;
    noteFormerKinds(world, old, {change.successor, i});
    if (world.setup->bodies[change.successor].bonded)
        bindAgain(world, {change.successor, i}, bond, world.profile().bodies[old.kind].attach);
    spend(world, world.setup->bodies[change.successor].commands(), tag.emitter);
    setUp(sample, {change.successor, i});
    for (const Handover action : motion)
        handOver(world, old, {change.successor, i}, action);
    if (world.setup->bodies[change.successor].tail > 0)
        extendTail(world, change.successor, i, false);
    if (world.setup->bodies[change.successor].seeks)
        noteAim(world, tag.clip);
}

} // namespace

void cancel(World& world, BodyRef body)
{
    const Tag& tag = tagOf(world, body);
    if (const std::optional<std::size_t> into = world.setup->bodies[body.kind].cancelInto; into && !tag.spent)
        world.successions.push_back({tag.serial, body.kind, body.i, static_cast<std::uint32_t>(*into), true});
    world.groups[body.kind].notes.going.push_back(body.i);
    noteCancellation(world, body);
}

void succeed(World& world)
{
    if (world.successions.empty())
        return;
    // A body has one successor: it is cancelled rather than changed, and else its first `become` counts.
    std::vector<Succession> all = std::exchange(world.successions, {});
    sortBy(all, [](const Succession& each) { return std::pair(each.serial, !each.isCancelled); });
    all.erase(std::ranges::unique(all, {}, &Succession::serial).begin(), all.end());
    for (const Succession& each : all) {
        if (each.isCancelled)
            addReplacement(world, each);
        recoverFromFormula(world);
    }
    for (Group& group : world.groups)
        std::ranges::sort(group.notes.going);
    std::erase_if(all, [&](const Succession& each) {
        return each.isCancelled || std::ranges::binary_search(world.groups[each.kind].notes.going, each.slot);
    });
    if (all.empty())
        return;
    std::erase_if(world.carried, [&](const Carried& each) {
        return std::ranges::binary_search(all, each.carrier, {}, &Succession::serial);
    });
    for (const Succession& each : all) {
        world.groups[each.successor].expectOlder();
        change(world, each);
        recoverFromFormula(world);
    }
    world.mayHaveOrphans = true;
}

} // namespace graze::engine

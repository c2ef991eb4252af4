#include "core/sim/Bonds.h"

#include "core/sim/Census.h"
#include "core/sim/Contacts.h"

#include <utility>

namespace graze::engine {
namespace {

/// Null if the parent keeps no count.
int* childrenOf(World& world, Parent& parent)
{
    if (const std::optional<BodyRef> body = findParent(world, parent))
        return world.groups[body->kind].isSteered() ? &world.groups[body->kind].extras[body->i].children : nullptr;
    Hosted* hosted = hostedParent(world, parent);
    return hosted ? &hosted->children : nullptr;
}

std::uint32_t phaseNumberOf(const World& world, BodyRef body)
{
    return world.setup->bodies[body.kind].phases.empty()
               ? 0
               : static_cast<std::uint32_t>(world.groups[body.kind].memories[body.i].phase);
}

bool hasEnded(World& world, const Parent& parent, std::optional<BodyRef> body)
{
    switch (parent.type) {
    case Parent::Type::Body:
        return !body || tagOf(world, *body).spent;
    case Parent::Type::Clip:
        return world.step + 1 >= world.clips[static_cast<std::size_t>(parent.id)].end;
    case Parent::Type::Hosted:
        return !hostedParent(world, parent);
    case Parent::Type::None:
    case Parent::Type::Player:
        break;
    }
    return false;
}

void endIfOrphan(World& world, BodyRef body)
{
    Group& group = world.groups[body.kind];
    Bond& bond = group.bonds[body.i];
    const std::optional<BodyRef> parent = findParent(world, bond.parent);
    const bool isOrphan = hasEnded(world, bond.parent, parent);
    const Body::EndsWith end = endOf(world.profile().bodies[body.kind]);
    // One that has let go flies on, unless its file says what it ends with.
    const bool isBound = bond.isAttached || world.profile().bodies[body.kind].endsWith;
    if (end == Body::EndsWith::Phase && (isOrphan || (parent && phaseNumberOf(world, *parent) != bond.phase))) {
        cancel(world, body);
        spendBody(world, body);
    } else if (isOrphan && end == Body::EndsWith::Parent && isBound) {
        noteCancellation(world, body);
        spendBody(world, body);
    } else if (isOrphan) {
        if (isHeldByParent(world, body.kind, body.i)) {
            letGo(world, body);
            flyOnAt(group, body.i, group.velocity(body.i));
        }
        bond.parent = {};
    }
}

/// A move that is under way keeps its goal. One that is still to come is to a place on the canvas.
void measureMovesOnCanvas(World& world, BodyRef body)
{
    Group& group = world.groups[body.kind];
    const Bond& bond = group.bonds[body.i];
    const std::vector<RunSetup::ActionPlan>& actions = world.setup->bodies[body.kind].actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (!std::holds_alternative<Action::MoveTo>(actions[index].action->effect))
            continue;
        double& x = group.column(index, ActionQuantity::Amount)[body.i];
        double& y = group.column(index, ActionQuantity::Second)[body.i];
        if (group.column(index, ActionQuantity::Start)[body.i] <= static_cast<double>(world.step)) {
            const Vec2 goal = placeFromParent(bond, world.profile().bodies[body.kind].attach, {x, y});
            x = goal.x;
            y = goal.y;
        } else if (isMirrored(world, body.kind, body.i)) {
            x += world.profile().canvas.width;
        }
    }
}

std::vector<KdTree::Point> placesOfEnemies(const World& world)
{
    std::vector<KdTree::Point> points;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(world.setup->bodies[kind].role.isTarget ? 0 : group.slotCount())) {
            if (!group.tags[i].spent)
                points.push_back({group.position(i), group.tags[i].serial});
        }
    }
    return points;
}

} // namespace

std::optional<BodyRef> findParent(const World& world, Parent& parent)
{
    if (parent.type != Parent::Type::Body)
        return std::nullopt;
    const Group& last = world.groups[parent.kind];
    if (parent.slot < last.slotCount() && last.tags[parent.slot].serial == parent.id && !last.isGap(parent.slot))
        return BodyRef{parent.kind, parent.slot};
    // Gaps have been closed, or it has become a body of another kind.
    const auto isIn = [&](std::size_t kind) {
        const std::optional<std::size_t> slot = world.groups[kind].find(parent.id);
        if (slot) {
            parent.kind = static_cast<std::uint16_t>(kind);
            parent.slot = static_cast<std::uint32_t>(*slot);
        }
        return slot.has_value();
    };
    bool isFound = isIn(parent.kind);
    const bool mayHaveChanged = !world.setup->bodies[parent.kind].successors.empty();
    for (std::size_t kind = 0; !isFound && mayHaveChanged && kind < world.groups.size(); ++kind)
        isFound = world.setup->bodies[kind].changesInto && isIn(kind);
    return isFound ? std::optional(BodyRef{parent.kind, parent.slot}) : std::nullopt;
}

Hosted* hostedParent(World& world, const Parent& parent)
{
    return parent.type == Parent::Type::Hosted ? withFiringId(world.hosted, parent.id) : nullptr;
}

std::optional<Vec2> placeOf(World& world, Parent& parent)
{
    if (const std::optional<BodyRef> body = findParent(world, parent))
        return positionOf(world, *body);
    if (const Hosted* hosted = hostedParent(world, parent))
        return hosted->position;
    if (parent.type == Parent::Type::Clip)
        return positionOfClip(world, static_cast<std::uint32_t>(parent.id));
    return parent.type == Parent::Type::Player ? std::optional(world.player) : std::nullopt;
}

void bind(World& world, BodyRef body, Parent parent, Vec2 centre)
{
    const Body& own = world.profile().bodies[body.kind];
    Group& group = world.groups[body.kind];
    Bond& bond = group.bonds[body.i] = {.parent = parent, .centre = centre};
    bond.isAttached = own.attach == Body::Attach::Ground || (isAttached(own) && parent.type != Parent::Type::None);
    const std::optional<BodyRef> parentsBody = findParent(world, bond.parent);
    if (parentsBody) {
        bond.phase = phaseNumberOf(world, *parentsBody);
        bond.orientation = orientationOf(world, parentsBody->kind, parentsBody->i);
    }
    if (const Hosted* hosted = hostedParent(world, parent))
        bond.orientation = hosted->turn;
    if (Firing* clip = parent.type == Parent::Type::Clip && bond.isAttached
                           ? &world.clips[static_cast<std::size_t>(parent.id)]
                           : nullptr;
        clip && clip->lastSeen != world.step) {
        clip->lastPosition = positionOfClip(world, clip->clip);
        clip->lastSeen = world.step;
    }
    // A host's emitter stays for as long as anything depends on it.
    const bool counts = isHeldByParent(world, body.kind, body.i) ||
                        (parent.type == Parent::Type::Hosted && endOf(own) != Body::EndsWith::Nothing);
    if (int* children = counts ? childrenOf(world, bond.parent) : nullptr) {
        ++*children;
        bond.isCounted = true;
    }
    if (world.setup->bodies[body.kind].tilts) {
        const Vec2 at = group.position(body.i);
        const std::optional<Vec2> target = own.facing == Body::Facing::Target
                                               ? targetOf(world, own.target, at, tagOf(world, body).serial)
                                               : std::nullopt;
        group.column(Quantity::Tilt)[body.i] = target                               ? headingOf(*target - at)
                                               : own.facing == Body::Facing::Target ? group.heading(body.i)
                                                                                    : bond.orientation;
    }
    world.mayHaveOrphans = world.mayHaveOrphans || hasEnded(world, bond.parent, parentsBody);
}

void uncount(World& world, BodyRef body)
{
    Bond& bond = world.groups[body.kind].bonds[body.i];
    if (int* children = std::exchange(bond.isCounted, false) ? childrenOf(world, bond.parent) : nullptr)
        --*children;
}

void letGo(World& world, BodyRef body)
{
    Group& group = world.groups[body.kind];
    uncount(world, body);
    if (isHeldByParent(world, body.kind, body.i))
        measureMovesOnCanvas(world, body);
    group.bonds[body.i].isAttached = false;
    for (const std::size_t orbit : world.setup->bodies[body.kind].orbits) {
        if (double& start = group.column(orbit, ActionQuantity::Start)[body.i];
            start <= static_cast<double>(world.step))
            start = static_cast<double>(never);
    }
}

void flyOnAt(Group& group, std::size_t i, Vec2 velocity)
{
    if (velocity == group.ownVelocity(i))
        return;
    group.setOwnVelocity(i, velocity);
    group.column(Quantity::Speed)[i] = length(velocity);
    if (velocity != Vec2{})
        group.column(Quantity::Heading)[i] = headingOf(velocity);
}

void endOrphans(World& world)
{
    // A parent is older than its children, so one pass takes a whole family.
    forEachStretchByAge(world, world.setup->bondedKinds, [&](std::size_t kind, std::size_t first, std::size_t end) {
        for (auto i = world.groups[kind].living(first); *i < end; ++i)
            endIfOrphan(world, {static_cast<std::uint32_t>(kind), *i});
    });
}

Enemies::Enemies(const World& world) : m_tree(placesOfEnemies(world)) {}

const Enemies& enemiesOf(World& world)
{
    if (!world.enemies)
        world.enemies = std::make_shared<const Enemies>(world);
    return *world.enemies;
}

std::optional<Vec2> targetOf(World& world, Body::Target target, Vec2 from, std::uint64_t self)
{
    return target == Body::Target::Player ? world.player : enemiesOf(world).nearest(from, self);
}

} // namespace graze::engine

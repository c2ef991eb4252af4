// Phase 4 for shots and enemies: a grid finds the close pairs, and their contacts apply in order of time and age.
#include "core/sim/Contacts.h"

#include "core/geometry/Grid.h"
#include "core/machine/Machine.h"
#include "core/profile/Limits.h"

#include <atomic>

namespace graze::phases {
namespace {

constexpr std::size_t bodiesPerPart = 1024;

std::size_t partsOf(std::size_t bodies)
{
    return (bodies + bodiesPerPart - 1) / bodiesPerPart;
}

template <class Work>
void inParts(std::size_t bodies, Work work)
{
    inParallel(partsOf(bodies), [&](std::size_t part) {
        work(part, part * bodiesPerPart, std::min(bodies, (part + 1) * bodiesPerPart));
    });
}

std::vector<Ref> withRole(const World& world, bool RoleRules::*rule)
{
    std::vector<Ref> bodies;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0 || !(world.stage->bodies[kind].role.*rule))
            continue;
        std::size_t count = bodies.size();
        bodies.resize(count + world.groups[kind].size());
        for (const std::uint32_t i : world.groups[kind].living())
            bodies[count++] = {kind, i};
    }
    return bodies;
}

Bounds boundsAlong(const World& world, Ref body, Vec2 move)
{
    const Bounds bounds = boundsOf(world, body.kind, body.i);
    return bounds.united(bounds.moved(-move));
}

Bounds testedBounds(const World& world, Ref body)
{
    const std::optional<Vec2> move = sweptMove(world, body);
    return move && !fliesPlainly(world, body.kind, body.i) ? sweptBounds(moverOf(world, body))
                                                           : boundsAlong(world, body, move.value_or(Vec2{}));
}

std::optional<double> contactTime(const World& world, Ref shot, Ref enemy, int bits)
{
    const Stage& stage = *world.stage;
    const Path path = pathBetween(sweptMove(world, shot), sweptMove(world, enemy));
    if (path.from < path.to && !(fliesPlainly(world, shot.kind, shot.i) && fliesPlainly(world, enemy.kind, enemy.i)))
        return windingContact(world, moverOf(world, enemy), moverOf(world, shot), stage.hitRule, bits);
    const double reach = stage.bodies[shot.kind].reach + stage.bodies[enemy.kind].reach + stage.hitRule.margin;
    if (closestApproach(positionOf(world, shot) - positionOf(world, enemy), path) > std::max(reach, 0.0) + slack)
        return std::nullopt;
    return firstContact(hitboxOf(world, enemy.kind, enemy.i), hitboxOf(world, shot.kind, shot.i), path, stage.hitRule,
                        bits);
}

std::vector<Contact> shotContacts(World& world, const std::vector<Ref>& shots)
{
    const std::vector<Ref> enemies = withRole(world, &RoleRules::isTarget);
    std::vector<Bounds> boxes(enemies.size());
    inParts(enemies.size(), [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t k = first; k < end; ++k)
            boxes[k] = testedBounds(world, enemies[k]);
    });
    const Grid grid(std::move(boxes));
    const double margin = std::max(0.0, world.stage->hitRule.margin) + slack;

    std::vector<std::vector<Contact>> found(partsOf(shots.size()));
    std::atomic<std::size_t> pairs = 0;
    inParts(shots.size(), [&](std::size_t part, std::size_t first, std::size_t end) {
        std::vector<std::uint32_t> close;
        for (std::size_t k = first; k < end; ++k) {
            const Ref shot = shots[k];
            if (isWarmingUp(world, shot.kind, shot.i))
                continue;
            grid.find(testedBounds(world, shot).grown(margin), close);
            if (!close.empty() && pairs.fetch_add(close.size()) + close.size() > limits::shotPairsPerStep)
                return;
            for (const std::uint32_t index : close) {
                if (const std::optional<double> time = contactTime(world, shot, enemies[index], roughBits))
                    found[part].push_back({*time, shot, enemies[index]});
            }
        }
    });
    if (pairs > limits::shotPairsPerStep) {
        stop(world, {Part::Emitter, tagOf(world, shots.back()).emitter}, {},
             translate("Run", "stopped in step %1: over the limit of %2 close pairs of shots and enemies in one step"),
             {std::to_string(limits::shotPairsPerStep)});
    }
    world.tally.possible += shots.size() * enemies.size();
    world.tally.tested += pairs;
    std::vector<Contact> contacts;
    for (const std::vector<Contact>& some : found)
        contacts.insert(contacts.end(), some.begin(), some.end());
    return contacts;
}

/// Returns the enemies that were shot down.
std::vector<Ref> shootEnemies(World& world)
{
    const std::vector<Ref> shots = withRole(world, &RoleRules::strikes);
    if (shots.empty())
        return {};
    std::vector<Contact> contacts = shotContacts(world, shots);
    sortContacts(world, contacts,
                 [&](const Contact& c) { return contactTime(world, c.body, c.target, contactBits).value_or(c.time); });
    checkSweeps(world, shots.back().kind);
    std::vector<Ref> shotDown;
    for (const Contact& contact : contacts) {
        const Ref enemy = contact.target;
        if (tagOf(world, contact.body).spent || tagOf(world, enemy).spent)
            continue;
        spendBody(world, contact.body);
        if (--world.groups[enemy.kind].extras[enemy.i].hp > 0) {
            noteEvent(world, Event::Type::Damaged, positionOf(world, contact.body), enemy.kind);
            continue;
        }
        spendBody(world, enemy);
        world.score += world.profile().bodies[enemy.kind].score;
        noteEvent(world, Event::Type::ShotDown, positionOf(world, enemy), enemy.kind);
        shotDown.push_back(enemy);
    }
    return shotDown;
}

void fireOnDeath(World& world, Ref enemy)
{
    const std::optional<std::size_t> emitter = world.stage->bodies[enemy.kind].onDeath;
    if (!emitter)
        return;
    const Group& group = world.groups[enemy.kind];
    Firing once{.id = world.nextFiringId++,
                .instance = group.extras[enemy.i].key,
                .emitter = *emitter,
                .clip = group.tags[enemy.i].clip,
                .first = world.step};
    const Source source{group.position(enemy.i), group.heading(enemy.i)};
    if (!world.profile().emitters[*emitter].bulletml)
        return fireVolley(world, once, source);
    runPuppet(world, once, source);
    deliverBirths(world);
}

} // namespace

void resolveHits(World& world, const std::function<void(const World&)>& onHits)
{
    const std::vector<Ref> shotDown = shootEnemies(world);
    hitPlayer(world);
    if (onHits)
        onHits(world);
    for (const Ref enemy : shotDown)
        fireOnDeath(world, enemy);
}

} // namespace graze::phases

namespace graze {

std::vector<Bounds> enemyBoxes(const World& world)
{
    std::vector<Bounds> boxes;
    for (const phases::Ref enemy : phases::withRole(world, &RoleRules::isTarget)) {
        const Vec2 move = world.groups[enemy.kind].lastMove(enemy.i, world.step);
        boxes.push_back(phases::boundsAlong(world, enemy, world.profile().rules.swept ? move : Vec2{}));
    }
    return boxes;
}

} // namespace graze

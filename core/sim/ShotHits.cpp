// Part 4 for shots and enemies: a grid finds the close pairs, and their contacts apply in order of time and age.
#include "core/sim/Solids.h"

#include "core/base/Limits.h"
#include "core/geometry/Grid.h"
#include "core/machine/Machine.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Bonds.h"
#include "core/sim/Waves.h"

#include <atomic>

namespace graze::engine {
namespace {

constexpr std::size_t bodiesPerPart = 1024;

std::size_t partsFor(std::size_t bodies)
{
    return (bodies + bodiesPerPart - 1) / bodiesPerPart;
}

template <class Work>
void inParts(std::size_t bodies, Work work)
{
    inParallel(partsFor(bodies), [&](std::size_t part) {
        work(part, part * bodiesPerPart, std::min(bodies, (part + 1) * bodiesPerPart));
    });
}

std::vector<BodyRef> withRole(const World& world, bool RoleRules::*rule)
{
    std::vector<BodyRef> bodies;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0 || !(world.setup->bodies[kind].role.*rule))
            continue;
        std::size_t count = bodies.size();
        bodies.resize(count + world.groups[kind].size());
        for (const std::uint32_t i : world.groups[kind].living())
            bodies[count++] = {kind, i};
    }
    return bodies;
}

Bounds boundsAlong(const World& world, BodyRef body, Vec2 move)
{
    const Bounds bounds = boundsOf(world, body.kind, body.i);
    return bounds.united(bounds.moved(-move));
}

Bounds testedBounds(const World& world, BodyRef body)
{
    if (world.setup->bodies[body.kind].inPieces)
        return boundsOfSolids(world, body, world.groups[body.kind].notes.findings);
    const std::optional<Vec2> move = sweptMove(world, body);
    return move && !fliesPlainly(world, body.kind, body.i) ? sweptBounds(moverOf(world, body))
                                                           : boundsAlong(world, body, move.value_or(Vec2{}));
}

std::optional<double> contactInPieces(const World& world, BodyRef shot, BodyRef enemy, int bits)
{
    const bool swept = isSwept(world, shot.kind, shot.i) && isSwept(world, enemy.kind, enemy.i);
    const HitRule rule = world.setup->hitRule;
    const auto near = [&](BodyRef body, BodyRef other) {
        return solidsOf(world, body, world.groups[body.kind].notes.findings,
                        testedBounds(world, other).grown(std::max(0.0, rule.margin) + slack),
                        swept ? Sweeping::Swept : Sweeping::Standing);
    };
    const std::optional<Meeting> meeting = firstMeeting(world, near(enemy, shot), near(shot, enemy), rule, bits);
    return meeting ? std::optional(swept ? meeting->time : 0) : std::nullopt;
}

std::optional<double> contactTime(const World& world, BodyRef shot, BodyRef enemy, int bits)
{
    const RunSetup& setup = *world.setup;
    if (setup.bodies[shot.kind].inPieces || setup.bodies[enemy.kind].inPieces)
        return contactInPieces(world, shot, enemy, bits);
    const LinearMotion motion = motionBetween(sweptMove(world, shot), sweptMove(world, enemy));
    if (motion.from < motion.to &&
        !(fliesPlainly(world, shot.kind, shot.i) && fliesPlainly(world, enemy.kind, enemy.i)))
        return windingContact(world, moverOf(world, enemy), moverOf(world, shot), setup.hitRule, bits);
    const double reach = setup.bodies[shot.kind].reach + setup.bodies[enemy.kind].reach + setup.hitRule.margin;
    if (closestApproach(positionOf(world, shot) - positionOf(world, enemy), motion) > std::max(reach, 0.0) + slack)
        return std::nullopt;
    return firstContact(hitboxOf(world, enemy.kind, enemy.i), hitboxOf(world, shot.kind, shot.i), motion, setup.hitRule,
                        bits);
}

std::vector<Contact> shotContacts(World& world, const std::vector<BodyRef>& shots)
{
    const std::vector<BodyRef> enemies = withRole(world, &RoleRules::isTarget);
    std::vector<Bounds> boxes(enemies.size());
    inParts(enemies.size(), [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t k = first; k < end; ++k)
            boxes[k] = testedBounds(world, enemies[k]);
    });
    const Grid grid(std::move(boxes));
    const double margin = std::max(0.0, world.setup->hitRule.margin) + slack;

    std::vector<std::vector<Contact>> found(partsFor(shots.size()));
    std::atomic<std::size_t> pairs = 0;
    inParts(shots.size(), [&](std::size_t part, std::size_t first, std::size_t end) {
        std::vector<std::uint32_t> close;
        for (std::size_t k = first; k < end; ++k) {
            const BodyRef shot = shots[k];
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
        return {};
    }
    world.tally.possible += shots.size() * enemies.size();
    world.tally.tested += pairs;
    std::vector<Contact> contacts;
    for (const std::vector<Contact>& some : found)
        contacts.insert(contacts.end(), some.begin(), some.end());
    return contacts;
}

/// Returns the enemies that were shot down.
std::vector<BodyRef> shootEnemies(World& world)
{
    const std::vector<BodyRef> shots = withRole(world, &RoleRules::strikes);
    if (shots.empty())
        return {};
    std::vector<Contact> contacts = shotContacts(world, shots);
    sortContacts(world, contacts,
                 [&](const Contact& c) { return contactTime(world, c.body, c.target, contactBits).value_or(c.time); });
    checkSweeps(world, shots.back().kind);
    if (world.stopped)
        return {};
    std::vector<BodyRef> shotDown;
    for (const Contact& contact : contacts) {
        const BodyRef enemy = contact.target;
        if (tagOf(world, contact.body).spent || tagOf(world, enemy).spent)
            continue;
        const Body& shot = world.profile().bodies[contact.body.kind];
        if (shot.pierce > 0) {
            std::vector<std::uint64_t>& struck = world.groups[contact.body.kind].struck[contact.body.i];
            const auto later = std::ranges::lower_bound(struck, tagOf(world, enemy).serial);
            if (later != struck.end() && *later == tagOf(world, enemy).serial)
                continue;
            struck.insert(later, tagOf(world, enemy).serial);
        }
        if (shot.pierce == 0 || std::ssize(world.groups[contact.body.kind].struck[contact.body.i]) > shot.pierce)
            spendBody(world, contact.body);
        // A long beam shows where it hurts, not where its middle is.
        damage(world, enemy, shot.damage, positionOf(world, shot.pierce > 0 ? enemy : contact.body), shotDown);
    }
    return shotDown;
}

} // namespace

void takeLastHitPoint(World& world, BodyRef target, Vec2 where, std::vector<BodyRef>& shotDown)
{
    Group& group = world.groups[target.kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[target.kind];
    group.extras[target.i].hp = 0;
    if (!plan.phases.empty() && group.memories[target.i].phase + 1 < plan.phases.size())
        return noteEvent(world, Event::Type::Damaged, where, target);
    spendBody(world, target);
    if (Wave* wave = waveOf(world, target))
        ++wave->count.kills;
    if (const Value& score = world.profile().bodies[target.kind].score; readsState(score)) {
        world.score += laterSampler(world, target, world.step)(score, "score");
        recoverFromFormula(world);
    } else {
        world.score += plan.remembers ? group.memories[target.i].score : std::get<double>(score);
    }
    noteEvent(world, Event::Type::ShotDown, positionOf(world, target), target);
    shotDown.push_back(target);
}

void damage(World& world, BodyRef target, double points, Vec2 where, std::vector<BodyRef>& shotDown)
{
    for (std::optional<BodyRef> next = target; next;) {
        Group& group = world.groups[next->kind];
        double& hp = group.extras[next->i].hp;
        if (hp == 0 || hp == infinity) // A phase that is over, or that cannot be hurt.
            return;
        if (reaches(points, hp)) {
            takeLastHitPoint(world, *next, where, shotDown);
        } else {
            hp -= points;
            noteEvent(world, Event::Type::Damaged, where, *next);
        }
        const double share = world.profile().bodies[next->kind].passDamage;
        points *= share;
        next = share > 0 ? findParent(world, group.bonds[next->i].parent) : std::nullopt;
        if (next && (!world.setup->bodies[next->kind].role.isTarget || tagOf(world, *next).spent))
            return;
    }
}

void fireOnDeath(World& world, BodyRef target)
{
    if (const std::optional<std::size_t> emitter = world.setup->bodies[target.kind].onDeath) {
        const Group& group = world.groups[target.kind];
        fireOnce(world,
                 {.instance = group.extras[target.i].key, .emitter = *emitter, .clip = group.tags[target.i].clip},
                 sourceOf(world, target));
    }
}

void resolveHits(World& world, const HitObserver& onHits)
{
    std::vector<BodyRef> shotDown = shootEnemies(world);
    hitPlayer(world);
    collectItems(world);
    breakPhases(world, shotDown);
    const std::vector<BodyRef> betweenPhases = endPhases(world);
    if (onHits && !world.stopped)
        onHits(world);
    leavePhases(world, betweenPhases);
    for (const BodyRef enemy : shotDown)
        fireOnDeath(world, enemy);
}

} // namespace graze::engine

namespace graze {

std::vector<Bounds> enemyBoxes(const World& world)
{
    std::vector<Bounds> boxes;
    for (const engine::BodyRef enemy : engine::withRole(world, &RoleRules::isTarget)) {
        const Vec2 move = world.groups[enemy.kind].lastMove(enemy.i, world.step);
        boxes.push_back(engine::boundsAlong(world, enemy, world.profile().rules.swept ? move : Vec2{}));
    }
    return boxes;
}

} // namespace graze

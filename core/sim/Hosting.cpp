#include "core/sim/Hosting.h"

#include "core/profile/Campaign.h"
#include "core/sim/Engine.h"
#include "core/sim/Tails.h"

namespace graze {
namespace {

std::optional<engine::BodyRef> bodyWithSerial(const World& world, std::uint64_t serial)
{
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (const std::optional<std::size_t> i = world.groups[kind].find(serial))
            return engine::BodyRef{kind, static_cast<std::uint32_t>(*i)};
    }
    return std::nullopt;
}

/// One phase has ended since the last step began, and the next has yet to run.
bool isBetweenPhases(const World& world, engine::BodyRef body)
{
    if (world.setup->bodies[body.kind].phases.empty())
        return false;
    const Memory& memory = world.groups[body.kind].memories[body.i];
    return memory.phase > 0 && memory.phaseFirst > world.step;
}

/// Returns how many went, with those that ended with them.
std::size_t removeAllListed(World& world)
{
    const std::size_t before = world.live;
    engine::removeAllListed(world);
    return before - std::min(before, world.live);
}

} // namespace

World hostedWorld(Profile profile, const RunOptions& options, WhoseTimeline timeline)
{
    if (isCampaign(profile)) // A field is of one stage.
        return hostedWorld(
            *playedStage(std::make_shared<const Profile>(std::move(profile)), options.stage, options.ship), options,
            timeline);
    profile.rules.lives = 0;
    profile.rules.recovery = 0;
    profile.rules.survive.reset();
    profile.rules.targetScore.reset();
    profile.rules.clear.reset();
    if (timeline == WhoseTimeline::Hosts)
        profile.timeline.clear();
    World world(std::move(profile), options);
    world.isHosted = true;
    return world;
}

void step(World& world, const HostPlayer& player, const HitObserver& onHits)
{
    const auto movePlayer = [&] {
        world.playerMove = player.jumped ? Vec2{} : player.position - world.player;
        world.player = player.position;
        world.playerFlight = Flight::straight(world.player, world.playerMove);
        world.recoversUntil = player.shielded || player.isAway ? world.step : 0;
        world.isPlayerAway = player.isAway;
    };
    engine::runStep(world, movePlayer, player.focuses ? Keys{Key::Focus} : Keys{}, onHits);
}

void reconfigure(World& world, const RunOptions& options, std::vector<Shape> playerShapes)
{
    RunSetup setup = options == world.setup->options ? *world.setup : RunSetup(world.setup->sharedProfile, options);
    setup.setPlayerShapes(std::move(playerShapes));
    if (setup.rank != world.setup->rank)
        world.rank = setup.rank;
    world.setup = std::make_shared<const RunSetup>(std::move(setup));
}

std::uint64_t startEmitter(World& world, std::size_t emitter, Vec2 position, std::string_view salt)
{
    const Firing firing{.id = world.nextFiringId++,
                        .instance = instanceOfClip(salt),
                        .emitter = emitter,
                        .first = world.step + 1,
                        .next = world.step + 1};
    world.hosted.push_back({.firing = firing, .position = position, .lastPosition = position});
    return firing.id;
}

Hosted* runningEmitter(World& world, std::uint64_t id)
{
    return engine::withFiringId(world.hosted, id);
}

void turnEmitter(const World& world, Hosted& emitter, double heading)
{
    const std::size_t index = emitter.firing.emitter;
    emitter.heading = heading;
    emitter.turn = index == world.setup->weapon || index == world.setup->bomb ? heading : heading - 180;
}

void stopEmitter(World& world, std::uint64_t id)
{
    std::erase_if(world.hosted, [&](const Hosted& hosted) { return hosted.firing.id == id; });
    world.mayHaveOrphans = true;
    engine::removeAllListed(world);
}

std::size_t removeKinds(World& world, const KindFilter& goes)
{
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(goes(world.profile().bodies[kind]) ? 0 : group.slotCount()))
            group.notes.going.push_back(i);
    }
    return removeAllListed(world);
}

std::size_t removeSerials(World& world, std::span<const std::uint64_t> serials)
{
    for (const std::uint64_t serial : serials) {
        if (const std::optional<engine::BodyRef> body = bodyWithSerial(world, serial))
            world.groups[body->kind].notes.going.push_back(body->i);
    }
    return removeAllListed(world);
}

void damageSerial(World& world, std::uint64_t serial, double points)
{
    const std::optional<engine::BodyRef> body = bodyWithSerial(world, serial);
    if (!body || !world.setup->bodies[body->kind].role.isTarget || isBetweenPhases(world, *body))
        return;
    const std::size_t firstEvent = world.events.size();
    std::vector<engine::BodyRef> shotDown;
    engine::damage(world, *body, points, world.groups[body->kind].position(body->i), shotDown);
    const std::vector<engine::BodyRef> betweenPhases = engine::endPhases(world);
    engine::leavePhases(world, betweenPhases);
    for (const engine::BodyRef enemy : shotDown)
        engine::fireOnDeath(world, enemy);
    if (shotDown.empty() && betweenPhases.empty() &&
        std::ranges::count(world.profile().triggers, Trigger::Event::Damage, &Trigger::on) == 0)
        return;
    engine::runTriggers(world, firstEvent, {}, false);
    removeAllListed(world);
}

std::vector<std::uint64_t> serialsHitting(const World& world, const Shape& shape, const BodyFilter& filter)
{
    std::vector<std::uint64_t> serials;
    const HitRule rule = world.setup->hitRule;
    const Bounds near = shape.bounds().grown(std::max(0.0, rule.margin) + 1);
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const bool mustBeArmed = !filter.withUnarmed && !world.setup->bodies[kind].role.isTarget;
        for (const std::uint32_t i :
             group.living(filter.counts(world.profile().bodies[kind]) ? 0 : group.slotCount())) {
            if (mustBeArmed && isWarmingUp(world, kind, i))
                continue;
            bool isHit = false;
            forEachShape(world, kind, i, near, [&](const Shape& part) { isHit = isHit || hits(shape, part, rule); });
            if (isHit)
                serials.push_back(group.tags[i].serial);
        }
    }
    std::ranges::sort(serials);
    return serials;
}

} // namespace graze

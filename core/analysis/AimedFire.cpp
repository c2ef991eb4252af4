#include "core/analysis/AimedFire.h"

#include "core/analysis/CloseCall.h"
#include "core/analysis/Curving.h"
#include "core/sim/Flights.h"

#include <ranges>

namespace graze {
namespace {

constexpr std::size_t mostShots = 256;
constexpr double longestFlight = 6;
/// The tangent of the angle by which a shot may miss and still be taken as aimed, if its emitter aims.
constexpr double scatter = 0.08;
/// Shots make a stream if they are at most so many seconds apart.
constexpr double longestInterval = 0.35;
/// A gun has a beat if its shots are at most so many seconds and pixels apart.
constexpr double longestBeat = 3;
constexpr double farthestShift = 60;
/// The share by which a beat is misjudged, for each pixel of `Skill::precision`.
constexpr double beatError = 0.02;
/// Seconds before its arrival at which a shot of a stream is stepped away from.
constexpr double streamingPatience = 0.5;

/// At so many shots a second a stream begins to be hard to cross, and at so many it is as bad as a wall.
constexpr double thinStream = 3;
constexpr double thickStream = 16;
constexpr double costOfCrossing = 3;
/// With fewer pixels of room the player stops saving it. Its dash then opens a gap to cut back through.
constexpr double lastRoom = 35;

} // namespace

void AimedFire::watch(const World& world)
{
    const RunSetup& setup = *world.setup;
    while (!m_shots.empty() &&
           (m_shots.front().arrives + setup.steps(longestBeat) < world.step || m_shots.size() > mostShots))
        m_shots.pop_front();
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = setup.bodies[kind];
        if (group.size() == 0 || group.tags.back().born < world.step || !canHurtPlayer(plan) || homes(setup, kind))
            continue;
        for (const std::uint32_t i : group.living(group.firstBornSince(world.step))) {
            const Tag& tag = group.tags[i];
            const Emitter& emitter = setup.profile.emitters[tag.emitter];
            const double speed = length(group.velocity(i));
            const Vec2 way = world.player - group.position(i);
            const bool isBeam = speed == 0 && plan.reach >= length(way);
            const Vec2 pointing = isBeam ? direction(group.heading(i)) : group.velocity(i);
            // BulletML may aim any one of its bullets, so there it takes a dead aim.
            const double allowed = emitter.bulletml ? 1e-6 : readsPlayer(emitter.aim) ? scatter : 0;
            if (std::abs(cross(pointing, way)) >= allowed * dot(pointing, way))
                continue;
            const double flight = isBeam ? 0 : std::min(length(way) / speed, longestFlight * setup.stepRate);
            note({.firing = tag.firing,
                  .serial = tag.serial,
                  .lastSerial = tag.serial,
                  .fired = world.step,
                  .arrives = world.step + std::llround(flight),
                  .origin = group.position(i),
                  .target = world.player,
                  .kind = kind,
                  .speed = speed,
                  .radius = girthOf(plan.shape()).halfWidth + setup.playerHull.reach()},
                 setup);
        }
    }
}

void AimedFire::note(Shot shot, const RunSetup& setup)
{
    const auto before = std::ranges::find(std::views::reverse(m_shots), shot.firing, &Shot::firing);
    if (before != m_shots.rend()) {
        if (before->fired == shot.fired) {
            before->lastSerial = shot.serial;
            return;
        }
        before->isLatest = false;
        if (shot.fired - before->fired <= setup.steps(longestBeat) &&
            length(shot.origin - before->origin) <= farthestShift)
            shot.interval = shot.fired - before->fired;
    }
    shot.isInStream = !m_shots.empty() && shot.fired - m_shots.back().fired <= setup.steps(longestInterval) &&
                      dot(shot.direction(), m_shots.back().direction()) > 0.5;
    m_shots.insert(std::ranges::upper_bound(m_shots, shot.serial, {}, &Shot::serial), shot);
}

void AimedFire::expectShots(const World& world, std::span<const Vec2> way, std::vector<Threat>& threats) const
{
    const RunSetup& setup = *world.setup;
    const Step delay = std::ssize(way);
    for (const Shot& shot : m_shots) {
        if (!shot.isLatest)
            continue;
        const RunSetup::BodyPlan& plan = setup.bodies[shot.kind];
        const double error = beatError * m_skill.precision * Dice{m_seed + shot.serial}.between(-1, 1, 0);
        Step interval = shot.interval;
        Step next = shot.fired + std::llround(static_cast<double>(interval) * (1 + error)) - world.step;
        if (next <= 0) {
            const double spare =
                setup.seconds(std::max(shot.arrives - shot.fired, plan.warmup) - delay) - m_skill.interval;
            if (spare * setup.profile.player.speed >= shot.radius || world.step - shot.fired > setup.steps(longestBeat))
                continue;
            interval = std::max<Step>(1, delay / 3);
            next = 1 + (delay - 1) % interval;
        }
        for (Step when = next; when <= delay && way[when - 1] != shot.origin; when += interval) {
            const Vec2 along = normalized(way[when - 1] - shot.origin);
            const auto age = static_cast<double>(delay - when);
            const double halfBeam = shot.speed == 0 ? plan.reach / 2 : 0;
            threats.push_back(
                {.position = shot.origin + along * (halfBeam + shot.speed * age) - way.back(),
                 .move = along * shot.speed,
                 .along = along,
                 .half = {halfBeam, 0},
                 .radius = shot.radius,
                 .from = std::max(0.0, static_cast<double>(plan.warmup) - age),
                 .until = std::min(m_skill.foresight * setup.stepRate, static_cast<double>(plan.life) - age),
                 .serial = shot.serial});
        }
    }
}

void AimedFire::markStreamed(std::span<Threat> threats, double stepRate) const
{
    for (Threat& threat : threats) {
        const auto after = std::ranges::upper_bound(m_shots, threat.serial, {}, &Shot::serial);
        if (after != m_shots.begin() && threat.serial <= std::prev(after)->lastSerial && std::prev(after)->isInStream)
            threat.stay = streamingPatience * stepRate;
    }
}

double AimedFire::costOfRoom(const World& world, Vec2 at, Step delay) const
{
    const RunSetup& setup = *world.setup;
    const Step lately = std::max<Step>(1, setup.steps(0.5));
    // Shots from all sides cancel out, since they make no stream.
    Vec2 sum;
    for (const Shot& shot : m_shots)
        sum = sum + (world.step - shot.fired < lately ? shot.direction() : Vec2{});
    const double thickness = (length(sum) / setup.seconds(lately) - thinStream) / (thickStream - thinStream);
    if (thickness <= 0)
        return 0;
    // The player is driven away from where the shots were aimed that arrive next.
    const auto next =
        std::ranges::find_if(m_shots, [&](const Shot& shot) { return shot.arrives >= world.step + delay; });
    Vec2 ahead{-sum.y, sum.x};
    if (dot(ahead, at - (next == m_shots.end() ? m_shots.back() : *next).target) < 0)
        ahead = -ahead;
    const Bounds& range = setup.playerRange;
    const bool isSideways =
        setup.profile.player.moves == Player::Moves::Horizontal || 2 * std::abs(ahead.x) > std::abs(ahead.y);
    const Vec2 room{ahead.x < 0 ? at.x - range.min.x : range.max.x - at.x,
                    ahead.y < 0 ? at.y - range.min.y : range.max.y - at.y};
    return (isSideways ? room.x : room.y) < lastRoom ? 0 : std::min(thickness, 1.0) * costOfCrossing;
}

} // namespace graze

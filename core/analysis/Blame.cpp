#include "core/analysis/Blame.h"

#include "core/analysis/AmongWalls.h"
#include "core/analysis/Skill.h"
#include "core/analysis/Telegraph.h"
#include "core/sim/Flights.h"

#include <ranges>
#include <tuple>

namespace graze {
namespace {

constexpr double rememberedSeconds = 10;
/// An enemy is expected to fire from anywhere within so many pixels of its hitbox.
constexpr double aroundAnEnemy = 40;
/// Everyone knows that bodies come in at the border. This share of the canvas's shorter side counts as being at it.
constexpr double borderShare = 1.0 / 8;

/// The corners of where the player can be, the middles of its sides, and its centre.
std::array<Vec2, 9> refugesIn(const RunSetup& setup)
{
    const Bounds& range = setup.playerRange;
    const bool isOnALine = setup.profile.player.moves == Player::Moves::Horizontal;
    std::array<Vec2, 9> refuges;
    std::size_t count = 0;
    for (const double y : {range.min.y, range.centre().y, range.max.y}) {
        for (const double x : {range.min.x, range.centre().x, range.max.x})
            refuges[count++] = {x, isOnALine ? playerStart(setup.profile).y : y};
    }
    return refuges;
}

/// Whether a body that comes in with its centre at `from` and its hitbox at `box` gets no farther than the border by
/// flying `flown`, nor to where the player starts.
bool staysAtTheBorder(const RunSetup& setup, Vec2 from, const Bounds& box, Vec2 flown)
{
    const Bounds canvas = setup.profile.canvas.bounds();
    const Vec2 start = playerStart(setup.profile);
    const Bounds inside = canvas.grown(-borderShare * std::min(canvas.size().x, canvas.size().y))
                              .united({start, start})
                              .grown(setup.playerHull.reach());
    return (from.x <= canvas.min.x && std::max(box.max.x, canvas.min.x) + flown.x < inside.min.x) ||
           (from.y <= canvas.min.y && std::max(box.max.y, canvas.min.y) + flown.y < inside.min.y) ||
           (from.x >= canvas.max.x && std::min(box.min.x, canvas.max.x) + flown.x > inside.max.x) ||
           (from.y >= canvas.max.y && std::min(box.min.y, canvas.max.y) + flown.y > inside.max.y);
}

} // namespace

void Blame::watch(const World& world)
{
    while (!m_births.empty() && world.setup->seconds(world.step - m_births.front().step) > rememberedSeconds)
        m_births.pop_front();
    for (std::size_t kind = 0; world.fired > m_seen && kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
        if (group.size() == 0 || group.tags.back().serial < m_seen ||
            !(canHurtPlayer(plan) || !plan.successors.empty()))
            continue;
        for (const std::uint32_t i : group.living(group.firstBornSince(world.step))) {
            if (group.tags[i].serial >= m_seen)
                note({world.step, group.tags[i].serial, group.tags[i].emitter, group.position(i)});
        }
    }
    m_seen = world.fired;
}

void Blame::watchChanges(const World& world)
{
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        if (group.size() == 0 || !growsOutOfSmaller(*world.setup, kind))
            continue;
        for (const std::uint32_t i : group.living()) {
            if (timeAsItsKind(world, kind, i) == 0 && group.tags[i].born < world.step)
                note({world.step, group.tags[i].serial, group.tags[i].emitter, group.position(i), true});
        }
    }
}

void Blame::note(const Birth& birth)
{
    const auto whereAndWhen = [](const Birth& each) {
        return std::tie(each.step, each.emitter, each.position, each.isChange);
    };
    if (m_births.empty() || whereAndWhen(m_births.back()) != whereAndWhen(birth))
        m_births.push_back(birth);
}

UnavoidableHit Blame::whyUnavoidable(const World& world, std::size_t kind, std::size_t i) const
{
    const RunSetup& setup = *world.setup;
    const Group& group = world.groups[kind];
    const Step reaction = setup.steps(skills.back().reaction);
    const Tag& tag = group.tags[i];
    const Step age = growsOutOfSmaller(setup, kind) ? timeAsItsKind(world, kind, i) : world.step - tag.born;
    const Birth* birth = birthOf(tag, world.step - age);
    if (!birth) // It has been about for too long to surprise anyone.
        return UnavoidableHit::None;
    const Vec2 position = group.position(i);
    const auto boxAt = [&](Vec2 centre) { return boundsOf(world, kind, i).moved(centre - position); };
    // A tail may be in plain sight while its head is not.
    const auto isInSight = [&](Vec2 centre) {
        return setup.bodies[kind].tail > 0 || boxAt(centre).meets(setup.profile.canvas.bounds());
    };
    const Vec2 flown = group.velocity(i) * static_cast<double>(reaction);
    // One that has gathered speed was in sight for longer than its speed now tells.
    const Vec2 sinceBirth =
        (position - birth->position) * (static_cast<double>(reaction) / static_cast<double>(std::max(age, reaction)));
    const Vec2 before = position - (age < reaction || length(sinceBirth) < length(flown) ? sinceBirth : flown);
    if ((age >= reaction && (isInSight(before) || isInSight(birth->position))) ||
        staysAtTheBorder(setup, before, boxAt(before), flown))
        return UnavoidableHit::None;
    if (!isInSight(before))
        return UnavoidableHit::FromOffScreen;
    return couldHaveKeptAway(world, *birth, length(flown) + hitReachOf(setup, kind)) ? UnavoidableHit::None
                                                                                     : UnavoidableHit::BornOnPlayer;
}

const Blame::Birth* Blame::birthOf(const Tag& tag, Step step) const
{
    for (const Birth& birth : std::views::reverse(std::ranges::equal_range(m_births, step, {}, &Birth::step))) {
        if (birth.emitter == tag.emitter && birth.serial <= tag.serial && birth.isChange == (step != tag.born))
            return &birth;
    }
    return nullptr;
}

// The player had a choice if it knew that bodies come from there, and had the time and a place to get out of their
// range.
bool Blame::couldHaveKeptAway(const World& world, const Birth& birth, double range) const
{
    const RunSetup& setup = *world.setup;
    const auto isInRange = [&](const Birth& other, Vec2 spot) {
        return other.emitter == birth.emitter && other.isChange == birth.isChange &&
               length(other.position - spot) <= range;
    };
    const auto first =
        std::ranges::find_if(m_births, [&](const Birth& other) { return isInRange(other, world.player); });
    Step knownSince = first == m_births.end() ? birth.step : first->step;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(setup.bodies[kind].role.isTarget ? 0 : group.slotCount())) {
            if (boundsOf(world, kind, i).grown(aroundAnEnemy).contains(birth.position))
                knownSince = std::min(knownSince, group.tags[i].born);
        }
    }
    const double seconds = setup.seconds(birth.step - knownSince) - skills.back().reaction;
    const double wayOut = std::max(0.0, range - length(world.player - birth.position));
    return seconds > 0 && seconds * setup.profile.player.speed > wayOut &&
           std::ranges::any_of(refugesIn(setup), [&](Vec2 refuge) {
               return !isInAWall(setup, refuge) &&
                      std::ranges::none_of(m_births, [&](const Birth& other) { return isInRange(other, refuge); });
           });
}

} // namespace graze

#include "core/analysis/Sight.h"

#include "core/analysis/CloseCall.h"

#include <numbers>

namespace graze {
namespace {

/// Beyond its attention, a player takes in a sample of so many bodies: enough for a whole wall and its gap.
constexpr std::size_t crowdSample = 72;
constexpr std::size_t rememberedSources = 6;
/// For each pixel of `Skill::precision`: about a third of a degree.
constexpr double headingError = 0.006;

} // namespace

std::span<const Sight::Disc> Sight::look(const World& world, Vec2 at, double delay)
{
    const RunSetup& setup = *world.setup;
    const Bounds canvas = setup.profile.canvas.bounds();
    const double steps = m_skill.foresight * setup.stepRate;
    const double stride = strideOf(setup, {Key::Right}).x;
    const double ownRadius = setup.playerHull.reach() + setup.hitRule.margin;
    m_hazards.gatherAhead(world, delay + steps, stride * steps + 100);
    m_discs.clear();
    const Hazard* youngest = nullptr;
    for (const Hazard& hazard : m_hazards.list) {
        if (!canvas.grown(hazard.reach).contains(hazard.position))
            continue;
        if (hazard.serial >= m_youngest) {
            youngest = &hazard;
            m_youngest = hazard.serial + 1;
        }
        const Disc disc{.position = hazard.position - at,
                        .move = hazard.move,
                        .radius = ownRadius + (hazard.isDisc ? hazard.reach : 0),
                        .harmlessFor = std::max(0.0, hazard.harmlessFor - delay),
                        .key = hazard.serial};
        hazard.isDisc ? m_discs.push_back(disc) : addRow(hazard, disc);
    }
    if (youngest) {
        m_sources.erase(m_sources.begin(), m_sources.begin() + (m_sources.size() == rememberedSources ? 1 : 0));
        m_sources.push_back(youngest->position - youngest->move * (m_skill.interval * setup.stepRate / 2));
    }
    for (Disc& disc : m_discs)
        disc.position = disc.position + disc.move * delay;
    attend(steps, stride, {mix(m_seed, static_cast<std::uint64_t>(world.step))});
    for (Disc& disc : m_seen)
        misjudge(disc);
    return m_seen;
}

// A long shape is a row of discs, which lie closest together where the player is.
void Sight::addRow(const Hazard& hazard, Disc disc)
{
    const Girth girth = girthOf(*hazard.shape);
    const Vec2 along = rotated(girth.along, hazard.turn);
    const Vec2 centre = rotated(girth.centre, hazard.turn);
    const double end = std::max(0.0, girth.halfLength - girth.halfWidth);
    const double abreast = -dot(disc.position + centre, along);
    const bool isShort = end < girth.halfWidth / 2;
    const bool hasCorners = hazard.shape->core().size() > 2;
    disc.radius += (isShort ? girth.halfWidth + end / 2 : girth.halfWidth) * (hasCorners ? 1.15 : 1);
    const auto add = [&](double place) {
        const Vec2 arm = centre + along * place;
        Disc& added = m_discs.emplace_back(disc);
        added.position = disc.position + arm;
        added.move = disc.move + Vec2{-arm.y, arm.x} * (hazard.spin * std::numbers::pi / 180);
    };
    if (isShort)
        return add(0);
    for (double place = -end; place < end;) {
        add(place);
        place += std::max({2 * girth.halfWidth, 8.0, 0.06 * std::abs(place - abreast)});
    }
    add(end);
}

void Sight::attend(double steps, double stride, const Dice& dice)
{
    if (m_discs.size() <= m_skill.attention) {
        m_seen = m_discs;
        return;
    }
    m_ranks.clear();
    for (Disc& disc : m_discs) {
        const double when = std::clamp(-dot(disc.position, disc.move) / (dot(disc.move, disc.move) + 1e-9),
                                       std::min(disc.harmlessFor, steps), steps);
        disc.remoteness = length(disc.position + disc.move * when) - disc.radius + 0.4 * stride * when;
        m_ranks.push_back(disc.remoteness);
    }
    const auto last = m_ranks.begin() + static_cast<std::ptrdiff_t>(m_skill.attention) - 1;
    std::ranges::nth_element(m_ranks, last);
    const double bodies = std::max(1.0, static_cast<double>(m_discs.size() - m_skill.attention) / crowdSample);
    m_seen.clear();
    std::size_t followed = 0;
    double due = dice.unit(0) * bodies;
    for (Disc disc : m_discs) {
        if (disc.remoteness <= *last && followed++ < m_skill.attention) {
            m_seen.push_back(disc);
        } else if (--due < 0) {
            due += bodies;
            disc.bodies = bodies;
            disc.blur = m_skill.precision / 2 + 4 * (std::sqrt(bodies) - 1);
            m_seen.push_back(disc);
        }
    }
}

void Sight::misjudge(Disc& disc) const
{
    const Dice dice{m_seed + disc.key};
    const auto error = [&](std::uint64_t draw) { return m_skill.precision * (2 * dice.unit(draw) - 1); };
    disc.position = disc.position + Vec2{error(1), error(2)};
    disc.move = disc.move + Vec2{-disc.move.y, disc.move.x} * (headingError * error(3));
}

} // namespace graze

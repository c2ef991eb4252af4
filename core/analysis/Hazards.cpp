#include "core/analysis/Hazards.h"

namespace graze {
namespace {

bool isDisc(const Shape& shape)
{
    return shape.core().size() == 1 && shape.core()[0] == Vec2{};
}

bool isHostile(const World& world, std::size_t kind)
{
    const Stage::BodyPlan& plan = world.stage->bodies[kind];
    return world.profile().bodies[kind].role != Body::Role::Shot && plan.warmup <= plan.life;
}

} // namespace

void Hazards::reset(const World& world)
{
    m_stage = world.stage.get();
    m_playerIsDisc = isDisc(m_stage->playerShape);
    list.clear();
    m_shapes.clear();
}

void Hazards::add(const World& world, std::uint32_t kind, std::uint32_t i, Hazard hazard)
{
    const Stage::BodyPlan& plan = m_stage->bodies[kind];
    hazard.kind = kind;
    hazard.reach = plan.reach;
    if (!isDisc(plan.shape)) {
        if (plan.turns)
            m_shapes.push_back(plan.shape.placed({}, sinCos(orientationOf(world, kind, i))));
        else if (list.empty() || list.back().kind != kind)
            m_shapes.push_back(plan.shape);
        hazard.shape = static_cast<std::int32_t>(m_shapes.size()) - 1;
    }
    list.push_back(hazard);
}

void Hazards::gatherStep(const World& world, const Certainty* certainty)
{
    reset(world);
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(isHostile(world, kind) ? 0 : group.slotCount())) {
            const Tag& tag = group.tags[i];
            if (tag.spent || isWarmingUp(world, kind, i) || (certainty && !certainty->holdsFor(tag.clip)))
                continue;
            const bool swept = world.profile().rules.swept && tag.born < world.step;
            add(world, kind, i,
                {.position = group.position(i), .move = swept ? group.move(i) : Vec2{}, .swept = swept});
        }
    }
}

void Hazards::gatherAhead(const World& world, double steps, double range)
{
    reset(world);
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const Stage::BodyPlan& plan = m_stage->bodies[kind];
        const double within = range + plan.reach + m_stage->playerHull.reach() + std::max(0.0, m_stage->hitRule.margin);
        for (const std::uint32_t i : group.living(isHostile(world, kind) ? 0 : group.slotCount())) {
            const Vec2 half = group.velocity(i) * (steps / 2);
            const Vec2 middle = group.position(i) + half - world.player;
            if (std::max(std::abs(middle.x) - std::abs(half.x), std::abs(middle.y) - std::abs(half.y)) > within)
                continue;
            const auto harmlessFor =
                static_cast<double>(std::max<Step>(0, group.tags[i].born + plan.warmup - world.step));
            if (harmlessFor <= steps)
                add(world, kind, i,
                    {.position = group.position(i), .move = group.velocity(i), .harmlessFor = harmlessFor});
        }
    }
}

double Hazards::gap(const Hazard& hazard, Vec2 offset, const Path& path, double enough) const
{
    const double margin = m_stage->hitRule.margin;
    const Vec2 middle = offset + path.move * ((path.from + path.to) / 2);
    const double travel = (std::abs(path.move.x) + std::abs(path.move.y)) * (path.to - path.from) / 2;
    const double far = enough + margin + hazard.reach + m_stage->playerHull.reach() + travel;
    if (far <= 0 || dot(middle, middle) >= far * far)
        return enough;
    const double least = m_stage->playerHull.leastDistance(offset, path) - hazard.reach - margin;
    if (least >= enough || (m_playerIsDisc && hazard.shape < 0))
        return std::min(least, enough);
    const Shape& shape = hazard.shape < 0 ? m_stage->bodies[hazard.kind].shape : m_shapes[hazard.shape];
    return std::min(roughDistance(m_stage->playerShape, shape.placed(offset), path) - margin, enough);
}

double Hazards::roomAhead(Vec2 at, Vec2 move, double first, double last, double enough) const
{
    for (const Hazard& hazard : list) {
        if (hazard.harmlessFor <= last) {
            const Path path{hazard.move - move, std::max(0.0, hazard.harmlessFor - first), last - first};
            enough = gap(hazard, hazard.position + hazard.move * first - at, path, enough);
        }
    }
    return enough;
}

Bounds Hazards::boundsOf(const Hazard& hazard) const
{
    const Bounds own = hazard.shape < 0 ? Bounds{}.grown(hazard.reach) : m_shapes[hazard.shape].bounds();
    return own.moved(hazard.position).united(own.moved(hazard.position - hazard.move));
}

} // namespace graze

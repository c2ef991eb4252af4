#include "core/analysis/RunLog.h"

#include "core/analysis/Skill.h"

#include <ranges>

namespace graze {
namespace {

Ambush ambushOf(const World& world, std::size_t kind, std::size_t i)
{
    const Group& group = world.groups[kind];
    const Step reaction = world.setup->steps(skills.back().reaction);
    const Step age = world.step - group.tags[i].born;
    const Vec2 flown = group.velocity(i) * static_cast<double>(std::min(age, reaction));
    // A tail may be in plain sight while its head has left.
    if (world.setup->bodies[kind].tail == 0 &&
        !boundsOf(world, kind, i).moved(-flown).meets(world.profile().canvas.bounds()))
        return Ambush::FromOffScreen;
    return age < reaction ? Ambush::BornOnPlayer : Ambush::None;
}

} // namespace

int RunLog::step(World& world, Keys keys)
{
    int count = 0;
    graze::step(world, keys, [&](const World& now) {
        for (const Event& event : std::views::reverse(now.events)) {
            if (event.step != now.step)
                break;
            if (event.type != Event::Type::PlayerHit)
                continue;
            if (touchOf(now.profile().bodies[event.kind]) == Body::Touch::Stay) {
                const auto [last, isFirst] = m_lastHitBy.try_emplace(event.serial, now.step);
                if (!isFirst && now.step - last->second < m_stepRate)
                    continue;
                last->second = now.step;
            }
            const Group& group = now.groups[event.kind];
            if (const std::optional<std::size_t> i = count++ == 0 ? group.find(event.serial) : std::nullopt)
                hits.push_back({now.step, now.player, group.tags[*i].emitter, ambushOf(now, event.kind, *i)});
        }
    });
    schedule.note(world);
    return count;
}

void RunLog::close()
{
    m_lastHitBy.clear();
    for (Schedule::ClipTimes& clip : schedule.clips)
        clip.volleys = std::vector<Step>();
}

} // namespace graze

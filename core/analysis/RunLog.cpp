#include "core/analysis/RunLog.h"

#include <ranges>

namespace graze {

int RunLog::step(World& world, Keys keys)
{
    int count = 0;
    graze::step(world, keys, [&](const World& now) {
        m_blame.watch(now);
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
                hits.push_back(
                    {now.step, now.player, group.tags[*i].emitter, m_blame.whyUnavoidable(now, event.kind, *i)});
        }
    });
    m_blame.watch(world);
    m_blame.watchChanges(world);
    schedule.note(world);
    return count;
}

void RunLog::close()
{
    m_blame = {};
    m_lastHitBy.clear();
    for (Schedule::ClipTimes& clip : schedule.clips)
        clip.volleys = std::vector<Step>();
}

} // namespace graze

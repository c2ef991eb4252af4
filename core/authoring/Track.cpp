#include "core/authoring/Track.h"

#include <numeric>

namespace graze {
namespace {

/// A snapshot beyond a small one must be worth its memory in the steps that it saves.
constexpr std::size_t smallSnapshot = 1 << 20;
constexpr std::size_t bytesPerEffort = 4;

} // namespace

Track::Track(std::shared_ptr<const World> start, KeyPlan keys, std::size_t budget, std::vector<Probe> probes)
    : m_keys(std::move(keys)), m_budget(budget), m_snapshots{std::move(start)}, m_live(m_snapshots.front()->step + 1),
      m_effort(m_live.size()), m_probes(std::move(probes)), m_readings(m_probes.size()),
      m_schedule(*m_snapshots.front())
{
    readProbes(*m_snapshots.front());
}

void Track::readProbes(const World& world)
{
    for (std::size_t k = 0; k < m_probes.size(); ++k)
        m_readings[k].push_back(m_probes[k](world));
}

std::shared_ptr<const World> Track::snapshotBefore(Step target) const
{
    const auto stepOf = [](const std::shared_ptr<const World>& snapshot) { return snapshot->step; };
    return *(std::ranges::upper_bound(m_snapshots, std::max(target, m_snapshots.front()->step), {}, stepOf) - 1);
}

World Track::seek(Step target, const KeepGoing& keepGoing)
{
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<const World> snapshot = snapshotBefore(target);
    lock.unlock();
    World world = *snapshot;
    advance(world, target, keepGoing);
    return world;
}

void Track::advance(World& world, Step target, const KeepGoing& keepGoing)
{
    while (world.step < target && world.isRunning() && (!keepGoing || keepGoing(world))) {
        step(world, m_keys.after(world.step));
        remember(world);
    }
}

void Track::remember(const World& world)
{
    const std::lock_guard lock(m_mutex);
    if (world.step != std::ssize(m_live))
        return;
    m_live.push_back(static_cast<std::uint32_t>(world.live));
    m_effort.push_back(static_cast<std::uint32_t>(effortOf(world)));
    readProbes(world);
    m_schedule.note(world);
    m_ended = !world.isRunning();
    m_stopped = world.stopped;
    if (world.step % m_spacing != 0)
        return;
    const std::size_t saving =
        std::accumulate(m_effort.begin() + m_snapshots.back()->step, m_effort.end(), std::size_t{0});
    if (bytesOf(world) > std::min(m_budget / 2, smallSnapshot + bytesPerEffort * saving))
        return;
    m_snapshots.push_back(std::make_shared<const World>(world));
    m_bytes += bytesOf(*m_snapshots.back());
    while (m_bytes > m_budget) {
        m_spacing *= 2;
        const Step first = m_snapshots.front()->step;
        std::erase_if(m_snapshots, [&](const std::shared_ptr<const World>& snapshot) {
            const bool goes = snapshot->step % m_spacing != 0 && snapshot->step != first;
            m_bytes -= goes ? bytesOf(*snapshot) : 0;
            return goes;
        });
    }
}

std::optional<std::size_t> Track::costOf(Step target) const
{
    const std::lock_guard lock(m_mutex);
    if (target >= std::ssize(m_live) && !m_ended)
        return std::nullopt;
    const std::shared_ptr<const World> snapshot = snapshotBefore(target);
    const Step last = std::clamp<Step>(target, 0, std::ssize(m_live) - 1);
    return std::accumulate(m_effort.begin() + snapshot->step, m_effort.begin() + last + 1, std::size_t{0});
}

Step Track::known() const
{
    const std::lock_guard lock(m_mutex);
    return std::ssize(m_live) - 1;
}

std::uint32_t Track::mostLive(Step first, Step last) const
{
    const std::lock_guard lock(m_mutex);
    first = std::max<Step>(first, 0);
    last = std::min<Step>(last, std::ssize(m_live) - 1);
    return first > last ? 0 : *std::max_element(m_live.begin() + first, m_live.begin() + last + 1);
}

std::optional<Range> Track::readings(std::size_t probe, Step first, Step last) const
{
    const std::lock_guard lock(m_mutex);
    const std::vector<double>& all = m_readings[probe];
    first = std::max<Step>(first, 0);
    last = std::min<Step>(last, std::ssize(all) - 1);
    if (first > last)
        return std::nullopt;
    const auto [least, most] = std::minmax_element(all.begin() + first, all.begin() + last + 1);
    return Range{*least, *most};
}

Schedule Track::schedule() const
{
    const std::lock_guard lock(m_mutex);
    return m_schedule;
}

std::optional<Problem> Track::stopped() const
{
    const std::lock_guard lock(m_mutex);
    return m_stopped;
}

void Track::giveUp(Problem why)
{
    const std::lock_guard lock(m_mutex);
    m_stopped = std::move(why);
}

std::size_t Track::bytes() const
{
    const std::lock_guard lock(m_mutex);
    return m_bytes;
}

} // namespace graze

#include "core/analysis/LookAhead.h"

#include "core/analysis/Hazards.h"

namespace graze::search {
namespace {

constexpr double outlookSeconds = 0.25;
/// This is the cost of each pixel between a player that fires and the line under its target.
constexpr double costOfBeingAside = 4e-5;
constexpr std::size_t memoryBudget = std::size_t{256} << 20U;

class CopiedLookAhead : public LookAhead {
public:
    CopiedLookAhead(const Question& question, double enoughRoom, const Progress& progress)
        : m_start(question.start), m_fires(question.fires), m_enough(enoughRoom), m_progress(progress)
    {
    }

    Vec2 restart(std::span<const Keys> route) override
    {
        m_next.assign(1, m_start);
        m_admitted = 1;
        for (std::size_t k = 0; k < route.size() && mayGoOn(effortOf(m_next[0])); ++k)
            step(m_next[0], route[k]);
        return m_next[0].player;
    }

    bool prepare(const Round&) override
    {
        m_worlds.swap(m_next); // The old worlds stay, for their memory.
        m_admitted = 0;
        return true;
    }

    void propose(const Round& round, std::uint32_t runner, std::vector<Candidate>& candidates) override
    {
        const World& world = m_worlds[runner];
        const RunSetup& setup = *world.setup;
        const auto steps = static_cast<double>(round.steps);
        const double later = steps + outlookSeconds * setup.stepRate;
        m_hazards.gatherAhead(world, later, m_enough + strideOf(setup, {Key::Right}).x * later);
        const std::optional<double> quarry = m_fires ? quarryOf(world) : std::nullopt;
        for (const Keys keys : round.moves) {
            if (!mayGoOn(world.live / 8 + 3 * m_hazards.list.size()))
                return;
            const Vec2 stride = strideOf(setup, keys);
            const Vec2 to = playerAfter(setup, world.player, stride * steps);
            const double room = m_hazards.roomAhead(world.player, (to - world.player) / steps, 0, steps, m_enough);
            // Then it either stops or goes on.
            double ahead = m_hazards.roomAhead(to, {}, steps, later, m_enough);
            if (ahead < m_enough && stride != Vec2{}) {
                const Vec2 onward = (playerAfter(setup, to, stride * (later - steps)) - to) / (later - steps);
                ahead = std::max(ahead, m_hazards.roomAhead(to, onward, steps, later, m_enough));
            }
            const double outlook = dangerOf(std::max(ahead, 0.0) + 3, m_enough + 3) + borderDanger(setup, to) +
                                   costOfBeingAside * std::abs(to.x - quarry.value_or(to.x));
            candidates.push_back({to, dangerOf(room, m_enough) * steps, outlook * 4, room, runner, keys});
        }
    }

    bool admit(const Round& round, const Candidate& candidate) override
    {
        if (m_admitted == m_next.size())
            m_next.push_back(m_worlds[candidate.runner]);
        else
            m_next[m_admitted] = m_worlds[candidate.runner];
        World& world = m_next[m_admitted];
        for (Step k = 0; k < round.steps && !world.lastHit && mayGoOn(effortOf(world)); ++k)
            step(world, candidate.keys);
        const bool unhurt = !world.lastHit && !world.stopped && world.outcome != Outcome::Lost;
        m_admitted += unhurt ? 1 : 0;
        return unhurt;
    }

    bool hasWon() const override { return m_next[m_admitted - 1].outcome == Outcome::Won; }
    std::size_t capacity() const override { return 1 + memoryBudget / (2 * bytesOf(m_worlds[0])); }

private:
    /// Asks `progress` once that much effort adds up to a fraction of a millisecond.
    bool mayGoOn(std::size_t effort)
    {
        m_unreported += effort;
        if (m_unreported < 20'000)
            return true;
        if (!m_progress(0))
            return false;
        m_unreported = 0;
        return true;
    }

    /// Aimed bullets drive a player who only ever backs away into a corner.
    static double borderDanger(const RunSetup& setup, Vec2 at)
    {
        static constexpr double wary = 100;
        const auto danger = [](double distance) { return dangerOf(std::min(distance, wary) + 14, wary + 14); };
        const Bounds& range = setup.playerRange;
        return danger(std::min(at.x - range.min.x, range.max.x - at.x)) +
               danger(std::min(at.y - range.min.y, range.max.y - at.y));
    }

    World m_start;
    bool m_fires;
    double m_enough;
    const Progress& m_progress;
    std::size_t m_unreported = 0;
    std::vector<World> m_worlds; ///< Each of the round's runners has one.
    std::vector<World> m_next;
    std::size_t m_admitted = 0;
    Hazards m_hazards;
};

} // namespace

std::unique_ptr<LookAhead> copiedLookAhead(const Question& question, double enoughRoom, const Progress& progress)
{
    return std::make_unique<CopiedLookAhead>(question, enoughRoom, progress);
}

} // namespace graze::search

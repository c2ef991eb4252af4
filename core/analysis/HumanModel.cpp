#include "core/analysis/HumanModel.h"

#include "core/analysis/Hazards.h"

#include <deque>

namespace graze {
namespace {

constexpr double comfortableRoom = 20;
/// For each pixel from where the game put the player, to which it drifts back when all is calm.
constexpr double homesickness = 1e-5;
constexpr double costOfMoving = 1e-4;

class Human {
public:
    Human(const World& start, const HumanModel& model)
        : m_model(model), m_setup(*start.setup), m_home(start.player), m_moves(movesOf(m_setup, true)),
          m_coming(m_setup.steps(model.delay))
    {
    }

    /// The keys for the next step, which were chosen one delay ago.
    Keys play(const World& world)
    {
        const Step interval = std::max<Step>(1, m_setup.steps(m_model.interval));
        if (world.step % interval == 0)
            m_coming.insert(m_coming.end(), interval, choose(world, static_cast<double>(interval)));
        const Keys keys = m_coming.front();
        m_coming.pop_front();
        return keys;
    }

private:
    Keys choose(const World& world, double interval)
    {
        const auto delay = static_cast<double>(m_coming.size());
        const double last = delay + std::max(m_model.horizon * m_setup.stepRate, 3 * interval);
        m_seen.gatherAhead(world, last, comfortableRoom + strideOf(m_setup, {Key::Right}).x * last);
        const Dice dice{mix(m_setup.options.seed, static_cast<std::uint64_t>(world.step))};
        std::uint64_t draws = 0;
        const auto error = [&](double most) { return dice.between(-most, most, draws++); };
        for (Hazard& hazard : m_seen.list) {
            hazard.position = hazard.position + Vec2{error(m_model.positionError), error(m_model.positionError)};
            hazard.move = rotated(hazard.move, sinCos(error(m_model.headingError)));
        }
        Vec2 at = world.player;
        for (const Keys keys : m_coming)
            at = playerAfter(m_setup, at, strideOf(m_setup, keys));

        // It weighs a tap, a short move and a long one in each direction, each followed by standing still.
        std::pair<double, Keys> best{std::numeric_limits<double>::infinity(), {}};
        for (const Keys keys : m_moves) {
            for (const double steps : {interval, 2 * interval, last - delay}) {
                const Vec2 to = playerAfter(m_setup, at, strideOf(m_setup, keys) * steps);
                const double cost =
                    dangerOf(m_seen.roomAhead(at, (to - at) / steps, delay, delay + steps, comfortableRoom),
                             comfortableRoom) +
                    dangerOf(m_seen.roomAhead(to, {}, delay + steps, last, comfortableRoom), comfortableRoom) / 2 +
                    homesickness * length(to - m_home) + (keys == Keys{} ? 0 : costOfMoving);
                if (cost < best.first)
                    best = {cost, keys};
            }
        }
        return best.second;
    }

    const HumanModel& m_model;
    const RunSetup& m_setup;
    Vec2 m_home;
    std::vector<Keys> m_moves;
    std::deque<Keys> m_coming;
    Hazards m_seen;
};

} // namespace

std::vector<Step> modelledLives(const Question& question, const HumanModel& model, const Progress& progress)
{
    std::vector<Step> lives;
    RunOptions options = question.start.setup->options;
    for (int run = 0; run < model.runs; ++run) {
        options.seed = run + 1;
        World world(question.start.profile(), options);
        Human human(world, model);
        while (world.isRunning() && !world.lastHit && world.step < question.goal) {
            if (!progress(1.0 * run / model.runs))
                return lives;
            step(world, human.play(world));
        }
        if (world.stopped)
            return lives;
        lives.push_back(world.lastHit ? world.step - 1 : question.goal);
    }
    return lives;
}

} // namespace graze

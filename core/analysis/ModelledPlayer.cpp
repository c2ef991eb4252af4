#include "core/analysis/ModelledPlayer.h"

#include "core/analysis/AmongWalls.h"
#include "core/analysis/Forecast.h"
#include "core/analysis/Question.h"
#include "core/sim/Steering.h"

namespace graze {
namespace {

// Costs are in hits. These are for each pixel.
constexpr double costOfMoving = 1e-7;
constexpr double costOfMissingTheTarget = 3e-5;
constexpr double costOfMissingAnItem = 4e-5;

/// In a stream, a move of so many pixels costs half of what any can, so a dash from other dangers stays worth making.
constexpr double longTap = 25;
/// It keeps to its move unless another is this much better.
constexpr double stubbornness = 0.85;

/// Where the nearest item on the canvas will soon be.
std::optional<Vec2> nearestItem(const World& world)
{
    const RunSetup& setup = *world.setup;
    std::optional<Vec2> nearest;
    double least = setup.profile.player.speed * 1.2;
    for (const std::uint32_t kind : setup.itemKinds) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living()) {
            const Vec2 soon = group.position(i) + group.velocity(i) * (setup.stepRate / 2);
            const double distance = length(soon - world.player);
            if (distance < least && setup.profile.canvas.bounds().contains(soon)) {
                least = distance;
                nearest = soon;
            }
        }
    }
    return nearest;
}

/// From 0, well inside, to 1 at the border, where there are fewer ways out and no warning of what comes in.
double corneredAt(const Bounds& canvas, Vec2 at)
{
    constexpr double wary = 50;
    const auto along = [](double a, double b) { return std::max(0.0, 1 - std::min(a, b) / wary) / 2; };
    return along(at.x - canvas.min.x, canvas.max.x - at.x) + along(at.y - canvas.min.y, canvas.max.y - at.y);
}

/// Nothing flies behind a gun, but whatever it fires next arrives with no warning.
double costOfNearing(std::span<const Vec2> sources, Vec2 at)
{
    constexpr double wary = 400;
    double near = 0;
    for (const Vec2 source : sources)
        near = std::max(near, 1 - length(at - source) / wary);
    return 0.03 * near * near * near;
}

} // namespace

ModelledPlayer::ModelledPlayer(const World& start, const Skill& skill, std::uint64_t seed)
    : m_setup(*start.setup), m_skill(skill), m_seed(seed), m_shoots(canShoot(m_setup)),
      m_directions(movesOf(m_setup, true)), m_sight(skill, mix(seed, keyOf("sight"))),
      m_aimedFire(skill, mix(seed, keyOf("beat"))), m_coming(m_setup.steps(skill.reaction))
{
    // Each has a place of its own, or the rating would hang on what happens to pass through the start.
    const Dice dice{mix(seed, keyOf("home"))};
    const Vec2 size = m_setup.profile.canvas.bounds().size();
    m_home = start.player + Vec2{size.x * dice.between(-0.15, 0.15, 0), size.y * dice.between(-0.04, 0.04, 1)};
    std::erase_if(m_directions, [this](Keys keys) { return strideOf(m_setup, keys) == Vec2{}; });
}

Keys ModelledPlayer::play(const World& world)
{
    m_aimedFire.watch(world);
    // A warning catches the eye at once.
    if (world.step >= m_nextDecision || isWarned(world))
        decide(world);
    m_coming.push_back(m_move.steps > 0 ? m_move.keys : Keys{});
    m_move.steps = std::max<Step>(0, m_move.steps - 1);
    Keys keys = m_coming.front();
    m_coming.pop_front();
    if (m_shoots)
        keys.add(Key::Fire);
    return keys;
}

// The first option is to go on as planned. The others are sampled anew each time, so a narrow way is found in the end.
void ModelledPlayer::thinkOfMoves(Vec2 at, const Dice& dice)
{
    m_options.assign({m_move, Move{}});
    const double tap = m_skill.interval / 3;
    std::uint64_t samples = 0;
    const auto add = [&](Keys keys, double shortest, double longest) {
        const Vec2 stride = strideOf(m_setup, keys);
        const double unit = dice.unit(samples++);
        double steps = (shortest + (longest - shortest) * unit * std::sqrt(unit)) * m_setup.stepRate;
        // A move ends at the border or at a wall, since the forecast knows only straight ones.
        if (const auto wall = firstWallOnTheWay(m_setup.walls, m_setup.playerShapes, at, stride * steps))
            steps *= wall->share;
        const Vec2 way = m_setup.playerRange.nearest(at + stride * steps) - at;
        steps = std::min({steps, stride.x != 0 ? way.x / stride.x : steps, stride.y != 0 ? way.y / stride.y : steps});
        if (steps >= 0.5 && m_options.size() < Forecast::mostOptions)
            m_options.push_back({keys, std::llround(steps)});
    };
    if (const double left = m_setup.seconds(m_move.steps); left > 0) {
        add(m_move.keys, left, left + 0.1);
        add(m_move.keys, left, std::max(0.0, left - 0.1));
    }
    for (const Keys keys : m_directions) {
        const bool isSideways = strideOf(m_setup, keys).y == 0;
        add(keys, tap, 0.3);
        for (int k = keys.has(Key::Focus) ? 0 : isSideways ? 5 : 1; k > 0; --k)
            add(keys, 0.15, m_skill.foresight * (isSideways ? 0.9 : 0.5));
    }
}

void ModelledPlayer::decide(const World& world)
{
    const Dice dice{mix(m_seed, static_cast<std::uint64_t>(world.step))};
    m_nextDecision = world.step + m_setup.steps(m_skill.interval * dice.between(0.7, 1.3, 100));
    Vec2 at = world.player;
    m_way.clear();
    for (const Keys keys : m_coming)
        at = m_way.emplace_back(playerAfter(m_setup, at, strideOf(m_setup, keys)));
    thinkOfMoves(at, dice);

    Forecast forecast(m_skill, m_setup.stepRate);
    for (std::size_t k = 0; k < m_options.size(); ++k)
        forecast.setOption(k, strideOf(m_setup, m_options[k].keys), static_cast<double>(m_options[k].steps));
    const std::span<const Threat> seen = m_sight.look(world, at, static_cast<double>(m_coming.size()));
    m_threats.assign(seen.begin(), seen.end());
    m_aimedFire.expectShots(world, m_way, m_threats);
    m_aimedFire.markStreamed(m_threats, m_setup.stepRate);
    const std::array danger = forecast.dangerOf(m_threats);
    const double costOfRoom = m_aimedFire.costOfRoom(world, at, std::ssize(m_coming));

    const Bounds canvas = m_setup.profile.canvas.bounds();
    const std::optional<double> quarry = m_shoots ? quarryOf(world) : std::nullopt;
    const std::optional<Vec2> item = nearestItem(world);
    const Vec2 home{quarry.value_or(m_home.x), m_home.y};
    std::pair<double, std::size_t> best{infinity, 0};
    for (std::size_t k = 0; k < m_options.size(); ++k) {
        const Vec2 to =
            playerAfter(m_setup, at, strideOf(m_setup, m_options[k].keys) * static_cast<double>(m_options[k].steps));
        const Vec2 astray{(to.x - home.x) / canvas.size().x, (to.y - home.y) / canvas.size().y};
        // Its likes scale the danger, so that they count for the same in a thin pattern as in a thick one.
        const double unease = 1 + 3 * astray.x * astray.x + 30 * astray.y * astray.y + 2 * corneredAt(canvas, to);
        const double way = length(to - at);
        const double cost = (danger[k] + costOfRoom * way / (way + longTap)) * unease + costOfMoving * way +
                            costOfNearing(m_sight.sources(), to) +
                            (quarry ? costOfMissingTheTarget * length(to - home) : 0) +
                            (item ? costOfMissingAnItem * length(to - *item) : 0);
        best = std::min(best, {k == 0 ? cost * stubbornness : cost, k});
    }
    m_move = m_options[best.second];
    if (best.second != 0 && m_move.steps > 0) {
        const double slip = m_skill.precision * dice.between(-1, 1, 101) / length(strideOf(m_setup, m_move.keys));
        const auto meant = static_cast<double>(m_move.steps);
        m_move.steps = std::max<Step>(1, std::llround(meant + std::clamp(slip, -meant, meant)));
    }
}

} // namespace graze

#include "core/analysis/ModelledPlayer.h"

#include "core/analysis/CloseCall.h"
#include "core/sim/Steering.h"

namespace graze {
namespace {

constexpr std::size_t mostOptions = 36;

// Costs are in hits. These are for each pixel.
constexpr double costOfMoving = 1e-7;
constexpr double costOfMissingTheTarget = 3e-5;
constexpr double costOfMissingAnItem = 4e-5;
constexpr float costOfOverlapping = 0.3F;

/// A danger that is so many seconds away weighs a quarter, since there is time to think again.
constexpr double urgentSeconds = 0.4;
/// Pixels of leeway that it gives even what stands still.
constexpr double caution = 2;
/// Pixels of leeway for each second that a danger is away.
constexpr double vagueness = 3;
/// It keeps to its move unless another is this much better.
constexpr double stubbornness = 0.85;

/// All options side by side, in single precision, so that the compiler weighs several at once.
struct Forecasts {
    using Column = std::array<float, mostOptions>;

    Column strideX{};
    Column strideY{};
    Column steps{};
    Column danger{};

    void add(const Sight::Disc& disc, const RunSetup& setup, double foresight)
    {
        const auto single = [](double number) { return static_cast<float>(number); };
        const float x = single(disc.position.x);
        const float y = single(disc.position.y);
        const float moveX = single(disc.move.x);
        const float moveY = single(disc.move.y);
        const float radius = single(disc.radius);
        const float armed = single(disc.harmlessFor);
        const float last = single(foresight * setup.stepRate);
        const double sharp = caution + leewayOf(std::max(0.0, disc.radius), length(disc.move) * setup.stepRate);
        const float leeway = single(sharp + disc.blur);
        const float weight = single(disc.bodies * sharp / (sharp + disc.blur));
        const float overlap = disc.bodies > 1 ? 0 : costOfOverlapping;
        const float widening = single(vagueness / setup.stepRate);
        const float urgent = single(urgentSeconds * setup.stepRate);
        const float slowness = 1 / (moveX * moveX + moveY * moveY + 1e-9F);
        const auto between = [](float value, float low, float high) {
            const float raised = value > low ? value : low;
            return raised < high ? raised : high;
        };
        const auto dangerAt = [&](float dx, float dy, float when) {
            const float gap = std::sqrt(dx * dx + dy * dy) - radius;
            const float depth = (std::abs(gap) - gap) / 2;
            const float urgency = urgent / (urgent + when);
            return (shareOfHit(gap, leeway + widening * when) + overlap * depth) * urgency * urgency;
        };
        for (std::size_t k = 0; k < mostOptions; ++k) {
            const float closingX = moveX - strideX[k];
            const float closingY = moveY - strideY[k];
            const float passing = between(
                -(x * closingX + y * closingY) / (closingX * closingX + closingY * closingY + 1e-9F), armed, steps[k]);
            const float isArmed = between(steps[k] - armed + 1, 0, 1);
            const float onTheWay = isArmed * dangerAt(x + closingX * passing, y + closingY * passing, passing);
            const float fromX = x - strideX[k] * steps[k];
            const float fromY = y - strideY[k] * steps[k];
            const float arriving =
                between(-(fromX * moveX + fromY * moveY) * slowness, steps[k] > armed ? steps[k] : armed, last);
            const float there = dangerAt(fromX + moveX * arriving, fromY + moveY * arriving, arriving);
            danger[k] += weight * (onTheWay + there);
        }
    }
};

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
    : m_setup(*start.setup), m_skill(skill), m_seed(seed), m_directions(movesOf(m_setup, true)),
      m_sight(skill, mix(seed, keyOf("sight"))), m_coming(m_setup.steps(skill.reaction))
{
    // Each has a place of its own, or the rating would hang on what happens to pass through the start.
    const Dice dice{mix(seed, keyOf("home"))};
    const Vec2 size = m_setup.profile.canvas.bounds().size();
    m_home = start.player + Vec2{size.x * dice.between(-0.15, 0.15, 0), size.y * dice.between(-0.04, 0.04, 1)};
    std::erase_if(m_directions, [this](Keys keys) { return strideOf(m_setup, keys) == Vec2{}; });
}

Keys ModelledPlayer::play(const World& world)
{
    if (world.step >= m_nextDecision)
        decide(world);
    m_coming.push_back(m_move.steps > 0 ? m_move.keys : Keys{});
    m_move.steps = std::max<Step>(0, m_move.steps - 1);
    Keys keys = m_coming.front();
    m_coming.pop_front();
    if (m_setup.weapon)
        keys.add(Key::Fire);
    return keys;
}

// The first option is to go on as planned. The others are drawn anew each time, so a narrow way is found in the end.
void ModelledPlayer::thinkOfMoves(Vec2 at, const Dice& dice)
{
    m_options.assign({m_move, Move{}});
    const double tap = m_skill.interval / 3;
    std::uint64_t draws = 0;
    const auto add = [&](Keys keys, double shortest, double longest) {
        const Vec2 stride = strideOf(m_setup, keys);
        const double unit = dice.unit(draws++);
        double steps = (shortest + (longest - shortest) * unit * std::sqrt(unit)) * m_setup.stepRate;
        const Vec2 way = playerAfter(m_setup, at, stride * steps) - at;
        steps = std::min({steps, stride.x != 0 ? way.x / stride.x : steps, stride.y != 0 ? way.y / stride.y : steps});
        if (steps >= 0.5 && m_options.size() < mostOptions)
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
    for (const Keys keys : m_coming)
        at = playerAfter(m_setup, at, strideOf(m_setup, keys));
    thinkOfMoves(at, dice);

    Forecasts forecasts;
    for (std::size_t k = 0; k < m_options.size(); ++k) {
        const Vec2 stride = strideOf(m_setup, m_options[k].keys);
        forecasts.strideX[k] = static_cast<float>(stride.x);
        forecasts.strideY[k] = static_cast<float>(stride.y);
        forecasts.steps[k] = static_cast<float>(m_options[k].steps);
    }
    for (const Sight::Disc& disc : m_sight.look(world, at, static_cast<double>(m_coming.size())))
        forecasts.add(disc, m_setup, m_skill.foresight);

    const Bounds canvas = m_setup.profile.canvas.bounds();
    const std::optional<double> quarry = m_setup.weapon ? quarryOf(world) : std::nullopt;
    const std::optional<Vec2> item = nearestItem(world);
    const Vec2 home{quarry.value_or(m_home.x), m_home.y};
    std::pair<double, std::size_t> best{infinity, 0};
    for (std::size_t k = 0; k < m_options.size(); ++k) {
        const Vec2 to = playerAfter(m_setup, at, strideOf(m_setup, m_options[k].keys) * forecasts.steps[k]);
        const Vec2 astray{(to.x - home.x) / canvas.size().x, (to.y - home.y) / canvas.size().y};
        // Its likes scale the danger, so that they count for the same in a thin pattern as in a thick one.
        const double unease = 1 + 3 * astray.x * astray.x + 30 * astray.y * astray.y + 2 * corneredAt(canvas, to);
        const double cost = forecasts.danger[k] * unease + costOfMoving * length(to - at) +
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

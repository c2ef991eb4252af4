#include "core/analysis/Reach.h"

#include "core/profile/Uses.h"

#include <numbers>

namespace graze {
namespace {

constexpr double finestCell = 0.45;
constexpr double mostCells = 3e6;
/// Within a step, the set is tested so often that player and body close by no more than this in between.
constexpr double finestApproach = 1.7;
constexpr int mostTestsPerStep = 24;

int diagonalCells(int cellsPerStep)
{
    return static_cast<int>(std::ceil(cellsPerStep / std::numbers::sqrt2));
}

/// Far more than the rounding of any position or distance, and far less than a cell.
double toleranceFor(const Hazard& hazard, const Stage& stage)
{
    return 1e-4 + 1e-9 * (largestComponent(hazard.position) + largestComponent(hazard.move) + hazard.reach +
                          stage.playerHull.reach() + std::abs(stage.hitRule.margin));
}

/// A win by score could end the game before the set runs out.
bool mayWinByScore(const Stage& stage)
{
    const Rules& rules = stage.profile.rules;
    return rules.targetScore &&
           (rules.grazeScore != 0 || (hasRole(stage.profile, Body::Role::Enemy) &&
                                      (rules.escapePenalty < 0 || hasRole(stage.profile, Body::Role::Shot))));
}

} // namespace

bool Region::contains(Vec2 point) const
{
    const Vec2 at = (point - corner) / cell;
    return at.x >= 0 && at.y >= 0 && at.x < cells.columns() && at.y < cells.rows() &&
           cells.has(static_cast<int>(at.x), static_cast<int>(at.y));
}

Reach::Reach(const Question& question) : m_world(question.scout), m_certainty(*m_world.stage, Certainty::Fire::Allowed)
{
    layOutLattice();
}

// The player's start is a lattice point, and its fastest move a whole number of cells, so rounding never adds up.
void Reach::layOutLattice()
{
    const Stage& stage = *m_world.stage;
    const Vec2 start = m_world.player;
    Bounds range = stage.playerRange;
    if (stage.profile.player.moves == Player::Moves::Horizontal)
        range.min.y = range.max.y = start.y;
    m_stride = std::max(strideOf(stage, {Key::Right}).x, strideOf(stage, {Key::Right, Key::Focus}).x);
    m_cell = std::max(finestCell, std::sqrt(range.size().x * range.size().y / mostCells));
    if (m_stride >= m_cell / 1.5) {
        // Of a few counts, the one by which a diagonal move is overstated least.
        const int least = static_cast<int>(std::ceil(m_stride / m_cell));
        const auto excess = [](int cells) { return 1.0 * diagonalCells(cells) / cells; };
        m_cellsPerStep = least;
        for (int cells = least; cells <= least + std::min(least / 2, 4); ++cells)
            m_cellsPerStep = excess(cells) < excess(m_cellsPerStep) ? cells : m_cellsPerStep;
        m_cell = m_stride / m_cellsPerStep;
    } else if (m_stride > 0) {
        m_cellsPerStep = 1;
        m_stepsPerCell = static_cast<Step>(std::min(m_cell / m_stride, 1e15));
        m_cell = m_cell < 1e15 * m_stride ? m_stride * static_cast<double>(m_stepsPerCell) : m_cell;
    }
    const auto cellsTo = [&](double distance) { return static_cast<int>(distance / m_cell + 0.5 + 1e-6); };
    const int left = cellsTo(start.x - range.min.x);
    const int above = cellsTo(start.y - range.min.y);
    m_origin = start - Vec2{left * m_cell, above * m_cell};
    m_alive = BitGrid(left + 1 + cellsTo(range.max.x - start.x), above + 1 + cellsTo(range.max.y - start.y));
    m_alive.add(left, above);
}

void Reach::advance()
{
    step(m_world, {}, [this](const World& now) {
        m_certainty.update(now);
        m_hazards.gatherStep(now, &m_certainty);
        carry();
    });
}

void Reach::spread(BitGrid& set, int across, int down)
{
    set.spreadAcross(across, m_scratch);
    set.spreadDown(down, m_scratch);
}

// Two sets each hold the truth, so their overlap does: one knows how fast the player is, the other that it cannot
// pass through a body within the step.
void Reach::carry()
{
    const Stage& stage = *m_world.stage;
    const int cells = m_world.step % m_stepsPerCell == 0 ? m_cellsPerStep : 0;
    const double lag = m_stepsPerCell > 1 ? std::numbers::sqrt2 * m_cell : 0;
    const Bounds lattice{m_origin, m_origin + Vec2{m_alive.columns() * m_cell, m_alive.rows() * m_cell}};
    const Bounds near = lattice.grown(stage.playerHull.reach() + std::max(0.0, stage.hitRule.margin));
    std::erase_if(m_hazards.list, [&](const Hazard& hazard) { return !m_hazards.boundsOf(hazard).meets(near); });

    std::vector<Obstacle> obstacles; // One for each run of hazards of one shape.
    std::vector<std::size_t> obstacleOf;
    double tolerance = 0;
    double fastest = 0;
    for (const Hazard& hazard : m_hazards.list) {
        tolerance = std::max(tolerance, toleranceFor(hazard, stage));
        fastest = std::max(fastest, hazard.swept ? m_stride + length(hazard.move) : 0);
    }
    for (const Hazard* before = nullptr; const Hazard& hazard : m_hazards.list) {
        if (!before || before->kind != hazard.kind || before->shape != hazard.shape)
            obstacles.emplace_back(m_hazards.shapeOf(hazard), stage.playerShape,
                                   stage.hitRule.margin - tolerance - lag);
        obstacleOf.push_back(obstacles.size() - 1);
        before = &hazard;
    }

    const int tests = static_cast<int>(std::clamp<double>(std::ceil(fastest / finestApproach), 1, mostTestsPerStep));
    m_connected = m_alive;
    for (int test = 1; test <= tests; ++test) {
        spread(m_connected, (cells + tests - 1) / tests, (cells + tests - 1) / tests);
        for (std::size_t k = 0; k < m_hazards.list.size(); ++k) {
            const Hazard& hazard = m_hazards.list[k];
            if (hazard.swept || test == tests)
                strikeOut(m_connected, obstacles[obstacleOf[k]],
                          hazard.position - hazard.move * (tests - test) / tests);
        }
    }

    if (stage.profile.player.diagonal == Player::Diagonal::Full) {
        spread(m_alive, cells, cells);
    } else { // A square for the diagonal moves, and a cross for the straight ones.
        const int diagonal = diagonalCells(cells);
        m_straight = m_alive;
        spread(m_straight, 0, cells);
        spread(m_alive, diagonal, 0);
        m_across = m_alive;
        spread(m_across, cells - diagonal, 0);
        spread(m_alive, 0, diagonal);
        (m_alive |= m_straight) |= m_across;
    }
    m_alive &= m_connected;
}

// A point goes only if the whole cell around it is in the obstacle, and a convex shape holds a cell if it holds the
// four corners.
void Reach::strikeOut(BitGrid& set, const Obstacle& obstacle, Vec2 position) const
{
    const Vec2 at = position - m_origin;
    const double perCell = 1 / m_cell;
    const double top = std::max(std::ceil((at.y + obstacle.bounds().min.y) * perCell + 0.5), 0.0);
    const double bottom = std::min(std::floor((at.y + obstacle.bounds().max.y) * perCell - 0.5), set.rows() - 1.0);
    if (top > bottom)
        return;
    Obstacle::Span upper = obstacle.spanAt((top - 0.5) * m_cell - at.y);
    for (int row = static_cast<int>(top); row <= bottom; ++row) {
        const Obstacle::Span lower = obstacle.spanAt((row + 0.5) * m_cell - at.y);
        // One to the right of the truth, so that cutting off the fraction rounds inward.
        const double first = std::max((at.x + std::max(upper.low, lower.low)) * perCell + 1.5, 0.0);
        const double end = std::min((at.x + std::min(upper.high, lower.high)) * perCell + 0.5, 1.0 * set.columns());
        if (first < end && static_cast<int>(first) < static_cast<int>(end))
            set.remove(static_cast<int>(first), static_cast<int>(end) - 1, row);
        upper = lower;
    }
}

bool Reach::holds(Vec2 point) const
{
    const Vec2 at = (point - m_origin) / m_cell;
    const double within = (m_stepsPerCell > 1 ? 1.5 : 0.5) + 1e-9;
    for (int row = std::max(0, static_cast<int>(std::ceil(at.y - within)));
         row <= at.y + within && row < m_alive.rows(); ++row) {
        for (int column = std::max(0, static_cast<int>(std::ceil(at.x - within)));
             column <= at.x + within && column < m_alive.columns(); ++column) {
            if (m_alive.has(column, row))
                return true;
        }
    }
    return false;
}

Region Reach::region() const
{
    return {m_alive.shrunk(), m_origin - Vec2{m_cell, m_cell} / 2, m_cell * BitGrid::shrinking};
}

std::optional<Step> proveImpossible(const Question& question, const Progress& progress)
{
    if (mayWinByScore(*question.start.stage))
        return std::nullopt;
    Reach reach(question);
    const World& world = reach.world();
    while (world.isRunning() && reach.certainty().holdsForAny() &&
           progress(static_cast<double>(world.step) / static_cast<double>(question.goal))) {
        reach.advance();
        if (reach.isEmpty())
            return world.step;
    }
    return std::nullopt;
}

const Region* ReachHistory::at(Step step) const
{
    return step / spacing < std::ssize(regions) ? &regions[step / spacing] : nullptr;
}

ReachHistory reachHistoryOf(const Question& question, const Progress& progress)
{
    constexpr std::size_t budget = std::size_t{128} << 20U;
    Reach reach(question);
    ReachHistory history{{reach.region()}, 1, std::nullopt};
    history.spacing =
        1 + question.goal / static_cast<Step>(budget / (history.regions[0].cells.bytes() + sizeof(Region)));
    const World& world = reach.world();
    while (world.isRunning() && progress(static_cast<double>(world.step) / static_cast<double>(question.goal))) {
        reach.advance();
        if (!history.partialFrom && (dependsOnPlayer(world) || reach.certainty().weaponMatters()))
            history.partialFrom = world.step;
        if (world.step % history.spacing == 0)
            history.regions.push_back(reach.region());
    }
    return history;
}

} // namespace graze

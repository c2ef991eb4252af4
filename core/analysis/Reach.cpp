#include "core/analysis/Reach.h"

#include "core/analysis/AmongWalls.h"
#include "core/profile/Stage.h"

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

/// Whether walls can turn the player's move in a direction that no keys give.
bool slides(const RunSetup& setup)
{
    return !setup.walls.empty() && setup.profile.player.moves == Player::Moves::Both;
}

/// Far more than the rounding of any position or distance, and far less than a cell.
double toleranceFor(const Hazard& hazard, const Leg& leg, const RunSetup& setup)
{
    const double swing = hazard.reach * (std::abs(leg.orientation) + std::abs(leg.turn)) * 1e-6;
    return 1e-4 + 1e-9 * (largestComponent(leg.origin) + largestComponent(leg.velocity) + hazard.reach + swing +
                          setup.playerHull.reach() + std::abs(setup.hitRule.margin));
}

/// The farthest that any of its points goes in the step.
double travelOf(const Mover& mover)
{
    const Leg leg = mover.flight.legAt(0);
    return length(leg.velocity) +
           (leg.turn == 0 ? 0 : turningRadius(mover.shape) * std::abs(leg.turn) * std::numbers::pi / 180);
}

} // namespace

bool Region::contains(Vec2 point) const
{
    const Vec2 at = (point - corner) / cell;
    return at.x >= 0 && at.y >= 0 && at.x < cells.columns() && at.y < cells.rows() &&
           cells.has(static_cast<int>(at.x), static_cast<int>(at.y));
}

Reach::Reach(const Question& question)
    : m_world(question.scout), m_certainty(*m_world.setup, Certainty::Fire::Allowed),
      m_invincibleUntil(question.start.setup->options.invincibleUntil)
{
    layOutLattice();
    layOutWalls();
}

// Nothing takes a player into a wall, but one that starts in a wall may leave it in its own time.
void Reach::layOutWalls()
{
    const RunSetup& setup = *m_world.setup;
    if (setup.walls.empty() || isInAWall(setup, m_world.player))
        return;
    BitGrid& open = m_betweenWalls.emplace(m_alive);
    spread(open, open.columns(), open.rows());
    for (const Shape& wall : setup.walls.shapes()) {
        const double tolerance = 1e-4 + 1e-9 * (wall.reach() + setup.playerHull.reach());
        for (const Shape& player : setup.playerShapes)
            strikeOut(open, Obstacle(wall, player, -tolerance - lag()), {});
    }
}

double Reach::lag() const
{
    return m_stepsPerCell > 1 ? std::numbers::sqrt2 * m_cell : 0;
}

// The player's start is a lattice point, and its fastest move a whole number of cells, so rounding never adds up.
void Reach::layOutLattice()
{
    const RunSetup& setup = *m_world.setup;
    const Vec2 start = m_world.player;
    Bounds range = setup.playerRange;
    if (setup.profile.player.moves == Player::Moves::Horizontal)
        range.min.y = range.max.y = start.y;
    m_stride = std::max(strideOf(setup, {Key::Right}).x, strideOf(setup, {Key::Right, Key::Focus}).x);
    // A wall turns a move in any direction, so a diagonal one of full speed can end up nearly along an axis.
    if (slides(setup) && setup.profile.player.diagonal == Player::Diagonal::Full)
        m_stride *= std::numbers::sqrt2;
    // One that crosses the canvas between any two tests can be anywhere, however much faster it is.
    m_stride = std::min(m_stride, 2 * mostTestsPerStep * (largestComponent(range.size()) + 1));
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

bool Reach::advance(const Progress& progress)
{
    bool carried = false;
    step(m_world, {}, [&](const World& now) {
        m_certainty.update(now);
        m_hazards.gatherStep(now, {m_origin, m_origin + Vec2{m_alive.columns() * m_cell, m_alive.rows() * m_cell}}, 0,
                             &m_certainty);
        if (now.step <= m_invincibleUntil)
            m_hazards.list.clear();
        carried = carry(progress);
    });
    return carried;
}

void Reach::spread(BitGrid& set, int across, int down)
{
    set.spreadAcross(across, m_scratch);
    set.spreadDown(down, m_scratch);
}

// Two sets each hold the truth, so their overlap does: one knows how fast the player is, the other that it cannot
// pass through a body within the step.
bool Reach::carry(const Progress& progress)
{
    const RunSetup& setup = *m_world.setup;
    const int cells = m_world.step % m_stepsPerCell == 0 ? m_cellsPerStep : 0;
    double fastest = 0;
    for (const Hazard& hazard : m_hazards.list)
        fastest = std::max(fastest, hazard.swept ? m_stride + travelOf(m_hazards.moverOf(hazard)) : 0);
    const int tests = static_cast<int>(std::clamp<double>(std::ceil(fastest / finestApproach), 1, mostTestsPerStep));
    m_connected = m_alive;
    for (int test = 1; test <= tests; ++test) {
        spread(m_connected, (cells + tests - 1) / tests, (cells + tests - 1) / tests);
        if (!strikeOutAt(1.0 * (test - tests) / tests, progress))
            return false;
    }

    if (setup.profile.player.diagonal == Player::Diagonal::Full && !slides(setup)) {
        spread(m_alive, cells, cells);
    } else {
        // A square for the diagonal moves, and a cross for the straight ones. With thick arms they cover a whole disc.
        const int arm = slides(setup) ? (cells + 1) / 2 : 0;
        const int diagonal =
            slides(setup) ? std::max(arm, static_cast<int>(std::ceil(std::sqrt(1.0 * cells * cells - 1.0 * arm * arm))))
                          : diagonalCells(cells);
        spread(m_alive, arm, arm);
        m_straight = m_alive;
        spread(m_straight, 0, cells - arm);
        spread(m_alive, diagonal - arm, 0);
        m_across = m_alive;
        spread(m_across, cells - diagonal, 0);
        spread(m_alive, 0, diagonal - arm);
        (m_alive |= m_straight) |= m_across;
    }
    m_alive &= m_connected;
    if (m_betweenWalls)
        m_alive &= *m_betweenWalls;
    return true;
}

bool Reach::strikeOutAt(double t, const Progress& progress)
{
    const RunSetup& setup = *m_world.setup;
    std::vector<Obstacle> obstacles; // For each of the player's parts. They serve a run of hazards that are alike.
    const Shape* shape = nullptr;
    double orientation = 0;
    double tolerance = 0;
    for (std::size_t k = 0; k < m_hazards.list.size(); ++k) {
        const Hazard& hazard = m_hazards.list[k];
        if (k % 256 == 255 && !progress(0))
            return false;
        if (!hazard.swept && t < 0)
            continue;
        const Mover body = m_hazards.moverOf(hazard);
        const Leg leg = body.flight.legAt(t);
        if (const double needed = toleranceFor(hazard, leg, setup);
            shape != hazard.shape || orientation != leg.orientationAt(t) || tolerance < needed) {
            shape = hazard.shape;
            orientation = leg.orientationAt(t);
            tolerance = 2 * needed;
            obstacles.clear();
            for (const Shape& player : setup.playerShapes)
                obstacles.emplace_back(shape->placed({}, sinCos(orientation)), player,
                                       setup.hitRule.margin - tolerance - lag());
        }
        for (const Obstacle& obstacle : obstacles)
            strikeOut(m_connected, obstacle, leg.positionAt(t));
    }
    return true;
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
    Reach reach(question);
    const World& world = reach.world();
    const Certainty& certainty = reach.certainty();
    while (world.isRunning() && certainty.holdsForAny() && !certainty.mayWinSooner() &&
           progress(static_cast<double>(world.step) / static_cast<double>(question.goal)) && reach.advance(progress)) {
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
    while (world.isRunning() && progress(static_cast<double>(world.step) / static_cast<double>(question.goal)) &&
           reach.advance(progress)) {
        if (!history.partialFrom && (reach.certainty().dependsOnPlayer(world) || reach.certainty().weaponMatters() ||
                                     hasBombs(world.profile())))
            history.partialFrom = world.step;
        if (world.step % history.spacing == 0)
            history.regions.push_back(reach.region());
    }
    if (world.isRunning() && !progress(1))
        history.leftOutAfter = world.step;
    return history;
}

} // namespace graze

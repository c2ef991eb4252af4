// `explainCrowd` and `explainBroadPhases`. Their listings scatter the same bullets and get the same counts.
#include "core/lab/Topics.h"

#include <numeric>

namespace graze::topics {
namespace {

using Members = std::vector<std::size_t>;

constexpr std::size_t leafSize = 4;
constexpr int deepestLeaf = 6;

/// By Lehmer's generator, which doubles can run exactly in any language.
std::vector<Vec2> scatter(std::size_t count, const Bounds& box, double seed)
{
    constexpr double modulus = 2147483647;
    const auto next = [&] { return (seed = std::fmod(seed * 48271, modulus)) / modulus; };
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
        point.x = box.min.x + box.size().x * next();
        point.y = box.min.y + box.size().y * next();
    }
    return points;
}

LabShape boxShapeOf(const Bounds& box)
{
    return {{Hitbox::Box{box.size().x, box.size().y}}, box.centre()};
}

class Cells {
public:
    using Key = std::pair<double, double>;

    explicit Cells(const Scene& scene) : m_view(scene.view), m_size(scene.view.size().x / scene.cells) {}

    double size() const { return m_size; }
    Key keyAt(Vec2 point) const
    {
        return {std::floor((point.x - m_view.min.x) / m_size), std::floor((point.y - m_view.min.y) / m_size)};
    }

    /// The whole cells that the box reaches, as columns and rows, both ends included.
    Bounds under(const Bounds& box) const
    {
        return {{keyAt(box.min).first, keyAt(box.min).second}, {keyAt(box.max).first, keyAt(box.max).second}};
    }

    Bounds areaOf(const Bounds& cells) const
    {
        return {m_view.min + cells.min * m_size, m_view.min + (cells.max + Vec2{1, 1}) * m_size};
    }

    void mark(Explanation& into) const
    {
        for (int line = 1; line * m_size < largestComponent(m_view.size()); ++line) {
            const Vec2 at = m_view.min + Vec2{1, 1} * line * m_size;
            into.marks.insert(into.marks.end(),
                              {given({Mark::Kind::Segment, {at.x, m_view.min.y}, {at.x, m_view.max.y}, Ink::Faint}),
                               given({Mark::Kind::Segment, {m_view.min.x, at.y}, {m_view.max.x, at.y}, Ink::Faint})});
        }
    }

private:
    Bounds m_view;
    double m_size;
};

struct Crowd {
    std::vector<Vec2> centres;
    double radius = 0;

    std::size_t size() const { return centres.size(); }
    Bounds boxOf(std::size_t i) const { return Bounds{}.grown(radius).moved(centres[i]); }
    bool meet(std::size_t i, std::size_t k) const { return length(centres[i] - centres[k]) <= 2 * radius; }

    template <class Test>
    std::size_t countPairs(Test test) const
    {
        std::size_t pairs = 0;
        for (std::size_t i = 0; i < size(); ++i) {
            for (std::size_t k = 0; k < i; ++k)
                pairs += test(i, k) ? 1 : 0;
        }
        return pairs;
    }

    std::size_t pairsSharingACell(const Cells& cells) const
    {
        std::vector<Bounds> spans;
        spans.reserve(size());
        for (std::size_t i = 0; i < size(); ++i)
            spans.push_back(cells.under(boxOf(i)));
        return countPairs([&](std::size_t i, std::size_t k) { return spans[i].meets(spans[k]); });
    }

    Line allPairs() const
    {
        return heading(translate("Lab", "All pairs of bullets")) + counted(Ink::Plain, size()) + "·" +
               counted(Ink::Plain, size() - 1) + "/2 = " + counted(Ink::Plain, size() * (size() - 1) / 2);
    }
};

class Quadtree {
public:
    Quadtree(const Crowd& crowd, const Bounds& view) : m_crowd(crowd), m_shares(crowd.size() * crowd.size())
    {
        Members all(crowd.size());
        std::iota(all.begin(), all.end(), 0);
        split(view, all, 0);
    }

    std::size_t pairs() const { return static_cast<std::size_t>(std::ranges::count(m_shares, true)); }

    std::vector<Mark> lines;

private:
    void split(const Bounds& box, const Members& members, int depth)
    {
        if (members.size() <= leafSize || depth == deepestLeaf) {
            for (std::size_t i = 0; i < members.size(); ++i) {
                for (std::size_t k = 0; k < i; ++k)
                    m_shares[members[i] * m_crowd.size() + members[k]] = true;
            }
            return;
        }
        const Vec2 half = box.size() / 2;
        const Vec2 middle = box.min + half;
        lines.insert(lines.end(),
                     {given({Mark::Kind::Segment, {middle.x, box.min.y}, {middle.x, box.max.y}, Ink::Faint}),
                      given({Mark::Kind::Segment, {box.min.x, middle.y}, {box.max.x, middle.y}, Ink::Faint})});
        for (const Vec2 corner : {box.min, {middle.x, box.min.y}, {box.min.x, middle.y}, middle}) {
            const Bounds quarter{corner, corner + half};
            Members inside;
            std::ranges::copy_if(members, std::back_inserter(inside),
                                 [&](std::size_t i) { return m_crowd.boxOf(i).meets(quarter); });
            split(quarter, inside, depth + 1);
        }
    }

    const Crowd& m_crowd;
    std::vector<bool> m_shares;
};

void noteLostHits(std::size_t lost, Explanation& into)
{
    into.notes.push_back(
        {lost == 0
             ? translate("Lab", "Filing each bullet under the cell of its centre alone happens to lose no hit here.")
             : translate(
                   "Lab",
                   "Filing each bullet under the cell of its centre alone loses hits across a cell's border: %1."),
         {std::to_string(lost)}});
}

} // namespace

void explainCrowd(const Scene& scene, Explanation& into)
{
    const Crowd crowd{scatter(static_cast<std::size_t>(scene.count), scene.view, 1), scene.view.size().x / 160};
    const Cells cells(scene);
    const Shape shape = scene.second().shape();
    const Bounds visited = cells.under(shape.bounds());
    cells.mark(into);
    into.marks.push_back({Mark::Kind::Area, cells.areaOf(visited).min, cells.areaOf(visited).max, Ink::Across});
    std::size_t looked = 0;
    std::size_t hit = 0;
    std::size_t lost = 0;
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        const Vec2 centre = crowd.centres[i];
        const bool near = cells.under(crowd.boxOf(i)).meets(visited);
        const bool hitsIt = near && hits(shape, Shape::circle(centre, crowd.radius), {});
        looked += near ? 1 : 0;
        hit += hitsIt ? 1 : 0;
        lost += hitsIt && !cells.under({centre, centre}).meets(visited) ? 1 : 0;
        into.marks.push_back(given({Mark::Kind::Ring, centre, centre + Vec2{crowd.radius, 0}, Ink::Faint}));
        if (near)
            into.marks.push_back(
                {hitsIt ? Mark::Kind::Cross : Mark::Kind::Dot, centre, centre, hitsIt ? Ink::Measure : Ink::Across});
    }
    const Vec2 span = visited.size() + Vec2{1, 1};
    into.verdict = {translate("Lab", "%1 tests, not %2"), {std::to_string(looked), std::to_string(crowd.size())}};
    into.prediction = {translate("Lab", "Against how many of the %1 bullets must B be tested?"),
                       {std::to_string(crowd.size())}};
    into.why = {
        translate("Lab", "Only a bullet that shares a cell with B can hit it, so the others are never looked at.")};
    into.formula = {heading(translate("Lab", "B's cells")) + inked(Ink::Plain, span.x * span.y) + "      " +
                        heading(translate("Lab", "● In them"), Ink::Across) + counted(Ink::Across, looked) + "      " +
                        heading(translate("Lab", "× Hits"), Ink::Measure) + counted(Ink::Measure, hit),
                    crowd.allPairs(),
                    heading(translate("Lab", "Pairs of bullets that share a cell")) +
                        counted(Ink::Plain, crowd.pairsSharingACell(cells))};
    if (scene.flaw)
        noteLostHits(lost, into);
    into.code = "grid";
    into.decidingLine = hit > 0 ? "test" : "cells";
    into.arguments = {{scene.second()}, {boxShapeOf(scene.view)}, {1.0 * scene.count}, {crowd.radius}, {cells.size()}};
}

void explainBroadPhases(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    constexpr std::array names{translate("Lab", "Grid"), translate("Lab", "Quadtree"),
                               translate("Lab", "Sort and sweep")};
    constexpr std::array methods{
        translate("Lab", "A grid tests the pairs that share one of its equal cells."),
        translate(
            "Lab",
            "A quadtree cuts any cell with more than four bullets into four, and tests the pairs that share a cell."),
        translate(
            "Lab",
            "Sort and sweep puts the bullets in order of x, and tests the pairs that overlap from side to side.")};
    const Bounds within = scene.second().shape().bounds();
    const Bounds swarm{scene.view.nearest(within.min), scene.view.nearest(within.max)};
    const auto count = static_cast<std::size_t>(scene.count);
    Crowd crowd{scatter(count / 2, scene.view, 1), scene.view.size().x / 160};
    std::ranges::copy(scatter(count - count / 2, swarm, 7654321), std::back_inserter(crowd.centres));
    const Cells cells(scene);
    const Quadtree tree(crowd, scene.view);
    const std::array pairs{crowd.pairsSharingACell(cells), tree.pairs(),
                           crowd.countPairs([&](std::size_t i, std::size_t k) {
                               return std::abs(crowd.centres[i].x - crowd.centres[k].x) <= 2 * crowd.radius;
                           })};
    const auto best = static_cast<std::size_t>(std::ranges::min_element(pairs) - pairs.begin());
    into.stages = names.size();
    into.stage = stage.value_or(0) % into.stages;
    into.stageName = {translate("Lab", "%1"), {names[into.stage]}};
    if (into.stage == 0)
        cells.mark(into);
    if (into.stage == 1)
        into.marks = tree.lines;
    for (const Vec2 centre : crowd.centres) {
        if (into.stage == 2)
            into.marks.push_back(given({Mark::Kind::Area,
                                        {centre.x - crowd.radius, centre.y},
                                        {centre.x + crowd.radius, scene.view.max.y},
                                        Ink::Faint}));
        into.marks.push_back(given({Mark::Kind::Ring, centre, centre + Vec2{crowd.radius, 0}, Ink::Measure}));
    }
    Line three;
    for (std::size_t method = 0; method < names.size(); ++method) {
        const Ink ink = method == into.stage ? Ink::Across : Ink::Plain;
        three = three + heading(names[method], ink) + counted(ink, pairs[method]) + "      ";
    }
    into.verdict = {translate("Lab", "%1 tests fewest: %2 pairs"), {names[best], std::to_string(pairs[best])}};
    into.prediction = {translate("Lab", "Which tests the fewest pairs: the grid, the quadtree, or sort and sweep?")};
    into.why = {methods[into.stage]};
    into.formula = {
        crowd.allPairs(), three,
        heading(translate("Lab", "Pairs that hit, which each of them finds"), Ink::Measure) +
            counted(Ink::Measure, crowd.countPairs([&](std::size_t i, std::size_t k) { return crowd.meet(i, k); }))};
    if (scene.flaw)
        noteLostHits(crowd.countPairs([&](std::size_t i, std::size_t k) {
            return crowd.meet(i, k) && cells.keyAt(crowd.centres[i]) != cells.keyAt(crowd.centres[k]);
        }),
                     into);
    into.code = std::array{"grid-pairs", "quadtree", "sort-and-sweep"}[into.stage];
    into.decidingLine = "pair";
    into.arguments = {{boxShapeOf(scene.view)}, {boxShapeOf(swarm)}, {1.0 * scene.count}, {crowd.radius}};
    if (into.stage == 0)
        into.arguments.push_back({cells.size()});
}

} // namespace graze::topics

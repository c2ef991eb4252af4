// `explainMinkowski` and `explainGjk`. The difference is drawn among the shapes, around the view's own origin.
#include "core/lab/Topics.h"

#include "core/geometry/Working.h"

namespace graze::topics {
namespace {

/// Round shapes that touch would be approached for ever.
constexpr std::size_t mostRounds = 32;

void markOrigin(const Scene& scene, Explanation& into)
{
    into.marks.insert(into.marks.end(),
                      {given({Mark::Kind::Segment, {scene.view.min.x, 0}, {scene.view.max.x, 0}, Ink::Faint}),
                       given({Mark::Kind::Segment, {0, scene.view.min.y}, {0, scene.view.max.y}, Ink::Faint}),
                       given({Mark::Kind::Cross, {}, {}, Ink::Plain})});
}

Mark labelAt(Vec2 point, Ink ink, std::string text)
{
    return {Mark::Kind::Guide, point, point + Vec2{1e-3, 0}, ink, std::move(text)};
}

Vec2 farthestOf(const Shape& shape, Vec2 way)
{
    return *std::ranges::max_element(shape.core(), {}, [&](Vec2 corner) { return dot(corner, way); }) +
           normalized(way) * shape.radius();
}

/// At right angles to the edge, on the side of `toward`.
Vec2 sidewaysOf(Vec2 edge, Vec2 toward)
{
    return cross(edge, toward) > 0 ? Vec2{-edge.y, edge.x} : Vec2{edge.y, -edge.x};
}

/// Keeps the corners that are nearest to the origin, and gives the way from them to it; none if they hold it.
std::optional<Vec2> towardOrigin(std::vector<Vec2>& simplex)
{
    const Vec2 newest = simplex.back();
    if (simplex.size() == 1)
        return newest == Vec2{} ? std::nullopt : std::optional(-newest);
    if (simplex.size() == 2)
        return cross(simplex[0] - newest, newest) == 0 ? std::nullopt
                                                       : std::optional(sidewaysOf(simplex[0] - newest, -newest));
    for (const std::size_t kept : {0U, 1U}) {
        const Vec2 out = -sidewaysOf(simplex[kept] - newest, simplex[1 - kept] - newest);
        if (dot(out, newest) < 0) {
            simplex = {simplex[kept], newest};
            return out;
        }
    }
    return std::nullopt;
}

struct Round {
    Vec2 way;
    Vec2 onA;
    Vec2 onB;
    std::vector<Vec2> simplex; ///< With this round's point last.
    enum class End { GoesOn, FallsShort, Encloses } end = End::GoesOn;
};

std::vector<Round> roundsOf(const Shape& a, const Shape& b)
{
    std::vector<Round> rounds;
    std::vector<Vec2> simplex;
    for (std::optional<Vec2> way = Vec2{1, 0}; way && rounds.size() < mostRounds;) {
        Round& round = rounds.emplace_back(Round{*way, farthestOf(a, *way), farthestOf(b, -*way), {}});
        simplex.push_back(round.onA - round.onB);
        round.simplex = simplex;
        if (dot(simplex.back(), *way) < 0) {
            round.end = Round::End::FallsShort;
            break;
        }
        way = towardOrigin(simplex);
        round.end = way ? Round::End::GoesOn : Round::End::Encloses;
    }
    return rounds;
}

} // namespace

void explainMinkowski(const Scene& scene, Explanation& into)
{
    const Shape a = scene.first().shape();
    const Shape b = scene.second().shape();
    const Working working = workingOf(a, b);
    const std::vector<Vec2> core = minkowskiDifference(a, b);
    setRelation(into, working.separation.relation);
    into.hit = hits(a, b, {0, scene.touchingHits});
    into.measured = working.separation.distance;
    into.prediction = {translate("Lab", "Will A − B hold the origin?")};
    markOrigin(scene, into);
    const Vec2 nearest = working.nearestA - working.nearestB;
    into.marks.insert(into.marks.end(), {regionOf(core, a.radius() + b.radius(), Ink::Measure),
                                         labelAt(boundsOf(core).centre(), Ink::Measure, "A − B"),
                                         {Mark::Kind::Arrow, working.nearestB, working.nearestA, Ink::Across},
                                         {Mark::Kind::Arrow, {}, nearest, Ink::Across},
                                         {Mark::Kind::Dot, working.nearestA, {}, Ink::A},
                                         {Mark::Kind::Dot, working.nearestB, {}, Ink::B},
                                         labelAt(working.nearestA, Ink::A, "a"),
                                         labelAt(working.nearestB, Ink::B, "b"),
                                         labelAt(nearest, Ink::Across, "a − b")});
    if (scene.flaw) {
        const std::vector<Vec2> sum = minkowskiDifference(a, b.placed({}, sinCos(180)));
        into.marks.insert(into.marks.end(), {regionOf(sum, a.radius() + b.radius(), Ink::Down),
                                             labelAt(boundsOf(sum).centre(), Ink::Down, "A + B")});
    }
    const Figures figures{into.relation == Relation::Touching ? 2 : decimalsFor(into.measured / 4)};
    const Vec2 shown = figures(working.nearestA) - figures(working.nearestB);
    into.formula = {inked(Ink::Across, "a − b") + " = " + figures.pair(Ink::A, working.nearestA) + " − " +
                        figures.pair(Ink::B, working.nearestB) + " = " + figures.pair(Ink::Across, shown),
                    heading(into.relation == Relation::Overlapping ? translate("Lab", "Depth of the origin")
                                                                   : translate("Lab", "Distance from the origin")) +
                        "√(" + figures.operand(Ink::Across, shown.x) + "² + " + figures.operand(Ink::Across, shown.y) +
                        "²)" + figures.result(Ink::Measure, length(shown))};
    constexpr std::array sentences{
        translate("Lab", "The origin is outside A − B, so no point of A is also a point of B."),
        translate("Lab", "The origin is on the border of A − B, so the shapes share only their borders."),
        translate("Lab", "The origin is inside A − B, so some point of A is also a point of B.")};
    into.why = {sentences[static_cast<std::size_t>(into.relation)]};
    into.code = "minkowski";
    into.decidingLine = "origin";
    into.arguments = {{scene.first()}, {scene.second()}};
}

void explainGjk(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    const Shape a = scene.first().shape();
    const Shape b = scene.second().shape();
    const std::vector<Round> rounds = roundsOf(a, b);
    setRelation(into, relation(a, b));
    into.hit = into.relation != Relation::Apart;
    into.stages = rounds.size();
    into.stage = stage.value_or(rounds.size() - 1) % rounds.size();
    into.stageName = {translate("Lab", "Round %1/%2"), {std::to_string(into.stage + 1), std::to_string(rounds.size())}};
    const Round& round = rounds[into.stage];
    const Vec2 point = round.simplex.back();
    const Vec2 unit = normalized(round.way);
    const Vec2 along = Vec2{-unit.y, unit.x} * length(scene.view.size());
    markOrigin(scene, into);
    into.marks.insert(into.marks.end(), {regionOf(minkowskiDifference(a, b), a.radius() + b.radius(), Ink::Faint),
                                         regionOf(convexHull(round.simplex), 0, Ink::Measure),
                                         {Mark::Kind::Guide, point - along, point + along, Ink::Across},
                                         {Mark::Kind::Arrow, {}, unit * 4 * scene.gridSize(), Ink::Across, "d"},
                                         {Mark::Kind::Dot, round.onA, {}, Ink::A},
                                         {Mark::Kind::Dot, round.onB, {}, Ink::B},
                                         labelAt(round.onA, Ink::A, "a"),
                                         labelAt(round.onB, Ink::B, "b"),
                                         labelAt(point, Ink::Measure, "w")});
    for (const Vec2 corner : round.simplex)
        into.marks.push_back({Mark::Kind::Dot, corner, {}, Ink::Measure});
    const double reach = dot(point, round.way);
    withEnoughDecimals(
        reach > 0   ? Relation::Apart
        : reach < 0 ? Relation::Overlapping
                    : Relation::Touching,
        into, [&](Figures figures, const char* sign) {
            const Vec2 d = figures(round.way);
            const Vec2 w = figures(round.onA) - figures(round.onB);
            into.formula = {inked(Ink::Across, "d") + " = " + figures.pair(Ink::Across, d),
                            inked(Ink::Measure, "w") + " = a − b = " + figures.pair(Ink::A, round.onA) + " − " +
                                figures.pair(Ink::B, round.onB) + " = " + figures.pair(Ink::Measure, w),
                            "w·d = " + figures.operand(Ink::Measure, w.x) + "·" + figures.operand(Ink::Across, d.x) +
                                " + " + figures.operand(Ink::Measure, w.y) + "·" + figures.operand(Ink::Across, d.y) +
                                " = " + figures.doubled().number(Ink::Plain, dot(w, d)) + sign + "0"};
            return dot(w, d);
        });
    constexpr std::array sentences{
        translate("Lab", "w gets as far as the origin along d, so it is kept. The next d points from the kept corners "
                         "to the origin."),
        translate("Lab",
                  "Even w, the farthest point of A − B along d, falls short of the origin. So the origin is outside."),
        translate("Lab", "The kept corners now hold the origin, and they all belong to A − B. So A − B holds it too.")};
    into.why = {sentences[static_cast<std::size_t>(round.end)]};
    if (rounds.back().end == Round::End::GoesOn)
        into.notes.push_back(
            {translate(
                 "Lab",
                 "Near a round border the search need never end, so the code stops after %1 rounds and says hit."),
             {std::to_string(mostRounds)}});
    into.code = "gjk";
    into.decidingLine = std::array{"next", "short", "holds"}[static_cast<std::size_t>(round.end)];
    into.arguments = {{scene.first()}, {scene.second()}};
}

} // namespace graze::topics

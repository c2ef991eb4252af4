#include "core/marking/grading/Cases.h"

#include "core/authoring/Nudging.h"
#include "core/base/Sorting.h"
#include "core/geometry/Working.h"
#include "core/marking/grading/ShapeDice.h"

#include <functional>

namespace graze {
namespace {

/// All that B covers in its step.
Shape pathOf(const TestPair& pair)
{
    const Shape end = pair.b.shape();
    std::vector<Vec2> corners(end.core().begin(), end.core().end());
    for (const Vec2 corner : end.core())
        corners.push_back(corner - pair.move.value_or(Vec2{}));
    return Shape(corners, end.radius());
}

/// A pair with what decides which group it suits.
struct Candidate {
    TestPair pair;
    Shape a = pair.a.shape();
    Shape b = pair.b.shape();
    Shape path = pathOf(pair);
    Separation apart = separation(a, path);

    bool missesBy(double least, double most) const { return apart.distance >= least && apart.distance <= most; }
    bool overlapsBy(double most) const { return apart.relation == Relation::Overlapping && apart.distance >= -most; }
    bool missesInsideTheBoxes() const { return missesBy(0.1, infinity) && a.bounds().grown(-1).meets(path.bounds()); }
    bool missesCloselyBy(double most) const { return missesBy(0.1, most) && !hasAbuttingBoxes(); }

    /// Here a test by bounding boxes would be rewarded for a mistake at the border as well.
    bool hasAbuttingBoxes() const
    {
        return relation(Shape::box(a.bounds()), Shape::box(path.bounds())) == Relation::Touching;
    }

    bool tunnels() const { return overlapsBy(infinity) && relation(a, b) == Relation::Apart; }
    bool nests() const { return holds(a, b) || holds(b, a); }
    bool crosses() const { return overlapsBy(infinity) && !tunnels() && !nests(); }
    bool crossesWithNoCornerInside() const { return crosses() && !holdsACorner(a, b) && !holdsACorner(b, a); }

    /// A test of so many even places along the step does not find the hit.
    bool passesBetween(int places) const
    {
        for (int place = 0; place <= places; ++place) {
            if (relation(a, b.placed(*pair.move * (-1.0 * place / places))) != Relation::Apart)
                return false;
        }
        return overlapsBy(infinity);
    }

    /// B would have hit if its step had been twice as long, at one end or the other.
    bool stopsShort() const { return missesBy(0.1, infinity) && hits(a, b, {}, LinearMotion{*pair.move, -2, 1}); }

    /// Code that keeps its numbers in integers, as pygame.Rect does, must lose nothing.
    bool isWhole() const
    {
        const auto isWholePoint = [](Vec2 point) { return snapped(point, 1) == point; };
        return std::ranges::all_of(a.core(), isWholePoint) && std::ranges::all_of(b.core(), isWholePoint) &&
               isWholePoint({a.radius(), b.radius()});
    }

    /// Whether floating point gets this verdict from any sound method.
    bool isSafe() const
    {
        const auto isOnBorder = [&](const Shape& shape) { return std::abs(separation(a, shape).distance) < 0.1; };
        if (apart.relation == Relation::Touching)
            return touchesSquarely();
        return !isOnBorder(path) && !isOnBorder(b) && !isOnBorder(b.placed(-pair.move.value_or(Vec2{}))) &&
               !isCentredOnACorner(a, b) && !isCentredOnACorner(b, a);
    }

private:
    static bool holds(const Shape& outer, const Shape& inner)
    {
        return std::ranges::all_of(inner.core(), [&](Vec2 corner) {
            return separation(outer, Shape::circle(corner, 0)).distance < -inner.radius() - 0.1;
        });
    }

    static bool holdsACorner(const Shape& outer, const Shape& other)
    {
        return std::ranges::any_of(other.core(),
                                   [&](Vec2 corner) { return hits(outer, Shape::circle(corner, 0), {}); });
    }

    /// The separating axis from a corner to a circle's centre then has no direction, which textbooks leave open.
    static bool isCentredOnACorner(const Shape& round, const Shape& other)
    {
        return round.core().size() == 1 && other.core().size() > 2 &&
               std::ranges::count(other.core(), round.core().front()) > 0;
    }

    /// A point on an edge is found by dividing, which is exact at the edge's quarters.
    static bool isAtAQuarter(const Shape& point, const Shape& other)
    {
        if (point.core().size() > 1 || point.radius() + other.radius() > 0)
            return true;
        const std::span<const Vec2> corners = other.core();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                if (corners[i] + (corners[(i + 1) % corners.size()] - corners[i]) * share == point.core().front())
                    return true;
            }
        }
        return false;
    }

    /// Only level and plumb axes are exact once normalised, so no slanted one may come near to deciding.
    bool touchesSquarely() const
    {
        const auto isExact = [](const AxisWorking& axis) {
            return axis.normal.x == 0 || axis.normal.y == 0 || axis.gap() < -0.1;
        };
        return std::ranges::all_of(workingOf(a, path).axes, isExact) && isAtAQuarter(a, path) && isAtAQuarter(path, a);
    }
};

class CaseMaker {
public:
    explicit CaseMaker(const Exercise& exercise) : m_exercise(exercise) {}

    std::vector<TestCase> all()
    {
        using enum CaseGroup;
        using C = const Candidate&;
        const auto upright = [&] { return pair(Pose::Upright); };
        const auto turned = [&] { return pair(Pose::Turned); };
        const auto special = [&] { return specialPair(); };
        const auto at = [&](double distance) { return [this, distance] { return pairAtDistance(distance); }; };
        const auto close = [&](C c) { return c.missesCloselyBy(m_cell); };
        const auto shallow = [&](C c) { return c.overlapsBy(2 * m_cell) && !c.tunnels(); };

        add(WellApart, 100, upright, [&](C c) { return c.missesBy(3 * m_cell, infinity); });
        add(NearMiss, 30, upright, &Candidate::missesInsideTheBoxes);
        add(NearMiss, 40, at(2), &Candidate::missesInsideTheBoxes);
        add(NearMiss, 50, upright, close);
        add(NearMiss, 30, at(0.7), [](C c) { return c.missesCloselyBy(1); });
        add(
            Touching, 60, [&] { return abuttingPair(); }, [](C c) { return c.apart.relation == Relation::Touching; });
        add(
            Inside, 80, [&] { return nestedPair(); }, &Candidate::nests);
        add(Inside, 20, at(-0.7), &Candidate::nests);
        add(Crossing, 30, upright, &Candidate::crossesWithNoCornerInside);
        add(Crossing, 40, upright, &Candidate::crosses);
        add(Crossing, 30, upright, [&](C c) { return shallow(c) && c.crosses(); });
        add(Crossing, 20, at(-0.7), &Candidate::crosses);
        if (isRound(m_exercise.a) || isRound(m_exercise.b))
            add(
                Crossing, 20, [&] { return pairWithCoresApart(); },
                [](C c) { return c.overlapsBy(infinity) && !c.tunnels(); });
        if (hasCorners(m_exercise.a) || hasCorners(m_exercise.b)) {
            add(Turned, 40, turned, &Candidate::missesInsideTheBoxes);
            add(Turned, 20, turned, close);
            add(Turned, 60, turned, shallow);
        }
        add(Degenerate, 40, special, [&](C c) { return c.missesBy(0.1, 2 * m_cell); });
        add(Degenerate, 40, special, [](C c) { return c.overlapsBy(infinity); });
        if (m_exercise.sweeps) {
            const auto fast = [&] { return fastPair(); };
            add(Swept, 30, upright, &Candidate::tunnels);
            add(Swept, 30, fast, [](C c) { return c.passesBetween(6); });
            add(Swept, 30, fast, [](C c) { return c.passesBetween(40); });
            add(Swept, 30, at(-0.7), &Candidate::tunnels);
            add(Swept, 30, fast, [](C c) { return c.missesBy(1, 40); });
            add(Swept, 30, upright, &Candidate::stopsShort);
        }
        for (std::size_t left = m_cases.size(); left > 1; --left)
            std::swap(m_cases[left - 1], m_cases[m_dice.whole(0, static_cast<int>(left) - 1)]);
        return m_cases;
    }

private:
    using Pose = ShapeDice::Pose;
    using Size = ShapeDice::Size;

    /// Fewer than `count` if such pairs are rare or impossible.
    void add(CaseGroup group, int count, const std::function<TestPair()>& propose,
             const std::function<bool(const Candidate&)>& suits)
    {
        constexpr int patience = 1500;
        constexpr std::array cells{2, 4, 10, 10, 20, 40};
        for (int misses = 0; count > 0 && misses < patience; ++misses) {
            m_cell = cells[m_dice.whole(0, cells.size() - 1)];
            Candidate made{propose()};
            if (!made.isWhole() || !suits(made) || !made.isSafe() || !allowForMargin(made.pair) ||
                std::ranges::count(m_cases, made.pair, &TestCase::pair) > 0)
                continue;
            m_cases.push_back({made.pair, group, rightAnswer(m_exercise, made.pair)});
            --count;
            misses = 0;
        }
    }

    /// The pair was made for no margin. With the margin taken from a radius, it is the same case under the margin.
    bool allowForMargin(TestPair& made) const
    {
        if (m_exercise.margin == 0)
            return true;
        double& radius = *(isRound(m_exercise.a) ? made.a : made.b).hitbox.radius();
        radius -= m_exercise.margin;
        return radius > 0;
    }

    Vec2 centre() const { return Vec2{16, 10} * m_cell; }
    Size usual() const { return {2, 5, m_cell}; }

    TestPair pair(Pose pose) { return pair(usual(), usual(), pose); }

    TestPair pair(Size ofA, Size ofB, Pose pose)
    {
        TestPair made{{m_dice.shape(m_exercise.a, ofA, pose), centre() + m_dice.point(2, 2, m_cell)},
                      {m_dice.shape(m_exercise.b, ofB, pose), centre() + m_dice.point(12, 8, m_cell)}};
        while (m_exercise.sweeps && (!made.move || made.move->x == 0 || made.move->y == 0))
            made.move = m_dice.point(14, 8, m_cell);
        return made;
    }

    void squareTheStep(TestPair& made)
    {
        if (made.move)
            (m_dice.coin() ? made.move->x : made.move->y) = 0;
    }

    TestPair nestedPair()
    {
        const Size small{1, 2, m_cell};
        const Size large{4, 7, m_cell};
        TestPair made = m_dice.coin() ? pair(large, small, Pose::Upright) : pair(small, large, Pose::Upright);
        made.b.position = made.a.position + m_dice.point(4, 4, m_cell);
        return made;
    }

    /// Closer to the border than a fudge of one pixel would allow.
    TestPair pairAtDistance(double distance)
    {
        TestPair made = pair(Pose::Upright);
        const Separation apart = separation(made.a.shape(), pathOf(made));
        made.b.position = snapped(made.b.position + apart.normal * (distance - apart.distance), 1);
        return made;
    }

    /// With a circle's centre just outside the other shape, which tells a radius that is too small from none.
    TestPair pairWithCoresApart()
    {
        TestPair made = pair(Pose::Upright);
        const Separation apart = separation(Shape(made.a.shape().core(), 0), Shape(pathOf(made).core(), 0));
        made.b.position = snapped(made.b.position + apart.normal * (2 - apart.distance), 1);
        return made;
    }

    /// Small shapes, and a step of up to some hundred times their size that leads past A.
    TestPair fastPair()
    {
        TestPair made = pair({1, 4, 2}, {1, 2, 2}, Pose::Upright);
        made.move = *made.move * m_dice.whole(2, 6);
        const Vec2 beyond = *made.move * (m_dice.whole(5, 95) / 100.0);
        made.b.position = snapped(made.a.position + beyond + m_dice.point(20, 20, 1), 1);
        return made;
    }

    /// With their bounding boxes side by side.
    TestPair abuttingPair()
    {
        TestPair made = pair(Pose::Upright);
        squareTheStep(made);
        made.b.position = made.a.position + m_dice.point(4, 4, m_cell);
        const Bounds a = made.a.shape().bounds();
        const Bounds b = pathOf(made).bounds();
        const Vec2 shift = m_dice.coin() ? a.max - b.min : a.min - b.max;
        made.b.position = made.b.position + (m_dice.coin() ? Vec2{shift.x, 0} : Vec2{0, shift.y});
        return made;
    }

    /// What breaks a division or a careless comparison: one centre, corners in line, a speck, negative coordinates.
    TestPair specialPair()
    {
        const int sort = m_dice.whole(0, 7);
        TestPair made =
            pair(usual(), sort == 0 ? Size{1, 2, 1} : usual(), m_dice.coin() ? Pose::Squared : Pose::Upright);
        squareTheStep(made);
        if (sort == 1 && m_dice.whole(0, 3) == 0) {
            made.b.position = made.a.position;
        } else if (sort == 2) {
            made.a.position = made.a.position - centre();
            made.b.position = made.b.position - centre();
        } else {
            const Vec2 target = anyCorner(made.a);
            const Vec2 shift = target - anyCorner(made.b);
            made.b.position = made.b.position + (m_dice.coin() ? Vec2{shift.x, 0} : Vec2{0, shift.y});
        }
        return made;
    }

    Vec2 anyCorner(const LabShape& of)
    {
        const Shape shape = of.shape();
        return shape.core()[m_dice.whole(0, static_cast<int>(shape.core().size()) - 1)];
    }

    const Exercise& m_exercise;
    ShapeDice m_dice{1};
    double m_cell = 10; ///< The scale of the pair that is being proposed.
    std::vector<TestCase> m_cases;
};

} // namespace

std::span<const Word> caseGroupWords()
{
    static constexpr std::array words{
        Word{"well apart", translate("Marking", "Well apart")},    Word{"near miss", translate("Marking", "Near miss")},
        Word{"touching", translate("Marking", "Touching")},        Word{"inside", translate("Marking", "Inside")},
        Word{"crossing", translate("Marking", "Crossing")},        Word{"turned", translate("Marking", "Turned")},
        Word{"degenerate", translate("Marking", "Special cases")}, Word{"swept", translate("Marking", "Swept")}};
    return words;
}

TestCases::TestCases(Exercise of)
    : exercise(std::move(of)), all(CaseMaker(exercise).all()),
      canOverlap(
          std::ranges::any_of(all, [](const TestCase& each) { return each.hit && each.group != CaseGroup::Touching; }))
{
    for (const TestCase& each : all)
        json.push_back(pairJson(each.pair));
}

TestCases TestCases::smallest() const
{
    TestCases few = *this;
    sortBy(few.all, [](const TestCase& each) {
        return largestComponent(each.pair.a.shape().bounds().size() + each.pair.b.shape().bounds().size());
    });
    std::map<std::pair<CaseGroup, bool>, int> room;
    for (const TestCase& each : all)
        ++room[{each.group, each.hit}];
    few.json.clear();
    for (const TestCase& each : std::exchange(few.all, {})) {
        if (int& left = room[{each.group, each.hit}]; std::exchange(left, left - 6) > 0) {
            few.all.push_back(each);
            few.json.push_back(pairJson(each.pair));
        }
    }
    return few;
}

} // namespace graze

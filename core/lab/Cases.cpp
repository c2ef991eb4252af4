#include "core/lab/Cases.h"

#include "core/authoring/Nudging.h"
#include "core/geometry/Working.h"
#include "core/lab/ShapeDice.h"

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

    /// Here a test by bounding boxes would be rewarded for a slip at the border as well.
    bool hasAbuttingBoxes() const
    {
        return relation(Shape::box(a.bounds()), Shape::box(path.bounds())) == Relation::Touching;
    }

    bool tunnels() const { return overlapsBy(infinity) && relation(a, b) == Relation::Apart; }
    bool nests() const { return holds(a, b) || holds(b, a); }
    bool crosses() const { return overlapsBy(infinity) && !tunnels() && !nests(); }
    bool crossesWithNoCornerInside() const { return crosses() && !holdsACorner(a, b) && !holdsACorner(b, a); }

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
    explicit CaseMaker(const Scene& scene) : m_scene(scene), m_model(pairOf(scene)) {}

    std::vector<TestCase> all()
    {
        using enum CaseGroup;
        using C = const Candidate&;
        const auto upright = [&] { return pair({}, {}, Pose::Upright); };
        const auto turned = [&] { return pair({}, {}, Pose::Turned); };
        const auto nested = [&] { return nestedPair(); };
        const auto special = [&] { return specialPair(); };
        const auto close = [](C c) { return c.missesCloselyBy(cell); };
        const auto shallow = [](C c) { return c.overlapsBy(2 * cell) && !c.tunnels(); };

        add(WellApart, 100, upright, [](C c) { return c.missesBy(3 * cell, infinity); });
        add(NearMiss, 30, upright, &Candidate::missesInsideTheBoxes);
        add(
            NearMiss, 60, [&] { return pairAtDistance(2, 1); }, &Candidate::missesInsideTheBoxes);
        add(NearMiss, 40, upright, close);
        add(
            NearMiss, 20, [&] { return pairAtDistance(0.5); }, [](C c) { return c.missesCloselyBy(1); });
        add(
            Touching, 60, [&] { return abuttingPair(); }, [](C c) { return c.apart.relation == Relation::Touching; });
        add(Inside, 80, nested, &Candidate::nests);
        add(
            Inside, 20, [&] { return pairAtDistance(-0.5); }, &Candidate::nests);
        add(Crossing, 30, upright, &Candidate::crossesWithNoCornerInside);
        add(Crossing, 40, upright, &Candidate::crosses);
        add(Crossing, 30, upright, [&](C c) { return shallow(c) && c.crosses(); });
        add(
            Crossing, 20, [&] { return pairAtDistance(-0.5); }, &Candidate::crosses);
        if (m_model.a.shape().radius() + m_model.b.shape().radius() > 0)
            add(
                Crossing, 20, [&] { return pairWithCoresApart(); },
                [](C c) { return c.overlapsBy(infinity) && !c.tunnels(); });
        if (m_model.a.hitbox.points().size() > 2 || m_model.b.hitbox.points().size() > 2) {
            add(Turned, 40, turned, &Candidate::missesInsideTheBoxes);
            add(Turned, 20, turned, close);
            add(Turned, 60, turned, shallow);
        }
        add(Degenerate, 40, special, [](C c) { return c.missesBy(0.1, 2 * cell); });
        add(Degenerate, 40, special, [](C c) { return c.overlapsBy(infinity); });
        if (m_model.move) {
            add(
                Swept, 80, [&] { return pair(small, small, Pose::Upright); }, &Candidate::tunnels);
            add(Swept, 40, upright, &Candidate::tunnels);
        }
        for (std::size_t left = m_cases.size(); left > 1; --left)
            std::swap(m_cases[left - 1], m_cases[m_dice.whole(0, static_cast<int>(left) - 1)]);
        return m_cases;
    }

private:
    using Pose = ShapeDice::Pose;
    using Size = ShapeDice::Size;
    static constexpr double cell = ShapeDice::cell;
    static constexpr Size small{1, 2};
    static constexpr Size large{4, 7};
    static constexpr Size tiny{1, 4, 0.25};

    /// Fewer than `count` if such pairs are rare or impossible.
    void add(CaseGroup group, int count, const std::function<TestPair()>& propose,
             const std::function<bool(const Candidate&)>& suits)
    {
        constexpr int patience = 1500;
        for (int misses = 0; count > 0 && misses < patience; ++misses) {
            const Candidate made{propose()};
            const bool isInView = caseView.united(made.a.bounds()).united(made.path.bounds()) == caseView;
            if ((!isInView && group != CaseGroup::Degenerate) || !suits(made) || !made.isSafe() ||
                std::ranges::count(m_cases, made.pair, &TestCase::pair) > 0)
                continue;
            m_cases.push_back({made.pair, group, rightAnswer(m_scene, made.pair)});
            --count;
            misses = 0;
        }
    }

    TestPair pair(Size ofA, Size ofB, Pose pose)
    {
        TestPair made{{m_dice.like(m_model.a.hitbox, ofA, pose), caseView.centre() + m_dice.point(2, 2)},
                      {m_dice.like(m_model.b.hitbox, ofB, pose), caseView.centre() + m_dice.point(12, 8)}};
        // Never no step at all: a scene that showed such a case would stop sweeping.
        while (m_model.move && (!made.move || made.move->x == 0 || made.move->y == 0))
            made.move = m_dice.point(14, 8);
        return made;
    }

    void squareTheStep(TestPair& made)
    {
        if (made.move)
            (m_dice.coin() ? made.move->x : made.move->y) = 0;
    }

    TestPair nestedPair()
    {
        TestPair made = m_dice.coin() ? pair(large, small, Pose::Upright) : pair(small, large, Pose::Upright);
        made.b.position = made.a.position + m_dice.point(4, 4);
        return made;
    }

    /// Half a pixel is closer to the border than a fudge of one, or rounding to whole ones, would allow.
    TestPair pairAtDistance(double distance, double grain = 0.25)
    {
        TestPair made = pair({}, {}, Pose::Upright);
        const Separation apart = separation(made.a.shape(), pathOf(made));
        made.b.position = snapped(made.b.position + apart.normal * (distance - apart.distance), grain);
        return made;
    }

    /// With a circle's centre just outside the other shape, which tells a radius that is too small from none.
    TestPair pairWithCoresApart()
    {
        TestPair made = pair({}, {}, Pose::Upright);
        const Separation apart = separation(Shape(made.a.shape().core(), 0), Shape(pathOf(made).core(), 0));
        made.b.position = snapped(made.b.position + apart.normal * (2 - apart.distance), 1);
        return made;
    }

    /// With their bounding boxes side by side.
    TestPair abuttingPair()
    {
        TestPair made = pair({}, {}, Pose::Upright);
        squareTheStep(made);
        made.b.position = made.a.position + m_dice.point(4, 4);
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
        TestPair made = pair({}, sort == 0 ? tiny : Size{}, m_dice.coin() ? Pose::Squared : Pose::Upright);
        squareTheStep(made);
        if (sort == 1 && m_dice.whole(0, 3) == 0) {
            made.b.position = made.a.position;
        } else if (sort == 2) {
            made.a.position = made.a.position - caseView.centre();
            made.b.position = made.b.position - caseView.centre();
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

    const Scene& m_scene;
    TestPair m_model;
    ShapeDice m_dice{1};
    std::vector<TestCase> m_cases;
};

} // namespace

std::span<const Word> caseGroupWords()
{
    static constexpr std::array words{
        Word{"well apart", translate("Marking", "Well apart")}, Word{"near miss", translate("Marking", "Near miss")},
        Word{"touching", translate("Marking", "Touching")},     Word{"inside", translate("Marking", "Inside")},
        Word{"crossing", translate("Marking", "Crossing")},     Word{"turned", translate("Marking", "Turned")},
        Word{"degenerate", translate("Marking", "Degenerate")}, Word{"swept", translate("Marking", "Swept")}};
    return words;
}

std::vector<TestCase> casesFor(const Scene& scene)
{
    return CaseMaker(scene).all();
}

} // namespace graze

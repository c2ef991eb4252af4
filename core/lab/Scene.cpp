#include "core/lab/Scene.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Reshape.h"
#include "core/base/Sorting.h"
#include "core/geometry/Working.h"
#include "core/lab/Travel.h"

#include <limits>
#include <map>

namespace graze {

std::span<const Word> topicWords()
{
    static constexpr std::array words{Word{"pair", translate("Lab", "A pair of shapes")},
                                      Word{"crowd", translate("Lab", "Many bullets and a grid")},
                                      Word{"aim", translate("Lab", "Aiming")},
                                      Word{"pool", translate("Lab", "A bullet pool")},
                                      Word{"ray", translate("Lab", "A ray")},
                                      Word{"response", translate("Lab", "Sliding and bouncing")},
                                      Word{"compound", translate("Lab", "A compound hitbox")},
                                      Word{"masks", translate("Lab", "Pixel masks")},
                                      Word{"broadPhases", translate("Lab", "Three broad phases")},
                                      Word{"minkowski", translate("Lab", "The Minkowski difference")},
                                      Word{"gjk", translate("Lab", "GJK")}};
    return words;
}

std::span<const Word> layerWords()
{
    static constexpr std::array words{
        Word{"boxes", translate("Lab", "Boxes")},         Word{"shadows", translate("Lab", "Shadows")},
        Word{"nearest", translate("Lab", "Nearest")},     Word{"push", translate("Lab", "Push-out")},
        Word{"minkowski", translate("Lab", "Minkowski")}, Word{"grown", translate("Lab", "Grown")},
        Word{"sweep", translate("Lab", "Sweep")}};
    return words;
}

std::span<const Word> mistakeWords()
{
    static constexpr std::array words{Word{"boundingBoxes", translate("Lab", "Bounding boxes only")},
                                      Word{"cornerInside", translate("Lab", "A corner inside")},
                                      Word{"crossingEdges", translate("Lab", "Crossing edges only")},
                                      Word{"centrePoint", translate("Lab", "Centre point only")},
                                      Word{"slopes", translate("Lab", "Slope test for triangles")},
                                      Word{"oneShapesAxes", translate("Lab", "A's axes only")},
                                      Word{"noSweep", translate("Lab", "No sweep")},
                                      Word{"cornerForCentre", translate("Lab", "Corner taken for centre")},
                                      Word{"endlessLine", translate("Lab", "A as an endless line")},
                                      Word{"oneHull", translate("Lab", "One outline around all")},
                                      Word{"reversal", translate("Lab", "Just turning back")},
                                      Word{"centreCell", translate("Lab", "Only the centre's cell")},
                                      Word{"sum", translate("Lab", "A + B for A − B")}};
    return words;
}

std::span<const Word> languageWords()
{
    static constexpr std::array words{Word{"javascript", {}}, Word{"python", {}}, Word{"java", {}}};
    return words;
}

std::vector<Mistake> mistakesOf(Topic topic)
{
    using enum Mistake;
    switch (topic) {
    case Topic::Pair:
        return {BoundingBoxes, CornerInside, CrossingEdges,   CentrePoint, Slopes,
                OneShapesAxes, NoSweep,      CornerForCentre, EndlessLine};
    case Topic::Ray:
        return {EndlessLine};
    case Topic::Response:
        return {Reversal};
    case Topic::Compound:
        return {OneHull};
    case Topic::Masks:
        return {BoundingBoxes};
    case Topic::Crowd:
    case Topic::BroadPhases:
        return {CentreCell};
    case Topic::Minkowski:
        return {Sum};
    case Topic::Aim:
    case Topic::Pool:
    case Topic::Gjk:
        break;
    }
    return {};
}

double Scene::gridSize() const
{
    for (double decade = largestComponent(view.size()) >= 16 ? 1 : 0.01;; decade *= 10) {
        for (const double factor : {1.0, 2.0, 5.0}) {
            if (largestComponent(view.size()) / (decade * factor) <= 50)
                return tidy(decade * factor);
        }
    }
}

std::optional<Exercise> exerciseOfFigure(const Scene& scene)
{
    const std::optional<ShapeKind> a = shapeKindOf(scene.first().hitbox);
    const std::optional<ShapeKind> b = shapeKindOf(scene.second().hitbox);
    if (!a || !b || (scene.topic != Topic::Pair && scene.topic != Topic::Minkowski && scene.topic != Topic::Gjk))
        return std::nullopt;
    return Exercise{*a, *b, scene.swept && scene.hasStep(), scene.touchingHits};
}

Bounds fittingView(const Scene& scene)
{
    Bounds all = scene.second().shape().bounds();
    for (const Leg& leg : legsOf(scene, scene.second().position))
        all = all.united(shapeOn(scene, leg, leg.from).bounds()).united(shapeOn(scene, leg, leg.to).bounds());
    for (const LabShape& shape : scene.shapes) {
        all = all.united(shape.shape().bounds());
        if (shape.art)
            all = all.united(LabShape{*shape.art, shape.position, shape.angle}.shape().bounds());
    }
    const double height = std::min(Scene::viewSide.max / 2,
                                   std::ceil(std::max({all.size().y, all.size().x / 1.6, 10.0}) * 1.8 / 10) * 10);
    const Vec2 half = Vec2{height * 8 / 5, height} / 2;
    return Bounds{-half, half}.moved(snapped(all.centre(), 1));
}

std::vector<Vec2> letterSpots(const Scene& scene, std::size_t shape, double gap)
{
    const Shape own = scene.shapes[shape].shape();
    const LabShape& other = scene.shapes[shape == scene.a ? scene.b : scene.a];
    const Vec2 middle = own.bounds().centre();
    const double away = headingOf(middle - other.position);
    std::multimap<double, Vec2, std::greater<>> ranked;
    for (const double turn : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
        const Vec2 way = direction(away + turn);
        const Shape beyond = Shape::circle(middle + way * (length(own.bounds().size()) + 1), 0);
        const Vec2 spot = workingOf(own, beyond).nearestA + way * gap;
        const double clear = std::min(separation(other.shape(), Shape::circle(spot, 0)).distance / gap, 2.0);
        const bool onHandle = std::abs(shortestTurn(away + turn, scene.shapes[shape].angle)) < 25; // That turns it.
        const bool seen = scene.view.grown(-0.6 * gap).nearest(spot) == spot;
        ranked.emplace(seen ? clear - (onHandle ? 0.5 : 0) : -std::numeric_limits<double>::max(), spot);
    }
    std::vector<Vec2> spots;
    spots.reserve(ranked.size());
    for (const auto& [rank, spot] : ranked)
        spots.push_back(spot);
    return spots;
}

void turnTo(LabShape& shape, double angle)
{
    shape.angle = shortestTurn(0, angle);
    if (const auto* box = std::get_if<Hitbox::Box>(&shape.hitbox.form); box && shape.angle != 0) {
        const Vec2 half{box->w / 2, box->h / 2};
        shape.hitbox.form = Hitbox::Polygon{{-half, {half.x, -half.y}, half, {-half.x, half.y}}};
    }
}

Hitbox sampleHitbox(Hitbox::Type type, double size)
{
    const Vec2 half{type == Hitbox::Type::Circle ? size / 2 : size * 2 / 3,
                    type == Hitbox::Type::Capsule ? size / 3 : size / 2};
    return converted({Hitbox::Box{2 * tidy(half.x), 2 * tidy(half.y)}}, type);
}

std::optional<Vec2> touchingPosition(const LabShape& moving, const Shape& other, double reach, double grain)
{
    const Separation apart = separation(other, moving.shape());
    const Vec2 contact = moving.position - apart.normal * apart.distance;
    const Shape local = moving.shapeAt({});

    // Round positions near the contact come first, so that the numbers stay fit for a blackboard.
    std::vector<Vec2> round;
    constexpr int cells = 12;
    for (int row = -cells; row <= cells; ++row) {
        for (int column = -cells; column <= cells; ++column)
            round.push_back(snapped(contact + Vec2{column * grain, row * grain}, grain));
    }
    std::vector<Vec2> others{contact};
    for (const Vec2 corner : other.core()) {
        for (const Vec2 own : local.core()) {
            for (const double heading : {0, 90, 180, 270})
                others.push_back(corner - own + direction(heading) * (other.radius() + local.radius()));
        }
    }
    const auto neighbours = [](double number) {
        return std::array{number, std::nextafter(number, -infinity), std::nextafter(number, infinity)};
    };
    const auto touches = [&](Vec2 at) { return relation(other, moving.shapeAt(at)) == Relation::Touching; };
    const auto away = [&](Vec2 at) { return length(at - moving.position); };
    for (std::vector<Vec2>* list : {&round, &others}) {
        std::erase_if(*list, [&](Vec2 at) { return away(at) > reach; });
        sortBy(*list, away);
    }
    if (const auto found = std::ranges::find_if(round, touches); found != round.end())
        return *found;
    for (const Vec2 candidate : others) {
        for (const double x : neighbours(candidate.x)) {
            for (const double y : neighbours(candidate.y)) {
                if (touches({x, y}))
                    return Vec2{x, y};
            }
        }
    }
    return std::nullopt;
}

} // namespace graze

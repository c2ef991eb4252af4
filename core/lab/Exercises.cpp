#include "core/lab/Exercises.h"

#include "core/authoring/Nudging.h"

namespace graze {
namespace {

class Maker {
public:
    Maker(std::uint64_t key, double unit) : m_dice{key}, m_unit(unit) {}

    /// A whole number of units, both ends included.
    double whole(int low, int high) { return tidy(std::floor(m_dice.between(low, high + 1, m_draws++)) * m_unit); }
    Vec2 point(int across, int down) { return {whole(-across, across), whole(-down, down)}; }

    Hitbox hitbox(Hitbox::Type type)
    {
        if (type == Hitbox::Type::Box)
            return {Hitbox::Box{2 * whole(1, 4), 2 * whole(1, 3)}};
        if (type == Hitbox::Type::Circle)
            return {Hitbox::Circle{whole(1, 5)}};
        const std::size_t wanted = type == Hitbox::Type::Capsule ? 2 : type == Hitbox::Type::Triangle ? 3 : 5;
        std::vector<Vec2> corners;
        do {
            corners.resize(wanted);
            std::ranges::generate(corners, [&] { return point(4, 4); });
            corners = convexHull(corners);
        } while (corners.size() < std::min<std::size_t>(wanted, 4) ||
                 (wanted > 2 &&
                  cross(corners[1] - corners[0], corners[2] - corners[0]) < 12 * m_unit * m_unit)); // No slivers.
        if (type == Hitbox::Type::Capsule)
            return {Hitbox::Capsule{{corners[0], corners[1]}, whole(1, 2)}};
        if (whole(0, 1) > 0) // Either winding is valid, and a test must cope with both.
            std::ranges::reverse(corners);
        return type == Hitbox::Type::Triangle ? Hitbox{Hitbox::Triangle{{corners[0], corners[1], corners[2]}}}
                                              : Hitbox{Hitbox::Polygon{corners}};
    }

private:
    Dice m_dice;
    double m_unit;
    std::uint64_t m_draws = 0;
};

} // namespace

std::vector<Scene> worksheetQuestions(std::uint64_t seed, std::size_t count)
{
    using enum Hitbox::Type;
    constexpr std::array<std::pair<Hitbox::Type, Hitbox::Type>, 4> pairings{
        {{Circle, Circle}, {Box, Box}, {Box, Circle}, {Triangle, Circle}}};
    std::vector<Scene> questions;
    for (std::size_t index = 0; index < count; ++index) {
        const auto [first, second] = pairings[index % pairings.size()];
        // Each pairing meets the verdicts in its own order.
        const std::uint64_t order = mix(mix(seed, index % pairings.size()), index / 12);
        const auto wanted = static_cast<Relation>((order % 3 + (index / pairings.size()) * (1 + order / 3 % 2)) % 3);
        Maker make(mix(seed, index), 1);
        Scene scene;
        scene.view = {{0, 0}, {24, 15}};
        for (bool suits = false; !suits;) {
            scene.shapes = {
                {make.hitbox(first), Vec2{12, 7} + make.point(5, 2)},
                {first == Triangle ? Hitbox{Hitbox::Circle{0}} : make.hitbox(second), Vec2{12, 7} + make.point(8, 5)}};
            const Separation found = separation(scene.first().shape(), scene.second().shape());
            const Bounds both = scene.first().shape().bounds().united(scene.second().shape().bounds());
            const bool slanted = first == Box && second == Box ? true : found.normal.x != 0 && found.normal.y != 0;
            suits = found.relation == wanted && std::abs(found.distance) <= 1 && slanted &&
                    scene.view.united(both) == scene.view;
        }
        scene.view = {{-2.4, -2}, {26.4, 16.8}}; // Room for the letters and the rulers' numbers.
        questions.push_back(scene);
    }
    return questions;
}

Scene practiceCase(const Scene& scene, std::uint64_t index)
{
    Maker make(index, scene.gridSize());
    Scene made = scene;
    const Vec2 middle = snapped(scene.view.centre(), scene.gridSize());
    made.shapes[made.a] = {make.hitbox(scene.first().hitbox.type()), middle + make.point(1, 1)};
    made.shapes[made.b] = {make.hitbox(scene.second().hitbox.type()), middle + make.point(8, 5)};
    made.move = {};
    return made;
}

} // namespace graze

#include "core/authoring/Legibility.h"

#include "core/authoring/Ships.h"

namespace graze::render {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

constexpr double leastFromGround = 0.15;
constexpr double leastFromItem = 0.06;
/// In pixels.
constexpr double unseenExcess = 1;
/// Of one look, and of all items together.
constexpr std::size_t mostColors = 32;

Triple operator*(const Matrix& matrix, const Triple& v)
{
    Triple product{};
    std::ranges::transform(matrix, product.begin(),
                           [&](const Triple& row) { return row[0] * v[0] + row[1] * v[1] + row[2] * v[2]; });
    return product;
}

/// The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
const Matrix& matrixOf(Vision vision)
{
    static constexpr std::array<Matrix, 4> matrices{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
         {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
         {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};
    return matrices[static_cast<std::size_t>(vision)];
}

Triple oklabOf(Color color, Vision vision)
{
    constexpr Matrix toCones{{{0.4122214708, 0.5363325363, 0.0514459929},
                              {0.2119034982, 0.6806995451, 0.1073969566},
                              {0.0883024619, 0.2817188376, 0.6299787005}}};
    constexpr Matrix toLab{{{0.2104542553, 0.7936177850, -0.0040720468},
                            {1.9779984951, -2.4285922050, 0.4505937099},
                            {0.0259040371, 0.7827717662, -0.8086757660}}};
    const auto linear = [](double byte) {
        return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    Triple seen = matrixOf(vision) * Triple{linear(color.red), linear(color.green), linear(color.blue)};
    std::ranges::for_each(seen, [](double& channel) { channel = std::clamp(channel, 0.0, 1.0); });
    Triple cones = toCones * seen;
    std::ranges::for_each(cones, [](double& cone) { cone = std::cbrt(cone); });
    return toLab * cones;
}

Color over(Color ground, Color color)
{
    return blended(ground, color, color.alpha / 255.0);
}

/// The first eyes to which the two are too alike.
std::optional<Vision> confusing(Color a, Color b, double least)
{
    for (const Vision vision : {Vision::Typical, Vision::Protanopia, Vision::Deuteranopia, Vision::Tritanopia}) {
        if (difference(a, b, vision) < least)
            return vision;
    }
    return std::nullopt;
}

/// How far the hitbox sticks out of the hull of the points.
double excessOf(const Hitbox& hitbox, std::span<const Vec2> points)
{
    const auto extent = [](std::span<const Vec2> all, Vec2 way) {
        return dot(*std::ranges::max_element(all, {}, [&](Vec2 point) { return dot(point, way); }), way);
    };
    const std::vector<Shape> shapes = shapesOf(hitbox);
    double excess = 0;
    for (int heading = 0; heading < 360; heading += 5) {
        const Vec2 way = direction(heading);
        const double seen = extent(points, way);
        for (const Shape& shape : shapes)
            excess = std::max(excess, extent(shape.core(), way) + shape.radius() - seen);
    }
    return excess;
}

class Optician {
public:
    Optician(const Profile& profile, Color ground, const std::function<Impression(Place)>& impressionOf)
        : m_profile(profile), m_ground(ground), m_impressionOf(impressionOf)
    {
    }

    Problems examine()
    {
        for (Place place{Part::Body}; exists(m_profile, place); ++place.index)
            noteItem(place);
        for (const Place place : playersIn(m_profile)) {
            const Player& player = partAt<Player>(m_profile, place);
            if (place.part == Part::Player || player.hitbox != m_profile.player.hitbox ||
                player.look != m_profile.player.look)
                checkHitbox(place, player.hitbox, m_impressionOf(place));
        }
        for (Place place{Part::Body}; exists(m_profile, place) && m_warnings.size() + 3 <= limits::problemsReported;
             ++place.index) {
            const Body& body = m_profile.bodies[place.index];
            if (!rulesOf(body).hurtsPlayer)
                continue;
            Impression impression = m_impressionOf(place);
            impression.colors.resize(std::min(impression.colors.size(), mostColors));
            checkHitbox(place, body.hitbox, impression);
            if (!rulesOf(body.role).isTarget) {
                checkGround(place, impression);
                checkItems(place, impression);
            }
        }
        return std::move(m_warnings);
    }

private:
    struct Item {
        std::size_t body = 0;
        Color color;
        double size = 0;
    };

    static double sizeOf(const Impression& impression)
    {
        return largestComponent(boundsOf(impression.silhouette).size());
    }

    /// One in the style of an item has a form that no bullet has.
    void noteItem(Place place)
    {
        const Body& body = m_profile.bodies[place.index];
        if (!rulesOf(body.role).isCollected || m_items.size() >= mostColors ||
            (!body.look.hasPicture() && body.look.style && itemDesign(*body.look.style)))
            return;
        const Impression impression = m_impressionOf(place);
        for (const Color color : std::span(impression.colors).first(std::min(impression.colors.size(), mostColors)))
            m_items.push_back({place.index, over(m_ground, color), sizeOf(impression)});
    }

    void warn(Place place, std::string_view key, Message message)
    {
        m_warnings.push_back(problemAt(m_profile, place, key, std::move(message)));
        m_warnings.back().severity = Problem::Severity::Warning;
    }

    std::string_view colorKeyAt(Place place) const
    {
        const Look& look = lookAt(m_profile, place);
        return look.picture          ? "look.picture"
               : look.image          ? "look.image"
               : look.colors.empty() ? "look.color"
                                     : "look.colors";
    }

    void checkHitbox(Place place, const Hitbox& hitbox, const Impression& impression)
    {
        const Look& look = lookAt(m_profile, place);
        if (!look.shape && !look.size && !look.hasPicture())
            return;
        if (const double excess = excessOf(hitbox, impression.silhouette); excess > unseenExcess)
            warn(place, "hitbox",
                 {translate("Check", "the hitbox reaches %1 px beyond the look, so hits there will seem unfair"),
                  {numberText(std::round(excess * 10) / 10)}});
    }

    void checkGround(Place place, const Impression& impression)
    {
        for (const Color color : impression.colors) {
            if (const std::optional<Vision> vision = confusing(over(m_ground, color), m_ground, leastFromGround))
                return warn(
                    place, colorKeyAt(place),
                    {vision == Vision::Typical
                         ? translate("Check", "%1 is hard to see on the background's %2")
                         : translate("Check", "%1 is hard for colour-blind players to see on the background's %2"),
                     {colorText(color), colorText(m_ground)}});
        }
    }

    void checkItems(Place place, const Impression& impression)
    {
        const double size = sizeOf(impression);
        for (const Color color : impression.colors) {
            for (const Item& item : m_items) {
                if (size > 2 * item.size || item.size > 2 * size)
                    continue;
                if (const std::optional<Vision> vision = confusing(over(m_ground, color), item.color, leastFromItem))
                    return warn(
                        place, colorKeyAt(place),
                        {vision == Vision::Typical
                             ? translate(
                                   "Check",
                                   "%1 is hard to tell from the item %2; change a colour, or give that an item's style")
                             : translate("Check", "%1 is hard for colour-blind players to tell from the item %2; "
                                                  "change a colour, or give that an item's style"),
                         {colorText(color), inQuotes(m_profile.bodies[item.body].name)}});
            }
        }
    }

    const Profile& m_profile;
    Color m_ground;
    const std::function<Impression(Place)>& m_impressionOf;
    std::vector<Item> m_items;
    Problems m_warnings;
};

} // namespace

double difference(Color a, Color b, Vision vision)
{
    const Triple first = oklabOf(a, vision);
    const Triple second = oklabOf(b, vision);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

Problems legibilityWarnings(const Profile& profile, Color ground, const std::function<Impression(Place)>& impressionOf)
{
    return Optician(profile, ground, impressionOf).examine();
}

} // namespace graze::render

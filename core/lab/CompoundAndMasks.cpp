// `explainCompound` and `explainMasks`: two ways to test an outline that is not convex.
#include "core/lab/Topics.h"

#include "core/lab/Parts.h"

#include <bit>

namespace graze::topics {
namespace {

/// So that a row fits the whole numbers that JavaScript shifts.
constexpr int widestMask = 30;

struct Raster {
    double pixel = 1;
    Vec2 origin;

    Bounds boxOf(int x, int y, int across = 1) const
    {
        return Bounds{{}, Vec2{1.0 * across, 1} * pixel}.moved(origin + Vec2{1.0 * x, 1.0 * y} * pixel);
    }

    /// A pixel is set if its centre is in the shape.
    Argument::Mask maskOf(const Shape& shape) const
    {
        const Bounds box = shape.bounds().moved(-origin);
        const auto index = [&](double at) { return static_cast<int>(std::clamp(std::floor(at / pixel), -1e9, 1e9)); };
        Argument::Mask mask{index(box.min.x), index(box.min.y), {}};
        for (int y = mask.y; y <= std::min(index(box.max.y), mask.y + widestMask); ++y) {
            std::uint32_t& row = mask.rows.emplace_back();
            for (int bit = 0; bit < widestMask; ++bit)
                row |= (hits(shape, Shape::circle(boxOf(mask.x + bit, y).centre(), 0), {}) ? 1U : 0U) << bit;
        }
        return mask;
    }

    void mark(int x, int y, std::uint32_t row, Ink ink, bool isGiven, Explanation& into) const
    {
        for (; row != 0; row &= row - 1) {
            const Bounds square = boxOf(x + std::countr_zero(row), y).grown(-pixel / 16);
            into.marks.insert(into.marks.end(), isGiven ? 2 : 8,
                              {Mark::Kind::Area, square.min, square.max, ink, {}, isGiven}); // Each coat is faint.
        }
    }
};

/// B's row at one of A's, in A's columns.
std::uint32_t rowOver(const Argument::Mask& a, std::size_t row, const Argument::Mask& b)
{
    const std::int64_t own = a.y + static_cast<std::int64_t>(row) - b.y;
    const std::int64_t shift = std::int64_t{b.x} - a.x;
    if (own < 0 || own >= std::ssize(b.rows) || std::abs(shift) >= widestMask)
        return 0;
    return shift >= 0 ? b.rows[own] << shift : b.rows[own] >> -shift;
}

Line bitsOf(std::uint32_t row, int width, Ink ink)
{
    std::string digits;
    for (int bit = 0; bit < width; ++bit)
        digits += (row >> bit & 1U) != 0 ? '1' : '0';
    return inked(ink, digits);
}

} // namespace

void explainCompound(const Scene& scene, Explanation& into)
{
    const std::vector<LabShape> parts = partsOf(scene);
    const Shape b = scene.second().shape();
    Relation closest = Relation::Apart;
    std::optional<std::size_t> firstHit;
    into.measured = infinity;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Shape part = parts[i].shape();
        const Separation found = separation(part, b);
        const bool isHit = hits(part, b, {0, scene.touchingHits});
        const Ink ink = isHit ? Ink::Measure : Ink::A;
        closest = std::max(closest, found.relation);
        into.measured = std::min(into.measured, found.distance);
        firstHit = isHit ? firstHit.value_or(i) : firstHit;
        if (i % 4 == 0)
            into.formula.emplace_back();
        into.formula.back() = into.formula.back() + inked(ink, 'g' + std::to_string(i + 1)) +
                              Figures{decimalsFor(found.distance)}.result(ink, found.distance) + "      ";
        const Vec2 centre = part.bounds().centre();
        into.marks.push_back(given({Mark::Kind::Guide, centre, centre + Vec2{1e-3, 0}, Ink::A, std::to_string(i + 1)}));
        if (isHit)
            into.marks.push_back(regionOf({part.core().begin(), part.core().end()}, part.radius(), Ink::Measure));
    }
    if (const Shape outline = outlineAround(parts); scene.flaw)
        into.marks.push_back(regionOf({outline.core().begin(), outline.core().end()}, 0, Ink::Faint));
    setRelation(into, closest);
    into.hit = firstHit.has_value();
    into.why = {firstHit ? translate("Lab", "B hits part %1, and one part is enough. Each g is the gap to one part.")
                         : translate("Lab", "B hits none of the parts. Each g is the gap to one part."),
                {std::to_string(firstHit.value_or(0) + 1)}};
    into.code = "compound";
    into.decidingLine = firstHit ? "part" : "none";
    into.arguments = {{parts}, {scene.second()}};
}

void explainMasks(const Scene& scene, Explanation& into)
{
    const Shape first = scene.first().shape();
    const Shape second = scene.second().shape();
    const double largest = std::max(largestComponent(first.bounds().size()), largestComponent(second.bounds().size()));
    const Raster raster{std::max(scene.view.size().x / scene.cells, largest / (widestMask - 2)), scene.view.min};
    const Argument::Mask a = raster.maskOf(first);
    const Argument::Mask b = raster.maskOf(second);
    for (const Argument::Mask* mask : {&a, &b}) {
        for (int y = 0; y < std::ssize(mask->rows); ++y)
            raster.mark(mask->x, mask->y + y, mask->rows[y], mask == &a ? Ink::A : Ink::B, true, into);
    }
    int common = 0;
    int width = 1;
    std::size_t shown = 0; // The row with most in common, or else with most of B.
    const auto interest = [&](std::size_t y) {
        return std::pair(std::popcount(a.rows[y] & rowOver(a, y, b)),
                         std::popcount(rowOver(a, y, b)) + std::popcount(a.rows[y]));
    };
    for (std::size_t y = 0; y < a.rows.size(); ++y) {
        const std::uint32_t both = a.rows[y] & rowOver(a, y, b);
        raster.mark(a.x, a.y + static_cast<int>(y), both, Ink::Measure, false, into);
        common += std::popcount(both);
        width = std::max(width, static_cast<int>(std::bit_width(a.rows[y])));
        shown = interest(y) > interest(shown) ? y : shown;
    }
    const Bounds row = raster.boxOf(a.x, a.y + static_cast<int>(shown), width);
    into.marks.push_back(regionOf({row.min, {row.max.x, row.min.y}, row.max, {row.min.x, row.max.y}}, 0, Ink::Plain));
    setRelation(into, relation(first, second));
    into.hit = common > 0;
    into.prediction = {translate("Lab", "Do the masks share a pixel?")};
    into.why = {common > 0 ? translate("Lab", "Pixels that are set in both masks: %1. The framed row is worked here.")
                           : translate("Lab", "No pixel is set in both masks. The framed row is worked here."),
                {std::to_string(common)}};
    into.formula = {bitsOf(a.rows[shown], width, Ink::A) + "   " + inked(Ink::A, "A"),
                    bitsOf(rowOver(a, shown, b), width, Ink::B) + "   " + inked(Ink::B, "B"),
                    bitsOf(a.rows[shown] & rowOver(a, shown, b), width, Ink::Measure) + "   " +
                        inked(Ink::Measure, "A & B")};
    if (common == 0 && into.relation != Relation::Apart)
        into.notes.push_back(
            {translate("Lab", "The shapes meet between the centres of the pixels, where a mask cannot see.")});
    into.code = "masks";
    into.decidingLine = common > 0 ? "common" : "none";
    into.arguments = {{a}, {b}};
}

} // namespace graze::topics

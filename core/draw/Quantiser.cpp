#include "core/draw/Quantiser.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <unordered_map>

namespace graze {
namespace {

constexpr std::size_t paletteSize = 256;

struct Shade {
    QRgb color = 0;
    double count = 0;

    int channel(std::size_t which) const { return static_cast<int>(color >> (8 * which) & 0xffU); }
    /// Less than the count, so that a wide background does not take the colours that small things need.
    double weight() const { return std::sqrt(count); }
};

/// Shades that will share one colour.
struct Cluster {
    explicit Cluster(std::span<Shade> all) : shades(all)
    {
        double total = 0;
        std::array<double, 3> squares{};
        for (const Shade& shade : shades) {
            total += shade.weight();
            for (std::size_t c = 0; c < 3; ++c) {
                mean[c] += shade.weight() * shade.channel(c);
                squares[c] += shade.weight() * shade.channel(c) * shade.channel(c);
            }
        }
        for (std::size_t c = 0; c < 3; ++c) {
            mean[c] /= total;
            squares[c] -= total * mean[c] * mean[c];
        }
        widest = static_cast<std::size_t>(std::ranges::max_element(squares) - squares.begin());
        error = shades.size() > 1 ? squares[widest] : -1;
    }

    QRgb color() const
    {
        double total = 0;
        for (const Shade& shade : shades)
            total += shade.count;
        const Shade& commonest = *std::ranges::max_element(shades, {}, &Shade::count);
        return 2 * commonest.count > total ? commonest.color : qRgb(qRound(mean[2]), qRound(mean[1]), qRound(mean[0]));
    }

    std::span<Shade> shades;
    std::array<double, 3> mean{};
    std::size_t widest = 0;
    double error = 0;
};

} // namespace

Indexed quantised(const QImage& rgb32)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(rgb32.constBits()),
                           static_cast<std::size_t>(rgb32.width()) * rgb32.height());
    std::unordered_map<QRgb, std::size_t> table;
    for (const QRgb pixel : pixels)
        ++table[pixel];
    std::vector<Shade> shades;
    shades.reserve(table.size());
    for (const auto& [color, count] : table)
        shades.push_back({color, static_cast<double>(count)});
    std::ranges::sort(shades, {}, &Shade::color);

    std::vector clusters{Cluster(shades)};
    while (clusters.size() < std::min(paletteSize, shades.size())) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<Shade> all = worst.shades;
        const std::span<Shade> upper = std::ranges::partition(
            all, [&](const Shade& shade) { return shade.channel(worst.widest) <= worst.mean[worst.widest]; });
        worst = Cluster(all.first(all.size() - upper.size()));
        clusters.emplace_back(upper);
    }

    Indexed indexed{{}, std::vector<std::uint8_t>(pixels.size())};
    for (const Cluster& cluster : clusters) {
        for (const Shade& shade : cluster.shades)
            table[shade.color] = indexed.palette.size();
        indexed.palette.push_back(cluster.color());
    }
    std::ranges::transform(pixels, indexed.indices.begin(),
                           [&](QRgb pixel) { return static_cast<std::uint8_t>(table[pixel]); });
    return indexed;
}

} // namespace graze

#include "core/draw/Bitmap.h"

#include "core/draw/Painting.h"

#include <bit>
#include <map>
#include <mutex>
#include <unordered_set>

namespace graze {
namespace {

constexpr int smallestReduction = 256;

enum class Verdict { IsWhole = 1, IsPixelArt };

QByteArray dataOf(const Image& image)
{
    const std::string& url = *image.url;
    const std::size_t start = url.find(',') + 1;
    return QByteArray::fromBase64(QByteArray::fromRawData(&url[start], static_cast<qsizetype>(url.size() - start)));
}

/// It is kept as a picture: null, or one pixel.
bool keptVerdict(std::uint64_t digest, Verdict verdict, const std::function<bool()>& judge)
{
    return !pixelStore::kept(pixelStore::keyOf(digest, {-static_cast<double>(verdict)}), [&] {
                return judge() ? clearImage({1, 1}) : QImage();
            }).isNull();
}

bool hasFewColors(const QImage& pixels)
{
    constexpr std::size_t mostColors = 256;
    constexpr std::size_t mostOpacities = 4;
    std::unordered_set<QRgb> colors;
    std::unordered_set<int> opacities;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            if ((x == 0 || row[x] != row[x - 1]) && colors.insert(row[x]).second)
                opacities.insert(qAlpha(row[x]));
        }
        if (colors.size() > mostColors || opacities.size() > mostOpacities)
            return false;
    }
    return true;
}

QImage tinted(QImage pixels, Color tint)
{
    const QRgb by = qPremultiply(toQt(tint).rgba());
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    pixels = allocated(pixels.copy());
    for (QRgb& p : std::span(reinterpret_cast<QRgb*>(pixels.bits()),
                             static_cast<std::size_t>(pixels.sizeInBytes()) / sizeof(QRgb)))
        p = qRgba(times(qRed(p), qRed(by)), times(qGreen(p), qGreen(by)), times(qBlue(p), qBlue(by)),
                  times(qAlpha(p), qAlpha(by)));
    return pixels;
}

} // namespace

Bitmap::Bitmap(Picture picture) : m_picture(std::move(picture))
{
    // Reading the header means decoding all of the text, so what it gave is kept for as long as that text exists.
    static std::mutex mutex;
    static std::map<std::weak_ptr<const std::string>, std::pair<std::uint64_t, PictureHeader>, std::owner_less<>> known;
    const Image& image = m_picture.data;
    std::unique_lock lock(mutex);
    if (const auto found = known.find(image.url); found != known.end()) {
        std::tie(m_digest, m_header) = found->second;
        return;
    }
    lock.unlock();
    m_digest = std::hash<std::string>()(*image.url);
    m_header = headerOf(dataOf(image));
    if (std::max(m_header.size.width(), m_header.size.height()) > limits::pictureSide)
        m_header.size = {};
    lock.lock();
    if (std::has_single_bit(known.size()))
        std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    known.emplace(image.url, std::pair(m_digest, m_header));
}

QSize Bitmap::frameSize() const
{
    const Vec2 size = frameSizeOf(m_picture, m_header.size.width(), m_header.size.height());
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

Atlas::Frame Bitmap::frameAt(std::size_t index) const
{
    return frameOf(m_picture, m_header.size.width(), m_header.size.height(), index);
}

QSize Bitmap::decodedSize(double scale) const
{
    const QSize whole = m_header.size;
    const int longer = std::max(whole.width(), whole.height());
    // The frames of a sheet would run into each other if it were reduced as one.
    const double wanted = frameCountOf(m_picture) > 1 ? longer : 1.5 * scale * longer;
    const auto needed =
        static_cast<unsigned>(std::clamp<double>(std::ceil(wanted), smallestReduction, limits::pictureSide));
    const int side = std::min(static_cast<int>(std::bit_ceil(needed)), m_mostDetail);
    return side >= longer ? whole : whole.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
}

pixelStore::Key Bitmap::keyOf(QSize decoded) const
{
    return pixelStore::keyOf(m_digest, {1.0 * decoded.width(), 1.0 * decoded.height()});
}

QImage Bitmap::decode(QSize size) const
{
    QImage pixels = m_header.size.isEmpty() ? QImage() : decodePicture(dataOf(m_picture.data), size);
    return pixels.isNull() ? pixels : allocated(std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

QImage Bitmap::pixelsAt(QSize size) const
{
    return pixelStore::kept(keyOf(size), [&] { return decode(size); });
}

bool Bitmap::isReady(double scale, QDeadlineTimer deadline) const
{
    const QSize size = decodedSize(scale);
    return pixelStore::await(
        keyOf(size), [copy = Bitmap({{}, m_picture.data}), size] { return copy.decode(size); }, deadline);
}

bool Bitmap::isDamaged() const
{
    return !keptVerdict(m_digest, Verdict::IsWhole, [this] { return !pixelsAt(decodedSize(0)).isNull(); });
}

bool Bitmap::isPixelArt() const
{
    if (m_picture.scaling != Picture::Scaling::Automatic)
        return m_picture.scaling == Picture::Scaling::Crisp;
    return keptVerdict(m_digest, Verdict::IsPixelArt, [this] { return hasFewColors(pixelsAt(m_header.size)); });
}

Bitmap::Cel Bitmap::cel(std::size_t frame, double scale, std::optional<Color> tint) const
{
    const Atlas::Frame place = frameAt(frame);
    const QRect region = QRect(place.x, place.y, place.w, place.h).intersected({{}, m_header.size});
    if (region.isEmpty())
        return {};
    const QSize size = decodedSize(scale);
    const double detail = 1.0 * size.width() / m_header.size.width();
    // A painter blends only four pixels, so it gets about 1.4 for each of the device's; in steps, for the store's sake.
    const double share = std::min(detail, std::exp2(std::ceil(4 * std::log2(std::max(1.25 * scale, 1e-4))) / 4));
    const QSize wanted = (QSizeF(region.size()) * share).toSize().expandedTo({1, 1});
    const auto cut = [&] {
        QImage pixels = pixelsAt(size);
        if (pixels.isNull())
            return pixels;
        if (region.size() != m_header.size) {
            const QRect part = QTransform::fromScale(detail, detail).mapRect(QRectF(region)).toRect();
            pixels = allocated(pixels.copy({part.topLeft(), part.size().expandedTo({1, 1})}));
        }
        pixels = wanted == pixels.size() ? pixels : resampled(pixels, wanted);
        return tint ? tinted(pixels, *tint) : pixels;
    };
    const bool isAsDecoded = !tint && wanted == size && region.size() == m_header.size;
    const pixelStore::Key key =
        pixelStore::keyOf(keyOf(size), {1.0 * region.x(), 1.0 * region.y(), 1.0 * region.width(), 1.0 * region.height(),
                                        share, tint ? toQt(*tint).rgba() : -1.0});
    return {isAsDecoded ? cut() : pixelStore::kept(key, cut), QRectF(QPointF(place.left, place.top), region.size()),
            scale > 0.999 && detail == 1 && isPixelArt()};
}

} // namespace graze

#include "core/render/Pictures.h"

#include "core/render/Transform.h"

#include <bit>
#include <unordered_set>

namespace graze::render {
namespace {

bool looksLikePixelArt(const Pixels& pixels)
{
    constexpr std::size_t mostColors = 256;
    constexpr std::size_t mostOpacities = 4;
    std::unordered_set<Pixel> colors;
    std::unordered_set<Pixel> opacities;
    for (std::size_t i = 0; i < pixels.data.size(); ++i) {
        if ((i > 0 && pixels.data[i] == pixels.data[i - 1]) || !colors.insert(pixels.data[i]).second)
            continue;
        opacities.insert(pixels.data[i] >> 24U);
        if (colors.size() > mostColors || opacities.size() > mostOpacities)
            return false;
    }
    return true;
}

/// The longer side is a power of two, so that one decoding serves many scales.
Size sizeToDecode(const Picture& picture, Size whole, double scale)
{
    constexpr double smallestReduction = 256;
    const double longer = std::max(whole.width, whole.height);
    const double side =
        std::bit_ceil(static_cast<unsigned>(std::max(std::min(1.5 * scale, 1.0) * longer, smallestReduction)));
    // The frames of a sheet would run into each other if it were reduced as one.
    return side >= longer || frameCountOf(picture) > 1 ? whole : roundedSize(whole.vector() * (side / longer));
}

} // namespace

DecodedPicture::DecodedPicture(Pixels decoded, Size whole)
    : pixels(std::move(decoded)), hasFewColors(pixels.size == whole && looksLikePixelArt(pixels))
{
}

std::optional<Size> WholePictureDecoder::sizeOf(const Image& image)
{
    const auto [found, isNew] = m_sizes.try_emplace(image.url.get());
    return isNew ? found->second = measure(image) : found->second;
}

std::shared_ptr<const DecodedPicture> WholePictureDecoder::decode(const Image& image, Size /*wanted*/)
{
    constexpr std::size_t mostKeptPixels = 24 << 20;
    if (const auto found = m_decoded.find(image.url.get()); found != m_decoded.end())
        return found->second;
    const Size whole = sizeOf(image).value_or(Size{});
    if (m_keptPixels + whole.area() > mostKeptPixels)
        forgetPixels();
    m_keptPixels += whole.area();
    Pixels pixels = whole.area() > 0 ? pixelsOf(image, whole) : Pixels();
    return m_decoded[image.url.get()] =
               std::make_shared<const DecodedPicture>(pixels.size == whole ? std::move(pixels) : Pixels(), whole);
}

void WholePictureDecoder::forgetPixels()
{
    m_decoded.clear();
    m_keptPixels = 0;
}

std::optional<Vec2> frameSizeOf(const Picture& picture, PictureDecoder& decoder)
{
    const std::optional<Size> whole = decoder.sizeOf(picture.data);
    return whole ? std::optional(graze::frameSizeOf(picture, whole->width, whole->height)) : std::nullopt;
}

Pixels PictureFrame::pixelsAt(Size size) const
{
    return part.isEmpty() ? Pixels() : resized(source->pixels, part, size, isCrisp ? Filter::Nearest : Filter::Smooth);
}

std::optional<PictureFrame> pictureFrame(const Picture& picture, std::size_t index, double scale,
                                         PictureDecoder& decoder)
{
    const std::optional<Size> whole = decoder.sizeOf(picture.data);
    PictureFrame frame{whole ? decoder.decode(picture.data, sizeToDecode(picture, *whole, scale))
                             : std::make_shared<const DecodedPicture>(Pixels(), Size()),
                       {},
                       {}};
    if (!frame.source)
        return std::nullopt;
    if (frame.isDamaged())
        return frame;
    const Atlas::Frame place = frameOf(picture, whole->width, whole->height, index);
    const Rect part = Rect{place.x, place.y, place.x + place.w, place.y + place.h} & Rect::of(*whole);
    if (part.isEmpty())
        return frame;
    const Size decoded = frame.source->pixels.size;
    const Transform reduction{{1.0 * decoded.width / whole->width, 0}, {0, 1.0 * decoded.height / whole->height}};
    frame.part = Rect::around(reduction(part.bounds())) & Rect::of(decoded);
    frame.box = boxAt({1.0 * place.left, 1.0 * place.top}, part.size().vector());
    frame.isCrisp =
        scale > 0.999 && (picture.scaling == Picture::Scaling::Automatic ? frame.source->hasFewColors
                                                                         : picture.scaling == Picture::Scaling::Crisp);
    return frame;
}

std::optional<Pixels> framePixels(const Picture& picture, std::size_t index, Size size, PictureDecoder& decoder)
{
    const Vec2 own = frameSizeOf(picture, decoder).value_or(Vec2{1, 1});
    const std::optional<PictureFrame> frame = pictureFrame(picture, index, size.width / own.x, decoder);
    if (!frame)
        return std::nullopt;
    const Rect place = Rect::nearest(Transform{{size.width / own.x, 0}, {0, size.height / own.y}}(frame->box));
    Pixels pixels(size);
    if (!place.isEmpty())
        pixels.paste(frame->pixelsAt(place.size()), place.left, place.top);
    return pixels;
}

} // namespace graze::render

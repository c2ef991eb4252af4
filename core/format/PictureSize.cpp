#include "core/format/PictureSize.h"

#include "core/profile/Sheet.h"

#include <charconv>

namespace graze {
namespace {

/// Reads bytes anywhere in a `data:` URL without decoding the rest. They are 0 beyond its end.
class Base64File {
public:
    explicit Base64File(std::string_view url) : m_text(url.substr(url.find(',') + 1)) {}

    std::size_t size() const { return m_text.size() / 4 * 3; }

    std::uint32_t operator[](std::size_t at) const
    {
        const std::size_t first = at * 4 / 3;
        return (sextetAt(first) << 6U | sextetAt(first + 1)) >> (4 - at % 3 * 2) & 0xffU;
    }

    bool has(std::size_t at, std::string_view mark) const
    {
        return std::ranges::all_of(mark, [&](char byte) { return (*this)[at++] == static_cast<std::uint8_t>(byte); });
    }

    std::uint32_t bigEndian(std::size_t at, std::size_t bytes) const
    {
        return bytes == 0 ? 0 : bigEndian(at, bytes - 1) << 8U | (*this)[at + bytes - 1];
    }

    std::uint32_t littleEndian(std::size_t at, std::size_t bytes) const
    {
        return bytes == 0 ? 0 : littleEndian(at + 1, bytes - 1) << 8U | (*this)[at];
    }

private:
    std::uint32_t sextetAt(std::size_t at) const
    {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        const std::size_t value = at < m_text.size() ? alphabet.find(m_text[at]) : 0;
        return value == std::string_view::npos ? 0 : static_cast<std::uint32_t>(value);
    }

    std::string_view m_text;
};

using StoredSides = std::array<std::uint32_t, 2>;

/// Where the first segment of a JPEG starts that `isWanted`, given its marker and its start.
std::optional<std::size_t> jpegSegment(const Base64File& file, const auto& isWanted)
{
    for (std::size_t at = 2; file.has(0, "\xff\xd8") && at < file.size() && file[at] == 0xff;) {
        if (isWanted(file[at + 1], at))
            return at;
        at += file[at + 1] == 0xff ? 1 : 2 + file.bigEndian(at + 2, 2);
    }
    return std::nullopt;
}

/// They are in the segment that starts a frame, whose marker is from C0 to CF, other than C4, C8 and CC.
StoredSides jpegSides(const Base64File& file)
{
    const std::optional<std::size_t> at = jpegSegment(file, [](std::uint32_t marker, std::size_t) {
        return marker >> 4U == 0xc && (marker == 0xc0 || marker % 4 != 0);
    });
    return at ? StoredSides{file.bigEndian(*at + 7, 2), file.bigEndian(*at + 5, 2)} : StoredSides{};
}

StoredSides webPSides(const Base64File& file)
{
    constexpr std::uint32_t fourteenBits = 0x3fff;
    if (file.has(12, "VP8X"))
        return {file.littleEndian(24, 3) + 1, file.littleEndian(27, 3) + 1};
    if (file.has(12, "VP8L"))
        return {(file.littleEndian(21, 4) & fourteenBits) + 1, (file.littleEndian(21, 4) >> 14U & fourteenBits) + 1};
    return {file.littleEndian(26, 2) & fourteenBits, file.littleEndian(28, 2) & fourteenBits};
}

/// The height is negative if the rows run from the top.
StoredSides bmpSides(const Base64File& file)
{
    constexpr std::uint32_t oldestHeader = 12;
    if (file.littleEndian(14, 4) == oldestHeader)
        return {file.littleEndian(18, 2), file.littleEndian(20, 2)};
    return {file.littleEndian(18, 4), std::min(file.littleEndian(22, 4), 0U - file.littleEndian(22, 4))};
}

StoredSides storedSides(const Base64File& file)
{
    if (file.has(1, "PNG"))
        return {file.bigEndian(16, 4), file.bigEndian(20, 4)};
    if (file.has(0, "GIF"))
        return {file.littleEndian(6, 2), file.littleEndian(8, 2)};
    if (file.has(0, "BM"))
        return bmpSides(file);
    return file.has(8, "WEBP") ? webPSides(file) : jpegSides(file);
}

StoredSides sidesInFileUrl(std::string_view url)
{
    StoredSides sides{};
    const char* end = url.data() + url.size();
    const char* cross = std::from_chars(url.data() + fileScheme.size(), end, sides[0]).ptr;
    std::from_chars(std::min(cross + 1, end), end, sides[1]);
    return sides;
}

} // namespace

std::optional<PictureSize> pictureSizeOf(const Image& image)
{
    const auto [width, height] =
        image.url->starts_with(fileScheme) ? sidesInFileUrl(*image.url) : storedSides(Base64File(*image.url));
    if (std::min(width, height) == 0 || std::max(width, height) > limits::pictureSide)
        return std::nullopt;
    return PictureSize{static_cast<int>(width), static_cast<int>(height)};
}

// The orientation is a tag in the first directory of EXIF's TIFF structure, and has a value from 1 to 8.
ExifTurn exifTurnOf(const Image& image)
{
    constexpr std::size_t orientationTag = 0x112;
    constexpr std::size_t entrySize = 12;
    const Base64File file(*image.url);
    const std::optional<std::size_t> segment = jpegSegment(
        file, [&](std::uint32_t marker, std::size_t at) { return marker == 0xe1 && file.has(at + 4, "Exif"); });
    if (!segment)
        return {};
    const std::size_t tiff = *segment + 10;
    const auto number = [&](std::size_t at, std::size_t bytes) -> std::size_t {
        return file.has(tiff, "MM") ? file.bigEndian(tiff + at, bytes) : file.littleEndian(tiff + at, bytes);
    };
    const std::size_t directory = std::min(number(4, 4), file.size());
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entrySize;
        if (const std::size_t value = number(entry + 8, 2); number(entry, 2) == orientationTag && value <= 8)
            return {value == 2 || value == 3 || value >= 7, value == 3 || value == 4 || value == 6 || value == 7,
                    value >= 5};
    }
    return {};
}

std::optional<Atlas> atlasForHost(const Picture& picture, const Look& look)
{
    if (picture.atlas)
        return pictureAsShown(picture, look).atlas;
    const std::optional<PictureSize> size =
        picture.margin > 0 || picture.spacing > 0 ? pictureSizeOf(picture.data) : std::nullopt;
    if (!size)
        return std::nullopt;
    Atlas atlas;
    for (std::size_t index = 0; index < frameCountOf(picture); ++index)
        atlas.frames.push_back(frameOf(picture, size->width, size->height, index));
    atlas.width = atlas.frames.front().w;
    atlas.height = atlas.frames.front().h;
    return atlas;
}

} // namespace graze

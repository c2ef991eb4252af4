#include "core/api/RuntimeDecoder.h"

#include "core/format/PictureSize.h"

#include <stb_image.h>
#include <webp/demux.h>

#include <cstring>

namespace graze::api {
namespace {

using namespace std::string_view_literals;

/// The file in a `data:` URL. As in the editor, other characters are skipped.
std::string fileIn(std::string_view url)
{
    static constexpr auto sextets = [] {
        std::array<std::uint8_t, 256> table{};
        table.fill(64);
        for (std::uint8_t next = 0;
             const char letter : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"sv)
            table[letter] = next++;
        return table;
    }();
    std::string file;
    unsigned bits = 0;
    unsigned count = 0;
    for (std::size_t at = url.find(',') + 1; at < url.size(); ++at) {
        const unsigned sextet = sextets[static_cast<std::uint8_t>(url[at])];
        if (sextet == 64)
            continue;
        bits = bits << 6U | sextet;
        if (count += 6; count >= 8)
            file.push_back(static_cast<char>(bits >> (count -= 8)));
    }
    return file;
}

render::Size uprightSize(render::Size stored, ExifTurn turn)
{
    return turn.transposes ? render::Size{stored.height, stored.width} : stored;
}

render::Pixels uprightPixels(const std::uint8_t* rgba, render::Size stored, ExifTurn turn)
{
    render::Pixels pixels(uprightSize(stored, turn));
    for (int row = 0; row < stored.height; ++row) {
        const int y = turn.reversesY ? stored.height - 1 - row : row;
        for (int column = 0; column < stored.width; ++column, rgba += sizeof(render::Pixel)) {
            const int x = turn.reversesX ? stored.width - 1 - column : column;
            std::memcpy(turn.transposes ? &pixels.row(x)[y] : &pixels.row(y)[x], rgba, sizeof(render::Pixel));
        }
    }
    pixels.premultiply();
    return pixels;
}

/// The decoder of animations also reads still pictures. Of an animation, the editor shows the first frame.
render::Pixels decodeWebP(std::string_view file)
{
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                               WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    std::uint8_t* rgba = nullptr;
    int time = 0;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info) ||
        !WebPAnimDecoderGetNext(decoder.get(), &rgba, &time))
        return render::Pixels();
    return uprightPixels(rgba, {static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)}, {});
}

render::Pixels decodeWithStb(std::string_view file, ExifTurn turn)
{
    render::Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &size.width,
                              &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    return rgba ? uprightPixels(rgba.get(), size, turn) : render::Pixels();
}

} // namespace

std::optional<render::Size> RuntimeDecoder::measure(const Image& image)
{
    const std::optional<PictureSize> stored = pictureSizeOf(image);
    return stored ? std::optional(uprightSize({stored->width, stored->height}, exifTurnOf(image))) : std::nullopt;
}

render::Pixels RuntimeDecoder::pixelsOf(const Image& image, render::Size /*size*/)
{
    const std::string file = fileIn(*image.url);
    return file.starts_with("RIFF") ? decodeWebP(file) : decodeWithStb(file, exifTurnOf(image));
}

} // namespace graze::api

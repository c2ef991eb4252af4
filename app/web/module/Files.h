// The pictures, recordings and fonts of the page's game. page/media.ts loads them, and knows each by its number.
#pragma once

#include "app/web/module/CanvasPainter.h"
#include "app/web/module/Host.h"
#include "core/render/Pictures.h"

#include <charconv>

namespace graze::web {

class Files : public render::PictureDecoder {
public:
    /// The export has put it at the end of the URL.
    static std::size_t numberOf(const Embedded& file)
    {
        std::size_t number = 0;
        const std::string& url = *file.url;
        std::from_chars(url.data() + url.rfind('#') + 1, url.data() + url.size(), number);
        return number;
    }

    std::optional<render::Size> sizeOf(const Image& image) override { return m_browser.sizeOf(image); }

    std::shared_ptr<const render::DecodedPicture> decode(const Image& image, render::Size wanted) override
    {
        return host::hasDecoded(numberOf(image)) ? m_browser.decode(image, wanted) : nullptr;
    }

private:
    class BrowserDecoder : public render::WholePictureDecoder {
        std::optional<render::Size> measure(const Image& image) override
        {
            std::array<int, 2> size{};
            host::measurePicture(numberOf(image), size.data());
            return size[0] > 0 ? std::optional(render::Size{size[0], size[1]}) : std::nullopt;
        }

        render::Pixels pixelsOf(const Image& image, render::Size size) override
        {
            if (!measure(image))
                return render::Pixels();
            return paintOffscreen(size, [&] { host::picture(numberOf(image), size.width, size.height); });
        }
    };

    BrowserDecoder m_browser;
};

} // namespace graze::web

// Decodes a profile's pictures without Qt: WebP with libwebp, and PNG, JPEG, GIF and BMP with stb_image.
#pragma once

#include "core/render/Pictures.h"

namespace graze::api {

class RuntimeDecoder : public render::WholePictureDecoder {
    /// A JPEG has the size that it has once it is upright.
    std::optional<render::Size> measure(const Image& image) override;
    render::Pixels pixelsOf(const Image& image, render::Size size) override;
};

} // namespace graze::api

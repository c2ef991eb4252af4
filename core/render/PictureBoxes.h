// Pictures that stand by themselves, such as portraits and the art of a title screen, as sprite instances.
#pragma once

#include "core/render/FrameBuilder.h"
#include "core/render/Pictures.h"

namespace graze::render {

/// Where the whole picture lies. One that covers its box reaches beyond it. None if the file is no picture.
std::optional<Bounds> placeOf(const PictureBox& shown, PictureDecoder& decoder);
/// Which of a sheet's frames shows.
std::size_t frameOf(const PictureBox& shown);

class PictureBoxes {
public:
    PictureBoxes(FrameBuilder& builder, PictureDecoder& decoder) : m_builder(builder), m_decoder(decoder) {}

    /// Call this between frames.
    void forgetIfStale();
    /// Returns false if it left the picture out, because that is still being decoded.
    bool add(const PictureBox& shown, DrawState state);
    const TextureAtlas& atlas() const { return m_atlas; }

private:
    struct Cached {
        Picture picture;
        Size size;
        std::map<std::size_t, Texture> frames{};
    };

    FrameBuilder& m_builder;
    PictureDecoder& m_decoder;
    /// Such pictures are large and come and go, so they must push neither bodies nor texts out.
    TextureAtlas m_atlas{std::size_t{96} << 20U};
    std::vector<Cached> m_cached;
};

} // namespace graze::render

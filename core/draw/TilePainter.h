// The background layers onto a `QPainter`.
#pragma once

#include "core/draw/Bitmap.h"
#include "core/draw/Sprite.h"
#include "core/picture/Drawing.h"

namespace graze {

/// Keeps each layer's tile from frame to frame.
class TilePainter {
public:
    /// False if it left the layer out, because the layer's picture was not decoded by the deadline.
    bool paint(QPainter& painter, const Profile& profile, const picture::Tiles& tiles,
               std::optional<QDeadlineTimer> deadline);

private:
    struct Kept {
        BackgroundLayer layer;
        std::optional<Picture> picture;
        QSize size;
        Color ground; ///< Or clear.
        bool isOnWholePixels = false;
        QImage pixels{};
        std::optional<Sprite> sprite{}; ///< In place of those, where they have to be blended.
    };

    std::array<std::optional<Kept>, limits::backgroundLayers> m_kept;
    Stamper m_stamper;
};

/// The mean colour of the canvas with its layers.
Color groundColorOf(const Profile& profile);

} // namespace graze

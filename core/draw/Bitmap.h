// A picture's pixels. They are decoded when first needed, no larger than needed, and kept in the pixel store.
#pragma once

#include "core/draw/Decoding.h"
#include "core/draw/PixelStore.h"
#include "core/profile/Sheet.h"

namespace graze {

class Bitmap {
public:
    /// Reads only the header.
    explicit Bitmap(Picture picture);

    /// Its size is empty unless the data is a picture of at most `limits::pictureSide`.
    const PictureHeader& header() const { return m_header; }
    /// With what was trimmed off.
    QSize frameSize() const;
    Atlas::Frame frameAt(std::size_t index) const;
    bool isDamaged() const;
    bool isPixelArt() const;

    /// Decodes it with no more than so many pixels a side, however large it is drawn.
    void limitDetail(int side) { m_mostDetail = side; }

    struct Cel {
        QImage pixels; ///< With premultiplied alpha. Null if the frame is empty, or the data damaged.
        QRectF box;    ///< Within `frameSize`.
        bool isCrisp = false;
    };
    /// One frame, for drawing at `scale` pixels of the device to each of its own.
    Cel cel(std::size_t frame, double scale, std::optional<Color> tint = {}) const;

    /// Has another thread decode what such a cel needs, and waits no longer than the deadline.
    bool isReady(double scale, QDeadlineTimer deadline) const;

private:
    QSize decodedSize(double scale) const;
    pixelStore::Key keyOf(QSize decoded) const;
    QImage decode(QSize size) const;
    QImage pixelsAt(QSize size) const;

    Picture m_picture;
    std::uint64_t m_digest = 0;
    PictureHeader m_header;
    int m_mostDetail = limits::pictureSide;
};

} // namespace graze

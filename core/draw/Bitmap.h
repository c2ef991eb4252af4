// The picture of a look. Its pixels are decoded when first needed, no larger than needed, and kept within a budget that
// all windows and threads share.
#pragma once

#include "core/profile/Profile.h"

#include <QDeadlineTimer>
#include <QImage>

namespace graze {

/// Qt gives a null image when memory runs out; this makes that the `std::bad_alloc` that any other allocation throws.
QImage allocated(QImage image);

class Bitmap {
public:
    static constexpr int largestSide = 4096;
    static constexpr std::size_t memoryBudget = std::size_t{192} << 20U;

    /// Reads only the header.
    explicit Bitmap(Image image);

    /// Empty if the data is not a PNG, JPEG, GIF or BMP picture of at most `largestSide`.
    QSize size() const { return m_size; }

    /// With premultiplied alpha; whole, or reduced to no less than `side`. Null if the data is damaged.
    QImage pixels(double side) const;

    /// Has another thread decode those pixels, and waits for them no longer than the deadline.
    bool isReady(double side, QDeadlineTimer deadline) const;

    bool isDamaged() const;

private:
    class Store;
    using Key = std::pair<std::size_t, int>; ///< A digest of the data, and the longer side.

    Key keyFor(double side) const;
    QImage read() const;
    QImage decode(int side) const;

    Image m_image;
    std::size_t m_digest = 0;
    QSize m_size;
};

} // namespace graze

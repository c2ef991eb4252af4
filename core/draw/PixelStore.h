// Pixels that took time to make, kept within a budget that all windows and threads share.
#pragma once

#include <QDeadlineTimer>
#include <QImage>

#include <functional>

namespace graze {

/// Qt gives a null image when memory runs out; this makes that the `std::bad_alloc` that any other allocation throws.
QImage allocated(QImage image);

/// Transparent, with premultiplied alpha.
QImage clearImage(QSize size);

namespace pixelStore {

constexpr std::size_t memoryBudget = std::size_t{192} << 20U;

using Key = std::uint64_t; ///< A digest of all that the pixels depend on.
using Make = std::function<QImage()>;

/// Of those numbers, in their order.
Key keyOf(Key first, std::initializer_list<double> rest);

/// Makes them, unless they are still there.
QImage kept(Key key, const Make& make);

/// Has another thread make them, and waits no longer than the deadline. `make` must own all that it uses.
bool await(Key key, const Make& make, QDeadlineTimer deadline);

} // namespace pixelStore
} // namespace graze

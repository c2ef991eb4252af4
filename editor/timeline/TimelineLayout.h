// Where things are on the timeline, for its painter and its mouse alike.
#pragma once

#include "core/profile/Profile.h"

#include <QRectF>

namespace graze {

struct TimelineLayout {
    static constexpr int headerWidth = 168;
    static constexpr int origin = headerWidth + 8; ///< The x of time 0 when not scrolled.
    static constexpr int rulerHeight = 22;
    static constexpr int graphHeight = 26;
    static constexpr int rowsTop = rulerHeight + 2 * graphHeight; ///< Under the live bodies and the room.
    static constexpr int rowHeight = 24;

    QSizeF size;
    QPointF scroll;
    double pixelsPerSecond = 1;
    double length = 0; ///< Seconds; an endless clip's bar ends here.

    double xOf(double seconds) const { return origin + seconds * pixelsPerSecond - scroll.x(); }
    double secondsAt(double x) const { return (x - origin + scroll.x()) / pixelsPerSecond; }
    std::size_t rowAt(double y) const
    {
        return static_cast<std::size_t>(std::max(0.0, y - rowsTop + scroll.y()) / rowHeight);
    }
    QRectF row(std::size_t index) const
    {
        return {0, rowsTop + static_cast<double>(index) * rowHeight - scroll.y(), size.width(), rowHeight};
    }
    QRectF roomStrip() const { return {headerWidth, rowsTop - graphHeight, size.width() - headerWidth, graphHeight}; }
    QRectF muteButton(std::size_t index) const { return {headerWidth - 46, row(index).top() + 3, 20, rowHeight - 6}; }
    QRectF soloButton(std::size_t index) const { return muteButton(index).translated(22, 0); }
    double endOf(const Clip& clip) const
    {
        return clip.duration ? clip.start + *clip.duration : std::max(length, clip.start + 1);
    }

    /// Cut off a little outside the view, and never too thin to grab.
    QRectF bar(std::size_t index, const Clip& clip) const
    {
        const auto x = [&](double seconds) { return std::clamp(xOf(seconds), -100.0, size.width() + 100); };
        return {x(clip.start), row(index).top() + 3, std::max(x(endOf(clip)) - x(clip.start), 6.0), rowHeight - 6};
    }

    /// The shortest round number of seconds that is at least that many pixels long.
    double tick(double pixels) const
    {
        for (const double seconds : {0.05, 0.1, 0.5, 1.0, 5.0, 10.0, 30.0, 60.0, 300.0}) {
            if (seconds * pixelsPerSecond >= pixels)
                return seconds;
        }
        return 600;
    }
};

} // namespace graze

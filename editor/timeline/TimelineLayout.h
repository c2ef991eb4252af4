// Where things are on the timeline, for its painters and its mouse alike.
#pragma once

#include "core/profile/Profile.h"

#include <QRectF>

namespace graze {

/// From the top: the ruler, the analysis, the plots, the phases and the tracks. All times are those of the stage.
struct TimelineLayout {
    static constexpr int headerWidth = 168;
    static constexpr int origin = headerWidth + 8; ///< The x of the first moment when not scrolled.
    static constexpr int rulerHeight = 22;
    static constexpr int foldedHeight = 20;
    static constexpr int graphHeight = 26;
    static constexpr int difficultyHeight = 32;
    static constexpr int plotHeight = 20;
    static constexpr int phasesHeight = 36;
    static constexpr int trackHeight = 19;
    static constexpr double thinnestBar = 5;

    QSizeF size;
    QPointF scroll;
    double pixelsPerSecond = 1;
    Range extent; ///< The ruler counts from its start, and an endless bar ends with it.
    bool isAnalysisFolded = false;
    std::size_t plots = 0;
    bool hasPhases = false;

    double xOf(double seconds) const { return origin + (seconds - extent.min) * pixelsPerSecond - scroll.x(); }
    double secondsAt(double x) const { return extent.min + (x - origin + scroll.x()) / pixelsPerSecond; }

    /// The part of a strip or a track that is right of the headers, and the part that is its header.
    static QRectF laneOf(const QRectF& strip) { return strip.adjusted(headerWidth, 0, 0, 0); }
    static QRectF headerOf(const QRectF& strip) { return {0, strip.top(), headerWidth, strip.height()}; }

    /// While the analysis is folded, these three are one.
    QRectF bodiesStrip() const
    {
        return {0, rulerHeight, size.width(), isAnalysisFolded ? foldedHeight : 1.0 * graphHeight};
    }
    QRectF difficultyStrip() const { return isAnalysisFolded ? bodiesStrip() : below(bodiesStrip(), difficultyHeight); }
    QRectF roomStrip() const { return isAnalysisFolded ? bodiesStrip() : below(difficultyStrip(), graphHeight); }

    QRectF plotStrip(std::size_t plot) const
    {
        return below(roomStrip(), plotHeight).translated(0, static_cast<double>(plot) * plotHeight);
    }
    QRectF phaseStrip() const { return {0, plotStrip(plots).top(), size.width(), hasPhases ? phasesHeight : 0.0}; }

    double tracksTop() const { return phaseStrip().bottom(); }
    std::size_t trackAt(double y) const
    {
        return static_cast<std::size_t>(std::max(0.0, y - tracksTop() + scroll.y()) / trackHeight);
    }
    QRectF track(std::size_t index) const
    {
        return {0, tracksTop() + static_cast<double>(index) * trackHeight - scroll.y(), size.width(), trackHeight};
    }
    QRectF muteButton(std::size_t index) const
    {
        return {headerWidth - 42, track(index).top() + 2, 18, trackHeight - 4};
    }
    QRectF soloButton(std::size_t index) const { return muteButton(index).translated(20, 0); }

    /// Of so many seconds: cut off a little outside the view, and never too thin to grab.
    QRectF bar(const QRectF& strip, Range seconds) const
    {
        const auto x = [&](double time) { return std::clamp(xOf(time), -100.0, size.width() + 100); };
        return {x(seconds.min), strip.top() + 1.5, std::max(x(seconds.max) - x(seconds.min), thinnestBar),
                strip.height() - 3};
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

private:
    static QRectF below(const QRectF& strip, double height) { return {0, strip.bottom(), strip.width(), height}; }
};

} // namespace graze

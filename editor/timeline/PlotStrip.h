// A strip of the timeline that plots a watched number, and gives its value at the playhead.
#pragma once

#include "editor/document/Preview.h"
#include "editor/timeline/TimelineLayout.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

struct PlotStrip {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    const TimelineLayout& layout;
    const Preview& preview;
    std::size_t plot; ///< Among those that the preview watches.

    static QString titleOf(const Watch& watch);
    /// With its unit; empty if the preview has not got that far.
    QString valueAt(Step step) const;
    void paint(QPainter& painter) const;
    QString tipAt(QPointF point) const;

private:
    QString textOf(double value) const;
    Step stepAt(double x) const;
};

} // namespace graze

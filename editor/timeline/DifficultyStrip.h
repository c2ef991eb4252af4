// The strip of the timeline that shows the difficulty at each moment, its spikes, and when people were hit.
#pragma once

#include "editor/fairness/Ratings.h"
#include "editor/timeline/TimelineLayout.h"

#include <QCoreApplication>
#include <QPainter>

namespace graze {

struct DifficultyStrip {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    const TimelineLayout& layout;
    const Ratings::Report& report;

    void paint(QPainter& painter) const;
    /// The one whose marker is there.
    std::optional<std::size_t> spikeAt(QPointF point) const;
    QString tipAt(QPointF point) const;

private:
    void paintHeader(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
};

} // namespace graze

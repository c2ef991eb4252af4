// The strip of the timeline that shows the phases of the bosses, and what their lengths assume.
#pragma once

#include "editor/document/Preview.h"
#include "editor/timeline/TimelineLayout.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

struct PhaseStrip {
    Q_DECLARE_TR_FUNCTIONS(PhaseStrip)

public:
    const TimelineLayout& layout;
    const Document& document;
    const Preview& preview;

    void paint(QPainter& painter) const;
    /// Null if there is none.
    const Schedule::Span* phaseAt(QPointF point) const;
    QString tipAt(QPointF point) const;
};

} // namespace graze

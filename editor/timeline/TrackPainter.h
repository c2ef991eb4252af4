// Draws the timeline's tracks: their headers, and the bars of clips, groups and actions.
#pragma once

#include "editor/timeline/TimelineLayout.h"
#include "editor/timeline/Tracks.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

/// A bar's box. That of a diamond lies around its moment.
QRectF boxOf(const TimelineLayout& layout, const Bar& bar);
/// The arrow that folds a group; it is empty if the bar is too short for one.
QRectF foldArrowOf(const TimelineLayout& layout, const Bar& group);
/// The outline of an action's first repeat.
QRectF firstRepeatOf(const TimelineLayout& layout, const Bar& action);

void paintFoldArrow(QPainter& painter, QPointF centre, bool isFolded, const QColor& color);

struct TrackPainter {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    QPainter& painter;
    const TimelineLayout& layout;
    const Tracks& tracks;
    const Document& document;
    const Preview& preview;
    std::function<bool(Place)> isSelected;

    void paint() const;

private:
    bool isSilent(Place place) const;
    QColor colorOf(const Bar& bar) const;
    void paintHeader(std::size_t track) const;
    void paintButton(const QRectF& button, const QString& letter, bool on) const;
    void paintBar(const Bar& bar, double next) const;
    void paintVolleys(const Bar& clip, const QColor& color) const;
    void paintLines(const Bar& dialogue, bool silent) const;
    void paintRepeats(const Bar& action, const QColor& color) const;
    void paintLabel(const Bar& bar, double left, double next, bool silent) const;
};

} // namespace graze

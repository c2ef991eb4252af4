// The timeline's mouse and keys: scrubbing, moving and resizing clips, the loop, zoom, and dropped patterns.
#pragma once

#include "core/authoring/Nudging.h"
#include "editor/document/PartActions.h"
#include "editor/document/Preview.h"
#include "editor/timeline/TimelineLayout.h"

#include <QAbstractScrollArea>

namespace graze {

class Analysis;
class Ratings;

class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Document& document, Preview& preview, const Analysis& analysis, const Ratings& ratings,
             PartActions& actions);

    TimelineLayout currentLayout() const;
    void setSnapping(bool snapping) { m_snapping = snapping; }
    void zoomBy(double factor) { zoomAt(currentLayout().xOf(m_preview.seconds()), factor); }
    void zoomToFit();
    void toggleMute(std::size_t clip);

    QSize sizeHint() const override { return {600, TimelineLayout::graphsBottom + 3 * TimelineLayout::rowHeight + 6}; }

Q_SIGNALS:
    void menuRequested(QPoint globalPosition);
    void tightestRequested();
    void difficultyRequested(std::optional<std::size_t> spike);
    void practiceRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Zone {
        Nothing,
        Tightest,
        Difficulty,
        Assumption,
        Phase,
        Playhead,
        LoopStart,
        LoopEnd,
        NewLoop,
        Name,
        Mute,
        Solo,
        Bar,
        BarStart,
        BarEnd
    };
    struct Drag {
        Zone zone;
        std::size_t clip;
        double pressedAt; ///< Seconds.
        std::vector<Clip> start;
        Range times;           ///< Of its bar, when the drag began.
        TimelineLayout layout; ///< The scale holds still during a drag, although the length may change.
        bool moved = false;
    };

    Zone zoneAt(QPointF point) const;
    QString tipAt(QPointF point) const;
    Range timesOf(std::size_t clip) const;
    double snapped(double seconds, Qt::KeyboardModifiers modifiers) const;
    void selectClip(std::size_t clip, bool extends);
    void dragClip(double seconds, Qt::KeyboardModifiers modifiers);
    void zoomAt(double x, double factor);
    void refresh();
    void followPlayhead();
    void showSelection();

    Document& m_document;
    Preview& m_preview;
    const Analysis& m_analysis;
    const Ratings& m_ratings;
    PartActions& m_actions;
    std::optional<double> m_pixelsPerSecond; ///< Without it, the whole length fits.
    std::optional<Drag> m_drag;
    Step m_lastPlayhead = 0;
    bool m_snapping = true;
};

} // namespace graze

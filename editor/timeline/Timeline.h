// The timeline as a widget: what it shows, its zoom and its keys. TimelineMouse.cpp has what a click does, and
// TimelineDrags.cpp what a drag or a drop does.
#pragma once

#include "editor/document/PartActions.h"
#include "editor/timeline/TimelineLayout.h"
#include "editor/timeline/Tracks.h"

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
    const Tracks& tracks() const { return m_tracks; }
    /// The bar of a clip or an action, or of the folded group that has it; null if it is not on these tracks.
    const Bar* barOf(Place place) const;
    void setSnapping(bool snapping) { m_snapping = snapping; }
    void zoomBy(double factor) { zoomAt(currentLayout().xOf(m_preview.seconds()), factor); }
    void zoomToFit();

    /// The phase or the body whose actions it shows in place of the stage.
    const std::optional<Place>& opened() const { return m_opened; }
    void openActions(Place owner);
    void showStage();

    bool isAnalysisFolded() const;
    void setAnalysisFolded(bool folded);
    bool isFolded(const std::string& group) const { return m_foldedGroups.contains(group); }
    void setFolded(const std::set<std::string>& groups, bool folded);

    /// Each switches all the clips on, unless all of them are.
    void toggleMute(const std::vector<Place>& clips);
    void toggleSolo(const std::vector<Place>& clips);

    /// How much taller it would have to be to show eight tracks, or all if there are fewer.
    int heightLacking() const;
    QSize sizeHint() const override { return {600, 184}; }

Q_SIGNALS:
    /// `seconds` is where in the stage it was asked for.
    void menuRequested(QPoint globalPosition, double seconds);
    void tightestRequested();
    void difficultyRequested(std::optional<std::size_t> spike);
    void openedChanged();
    void contentGrew();

protected:
    bool event(QEvent* event) override;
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
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static constexpr double edgeGrabPixels = 6;

    enum class Zone {
        Nothing,
        Tightest,
        Difficulty,
        AnalysisFold,
        Assumption,
        Phase,
        Playhead,
        LoopStart,
        LoopEnd,
        NewLoop,
        Blank,
        Name,
        Mute,
        Solo,
        GroupFold,
        Bar,
        BarStart,
        BarEnd,
        Repeat
    };
    /// What lies at a point.
    struct Spot {
        Zone zone = Zone::Nothing;
        std::optional<Bar> bar{};
        std::optional<Schedule::Span> phase{};
    };
    struct Drag {
        Spot spot;
        TimelineLayout layout; ///< As it began. The scale holds still, although the length may change.
        QPointF pressed;
        QPointF pointer;
        Qt::KeyboardModifiers modifiers;
        std::shared_ptr<const Profile> before;
        std::shared_ptr<const Profile> latest; ///< If the document has another, something else has edited it.
        std::vector<Place> parts{};            ///< Those that it moves, or that its band touches.
        bool moved = false;

        bool extends() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
        double pressedSeconds() const { return layout.secondsAt(pressed.x()); }
    };
    /// The tracks are made anew when this changes.
    struct Basis {
        std::shared_ptr<const Profile> profile;
        int revision = 0;
        double length = 0;

        bool operator==(const Basis&) const = default;
    };
    /// The zoom and the scroll bars.
    struct View {
        std::optional<double> pixelsPerSecond;
        QPoint scroll;
    };

    void refresh();
    void rebuild();
    void startOver();
    void followPlayhead();
    void followSelection();
    void showSelection();
    void zoomAt(double x, double factor);
    std::vector<Place> selectedOnTracks() const;
    void selectNeighbour(bool isNext);
    void nudge(bool isLater);
    void reorderPhase(Place phase, std::size_t position);

    Spot spotAt(QPointF point) const;
    Spot spotInStrips(QPointF point) const;
    Spot spotOnTrack(QPointF point) const;
    QString tipAt(QPointF point) const;
    void pick(const std::vector<Place>& places, bool extends);

    double snapped(double seconds, Qt::KeyboardModifiers modifiers) const;
    void continueDrag();
    void finishDrag();
    void scrollToPointer();
    void dragLoop(double seconds);
    void dragBar(double seconds);
    QRectF band() const;
    std::vector<Place> placesInBand() const;
    /// Where the phase that is being dragged would go: its position among its body's, and the x of that gap.
    std::pair<std::size_t, double> phaseGap() const;
    std::optional<Place> phaseTakingDropAt(QPointF point) const;
    void paintDrag(QPainter& painter) const;

    Document& m_document;
    Preview& m_preview;
    const Analysis& m_analysis;
    const Ratings& m_ratings;
    PartActions& m_actions;
    Tracks m_tracks;
    Basis m_basis;
    std::optional<Place> m_opened;
    std::optional<Step> m_birth; ///< Of the body that was on the canvas when it was opened.
    View m_stageView;            ///< To come back to.
    std::set<std::string> m_foldedGroups;
    std::optional<bool> m_foldsAnalysis;     ///< Until the user chooses, it is folded when the room is needed.
    std::optional<double> m_pixelsPerSecond; ///< Without it, the whole length fits.
    std::optional<Drag> m_drag;
    QTimer m_edgeScrolling;
    std::optional<QPointF> m_dropPoint; ///< While a pattern is dragged over it.
    int m_heightWanted = 0;
    Step m_lastPlayhead = 0;
    bool m_snapping = true;
};

} // namespace graze

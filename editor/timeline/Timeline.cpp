#include "editor/timeline/Timeline.h"

#include "core/authoring/Gizmo.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Uses.h"
#include "editor/fairness/Analysis.h"
#include "editor/timeline/ClipTimes.h"
#include "editor/timeline/DifficultyStrip.h"
#include "editor/timeline/PhaseStrip.h"
#include "editor/timeline/TimelinePainter.h"
#include "editor/widgets/InputRules.h"
#include "editor/widgets/Widgets.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>

namespace graze {
namespace {

using Layout = TimelineLayout;
constexpr double edgeGrabPixels = 6;
constexpr int roomAtEnd = 36;

} // namespace

Timeline::Timeline(Document& document, Preview& preview, const Analysis& analysis, const Ratings& ratings,
                   PartActions& actions)
    : m_document(document), m_preview(preview), m_analysis(analysis), m_ratings(ratings), m_actions(actions)
{
    connect(&analysis, &Analysis::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&ratings, &Ratings::changed, viewport(), qOverload<>(&QWidget::update));
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(
        tr("Left and right step the playhead; up and down choose a clip; Alt with left or right moves it."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(Layout::rowHeight / 2);
    horizontalScrollBar()->setSingleStep(20);
    connect(&preview, &Preview::stateChanged, this, [this] {
        refresh();
        followPlayhead();
    });
    connect(&document, &Document::selectionChanged, this, &Timeline::showSelection);
    connect(&document, &Document::replaced, this, &Timeline::zoomToFit);
}

TimelineLayout Timeline::currentLayout() const
{
    const double length = m_drag ? m_drag->layout.length : m_preview.length();
    const double fitting = std::max(1, viewport()->width() - Layout::origin - roomAtEnd) / length;
    return {viewport()->size(), QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()),
            m_drag ? m_drag->layout.pixelsPerSecond : m_pixelsPerSecond.value_or(fitting), length,
            Layout::graphsBottom + (m_preview.start().setup->phasedKinds.empty() ? 0 : Layout::phasesHeight)};
}

void Timeline::refresh()
{
    const Layout layout = currentLayout();
    const int rows = static_cast<int>(m_document.profile().timeline.size());
    setMinimumHeight(layout.phaseStrip().isEmpty() ? 0 : layout.rowsTop + 3 * Layout::rowHeight);
    horizontalScrollBar()->setPageStep(viewport()->width() - Layout::origin);
    horizontalScrollBar()->setMaximum(m_pixelsPerSecond ? std::max(0, qRound(layout.length * layout.pixelsPerSecond) +
                                                                          roomAtEnd - horizontalScrollBar()->pageStep())
                                                        : 0);
    verticalScrollBar()->setPageStep(viewport()->height() - layout.rowsTop);
    verticalScrollBar()->setMaximum(std::max(0, rows * Layout::rowHeight - verticalScrollBar()->pageStep()));
    viewport()->update();
}

void Timeline::followPlayhead()
{
    const double x = currentLayout().xOf(m_preview.seconds());
    if (std::exchange(m_lastPlayhead, m_preview.playhead()) != m_preview.playhead() && !m_drag &&
        (x < Layout::origin || x > viewport()->width()))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(x) - Layout::origin - roomAtEnd);
}

void Timeline::showSelection()
{
    refresh();
    const Place selected = m_document.selection();
    const Profile& profile = m_document.profile();
    QScrollBar& bar = *verticalScrollBar();
    std::vector<int> scrolls; // For each row of the selection, the nearest position at which it shows.
    for (std::size_t row = 0; row < profile.timeline.size(); ++row) {
        const bool runsIt =
            selected.part == Part::Emitter && profile.timeline[row].emitter == nameAt(profile, selected);
        const int top = static_cast<int>(row) * Layout::rowHeight;
        if (runsIt || selected == Place{Part::Clip, row})
            scrolls.push_back(std::min(top, std::max(bar.value(), top + Layout::rowHeight - bar.pageStep())));
    }
    if (!scrolls.empty())
        bar.setValue(std::ranges::min(scrolls, {}, [&](int scroll) { return std::abs(scroll - bar.value()); }));
}

void Timeline::zoomToFit()
{
    m_pixelsPerSecond.reset();
    refresh();
}

void Timeline::zoomAt(double x, double factor)
{
    const Layout before = currentLayout();
    m_pixelsPerSecond = std::clamp(before.pixelsPerSecond * factor, 0.2, 1200.0);
    refresh();
    horizontalScrollBar()->setValue(qRound(before.secondsAt(x) * *m_pixelsPerSecond + Layout::origin - x));
}

void Timeline::toggleMute(std::size_t clip)
{
    m_document.set({Part::Clip, clip}, fieldOf(Part::Clip, "muted"), !m_document.profile().timeline[clip].muted);
}

void Timeline::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    paintTimeline(painter, currentLayout(), m_document, m_preview, m_analysis, m_ratings);
}

void Timeline::resizeEvent(QResizeEvent*)
{
    refresh();
}

Range Timeline::timesOf(std::size_t clip) const
{
    return graze::timesOf(m_preview, m_document.profile().timeline[clip], clip, currentLayout().length).seconds;
}

Timeline::Zone Timeline::zoneAt(QPointF point) const
{
    const Layout layout = currentLayout();
    const auto isNear = [&](double x) { return std::abs(point.x() - x) <= edgeGrabPixels; };
    const bool inHeader = point.x() < Layout::headerWidth;
    if (const std::optional<Range>& loop = m_preview.loop(); loop && !inHeader && point.y() < Layout::rulerHeight) {
        if (isNear(layout.xOf(loop->max)) || isNear(layout.xOf(loop->min)))
            return isNear(layout.xOf(loop->max)) ? Zone::LoopEnd : Zone::LoopStart;
    }
    if (const Trace& trace = m_analysis.findings().trace();
        !trace.room.empty() && trace.leastRoom() < Trace::mostRoom && point.y() >= layout.roomStrip().top() &&
        point.y() < Layout::graphsBottom &&
        (inHeader || isNear(layout.xOf(static_cast<double>(trace.tightest) / m_preview.stepRate()))))
        return Zone::Tightest;
    if (layout.difficultyStrip().adjusted(-Layout::headerWidth, 0, 0, 0).contains(point) &&
        (inHeader || DifficultyStrip{layout, m_ratings.report()}.spikeAt(point)))
        return Zone::Difficulty;
    if (layout.phaseStrip().contains(point) && (inHeader || PhaseStrip{layout, m_document, m_preview}.phaseAt(point)))
        return inHeader ? Zone::Assumption : Zone::Phase;
    const std::size_t row = layout.rowAt(point.y());
    if (point.y() < layout.rowsTop || row >= m_document.profile().timeline.size())
        return inHeader ? Zone::Nothing : Zone::Playhead;
    if (inHeader)
        return layout.muteButton(row).contains(point)   ? Zone::Mute
               : layout.soloButton(row).contains(point) ? Zone::Solo
                                                        : Zone::Name;
    const QRectF bar = layout.bar(layout.row(row), timesOf(row));
    const double edge = std::min(edgeGrabPixels, bar.width() / 4);
    if (bar.width() < 3 * edgeGrabPixels && bar.contains(point)) // Too short to be resized from within.
        return Zone::Bar;
    if (point.x() < bar.left() - edgeGrabPixels || point.x() > bar.right() + edgeGrabPixels + 2)
        return Zone::Playhead;
    return point.x() > bar.right() - edge ? Zone::BarEnd : point.x() < bar.left() + edge ? Zone::BarStart : Zone::Bar;
}

QString Timeline::tipAt(QPointF point) const
{
    const Layout layout = currentLayout();
    const Zone zone = zoneAt(point);
    if (zone == Zone::Difficulty || layout.difficultyStrip().contains(point)) {
        const QString tip = DifficultyStrip{layout, m_ratings.report()}.tipAt(point);
        return tip.isEmpty() ? tip : plainTip(tip);
    }
    return zone == Zone::Name       ? plainTip(nameOf(m_document.profile(), {Part::Clip, layout.rowAt(point.y())}))
           : zone == Zone::Mute     ? tr("Mute: leave this clip out")
           : zone == Zone::Solo     ? tr("Solo: preview only this clip")
           : zone == Zone::Tightest ? tr("Go to the tightest moment of the route")
           : zone == Zone::Assumption || zone == Zone::Phase
               ? plainTip(PhaseStrip{layout, m_document, m_preview}.tipAt(point))
               : QString();
}

double Timeline::snapped(double seconds, Qt::KeyboardModifiers modifiers) const
{
    const auto nearestOf = [&](double grain) { return graze::snapped(std::max(0.0, seconds), grain); };
    if (m_snapping == modifiers.testFlag(Qt::ControlModifier))
        return nearestOf(std::max(0.01, 1.0 / m_preview.stepRate()));

    // Another clip's edge or the playhead wins over the ruler's ticks when it is near.
    const Layout layout = currentLayout();
    const std::vector<Clip>& clips = m_document.profile().timeline;
    std::vector edges{m_preview.seconds()};
    for (std::size_t i = 0; i < clips.size(); ++i) {
        if (!m_drag || m_drag->zone < Zone::Bar || (!m_document.isSelected({Part::Clip, i}) && !clips[i].after))
            edges.insert(edges.end(), {timesOf(i).min, timesOf(i).max});
    }
    const double edge = *std::ranges::min_element(edges, {}, [&](double at) { return std::abs(at - seconds); });
    return std::abs(edge - seconds) * layout.pixelsPerSecond <= edgeGrabPixels ? tidy(edge) : nearestOf(layout.tick(8));
}

void Timeline::selectClip(std::size_t clip, bool extends)
{
    const Place place{Part::Clip, clip};
    std::vector<Place> chosen = m_document.selectedOf(Part::Clip);
    if (!extends && !m_document.isSelected(place))
        chosen.clear();
    if (std::erase(chosen, place) == 0 || !extends)
        chosen.insert(chosen.begin(), place);
    m_document.selectParts(chosen);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const Layout layout = currentLayout();
    const std::size_t row = layout.rowAt(event->position().y());
    Zone zone = zoneAt(event->position());
    if (zone == Zone::Name || zone >= Zone::Bar) {
        const bool extends = event->modifiers().testAnyFlags(
            zone == Zone::Name ? Qt::ShiftModifier | Qt::ControlModifier : Qt::ShiftModifier);
        selectClip(row, extends);
    }
    if (event->button() != Qt::LeftButton)
        return;
    if (zone == Zone::Tightest)
        return Q_EMIT tightestRequested();
    if (zone == Zone::Difficulty)
        return Q_EMIT difficultyRequested(DifficultyStrip{layout, m_ratings.report()}.spikeAt(event->position()));
    if (zone == Zone::Assumption)
        return m_preview.setStandInFires(!m_preview.standInFires());
    if (zone == Zone::Phase) {
        const Schedule::Span span = *PhaseStrip{layout, m_document, m_preview}.phaseAt(event->position());
        m_preview.seek(span.first);
        return m_document.select(span.phase);
    }
    if (zone == Zone::Mute)
        return toggleMute(row);
    if (zone == Zone::Solo)
        return m_preview.toggleSolo(row);
    if (zone == Zone::Playhead && event->modifiers().testFlag(Qt::ShiftModifier))
        zone = Zone::NewLoop;
    m_drag = {zone,
              row,
              layout.secondsAt(event->position().x()),
              zone >= Zone::Bar ? m_document.profile().timeline : std::vector<Clip>(),
              zone >= Zone::Bar ? timesOf(row) : Range{},
              layout};
    m_document.beginGesture();
    if (zone == Zone::Playhead) {
        if (m_preview.isPlaying())
            m_preview.setPlaying(false);
        m_preview.seekSeconds(m_drag->pressedAt);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const Zone zone = zoneAt(event->position());
        const bool resizes =
            zone == Zone::BarStart || zone == Zone::BarEnd || zone == Zone::LoopStart || zone == Zone::LoopEnd;
        viewport()->setCursor(resizes                                         ? Qt::SizeHorCursor
                              : zone == Zone::Bar                             ? Qt::OpenHandCursor
                              : zone >= Zone::Tightest && zone <= Zone::Phase ? Qt::PointingHandCursor
                                                                              : Qt::ArrowCursor);
        setToolTip(tipAt(event->position()));
        return;
    }
    const double seconds = std::min(currentLayout().secondsAt(event->position().x()), longestPreviewSeconds);
    m_drag->moved = m_drag->moved || std::abs(seconds - m_drag->pressedAt) * m_drag->layout.pixelsPerSecond > 3;
    const auto loopFrom = [&](double fixed) {
        if (const double moving = snapped(seconds, event->modifiers()); moving != fixed)
            m_preview.setLoop(Range{std::min(fixed, moving), std::max(fixed, moving)});
    };
    if (m_drag->zone == Zone::Playhead) {
        m_preview.seekSeconds(seconds);
    } else if (m_drag->zone == Zone::NewLoop) {
        loopFrom(snapped(m_drag->pressedAt, event->modifiers()));
    } else if (m_drag->zone >= Zone::Bar && m_drag->moved) {
        dragClip(seconds, event->modifiers());
    } else if (const std::optional<Range> loop = m_preview.loop();
               loop && m_drag->zone == Zone::LoopStart && seconds < loop->max) {
        loopFrom(loop->max);
    } else if (loop && m_drag->zone == Zone::LoopEnd && seconds > loop->min) {
        loopFrom(loop->min);
    }
}

void Timeline::dragClip(double seconds, Qt::KeyboardModifiers modifiers)
{
    const std::vector<Clip>& before = m_drag->start;
    Clip clip = before[m_drag->clip];
    const double by = seconds - m_drag->pressedAt;
    const double base = tidy(m_drag->times.min - clip.start); // When what it waits for is cleared.
    const double end = m_drag->times.max - base;
    const double shortest = tidy(1.0 / m_preview.stepRate());
    const auto moved = [&](double from) {
        return base == 0 ? snapped(from + by, modifiers)
                         : std::max(0.0, graze::snapped(from + by, m_drag->layout.tick(8)));
    };
    if (m_drag->zone == Zone::BarEnd) {
        clip.duration = std::max(shortest, tidy(moved(end) - clip.start));
    } else {
        clip.start = moved(clip.start);
        if (m_drag->zone == Zone::BarStart && clip.duration) {
            clip.start = std::max(0.0, std::min(clip.start, tidy(end - shortest)));
            clip.duration = tidy(end - clip.start);
        }
    }
    m_document.edit(m_drag->zone == Zone::Bar ? tr("Move Clip") : tr("Resize Clip"), [&](Profile& profile) {
        if (profile.timeline.size() != before.size())
            return;
        double shift = clip.start - before[m_drag->clip].start;
        const std::vector<Place> together =
            m_drag->zone == Zone::Bar ? m_document.selectedOf(Part::Clip) : std::vector<Place>();
        for (const Place other : together)
            shift = std::max(shift, -before[other.index].start);
        profile.timeline[m_drag->clip] = clip;
        for (const Place other : together)
            profile.timeline[other.index].start = tidy(before[other.index].start + shift);
    });
}

void Timeline::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
    m_document.endGesture();
    refresh();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Place clip{Part::Clip, currentLayout().rowAt(event->position().y())};
    const Zone zone = zoneAt(event->position());
    if (zone == Zone::Phase)
        Q_EMIT practiceRequested();
    else if ((zone == Zone::Name || zone == Zone::Bar) && emitterFor(m_document.profile(), clip))
        m_document.select({Part::Emitter, *emitterFor(m_document.profile(), clip)});
    else
        mousePressEvent(event);
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        (event->position().y() < currentLayout().rowsTop && event->angleDelta().y() != 0))
        zoomAt(event->position().x(), std::pow(1.25, event->angleDelta().y() / 120.0));
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const Place selected = m_document.selection();
    const bool hasClip = selected.part == Part::Clip;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_document.select({Part::Clip, !hasClip                     ? 0
                                       : event->key() == Qt::Key_Up ? selected.index - 1
                                                                    : selected.index + 1});
    } else if (hasClip && event->modifiers().testFlag(Qt::AltModifier) &&
               (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const double by = currentLayout().tick(8) * (event->key() == Qt::Key_Left ? -1 : 1);
        m_document.set(selected, fieldOf(Part::Clip, "start"),
                       std::max(0.0, tidy(m_document.profile().timeline[selected.index].start + by)));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event)
{
    Q_EMIT menuRequested(event->globalPos());
}

void Timeline::dragEnterEvent(QDragEnterEvent* event)
{
    if (PartActions::patternIn(*event->mimeData()))
        acceptAsCopy(*event);
}

void Timeline::dragMoveEvent(QDragMoveEvent* event)
{
    acceptAsCopy(*event);
}

void Timeline::dropEvent(QDropEvent* event)
{
    if (std::optional<Profile> pattern = PartActions::patternIn(*event->mimeData())) {
        m_actions.insertPattern(std::move(*pattern),
                                snapped(currentLayout().secondsAt(event->position().x()), event->modifiers()));
        acceptAsCopy(*event);
    }
}

} // namespace graze

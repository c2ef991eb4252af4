// What a drag does on the timeline, and what a pattern does that is dropped on it.
#include "editor/timeline/Timeline.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/PatternAttack.h"
#include "core/authoring/Retiming.h"
#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/timeline/PhaseStrip.h"
#include "editor/timeline/TrackPainter.h"
#include "editor/widgets/InputRules.h"
#include "editor/widgets/Widgets.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

namespace graze {

double Timeline::snapped(double seconds, Qt::KeyboardModifiers modifiers) const
{
    const TimelineLayout layout = currentLayout();
    const auto nearestOf = [&](double grain) {
        return layout.extent.min + graze::snapped(std::max(0.0, seconds - layout.extent.min), grain);
    };
    if (m_snapping == modifiers.testFlag(Qt::ControlModifier))
        return nearestOf(std::max(0.01, 1.0 / m_preview.stepRate()));

    // Another bar's edge or the playhead wins over the ruler's ticks when it is near.
    const auto mayMove = [&](Place place) {
        return m_document.isSelected(place) || (!m_opened && m_document.profile().timeline[place.index].after);
    };
    std::vector edges{m_preview.seconds()};
    for (const Bar& bar : m_tracks.bars) {
        if (bar.kind != Bar::Kind::Group && !(m_drag && m_drag->spot.bar && mayMove(bar.place())))
            edges.insert(edges.end(), {bar.seconds.min, bar.seconds.max});
    }
    const double edge = std::ranges::min(edges, {}, [&](double at) { return std::abs(at - seconds); });
    return std::abs(edge - seconds) * layout.pixelsPerSecond <= edgeGrabPixels ? edge : nearestOf(layout.tick(8));
}

void Timeline::continueDrag()
{
    const TimelineLayout layout = currentLayout();
    const double seconds = std::min(layout.secondsAt(m_drag->pointer.x()), longestPreviewSeconds);
    const Zone zone = m_drag->spot.zone;
    const QPointF way = m_drag->pointer - m_drag->pressed;
    if (!m_drag->moved && (zone == Zone::Blank ? way.manhattanLength() : std::abs(way.x())) > 3) {
        m_drag->moved = true;
        m_edgeScrolling.start();
    }
    if (zone == Zone::Playhead)
        m_preview.seekSeconds(std::max(seconds, layout.extent.min));
    else if (zone == Zone::NewLoop || zone == Zone::LoopStart || zone == Zone::LoopEnd)
        dragLoop(seconds);
    else if (m_drag->moved && m_drag->spot.bar)
        dragBar(seconds);
    else if (m_drag->moved && zone == Zone::Blank)
        m_drag->parts = placesInBand();
    viewport()->update();
}

void Timeline::scrollToPointer()
{
    if (!m_drag)
        return m_edgeScrolling.stop();
    const TimelineLayout layout = currentLayout();
    const QPointF at = m_drag->pointer;
    const auto scrollBy = [](QScrollBar& bar, double beyond) {
        bar.setValue(bar.value() + qRound(std::clamp(beyond / 2, -40.0, 40.0)));
    };
    scrollBy(*horizontalScrollBar(),
             at.x() - std::max<double>(TimelineLayout::headerWidth, std::min(at.x(), layout.size.width())));
    if (m_drag->spot.zone == Zone::Blank)
        scrollBy(*verticalScrollBar(), at.y() - std::max(layout.tracksTop(), std::min(at.y(), layout.size.height())));
    if (currentLayout().scroll != layout.scroll)
        continueDrag();
}

void Timeline::finishDrag()
{
    const std::size_t position = m_drag->spot.phase && m_drag->moved ? phaseGap().first : 0;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    m_edgeScrolling.stop();
    m_document.endGesture();
    rebuild();
    if (m_document.snapshot() != drag.latest)
        return;
    if (drag.spot.phase && drag.moved) {
        reorderPhase(drag.spot.phase->phase, position);
    } else if (drag.spot.phase && drag.extends()) {
        m_document.toggleSelected(drag.spot.phase->phase);
    } else if (drag.spot.phase) {
        m_preview.seek(drag.spot.phase->first);
        m_document.selectParts({drag.spot.phase->phase});
    } else if (drag.spot.bar && !drag.moved) {
        pick(drag.spot.bar->places, drag.extends());
    } else if (drag.spot.zone == Zone::Blank && drag.moved) {
        std::vector<Place> chosen = drag.extends() ? selectedOnTracks() : std::vector<Place>();
        std::ranges::copy_if(drag.parts, std::back_inserter(chosen),
                             [&](Place place) { return !drag.extends() || !m_document.isSelected(place); });
        m_document.selectParts(chosen.empty() ? std::vector{m_opened.value_or(Place{})} : chosen);
    } else if (drag.spot.zone == Zone::Blank && !drag.extends()) {
        if (m_preview.isPlaying())
            m_preview.setPlaying(false);
        m_preview.seekSeconds(std::max(drag.pressedSeconds(), drag.layout.extent.min));
    }
}

void Timeline::dragLoop(double seconds)
{
    const auto loopFrom = [&](double fixed) {
        if (const double moving = snapped(seconds, m_drag->modifiers); moving != fixed)
            m_preview.setLoop(Range{std::min(fixed, moving), std::max(fixed, moving)});
    };
    const std::optional<Range> loop = m_preview.loop();
    if (m_drag->spot.zone == Zone::NewLoop)
        loopFrom(snapped(m_drag->pressedSeconds(), m_drag->modifiers));
    else if (loop && m_drag->spot.zone == Zone::LoopStart && seconds < loop->max)
        loopFrom(loop->max);
    else if (loop && m_drag->spot.zone == Zone::LoopEnd && seconds > loop->min)
        loopFrom(loop->min);
}

void Timeline::dragBar(double seconds)
{
    if (m_document.snapshot() != m_drag->latest)
        return;
    const Bar& bar = *m_drag->spot.bar;
    const Zone zone = m_drag->spot.zone;
    const Profile& before = *m_drag->before;
    if (m_drag->parts.empty()) {
        if (!std::ranges::all_of(bar.places, [&](Place place) { return m_document.isSelected(place); }))
            pick(bar.places, m_drag->modifiers.testFlag(Qt::ShiftModifier));
        m_drag->parts = selectedOnTracks();
    }

    // A clip that waits counts from when the other is cleared, so it is its own start that becomes a round number.
    const Clip* clip = bar.kind == Bar::Kind::Clip ? &before.timeline[bar.place().index] : nullptr;
    const auto wayOf = [&](double edge) {
        const double to = edge + seconds - m_drag->pressedSeconds();
        if (!clip || !clip->after)
            return tidy(snapped(to, m_drag->modifiers) - edge);
        const double base = bar.seconds.min - clip->start;
        return tidy(graze::snapped(to - base, m_drag->layout.tick(8)) + base - edge);
    };
    const double way =
        wayOf(zone == Zone::BarEnd ? bar.seconds.max : bar.seconds.min + (zone == Zone::Repeat ? bar.period : 0));
    const QString label = m_opened ? (zone == Zone::Bar ? tr("Move Action") : tr("Retime Action"))
                                   : (zone == Zone::Bar ? tr("Move Clip") : tr("Resize Clip"));
    m_document.edit(label, [&](Profile& profile) {
        if (m_opened)
            actionsAt(profile, bar.place()) = actionsAt(before, bar.place());
        else
            profile.timeline = before.timeline;
        if (zone == Zone::Bar)
            moveInTime(profile, m_drag->parts, way);
        else if (zone == Zone::BarStart)
            moveStart(profile, bar.place(), way);
        else if (zone == Zone::BarEnd)
            setLength(profile, bar.place(), bar.seconds.max - bar.seconds.min + way);
        else
            setPeriod(profile, bar.place(), bar.period + way);
    });
    m_drag->latest = m_document.snapshot();
}

QRectF Timeline::band() const
{
    return QRectF(m_drag->pressed + m_drag->layout.scroll - currentLayout().scroll, m_drag->pointer).normalized();
}

// The bar of an open group is left out, or a band could hardly take just some of its clips.
std::vector<Place> Timeline::placesInBand() const
{
    const TimelineLayout layout = currentLayout();
    const QRectF area = band();
    std::vector<Place> places;
    for (const Bar& bar : m_tracks.bars) {
        const QRectF track = layout.track(bar.track);
        const double left = layout.xOf(bar.seconds.min);
        const double right = std::max(layout.xOf(bar.seconds.max), left + TimelineLayout::thinnestBar);
        if (bar.tracksBelow == 0 && left <= area.right() && right >= area.left() && track.top() < area.bottom() &&
            track.bottom() > area.top())
            places.insert(places.end(), bar.places.begin(), bar.places.end());
    }
    return places;
}

std::pair<std::size_t, double> Timeline::phaseGap() const
{
    const TimelineLayout layout = currentLayout();
    const Schedule::Span& dragged = *m_drag->spot.phase;
    const std::size_t own = positionOf(dragged.phase);
    const double x = m_drag->pointer.x();
    std::pair gap{own, -100.0};
    for (const PhaseStrip::Tab& tab : PhaseStrip{layout, m_document, m_preview}.tabs()) {
        const std::size_t other = positionOf(tab.span->phase);
        if (tab.span->serial != dragged.serial)
            continue;
        if (other < own && other < gap.first && x < tab.head.right())
            gap = {other, tab.head.left()};
        else if (other > own && other > gap.first && x > tab.head.left())
            gap = {other, tab.head.right()};
    }
    return gap;
}

std::optional<Place> Timeline::phaseTakingDropAt(QPointF point) const
{
    if (const std::optional<Schedule::Span> span = spotAt(point).phase)
        return span->phase;
    return m_opened && m_opened->part == Part::Phase ? m_opened : std::nullopt;
}

void Timeline::paintDrag(QPainter& painter) const
{
    const TimelineLayout layout = currentLayout();
    const Theme& theme = currentTheme();
    const QRectF whole({}, layout.size);
    const auto outline = [&](Place phase) {
        for (const PhaseStrip::Tab& tab : PhaseStrip{layout, m_document, m_preview}.tabs()) {
            if (tab.span->phase == phase)
                painter.drawPolygon(tab.outline());
        }
    };
    painter.setClipRect(TimelineLayout::laneOf(whole));
    painter.setPen(theme.accent);
    painter.setBrush(faded(theme.accent, 0.25));
    if (const std::optional<Place> phase = m_dropPoint ? phaseTakingDropAt(*m_dropPoint) : std::nullopt) {
        outline(*phase);
    } else if (m_dropPoint) {
        const double x = layout.xOf(snapped(layout.secondsAt(m_dropPoint->x()), {}));
        painter.fillRect(QRectF(x - 1, layout.tracksTop(), 2, whole.height()), theme.accent);
    } else if (m_drag && m_drag->moved && m_drag->spot.phase) {
        outline(m_drag->spot.phase->phase);
        painter.fillRect(QRectF(phaseGap().second - 2, layout.phaseStrip().top(), 4, layout.phaseStrip().height()),
                         theme.accent);
    } else if (m_drag && m_drag->moved && m_drag->spot.zone == Zone::Blank) {
        painter.setClipRect(TimelineLayout::laneOf(whole).adjusted(0, layout.tracksTop(), 0, 0));
        painter.setBrush(faded(theme.accent, 0.12));
        painter.drawRect(band());
    }
}

void Timeline::dragEnterEvent(QDragEnterEvent* event)
{
    if (PartActions::patternIn(*event->mimeData()))
        acceptAsCopy(*event);
}

void Timeline::dragMoveEvent(QDragMoveEvent* event)
{
    m_dropPoint = event->position();
    viewport()->update();
    acceptAsCopy(*event);
}

void Timeline::dragLeaveEvent(QDragLeaveEvent*)
{
    m_dropPoint.reset();
    viewport()->update();
}

void Timeline::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    std::optional<Profile> pattern = PartActions::patternIn(*event->mimeData());
    if (!pattern)
        return;
    acceptAsCopy(*event);
    finishTyping();
    if (const std::optional<Place> phase = phaseTakingDropAt(event->position())) {
        if (const Document::Refusal refusal = m_document.editAndSelect(
                tr("Change Attack"), [&](Profile& profile) { return makeAttack(profile, *phase, *pattern); }))
            showError(this, tr("The profile was not changed."), shown(*refusal));
        return;
    }
    m_actions.insertPattern(std::move(*pattern),
                            tidy(snapped(currentLayout().secondsAt(event->position().x()), event->modifiers())));
}

} // namespace graze

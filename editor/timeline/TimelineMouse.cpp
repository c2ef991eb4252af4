// What lies under the mouse on the timeline, and what a click there does.
#include "editor/timeline/Timeline.h"

#include "core/authoring/Gizmo.h"
#include "core/profile/Interactions.h"
#include "editor/fairness/Analysis.h"
#include "editor/timeline/BarWords.h"
#include "editor/timeline/DifficultyStrip.h"
#include "editor/timeline/PhaseStrip.h"
#include "editor/timeline/PlotStrip.h"
#include "editor/timeline/TrackPainter.h"
#include "editor/widgets/Widgets.h"

#include <QMouseEvent>

namespace graze {

Timeline::Spot Timeline::spotAt(QPointF point) const
{
    return point.y() < currentLayout().tracksTop() ? spotInStrips(point) : spotOnTrack(point);
}

Timeline::Spot Timeline::spotInStrips(QPointF point) const
{
    const TimelineLayout layout = currentLayout();
    const auto isNear = [&](double seconds) { return std::abs(point.x() - layout.xOf(seconds)) <= edgeGrabPixels; };
    const bool inHeader = point.x() < TimelineLayout::headerWidth;
    if (const std::optional<Range>& loop = m_preview.loop();
        loop && !inHeader && point.y() < TimelineLayout::rulerHeight && (isNear(loop->min) || isNear(loop->max)))
        return {isNear(loop->max) ? Zone::LoopEnd : Zone::LoopStart};
    if (inHeader && layout.bodiesStrip().contains(point))
        return {Zone::AnalysisFold};
    if (layout.difficultyStrip().contains(point) &&
        (inHeader || DifficultyStrip{layout, m_ratings.report()}.spikeAt(point)))
        return {Zone::Difficulty};
    if (const Trace& trace = m_analysis.findings().trace();
        !trace.room.empty() && trace.leastRoom() < Trace::mostRoom && layout.roomStrip().contains(point) &&
        (inHeader || isNear(static_cast<double>(trace.tightest) / m_preview.stepRate())))
        return {Zone::Tightest};
    if (!layout.phaseStrip().contains(point))
        return {inHeader ? Zone::Nothing : Zone::Playhead};
    if (inHeader)
        return {Zone::Assumption};
    const Schedule::Span* phase = PhaseStrip{layout, m_document, m_preview}.phaseAt(point);
    return phase ? Spot{.zone = Zone::Phase, .phase = *phase} : Spot{Zone::Playhead};
}

Timeline::Spot Timeline::spotOnTrack(QPointF point) const
{
    const TimelineLayout layout = currentLayout();
    const std::size_t track = layout.trackAt(point.y());
    const bool isTaken = track < m_tracks.count() && !m_tracks.onTrack[track].empty();
    if (point.x() < TimelineLayout::headerWidth) {
        return {!isTaken                                                ? Zone::Nothing
                : !m_opened && layout.muteButton(track).contains(point) ? Zone::Mute
                : !m_opened && layout.soloButton(track).contains(point) ? Zone::Solo
                                                                        : Zone::Name};
    }
    if (!isTaken)
        return {Zone::Blank};

    const auto distanceTo = [&](std::size_t k) {
        const QRectF box = boxOf(layout, m_tracks.bars[k]);
        return std::max(box.left() - point.x(), point.x() - box.right());
    };
    const std::size_t nearest = std::ranges::min(m_tracks.onTrack[track], {}, distanceTo);
    const Bar& bar = m_tracks.bars[nearest];
    const QRectF box = boxOf(layout, bar);
    const bool isInside = distanceTo(nearest) <= 0;
    if (!isInside && firstRepeatOf(layout, bar).contains(point))
        return {Zone::Repeat, bar};
    if (distanceTo(nearest) > edgeGrabPixels)
        return {Zone::Blank};
    if (bar.kind == Bar::Kind::Group)
        return {foldArrowOf(layout, bar).contains(point) ? Zone::GroupFold : Zone::Bar, bar};
    if (bar.isInstant()) { // Pulling at its right gives it a length, if it can have one.
        const bool canLast = durationOf(partAt<Action>(m_document.profile(), bar.place())) != Duration::Instant;
        return {canLast && point.x() > box.right() ? Zone::BarEnd : Zone::Bar, bar};
    }
    const double edge = box.width() < 3 * edgeGrabPixels ? 0 : std::min(edgeGrabPixels, box.width() / 4);
    return {point.x() > box.right() - edge  ? Zone::BarEnd
            : point.x() < box.left() + edge ? Zone::BarStart
                                            : Zone::Bar,
            bar};
}

QString Timeline::tipAt(QPointF point) const
{
    const TimelineLayout layout = currentLayout();
    const Spot spot = spotAt(point);
    switch (spot.zone) {
    case Zone::AnalysisFold:
        return layout.isAnalysisFolded ? tr("Show the live bodies, the difficulty and the room in a strip each")
                                       : tr("Fold the analysis into one strip");
    case Zone::Tightest:
        return tr("Go to the tightest moment of the route");
    case Zone::Assumption:
    case Zone::Phase:
        return PhaseStrip{layout, m_document, m_preview}.tipAt(point);
    case Zone::Name:
        return m_opened ? BarWords{m_document.profile(), m_tracks.bars[layout.trackAt(point.y())]}.tip()
                        : tr("Select the clips of this track");
    case Zone::Mute:
        return tr("Mute: leave out the clips of this track");
    case Zone::Solo:
        return tr("Solo: preview only the clips of this track");
    case Zone::Repeat:
        return tr("Drag to change how often it repeats");
    default:
        break;
    }
    if (spot.bar)
        return BarWords{m_document.profile(), *spot.bar}.tip();
    for (std::size_t plot = 0; plot < layout.plots; ++plot) {
        if (layout.plotStrip(plot).contains(point))
            return PlotStrip{layout, m_preview, plot}.tipAt(point);
    }
    return layout.difficultyStrip().contains(point) ? DifficultyStrip{layout, m_ratings.report()}.tipAt(point)
                                                    : QString();
}

// Extending adds them to the selection, or takes them out if it has them all.
void Timeline::pick(const std::vector<Place>& places, bool extends)
{
    const PlaceSet picked(places.begin(), places.end());
    std::vector<Place> chosen = extends ? selectedOnTracks() : std::vector<Place>();
    const bool takesOut = std::erase_if(chosen, [&](Place place) { return picked.contains(place); }) == picked.size();
    if (!takesOut)
        chosen.insert(chosen.begin(), places.begin(), places.end());
    m_document.selectParts(chosen);
    if (m_opened && !takesOut && !chosen.empty())
        Q_EMIT m_document.revealRequested(chosen.front(), {});
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (m_drag)
        return;
    finishTyping();
    const TimelineLayout layout = currentLayout();
    const QPointF point = event->position();
    Spot spot = spotAt(point);
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const auto onTrack = [&] { return m_tracks.placesOn(layout.trackAt(point.y())); };
    if (spot.zone == Zone::Name)
        return pick(onTrack(), extends);
    if (spot.bar && spot.zone != Zone::GroupFold && !extends &&
        !std::ranges::all_of(spot.bar->places, [&](Place place) { return m_document.isSelected(place); }))
        pick(spot.bar->places, false);
    if (event->button() != Qt::LeftButton) {
        if (spot.phase)
            m_document.selectParts({spot.phase->phase});
        return;
    }
    switch (spot.zone) {
    case Zone::Tightest:
        return Q_EMIT tightestRequested();
    case Zone::Difficulty:
        return Q_EMIT difficultyRequested(DifficultyStrip{layout, m_ratings.report()}.spikeAt(point));
    case Zone::AnalysisFold:
        return setAnalysisFolded(!layout.isAnalysisFolded);
    case Zone::Assumption:
        return m_preview.setStandInFires(!m_preview.standInFires());
    case Zone::Mute:
        return toggleMute(onTrack());
    case Zone::Solo:
        return toggleSolo(onTrack());
    case Zone::GroupFold:
        return setFolded({*m_document.profile().timeline[spot.bar->place().index].group}, !spot.bar->isFolded());
    default:
        break;
    }
    if (spot.zone == Zone::Playhead && event->modifiers().testFlag(Qt::ShiftModifier))
        spot.zone = Zone::NewLoop;
    m_drag = {spot, layout, point, point, event->modifiers(), m_document.snapshot(), m_document.snapshot()};
    m_document.beginGesture();
    if (spot.zone == Zone::Playhead) {
        if (m_preview.isPlaying())
            m_preview.setPlaying(false);
        continueDrag();
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag && !event->buttons().testFlag(Qt::LeftButton)) { // A dialog has taken the release.
        m_drag->spot = {};
        finishDrag();
    }
    if (m_drag) {
        m_drag->pointer = event->position();
        m_drag->modifiers = event->modifiers();
        return continueDrag();
    }
    const Zone zone = spotAt(event->position()).zone;
    const bool resizes = zone > Zone::Bar || zone == Zone::LoopStart || zone == Zone::LoopEnd;
    const bool isLink = (zone >= Zone::Tightest && zone <= Zone::Phase) || zone == Zone::GroupFold;
    viewport()->setCursor(resizes             ? Qt::SizeHorCursor
                          : zone == Zone::Bar ? Qt::OpenHandCursor
                          : isLink            ? Qt::PointingHandCursor
                                              : Qt::ArrowCursor);
    const QString tip = tipAt(event->position());
    setToolTip(tip.isEmpty() ? tip : plainTip(tip));
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag && event->button() == Qt::LeftButton)
        finishDrag();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Profile& profile = m_document.profile();
    const Spot spot = spotAt(event->position());
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    if (!isPlain || (!spot.phase && spot.zone != Zone::Bar))
        return mousePressEvent(event);
    if (spot.phase)
        return openActions(spot.phase->phase);
    const Place place = spot.bar->place();
    if (spot.bar->kind == Bar::Kind::Group)
        return setFolded({*profile.timeline[place.index].group}, !spot.bar->isFolded());
    std::optional<std::size_t> emitter;
    if (place.part == Part::Clip)
        emitter = emitterFor(profile, place);
    else if (const std::string* name = rulesOf(partAt<Action>(profile, place)).starts)
        emitter = indexOf(profile.emitters, *name);
    if (emitter)
        m_document.selectParts({{Part::Emitter, *emitter}});
}

void Timeline::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isAtMouse = event->reason() == QContextMenuEvent::Mouse && event->x() > TimelineLayout::headerWidth;
    if (!m_drag)
        Q_EMIT menuRequested(event->globalPos(),
                             isAtMouse ? snapped(currentLayout().secondsAt(event->x()), {}) : m_preview.seconds());
}

} // namespace graze

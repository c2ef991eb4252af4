#include "editor/timeline/Timeline.h"

#include "core/authoring/Retiming.h"
#include "editor/fairness/Analysis.h"
#include "editor/fairness/Ratings.h"
#include "editor/timeline/TimelinePainter.h"
#include "editor/timeline/TrackPainter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace graze {
namespace {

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
    verticalScrollBar()->setSingleStep(TimelineLayout::trackHeight / 2);
    horizontalScrollBar()->setSingleStep(20);
    m_edgeScrolling.setInterval(40);
    connect(&m_edgeScrolling, &QTimer::timeout, this, &Timeline::scrollToPointer);
    connect(&preview, &Preview::stateChanged, this, [this] {
        refresh();
        followPlayhead();
    });
    connect(&document, &Document::selectionChanged, this, &Timeline::followSelection);
    connect(&document, &Document::replaced, this, &Timeline::startOver);
    refresh();
}

TimelineLayout Timeline::currentLayout() const
{
    const Range extent = m_drag ? m_drag->layout.extent : m_tracks.extent;
    const double fitting =
        std::max(1, viewport()->width() - TimelineLayout::origin - roomAtEnd) / (extent.max - extent.min);
    return {.size = viewport()->size(),
            .scroll = QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()),
            .pixelsPerSecond = m_drag ? m_drag->layout.pixelsPerSecond : m_pixelsPerSecond.value_or(fitting),
            .extent = extent,
            .isAnalysisFolded = isAnalysisFolded(),
            .plots = m_preview.watched().size(),
            .hasPhases = !m_preview.start().setup->phasedKinds.empty()};
}

const Bar* Timeline::barOf(Place place) const
{
    const auto found = std::ranges::find_if(m_tracks.bars, [&](const Bar& bar) {
        return bar.tracksBelow == 0 && std::ranges::count(bar.places, place) > 0;
    });
    return found == m_tracks.bars.end() ? nullptr : &*found;
}

bool Timeline::isAnalysisFolded() const
{
    return m_foldsAnalysis.value_or(m_opened || m_tracks.count() > 4 || !m_preview.watched().empty() ||
                                    !m_preview.start().setup->phasedKinds.empty());
}

void Timeline::setAnalysisFolded(bool folded)
{
    m_foldsAnalysis = folded;
    refresh();
}

void Timeline::setFolded(const std::set<std::string>& groups, bool folded)
{
    for (const std::string& group : groups) {
        if (folded)
            m_foldedGroups.insert(group);
        else
            m_foldedGroups.erase(group);
    }
    rebuild();
}

int Timeline::heightLacking() const
{
    const int scrollBar = horizontalScrollBar()->sizeHint().height(); // Zooming in brings it.
    return std::max(0, m_heightWanted + scrollBar - height());
}

void Timeline::rebuild()
{
    m_basis = {};
    refresh();
}

void Timeline::refresh()
{
    const Profile& profile = m_document.profile();
    if (m_opened && !exists(profile, *m_opened))
        return showStage();
    if (const Basis basis{m_document.snapshot(), m_preview.revision(), m_preview.length()}; m_basis != basis) {
        m_basis = basis;
        const Tracks before = std::exchange(m_tracks, m_opened ? tracksOfActions(profile, m_preview, *m_opened, m_birth)
                                                               : tracksOfStage(profile, m_preview, m_foldedGroups));
        if (m_drag)
            m_tracks.keepTracksOf(before);
    }

    const TimelineLayout layout = currentLayout();
    const int top = qRound(layout.tracksTop());
    const int tracks = static_cast<int>(m_tracks.count());
    const int width = qRound((layout.extent.max - layout.extent.min) * layout.pixelsPerSecond) + roomAtEnd;
    QScrollBar& across = *horizontalScrollBar();
    QScrollBar& down = *verticalScrollBar();
    across.setPageStep(viewport()->width() - TimelineLayout::origin);
    across.setMaximum(m_pixelsPerSecond ? std::max(0, width - across.pageStep()) : 0);
    down.setPageStep(viewport()->height() - top);
    down.setMaximum(std::max(0, tracks * TimelineLayout::trackHeight - down.pageStep()));
    viewport()->update();
    // Until the run has been seen, clips seem to have no end, and so take more tracks than they will.
    const int wanted =
        top + std::clamp(tracks, 2, m_preview.schedule().known > 0 ? 8 : 2) * TimelineLayout::trackHeight;
    if (std::exchange(m_heightWanted, wanted) < wanted)
        Q_EMIT contentGrew();
}

void Timeline::startOver()
{
    m_drag.reset();
    m_foldedGroups.clear();
    m_heightWanted = 0;
    showStage();
    m_pixelsPerSecond.reset();
    rebuild();
}

void Timeline::openActions(Place owner)
{
    if (!m_opened)
        m_stageView = {m_pixelsPerSecond, {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
    m_opened = owner;
    m_birth.reset();
    if (const World& world = m_preview.world(); owner.index < world.groups.size()) {
        for (const std::uint32_t oldest : world.groups[owner.index].living()) {
            m_birth = world.groups[owner.index].tags[oldest].born;
            break;
        }
    }
    m_pixelsPerSecond.reset();
    rebuild();
    if (ownerOf(m_document.selection()) != owner)
        m_document.selectParts({owner});
    if (m_preview.seconds() < m_tracks.extent.min || m_preview.seconds() > m_tracks.extent.max)
        m_preview.seekSeconds(m_tracks.extent.min);
    Q_EMIT openedChanged();
}

void Timeline::showStage()
{
    if (!std::exchange(m_opened, std::nullopt))
        return;
    m_pixelsPerSecond = m_stageView.pixelsPerSecond;
    rebuild();
    horizontalScrollBar()->setValue(m_stageView.scroll.x());
    verticalScrollBar()->setValue(m_stageView.scroll.y());
    Q_EMIT openedChanged();
}

void Timeline::followPlayhead()
{
    const double x = currentLayout().xOf(m_preview.seconds());
    if (std::exchange(m_lastPlayhead, m_preview.playhead()) != m_preview.playhead() && !m_drag &&
        (x < TimelineLayout::origin || x > viewport()->width()))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(x) - TimelineLayout::origin -
                                        roomAtEnd);
}

void Timeline::followSelection()
{
    const Place selected = m_document.selection();
    const bool hasActions = selected.part == Part::Phase ||
                            (selected.part == Part::Body && !actionsAt(m_document.profile(), selected).empty());
    if (m_opened && selected.part == Part::Clip)
        showStage();
    else if (m_opened && hasActions && selected != m_opened)
        openActions(selected);
    refresh();
    if (!m_drag)
        showSelection();
}

// It scrolls as little as shows one bar of the selection.
void Timeline::showSelection()
{
    const Profile& profile = m_document.profile();
    const Place selected = m_document.selection();
    const auto isChosen = [&](Place place) {
        return m_document.isSelected(place) || (selected.part == Part::Emitter && place.part == Part::Clip &&
                                                profile.timeline[place.index].emitter == nameAt(profile, selected));
    };
    const TimelineLayout layout = currentLayout();
    std::optional<QPointF> least;
    for (const Bar& bar : m_tracks.bars) {
        if (bar.tracksBelow > 0 || std::ranges::none_of(bar.places, isChosen))
            continue;
        const QRectF track = layout.track(bar.track);
        const double left = layout.xOf(bar.seconds.min);
        const bool isAside = left > layout.size.width() || layout.xOf(bar.seconds.max) < TimelineLayout::headerWidth;
        const QPointF way(
            isAside ? left - TimelineLayout::origin - roomAtEnd : 0,
            std::min(track.top() - layout.tracksTop(), std::max(0.0, track.bottom() - layout.size.height())));
        if (!least || way.manhattanLength() < least->manhattanLength())
            least = way;
    }
    const QPoint scroll = (layout.scroll + least.value_or(QPointF())).toPoint();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void Timeline::zoomToFit()
{
    m_pixelsPerSecond.reset();
    refresh();
}

void Timeline::zoomAt(double x, double factor)
{
    const TimelineLayout before = currentLayout();
    m_pixelsPerSecond = std::clamp(before.pixelsPerSecond * factor, 0.2, 1200.0);
    refresh();
    horizontalScrollBar()->setValue(
        qRound((before.secondsAt(x) - before.extent.min) * *m_pixelsPerSecond + TimelineLayout::origin - x));
}

void Timeline::toggleMute(const std::vector<Place>& clips)
{
    const bool mutes =
        !std::ranges::all_of(clips, [&](Place clip) { return m_document.profile().timeline[clip.index].muted; });
    m_document.edit(mutes ? tr("Mute") : tr("Unmute"), [&](Profile& profile) {
        for (const Place clip : clips)
            profile.timeline[clip.index].muted = mutes;
    });
}

void Timeline::toggleSolo(const std::vector<Place>& clips)
{
    std::set<std::size_t> soloed = m_preview.soloed();
    const bool solos = !std::ranges::all_of(clips, [&](Place clip) { return soloed.contains(clip.index); });
    for (const Place clip : clips) {
        if (solos)
            soloed.insert(clip.index);
        else
            soloed.erase(clip.index);
    }
    m_preview.setSoloed(std::move(soloed));
}

void Timeline::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    const TimelineLayout layout = currentLayout();
    const bool isBanding = m_drag && m_drag->spot.zone == Zone::Blank && m_drag->moved;
    const PlaceSet inBand = isBanding ? PlaceSet(m_drag->parts.begin(), m_drag->parts.end()) : PlaceSet();
    const auto isSelected = [&](Place place) {
        return inBand.contains(place) || ((!isBanding || m_drag->extends()) && m_document.isSelected(place));
    };
    const QString emptyText = m_opened ? tr("No actions yet. Add Action puts one at the playhead.")
                                       : tr("No clips yet. Add an emitter, or drag a pattern here from the gallery.");
    paintTimeline({painter, layout, m_tracks, m_document, m_preview, isSelected}, m_analysis, m_ratings, emptyText);
    paintDrag(painter);
}

void Timeline::resizeEvent(QResizeEvent*)
{
    refresh();
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        (event->position().y() < currentLayout().tracksTop() && event->angleDelta().y() != 0))
        zoomAt(event->position().x(), std::pow(1.25, event->angleDelta().y() / 120.0));
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y());
    else
        QAbstractScrollArea::wheelEvent(event);
}

std::vector<Place> Timeline::selectedOnTracks() const
{
    std::vector<Place> places = m_document.selectedOf(m_opened ? Part::Action : Part::Clip);
    std::erase_if(places, [&](Place place) { return m_opened && ownerOf(place) != m_opened; });
    return places;
}

// In the order of time. A folded group counts as one.
void Timeline::selectNeighbour(bool isNext)
{
    std::vector<const Bar*> order;
    for (const Bar& bar : m_tracks.bars) {
        if (bar.tracksBelow == 0)
            order.push_back(&bar);
    }
    if (order.empty())
        return;
    std::ranges::stable_sort(order, {},
                             [&](const Bar* bar) { return std::pair(m_opened ? 0 : bar->seconds.min, bar->track); });
    const std::vector<Place> selected = selectedOnTracks();
    const std::ptrdiff_t next =
        selected.empty() ? 0 : std::ranges::find(order, barOf(selected.front())) - order.begin() + (isNext ? 1 : -1);
    m_document.selectParts(
        order[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(order) - 1))]->places);
}

void Timeline::nudge(bool isLater)
{
    const Place phase = m_document.selection();
    if (const std::vector<Place> selected = selectedOnTracks(); !selected.empty()) {
        const double by = currentLayout().tick(8) * (isLater ? 1 : -1);
        m_document.edit(m_opened ? tr("Move Action") : tr("Move Clip"),
                        [&](Profile& profile) { moveInTime(profile, selected, by); });
    } else if (phase.part == Part::Phase && (isLater || positionOf(phase) > 0)) {
        reorderPhase(phase, isLater ? positionOf(phase) + 1 : positionOf(phase) - 1);
    }
}

void Timeline::reorderPhase(Place phase, std::size_t position)
{
    m_document.editAndSelect(tr("Move Phase"), [&](Profile& profile) { return movePhase(profile, phase, position); });
}

// Among the actions, Esc leads back to the stage, and Delete never takes the whole phase or body.
bool Timeline::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key == Qt::Key_Escape && (m_opened || m_drag)) ||
            (key == Qt::Key_Delete && m_opened && selectedOnTracks().empty())) {
            event->accept();
            return true;
        }
    }
    return QAbstractScrollArea::event(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape && m_drag) {
        if (m_document.snapshot() == m_drag->latest) // The gesture then amounts to nothing, and leaves no undo step.
            m_document.edit({}, [&](Profile& profile) { profile = *m_drag->before; });
        m_drag->spot = {};
        finishDrag();
    } else if (key == Qt::Key_Escape && m_opened) {
        showStage();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectNeighbour(key == Qt::Key_Down);
    } else if (event->modifiers().testFlag(Qt::AltModifier) && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        nudge(key == Qt::Key_Right);
    } else if (event->matches(QKeySequence::SelectAll)) {
        std::vector<Place> all;
        for (const Bar& bar : m_tracks.bars) {
            if (bar.tracksBelow == 0)
                all.insert(all.end(), bar.places.begin(), bar.places.end());
        }
        m_document.selectParts(all);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace graze

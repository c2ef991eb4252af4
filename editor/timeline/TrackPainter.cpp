#include "editor/timeline/TrackPainter.h"

#include "core/authoring/Dialogue.h"
#include "core/draw/Painting.h"
#include "core/profile/Interactions.h"
#include "core/profile/Stage.h"
#include "editor/timeline/BarWords.h"
#include "editor/widgets/Style.h"

#include <QPainterPath>

namespace graze {
namespace {

constexpr double foldArrowWidth = 14;

/// A diamond for a moment, and a pointed end for what never ends.
QPainterPath shapeOfBar(const Bar& bar, const QRectF& box)
{
    QPainterPath shape;
    const QPointF middle = box.center();
    if (bar.isInstant()) {
        shape.addPolygon(QList<QPointF>{{box.left(), middle.y()},
                                        {middle.x(), box.top() + 1},
                                        {box.right(), middle.y()},
                                        {middle.x(), box.bottom() - 1}});
    } else if (bar.isEndless) {
        shape.addPolygon(QList<QPointF>{
            box.topLeft(), box.topRight(), {box.right() + 8, middle.y()}, box.bottomRight(), box.bottomLeft()});
    } else {
        shape.addRoundedRect(box, 3, 3);
    }
    shape.closeSubpath();
    return shape;
}

QRectF boxOfRound(const TimelineLayout& layout, const Bar& bar, double delay)
{
    const double end = bar.period > 0 ? std::min(bar.seconds.max, bar.seconds.min + bar.period) : bar.seconds.max;
    const QRectF box = layout.bar(layout.track(bar.track), {bar.seconds.min + delay, end + delay});
    return bar.isInstant() ? QRectF(box.left() - 7, box.top(), 14, box.height()) : box;
}

} // namespace

QRectF boxOf(const TimelineLayout& layout, const Bar& bar)
{
    return boxOfRound(layout, bar, 0);
}

QRectF foldArrowOf(const TimelineLayout& layout, const Bar& group)
{
    const QRectF box = boxOf(layout, group) & TimelineLayout::laneOf(layout.track(group.track));
    return box.width() < 2 * foldArrowWidth ? QRectF() : QRectF(box.topLeft(), QSizeF(foldArrowWidth, box.height()));
}

QRectF firstRepeatOf(const TimelineLayout& layout, const Bar& action)
{
    return action.period > 0 ? boxOfRound(layout, action, action.period) : QRectF();
}

void paintFoldArrow(QPainter& painter, QPointF centre, bool isFolded, const QColor& color)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.translate(centre);
    painter.rotate(isFolded ? -90 : 0);
    painter.drawPolygon(QPolygonF{{-4, -2}, {4, -2}, {0, 3}});
}

void TrackPainter::paint() const
{
    const PainterScope scope(painter);
    const QRectF area(0, layout.tracksTop(), layout.size.width(), layout.size.height());
    const std::size_t first = layout.trackAt(area.top());
    const std::size_t end = std::min(tracks.count(), layout.trackAt(layout.size.height()) + 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area);
    for (std::size_t track = first; track < end; ++track)
        paintHeader(track);

    painter.setClipRect(TimelineLayout::laneOf(area));
    for (const Bar& group : tracks.bars) {
        if (group.tracksBelow == 0)
            continue;
        painter.setPen(currentTheme().border);
        painter.setBrush(faded(currentTheme().raised, 0.6));
        const double below = static_cast<double>(group.tracksBelow) * TimelineLayout::trackHeight;
        painter.drawRoundedRect(boxOf(layout, group).adjusted(0, 0, 0, below + 1), 3, 3);
    }
    for (std::size_t track = first; track < end; ++track) {
        const std::vector<std::size_t>& order = tracks.onTrack[track];
        for (std::size_t k = 0; k < order.size(); ++k) {
            const Bar& bar = tracks.bars[order[k]];
            const double next = k + 1 < order.size() ? boxOf(layout, tracks.bars[order[k + 1]]).left() : area.right();
            if (const QRectF box = boxOf(layout, bar);
                box.left() < area.right() && (bar.period > 0 || box.right() > TimelineLayout::headerWidth))
                paintBar(bar, std::min(next, area.right()));
        }
    }
}

bool TrackPainter::isSilent(Place place) const
{
    return place.part == Part::Clip && (preview.soloed().empty() ? document.profile().timeline[place.index].muted
                                                                 : !preview.soloed().contains(place.index));
}

// That of what it fires, if it fires.
QColor TrackPainter::colorOf(const Bar& bar) const
{
    const Profile& profile = document.profile();
    const Emitter* emitter = nullptr;
    if (bar.kind == Bar::Kind::Clip)
        emitter = emitterOf(profile, profile.timeline[bar.place().index]);
    else if (bar.kind == Bar::Kind::Group)
        return currentTheme().muted;
    else if (const std::string* name = rulesOf(partAt<Action>(profile, bar.place())).starts)
        emitter = &profile.emitters[*indexOf(profile.emitters, *name)];
    if (emitter)
        return toQt(graze::colorOf(profile.bodies[*indexOf(profile.bodies, emitter->body)])).rgb();
    return bar.kind == Bar::Kind::Action || profile.timeline[bar.place().index].scroll ? currentTheme().accent
                                                                                       : currentTheme().muted;
}

void TrackPainter::paintHeader(std::size_t track) const
{
    constexpr qsizetype mostNames = 6;
    const Theme& theme = currentTheme();
    const Profile& profile = document.profile();
    const std::vector<Place> places = tracks.placesOn(track);
    if (places.empty())
        return;
    const QRectF strip = layout.track(track);
    if (std::ranges::all_of(places, isSelected))
        painter.fillRect(strip, faded(theme.accent, 0.16));
    QStringList names;
    for (const std::size_t k : tracks.onTrack[track]) {
        const QRectF box = boxOf(layout, tracks.bars[k]);
        if (places.size() > 1 && !box.intersects(TimelineLayout::laneOf(strip))) // Of several, it names those in sight.
            continue;
        if (const QString name = BarWords{profile, tracks.bars[k]}.name(); !names.contains(name))
            names << name;
        if (names.size() == mostNames)
            break;
    }
    const bool hasButtons = places.front().part == Part::Clip;
    const double right = hasButtons ? layout.muteButton(track).left() : TimelineLayout::headerWidth;
    const QRectF room(spacing::normal, strip.top(), right - spacing::wide, strip.height());
    painter.setPen(std::ranges::all_of(places, [&](Place place) { return isSilent(place); }) ? theme.muted
                                                                                             : theme.text);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(names.join(", "), Qt::ElideRight, qRound(room.width())));
    if (!hasButtons)
        return;
    paintButton(layout.muteButton(track), tr("M", "mute"),
                std::ranges::all_of(places, [&](Place clip) { return profile.timeline[clip.index].muted; }));
    paintButton(layout.soloButton(track), tr("S", "solo"),
                std::ranges::all_of(places, [&](Place clip) { return preview.soloed().contains(clip.index); }));
}

void TrackPainter::paintButton(const QRectF& button, const QString& letter, bool on) const
{
    const Theme& theme = currentTheme();
    painter.setPen(on ? theme.accent : theme.border);
    painter.setBrush(on ? QBrush(theme.accent) : QBrush());
    painter.drawRoundedRect(button.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setPen(on ? theme.onAccent : theme.muted);
    painter.drawText(button, Qt::AlignCenter, letter);
}

void TrackPainter::paintBar(const Bar& bar, double next) const
{
    const Theme& theme = currentTheme();
    const Profile& profile = document.profile();
    const QColor color = colorOf(bar);
    const QRectF box = boxOf(layout, bar);
    const bool isClip = bar.kind == Bar::Kind::Clip;
    const bool waits = bar.kind == Bar::Kind::Action && partAt<Action>(profile, bar.place()).when;
    const bool silent = std::ranges::all_of(bar.places, [&](Place place) { return isSilent(place); }) ||
                        (isClip && !preview.startOf(bar.place().index).comes);
    const bool selected = std::ranges::all_of(bar.places, isSelected);
    const Place current = document.selection();
    const bool related = isClip ? current.part == Part::Emitter &&
                                      profile.timeline[bar.place().index].emitter == nameAt(profile, current)
                                : bar.isFolded() && std::ranges::any_of(bar.places, isSelected);
    paintRepeats(bar, color);
    painter.setBrush(silent ? QBrush() : QBrush(blended(theme.field, color, selected ? 0.55 : 0.38)));
    painter.setPen(QPen(selected  ? theme.text
                        : related ? theme.accent
                                  : blended(color, theme.muted, silent ? 0.8 : 0.35),
                        selected || related ? 1.6 : 1, silent || waits ? Qt::DashLine : Qt::SolidLine));
    painter.drawPath(shapeOfBar(bar, box));

    double left = std::max<double>(box.left(), TimelineLayout::headerWidth);
    if (isClip)
        paintVolleys(bar, color);
    for (const Range& member : bar.members) {
        const QRectF tick = layout.bar(layout.track(bar.track), member);
        painter.fillRect(QRectF(tick.left(), box.bottom() - 3, tick.width() - 1, 2), faded(theme.text, 0.35));
    }
    if (const QRectF arrow = bar.kind == Bar::Kind::Group ? foldArrowOf(layout, bar) : QRectF(); !arrow.isEmpty()) {
        paintFoldArrow(painter, arrow.center() + QPointF(1, 0), bar.isFolded(), theme.text);
        left = arrow.right() - 3;
    }
    if (waits) {
        const double x = bar.isInstant() ? box.center().x() : box.left();
        const QRectF mark(x - 6, box.center().y() - 6, 12, 12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.warning);
        painter.drawEllipse(mark);
        painter.setPen(theme.field);
        painter.drawText(mark, Qt::AlignCenter | Qt::TextDontClip, "?");
        left = std::max(left, mark.right() - 2);
    }
    if (isClip && isDialogue(profile.timeline[bar.place().index]))
        return paintLines(bar, silent);
    paintLabel(bar, left, bar.period > 0 ? firstRepeatOf(layout, bar).left() : next, silent);
}

// A tick along the bar's foot for each.
void TrackPainter::paintVolleys(const Bar& clip, const QColor& color) const
{
    const Schedule::ClipTimes& seen = preview.schedule().clips[clip.place().index];
    const QRectF box = boxOf(layout, clip);
    double last = -infinity;
    for (const Step volley : seen.volleys) {
        const double x = std::round(
            layout.xOf(clip.seconds.min + preview.start().setup->seconds(volley - seen.first.value_or(volley))));
        if (x > last && x >= box.left() + 1 && x <= box.right() - 2)
            painter.fillRect(QRectF(last = x, box.bottom() - 3, 1, 3), blended(color, currentTheme().text, 0.4));
    }
}

// Each has its own stretch of the bar, with its words.
void TrackPainter::paintLines(const Bar& dialogue, bool silent) const
{
    constexpr double leastRoom = 16;
    const Profile& profile = document.profile();
    const QRectF box = boxOf(layout, dialogue);
    double seconds = dialogue.seconds.min;
    for (Place line{Part::Line, dialogue.place().index}; exists(profile, line); ++line.action) {
        const double left = layout.xOf(seconds);
        const double right = layout.xOf(seconds += partAt<DialogueLine>(profile, line).seconds);
        if (line.action > 0)
            painter.fillRect(QRectF(std::round(left), box.top() + 1, 1, box.height() - 2), currentTheme().muted);
        const QRectF room = QRectF(QPointF(std::max<double>(left, TimelineLayout::headerWidth) + 4, box.top()),
                                   QPointF(std::min(right, layout.size.width()) - 2, box.bottom() - 1));
        if (room.width() < leastRoom)
            continue;
        painter.setPen(silent ? currentTheme().muted : currentTheme().text);
        painter.drawText(room, Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(nameOf(profile, line), Qt::ElideRight, room.width()));
    }
}

void TrackPainter::paintRepeats(const Bar& action, const QColor& color) const
{
    if (action.period <= 0)
        return;
    // Rounds that are too close to tell apart are thinned out.
    const double stride = action.period * std::ceil(4 / (action.period * layout.pixelsPerSecond));
    const double last = std::min(layout.secondsAt(layout.size.width()), tracks.end.value_or(infinity));
    const double first = std::max(1.0, std::floor((layout.secondsAt(0) - action.seconds.min) / stride));
    painter.setBrush(blended(currentTheme().field, color, 0.14));
    painter.setPen(blended(currentTheme().field, color, 0.55));
    for (int round = 0; action.seconds.min + (first + round) * stride < last; ++round)
        painter.drawPath(shapeOfBar(action, boxOfRound(layout, action, (first + round) * stride)));
}

// The words go in the bar, unless they fit only between it and the next.
void TrackPainter::paintLabel(const Bar& bar, double left, double next, bool silent) const
{
    constexpr double leastRoom = 16;
    const Theme& theme = currentTheme();
    const QRectF box = boxOf(layout, bar);
    const double right = std::min(box.right(), layout.size.width());
    if (std::max(right - left, next - right) < leastRoom + 6)
        return;
    const BarWords words{document.profile(), bar};
    const bool headerNamesIt = tracks.onTrack[bar.track].size() == 1 && bar.kind != Bar::Kind::Group;
    const QString head = bar.period > 0 ? words.period() : headerNamesIt ? words.detail() : words.name();
    const QFontMetricsF metrics(painter.font());
    const double wanted = metrics.horizontalAdvance(head) + 8;
    const bool isInside = right - left >= wanted || next - right < wanted;
    if (isInside && right - left < leastRoom + 6)
        return;
    QRectF room = isInside ? QRectF(QPointF(left + 4, box.top()), QPointF(right - 2, box.bottom() - 1))
                           : QRectF(QPointF(std::max(left, right) + 4, box.top()), QPointF(next - 2, box.bottom() - 1));
    painter.setPen(silent || !isInside ? theme.muted : theme.text);
    painter.drawText(room, Qt::AlignVCenter, metrics.elidedText(head, Qt::ElideRight, room.width()));
    room.setLeft(room.left() + wanted);
    if (headerNamesIt || room.width() < 3 * leastRoom)
        return;
    painter.setPen(blended(theme.muted, theme.text, isInside && !silent ? 0.4 : 0));
    painter.drawText(room, Qt::AlignVCenter, metrics.elidedText(words.detail(), Qt::ElideRight, room.width()));
}

} // namespace graze

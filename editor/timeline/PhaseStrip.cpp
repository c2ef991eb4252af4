#include "editor/timeline/PhaseStrip.h"

#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/timeline/ClipTimes.h"
#include "editor/widgets/Style.h"

#include <QTextBoundaryFinder>

#include <ranges>

namespace graze {

namespace {

constexpr int phaseNamePixels = 11;
constexpr double phaseNameMargin = 4;

double widthOfLines(const QStringList& lines, const QFontMetricsF& metrics)
{
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return std::ceil(width) + 2 * phaseNameMargin;
}

/// On two lines, if it has a place to break at.
QStringList narrowestLines(const QString& name, const QFontMetricsF& metrics)
{
    QStringList best{name};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, name);
    for (qsizetype at = breaks.toNextBoundary(); at > 0 && at < name.size(); at = breaks.toNextBoundary()) {
        if (const QStringList lines{name.left(at).trimmed(), name.mid(at)};
            widthOfLines(lines, metrics) < widthOfLines(best, metrics))
            best = lines;
    }
    return best;
}

/// Moves the heads, which are in order and together no wider than the lanes, so that none overlaps the next. Heads that
/// collide form a row, which lies as near as it can to where they were.
void spreadHeads(std::vector<PhaseStrip::Tab>& tabs, const QRectF& lanes)
{
    struct Row {
        std::size_t count = 1;
        double width = 0;
        double wanted = 0; ///< The sum of the left ends that its heads would each give it.
    };
    const auto leftOf = [&](const Row& row) {
        return std::max(lanes.left(), std::min(row.wanted / static_cast<double>(row.count), lanes.right() - row.width));
    };
    std::vector<Row> rows;
    for (const PhaseStrip::Tab& tab : tabs) {
        Row row{1, tab.head.width(), tab.head.left()};
        for (; !rows.empty() && leftOf(rows.back()) + rows.back().width > leftOf(row); rows.pop_back()) {
            const Row& before = rows.back();
            row = {before.count + row.count, before.width + row.width,
                   before.wanted + row.wanted - before.width * static_cast<double>(row.count)};
        }
        rows.push_back(row);
    }
    auto tab = tabs.begin();
    for (const Row& row : rows) {
        double left = leftOf(row);
        for (std::size_t k = 0; k < row.count; ++k, ++tab) {
            tab->head.moveLeft(left);
            left = tab->head.right();
        }
    }
}

} // namespace

QPolygonF PhaseStrip::Tab::outline() const
{
    return QList{head.topLeft(),     head.topRight(),   head.bottomRight(), foot.topRight(),
                 foot.bottomRight(), foot.bottomLeft(), foot.topLeft(),     head.bottomLeft()};
}

std::vector<PhaseStrip::Tab> PhaseStrip::tabs() const
{
    constexpr int longestName = 200;
    const QRectF lanes = layout.phaseStrip().adjusted(TimelineLayout::headerWidth, 0, 0, -1);
    const QFontMetricsF metrics(sizedFont(phaseNamePixels));
    std::vector<Tab> all;
    double needed = 0;
    double spare = 0;
    for (const Schedule::Span& span : preview.schedule().spans) {
        const QRectF bar =
            layout.bar(lanes, timesOf(preview, span, layout.extent.max)).adjusted(0, 1.5, 0, -1.5) & lanes;
        if (bar.isEmpty())
            continue;
        const QString name = nameOf(document.profile(), span.phase).left(longestName).simplified();
        const bool hasHitPoints =
            exists(document.profile(), span.phase) && partAt<Phase>(document.profile(), span.phase).hp;
        const QString open =
            (hasHitPoints ? tr("%1, until it is shot") : tr("%1, until its condition holds")).arg(name);
        const bool saysOpen = span.end == Schedule::Span::End::Open && widthOfLines({open}, metrics) <= bar.width();
        const QString text = saysOpen ? open : name;
        const Tab& tab =
            all.emplace_back(Tab{&span, needed > lanes.width() ? QStringList{text} : narrowestLines(text, metrics),
                                 bar.adjusted(0, -2, 0, -4), bar.adjusted(0, bar.height() - 1, 0, 2), text});
        needed += widthOfLines(tab.lines, metrics);
        spare += std::max(0.0, bar.width() - widthOfLines(tab.lines, metrics));
    }
    if (needed <= lanes.width()) {
        std::ranges::stable_sort(all, {}, [](const Tab& tab) { return tab.foot.center().x(); });
        const double kept = std::min(1.0, (lanes.width() - needed) / std::max(spare, 1.0));
        for (Tab& tab : all) {
            const double least = widthOfLines(tab.lines, metrics);
            tab.head.setWidth(least + kept * std::max(0.0, tab.foot.width() - least));
            tab.head.moveLeft(tab.foot.center().x() - tab.head.width() / 2);
        }
        spreadHeads(all, lanes);
    }
    for (Tab& tab : all) {
        if (widthOfLines({tab.text}, metrics) <= tab.head.width())
            tab.lines = {tab.text};
        for (QString& line : tab.lines) {
            if (widthOfLines({line}, metrics) > tab.head.width() + 0.5)
                line = metrics.elidedText(line, Qt::ElideRight, tab.head.width() - 2 * phaseNameMargin);
        }
    }
    return all;
}

void PhaseStrip::paint(QPainter& painter) const
{
    const QRectF strip = layout.phaseStrip();
    if (strip.isEmpty())
        return;
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, strip.width(), 1), theme.border);
    const QRectF header(spacing::normal, strip.center().y() - 15, TimelineLayout::headerWidth - spacing::wide, 30);
    painter.setPen(theme.muted);
    painter.drawText(header, Qt::AlignTop, tr("Phases, assuming"));
    QFont font = painter.font();
    font.setUnderline(true);
    painter.setFont(font);
    painter.setPen(theme.accent);
    const bool isPlayed = preview.track().keys().routeLength() > 0;
    painter.drawText(header.adjusted(0, 0, 0, -2), Qt::AlignBottom,
                     isPlayed                 ? tr("the run on show")
                     : preview.standInFires() ? tr("the stand-in's fire")
                                              : tr("their timeouts"));

    const QRectF lanes = strip.adjusted(TimelineLayout::headerWidth, 0, 0, -1);
    painter.setClipRect(lanes);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(phaseNamePixels));
    const std::vector<Tab> all = tabs();
    for (const Tab& tab : std::views::reverse(all)) {
        const Schedule::Span& span = *tab.span;
        const QColor color = toQt(colorOf(document.profile().bodies[span.phase.index])).rgb();
        const bool isOpen = span.end == Schedule::Span::End::Open;
        const bool isSelected = document.selection() == span.phase || document.isSelected(span.phase);
        painter.setBrush(blended(theme.field, color, *span.phase.phase % 2 == 0 ? 0.42 : 0.28));
        painter.setPen(QPen(isSelected ? theme.text : blended(color, theme.muted, 0.35), isSelected ? 2 : 1,
                            isOpen ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolygon(tab.outline());
        painter.setPen(theme.text);
        constexpr double lineHeight = phaseNamePixels + 1;
        QRectF line(tab.head.left(), tab.head.center().y() - lineHeight * static_cast<double>(tab.lines.size()) / 2,
                    tab.head.width(), lineHeight);
        for (const QString& text : tab.lines) {
            painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
            line.translate(0, lineHeight);
        }
    }
}

const Schedule::Span* PhaseStrip::phaseAt(QPointF point) const
{
    for (const Tab& tab : tabs()) {
        if (tab.outline().containsPoint(point, Qt::OddEvenFill))
            return tab.span;
    }
    return nullptr;
}

QString PhaseStrip::tipAt(QPointF point) const
{
    const Schedule::Span* span = phaseAt(point);
    if (!span)
        return tr(
            "How long a phase lasts depends on the damage that it takes. Click to have the stand-in fire, or stop.");
    const std::array ends{tr("Nothing ends it in this preview."), tr("Here it ends by damage."),
                          tr("Here it ends by its timeout."), tr("Here its body goes before it ends.")};
    return tr("%1: double-click to open its actions, drag to reorder it, or drop a pattern on it. %2")
        .arg(nameOf(document.profile(), span->phase), ends[static_cast<std::size_t>(span->end)]);
}

} // namespace graze

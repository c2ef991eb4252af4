#include "editor/timeline/DifficultyStrip.h"

#include "core/draw/Painting.h"
#include "editor/widgets/Style.h"

namespace graze {

void DifficultyStrip::paint(QPainter& painter) const
{
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    const QRectF strip = TimelineLayout::laneOf(layout.difficultyStrip());
    if (!layout.isAnalysisFolded)
        paintHeader(painter);
    painter.setClipRect(strip);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCurve(painter);
    for (const double seconds : report.peoplesTimes)
        painter.fillRect(QRectF(layout.xOf(seconds) - 0.75, strip.bottom() - 8, 1.5, 7), theme.text);
    painter.setPen(theme.panel);
    painter.setBrush(theme.error);
    for (const DifficultyCurve::Spike& spike : report.curve.spikes)
        painter.drawPolygon(QPolygonF{{-6, 0}, {6, 0}, {0, 10}}.translated(layout.xOf(spike.peakAt), strip.top()));
}

void DifficultyStrip::paintHeader(QPainter& painter) const
{
    const QRectF strip = layout.difficultyStrip();
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, strip.width(), 1), currentTheme().border);
    QFont font = painter.font();
    font.setUnderline(true);
    painter.setFont(font);
    painter.setPen(currentTheme().accent);
    painter.drawText(TimelineLayout::headerOf(strip).adjusted(spacing::normal, 0, 0, 0), Qt::AlignVCenter,
                     report.whole ? tr("Difficulty for models, %1").arg(figureText(report.whole->value))
                                  : tr("Difficulty for models"));
}

void DifficultyStrip::paintCurve(QPainter& painter) const
{
    const std::vector<std::optional<double>>& values = report.curve.values;
    if (values.empty())
        return;
    const Theme& theme = currentTheme();
    const QRectF strip = TimelineLayout::laneOf(layout.difficultyStrip());
    const double highest = std::max(8.0, std::ranges::max(values).value_or(0));
    const auto pointOf = [&](double seconds, double value) {
        return QPointF(layout.xOf(seconds), strip.bottom() - 1 - (strip.height() - 5) * value / highest);
    };
    // Only what is in view, since far-off corners make the outline slow to fill.
    const auto indexAt = [&](double x) {
        return static_cast<std::size_t>(std::clamp(layout.secondsAt(x), 0.0, static_cast<double>(values.size() - 1)));
    };
    const std::size_t first = std::max<std::size_t>(1, indexAt(strip.left())) - 1;
    const std::size_t end = std::min(values.size(), indexAt(strip.right()) + 2);
    QPolygonF line{pointOf(static_cast<double>(first), values[first].value_or(0))};
    for (std::size_t k = first; k < end; ++k)
        line << pointOf(static_cast<double>(k) + 0.5, values[k].value_or(0));
    line << pointOf(static_cast<double>(end), values[end - 1].value_or(0));
    const QPolygonF area =
        line + QPolygonF{pointOf(static_cast<double>(end), 0), pointOf(static_cast<double>(first), 0)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(blended(theme.field, theme.warning, 0.25));
    if (!layout.isAnalysisFolded) // It would hide the live bodies.
        painter.drawPolygon(area);
    painter.setBrush(blended(theme.field, theme.error, 0.6));
    for (const DifficultyCurve::Spike& spike : report.curve.spikes) {
        painter.setClipRect(strip & QRectF(QPointF(layout.xOf(spike.seconds.min), strip.top()),
                                           QPointF(layout.xOf(spike.seconds.max), strip.bottom())));
        painter.drawPolygon(area);
    }
    painter.setClipRect(strip);
    painter.setPen(QPen(theme.warning, 1));
    painter.drawPolyline(line);
}

std::optional<std::size_t> DifficultyStrip::spikeAt(QPointF point) const
{
    for (std::size_t k = 0;
         TimelineLayout::laneOf(layout.difficultyStrip()).contains(point) && k < report.curve.spikes.size(); ++k) {
        if (std::abs(point.x() - layout.xOf(report.curve.spikes[k].peakAt)) <= 7)
            return k;
    }
    return std::nullopt;
}

QString DifficultyStrip::tipAt(QPointF point) const
{
    if (const std::optional<std::size_t> spike = spikeAt(point))
        return tr("A spike: %1, with %2 around it. Click to look into it.")
            .arg(figureText(report.curve.spikes[*spike].peak), figureText(report.curve.spikes[*spike].usual));
    const double second = std::floor(layout.secondsAt(point.x()));
    const std::vector<std::optional<double>>& values = report.curve.values;
    const bool isOnCurve = TimelineLayout::laneOf(layout.difficultyStrip()).contains(point) && second >= 0 &&
                           second < static_cast<double>(values.size());
    if (const std::optional<double> value = isOnCurve ? values[static_cast<std::size_t>(second)] : std::nullopt)
        return tr("Difficulty %1 here, for models that have not been fitted to people.").arg(figureText(*value));
    return point.x() < TimelineLayout::headerWidth ? tr("Show the difficulty panel") : QString();
}

} // namespace graze

#include "editor/timeline/PlotStrip.h"

#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/timeline/BarWords.h"
#include "editor/widgets/Style.h"

namespace graze {

QString PlotStrip::titleOf(const Watch& watch)
{
    switch (watch.subject) {
    case Watch::Subject::GroundSpeed:
        return tr("Ground speed");
    case Watch::Subject::Rank:
        return tr("Rank");
    case Watch::Subject::Score:
        return tr("Score");
    case Watch::Subject::Variable:
        break;
    }
    return shown(watch.variable);
}

QString PlotStrip::textOf(double value) const
{
    const bool isSpeed = preview.watched()[plot].subject == Watch::Subject::GroundSpeed;
    const double grain = isSpeed || std::abs(value) >= 1000 ? 1 : 1000;
    const QString number = shown(numberText(std::round(value * grain) / grain + 0.0));
    return isSpeed ? tr("%1 px/s").arg(number) : number;
}

QString PlotStrip::valueAt(Step step) const
{
    const std::optional<Range> value = preview.track().readings(plot, step, step);
    return value ? textOf(value->min) : QString();
}

Step PlotStrip::stepAt(double x) const
{
    return static_cast<Step>(std::floor(layout.secondsAt(x) * preview.stepRate()));
}

void PlotStrip::paint(QPainter& painter) const
{
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    const QRectF strip = layout.plotStrip(plot);
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, strip.width(), 1), theme.border);
    const QRectF header = TimelineLayout::headerOf(strip).adjusted(spacing::normal, 0, -spacing::normal, 0);
    const QString value = valueAt(std::min(preview.playhead(), preview.world().step));
    const int room = qRound(header.width()) - painter.fontMetrics().horizontalAdvance(value) - spacing::tight;
    painter.setPen(theme.muted);
    painter.drawText(header, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(titleOf(preview.watched()[plot]), Qt::ElideRight, room));
    painter.setPen(theme.text);
    painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight, value);

    const Range seen = preview.track().readings(plot, 0, never).value_or(Range{});
    const Range scale{std::min(0.0, seen.min), std::max(0.0, seen.max)};
    const auto yOf = [&](double number) {
        const double share = scale.max > scale.min ? (number - scale.min) / (scale.max - scale.min) : 0;
        return std::round(strip.bottom() - 2 - (strip.height() - 4) * share);
    };
    const QColor fill = faded(theme.accent, 0.18);
    for (int x = TimelineLayout::headerWidth; x < strip.right(); ++x) {
        if (const std::optional<Range> here = preview.track().readings(plot, stepAt(x), stepAt(x + 1))) {
            painter.fillRect(QRectF(QPointF(x, yOf(here->max)), QPointF(x + 1, yOf(0))).normalized(), fill);
            painter.fillRect(QRectF(QPointF(x, yOf(here->max)), QPointF(x + 1, yOf(here->min) + 1)), theme.accent);
        }
    }
}

QString PlotStrip::tipAt(QPointF point) const
{
    const QString title = titleOf(preview.watched()[plot]);
    if (point.x() < TimelineLayout::headerWidth) {
        const Range seen = preview.track().readings(plot, 0, never).value_or(Range{});
        return tr("%1 at the playhead. In this preview it goes from %2 to %3.")
            .arg(title, textOf(seen.min), textOf(seen.max));
    }
    const QString value = valueAt(stepAt(point.x()));
    return value.isEmpty()
               ? value
               : tr("%1 is %2 at %3.")
                     .arg(title, value, BarWords::timeText(layout.secondsAt(point.x()) - layout.extent.min));
}

} // namespace graze

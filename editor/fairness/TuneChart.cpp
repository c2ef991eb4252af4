#include "editor/fairness/TuneChart.h"

#include "core/draw/Painting.h"
#include "editor/fairness/Ratings.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Style.h"

namespace graze {

TuneChart::TuneChart()
{
    setMinimumHeight(130);
    setAccessibleName(tr("Difficulty for each value that was tried"));
}

void TuneChart::reset(std::optional<TuningTask> task)
{
    m_task = std::move(task);
    m_samples.clear();
    m_marked.reset();
    update();
}

void TuneChart::add(const Tuning::Sample& sample)
{
    m_samples[sample.value] = sample.difficulty;
    update();
}

void TuneChart::mark(double value)
{
    m_marked = value;
    update();
}

void TuneChart::paintEvent(QPaintEvent*)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.field);
    painter.setFont(sizedFont(11));
    painter.setPen(theme.muted);
    if (!m_task)
        return painter.drawText(rect(), Qt::AlignCenter, tr("The values that are tried show here."));
    Range shown{m_task->target - 1, m_task->target + 1};
    for (const auto& [value, difficulty] : m_samples)
        shown = {std::min(shown.min, difficulty.value - difficulty.uncertainty),
                 std::max(shown.max, difficulty.value + difficulty.uncertainty)};
    const QRectF plot = QRectF(rect()).adjusted(40, 10, -14, -22);
    const Range between = m_task->between;
    const auto pointOf = [&](double value, double difficulty) {
        return QPointF(plot.left() + plot.width() * (value - between.min) / (between.max - between.min),
                       plot.bottom() - plot.height() * (difficulty - shown.min) / (shown.max - shown.min));
    };
    const QRectF foot(plot.left(), plot.bottom() + 4, plot.width(), 16);
    painter.drawText(foot, Qt::AlignLeft, numberString(between.min));
    painter.drawText(foot, Qt::AlignHCenter, QString::fromStdString(m_task->constant));
    painter.drawText(foot, Qt::AlignRight, numberString(between.max));
    const double targetsY = pointOf(between.min, m_task->target).y();
    for (const double level : {shown.min, shown.max, m_task->target}) {
        if (const double y = pointOf(between.min, level).y(); level == m_task->target || std::abs(y - targetsY) > 12)
            painter.drawText(QRectF(0, y - 8, plot.left() - 8, 16), Qt::AlignRight | Qt::AlignVCenter,
                             figureText(level));
    }
    painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(plot.left(), targetsY, plot.right(), targetsY));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(theme.accent);
    QPolygonF line;
    for (const auto& [value, difficulty] : m_samples) {
        line << pointOf(value, difficulty.value);
        painter.drawLine(pointOf(value, difficulty.value - difficulty.uncertainty),
                         pointOf(value, difficulty.value + difficulty.uncertainty));
        painter.drawEllipse(line.back(), 2, 2);
    }
    painter.drawPolyline(line);
    if (m_marked) {
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pointOf(*m_marked, m_samples[*m_marked].value), 7, 7);
    }
}

} // namespace graze

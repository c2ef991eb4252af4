#include "editor/fairness/Histogram.h"

#include "core/draw/Painting.h"
#include "editor/widgets/Style.h"

#include <QLocale>

namespace graze {

Histogram::Histogram(const Analysis& analysis) : m_analysis(analysis)
{
    setFixedHeight(104);
    setAccessibleName(tr("Time to the modelled player's first hit"));
    connect(&analysis, &Analysis::changed, this, qOverload<>(&QWidget::update));
}

std::array<int, Histogram::bars> Histogram::counts() const
{
    std::array<int, bars> counted{};
    for (const Step steps : m_analysis.findings().lives)
        ++counted[steps * (bars - 1) / m_analysis.question().goal];
    return counted;
}

void Histogram::paintEvent(QPaintEvent*)
{
    constexpr double line = 16;
    constexpr double gap = 24; // Before the last bar, which is no span of time.
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setFont(sizedFont(11));
    const double floor = height() - line;
    const double pitch = (width() - gap - 12) / bars;
    painter.fillRect(QRectF(0, floor, width(), 1), theme.border);
    if (m_analysis.findings().lives.empty())
        return;
    const std::array<int, bars> counted = counts();
    const double scale = (floor - line) / std::ranges::max(counted);
    const auto label = [&](double middle, double top, const QString& text) {
        const double wide = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QRectF(std::clamp(middle - wide / 2, 0.0, std::max(0.0, width() - wide)), top, wide, line),
                         Qt::AlignCenter, text);
    };
    const auto leftOf = [&](std::size_t bar) { return static_cast<double>(bar) * pitch + (bar + 1 == bars ? gap : 0); };
    painter.setPen(theme.text);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const double top = floor - counted[bar] * scale;
        painter.fillRect(QRectF(leftOf(bar) + 1, top, pitch - 2, floor - top),
                         bar + 1 == bars ? theme.accent : theme.warning);
        if (counted[bar] > 0)
            label(leftOf(bar) + pitch / 2, top - line, QLocale().toString(counted[bar]));
    }
    painter.setPen(theme.muted);
    const double seconds = m_analysis.question().start.setup->seconds(m_analysis.question().goal);
    for (const double share : {0.0, 0.5, 1.0})
        label(share * (bars - 1) * pitch - (share == 1 ? 8 : 0), floor + 1,
              tr("%L1 s").arg(seconds * share, 0, 'g', 3));
    label(leftOf(bars - 1) + pitch / 2, floor + 1, tr("no hit"));
}

} // namespace graze

#include "editor/widgets/FrameMeter.h"

#include "core/draw/Painting.h"
#include "core/draw/Theme.h"

namespace graze {
namespace {

constexpr std::size_t samplesKept = 100;
constexpr double barWidth = 2;
constexpr double graphHeight = 50;
constexpr double frameMilliseconds = 1000.0 / 60;
constexpr double padding = 8;

} // namespace

void FrameMeter::add(const Sample& sample)
{
    if (m_samples.size() == samplesKept)
        m_samples.pop_front();
    m_samples.push_back(sample);
}

double FrameMeter::median(double Sample::*part) const
{
    std::vector<double> values;
    values.reserve(m_samples.size());
    for (const Sample& sample : m_samples)
        values.push_back(sample.*part);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QStringList FrameMeter::lines(std::size_t bodies) const
{
    const QString count = tr("Bodies: %L1").arg(bodies);
    if (m_samples.empty())
        return {count, tr("Frames are timed while the game runs")};
    return {count + "  ·  " + tr("%L1 fps").arg(1000 / std::max(median(&Sample::interval), 1.0), 0, 'f', 0),
            tr("Drawing (top): %L1 ms").arg(median(&Sample::drawing), 0, 'f', 1),
            tr("Steps (bottom): %L1 ms").arg(median(&Sample::steps), 0, 'f', 2)};
}

void FrameMeter::paint(QPainter& painter, QPointF corner, std::size_t bodies) const
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(sizedFont(12));
    const QStringList text = lines(bodies);
    const QFontMetrics metrics = painter.fontMetrics();
    double width = samplesKept * barWidth;
    for (const QString& line : text)
        width = std::max<double>(width, metrics.horizontalAdvance(line));
    const QSizeF size(width, static_cast<double>(text.size() * metrics.height()) + padding + graphHeight);
    const QRectF box(corner + QPointF(padding, -padding - size.height()), size);
    painter.fillRect(box.adjusted(-padding, -padding, padding, padding), QColor(0, 0, 0, 225));
    const std::array colors{QColor(Qt::white), toQt(overlay::shot), toQt(overlay::player)};
    for (int row = 0; row < text.size(); ++row) {
        painter.setPen(colors[row]);
        painter.drawText(box.topLeft() + QPointF(0, row * metrics.height() + metrics.ascent()), text[row]);
    }

    // The graph is two frames high.
    const auto heightOf = [](double milliseconds) {
        return std::min(milliseconds / (2 * frameMilliseconds), 1.0) * graphHeight;
    };
    double x = box.left();
    for (const Sample& sample : m_samples) {
        painter.fillRect(QRectF(x, box.bottom(), barWidth, -heightOf(sample.steps + sample.drawing)), colors[1]);
        painter.fillRect(QRectF(x, box.bottom(), barWidth, -heightOf(sample.steps)), colors[2]);
        x += barWidth;
    }
    const double limit = box.bottom() - heightOf(frameMilliseconds);
    painter.setPen(QPen(Qt::white, 0, Qt::DotLine));
    painter.drawLine(QLineF(box.left(), limit, box.right(), limit));
    painter.setFont(sizedFont(10));
    const QRectF label =
        painter.boundingRect(QRectF(box.left(), limit - 15, box.width(), 14), Qt::AlignRight, tr("1/60 s"));
    painter.fillRect(label, Qt::black);
    painter.drawText(label, tr("1/60 s"));
}

} // namespace graze

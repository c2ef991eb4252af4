#include "editor/inspector/CurveGraph.h"

#include "core/authoring/Nudging.h"
#include "core/draw/Painting.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace graze {
namespace {

/// So many fit into the longest formula.
constexpr std::size_t mostCurvePoints = 32;

/// One, two or five times a power of ten, so that at most ten lines cover the span.
double gridStepFor(double span)
{
    const double decade = std::pow(10.0, std::floor(std::log10(span / 10)));
    for (const double times : {1.0, 2.0, 5.0}) {
        if (span <= 10.001 * times * decade)
            return times * decade;
    }
    return 10 * decade;
}

} // namespace

CurveGraph::CurveGraph()
{
    setAccessibleName(tr("Curve"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(360, 220);
}

void CurveGraph::display(std::vector<Vec2> points, const Extent& extent)
{
    m_points = std::move(points);
    m_extent = extent;
    fit();
    choose(std::min(m_chosen, m_points.size() - 1));
}

// The view leaves room above and to the right, so that a point can be dragged on and on.
void CurveGraph::fit()
{
    const Bounds used = boundsOf(m_points);
    const double right = used.max.x > m_extent.end ? std::min(1.2 * used.max.x, m_extent.allowedX.max) : m_extent.end;
    const double reach =
        std::max(used.max.y, -used.min.y) > 1e-3 ? 2 * std::max(used.max.y, -used.min.y) : m_extent.height;
    const double step = gridStepFor(reach);
    m_view = {{std::min(0.0, used.min.x), used.min.y < 0 ? std::floor(1.5 * used.min.y / step) * step : 0},
              {std::max({right, used.max.x, 1e-3}), std::ceil((used.min.y < 0 ? 0.75 : 1) * reach / step) * step}};
    update();
}

QRectF CurveGraph::area() const
{
    return QRectF(rect()).adjusted(56, 16, -24, -28);
}

Vec2 CurveGraph::grain() const
{
    return Vec2{gridStepFor(m_view.size().x), gridStepFor(m_view.size().y)} / 10;
}

QPointF CurveGraph::pixelOf(Vec2 point) const
{
    return {area().left() + area().width() * (point.x - m_view.min.x) / m_view.size().x,
            area().bottom() - area().height() * (point.y - m_view.min.y) / m_view.size().y};
}

Vec2 CurveGraph::pointAt(QPointF pixel) const
{
    return {snapped(m_view.min.x + m_view.size().x * (pixel.x() - area().left()) / area().width(), grain().x),
            snapped(m_view.min.y + m_view.size().y * (area().bottom() - pixel.y()) / area().height(), grain().y)};
}

std::optional<std::size_t> CurveGraph::pointNear(QPointF pixel) const
{
    const auto distance = [&](Vec2 point) { return QLineF(pixelOf(point), pixel).length(); };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return distance(*nearest) <= 10 ? std::optional(static_cast<std::size_t>(nearest - m_points.begin()))
                                    : std::nullopt;
}

void CurveGraph::choose(std::size_t index)
{
    m_chosen = index;
    update();
    Q_EMIT chose();
}

void CurveGraph::moveChosen(Vec2 to)
{
    const double x = std::clamp(to.x, m_extent.allowedX.min, m_extent.allowedX.max);
    m_points[m_chosen] = {std::clamp(x, m_chosen > 0 ? m_points[m_chosen - 1].x : -infinity,
                                     m_chosen + 1 < m_points.size() ? m_points[m_chosen + 1].x : infinity),
                          std::clamp(to.y, m_extent.allowedY.min, m_extent.allowedY.max)};
    if (!m_isDragging)
        fit();
    choose(m_chosen);
    Q_EMIT edited();
}

void CurveGraph::insert(Vec2 point)
{
    if (m_points.size() >= mostCurvePoints)
        return;
    const auto added = m_points.insert(std::ranges::upper_bound(m_points, point.x, {}, &Vec2::x), point);
    m_chosen = static_cast<std::size_t>(added - m_points.begin());
    moveChosen(point);
}

void CurveGraph::addPoint()
{
    const Vec2 own = m_points[m_chosen];
    const Vec2 added =
        m_chosen + 1 < m_points.size() ? (own + m_points[m_chosen + 1]) / 2 : own + Vec2{10 * grain().x, 0};
    insert({tidy(added.x), tidy(added.y)});
}

void CurveGraph::removeChosen()
{
    if (m_points.size() < 2)
        return;
    m_points.erase(m_points.begin() + static_cast<std::ptrdiff_t>(m_chosen));
    choose(std::min(m_chosen, m_points.size() - 1));
    Q_EMIT edited();
}

bool CurveGraph::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    event->accept(); // Delete removes a point here, and not the selected part.
    return true;
}

void CurveGraph::mousePressEvent(QMouseEvent* event)
{
    const std::optional<std::size_t> found = pointNear(event->position());
    m_isDragging = event->button() == Qt::LeftButton && (found || m_points.size() < mostCurvePoints);
    if (found)
        choose(*found);
    if (found && event->button() == Qt::RightButton)
        removeChosen();
    else if (!found && m_isDragging)
        insert(pointAt(event->position()));
}

void CurveGraph::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isDragging)
        moveChosen(pointAt(event->position()));
    else
        setCursor(pointNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void CurveGraph::mouseReleaseEvent(QMouseEvent*)
{
    m_isDragging = false;
    if (!std::ranges::all_of(m_points, [&](Vec2 point) { return m_view.contains(point); }))
        fit();
}

void CurveGraph::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const Vec2 step = grain() * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    const Vec2 at = m_points[m_chosen];
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        moveChosen({tidy(at.x + (key == Qt::Key_Left ? -step.x : step.x)), at.y});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        moveChosen({at.x, tidy(at.y + (key == Qt::Key_Down ? -step.y : step.y))});
    else if (key == Qt::Key_Space)
        choose((m_chosen + 1) % m_points.size());
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        removeChosen();
    else
        QWidget::keyPressEvent(event);
}

void CurveGraph::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    painter.fillRect(rect(), theme.field);
    painter.setFont(sizedFont(11));
    painter.setPen(theme.muted);
    const auto text = [](double number) { return QLocale().toString(tidy(number), 'g', 6); };
    const Vec2 step = grain() * 10;
    for (auto k = static_cast<int>(std::ceil(m_view.min.x / step.x)); k <= m_view.max.x / step.x + 1e-6; ++k) {
        const double x = std::round(pixelOf({k * step.x, 0}).x());
        painter.fillRect(QRectF(x, area().top(), 1, area().height()), k == 0 ? theme.muted : theme.border);
        painter.drawText(QRectF(x - 30, area().bottom() + 6, 60, 20), Qt::AlignHCenter, text(k * step.x));
    }
    for (auto k = static_cast<int>(std::ceil(m_view.min.y / step.y)); k <= m_view.max.y / step.y + 1e-6; ++k) {
        const double y = std::round(pixelOf({0, k * step.y}).y());
        painter.fillRect(QRectF(area().left(), y, area().width(), 1), k == 0 ? theme.muted : theme.border);
        painter.drawText(QRectF(0, y - 10, area().left() - spacing::wide, 20), Qt::AlignRight | Qt::AlignVCenter,
                         text(k * step.y));
    }
    QPolygonF line{pixelOf({m_view.min.x, m_points.front().y})};
    for (const Vec2 point : m_points)
        line << pixelOf(point);
    line << pixelOf({std::max(m_view.max.x, m_points.back().x), m_points.back().y});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(line);
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        painter.setPen(QPen(index == m_chosen && hasFocus() ? theme.text : theme.accent, 2));
        painter.setBrush(index == m_chosen ? theme.accent : theme.field);
        painter.drawEllipse(pixelOf(m_points[index]), 5, 5);
    }
}

} // namespace graze

#include "editor/fairness/FindingsPainter.h"

#include "core/draw/Painting.h"
#include "editor/fairness/Wording.h"
#include "editor/widgets/Style.h"

namespace graze {
namespace {

using Layer = Analysis::Layer;

/// Of the route, so much is drawn before and after the playhead.
constexpr double routeSeconds = 2;

/// Safe spots are hatched, so that colour is not all that tells the two regions apart.
void paintAreas(QPainter& painter, const QList<QRectF>& areas, Layer layer)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(layer == Layer::Reach ? faded(toQt(overlay::shot), 0.3) : faded(toQt(overlay::player), 0.22));
    painter.drawRects(areas);
    if (layer == Layer::SafeSpots) {
        painter.setBrush(QBrush(faded(toQt(overlay::player), 0.7), Qt::BDiagPattern));
        painter.drawRects(areas);
    }
}

void paintRegion(QPainter& painter, const Region& region, Layer layer)
{
    QList<QRectF> runs;
    for (int row = 0; row < region.cells.rows(); ++row) {
        for (int column = 0; column < region.cells.columns(); ++column) {
            const int first = column;
            while (column < region.cells.columns() && region.cells.has(column, row))
                ++column;
            if (column > first)
                runs << QRectF(toQt(region.corner) + QPointF(first, row) * region.cell,
                               QSizeF(column - first, 1) * region.cell);
        }
    }
    paintAreas(painter, runs, layer);
}

void paintRoute(QPainter& painter, const Trace& trace, Step playhead, Step steps)
{
    const Step last = std::ssize(trace.positions) - 1;
    const auto stretch = [&](Step from, Step to) {
        QPainterPath path(toQt(trace.positions[std::clamp<Step>(from, 0, last)]));
        for (Step k = std::max<Step>(from, 0); k <= std::min(to, last); ++k)
            path.lineTo(toQt(trace.positions[k]));
        return path;
    };
    strokeOverlay(painter, stretch(playhead - steps, playhead), toQt(overlay::hit), 1.25, Qt::DotLine);
    strokeOverlay(painter, stretch(playhead, playhead + steps), toQt(overlay::hit), 1.75);
    if (playhead <= last)
        strokeOverlay(painter, outlineOf(Shape::circle(trace.positions[playhead], 4 * pixelSize(painter))),
                      toQt(overlay::hit), 1.75);
}

} // namespace

void paintFindings(QPainter& painter, const Analysis& analysis, Step playhead)
{
    const Analysis::Findings& findings = analysis.findings();
    if (const Region* region = findings.reach && analysis.shows(Layer::Reach) ? findings.reach->at(playhead) : nullptr)
        paintRegion(painter, *region, Layer::Reach);
    if (findings.safeSpots && analysis.shows(Layer::SafeSpots))
        paintRegion(painter, findings.safeSpots->region, Layer::SafeSpots);
    if (!findings.trace().positions.empty() && analysis.shows(Layer::Route))
        paintRoute(painter, findings.trace(), playhead, analysis.question().start.setup->steps(routeSeconds));
}

QIcon swatchOf(Layer layer)
{
    QPixmap picture(32, 32);
    picture.setDevicePixelRatio(2);
    picture.fill(toQt(Canvas{}.background));
    QPainter painter(&picture);
    if (layer == Layer::Route) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(toQt(overlay::hit), 1.5));
        painter.drawPolyline(QPolygonF{{2, 12}, {7, 12}, {14, 4}});
    } else {
        paintAreas(painter, {QRectF(0, 0, 16, 16)}, layer);
    }
    return picture;
}

} // namespace graze

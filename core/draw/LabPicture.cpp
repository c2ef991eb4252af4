// `paintLabPicture`. Shapes are mapped to the painter's units before they are drawn, so lines and labels keep their
// size whatever the view.
#include "core/draw/LabPainter.h"

#include "core/geometry/Working.h"
#include "core/io/Translate.h"
#include "core/lab/Travel.h"

#include <QCoreApplication>

namespace graze {
namespace {

class LabPicture {
    Q_DECLARE_TR_FUNCTIONS(Lab)

public:
    LabPicture(QPainter& painter, const QRectF& area, const Scene& scene, const LabStyle& style)
        : m_painter(painter), m_scope(painter), m_scene(scene), m_style(style), m_map(labTransform(scene, area)),
          m_frame(m_map.mapRect(toQt(scene.view)))
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(m_frame, Qt::IntersectClip);
        painter.fillRect(m_frame, style.theme.field);
    }

    void paint(const Explanation& explanation, const ErrorMap* errors)
    {
        const bool isPair = m_scene.topic == Topic::Pair;
        if (m_scene.topic != Topic::Crowd)
            grid();
        if (errors && isPair)
            shading(*errors);
        if (isPair)
            layers(explanation);
        for (std::size_t i = 0; i < m_scene.shapes.size(); ++i) {
            if (isDrawn(m_scene, i))
                shape(i);
        }
        for (const Mark& each : explanation.marks)
            mark(each);
        for (const std::size_t i : {m_scene.a, m_scene.b}) {
            if (isDrawn(m_scene, i))
                name(i);
        }
        for (const Mark& each : explanation.marks)
            markLabel(each);
        if (isPair && m_scene.shows(LabLayer::Minkowski))
            minkowski();
        if (errors && isPair)
            legend(*errors);
        m_painter.setPen(QPen(m_style.theme.border, 2 * m_unit));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(m_frame);
    }

private:
    QPointF at(Vec2 point) const { return m_map.map(toQt(point)); }
    QColor ink(Ink which) const { return m_style.colorOf(which); }

    void stroke(const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) const
    {
        m_painter.strokePath(path, QPen(color, width * m_unit, style, Qt::FlatCap, Qt::RoundJoin));
    }

    QPainterPath outline(const Shape& of) const
    {
        QPainterPath speck;
        speck.addEllipse(at(of.core()[0]), 3.5 * m_unit, 3.5 * m_unit);
        return of.core().size() == 1 && of.radius() == 0 ? speck : m_map.map(outlineOf(of));
    }

    /// Puts the text at the first of the spots where it covers no earlier label.
    void label(const QList<QPointF>& spots, const QString& text, const QColor& color, double size = 1)
    {
        const QFont font = sizedFont(qRound(m_style.textSize * size), QFont::Bold);
        const QSizeF extent = QFontMetricsF(font).size(0, text) + QSizeF(4 * m_unit, 0);
        const auto boxAt = [&](QPointF spot) {
            return QRectF(spot - QPointF(extent.width(), extent.height()) / 2, extent);
        };
        const auto free = std::ranges::find_if(spots, [&](QPointF spot) {
            return m_frame.contains(boxAt(spot)) &&
                   std::ranges::none_of(m_labels, [&](const QRectF& taken) { return taken.intersects(boxAt(spot)); });
        });
        const QRectF box = m_labels.emplace_back(boxAt(free == spots.end() ? spots.front() : *free));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(faded(m_style.theme.field, 0.7));
        m_painter.drawRoundedRect(box, 4 * m_unit, 4 * m_unit);
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(box, Qt::AlignCenter, text);
    }

    void grid() const
    {
        const double cell = m_scene.gridSize();
        m_painter.setFont(sizedFont(qRound(m_style.textSize * 0.72)));
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            const double first = std::ceil(m_scene.view.min.*axis / cell);
            for (int line = 0; (first + line) * cell < m_scene.view.max.*axis; ++line) {
                Vec2 from = m_scene.view.min;
                Vec2 to = m_scene.view.max;
                from.*axis = to.*axis = (first + line) * cell;
                const bool major = std::fmod(first + line, 5) == 0;
                m_painter.setPen(QPen(faded(m_style.theme.border, major ? 0.9 : 0.4), m_unit));
                m_painter.drawLine(at(from), at(to));
                m_painter.setPen(m_style.theme.muted);
                if (major && line > 0 && at(from).x() < m_frame.right() - 2 * m_style.textSize)
                    m_painter.drawText(
                        at(from) + QPointF(3 * m_unit, axis == &Vec2::x ? m_style.textSize * 0.85 : -3 * m_unit),
                        shown(shortNumber(from.*axis)));
            }
        }
    }

    QColor shade(Agreement agreement, bool oddStripe) const
    {
        // Missed hits are striped and false ones plain, so colour is not all that tells them apart.
        return agreement == Agreement::FalseHit ? faded(ink(Ink::Across), 0.3)
                                                : faded(ink(Ink::Down), oddStripe ? 0.36 : 0.1);
    }

    void shading(const ErrorMap& errors) const
    {
        const PainterScope scope(m_painter);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (std::size_t start = 0, end = 1; start < errors.cells.size(); start = end++) {
            while (end % errors.columns != 0 && errors.cells[end] == errors.cells[start])
                ++end;
            const std::size_t row = start / errors.columns;
            const Vec2 corner =
                errors.origin +
                Vec2{static_cast<double>(start % errors.columns), static_cast<double>(row)} * errors.cell;
            if (errors.cells[start] != Agreement::Agrees) {
                m_painter.fillRect(
                    QRectF(at(corner), at(corner + Vec2{static_cast<double>(end - start), 1} * errors.cell)),
                    shade(errors.cells[start], row * 160 / errors.columns % 2 == 1));
            }
        }
    }

    void legend(const ErrorMap& errors) const
    {
        const double size = m_style.textSize;
        m_painter.setFont(sizedFont(qRound(size * 0.9)));
        QPointF pen = m_frame.bottomLeft() + QPointF(size / 2, -1.6 * size);
        const auto entry = [&](const QString& text, std::optional<Agreement> kind) {
            const double indent = kind ? 1.4 * size : 0;
            const QRectF box(pen,
                             QSizeF(indent + m_painter.fontMetrics().horizontalAdvance(text) + size * 0.8, 1.2 * size));
            m_painter.fillRect(box.adjusted(-size / 4, -size / 4, 0, size / 4), m_style.theme.field);
            for (int stripe = 0; kind && stripe < 6; ++stripe)
                m_painter.fillRect(QRectF(pen.x(), pen.y() + stripe * size / 5, 1.1 * size, size / 5),
                                   shade(*kind, stripe % 2 == 1));
            m_painter.setPen(m_style.theme.text);
            m_painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text);
            pen.rx() += box.width();
        };
        if (std::ranges::count(errors.cells, Agreement::Agrees) == std::ssize(errors.cells))
            return entry(tr("No area to shade. Errors at exact touching would not show."), {});
        entry(tr("With B's centre here:"), {});
        entry(tr("false hit"), Agreement::FalseHit);
        entry(tr("missed hit"), Agreement::MissedHit);
    }

    void layers(const Explanation& explanation)
    {
        const LabShape& moving = m_scene.second();
        const Shape a = m_scene.first().shape();
        const Shape b = moving.shape();
        if (m_scene.shows(LabLayer::Boxes)) {
            stroke(outline(Shape::box(a.bounds())), ink(Ink::A), 1.5, Qt::DashLine);
            stroke(outline(Shape::box(b.bounds())), ink(Ink::B), 1.5, Qt::DashLine);
        }
        if (m_scene.shows(LabLayer::Grown)) {
            const QPainterPath grown =
                m_map.map(outlineOf(minkowskiDifference(a, moving.shapeAt({})), a.radius() + b.radius()));
            m_painter.fillPath(grown, faded(ink(Ink::A), 0.08));
            stroke(grown, ink(Ink::A), 2, Qt::DashLine);
        }
        if (m_scene.shows(LabLayer::Push) && explanation.relation == Relation::Overlapping)
            stroke(outline(moving.shapeAt(moving.position + separation(a, b).push())), ink(Ink::B), 1.5, Qt::DotLine);
        if (m_scene.shows(LabLayer::Sweep) && m_scene.hasStep())
            sweep(moving);
    }

    /// All that B covers on a leg. A turn is drawn in pieces of a degree or two.
    QPainterPath coverOf(const Leg& leg) const
    {
        const int pieces = static_cast<int>(std::clamp(std::abs(leg.turn) * (leg.to - leg.from) / 2, 0.0, 360.0)) + 1;
        const auto shapeAfter = [&](int piece) {
            return shapeOn(m_scene, leg, leg.from + (leg.to - leg.from) * piece / pieces);
        };
        QPainterPath cover;
        for (int piece = 0; piece < pieces; ++piece) {
            const Shape before = shapeAfter(piece);
            const Shape after = shapeAfter(piece + 1);
            std::vector<Vec2> corners(before.core().begin(), before.core().end());
            corners.insert(corners.end(), after.core().begin(), after.core().end());
            cover.addPath(outlineOf(convexHull(corners), before.radius()));
        }
        return m_map.map(cover);
    }

    void sweep(const LabShape& moving)
    {
        const std::vector<Leg> legs = legsOf(m_scene, moving.position);
        QPainterPath cover;
        double travel = 0;
        for (const Leg& leg : legs) {
            cover.addPath(coverOf(leg));
            travel += length(leg.velocity) * (leg.to - leg.from);
        }
        cover.setFillRule(Qt::WindingFill);
        m_painter.fillPath(cover, faded(ink(Ink::B), 0.12));
        const Shape b = moving.shape();
        const Leg& first = legs.front();
        stroke(outline(shapeOn(m_scene, first, first.from)), faded(ink(Ink::B), 0.8), 1.5, Qt::DashLine);
        // Copies of a slow shape would pile up, so it gets only the one a step ago.
        const double ownLengths = travel / std::max(length(b.bounds().size()), 1e-9);
        for (const double steps : {-2, 1}) {
            if (ownLengths > 1 && m_scene.legs.empty())
                stroke(outline(shapeOn(m_scene, first, steps)), faded(ink(Ink::B), 0.35), 1.5, Qt::DashLine);
        }
        for (const Leg& leg : legs)
            stroke(arrowPath(fromQt(at(leg.positionAt(leg.from))), fromQt(at(leg.positionAt(leg.to))), 10 * m_unit),
                   ink(Ink::B), 1.5);
        const std::optional<StepContact> met = contactInStep(m_scene, moving.position, m_scene.rule());
        if (met && (ownLengths > 0.5 || !m_scene.legs.empty())) {
            const Shape meeting = shapeOn(m_scene, met->leg, met->time);
            stroke(outline(meeting), ink(Ink::Plain), 2);
            labelShape(meeting, {0, -1}, tr("first contact"), ink(Ink::Plain));
        }
        if (first.from == -1) {
            const Shape before = shapeOn(m_scene, first, -1);
            const Vec2 back = first.turn != 0    ? nearestToA(before) - nearestToA(b)
                              : legs.size() == 1 ? -first.velocity
                                                 : Vec2{-first.velocity.y, first.velocity.x}; // Clear of the way back.
            labelShape(before, direction(headingOf(back)), tr("a step ago"), ink(Ink::B));
        }
    }

    Vec2 nearestToA(const Shape& of) const { return workingOf(m_scene.first().shape(), of).nearestB; }

    /// Beside the shape, on that side if there is room; for one larger than the view, beside its part nearest to A.
    void labelShape(const Shape& of, Vec2 side, const QString& text, const QColor& color)
    {
        const QRectF box = outline(of).boundingRect();
        const bool isWhole = m_frame.contains(box);
        const QPointF middle = isWhole ? box.center() : at(nearestToA(of));
        const double above = (isWhole ? box.height() / 2 : 0) + m_style.textSize * 0.8;
        const double beside = (isWhole ? box.width() / 2 : 0) + m_style.textSize * 3.2;
        if (isWhole)
            m_labels.push_back(box.adjusted(2, 2, -2, -2));
        QList<QPointF> spots;
        for (const Vec2 way : {side, Vec2{0, 1}, Vec2{0, -1}, Vec2{0, 2.5}, Vec2{0, -2.5}})
            spots << middle + QPointF(way.x * beside, way.y * above);
        label(spots, text, color, 0.8);
    }

    void shape(std::size_t index) const
    {
        const LabShape& drawn = m_scene.shapes[index];
        const QColor color = ink(index == m_scene.a ? Ink::A : index == m_scene.b ? Ink::B : Ink::Faint);
        if (drawn.art)
            m_painter.fillPath(outline(LabShape{*drawn.art, drawn.position, drawn.angle}.shape()),
                               faded(ink(Ink::Faint), 0.28));
        const Shape whole = drawn.shape();
        m_painter.fillPath(outline(whole), faded(color, whole.bounds().size() == Vec2{} ? 1 : 0.18));
        stroke(outline(whole), color, 2.25);
        if (whole.core().size() == 2 && whole.radius() > 0) // A capsule's spine.
            stroke(outline(Shape(whole.core())), color, 0.75, Qt::DashLine);
        if (index == m_scene.b && (m_scene.flaw || m_scene.shows(LabLayer::Grown)))
            m_painter.fillPath(outline(Shape::circle(drawn.position, 3 * m_unit / m_map.m11())), color);
    }

    void name(std::size_t index)
    {
        QList<QPointF> spots;
        for (const Vec2 spot : letterSpots(m_scene, index, m_style.textSize * 1.1 / m_map.m11()))
            spots << at(spot);
        label(spots, index == m_scene.a ? "A" : "B", ink(index == m_scene.a ? Ink::A : Ink::B), 1.25);
    }

    /// The part of a line inside the picture.
    QLineF within(QPointF from, QPointF to) const
    {
        double first = 0;
        double last = 1;
        const auto cut = [&](double start, double change, double low, double high) {
            if (change == 0)
                return;
            first = std::max(first, std::min((low - start) / change, (high - start) / change));
            last = std::min(last, std::max((low - start) / change, (high - start) / change));
        };
        cut(from.x(), to.x() - from.x(), m_frame.left(), m_frame.right());
        cut(from.y(), to.y() - from.y(), m_frame.top(), m_frame.bottom());
        return first <= last && m_frame.adjusted(-1, -1, 1, 1).contains(QLineF(from, to).pointAt(first))
                   ? QLineF(QLineF(from, to).pointAt(first), QLineF(from, to).pointAt(last))
                   : QLineF();
    }

    void mark(const Mark& drawn)
    {
        const QColor color = ink(drawn.ink);
        const QPointF from = at(drawn.from);
        const QPointF to = at(drawn.to);
        const double size = 4 * m_unit;
        QPainterPath path(from);
        switch (drawn.kind) {
        case Mark::Kind::Arrow:
            return stroke(arrowPath(fromQt(from), fromQt(to), 12 * m_unit), color, 2.75);
        case Mark::Kind::Area:
            return m_painter.fillRect(QRectF(from, to), faded(color, 0.16));
        case Mark::Kind::Dot:
            path.addEllipse(from, size, size);
            return m_painter.fillPath(path, color);
        case Mark::Kind::Ring:
            path.addEllipse(from, QLineF(from, to).length(), QLineF(from, to).length());
            return stroke(path, color, 1.25);
        case Mark::Kind::Cross:
            for (const double side : {-size, size})
                path.addPolygon(QList{from + QPointF(side, size), from - QPointF(side, size)});
            return stroke(path, color, 2.5);
        default:
            const QLineF line = within(from, to);
            path.moveTo(line.p1());
            path.lineTo(line.p2());
            for (int part = 0; drawn.kind == Mark::Kind::Bar && part <= 20; ++part) // Labels keep off the bars.
                m_labels.emplace_back(line.pointAt(part / 20.0) - QPointF(m_unit, m_unit),
                                      QSizeF(2 * m_unit, 2 * m_unit));
            const bool thin = drawn.kind == Mark::Kind::Guide || drawn.ink == Ink::Faint;
            stroke(path, color,
                   thin                            ? 1
                   : drawn.kind == Mark::Kind::Bar ? 6
                                                   : 2.5,
                   drawn.kind == Mark::Kind::Guide ? Qt::DashLine : Qt::SolidLine);
        }
    }

    void markLabel(const Mark& drawn)
    {
        const QString text = std::visit([](const auto& words) { return shown(words); }, drawn.label);
        if (text.isEmpty() || (drawn.from == drawn.to && drawn.kind != Mark::Kind::Bar))
            return;
        const Vec2 side = direction(headingOf(drawn.to - drawn.from) - 90);
        const Vec2 offset{side.x * (0.5 + 0.35 * static_cast<double>(text.size())), side.y * 0.85};
        QList<QPointF> spots;
        for (const double along : {0.5, 0.8, 0.2, 1.2}) {
            for (const double sign : along <= 1 ? std::vector{1.0, -1.0} : std::vector{1.0, -1.0, 2.2, -2.2, 3.4, -3.4})
                spots << at(drawn.from + (drawn.to - drawn.from) * along) + toQt(offset) * sign * m_style.textSize;
        }
        label(spots, text, ink(drawn.ink));
    }

    /// In a corner of its own, since it lives in the space of differences and not among the shapes.
    void minkowski()
    {
        const Shape a = m_scene.first().shape();
        const Shape b = m_scene.second().shape();
        const double side = m_frame.height() * 0.42;
        const auto covered = [&](const QRectF& place) {
            double area = 0;
            for (const QRectF& taken : m_labels + QList{outline(a).boundingRect(), outline(b).boundingRect()})
                area += (place & taken).width() * (place & taken).height();
            return area;
        };
        const QRectF corners = m_frame.adjusted(6 * m_unit, 6 * m_unit, -side - 6 * m_unit, -side - 6 * m_unit);
        const QSizeF size(side, side);
        const QRectF inset = std::ranges::min(
            {QRectF(corners.topRight(), size), QRectF(corners.topLeft(), size), QRectF(corners.bottomRight(), size)},
            {}, covered); // The legend has the fourth.
        const QPainterPath difference = outlineOf(minkowskiDifference(a, b), a.radius() + b.radius());
        const QRectF extent = difference.boundingRect();
        const double reach = std::max({-extent.left(), extent.right(), -extent.top(), extent.bottom(), 1e-9});
        const double scale = side * 0.44 / std::max({reach, extent.width(), extent.height()});
        const QPainterPath placed =
            QTransform(scale, 0, 0, scale, inset.center().x(), inset.center().y()).map(difference);
        m_painter.setPen(QPen(m_style.theme.border, m_unit));
        m_painter.setBrush(faded(m_style.theme.panel, 0.95));
        m_painter.drawRect(inset);
        m_painter.drawLine(QPointF(inset.left(), inset.center().y()), QPointF(inset.right(), inset.center().y()));
        m_painter.drawLine(QPointF(inset.center().x(), inset.top()), QPointF(inset.center().x(), inset.bottom()));
        m_painter.fillPath(placed, faded(ink(Ink::Measure), 0.2));
        stroke(placed, ink(Ink::Measure), 2);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(ink(Ink::Plain));
        m_painter.drawEllipse(inset.center(), 3.5 * m_unit, 3.5 * m_unit);
        m_painter.setFont(sizedFont(qRound(m_style.textSize * 0.8), QFont::Bold));
        const QRectF text = inset.adjusted(4 * m_unit, 2 * m_unit, -4 * m_unit, -2 * m_unit);
        m_painter.setPen(ink(Ink::Measure));
        m_painter.drawText(text, Qt::AlignTop, "A − B");
        const std::array places{tr("origin outside"), tr("origin on the border"), tr("origin inside")};
        m_painter.setPen(ink(Ink::Plain));
        m_painter.drawText(text, Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap,
                           places[static_cast<std::size_t>(relation(a, b))]);
    }

    QPainter& m_painter;
    const PainterScope m_scope;
    const Scene& m_scene;
    const LabStyle& m_style;
    const QTransform m_map;
    const QRectF m_frame;
    const double m_unit = m_style.textSize / 15;
    QList<QRectF> m_labels;
};

} // namespace

QColor LabStyle::colorOf(Ink ink) const
{
    // After Okabe and Ito's palette for colour-blind readers, darkened for a white ground.
    constexpr std::array<QRgb, 5> onDark{0x56b4e9, 0xf5a02e, 0x3ddba4, 0xee8fd0, 0xe8dc5a};
    constexpr std::array<QRgb, 5> onLight{0x005fa8, 0xb84a00, 0x007552, 0xa12f86, 0x6f6400};
    if (ink == Ink::Plain || ink == Ink::Faint)
        return ink == Ink::Plain ? theme.text : blended(theme.muted, theme.field, 0.25);
    return (theme.field.lightness() < 128 ? onDark : onLight)[static_cast<std::size_t>(ink) - 1];
}

QTransform labTransform(const Scene& scene, const QRectF& area)
{
    const Vec2 size = scene.view.size();
    const double scale = std::max(1e-9, std::min(area.width() / size.x, area.height() / size.y));
    const QPointF shift = area.center() - toQt(scene.view.centre()) * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

void paintLabPicture(QPainter& painter, const QRectF& area, const Scene& scene, const Explanation& explanation,
                     const ErrorMap* map, const LabStyle& style)
{
    LabPicture(painter, area, scene, style).paint(explanation, map);
}

} // namespace graze

// `paintHud`: laid out for a canvas 480 wide and scaled with it, so that it takes the same share of any canvas.
#include "core/draw/Frame.h"

#include "core/io/Translate.h"

#include <QCoreApplication>
#include <QLocale>

namespace graze {
namespace {

constexpr double hudInset = 12;
constexpr double bannerSeconds = 2.2;
constexpr int mostHearts = 5;

class Hud {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    Hud(QPainter& painter, const Frame& frame) : m_painter(painter), m_frame(frame), m_scope(painter)
    {
        const Canvas& canvas = m_profile.canvas;
        const double unit = std::min(canvas.width / 480.0, canvas.height / 400.0);
        m_size = QSizeF(canvas.width, canvas.height) / unit;
        painter.scale(unit, unit);
    }

    void paintFigures()
    {
        for (const HudItem item : m_profile.hudItems) {
            if (item == HudItem::Score)
                figure(tr("Score"), scoreText(m_world.score));
            else if (item == HudItem::Time)
                figure(tr("Time"), secondsText(m_world.seconds()));
            else if (item == HudItem::Grazes)
                figure(tr("Near misses"), QLocale().toString(m_world.grazes));
            else
                lives();
            if (item == HudItem::Time && m_profile.rules.survive > 0.0)
                m_painter.fillRect(QRectF(0, 0, m_size.width() * m_world.seconds() / *m_profile.rules.survive, 3),
                                   faded(m_color, 0.55));
        }
    }

    void paintAnnouncement()
    {
        const Clip* latest = nullptr;
        for (const Clip& clip : m_profile.timeline) {
            if (clip.announce && !clip.muted && m_world.stage->steps(clip.start) < m_world.step &&
                (!latest || clip.start >= latest->start))
                latest = &clip;
        }
        const double age = latest ? m_frame.seconds() - latest->start : bannerSeconds;
        if (age >= bannerSeconds || !m_world.isRunning())
            return;
        // Only text and two rules: a filled band would hide bullets.
        m_painter.setOpacity(std::clamp(std::min(0.3 + age / 0.2, (bannerSeconds - age) / 0.4), 0.0, 1.0));
        m_painter.setFont(sizedFont(22, QFont::Bold));
        const QString text = m_painter.fontMetrics().elidedText(shown(*latest->announce).simplified(), Qt::ElideRight,
                                                                qRound(m_size.width() - 2 * hudInset));
        const QRectF band(0, m_size.height() * 0.2, m_size.width(), 40);
        const double half = m_painter.fontMetrics().horizontalAdvance(text) / 2.0 + 16;
        for (const double y : {band.top(), band.bottom()})
            m_painter.fillRect(QRectF(band.center().x() - half, y, 2 * half, 1), faded(m_color, 0.5));
        m_painter.setPen(m_color);
        m_painter.drawText(band, Qt::AlignCenter, text);
    }

private:
    double write(const QString& text, const QFont& font, double opacity)
    {
        // Backed with the canvas's colour, so that it can be read over a body; not fully, so that the body still shows.
        m_painter.fillRect(QRectF(m_x - 2.5, hudInset - 2, QFontMetricsF(font).horizontalAdvance(text) + 5, 21),
                           faded(toQt(m_profile.canvas.background), 0.7));
        m_painter.setFont(font);
        m_painter.setPen(faded(m_color, opacity));
        m_painter.drawText(QPointF(m_x, hudInset + 14), text);
        return QFontMetricsF(font).horizontalAdvance(text);
    }

    void figure(const QString& label, const QString& value)
    {
        m_x += write(label, sizedFont(12), 0.75) + 5;
        m_x +=
            std::ceil(write(value, sizedFont(16, QFont::Bold), 1) / 12) * 12 + 10; // In steps, so it does not jitter.
    }

    void lives()
    {
        const int all = m_profile.rules.lives;
        if (all > mostHearts)
            figure(tr("Lives"), QLocale().toString(m_world.lives));
        for (int life = 0; all <= mostHearts && life < all; ++life, m_x += 18) {
            QPainterPath heart(QPointF(7, 13));
            heart.cubicTo(-6, 4, 3, -3, 7, 3.5);
            heart.cubicTo(11, -3, 20, 4, 7, 13);
            m_painter.setPen(QPen(faded(m_color, life < m_world.lives ? 1 : 0.5), 1));
            m_painter.setBrush(life < m_world.lives ? QBrush(m_color) : QBrush());
            m_painter.drawPath(heart.translated(m_x, hudInset + 1.5));
        }
        m_x += 8;
    }

    QPainter& m_painter;
    const Frame& m_frame;
    const PainterScope m_scope;
    const World& m_world = m_frame.world;
    const Profile& m_profile = m_world.profile();
    const QColor m_color = toQt(m_profile.hudColor);
    QSizeF m_size;
    double m_x = hudInset;
};

} // namespace

void paintHud(QPainter& painter, const Frame& frame)
{
    Hud hud(painter, frame);
    hud.paintFigures();
    hud.paintAnnouncement();
}

QString scoreText(double score)
{
    return QLocale().toString(std::round(score * 100) / 100 + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString secondsText(double seconds)
{
    // Rounded down: 99.97 s must not read as the 100 that wins.
    return Hud::tr("%1 s").arg(QLocale().toString(std::floor(seconds * 10 + 1e-9) / 10, 'f', 1));
}

} // namespace graze

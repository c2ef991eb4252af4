#include "editor/design/Thumbnail.h"

#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/profile/Uses.h"
#include "core/profile/Warnings.h"
#include "editor/Style.h"

namespace graze {
namespace {

constexpr Range loopSeconds{2.5, 12};
/// A pattern with more bodies than this stands still, so that the window does not.
constexpr std::size_t mostBodies = 10'000;

bool canGoOn(const World& world)
{
    return world.isRunning() && world.live <= mostBodies;
}

} // namespace

Thumbnail::Thumbnail(const QString& path)
{
    Result<Profile> loaded = path.startsWith(':') ? loadBuiltInProfile(path) : loadProfile(path);
    if (!loaded) {
        m_verdict = tr("Cannot be opened");
        m_description = shown(loaded.error().front());
        return;
    }
    m_description = loaded->description.empty() ? path : shown(loaded->description);
    if (const std::optional<Message> silence = silenceOf(*loaded)) {
        m_verdict = tr("Never fires");
        m_description = shown(*silence);
    }
    m_opening.emplace(std::move(*loaded), RunOptions{.invincibleUntil = never});
    // BulletML is often over within seconds, so it is shown from its start.
    if (!scriptedEmitter(*profile()))
        runTo(*m_opening, m_opening->stage->steps(loopSeconds.min));
    m_world = m_opening;
    runTo(*m_world, m_world->stage->steps(1.5));
}

void Thumbnail::runTo(World& world, Step last)
{
    while (world.step < last && canGoOn(world))
        step(world, {});
    if (world.stopped) {
        m_verdict = tr("Stops at a limit");
        m_description = shown(*world.stopped);
        world = World(world.profile(), {}); // Gives back the memory of what may be millions of bodies.
    }
}

void Thumbnail::advance(double seconds)
{
    if (!m_verdict.isEmpty() || m_world->live > mostBodies)
        return;
    const bool isOver = m_world->live == 0 && m_world->fired > 0 &&
                        std::ranges::all_of(m_world->clips, [](const Firing& clip) { return clip.next == never; });
    if (m_world->seconds() >= loopSeconds.max || !m_world->isRunning() || isOver)
        m_world = m_opening;
    runTo(*m_world, m_world->step + m_world->stage->steps(seconds));
}

void Thumbnail::paint(QPainter& painter, const QRect& picture)
{
    const PainterScope scope(painter);
    painter.fillRect(picture, currentTheme().field);
    if (!m_verdict.isEmpty()) {
        icon(profile() ? "warning" : "error", profile() ? &Theme::warning : &Theme::error)
            .paint(&painter, QRect(picture.center() - QPoint(12, 32), QSize(24, 24)));
        painter.setPen(currentTheme().muted);
        painter.drawText(picture.adjusted(4, picture.height() / 2, -4, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         m_verdict);
        return;
    }
    const Vec2 canvas = profile()->canvas.bounds().size();
    const double scale = std::min(picture.width() / canvas.x, picture.height() / canvas.y);
    painter.setClipRect(picture, Qt::IntersectClip);
    painter.translate(QRectF(picture).center() - toQt(canvas * (scale / 2)));
    painter.scale(scale, scale);
    paintFrame(painter, m_bodies, {*m_world}, {.hud = false, .calm = isCalm()});
}

} // namespace graze

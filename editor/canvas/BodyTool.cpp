#include "editor/canvas/BodyTool.h"

#include "core/authoring/Nudging.h"
#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/canvas/GizmoPainter.h"

namespace graze {

bool BodyTool::press(const CanvasPointer& pointer, std::size_t kind, std::size_t i)
{
    if (m_preview.isBusy()) // Its world may be of an older profile.
        return false;
    const std::optional<ChildGrip> child = childGripOf(m_preview.world(), kind, i);
    std::optional<GroundGrip> ground = groundGripOf(m_preview.world(), kind, i);
    if (!child && !ground)
        return false;
    m_drag = Drag{m_document.profile(), pointer, child, std::move(ground)};
    if (m_preview.isPlaying())
        m_preview.setPlaying(false);
    m_document.beginGesture();
    return true;
}

bool BodyTool::move(const CanvasPointer& pointer)
{
    if (!m_drag || (!m_drag->target && !pointer.hasLeft(m_drag->from)))
        return m_drag.has_value();
    const Vec2 way = pointer.at - m_drag->from.at;
    Drag& drag = *m_drag;
    drag.target = drag.child ? drag.child->at + way : snapped(drag.ground->at + way, pointer.grain);
    m_document.edit(drag.child ? tr("Move on Parent") : tr("Move on the Ground"), [&](Profile& profile) {
        profile = drag.start;
        if (drag.child)
            dragChild(profile, *drag.child, *drag.target, pointer.grain);
        else
            standAt(profile, *drag.ground, *drag.target);
    });
    return true;
}

void BodyTool::putOnGround(const CanvasPointer& pointer)
{
    if (m_preview.isPlaying())
        m_preview.setPlaying(false);
    if (m_preview.playhead() == 0) // Nothing has been fired before the first step.
        m_preview.seek(1);
    m_document.editAndSelect(tr("Put on the Ground"), [&](Profile& profile) {
        return addOnGround(profile, m_preview.world(), m_preview.playhead(),
                           groundBodyFor(profile, m_document.selection()), pointer.snapped, inUsersLanguage);
    });
}

QString BodyTool::groundHint() const
{
    const std::optional<std::size_t> body = groundBodyFor(m_document.profile(), m_document.selection());
    return body ? tr("Click where “%1” is to stand at this moment. Esc ends this.")
                      .arg(shown(m_document.profile().bodies[*body].name))
                : tr("Click where a new turret is to stand at this moment. Esc ends this.");
}

QString BodyTool::label() const
{
    const auto text = [](double number, double grain) { return shown(numberText(snapped(number, grain))); };
    if (const std::optional<GroundGrip>& ground = m_drag->ground)
        return tr("Its clip starts at %1 s").arg(text(m_preview.startOf(ground->clip).seconds, 0.01));
    const Vec2 place = m_drag->child->onOrigin(*m_drag->target);
    return tr("%1, %2 from its parent").arg(text(place.x, m_drag->from.grain), text(place.y, m_drag->from.grain));
}

void BodyTool::paintTethers(QPainter& painter, double pixel) const
{
    QPainterPath lines;
    QPainterPath ends;
    for (const Tether& tether :
         m_preview.isPlaying() ? std::vector<Tether>() : tethersOf(m_preview.world(), m_document.selection())) {
        lines.moveTo(toQt(tether.parent));
        lines.lineTo(toQt(tether.child));
        ends.addEllipse(toQt(tether.child), 2 * pixel, 2 * pixel);
    }
    strokeOverlay(painter, lines, toQt(overlay::player), 1.25, Qt::DotLine);
    strokeOverlay(painter, ends, toQt(overlay::player), 2);
}

void BodyTool::paintLabel(QPainter& painter) const
{
    if (m_drag && m_drag->target)
        paintTag(painter, *m_drag->target, label());
}

} // namespace graze

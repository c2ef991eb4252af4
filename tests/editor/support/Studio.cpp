#include "tests/editor/support/Studio.h"

namespace graze::test {

Studio::Studio(const Profile& opened) : Driver(opened)
{
    press(Qt::Key_2, Qt::ControlModifier);
    settle();
}

Studio::Studio(const QByteArray& emitter, const QByteArray& body, const QByteArray& more)
    : Studio(profileOf(patternText(emitter, body, more)))
{
}

Vec2 Studio::handle(Grip grip)
{
    for (const Handle& shown : canvas().gizmo().value_or(Gizmo{}).handles) {
        if (shown.grip == grip)
            return shown.at;
    }
    qFatal("The canvas has no such handle");
}

void Studio::clickCanvas(Vec2 at)
{
    QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {}, canvas().viewPoint(at).toPoint());
    settle();
}

void Studio::dragCanvas(Vec2 from, Vec2 to)
{
    drag(*canvas().viewport(), canvas().viewPoint(from), canvas().viewPoint(to));
    settle();
}

QPointF Studio::timelinePoint(int row, double seconds)
{
    const TimelineLayout layout = timeline().currentLayout();
    return {layout.xOf(seconds), row < 0 ? TimelineLayout::rulerHeight / 2.0 : layout.track(row).center().y()};
}

void Studio::dragTimeline(int row, double from, double to, Qt::KeyboardModifiers modifiers)
{
    drag(*timeline().viewport(), timelinePoint(row, from), timelinePoint(row, to), modifiers);
    settle();
}

void Studio::scrubTo(double seconds)
{
    dragTimeline(-1, preview().seconds(), seconds);
}

bool Studio::showsStraightRun()
{
    settle();
    const World start(profile(), {.seed = profile().seed.value_or(1), .invincibleUntil = never});
    return hashOf(world()) == hashOf(after(start, preview().playhead()));
}

} // namespace graze::test

// A window in the design view, worked in the canvas's coordinates and the timeline's seconds.
#pragma once

#include "editor/canvas/DesignView.h"
#include "editor/timeline/Timeline.h"
#include "tests/app/support/Driver.h"

namespace graze::test {

class Studio : public Driver {
public:
    explicit Studio(const Profile& opened);

    /// Of `patternText`.
    explicit Studio(const QByteArray& emitter, const QByteArray& body = {}, const QByteArray& more = {});

    Preview& preview() { return workspace().preview; }
    DesignView& canvas() { return *workspace().designView; }
    Timeline& timeline() { return child<Timeline>(window()); }

    Vec2 handle(Grip grip);
    void clickCanvas(Vec2 at);
    void dragCanvas(Vec2 from, Vec2 to);

    /// `row` -1 is the ruler.
    QPointF timelinePoint(int row, double seconds);
    void dragTimeline(int row, double from, double to, Qt::KeyboardModifiers modifiers = {});
    void scrubTo(double seconds);

    /// Whether the frame on show is what the document gives when it runs straight to the playhead.
    bool showsStraightRun();
};

} // namespace graze::test

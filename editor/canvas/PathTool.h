// The mouse and the keys on a path: dragging, adding and removing its points, and drawing it anew.
#pragma once

#include "core/authoring/PathGizmo.h"
#include "editor/document/Preview.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

class PathTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    /// Where the mouse is on the canvas, snapped and not, and how near it must be to something to take it.
    struct Pointer {
        Vec2 at;
        Vec2 snapped;
        double reach = 0;
    };

    PathTool(Document& document, const Preview& preview, const std::optional<std::size_t>& preferredClip)
        : m_document(document), m_preview(preview), m_preferredClip(preferredClip)
    {
    }

    std::optional<PathGizmo> gizmo() const;

    // These three return whether the path has taken the event.
    bool press(const Pointer& pointer, Qt::MouseButton button);
    bool doubleClick(const Pointer& pointer);
    bool move(const Pointer& pointer);
    void release();
    void leave() { m_pointer.reset(); }

    /// Each click then is the path's next point, in place of those that it has.
    void startDrawing();
    void stopDrawing() { m_drawing.reset(); }
    bool isDrawing() const { return m_drawing.has_value(); }

    void paint(QPainter& painter, double pixel) const;
    /// What the mouse can do now; empty without a path.
    QString hint() const;

private:
    struct Drag {
        Profile start;
        PathGizmo gizmo;
        std::size_t point = 0;
    };
    struct Drawing {
        std::vector<Vec2> points;
        int gesture = 0;
    };

    std::optional<std::size_t> pointAt(const PathGizmo& gizmo, const Pointer& pointer) const;
    void paintStations(QPainter& painter, const PathGizmo& gizmo, double pixel) const;

    Document& m_document;
    const Preview& m_preview;
    const std::optional<std::size_t>& m_preferredClip;
    std::optional<Drag> m_drag;
    std::optional<Drawing> m_drawing;
    std::optional<Pointer> m_pointer;
};

} // namespace graze

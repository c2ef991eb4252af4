// The mouse and the keys on a path: dragging, adding and removing its points, and drawing it anew.
#pragma once

#include "core/authoring/PathGizmo.h"
#include "editor/canvas/CanvasPointer.h"
#include "editor/document/Preview.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

class PathTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    PathTool(Document& document, const Preview& preview, const std::optional<std::size_t>& preferredClip)
        : m_document(document), m_preview(preview), m_preferredClip(preferredClip)
    {
    }

    std::optional<PathGizmo> gizmo() const;

    // These three return whether the path has taken the event.
    bool press(const CanvasPointer& pointer, Qt::MouseButton button);
    bool doubleClick(const CanvasPointer& pointer);
    bool move(const CanvasPointer& pointer);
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

    std::optional<std::size_t> pointAt(const PathGizmo& gizmo, const CanvasPointer& pointer) const;
    void paintStations(QPainter& painter, const PathGizmo& gizmo, double pixel) const;

    Document& m_document;
    const Preview& m_preview;
    const std::optional<std::size_t>& m_preferredClip;
    std::optional<Drag> m_drag;
    std::optional<Drawing> m_drawing;
    std::optional<CanvasPointer> m_pointer;
};

} // namespace graze

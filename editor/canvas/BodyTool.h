// The mouse on bodies that have a place: a child is dragged on its parent, and a ground body is put down and dragged
// on the map.
#pragma once

#include "core/authoring/Children.h"
#include "core/authoring/Ground.h"
#include "editor/canvas/CanvasPointer.h"
#include "editor/document/Preview.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

class BodyTool {
    Q_DECLARE_TR_FUNCTIONS(BodyTool)

public:
    BodyTool(Document& document, Preview& preview) : m_document(document), m_preview(preview) {}

    /// Starts to drag that body of the preview's world, and returns whether it has a place to be dragged from.
    bool press(const CanvasPointer& pointer, std::size_t kind, std::size_t i);
    /// Returns whether a body is being dragged.
    bool move(const CanvasPointer& pointer);
    void release() { m_drag.reset(); }

    void putOnGround(const CanvasPointer& pointer);
    QString groundHint() const;

    void paintTethers(QPainter& painter, double pixel) const;
    void paintLabel(QPainter& painter) const;

private:
    struct Drag {
        Profile start;
        CanvasPointer from;
        std::optional<ChildGrip> child;
        std::optional<GroundGrip> ground; ///< It has one of the two.
        std::optional<Vec2> target{};     ///< None until the mouse has moved.
    };

    QString label() const;

    Document& m_document;
    Preview& m_preview;
    std::optional<Drag> m_drag;
};

} // namespace graze

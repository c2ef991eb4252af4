// The mouse on walls: drawing new ones, and selecting, moving and reshaping those that there are.
#pragma once

#include "core/authoring/WallEdits.h"
#include "editor/canvas/CanvasPointer.h"
#include "editor/document/Document.h"

#include <QCoreApplication>

class QPainter;

namespace graze {

class WallTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    explicit WallTool(Document& document) : m_document(document) {}

    /// The drag that follows draws a new wall from there.
    void startDrawing(const CanvasPointer& pointer) { start(pointer, Draw{}); }

    // These three return whether a wall has taken the event.
    bool pressHandle(const CanvasPointer& pointer);
    /// With `toggles`, the wall joins the selection or leaves it.
    bool pressWall(const CanvasPointer& pointer, bool toggles);
    bool move(const CanvasPointer& pointer);
    void release() { m_drag.reset(); }

    /// Of the wall that the inspector shows.
    std::optional<WallHandle> handleAt(const CanvasPointer& pointer) const;

    void paint(QPainter& painter, double pixel) const;

private:
    struct Draw {};
    struct Move {};
    using Change = std::variant<Draw, Move, WallHandle>;
    struct Drag {
        Profile start;
        std::vector<Place> walls; ///< The selected ones.
        CanvasPointer from;
        Change change;
        bool hasMoved = false;
    };

    void start(const CanvasPointer& pointer, const Change& change);

    Document& m_document;
    std::optional<Drag> m_drag;
};

} // namespace graze

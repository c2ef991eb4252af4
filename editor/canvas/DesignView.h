// The canvas while designing: handles, trails, the stand-in, picking bodies, zoom and pan.
#pragma once

#include "core/authoring/Gizmo.h"
#include "core/authoring/Trails.h"
#include "editor/canvas/BodyTool.h"
#include "editor/canvas/PathTool.h"
#include "editor/canvas/WallTool.h"
#include "editor/document/Preview.h"
#include "editor/widgets/WorldView.h"

namespace graze {

class Analysis;
class Ratings;

class DesignView : public WorldView {
    Q_OBJECT

public:
    static constexpr double gridSize = 20;

    /// What the left button does.
    enum class Tool { Select, DrawWall, PutOnGround };

    DesignView(Document& document, Preview& preview, const Analysis& analysis);

    /// Shows its hits whenever it says so.
    void showHitsOf(const Ratings& ratings);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    void setTrailsShown(bool shown);
    void setGridShown(bool shown);
    void zoomBy(double factor) { zoomAt(viewport()->rect().center(), factor); }
    void zoomToFit() { setCamera({}); }

    /// Covers the canvas with all levels side by side.
    void setLevelsCompared(bool compared) { m_levels->setVisible(compared); }

    /// The body or the player that is shown there.
    std::optional<Place> wearerAt(QPointF viewportPoint) const;

    /// None while a path has the handles.
    std::optional<Gizmo> gizmo() const;
    const PathTool& pathTool() const { return m_pathTool; }
    const std::vector<Trail>& trails() const { return m_trails; }

Q_SIGNALS:
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct HandleDrag {
        Profile start;
        Gizmo gizmo;
        std::size_t handle;
        Vec2 grab; ///< From the pointer to the handle.
    };
    struct StandInDrag {
        Vec2 grab;
    };
    struct Pan {
        QPointF pointer;
        Vec2 start;
    };
    struct Picked {
        std::size_t kind;
        std::size_t i;
    };

    void addMap(const std::function<void(QPainter&)>& paint);
    void zoomAt(QPointF point, double factor);
    CanvasPointer pointerOf(const QMouseEvent& event) const;
    bool pressWithTool(const QMouseEvent& event);
    QString hint() const;
    std::optional<std::size_t> handleAt(Vec2 point) const;
    std::optional<std::size_t> clipAt(Vec2 point) const;
    bool isOnStandIn(Vec2 point) const;
    Place standInsPart() const;
    std::optional<Picked> bodyNear(Vec2 point, double pixels) const;
    std::optional<Picked> selectBodyAt(Vec2 point, Part part);
    std::vector<std::pair<std::size_t, Vec2>> clipMarks() const;
    void requestTrails();
    void paintGuides(QPainter& painter) const;
    void paintControls(QPainter& painter) const;

    Document& m_document;
    Preview& m_preview;
    std::variant<std::monostate, HandleDrag, StandInDrag, Pan> m_drag;
    std::optional<std::size_t> m_preferredClip;
    std::optional<std::size_t> m_activeHandle;
    PathTool m_pathTool{m_document, m_preview, m_preferredClip};
    WallTool m_wallTool{m_document};
    BodyTool m_bodyTool{m_document, m_preview};
    Tool m_tool = Tool::Select;
    QWidget* m_levels;
    bool m_overStandIn = false;
    bool m_showsTrails = true;
    bool m_showsGrid = false;
    std::vector<Trail> m_trails;
    LatestJob m_trailJob;
};

} // namespace graze

// An appearance made ready for a `QPainter`, with its picture if it has one.
#pragma once

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/Looks.h"

namespace graze {

/// How one body shows its kind's drawing.
struct Pose {
    Vec2 position;
    double orientation = 0;
    std::size_t variant = 0;
    bool mirrored = false;
};

class Figure {
public:
    explicit Figure(Appearance appearance);

    const Appearance& appearance() const { return m_appearance; }
    bool turns() const { return m_picture || turnsWithBody(m_appearance.shape); }

    /// Without the halo.
    QRectF rect() const { return m_rect; }

    /// Points whose hull is what the eye sees of the figure.
    std::vector<Vec2> silhouette() const;

    bool hasPicture() const { return m_picture.has_value(); }

    /// Draws its picture with no more than so many pixels a side, however large.
    void limitDetail(int side) { m_mostDetail = side; }

    /// Whether `paint` onto that painter, as it now is, would not have to wait for a picture beyond the deadline.
    bool isReady(const QPainter& painter, QDeadlineTimer deadline) const;

    /// Draws with vectors.
    void paint(QPainter& painter, const Pose& pose = {}) const;

    /// A body that is still warming up: a faint outline.
    void paintGhost(QPainter& painter, const Pose& pose) const;

    /// With the halo.
    double reach() const { return m_reach; }

private:
    double detailFor(const QPainter& painter) const;

    Appearance m_appearance;
    std::optional<Bitmap> m_picture;
    int m_mostDetail = Bitmap::largestSide;
    std::vector<Piece> m_pieces; ///< Drawn if there is no picture, or that turns out to be damaged.
    picture::Contour m_outline;  ///< Of those, or the picture's frame.
    QRectF m_rect;
    double m_reach = 0;
};

} // namespace graze

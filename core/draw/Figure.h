// How one kind of body, or the player, is drawn.
#pragma once

#include "core/draw/Painting.h"
#include "core/draw/Picture.h"

namespace graze {

/// Everything that decides a figure.
struct Appearance {
    Hitbox shape;
    Color color;
    std::optional<Image> image;
    std::optional<Vec2> size;
    bool glows = false; ///< Bullets have a halo and a bright rim, so that colour is not all that sets them apart.

    bool operator==(const Appearance&) const = default;
};

Appearance appearanceOf(const Body& body);
Appearance appearanceOf(const Player& player);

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

    /// Draws with vectors, centred on `position`.
    void paint(QPainter& painter, Vec2 position = {}, double orientation = 0) const;

    /// A body that is still warming up: a faint outline.
    void paintGhost(QPainter& painter, Vec2 position, double orientation) const;

    /// With the halo.
    double reach() const { return m_reach; }

private:
    double detailFor(const QPainter& painter) const;

    Appearance m_appearance;
    std::optional<Picture> m_picture;
    int m_mostDetail = Picture::largestSide;
    QPainterPath m_shape;   ///< Drawn if there is no picture, or that turns out to be damaged.
    QPainterPath m_outline; ///< The same, or the picture's frame.
    QRectF m_rect;
    double m_reach = 0;
};

} // namespace graze

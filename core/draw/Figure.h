// How one kind of body, or the player, is drawn.
#pragma once

#include "core/draw/Painting.h"
#include "core/profile/Profile.h"

#include <QImage>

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
    bool turns() const { return !m_picture.isNull() || turnsWithBody(m_appearance.shape); }

    /// Without the halo.
    QRectF rect() const { return m_rect; }

    /// Points whose hull is what the eye sees of the figure.
    std::vector<Vec2> silhouette() const;

    /// Draws with vectors, centred on `position`.
    void paint(QPainter& painter, Vec2 position = {}, double orientation = 0) const;

    /// A body that is still warming up: a faint outline.
    void paintGhost(QPainter& painter, Vec2 position, double orientation) const;

    /// With the halo.
    double reach() const { return m_reach; }

private:
    Appearance m_appearance;
    QImage m_picture;
    QPainterPath m_outline;
    QRectF m_rect;
    double m_reach = 0;
};

} // namespace graze

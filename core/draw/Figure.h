// An appearance made ready for a `QPainter`, with its picture if it has one.
#pragma once

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/Looks.h"

namespace graze {

using picture::Pose;

class Figure {
public:
    explicit Figure(Appearance appearance);

    const Appearance& appearance() const { return m_appearance; }
    bool turns() const { return std::ranges::any_of(m_pieces, &Piece::turns); }
    /// Whether it shows when the figure is mirrored.
    bool isLopsided() const;
    /// How many of a body's variants it draws differently, apart from their frames.
    std::size_t variants() const;
    bool hasLight() const { return m_appearance.glow > 0 || m_hasFlames; }
    /// Then its light is the same at every angle and in every frame.
    bool isLightRound() const { return m_roundGlow && !m_hasFlames; }

    /// Without its light or halo.
    QRectF rect() const { return m_rect; }
    double solidReach() const { return m_solidReach; }
    /// With them.
    double reach() const { return m_reach; }

    /// Points whose hull is what the eye sees of the figure.
    std::vector<Vec2> silhouette() const;
    /// Of each variant. That of a picture is its mean.
    std::vector<Color> mainColors() const;

    void limitDetail(int side);
    /// Of the whole of its picture; zero without one.
    QSize pictureSize() const { return m_bitmap ? m_bitmap->header().size : QSize(0, 0); }

    /// Whether `paint` onto that painter, as it now is, would not have to wait for a picture beyond the deadline.
    bool isReady(const QPainter& painter, QDeadlineTimer deadline) const;

    /// The frame of a body at rest.
    std::size_t firstFrame() const { return m_appearance.reel.frameAt({}); }

    /// Its light, and then what is solid.
    void paint(QPainter& painter, const Pose& pose) const;
    void paintLight(QPainter& painter, const Pose& pose) const;
    void paintSolid(QPainter& painter, const Pose& pose) const;

    /// A body that is still warming up: a faint outline.
    void paintGhost(QPainter& painter, const Pose& pose) const;

private:
    enum class Coat { Light, Solid };

    double pictureScaleFor(const QPainter& painter) const;
    QRectF placeOf(const Bitmap::Cel& cel) const;
    std::optional<Color> tintOf(std::size_t variant) const;
    std::vector<Shape> shapesTurnedBy(double orientation) const;
    picture::Drawing glowIn(Color color) const;
    void paintPicture(QPainter& painter, const Bitmap::Cel& cel) const;
    void paintDesign(QPainter& painter, const Pose& pose, Coat coat) const;

    Appearance m_appearance;
    std::optional<Bitmap> m_bitmap;
    const picture::Design* m_design = nullptr;
    bool m_hasFlames = false;         ///< Its design has light of its own.
    std::optional<Shape> m_roundGlow; ///< What glows in place of the pieces.
    std::vector<Piece> m_pieces;      ///< Of its shape, or around its design or picture.
    QRectF m_frame;                   ///< Of its picture, before that is turned.
    QRectF m_rect;
    double m_solidReach = 0;
    double m_reach = 0;
    pixelStore::Key m_designKey = 0;
};

/// The mean of a picture's colours, each counted by its opacity; and the mean of that.
Color meanColorOf(const QImage& premultiplied);

} // namespace graze

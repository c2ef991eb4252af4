// An appearance made ready for a `QPainter`, with its picture if it has one.
#pragma once

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/LookPlan.h"

namespace graze {

using picture::Pose;

class Figure : public picture::LookPlan {
public:
    explicit Figure(const Appearance& appearance);

    QRectF rect() const { return toQt(box()); }

    /// Points whose hull is what the eye sees of the figure.
    std::vector<Vec2> silhouette() const;
    /// Of each variant. That of a picture is its mean.
    std::vector<Color> mainColors() const;

    void limitDetail(int side);
    /// Of the whole of its picture; zero without one.
    QSize pictureSize() const { return m_bitmap ? m_bitmap->header().size : QSize(0, 0); }

    /// Whether `paint` onto that painter, as it now is, would not have to wait for a picture beyond the deadline.
    bool isReady(const QPainter& painter, QDeadlineTimer deadline) const;

    /// Its light, and then what is solid.
    void paint(QPainter& painter, const Pose& pose) const;
    void paintLight(QPainter& painter, const Pose& pose) const;
    void paintSolid(QPainter& painter, const Pose& pose) const;
    void paintGhost(QPainter& painter, const Pose& pose) const;

private:
    enum class Half { Light, Solid };

    Figure(const Appearance& appearance, std::optional<Bitmap> bitmap);

    double pictureScaleFor(const QPainter& painter) const;
    QRectF placeOf(const Bitmap::Cel& cel) const;
    void paintPicture(QPainter& painter, const Bitmap::Cel& cel) const;
    void paintDesign(QPainter& painter, const Pose& pose, Half part) const;

    std::optional<Bitmap> m_bitmap;
    pixelStore::Key m_designKey = 0;
};

/// The mean of a picture's colours, each counted by its opacity; and the mean of that.
Color meanColorOf(const QImage& premultiplied);

} // namespace graze

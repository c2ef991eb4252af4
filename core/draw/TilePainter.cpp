#include "core/draw/TilePainter.h"

#include "core/draw/DrawingPainter.h"
#include "core/draw/Figure.h"
#include "core/picture/Scenery.h"

namespace graze {
namespace {

/// In pixels of the device. A larger tile is enlarged as it is drawn.
constexpr int largestTileSide = 2400;
constexpr int softTileSide = 256;
constexpr Color noGround{0, 0, 0, 0};

const Picture* pictureOf(const Profile& profile, const BackgroundLayer& layer)
{
    return layer.picture ? &profile.pictures[*indexOf(profile.pictures, *layer.picture)] : nullptr;
}

QImage patternPixels(const BackgroundLayer& layer, std::size_t index, QSize size)
{
    const picture::Tile tile = picture::tileOf(layer, index);
    // Many faint coats of 8 bits would leave bands.
    QImage pixels = tile.isSoft
                        ? allocated({size.boundedTo({softTileSide, softTileSide}), QImage::Format_RGBA64_Premultiplied})
                        : clearImage(size);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.scale(pixels.width() / tile.size.x, pixels.height() / tile.size.y);
    paintDrawing(painter, tile.drawing);
    painter.end();
    return pixels;
}

QImage tilePixels(const BackgroundLayer& layer, std::size_t index, const std::optional<Bitmap>& bitmap, QSize size,
                  Color ground)
{
    QImage pixels = allocated({size, ground.alpha == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied});
    pixels.fill(toQt(ground));
    QPainter painter(&pixels);
    painter.setOpacity(layer.opacity);
    if (bitmap) {
        const QSizeF own = bitmap->frameSize();
        const Bitmap::Cel cel = bitmap->cel(0, size.width() / own.width());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !cel.isCrisp);
        painter.scale(size.width() / own.width(), size.height() / own.height());
        painter.drawImage(cel.box, cel.pixels);
    } else {
        const pixelStore::Key key = pixelStore::keyOf(
            keyOf("tile"),
            {static_cast<double>(layer.pattern), static_cast<double>(index), 1.0 * toQt(layer.color).rgba(),
             layer.pattern == BackgroundLayer::Pattern::Nebula ? std::min(size.width(), softTileSide)
                                                               : size.width() + 1e4 * size.height()});
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            pixels.rect(), pixelStore::kept(key, [&] {
                return patternPixels(layer, index, size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
            }));
    }
    painter.end();
    return pixels;
}

} // namespace

bool TilePainter::paint(QPainter& painter, const Profile& profile, const picture::Tiles& tiles,
                        std::optional<QDeadlineTimer> deadline)
{
    const BackgroundLayer& layer = profile.canvas.layers[tiles.layer];
    const Picture* named = pictureOf(profile, layer);
    const std::optional<Picture> picture = named ? std::optional(*named) : std::nullopt;
    const std::optional<Bitmap> bitmap = named ? std::optional(Bitmap(*named)) : std::nullopt;
    const Vec2 own = bitmap ? fromQt(QPointF(bitmap->frameSize().width(), bitmap->frameSize().height()))
                            : picture::tileSizeOf(layer.pattern);
    const Vec2 size = picture::drawnTileSize(layer, own, profile.canvas);

    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(toQt(profile.canvas.bounds()), Qt::IntersectClip);
    const std::optional<Surface> surface = Surface::of(painter);
    const Vec2 wanted = size * (deviceScale(painter) * (surface ? 1 : 2));
    const double share = std::min(1.0, largestTileSide / largestComponent(wanted));
    const QSize pixels = QSizeF(wanted.x * share, wanted.y * share).toSize().expandedTo({1, 1});
    const bool stamps = surface && share == 1;

    const Color ground =
        tiles.layer == 0 && picture::firstLayerHoldsGround(profile.canvas) ? profile.canvas.background : noGround;
    std::optional<Kept>& kept = m_kept[tiles.layer];
    if (!kept || kept->layer != layer || kept->picture != picture || kept->size != pixels || kept->ground != ground ||
        kept->isOnWholePixels != stamps) {
        if (bitmap && deadline && !bitmap->isReady(pixels.width() / own.x, *deadline)) {
            painter.fillRect(toQt(profile.canvas.bounds()), toQt(ground));
            return false;
        }
        kept = {layer, picture, pixels, ground, stamps, tilePixels(layer, tiles.layer, bitmap, pixels, ground)};
        if (stamps && ground == noGround)
            kept->sprite.emplace(std::exchange(kept->pixels, {}));
    }
    if (!stamps) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (const Vec2 corner : picture::cornersOver(profile.canvas.bounds(), tiles.corner, size))
            painter.drawImage(toQt(picture::boxAt(corner, size)), kept->pixels);
        return true;
    }
    // A tile is a whole number of pixels, so its place goes by the share of one tile that has scrolled past.
    const Vec2 step = fromQt(QPointF(pixels.width(), pixels.height()));
    const Vec2 scrolled{std::fmod(tiles.corner.x / size.x, 1) * step.x, std::fmod(tiles.corner.y / size.y, 1) * step.y};
    const QPoint corner = (painter.deviceTransform().map(QPointF()) + toQt(scrolled)).toPoint();
    const std::vector<Vec2> corners =
        picture::cornersOver(fromQt(QRectF(surface->open.boundingRect())), fromQt(QPointF(corner)), step);
    if (!kept->sprite) {
        painter.setWorldTransform(painter.deviceTransform().inverted() * painter.worldTransform());
        for (const Vec2 at : corners)
            painter.drawImage(toQt(at), kept->pixels);
        return true;
    }
    std::vector<Stamp> all(corners.size());
    std::ranges::transform(corners, all.begin(), [&](Vec2 at) {
        return Stamp{&*kept->sprite, static_cast<int>(at.x), static_cast<int>(at.y)};
    });
    m_stamper.draw(*surface, all);
    return true;
}

Color groundColorOf(const Profile& profile)
{
    Color ground = profile.canvas.background;
    for (std::size_t index = 0; index < profile.canvas.layers.size(); ++index) {
        const BackgroundLayer& layer = profile.canvas.layers[index];
        const Picture* named = pictureOf(profile, layer);
        const Color mean = meanColorOf(
            tilePixels(layer, index, named ? std::optional(Bitmap(*named)) : std::nullopt, {64, 64}, noGround));
        ground = blended(ground, mean, mean.alpha / 255.0);
    }
    return ground;
}

} // namespace graze

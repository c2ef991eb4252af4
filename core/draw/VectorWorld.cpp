#include "core/draw/VectorWorld.h"

#include "core/draw/DrawingPainter.h"
#include "core/draw/Figure.h"
#include "core/render/Backgrounds.h"
#include "core/render/Pass.h"
#include "core/render/PictureBoxes.h"
#include "core/render/Scenery.h"
#include "core/render/WorldDrawing.h"

namespace graze {
namespace {

struct WorldItemPainter {
    QPainter& painter;
    const Moment& moment;
    bool isCalm;
    const std::function<bool()>& keepGoing;
    const RunSetup& setup = *moment.world.setup;

    Figure figureOf(std::size_t kind) const { return Figure(render::appearanceOfKind(setup.profile, kind, isCalm)); }

    /// The pixels that the file holds for a picture of that size.
    render::Size embeddedSize(Vec2 size) const
    {
        constexpr double largestSide = 2400;
        return render::roundedSize(size * std::min(2 * deviceScale(painter), largestSide / largestComponent(size)));
    }

    void paint(const render::Pass& pass, const Figure& figure, const Pose& pose) const
    {
        const PainterScope scope(painter);
        painter.setOpacity(painter.opacity() * pass.opacity);
        if (pass.type == render::PassType::Solid && figure.showsPicture())
            figure.paintSolid(painter, pose);
        else
            paintDrawing(painter, {passDrawing(pass, setup, figure, pose)});
    }

    void operator()(const render::SpriteBatch& batch) const
    {
        const Figure figure = figureOf(batch.kind);
        for (const render::Pass& pass : passesOf(batch, setup, figure)) {
            const render::BodyPoses poses(moment, pass);
            for (std::size_t i = pass.firstSlot; i < pass.endSlot; ++i) {
                if (setup.profile.canvas.bounds().grown(pass.reach).contains(poses.position(i)) &&
                    (!keepGoing || keepGoing()))
                    paint(pass, figure, poses.pose(i));
            }
        }
    }

    void operator()(const render::LoneSprite& lone) const
    {
        const Figure figure = figureOf(lone.kind);
        for (const render::Pass& pass : passesOf(lone, setup, figure))
            paint(pass, figure, figure.poseOf(lone));
    }

    void operator()(const render::Tiles& tiles) const
    {
        StoredPictures pictures;
        const Vec2 size = render::tileSizeOf(setup.profile, tiles.layer, pictures);
        const QImage tile = toQt(*tilePixels(setup.profile, tiles.layer, embeddedSize(size), pictures));
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(setup.profile.canvas.layers[tiles.layer].opacity);
        for (const Vec2 corner : render::cornersOver(setup.profile.canvas.bounds(), tiles.corner, size))
            painter.drawImage(toQt(render::boxAt(corner, size)), tile);
    }

    void operator()(const render::PictureBox& shown) const
    {
        StoredPictures pictures;
        const std::optional<Bounds> place = placeOf(shown, pictures);
        if (!place)
            return;
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setClipRect(toQt(shown.box), Qt::IntersectClip);
        painter.drawImage(toQt(*place),
                          toQt(*framePixels(*shown.picture, frameOf(shown), embeddedSize(place->size()), pictures)));
    }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void paintAsVectors(QPainter& painter, const Moment& moment, const Overlays& overlays,
                    const std::function<bool()>& keepGoing)
{
    const Moment shown = momentToShow(moment, overlays);
    const WorldItemPainter items{painter, shown, overlays.calm, keepGoing};
    const render::LookBox lookBox = [&](std::size_t kind) { return items.figureOf(kind).box(); };
    paintDrawing(painter, render::worldDrawing(shown, overlays, {&typesetter(), pixelSize(painter)}, lookBox),
                 [&](const render::Item::variant& item) { std::visit(items, item); });
}

} // namespace graze

#include "app/web/PageIcon.h"

#include "core/draw/FramePainter.h"
#include "core/draw/Painting.h"

#include <QBuffer>

namespace graze {

QByteArray iconOfGame(const Profile& game)
{
    constexpr int side = 96;
    const World world(game, {});
    const auto ship = render::appearanceOfKind(world.profile(), world.profile().bodies.size(), true);
    StoredPictures pictures;
    const Bounds box =
        render::LookPlan(ship, ship.picture ? render::frameSizeOf(*ship.picture, pictures) : std::nullopt).box();
    const double scale = 0.85 * side / std::max(largestComponent(box.size()), 1.0);
    QImage icon = clearImage({side, side});
    icon.fill(toQt(world.profile().canvas.background));
    QPainter painter(&icon);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.translate(-toQt(world.player + box.centre()));
    WorldPainter().paint(painter, {world}, {.hud = false, .calm = true, .background = false, .surroundings = true});
    painter.end();
    QBuffer file;
    icon.save(&file, "png");
    return "data:image/png;base64," + file.data().toBase64();
}

} // namespace graze

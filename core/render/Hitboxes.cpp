// The true hitboxes, and the mark on the last hit.
#include "core/render/WorldDrawing.h"

#include "core/render/Looks.h"

namespace graze::render {
namespace {

/// With more bodies than this, hitboxes are sprites of a hairline without the dark edge, which is far faster.
constexpr std::size_t crowd = 300;

void markHit(Drawing& drawing, const World& world, const PlayerHit& hit, const Viewing& viewing)
{
    const double pixel = viewing.pixel;
    const Shape part = shapeOf(hit.part);
    const Leg& leg = hit.legOfContact();
    const Vec2 contact = hit.position + leg.positionAt(hit.contact);
    const SinCos turn = hit.partTurns ? sinCos(hit.orientation) : SinCos{};
    const Shape player = world.setup->playerShapes[hit.playersPart].placed(hit.player);
    const Shape body = part.placed(contact, hit.partTurns ? sinCos(leg.orientationAt(hit.contact)) : SinCos{});
    if (contact != hit.position || leg.turn != 0)
        addOverlayLine(drawing, contourOf(part.placed(hit.position, turn)), pixel, overlay::hit, 1, Pen::Dash::Dotted);
    for (const Shape& shape : {player, body}) {
        drawing.emplace_back(Patch{contourOf(shape), faded(overlay::hit, 0.3)});
        addOverlayLine(drawing, contourOf(shape), pixel, overlay::hit, 2.25);
    }

    if (!viewing.typesetter)
        return;
    const Bounds around = player.bounds().united(part.reach() < 60 ? body.bounds() : player.bounds()).grown(14 * pixel);
    const Vec2 spot{std::max(std::min(around.centre().x, world.profile().canvas.width - 24 * pixel), 24 * pixel),
                    around.min.y > 12 * pixel ? around.min.y : around.max.y};
    const Font font{11, true};
    const std::string label = viewing.typesetter->words(translate("Hud", "HIT"));
    const Vec2 half{viewing.typesetter->widthOf(label, font) / 2 + 6, 8};
    drawing.emplace_back(
        Layer{{Patch{roundedBox({-half, half}, 4), overlay::hit},
               Caption{label, font, Color{}, {-half, half}, Caption::Across::Centre, Caption::Down::Middle}},
              {spot, pixel}});
}

} // namespace

Contour contourOf(std::span<const Piece> pieces, Vec2 position, double orientation)
{
    Contour all;
    for (const Piece& piece : pieces)
        all.add(contourOf(piece.shape.placed(position, piece.turns ? sinCos(orientation) : SinCos{})));
    return all;
}

void addHitboxes(Drawing& drawing, const Moment& moment, const Viewing& viewing)
{
    const World& world = moment.world;
    addOverlayLine(drawing, contourOf(world.setup->walls.shapes()), viewing.pixel, overlay::wall);
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
        if (!plan.role.collides())
            continue;
        addTailHitboxes(drawing, moment, kind, viewing);
        if (group.size() > 0 && world.live > crowd) {
            moment.forEachRun(kind, [&](std::size_t first, std::size_t end, bool warms) {
                drawing.emplace_back(SpriteBatch{
                    kind, first, end, warms ? SpriteBatch::Style::WarmingHitbox : SpriteBatch::Style::Hitbox});
            });
            continue;
        }
        for (const std::size_t i : group.living()) {
            const Contour outline = contourOf(piecesOf(world, kind, i), moment.position(kind, i),
                                              orientationOf(world, kind, i, moment.stepsAgo));
            std::ranges::move(hitboxDrawing(outline, plan.role, isWarmingUp(world, kind, i), viewing.pixel),
                              std::back_inserter(drawing));
        }
    }
}

void addPlayersHitbox(Drawing& drawing, const Moment& moment, const Viewing& viewing)
{
    const World& world = moment.world;
    addOverlayLine(drawing, contourOf(world.setup->playerShapes, moment.player()), viewing.pixel, overlay::player, 2);
    if (world.lastHit && world.setup->seconds(world.step - world.lastHit->step) <= 1)
        markHit(drawing, world, *world.lastHit, viewing);
}

} // namespace graze::render

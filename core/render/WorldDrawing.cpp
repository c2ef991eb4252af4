// `worldDrawing`: which looks go where, and in what order.
#include "core/render/WorldDrawing.h"
#include "core/base/Sorting.h"
#include "core/render/Looks.h"
#include "core/sim/Bosses.h"

namespace graze::render {
namespace {

bool isShielded(const World& world)
{
    const Step granted = world.setup->options.invincibleUntil;
    return world.isRunning() && world.step < std::max(world.recoversUntil, granted == never ? 0 : granted);
}

void addPlayer(Drawing& drawing, const Moment& moment, const Bounds& look)
{
    const double size = largestComponent(look.size());
    const Color color = colorOf(moment.world.profile().player);
    const bool shielded = isShielded(moment.world);
    if (shielded) // A steady shield rather than a flashing ship.
        drawing.emplace_back(
            Patch{circle(moment.player(), size * 0.75 + 6), {}, Pen{faded(color, 0.8), 1.5, Pen::Dash::Dotted}});
    else if (size < 10) // A speck of a player would be lost among the bullets.
        drawing.emplace_back(Patch{circle(moment.player(), 10), {}, Pen{faded(color, 0.55), 1.5}});
    drawing.emplace_back(Layer{
        .items = {LoneSprite{moment.world.groups.size(), moment.player(), 0, {moment.seconds(), 0, moment.world.bank}}},
        .opacity = shielded ? 0.55 : 1});
}

/// A bar over each damaged enemy that takes many shots.
void addHealth(Drawing& drawing, const Moment& moment, std::size_t kind, const LookBox& lookBox)
{
    constexpr int manyShots = 5;
    const Body& body = moment.world.profile().bodies[kind];
    if (!rulesOf(body.role).isTarget)
        return;
    const std::optional<RunningPhase> boss = oldestPhase(moment.world); // Its bar is at the top of the screen.
    const Group& group = moment.world.groups[kind];
    const Bounds look = lookBox(kind);
    const double width = std::max(look.size().x, 16.0);
    for (const std::size_t i : group.living()) {
        const double share = healthOf(moment.world, kind, i);
        if (share == 1 || fullHpOf(moment.world, kind, i) < manyShots ||
            (boss && boss->kind == kind && boss->slot == i))
            continue;
        const Vec2 corner = moment.position(kind, i) + Vec2{-width / 2, look.min.y - 7};
        drawing.emplace_back(Block{boxAt(corner, {width, 3}), faded(rgb(0xa0a0a4), 0.5)});
        drawing.emplace_back(Block{boxAt(corner, {width * share, 3}), moment.world.profile().hudColor});
    }
}

/// A hitbox that is much smaller than the ship looks is shown inside it. One that a host has set is outlined instead,
/// since the host may already have uploaded the texture pages.
void addPlayersCore(Drawing& drawing, const Moment& moment, const Bounds& look)
{
    const RunSetup& setup = *moment.world.setup;
    const auto isSame = [](const Shape& a, const Shape& b) {
        return a.radius() == b.radius() && std::ranges::equal(a.core(), b.core());
    };
    if (!std::ranges::equal(setup.playerShapes, shapesOf(setup.profile.player.hitbox), isSame))
        addOverlayLine(drawing, contourOf(setup.playerShapes, moment.player()), 1, white);
    else if (setup.playerHull.reach() * 4 < look.size().y)
        drawing.emplace_back(
            LoneSprite{.kind = setup.bodies.size(), .position = moment.player(), .style = LoneSprite::Style::Core});
}

/// The player of the run that is being raced. It is struck through where that run ended.
void addGhost(Drawing& drawing, const Moment& moment, std::span<const Vec2> places, const Bounds& look, double pixel)
{
    const auto at = [&](Step step) {
        return places[static_cast<std::size_t>(std::clamp<Step>(step, 0, std::ssize(places) - 1))];
    };
    const Step now = moment.world.step;
    const Vec2 position = at(now) + (at(now - 1) - at(now)) * moment.stepsAgo;
    drawing.emplace_back(
        LoneSprite{.kind = moment.world.groups.size(), .position = position, .style = LoneSprite::Style::Ghost});
    const double reach = length(look.size()) / 2 + 6;
    Contour mark = circle(position, reach);
    if (now >= std::ssize(places))
        mark.add(segment(position + direction(45) * reach, position + direction(225) * reach));
    addOverlayLine(drawing, mark, pixel, faded(overlay::hostile, 0.6), 1.25, Pen::Dash::Dashed);
}

void addBirthFlashes(Drawing& drawing, const Moment& moment)
{
    const World& world = moment.world;
    const auto steps = static_cast<Step>((flashSeconds - moment.secondsAfter) * world.setup->stepRate);
    for (std::size_t kind = 0; steps > 0 && kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() > 0 && styleOf(world.profile().bodies[kind].role).glows)
            drawing.emplace_back(SpriteBatch{kind, world.groups[kind].firstBornSince(world.step - steps),
                                             moment.drawn(kind), SpriteBatch::Style::Flash});
    }
}

void addKind(Drawing& drawing, const Moment& moment, std::size_t kind, bool calm, const LookBox& lookBox)
{
    if (kind == moment.world.groups.size())
        return addPlayer(drawing, moment, lookBox(kind));
    addTails(drawing, moment, kind, calm);
    moment.forEachRun(kind, [&](std::size_t first, std::size_t end, bool warms) {
        drawing.emplace_back(
            SpriteBatch{kind, first, end, warms ? SpriteBatch::Style::Warming : SpriteBatch::Style::Look});
    });
    addHealth(drawing, moment, kind, lookBox);
}

Drawing bodiesDrawing(const Moment& moment, const Overlays& overlays, const Viewing& viewing, const LookBox& lookBox)
{
    const World& world = moment.world;
    const std::size_t player = world.groups.size();
    struct Stratum {
        int layer = 0;
        double nearness = 0;
        std::size_t kind = 0;
    };
    std::vector<Stratum> layers;
    for (std::size_t kind = 0; const Body& body : world.profile().bodies) {
        if (world.groups[kind].size() > 0)
            layers.push_back({styleOf(body.role).layer, -body.depth, kind});
        ++kind;
    }
    if (overlays.player)
        layers.push_back({.kind = player});
    sortBy(layers, [](const Stratum& each) { return std::tuple(each.layer, each.nearness, each.kind); });

    const bool isRich = world.profile().canvas.effects == Canvas::Effects::Rich;
    const auto bullets = std::ranges::lower_bound(layers, styleOf(Body::Role::Bullet).layer, {}, &Stratum::layer);
    Drawing drawing = wallsDrawing(world.profile());
    const auto add = [&](const Stratum& each) { addKind(drawing, moment, each.kind, overlays.calm, lookBox); };
    if (!overlays.ghost.empty())
        addGhost(drawing, moment, overlays.ghost, lookBox(player), viewing.pixel);
    if (isRich && !overlays.calm)
        addAura(drawing, moment, lookBox);
    std::for_each(layers.begin(), bullets, add);
    if (isRich && !overlays.calm) {
        addRichEffects(drawing, moment);
        addBirthFlashes(drawing, moment);
    } else if (!overlays.calm) {
        addEffects(drawing, moment);
    }
    std::for_each(bullets, layers.end(), add);
    if (overlays.hitboxes)
        addHitboxes(drawing, moment, viewing);
    // The world has removed the last body to hit, but the player wants to see it.
    if (world.outcome == Outcome::Lost && world.lastHit &&
        touchOf(world.profile().bodies[world.lastHit->kind]) == Body::Touch::Vanish)
        drawing.emplace_back(LoneSprite{world.lastHit->kind,
                                        world.lastHit->position,
                                        world.lastHit->orientation,
                                        {.variant = world.lastHit->variant},
                                        world.lastHit->mirrored});
    if (overlays.player)
        addPlayersCore(drawing, moment, lookBox(player));
    if (overlays.hitboxes)
        addPlayersHitbox(drawing, moment, viewing);
    return drawing;
}

} // namespace

Drawing wallsDrawing(const Profile& profile)
{
    Drawing drawing;
    for (const Wall& wall : profile.walls) {
        const std::vector<Shape> shapes = shapesOf(wall.hitbox);
        if (wall.hitbox.type() == Hitbox::Type::Box) // It needs no sprite of its own.
            drawing.emplace_back(Block{shapes.front().bounds().moved({wall.x, wall.y}), wall.color});
        else
            drawing.emplace_back(Patch{.contour = contourOf(shapes, {wall.x, wall.y}),
                                       .fill = wall.color,
                                       .lastsWithin = profile.canvas.bounds()});
    }
    return drawing;
}

Drawing backgroundDrawing(const Moment& moment, bool calm)
{
    const Canvas& canvas = moment.world.profile().canvas;
    const double seconds = calm ? 0 : Moment{moment.world, moment.stepsAgo}.seconds(); // It stops when the bodies do.
    Drawing drawing{Block{canvas.bounds(), canvas.background, true}};
    for (std::size_t index = 0; const BackgroundLayer& layer : canvas.layers)
        drawing.emplace_back(Tiles{
            index++, layer.ground && !calm ? moment.scrolled() : direction(layer.heading) * (layer.speed * seconds)});
    return drawing;
}

Drawing worldDrawing(const Moment& moment, const Overlays& overlays, const Viewing& viewing, const LookBox& lookBox)
{
    Layer all{overlays.background ? backgroundDrawing(moment, overlays.calm) : Drawing()};
    const auto add = [&](Drawing part) { all.items.emplace_back(Layer{std::move(part)}); };
    add(bodiesDrawing(moment, overlays, viewing, lookBox));
    if (overlays.velocities)
        add(velocitiesDrawing(moment, viewing));
    if (overlays.broadPhase && viewing.typesetter)
        add(broadPhaseDrawing(moment, viewing));
    const Profile& profile = moment.world.profile();
    if (!overlays.surroundings)
        all.clip = profile.canvas.bounds();
    Layer panel{.items = {}, .opacity = overlays.surroundings ? 0.85 : 1}; // A designer sees what waits in the margin.
    if (overlays.hud && viewing.typesetter) {
        const GameTypesetter typesetter(*viewing.typesetter, profile);
        const ScreenLayout layout = screenLayoutOf(profile, viewing.view);
        add(typesetter.inItsFont(hudDrawing(moment, typesetter, layout.panel.has_value())));
        add(typesetter.inItsFont(dialogueDrawing(moment, typesetter, overlays.calm)));
        if (layout.panel)
            panel.items = typesetter.inItsFont(hudPanelDrawing(moment, typesetter, *layout.panel));
    }
    Drawing drawing;
    drawing.emplace_back(std::move(all));
    if (!panel.items.empty())
        drawing.emplace_back(std::move(panel));
    return drawing;
}

} // namespace graze::render

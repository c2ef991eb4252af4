#include "core/render/Pass.h"

#include "core/render/WorldDrawing.h"

namespace graze::render {
namespace {

/// Of a picture or a design whose body is still warming up.
constexpr double faintOpacity = 0.4;

/// A sprite turns as a whole, so a shape with pieces that stay upright takes two passes.
std::vector<Pass> splitByTurning(Pass pass, std::span<const Piece> pieces)
{
    if (!pass.turning || piecesIn(PieceSet::Upright, pieces).empty())
        return {pass};
    Pass upright = pass;
    upright.turning = false;
    upright.pieces = PieceSet::Upright;
    pass.pieces = PieceSet::Turning;
    return {upright, pass};
}

std::vector<Pass> ofHitboxes(Pass pass, const RunSetup::BodyPlan& plan)
{
    pass.reach = plan.reach;
    pass.turning = plan.turns;
    pass.mirrors = !plan.mirroredPieces.empty();
    return splitByTurning(pass, plan.pieces);
}

Pass ofFlashes(Pass pass, const LookPlan& look)
{
    static const Animation animation(flashFrames, flashSeconds / flashFrames, Animation::End::Stops);
    pass.reach = flashReach(look.solidReach());
    pass.variants = look.appearance().colors.size();
    pass.animation = &animation;
    return pass;
}

std::vector<Pass> ofLooks(Pass pass, const RunSetup& setup, const LookPlan& look)
{
    const std::vector<Body>& bodies = setup.profile.bodies;
    pass.reach = look.reach();
    pass.turning = look.turns() && pass.kind < bodies.size() && everTurns(bodies[pass.kind]);
    pass.variants = look.variants();
    pass.mirrors = setup.anyMirrored && look.isLopsided();
    if (const Animation& animation = look.appearance().animation;
        pass.type != PassType::Ghost && (animation.frames().size() > 1 || animation.frames().front() > 0))
        pass.animation = &animation;
    std::vector<Pass> passes = splitByTurning(pass, look.pieces());
    if (pass.type == PassType::Solid && pass.opacity == 1 && look.hasLight()) {
        // The glow goes beneath all of the kind, so that a crowd's glow does not wash out its rims.
        pass.type = PassType::Light;
        pass.turning = pass.turning && !look.isLightRound();
        pass.animation = look.hasFlames() ? pass.animation : nullptr;
        passes.insert(passes.begin(), pass);
    }
    return passes;
}

} // namespace

std::vector<Pass> passesOf(const SpriteBatch& batch, const RunSetup& setup, const LookPlan& look)
{
    const auto pass = [&](PassType type, double opacity = 1) {
        return Pass{type, batch.kind, batch.firstSlot, batch.endSlot, PieceSet::All, opacity};
    };
    switch (batch.style) {
    case SpriteBatch::Style::Look:
        return ofLooks(pass(PassType::Solid), setup, look);
    case SpriteBatch::Style::Warming: // A plain shape shows best as an outline, but a drawing would be lost in one.
        return ofLooks(look.showsPicture() || designOf(look.appearance().style) ? pass(PassType::Solid, faintOpacity)
                                                                                : pass(PassType::Ghost),
                       setup, look);
    case SpriteBatch::Style::Flash:
        return {ofFlashes(pass(PassType::Flash), look)};
    case SpriteBatch::Style::Hitbox:
        return ofHitboxes(pass(PassType::Hitbox), setup.bodies[batch.kind]);
    case SpriteBatch::Style::WarmingHitbox:
        break;
    }
    return ofHitboxes(pass(PassType::WarmingHitbox), setup.bodies[batch.kind]);
}

std::vector<Pass> passesOf(const LoneSprite& lone, const RunSetup& setup, const LookPlan& look)
{
    if (lone.style == LoneSprite::Style::Core)
        return {{PassType::Core, lone.kind}};
    return ofLooks({lone.style == LoneSprite::Style::Ghost ? PassType::Ghost : PassType::Solid, lone.kind}, setup,
                   look);
}

std::vector<Pass> possiblePasses(std::size_t kind, const RunSetup& setup, const LookPlan& look)
{
    std::vector<Pass> all = passesOf(SpriteBatch{kind}, setup, look);
    if (kind == setup.bodies.size()) {
        all.push_back({PassType::Core, kind});
        return all;
    }
    if (setup.bodies[kind].warmup > 0)
        std::ranges::copy(passesOf(SpriteBatch{kind, 0, 0, SpriteBatch::Style::Warming}, setup, look),
                          std::back_inserter(all));
    if (setup.profile.canvas.effects == Canvas::Effects::Rich)
        all.push_back(ofFlashes({PassType::Flash, kind}, look));
    return all;
}

Layer passDrawing(const Pass& pass, const RunSetup& setup, const LookPlan& look, const Pose& pose)
{
    switch (pass.type) {
    case PassType::Light:
        return look.lightDrawing(pose);
    case PassType::Solid:
        return look.solidDrawing(pose, pass.pieces);
    case PassType::Ghost:
        return look.ghostDrawing(pose, pass.pieces);
    case PassType::Flash:
        return {.items = flashDrawing(look.solidReach(), look.appearance().colors[pose.variant], pose.frame),
                .placement = {pose.position},
                .adds = true};
    case PassType::Core:
        return {{Patch{contourOf(shapesOf(setup.profile.player.hitbox), pose.position), white, Pen{overlay::outline}}}};
    case PassType::Hitbox:
    case PassType::WarmingHitbox:
        break;
    }
    const RunSetup::BodyPlan& plan = setup.bodies[pass.kind];
    const Contour outline = contourOf(piecesIn(pass.pieces, pose.mirrored ? plan.mirroredPieces : plan.pieces),
                                      pose.position, pose.orientation);
    return {hitboxDrawing(outline, plan.role, pass.type == PassType::WarmingHitbox, {})};
}

} // namespace graze::render

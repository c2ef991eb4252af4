#include "core/lab/Why.h"

#include "core/format/Text.h"
#include "core/lab/Explanation.h"
#include "core/lab/Travel.h"

namespace graze {

Scene sceneOfLastHit(const World& world, Translator translator)
{
    const Profile& profile = world.profile();
    const PlayerHit& hit = *world.lastHit;
    const Body& body = profile.bodies[hit.kind];
    Scene scene;
    // The lab has convex shapes only, so it shows the two parts that met, and no look that is of the whole.
    const auto lookOf = [](const Hitbox& hitbox, const Look& look) {
        const bool isOnePart =
            hitbox.type() != Hitbox::Type::Compound && look.shape && look.shape->type() != Hitbox::Type::Compound;
        return isOnePart ? look.shape : std::nullopt;
    };
    const std::optional<Hitbox> look = hit.isOfTail ? std::nullopt : lookOf(body.hitbox, body.look);
    scene.shapes = {
        {partsOf(profile.player.hitbox)[hit.playersPart], hit.player, 0,
         lookOf(profile.player.hitbox, profile.player.look)},
        {hit.part, hit.position, hit.partTurns ? hit.orientation : 0, look && hit.mirrored ? mirrored(*look) : look}};
    setStep(scene, hit.legs, hit.contact);
    scene.title = translator(translate("Lab", "Why was that a hit?"));
    const Text text =
        scene.legs.empty()
            ? translate("Lab",
                        "A is the player and B is “%1”, exactly as the game tested them at %2 s. The arrow is B's last "
                        "step as the player saw it. Drag B to see what would have missed.")
            : translate("Lab",
                        "A is the player and B is “%1”, exactly as the game tested them at %2 s. The shading is all "
                        "that B covered in its last step as the player saw it, with every bounce, wrap and turn. Drag "
                        "B to see what would have missed.");
    scene.text =
        worded(Message{text, {cutShort(body.name, 60), shortNumber(world.setup->seconds(hit.step))}}, translator);
    const Emitter& emitter = profile.emitters[hit.emitter];
    const Message source = emitter.body == body.name
                               ? Message{translate("Lab", "The emitter “%1” fired it."), {cutShort(emitter.name, 60)}}
                               : Message{translate("Lab", "The emitter “%1” fired it as “%2”."),
                                         {cutShort(emitter.name, 60), cutShort(emitter.body, 60)}};
    scene.text += ' ' + worded(source, translator);
    if (hit.isOfTail)
        scene.text += ' ' + translator(translate("Lab", "B is the link of its tail that was hit."));
    else if (body.hitbox.type() == Hitbox::Type::Compound || profile.player.hitbox.type() == Hitbox::Type::Compound)
        scene.text +=
            ' ' + translator(translate("Lab", "Of a hitbox with several parts, this is the part that was hit first."));
    scene.swept = profile.rules.swept;
    scene.touchingHits = world.setup->hitRule.touchingHits;
    scene.hitMargin = profile.rules.hitMargin;
    scene.layers = {LabLayer::Sweep};
    scene.exercise = exerciseOfFigure(scene);
    scene.view = fittingView(scene);
    // Next to a long laser the player would be a speck.
    if (const double side = (30 * world.setup->playerHull.reach() + 3 * length(hit.legOfContact().velocity) + 40) /
                            (scene.legs.empty() ? 1 : 3);
        scene.view.size().y > side)
        scene.view = Bounds{{-side * 0.8, -side / 2}, {side * 0.8, side / 2}}.moved(hit.player);
    return scene;
}

} // namespace graze

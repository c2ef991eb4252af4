#include "tests/core/support/AnyEdit.h"

#include "core/authoring/Behaviours.h"
#include "core/authoring/ChildPresets.h"
#include "core/authoring/Cosmetics.h"
#include "core/authoring/Dialogue.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Presets.h"
#include "core/authoring/Ships.h"
#include "core/authoring/StageEdits.h"
#include "core/authoring/Stencils.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyValue.h"
#include "tests/core/support/Pictures.h"

namespace graze::test {
namespace {

void pasteAtRandom(Profile& profile, const Profile& pasted, Chance& chance)
{
    std::vector<Place> copied = placesOf(pasted, {Part::Path, Part::Body, Part::Emitter, Part::Clip});
    std::erase_if(copied, [&](Place) { return chance.below(2) == 0; });
    merge(profile, pasted, {copied, chance.between(-5, 5), chance.point(50) * static_cast<double>(chance.below(2))});
}

} // namespace

Profile withWholeGame(Profile profile)
{
    addShip(profile, inEnglish);
    addChildren(profile, addShip(profile, inEnglish), Children::Pair, inEnglish);
    const std::size_t face = addPicture(profile, {"face", embedded(fileOf(stripOf({Qt::red}, 8)))}).index;
    wearPicture(profile, {Part::Ship, 1}, face);
    profile.sounds.push_back({"theme"});
    for (const std::string_view name : GameScreen::names)
        wearPicture(profile, addScreen(profile, name, inEnglish), face, "logo");
    const Place line = addDialogue(profile, 1, inEnglish);
    wearPicture(profile, line, face);
    addLine(profile, line.index);
    profile.timeline.back().music = profile.screens.front().music = "theme";
    profile.timeline.front().say = profile.timeline.back().say;
    return profile;
}

void editAtRandom(Profile& profile, Place place, Chance& chance)
{
    const std::size_t kind = chance.below(12);
    if (const Field& field = fieldsOf(place.part)[chance.below(fieldsOf(place.part).size())]; kind >= 7) {
        const FieldValue value = kind == 7 && field.isOptional() ? FieldValue{} : anyValue(chance, field);
        if (!field.belongsAt(profile, place) || faultOf(field, value))
            return;
        const Canvas before = profile.canvas;
        changeField(profile, place, field, value, inEnglish);
        if (place.part == Part::Canvas)
            followCanvas(profile, before);
        return;
    }
    if (kind == 2 && (isNamed(place.part) || place.part == Part::Clip))
        rename(profile, place, std::array{"弾", "a.b", "<b>%1", "ball", " "}[chance.below(5)]);
    else if (kind == 5)
        merge(profile, profileAround(starterScript()), {.delay = 1});
    else
        restructureAtRandom(profile, place, chance);
}

Place restructureAtRandom(Profile& profile, Place place, Chance& chance)
{
    const std::size_t edit = chance.below(9);
    const bool hasActions = place.part == Part::Body || place.part == Part::Phase;
    const bool isCopied =
        place.part == Part::Body || place.part == Part::Emitter || place.part == Part::Path || place.part == Part::Clip;
    if (edit == 0)
        return duplicate(profile, place);
    if (edit <= 2 && !isNamedNumber(place.part))
        return remove(profile, place);
    if (edit == 3 && isCopied)
        rename(profile, place, freeName(profile, place.part, "pellet"));
    else if (edit == 4 && isCopied)
        pasteAtRandom(profile, extract(profile, {place}), chance);
    else if (edit == 5 && hasActions)
        return addPhase(profile, place.index, inEnglish);
    else if (edit == 6 && (hasActions || isPlayer(place.part)))
        return addChildren(profile, place, static_cast<Children>(chance.below(6)), inEnglish);
    else if (isPlayer(place.part))
        return addShip(profile, inEnglish);
    else if (place.part == Part::Line)
        return addLine(profile, place.index);
    else if (hasActions)
        return addBehaviour(profile, place,
                            static_cast<Behaviour>(chance.below(static_cast<std::size_t>(Behaviour::Wander) + 1)),
                            inEnglish);
    else if (place.part == Part::Clip)
        return addMirroredCopy(profile, place.index);
    else if (place.part == Part::Emitter && edit == 5)
        applyStencil(profile, place.index, stencilOf(static_cast<Emblem>(chance.below(4)), "shape"));
    else if (place.part == Part::Emitter && edit == 6)
        std::array{makeRainbow, makeStacked, makeCurvedLaser}[chance.below(3)](profile, place.index);
    else if (place.part == Part::Emitter)
        applyPattern(profile, place.index, static_cast<Pattern>(chance.below(6)));
    else if (edit == 5 || edit == 6)
        return (edit == 5 ? addWave : addBoss)(profile, chance.between(0, 2), inEnglish);
    else if (edit == 7)
        return addLevel(profile, inEnglish);
    else
        return addRunningEmitter(profile, "added", nameAt(profile, addBody(profile, "added")), chance.between(0, 9));
    return place;
}

} // namespace graze::test

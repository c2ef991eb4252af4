#include "tests/core/support/AnyEdit.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Presets.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyValue.h"

namespace graze::test {

void editAtRandom(Profile& profile, Place place, Chance& chance)
{
    const bool isNamed = place.part == Part::Body || place.part == Part::Emitter;
    const bool isListed =
        isNamed || place.part == Part::Clip || place.part == Part::Action || place.part == Part::Title;
    const std::size_t kind = chance.below(12);
    if (const Field& field = fieldsOf(place.part)[chance.below(fieldsOf(place.part).size())]; kind >= 7) {
        const FieldValue value = kind == 7 && field.isOptional() ? FieldValue{} : anyValue(chance, field);
        if (!field.belongsAt(profile, place) || faultOf(field, value))
            return;
        const Canvas before = profile.canvas;
        setField(profile, place, field, value);
        if (place.part == Part::Canvas)
            followCanvas(profile, before);
        return;
    }
    if (kind == 0 && isListed)
        setApart(profile, duplicate(profile, place));
    else if (kind == 1 && isListed)
        remove(profile, place);
    else if (kind == 2 && isNamed)
        rename(profile, place, std::array{"弾", "a.b", "<b>%1", "ball", " "}[chance.below(5)]);
    else if (kind == 3 && place.part == Part::Emitter)
        applyPattern(profile, place.index, static_cast<Pattern>(chance.below(6)));
    else if (kind == 3 && place.part == Part::Body)
        addBehaviour(profile, place.index,
                     static_cast<Behaviour>(chance.below(static_cast<std::size_t>(Behaviour::Vanish) + 1)), "child");
    else if (kind == 4 && (isNamed || place.part == Part::Clip))
        merge(profile, extract(profile, place), chance.between(0, 9), chance.point(50), Reuse::IdenticalParts);
    else if (kind == 5)
        merge(profile, profileAround(starterScript()), 1, {}, Reuse::Never);
    else
        addRunningEmitter(profile, "added", nameAt(profile, addBody(profile, "added")), chance.between(0, 9));
}

} // namespace graze::test

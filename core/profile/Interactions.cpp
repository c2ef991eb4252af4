#include "core/profile/Interactions.h"

#include "core/profile/Constants.h"

namespace graze {

bool formulasReadPlayer(const Profile& profile, Place place)
{
    for (const Field& field : fieldsOf(place.part)) {
        if (!takesFormula(field))
            continue;
        FieldValue value = field.get(profile, place);
        for (const Formula* formula : formulasIn(value)) {
            if (formula->reads(&Variables::power) || formula->reads(&Variables::focus))
                return true;
        }
    }
    return false;
}

} // namespace graze

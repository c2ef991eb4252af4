#include "core/authoring/Plot.h"

#include "core/authoring/Gizmo.h"
#include "core/profile/Typical.h"

namespace graze {

std::vector<VariableInReach> variablesInReach(Place place, const Field& field)
{
    std::vector<VariableInReach> all{{"rank", &Variables::rank, translate("Variable", "the difficulty, from 0 to 1")}};
    if (place.part == Part::Constant)
        return all;
    const bool hasVolleys = place.part != Part::Trigger;
    if (hasVolleys)
        all.insert(all.end(), {{"t", &Variables::t, translate("Variable", "seconds since the emitter started")},
                               {"volley", &Variables::volley, translate("Variable", "which volley, from 0")}});
    all.insert(all.end(), {{"power", &Variables::power, translate("Variable", "the player's power")},
                           {"focus", &Variables::focus,
                            translate("Variable", "1 while the player focuses (Shift is held), else 0")}});
    if (!hasVolleys || field.key == "count" || field.key == "keepAlive")
        return all;
    all.push_back({"n", &Variables::n, translate("Variable", "the volley's count")});
    if (field.key == "stack")
        return all;
    all.push_back({"layers", &Variables::layers, translate("Variable", "the volley's layers")});
    if (place.part == Part::Clip || field.key == "interval" || field.section == Section::Timing ||
        field.section == Section::Gap)
        return all;
    all.insert(all.end(), {{"i", &Variables::i, translate("Variable", "which body of the volley, from 0")},
                           {"layer", &Variables::layer, translate("Variable", "which layer of its stack, from 0")}});
    if (field.section != Section::Origin)
        all.push_back(
            {"distance", &Variables::distance, translate("Variable", "from the emitter to where the body starts")});
    return all;
}

std::vector<Formula::FunctionName> runValuesInReach(Place place)
{
    std::vector<Formula::FunctionName> names = Formula::runValueNames();
    if (place.part == Part::Constant || place.part == Part::Clip)
        names.resize(place.part == Part::Clip ? static_cast<std::size_t>(RunValue::X) : 0);
    return names;
}

std::vector<Vec2> plotOf(const Profile& profile, Place place, const Value& value, double Variables::*over)
{
    constexpr int mostPoints = 240;
    const bool isOfBody = place.part == Part::Action || place.part == Part::Phase;
    const std::optional<std::size_t> index = emitterFor(profile, isOfBody ? Place{Part::Body, place.index} : place);
    const Emitter emitter = index ? profile.emitters[*index] : Emitter();
    const Variables first = withTypicalVolley(emitter, {.rank = profile.rank, .power = profile.player.power});
    const double interval = std::max(typical(emitter.interval, first), 1.0 / profile.rules.stepRate);
    const double last = over == &Variables::i        ? std::max(first.n - 1, 0.0)
                        : over == &Variables::volley ? 31
                        : over == &Variables::t      ? 10
                                                     : 1;
    const bool isWhole = over == &Variables::i || over == &Variables::volley;
    const int points = isWhole && last < mostPoints ? static_cast<int>(last) + 1 : mostPoints;

    std::vector<Vec2> plot;
    for (int k = 0; k < points; ++k) {
        Variables variables = first;
        const double at = points == 1 ? 0 : last * k / (points - 1);
        variables.*over = isWhole ? std::round(at) : at;
        if (over == &Variables::volley)
            variables.t = at * interval;
        else if (over == &Variables::t)
            variables.volley = roundedDown(at / interval);
        if (const double y = evaluate(value, withTypicalVolley(emitter, variables), {.fixed = 0.5}); std::isfinite(y))
            plot.push_back({variables.*over, y});
    }
    return plot;
}

} // namespace graze

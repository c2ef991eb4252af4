#include "core/authoring/ValueCurve.h"

#include "core/authoring/Nudging.h"
#include "core/profile/Constants.h"
#include "core/profile/Interactions.h"

#include <charconv>

namespace graze {
namespace {

/// Takes a sign from `signs` and a number off the front of the text.
std::optional<double> takeTerm(std::string_view& text, std::string_view signs)
{
    if (text.empty() || signs.find(text.front()) == std::string_view::npos)
        return std::nullopt;
    double number = 0;
    const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number))
        return std::nullopt;
    const bool isNegated = text.front() == '-';
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return isNegated ? -number : number;
}

/// Whether it is an action's value that can be given anew in every step. A turn cannot, since turns add up.
bool canKeepToCurve(const Field& field)
{
    return field.access.exclusive && field.key != "turn";
}

/// Whether a body's emitter is meant, rather than a clip's or the player's.
bool isCarriedEmitter(const Profile& profile, Place place)
{
    return place.part == Part::Emitter && std::ranges::any_of(placesIn(profile), [&](Place other) {
               const std::string* starts =
                   other.part == Part::Action ? rulesOf(partAt<Action>(profile, other)).starts : nullptr;
               return starts && *starts == nameAt(profile, place);
           });
}

} // namespace

std::optional<ValueCurve> curveIn(const Value& value)
{
    constexpr std::string_view opening = "curve(";
    const Formula* formula = std::get_if<Formula>(&value);
    std::string text = formula ? formula->text() : "";
    std::erase(text, ' ');
    const std::size_t comma = text.find_first_of(",()+-*/%^<>=", opening.size());
    if (!lowerCase(text).starts_with(opening) || comma == std::string::npos)
        return std::nullopt;
    ValueCurve curve{text.substr(opening.size(), comma - opening.size()), {}};
    std::string_view rest = std::string_view(text).substr(comma);
    while (const std::optional<double> x = takeTerm(rest, ",")) {
        const std::optional<double> y = takeTerm(rest, ",");
        if (!y)
            return std::nullopt;
        curve.points.push_back({*x, *y});
    }
    if (!rest.starts_with(')') || curve.points.empty() || !std::ranges::is_sorted(curve.points, {}, &Vec2::x))
        return std::nullopt;
    rest.remove_prefix(1);
    if (const std::optional<double> added = takeTerm(rest, "+-")) {
        for (Vec2& point : curve.points)
            point.y = tidy(point.y + *added);
    }
    return rest.empty() ? std::optional(curve) : std::nullopt;
}

std::string formulaTextOf(const ValueCurve& curve)
{
    std::string text = "curve(" + curve.over;
    for (const Vec2 point : curve.points)
        text += ", " + numberText(point.x) + ", " + numberText(point.y);
    return text + ')';
}

std::vector<CurveAxis> curveAxesOf(const Profile& profile, Place place, const Field& field)
{
    const FormulaNames names = formulaNamesOf(profile);
    std::vector<CurveAxis> axes;
    const auto add = [&](const std::string& name, Text meaning, double end, bool isBounded = false) {
        const std::string key = lowerCase(name);
        if (!names.constants.contains(key) && !names.variables.contains(key))
            axes.push_back({name, {meaning}, end, isBounded});
    };
    const bool follows = place.part == Part::Action && canKeepToCurve(field);
    const bool readsBody = follows || place.part == Part::Trigger || isCarriedEmitter(profile, place);
    if (follows)
        add("age", translate("Curve", "The body's age"), 4);
    if (place.part != Part::Constant && place.part != Part::Trigger)
        add("t", translate("Curve", "The time since the emitter started"), 10);
    if (readsBody && !follows)
        add("age", translate("Curve", "The body's age"), 10);
    if (place.part != Part::Constant)
        add("time", translate("Curve", "The time since the run began"), 60);
    if (readsBody) {
        add("health", translate("Curve", "The share of health that is left"), 1, true);
        add("playerDistance", translate("Curve", "The distance to the player"), 400);
    }
    add("rank", translate("Curve", "The rank"), 1, true);
    if (place.part == Part::Constant)
        return axes;
    add("power", translate("Curve", "The player's power"), profile.player.maxPower.value_or(16));
    for (const Variable& variable : profile.variables)
        axes.push_back({variable.name, {translate("Curve", "The variable %1"), {variable.name}}, 10});
    return axes;
}

void keepToCurve(Profile& profile, Place place, const Field& field, const ValueCurve& curve)
{
    if (place.part != Part::Action || !canKeepToCurve(field) || lowerCase(curve.over) == "rank")
        return;
    auto& action = partAt<Action>(profile, place);
    if (action.every)
        return;
    action.at = action.over = 0.0;
    action.every = 0.0;
}

} // namespace graze

#include "core/api/Arguments.h"

#include "core/profile/Constants.h"

namespace graze::api {

Attempt<> notNull(const char* name, const void* pointer)
{
    if (!pointer)
        return badArgument(name, {translate("Runtime", "must not be null")});
    return {};
}

Attempt<> inRange(const char* name, double number, Interval allowed)
{
    if (std::isnan(number))
        return badArgument(name, {translate("Runtime", "NaN is not a number that can be used")});
    if (std::optional<Message> fault = faultOf(number, allowed))
        return badArgument(name, std::move(*fault));
    return {};
}

Attempt<> onlyFlags(std::uint32_t flags, std::uint32_t known)
{
    if ((flags & ~known) != 0)
        return badArgument("flags", {translate("Runtime", "%1 has no meaning here"), {std::to_string(flags & ~known)}});
    return {};
}

Attempt<> allOf(std::initializer_list<Attempt<>> checks)
{
    const auto* failed = std::ranges::find_if(checks, [](const Attempt<>& check) { return !check; });
    return failed == checks.end() ? Attempt<>() : *failed;
}

Attempt<Shape> shapeFrom(const GrazeShape* shape)
{
    Attempt<> fine = notNull("shape", shape).and_then([&] {
        return allOf({inRange("shape.radius", shape->radius, notNegative),
                      inRange("shape.point_count", static_cast<double>(shape->point_count), {1, Shape::maxPoints}),
                      notNull("shape.points", shape->points)});
    });
    std::vector<Vec2> points;
    for (std::size_t i = 0; fine && i < shape->point_count; ++i) {
        const Vec2 point = points.emplace_back(Vec2{shape->points[2 * i], shape->points[2 * i + 1]});
        fine = allOf({inRange("shape.points", point.x), inRange("shape.points", point.y)});
    }
    return fine.map([&] { return Shape(points, shape->radius); });
}

Attempt<KindFilter> kindsWithRole(const char* role)
{
    if (!role)
        return [](const Body&) { return true; };
    const std::span<const Word> words = fieldOf(Part::Body, "role").words;
    const auto found = std::ranges::find(words, lowerCase(role), &Word::key);
    if (found == words.end())
        return badArgument(
            "role", {translate("Read", "%1 is not allowed; use one of: %2"), {inQuotes(role), listed(keysOf(words))}});
    return [wanted = static_cast<Body::Role>(found - words.begin())](const Body& body) { return body.role == wanted; };
}

Attempt<BodyFilter> filterFrom(const GrazeFilter* filter)
{
    return copyIn("filter", filter).and_then([](const GrazeFilter& given) {
        return onlyFlags(given.flags, GRAZE_WITH_UNARMED)
            .and_then([&]() -> Attempt<KindFilter> {
                if (given.role)
                    return kindsWithRole(given.role);
                return [](const Body& body) { return rulesOf(body.role).collides(); };
            })
            .map([&](const KindFilter& counts) {
                return BodyFilter{counts, (given.flags & GRAZE_WITH_UNARMED) != 0};
            });
    });
}

Attempt<std::size_t> variableFrom(const Profile& profile, const char* name)
{
    return notNull("name", name).and_then([&]() -> Attempt<std::size_t> {
        if (const std::optional<std::size_t> index = variableNamed(profile, name))
            return *index;
        return badArgument({}, missingVariable(profile, name));
    });
}

Attempt<> addConstant(RunOptions& options, const Profile& profile, const char* name, double value)
{
    return notNull("name", name).and_then([&] { return inRange(name, value); }).and_then([&]() -> Attempt<> {
        if (std::optional<Message> fault = overrideFault(profile, name, value))
            return badArgument({}, std::move(*fault));
        options.constants[lowerCase(name)] = value;
        return {};
    });
}

} // namespace graze::api

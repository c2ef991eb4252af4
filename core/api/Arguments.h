// What a host passes in, checked and made into the engine's values. Each failure names the argument.
#pragma once

#include "core/api/Runs.h"
#include "core/profile/Fields.h"
#include "core/sim/Hosting.h"

#include <cstddef>
#include <cstring>

namespace graze::api {

Attempt<> notNull(const char* name, const void* pointer);
Attempt<> inRange(const char* name, double number, Interval allowed = anyNumber);
Attempt<> onlyFlags(std::uint32_t flags, std::uint32_t known);
/// The first failure among them.
Attempt<> allOf(std::initializer_list<Attempt<>> checks);

Attempt<Shape> shapeFrom(const GrazeShape* shape);
/// Null stands for every role.
Attempt<KindFilter> kindsWithRole(const char* role);
Attempt<> addConstant(RunOptions& options, const Profile& profile, const char* name, double value);

/// What a struct measured in the header that first had it.
template <class Sized>
inline constexpr std::size_t firstSizeOf = sizeof(Sized);
template <>
inline constexpr std::size_t firstSizeOf<GrazeState> = offsetof(GrazeState, player_frame);
template <>
inline constexpr std::size_t firstSizeOf<GrazeBodies> = offsetof(GrazeBodies, frame);
template <>
inline constexpr std::size_t firstSizeOf<GrazeInfo> = offsetof(GrazeInfo, sounds);
template <>
inline constexpr std::size_t firstSizeOf<GrazeKind> = offsetof(GrazeKind, style);

/// For a struct that starts with its size.
template <class Sized>
Attempt<> checkSize(const char* name, const Sized* given)
{
    if (given && (given->size < firstSizeOf<Sized> || given->size > 4096))
        return badArgument(name, {translate("Runtime", "set its member size to the size of the struct")});
    return notNull(name, given);
}

/// What a later header has added to the struct becomes zero, and what an earlier one lacked is left out.
template <class Sized>
Attempt<> fillIn(const char* name, Sized* into, Sized value)
{
    return checkSize(name, into).map([&] {
        value.size = into->size;
        std::memset(into, 0, value.size);
        std::memcpy(into, &value, std::min<std::size_t>(value.size, sizeof value));
    });
}

/// As many of the items as there is room for, and their number.
template <class Item>
Attempt<> copyOut(const char* name, const std::vector<Item>& items, Item* into, std::size_t capacity,
                  std::size_t* count)
{
    return allOf({capacity == 0 ? Attempt<>() : notNull(name, into), notNull("count", count)}).map([&] {
        std::copy_n(items.begin(), std::min(items.size(), capacity), into);
        *count = items.size();
    });
}

} // namespace graze::api

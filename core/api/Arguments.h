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
Attempt<BodyFilter> filterFrom(const GrazeFilter* filter);
/// Its position among the profile's variables.
Attempt<std::size_t> variableFrom(const Profile& profile, const char* name);
Attempt<> addConstant(RunOptions& options, const Profile& profile, const char* name, double value);

/// For a struct that starts with its size, which is that of any header. Zero and a pointer's size are mistakes.
template <class Sized>
Attempt<> checkSize(const char* name, const Sized* given)
{
    if (given && (given->size <= sizeof(void*) || given->size % alignof(void*) != 0 || given->size > 4096))
        return badArgument(name, {translate("Runtime", "set its member size to the size of the struct")});
    return notNull(name, given);
}

/// What the caller's header lacks is zero, and what a later header has added is left out.
template <class Sized>
Attempt<Sized> copyIn(const char* name, const Sized* given)
{
    return checkSize(name, given).map([&] {
        Sized known{};
        std::memcpy(&known, given, std::min<std::size_t>(given->size, sizeof known));
        return known;
    });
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

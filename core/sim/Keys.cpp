#include "core/sim/Keys.h"

#include <algorithm>

namespace graze {
namespace {

const std::vector<std::string_view> keyNames{"left", "right", "up", "down", "focus", "fire", "bomb"};

} // namespace

tl::expected<Keys, Message> Keys::parse(std::string_view list)
{
    constexpr std::string_view separators = ", ";
    Keys keys;
    for (std::size_t start = list.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = list.find_first_of(separators, start);
        const std::string_view name = list.substr(start, end - start);
        const auto found = std::ranges::find(keyNames, lowerCase(name));
        if (found == keyNames.end())
            return tl::unexpected(
                Message{translate("Run", "there is no key %1; the keys are %2"), {inQuotes(name), listed(keyNames)}});
        keys.add(static_cast<Key>(found - keyNames.begin()));
        start = list.find_first_not_of(separators, end);
    }
    return keys;
}

std::string Keys::text() const
{
    std::string list;
    for (std::size_t key = 0; key < keyNames.size(); ++key) {
        if (has(static_cast<Key>(key)))
            list.append(list.empty() ? "" : ",").append(keyNames[key]);
    }
    return list;
}

} // namespace graze
